//! The pattern that the renderer multiplies plain floor and ceiling colours by.

use image::RgbaImage;

use super::Entry;
use crate::toolkit::masonry::{self, Stonework};
use crate::toolkit::{Canvas, Ramp, Random, light, wear};

/// The pictures of this theme.
pub const PICTURES: &[Entry] = &[("paving.png", paving)];

/// The average grey. The renderer relies on it to keep a floor at its stated colour.
const MEAN: f32 = 200.0;

/// No hue, and little contrast: the slabs should give a sense of motion without hiding the colour.
const NEUTRAL: Ramp = Ramp::new(0xa4_a4a4, 0xc8_c8c8, 0xe6_e6e6);

fn paving() -> RgbaImage {
    let mut canvas = Canvas::tile(NEUTRAL, 0.12);
    let mut random = Random::new(4);
    let slabs = masonry::bond(&canvas, (64.0, 64.0), 0.0);
    let stone = Stonework {
        ramps: &[NEUTRAL],
        tone: 0.53,
        variety: 0.07,
        height: 3.0,
        bevel: 3.5,
        roughness: 0.8,
    };
    stone.lay(&mut canvas, &mut random, &slabs);
    wear::crack(&mut canvas, &mut random, (104.0, 2.0), (114.0, 24.0));
    wear::crack(&mut canvas, &mut random, (2.0, 104.0), (18.0, 125.0));
    wear::pits(&mut canvas, &mut random, 60);

    let mut image = light::render(&canvas);
    let mean =
        image.pixels().map(|pixel| f32::from(pixel[0])).sum::<f32>() / image.pixels().len() as f32;
    for pixel in image.pixels_mut() {
        let grey = (f32::from(pixel[0]) + MEAN - mean).round() as u8;
        pixel.0[..3].fill(grey);
    }
    image
}
