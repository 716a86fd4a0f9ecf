//! A temple of the sun and the mountain: carved sandstone, and a mosaic floor.

use image::RgbaImage;

use super::Entry;
use crate::toolkit::masonry::{self, Stonework};
use crate::toolkit::palette::{BRASS, TURQUOISE};
use crate::toolkit::{Canvas, Point, Ramp, Random, Relief, Shape, distance, light, wear};

/// The pictures of this theme.
pub const PICTURES: &[Entry] = &[("walls/sandstone.png", sandstone), ("floors/mosaic.png", mosaic)];

const GOLDEN_STONE: Ramp = Ramp::new(0x38_1c20, 0xbc_9058, 0xff_f0c0);
const ROSY_STONE: Ramp = Ramp::new(0x38_1a22, 0xbc_8858, 0xff_e8bc);
const TERRACOTTA: Ramp = Ramp::new(0x2c_1018, 0xa4_5438, 0xf0_b484);
const CREAM: Ramp = Ramp::new(0x38_2828, 0xb8_a47c, 0xff_f8dc);
const LAPIS: Ramp = Ramp::new(0x10_1434, 0x34_5488, 0xa8_c8e8);

const BLOCKS: Stonework = Stonework {
    ramps: &[GOLDEN_STONE, GOLDEN_STONE, ROSY_STONE],
    tone: 0.6,
    variety: 0.04,
    height: 2.0,
    bevel: 1.6,
    roughness: 0.55,
};
const CARVING: Relief = Relief { ramp: GOLDEN_STONE, tone: 0.66, height: 3.0, bevel: 1.2 };

/// Large, close-fitting blocks between a frieze and a fluted footing. All the ornament runs level, so it joins up.
fn sandstone() -> RgbaImage {
    let mut canvas = Canvas::tile(GOLDEN_STONE, 0.32);
    let mut random = Random::new(10);
    let blocks = [
        masonry::course(&canvas, 0.0, 16.0, &[16.0, 80.0]),
        masonry::course(&canvas, 52.0, 27.0, &[0.0, 46.0, 84.0]),
        masonry::course(&canvas, 79.0, 26.0, &[22.0, 64.0, 108.0]),
        masonry::course(&canvas, 109.0, 19.0, &[0.0, 64.0]),
    ];
    BLOCKS.lay(&mut canvas, &mut random, &blocks.concat());
    frieze(&mut canvas, 20.0);
    for x in (4..128_u8).step_by(8).map(f32::from) {
        let flute = Shape::stroke(&[(x, 115.0), (x, 122.0)], 4.0);
        canvas.carve(&flute, 1.4);
        canvas.lighten(&flute, -0.1);
    }
    for top in [16.0, 47.0, 105.0] {
        canvas.raise(&canvas.band(top, 4.0), Relief { height: 4.0, bevel: 1.6, ..CARVING });
    }
    let below_frieze = canvas.band(52.0, 40.0);
    wear::streaks(&mut canvas, &mut random, &below_frieze, 0.09);
    wear::crack(&mut canvas, &mut random, (92.0, 80.0), (87.0, 96.0));
    wear::pits(&mut canvas, &mut random, 130);
    light::render(&canvas)
}

/// Stepped mountains with a sun between each pair, on a painted ground.
fn frieze(canvas: &mut Canvas, top: f32) {
    let ground = Relief { ramp: TURQUOISE, tone: 0.48, height: 0.5, bevel: 0.0 };
    canvas.raise(&canvas.band(top, 27.0), ground);
    for x in [0.0, 64.0] {
        let step = |level: f32| {
            Shape::rect(
                x - 4.0 - 5.0 * level,
                top + 4.0 + 5.0 * level,
                8.0 + 10.0 * level,
                23.0 - 5.0 * level,
            )
        };
        let mountain =
            (1..5_u8).map(f32::from).map(step).fold(step(0.0), |all, one| all.plus(&one));
        canvas.raise(&mountain, CARVING);
        let gate =
            Shape::polygon(&[(x, top + 13.0), (x + 10.0, top + 24.0), (x - 10.0, top + 24.0)]);
        canvas.raise(&gate, Relief { ramp: TERRACOTTA, tone: 0.55, ..ground });
        let sun = Shape::circle((x + 32.0, top + 12.0), 8.5);
        canvas.raise(&sun.border(2.4), CARVING);
        canvas.raise(&sun.grown(-4.0), Relief { ramp: BRASS, bevel: 3.0, height: 4.0, ..CARVING });
    }
}

/// Small square stones, each coloured by where its middle falls in the pattern.
fn mosaic() -> RgbaImage {
    let mut canvas = Canvas::tile(CREAM, 0.4);
    let mut random = Random::new(2);
    for row in (0..128_u8).step_by(4).map(f32::from) {
        for column in (0..128_u8).step_by(4).map(f32::from) {
            let (ramp, tone) = pattern((column + 2.0, row + 2.0));
            let tone = tone + random.spread(0.05);
            // The joints take the stone's own colour, as a grid of contrasting lines would shimmer.
            canvas.paint(&Shape::rect(column, row, 4.0, 4.0), ramp, tone - 0.11);
            canvas.paint(&Shape::rect(column, row, 3.0, 3.0), ramp, tone);
            canvas.lighten(&Shape::rect(column, row, 2.0, 1.0), 0.05);
        }
    }
    wear::crack(&mut canvas, &mut random, (100.0, 8.0), (90.0, 30.0));
    wear::pits(&mut canvas, &mut random, 60);
    light::render(&canvas)
}

/// A sun in a ring, and a diamond where four tiles meet.
fn pattern((x, y): Point) -> (Ramp, f32) {
    let (dx, dy) = ((x - 64.0).abs(), (y - 64.0).abs());
    let (radius, to_corner) = (distance((0.0, 0.0), (dx, dy)), 128.0 - dx - dy);
    let (long, short) = (dx.max(dy), dx.min(dy));
    let in_ray = long + 3.0 * short < 44.0 || long + short + 3.0 * (long - short) < 54.0;
    match (radius, to_corner) {
        (..9.0, _) => (BRASS, 0.7),
        (..13.5, _) => (TERRACOTTA, 0.55),
        (..40.0, _) if in_ray => (BRASS, 0.62),
        (..40.0, _) | (_, ..13.0) => (TURQUOISE, 0.52),
        (..44.5, _) => (LAPIS, 0.52),
        (49.0..53.5, _) | (_, 21.0..29.0) => (TERRACOTTA, 0.6),
        _ => (CREAM, 0.64),
    }
}
