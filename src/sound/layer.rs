//! One strand of a sound: an oscillator or noise, through a filter, under an envelope.
//!
//! Times are in seconds and frequencies in hertz. A pair of frequencies is a sweep from the first to
//! the second. Every source is brought to the same power, so gains can be compared.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::filter::{BandPass, LowPass};
use crate::random::Random;

/// The samples in a second of synthesised sound.
pub const RATE: f32 = 32_000.0;

/// What vibrates.
#[derive(Clone, Copy, Debug)]
enum Source {
    Sine,
    /// Rich in harmonics, like vocal cords or a horn.
    Sawtooth,
    Noise,
    /// Clicks at random moments. The pitch is how many there are in a second.
    Grains,
}

/// Made by [`tone`], [`buzz`], [`noise`] or [`grains`], and adjusted by its methods.
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    source: Source,
    pitch: (f32, f32),
    /// The centre of its band-pass filter.
    band: (f32, f32),
    q: f32,
    /// How often the pitch wavers, and by what share.
    vibrato: (f32, f32),
    start: f32,
    attack: f32,
    length: f32,
    /// Whether it stays loud for most of its length, instead of dying away like something struck.
    is_held: bool,
    gain: f32,
}

/// A pure tone.
pub fn tone(from: f32, to: f32, length: f32) -> Layer {
    Layer::new(Source::Sine, (from, to), length)
}

/// A sawtooth wave. Its [band](Layer::band) is like the vowel of a voice.
pub fn buzz(from: f32, to: f32, length: f32) -> Layer {
    Layer::new(Source::Sawtooth, (from, to), length)
}

/// Noise in a band of frequencies.
pub fn noise(from: f32, to: f32, length: f32) -> Layer {
    Layer::new(Source::Noise, (from, to), length)
}

/// Crackling, crunching or rattling: clicks that each ring at `ring` hertz.
pub fn grains(per_second: f32, ring: f32, length: f32) -> Layer {
    Layer::new(Source::Grains, (per_second, per_second), length).band(ring, ring).q(3.0)
}

impl Layer {
    fn new(source: Source, pitch: (f32, f32), length: f32) -> Self {
        Self {
            source,
            pitch,
            band: pitch,
            q: 1.2,
            vibrato: (0.0, 0.0),
            start: 0.0,
            attack: 0.003,
            length,
            is_held: false,
            gain: 1.0,
        }
    }

    /// With its filter centred elsewhere than on its pitch.
    pub fn band(self, from: f32, to: f32) -> Self {
        Self { band: (from, to), ..self }
    }

    /// With a narrower band: 1 is a hiss, 5 a whistle and 20 nearly a note.
    pub fn q(self, q: f32) -> Self {
        Self { q, ..self }
    }

    /// Wavering `rate` times a second, by a share of its pitch. A fast vibrato is a growl.
    pub fn vibrato(self, rate: f32, depth: f32) -> Self {
        Self { vibrato: (rate, depth), ..self }
    }

    /// Beginning this much later.
    pub fn after(self, delay: f32) -> Self {
        Self { start: self.start + delay, ..self }
    }

    /// Rising for a share of its length, and then fading slowly.
    pub fn swell(self, share: f32) -> Self {
        Self { attack: share * self.length, is_held: true, ..self }
    }

    /// Louder or quieter, by a factor.
    pub fn gain(self, factor: f32) -> Self {
        Self { gain: self.gain * factor, ..self }
    }

    /// When it falls silent.
    pub fn end(&self) -> f32 {
        self.start + self.length
    }

    /// Adds it to `samples`. What runs past their end goes on at their start, so a loop has no seam.
    pub fn add_to(&self, samples: &mut [f32], random: &mut Random) {
        let wave = self.wave(random);
        let power = wave.iter().map(|it| it * it).sum::<f32>() / wave.len() as f32;
        let gain = self.gain / power.sqrt().max(f32::EPSILON);
        let first = (self.start * RATE) as usize;
        for (index, sample) in wave.iter().enumerate() {
            samples[(first + index) % samples.len()] +=
                sample * gain * self.envelope(index as f32 / RATE);
        }
    }

    /// From 0 up to 1 and back to 0.
    fn envelope(&self, time: f32) -> f32 {
        if time < self.attack {
            return (FRAC_PI_2 * time / self.attack).sin();
        }
        let left = (self.length - time) / (self.length - self.attack);
        if self.is_held { (FRAC_PI_2 * left).sin() } else { left.powi(4) }
    }

    /// The filtered source, for the whole length.
    fn wave(&self, random: &mut Random) -> Vec<f32> {
        let count = (self.length * RATE) as usize;
        let (mut band_pass, mut low_pass) = (BandPass::default(), LowPass::default());
        // How far through its cycle the oscillator is, from 0 to 1.
        let mut phase = 0.0;
        let sweeps = sweep(self.pitch, count).zip(sweep(self.band, count)).enumerate();
        let samples = sweeps.map(|(index, (pitch, centre))| {
            let (rate, depth) = self.vibrato;
            let step = pitch * (1.0 + depth * (TAU * rate * index as f32 / RATE).sin());
            phase += step;
            if phase >= 1.0 {
                phase -= 1.0;
            }
            let raw = match self.source {
                Source::Sine => return (TAU * phase).sin(),
                Source::Sawtooth => sawtooth(phase, step),
                Source::Noise => random.spread(1.0),
                Source::Grains if random.between(0.0, 1.0) < step => random.between(0.3, 1.0),
                Source::Grains => 0.0,
            };
            // A band-pass filter alone leaves a hiss far above its band.
            low_pass.next(band_pass.next(raw, centre, self.q), LowPass::step_for(centre))
        });
        samples.collect()
    }
}

/// The frequencies of a sweep as shares of the sample rate. They are evenly spaced to the ear.
fn sweep((from, to): (f32, f32), count: usize) -> impl Iterator<Item = f32> {
    let ratio = f64::from(to / from).powf(1.0 / count as f64);
    let frequencies = std::iter::successors(Some(f64::from(from)), move |it| Some(it * ratio));
    frequencies.take(count).map(|it| it as f32 / RATE)
}

/// A sawtooth whose jump is rounded over two samples (PolyBLEP). A sharp one would alias.
fn sawtooth(phase: f32, step: f32) -> f32 {
    let nearness = |distance: f32| (1.0 - distance / step).max(0.0).powi(2);
    2.0 * phase - 1.0 + nearness(phase) - nearness(1.0 - phase)
}
