//! The lizard: a hunched warrior with a cleaver.
//!
//! This file holds the poses, and [`body`] the parts. Its warning is a frill that opens, as a real lizard's does:
//! a disc of orange on a green animal shows from across a room.

mod body;

use glam::Vec3;

use super::Action;
use super::effects::{flare, splinters};
use super::studio::rig::Stance;
use super::studio::surface::FIRE;
use super::studio::{Model, Place};
use crate::toolkit::motion::wave;
use body::{BUILD, HIDE, Mood};

const STANDING: Stance = Stance {
    hips: [0.0, 35.0, -3.0],
    trunk: [14.0, 0.0, 0.0],
    head: [12.0, 0.0, 0.0],
    hands: [[-28.0, 35.0, 14.0], [28.0, 40.0, 13.0]],
    feet: [[-16.0, 9.0, -7.0], [16.0, 9.0, -2.0]],
    weapon: [-0.15, 1.0, 0.65],
};
const COILED: Stance = Stance {
    hips: [0.0, 31.0, -5.0],
    trunk: [6.0, -8.0, 0.0],
    head: [4.0, 0.0, 0.0],
    hands: [[-34.0, 84.0, 6.0], [36.0, 62.0, 14.0]],
    feet: [[-19.0, 9.0, -12.0], [19.0, 9.0, 2.0]],
    weapon: [0.0, 1.0, -0.15],
};
const LEAPING: Stance = Stance {
    hips: [0.0, 47.0, -4.0],
    trunk: [32.0, 14.0, 0.0],
    head: [2.0, 0.0, 6.0],
    hands: [[-15.0, 48.0, 32.0], [42.0, 72.0, 2.0]],
    feet: [[-15.0, 22.0, -24.0], [16.0, 31.0, 10.0]],
    weapon: [0.8, -0.5, 0.45],
};
const HURT: Stance = Stance {
    hips: [0.0, 37.0, -6.0],
    trunk: [-10.0, 10.0, -6.0],
    head: [-20.0, 24.0, -10.0],
    hands: [[-35.0, 56.0, 4.0], [12.0, 54.0, 13.0]],
    weapon: [-0.25, 1.0, -0.1],
    ..STANDING
};
/// Measured before it is tipped onto its back, so z is up.
const LIMP: Stance = Stance {
    hips: [0.0, 37.0, 0.0],
    trunk: [0.0; 3],
    head: [12.0, -55.0, 0.0],
    hands: [[-30.0, 50.0, -4.0], [12.0, 58.0, 17.0]],
    feet: [[-12.0, 14.0, 2.0], [10.0, 18.0, 12.0]],
    weapon: [0.0, -1.0, 0.1],
};

/// The lizard in one frame.
pub fn model(action: Action) -> Model {
    match action {
        Action::Watch => build(STANDING, Mood::Wary, 0.8),
        Action::Walk(phase) => {
            build(STANDING.walking(phase, 12.0, [5.0, 8.0]), Mood::Wary, wave(phase + 0.12))
        }
        Action::WindUp => {
            let mut model = build(COILED, Mood::Furious, -1.0);
            flare(
                &mut model,
                COILED.skeleton(&BUILD).weapon.point([14.0, 38.0, 3.0]),
                9.0,
                FIRE.lighter(0.2),
            );
            model
        }
        Action::Strike => build(LEAPING, Mood::Snapping, 0.4),
        Action::Pain => build(HURT, Mood::Wincing, -0.8),
        Action::Die(time) => dying(time),
    }
}

/// The lizard squatting, with its chin on its chest.
pub fn asleep() -> Model {
    let stance = Stance {
        hips: [0.0, 17.0, -8.0],
        trunk: [34.0, 0.0, 0.0],
        head: [34.0, 0.0, 12.0],
        hands: [[-28.0, 36.0, 18.0], [15.0, 14.0, 22.0]],
        weapon: [0.0, -1.0, 0.0],
        ..STANDING
    };
    build(stance, Mood::Senseless, 1.0)
}

/// It spins side-on and keels over, to lie on its back with its feet in the air.
fn dying(time: f32) -> Model {
    let fall = (1.17 * time).min(1.0);
    let tipped = fall * fall;
    let mood = if time < 0.8 { Mood::Wincing } else { Mood::Senseless };
    let bounce = if (0.8..0.9).contains(&time) { 3.0 } else { 0.0 };
    let hips = Place::at([0.0, 37.0 - 28.0 * tipped + bounce, 0.0]).yawed(82.0 * fall.sqrt());
    let place =
        hips.moved([0.0, 0.0, 8.0 * tipped]).pitched(-90.0 * tipped).moved([0.0, -37.0, 0.0]);
    let mut model = build(HURT.towards(LIMP, fall), mood, -0.8).placed(place);
    if time < 0.4 {
        splinters(&mut model, Vec3::Y * 55.0, 42.0 + 40.0 * time, 14, HIDE.lighter(0.2));
    }
    model
}

fn build(stance: Stance, mood: Mood, swish: f32) -> Model {
    body::assemble(&stance.skeleton(&BUILD), mood, swish)
}
