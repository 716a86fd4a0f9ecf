//! A chest or an enemy during play.

use glam::DVec2;

use super::{Event, EventKind};
use crate::world::{ActorKind, ActorState, Materials, Obstacle, Spawn, Sprite, centre_of};

/// Something that a [`Spawn`] has put on a level.
#[derive(Clone, Debug, PartialEq)]
pub struct Actor {
    /// What it is, and where it began.
    pub spawn: Spawn,
    /// In cells.
    pub position: DVec2,
    /// What it is doing.
    pub state: ActorState,
    /// The hits that it can still take.
    pub(super) health: u32,
    /// Seconds until its state changes by itself.
    pub(super) timer: f64,
    /// Seconds for which it still shows a hit.
    pub(super) flinch: f64,
}

impl Actor {
    pub(super) fn new(spawn: &Spawn) -> Self {
        Self {
            spawn: spawn.clone(),
            position: centre_of(spawn.cell),
            state: ActorState::Idle,
            health: spawn.kind.info().melee.map_or(0, |melee| melee.health),
            timer: 0.0,
            flinch: 0.0,
        }
    }

    /// Whether it has been opened or beaten.
    pub fn is_done(&self) -> bool {
        self.state == ActorState::Done
    }

    /// Whether it is an enemy that is fighting.
    pub fn is_awake(&self) -> bool {
        !matches!(self.state, ActorState::Idle | ActorState::Done)
    }

    /// What is left of an enemy's health, 0 to 1.
    pub fn health_fraction(&self) -> f64 {
        let melee = self.spawn.kind.info().melee;
        melee.map_or(0.0, |melee| f64::from(self.health) / f64::from(melee.health))
    }

    /// How it looks now.
    pub fn sprite(&self, materials: &Materials) -> Sprite {
        let art = self.spawn.kind.art(self.state);
        let tint = (self.flinch > 0.0 && self.is_awake()).then_some(ActorKind::HIT_TINT);
        Sprite::sized_for(art, self.position, materials.find(art, tint))
    }

    /// An event that it takes part in.
    pub(super) fn event(&self, kind: EventKind) -> Event {
        let save_flag = self.spawn.save_flag.as_ref().filter(|_| self.is_done()).cloned();
        Event { save_flag, ..kind.at(self.position) }
    }

    /// What it puts in the player's way.
    pub(super) fn obstacle(&self) -> Option<Obstacle> {
        let radius = self.spawn.kind.info().radius;
        (radius > 0.0 && !self.spawn.is_passable).then(|| Obstacle::new(self.position, radius))
    }
}
