//! The enemies and their missiles, which are modelled in 3D in the [`studio`] so that they can be seen from any side.
//!
//! An enemy is a function from an [`Action`] to a model. Its sheet has a column for each of eight sides, and rows for
//! watching, four steps of a walk, the wind-up, the strike and pain. A last row has eight frames of dying, seen from
//! the front. The player must dodge on seeing a wind-up, so each one changes the outline and makes something glow.

mod archer;
mod bat;
mod effects;
mod golem;
mod hound;
mod knight;
mod lich;
mod lizard;
mod missiles;
mod puffball;
mod skull;
pub mod studio;

use std::ops::Range;

use image::RgbaImage;

use crate::themes::Entry;
use studio::Model;
use studio::sheet::{COLUMNS, Crop, front, sides};

const PICTURES: &[Entry] = &[
    ("enemies/archer.png", || sheet(archer::model)),
    ("enemies/bat.png", || sheet(bat::model)),
    ("enemies/golem.png", || sheet(golem::model)),
    ("enemies/hound.png", || sheet(hound::model)),
    ("enemies/knight.png", || sheet(knight::model)),
    ("enemies/lich.png", || sheet(lich::model)),
    ("enemies/lizard.png", || sheet(lizard::model)),
    ("enemies/puffball.png", || sheet(puffball::model)),
    ("quest/boss.png", || portraits(golem::model, golem::asleep, 0..4)),
    ("quest/boss_windup.png", || portraits(golem::model, golem::asleep, 4..5)),
    ("quest/boss_strike.png", || portraits(golem::model, golem::asleep, 5..6)),
    ("quest/boss_fallen.png", || portraits(golem::model, golem::asleep, 6..7)),
    ("quest/boss_asleep.png", || portraits(golem::model, golem::asleep, 7..8)),
    ("quest/miniboss.png", || portraits(lizard::model, lizard::asleep, 0..4)),
    ("quest/miniboss_windup.png", || portraits(lizard::model, lizard::asleep, 4..5)),
    ("quest/miniboss_strike.png", || portraits(lizard::model, lizard::asleep, 5..6)),
    ("quest/miniboss_fallen.png", || portraits(lizard::model, lizard::asleep, 6..7)),
    ("quest/miniboss_asleep.png", || portraits(lizard::model, lizard::asleep, 7..8)),
];

const WALK: [Action; 4] =
    [Action::Walk(0.0), Action::Walk(0.25), Action::Walk(0.5), Action::Walk(0.75)];

/// What an enemy is doing in one frame.
#[derive(Clone, Copy, PartialEq)]
enum Action {
    Watch,
    /// With the share of two steps that has passed.
    Walk(f32),
    WindUp,
    Strike,
    Pain,
    /// From 0, at the fatal blow, to 1, when only the remains are left.
    Die(f32),
}

/// Every picture of an enemy or a missile.
pub fn catalogue() -> impl Iterator<Item = Entry> {
    PICTURES.iter().chain(missiles::PICTURES).copied()
}

fn sheet(model: fn(Action) -> Model) -> RgbaImage {
    let alive = [Action::Watch].into_iter().chain(WALK).chain([
        Action::WindUp,
        Action::Strike,
        Action::Pain,
    ]);
    let dying = (0..COLUMNS).map(|frame| Action::Die(f32::from(frame) / f32::from(COLUMNS - 1)));
    let frames: Vec<RgbaImage> = alive
        .flat_map(|action| sides(&model(action)))
        .chain(dying.map(|action| front(&model(action))))
        .collect();
    Crop::standing(&frames).grid(&frames)
}

/// Some of a boss's front views, for use as plain sprites: four of walking, then winding up, striking, fallen and
/// asleep. They share one size, so the boss does not jump when one replaces another.
fn portraits(model: fn(Action) -> Model, asleep: fn() -> Model, wanted: Range<usize>) -> RgbaImage {
    let awake =
        WALK.into_iter().chain([Action::WindUp, Action::Strike, Action::Die(1.0)]).map(model);
    let frames: Vec<RgbaImage> = awake.chain([asleep()]).map(|model| front(&model)).collect();
    Crop::standing(&frames).grid(&frames[wanted])
}
