//! One sound being played: resampled to the device's rate, dulled, and shared between the ears.

use super::command::Placement;
use super::filter::LowPass;
use super::layer::RATE;

/// The seconds in which a voice goes two thirds of the way to a new placement. A jump would click.
const LOOP_GLIDE: f32 = 0.08;
const CUE_GLIDE: f32 = 0.003;

/// The cutoffs in hertz of a sound that is clear, and of one that is wholly dull.
const CLEAR: f32 = 14_000.0;
const DULL: f32 = 450.0;

/// A gain too small to hear.
const SILENT: f32 = 1e-4;

/// Samples, how far they have been played, and from where.
#[derive(Debug)]
pub struct Voice {
    samples: &'static [f32],
    is_loop: bool,
    /// The device's frames in a second.
    rate: f32,
    /// How far it has been played, in samples.
    position: f64,
    /// The samples that it advances by in one frame.
    step: f64,
    /// How many samples the right ear is ahead of the left. Noise then seems to be all around.
    spread: usize,
    filters: [LowPass; 2],
    now: Placement,
    /// What `now` glides to.
    pub target: Placement,
}

impl Voice {
    /// One that is played once.
    pub fn once(samples: &'static [f32], rate: f32, speed: f32, placement: Placement) -> Self {
        Self {
            samples,
            is_loop: false,
            rate,
            position: 0.0,
            step: f64::from(speed * RATE / rate),
            spread: 0,
            filters: Default::default(),
            now: placement,
            target: placement,
        }
    }

    /// A loop, which is silent until it has a target.
    pub fn looping(samples: &'static [f32], rate: f32, is_all_around: bool) -> Self {
        let spread = if is_all_around { samples.len() / 16 } else { 0 };
        Self { is_loop: true, spread, ..Self::once(samples, rate, 1.0, Placement::default()) }
    }

    /// How much it would be missed: its level, by the share of it that is still to come.
    pub fn weight(&self) -> f32 {
        self.target.level() * (1.0 - self.position as f32 / self.samples.len() as f32)
    }

    /// Whether it has ended or faded out.
    pub fn is_silent(&self) -> bool {
        self.position >= self.samples.len() as f64
            || self.now.level().max(self.target.level()) < SILENT
    }

    /// Adds its next frames to `frames`.
    pub fn add_to(&mut self, frames: &mut [[f32; 2]]) {
        let glide = 1.0 / (self.rate * if self.is_loop { LOOP_GLIDE } else { CUE_GLIDE });
        let cutoff = CLEAR * (DULL / CLEAR).powf(self.now.dullness);
        let filter_step = LowPass::step_for(cutoff / self.rate);
        for frame in frames {
            if self.is_silent() {
                return;
            }
            for (ear, output) in frame.iter_mut().enumerate() {
                let sample = self.sample(ear * self.spread);
                self.now.gains[ear] += (self.target.gains[ear] - self.now.gains[ear]) * glide;
                *output += self.filters[ear].next(sample, filter_step) * self.now.gains[ear];
            }
            self.now.dullness += (self.target.dullness - self.now.dullness) * glide;
            self.position += self.step;
            if self.is_loop && self.position >= self.samples.len() as f64 {
                self.position -= self.samples.len() as f64;
            }
        }
    }

    /// The value some samples ahead of the position, on a straight line between its neighbours.
    fn sample(&self, ahead: usize) -> f32 {
        let index = self.position as usize;
        let [before, after] =
            [0, 1].map(|it| self.samples[(index + ahead + it) % self.samples.len()]);
        before + (after - before) * (self.position - index as f64) as f32
    }
}
