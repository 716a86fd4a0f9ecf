//! The inside of a bunker: wall, door, deck and ceiling, all of the same steel.

use image::RgbaImage;

use super::materials::{PANEL, PHOSPHOR, RUBBER, TEAL, YELLOW};
use super::weather::{mottle, splash};
use crate::themes::Entry;
use crate::toolkit::fittings::rivet;
use crate::toolkit::{Canvas, Point, Ramp, Random, Relief, Shape, light, masonry};

/// The pictures of this module.
pub const PICTURES: &[Entry] = &[
    ("walls/bunker.png", wall),
    ("doors/bunker.png", door),
    ("floors/plate.png", deck),
    ("ceilings/panels.png", ceiling),
];

/// A fluorescent tube and the light that it spills.
const TUBE: Ramp = Ramp::new(0x40_6880, 0xb8_e4e8, 0xff_ffff);

fn steel(tone: f32, height: f32, bevel: f32) -> Relief {
    Relief { ramp: PANEL.ramp, tone, height, bevel }
}

/// A sheet of steel with a bolt in each corner.
fn panel(canvas: &mut Canvas, outline: &Shape, tone: f32) {
    canvas.raise(outline, steel(tone, 1.0, 1.2));
    let (min, max) = outline.grown(-5.0).bounds();
    for corner in [min, (max.0, min.1), (min.0, max.1), max] {
        rivet(canvas, corner, 1.3, PANEL.ramp);
    }
}

/// A louvred air vent.
fn vent(canvas: &mut Canvas, (x, y): Point, width: f32) {
    canvas.raise(&Shape::rounded(x, y, (width, 17.0), 2.0), steel(0.6, 2.2, 1.0));
    for down in [3.0, 7.0, 11.0] {
        let slot = Shape::rect(x + 3.0, y + down, width - 6.0, 2.0);
        canvas.raise(&slot, steel(0.2, 1.0, 0.0));
    }
}

fn wall() -> RgbaImage {
    let mut canvas = Canvas::tile(PANEL.ramp, 0.32);
    let mut random = Random::new(1);
    for (top, height, tone) in [(0.0, 30.0, 0.66), (30.0, 54.0, 0.75), (84.0, 34.0, 0.66)] {
        for outline in masonry::course(&canvas, top, height, &[0.0, 64.0]) {
            panel(&mut canvas, &outline, tone);
        }
    }
    for (top, height) in [(62.0, 10.0), (74.0, 2.0)] {
        canvas.edit(&canvas.band(top, height), |texel, _| {
            (texel.ramp, texel.tone) = (Some(TEAL.ramp), texel.tone - 0.25);
        });
    }
    canvas.raise(&canvas.band(118.0, 10.0), steel(0.36, 2.5, 1.5));
    vent(&mut canvas, (79.0, 92.0), 34.0);
    mottle(&mut canvas, &mut random, (40.0, 2.0), 0.018);
    splash(&mut canvas, &mut random, 0.06);
    canvas.raise(&canvas.band(10.0, 7.0), steel(0.52, 5.0, 3.5));
    canvas.raise(&canvas.band(19.0, 3.0), Relief { ramp: YELLOW.ramp, ..steel(0.45, 3.0, 1.5) });
    for x in [29.0, 93.0] {
        canvas.raise(&Shape::rect(x, 7.0, 6.0, 18.0), steel(0.42, 5.5, 1.2));
        rivet(&mut canvas, (x + 3.0, 13.5), 1.3, PANEL.ramp);
    }
    light::render(&canvas)
}

