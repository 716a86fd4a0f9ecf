//! Modern walls: a pizzeria's kitchen, a back alley and a machine room.

use image::RgbaImage;

use super::Entry;
use crate::toolkit::masonry::{self, Stonework};
use crate::toolkit::palette::{BRASS, CRIMSON, IRON, IVORY, MOSS, OAK, PLASTER, RED_BRICK, RUST};
use crate::toolkit::{Canvas, Noise, Point, Ramp, Random, Relief, Shape, fittings, light, wear};

/// The pictures of this theme.
pub const PICTURES: &[Entry] =
    &[("pizza.xpm", kitchen), ("gang.xpm", graffiti), ("blen_textura.xpm", metal_panels)];

const GREEN_GLAZE: Ramp = Ramp::new(0x06_1c20, 0x24_7450, 0xb0_e8b0);
const CRUST: Ramp = Ramp::new(0x3c_1614, 0xbc_7434, 0xfc_dc9c);
const CHEESE: Ramp = Ramp::new(0x98_4414, 0xf0_bc44, 0xff_f8c0);
const SOOTY_BRICK: Ramp = Ramp::new(0x18_0e1a, 0x6c_3e3a, 0xc8_9c80);
const CYAN_PAINT: Ramp = Ramp::new(0x10_2060, 0x20_b0c8, 0xd8_fff0);
const PINK_PAINT: Ramp = Ramp::new(0x38_0c50, 0xd8_3c94, 0xff_d0d8);
const STEEL: Ramp = Ramp::new(0x0c_121e, 0x60_7280, 0xdc_e8ea);

/// Glazed tiles and a pizza sign.
fn kitchen() -> RgbaImage {
    let mut canvas = Canvas::tile(IVORY, 0.42);
    let mut random = Random::new(6);
    let glaze = Stonework {
        ramps: &[IVORY],
        tone: 0.72,
        variety: 0.05,
        height: 1.0,
        bevel: 1.2,
        roughness: 0.15,
    };
    let tiles = masonry::bond(&canvas, (16.0, 16.0), 0.0);
    glaze.lay(&mut canvas, &mut random, &tiles);
    canvas.raise(
        &canvas.band(96.0, 32.0),
        Relief { ramp: IVORY, tone: 0.3, height: 0.0, bevel: 0.0 },
    );
    for (offset, ramp, tone) in [(0.0, CRIMSON, 0.55), (8.0, IVORY, 0.75)] {
        let squares: Vec<Shape> = (0..8_u8)
            .map(|pair| Shape::rect(offset + 16.0 * f32::from(pair), 96.0, 7.0, 7.0))
            .collect();
        Stonework { ramps: &[ramp], tone, ..glaze }.lay(&mut canvas, &mut random, &squares);
    }
    for (top, joints) in [(104.0, [0.0, 32.0, 64.0, 96.0]), (116.0, [16.0, 48.0, 80.0, 112.0])] {
        let dado = masonry::course(&canvas, top, 12.0, &joints);
        Stonework { ramps: &[GREEN_GLAZE], tone: 0.45, ..glaze }.lay(
            &mut canvas,
            &mut random,
            &dado,
        );
    }
    wear::crack(&mut canvas, &mut random, (116.0, 65.0), (123.0, 79.0));

    let board = Shape::rounded(26.0, 6.0, (76.0, 84.0), 6.0);
    canvas.raise(&board, Relief { ramp: GREEN_GLAZE, tone: 0.18, height: 3.5, bevel: 0.0 });
    canvas.raise(&board.border(4.0), Relief { ramp: OAK, tone: 0.66, height: 5.0, bevel: 1.5 });
    pizza(&mut canvas, &mut random, (63.0, 40.0));
    lettering(&mut canvas, (37.0, 71.0));
    light::render(&canvas)
}

