//! The surfaces of army bases, pumping stations and mines.

use image::RgbaImage;

use super::materials::{CEMENT, OLIVE, PANEL, RUBBER, RUST, TEAL, YELLOW, ZINC};
use super::shanty::{BOARDS, relief};
use super::weather::{bleed, corrode, mottle, splash};
use crate::themes::Entry;
use crate::toolkit::boards::{self, Grain, Woodwork, upright};
use crate::toolkit::fittings::{beam, rivet};
use crate::toolkit::palette::{CRIMSON, DRIFTWOOD, IRON, IVORY, WALNUT, WARM_STONE};
use crate::toolkit::rock::Bedrock;
use crate::toolkit::{Canvas, Point, Ramp, Random, Relief, Shape, light, masonry, wear};

/// The pictures of this module.
pub const PICTURES: &[Entry] = &[
    ("floors/grating.png", grating),
    ("walls/army.png", army),
    ("walls/pipes.png", pipes),
    ("walls/logs.png", timbering),
];

/// Bolted panels of steel grid, with a duct dimly seen beneath.
fn grating() -> RgbaImage {
    let mut canvas = Canvas::tile(ZINC.ramp, 0.16);
    let mut random = Random::new(26);
    canvas.paint(&canvas.band(20.0, 16.0), RUST.ramp, 0.2);
    for outline in masonry::bond(&canvas, (64.0, 64.0), 0.0) {
        canvas.edit(&outline, |texel, (x, y)| {
            // Toned instead of raised, or it would shimmer in the distance.
            let tone = match ((x + 2.0) as u8 % 8, (y + 2.0) as u8 % 8) {
                (_, 0) => 0.52,
                (0, _) => 0.46,
                (1 | 2, _) | (_, 1 | 2) => 0.36,
                _ => return,
            };
            (texel.ramp, texel.tone) = (Some(ZINC.ramp), tone);
        });
        canvas.raise(&outline.border(5.0), relief(ZINC.ramp, 0.44, 0.8));
        let (min, max) = outline.grown(-3.0).bounds();
        for corner in [min, (max.0, min.1), (min.0, max.1), max] {
            rivet(&mut canvas, corner, 1.3, ZINC.ramp);
        }
    }
    mottle(&mut canvas, &mut random, (26.0, 26.0), 0.06);
    light::render(&canvas)
}

/// Ribbed olive panels with a stencilled stripe, above a hazard-marked kick plate.
fn army() -> RgbaImage {
    const DRAB: Ramp = Ramp::new(0x10_1616, 0x58_6040, 0xc0_c498);
    let mut canvas = Canvas::tile(DRAB, 0.25);
    let mut random = Random::new(27);
    for (top, height, tone) in [(10.0, 64.0, 0.58), (74.0, 40.0, 0.48)] {
        for outline in masonry::course(&canvas, top, height, &[0.0, 64.0]) {
            canvas.raise(&outline, relief(DRAB, tone, 1.0));
            wear::streaks(&mut canvas, &mut random, &outline, 0.1);
        }
    }
    for left in [12.0, 76.0] {
        for top in [82.0, 92.0, 102.0] {
            canvas.raise(&Shape::rounded(left, top, (40.0, 5.0), 2.0), relief(DRAB, 0.5, 2.4));
        }
    }
    let mut stripe = canvas.band(52.0, 12.0);
    for x in [16.0, 26.0, 36.0] {
        stripe = stripe.minus(&Shape::stroke(&[(x, 51.0), (x + 6.0, 58.0), (x, 65.0)], 3.5));
    }
    // The numerals 07, with the bridges that hold a stencil together.
    let nought =
        Shape::rounded(83.0, 24.0, (12.0, 20.0), 5.0).border(3.0).minus(&upright(88.0, 2.0));
    let seven = Shape::stroke(&[(100.0, 25.5), (108.0, 25.5), (102.0, 42.5)], 3.0);
    for mark in [stripe, nought, seven.minus(&canvas.band(28.0, 1.0))] {
        canvas.paint(&mark, IVORY, 0.52);
    }
    canvas.raise(&canvas.band(114.0, 14.0), relief(RUBBER.ramp, 0.42, 2.0));
    canvas.edit(&canvas.band(116.0, 8.0), |texel, (x, y)| {
        if (x + y).rem_euclid(16.0) < 8.0 {
            texel.ramp = Some(YELLOW.ramp);
        }
    });
    for frame in [upright(-4.0, 8.0), upright(60.0, 8.0), canvas.band(0.0, 10.0)] {
        canvas.raise(&frame, relief(DRAB, 0.44, 3.5));
    }
    for y in (5..128_u8).step_by(17).map(f32::from) {
        rivet(&mut canvas, (0.0, y), 1.4, DRAB);
        rivet(&mut canvas, (64.0, y), 1.4, DRAB);
    }
    mottle(&mut canvas, &mut random, (20.0, 20.0), 0.05);
    wear::pits(&mut canvas, &mut random, 110);
    splash(&mut canvas, &mut random, 0.08);
    light::render(&canvas)
}

/// A round pipe of this radius in an outline, with a sheen on its lit side and a shadow on the wall.
fn pipe(canvas: &mut Canvas, outline: &Shape, radius: f32, ramp: Ramp, height: f32) {
    canvas.lighten(&outline.moved(2.0, 3.0), -0.08);
    canvas.raise(outline, Relief { ramp, tone: 0.46, height, bevel: radius });
    canvas.edit(outline, |texel, (x, y)| {
        let depth = outline.depth((x + 0.35 * radius, y + 0.35 * radius));
        texel.tone += 0.16 * (depth / radius).max(0.0) - 0.06;
    });
}

