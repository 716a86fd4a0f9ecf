//! Shapes as signed distances: how far outside a shape a point is, negative inside. One function
//! then gives a shape, its smooth edge and its outline, at any size and in any perspective.
//!
//! A polygon is the greatest of the distances from its sides, each of which is a dot product with
//! that side's normal. Taking `abs` of a coordinate mirrors a side, so only half are written out.

use glam::Vec2;

/// `point` as seen by a shape whose x axis lies along the unit vector `facing`.
pub fn turned(point: Vec2, facing: Vec2) -> Vec2 {
    Vec2::new(point.dot(facing), facing.perp_dot(point))
}

/// The line from `a` to `b`, with no thickness.
pub fn line(point: Vec2, a: Vec2, b: Vec2) -> f32 {
    let along = (point - a).dot(b - a) / a.distance_squared(b).max(f32::MIN_POSITIVE);
    point.distance(a.lerp(b, along.clamp(0.0, 1.0)))
}

/// A disc of radius 1.
pub fn disc(point: Vec2) -> f32 {
    point.length() - 1.0
}

/// A square standing on a corner, which is `reach` from its centre.
pub fn diamond(point: Vec2, reach: f32) -> f32 {
    (point.abs().element_sum() - reach) * std::f32::consts::FRAC_1_SQRT_2
}

/// An equilateral triangle of radius 1, pointing along x.
pub fn triangle(point: Vec2) -> f32 {
    (0.5 * point.x + 0.866 * point.y.abs()).max(-point.x) - 0.55
}

/// A regular hexagon of radius 1, with a corner along x.
pub fn hexagon(point: Vec2) -> f32 {
    (0.866 * point.x.abs() + 0.5 * point.y.abs()).max(point.y.abs()) - 0.866
}

/// A notched arrowhead of radius 1, pointing along x.
pub fn arrowhead(point: Vec2) -> f32 {
    let side = 0.41 * point.x + 0.91 * point.y.abs() - 0.45;
    side.max(-0.88 * point.x - 0.47 * point.y.abs() - 0.3)
}

/// A chevron of radius 1, pointing along x.
pub fn chevron(point: Vec2) -> f32 {
    line(point.with_y(point.y.abs()), Vec2::new(0.4, 0.0), Vec2::new(-0.3, 0.7)) - 0.2
}
