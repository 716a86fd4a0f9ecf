//! Patterns that fill space, so that they stay put on a piece however it is turned.

use glam::{IVec3, Vec3, Vec3Swizzles, vec3};

use super::Solid;
use super::solid::{region, scatter};
use crate::toolkit::Random;
use crate::toolkit::motion::wave;

/// Smooth value noise from -1 to 1, with blobs about 1 across.
pub fn noise(at: Vec3) -> f32 {
    let (cell, inside) = (at.floor().as_ivec3(), at - at.floor());
    let eased = inside * inside * (3.0 - 2.0 * inside);
    let corner = |offset: IVec3| {
        let weight = Vec3::select(offset.cmpeq(IVec3::ONE), eased, 1.0 - eased);
        weight.element_product() * chance_in(cell + offset).spread(1.0)
    };
    (0..8).map(|bits| corner(IVec3::new(bits & 1, bits >> 1 & 1, bits >> 2))).sum()
}

/// Upright folds round the y axis, from -1 to 1, as in hanging cloth.
pub fn folds(at: Vec3) -> f32 {
    let around = at.xz().normalize_or_zero();
    wave(1.6 * around.x + 1.1 * around.y.abs() + 0.25 * noise(at / vec3(7.0, 18.0, 7.0)))
}

/// Everything above a torn hem, whose tatters reach up to `depth` above and below this height.
pub fn above_tatters(height: f32, depth: f32) -> Solid {
    region(move |at| 0.35 * (height + depth * noise(at.with_y(0.5) / 2.6) - at.y))
}

/// Ragged patches of about this size. They cover half of everything at a `threshold` of 0, and nothing at 1.
pub fn patches(size: [f32; 3], threshold: f32) -> Solid {
    region(move |at| threshold - noise(at / Vec3::from(size) + 9.3))
}

/// Lines one pixel wide that cross `direction`, this far apart.
pub fn stripes(direction: Vec3, spacing: f32) -> Solid {
    region(move |at| (at.dot(direction) + 0.01).rem_euclid(spacing) - 1.0)
}

/// A net of lines of this width over a roundish solid, between cells of about this size.
pub fn cracks(solid: &Solid, size: f32, width: f32) -> Solid {
    let centre = solid.bounds.centre();
    let radius = (solid.bounds.max - centre).element_sum() / 3.5;
    region(move |at| {
        // Read on a sphere, the net has no blots where a flat face happens to lie along the wall of a cell.
        let [nearest, second] = nearest_seeds((centre + radius * (at - centre).normalize()) / size);
        (second - nearest) * size - width
    })
}

/// Round spots, about `spacing` apart.
pub fn spots(spacing: f32, radius: f32) -> Solid {
    region(move |at| nearest_seeds(at / spacing)[0] * spacing - radius)
}

/// The distances to the two nearest of a set of points, of which each unit cell has one (Worley noise).
fn nearest_seeds(at: Vec3) -> [f32; 2] {
    (0..27).fold([f32::MAX; 2], |[nearest, second], index| {
        let cell = at.floor().as_ivec3() + IVec3::new(index % 3, index / 3 % 3, index / 9) - 1;
        let distance = at.distance(cell.as_vec3() + 0.5 + scatter(&mut chance_in(cell), 0.35));
        [nearest.min(distance), second.min(nearest.max(distance))]
    })
}

fn chance_in(cell: IVec3) -> Random {
    Random::new(cell.as_i64vec3().dot([73_856_093, 19_349_663, 83_492_791].into()).cast_unsigned())
}
