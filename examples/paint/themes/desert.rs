//! A desert outpost: mud-brick houses, shacks and the sand between them.

use image::RgbaImage;

use super::Entry;
use crate::toolkit::boards::{self, Grain, Woodwork};
use crate::toolkit::masonry::{self, Stonework};
use crate::toolkit::motion::wave;
use crate::toolkit::palette::{DRIFTWOOD, IRON, TURQUOISE, WALNUT};
use crate::toolkit::{
    Canvas, Noise, Point, Ramp, Random, Relief, Shape, distance, fittings, light, wear,
};

/// The pictures of this theme.
pub const PICTURES: &[Entry] = &[
    ("walls/adobe.png", adobe),
    ("walls/adobe_window.png", adobe_window),
    ("walls/planks.png", planks),
    ("walls/corrugated.png", corrugated),
    ("walls/fence.png", fence),
    ("floors/sand.png", sand),
];

const CLAY: Ramp = Ramp::new(0x44_2830, 0xc4_9464, 0xfc_ecc0);
const MUD_BRICK: Ramp = Ramp::new(0x34_1c24, 0xa0_6844, 0xec_c48c);
const TAN_WOOD: Ramp = Ramp::new(0x1c_121a, 0x86_684c, 0xe8_d0a4);
const ZINC: Ramp = Ramp::new(0x1c_202c, 0x7c_888c, 0xe8_ece0);
const RED_RUST: Ramp = Ramp::new(0x28_1218, 0x94_5030, 0xec_ac68);
const THIN_RUST: Ramp = Ramp::new(0x22_1a22, 0x8c_725c, 0xec_d0a4);
const SAND: Ramp = Ramp::new(0x7c_5040, 0xd4_ac70, 0xfc_f0c0);

const WEATHERED: Woodwork = Woodwork {
    ramps: &[DRIFTWOOD, DRIFTWOOD, TAN_WOOD],
    tone: 0.58,
    height: 2.0,
    grain: Grain::Upright,
    weathering: 1.0,
};

fn adobe() -> RgbaImage {
    let mut canvas = plastered_wall();
    let mut random = Random::new(2);
    wear::crack(&mut canvas, &mut random, (66.0, 30.0), (74.0, 58.0));
    wear::crack(&mut canvas, &mut random, (71.0, 46.0), (62.0, 56.0));
    bare_bricks(&mut canvas, &mut random, Shape::stroke(&[(88.0, 84.0), (100.0, 87.0)], 12.0));
    wear::crack(&mut canvas, &mut random, (88.0, 90.0), (80.0, 106.0));
    light::render(&canvas)
}

/// What the two adobe walls have in common, so that they join without a seam.
fn plastered_wall() -> Canvas {
    let mut canvas = Canvas::tile(CLAY, 0.6);
    let mut random = Random::new(9);
    let trowel = Noise::new(&canvas, &mut random, (22.0, 12.0));
    let splash = Noise::new(&canvas, &mut random, (12.0, 12.0));
    canvas.edit(&canvas.whole(), |texel, at| {
        let coat = (1.8 * trowel.ragged(at)).round();
        let damp = ((at.1 - 100.0) / 12.0 + 0.7 * splash.ragged(at)).floor().max(0.0);
        (texel.tone, texel.height) = (0.6 + 0.02 * coat - 0.08 * damp, 3.0 + 0.25 * coat);
    });
    canvas
        .raise(&canvas.band(0.0, 6.0), Relief { ramp: CLAY, tone: 0.66, height: 5.5, bevel: 2.5 });
    bare_bricks(
        &mut canvas,
        &mut random,
        Shape::stroke(&[(18.0, 108.0), (28.0, 113.0), (42.0, 115.0)], 16.0),
    );
    wear::crack(&mut canvas, &mut random, (18.0, 100.0), (12.0, 78.0));
    wear::crack(&mut canvas, &mut random, (110.0, 24.0), (117.0, 44.0));
    wear::pits(&mut canvas, &mut random, 110);
    for x in [21.0, 64.0, 107.0] {
        wear::streaks(&mut canvas, &mut random, &Shape::rect(x - 5.0, 20.0, 10.0, 30.0), 0.16);
        beam_end(&mut canvas, (x, 18.0));
    }
    canvas
}

/// A ragged hole in the plaster, about the shape of `patch`.
fn bare_bricks(canvas: &mut Canvas, random: &mut Random, patch: Shape) {
    let mut bricks = Canvas::tile(MUD_BRICK, 0.32);
    let courses = masonry::bond(&bricks, (16.0, 8.0), 8.0);
    Stonework {
        ramps: &[MUD_BRICK],
        tone: 0.56,
        variety: 0.08,
        height: 1.0,
        bevel: 1.4,
        roughness: 0.7,
    }
    .lay(&mut bricks, random, &courses);
    let edge = Noise::new(canvas, random, (8.0, 6.0));
    let (min, max) = patch.grown(4.0).bounds();
    canvas.copy(&Shape::new(min, max, move |at| patch.depth(at) + 4.0 * edge.ragged(at)), &bricks);
}

