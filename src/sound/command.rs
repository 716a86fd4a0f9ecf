//! What the game tells the mixer.

use super::cue::{Cue, Loop};

/// How a sound reaches the ears. The default is silence.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placement {
    /// In the left ear and in the right, from 0 to 1.
    pub gains: [f32; 2],
    /// From 0 for clear to 1 for having lost all its treble.
    pub dullness: f32,
}

impl Placement {
    /// Clear, and the same in both ears.
    pub fn centred(gain: f32) -> Self {
        Self { gains: [gain; 2], dullness: 0.0 }
    }

    /// The gain in the nearer ear.
    pub fn level(self) -> f32 {
        self.gains[0].max(self.gains[1])
    }

    /// Louder or quieter, by a factor.
    pub fn scaled(self, factor: f32) -> Self {
        Self { gains: self.gains.map(|gain| gain * factor), ..self }
    }
}

/// A placement for each loop, in the order of [`Loop::ALL`].
pub type Loops = [Placement; Loop::ALL.len()];

/// An order to the mixer. None depends on an earlier one, so any may be dropped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Plays a cue once.
    Play {
        /// Which.
        cue: Cue,
        /// From where.
        placement: Placement,
        /// How fast, and so how high; 1 is as it was synthesised.
        speed: f32,
    },
    /// Moves all the loops.
    Loops(Loops),
}
