//! Things that repeat: waves across a picture, and the frames of a looping animation.

use image::{RgbaImage, imageops};

/// A wave from -1 to 1 that repeats once per whole `turns`.
///
/// It is two parabolas in the shape of a sine, because `sin` may round differently from one platform to the next.
pub fn wave(turns: f32) -> f32 {
    let along = 1.0 - 2.0 * turns.rem_euclid(1.0);
    4.0 * along * (1.0 - along.abs())
}

/// Lays `count` frames side by side. `frame` gets the share of the loop that has passed, from 0 up to 1.
pub fn strip(count: u16, frame: impl Fn(f32) -> RgbaImage) -> RgbaImage {
    let frames: Vec<RgbaImage> =
        (0..count).map(|index| frame(f32::from(index) / f32::from(count))).collect();
    let (width, height) = frames[0].dimensions();
    let mut strip = RgbaImage::new(u32::from(count) * width, height);
    for (frame, index) in frames.iter().zip(0..) {
        imageops::replace(&mut strip, frame, index * i64::from(width), 0);
    }
    strip
}
