//! Turns frames and captions into coloured characters, and sends only those that have changed.

use crossterm::Command;
use crossterm::cursor::MoveTo;
use crossterm::style::{Color, SetBackgroundColor, SetForegroundColor};
use glam::IVec2;

use crate::play::Session;
use crate::render::Frame;
use crate::render::hud::{Caption, Captions, Label, Style, wrap};
use crate::text::is_unprintable;
use crate::texture::colour;
use crate::world::{Grid, cells_between};

/// Frames are drawn at least this many pixels high and then averaged down, which smooths every edge.
const DRAWN_HEIGHT: i32 = 200;

/// The most pixels, each way, that are averaged into half a character.
const MAX_SUPERSAMPLING: i32 = 5;

/// No real terminal has more characters on a side.
const MAX_SIDE: i32 = 1000;

const HALF_BLOCK: char = '▀';

/// One character of the terminal, with its colours as `0xRRGGBB`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Glyph {
    character: char,
    foreground: u32,
    background: u32,
}

pub struct Display {
    frame: Frame,
    /// The pixels of the frame that make one character.
    character_size: IVec2,
    /// What the terminal is showing.
    shown: Option<Grid<Glyph>>,
    has_true_colour: bool,
    output: String,
}

impl Display {
    pub fn new() -> Self {
        let says = |name: &str, values: &[&str]| {
            std::env::var(name).is_ok_and(|value| values.contains(&value.as_str()))
        };
        // tmux takes true colour always, and converts it if it must.
        let has_true_colour = says("COLORTERM", &["truecolor", "24bit"])
            || std::env::var_os("TMUX").is_some()
            || cfg!(windows);
        // `NO_COLOR` is about text. Without colour, every character of the picture is the same.
        crossterm::style::force_color_output(true);
        Self {
            frame: Frame::new(IVec2::ONE),
            character_size: IVec2::ONE,
            shown: None,
            has_true_colour,
            output: String::new(),
        }
    }

    /// The terminal may have lost what it was showing.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// The pixel in the middle of a character.
    pub fn pixel(&self, character: IVec2) -> IVec2 {
        character * self.character_size + self.character_size / 2
    }

    /// What to send to a terminal of `size` characters to bring it up to date.
    pub fn update(&mut self, session: &mut Session, size: IVec2) -> &str {
        let size = size.clamp(IVec2::ONE, IVec2::splat(MAX_SIDE));
        let supersampling = (DRAWN_HEIGHT / (2 * size.y) + 1).min(MAX_SUPERSAMPLING);
        self.character_size = IVec2::new(1, 2) * supersampling;
        session.leave_words_to_frontend(self.character_size);
        let pixels = size * self.character_size;
        self.output.clear();
        self.shown.take_if(|shown| shown.size() != size);
        if self.shown.is_some() && !session.needs_drawing(pixels) {
            return "";
        }
        self.frame.resize(pixels);
        session.draw(&mut self.frame.canvas());
        let mut glyphs = half_blocks(&self.frame, size, supersampling);
        match session.labels() {
            Some(labels) => write_labels(&mut glyphs, labels),
            None => write_captions(&mut glyphs, session.captions()),
        }
        self.encode(glyphs);
        &self.output
    }

    /// Writes the glyphs that differ from those shown, with a move or a colour only where one is needed.
    fn encode(&mut self, glyphs: Grid<Glyph>) {
        let (mut cursor, mut last) = (None, None::<Glyph>);
        for at in glyphs.cells() {
            if self.shown.as_ref().is_some_and(|shown| shown[at] == glyphs[at]) {
                continue;
            }
            let Glyph { character, foreground, background } = glyphs[at];
            // Writing to a string cannot fail.
            if cursor != Some(at) {
                let _ = MoveTo(at.x as u16, at.y as u16).write_ansi(&mut self.output);
            }
            if last.is_none_or(|last| last.foreground != foreground) {
                let _ = SetForegroundColor(self.colour(foreground)).write_ansi(&mut self.output);
            }
            if last.is_none_or(|last| last.background != background) {
                let _ = SetBackgroundColor(self.colour(background)).write_ansi(&mut self.output);
            }
            self.output.push(character);
            last = Some(glyphs[at]);
            // Some letters are two columns wide, so the cursor is only trusted after those that are not.
            cursor = (character.is_ascii() || character == HALF_BLOCK).then_some(at + IVec2::X);
        }
        self.shown = Some(glyphs);
    }

