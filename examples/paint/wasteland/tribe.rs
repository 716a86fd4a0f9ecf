//! What a tribe builds with: hides, stakes and thatch.

use image::RgbaImage;

use super::materials::{BURLAP, LEATHER};
use super::shanty::{BOARDS, relief};
use super::weather::{fray, mottle, splash};
use crate::themes::Entry;
use crate::toolkit::boards::{self, Grain, Woodwork, upright};
use crate::toolkit::palette::{CRIMSON, DRIFTWOOD, IVORY, OAK, SANDSTONE, TURQUOISE, WALNUT};
use crate::toolkit::{Canvas, Noise, Point, Ramp, Random, Shape, light, masonry};

/// The pictures of this module.
pub const PICTURES: &[Entry] =
    &[("walls/hide.png", hide), ("walls/palisade.png", palisade), ("ceilings/thatch.png", thatch)];

/// Lays a round pole, shaded from its lit side to its dark one.
fn pole(canvas: &mut Canvas, random: &mut Random, outline: &Shape, wood: Woodwork) {
    wood.lay(canvas, random, std::slice::from_ref(outline));
    let (min, max) = outline.bounds();
    canvas.edit(outline, |texel, (x, y)| {
        let across = match wood.grain {
            Grain::Upright => (x - min.0) / (max.0 - min.0),
            Grain::Level => (y - min.1) / (max.1 - min.1),
        };
        texel.tone += 0.1 - 0.45 * (across - 0.3).abs();
    });
}

/// A cross of rope, two turns each way.
fn lashing(canvas: &mut Canvas, (x, y): Point, reach: f32) {
    for (lean, dy) in [(reach, -1.3), (reach, 1.3), (-reach, -1.3), (-reach, 1.3)] {
        let turn = Shape::stroke(&[(x - reach, y + dy - lean), (x + reach, y + dy + lean)], 2.0);
        canvas.raise(&turn, relief(BURLAP.ramp, 0.62 + 0.05 * dy, 9.0));
    }
}

/// Skins laced together between poles, painted with a sun, a horned beast and a zigzag.
fn hide() -> RgbaImage {
    const BUCKSKIN: Ramp = Ramp::new(0x2c_1818, 0xa8_7c50, 0xf0_d8a4);
    let mut canvas = Canvas::tile(LEATHER.ramp, 0.3);
    let mut random = Random::new(36);
    for outline in masonry::rubble(&canvas, &mut random, 2, 3) {
        let skin = fray(&canvas, &mut random, &outline.grown(1.5), 2.5);
        let (ramp, tone) = (random.pick(&[BUCKSKIN, SANDSTONE]), 0.56 + random.spread(0.08));
        canvas.raise(&skin, relief(ramp, tone, 1.0));
        canvas.edit(&skin, |texel, at| texel.tone += 0.012 * skin.depth(at).min(12.0) - 0.1);
        canvas.edit(&skin.border(2.6), |texel, (x, y)| {
            if (x + 0.35 * y).rem_euclid(5.33) < 1.4 {
                texel.tone = 0.22;
            }
        });
    }
    let mut daub = |shape: Shape, ramp: Ramp, tone: f32| canvas.paint(&shape, ramp, tone);
    daub(Shape::circle((34.0, 50.0), 10.0).border(2.5), CRIMSON, 0.4);
    daub(Shape::circle((34.0, 50.0), 4.0), IVORY, 0.7);
    for (dx, dy) in [(1.0, 0.0), (0.7, 0.7), (0.0, 1.0), (-0.7, 0.7)] {
        let ray = Shape::stroke(
            &[(34.0 - 17.0 * dx, 50.0 - 17.0 * dy), (34.0 + 17.0 * dx, 50.0 + 17.0 * dy)],
            2.2,
        );
        daub(ray.minus(&Shape::circle((34.0, 50.0), 12.0)), CRIMSON, 0.4);
    }
    daub(Shape::stroke(&[(84.0, 54.0), (92.0, 57.0), (104.0, 57.0)], 7.0), OAK, 0.42);
    daub(
        Shape::stroke(&[(79.0, 43.0), (80.0, 49.0), (84.0, 52.0), (88.0, 48.0), (88.0, 42.0)], 1.8),
        OAK,
        0.42,
    );
    for (hip, hoof) in [(90.0, 86.0), (93.0, 94.0), (103.0, 101.0), (105.0, 110.0)] {
        daub(Shape::stroke(&[(hip, 58.0), (hoof, 70.0)], 2.0), OAK, 0.42);
    }
    let zigzag: Vec<Point> =
        (0..=16_u8).map(|step| (8.0 * f32::from(step), 92.0 + 8.0 * f32::from(step % 2))).collect();
    daub(Shape::stroke(&zigzag, 3.0), CRIMSON, 0.4);
    daub(Shape::stroke(&zigzag, 2.0).moved(0.0, 6.0), TURQUOISE, 0.5);
    mottle(&mut canvas, &mut random, (12.0, 30.0), 0.07);
    mottle(&mut canvas, &mut random, (2.0, 2.0), 0.04);
    let wood = Woodwork { ramps: &[WALNUT], height: 5.0, ..BOARDS };
    let rail = canvas.band(8.0, 7.0);
    pole(&mut canvas, &mut random, &rail, Woodwork { grain: Grain::Level, ..wood });
    for x in [0.0, 64.0] {
        pole(&mut canvas, &mut random, &upright(x - 4.0, 8.0), Woodwork { height: 7.0, ..wood });
        lashing(&mut canvas, (x, 11.5), 4.0);
    }
    splash(&mut canvas, &mut random, 0.16);
    light::render(&canvas)
}

