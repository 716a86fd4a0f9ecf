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
        let fineness = (DRAWN_HEIGHT / (2 * size.y) + 1).min(5);
        self.character_size = IVec2::new(1, 2) * fineness;
        session.leave_words_to_frontend(self.character_size);
        let pixels = size * self.character_size;
        self.output.clear();
        self.shown.take_if(|shown| shown.size() != size);
        if self.shown.is_some() && !session.needs_drawing(pixels) {
            return "";
        }
        if self.frame.size() != pixels {
            self.frame = Frame::new(pixels);
        }
        session.draw(&mut self.frame.canvas());

        let half =
            |corner: IVec2| {
                let block = cells_between(corner * fineness, (corner + 1) * fineness - 1);
                colour::mean(block.map(|at| {
                    self.frame.pixels()[(at.y * pixels.x + at.x) as usize] | colour::OPAQUE
                }))
            };
        let mut glyphs = Grid::from_fn(size, |at| Glyph {
            character: HALF_BLOCK,
            foreground: half(at.with_y(2 * at.y)),
            background: half(at.with_y(2 * at.y + 1)),
        });
        match session.labels() {
            Some(labels) => write_labels(&mut glyphs, labels),
            None => write_captions(&mut glyphs, session.captions()),
        }
        self.encode(glyphs);
        &self.output
    }

    fn encode(&mut self, glyphs: Grid<Glyph>) {
        let (mut cursor, mut last) = (None, None::<Glyph>);
        for at in glyphs
            .cells()
            .filter(|&at| self.shown.as_ref().is_none_or(|shown| shown[at] != glyphs[at]))
        {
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

/// The nearest entry of xterm's colour cube, or of its ramp of greys.
fn nearest_of_256(rgb: [u8; 3]) -> u8 {
    let (darkest, lightest) =
        (rgb.into_iter().min().unwrap_or(0), rgb.into_iter().max().unwrap_or(0));
    if lightest - darkest < 20 {
        return 232 + (darkest.midpoint(lightest).saturating_sub(3) / 10).min(23);
    }
    let [red, green, blue] =
        rgb.map(|channel| if channel < 48 { 0 } else { (channel.max(95) - 35) / 40 });
    16 + 36 * red + 6 * green + blue
}

/// Lays the HUD's words over the picture, in the places that the window has them.
fn write_captions(glyphs: &mut Grid<Glyph>, captions: &Captions) {
    let size = glyphs.size();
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
            write(
                glyphs,
                IVec2::new(left, y),
                &format!(" {line} "),
                colour,
                Some(Style::PANEL.colour),
            );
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
