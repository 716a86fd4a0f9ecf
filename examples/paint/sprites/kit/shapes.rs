//! Flat shapes and paths that suit rounded, symmetrical things.

use crate::toolkit::{Point, Shape, distance};

/// An ellipse with these horizontal and vertical radii.
pub fn oval((x, y): Point, (wide, tall): Point) -> Shape {
    Shape::new((x - wide, y - tall), (x + wide, y + tall), move |at| {
        (1.0 - distance((0.0, 0.0), ((at.0 - x) / wide, (at.1 - y) / tall))) * wide.min(tall)
    })
}

/// A rectangle on the centre line, between two rows.
pub fn slab(top: f32, bottom: f32, half_width: f32) -> Shape {
    Shape::rect(-half_width, top, 2.0 * half_width, bottom - top)
}

/// A band round a cylinder on the centre line. It sags in the middle, as a ring does when seen from a little above.
pub fn hoop(top: f32, bottom: f32, radius: f32) -> Shape {
    let sag = radius / 8.0;
    Shape::new((-radius, top - sag), (radius, bottom), move |(x, y)| {
        let y = y + sag * (x / radius) * (x / radius);
        (y - top).min(bottom - y).min(radius - x.abs())
    })
}

/// A polygon that is symmetrical about the centre line, from the corners of its right half.
pub fn mirrored(half: &[Point]) -> Shape {
    let left = half.iter().rev().map(|&(x, y)| (-x, y));
    Shape::polygon(&half.iter().copied().chain(left).collect::<Vec<_>>())
}

/// A line one pixel wide.
pub fn line(points: &[Point]) -> Shape {
    Shape::stroke(points, 1.05)
}

/// The point a share of the way from one point to another.
pub fn between(from: Point, to: Point, share: f32) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

/// The same path with its corners rounded off, by cutting each corner twice over. The ends stay put.
pub fn curve(points: &[Point]) -> Vec<Point> {
    let cut = |path: &[Point]| -> Vec<Point> {
        let inner =
            path.windows(2).flat_map(|ends| [0.25, 0.75].map(|at| between(ends[0], ends[1], at)));
        path.first().copied().into_iter().chain(inner).chain(path.last().copied()).collect()
    };
    cut(&cut(points))
}
