//! The walls, door and roof of a town that was ruined once and has been patched ever since.

use image::RgbaImage;

use super::materials::{BURLAP, CEMENT, OLIVE, RUST, ZINC};
use super::weather::{corrode, fray, mottle, splash};
use crate::themes::Entry;
use crate::toolkit::boards::{self, Grain, Woodwork};
use crate::toolkit::fittings::{beam, rivet};
use crate::toolkit::masonry::{self, Stonework};
use crate::toolkit::motion::wave;
use crate::toolkit::palette::{DRIFTWOOD, IRON, OAK, RED_BRICK, TURQUOISE, WALNUT};
use crate::toolkit::{Canvas, Noise, Point, Ramp, Random, Relief, Shape, light, rock, wear};

/// The pictures of this module.
pub const PICTURES: &[Entry] = &[
    ("walls/concrete.png", concrete),
    ("walls/brick.png", brick),
    ("walls/canvas.png", tent),
    ("walls/scrap.png", scrap),
    ("walls/chainlink.png", chainlink),
    ("doors/shack.png", door),
    ("ceilings/tin.png", roof),
];

/// Boards that have stood in the weather.
pub const BOARDS: Woodwork = Woodwork {
    ramps: &[DRIFTWOOD, DRIFTWOOD, WALNUT],
    tone: 0.5,
    height: 1.5,
    grain: Grain::Upright,
    weathering: 0.9,
};

/// A flat piece with a narrow bevel.
pub fn relief(ramp: Ramp, tone: f32, height: f32) -> Relief {
    Relief { ramp, tone, height, bevel: 1.3 }
}

/// A rusting sheet of corrugated metal. `slant` is how far its ribs lean from the upright.
fn sheet(canvas: &mut Canvas, random: &mut Random, outline: &Shape, metal: Relief, slant: f32) {
    canvas.raise(outline, metal);
    canvas.edit(outline, |texel, (x, y)| texel.tone += 0.13 * wave((x + slant * y) / 8.0));
    corrode(canvas, random, outline, 0.38);
}

fn concrete() -> RgbaImage {
    let mut canvas = Canvas::tile(CEMENT, 0.4);
    let mut random = Random::new(8);
    for top in [0.0, 64.0] {
        let pour = Shape::rect(0.0, top, 127.0, 63.0);
        canvas.raise(&pour, relief(CEMENT, 0.63, 1.0));
        wear::streaks(&mut canvas, &mut random, &pour, 0.2);
        for x in [21.0, 64.0, 107.0] {
            canvas.raise(&Shape::circle((x, top + 13.0), 2.2), relief(CEMENT, 0.3, -1.0));
            canvas
                .lighten(&Shape::rect(x - 1.0, top + 16.0, 2.0, random.between(5.0, 18.0)), -0.08);
        }
    }
    let spall = fray(&canvas, &mut random, &Shape::rounded(66.0, 82.0, (44.0, 32.0), 14.0), 9.0);
    canvas.raise(&spall, relief(CEMENT, 0.44, -2.0));
    for bar in [boards::upright(80.0, 2.0), boards::upright(93.0, 2.0), canvas.band(97.0, 2.0)] {
        canvas.raise(&bar.within(&spall), relief(RUST.ramp, 0.42, -0.5));
    }
    for (from, to) in [
        ((38.0, 0.0), (48.0, 36.0)),
        ((48.0, 36.0), (36.0, 56.0)),
        ((48.0, 36.0), (76.0, 86.0)),
        ((96.0, 109.0), (104.0, 126.0)),
    ] {
        wear::crack(&mut canvas, &mut random, from, to);
    }
    mottle(&mut canvas, &mut random, (26.0, 18.0), 0.06);
    mottle(&mut canvas, &mut random, (2.0, 2.0), 0.05);
    wear::pits(&mut canvas, &mut random, 70);
    splash(&mut canvas, &mut random, 0.14);
    light::render(&canvas)
}

fn brick() -> RgbaImage {
    const BURNT: Ramp = Ramp::new(0x1c_1018, 0x74_4438, 0xd0_a078);
    let mut canvas = Canvas::tile(CEMENT, 0.38);
    let mut random = Random::new(9);
    let ramps = &[RED_BRICK, RED_BRICK, BURNT];
    let old =
        Stonework { ramps, tone: 0.55, variety: 0.09, height: 1.0, bevel: 1.0, roughness: 0.8 };
    let bricks = masonry::bond(&canvas, (16.0, 8.0), 8.0);
    let mended = Shape::circle((92.0, 86.0), 19.0);
    let (patch, rest): (Vec<Shape>, Vec<Shape>) = bricks.into_iter().partition(|brick| {
        let (corner, _) = brick.bounds();
        mended.depth((corner.0 + 8.0, corner.1 + 4.0)) > 0.0
    });
    old.lay(&mut canvas, &mut random, &rest);
    Stonework { ramps: &[BURLAP.ramp, DRIFTWOOD], tone: 0.48, ..old }.lay(
        &mut canvas,
        &mut random,
        &patch,
    );
    for _ in 0..3 {
        let lost = &rest[random.between(0.0, rest.len() as f32) as usize];
        canvas.raise(lost, relief(BURNT, 0.3, -2.0));
    }
    let render = fray(&canvas, &mut random, &Shape::rounded(8.0, 30.0, (50.0, 28.0), 5.0), 6.0);
    canvas.raise(&render, relief(DRIFTWOOD, 0.5, 1.2));
    wear::pits(&mut canvas, &mut random, 160);
    wear::crack(&mut canvas, &mut random, (30.0, 33.0), (40.0, 54.0));
    mottle(&mut canvas, &mut random, (14.0, 12.0), 0.06);
    splash(&mut canvas, &mut random, 0.12);
    light::render(&canvas)
}

