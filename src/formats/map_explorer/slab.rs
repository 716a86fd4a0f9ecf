//! The picture of one square, while it is being painted.

use std::ops::Range;

use glam::Vec2;
use image::{ImageBuffer, Rgba, imageops};

use crate::texture::Picture;
use crate::texture::colour::{self, Ink, OPAQUE};

/// Places on a slab are given in this many units to its side, however many pixels it has.
pub const UNITS: u32 = 128;

#[derive(Clone)]
pub struct Slab {
    side: u32,
    pixels: Vec<u32>,
}

impl Slab {
    /// From a square picture, whose side must divide [`UNITS`].
    pub fn new(picture: &Picture) -> Self {
        Self { side: picture.width(), pixels: picture.pixels().to_vec() }
    }

    /// The part of a picture that begins at `corner` and is `size` large, both in fractions of it.
    pub fn cut(picture: &Picture, corner: Vec2, size: Vec2, side: u32) -> Self {
        // Blending treats the four bytes of a pixel alike, so their order does not matter.
        let bytes: &[u8] = bytemuck::cast_slice(picture.pixels());
        let whole = ImageBuffer::<Rgba<u8>, _>::from_raw(picture.width(), picture.height(), bytes);
        Self::new(&Picture::from_fn(side, side, |x, y| {
            let at = corner + size * (Vec2::new(x as f32, y as f32) + 0.5) / side as f32;
            let blend = whole.as_ref().and_then(|it| imageops::sample_bilinear(it, at.x, at.y));
            blend.map_or(0, |Rgba(bytes)| u32::from_ne_bytes(bytes))
        }))
    }

    /// Lays one ink all over.
    pub fn wash(&mut self, ink: Ink) {
        // Some terrains have no wash.
        if ink.opacity > 0 {
            self.paint(0..UNITS, 0..UNITS, |_| ink);
        }
    }

    /// Lays on a picture of one pixel to a unit, with its top left corner at `left` and `top`.
    pub fn stamp(&mut self, picture: &Picture, [left, top]: [u32; 2]) {
        self.paint(left..left + picture.width(), top..top + picture.height(), |[x, y]| {
            let pixel = picture.get(x - left, y - top);
            Ink::new(pixel, pixel >> 24)
        });
    }

    /// Paints the pixels that are less than `depth` from a side. `ink` is given each one's distances
    /// from the north, east, south and west sides, and its place.
    pub fn paint_border(&mut self, depth: u32, ink: impl Fn([u32; 4], [u32; 2]) -> Ink) {
        let last = UNITS - UNITS / self.side;
        let ink = |[x, y]: [u32; 2]| ink([y, last - x, last - y, x], [x, y]);
        let inside = depth..last + 1 - depth;
        for band in [0..inside.start, inside.end..UNITS] {
            self.paint(0..UNITS, band.clone(), ink);
            self.paint(band, inside.clone(), ink);
        }
    }

    /// Lays on each pixel of a rectangle the ink that `ink` gives for its place.
    fn paint(&mut self, across: Range<u32>, down: Range<u32>, ink: impl Fn([u32; 2]) -> Ink) {
        let (side, step) = (self.side, UNITS / self.side);
        let in_pixels =
            |units: &Range<u32>| units.start.div_ceil(step)..units.end.div_ceil(step).min(side);
        for y in in_pixels(&down) {
            for x in in_pixels(&across) {
                let Ink { colour, opacity } = ink([x * step, y * step]);
                let pixel = &mut self.pixels[(y * side + x) as usize];
                *pixel = colour::mix(*pixel, colour, opacity);
            }
        }
    }

    pub fn finish(self) -> Picture {
        let pixels = self.pixels.into_iter().map(|pixel| pixel | OPAQUE);
        Picture::new(self.side, self.side, pixels.collect())
    }
}
