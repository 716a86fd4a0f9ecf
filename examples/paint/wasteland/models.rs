//! Still pictures of things modelled in the [`studio`](crate::enemies::studio), and short names for their solids.
//!
//! A metre is about 46 pixels. y is up, and a thing's front faces along z.

use image::RgbaImage;

use super::materials::RUST;
use crate::enemies::studio::pattern::{noise, patches};
use crate::enemies::studio::sheet::{Crop, front};
use crate::enemies::studio::solid::{Joint, block, lathe, limb, region, stencil};
use crate::enemies::studio::{Model, Part, Piece, Place, Solid, Surface};
use crate::toolkit::Shape;

/// A point of a model.
pub type Spot = [f32; 3];

/// A thing seen from a little above, as a player who stands nearby sees it, and turned by this many degrees.
pub fn still(build: fn(&mut Piece), turn: f32) -> RgbaImage {
    tilted(build, turn, 13.0)
}

/// The same, seen from `tilt` degrees above. What is as tall as the player takes little or no tilt.
pub fn tilted(build: fn(&mut Piece), turn: f32, tilt: f32) -> RgbaImage {
    let mut model = Model::default();
    // It is lifted, or the tilt would dip its front below the studio's ground.
    build(model.piece(Place::at([0.0, 30.0, 0.0]).pitched(tilt).yawed(turn)));
    let frames = [front(&model)];
    Crop::resting(&frames).grid(&frames)
}

/// A box between its least and its greatest corner, with edges rounded to this radius.
pub fn padded(min: Spot, max: Spot, radius: f32) -> Solid {
    let centre = [0, 1, 2].map(|axis| min[axis].midpoint(max[axis]));
    block(centre, [0, 1, 2].map(|axis| max[axis] - centre[axis]), radius)
}

/// A box with nearly sharp edges.
pub fn cuboid(min: Spot, max: Spot) -> Solid {
    padded(min, max, 0.5)
}

/// A tube of even thickness.
pub fn tube(spine: &[Spot], radius: f32) -> Solid {
    limb(&spine.iter().map(|&[x, y, z]| [x, y, z, radius]).collect::<Vec<Joint>>())
}

/// An upright cylinder that stands on `foot`.
pub fn drum(foot: Spot, radius: f32, height: f32) -> Solid {
    lathe(&[(radius, 0.0), (radius, height)], 1.0).placed(Place::at(foot))
}

/// A cylinder whose round face looks along z.
pub fn disc(centre: Spot, radius: f32, thickness: f32) -> Solid {
    drum([0.0, -thickness / 2.0, 0.0], radius, thickness).placed(Place::at(centre).pitched(90.0))
}

/// Adds a spoked wheel that faces along z.
pub fn wheel(it: &mut Piece, centre: Spot, radius: f32, thickness: f32, surface: Surface) {
    let hollow = disc(centre, radius - thickness, 4.0 * thickness);
    it.add(disc(centre, radius, thickness).minus(hollow), surface);
    let (reach, step) = (radius - 1.0, if radius > 10.0 { 45 } else { 90 });
    for angle in (0..180_u8).step_by(step) {
        let spoke = tube(&[[-reach, 0.0, 0.0], [reach, 0.0, 0.0]], 0.35 * thickness);
        it.add(spoke.placed(Place::at(centre).rolled(f32::from(angle) + 20.0)), surface);
    }
    it.add(disc(centre, 0.9 * thickness, 2.0 * thickness), surface.lighter(0.08));
}

/// A rectangle to paint on a thing's front, from its bottom left corner.
pub fn label(left: f32, bottom: f32, width: f32, height: f32) -> Solid {
    stencil(Shape::rect(left, bottom, width, height))
}

/// Streaks that run along the longest of these three sizes, as grain or straw does.
pub fn grain(size: Spot) -> Solid {
    patches(size, 0.22)
}

/// Spots a part with rust. `cover` runs from 0 for none to 1 for all of it.
pub fn rust(part: &mut Part, cover: f32) -> &mut Part {
    let blooms = |cover: f32| {
        region(move |at| 1.0 - 2.0 * cover - 0.75 * noise(at / 8.0 + 3.1) - 0.35 * noise(at / 2.2))
    };
    part.mark(blooms(cover + 0.06), -0.08).paint(blooms(cover), Surface::Lit(RUST.lighter(-0.03)))
}
