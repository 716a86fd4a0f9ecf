//! The miniboss: a hunched lizard warrior with a cleaver.
//!
//! This file holds the poses, and [`body`] the parts. Its warning is a frill that opens, as a real lizard's does:
//! a disc of orange on a green animal shows from across a room.

mod body;

use image::RgbaImage;

use super::rig::{Arm, Place, sparks};
use crate::sprites::kit::{Figure, SIDES};
use crate::themes::Entry;
use crate::toolkit::Point;
use crate::toolkit::motion::{strip, wave};
use body::{BELLY, HIDE, Mood};

/// The pictures that this module paints.
pub const PICTURES: &[Entry] = &[
    ("quest/miniboss.png", || strip(4, walking)),
    ("quest/miniboss_asleep.png", asleep),
    ("quest/miniboss_windup.png", winding_up),
    ("quest/miniboss_strike.png", striking),
    ("quest/miniboss_fallen.png", fallen),
];

/// Everything that differs between the pictures of the lizard on its feet. Pairs are left, then right.
struct Pose {
    chest: Point,
    head: Place,
    /// From -1, with the right foot up, to 1, with the left. The tail swings to match.
    step: f32,
    /// The left hand holds the cleaver.
    arms: [Arm; 2],
    /// The cleaver, given the place of the hand that holds it.
    cleaver: fn(Point) -> Place,
    mood: Mood,
}

impl Pose {
    fn build(&self) -> Figure {
        let mut figure = blank();
        let chest = Place::at(self.chest);
        body::tail(&mut figure, Place::at((0.0, 95.0)), self.step);
        for side in SIDES {
            let foot = Place::at((side * 13.0, 95.0 - (-5.0 * side * self.step).max(0.0)));
            body::leg(&mut figure, chest.on(side).point((7.0, 17.0)), foot.on(side));
        }
        body::torso(&mut figure, chest);
        for (side, arm) in SIDES.into_iter().zip(self.arms) {
            body::arm(&mut figure, chest.on(side).point((16.0, -9.0)), arm);
        }
        body::shoulder_plate(&mut figure, chest);
        body::head(&mut figure, self.head, self.mood);
        body::cleaver(&mut figure, (self.cleaver)(self.arms[0].hand));
        for arm in self.arms {
            body::hand(&mut figure, arm);
        }
        figure
    }
}

fn blank() -> Figure {
    Figure::new(80, 96, 3)
}

fn walking(phase: f32) -> RgbaImage {
    let step = wave(phase);
    let (x, y) = (step, 51.0 - 2.0 * step.abs());
    let pose = Pose {
        chest: (x, y),
        head: Place::aimed((2.0 + 2.0 * x, y - 15.0), (-2.0 + x, y - 35.0)),
        step,
        arms: [
            Arm { elbow: (x - 23.0, y + 3.0), hand: (-23.0, y + 12.0 + 2.0 * step) },
            Arm { elbow: (x + 27.0, y + 2.0), hand: (x + 24.0, y + 14.0 - 3.0 * step) },
        ],
        cleaver: Place::at,
        mood: Mood::Wary,
    };
    pose.build().finish()
}

fn asleep() -> RgbaImage {
    let pose = Pose {
        chest: (0.0, 68.0),
        head: Place::aimed((1.0, 62.0), (8.0, 42.0)),
        step: 0.0,
        arms: [
            Arm { elbow: (-26.0, 70.0), hand: (-27.0, 60.0) },
            Arm { elbow: (25.0, 73.0), hand: (14.0, 80.0) },
        ],
        cleaver: |hand| Place::aimed(hand, (-27.0, 96.0)).scaled(0.92),
        mood: Mood::Senseless,
    };
    pose.build().finish()
}

fn winding_up() -> RgbaImage {
    let pose = Pose {
        chest: (0.0, 55.0),
        head: Place::at((2.0, 42.0)),
        step: 0.0,
        arms: [
            Arm { elbow: (-30.0, 35.0), hand: (-25.0, 17.0) },
            Arm { elbow: (27.0, 57.0), hand: (31.0, 48.0) },
        ],
        cleaver: |hand| Place::aimed(hand, (10.0, 16.0)),
        mood: Mood::Furious,
    };
    pose.build().finish()
}

fn striking() -> RgbaImage {
    let pose = Pose {
        chest: (0.0, 55.0),
        head: Place::aimed((4.0, 41.0), (9.0, 20.0)).scaled(1.1),
        step: 0.0,
        arms: [
            Arm { elbow: (-26.0, 55.0), hand: (-18.0, 65.0) },
            Arm { elbow: (28.0, 48.0), hand: (31.0, 38.0) },
        ],
        cleaver: |hand| Place::aimed(hand, (8.0, 76.0)).on(-1.0).scaled(1.1),
        mood: Mood::Snapping,
    };
    let mut figure = pose.build();
    sparks(&mut figure, (8.0, 96.0), (30.0, 28.0));
    figure.finish()
}

/// Flat on its back with its feet in the air, so that nobody takes it for asleep.
fn fallen() -> RgbaImage {
    let mut figure = blank();
    let ground = Place::at((0.0, 95.0));
    body::tail(&mut figure, ground, 0.0);
    body::leg(&mut figure, (9.0, 86.0), Place::aimed((13.0, 62.0), (9.0, 90.0)).scaled(0.8));
    let trunk = ground.ball((1.0, -9.0), (21.0, 12.0)).within(&figure.above_ground());
    figure.add(&trunk, HIDE);
    let belly = trunk.within(&ground.oval((1.0, -18.0), (17.0, 8.0)));
    figure.blend(&belly, BELLY);
    for x in [-7.5, -3.5, 0.5, 4.5, 8.5] {
        figure.groove(&ground.stroke(&[(x, -21.0), (x, -9.0)], 1.05).within(&belly.shape), 0.2);
    }
    body::leg(&mut figure, (14.0, 87.0), Place::aimed((27.0, 68.0), (14.0, 90.0)).scaled(0.8));
    let arm = Arm { elbow: (-7.0, 76.0), hand: (-3.0, 68.0) };
    body::arm(&mut figure, (-10.0, 86.0), arm);
    body::hand(&mut figure, arm);
    body::head(
        &mut figure,
        Place::aimed((-19.0, 81.0), (-13.0, 66.0)).scaled(0.9),
        Mood::Senseless,
    );
    body::cleaver(&mut figure, Place::aimed((22.0, 92.0), (0.0, 93.0)).on(-1.0).scaled(0.7));
    figure.finish()
}
