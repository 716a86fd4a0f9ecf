//! The sizes and colours that all text panels share.

use glam::IVec2;

use crate::render::{Canvas, Ink, Rect};
use crate::texture::font::Font;

/// The HUD's measurements for a picture of some size.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The body text.
    pub font: Font,
    /// The unit of spacing.
    pub gap: i32,
    /// How much larger than usual the player wants the HUD.
    pub scale: f64,
}

impl Style {
    /// Body text.
    pub const TEXT: u32 = 0xf2_f0_ea;
    /// Text of less weight.
    pub const FAINT: u32 = 0xa8_ae_bd;
    /// Keys, and the player's marks.
    pub const ACCENT: u32 = 0xff_d1_5c;
    /// Around a symbol, so that it shows on any ground.
    pub const OUTLINE: u32 = 0x10_10_18;
    /// Behind text.
    pub const PANEL: Ink = Ink::new(0x0d_0f_17, 215);

    /// Text that can be read from 640x360 to 4K, and takes the same share of the larger sizes.
    pub fn new(size: IVec2, scale: f64) -> Self {
        let height = f64::from((size.y / 36).min(size.x / 56)) * scale;
        Self { scale, ..Font::fitting(height as i32).into() }
    }

    /// The same with the next size of type down, if there is one.
    pub fn smaller(self) -> Self {
        Self { scale: self.scale, ..Font::fitting(self.font.height() * 4 / 5).into() }
    }

    /// A usual number of pixels, at the size that the player wants.
    pub fn scaled(self, pixels: i32) -> i32 {
        (f64::from(pixels) * self.scale) as i32
    }

    /// The pixels between text and the edge of its panel.
    pub(super) fn padding(self) -> IVec2 {
        IVec2::new(2 * self.gap, self.gap)
    }

    /// Draws the panel behind text that will fill `content`.
    pub fn backdrop(self, canvas: &mut Canvas<'_>, content: Rect) {
        let panel = Rect { min: content.min - self.padding(), max: content.max + self.padding() };
        canvas.panel(panel, self.gap + 1, Self::PANEL);
    }

    /// `text` in lines of at most `width` pixels.
    pub fn wrap(self, text: &str, width: i32) -> impl Iterator<Item = &str> + Clone {
        wrap(text, (width / self.font.advance()).max(8) as usize)
    }
}

impl From<Font> for Style {
    fn from(font: Font) -> Self {
        Self { font, gap: font.height() / 3, scale: 1.0 }
    }
}

/// `text` in lines of at most `columns` characters, broken at line feeds, and at spaces where possible.
pub fn wrap(mut text: &str, columns: usize) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let end = match text.char_indices().nth(columns) {
            None => text.len(),
            Some((limit, ' ')) => limit,
            Some((limit, _)) => {
                text[..limit].rfind(' ').filter(|&space| space > 0).unwrap_or(limit)
            }
        };
        let end = text[..end].find('\n').unwrap_or(end);
        let (line, rest) = text.split_at(end);
        text = rest.trim_start();
        (!line.is_empty()).then_some(line)
    })
}
