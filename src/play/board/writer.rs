//! Puts words on the picture of a window, or keeps them for a terminal to write.

use glam::IVec2;

use crate::render::Canvas;
use crate::render::hud::{Label, Style};

#[derive(Debug)]
pub struct Writer {
    pub style: Style,
    /// The pixels of one character.
    pub character: IVec2,
    /// The words that a terminal is to write. In a window there are none to keep.
    pub labels: Option<Vec<Label>>,
}

impl Writer {
    /// `terminal` is the size of a terminal's character, if this is one.
    pub fn new(style: Style, terminal: Option<IVec2>) -> Self {
        let character = terminal.unwrap_or(IVec2::new(style.font.advance(), style.font.height()));
        Self { style, character, labels: terminal.map(|_| Vec::new()) }
    }

    /// Room between things, which a terminal cannot spare.
    pub fn gap(&self) -> i32 {
        if self.labels.is_some() { 0 } else { self.style.gap }
    }

    pub fn width(&self, text: &str) -> i32 {
        text.chars().count() as i32 * self.character.x
    }

    /// Writes one line from its top left corner.
    pub fn write(&mut self, canvas: &mut Canvas<'_>, corner: IVec2, text: &str, colour: u32) {
        let at = (corner + self.character / 2) / self.character;
        match &mut self.labels {
            Some(labels) => labels.push(Label { at, text: text.into(), colour, is_bold: false }),
            None => canvas.text(corner, text, self.style.font, colour),
        }
    }
}