/// Seen squeezed to less than half its width, so every upright feature is drawn broad.
fn door() -> RgbaImage {
    let mut canvas = Canvas::tile(PANEL.ramp, 0.3);
    let sheet = |left: f32, top: f32, size: Point| Shape::rounded(left, top, size, 4.0);
    canvas.raise(&sheet(5.0, 2.0, (118.0, 125.0)), steel(0.58, 3.0, 2.5));
    for (top, height) in [(8.0, 49.0), (81.0, 25.0)] {
        canvas.raise(&sheet(18.0, top, (92.0, height)), steel(0.7, 1.0, 0.0));
    }
    canvas.paint(&Shape::rect(7.0, 62.0, 114.0, 14.0), TEAL.ramp, 0.5);
    let window = sheet(36.0, 28.0, (56.0, 16.0));
    canvas.raise(&window.grown(4.0), steel(0.42, 3.0, 1.5));
    canvas.raise(&window, Relief { ramp: TEAL.ramp, ..steel(0.2, 1.0, 0.0) });
    canvas.lighten(&Shape::stroke(&[(44.0, 48.0), (72.0, 24.0)], 7.0).within(&window), 0.2);
    canvas.raise(&sheet(82.0, 61.0, (30.0, 16.0)), steel(0.28, 4.5, 1.5));
    canvas.paint(&Shape::rect(89.0, 64.0, 16.0, 3.0), PHOSPHOR, 0.7);
    canvas.raise(&Shape::rect(87.0, 70.0, 20.0, 4.0), steel(0.8, 6.0, 1.5));
    for top in [87.0, 96.0] {
        canvas.raise(&Shape::rect(28.0, top, 72.0, 4.0), steel(0.6, 2.5, 1.5));
    }
    canvas.edit(&Shape::rect(7.0, 111.0, 114.0, 13.0), |texel, (x, y)| {
        let paint = if (x + 2.0 * y).rem_euclid(38.0) < 19.0 { YELLOW } else { RUBBER };
        (texel.ramp, texel.tone) = (Some(paint.ramp), paint.tone - 0.1);
    });
    mottle(&mut canvas, &mut Random::new(2), (60.0, 2.0), 0.025);
    light::render(&canvas)
}

fn deck() -> RgbaImage {
    let mut canvas = Canvas::tile(PANEL.ramp, 0.22);
    for outline in masonry::bond(&canvas, (64.0, 64.0), 0.0) {
        panel(&mut canvas, &outline, 0.42);
        let (corner, _) = outline.bounds();
        for (column, row) in (0..6_u8).flat_map(|column| (0..6_u8).map(move |row| (column, row))) {
            let x = corner.0 + 11.5 + 8.0 * f32::from(column);
            let y = corner.1 + 11.5 + 8.0 * f32::from(row);
            let lean = if (column + row) % 2 == 0 { 1.5 } else { -1.5 };
            // Toned instead of raised: true relief has so much contrast that it would shimmer in the distance.
            let tread = Shape::stroke(&[(x - 1.5, y - lean), (x + 1.5, y + lean)], 1.6);
            canvas.lighten(&tread.moved(0.0, 1.0).minus(&tread), -0.08);
            canvas.lighten(&tread, 0.08);
        }
    }
    mottle(&mut canvas, &mut Random::new(3), (26.0, 26.0), 0.04);
    light::render(&canvas)
}

fn ceiling() -> RgbaImage {
    let mut canvas = Canvas::tile(PANEL.ramp, 0.3);
    for outline in masonry::bond(&canvas, (64.0, 64.0), 0.0) {
        panel(&mut canvas, &outline, 0.5);
    }
    let housing = Shape::rounded(20.0, 52.0, (88.0, 23.0), 3.0);
    for reach in [6.0, 14.0] {
        canvas.lighten(&housing.grown(reach), 0.08);
    }
    vent(&mut canvas, (17.0, 14.0), 30.0);
    canvas.raise(&housing, steel(0.45, 2.0, 1.5));
    canvas.paint(&housing.grown(-3.0), TUBE, 0.6);
    for y in [60.0, 67.0] {
        canvas.paint(&Shape::stroke(&[(28.0, y), (100.0, y)], 4.0), TUBE, 1.0);
    }
    light::render(&canvas)
}
