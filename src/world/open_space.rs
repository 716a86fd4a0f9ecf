//! Which way there is room to look, so that nobody is put down with their nose to a wall.

use std::f64::consts::TAU;

use glam::DVec2;

use super::{DoorOpenness, GridRay, Level, Pose};

/// How many headings are tried, evenly spaced.
const HEADINGS: usize = 16;

/// A view that is deeper than this is no better, in wall heights.
const DEEP_ENOUGH: f64 = 8.0;

/// Someone with less room ahead than this is facing a wall, in wall heights.
const LEAST_ROOM: f64 = 1.5;

/// A way to face, and how good the view is.
#[derive(Clone, Copy, Debug)]
pub struct RatedPose {
    /// Where to stand and face.
    pub pose: Pose,
    /// Higher for more open space ahead.
    pub score: f64,
}

impl Level {
    /// How far one could walk straight ahead from a pose, up to `limit` cells.
    pub fn room_ahead(&self, pose: Pose, limit: f64) -> f64 {
        let mut ray = GridRay::new(pose.position, pose.forward());
        let mut last = ray.cell;
        while ray.entry < limit
            && self.tiles.get(ray.cell).is_walkable()
            && !self.tiles.is_ledge(last, ray.cell)
        {
            last = ray.cell;
            ray.step();
        }
        // That was the tiles alone. A thin wall may stand nearer.
        let end = pose.position + pose.forward() * limit;
        ray.entry.min(limit * self.trace(pose.position, end, DoorOpenness::AllOpen))
    }

    /// The heading from `position` that faces the most open space, by preference towards `interest`.
    /// `level` is this level's index.
    pub fn best_view(&self, level: usize, position: DVec2, interest: DVec2) -> RatedPose {
        let pose =
            |nth: usize| Pose { level, position, heading: nth as f64 * TAU / HEADINGS as f64 };
        // The square root favours a view that is wide over one that is deep and narrow.
        let room: [f64; HEADINGS] =
            std::array::from_fn(|nth| self.room_ahead(pose(nth), DEEP_ENOUGH * self.scale).sqrt());
        let to_interest = (interest - position).normalize_or_zero();
        let rate = |nth: usize| {
            let (left, right) = ((nth + HEADINGS - 1) % HEADINGS, (nth + 1) % HEADINGS);
            let space = room[left] + room[nth] + room[nth] + room[right];
            // From 1 with one's back to the interest, to 3 when facing it.
            let preference = 2.0 + pose(nth).forward().dot(to_interest);
            RatedPose { pose: pose(nth), score: space * preference }
        };
        (1..HEADINGS)
            .map(rate)
            .fold(rate(0), |best, next| if next.score > best.score { next } else { best })
    }

    /// The same pose, turned towards open space if it has its nose to a wall.
    pub fn facing_open_space(&self, pose: Pose) -> Pose {
        let needed = LEAST_ROOM * self.scale;
        if self.room_ahead(pose, needed) >= needed {
            return pose;
        }
        self.facing_inwards(pose.level, pose.position)
    }

    /// The best view from `position`, by preference towards the level's middle.
    pub fn facing_inwards(&self, level: usize, position: DVec2) -> Pose {
        self.best_view(level, position, self.tiles.size().as_dvec2() / 2.0).pose
    }
}
