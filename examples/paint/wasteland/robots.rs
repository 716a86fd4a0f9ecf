//! Machines that still keep watch.

use glam::Vec3;
use image::{RgbaImage, imageops};

use super::materials::{BURLAP, PANEL, RUBBER, TEAL, YELLOW, ZINC};
use super::models::{cuboid, disc, drum, label, padded, rust, still, tilted, tube};
use crate::enemies::studio::Surface::{Glowing, Lit};
use crate::enemies::studio::pattern::stripes;
use crate::enemies::studio::solid::{ball, egg, lathe, layer, limb, region, ring};
use crate::enemies::studio::surface::{BRASS, DARK, FROST, IRON, STEEL};
use crate::enemies::studio::{Piece, Place, Solid, Surface};
use crate::themes::Entry;
use crate::toolkit::palette::CRIMSON;

/// The pictures of this module.
pub const PICTURES: &[Entry] = &[
    ("sprites/robot.png", || tilted(robot, -24.0, 8.0)),
    ("sprites/drone.png", || hovering(&tilted(drone, -16.0, 6.0))),
    ("sprites/turret.png", || still(turret, -48.0)),
];

/// Desert sand, which stands out against the olive walls of a base.
const PAINT: Surface = Lit(BURLAP.lighter(-0.06));
const RED_LIGHT: Surface = Glowing(CRIMSON, 0.85);

/// The picture with empty air beneath it.
fn hovering(picture: &RgbaImage) -> RgbaImage {
    let mut lifted = RgbaImage::new(picture.width(), picture.height() + 26);
    imageops::replace(&mut lifted, picture, 0, 0);
    lifted
}

/// The dark diagonals of a warning stripe between two heights.
fn chevrons(bottom: f32, top: f32) -> Solid {
    region(|at| (at.x + at.y + at.z).rem_euclid(8.0) - 4.0).within(layer(bottom, top))
}

/// Adds a gun barrel that points along z, with a cooling jacket and a muzzle.
fn barrel(it: &mut Piece, [x, y, z]: [f32; 3], length: f32) {
    it.add(disc([x, y, z + length / 2.0], 1.4, length), IRON);
    it.add(disc([x, y, z + length / 4.0], 2.4, length / 2.0), IRON)
        .mark(stripes(Vec3::Z, 3.0), -0.25);
    it.add(disc([x, y, z + length], 2.2, 3.0), STEEL)
        .paint(ball([x, y, z + length + 1.5], 1.3), DARK);
}

/// A sentry on tracks, with one red eye, a gun for one arm and a pincer for the other.
fn robot(it: &mut Piece) {
    it.add(padded([11.0, 0.0, -19.0], [23.0, 17.0, 19.0], 6.0).paired(), Lit(RUBBER))
        .mark(stripes(Vec3::new(0.0, 0.8, 0.6), 3.0), -0.2);
    for z in [-11.0, 0.0, 11.0] {
        it.add(egg([22.5, 8.5, z], [2.0, 4.8, 4.8]).paired(), Lit(ZINC.lighter(0.15)));
    }
    rust(it.add(cuboid([10.0, 17.0, -17.0], [24.0, 20.0, 17.0]).paired(), PAINT), 0.3);
    it.add(padded([-12.0, 7.0, -14.0], [12.0, 23.0, 16.0], 2.0), PAINT)
        .paint(layer(10.0, 17.0), Lit(YELLOW))
        .paint(chevrons(10.0, 17.0), Lit(RUBBER));
    it.add(drum([0.0, 22.0, 0.0], 8.0, 14.0), IRON).mark(stripes(Vec3::Y, 3.0), -0.22);
    rust(it.add(padded([-16.0, 34.0, -11.0], [16.0, 62.0, 12.0], 5.0), PAINT), 0.28)
        .paint(stripes(Vec3::Y, 2.5).within(label(-9.0, 39.0, 18.0, 9.0)), DARK)
        .paint(label(-9.0, 53.0, 3.0, 3.0), FROST)
        .paint(label(1.0, 53.0, 9.0, 3.0), Lit(YELLOW));
    it.add(egg([0.0, 63.0, 1.0], [10.0, 11.0, 10.0]), Lit(ZINC)).paint(layer(64.0, 69.0), DARK);
    it.add(ball([0.0, 66.5, 9.5], 2.8), RED_LIGHT);
    it.add(tube(&[[8.0, 62.0, -8.0], [9.0, 84.0, -8.0]], 0.6), STEEL);
    it.add(ball([20.0, 55.0, 0.0], 7.0).paired(), Lit(ZINC));
    it.add(tube(&[[22.0, 52.0, 0.0], [24.0, 42.0, 1.0]], 3.0).paired(), IRON);
    it.add(padded([19.0, 35.0, -4.0], [29.0, 45.0, 13.0], 2.5).paired(), PAINT);
    for y in [37.5, 42.5] {
        barrel(it, [-24.0, y, 13.0], 16.0);
    }
    let finger = limb(&[[1.5, 0.0, 0.0, 2.0], [5.5, 0.0, 7.0, 1.7], [2.0, 0.0, 13.0, 0.7]]);
    it.add(finger.paired().placed(Place::at([24.0, 40.0, 13.0]).rolled(70.0)), STEEL);
}

