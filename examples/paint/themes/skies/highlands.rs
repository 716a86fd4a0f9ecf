//! The skies of high country, each over a ring of snowy peaks.

use image::{Pixel, RgbaImage, imageops};

use super::{HEIGHT, HORIZON, WIDTH, air, forest, hills, land, stars};
use crate::toolkit::{Canvas, Noise, Point, Ramp, Random, Shape, light};

/// The last of the sun, on the undersides of long clouds and on the snow.
pub fn dusk() -> RgbaImage {
    const HAZE: u32 = 0xb4_7884;
    let mut random = Random::new(6);
    let mut canvas = air(&mut random, [0x24_2458, 0x48_3c80, 0xa8_5c8c, 0xf4_9868, 0xff_e498]);
    let high = Ramp::new(0x48_3470, 0xb0_5080, 0xff_a878);
    Clouds { rows: (90.0, 350.0), size: (230.0, 44.0), cover: 0.0, ramp: high }
        .paint(&mut canvas, &mut random);
    let low = Ramp::new(0x80_4478, 0xe8_7470, 0xff_e4a0);
    Clouds { rows: (310.0, 460.0), size: (190.0, 17.0), cover: -0.02, ramp: low }
        .paint(&mut canvas, &mut random);
    let (rock, snow) =
        (Ramp::new(0x40_3064, 0x80_4c78, HAZE), Ramp::new(0x70_5c9c, 0xd8_8ca0, 0xff_d8b4));
    mountains(&mut canvas, &mut random, 165.0, rock, snow);
    foothills(&mut canvas, &mut random, Ramp::new(0x2c_2450, 0x58_3c68, HAZE));
    light::render(&canvas)
}

/// Layer on layer of heavy cloud, with rain falling across a last pale strip of sky.
pub fn storm() -> RgbaImage {
    const HAZE: u32 = 0x68_7884;
    let mut random = Random::new(9);
    let mut canvas = air(&mut random, [0x1c_2030, 0x30_384c, 0x60_7080, 0xb8_bca8, 0xe0_d8ac]);
    rain(&mut canvas, &mut random);
    for (rows, size, ramp) in [
        ((300.0, 440.0), (110.0, 24.0), Ramp::new(0x48_5468, 0x74_8490, 0xd4_d4bc)),
        ((190.0, 400.0), (130.0, 46.0), Ramp::new(0x2c_3448, 0x54_6074, 0xac_b8b8)),
        ((30.0, 330.0), (170.0, 76.0), Ramp::new(0x1c_2030, 0x3c_445c, 0x84_90a4)),
    ] {
        Clouds { rows, size, cover: 0.42, ramp }.paint(&mut canvas, &mut random);
    }
    let (rock, snow) =
        (Ramp::new(0x20_283c, 0x40_4c60, HAZE), Ramp::new(0x4c_5c78, 0x8c_9cac, 0xdc_e4e0));
    mountains(&mut canvas, &mut random, 150.0, rock, snow);
    foothills(&mut canvas, &mut random, Ramp::new(0x18_2430, 0x34_4450, HAZE));
    light::render(&canvas)
}

/// Curtains of green and violet light, which the stars shine through.
pub fn aurora() -> RgbaImage {
    const HAZE: u32 = 0x30_5474;
    let mut random = Random::new(4);
    let mut sky = air(&mut random, [0x06_0a24, 0x0a_1234, 0x10_2048, 0x18_3c60, 0x2c_6878]);
    stars(&mut sky, &mut random);
    let mut picture = light::render(&sky);
    for (hem, height) in [(405.0, 90.0), (345.0, 150.0), (270.0, 170.0)] {
        curtain(&mut picture, &sky, &mut random, hem, height);
    }
    let mut ground = Canvas::new(WIDTH, HEIGHT);
    let (rock, snow) =
        (Ramp::new(0x0c_1434, 0x1c_3054, HAZE), Ramp::new(0x20_3468, 0x48_789c, 0xa4_e4d8));
    mountains(&mut ground, &mut random, 150.0, rock, snow);
    let drifts = hills(&ground, &mut random, 170.0, 24.0);
    land(&mut ground, &mut random, &drifts, Ramp::new(0x20_3864, 0x40_6c90, HAZE));
    imageops::overlay(&mut picture, &light::render(&ground), 0, 0);
    picture
}

/// A ribbon of upright rays, brightest along its winding hem. It is translucent, so it goes straight into pixels.
fn curtain(picture: &mut RgbaImage, sky: &Canvas, random: &mut Random, hem: f32, height: f32) {
    const GLOW: Ramp = Ramp::new(0xa0_40e0, 0x20_c8b0, 0xa0_ff9c);
    let [sweep, folds, patches, rays] =
        [300.0, 70.0, 260.0, 13.0].map(|span| Noise::new(sky, random, (span, HORIZON)));
    for (column, row, pixel) in picture.enumerate_pixels_mut() {
        let (x, y) = (column as f32, row as f32);
        let (along, ray) = ((x, 0.0), rays.ragged((x + 0.12 * y, 0.0)));
        let foot = hem + height * (0.42 * sweep.at(along) + 0.11 * folds.at(along)) + 3.0 * ray;
        let rise = (foot - y) / (height * (1.0 + 0.3 * ray));
        let fade = if rise < 0.0 { 1.0 + 14.0 * rise } else { 1.0 - rise }.max(0.0);
        let brightness = (0.7 + 0.6 * patches.at(along)).min(1.0) * (0.9 + 0.25 * ray);
        let strength = brightness * fade * (0.45 + 0.55 * fade * fade);
        let mut colour = GLOW.colour(1.0 - 1.7 * rise.abs());
        colour[3] = ((strength * 14.0).round() * 17.0) as u8;
        pixel.blend(&colour);
        pixel[3] = u8::MAX;
    }
}

