//! Flames that flicker in a loop.

use super::Figure;
use crate::toolkit::motion::wave;
use crate::toolkit::{Point, Ramp, Shape};

/// Fire and lamplight. It passes through a pure yellow, which is what makes a small flame look bright.
pub const FLAME: Ramp = Ramp::new(0xa4_1810, 0xff_c030, 0xff_fff0);
/// The nested layers of a flame, from its red edge to its white core: share of the full size, and tone.
const LAYERS: [(f32, f32); 4] = [(1.0, 0.25), (0.84, 0.42), (0.64, 0.6), (0.4, 0.92)];

/// One tongue of fire.
#[derive(Clone, Copy)]
pub struct Tongue {
    /// The middle of its foot.
    pub foot: Point,
    /// Half its width at the widest.
    pub radius: f32,
    /// Its average height.
    pub height: f32,
    /// Its place in the loop. Tongues with different phases do not move as one.
    pub phase: f32,
}

impl Tongue {
    /// A teardrop with a ripple running up it, shrunk towards its foot by `scale`.
    fn shape(self, scale: f32) -> Shape {
        let Self { foot: (x, y), radius, phase, .. } = self;
        let height = self.height * (1.0 + 0.14 * wave(phase + 0.1));
        Shape::new((x - 2.0 * radius, y - scale * height), (x + 2.0 * radius, y), move |at| {
            let rise = (y - at.1) / height;
            let along = (rise / scale).clamp(0.0, 1.0);
            let sway = 0.6 * radius * rise * wave(1.1 * rise - phase);
            let half_width = 2.6 * scale * radius * along.sqrt() * (1.0 - along);
            half_width * (1.0 - 0.25 * along) - (at.0 - x - sway).abs()
        })
    }
}

/// Paints tongues layer by layer, so that those which overlap merge into one fire.
pub fn flames(figure: &mut Figure, tongues: &[Tongue]) {
    for (scale, tone) in LAYERS {
        for tongue in tongues {
            figure.fill(&tongue.shape(scale), FLAME, tone);
        }
    }
}

/// A spark that rises by `climb` in each loop and cools on the way.
pub fn spark(figure: &mut Figure, (x, y): Point, climb: f32, phase: f32) {
    let age = phase.rem_euclid(1.0);
    let (x, y) = ((x + 1.5 * wave(age)).round(), (y - climb * age).round());
    figure.fill(&Shape::rect(x, y, 1.0, (2.2 - 1.5 * age).round()), FLAME, 0.9 - 0.5 * age);
}
