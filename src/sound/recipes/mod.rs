//! What each sound is made of.
//!
//! The levels, in decibels: about -18 for blows and bosses, -21 for doors, items and other enemies,
//! -32 for footsteps and -40 for the air. Hardly anything is centred above 3 kHz, where the ear is
//! most easily tired.

mod effects;
mod enemies;
mod loops;
mod parts;
mod steps;

pub use loops::{PERIOD, of_loop};

use super::cue::Cue;
use super::recipe::Recipe;

/// The recipe of a cue.
pub fn of(cue: Cue) -> Recipe {
    match cue {
        Cue::Step(ground) => steps::on(ground),
        Cue::Cry(kind, cry) => enemies::cry(kind, cry),
        Cue::Effect(effect) => effects::of(effect),
    }
}
