//! What a key and its door have in common. Each pair has a shape as well as a colour, for those who confuse colours.

use super::{Point, Ramp, Shape};

/// The look of one key and of the door that it opens.
#[derive(Clone, Copy)]
pub struct Lock {
    /// The colour.
    pub ramp: Ramp,
    /// The emblem round a centre, reaching about this far from it.
    pub emblem: fn(Point, f32) -> Shape,
}

/// A triangle.
pub const RED: Lock = Lock {
    ramp: Ramp::new(0x30_0414, 0xd0_242c, 0xff_c8a8),
    emblem: |centre, reach| outline(centre, reach, &[(0.0, -1.22), (1.16, 0.76), (-1.16, 0.76)]),
};
/// A square.
pub const GREEN: Lock = Lock {
    ramp: Ramp::new(0x04_2018, 0x24_a03c, 0xd8_ffb0),
    emblem: |centre, reach| {
        outline(centre, 0.82 * reach, &[(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)])
    },
};
/// A star of four points.
pub const BLUE: Lock = Lock {
    ramp: Ramp::new(0x0c_0c40, 0x28_68e8, 0xd0_f4ff),
    emblem: |centre, reach| star(centre, 1.25 * reach, 0.37),
};
/// A disc.
pub const YELLOW: Lock = Lock {
    ramp: Ramp::new(0x40_2008, 0xf0_c018, 0xff_ffd0),
    emblem: |centre, reach| Shape::circle(centre, 0.95 * reach),
};

/// A star of four points. Its inner corners lie at this share of its reach, both across and down.
pub fn star(centre: Point, reach: f32, waist: f32) -> Shape {
    let quarters = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)]
        .map(|(x, y)| [(x, y), (waist * (x - y), waist * (x + y))]);
    outline(centre, reach, quarters.as_flattened())
}

fn outline((x, y): Point, scale: f32, corners: &[Point]) -> Shape {
    let placed = corners.iter().map(|(dx, dy)| (x + scale * dx, y + scale * dy));
    Shape::polygon(&placed.collect::<Vec<_>>())
}
