//! Where the parts of a menu's page go.
//!
//! The typeface is monospaced, so a page is laid out on a grid of characters. The same layout then
//! serves a window, which draws the words, and a terminal, which prints them over the picture.
//!
//! ```text
//! < Back           Title
//!
//!    label    value    picture
//!    label    value    note, or with no picture, below the list
//! ```

use std::ops::Range;

use glam::IVec2;

use super::{Caption, Label, Page, Row, Style, wrap};
use crate::render::Rect;
use crate::text;
use crate::texture::font::Font;

/// The characters before a row's label, where the mark of the selection goes, and after its value.
const INDENT: i32 = 3;

/// The characters between a label and its value.
const GUTTER: i32 = 2;

/// The most characters of a label that are shown.
const WIDEST_LABEL: i32 = 40;

/// The text gets no smaller for a longer list than this. It scrolls.
const LONGEST_LIST: i32 = 20;

/// The most rows that are shown at once, however much room there is.
const MOST_SHOWN: i32 = LONGEST_LIST + 6;

/// With fewer lines than this on the screen, a page has no blank lines and no picture.
const ROOMY: i32 = 14;

/// The lines of a picture and the note below it.
const PICTURE_LINES: i32 = 14;

/// The width of a picture and the note below it, if there is room, and the least that is worth having.
const PICTURE_COLUMNS: Range<i32> = 24..56;

const BACK: &str = "< Back";

/// What the pointer is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A row of the page. `is_decrease` is true over the first half of its value.
    Row {
        /// Which row.
        index: usize,
        /// Whether a click here lowers a setting.
        is_decrease: bool,
    },
    /// The way back.
    Back,
}

/// Where a page's parts are. Rectangles are in characters.
#[derive(Clone, Debug)]
pub struct PageLayout {
    /// Nothing if the frontend writes the words.
    pub(super) font: Option<Font>,
    /// The pixels of one character.
    pub(super) cell: IVec2,
    /// The pixel at the corner of character 0, 0.
    origin: IVec2,
    pub(super) panel: Rect,
    pub(super) list: Rect,
    /// The columns that the values take.
    values: Range<i32>,
    note: Rect,
    picture: Option<Rect>,
    /// The rows that fit in the list.
    pub shown: Range<usize>,
}

/// The characters that a page would take, given all the room that it wants.
struct Wanted {
    label_width: i32,
    value_width: i32,
    list: IVec2,
    /// The columns beside the list, for a picture.
    side_width: i32,
}

impl Wanted {
    fn of(page: &Page) -> Self {
        let widest = |text: fn(&Row) -> &String| {
            let rows = page.rows.iter().filter(|row| !row.is_heading);
            rows.map(|row| length(text(row))).max().unwrap_or(0)
        };
        let label_width = widest(|row| &row.label).max(page.widths[0]).min(WIDEST_LABEL);
        let value_width = widest(|row| &row.value).max(page.widths[1]);
        let (side_width, lines) = match page.has_picture {
            true => (PICTURE_COLUMNS.end, PICTURE_LINES),
            false => (0, page.rows.len() as i32),
        };
        let list = IVec2::new(2 * INDENT + label_width + GUTTER + value_width, lines);
        Self { label_width, value_width, list, side_width }
    }

    /// The largest type in which it fits on a canvas of `size`.
    fn font(&self, page: &Page, size: IVec2) -> Font {
        let note = match page.has_picture {
            true => 0,
            false => note_lines(&page.note, self.list.x - 2).count() as i32,
        };
        // The 10 columns and 8 lines are for the wall, the title and three lines of note.
        let lines = (self.list.y + (note - 3).max(0)).min(LONGEST_LIST);
        let whole = IVec2::new(self.list.x + self.side_width + 10, lines + 8);
        // Lines are a quarter taller than the font, and characters are under half as wide.
        let height = (size.y * 4 / 5 / whole.y).min(size.x * 9 / 4 / whole.x);
        Font::fitting(height.min(size.y / 22))
    }

    /// The columns that the values take in a list. If it is narrow, they push into the labels.
    fn values_in(&self, list: Rect) -> Range<i32> {
        let end = list.max.x - INDENT;
        let after_labels = list.min.x + INDENT + self.label_width + GUTTER;
        after_labels.min((end - self.value_width).max(list.min.x + list.size().x / 3))..end
    }
}

/// The parts of a page, fitted into a grid of characters.
struct Parts {
    panel: Rect,
    list: Rect,
    note: Rect,
    picture: Option<Rect>,
}

impl Parts {
    /// The wall around the panel and the blank lines are given up first, and the list last.
    fn fit(page: &Page, wanted: &Wanted, grid: IVec2) -> Self {
        let blank = i32::from(grid.y >= ROOMY);
        let room = (grid - IVec2::new(4, 2) * blank).max(IVec2::ONE);
        let side_width = wanted.side_width.min(room.x - wanted.list.x.min(room.x / 2));
        let has_side = side_width >= PICTURE_COLUMNS.start && grid.y >= ROOMY;
        let side_width = if has_side { side_width } else { 0 };
        let width = (wanted.list.x + side_width).min(room.x);

        let above = (1 + blank).min(room.y - 1);
        let (lines, below) = if has_side {
            (wanted.list.y.max(page.rows.len() as i32), blank)
        } else {
            let note = page.note_lines.max(note_lines(&page.note, width - 2).count() as i32);
            let most = (room.y / 4).max(room.y - wanted.list.y - 3);
            (wanted.list.y, note.min(most) + blank)
        };
        let lines = lines.min(room.y - above - below).clamp(1, MOST_SHOWN);

        let size = IVec2::new(width, above + lines + below);
        let panel = Rect::new((grid - size).max(IVec2::ZERO) / 2, size);
        let list = Rect::new(panel.min + IVec2::Y * above, IVec2::new(width - side_width, lines));
        if !has_side {
            let corner = IVec2::new(panel.min.x + 1, list.max.y + blank);
            let note = Rect { min: corner, max: panel.max - IVec2::X };
            return Self { panel, list, note, picture: None };
        }
        let (min, max) = (list.min.with_x(list.max.x + 1), list.max.with_x(panel.max.x - 1));
        let split = max.y - page.note_lines;
        let picture = Some(Rect { min, max: max.with_y(split) });
        Self { panel, list, note: Rect { min: min.with_y(split), max }, picture }
    }
}