/// A row of stitches just inside an outline.
pub fn stitch(canvas: &mut Canvas, outline: &Shape) {
    canvas.edit(&outline.grown(-2.0).border(1.0), |texel, (x, y)| {
        if (x + y).rem_euclid(4.0) < 2.0 {
            texel.tone -= 0.22;
        }
    });
}

fn tent() -> RgbaImage {
    let mut canvas = Canvas::tile(BURLAP.ramp, 0.58);
    let mut random = Random::new(10);
    for (corner, size, ramp) in
        [((18.0, 70.0), (24.0, 21.0), OLIVE.ramp), ((88.0, 38.0), (18.0, 15.0), DRIFTWOOD)]
    {
        let patch = Shape::rounded(corner.0, corner.1, size, 2.0);
        canvas.raise(&patch, relief(ramp, 0.6, 0.5));
        stitch(&mut canvas, &patch);
    }
    let folds = Noise::new(&canvas, &mut random, (9.0, 80.0));
    canvas.edit(&canvas.whole(), |texel, (x, y)| {
        // The cloth hangs from its seams, so swags dip between them and give way to upright folds lower down.
        let swag = wave((y - 16.0 * wave(x / 128.0).abs()) / 17.0) * (1.0 - y / 70.0).max(0.0);
        texel.tone += 0.11 * swag + 0.15 * folds.at((x, y)) * (y / 90.0).min(1.0);
    });
    for hem in [boards::upright(-4.0, 8.0), boards::upright(60.0, 8.0), canvas.band(0.0, 10.0)] {
        canvas.raise(&hem, relief(BURLAP.ramp, 0.56, 1.2));
        stitch(&mut canvas, &hem);
    }
    for x in [0.0, 32.0, 64.0, 96.0] {
        rivet(&mut canvas, (x, 6.0), 2.6, ZINC.ramp);
        canvas.paint(&Shape::rect(x - 1.0, 0.0, 2.0, 7.0), WALNUT, 0.4);
    }
    mottle(&mut canvas, &mut random, (1.3, 1.3), 0.04);
    splash(&mut canvas, &mut random, 0.18);
    light::render(&canvas)
}

/// A packing crate with a frame and one brace.
fn packing_crate(canvas: &mut Canvas, random: &mut Random, (x, y): Point, height: f32) {
    let slats = [-15.0, -7.0, 1.0, 9.0].map(|dx| Shape::rect(x + dx, y - 14.0, 7.0, 28.0));
    canvas.raise(&Shape::rect(x - 16.0, y - 14.0, 32.0, 28.0), relief(OAK, 0.3, height - 1.0));
    Woodwork { ramps: &[WALNUT], height, ..BOARDS }.lay(canvas, random, &slats);
    let frame = relief(WALNUT, 0.66, height + 1.5);
    beam(canvas, random, [(x - 13.0, y + 11.0), (x + 13.0, y - 11.0)], 5.0, frame);
    canvas.raise(&Shape::rect(x - 16.0, y - 14.0, 32.0, 28.0).border(4.0), frame);
}

fn scrap() -> RgbaImage {
    let mut canvas = Canvas::tile(OAK, 0.5);
    let mut random = Random::new(11);
    // Each layer stands higher than the last and dims it, which gives the heap its depth.
    for (height, grid) in [(2.0, (4, 4)), (7.0, (3, 3)), (12.0, (2, 3))] {
        canvas.lighten(&canvas.whole(), -0.09);
        for (index, (x, y)) in rock::scatter(&canvas, &mut random, grid).into_iter().enumerate() {
            let height = height + random.between(0.0, 3.0);
            match index % 5 {
                0 => packing_crate(&mut canvas, &mut random, (x, y), height),
                2 | 4 => {
                    let slant = random.spread(0.5);
                    let corners = [(-17.0, -15.0), (17.0, -15.0), (17.0, 15.0), (-17.0, 15.0)]
                        .map(|(dx, dy): Point| (x + dx - slant * dy, y + dy + slant * dx));
                    let metal =
                        relief(random.pick(&[ZINC.ramp, ZINC.ramp, TURQUOISE]), 0.55, height);
                    sheet(&mut canvas, &mut random, &Shape::polygon(&corners), metal, slant);
                }
                _ => {
                    for lift in [0.0, 2.0] {
                        let (dx, dy) = (random.between(20.0, 34.0), random.spread(26.0));
                        let plank = relief(random.pick(BOARDS.ramps), 0.6, height + lift);
                        beam(
                            &mut canvas,
                            &mut random,
                            [(x - dx, y - dy), (x + dx, y + dy)],
                            8.0,
                            plank,
                        );
                    }
                }
            }
        }
    }
    light::render(&canvas)
}