/// One layer of cloud, lit from below by a low sun.
struct Clouds {
    /// The rows where it thins away to nothing, above and below.
    rows: (f32, f32),
    /// The width and height of a typical bank.
    size: Point,
    /// From 0 for scattered banks to 0.5 for overcast.
    cover: f32,
    ramp: Ramp,
}

impl Clouds {
    fn paint(self, canvas: &mut Canvas, random: &mut Random) {
        let Self { rows: (top, bottom), size: (wide, tall), cover, ramp } = self;
        let banks = Noise::new(canvas, random, (wide, tall));
        let billows = Noise::new(canvas, random, (wide / 5.0, tall / 3.0));
        let density = |(x, y): Point| {
            let out = (2.0 * y - top - bottom) / (bottom - top);
            let lumps = 0.3 * billows.ragged((x, y)).abs();
            0.8 * banks.ragged((x, y)) + lumps + cover - 1.3 * out * out * out * out - 0.1
        };
        canvas.edit(&canvas.band(top, bottom - top), |texel, (x, y)| {
            let here = density((x, y));
            if here > 0.0 {
                // Where there is less cloud between here and the sun, more light gets through.
                let lit = here - density((x - 0.1 * tall, y + 0.16 * tall));
                let tone = 0.48 + 1.2 * lit - 0.45 * here.min(0.6);
                (texel.ramp, texel.tone) = (Some(ramp), (tone * 6.0).round() / 6.0);
            }
        });
    }
}

/// Slanting showers that darken the air behind them.
fn rain(canvas: &mut Canvas, random: &mut Random) {
    let [showers, threads] = [150.0, 7.0].map(|span| Noise::new(canvas, random, (span, HORIZON)));
    canvas.edit(&canvas.band(370.0, HORIZON - 370.0), |texel, (x, y)| {
        let at = (x + 0.35 * y, 0.0);
        texel.tone -= (0.6 * showers.at(at) + 0.12 * threads.at(at)).clamp(0.0, 0.45);
    });
}

/// Peaks of up to this height, with the lower ones in front. `rock` must end in the haze.
fn mountains(canvas: &mut Canvas, random: &mut Random, height: f32, rock: Ramp, snow: Ramp) {
    for (count, share) in [(4_u8, 1.0), (9, 0.68), (15, 0.44)] {
        for index in 0..count {
            let x = (f32::from(index) + random.spread(0.35)) * f32::from(WIDTH) / f32::from(count);
            let summit = (x, height * share * random.between(0.72, 1.0));
            peak(canvas, random, summit, 0.42 * height, [rock, snow]);
        }
    }
}

/// One mountain. A ridge zigzags down from the summit between its lit and shaded faces, and ribs fan out from that.
fn peak(
    canvas: &mut Canvas,
    random: &mut Random,
    summit: Point,
    snowline: f32,
    [rock, snow]: [Ramp; 2],
) {
    let (middle, height) = summit;
    let [crags, ridge, ribs, drifts] = [(38.0, HORIZON), (60.0, 20.0), (15.0, 44.0), (9.0, 20.0)]
        .map(|blob| Noise::new(canvas, random, blob));
    let spread = random.between(1.15, 1.5);
    let area =
        Shape::rect(middle - 2.6 * height, HORIZON - height - 12.0, 5.2 * height, height + 12.0);
    canvas.edit(&area, |texel, (x, y)| {
        let (across, altitude) = (x - middle, HORIZON - y);
        // The flanks flatten towards the foot.
        let out = across.abs() / (spread * height);
        let fallen = height * 1.25 * out / (1.0 + 0.55 * out);
        if altitude < height - fallen + (0.4 * fallen).min(11.0) * crags.ragged((x, 0.0)) {
            let below = height - altitude;
            let off_ridge = across - 0.15 * below - (0.6 * below).min(20.0) * ridge.ragged((x, y));
            let downhill = (x - 0.7 * off_ridge.signum() * below, y);
            let rib = ribs.ragged(downhill);
            let light = match (off_ridge < 0.0, rib > 0.22) {
                (true, false) => 1.0,
                (true, true) => 0.55,
                (false, true) => 0.28,
                (false, false) => 0.1,
            };
            let drift = drifts.ragged(downhill);
            let haze = (1.0 - (altitude - 2.0) / snowline).clamp(0.0, 1.0);
            let own = 0.5 * light;
            (texel.ramp, texel.tone) = if altitude + 34.0 * (drift - rib) > snowline + 8.0
                && drift > -0.45
                && haze < 0.4
            {
                (Some(snow), light)
            } else {
                (Some(rock), own + (1.0 - own) * haze * haze)
            };
        }
    });
}

/// Low hills with a forest before them.
fn foothills(canvas: &mut Canvas, random: &mut Random, ramp: Ramp) {
    let woods: Vec<f32> = forest(canvas, random).iter().map(|top| 1.3 * top).collect();
    land(canvas, random, &woods, ramp);
}
