//! Circles of power. They are told apart by their middles: one is empty, one a triangle and one a solid disc.

use image::RgbaImage;

use super::inks::LIME;
use super::layers::{glaze, stack};
use super::overlay::{finish, glow, square, wash};
use super::polar::{ORIGIN, polar, ring, spokes, sweep, turned};
use crate::sprites::kit::{Material, Solid};
use crate::themes::Entry;
use crate::toolkit::motion::strip;
use crate::toolkit::{Point, Ramp, Shape, distance};

/// The pictures of this group.
pub const PICTURES: &[Entry] = &[
    ("terrain/magic.png", magic),
    ("terrain/summoning.png", summoning),
    ("terrain/teleporter.png", || strip(4, teleporter)),
];

const CYAN: Ramp = Ramp::new(0x04_1c38, 0x20_c4ec, 0xec_ffff);
const EMERALD: Ramp = Ramp::new(0x02_201c, 0x10_b868, 0xc8_ffdc);
const PAD: Material = Material::matt(Ramp::new(0x10_1c10, 0x74_9c38, 0xe8_f8a8), 0.6);

/// An invented script. Each rune is one stroke on a grid from -1 to 1, and a dot beside it.
const RUNES: [(&[Point], Point); 5] = [
    (&[(-1.0, 1.0), (-1.0, -0.2), (0.0, -1.0), (1.0, -1.0)], (0.7, 0.6)),
    (&[(-1.0, -1.0), (-1.0, 0.2), (0.0, 1.0), (1.0, 0.2), (1.0, -0.2)], (0.4, -1.0)),
    (&[(-1.0, -1.0), (1.0, -1.0), (1.0, -0.2), (0.2, 0.2), (1.0, 1.0)], (-1.0, 0.6)),
    (&[(-1.0, 1.0), (1.0, 1.0), (-1.0, -0.3), (-0.6, -1.0)], (0.9, -0.6)),
    (&[(1.0, -1.0), (1.0, 1.0), (0.0, 0.3), (-1.0, 1.0)], (-0.6, -0.7)),
];

/// A broad ring of runes round an open middle.
fn magic() -> RgbaImage {
    let mut figure = square(1);
    glow(&mut figure, &ring(60.0, 4.0), CYAN);
    glow(&mut figure, &ring(34.0, 3.5), CYAN);
    for (angle, (stroke, dot)) in spokes(10).zip(RUNES.iter().cycle()) {
        let place = |&(x, y): &Point| turned((6.0 * x, 5.5 * y - 45.0), angle);
        let path: Vec<Point> = stroke.iter().map(place).collect();
        figure.fill(&Shape::stroke(&path, 3.2).plus(&Shape::circle(place(dot), 2.2)), CYAN, 0.8);
        glow(&mut figure, &Shape::circle(polar(angle + 0.05, 31.0), 3.0), CYAN);
    }
    let light = wash(|at| match distance(ORIGIN, at) {
        radius @ ..32.0 => glaze(CYAN, 0.5, (radius - 14.0) / 45.0),
        32.0..58.0 => glaze(CYAN, 0.15, 0.7),
        _ => glaze(CYAN, 0.0, 0.0),
    });
    stack(light, finish(&figure))
}

/// A triangle in a circle, with a bead at each corner and a well in the middle.
fn summoning() -> RgbaImage {
    let mut figure = square(2);
    let corners: Vec<Point> = spokes(3).map(|angle| polar(angle, 52.0)).collect();
    glow(
        &mut figure,
        &ring(55.0, 4.5).plus(&Shape::polygon(&corners).grown(2.0).border(6.0)),
        EMERALD,
    );
    for angle in spokes(3) {
        let bead = Shape::circle(polar(angle, 51.0), 9.0);
        glow(&mut figure, &bead, EMERALD);
        figure.fill(&bead.grown(-4.5), EMERALD, 0.1);
        for (offset, radius) in [(-0.05, 2.0), (0.0, 3.8), (0.05, 2.0)] {
            glow(&mut figure, &Shape::circle(polar(angle + 0.5 + offset, 39.0), radius), EMERALD);
        }
    }
    figure.add(&Solid::ball(ORIGIN, (8.0, 8.0)), Material::glossy(EMERALD, 0.6, 1.0));
    let triangle = Shape::polygon(&corners);
    let light = wash(|at| {
        if triangle.depth(at) > 0.0 {
            glaze(EMERALD, 0.4 - triangle.depth(at) / 90.0, 0.8)
        } else {
            glaze(EMERALD, 0.1, (53.0 - distance(ORIGIN, at)).min(0.4))
        }
    });
    stack(light, finish(&figure))
}

/// An eight-sided stone pad. Its spiral has three arms, so a third of a turn closes the loop.
fn teleporter(phase: f32) -> RgbaImage {
    let mut figure = square(3);
    let corners: Vec<Point> = spokes(8).map(|angle| polar(angle + 0.0625, 64.0)).collect();
    let pad = Solid::faceted(&corners, ORIGIN, 0.92);
    figure.add(&pad, PAD);
    figure.roughen(&pad.shape, (6.0, 5.0), 0.07);
    for (angle, corner) in spokes(8).zip(corners) {
        figure.groove(&Shape::stroke(&[ORIGIN, corner], 1.6), 0.35);
        figure.add(&Solid::ball(polar(angle, 50.0), (3.0, 3.0)), Material::matt(LIME, 0.9));
    }
    figure.fill(&Shape::circle(ORIGIN, 45.0), LIME, 0.04);
    figure.fill(&Shape::circle(ORIGIN, 28.0), LIME, 0.12);
    for arm in spokes(3) {
        let joint = |along: f32| {
            let (x, y) = polar(arm + phase / 3.0 - 0.75 * along, 2.0 + 39.0 * along);
            (x, y, 1.2 + 3.0 * along + 8.0 * along * (1.0 - along) - 2.5 * along * along)
        };
        glow(&mut figure, &Solid::limb(&sweep().map(joint).collect::<Vec<_>>()).shape, LIME);
    }
    figure.fill(&Shape::circle(ORIGIN, 5.0), LIME, 1.0);
    finish(&figure)
}
