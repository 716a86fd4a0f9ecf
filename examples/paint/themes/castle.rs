//! Four walls of one castle, for the four faces of a classic map.
//!
//! Each has its own hue and layout, so a glance tells which way the player faces, and each is lopsided, so a
//! mirrored face shows. The hues are cool because classic maps favour a hot floor and ceiling.

use image::RgbaImage;

use super::Entry;
use crate::toolkit::masonry::{self, Stonework};
use crate::toolkit::palette::{
    BLUE_STONE, BRASS, FLAME, GREEN_STONE, IRON, IVORY, MOSS, OAK, PLASTER, RED_BRICK,
};
use crate::toolkit::{
    Canvas, Noise, Point, Ramp, Random, Relief, Shape, distance, fittings, light, wear,
};

/// The pictures of this theme.
pub const PICTURES: &[Entry] = &[
    ("doom.xpm", ashlar),
    ("doom2.xpm", mossy_rubble),
    ("doom3.xpm", timber_frame),
    ("doom4.xpm", candle_niche),
];

const OLIVE_STONE: Ramp = Ramp::new(0x0e_1418, 0x60_6a56, 0xd4_d4ac);
const TEAL_BRICK: Ramp = Ramp::new(0x06_101e, 0x26_646c, 0xa0_dcc8);
const SLATE_BRICK: Ramp = Ramp::new(0x08_0e20, 0x32_5a6e, 0xa8_d0d4);
/// Teal brick by candlelight.
const LIT_BRICK: Ramp = Ramp::new(0x06_101e, 0x6a_4a30, 0xf4_b050);

const DRESSED: Stonework = Stonework {
    ramps: &[BLUE_STONE],
    tone: 0.5,
    variety: 0.09,
    height: 2.5,
    bevel: 2.5,
    roughness: 0.8,
};

/// Squared blocks between a carved cornice and a plinth.
fn ashlar() -> RgbaImage {
    let mut canvas = Canvas::tile(BLUE_STONE, 0.2);
    let mut random = Random::new(11);
    let courses: [(f32, &[f32]); 4] = [
        (30.0, &[8.0, 52.0, 90.0]),
        (50.0, &[30.0, 68.0, 116.0]),
        (70.0, &[12.0, 44.0, 92.0]),
        (90.0, &[28.0, 74.0, 112.0]),
    ];
    let blocks: Vec<Shape> = courses
        .iter()
        .flat_map(|(top, joints)| masonry::course(&canvas, *top, 20.0, joints))
        .collect();
    DRESSED.lay(&mut canvas, &mut random, &blocks);
    let below_cornice = canvas.band(28.0, 48.0);
    wear::streaks(&mut canvas, &mut random, &below_cornice, 0.2);
    wear::pits(&mut canvas, &mut random, 70);
    cornice(&mut canvas);
    plinth(&mut canvas, &mut random);
    wear::crack(&mut canvas, &mut random, (99.0, 51.0), (88.0, 70.0));
    wear::crack(&mut canvas, &mut random, (84.0, 71.0), (79.0, 83.0));
    wear::crack(&mut canvas, &mut random, (24.0, 32.0), (29.0, 43.0));
    light::render(&canvas)
}

/// A key pattern that runs one way, between two mouldings, over a row of dentils.
fn cornice(canvas: &mut Canvas) {
    let moulding = Relief { ramp: BLUE_STONE, tone: 0.6, height: 7.0, bevel: 1.5 };
    canvas
        .raise(&canvas.band(0.0, 30.0), Relief { tone: 0.27, height: 3.5, bevel: 0.0, ..moulding });
    let key = Shape::stroke(
        &[
            (2.0, 20.0),
            (2.0, 8.0),
            (13.0, 8.0),
            (13.0, 16.0),
            (7.0, 16.0),
            (7.0, 12.0),
            (9.0, 12.0),
        ],
        2.0,
    );
    for left in (0..128_u8).step_by(16).map(f32::from) {
        canvas.raise(
            &key.moved(left, 0.0),
            Relief { tone: 0.58, height: 4.6, bevel: 0.0, ..moulding },
        );
    }
    for left in (0..128_u8).step_by(8).map(f32::from) {
        canvas.raise(
            &Shape::rect(left + 1.0, 24.0, 5.0, 5.0),
            Relief { tone: 0.52, height: 6.0, bevel: 1.0, ..moulding },
        );
    }
    canvas.raise(&canvas.band(0.0, 5.0), moulding);
    canvas.raise(&canvas.band(20.0, 4.0), moulding);
    for joint in [
        Shape::rect(47.0, 0.0, 1.0, 5.0),
        Shape::rect(111.0, 0.0, 1.0, 5.0),
        Shape::rect(79.0, 20.0, 1.0, 4.0),
    ] {
        canvas.carve(&joint, 1.0);
        canvas.lighten(&joint, -0.3);
    }
}

