//! Something in flight. It goes in a straight line.

use glam::DVec3;

use super::TICK;
use super::motion::tempo;
use crate::world::{Level, MissileKind};

/// How far a missile flies, in wall heights.
pub const RANGE: f64 = 18.0;

/// A body reaches this far above and below its torso, in wall heights.
const HALF_BODY_HEIGHT: f64 = 0.45;

/// A bolt, an arrow, a rock or a shard of frost. Its z is a height in wall heights.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Missile {
    /// What it is. Only a bolt is the player's.
    pub kind: MissileKind,
    /// Where its middle is.
    pub position: DVec3,
    /// How far it goes in a second.
    pub velocity: DVec3,
    /// The seconds since it was shot.
    pub age: f64,
    pub(super) damage: u32,
}

impl Missile {
    pub(super) fn new(
        kind: MissileKind,
        from: DVec3,
        aim: DVec3,
        damage: u32,
        level: &Level,
    ) -> Self {
        // In wall heights, as its speed is. Only the aim's z is in those already.
        let length = (aim.truncate() / level.scale).extend(aim.z).length().max(1e-6);
        Self {
            kind,
            position: from,
            velocity: aim * kind.speed() * tempo(level) / length,
            age: 0.0,
            damage,
        }
    }

    /// Flies for one step. Returns whether it is still within its range.
    pub(super) fn advance(&mut self) -> bool {
        self.position += self.velocity * TICK;
        self.age += TICK;
        self.age * self.kind.speed() < RANGE
    }

    /// Whether it is inside a body of `radius` cells, whose torso is at `torso`.
    pub(super) fn touches(&self, torso: DVec3, radius: f64) -> bool {
        let offset = self.position - torso;
        offset.truncate().length_squared() < radius * radius && offset.z.abs() < HALF_BODY_HEIGHT
    }
}