impl PageLayout {
    /// Lays a page out on a canvas of `size`. A terminal gives the size of its characters.
    pub fn new(page: &Page, size: IVec2, character_size: Option<IVec2>) -> Self {
        let wanted = Wanted::of(page);
        let font = wanted.font(page, size);
        let cell = character_size.unwrap_or(IVec2::new(font.advance(), font.height() * 5 / 4));
        let Parts { panel, list, note, picture } = Parts::fit(page, &wanted, size / cell);
        // A window can centre the panel to the pixel.
        let off_centre = (size - (panel.min + panel.max) * cell) / 2;
        Self {
            font: character_size.is_none().then_some(font),
            cell,
            origin: if character_size.is_none() { off_centre } else { IVec2::ZERO },
            panel,
            list,
            values: wanted.values_in(list),
            note,
            picture,
            shown: 0..page.rows.len().min(list.size().y as usize),
        }
    }

    /// Scrolls to begin at the row `first`, or as near to it as keeps the list full.
    pub fn scroll_to(&mut self, first: usize, page: &Page) {
        let first = first.min(page.rows.len() - self.shown.len());
        self.shown = first..first + self.shown.len();
    }

    /// The pixels of some characters.
    pub(super) fn pixels(&self, characters: Rect) -> Rect {
        Rect::new(self.origin + characters.min * self.cell, characters.size() * self.cell)
    }

    /// The pixels that are kept for the picture.
    pub fn picture(&self) -> Option<Rect> {
        let area = self.pixels(self.picture?);
        Some(Rect { max: area.max - IVec2::Y * (self.cell.y / 2), ..area })
    }

    /// What is at a pixel.
    pub fn target(&self, pixel: IVec2) -> Option<Target> {
        let at = (pixel - self.origin).div_euclid(self.cell);
        let back = Rect::new(self.panel.min, IVec2::new(length(BACK) + 2, 1));
        if self.list.contains(at) {
            let index = self.shown.start + (at.y - self.list.min.y) as usize;
            let first_half = self.values.start - 1..self.values.start.midpoint(self.values.end);
            let is_decrease = first_half.contains(&at.x);
            self.shown.contains(&index).then_some(Target::Row { index, is_decrease })
        } else {
            back.contains(at).then_some(Target::Back)
        }
    }

    /// Every word of the page.
    pub fn labels(&self, page: &Page, selected: Option<usize>) -> Vec<Label> {
        let mut labels = Vec::new();
        let mut add = |columns: Range<i32>, y: i32, text: &str, colour: u32, is_bold: bool| {
            let text = shortened(text, columns.len());
            if !text.is_empty() {
                labels.push(Label { at: IVec2::new(columns.start, y), text, colour, is_bold });
            }
        };
        let Rect { min, max } = self.panel;
        if self.list.min.y > min.y {
            let title_start = min.x + (max.x - min.x - length(&page.title)).max(0) / 2;
            if title_start > min.x + length(BACK) + 4 {
                add(min.x + 1..title_start, min.y, BACK, Style::FAINT, false);
            }
            add(title_start..max.x, min.y, &page.title, Style::ACCENT, true);
        }
        for (y, index) in (self.list.min.y..).zip(self.shown.clone()) {
            let Row { label, value, colours, is_heading } = &page.rows[index];
            let start = self.list.min.x + if *is_heading { 1 } else { INDENT };
            let end = if *is_heading { self.values.end } else { self.values.start - 1 };
            add(start..end, y, label, colours[0], selected == Some(index));
            add(self.values.clone(), y, value, colours[1], false);
        }
        let Rect { min, max } = self.note;
        for (y, (line, is_heading)) in (min.y..max.y).zip(note_lines(&page.note, max.x - min.x)) {
            let colour = if is_heading { page.note.tone.colour() } else { Style::FAINT };
            let indent =
                if self.picture.is_some() { 0 } else { (max.x - min.x - length(line)) / 2 };
            add(min.x + indent..max.x, y, line, colour, is_heading);
        }
        labels
    }
}

/// A note's lines, and whether each is part of its heading.
fn note_lines(note: &Caption, columns: i32) -> impl Iterator<Item = (&str, bool)> {
    let columns = columns.max(1) as usize;
    let heading = wrap(&note.heading, columns).map(|line| (line, true));
    heading.chain(wrap(&note.body, columns).map(|line| (line, false)))
}

fn length(text: &str) -> i32 {
    text.chars().count() as i32
}

/// `text` in at most `columns` printable characters. The middle goes, since a path needs both its ends.
fn shortened(text: &str, columns: usize) -> String {
    let characters: Vec<char> = text::printable(text).chars().collect();
    if characters.len() <= columns || columns < 6 {
        return characters.into_iter().take(columns).collect();
    }
    let (head, tail) = (columns / 2 - 1, columns.div_ceil(2) - 1);
    characters[..head]
        .iter()
        .chain(&['.', '.'])
        .chain(&characters[characters.len() - tail..])
        .collect()
}
