//! The skull and ribs that the archer and the lich share.

use glam::Vec3;

use super::studio::pattern::stripes;
use super::studio::solid::{ball, block, egg, layer, limb, ring, stencil};
use super::studio::surface::DARK;
use super::studio::{Piece, Place, Surface};
use crate::toolkit::Shape;

/// A scowling skull, 14 pixels wide, whose jaw has dropped by `gape`. The sockets hold a light if there is one.
pub fn skull(head: &mut Piece, bone: Surface, light: Option<Surface>, gape: f32) {
    let socket = Shape::polygon(&[(0.9, 1.0), (5.6, 3.6), (5.9, -0.8), (4.2, -2.4), (1.2, -2.0)]);
    let gaps = || stripes(Vec3::X, 2.0).placed(Place::at(Vec3::X)).paired();
    let nose = Shape::polygon(&[(0.0, -1.4), (1.3, -4.0), (-1.3, -4.0)]);
    let cranium = egg([0.0, 2.0, 0.0], [6.8, 6.6, 7.2])
        .blend(block([0.0, -4.0, 3.6], [4.0, 3.0, 3.2], 1.6), 2.0)
        .blend(ball([4.6, -2.4, 3.6], 2.1).paired(), 1.5)
        .minus(ball([3.2, 0.0, 7.0], 2.3).paired());
    head.add(cranium, bone)
        .mark(gaps().within(layer(-8.0, -5.0)), -0.55)
        .mark(ball([5.6, -5.0, 4.5], 2.0).paired(), -0.3)
        .mark(stencil(Shape::stroke(&[(2.0, 8.0), (3.2, 6.0), (2.2, 4.4)], 0.9)), -0.3)
        .paint(stencil(socket.plus(&nose)).paired(), DARK);
    if let Some(light) = light {
        head.add(ball([3.0, 0.0, 5.3], 1.15).paired(), light);
    }
    head.add(block([0.0, -6.0 - gape / 2.0, 2.0], [3.4, 1.5 + gape / 2.0, 3.0], 1.0), DARK);
    let chin = -9.6 - gape;
    let jaw = limb(&[
        [5.0, -3.5, 0.0, 1.0],
        [4.0, chin + 0.8, 2.0, 1.2],
        [2.2, chin, 5.2, 1.4],
        [0.0, chin, 5.8, 1.4],
    ]);
    head.add(jaw.paired(), bone).mark(gaps().within(layer(chin + 0.4, chin + 2.0)), -0.5);
}

/// A rib cage and breastbone round a dark chest, whose lowest rib is at this height.
pub fn ribs(trunk: &mut Piece, bone: Surface, bottom: f32) {
    trunk.add(egg([0.0, bottom + 6.0, 0.0], [6.0, 8.0, 4.0]), DARK);
    for (rise, width) in [(0.0, 6.2), (3.4, 7.6), (6.8, 8.0), (10.2, 7.2)] {
        let hoop = ring([0.0; 3], [width, 5.2], 1.9)
            .placed(Place::at([0.0, bottom + rise, 0.5]).rolled(12.0));
        trunk.add(hoop.paired(), bone);
    }
    trunk.add(limb(&[[0.0, bottom + 3.0, 6.0, 0.9], [0.0, bottom + 12.0, 5.6, 1.5]]), bone);
}
