//! Things that burn. Each is a loop of four frames in which only the fire moves.

use image::RgbaImage;

use super::kit::fire::{FLAME, Tongue, flames, spark};
use super::kit::material::{BONE, BRASS, IRON, WOOD};
use super::kit::shapes::{curve, hoop, line};
use super::kit::{Figure, SIDES, Solid};
use crate::themes::Entry;
use crate::toolkit::motion::strip;

/// The pictures that this module paints.
pub const PICTURES: &[Entry] = &[
    ("sprites/brazier.png", || strip(FRAMES, brazier)),
    ("sprites/torch.png", || strip(FRAMES, torch)),
    ("sprites/chandelier.png", || strip(FRAMES, chandelier)),
    ("sprites/candles.png", || strip(FRAMES, candles)),
];

const FRAMES: u16 = 4;

/// A brass bowl of coals on a tripod.
fn brazier(phase: f32) -> RgbaImage {
    let mut figure = Figure::new(44, 76, 1);
    let tongues = [
        (-11.0, 5.0, 19.0, 0.55),
        (11.0, 5.0, 21.0, 0.3),
        (-5.0, 7.5, 29.0, 0.8),
        (6.0, 7.0, 27.0, 0.45),
        (0.0, 10.0, 36.0, 0.0),
    ];
    let tongue = |(x, radius, height, lag): (f32, f32, f32, f32)| Tongue {
        foot: (x, 43.0),
        radius,
        height,
        phase: phase + lag,
    };
    flames(&mut figure, &tongues.map(tongue));
    spark(&mut figure, (-11.0, 17.0), 16.0, phase);
    spark(&mut figure, (10.0, 15.0), 15.0, phase + 0.5);
    for x in [-13.0, 13.0, -8.0, 8.0, -3.0, 3.0] {
        let coal = Solid::ball((x, 38.8 + figure.random.spread(1.0)), (3.0, 2.6));
        figure.fill(&coal.shape, FLAME, 0.2);
        figure.fill(&coal.shape.moved(0.5, 0.8).grown(-0.6), WOOD.ramp, 0.14);
    }

    figure.add(&Solid::rod(&[(0.0, 50.0), (0.0, 72.0)], 1.6), IRON.lighter(-0.1));
    for side in SIDES {
        let leg = [(11.0, 48.0), (4.0, 59.0), (9.0, 67.0), (14.0, 73.0)];
        figure.add(&Solid::rod(&curve(&leg.map(|(x, y)| (side * x, y))), 2.0), IRON.lighter(0.08));
        figure.add(&Solid::ball((side * 15.0, 72.6), (3.6, 2.5)), BRASS);
    }
    figure.add(&Solid::rod(&[(-7.0, 60.0), (7.0, 60.0)], 1.6), BRASS);
    let bowl = curve(&[(18.0, 42.0), (17.0, 48.0), (11.0, 53.0), (4.0, 54.5)]);
    figure.add(&Solid::turned(0.0, &bowl), BRASS.lighter(0.08));
    for x in [-12.0, -6.0, 0.0, 6.0, 12.0] {
        figure.groove(&line(&[(x + 0.5, 46.0), (0.7 * x + 0.5, 51.0)]), 0.18);
    }
    figure.add(&Solid::rod(&[(-18.5, 42.0), (18.5, 42.0)], 2.0), BRASS.lighter(0.06));
    figure.finish()
}

/// A pole on an iron foot, with a basket of fire at the top.
fn torch(phase: f32) -> RgbaImage {
    let mut figure = Figure::new(24, 92, 2);
    let main = Tongue { foot: (0.0, 32.0), radius: 7.5, height: 27.0, phase };
    let lick = |x: f32, lag: f32| Tongue {
        foot: (x, 30.0),
        radius: 3.6,
        height: 16.0,
        phase: phase + lag,
    };
    flames(&mut figure, &[lick(-4.0, 0.35), lick(4.0, 0.7), main]);
    spark(&mut figure, (5.0, 11.0), 12.0, phase);

    let pole = Solid::rod(&[(0.0, 37.0), (0.0, 84.0)], 2.2);
    figure.add(&pole, WOOD);
    figure.roughen(&pole.shape, (2.0, 9.0), 0.08);
    let foot = curve(&[(2.6, 78.0), (3.0, 86.0), (9.0, 88.0), (10.0, 91.0)]);
    figure.add(&Solid::turned(0.0, &foot), IRON);
    for y in [42.0, 59.0, 78.0] {
        figure.add(&Solid::ball((0.0, y), (3.8, 2.1)), BRASS);
    }
    figure.add(&Solid::turned(0.0, &[(7.0, 31.0), (5.5, 36.0), (2.5, 40.0)]), IRON.lighter(0.14));
    for x in [-7.5, -2.5, 2.5, 7.5] {
        figure.blend(&Solid::limb(&[(0.85 * x, 31.0, 1.1), (1.1 * x, 25.5, 0.7)]), IRON);
    }
    figure.add(&Solid::rod(&[(-6.5, 31.0), (6.5, 31.0)], 1.4), BRASS);
    figure.finish()
}

