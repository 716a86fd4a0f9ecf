//! Everything that one step of a fight reads and changes.

use glam::{DVec2, DVec3};

use super::level_state::LevelState;
use super::motion::{CollisionWorld, pace};
use super::{Actor, Difficulty, Event, EventKind, Player};
use crate::world::{Level, Obstacle, PLAYER_RADIUS};

/// The player's level, for one step. Enemies are named by their index among its actors.
pub struct Fight<'a> {
    pub level: &'a Level,
    pub state: &'a mut LevelState,
    pub player: &'a mut Player,
    pub events: &'a mut Vec<Event>,
    pub difficulty: Difficulty,
}

impl Fight<'_> {
    pub fn actor(&mut self, index: usize) -> &mut Actor {
        &mut self.state.actors[index]
    }

    pub fn collision(&self) -> CollisionWorld<'_> {
        self.state.collision(self.level)
    }

    /// From an actor to the player, in cells.
    pub fn to_player(&self, index: usize) -> DVec2 {
        self.player.pose.position - self.state.actors[index].position
    }

    /// Whether an actor has the player in sight, within `range` wall heights.
    pub fn sees_player(&self, index: usize, range: f64) -> bool {
        let position = self.state.actors[index].position;
        self.collision().is_in_sight(position, self.player.pose.position, range)
    }

    /// Whether it could touch them, with a reach of so many wall heights.
    pub fn reaches_player(&self, index: usize, reach: f64) -> bool {
        let position = self.state.actors[index].position;
        self.collision().is_in_reach(position, self.player.pose.position, reach)
    }

    /// Where missiles are aimed at the player.
    pub fn target(&self) -> DVec3 {
        self.collision().chest_at(self.player.pose.position)
    }

    /// How long an enemy takes over what the table gives it `seconds` for.
    pub fn time(&self, seconds: f64) -> f64 {
        self.difficulty.time(seconds) / pace(self.level)
    }

    pub fn tell(&mut self, index: usize, kind: EventKind) {
        self.events.push(self.state.actors[index].event(kind));
    }

    /// Moves an enemy among walls and other bodies. Returns the share of the way that it got.
    pub fn move_enemy(&mut self, index: usize, motion: DVec2) -> f64 {
        let (level, state) = (self.level, &mut *self.state);
        let (from, radius) = (state.actors[index].position, state.actors[index].radius(level));
        let radius = radius.unwrap_or(0.0);
        let clearance = radius + PLAYER_RADIUS * level.scale;
        let player = Obstacle { point: self.player.pose.position, clearance };
        state.gather_bodies(level, from, radius, Some(index), Some(player));
        let to = state.collision(level).slide(from, motion, &state.bodies);
        state.actors[index].position = to;
        from.distance(to) / motion.length()
    }

    /// Takes `damage`, as the table gives it, from the player, and shoves them away from its source.
    pub fn hurt_player(&mut self, damage: u32, source: DVec2) {
        if self.player.suffer(self.difficulty.damage(damage), source, self.level) {
            self.events.push(EventKind::Hurt.at(source));
        }
    }
}