fn chainlink() -> RgbaImage {
    const MESH: f32 = 128.0 / 12.0;
    let mut canvas = Canvas::new(128, 128);
    let mut random = Random::new(12);
    canvas.edit(&canvas.band(20.0, 104.0), |texel, (x, y)| {
        // One strand is light and the other dark, so that the mesh shows against both sky and shadow.
        for (along, tone) in [(x - y, 0.36), (x + y, 0.68)] {
            if (along + 0.1).rem_euclid(MESH) < 1.0 {
                (texel.ramp, texel.tone) = (Some(ZINC.ramp), tone);
            }
        }
    });
    let barbed: Vec<Point> = (0..=16_u8)
        .map(|step| f32::from(step) * 8.0)
        .map(|x| (x, 7.5 + 3.0 * wave(x / 128.0 + 0.25).abs()))
        .collect();
    canvas.paint(&Shape::stroke(&barbed, 1.1), ZINC.ramp, 0.42);
    for &(x, y) in barbed.iter().step_by(2) {
        canvas.paint(
            &Shape::stroke(&[(x - 1.0, y - 2.0), (x + 1.0, y + 2.0)], 1.1),
            ZINC.ramp,
            0.6,
        );
    }
    let tube = |height: f32| Relief { ramp: ZINC.ramp, tone: 0.55, height, bevel: 2.0 };
    canvas.raise(&canvas.band(18.0, 4.0), tube(2.0));
    canvas.raise(&canvas.band(122.0, 2.0), tube(1.0));
    for x in [32.0, 96.0] {
        canvas.raise(
            &Shape::rounded(x - 2.5, 3.0, (5.0, 126.0), 1.5).within(&canvas.whole()),
            tube(3.0),
        );
        for y in [17.0, 68.0, 119.0] {
            canvas.raise(&Shape::rect(x - 4.0, y, 7.0, 5.0), tube(4.0));
        }
    }
    let all = canvas.whole();
    corrode(&mut canvas, &mut random, &all, 0.36);
    light::render(&canvas)
}

/// Seen squeezed to less than half its width, so it has only four boards, and broad fittings.
fn door() -> RgbaImage {
    let mut canvas = Canvas::tile(OAK, 0.12);
    let mut random = Random::new(13);
    let planks = [2.0, 34.0, 66.0, 98.0].map(|left| boards::upright(left, 28.0));
    BOARDS.lay(&mut canvas, &mut random, &planks);
    sheet(
        &mut canvas,
        &mut random,
        &Shape::rect(60.0, 111.0, 60.0, 16.0),
        relief(ZINC.ramp, 0.5, 2.5),
        8.0,
    );
    beam(
        &mut canvas,
        &mut random,
        [(16.0, 100.0), (108.0, 26.0)],
        15.0,
        relief(DRIFTWOOD, 0.62, 3.5),
    );
    for y in [23.0, 103.0] {
        beam(&mut canvas, &mut random, [(3.0, y), (125.0, y)], 13.0, relief(DRIFTWOOD, 0.66, 4.5));
        let hinge =
            Shape::polygon(&[(0.0, y - 5.0), (52.0, y - 2.0), (52.0, y + 2.0), (0.0, y + 5.0)]);
        canvas.raise(&hinge, relief(RUST.ramp, 0.38, 6.0));
        for x in [10.0, 32.0, 78.0, 110.0] {
            canvas.raise(&Shape::rounded(x, y - 1.5, (6.0, 3.0), 1.5), relief(IRON, 0.45, 7.0));
        }
    }
    canvas.raise(&Shape::rounded(98.0, 64.0, (22.0, 20.0), 3.0), relief(IRON, 0.38, 3.0));
    canvas.raise(&Shape::rounded(84.0, 71.0, (32.0, 5.0), 2.0), relief(ZINC.ramp, 0.7, 6.0));
    splash(&mut canvas, &mut random, 0.1);
    light::render(&canvas)
}

fn roof() -> RgbaImage {
    let mut canvas = Canvas::tile(ZINC.ramp, 0.2);
    let mut random = Random::new(14);
    for (left, top, tone) in
        [(0.0, 32.0, 0.42), (64.0, 32.0, 0.36), (24.0, 96.0, 0.37), (88.0, 96.0, 0.43)]
    {
        let outline = Shape::rect(left, top, 63.0, 64.0);
        sheet(&mut canvas, &mut random, &outline, relief(ZINC.ramp, tone, 1.0), 0.0);
    }
    let rafters = [26.0, 90.0].map(|top| canvas.band(top, 12.0));
    let timber =
        Woodwork { ramps: &[DRIFTWOOD], tone: 0.42, height: 6.0, grain: Grain::Level, ..BOARDS };
    timber.lay(&mut canvas, &mut random, &rafters);
    light::render(&canvas)
}
