//! Layers that several recipes use.

use crate::sound::layer::{Layer, noise, tone};

/// Something heavy and soft landing.
pub fn thud(pitch: f32, length: f32) -> Layer {
    tone(pitch, pitch * 0.45, length)
}

/// Something hard and small tapping.
pub fn knock(pitch: f32) -> Layer {
    noise(pitch, pitch * 0.9, 0.07).q(5.0)
}

/// Something moving through the air.
pub fn whoosh(from: f32, to: f32, length: f32) -> Layer {
    noise(from, to, length).q(2.2).swell(0.4)
}

/// A bubble, whose pitch rises as it nears the surface.
pub fn bubble(pitch: f32, length: f32) -> Layer {
    tone(pitch, pitch * 1.9, length)
}

/// Struck metal: its partials are not in tune with each other.
pub fn clang(pitch: f32, length: f32) -> [Layer; 4] {
    [(1.0, 1.0), (1.59, 0.7), (2.31, 0.45), (3.47, 0.25)]
        .map(|(ratio, gain)| tone(pitch * ratio, pitch * ratio, length / ratio.sqrt()).gain(gain))
}

/// The pitch of a note, from its semitones above middle C.
pub fn note(semitones: i8) -> f32 {
    261.63 * (f32::from(semitones) / 12.0).exp2()
}

/// [Notes](note) rung one after another, `gap` seconds apart.
pub fn chimes(notes: &[i8], gap: f32, length: f32) -> impl Iterator<Item = Layer> {
    notes.iter().enumerate().flat_map(move |(index, &semitones)| {
        let pitch = note(semitones);
        let overtone = tone(2.0 * pitch, 2.0 * pitch, length / 2.0).gain(0.25);
        [tone(pitch, pitch, length), overtone].map(|it| it.after(gap * index as f32))
    })
}
