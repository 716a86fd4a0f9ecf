//! Natural caves, and the lava and water that run through them.

use image::RgbaImage;

use super::Entry;
use crate::toolkit::motion::{self, wave};
use crate::toolkit::rock::{self, Bedrock};
use crate::toolkit::{
    Canvas, Noise, Point, Ramp, Random, Relief, Shape, distance, light, masonry, wear,
};

/// The pictures of this theme.
pub const PICTURES: &[Entry] = &[
    ("walls/cave.png", wall),
    ("walls/cave_crystal.png", crystal_wall),
    ("floors/cave.png", floor),
    ("floors/lava.png", lava),
    ("floors/water.png", water),
    ("ceilings/cave.png", ceiling),
];

const BROWN_ROCK: Ramp = Ramp::new(0x16_121e, 0x78_6658, 0xe0_ceac);
const GREY_ROCK: Ramp = Ramp::new(0x14_121e, 0x74_665c, 0xda_ceb6);
const CRYSTAL: Ramp = Ramp::new(0x24_1860, 0x34_a4dc, 0xec_fffc);
/// Rock in the light of a crystal.
const LIT_ROCK: Ramp = Ramp::new(0x14_1430, 0x5a_6c84, 0xb4_e8ec);
const MAGMA: Ramp = Ramp::new(0xb0_1c08, 0xfc_7c0c, 0xff_f060);
const CRUST: Ramp = Ramp::new(0x34_141c, 0x80_2818, 0xf0_6018);
const WATER: Ramp = Ramp::new(0x10_2c64, 0x28_7cac, 0xc8_f4f0);

const ROCK: Bedrock =
    Bedrock { ramps: &[BROWN_ROCK, GREY_ROCK], tone: 0.53, crags: (4, 5), ruggedness: 1.0 };
const FRAMES: u16 = 8;

fn wall() -> RgbaImage {
    light::render(&rock_face())
}

/// The crystals grow from this same face, so the two walls join without a seam.
fn rock_face() -> Canvas {
    let mut random = Random::new(4);
    let mut canvas = ROCK.face(&mut random);
    wear::crack(&mut canvas, &mut random, (40.0, 14.0), (34.0, 42.0));
    wear::crack(&mut canvas, &mut random, (96.0, 72.0), (104.0, 102.0));
    wear::pits(&mut canvas, &mut random, 90);
    canvas
}

fn crystal_wall() -> RgbaImage {
    let mut canvas = rock_face();
    let mut random = Random::new(7);
    vein(
        &mut canvas,
        &mut random,
        &[
            (10.0, 112.0),
            (24.0, 98.0),
            (42.0, 92.0),
            (58.0, 74.0),
            (72.0, 68.0),
            (88.0, 48.0),
            (104.0, 40.0),
            (116.0, 18.0),
        ],
    );
    vein(&mut canvas, &mut random, &[(40.0, 44.0), (28.0, 34.0), (22.0, 14.0)]);
    vein(&mut canvas, &mut random, &[(72.0, 68.0), (86.0, 90.0), (100.0, 102.0), (112.0, 118.0)]);
    for ((x, y), size, lean) in [
        ((42.0, 94.0), 0.9, -0.3),
        ((89.0, 51.0), 0.7, 0.45),
        ((99.0, 103.0), 0.45, 0.2),
        ((29.0, 37.0), 0.4, -0.5),
    ] {
        glow(&mut canvas, &Shape::circle((x, y - 10.0 * size), 23.0 * size));
        for (dx, dy) in [(-19.0, -9.0), (20.0, -11.0), (-11.0, -22.0), (12.0, -20.0), (1.0, -31.0)]
        {
            let grown = size * random.between(0.7, 1.1);
            let tip = (x + grown * (dx - lean * dy), y + grown * (dy + lean * dx));
            prism(&mut canvas, (x + 0.15 * size * dx, y), tip, 1.4 + 3.0 * size);
        }
    }
    light::render(&canvas)
}

/// A seam of crystal that swells, pinches and wanders along its path.
fn vein(canvas: &mut Canvas, random: &mut Random, path: &[Point]) {
    let swell = Noise::new(canvas, random, (5.0, 5.0));
    let wander = Noise::new(canvas, random, (8.0, 8.0));
    let seam = Shape::stroke(path, 12.0);
    glow(canvas, &seam.grown(-1.5));
    canvas.edit(&seam, |texel, at| {
        let depth = seam.depth((at.0 + 4.0 * wander.at(at), at.1)) - 5.2 + 1.3 * swell.at(at);
        if depth > -1.0 {
            (texel.ramp, texel.tone) = (Some(CRYSTAL), (0.4 + 0.3 * depth).min(0.85));
        }
    });
}

/// Tints the rock in an area, fading out through a chequer.
fn glow(canvas: &mut Canvas, area: &Shape) {
    canvas.edit(area, |texel, at| {
        if texel.ramp != Some(CRYSTAL) && (area.depth(at) > 2.5 || (at.0 + at.1) % 2.0 < 1.0) {
            texel.ramp = Some(LIT_ROCK);
        }
    });
}

