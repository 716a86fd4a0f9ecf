//! Ice and snow.

use image::RgbaImage;

use super::Entry;
use crate::toolkit::motion::wave;
use crate::toolkit::palette::SNOW;
use crate::toolkit::rock::{self, Bedrock};
use crate::toolkit::{Canvas, Noise, Ramp, Random, Shape, light, masonry};

/// The pictures of this theme.
pub const PICTURES: &[Entry] =
    &[("walls/ice.png", wall), ("floors/ice.png", floor), ("floors/snow.png", snow)];

const BLUE_ICE: Ramp = Ramp::new(0x10_2060, 0x48_94cc, 0xe8_ffff);
const GREEN_ICE: Ramp = Ramp::new(0x0c_2460, 0x48_a0cc, 0xe8_fffc);

/// Tall shards that gleam in slanting bands, with darker ones showing between them.
fn wall() -> RgbaImage {
    let mut random = Random::new(8);
    let shards =
        Bedrock { ramps: &[BLUE_ICE, GREEN_ICE], tone: 0.56, crags: (5, 2), ruggedness: 1.0 };
    let mut canvas = shards.face(&mut random);
    let behind = Bedrock { tone: 0.48, crags: (9, 3), ruggedness: 0.6, ..shards }.face(&mut random);
    canvas.edit(&canvas.whole(), |texel, at| {
        if texel.height == 0.0 {
            texel.tone = behind.at(at).tone;
        }
    });
    let gleams = Noise::new(&canvas, &mut random, (9.0, 128.0));
    canvas.edit(&canvas.whole(), |texel, (x, y)| {
        // Each shard bends the light its own way, so the bands shift with the height of the surface.
        let gleam = gleams.at((x + y + 2.0 * texel.height, 0.0));
        texel.tone = 0.55 + 1.5 * (texel.tone - 0.54) + if gleam > 0.45 { 0.13 } else { 0.0 };
    });
    glints(&mut canvas, &mut random, 3, BLUE_ICE);
    light::render(&canvas)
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
        let ripple = (x + 4.0 * y) / 128.0 + 0.45 * wind.ragged((x, y));
        // Each ripple has a bright crest, and then a shadow that fades away.
        let past_crest = ripple.rem_euclid(1.0);
        let relief =
            if past_crest > 0.88 { 0.08 } else { -0.16 * (1.0 - 1.8 * past_crest).max(0.0) };
        let boldness = 0.75 + 0.25 * wave(x / 64.0 + ripple);
        texel.tone += 0.04 + 0.1 * slope + boldness * relief + 0.04 * grains.at((x, y));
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
