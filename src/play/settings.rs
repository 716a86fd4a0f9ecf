//! What the player can choose about the game.

use std::ops::RangeInclusive;

use super::Bindings;
use crate::game::Difficulty;
use crate::render::{Camera, Look};
use crate::world::{Level, Names};

/// A session's settings.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// How fast the mouse turns the view, where 1 is usual.
    pub sensitivity: f64,
    /// Whether pushing the mouse away looks down.
    pub invert: bool,
    /// The horizontal field of view in degrees.
    pub fov: f64,
    /// Whether the window fills the screen.
    pub fullscreen: bool,
    /// The most frames a second; 0 for no limit.
    pub fps: u32,
    /// How large the HUD is, where 1 is usual.
    pub hud_size: f64,
    /// How loud the sound is, 0 to 1.
    pub volume: f64,
    /// How hard enemies are.
    pub difficulty: Difficulty,
    /// Whether the squares of a battle map are named as Vassal names them.
    pub vassal_names: bool,
    /// The keys.
    pub bindings: Bindings,
    /// Lit or flat. Only the command line chooses it.
    pub look: Look,
}

impl Settings {
    pub(super) const SENSITIVITY_RANGE: RangeInclusive<f64> = 0.05..=20.0;
    pub(super) const HUD_SIZE_RANGE: RangeInclusive<f64> = 0.5..=2.0;

    /// What the player wants the cells of a level to be called.
    pub(super) fn names<'a>(&self, level: &'a Level) -> &'a dyn Names {
        level.names.alternative().filter(|_| self.vassal_names).unwrap_or(level.names.as_ref())
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            sensitivity: 1.0,
            invert: false,
            fov: Camera::DEFAULT_FOV,
            fullscreen: false,
            fps: 120,
            hud_size: 1.0,
            volume: 0.8,
            difficulty: Difficulty::default(),
            vassal_names: false,
            bindings: Bindings::default(),
            look: Look::default(),
        }
    }
}
