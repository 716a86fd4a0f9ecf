//! Colour ramps: the few colours that one material may take.

use image::Rgba;

/// The colours in a ramp: enough to round a bevel, and few enough that each reads as its own band.
const STEPS: u8 = 13;

/// A run of colours from shadow to highlight.
///
/// The three anchors are chosen separately so that the hue can shift along the way. Cool shadows and warm
/// highlights look lit, whereas one hue scaled towards black looks muddy.
#[derive(Clone, Copy, PartialEq)]
pub struct Ramp {
    anchors: [u32; 3],
}

impl Ramp {
    /// A ramp through three `0xRRGGBB` colours, at tones 0, 0.5 and 1.
    pub const fn new(shadow: u32, body: u32, highlight: u32) -> Self {
        Self { anchors: [shadow, body, highlight] }
    }

    /// The step nearest to `tone`.
    pub fn colour(self, tone: f32) -> Rgba<u8> {
        let last = f32::from(STEPS - 1);
        let position = 2.0 * (tone.clamp(0.0, 1.0) * last).round() / last;
        let [shadow, body, highlight] = self.anchors.map(u32::to_be_bytes);
        let (from, to, blend) = if position < 1.0 {
            (shadow, body, position)
        } else {
            (body, highlight, position - 1.0)
        };
        let channel = |index: usize| {
            (f32::from(from[index]) * (1.0 - blend) + f32::from(to[index]) * blend).round() as u8
        };
        Rgba([channel(1), channel(2), channel(3), u8::MAX])
    }
}
