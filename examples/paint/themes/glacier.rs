//! Ice and snow.

use image::RgbaImage;

use super::Entry;
use crate::toolkit::motion::wave;
use crate::toolkit::palette::SNOW;
use crate::toolkit::rock::{self, Bedrock};
use crate::toolkit::{Canvas, Noise, Ramp, Random, Relief, Shape, light, masonry};

/// The pictures of this theme.
pub const PICTURES: &[Entry] =
    &[("walls/ice.png", wall), ("floors/ice.png", floor), ("floors/snow.png", snow)];

const BLUE_ICE: Ramp = Ramp::new(0x10_2060, 0x48_94cc, 0xe8_ffff);
const GREEN_ICE: Ramp = Ramp::new(0x0c_2460, 0x48_a0cc, 0xe8_fffc);

/// Tall shards that gleam in slanting bands, hung with icicles.
fn wall() -> RgbaImage {
    let mut random = Random::new(8);
    let mut canvas = Canvas::tile(BLUE_ICE, 0.3);
    let shards =
        Bedrock { ramps: &[BLUE_ICE, GREEN_ICE], tone: 0.54, crags: (5, 2), ruggedness: 1.0 };
    canvas.copy(&canvas.whole(), &shards.face(&mut random));
    let gleams = Noise::new(&canvas, &mut random, (9.0, 128.0));
    canvas.edit(&canvas.whole(), |texel, (x, y)| {
        // Each shard bends the light its own way, so the bands shift with the height of the surface.
        let gleam = gleams.at((x + y + 2.0 * texel.height, 0.0));
        texel.tone = 0.55 + 1.5 * (texel.tone - 0.54) + if gleam > 0.45 { 0.13 } else { 0.0 };
    });
    for (x, y) in rock::scatter(&canvas, &mut random, (2, 2)) {
        icicles(&mut canvas, &mut random, x, y + 20.0);
    }
    glints(&mut canvas, &mut random, 3, BLUE_ICE);
    light::render(&canvas)
}

/// A ledge of snow with icicles under it, longest in the middle.
fn icicles(canvas: &mut Canvas, random: &mut Random, x: f32, y: f32) {
    let mut ledge = Shape::stroke(&[(x - 12.0, y + 1.0), (x + 12.0, y)], 3.0);
    for offset in [-10.0, -5.0, 0.0, 5.0, 10.0_f32] {
        let root = x + offset + random.spread(1.0);
        let length = random.between(0.5, 1.0) * (26.0 - 1.5 * offset.abs());
        let icicle = Shape::polygon(&[(root - 2.4, y), (root + 2.4, y), (root, y + length)]);
        canvas.raise(&icicle, Relief { ramp: GREEN_ICE, tone: 0.82, height: 16.0, bevel: 1.5 });
        let lump = Shape::circle((root, y - 0.5), random.between(3.6, 4.8) - 0.14 * offset.abs());
        ledge = ledge.plus(&lump);
    }
    canvas.raise(&ledge, Relief { ramp: SNOW, tone: 0.86, height: 18.0, bevel: 2.5 });
}

/// A frozen pool: white cracks at the surface, dark ones deep down, and trapped bubbles.
fn floor() -> RgbaImage {
    let mut canvas = Canvas::tile(BLUE_ICE, 0.6);
    let mut random = Random::new(3);
    let clouding = Noise::new(&canvas, &mut random, (30.0, 22.0));
    let wander = Noise::new(&canvas, &mut random, (12.0, 12.0));
    let gleams = Noise::new(&canvas, &mut random, (7.0, 128.0));
    for plate in masonry::rubble(&canvas, &mut random, 3, 4) {
        let (tone, shift) = (0.62 + random.spread(0.04), random.between(0.0, 128.0));
        canvas.edit(&plate.grown(3.0), |texel, (x, y)| {
            let depth = plate.depth((x + 1.5 * wander.ragged((x, y)), y));
            let gleam = if gleams.at((x + y + shift, 0.0)) > 0.5 { 0.07 } else { 0.0 };
            let frost = 0.1 * (1.0 - depth / 6.0).max(0.0);
            texel.tone = match depth {
                ..-0.7 => texel.tone,
                ..0.0 => 0.88,
                _ => tone + gleam + frost + 0.07 * clouding.ragged((x, y)),
            };
        });
    }
    for plate in masonry::rubble(&canvas, &mut random, 4, 4) {
        canvas.lighten(&plate.grown(0.6).border(0.7), -0.07);
    }
    for (x, y) in rock::scatter(&canvas, &mut random, (5, 5)) {
        let bubble = Shape::circle((x, y), random.pick(&[0.8, 0.8, 1.6]));
        canvas.lighten(&bubble.moved(1.0, 1.0).minus(&bubble), -0.08);
        canvas.lighten(&bubble, 0.16);
    }
    light::render(&canvas)
}

/// Low drifts that the wind has scalloped.
fn snow() -> RgbaImage {
    let mut canvas = Canvas::tile(SNOW, 0.8);
    let mut random = Random::new(6);
    let drifts = Noise::new(&canvas, &mut random, (32.0, 26.0));
    let wind = Noise::new(&canvas, &mut random, (26.0, 20.0));
    let grains = Noise::new(&canvas, &mut random, (1.5, 1.5));
    canvas.edit(&canvas.whole(), |texel, (x, y)| {
        let slope = drifts.ragged((x + 2.0, y + 3.0)) - drifts.ragged((x - 2.0, y - 3.0));
        let ripple = (x + 5.0 * y) / 128.0 + 0.6 * wind.ragged((x, y));
        let lee =
            (1.0 - 3.0 * ripple.rem_euclid(1.0)).max(0.0) * (0.6 + 0.4 * wave(x / 64.0 + ripple));
        texel.tone += 0.03 + 0.1 * slope - 0.17 * lee + 0.03 * grains.at((x, y));
    });
    for (x, y) in rock::scatter(&canvas, &mut random, (9, 9)) {
        canvas.paint(&Shape::rect(x, y, 1.0, 1.0), SNOW, 1.0);
    }
    light::render(&canvas)
}

/// Small stars of reflected light, `count` of them each way.
fn glints(canvas: &mut Canvas, random: &mut Random, count: u8, ramp: Ramp) {
    for (x, y) in rock::scatter(canvas, random, (count, count)) {
        let reach = random.pick(&[1.0, 2.0]);
        let span = 2.0 * reach + 1.0;
        let star = Shape::rect(x - reach, y, span, 1.0).plus(&Shape::rect(x, y - reach, 1.0, span));
        canvas.paint(&star, ramp, 1.0);
    }
}