/// A pizza with one slice drawn out.
fn pizza(canvas: &mut Canvas, random: &mut Random, (x, y): Point) {
    let mut whole = canvas.clone();
    let disc = Shape::circle((x, y), 26.0);
    whole.raise(&disc, Relief { ramp: CRIMSON, tone: 0.6, height: 5.0, bevel: 0.0 });
    whole.raise(&disc.border(4.5), Relief { ramp: CRUST, tone: 0.6, height: 6.5, bevel: 2.2 });
    let melt = Noise::new(canvas, random, (5.0, 5.0));
    whole.edit(&disc, |texel, at| {
        if disc.depth(at) > 6.3 + 1.6 * melt.at(at) {
            (texel.ramp, texel.tone, texel.height) = (Some(CHEESE), 0.58 + 0.16 * melt.at(at), 5.5);
        }
    });
    for (dx, dy) in [
        (-11.0, -8.0),
        (-1.0, -14.0),
        (12.0, -5.0),
        (-12.0, 6.0),
        (-1.0, 13.0),
        (10.0, 8.0),
        (-3.0, 0.0),
    ] {
        let salami = Shape::circle((x + dx, y + dy), 4.0);
        whole.raise(&salami, Relief { ramp: CRIMSON, tone: 0.52, height: 6.2, bevel: 0.0 });
        whole.lighten(&Shape::rect(x + dx, y + dy - 1.0, 1.0, 1.0), 0.35);
    }
    for (dx, dy) in [(-8.0, 13.0), (-17.0, 0.0), (-4.0, -6.0), (3.0, 6.0), (5.0, -9.0)] {
        let basil = Shape::stroke(&[(x + dx, y + dy), (x + dx + 2.0, y + dy - 1.5)], 2.6);
        whole.raise(&basil, Relief { ramp: MOSS, tone: 0.55, height: 6.2, bevel: 0.0 });
    }
    let wedge = Shape::polygon(&[(x, y), (x + 26.0, y - 30.0), (x + 40.0, y + 4.0)]);
    canvas.copy(&disc.minus(&wedge), &whole);
    canvas.edit(&disc.within(&wedge).moved(5.0, -2.0), |texel, at| {
        *texel = whole.at((at.0 - 5.0, at.1 + 2.0))
    });
}

/// The word PIZZA, with its top left corner at the given point.
fn lettering(canvas: &mut Canvas, (left, top): Point) {
    let p: &[Point] = &[(1.0, 11.0), (1.0, 1.0), (7.0, 1.0), (8.0, 3.5), (7.0, 6.0), (1.0, 6.0)];
    let i: &[Point] = &[(1.0, 1.0), (1.0, 11.0)];
    let z: &[Point] = &[(1.0, 1.0), (8.0, 1.0), (1.0, 11.0), (8.0, 11.0)];
    let a: &[Point] = &[(1.0, 11.0), (5.0, 1.0), (9.0, 11.0), (7.8, 8.0), (2.2, 8.0)];
    for (letter, offset) in [(p, 1.0), (i, 14.0), (z, 19.0), (z, 31.0), (a, 43.0)] {
        canvas.paint(&Shape::stroke(letter, 2.4).moved(left + offset, top), IVORY, 0.92);
    }
}

