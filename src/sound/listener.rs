//! How a sound at some point reaches the player. Distances are in wall heights.

use std::f64::consts::FRAC_PI_4;

use glam::DVec2;

use super::command::Placement;
use crate::game::Game;

/// The distance at which a sound has half its level, as a share of how far it carries.
const HALF_LEVEL: f64 = 0.25;

/// How far to one side a sound may go. At 1 the far ear would hear nothing, which is unnatural.
const WIDTH: f64 = 0.75;

/// A sound nearer than this moves towards the middle, so it does not jump sides as it is passed.
const HEAD: f64 = 0.6;

/// What a wall or a shut door leaves of a sound's level, and the dullness that it gives.
const THROUGH_WALLS: f32 = 0.4;
const DULLNESS_OF_WALLS: f32 = 0.9;

/// The dullness of a sound straight behind, and of one that can hardly be heard for distance.
const DULLNESS_BEHIND: f64 = 0.45;
const DULLNESS_AFAR: f64 = 0.4;

/// The player's ears.
#[derive(Clone, Copy, Debug)]
pub struct Listener<'a> {
    game: &'a Game,
    position: DVec2,
    forward: DVec2,
}

impl<'a> Listener<'a> {
    /// Where the player is now.
    pub fn new(game: &'a Game) -> Self {
        Self { game, position: game.pose().position, forward: game.pose().forward() }
    }

    /// How far away a point is.
    pub fn distance(&self, point: DVec2) -> f64 {
        point.distance(self.position) / self.game.level().scale
    }

    /// By direction alone. The two ears always get the same power between them.
    pub fn towards(&self, point: DVec2) -> Placement {
        let offset = (point - self.position) / self.game.level().scale;
        let direction = offset / offset.length().max(HEAD);
        let (ahead, right) = (self.forward.dot(direction), self.forward.perp_dot(direction));
        // Constant-power panning: the gains are the cosine and sine of one angle, 45 degrees if ahead.
        let (sine, cosine) = (FRAC_PI_4 * (1.0 + WIDTH * right)).sin_cos();
        let dullness = DULLNESS_BEHIND * (-ahead).max(0.0);
        Placement { gains: [cosine as f32, sine as f32], dullness: dullness as f32 }
    }

    /// By direction and distance, for a sound that fades to nothing at `range`.
    pub fn in_the_open(&self, point: DVec2, range: f64) -> Placement {
        let far = (self.distance(point) / range).min(1.0);
        // The divisor is the natural fall with distance, and the rest brings it down to nothing.
        let gain = (1.0 - far * far) / (1.0 + far / HALF_LEVEL);
        let mut placement = self.towards(point).scaled(gain as f32);
        placement.dullness += (DULLNESS_AFAR * far) as f32;
        placement
    }

    /// The same, and muffled by any wall or shut door that is more than `radius` cells from `point`.
    pub fn place(&self, point: DVec2, radius: f64, range: f64) -> Placement {
        let open = self.in_the_open(point, range);
        let edge = point.move_towards(self.position, radius);
        if open.level() == 0.0 || self.game.level().is_clear(self.position, edge, self.game.doors())
        {
            return open;
        }
        Placement { dullness: DULLNESS_OF_WALLS, ..open.scaled(THROUGH_WALLS) }
    }
}