/// The footing under a rolled moulding. Walls that share it meet well at a corner.
fn plinth(canvas: &mut Canvas, random: &mut Random) {
    canvas.raise(
        &canvas.band(109.0, 19.0),
        Relief { ramp: BLUE_STONE, tone: 0.16, height: 3.0, bevel: 0.0 },
    );
    let (footing, roll) = (
        masonry::course(canvas, 115.0, 14.0, &[18.0, 58.0, 100.0]),
        masonry::course(canvas, 109.0, 7.0, &[40.0, 86.0]),
    );
    Stonework { tone: 0.38, variety: 0.04, height: 5.0, ..DRESSED }.lay(canvas, random, &footing);
    Stonework { tone: 0.54, variety: 0.03, height: 7.5, roughness: 0.5, ..DRESSED }
        .lay(canvas, random, &roll);
}

/// Damp field stones under moss and ivy.
fn mossy_rubble() -> RgbaImage {
    let mut canvas = Canvas::tile(GREEN_STONE, 0.17);
    let mut random = Random::new(5);
    let stones = masonry::rubble(&canvas, &mut random, 4, 7);
    let ramps = &[GREEN_STONE, GREEN_STONE, OLIVE_STONE];
    Stonework { ramps, tone: 0.46, variety: 0.1, height: 4.0, bevel: 4.5, roughness: 1.0 }.lay(
        &mut canvas,
        &mut random,
        &stones,
    );
    wear::pits(&mut canvas, &mut random, 60);
    wear::crack(&mut canvas, &mut random, (84.0, 48.0), (90.0, 64.0));
    wear::moss(&mut canvas, &mut random, |(_, y)| 0.24 + y / 480.0);
    ivy(
        &mut canvas,
        &mut random,
        &[
            (28.0, 4.0),
            (24.0, 14.0),
            (29.0, 25.0),
            (25.0, 36.0),
            (30.0, 47.0),
            (27.0, 58.0),
            (30.0, 68.0),
        ],
    );
    ivy(&mut canvas, &mut random, &[(42.0, 4.0), (47.0, 14.0), (45.0, 25.0), (49.0, 35.0)]);
    ivy(&mut canvas, &mut random, &[(102.0, 4.0), (99.0, 13.0), (103.0, 22.0)]);
    light::render(&canvas)
}

/// A stem that hangs from the top of the wall, with a leaf at each bend.
fn ivy(canvas: &mut Canvas, random: &mut Random, bends: &[Point]) {
    let stem = Shape::stroke(&[&[(bends[0].0, 1.0)], bends].concat(), 1.8);
    canvas.raise(&stem, Relief { ramp: OAK, tone: 0.42, height: 5.5, bevel: 0.0 });
    for (&(x, y), side) in bends.iter().zip([1.0, -1.0].into_iter().cycle()) {
        let (size, lean) = (random.between(0.85, 1.15), side * random.between(0.1, 0.5));
        let at = |dx: f32, dy: f32| {
            (x + 3.0 * side + size * (dx + lean * dy), y + size * (dy - lean * dx))
        };
        let lobes = [
            (0.0, -3.0),
            (3.0, -3.5),
            (6.5, 1.0),
            (2.8, 2.0),
            (0.0, 7.5),
            (-2.8, 2.0),
            (-6.5, 1.0),
            (-3.0, -3.5),
        ];
        let leaf = Shape::polygon(&lobes.map(|(dx, dy)| at(dx, dy)));
        canvas.paint(&leaf.grown(1.0), MOSS, 0.14);
        canvas.raise(
            &leaf,
            Relief { ramp: MOSS, tone: random.between(0.54, 0.68), height: 7.5, bevel: 1.0 },
        );
        canvas.lighten(&Shape::stroke(&[at(0.0, -2.0), at(0.0, 4.0)], 1.0), 0.17);
    }
}

