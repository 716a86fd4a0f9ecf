//! Posing. A part is described once, round its own origin, and a [`Place`] puts it where a pose needs it.
//!
//! The corners are moved before anything is shaded, so the light stays at the upper left however a part is turned.

use crate::sprites::kit::shapes::{between, oval};
use crate::sprites::kit::{Joint, Solid};
use crate::toolkit::{Point, Shape, distance};

/// Where a part is, which way up it is and how large.
#[derive(Clone, Copy)]
pub struct Place {
    origin: Point,
    /// One step along the part's own y axis, as it appears in the picture.
    down: Point,
    /// 1, or -1 for a mirror image.
    side: f32,
}

impl Place {
    /// Upright and life-size.
    pub const fn at(origin: Point) -> Self {
        Self { origin, down: (0.0, 1.0), side: 1.0 }
    }

    /// Turned so that the top of the part points at `target`.
    pub fn aimed(origin: Point, target: Point) -> Self {
        let length = distance(origin, target);
        let down = ((origin.0 - target.0) / length, (origin.1 - target.1) / length);
        Self { down, ..Self::at(origin) }
    }

    /// Larger by this factor, which makes a part seem nearer.
    pub fn scaled(self, factor: f32) -> Self {
        Self { down: (self.down.0 * factor, self.down.1 * factor), ..self }
    }

    /// Mirrored if `side` is -1, so that one list of corners makes both of a pair.
    pub fn on(self, side: f32) -> Self {
        Self { side: self.side * side, ..self }
    }

    /// Where a point of the part falls in the picture.
    pub fn point(self, (x, y): Point) -> Point {
        let (x, (dx, dy)) = (x * self.side, self.down);
        (self.origin.0 + x * dy + y * dx, self.origin.1 - x * dx + y * dy)
    }

    /// A flat polygon.
    pub fn polygon(self, corners: &[Point]) -> Shape {
        Shape::polygon(&self.points(corners))
    }

    /// A flat line.
    pub fn stroke(self, path: &[Point], width: f32) -> Shape {
        Shape::stroke(&self.points(path), width * self.scale())
    }

    /// A flat ellipse. Its axes stay level when the part turns.
    pub fn oval(self, centre: Point, radii: Point) -> Shape {
        oval(self.point(centre), self.radii(radii))
    }

    /// A sphere or an egg. Its axes stay level when the part turns.
    pub fn ball(self, centre: Point, radii: Point) -> Solid {
        Solid::ball(self.point(centre), self.radii(radii))
    }

    /// A tube through the joints.
    pub fn limb(self, joints: &[Joint]) -> Solid {
        let place = |&(x, y, radius): &Joint| joint(self.point((x, y)), radius * self.scale());
        Solid::limb(&joints.iter().map(place).collect::<Vec<_>>())
    }

    /// A polygon with its edge rounded over the width `bevel`.
    pub fn plate(self, corners: &[Point], bevel: f32) -> Solid {
        Solid::cushion(self.polygon(corners), bevel)
    }

    /// A polygon with flat facets round a face that covers `table` of its width. The corners go clockwise.
    pub fn hewn(self, corners: &[Point], table: f32) -> Solid {
        let mut corners = self.points(corners);
        if self.side < 0.0 {
            corners.reverse();
        }
        let (min, max) = Shape::polygon(&corners).bounds();
        Solid::faceted(&corners, between(min, max, 0.5), table)
    }

    /// Where some points fall.
    pub fn points(self, points: &[Point]) -> Vec<Point> {
        points.iter().map(|&point| self.point(point)).collect()
    }

    fn radii(self, (wide, tall): Point) -> Point {
        (wide * self.scale(), tall * self.scale())
    }

    fn scale(self) -> f32 {
        distance((0.0, 0.0), self.down)
    }
}

/// A joint of this radius at a point.
fn joint((x, y): Point, radius: f32) -> Joint {
    (x, y, radius)
}

/// The corners of a symmetrical part, from those of its right half. Listed from the top down, they go clockwise.
pub fn both_halves(half: &[Point]) -> Vec<Point> {
    half.iter().copied().chain(half.iter().rev().map(|&(x, y)| (-x, y))).collect()
}