/// Brick under a sprayed arrow that winds past two rings.
fn graffiti() -> RgbaImage {
    let mut canvas = Canvas::tile(PLASTER, 0.3);
    let mut random = Random::new(9);
    let bricks = masonry::bond(&canvas, (128.0 / 6.0, 8.0), 11.0);
    let ramps = &[RED_BRICK, RED_BRICK, SOOTY_BRICK];
    Stonework { ramps, tone: 0.46, variety: 0.09, height: 0.9, bevel: 1.0, roughness: 0.9 }.lay(
        &mut canvas,
        &mut random,
        &bricks,
    );
    let top = canvas.band(0.0, 50.0);
    wear::streaks(&mut canvas, &mut random, &top, 0.2);

    let bubbles = Shape::circle((43.0, 50.0), 23.0)
        .border(10.0)
        .plus(&Shape::circle((88.0, 73.0), 17.0).border(9.0));
    let wave = [
        (17.0, 82.0),
        (28.0, 73.0),
        (38.0, 74.0),
        (46.0, 82.0),
        (55.0, 81.0),
        (63.0, 70.0),
        (69.0, 54.0),
        (78.0, 45.0),
        (98.0, 42.0),
    ];
    let arrow = Shape::stroke(&wave, 10.0).plus(&Shape::polygon(&[
        (93.0, 27.0),
        (117.0, 39.0),
        (97.0, 56.0),
    ]));
    let dots = Shape::circle((74.0, 27.0), 5.5)
        .plus(&Shape::circle((111.0, 89.0), 4.0))
        .plus(&Shape::circle((15.0, 30.0), 3.5));
    let mut design = Canvas::new(128, 128);
    design.paint(&arrow.plus(&bubbles).plus(&dots).grown(4.0), IVORY, 0.72);
    for (piece, ramp) in [(dots, CHEESE), (bubbles, PINK_PAINT), (arrow, CYAN_PAINT)] {
        design.paint(&piece.grown(2.0).plus(&piece.moved(2.0, 3.0)), IRON, 0.12);
        design.edit(&piece, |texel, (x, y)| {
            let shine = if piece.depth((x - 1.5, y - 1.5)) < 0.0 { 0.25 } else { 0.0 };
            (texel.ramp, texel.tone) = (Some(ramp), 0.52 + (62.0 - y) / 130.0 + shine);
        });
    }
    for (x, length) in [(17.0, 17.0), (14.0, 9.0), (47.0, 12.0), (52.0, 22.0)] {
        design.paint(
            &Shape::rect(x, 84.0, 1.0, length).plus(&Shape::rect(x, 83.0 + length, 2.0, 3.0)),
            CYAN_PAINT,
            0.42,
        );
    }
    spray(&mut canvas, &mut random, &design);
    wear::pits(&mut canvas, &mut random, 70);
    light::render(&canvas)
}

/// Transfers a design to the wall. The bricks' tones show through, and here and there the paint has flaked off.
fn spray(wall: &mut Canvas, random: &mut Random, design: &Canvas) {
    let flaking = Noise::new(wall, random, (5.0, 3.0));
    wall.edit(&design.whole(), |texel, at| {
        let paint = design.at(at);
        if paint.ramp.is_some() && flaking.ragged(at) < 0.66 {
            (texel.ramp, texel.tone) = (paint.ramp, paint.tone + 0.3 * (texel.tone - 0.46));
            texel.height = 0.5 + 0.3 * texel.height;
        }
    });
}

/// Riveted plates with a gauge, a vent and a worn warning stripe.
fn metal_panels() -> RgbaImage {
    let mut canvas = Canvas::tile(STEEL, 0.12);
    let mut random = Random::new(17);
    let plates = [
        (0.0, 0.0, 79.0, 53.0),
        (80.0, 0.0, 47.0, 53.0),
        (0.0, 54.0, 47.0, 55.0),
        (48.0, 54.0, 79.0, 55.0),
    ];
    let outlines =
        plates.map(|(left, top, width, height)| Shape::rounded(left, top, (width, height), 2.0));
    Stonework {
        ramps: &[STEEL],
        tone: 0.5,
        variety: 0.07,
        height: 2.0,
        bevel: 2.0,
        roughness: 0.0,
    }
    .lay(&mut canvas, &mut random, &outlines);
    let brushing = Noise::new(&canvas, &mut random, (24.0, 1.0));
    canvas.edit(&canvas.whole(), |texel, at| texel.tone += 0.03 * brushing.at(at));
    for (left, top, width, height) in plates {
        let gaps = (width / 16.0).round();
        for y in [top + 6.0, top + height - 6.0] {
            for gap in 0..=gaps as u8 {
                let x = (left + 6.0 + (width - 12.0) * f32::from(gap) / gaps).round();
                rust_run(&mut canvas, (x, y), random.between(-34.0, 18.0));
                fittings::rivet(&mut canvas, (x, y), 2.2, STEEL);
            }
        }
    }
    for _ in 0..12 {
        let (x, y) = random.point(&canvas);
        let scratch = Shape::stroke(
            &[(x, y), (x + random.between(4.0, 10.0), y - random.between(1.0, 6.0))],
            0.9,
        );
        canvas.lighten(&scratch, 0.12);
    }
    gauge(&mut canvas, (103.5, 26.5));
    vent(&mut canvas, (62.0, 67.0));
    warning_stripe(&mut canvas, &mut random);
    light::render(&canvas)
}

