//! Moving a circle among walls.
//!
//! A move is cut into strides much shorter than the circle's radius. After each, the circle is
//! pushed out of whatever it overlaps, which makes it slide along walls and round corners. A stride
//! that cannot be made good is not taken. So the centre never comes near enough to a wall to cross
//! it, however fast the move or thin the wall.

use glam::DVec2;

use crate::world::{Level, PLAYER_RADIUS};

const STRIDE: f64 = PLAYER_RADIUS / 3.0;

/// Pushes before a position is given up. A corner needs two, and an acute one more.
const PUSHES: usize = 6;

/// Where a circle at `position` ends up when it tries to move by `motion`.
pub fn slide(level: &Level, slides: &[f64], mut position: DVec2, motion: DVec2) -> DVec2 {
    let strides = (motion.length() / STRIDE).ceil();
    for _ in 0..strides as usize {
        let tried = position + motion / strides;
        match settle(level, slides, tried).filter(|settled| settled.distance(tried) <= 1.5 * STRIDE)
        {
            Some(settled) => position = settled,
            None => break,
        }
    }
    position
}

/// A position close by at which the circle overlaps nothing.
pub fn settle(level: &Level, slides: &[f64], mut position: DVec2) -> Option<DVec2> {
    for _ in 0..=PUSHES {
        let overlaps = level
            .obstacles(position, slides)
            .map(|(point, keep)| (keep - position.distance(point), point));
        // The deepest first: along a flat wall, that is the face and not a seam between two cells.
        match overlaps.filter(|&(depth, _)| depth > 1e-9).max_by(|a, b| a.0.total_cmp(&b.0)) {
            None => return Some(position),
            Some((depth, point)) => position += (position - point).try_normalize()? * depth,
        }
    }
    None
}
