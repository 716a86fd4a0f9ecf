//! The furnished rooms of a great house: books, timber, marble and carpet.

use image::RgbaImage;

use super::Entry;
use crate::toolkit::boards::{self, Grain, Woodwork};
use crate::toolkit::palette::{BRASS, CRIMSON, IVORY, MOSS, OAK, SANDSTONE, TURQUOISE, WALNUT};
use crate::toolkit::{Canvas, Noise, Point, Ramp, Random, Relief, Shape, fittings, light, masonry};

/// The pictures of this theme.
pub const PICTURES: &[Entry] = &[
    ("walls/bookshelf.png", bookshelf),
    ("walls/beam.png", beam),
    ("floors/boards.png", floorboards),
    ("floors/marble.png", marble),
    ("floors/carpet.png", carpet),
    ("ceilings/beams.png", joists),
];

const BLUE_LEATHER: Ramp = Ramp::new(0x0e_0c28, 0x3c_508c, 0xb4_c8e8);
const WHITE_MARBLE: Ramp = Ramp::new(0x54_5060, 0xbe_b8ae, 0xf8_f2e0);
const GREEN_MARBLE: Ramp = Ramp::new(0x1c_2a34, 0x4c_6868, 0xa4_bcb0);
const BINDINGS: &[Ramp] =
    &[CRIMSON, CRIMSON, MOSS, BLUE_LEATHER, BLUE_LEATHER, WALNUT, SANDSTONE, TURQUOISE];

const JOINERY: Woodwork =
    Woodwork { ramps: &[WALNUT], tone: 0.56, height: 1.2, grain: Grain::Level, weathering: 0.1 };

/// Four shelves, each with one break in its books so that the rows do not read as stripes.
fn bookshelf() -> RgbaImage {
    let mut canvas = Canvas::tile(OAK, 0.27);
    let mut random = Random::new(10);
    for (shelf, gap) in [(32.0, 78.0), (60.0, 22.0), (88.0, 90.0), (116.0, 46.0)] {
        books(&mut canvas, &mut random, shelf, 5.0, gap);
        books(&mut canvas, &mut random, shelf, gap + 22.0, 123.0);
    }
    leaning_book(&mut canvas, (76.0, 32.0), CRIMSON);
    flask(&mut canvas, (28.0, 60.0));
    candle(&mut canvas, (39.0, 60.0));
    for (dx, y) in [(-6.0, 84.0), (2.0, 84.0), (-2.0, 77.0)] {
        scroll(&mut canvas, (103.0 + dx, y));
    }
    for (left, top, ramp) in
        [(47.0, 111.0, MOSS), (49.0, 106.0, CRIMSON), (48.0, 101.0, BLUE_LEATHER)]
    {
        let cover = Relief { ramp, tone: 0.5, height: 4.0, bevel: 0.0 };
        canvas.raise(&Shape::rect(left, top, 18.0, 5.0), cover);
        canvas.paint(&Shape::rect(left + 2.0, top + 1.0, 16.0, 3.0), IVORY, 0.62);
    }
    let rails = [(0.0, 8.0), (32.0, 4.0), (60.0, 4.0), (88.0, 4.0), (116.0, 12.0)]
        .map(|(top, height)| canvas.band(top, height));
    Woodwork { height: 7.0, ..JOINERY }.lay(&mut canvas, &mut random, &rails);
    let post = boards::upright(-5.0, 10.0);
    Woodwork { height: 8.2, grain: Grain::Upright, ..JOINERY }.lay(
        &mut canvas,
        &mut random,
        &[post],
    );
    let mouldings = [canvas.band(0.0, 4.0), canvas.band(122.0, 6.0)];
    Woodwork { height: 9.5, tone: 0.5, ..JOINERY }.lay(&mut canvas, &mut random, &mouldings);
    light::render(&canvas)
}

