//! A picture in memory.

use std::collections::HashMap;

use glam::{DVec2, Vec3};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use super::colour::{self, OPAQUE};

/// At least one `0xAARRGGBB` pixel, in rows from the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    width: u32,
    height: u32,
    pixels: Vec<u32>,
}

impl Picture {
    /// Wraps `width * height` pixels.
    ///
    /// # Panics
    ///
    /// If there are none, or their number is not the size's.
    pub fn new(width: u32, height: u32, pixels: Vec<u32>) -> Self {
        assert!(!pixels.is_empty() && pixels.len() == width as usize * height as usize);
        Self { width, height, pixels }
    }

    /// A picture whose pixel at column `x` and row `y` is `pixel(x, y)`.
    pub fn from_fn(width: u32, height: u32, mut pixel: impl FnMut(u32, u32) -> u32) -> Self {
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height {
            pixels.extend((0..width).map(|x| pixel(x, y)));
        }
        Self::new(width, height, pixels)
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Every pixel, row by row.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// The pixel at column `x` and row `y`; beyond an edge, the edge's.
    pub fn get(&self, x: u32, y: u32) -> u32 {
        let (x, y) = (x.min(self.width - 1), y.min(self.height - 1));
        self.pixels[y as usize * self.width as usize + x as usize]
    }

    /// The pixel `at` fractions of the width and height, and then those at each `step` to the right,
    /// without end. The picture repeats every 1.
    pub fn samples_across(&self, at: DVec2, step: f64) -> impl Iterator<Item = u32> {
        // With 32 bits after the point and none before it, a fraction repeats by itself.
        let fixed = |fraction: f64| (fraction * (1u64 << 32) as f64) as i64 as u32;
        let texel =
            |fraction: u32, count: u32| ((u64::from(fraction) * u64::from(count)) >> 32) as usize;
        let row = &self.pixels[texel(fixed(at.y), self.height) * self.width as usize..];
        let (first, step) = (fixed(at.x), fixed(step));
        (0..).map(move |count: u32| {
            row[texel(first.wrapping_add(step.wrapping_mul(count)), self.width)]
        })
    }

    /// The next mip level: each side halved and rounded up, each pixel the mean of four.
    pub fn halved(&self) -> Self {
        self.halved_along([true, true])
    }

    /// The same, but only the width or only the height may be chosen.
    pub fn halved_along(&self, sides: [bool; 2]) -> Self {
        let [across, down] = sides.map(u32::from);
        let size = (self.width.div_ceil(1 + across), self.height.div_ceil(1 + down));
        Self::from_fn(size.0, size.1, |x, y| {
            let (x, y) = (x << across, y << down);
            colour::mean([
                self.get(x, y),
                self.get(x + across, y),
                self.get(x, y + down),
                self.get(x + across, y + down),
            ])
        })
    }

    /// The picture stretched to another size, each pixel the nearest.
    pub fn resized(&self, width: u32, height: u32) -> Self {
        Self::from_fn(width, height, |x, y| {
            self.get(x * self.width / width, y * self.height / height)
        })
    }

    /// The picture without the transparent rows and columns around it.
    pub fn trimmed(&self) -> Self {
        let shows = |x: u32, y: u32| self.get(x, y) >> 24 != 0;
        let columns =
            Vec::from_iter((0..self.width).filter(|&x| (0..self.height).any(|y| shows(x, y))));
        let rows =
            Vec::from_iter((0..self.height).filter(|&y| (0..self.width).any(|x| shows(x, y))));
        let extent = |lines: &[u32]| {
            lines
                .first()
                .zip(lines.last())
                .map_or((0, 1), |(&first, &last)| (first, last - first + 1))
        };
        let ((left, width), (top, height)) = (extent(&columns), extent(&rows));
        Self::from_fn(width, height, |x, y| self.get(left + x, top + y))
    }

    /// The picture cut into a grid of equal frames, in reading order. Each must get a pixel or more.
    pub fn frames(&self, columns: u32, rows: u32) -> impl Iterator<Item = Self> {
        let (width, height) = (self.width / columns, self.height / rows);
        (0..columns * rows).map(move |index| {
            let (left, top) = (index % columns * width, index / columns * height);
            Self::from_fn(width, height, |x, y| self.get(left + x, top + y))
        })
    }

    /// The picture with at most `most` colours; nothing if it has no more already. The colour cube
    /// is cut into the smallest boxes that will do, and the pixels in a box all take their mean.
    pub fn reduced(&self, most: usize) -> Option<Self> {
        let mut sorted: Vec<u32> = self.pixels.iter().map(|pixel| pixel | OPAQUE).collect();
        sorted.sort_unstable();
        // All the pixels of one colour are now one run.
        let runs: Vec<&[u32]> = sorted.chunk_by(PartialEq::eq).collect();
        let box_of = |colour: u32, side: u8| (colour | OPAQUE).to_be_bytes().map(|it| it / side);
        let boxes_of = |side: u8| {
            let mut boxes: HashMap<[u8; 4], Vec<&[u32]>> = HashMap::new();
            for run in &runs {
                boxes.entry(box_of(run[0], side)).or_default().push(run);
                if boxes.len() > most {
                    return None;
                }
            }
            Some((side, boxes))
        };
        let (side, boxes) = (1..=u8::MAX).find_map(boxes_of).filter(|&(side, _)| side > 1)?;
        let mean = |runs: Vec<&[u32]>| colour::mean(runs.into_iter().flatten().copied());
        let means: HashMap<[u8; 4], u32> =
            boxes.into_iter().map(|(key, runs)| (key, mean(runs))).collect();
        let reduce = |&pixel: &u32| pixel & OPAQUE | means[&box_of(pixel, side)] & !OPAQUE;
        Some(Self::new(self.width, self.height, self.pixels.iter().map(reduce).collect()))
    }

    /// The picture's light and shade in another colour: its mean becomes `tint`.
    pub fn recoloured(&self, tint: u32) -> Self {
        let mean = colour::to_vector(colour::mean(self.pixels.iter().copied()));
        let gain = colour::to_vector(tint) / mean.max(Vec3::splat(0.01));
        Self::from_fn(self.width, self.height, |x, y| {
            let pixel = self.get(x, y);
            pixel & OPAQUE | colour::from_vector(colour::to_vector(pixel) * gain)
        })
    }

    /// The picture as an 8-bit PNG file: RGB if it is wholly opaque, and otherwise RGBA.
    pub fn to_png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        self.encode(PngEncoder::new(&mut file), self.pixels.iter().any(|&pixel| pixel < OPAQUE));
        file
    }