/// A red handwheel.
fn valve(canvas: &mut Canvas, (x, y): Point, radius: f32) {
    let reach = 0.65 * radius;
    let spoke = |lean: f32| Shape::stroke(&[(x - reach, y - lean), (x + reach, y + lean)], 2.0);
    canvas.raise(&Shape::circle((x, y), 0.65 * radius), relief(IRON, 0.4, 15.0));
    let wheel = Shape::circle((x, y), radius).border(3.0).plus(&spoke(reach)).plus(&spoke(-reach));
    canvas.raise(&wheel, relief(CRIMSON, 0.5, 18.0));
    rivet(canvas, (x, y), 2.0, ZINC.ramp);
}

/// Mains and risers before dark concrete, with flanges, valves and a gauge.
fn pipes() -> RgbaImage {
    let mut canvas = Canvas::tile(CEMENT, 0.3);
    let mut random = Random::new(28);
    mottle(&mut canvas, &mut random, (8.0, 26.0), 0.08);
    for (x, radius, ramp) in
        [(52.0, 3.0, RUST.ramp), (61.0, 3.0, ZINC.ramp), (118.0, 4.0, OLIVE.ramp)]
    {
        pipe(&mut canvas, &upright(x - radius, 2.0 * radius), radius, ramp, 4.0);
    }
    let bend =
        [(76.0, 22.0), (76.0, 50.0), (82.0, 56.0), (96.0, 56.0), (102.0, 62.0), (102.0, 100.0)];
    pipe(&mut canvas, &Shape::stroke(&bend, 10.0), 5.0, YELLOW.ramp, 6.0);
    for (y, radius, ramp) in [
        (7.0, 3.0, RUST.ramp),
        (21.0, 7.0, ZINC.ramp),
        (103.0, 10.0, PANEL.ramp),
        (121.0, 3.0, RUST.ramp),
    ] {
        let run = canvas.band(y - radius, 2.0 * radius);
        pipe(&mut canvas, &run, radius, ramp, 9.0);
        for x in [66.0, 70.0] {
            let flange =
                Shape::rounded(x + y / 8.0, y - radius - 2.0, (4.0, 2.0 * radius + 4.0), 1.0);
            canvas.raise(&flange, relief(ramp, 0.5, 11.0));
        }
    }
    pipe(&mut canvas, &upright(15.0, 18.0), 9.0, TEAL.ramp, 14.0);
    for top in [34.0, 38.0, 82.0, 86.0] {
        canvas.raise(&Shape::rounded(12.0, top, (24.0, 4.0), 1.0), relief(TEAL.ramp, 0.42, 16.0));
    }
    let all = canvas.whole();
    corrode(&mut canvas, &mut random, &all, 0.28);
    bleed(&mut canvas, &mut random, (22.0, 90.0), 26.0);
    valve(&mut canvas, (24.0, 62.0), 13.0);
    valve(&mut canvas, (102.0, 78.0), 8.0);
    canvas.raise(&Shape::circle((57.0, 62.0), 8.0), relief(ZINC.ramp, 0.45, 9.0));
    canvas.raise(&Shape::circle((57.0, 62.0), 6.0), relief(IVORY, 0.72, 8.5));
    canvas.paint(&Shape::stroke(&[(57.0, 62.0), (60.0, 58.0)], 1.3), CRIMSON, 0.35);
    light::render(&canvas)
}

/// Pit props and braces that hold boards against the rock.
fn timbering() -> RgbaImage {
    let mut random = Random::new(29);
    let rock =
        Bedrock { ramps: &[WARM_STONE, DRIFTWOOD], tone: 0.36, crags: (6, 7), ruggedness: 0.8 };
    let mut canvas = rock.face(&mut random);
    let timber = Woodwork { ramps: &[WALNUT], tone: 0.5, height: 17.0, ..BOARDS };
    let level = Woodwork { grain: Grain::Level, ..timber };
    let lagging = [(52.0, 10.0), (80.0, 11.0), (96.0, 10.0), (113.0, 12.0)]
        .map(|(top, height)| canvas.band(top, height));
    Woodwork { ramps: BOARDS.ramps, tone: 0.42, height: 12.0, ..level }.lay(
        &mut canvas,
        &mut random,
        &lagging,
    );
    for side in [-1.0, 1.0] {
        let brace = [(64.0 + 4.0 * side, 46.0), (64.0 + 38.0 * side, 10.0)];
        beam(&mut canvas, &mut random, brace, 8.0, relief(WALNUT, 0.48, 15.0));
    }
    for (middle, radius) in [(64.0, 9.0), (0.0, 6.0)] {
        let prop = upright(middle - radius, 2.0 * radius);
        timber.lay(&mut canvas, &mut random, std::slice::from_ref(&prop));
        canvas.edit(&prop, |texel, (x, _)| texel.tone -= 0.13 * (x - middle) / radius);
    }
    let cap = [canvas.band(1.0, 15.0)];
    Woodwork { height: 20.0, ..level }.lay(&mut canvas, &mut random, &cap);
    boards::knot(&mut canvas, (62.0, 74.0));
    canvas.raise(&Shape::rect(59.0, 5.0, 10.0, 21.0), relief(IRON, 0.42, 21.5));
    for y in [9.0, 21.0] {
        rivet(&mut canvas, (64.0, y), 1.6, ZINC.ramp);
    }
    for y in [55.0, 84.0, 99.0, 117.0] {
        boards::nail(&mut canvas, (48.0, y));
        boards::nail(&mut canvas, (80.0, y));
    }
    splash(&mut canvas, &mut random, 0.1);
    light::render(&canvas)
}