/// Fills a stretch of shelf with spines. Neighbours often match, like the volumes of one work.
fn books(canvas: &mut Canvas, random: &mut Random, shelf: f32, mut left: f32, right: f32) {
    while right - left >= 3.0 {
        let (ramp, tall) = (random.pick(BINDINGS), random.between(16.0, 23.0).round());
        let (width, labelled) =
            (random.pick(&[4.0, 5.0, 5.0, 6.0, 7.0]), random.pick(&[true, false]));
        for _ in 0..random.pick(&[1, 1, 1, 2, 3]) {
            let (width, top) = (f32::min(width, right - left), shelf - tall);
            if width >= 3.0 {
                let leather =
                    Relief { ramp, tone: 0.48 + random.spread(0.06), height: 4.0, bevel: 1.4 };
                canvas.raise(&Shape::rect(left, top, width, tall), leather);
                canvas.lighten(&Shape::rect(left + width - 1.0, top, 1.0, tall), -0.14);
                for y in [top + 2.0, shelf - 3.0] {
                    canvas.paint(&Shape::rect(left, y, width - 1.0, 1.0), BRASS, 0.6);
                }
                if labelled {
                    canvas.paint(
                        &Shape::rect(left + 1.0, top + 6.0, width - 3.0, 4.0),
                        BRASS,
                        0.76,
                    );
                }
            }
            left += width;
        }
    }
}

/// A book that has slumped to the left, onto its neighbour.
fn leaning_book(canvas: &mut Canvas, (x, y): Point, ramp: Ramp) {
    let spine =
        Shape::polygon(&[(x + 9.0, y), (x, y - 17.0), (x + 5.0, y - 20.0), (x + 14.0, y - 3.0)]);
    canvas.raise(&spine, Relief { ramp, tone: 0.5, height: 4.0, bevel: 1.2 });
    for (dx, dy) in [(2.0, -14.5), (7.5, -4.0)] {
        canvas.paint(
            &Shape::stroke(&[(x + dx, y + dy), (x + dx + 4.0, y + dy - 2.0)], 1.0),
            BRASS,
            0.6,
        );
    }
}

fn flask(canvas: &mut Canvas, (x, shelf): Point) {
    let glass =
        Shape::circle((x, shelf - 5.0), 5.5).plus(&Shape::rect(x - 2.0, shelf - 16.0, 4.0, 8.0));
    canvas.raise(&glass, Relief { ramp: TURQUOISE, tone: 0.6, height: 5.0, bevel: 3.0 });
    canvas.lighten(&Shape::rect(x - 3.0, shelf - 8.0, 2.0, 2.0), 0.4);
    canvas.paint(&Shape::rect(x - 1.0, shelf - 19.0, 2.0, 3.0), SANDSTONE, 0.7);
}

fn candle(canvas: &mut Canvas, (x, shelf): Point) {
    let wax = Relief { ramp: IVORY, tone: 0.7, height: 4.0, bevel: 1.0 };
    canvas.raise(&Shape::rect(x - 1.0, shelf - 13.0, 3.0, 11.0), wax);
    canvas.raise(
        &Shape::rect(x - 3.0, shelf - 3.0, 7.0, 3.0),
        Relief { ramp: BRASS, tone: 0.5, ..wax },
    );
}

/// A roll of parchment, seen end on.
fn scroll(canvas: &mut Canvas, centre: Point) {
    canvas.raise(
        &Shape::circle(centre, 4.2),
        Relief { ramp: SANDSTONE, tone: 0.84, height: 4.5, bevel: 1.0 },
    );
    canvas.lighten(&Shape::circle(centre, 2.4).border(1.2), -0.4);
}

/// Nothing but grain, because a lintel or roof edge may show any slice of the picture.
fn beam() -> RgbaImage {
    let mut canvas = Canvas::tile(OAK, 0.3);
    let timbers = [0.0, 32.0, 64.0, 96.0].map(|top| canvas.band(top, 31.0));
    Woodwork { ramps: &[OAK], tone: 0.6, weathering: 0.5, ..JOINERY }.lay(
        &mut canvas,
        &mut Random::new(2),
        &timbers,
    );
    light::render(&canvas)
}