/// The sawn end of a roof pole, with its rings and a drying split.
fn beam_end(canvas: &mut Canvas, centre: Point) {
    let pole = Shape::circle(centre, 6.6);
    canvas.raise(&pole, Relief { ramp: WALNUT, tone: 0.36, height: 10.0, bevel: 1.5 });
    canvas.edit(&pole.grown(-1.4), |texel, at| {
        texel.tone = if distance(at, centre) % 2.6 < 1.0 { 0.54 } else { 0.7 };
    });
    canvas.lighten(&Shape::stroke(&[centre, (centre.0 + 3.0, centre.1 - 4.0)], 1.0), -0.3);
}

/// Louvred shutters, one ajar, between a timber lintel and a clay sill.
fn adobe_window() -> RgbaImage {
    let mut canvas = plastered_wall();
    let mut random = Random::new(3);
    wear::streaks(&mut canvas, &mut random, &Shape::rect(38.0, 92.0, 52.0, 22.0), 0.16);
    let paint = Relief { ramp: TURQUOISE, tone: 0.58, height: 2.0, bevel: 1.0 };
    canvas.raise(
        &Shape::rect(39.0, 42.0, 50.0, 46.0),
        Relief { ramp: IRON, tone: 0.14, height: -3.0, ..paint },
    );
    for (left, width, hinge, tone) in [(41.0, 22.0, 39.0, 0.58), (68.0, 19.0, 82.0, 0.66)] {
        let shutter = Shape::rect(left, 43.0, width, 44.0);
        canvas.raise(&shutter, Relief { tone: 0.24, height: 0.0, ..paint });
        for top in (47..83_u8).step_by(4).map(f32::from) {
            canvas.raise(
                &Shape::rect(left, top, width, 3.0),
                Relief { tone: tone - 0.06, height: 1.0, ..paint },
            );
        }
        let frame = shutter.border(3.0).plus(&Shape::rect(left, 63.0, width, 4.0));
        canvas.raise(&frame, Relief { tone, bevel: 0.0, ..paint });
        for top in [50.0, 78.0] {
            canvas.raise(
                &Shape::rect(hinge, top, 7.0, 3.0),
                Relief { ramp: IRON, tone: 0.4, height: 3.2, ..paint },
            );
        }
    }
    let lintel = Relief { ramp: WALNUT, tone: 0.52, height: 5.5, bevel: 1.5 };
    fittings::beam(&mut canvas, &mut random, [(31.0, 38.0), (97.0, 38.0)], 8.0, lintel);
    canvas.raise(
        &Shape::rounded(34.0, 87.0, (60.0, 6.0), 2.0),
        Relief { ramp: CLAY, tone: 0.68, height: 7.0, bevel: 2.0 },
    );
    light::render(&canvas)
}

fn planks() -> RgbaImage {
    let mut canvas = Canvas::tile(DRIFTWOOD, 0.14);
    let mut random = Random::new(14);
    let edges = [0.0, 19.0, 35.0, 56.0, 72.0, 92.0, 109.0, 128.0];
    WEATHERED.lay(&mut canvas, &mut random, &boards::uprights(&edges));
    for knot in [(10.0, 72.0), (46.0, 40.0), (82.0, 88.0), (118.0, 52.0)] {
        boards::knot(&mut canvas, knot);
    }
    for pair in edges.windows(2) {
        for (x, y) in [
            (pair[0] + 3.0, 16.0),
            (pair[1] - 6.0, 16.0),
            (pair[0] + 3.0, 106.0),
            (pair[1] - 6.0, 106.0),
        ] {
            boards::nail(&mut canvas, (x, y + random.spread(1.4).round()));
        }
        let x = random.between(pair[0] + 4.0, pair[1] - 5.0);
        let split =
            Shape::polygon(&[(x - 1.6, 128.0), (x, random.between(98.0, 120.0)), (x + 1.6, 128.0)]);
        canvas.raise(&split, Relief { ramp: DRIFTWOOD, tone: 0.16, height: 0.0, bevel: 0.0 });
    }
    let eaves = canvas.band(0.0, 30.0);
    wear::streaks(&mut canvas, &mut random, &eaves, 0.14);
    light::render(&canvas)
}

