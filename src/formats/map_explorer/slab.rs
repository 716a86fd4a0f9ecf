//! The picture of one square, while it is being painted.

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
    /// From a square picture.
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

    /// Lays on each pixel the ink that `ink` gives for its place.
    pub fn paint(&mut self, ink: impl Fn([u32; 2]) -> Ink) {
        let step = UNITS / self.side;
        for (y, row) in (0..).zip(self.pixels.chunks_mut(self.side as usize)) {
            for (x, pixel) in (0..).zip(row) {
                let Ink { colour, opacity } = ink([x * step, y * step]);
                *pixel = colour::mix(*pixel, colour, opacity);
            }
        }
    }

    /// Lays one ink all over.
    pub fn wash(&mut self, ink: Ink) {
        self.paint(|_| ink);
    }

    /// Lays on a picture of one pixel to a unit, with its top left corner at `corner`.
    pub fn stamp(&mut self, picture: &Picture, corner: [u32; 2]) {
        self.paint(|[x, y]| {
            let (x, y) = (x.wrapping_sub(corner[0]), y.wrapping_sub(corner[1]));
            let is_inside = x < picture.width() && y < picture.height();
            let pixel = if is_inside { picture.get(x, y) } else { 0 };
            Ink::new(pixel, pixel >> 24)
        });
    }

    /// Lays on the ink that `ink` gives for each pixel's distances from the north, east, south and
    /// west sides, and for its place.
    pub fn paint_edges(&mut self, ink: impl Fn([u32; 4], [u32; 2]) -> Ink) {
        let last = UNITS - UNITS / self.side;
        self.paint(|[x, y]| ink([y, last - x, last - y, x], [x, y]));
    }

    pub fn finish(self) -> Picture {
        let pixels = self.pixels.into_iter().map(|pixel| pixel | OPAQUE);
        Picture::new(self.side, self.side, pixels.collect())
    }
}
