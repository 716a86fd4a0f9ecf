//! The list of keys, in the middle of the screen.

use glam::IVec2;

use super::Style;
use crate::render::{Canvas, Rect};

/// One line of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyLine {
    /// The names of some keys.
    pub keys: String,
    /// What they do.
    pub effect: String,
}

/// Draws the lines as two columns on a panel.
pub fn draw_key_list(canvas: &mut Canvas<'_>, lines: &[KeyLine]) {
    let style = Style::for_size(canvas.size());
    let font = style.font;
    let indent =
        lines.iter().map(|line| font.width(&line.keys)).max().unwrap_or(0) + 2 * font.advance();
    let width = indent + lines.iter().map(|line| font.width(&line.effect)).max().unwrap_or(0);
    let size = IVec2::new(width, lines.len() as i32 * font.height());
    let content = Rect::new(((canvas.size() - size) / 2).max(IVec2::ZERO), size);
    // Twice, so that no other caption shows through the list.
    style.backdrop(canvas, content.grown(style.gap));
    style.backdrop(canvas, content.grown(style.gap));
    for (row, line) in (0..).zip(lines) {
        let at = content.min + IVec2::Y * row * font.height();
        canvas.text(at, &line.keys, font.bold(), Style::ACCENT);
        canvas.text(at + IVec2::X * indent, &line.effect, font, Style::TEXT);
    }
}