/// Sharpened stakes lashed to two rails, with the sky between their points.
fn palisade() -> RgbaImage {
    let mut canvas = Canvas::new(128, 128);
    let mut random = Random::new(37);
    canvas.paint(&canvas.band(36.0, 92.0), OAK, 0.15);
    let edges = [0.0_f32, 13.0, 24.0, 38.0, 50.0, 64.0, 75.0, 89.0, 102.0, 114.0, 128.0];
    let wood = Woodwork { ramps: &[WALNUT, DRIFTWOOD], tone: 0.46, height: 3.0, ..BOARDS };
    for pair in edges.windows(2) {
        let (left, right, top) = (pair[0], pair[1] - 0.6, random.between(0.0, 13.0));
        let (middle, shoulder) = (left.midpoint(right), top + 18.0);
        let stake = Shape::polygon(&[
            (middle, top),
            (right, shoulder),
            (right, 128.0),
            (left, 128.0),
            (left, shoulder),
        ]);
        pole(&mut canvas, &mut random, &stake, wood);
        canvas.edit(&stake, |texel, (x, y)| {
            if y < shoulder + 3.0 - 0.7 * ((x - middle).abs() - 3.0).abs() {
                (texel.ramp, texel.tone) = (Some(SANDSTONE), if x < middle { 0.74 } else { 0.54 });
            }
        });
        boards::knot(&mut canvas, (middle, random.between(62.0, 116.0)));
    }
    for y in [48.0, 102.0] {
        let rail = canvas.band(y - 3.5, 7.0);
        pole(
            &mut canvas,
            &mut random,
            &rail,
            Woodwork { grain: Grain::Level, height: 7.0, ..wood },
        );
        for pair in edges.windows(2).skip(usize::from(y > 64.0)).step_by(2) {
            lashing(&mut canvas, (pair[0].midpoint(pair[1]), y), 4.0);
        }
    }
    splash(&mut canvas, &mut random, 0.14);
    light::render(&canvas)
}

/// Courses of straw seen from beneath, on battens that are lashed to a rafter.
fn thatch() -> RgbaImage {
    const STRAW: Ramp = Ramp::new(0x20_1410, 0x8c_6c38, 0xe8_cc84);
    let mut canvas = Canvas::tile(STRAW, 0.46);
    let mut random = Random::new(38);
    let [stalks, ends] =
        [(1.4, 24.0), (2.5, 32.0)].map(|blob| Noise::new(&canvas, &mut random, blob));
    canvas.edit(&canvas.whole(), |texel, at| {
        let along = (at.1 + 5.0 * ends.at(at)).rem_euclid(32.0) / 32.0;
        texel.tone += 0.17 * stalks.at(at) + 0.24 * (along - 0.5);
    });
    mottle(&mut canvas, &mut random, (14.0, 30.0), 0.07);
    let wood = Woodwork { ramps: &[WALNUT], tone: 0.44, height: 3.0, ..BOARDS };
    for top in [14.0, 78.0] {
        let batten = canvas.band(top, 6.0);
        pole(&mut canvas, &mut random, &batten, Woodwork { grain: Grain::Level, ..wood });
    }
    pole(&mut canvas, &mut random, &upright(58.0, 12.0), Woodwork { height: 7.0, ..wood });
    for y in [17.0, 81.0] {
        lashing(&mut canvas, (64.0, y), 6.0);
    }
    light::render(&canvas)
}
