//! Everything that the HUD says, as text. The window draws it in panels; a terminal prints it.

use glam::IVec2;

use super::Style;
use crate::diagnostic::{Diagnostic, Severity};
use crate::render::{Canvas, Rect};

/// The most lines of a caption that are drawn.
const MAX_LINES: usize = 8;

// Where a caption lies in its room: on each axis, from 0 at the start to 2 at the end.
/// The top left corner.
pub const TOP_LEFT: IVec2 = IVec2::new(0, 0);
/// The middle of the top.
pub const TOP: IVec2 = IVec2::new(1, 0);
const TOP_RIGHT: IVec2 = IVec2::new(2, 0);
const BOTTOM_LEFT: IVec2 = IVec2::new(0, 2);
const BOTTOM_RIGHT: IVec2 = IVec2::new(2, 2);

/// The mood of a [`Caption`], which gives its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    /// Plain information.
    #[default]
    Plain,
    /// Something went well.
    Good,
    /// A warning.
    Wary,
    /// An error, or harm.
    Bad,
}

impl Tone {
    /// As `0xRRGGBB`.
    pub fn colour(self) -> u32 {
        match self {
            Self::Plain => Style::TEXT,
            Self::Good => 0x7d_e8_9a,
            Self::Wary => 0xff_c1_4d,
            Self::Bad => 0xff_6b_6b,
        }
    }
}

/// A heading and the words under it. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    /// The heading's mood.
    pub tone: Tone,
    /// In bold.
    pub heading: String,
    /// In plain text.
    pub body: String,
}

impl Caption {
    /// From its three parts.
    pub fn new(tone: Tone, heading: impl Into<String>, body: impl Into<String>) -> Self {
        Self { tone, heading: heading.into(), body: body.into() }
    }

    /// Adds a line to the body.
    pub fn add_line(&mut self, line: &str) {
        if !self.body.is_empty() {
            self.body.push('\n');
        }
        self.body.push_str(line);
    }

    /// Draws it at an `anchor` of `area`, such as [`TOP_LEFT`]. Returns the pixels that its text takes.
    fn draw(&self, canvas: &mut Canvas<'_>, style: Style, area: Rect, anchor: IVec2) -> Rect {
        let area = Rect { min: area.min + style.padding(), max: area.max - style.padding() };
        let heading = style.wrap(&self.heading, area.size().x);
        let heading = heading.map(|line| (line, style.font.bold(), self.tone.colour()));
        let body =
            style.wrap(&self.body, area.size().x).map(|line| (line, style.font, Style::TEXT));
        let lines = heading.chain(body).take(MAX_LINES);
        let width = lines.clone().map(|(line, font, _)| font.width(line)).max().unwrap_or(0);
        let size = IVec2::new(width, lines.clone().count() as i32 * style.font.height());
        let content = Rect::new(area.min + (area.size() - size) * anchor / 2, size);
        if width > 0 {
            style.backdrop(canvas, content);
        }
        for (row, (line, font, colour)) in (0..).zip(lines) {
            let indent = if anchor.x == TOP.x { (width - font.width(line)) / 2 } else { 0 };
            canvas.text(content.min + IVec2::new(indent, row * font.height()), line, font, colour);
        }
        content
    }
}

impl From<&Diagnostic> for Caption {
    fn from(fault: &Diagnostic) -> Self {
        let tone = match fault.severity {
            Severity::Error => Tone::Bad,
            Severity::Warning => Tone::Wary,
            Severity::Note => Tone::Plain,
        };
        let details =
            [fault.whereabouts(), fault.label.clone()].into_iter().filter(|part| !part.is_empty());
        Self::new(tone, &fault.message, details.collect::<Vec<_>>().join(": "))
    }
}

/// The HUD's text, by its place on the screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Captions {
    /// Top left: what lasts, such as the fault being inspected.
    pub banner: Option<Caption>,
    /// Bottom left: the cell, the heading and the frame rate.
    pub status: Caption,
    /// Near the top, clear of enemies' heads: what has just happened.
    pub notice: Option<Caption>,
    /// Below the middle: what the player could do here.
    pub prompt: Option<Caption>,
    /// Bottom right: the editor's brush and keys.
    pub tool: Option<Caption>,
}

impl Captions {
    /// Draws the status and the notice along the top, out of the way of the full-screen map.
    pub fn draw_over_map(&self, canvas: &mut Canvas<'_>, style: Style) {
        let area = canvas.area().grown(-2 * style.gap);
        self.status.draw(canvas, style, area, TOP_LEFT);
        if let Some(notice) = &self.notice {
            notice.draw(canvas, style, area, TOP_RIGHT);
        }
    }

    /// Draws the banner and then the notice down from the top of `room`, over a map that has its own words.
    /// The `anchor` is 0, 0 for the left and 1, 0 for the middle.
    pub fn draw_stacked(
        &self,
        canvas: &mut Canvas<'_>,
        style: Style,
        mut room: Rect,
        anchor: IVec2,
    ) {
        for caption in [&self.banner, &self.notice].into_iter().flatten() {
            room.min.y = caption.draw(canvas, style, room, anchor).max.y + 2 * style.gap;
        }
    }

    /// Draws them all. The banner and the notice keep `reserved` pixels clear on the right.
    pub fn draw(&self, canvas: &mut Canvas<'_>, style: Style, reserved: i32) {
        let area = canvas.area().grown(-2 * style.gap);
        let from_row = |top: i32| Rect { min: area.min.with_y(top), ..area };
        self.status.draw(canvas, style, area, BOTTOM_LEFT);
        if let Some(tool) = &self.tool {
            tool.draw(canvas, style, area, BOTTOM_RIGHT);
        }
        let mut notice_top = area.max.y / 7;
        if let Some(banner) = &self.banner {
            let room = Rect { max: area.max - IVec2::X * reserved, ..area };
            notice_top =
                notice_top.max(banner.draw(canvas, style, room, TOP_LEFT).max.y + 2 * style.gap);
        }
        if let Some(notice) = &self.notice {
            let Rect { min, max } = from_row(notice_top);
            let margin = IVec2::X * reserved;
            notice.draw(canvas, style, Rect { min: min + margin, max: max - margin }, TOP);
        }
        if let Some(prompt) = &self.prompt {
            // A long one begins higher, to keep clear of what is along the bottom.
            let extra = prompt.body.lines().count() as i32 * style.font.height();
            let top = (area.max.y * 7 / 10 - extra).max(area.max.y / 2 + 2 * style.font.height());
            prompt.draw(canvas, style, from_row(top), TOP);
        }
    }
}