fn floorboards() -> RgbaImage {
    let mut canvas = Canvas::tile(WALNUT, 0.3);
    let mut random = Random::new(6);
    for (joint, row) in [10.0, 74.0, 42.0, 106.0, 26.0, 90.0, 58.0, 122.0].into_iter().zip(0_u8..) {
        let top = 16.0 * f32::from(row);
        let board = masonry::course(&canvas, top, 16.0, &[joint]);
        Woodwork { tone: 0.6, ..JOINERY }.lay(&mut canvas, &mut random, &board);
        for (dx, dy) in [(-5.0, 3.0), (-5.0, 11.0), (3.0, 3.0), (3.0, 11.0)] {
            canvas.paint(&Shape::rect(joint + dx, top + dy, 1.0, 1.0), OAK, 0.3);
        }
    }
    light::render(&canvas)
}

/// Two joists under the boards of the floor above.
fn joists() -> RgbaImage {
    let mut canvas = Canvas::tile(WALNUT, 0.28);
    let mut random = Random::new(13);
    let edges: Vec<f32> = (0..=128_u8).step_by(16).map(f32::from).collect();
    Woodwork { grain: Grain::Upright, ..JOINERY }.lay(
        &mut canvas,
        &mut random,
        &boards::uprights(&edges),
    );
    for middle in [32.0, 96.0] {
        // Shade on both sides makes the joist stand proud whichever way the player faces.
        for reach in [12.0, 15.0] {
            canvas.lighten(&canvas.band(middle - reach, 2.0 * reach), -0.07);
        }
        let joist = canvas.band(middle - 10.0, 20.0);
        Woodwork { ramps: &[OAK], tone: 0.6, height: 4.0, weathering: 0.4, ..JOINERY }.lay(
            &mut canvas,
            &mut random,
            &[joist],
        );
        for x in [middle - 16.0, middle + 48.0] {
            fittings::rivet(&mut canvas, (x, middle), 2.0, OAK);
        }
    }
    light::render(&canvas)
}

fn marble() -> RgbaImage {
    let mut canvas = Canvas::tile(GREEN_MARBLE, 0.42);
    let mut random = Random::new(15);
    let swirl = Noise::new(&canvas, &mut random, (24.0, 24.0));
    for (slab, index) in masonry::bond(&canvas, (32.0, 32.0), 0.0).iter().zip(0..) {
        let (ramp, tone, vein) = if (index + index / 4) % 2 == 0 {
            (WHITE_MARBLE, 0.67, -0.16)
        } else {
            (GREEN_MARBLE, 0.52, 0.16)
        };
        canvas.raise(slab, Relief { ramp, tone, height: 0.5, bevel: 0.0 });
        // Each slab is cut from its own part of the block, and at its own angle.
        let (offset, slant) = (random.point(&canvas), random.pick(&[-1.2, -0.6, 0.6, 1.2]));
        canvas.edit(slab, |texel, (x, y)| {
            let bed = (x + slant * y) / 30.0 + 0.8 * swirl.ragged((x + offset.0, y + offset.1));
            texel.tone += match bed.rem_euclid(1.0) {
                ..0.05 => vein,
                0.05..0.22 | 0.6..0.64 => vein / 2.0,
                _ => 0.0,
            };
        });
    }
    light::render(&canvas)
}

/// A trellis of dark lines with a gold flower in each diamond.
fn carpet() -> RgbaImage {
    let mut canvas = Canvas::tile(CRIMSON, 0.42);
    canvas.edit(&canvas.whole(), |texel, (x, y)| {
        // Folding the plane about the flowers makes the pattern symmetric, as a loom would.
        let fold = |along: f32| ((along as i32) % 32 - 16).abs();
        let (dx, dy) = (fold(x), fold(y));
        let (gold, tone) = match (dx.min(dy), dx.max(dy), dx + dy) {
            (_, _, 0) => (true, 0.66),
            (0, 2..=5, _) | (1, 3..=4, _) | (3, 3, _) => (true, 0.46),
            (_, _, 31..) => (true, 0.42),
            (_, _, ..=8 | 28..) => (false, 0.27),
            (_, _, 16) => (false, 0.58),
            (_, _, 14..=18) => (false, 0.33),
            (_, _, 11 | 22 | 24) if dx % 2 == 0 => (false, 0.5),
            _ => (false, 0.42),
        };
        (texel.ramp, texel.tone) = (Some(if gold { BRASS } else { CRIMSON }), tone);
    });
    light::render(&canvas)
}
