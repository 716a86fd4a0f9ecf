//! Panoramas for the open air.
//!
//! The bottom row is the horizon and gives the fog its colour, so every sky ends in an even haze. The top row is
//! plain because it stands for everything above it. A sky lies flat, so its shading is painted and not cast, and
//! it keeps to broad areas of one colour, which keeps the file small.

mod highlands;

use image::RgbaImage;

use super::Entry;
use crate::toolkit::{Canvas, Noise, Point, Ramp, Random, Shape, distance, light};

/// The pictures of this theme.
pub const PICTURES: &[Entry] = &[
    ("skies/day.png", day),
    ("skies/desert.png", desert),
    ("skies/ocean.png", ocean),
    ("skies/night.png", night),
    ("skies/aurora.png", highlands::aurora),
    ("skies/dusk.png", highlands::dusk),
    ("skies/storm.png", highlands::storm),
];

const WIDTH: u16 = 2048;
const HEIGHT: u16 = 512;
const HORIZON: f32 = HEIGHT as f32;

/// The colours of the air at five altitudes, from the top of the sky to the haze on the horizon.
type Air = [u32; 5];

fn day() -> RgbaImage {
    const HAZE: u32 = 0xc4_dce4;
    const CLOUD: Ramp = Ramp::new(0x84_a4d4, 0xc8_d8ee, 0xff_fdf4);
    const FAR_CLOUD: Ramp = Ramp::new(0xa4_c8e8, 0xc8_deee, 0xf0_f6f4);
    let mut random = Random::new(5);
    let mut canvas = air(&mut random, [0x34_6cc8, 0x48_88d8, 0x68_a6e4, 0x94_c4ec, HAZE]);
    for x in (60..WIDTH).step_by(205).map(f32::from) {
        let base = (x + random.spread(60.0), random.between(392.0, 436.0));
        let width = random.between(60.0, 130.0);
        cumulus(&mut canvas, &mut random, base, width, FAR_CLOUD);
    }
    for (x, y, width) in [
        (180.0, 350.0, 290.0),
        (500.0, 286.0, 150.0),
        (760.0, 376.0, 200.0),
        (1080.0, 322.0, 330.0),
        (1420.0, 368.0, 160.0),
        (1690.0, 300.0, 240.0),
        (1910.0, 384.0, 120.0),
        (800.0, 190.0, 230.0),
        (1450.0, 170.0, 190.0),
        (60.0, 180.0, 170.0),
    ] {
        cumulus(&mut canvas, &mut random, (x, y), width, CLOUD);
    }
    let peaks = hills(&canvas, &mut random, 150.0, 84.0);
    land(&mut canvas, &mut random, &peaks, Ramp::new(0x78_9cc4, 0x9c_bcd8, HAZE));
    let downs = hills(&canvas, &mut random, 260.0, 44.0);
    land(&mut canvas, &mut random, &downs, Ramp::new(0x5c_9498, 0x8c_b8b4, HAZE));
    let woods = forest(&canvas, &mut random);
    land(&mut canvas, &mut random, &woods, Ramp::new(0x38_7068, 0x6c_9c94, HAZE));
    light::render(&canvas)
}

fn desert() -> RgbaImage {
    const HAZE: u32 = 0xf0_d8ac;
    let mut random = Random::new(11);
    let mut canvas = air(&mut random, [0x4c_88c0, 0x70_a8cc, 0xa4_c8d0, 0xd8_dcc4, HAZE]);
    cirrus(&mut canvas, &mut random, Ramp::new(0xa8_c8d4, 0xdc_e2d8, 0xff_f6e0));
    let far = mesas(&canvas, &mut random, 110.0, 54.0);
    land(&mut canvas, &mut random, &far, Ramp::new(0xbc_a0a4, 0xd8_bca8, HAZE));
    let near = mesas(&canvas, &mut random, 100.0, 86.0);
    let sandstone = Ramp::new(0x98_6068, 0xd8_9c74, HAZE);
    land(&mut canvas, &mut random, &near, sandstone);
    strata(&mut canvas, &mut random, sandstone);
    let dunes = hills(&canvas, &mut random, 200.0, 15.0);
    land(&mut canvas, &mut random, &dunes, Ramp::new(0xcc_9868, 0xe4_bc88, HAZE));
    light::render(&canvas)
}

/// High wisps, and small clouds over a horizon with no land.
fn ocean() -> RgbaImage {
    const HAZE: u32 = 0xc8_e0e4;
    let mut random = Random::new(17);
    let mut canvas = air(&mut random, [0x38_74bc, 0x54_94d0, 0x80_b8dc, 0xac_d4e4, HAZE]);
    cirrus(&mut canvas, &mut random, Ramp::new(0x98_c4e0, 0xcc_e0ec, 0xfc_fcf4));
    for x in (90..WIDTH).step_by(170).map(f32::from) {
        let base = (x + random.spread(70.0), random.between(440.0, 484.0));
        let width = random.between(50.0, 150.0);
        cumulus(&mut canvas, &mut random, base, width, Ramp::new(0xa0_c0dc, 0xd0_e0ec, 0xfc_faf0));
    }
    light::render(&canvas)
}

