//! Filters, which pass some frequencies and hold others back. Each frequency here is a share of the
//! sample rate, well below a half.

use std::f32::consts::{PI, TAU};

/// A one-pole low-pass filter: its output follows its input a step at a time.
#[derive(Clone, Copy, Debug, Default)]
pub struct LowPass(f32);

impl LowPass {
    /// The step that gives about this cutoff.
    pub fn step_for(cutoff: f32) -> f32 {
        (TAU * cutoff / (1.0 + PI * cutoff)).min(1.0)
    }

    /// Filters one sample.
    pub fn next(&mut self, input: f32, step: f32) -> f32 {
        self.0 += (input - self.0) * step;
        self.0
    }
}

/// A state-variable band-pass filter, which stays stable while its centre is swept.
///
/// It is two integrators in a loop, each stepped by the trapezoidal rule. The first gives the band,
/// and the second what is below the band, which is fed back and taken from the input.
#[derive(Clone, Copy, Debug, Default)]
pub struct BandPass {
    band: f32,
    low: f32,
}

impl BandPass {
    /// Filters one sample. The greater `q` is, the narrower the band and the longer it rings.
    pub fn next(&mut self, input: f32, centre: f32, q: f32) -> f32 {
        // The exact gain is the tangent of this, which is much the same at low frequencies.
        let gain = PI * centre;
        let band = (self.band + gain * (input - self.low)) / (1.0 + gain * (gain + 1.0 / q));
        self.low += 2.0 * gain * band;
        self.band = 2.0 * band - self.band;
        band
    }
}