/// A steel ball with one great lens, riding on two jets.
fn drone(it: &mut Piece) {
    rust(
        it.add(ball([0.0, 24.0, 0.0], 13.0), Lit(PANEL)).paint(layer(31.0, 34.0), Lit(TEAL)),
        0.24,
    )
    .mark(layer(17.0, 18.0), -0.25);
    it.add(disc([0.0, 24.0, 11.5], 7.0, 5.0), IRON);
    it.add(egg([0.0, 24.0, 13.5], [5.0, 5.0, 2.5]), RED_LIGHT.lighter(-0.15))
        .paint(ball([0.0, 24.0, 16.0], 2.0), Glowing(CRIMSON, 1.0));
    it.add(tube(&[[0.0, 24.0, 0.0], [17.0, 24.0, 0.0]], 1.8).paired(), IRON);
    let pod = lathe(&[(3.0, 17.0), (4.2, 20.0), (4.2, 27.0), (2.0, 30.0)], 1.0);
    it.add(pod.placed(Place::at([18.5, 0.0, 0.0])).paired(), Lit(ZINC))
        .paint(layer(22.0, 25.0), Lit(YELLOW));
    it.add(limb(&[[18.5, 16.0, 0.0, 2.6], [18.5, 7.0, 0.0, 0.4]]).paired(), FROST.lighter(0.15));
    it.add(tube(&[[4.0, 35.0, -2.0], [7.0, 46.0, -3.0]], 0.6), STEEL);
    it.add(ball([7.0, 46.0, -3.0], 1.5), RED_LIGHT);
    it.add(
        limb(&[[4.0, 13.0, 2.0, 1.3], [7.0, 6.0, 3.0, 1.1], [3.0, 1.0, 7.0, 0.6]]).paired(),
        STEEL,
    );
}

/// Twin guns on a pedestal, with a belt of shells and a red sight.
fn turret(it: &mut Piece) {
    let base = lathe(&[(17.0, 0.0), (17.0, 6.0), (9.0, 12.0), (6.0, 13.0), (6.0, 28.0)], 1.0);
    rust(it.add(base, Lit(ZINC.lighter(-0.08))), 0.3)
        .paint(layer(0.5, 5.5), Lit(YELLOW))
        .paint(chevrons(0.5, 5.5), Lit(RUBBER));
    it.add(ring([0.0, 26.0, 0.0], [8.0, 8.0], 4.0), IRON);
    rust(it.add(padded([-11.0, 28.0, -13.0], [11.0, 46.0, 11.0], 4.0), PAINT), 0.26);
    it.add(padded([10.0, 26.0, -12.0], [16.0, 38.0, 0.0], 1.0), PAINT.lighter(0.1));
    for step in [0.0, 1.0, 2.0, 3.0] {
        let z = 3.0 * step - 3.0;
        it.add(
            tube(&[[11.0, 40.0 - 0.5 * step * step, z], [15.0, 40.0 - 0.5 * step * step, z]], 1.3),
            BRASS.lighter(0.15),
        );
    }
    barrel(it, [-5.0, 39.0, 10.0], 26.0);
    barrel(it, [5.0, 35.0, 10.0], 26.0);
    it.add(disc([0.0, 49.0, 2.0], 3.6, 13.0), Lit(ZINC));
    it.add(ball([0.0, 49.0, 8.5], 2.6), RED_LIGHT);
}