/// A wheel of candles, which hangs from the top row.
fn chandelier(phase: f32) -> RgbaImage {
    let mut figure = Figure::new(72, 44, 3);
    for side in SIDES {
        figure.add(&Solid::rod(&[(0.0, 9.0), (side * 25.0, 34.0)], 0.6), IRON.lighter(0.2));
    }
    figure.add(&Solid::rod(&[(0.0, 0.0), (0.0, 38.0)], 1.0), BRASS);
    figure.add(&Solid::turned(0.0, &[(7.0, 0.0), (6.0, 2.0), (2.0, 4.0)]), BRASS.lighter(0.1));
    figure.add(&Solid::ball((0.0, 9.0), (3.2, 3.0)), BRASS);
    figure.add(&Solid::turned(0.0, &[(2.0, 37.0), (4.0, 39.5), (0.5, 43.0)]), BRASS);

    let wheel = Solid::turned(0.0, &[(32.0, 28.0), (32.0, 40.0)]);
    figure.add(&wheel.within(&hoop(34.0, 38.0, 32.0)), BRASS);
    let candles =
        [(-30.0, 30.0), (-19.0, 33.0), (-7.0, 34.0), (7.0, 34.0), (19.0, 33.0), (30.0, 30.0)];
    for (x, base) in candles {
        let top = base - figure.random.pick(&[7.0, 8.0, 10.0]);
        figure.add(&Solid::turned(x, &[(2.0, top), (2.0, base)]), BONE.lighter(0.14));
        figure.add(&Solid::ball((x, base), (3.8, 1.5)), BRASS.lighter(0.1));
        figure.add(&Solid::ball((x, base + 5.0), (1.4, 2.2)), BRASS);
        let phase = phase + figure.random.between(0.0, 1.0);
        flames(&mut figure, &[Tongue { foot: (x, top + 0.5), radius: 3.0, height: 10.0, phase }]);
    }
    figure.finish()
}

/// An iron stand with a dish of candles, all burnt to different lengths, whose wax hangs from its rim.
fn candles(phase: f32) -> RgbaImage {
    let mut figure = Figure::new(40, 62, 4);
    let (iron, wax) = (IRON.lighter(0.04), BONE.lighter(0.14));
    for side in SIDES {
        let leg = [(0.0, 50.0), (6.0, 51.0), (8.0, 60.0), (12.0, 59.5)];
        figure.add(&Solid::rod(&curve(&leg.map(|(x, y)| (side * x, y))), 1.3), iron);
    }
    figure.add(&Solid::rod(&[(0.0, 34.0), (0.0, 59.5)], 1.6), iron);
    for y in [41.0, 49.0] {
        figure.add(&Solid::ball((0.0, y), (3.2, 2.0)), BRASS);
    }
    for (x, top, radius) in [
        (-7.0, 18.0, 2.0),
        (7.0, 16.0, 2.0),
        (0.0, 12.0, 3.0),
        (-13.0, 26.0, 2.0),
        (13.0, 24.0, 2.0),
    ] {
        figure.add(&Solid::turned(x, &[(radius, top), (radius, 32.0)]), wax);
        let run = top + figure.random.between(3.0, 6.0);
        figure.add(&Solid::limb(&[(x - 1.2, top + 0.8, 1.2), (x - radius + 0.4, run, 0.9)]), wax);
        let phase = phase + figure.random.between(0.0, 1.0);
        flames(&mut figure, &[Tongue { foot: (x, top + 0.5), radius: 2.6, height: 9.0, phase }]);
    }
    figure.add(&Solid::turned(0.0, &[(16.0, 32.0), (11.0, 35.5), (2.0, 38.0)]), iron.lighter(0.14));
    figure.add(&Solid::rod(&[(-16.5, 32.0), (16.5, 32.0)], 1.3), iron);
    for (x, end) in [(-12.5, 39.0), (-5.5, 35.0), (8.5, 41.0), (11.5, 36.0)] {
        figure.blend(&Solid::limb(&[(x, 31.5, 1.5), (x, end, 0.6)]), wax);
    }
    figure.finish()
}
