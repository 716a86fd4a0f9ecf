//! The boss: a horned golem of stone and iron, driven by the furnace in its chest.
//!
//! This file holds the poses, and [`body`] the parts. The player has to dodge on seeing the wind-up, so that pose
//! changes both the outline and the colour: the arms go up, and the hammer and every seam turn to fire.

mod body;

use image::RgbaImage;

use super::rig::{Arm, Place, sparks};
use crate::sprites::kit::fire::{Tongue, flames, spark};
use crate::sprites::kit::material::MOSS;
use crate::sprites::kit::nature::stone;
use crate::sprites::kit::shapes::oval;
use crate::sprites::kit::{Figure, SIDES};
use crate::themes::Entry;
use crate::toolkit::Point;
use crate::toolkit::motion::{strip, wave};
use body::{Fire, STONE};

/// The pictures that this module paints.
pub const PICTURES: &[Entry] = &[
    ("quest/boss.png", || strip(4, walking)),
    ("quest/boss_asleep.png", asleep),
    ("quest/boss_windup.png", winding_up),
    ("quest/boss_strike.png", striking),
    ("quest/boss_fallen.png", fallen),
];

/// Everything that differs between the pictures of the whole golem. Pairs are left, then right.
struct Pose {
    chest: Point,
    head: Place,
    /// How far each foot is off the ground.
    lifts: [f32; 2],
    arms: [Arm; 2],
    hammer: Place,
    /// How long the haft looks: shorter, the more it points at the viewer.
    haft: f32,
    fire: Fire,
}

impl Pose {
    fn build(&self) -> Figure {
        let mut figure = blank();
        let chest = Place::at(self.chest);
        for (side, lift) in SIDES.into_iter().zip(self.lifts) {
            let foot = Place::at((side * 17.0, 123.0 - lift));
            body::leg(&mut figure, chest.on(side), foot.on(side));
        }
        body::torso(&mut figure, chest, self.fire);
        for (side, arm) in SIDES.into_iter().zip(self.arms) {
            body::arm(&mut figure, chest.on(side), arm);
        }
        body::head(&mut figure, self.head, self.fire);
        body::hammer(&mut figure, self.hammer, self.haft, self.fire);
        for arm in self.arms {
            body::fist(&mut figure, arm);
        }
        figure
    }
}

fn blank() -> Figure {
    Figure::new(112, 124, 5)
}

/// It rocks onto one leg to lift the other, and drops when both are down.
fn walking(phase: f32) -> RgbaImage {
    let step = wave(phase);
    let (x, y) = (2.0 * step, 61.0 - 3.0 * step.abs());
    let grip = (x - 39.0, y + 12.0 + 2.0 * step);
    let pose = Pose {
        chest: (x, y),
        head: Place::at((1.5 * x, y - 27.0)),
        lifts: SIDES.map(|side| (-7.0 * side * step).max(0.0)),
        arms: [
            Arm { elbow: (x - 42.0, y + 2.0), hand: grip },
            Arm { elbow: (x + 42.0, y + 5.0), hand: (x + 42.0, y + 26.0 - 4.0 * step) },
        ],
        hammer: Place::aimed((grip.0 + 6.0, grip.1 + 29.0), (grip.0 + 12.0, grip.1 + 58.0)),
        haft: 42.0,
        fire: Fire::Burning(phase),
    };
    pose.build().finish()
}

fn asleep() -> RgbaImage {
    let pose = Pose {
        chest: (0.0, 83.0),
        head: Place::aimed((2.0, 66.0), (5.0, 50.0)),
        lifts: [0.0; 2],
        arms: [
            Arm { elbow: (-43.0, 86.0), hand: (-36.0, 88.0) },
            Arm { elbow: (43.0, 91.0), hand: (42.0, 114.0) },
        ],
        hammer: Place::aimed((-36.0, 110.0), (-36.0, 124.0)),
        haft: 42.0,
        fire: Fire::Out,
    };
    let mut figure = pose.build();
    for side in SIDES {
        figure.stain(&oval((side * 31.0, 60.0), (16.0, 11.0)), MOSS, (5.0, 4.0), 0.55);
    }
    figure.mark(&figure.whole(), -0.06);
    figure.finish()
}

fn winding_up() -> RgbaImage {
    let hammer = Place::aimed((-33.0, 24.0), (-73.0, 31.0)).scaled(1.15);
    let pose = Pose {
        chest: (0.0, 71.0),
        head: Place::at((2.0, 46.0)),
        lifts: [0.0; 2],
        arms: [
            Arm { elbow: (-33.0, 38.0), hand: hammer.point((0.0, 21.0)) },
            Arm { elbow: (42.0, 33.0), hand: hammer.point((0.0, 50.0)) },
        ],
        hammer,
        haft: 64.0,
        fire: Fire::Blazing,
    };
    let mut figure = pose.build();
    let tongue =
        |x: f32, height: f32| Tongue { foot: (x, 80.0), radius: 6.0, height, phase: x / 19.0 };
    flames(&mut figure, &[tongue(-8.0, 21.0), tongue(8.0, 22.0), tongue(0.0, 19.0)]);
    for (at, age) in [((-51.0, 66.0), 0.1), ((50.0, 14.0), 0.2), ((-8.0, 6.0), 0.1)] {
        spark(&mut figure, at, 8.0, age);
    }
    figure.finish()
}

fn striking() -> RgbaImage {
    let arm = |side: f32| Arm { elbow: (side * 33.0, 72.0), hand: (side * 7.0, 82.0 + 2.0 * side) };
    let pose = Pose {
        chest: (0.0, 66.0),
        head: Place::at((0.0, 44.0)).scaled(1.12),
        lifts: [0.0; 2],
        arms: SIDES.map(arm),
        hammer: Place::aimed((0.0, 106.0), (0.0, 124.0)).scaled(1.5),
        haft: 19.0,
        fire: Fire::Burning(0.0),
    };
    let mut figure = pose.build();
    sparks(&mut figure, (0.0, 124.0), (53.0, 52.0));
    for at in [(-31.0, 119.0), (32.0, 119.0), (-46.0, 100.0), (47.0, 96.0)] {
        stone(&mut figure, at, (4.0, 3.5), STONE.lighter(0.1));
    }
    figure.finish()
}

/// The head and hammer stay whole, so that the heap is still recognisably the golem.
fn fallen() -> RgbaImage {
    let mut figure = blank();
    for (y, count, shade) in [(95.0, 2, -0.14), (104.0, 4, -0.08), (114.0, 5, -0.02)] {
        for index in 0..count {
            let x = 19.0 * (index as f32 - (count - 1) as f32 / 2.0) + figure.random.spread(3.0);
            stone(&mut figure, (x, y), (13.0, 9.0), STONE.lighter(shade));
        }
    }
    body::furnace(&mut figure, Place::aimed((-6.0, 107.0), (-14.0, 90.0)).scaled(0.8), Fire::Out);
    body::hammer(
        &mut figure,
        Place::aimed((-35.0, 107.0), (-42.0, 124.0)).scaled(0.9),
        48.0,
        Fire::Out,
    );
    body::head(&mut figure, Place::aimed((22.0, 107.0), (28.0, 90.0)), Fire::Out);
    for (x, size) in [(-49.0, 4.0), (-16.0, 5.0), (4.0, 4.0), (38.0, 5.0), (49.0, 3.0)] {
        stone(&mut figure, (x, 123.0 - 0.8 * size), (1.3 * size, size), STONE.lighter(0.06));
    }
    figure.finish()
}
