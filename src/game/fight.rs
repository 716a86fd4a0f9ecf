//! Everything that one step of a fight reads and changes.

use glam::{DVec2, DVec3};

use super::level_state::LevelState;
use super::motion::{CollisionWorld, tempo};
use super::{Actor, Difficulty, Event, EventKind, Player};
use crate::world::{ActorKind, Level, Obstacle, PLAYER_RADIUS};

/// An enemy that [gets](Fight::move_enemy) less than this share of the way has run into something.
pub const STUCK: f64 = 0.3;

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

    /// Where the player shoots from, and is shot at.
    pub fn player_torso(&self) -> DVec3 {
        self.collision().torso_at(self.player.pose.position)
    }

    /// How long an enemy takes over what the table gives it `seconds` for.
    pub fn duration(&self, seconds: f64) -> f64 {
        self.difficulty.time(seconds) / tempo(self.level)
    }

    /// Adds an event about an actor, such as `EventKind::Woke`.
    pub fn tell(&mut self, index: usize, event: fn(ActorKind) -> EventKind) {
        let actor = &self.state.actors[index];
        self.events.push(actor.event(event(actor.spawn.kind)));
    }

    /// Moves an enemy among walls and other bodies. Returns the share of the way that it got.
    pub fn move_enemy(&mut self, index: usize, motion: DVec2) -> f64 {
        let (level, state) = (self.level, &mut *self.state);
        let from = state.actors[index].position;
        let radius = state.actors[index].radius(level).unwrap_or(0.0);
        state.gather_bodies(level, from, radius, Some(index));
        let clearance = radius + PLAYER_RADIUS * level.scale;
        state.bodies.push(Obstacle { point: self.player.pose.position, clearance });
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
