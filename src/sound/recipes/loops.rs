//! The sounds that go on and on. Layers that run past the end of a loop wrap round to its start.

use super::parts::bubble;
use crate::random::Random;
use crate::sound::cue::Loop;
use crate::sound::layer::{Layer, buzz, grains, noise};
use crate::sound::recipe::Recipe;

/// The seconds after which a loop repeats.
pub const PERIOD: f32 = 8.0;

/// The recipe of a loop.
pub fn of_loop(which: Loop) -> Recipe {
    match which {
        Loop::Fire => Recipe::new(-27.0, steady(noise(170.0, 170.0, PERIOD)))
            .with(steady(grains(9.0, 1900.0, PERIOD).gain(0.22)))
            .with(steady(grains(25.0, 900.0, PERIOD).gain(0.25))),
        Loop::Lava => Recipe::new(-28.0, steady(noise(90.0, 90.0, PERIOD).gain(0.6)))
            .with(bubbles(26, 90.0, 0.25)),
        Loop::Water => Recipe::new(-31.0, steady(noise(600.0, 800.0, PERIOD).gain(0.3)))
            .with(bubbles(170, 430.0, 0.07)),
        Loop::Waterfall => Recipe::new(-26.0, steady(noise(350.0, 350.0, PERIOD).q(0.6)))
            .with(steady(noise(1400.0, 1400.0, PERIOD).q(0.7).gain(0.5))),
        Loop::Wind => Recipe::new(-38.0, steady(noise(210.0, 260.0, PERIOD).gain(0.7))).with([
            noise(330.0, 560.0, 4.5).q(5.0).swell(0.6),
            noise(620.0, 380.0, 5.0).q(6.0).swell(0.35).after(3.4).gain(0.7),
        ]),
        Loop::Room => Recipe::new(-48.0, steady(noise(110.0, 110.0, PERIOD).q(2.0))),
        Loop::Hum => Recipe::new(-24.0, (0..8).map(throb)),
    }
}

/// One of the hum's eight beats, which are a root and its fifth by turns. Their harmonics let the ear
/// tell ahead from behind.
fn throb(beat: u8) -> Layer {
    let pitch = if beat.is_multiple_of(2) { 147.0 } else { 220.5 };
    let sound = buzz(pitch, pitch, PERIOD / 4.0).band(440.0, 440.0).swell(0.5);
    sound.after(f32::from(beat) * PERIOD / 8.0)
}

/// A layer as long as the loop, twice over: one swells as the other fades, so the power is constant.
fn steady(layer: Layer) -> [Layer; 2] {
    [layer.swell(0.5), layer.swell(0.5).after(PERIOD / 2.0)]
}

/// Bubbles at random moments, from `pitch` up to an octave and a half above it.
fn bubbles(count: usize, pitch: f32, length: f32) -> impl Iterator<Item = Layer> {
    let mut random = Random::default();
    (0..count).map(move |_| {
        let bubble = bubble(pitch * random.between(0.0, 1.5).exp2(), length).swell(0.2);
        bubble.after(random.between(0.0, PERIOD)).gain(random.between(0.3, 0.9).powi(2))
    })
}