/// Strapped oak framing around plaster that has begun to fall.
fn timber_frame() -> RgbaImage {
    let mut random = Random::new(8);
    let mut canvas = fallen_plaster(&mut random);
    let oak = Relief { ramp: OAK, tone: 0.47, height: 8.0, bevel: 1.5 };
    let timbers = [
        ([(6.0, 104.0), (76.0, 10.0)], 12.0, 7.6),
        ([(80.0, 56.0), (124.0, 56.0)], 10.0, 7.6),
        ([(80.0, 10.0), (80.0, 102.0)], 12.0, 8.4),
        ([(6.0, 7.0), (122.0, 7.0)], 14.0, 9.0),
        ([(6.0, 103.0), (122.0, 103.0)], 12.0, 9.0),
        ([(0.0, 0.0), (0.0, 109.0)], 18.0, 10.0),
    ];
    for (ends, width, height) in timbers {
        fittings::beam(&mut canvas, &mut random, ends, width, Relief { height, ..oak });
    }
    plinth(&mut canvas, &mut random);
    for y in [7.0, 103.0] {
        let inward = if y < 64.0 { 16.0 } else { -16.0 };
        strap(&mut canvas, &[[(-19.0, y), (19.0, y)], [(0.0, y), (0.0, y + inward)]]);
        strap(&mut canvas, &[[(69.0, y), (91.0, y)], [(80.0, y), (80.0, y + inward)]]);
    }
    strap(&mut canvas, &[[(-18.0, 56.0), (4.0, 56.0)]]);
    light::render(&canvas)
}

fn fallen_plaster(random: &mut Random) -> Canvas {
    let mut behind = Canvas::tile(PLASTER, 0.22);
    let bricks = masonry::bond(&behind, (16.0, 8.0), 8.0);
    Stonework { ramps: &[RED_BRICK], tone: 0.4, height: 1.2, bevel: 1.0, ..DRESSED }.lay(
        &mut behind,
        random,
        &bricks,
    );

    let mut canvas = Canvas::tile(PLASTER, 0.0);
    let trowel = Noise::new(&canvas, random, (14.0, 9.0));
    canvas.edit(&canvas.whole(), |texel, at| {
        let layer = (trowel.ragged((at.0 + at.1, at.1)) * 1.6).round();
        (texel.tone, texel.height) = (0.585 + 0.02 * layer, 3.5 + 0.2 * layer);
    });
    for area in [canvas.band(14.0, 44.0), Shape::rect(84.0, 60.0, 40.0, 30.0)] {
        wear::streaks(&mut canvas, random, &area, 0.2);
    }
    wear::crack(&mut canvas, random, (60.0, 68.0), (68.0, 44.0));
    wear::crack(&mut canvas, random, (24.0, 14.0), (31.0, 38.0));
    wear::crack(&mut canvas, random, (112.0, 18.0), (101.0, 36.0));
    wear::pits(&mut canvas, random, 60);
    let hole = [
        (36.0, 98.0),
        (39.0, 86.0),
        (47.0, 82.0),
        (49.0, 73.0),
        (59.0, 67.0),
        (65.0, 72.0),
        (76.0, 70.0),
        (76.0, 98.0),
    ];
    canvas.copy(&Shape::polygon(&hole), &behind);
    canvas.copy(
        &Shape::polygon(&[
            (103.0, 98.0),
            (106.0, 89.0),
            (112.0, 87.0),
            (120.0, 79.0),
            (120.0, 98.0),
        ]),
        &behind,
    );
    canvas
}

/// Iron bars, each nailed at both ends.
fn strap(canvas: &mut Canvas, bars: &[[Point; 2]]) {
    let plate = bars
        .iter()
        .fold(Shape::stroke(&bars[0], 8.0), |plate, bar| plate.plus(&Shape::stroke(bar, 8.0)));
    canvas.raise(&plate, Relief { ramp: IRON, tone: 0.44, height: 12.0, bevel: 1.0 });
    for &end in bars.iter().flatten() {
        fittings::rivet(canvas, end, 2.0, IRON);
    }
}

