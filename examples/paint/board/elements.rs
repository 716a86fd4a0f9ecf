//! Smoke, water and fire, as tall as a wall.

use image::RgbaImage;

use super::layers::{current, glaze, stack, veil};
use super::polar::{ORIGIN, spokes};
use crate::sprites::kit::fire::{FLAME, Tongue, flames};
use crate::sprites::kit::material::ROCK;
use crate::sprites::kit::nature::stone;
use crate::sprites::kit::{Figure, Material};
use crate::themes::Entry;
use crate::toolkit::motion::{strip, wave};
use crate::toolkit::{Point, Ramp, Random, distance};

/// The pictures of this group.
pub const PICTURES: &[Entry] = &[
    ("sprites/smoke.png", || strip(4, smoke)),
    ("sprites/waterfall.png", || strip(4, waterfall)),
    ("sprites/elemental.png", || strip(4, elemental)),
];

const SMOKE: Material = Material::matt(Ramp::new(0x24_2430, 0x80_828c, 0xe8_e8e4), 0.6);
const WATER: Ramp = Ramp::new(0x10_3c78, 0x48_a4dc, 0xf8_ffff);
const FOAM: Material = Material::matt(WATER, 0.95);

/// A ball of vapour: shaded like a solid, but with a ragged rim that thins to nothing.
struct Puff {
    centre: Point,
    radius: f32,
    opacity: f32,
}

impl Puff {
    /// The picture with this puff in front.
    fn over(self, picture: RgbaImage, material: Material) -> RgbaImage {
        let curls = current(1, 64, (7.0, 7.0));
        let puff = veil((picture.width() as u16, picture.height() as u16), |(x, y)| {
            let (dx, dy) = (x - self.centre.0, y - self.centre.1);
            let scale = self.radius * (1.0 + 0.14 * curls.at((dx + self.centre.0 / 2.0, dy)));
            let tilt = (dx / scale, dy / scale);
            let density = (4.0 * (1.0 - distance(ORIGIN, tilt))).min(1.0);
            glaze(material.ramp, material.shade(tilt), self.opacity * density)
        });
        stack(picture, puff)
    }
}

/// Strands of puffs that swell as they rise. In one loop each puff moves up to the place of the next.
fn smoke(phase: f32) -> RgbaImage {
    let mut picture = RgbaImage::new(96, 128);
    for step in spokes(7) {
        for (lane, lag) in [(-1.0, 0.0), (1.0, 0.4), (0.0, 0.75)] {
            let age = 1.0 - (step + (1.0 - phase + lag) / 7.0);
            let x = lane * (17.0 + 4.0 * age) + 4.0 * wave(1.7 * age + lag);
            let opacity = (4.0 * (1.0 - age)).min(9.0 * age + 1.0).min(0.6);
            let puff = Puff { centre: (x, 116.0 - 95.0 * age), radius: 16.0 + 6.0 * age, opacity };
            picture = puff.over(picture, SMOKE.lighter(0.2 * age - 0.1));
        }
    }
    picture
}

/// A streaked sheet of water that boils where it lands.
fn waterfall(phase: f32) -> RgbaImage {
    let (streaks, ropes) = (current(2, 64, (2.6, 22.0)), current(3, 64, (7.0, 64.0)));
    let mut picture = veil((72, 128), |(x, y)| {
        let streak = streaks.at((x, y - 64.0 * phase));
        let froth =
            0.25 * streak + 0.16 * ropes.at((x, 0.0)) + if streak > 0.55 { 0.2 } else { 0.0 };
        let inside = (30.0 + y / 40.0 + 2.0 * streak - x.abs()) / 3.0;
        glaze(WATER, 0.5 + froth + y / 900.0, inside.min(0.62 + 0.7 * froth))
    });
    let mut random = Random::new(4);
    for (y, radius, count) in [(112.0, 9.0, 6), (122.0, 8.5, 8), (106.0, 2.0, 14)] {
        for across in spokes(count) {
            let beat = wave(phase + random.between(0.0, 1.0));
            let x = 60.0 * (across + 0.5 / f32::from(count) - 0.5);
            let centre = (x, y + random.spread(18.0 / radius) - 16.0 * beat / radius);
            picture = Puff { centre, radius: radius * (1.0 + 0.15 * beat), opacity: 0.9 }
                .over(picture, FOAM);
        }
    }
    picture
}

/// A column of fire wound in slanting coils, with stones whirling across its face.
fn elemental(phase: f32) -> RgbaImage {
    let mut crown = Figure::new(80, 128, 5);
    let tongues = [(-23.0, 40.0), (23.0, 42.0), (-8.0, 48.0), (8.0, 45.0)].map(|(x, height)| {
        Tongue { foot: (x, 56.0), radius: 12.0, height, phase: phase + x / 23.0 }
    });
    flames(&mut crown, &tongues);
    let licks = current(6, 64, (16.0, 3.5));
    let coils = veil((80, 128), |(x, y)| {
        // The coils sag in the middle, as rings round a cylinder do.
        let wound = y + 0.3 * x + x * x / 150.0;
        let lick = licks.ragged((2.0 * x - 128.0 * phase, wound));
        let coil = wave(wound / 24.0 + phase);
        let depth = 33.0 + 2.5 * coil + 4.0 * lick - x.abs();
        let below_crown = (y - 32.0 + 8.0 * lick) / 12.0;
        let tone = 0.14 + depth.min(18.0) / 65.0 + 0.2 * coil + 0.3 * lick;
        glaze(FLAME, tone, below_crown.min(2.0 * depth))
    });
    let mut stones = Figure::new(80, 128, 7);
    for (y, size, lag) in
        [(40.0, 5.0, 0.1), (62.0, 7.5, 0.65), (86.0, 5.5, 0.3), (109.0, 7.0, 0.85)]
    {
        for step in spokes(2) {
            let x = 68.0 * (step + (phase + lag).fract() / 2.0 - 0.5);
            // Stones shrink towards the sides, where they pass round the back.
            let size = size * (1.0 - x * x / 2200.0);
            stone(
                &mut stones,
                (x, y + 5.0 - 0.3 * x - x * x / 150.0),
                (size, 0.85 * size),
                ROCK.lighter(-0.25),
            );
        }
    }
    stack(stack(crown.finish(), coils), stones.finish())
}
