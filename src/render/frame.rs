//! A buffer to draw in.

use glam::IVec2;

use super::{Canvas, Rect};
use crate::texture::Picture;
use crate::texture::colour::OPAQUE;

/// `0x00RRGGBB` pixels, in rows from the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    size: IVec2,
    pixels: Vec<u32>,
}

impl Frame {
    /// A black frame. Each side is kept within 1 and [`Canvas::MAX_SIDE`].
    pub fn new(size: IVec2) -> Self {
        let size = size.clamp(IVec2::ONE, IVec2::splat(Canvas::MAX_SIDE));
        Self { size, pixels: vec![0; size.x as usize * size.y as usize] }
    }

    /// Makes it a black frame of this size, unless it has the size already.
    pub fn resize(&mut self, size: IVec2) {
        if self.size != size {
            *self = Self::new(size);
        }
    }

    /// Columns and rows.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// Every pixel.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// The frame, for drawing on.
    pub fn canvas(&mut self) -> Canvas<'_> {
        Canvas::new(&mut self.pixels, self.size.x as usize).expect("a frame's size is valid")
    }

    /// Fills `area` of a canvas with the part of this frame whose top left pixel is `from`.
    pub fn blit(&self, from: IVec2, canvas: &mut Canvas<'_>, area: Rect) {
        for (start, row) in canvas.rows(area) {
            let first = from + start - area.min;
            let pixels = &self.pixels[(first.y * self.size.x + first.x) as usize..];
            row.copy_from_slice(&pixels[..row.len()]);
        }
    }

    /// The frame as an opaque picture.
    pub fn into_picture(mut self) -> Picture {
        self.pixels.iter_mut().for_each(|pixel| *pixel |= OPAQUE);
        Picture::new(self.size.x as u32, self.size.y as u32, self.pixels)
    }
}
