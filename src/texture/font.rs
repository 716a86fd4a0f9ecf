//! The one typeface: monospaced, anti-aliased, in a few sizes and their whole multiples.

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

/// A size and weight of the typeface.
#[derive(Clone, Copy, Debug)]
pub struct Font {
    raster: RasterHeight,
    weight: FontWeight,
    zoom: i32,
}

impl Font {
    /// The largest size whose lines are at most `height` pixels; never below 16.
    pub fn fitting(height: i32) -> Self {
        let zoom = ((height + 24) / 32).max(1);
        let raster = match height / zoom {
            ..20 => RasterHeight::Size16,
            20..24 => RasterHeight::Size20,
            24..32 => RasterHeight::Size24,
            32.. => RasterHeight::Size32,
        };
        Self { raster, weight: FontWeight::Regular, zoom }
    }

    /// The same size in bold.
    pub fn bold(self) -> Self {
        Self { weight: FontWeight::Bold, ..self }
    }

    /// The height of a line in pixels.
    pub fn height(self) -> i32 {
        self.raster.val() as i32 * self.zoom
    }

    /// The width of one character in pixels.
    pub fn advance(self) -> i32 {
        get_raster_width(self.weight, self.raster) as i32 * self.zoom
    }

    /// The width of `text` in pixels.
    pub fn width(self, text: &str) -> i32 {
        text.chars().count() as i32 * self.advance()
    }

    /// Calls `ink(x, y, opacity)` for each pixel of `text`, whose top left corner is at 0, 0.
    pub fn draw(self, text: &str, mut ink: impl FnMut(i32, i32, u32)) {
        let glyph = |character: char| get_raster(character, self.weight, self.raster);
        for (left, character) in (0..).step_by(self.advance() as usize).zip(text.chars()) {
            let Some(glyph) = glyph(character).or_else(|| glyph('?')) else { continue };
            for (y, row) in (0..).zip(glyph.rows()) {
                for (x, &opacity) in (0..).zip(row).filter(|&(_, &opacity)| opacity > 0) {
                    for dot in 0..self.zoom * self.zoom {
                        ink(
                            left + x * self.zoom + dot % self.zoom,
                            y * self.zoom + dot / self.zoom,
                            opacity.into(),
                        );
                    }
                }
            }
        }
    }
}