    /// The nearest colour that the terminal can show.
    fn colour(&self, rgb: u32) -> Color {
        let [_, r, g, b] = rgb.to_be_bytes();
        if self.has_true_colour {
            Color::Rgb { r, g, b }
        } else {
            Color::AnsiValue(nearest_of_256([r, g, b]))
        }
    }
}

/// A frame as `size` characters. Each half of one is the mean of a square, `supersampling` pixels wide.
fn half_blocks(frame: &Frame, size: IVec2, supersampling: i32) -> Grid<Glyph> {
    let pixel =
        |at: IVec2| frame.pixels()[(at.y * frame.size().x + at.x) as usize] | colour::OPAQUE;
    let half = |at: IVec2| {
        let square = cells_between(at * supersampling, (at + 1) * supersampling - 1);
        colour::mean(square.map(pixel))
    };
    Grid::from_fn(size, |at| Glyph {
        character: HALF_BLOCK,
        foreground: half(at.with_y(2 * at.y)),
        background: half(at.with_y(2 * at.y + 1)),
    })
}

/// The nearest of xterm's 256 colours. From 16 on they are a cube, with the six levels 0, 95, 135, 175,
/// 215 and 255 in each channel. From 232 on they are 24 greys: 8, 18 and so on up to 238.
fn nearest_of_256(rgb: [u8; 3]) -> u8 {
    let [red, green, blue] = rgb;
    let (darkest, lightest) = (red.min(green).min(blue), red.max(green).max(blue));
    if lightest - darkest < 20 {
        return 232 + (darkest.midpoint(lightest).saturating_sub(3) / 10).min(23);
    }
    let level = |channel: u8| if channel < 48 { 0 } else { (channel.max(95) - 35) / 40 };
    16 + 36 * level(red) + 6 * level(green) + level(blue)
}

/// Lays the HUD's words over the picture, in the places that the window has them.
fn write_captions(glyphs: &mut Grid<Glyph>, captions: &Captions) {
    let size = glyphs.size();
    // Each with its top row, and whether it is centred.
    let placed = [
        (captions.banner.as_ref(), 0, false),
        (captions.notice.as_ref(), size.y * 3 / 10, true),
        (captions.prompt.as_ref(), size.y * 7 / 10, true),
        (captions.tool.as_ref(), size.y - 4, false),
        (Some(&captions.status), size.y - 1, false),
    ];
    for (caption, top, is_centred) in placed {
        let Some(Caption { tone, heading, body }) = caption else { continue };
        let width = (size.x - 2).max(1) as usize;
        let lines = wrap(heading, width)
            .map(|line| (line, tone.colour()))
            .chain(wrap(body, width).map(|line| (line, Style::TEXT)));
        let top = top.min(size.y - lines.clone().count() as i32).max(0);
        for (y, (line, colour)) in (top..).zip(lines) {
            let left = if is_centred { (size.x - line.chars().count() as i32) / 2 - 1 } else { 0 };
            let padded = format!(" {line} ");
            write(glyphs, IVec2::new(left, y), &padded, colour, Some(Style::PANEL.colour));
        }
    }
}

fn write_labels(glyphs: &mut Grid<Glyph>, labels: &[Label]) {
    labels.iter().for_each(|label| write(glyphs, label.at, &label.text, label.colour, None));
}

/// With no `background`, the text keeps the picture's.
fn write(
    glyphs: &mut Grid<Glyph>,
    at: IVec2,
    text: &str,
    foreground: u32,
    background: Option<u32>,
) {
    for (x, character) in (at.x..).zip(text.chars()) {
        if let Some(glyph) = glyphs.get_mut(at.with_x(x)) {
            let character = if is_unprintable(character) { '?' } else { character };
            *glyph =
                Glyph { character, foreground, background: background.unwrap_or(glyph.background) };
        }
    }
}