/// A tapering stain below a rivet. A length below zero leaves the rivet clean.
fn rust_run(canvas: &mut Canvas, (x, y): Point, length: f32) {
    if length > 0.0 {
        let stain = Shape::polygon(&[(x - 2.5, y), (x + 2.5, y), (x + 0.5, y + 4.0 + length)])
            .plus(&Shape::circle((x, y + 0.5), 3.2));
        canvas.edit(&stain, |texel, at| {
            // A chequer of rust and steel fades the tail without a colour between the two.
            if at.1 < y + 3.0 + length / 3.0 || (at.0 + at.1) % 2.0 < 1.0 {
                texel.ramp = Some(RUST);
            }
        });
    }
}

fn gauge(canvas: &mut Canvas, (x, y): Point) {
    let dial = Shape::circle((x, y), 12.5);
    canvas.raise(&dial, Relief { ramp: IVORY, tone: 0.66, height: 3.0, bevel: 0.0 });
    let scale = dial.grown(-4.0).border(2.0).within(&canvas.band(y - 12.0, 15.0));
    canvas.edit(&scale, |texel, at| {
        (texel.ramp, texel.tone) = (Some(if at.0 > x + 3.0 { CRIMSON } else { STEEL }), 0.55)
    });
    canvas.paint(
        &Shape::stroke(&[(x, y), (x - 5.0, y - 5.0)], 1.4).plus(&Shape::circle((x, y), 1.8)),
        IRON,
        0.2,
    );
    canvas.raise(&dial.border(3.0), Relief { ramp: BRASS, tone: 0.5, height: 5.0, bevel: 1.5 });
}

fn vent(canvas: &mut Canvas, (left, top): Point) {
    let steel = Relief { ramp: STEEL, tone: 0.54, height: 4.0, bevel: 1.0 };
    let frame = Shape::rounded(left, top, (52.0, 29.0), 3.0);
    canvas.raise(&frame, Relief { tone: 0.1, height: 0.0, ..steel });
    for slat in 0..4_u8 {
        let outline = Shape::rect(left + 2.0, top + 5.0 + 5.0 * f32::from(slat), 48.0, 3.0);
        canvas.raise(&outline, Relief { tone: 0.44, height: 2.0, ..steel });
    }
    canvas.raise(&frame.border(3.0), steel);
}

fn warning_stripe(canvas: &mut Canvas, random: &mut Random) {
    let band = canvas.band(110.0, 17.0);
    canvas.raise(&band, Relief { ramp: STEEL, tone: 0.42, height: 3.0, bevel: 1.5 });
    let scuffs = Noise::new(canvas, random, (7.0, 4.0));
    canvas.edit(&canvas.band(112.0, 13.0), |texel, (x, y)| {
        let scuff = scuffs.ragged((x, y));
        if scuff < 0.48 {
            let (ramp, tone) = if (x + y) % 16.0 < 8.0 { (BRASS, 0.6) } else { (IRON, 0.2) };
            (texel.ramp, texel.tone) = (Some(ramp), tone + 0.07 * scuff);
        }
    });
}