/// Glazed brick around a brass arch with candles in it.
fn candle_niche() -> RgbaImage {
    let mut canvas = Canvas::tile(SLATE_BRICK, 0.18);
    let mut random = Random::new(21);
    let bricks = masonry::bond(&canvas, (16.0, 8.0), 8.0);
    let ramps = &[TEAL_BRICK, TEAL_BRICK, SLATE_BRICK];
    Stonework { ramps, tone: 0.46, variety: 0.1, height: 1.5, bevel: 1.0, roughness: 0.8 }.lay(
        &mut canvas,
        &mut random,
        &bricks,
    );
    for area in [canvas.band(0.0, 40.0), Shape::rect(36.0, 96.0, 56.0, 16.0)] {
        wear::streaks(&mut canvas, &mut random, &area, 0.2);
    }
    wear::crack(&mut canvas, &mut random, (108.0, 60.0), (116.0, 92.0));
    plinth(&mut canvas, &mut random);

    let opening =
        Shape::rounded(44.0, 26.0, (40.0, 100.0), 20.0).within(&canvas.band(-20.0, 130.0));
    let above_sill = Shape::rect(0.0, 0.0, 128.0, 90.0);
    arch_stones(
        &mut canvas,
        &mut random,
        &opening.grown(13.0).minus(&opening.grown(4.0)).within(&above_sill),
    );
    canvas.edit(&opening.within(&above_sill), |texel, at| {
        let glow = (1.0 - distance(at, (60.0, 62.0)) / 36.0).max(0.0);
        texel.ramp = Some(LIT_BRICK);
        texel.tone = texel.tone * (0.3 + 0.6 * glow) + 0.55 * glow;
        texel.height = 0.2 * texel.height - 1.0;
    });
    let brass = Relief { ramp: BRASS, tone: 0.56, height: 5.5, bevel: 2.0 };
    canvas.raise(&opening.grown(4.0).border(4.0).within(&above_sill), brass);
    canvas.raise(
        &Shape::polygon(&[(57.0, 10.0), (71.0, 10.0), (68.0, 29.0), (60.0, 29.0)]),
        Relief { height: 7.0, ..brass },
    );
    fittings::rivet(&mut canvas, (64.0, 18.0), 3.0, TEAL_BRICK);
    for left in [30.0, 83.0] {
        canvas.raise(
            &Shape::rect(left, 47.0, 15.0, 4.0),
            Relief { height: 6.0, bevel: 1.0, ..brass },
        );
    }
    candle(&mut canvas, 55.0, 66.0);
    candle(&mut canvas, 67.0, 77.0);
    canvas.raise(
        &Shape::rect(28.0, 90.0, 72.0, 6.0),
        Relief { ramp: BLUE_STONE, tone: 0.55, height: 6.5, bevel: 1.5 },
    );
    let glints = Noise::new(&canvas, &mut random, (9.0, 7.0));
    canvas.edit(&canvas.whole(), |texel, at| {
        if texel.ramp == Some(BRASS) {
            texel.tone += 0.16 * glints.at(at) - 0.04;
        }
    });
    wear::crack(&mut canvas, &mut random, (86.0, 91.0), (84.0, 95.0));
    light::render(&canvas)
}

/// Divides the surround into wedges over the opening and blocks down its sides.
fn arch_stones(canvas: &mut Canvas, random: &mut Random, surround: &Shape) {
    canvas.raise(
        &surround.grown(1.0),
        Relief { ramp: BLUE_STONE, tone: 0.14, height: 2.0, bevel: 0.0 },
    );
    let joints = [
        (-40.0, 3.0),
        (-37.0, -15.0),
        (-25.0, -31.0),
        (0.0, -40.0),
        (25.0, -31.0),
        (37.0, -15.0),
        (40.0, 3.0),
    ];
    let ray = |(dx, dy): Point| (64.0 + dx, 46.0 + dy);
    let wedges =
        joints.windows(2).map(|pair| Shape::polygon(&[(64.0, 48.0), ray(pair[0]), ray(pair[1])]));
    let sides = [24.0, 64.0]
        .into_iter()
        .flat_map(|left| [50.0, 63.0, 76.0].map(|top| Shape::rect(left, top, 40.0, 13.5)));
    let stones: Vec<Shape> =
        wedges.chain(sides).map(|piece| piece.grown(-0.6).within(surround)).collect();
    Stonework { variety: 0.06, height: 4.0, bevel: 1.5, roughness: 0.5, ..DRESSED }
        .lay(canvas, random, &stones);
}

/// A lit candle that reaches from `top` down to the sill.
fn candle(canvas: &mut Canvas, left: f32, top: f32) {
    let wax = Relief { ramp: IVORY, tone: 0.7, height: 0.2, bevel: 1.5 };
    let stick = Shape::rect(left, top, 6.0, 90.0 - top).plus(&Shape::rounded(
        left - 2.0,
        87.0,
        (10.0, 6.0),
        3.0,
    ));
    canvas.raise(&stick, wax);
    canvas.edit(&stick, |texel, (_, y)| texel.tone -= (y - top) / 90.0);
    canvas.lighten(
        &Shape::rect(left, top, 6.0, 2.0).plus(&Shape::rect(left + 3.0, top, 1.0, 7.0)),
        0.22,
    );
    let x = left + 3.0;
    let flame = Shape::polygon(&[
        (x + 1.0, top - 13.0),
        (x + 3.2, top - 4.0),
        (x, top),
        (x - 3.2, top - 4.0),
    ]);
    canvas.raise(&flame, Relief { ramp: FLAME, tone: 0.55, height: -1.0, bevel: 0.0 });
    canvas.paint(&flame.grown(-1.2), FLAME, 1.0);
    canvas.paint(&Shape::rect(x - 1.0, top - 2.0, 1.0, 2.0), OAK, 0.3);
}
