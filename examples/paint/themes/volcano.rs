//! Basalt, which cools into six-sided columns: their sides make the wall, and their tops the floor.

use image::RgbaImage;

use super::Entry;
use crate::toolkit::masonry::{self, Stonework};
use crate::toolkit::{Canvas, Noise, Point, Ramp, Random, Shape, light, wear};

/// The pictures of this theme.
pub const PICTURES: &[Entry] = &[("walls/basalt.png", wall), ("floors/basalt.png", floor)];

const BASALT: Ramp = Ramp::new(0x0a_0810, 0x3e_3a48, 0x9c_98a8);
const ASHEN_BASALT: Ramp = Ramp::new(0x0c_0810, 0x44_3c44, 0xa4_98a0);
/// Basalt in the light of a crack.
const SCORCHED: Ramp = Ramp::new(0x1c_0810, 0x60_3030, 0xdc_7c48);
const EMBER: Ramp = Ramp::new(0x48_0c10, 0xe8_5410, 0xff_e468);

const COLUMNS: Stonework = Stonework {
    ramps: &[BASALT, BASALT, ASHEN_BASALT],
    tone: 0.48,
    variety: 0.06,
    height: 3.0,
    bevel: 2.0,
    roughness: 0.9,
};

fn wall() -> RgbaImage {
    let mut canvas = Canvas::tile(BASALT, 0.08);
    let mut random = Random::new(5);
    for sides in [0.0, 23.0, 41.0, 67.0, 86.0, 108.0, 128.0].windows(2) {
        column(&mut canvas, &mut random, sides[0], sides[1] - 1.5);
    }
    wear::pits(&mut canvas, &mut random, 160);
    smoulder(&mut canvas, &mut random, (26.0, 32.0), 0.1);
    light::render(&canvas)
}

/// A column with three faces showing, broken into drums along slanting joints.
fn column(canvas: &mut Canvas, random: &mut Random, left: f32, right: f32) {
    let (start, width) = (random.between(0.0, 128.0), right - left);
    let [first, second] = [40.0, 86.0].map(|down| down + random.spread(13.0));
    let slants = [(); 3].map(|()| random.spread(4.0));
    let joints = [(0.0, slants[0]), (first, slants[1]), (second, slants[2]), (128.0, slants[0])];
    for ends in joints.windows(2) {
        let (top, bottom) = (start + ends[0].0, start + ends[1].0 - 1.5);
        let drum = Shape::polygon(&[
            (left, top - ends[0].1),
            (right, top + ends[0].1),
            (right, bottom + ends[1].1),
            (left, bottom - ends[1].1),
        ]);
        let height = random.between(3.0, 6.0);
        Stonework { height, ..COLUMNS }.lay(canvas, random, std::slice::from_ref(&drum));
        let edges = (random.between(0.22, 0.34), random.between(0.64, 0.76));
        canvas.edit(&drum, |texel, (x, _)| {
            let across = (x - left) / width;
            if across < edges.0 {
                texel.tone += 0.13;
            } else if across > edges.1 {
                texel.tone -= 0.15;
            }
        });
    }
}

/// Its joints glow only here and there, so that nobody takes it for lava.
fn floor() -> RgbaImage {
    let mut canvas = Canvas::tile(BASALT, 0.2);
    let mut random = Random::new(12);
    let tops = masonry::rubble(&canvas, &mut random, 5, 6);
    Stonework { tone: 0.54, height: 2.0, ..COLUMNS }.lay(&mut canvas, &mut random, &tops);
    wear::pits(&mut canvas, &mut random, 160);
    smoulder(&mut canvas, &mut random, (22.0, 22.0), -0.3);
    light::render(&canvas)
}

/// Fills patches of the joints with fire, which reddens the rock beside them. More `heat` makes the patches larger.
fn smoulder(canvas: &mut Canvas, random: &mut Random, patch: Point, heat: f32) {
    let patches = Noise::new(canvas, random, patch);
    let cold = canvas.clone();
    let is_joint = |at| cold.at(at).height == 0.0;
    canvas.edit(&cold.whole(), |texel, (x, y)| {
        let warmth = patches.ragged((x, y)) + heat;
        let near = |reach: f32| {
            [(-reach, 0.0), (reach, 0.0), (0.0, -reach), (0.0, reach)]
                .iter()
                .any(|(dx, dy)| is_joint((x + dx, y + dy)))
        };
        if warmth > 0.0 && is_joint((x, y)) {
            (texel.ramp, texel.tone) = (Some(EMBER), 0.22 + 1.4 * warmth);
        } else if (1..5_u8).map(f32::from).any(|reach| warmth > 0.1 * reach && near(reach)) {
            texel.ramp = Some(SCORCHED);
            texel.tone += 0.2 * warmth;
        }
    });
}
