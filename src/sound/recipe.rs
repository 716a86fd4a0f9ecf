//! How layers become samples.
//!
//! A recipe states how loud it is, and the mix of its layers is scaled until it measures that. The
//! gains of the layers therefore only balance them against each other.

use super::filter::LowPass;
use super::layer::{Layer, RATE};
use crate::random::Random;

/// The ear judges loudness over about this many seconds.
const WINDOW: f32 = 0.1;

/// It hears less and less of what is below this many hertz.
const BASS: f32 = 150.0;

/// What a sound is made of.
#[derive(Clone, Debug)]
pub struct Recipe {
    /// The level of its loudest moment, in decibels below full scale.
    pub decibels: f32,
    /// What is mixed.
    pub layers: Vec<Layer>,
}

impl Recipe {
    /// From its level, and its first layers.
    pub fn new(decibels: f32, layers: impl IntoIterator<Item = Layer>) -> Self {
        Self { decibels, layers: Vec::from_iter(layers) }
    }

    /// With more layers.
    pub fn with(mut self, layers: impl IntoIterator<Item = Layer>) -> Self {
        self.layers.extend(layers);
        self
    }

    /// The seconds until its last layer ends.
    pub fn length(&self) -> f32 {
        self.layers.iter().map(Layer::end).fold(0.0, f32::max)
    }

    /// Synthesises it. If `seconds` is less than its length, the result is a loop.
    pub fn render(&self, seconds: f32, random: &mut Random) -> Vec<f32> {
        let mut samples = vec![0.0; (seconds * RATE).ceil() as usize];
        self.layers.iter().for_each(|layer| layer.add_to(&mut samples, random));
        let gain = 10_f32.powf(self.decibels / 20.0) / loudness(&samples);
        samples.iter_mut().for_each(|sample| *sample *= gain);
        samples
    }
}

/// The root mean square of the loudest window, without the deep bass.
fn loudness(samples: &[f32]) -> f32 {
    let (mut bass, step) = (LowPass::default(), LowPass::step_for(BASS / RATE));
    let powers = Vec::from_iter(samples.iter().map(|&it| (it - bass.next(it, step)).powi(2)));
    let window = (WINDOW * RATE) as usize;
    let starts = (0..powers.len()).step_by(window / 4);
    let energies = starts.map(|start| powers[start..].iter().take(window).sum::<f32>());
    (energies.fold(f32::EPSILON, f32::max) / window as f32).sqrt()
}