fn night() -> RgbaImage {
    const HAZE: u32 = 0x24_3458;
    let mut random = Random::new(2);
    let mut canvas = air(&mut random, [0x08_0c28, 0x0c_1438, 0x14_204c, 0x20_3464, 0x34_4c7c]);
    stars(&mut canvas, &mut random);
    let peaks = hills(&canvas, &mut random, 160.0, 76.0);
    land(&mut canvas, &mut random, &peaks, Ramp::new(0x14_1e44, 0x20_2e56, HAZE));
    let woods = forest(&canvas, &mut random);
    land(&mut canvas, &mut random, &woods, Ramp::new(0x0c_142c, 0x14_203c, HAZE));
    light::render(&canvas)
}

/// An empty sky in bands of colour. Their edges are frayed into streaks, so they pass for layers of thin cloud.
fn air(random: &mut Random, [top, high, middle, low, haze]: Air) -> Canvas {
    let mut canvas = Canvas::new(WIDTH, HEIGHT);
    let streaks = Noise::new(&canvas, random, (110.0, 2.5));
    canvas.edit(&canvas.whole(), |texel, at| {
        // Colour changes fastest near the horizon, where the eye looks through the most air.
        let down = (at.1 + 5.0 * streaks.at(at)) / (HORIZON - 12.0);
        let thickness = 2.0 * down * down;
        (texel.ramp, texel.tone) = if thickness < 1.0 {
            (Some(Ramp::new(top, high, middle)), thickness)
        } else {
            (Some(Ramp::new(middle, low, haze)), thickness - 1.0)
        };
    });
    canvas
}

/// A heap of puffs on a flat base. The lower puffs are painted last, so their lit tops overlap the shade behind.
fn cumulus(canvas: &mut Canvas, random: &mut Random, (x, base): Point, width: f32, ramp: Ramp) {
    let billows = Noise::new(canvas, random, (4.0 + width / 50.0, 4.0 + width / 60.0));
    let (tall, summit) = (width * random.between(0.26, 0.36), random.spread(0.18));
    for level in [1.0, 0.8, 0.6, 0.4, 0.22, 0.05] {
        let reach = 0.5 - level * random.between(0.28, 0.44);
        let puffs = (reach * 30.0) as u8 + 1;
        for puff in 0..=puffs {
            let side = 2.0 * f32::from(puff) / f32::from(puffs) - 1.0;
            let radius =
                width * random.between(0.05, 0.1) * (1.0 - 0.45 * side * side * (1.0 - level));
            let centre = (
                x + width * (summit * level + reach * side + random.spread(0.015)),
                base - tall * level * random.between(0.7, 1.0),
            );
            let sunward = (centre.0 - 0.3 * radius, centre.1 - 0.42 * radius);
            canvas.edit(&Shape::circle(centre, radius + 3.0), |texel, at| {
                let bump = (1.0 + width / 180.0) * billows.at(at);
                if distance(at, centre) + bump < radius && at.1 < base + bump / 2.0 {
                    let turned = (distance(at, sunward) + 1.5 * bump) / radius;
                    let altitude = ((base - at.1) / tall).max(0.0).sqrt();
                    let tone = 0.3 + 0.8 * altitude - 0.16 * side - 0.55 * (turned - 0.6).max(0.0);
                    // Every other step of the ramp: bold bands read as a painted cloud, and fine ones as a blur.
                    (texel.ramp, texel.tone) = (Some(ramp), (tone * 6.0).round() / 6.0);
                }
            });
        }
    }
}

/// Long wisps, combed by the wind.
fn cirrus(canvas: &mut Canvas, random: &mut Random, ramp: Ramp) {
    let banks = Noise::new(canvas, random, (300.0, 34.0));
    let strands = Noise::new(canvas, random, (110.0, 5.0));
    let wind = Noise::new(canvas, random, (340.0, 200.0));
    canvas.edit(&canvas.band(120.0, 320.0), |texel, (x, y)| {
        let at = (x, y + 20.0 * wind.at((x, y)));
        let thinning = ((y - 300.0) / 190.0).abs();
        let density = 0.8 * banks.at(at) + 0.4 * strands.ragged(at) - 0.32 - thinning * thinning;
        if density > 0.0 {
            let tone = (y - 260.0).max(0.0) / 300.0 + 0.28 * (density * 7.0).floor();
            (texel.ramp, texel.tone) = (Some(ramp), tone);
        }
    });
}