/// A pointed crystal with three flat faces. Hard steps in tone are what make it look like glass.
fn prism(canvas: &mut Canvas, root: Point, tip: Point, half_width: f32) {
    let length = distance(root, tip);
    let axis = ((tip.0 - root.0) / length, (tip.1 - root.1) / length);
    let at = |along: f32, side: f32| {
        let across = side * half_width;
        (root.0 + axis.0 * along - axis.1 * across, root.1 + axis.1 * along + axis.0 * across)
    };
    let neck = length - 1.6 * half_width;
    let face = |from: f32, to: f32| {
        Shape::polygon(&[at(0.0, 0.6 * from), at(neck, from), tip, at(neck, to), at(0.0, 0.6 * to)])
    };
    let outline = Relief { ramp: CRYSTAL, tone: 0.08, height: 15.0, bevel: 0.0 };
    canvas.raise(&face(-1.0, 1.0).grown(1.0), outline);
    for (from, to, tone) in [(-1.0, -0.3, 0.8), (-0.3, 0.4, 0.55), (0.4, 1.0, 0.3)] {
        canvas.paint(&face(from, to), CRYSTAL, tone);
    }
    canvas
        .lighten(&Shape::polygon(&[at(neck, -1.0), tip, at(neck, 1.0), at(neck - 1.5, 0.0)]), 0.18);
}

fn floor() -> RgbaImage {
    let mut random = Random::new(19);
    let mut canvas = Bedrock { ramps: &[BROWN_ROCK], tone: 0.54, crags: (6, 6), ruggedness: 0.38 }
        .face(&mut random);
    rock::pebbles(&mut canvas, &mut random, 5, GREY_ROCK, 0.54);
    wear::pits(&mut canvas, &mut random, 120);
    light::render(&canvas)
}

fn ceiling() -> RgbaImage {
    let mut random = Random::new(27);
    let mut canvas = Bedrock { ramps: &[GREY_ROCK], tone: 0.5, crags: (6, 6), ruggedness: 0.55 }
        .face(&mut random);
    wear::pits(&mut canvas, &mut random, 80);
    light::render(&canvas)
}

/// Cells whose height is the distance to their edge, and whose tone is a number of their own from 0 to 1.
fn cells(random: &mut Random, columns: u8, rows: u8) -> Canvas {
    let mut field = Canvas::tile(WATER, 0.0);
    for cell in masonry::rubble(&field, random, columns, rows) {
        let own = random.between(0.0, 1.0);
        field.edit(&cell, |texel, at| (texel.height, texel.tone) = (cell.depth(at), own));
    }
    field
}

/// Where a point of a liquid is carried by two crossing swells. Each fits the tile and the loop exactly.
fn swayed((x, y): Point, time: f32, reach: f32) -> Point {
    let (first, second) = ((x + 3.0 * y) / 128.0 + time, (4.0 * x - y) / 128.0 - time);
    (x + reach * wave(first), y + reach * wave(second))
}

/// Rafts of crust that rock on molten rock, while pulses of heat spread towards them.
fn lava() -> RgbaImage {
    let mut random = Random::new(3);
    let rafts = cells(&mut random, 5, 6);
    let shore = Noise::new(&rafts, &mut random, (11.0, 11.0));
    let heat = Noise::new(&rafts, &mut random, (26.0, 26.0));
    motion::strip(FRAMES, |time| {
        let mut canvas = Canvas::tile(MAGMA, 0.0);
        canvas.edit(&canvas.whole(), |texel, at| {
            let moved = swayed(at, time, 1.0);
            let (raft, ragged) = (rafts.at(moved), shore.ragged(moved));
            let inland = raft.height + 2.0 * ragged - 1.2 - 7.0 * raft.tone * raft.tone;
            if inland > 0.0 {
                texel.ramp = Some(CRUST);
                texel.tone = (0.9 - 0.22 * inland).max(0.44 + 0.15 * ragged);
                texel.height = inland.min(1.5) + 0.5 * (3.0 * ragged).round();
            } else {
                let pulse = wave(time + 1.2 * heat.ragged(at) + inland / 9.0);
                texel.tone = (0.46 - 0.07 * inland).min(0.64) + 0.1 * heat.at(moved) + 0.13 * pulse;
            }
        });
        light::render(&canvas)
    })
}

/// The net of light that ripples throw, over its own shadow on the bed.
fn water() -> RgbaImage {
    let mut random = Random::new(8);
    let net = cells(&mut random, 5, 6);
    let sparkle = Noise::new(&net, &mut random, (20.0, 16.0));
    motion::strip(FRAMES, |time| {
        let mut canvas = Canvas::tile(WATER, 0.0);
        canvas.edit(&canvas.whole(), |texel, at| {
            let to_line = net.at(swayed(at, time, 2.2)).height;
            let to_shadow = net.at(swayed((at.0 + 41.0, at.1 + 27.0), time + 0.5, 1.6)).height;
            let gleam = wave(time + 1.3 * sparkle.at(at));
            texel.tone = match (to_line, to_shadow) {
                (..0.15, _) => 0.68 + 0.09 * gleam,
                (..2.0, _) => 0.56 + 0.03 * gleam,
                (_, ..1.4) => 0.42,
                _ => 0.5,
            };
        });
        light::render(&canvas)
    })
}
