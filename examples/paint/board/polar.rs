//! Places round the origin. Angles are in turns, clockwise from straight up.

use crate::toolkit::motion::wave;
use crate::toolkit::{Point, Shape, distance};

/// The middle of an overlay.
pub const ORIGIN: Point = (0.0, 0.0);

/// The point at this angle and distance. [`wave`] is only nearly a sine, so the result is pulled onto the circle.
pub fn polar(turns: f32, radius: f32) -> Point {
    let (x, y) = (wave(turns), -wave(turns + 0.25));
    let scale = radius / distance(ORIGIN, (x, y));
    (x * scale, y * scale)
}

/// The point turned about the origin.
pub fn turned((x, y): Point, turns: f32) -> Point {
    let up = polar(turns, 1.0);
    (-x * up.1 - y * up.0, x * up.0 - y * up.1)
}

/// `count` angles evenly spaced round the circle.
pub fn spokes(count: u8) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| f32::from(index) / f32::from(count))
}

/// Shares from 0 to 1 inclusive, close enough together that a path through them looks smooth.
pub fn sweep() -> impl Iterator<Item = f32> {
    spokes(24).chain([1.0])
}

/// A band of this width just inside a circle.
pub fn ring(radius: f32, width: f32) -> Shape {
    Shape::circle(ORIGIN, radius).border(width)
}