/// Many faint stars, thickest along a winding band, and a few bright ones with rays.
fn stars(canvas: &mut Canvas, random: &mut Random) {
    const WHITE: Ramp = Ramp::new(0x28_386c, 0x84_9cd4, 0xf8_fcff);
    const AMBER: Ramp = Ramp::new(0x34_3464, 0xb0_98a0, 0xff_ecc0);
    let river = Noise::new(canvas, random, (420.0, HORIZON));
    for index in 0..4200 {
        let (x, anywhere) = random.point(canvas);
        let in_river =
            290.0 + 130.0 * river.at((x, 0.0)) + random.spread(26.0) + random.spread(26.0);
        let y = if index % 2 == 0 { anywhere } else { in_river.floor() + 0.5 };
        let (ramp, rarity) = (random.pick(&[WHITE, WHITE, WHITE, AMBER]), random.between(0.0, 1.0));
        if (24.0..HORIZON - 50.0).contains(&y) {
            let dot = |size: f32| Shape::rect(x - 0.5, y - 0.5, size, size);
            match rarity {
                ..0.82 => canvas.paint(&dot(1.0), ramp, 0.1 + 0.6 * rarity),
                0.82..0.96 => canvas.paint(&dot(1.0), ramp, 0.9),
                0.96..0.99 => canvas.paint(&dot(2.0), ramp, 0.75),
                _ => {
                    let rays = Shape::stroke(
                        &[(x - 4.0, y), (x + 4.0, y), (x, y), (x, y - 4.0), (x, y + 4.0)],
                        1.0,
                    );
                    canvas.edit(&rays.plus(&Shape::circle((x, y), 1.6)), |texel, at| {
                        (texel.ramp, texel.tone) = (Some(ramp), 1.15 - 0.27 * distance(at, (x, y)));
                    });
                }
            }
        }
    }
}

/// The height of a skyline in each column of the picture.
fn skyline(height: impl Fn(Point) -> f32) -> Vec<f32> {
    (0..WIDTH).map(|x| height((f32::from(x), 0.0))).collect()
}

/// Peaks about `span` apart. Folding the noise about zero is what makes them pointed.
fn hills(canvas: &Canvas, random: &mut Random, span: f32, height: f32) -> Vec<f32> {
    let [ridges, massifs, crags] =
        [span, 2.0 * span, span / 6.0].map(|span| Noise::new(canvas, random, (span, HORIZON)));
    skyline(|at| {
        height * (1.1 - 0.7 * ridges.at(at).abs() + 0.3 * massifs.at(at) + 0.08 * crags.ragged(at))
    })
}

/// Flat tops on sheer cliffs, standing on slopes of their own rubble.
fn mesas(canvas: &Canvas, random: &mut Random, span: f32, height: f32) -> Vec<f32> {
    let [hardness, caprock, crags] =
        [span, 4.0 * span, 16.0].map(|span| Noise::new(canvas, random, (span, HORIZON)));
    skyline(|at| {
        let hard = hardness.ragged(at) + 0.05;
        let rise = |from: f32, to: f32| ((hard - from) / (to - from)).clamp(0.0, 1.0);
        let profile = 0.48 * rise(-0.25, 0.2) + 0.36 * rise(0.2, 0.23) + 0.16 * rise(0.3, 0.33);
        height * profile * (1.0 + 0.05 * caprock.at(at)) + 2.2 * crags.ragged(at)
    })
}

/// Level beds of darker stone across all the land that is painted in `rock`.
fn strata(canvas: &mut Canvas, random: &mut Random, rock: Ramp) {
    let beds = Noise::new(canvas, random, (150.0, 2.5));
    canvas.edit(&canvas.band(0.0, HORIZON - 20.0), |texel, at| {
        if texel.ramp == Some(rock) && beds.at(at) > 0.3 {
            texel.tone -= 0.08;
        }
    });
}

/// The pointed tops of firs on low, rolling ground.
fn forest(canvas: &Canvas, random: &mut Random) -> Vec<f32> {
    let ground = hills(canvas, random, 150.0, 17.0);
    let mut tops = ground.clone();
    for _ in 0..520 {
        let (x, tall) = (random.point(canvas).0 as i32, random.between(5.0, 14.0));
        for dx in -6..=6_i32 {
            let column = (x + dx).rem_euclid(WIDTH.into()) as usize;
            tops[column] = tops[column].max(ground[column] + tall - 2.4 * dx.abs() as f32);
        }
    }
    tops
}

/// Fills in a skyline, lighter on slopes that face left. The ramp must end in the haze, into which its foot fades.
fn land(canvas: &mut Canvas, random: &mut Random, skyline: &[f32], ramp: Ramp) {
    let spurs = Noise::new(canvas, random, (34.0, 36.0));
    let top = |x: f32| skyline[x.rem_euclid(WIDTH.into()) as usize % skyline.len()];
    let tallest = skyline.iter().copied().fold(0.0, f32::max);
    canvas.edit(&canvas.band(HORIZON - tallest, tallest), |texel, (x, y)| {
        let altitude = HORIZON - y;
        let below_top = top(x) - altitude;
        if below_top > 0.0 {
            // The edge between light and shade wanders more the further it gets from the summit, like a spur.
            let wandered = x + (0.9 * below_top).min(20.0) * spurs.ragged((x, y)) - 0.3 * below_top;
            let lit = top(wandered + 5.0) > top(wandered - 5.0) - 0.6;
            let own = if lit { 0.42 } else { 0.17 };
            let haze = (1.0 - (altitude - 2.0) / (0.6 * tallest)).clamp(0.0, 1.0);
            (texel.ramp, texel.tone) = (Some(ramp), own + (1.0 - own) * haze * haze);
        }
    });
}