    /// The picture as a JPEG file, without its alpha. `quality` is 1 to 100.
    pub fn to_jpeg(&self, quality: u8) -> Vec<u8> {
        let mut file = Vec::new();
        self.encode(JpegEncoder::new_with_quality(&mut file, quality), false);
        file
    }

    fn encode(&self, encoder: impl ImageEncoder, with_alpha: bool) {
        let (kind, channels) =
            if with_alpha { (ExtendedColorType::Rgba8, 4) } else { (ExtendedColorType::Rgb8, 3) };
        let mut bytes = Vec::with_capacity(self.pixels.len() * channels);
        for pixel in &self.pixels {
            bytes.extend_from_slice(&pixel.rotate_left(8).to_be_bytes()[..channels]);
        }
        let written = encoder.write_image(&bytes, self.width, self.height, kind);
        written.expect("a picture has pixels, and memory takes any write");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reducing_keeps_the_colour_that_most_pixels_have() {
        const BACKGROUND: u32 = OPAQUE | 0x10_12_18;
        let rare = |x: u32| OPAQUE | ((x % 16 * 4) << 8) | (x / 16 * 4);
        let picture = Picture::from_fn(256, 256, |x, y| if y == 0 { rare(x) } else { BACKGROUND });
        assert_eq!(picture.reduced(4).unwrap().get(9, 9), BACKGROUND);
    }
}
