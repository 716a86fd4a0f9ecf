//! A wash of colour over the whole view.

use crate::render::{Canvas, Ink};

/// How long a wash of full strength lasts, in seconds.
const DURATION: f64 = 0.45;

/// A colour that fades away.
#[derive(Clone, Copy, Debug, Default)]
pub struct Flash {
    colour: u32,
    strength: f64,
}

impl Flash {
    /// `strength` is its opacity at first. Above 1, it stays opaque for a while.
    pub fn new(colour: u32, strength: f64) -> Self {
        Self { colour, strength }
    }

    /// Lets time pass. Returns whether that changed it.
    pub fn fade(&mut self, seconds: f64) -> bool {
        let before = self.strength;
        self.strength = (before - seconds / DURATION).max(0.0);
        before > 0.0
    }

    /// Draws what is left of it.
    pub fn draw(self, canvas: &mut Canvas<'_>) {
        let opacity = (self.strength.min(1.0) * 255.0) as u32;
        if opacity > 0 {
            canvas.wash(Ink::new(self.colour, opacity));
        }
    }
}
