//! The exit of a level: a pillar of light that stands in a ring of stones.

use image::{RgbaImage, imageops};

use super::kit::material::MARBLE;
use super::kit::{Figure, Material, Solid};
use crate::themes::Entry;
use crate::toolkit::motion::{strip, wave};
use crate::toolkit::{Point, Ramp, Random, Shape, distance};

/// The pictures that this module paints.
pub const PICTURES: &[Entry] = &[("sprites/way_out.png", || strip(8, frame))];

const WIDTH: u16 = 64;
const HEIGHT: u16 = 124;
/// The row of the middle of the ring.
const GROUND: f32 = 113.0;
/// Its edge is a deep gold, so that it shows against sandstone and snow as well as in the dark.
const LIGHT: Ramp = Ramp::new(0xf8_9c10, 0xff_d040, 0xff_fff4);
const GILDED_ROCK: Material = Material::matt(Ramp::new(0x2c_1420, 0xb0_8450, 0xff_f4b8), 0.66);

fn frame(phase: f32) -> RgbaImage {
    let mut picture = stones(&[-16.0, 16.0], -1.0, GILDED_ROCK);
    imageops::overlay(&mut picture, &pillar(phase), 0, 0);
    let front = stones(&[-26.0, 26.0, -10.0, 10.0], 1.0, MARBLE.lighter(-0.1));
    imageops::overlay(&mut picture, &front, 0, 0);
    picture
}

/// Standing stones on the far half of the ring if `side` is -1, or on the near half if it is 1.
fn stones(columns: &[f32], side: f32, rock: Material) -> RgbaImage {
    let mut figure = Figure::new(WIDTH, HEIGHT, 5);
    for &x in columns {
        let foot = GROUND + 3.0 + side * 7.0 * (1.0 - (x / 27.0) * (x / 27.0)).sqrt();
        let (top, slant) = (foot - 11.0 - 0.4 * x.abs(), x.signum());
        let corners =
            [(x - 3.0, top + slant), (x + 3.0, top - slant), (x + 4.8, foot), (x - 4.8, foot)];
        let stone = Solid::faceted(&corners, (x, foot - 2.0), 0.6);
        figure.add(&stone, rock);
        let lit = stone.shape.minus(&stone.shape.moved(1.6 * slant, 1.0));
        figure.fill(&lit, GILDED_ROCK.ramp, 0.85);
        figure.fill(&Shape::rect(x - 1.0, top + 4.0, 2.0, foot - top - 7.0), LIGHT, 0.45);
    }
    figure.finish()
}

/// A figure has no partial transparency, so the light goes straight into pixels.
fn pillar(phase: f32) -> RgbaImage {
    let motes = motes(phase);
    RgbaImage::from_fn(WIDTH.into(), HEIGHT.into(), |column, row| {
        let at = (column as f32 + 0.5 - f32::from(WIDTH / 2), row as f32 + 0.5);
        let sparkle = |&(centre, reach): &(Point, f32)| {
            let (dx, dy) = ((at.0 - centre.0).abs(), (at.1 - centre.1).abs());
            1.25 - (dx + dy + 2.0 * dx.min(dy)) / reach
        };
        let mote = motes.iter().map(sparkle).fold(0.0, f32::max);
        let beam = beam(at, phase).max(rings(at, phase));
        // A few flat bands, to match the stepped shading of everything else.
        let strength = ((if mote > 0.2 { beam + mote } else { beam }) * 8.0).floor() / 8.0;
        let mut colour = LIGHT.colour(1.15 * strength - 0.1);
        colour[3] = (400.0 * strength) as u8;
        colour
    })
}

/// The brightness of the pillar and of the pool at its foot, from 0 to 1.
fn beam((x, y): Point, phase: f32) -> f32 {
    let pool = 1.5 * (1.0 - distance((0.0, 0.0), (x / 30.0, (y - GROUND) / 8.0)));
    let rise = (GROUND - y) / GROUND;
    if rise < 0.0 {
        return pool.max(0.0);
    }
    // Each upright ray has its own pulse running up it.
    let ray = (x / 2.0).floor();
    let pulse = wave(rise + 0.38 * ray * ray - phase);
    let top = (5.0 * (1.0 - rise)).min(1.0);
    let shaft = (1.2 - x.abs() / 19.0 - 0.2 * rise + 0.08 * pulse).min(1.0);
    (top * shaft).max(pool).max(0.0)
}

/// The brightness of three hoops that float up the pillar. In one loop, each takes the place of the next.
fn rings((x, y): Point, phase: f32) -> f32 {
    let ring = |index: f32| {
        let rise = (index + phase) / 3.0;
        let radius = 28.0 - 7.0 * rise;
        let off = distance((0.0, 0.0), (x, 5.0 * (y - GROUND * (1.0 - rise)))) - radius;
        if off.abs() < 2.4 { (4.0 * (0.95 - rise)).min(0.9) } else { 0.0 }
    };
    [0.0, 1.0, 2.0].map(ring).into_iter().fold(0.0, f32::max)
}

/// The centre and the reach of each spark. One swells and dies away as it climbs, so the loop has no jump.
fn motes(phase: f32) -> Vec<(Point, f32)> {
    let mut random = Random::new(3);
    let mote = |index: u8| {
        let age = (phase + random.between(0.0, 1.0)).fract();
        let side = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
        let x = side * random.between(9.0, 26.0) + 1.5 * wave(age);
        let y = 28.0 + 4.6 * f32::from(index) - 24.0 * age;
        ((x.floor() + 0.5, y.floor() + 0.5), 0.1 + random.between(1.6, 3.6) * wave(age / 2.0))
    };
    (0..18).map(mote).collect()
}
