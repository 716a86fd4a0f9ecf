//! Translucent layers. A canvas holds only solid texels, so mist and stains are painted apart and stacked afterwards.

use image::{Rgba, RgbaImage, imageops};

use crate::toolkit::{Canvas, Noise, Point, Ramp, Random};

/// The steps from clear to solid. Like a ramp's steps, they keep a gradient in bands that suit pixel art.
const OPACITIES: f32 = 10.0;

/// A ramp's colour, at an opacity from 0 to 1.
pub fn glaze(ramp: Ramp, tone: f32, opacity: f32) -> Rgba<u8> {
    thinned(ramp.colour(tone), opacity)
}

/// A colour with only this share of its opacity left.
pub fn thinned(Rgba([red, green, blue, alpha]): Rgba<u8>, share: f32) -> Rgba<u8> {
    let share = (share.clamp(0.0, 1.0) * OPACITIES).round() / OPACITIES;
    Rgba([red, green, blue, (f32::from(alpha) * share).round() as u8])
}

/// A layer from the colour at each pixel's centre. As on a figure, x runs from the centre line and y from the top.
pub fn veil((width, height): (u16, u16), colour: impl Fn(Point) -> Rgba<u8>) -> RgbaImage {
    RgbaImage::from_fn(width.into(), height.into(), |column, row| {
        colour((column as f32 + 0.5 - f32::from(width / 2), row as f32 + 0.5))
    })
}

/// The picture with its opacity scaled row by row.
pub fn faded(mut picture: RgbaImage, share: impl Fn(f32) -> f32) -> RgbaImage {
    for (_, row, pixel) in picture.enumerate_pixels_mut() {
        *pixel = thinned(*pixel, share(row as f32));
    }
    picture
}

/// One layer laid over another of the same size.
pub fn stack(mut below: RgbaImage, above: RgbaImage) -> RgbaImage {
    imageops::overlay(&mut below, &above, 0, 0);
    below
}

/// Noise that repeats every `period` rows. Scrolling it by that much in one loop makes a flow with no jump.
pub fn current(seed: u64, period: u16, blob: Point) -> Noise {
    Noise::new(&Canvas::new(128, period), &mut Random::new(seed), blob)
}
