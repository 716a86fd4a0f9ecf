//! Icons for the HUD. Each has its own outline and colour, as they are too small to be told apart by detail.

use image::RgbaImage;

use super::rig::{Place, both_halves};
use crate::sprites::kit::material::{BONE, BRASS, CLOTH, IRON};
use crate::sprites::kit::shapes::{line, mirrored, oval, slab};
use crate::sprites::kit::{Figure, Material, SIDES, Solid};
use crate::themes::Entry;
use crate::toolkit::{Ramp, Shape, palette};

/// The pictures that this module paints.
pub const PICTURES: &[Entry] = &[
    ("quest/heart.png", heart),
    ("quest/heart_empty.png", empty_heart),
    ("quest/map.png", map),
    ("quest/compass.png", compass),
    ("quest/gem.png", gem),
];

const RUBY: Material = Material::matt(Ramp::new(0x38_0418, 0xe0_2438, 0xff_d8c8), 0.54);
const SAPPHIRE: Material = Material::matt(Ramp::new(0x0c_1448, 0x28_a0e0, 0xf0_ffff), 0.62);
const PARCHMENT: Material = Material::matt(palette::SANDSTONE, 0.86);

fn blank() -> Figure {
    Figure::new(24, 24, 1)
}

fn heart_shape() -> Shape {
    let [left, right] = SIDES.map(|side| Shape::circle((side * 5.0, 8.5), 6.0));
    left.plus(&right).plus(&mirrored(&[(0.0, 7.0), (9.8, 12.0), (0.0, 23.4)]))
}

fn heart() -> RgbaImage {
    let mut figure = blank();
    figure.add(&Solid::ball((0.0, 10.0), (13.0, 15.0)).within(&heart_shape()), RUBY);
    figure.fill(&oval((-6.0, 6.5), (2.2, 1.6)), RUBY.ramp, 1.0);
    figure.finish()
}

fn empty_heart() -> RgbaImage {
    let mut figure = blank();
    figure.add(&Solid::cushion(heart_shape(), 2.0), IRON.lighter(0.08));
    let hollow = heart_shape().grown(-1.5).plus(&oval((0.0, 12.0), (7.0, 4.5)));
    figure.fill(&hollow, RUBY.ramp, 0.0);
    figure.finish()
}

fn map() -> RgbaImage {
    let mut figure = blank();
    figure.add(&Solid::cushion(slab(4.0, 20.0, 8.0), 1.0), PARCHMENT);
    for (x, y) in [(-5.0, 15.0), (-3.0, 12.0), (-1.0, 14.0), (2.0, 13.0)] {
        figure.fill(&Shape::rect(x, y, 2.0, 1.0), PARCHMENT.ramp, 0.25);
    }
    for half in SIDES.map(|side| Place::at((2.5, 9.5)).on(side)) {
        figure.fill(&half.stroke(&[(-2.0, -2.0), (2.0, 2.0)], 1.05), RUBY.ramp, 0.42);
    }
    for y in [3.5, 20.5] {
        figure.add(&Solid::rod(&[(-10.0, y), (10.0, y)], 1.1), CLOTH);
        figure.add(&Solid::rod(&[(-7.0, y), (7.0, y)], 2.5), PARCHMENT.lighter(-0.14));
    }
    figure.finish()
}

fn compass() -> RgbaImage {
    let mut figure = blank();
    let centre = (0.0, 13.0);
    figure.add(&Solid::ball((0.0, 3.0), (2.6, 2.2)), BRASS);
    figure.add(&Solid::cushion(Shape::circle(centre, 10.0), 3.0), BRASS);
    figure.fill(&Shape::circle(centre, 7.9), BRASS.ramp, 0.2);
    figure.fill(&Shape::circle(centre, 7.0), BONE.ramp, 0.9);
    for (target, ink) in [((1.0, 12.0), RUBY), ((-1.0, 14.0), IRON)] {
        let needle = Place::aimed(centre, target).polygon(&[(-2.6, 0.0), (0.0, -7.6), (2.6, 0.0)]);
        figure.fill(&needle, ink.ramp, 0.48);
    }
    figure.fill(&Shape::circle(centre, 1.0), BRASS.ramp, 0.8);
    figure.finish()
}

fn gem() -> RgbaImage {
    let mut figure = blank();
    let stone = Place::at((0.0, 10.0));
    let outline = both_halves(&[(6.0, -7.0), (11.0, 0.0), (0.3, 13.0)]);
    figure.fill(&stone.polygon(&outline), SAPPHIRE.ramp, SAPPHIRE.tone);
    for side in SIDES {
        let half = stone.on(side);
        figure
            .mark(&half.polygon(&[(3.0, -7.0), (6.0, -7.0), (11.0, 0.0), (5.0, 0.0)]), -0.2 * side);
        figure.mark(&half.polygon(&[(5.0, 0.0), (11.0, 0.0), (0.0, 13.0)]), -0.2 - 0.14 * side);
    }
    figure.mark(&slab(3.0, 10.0, 11.0), 0.12);
    figure.mark(&line(&[(-10.0, 9.5), (10.0, 9.5)]), 0.2);
    figure.fill(&line(&[(-2.5, 7.5), (0.5, 4.5)]), SAPPHIRE.ramp, 1.0);
    figure.finish()
}
