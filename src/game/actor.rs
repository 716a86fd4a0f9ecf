//! A chest, an item or an enemy during play.

use std::f64::consts::{PI, TAU};

use glam::DVec2;

use super::{Event, EventKind, TICK};
use crate::world::{Attack, EnemyTraits, Level, Role, Spawn, centre_of, scatter};

/// In cells, at any scale, since a chest must leave room in a passage.
const CHEST_RADIUS: f64 = 0.4;

/// The share of a stair's height still to be climbed that is made up in each step of the game.
const CLIMB: f64 = 0.12;

/// What an actor is doing. A chest or an item is only ever idle or done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ActorState {
    /// Shut, lying there, or on watch.
    Idle,
    /// After the player.
    Chasing,
    /// About to attack.
    WindingUp(&'static Attack),
    /// In the air.
    Leaping(&'static Attack),
    /// It has attacked, and is open to attack itself.
    Recovering,
    /// Reeling from a hit.
    Staggered,
    /// Open, taken, or beaten.
    Done,
}

/// Something that a [`Spawn`] has put on a level.
#[derive(Clone, Debug, PartialEq)]
pub struct Actor {
    /// What it is, and where it began.
    pub spawn: Spawn,
    /// In cells.
    pub position: DVec2,
    /// The way that it faces, in radians.
    pub heading: f64,
    /// What it is doing.
    pub state: ActorState,
    /// The seconds for which it has been doing that.
    pub time_in_state: f64,
    /// The hits that it can still take.
    pub(super) health: u32,
    /// Seconds until its state changes by itself.
    pub(super) timer: f64,
    /// Seconds until it may attack again.
    pub(super) rest: f64,
    /// Seconds since it was last hit.
    pub(super) since_hit: f64,
    /// The side on which it circles the player and goes round obstacles: 1 or -1.
    pub(super) handedness: f64,
    /// How far it has walked, in wall heights, which times its legs.
    pub(super) walked: f64,
    /// The height of its feet. It lags behind the floor's on stairs.
    pub(super) elevation: f64,
}

impl Actor {
    pub(super) fn new(spawn: Spawn, level: &Level, heading: f64) -> Self {
        let (position, luck) = (centre_of(spawn.cell), scatter(spawn.cell, 0));
        Self {
            position,
            heading,
            state: ActorState::Idle,
            time_in_state: 0.0,
            health: spawn.kind.traits().map_or(0, |traits| traits.health),
            timer: 0.0,
            rest: 0.0,
            since_hit: f64::INFINITY,
            handedness: (luck - 0.5).signum(),
            // A pack should not march in step.
            walked: 10.0 * luck,
            elevation: level.floor_height(position),
            spawn,
        }
    }

    /// Whether it has been opened, taken or beaten.
    pub fn is_done(&self) -> bool {
        self.state == ActorState::Done
    }

    /// Whether it is an enemy that is fighting.
    pub fn is_awake(&self) -> bool {
        !matches!(self.state, ActorState::Idle | ActorState::Done)
    }

    /// How it fights, if it is an enemy that still stands.
    pub fn traits(&self) -> Option<&'static EnemyTraits> {
        self.spawn.kind.traits().filter(|_| !self.is_done())
    }

    /// What is left of an enemy's health, 0 to 1.
    pub fn health_fraction(&self) -> f64 {
        self.traits().map_or(0.0, |traits| f64::from(self.health) / f64::from(traits.health))
    }

    /// The cosine of the angle between its heading and the way to a point: 1 if it faces it.
    pub fn facing(&self, point: DVec2) -> f64 {
        DVec2::from_angle(self.heading).dot((point - self.position).normalize_or_zero())
    }

    /// Changes its state. `seconds` is how long that lasts, if it ends by itself.
    pub(super) fn enter(&mut self, state: ActorState, seconds: f64) {
        (self.state, self.timer, self.time_in_state) = (state, seconds, 0.0);
    }

    /// Lets one step pass.
    pub(super) fn age(&mut self, level: &Level) {
        self.timer -= TICK;
        self.rest -= TICK;
        self.time_in_state += TICK;
        self.since_hit += TICK;
        self.elevation += (level.floor_height(self.position) - self.elevation) * CLIMB;
    }

    /// Turns towards a direction, as far as it can in one step.
    pub(super) fn turn_towards(&mut self, direction: DVec2) {
        let most = self.traits().map_or(0.0, |traits| traits.turning_speed * TICK);
        // The shorter way round, from -PI to PI.
        let wanted = (direction.to_angle() - self.heading + PI).rem_euclid(TAU) - PI;
        self.heading += wanted.clamp(-most, most);
    }

    /// The radius in cells that it keeps others out of, unless it can be walked through.
    pub(super) fn radius(&self, level: &Level) -> Option<f64> {
        match self.spawn.kind.info().role {
            _ if self.spawn.is_passable => None,
            Role::Chest { .. } => Some(CHEST_RADIUS),
            _ => self.traits().map(|traits| traits.radius * level.scale),
        }
    }

    /// An event that it takes part in.
    pub(super) fn event(&self, kind: EventKind) -> Event {
        let save_flag = self.spawn.save_flag.as_ref().filter(|_| self.is_done()).cloned();
        Event { save_flag, ..kind.at(self.position) }
    }
}
