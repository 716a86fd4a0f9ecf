//! Beginning a game with some of it done: from a save, after a reload, or after a death.

use std::sync::Arc;

use super::Game;
use crate::game::animation::FALL_TIME;
use crate::game::{Actor, ActorState, Inventory, Progress};
use crate::world::{ActorKind, Pose, Spawn};

impl Game {
    /// Applies saved progress.
    pub fn restore(&mut self, progress: &Progress) {
        self.mark_done(|_, spawn| {
            spawn.save_flag.as_ref().is_some_and(|flag| progress.flags.contains(flag))
        });
        if self.world.episode.is_some() {
            self.time_taken = progress.seconds;
        }
    }

    /// Continues where a game in an earlier version of the world left off. What was done stays done,
    /// for each actor and secret that is still in its place. Keys are kept wherever they now lie, or
    /// the player could find themselves locked in.
    pub fn carry_over(&mut self, earlier: &Self) {
        if earlier.all_actors().any(Actor::is_done) {
            self.mark_done(|level, spawn| earlier.has_dealt_with(level, spawn));
        }
        (self.player.pitch, self.player.health) = (earlier.player.pitch, earlier.player.health);
        let Inventory { bolts, keys, .. } = earlier.player.inventory;
        self.player.inventory = Inventory { bolts, keys, ..self.player.inventory };
        for (index, (state, before)) in self.levels.iter_mut().zip(&earlier.levels).enumerate() {
            state.carry_over(&self.world.levels[index], before, &earlier.world.levels[index]);
        }
        self.keep_time(earlier);
        self.time_taken = earlier.time_taken;
        let pose = earlier.pose();
        let Some(level) = self.world.levels.get(pose.level) else { return };
        // A cropped level may now begin elsewhere in its file's grid.
        let shift = earlier.level().names.origin() - level.names.origin();
        self.place(Pose { position: pose.position + shift.as_dvec2(), ..pose });
    }

    /// Carries on the clock of an earlier game.
    pub fn keep_time(&mut self, earlier: &Self) {
        (self.ticks, self.skipped_minutes) = (earlier.ticks, earlier.skipped_minutes);
    }

    /// Restarts after a death. The player keeps their map, and what they have done that lasts.
    pub(super) fn begin_again(&mut self) {
        let earlier = std::mem::replace(self, Self::new(Arc::clone(&self.world)));
        self.mark_done(|level, spawn| spawn.is_lasting && earlier.has_dealt_with(level, spawn));
        self.keep_time(&earlier);
        (self.difficulty, self.is_inspecting) = (earlier.difficulty, earlier.is_inspecting);
        if self.world.episode.is_some() {
            self.time_taken = earlier.time_taken;
        }
        for (state, before) in self.levels.iter_mut().zip(earlier.levels) {
            state.explored = before.explored;
        }
    }

    /// Whether an actor like this one, which began in the same cell, has been opened, taken or beaten.
    fn has_dealt_with(&self, level: usize, spawn: &Spawn) -> bool {
        let mut actors = self.levels.get(level).into_iter().flat_map(|state| &state.actors);
        actors.any(|it| {
            it.is_done()
                && it.spawn.cell == spawn.cell
                && it.spawn.kind.is_enemy() == spawn.kind.is_enemy()
                && (spawn.kind != ActorKind::Pickup || it.spawn.item == spawn.item)
        })
    }

    /// Opens or beats each actor for which `is_done(level, spawn)` holds, and gives the player its item.
    fn mark_done(&mut self, is_done: impl Fn(usize, &Spawn) -> bool) {
        for (level, state) in self.levels.iter_mut().enumerate() {
            for actor in &mut state.actors {
                if actor.is_done() || !is_done(level, &actor.spawn) {
                    continue;
                }
                // As if it had already fallen, so that it is not seen to.
                (actor.state, actor.time_in_state) = (ActorState::Done, FALL_TIME);
                if let Some(item) = actor.spawn.item {
                    self.player.take(item);
                }
            }
        }
        self.is_won = self.are_objectives_done();
    }
}
