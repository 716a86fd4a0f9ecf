//! Remembers which cells the player has seen, for the maps of a player who has no Map.

use glam::{DVec2, IVec2};

use super::motion::CollisionWorld;
use crate::world::{Grid, Pose, cell_of, neighbourhood};

/// How far the player sees, in wall heights.
const SIGHT: f64 = 12.0;

/// The angle of the fan of rays, in radians.
const FAN: f64 = 1.5;

/// The rays in the fan. Each step casts a few, and the next step the next few.
const RAYS: u64 = 160;
const RAYS_PER_STEP: u64 = 16;

/// The steps in which every ray is cast once.
pub const STEPS_PER_SWEEP: u64 = RAYS / RAYS_PER_STEP;

/// Marks the cells next to the player, and those that the rays of one `step` pass.
pub fn look_around(seen: &mut Grid<bool>, collision: CollisionWorld<'_>, pose: Pose, step: u64) {
    let mut mark = |cell: IVec2| {
        if let Some(is_seen) = seen.get_mut(cell) {
            *is_seen = true;
        }
    };
    neighbourhood(pose.spot().cell, 1).for_each(&mut mark);
    let first = step % STEPS_PER_SWEEP * RAYS_PER_STEP;
    for ray in first..first + RAYS_PER_STEP {
        let angle = pose.heading + FAN * (ray as f64 / RAYS as f64 - 0.5);
        let end = pose.position + DVec2::from_angle(angle) * SIGHT * collision.level.scale;
        let clear = collision.level.trace_cells(pose.position, end, collision.doors, &mut mark);
        // A secret door stops a ray at the very edge of its cell, which would leave a gap in the wall.
        mark(cell_of(pose.position.lerp(end, clear + 1e-4)));
    }
}