/// Lapped sheets that rust upwards from their lower edges and downwards from their bolts.
fn corrugated() -> RgbaImage {
    /// The tone of each column of one corrugation, from its lit side over the crest into the trough.
    const PROFILE: [f32; 8] = [0.52, 0.66, 0.76, 0.62, 0.5, 0.38, 0.32, 0.42];
    let mut canvas = Canvas::tile(ZINC, 0.2);
    let mut random = Random::new(7);
    let (blooms, runs) = (
        Noise::new(&canvas, &mut random, (20.0, 26.0)),
        Noise::new(&canvas, &mut random, (3.0, 34.0)),
    );
    for (left, top, tall, ramp, height) in [
        (24.0, 60.0, 68.0, ZINC, 1.0),
        (88.0, 44.0, 84.0, TURQUOISE, 2.5),
        (0.0, 0.0, 74.0, ZINC, 4.5),
        (64.0, 0.0, 62.0, ZINC, 6.0),
    ] {
        let sheet = Shape::rect(left, top, 64.0, tall);
        canvas.edit(&sheet, |texel, at| {
            let scallop = 0.8 + 0.8 * wave(at.0 / 8.0 + 0.5);
            if at.1 < top + tall - scallop {
                let fallen = (at.1 - top) / tall;
                let own = (at.0, at.1 + top);
                let decay =
                    0.7 * blooms.ragged(own) + 0.35 * runs.at(own) + 0.7 * fallen * fallen * fallen;
                texel.ramp = Some(if decay > 0.3 {
                    RED_RUST
                } else if decay > 0.16 {
                    THIN_RUST
                } else {
                    ramp
                });
                texel.tone = PROFILE[at.0 as usize % 8] - 0.25 * (decay - 0.4).max(0.0);
                texel.height = height;
            }
        });
        for x in [11.0, 27.0, 43.0, 59.0].map(|dx| left + dx) {
            for y in [top + 7.0, top + tall - 12.0] {
                let stain = Shape::polygon(&[
                    (x - 2.5, y),
                    (x + 2.5, y),
                    (x, y + random.between(6.0, 11.0)),
                ]);
                canvas.edit(&stain, |texel, _| texel.ramp = Some(RED_RUST));
                fittings::rivet(&mut canvas, (x, y), 1.7, IRON);
            }
        }
    }
    light::render(&canvas)
}

/// Uneven palings on two rails, some pointed and some snapped off.
fn fence() -> RgbaImage {
    let mut canvas = Canvas::new(128, 128);
    let mut random = Random::new(11);
    let rails = [canvas.band(38.0, 10.0), canvas.band(96.0, 10.0)];
    Woodwork { tone: 0.44, grain: Grain::Level, ..WEATHERED }.lay(&mut canvas, &mut random, &rails);
    for (top, left) in [2.0, 8.0, 0.0, 20.0, 4.0, 1.0, 13.0, 6.0]
        .into_iter()
        .zip((2..128_u8).step_by(16).map(f32::from))
    {
        let (lean, right) = (random.spread(1.6), left + random.pick(&[11.0, 12.0]));
        let [first, second, third] = if top > 10.0 { [0.0, 7.0, 3.0] } else { [4.0, 0.0, 4.0] };
        let paling = Shape::polygon(&[
            (left, 128.0),
            (left + lean, top + 9.0),
            (left + lean + 2.5, top + first),
            ((left + right) / 2.0 + lean, top + second),
            (right + lean - 2.5, top + third),
            (right + lean, top + 9.0),
            (right, 128.0),
        ]);
        Woodwork { tone: 0.62, height: 4.5, ..WEATHERED }.lay(&mut canvas, &mut random, &[paling]);
        for y in [42.0, 100.0] {
            boards::nail(&mut canvas, (left + 5.0, y));
        }
    }
    boards::knot(&mut canvas, (40.0, 70.0));
    boards::knot(&mut canvas, (88.0, 24.0));
    light::render(&canvas)
}

/// Wind ripples, each a long lit slope and a short shaded one, that fade out and start again.
fn sand() -> RgbaImage {
    let mut canvas = Canvas::tile(SAND, 0.55);
    let mut random = Random::new(4);
    let drift = Noise::new(&canvas, &mut random, (26.0, 26.0));
    let strength = Noise::new(&canvas, &mut random, (26.0, 12.0));
    canvas.edit(&canvas.whole(), |texel, at| {
        let along = ((2.0 * at.0 + 10.0 * at.1) / 128.0 + 0.55 * drift.at(at)).rem_euclid(1.0);
        let slope = if along < 0.78 { 0.2 * along - 0.06 } else { -0.13 };
        texel.tone += slope * (0.8 + 0.5 * strength.at(at)) + random.spread(0.018);
    });
    wear::pits(&mut canvas, &mut random, 40);
    light::render(&canvas)
}
