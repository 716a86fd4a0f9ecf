//! The golem: a horned giant of stone and iron, driven by the furnace in its chest.
//!
//! This file holds the poses, and [`body`] the parts. In the wind-up the arms go up, and the hammer and every seam
//! turn to fire.

mod body;

use glam::Vec3;

use super::Action;
use super::effects::{flare, motes, splinters};
use super::studio::Model;
use super::studio::rig::Stance;
use super::studio::surface::FIRE;
use body::{BUILD, Heat, STONE};

const STANDING: Stance = Stance {
    hips: [0.0, 41.0, 0.0],
    trunk: [8.0, 0.0, 0.0],
    head: [0.0; 3],
    hands: [[-42.0, 50.0, 14.0], [43.0, 42.0, 7.0]],
    feet: [[-17.0, 8.0, -2.0], [17.0, 8.0, 2.0]],
    weapon: [0.12, -1.0, 0.28],
};
const RAISED: Stance = Stance {
    hips: [0.0, 38.0, -2.0],
    trunk: [-2.0, 0.0, 0.0],
    head: [0.0; 3],
    hands: [[-27.0, 118.0, -14.0], [27.0, 118.0, -4.0]],
    feet: [[-22.0, 8.0, -8.0], [22.0, 8.0, 8.0]],
    weapon: [-54.0, 2.0, -10.0],
};
const SLAMMED: Stance = Stance {
    hips: [0.0, 34.0, -10.0],
    trunk: [22.0, 0.0, 0.0],
    head: [8.0, 0.0, 0.0],
    hands: [[-3.0, 43.0, 35.0], [3.0, 52.0, 32.0]],
    feet: [[-24.0, 8.0, -10.0], [24.0, 8.0, 4.0]],
    weapon: [0.06, -1.0, 0.2],
};
const HURT: Stance = Stance {
    hips: [0.0, 40.0, -4.0],
    trunk: [-12.0, 10.0, -6.0],
    head: [-16.0, 14.0, -12.0],
    hands: [[-46.0, 52.0, 10.0], [46.0, 70.0, 24.0]],
    weapon: [-0.05, -1.0, 0.3],
    ..STANDING
};
const SLUMPED: Stance = Stance {
    hips: [0.0, 17.0, -4.0],
    trunk: [16.0, 0.0, 0.0],
    head: [18.0, 0.0, 8.0],
    hands: [[-40.0, 43.0, 22.0], [42.0, 12.0, 12.0]],
    feet: [[-22.0, 8.0, 10.0], [22.0, 8.0, 10.0]],
    weapon: [0.0, -1.0, 0.0],
};

/// The golem in one frame. It dies as its furnace bursts, and crumbles into a heap.
pub fn model(action: Action) -> Model {
    match action {
        Action::Watch => build(STANDING, Heat::Burning),
        Action::Walk(phase) => build(STANDING.walking(phase, 12.0, [5.0, 10.0]), Heat::Burning),
        Action::WindUp => {
            let mut model = build(RAISED, Heat::Blazing);
            motes(&mut model, Vec3::new(-56.0, 121.0, -18.0), 24.0, 12, FIRE);
            model
        }
        Action::Strike => {
            let (mut model, blow) = (build(SLAMMED, Heat::Burning), Vec3::Z * 36.0);
            splinters(&mut model, blow, 44.0, 13, FIRE.lighter(0.2));
            splinters(&mut model, Vec3::ZERO, 76.0, 22, FIRE);
            motes(&mut model, Vec3::Y * 10.0, 72.0, 60, STONE.lighter(0.1));
            model
        }
        Action::Pain => build(HURT, Heat::Flickering),
        Action::Die(time @ ..0.5) => {
            let stance = HURT.towards(SLUMPED, 1.5 * time);
            let mut model = build(stance, Heat::Flickering);
            let furnace = stance.skeleton(&BUILD).trunk.point([0.0, 24.0, 32.0]);
            flare(&mut model, furnace, 16.0 + 45.0 * time, FIRE);
            splinters(&mut model, furnace, 44.0 + 60.0 * time, 18, FIRE);
            model
        }
        Action::Die(time) => {
            build(HURT.towards(SLUMPED, 0.7), Heat::Out).collapsed((time - 0.35) / 0.65, 11.0)
        }
    }
}

/// The golem squatting, with its fire out.
pub fn asleep() -> Model {
    build(SLUMPED, Heat::Out)
}

fn build(stance: Stance, heat: Heat) -> Model {
    body::assemble(&stance.skeleton(&BUILD), heat)
}
