//! A page of a menu, and where its parts go.
//!
//! The typeface is monospaced, so a page is laid out on a grid of characters. The same layout then
//! serves a window, which draws the words, and a terminal, which prints them over the picture.

use std::ops::Range;

use glam::IVec2;

use super::{Caption, Style, wrap};
use crate::render::Rect;
use crate::text;
use crate::texture::font::Font;

/// The characters before a row's label, where the mark of the selection goes, and after its value.
const INDENT: i32 = 3;

/// The characters between a label and its value.
const GUTTER: i32 = 2;

/// The text gets no smaller for a longer list than this. It scrolls.
const LONGEST_LIST: i32 = 20;

/// The width of a picture and the note below it, if there is room, and the least that is worth having.
const PICTURE_COLUMNS: Range<i32> = 24..56;

const BACK: &str = "< Back";

/// A line of a page's list.
#[derive(Clone, Debug)]
pub struct Row {
    /// The first column.
    pub label: String,
    /// The second.
    pub value: String,
    /// The colours of the two.
    pub colours: [u32; 2],
    /// Whether it only names the rows below it, and cannot be chosen.
    pub is_heading: bool,
}

impl Row {
    /// A row in the usual colours.
    pub fn new(label: impl Into<String>, value: impl Into<String>) -> Self {
        let colours = [Style::TEXT, Style::ACCENT];
        Self { label: label.into(), value: value.into(), colours, is_heading: false }
    }

    /// A heading.
    pub fn heading(label: impl Into<String>) -> Self {
        Self { colours: [Style::FAINT; 2], is_heading: true, ..Self::new(label, "") }
    }
}

/// What a menu shows.
#[derive(Clone, Debug, Default)]
pub struct Page {
    /// At the top.
    pub title: String,
    /// The list.
    pub rows: Vec<Row>,
    /// The least widths of the two columns, in characters, so that they keep still as values change.
    pub widths: [i32; 2],
    /// Below the list, or below the picture if there is one.
    pub note: Caption,
    /// The least number of lines to keep for the note.
    pub note_lines: i32,
    /// Whether to keep room for a picture beside the list.
    pub has_picture: bool,
}

/// Words at a place on the grid of characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// The first character's column and row.
    pub at: IVec2,
    /// One line.
    pub text: String,
    /// As `0xRRGGBB`.
    pub colour: u32,
    /// Whether it stands out.
    pub is_bold: bool,
}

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

impl PageLayout {
    /// Lays a page out on a canvas of `size`. A terminal gives the size of its characters.
    pub fn new(page: &Page, size: IVec2, character_size: Option<IVec2>) -> Self {
        let widest = |text: fn(&Row) -> &String| {
            let rows = page.rows.iter().filter(|row| !row.is_heading);
            rows.map(|row| length(text(row))).max().unwrap_or(0)
        };
        let label_width = widest(|row| &row.label).clamp(page.widths[0].min(40), 40);
        let value_width = widest(|row| &row.value).max(page.widths[1]);
        let list_width = 2 * INDENT + label_width + GUTTER + value_width;
        let side_width = if page.has_picture { PICTURE_COLUMNS.end } else { 0 };
        let list_height = if page.has_picture { 14 } else { page.rows.len() as i32 };

        // Lines are a quarter taller than the font, and characters are under half as wide.
        let story = if page.has_picture {
            0
        } else {
            note_lines(&page.note, list_width - 2).count() as i32
        };
        let lines = (list_height + (story - 3).max(0)).min(LONGEST_LIST);
        let wanted = IVec2::new(list_width + side_width + 10, lines + 8);
        let height = (size.y * 4 / 5 / wanted.y).min(size.x * 9 / 4 / wanted.x).min(size.y / 22);
        let font = Font::fitting(height);
        let cell = character_size.unwrap_or(IVec2::new(font.advance(), font.height() * 5 / 4));
        let grid = size / cell;

        // The wall around the panel and the spacing are given up first, and the list last.
        let spacing = i32::from(grid.y >= 14);
        let room = (grid - IVec2::new(4, 2) * spacing).max(IVec2::ONE);
        let side_width = side_width.min(room.x - list_width.min(room.x / 2));
        let has_side = side_width >= PICTURE_COLUMNS.start && grid.y >= 14;
        let width = (list_width + if has_side { side_width } else { 0 }).min(room.x);
        let note_lines = page.note_lines.max(note_lines(&page.note, width - 2).count() as i32);
        let note_lines = note_lines.min((room.y / 4).max(room.y - list_height - 3));
        let below = if has_side { spacing } else { note_lines + spacing };
        let list_height =
            if has_side { list_height.max(page.rows.len() as i32) } else { list_height };
        let above = (1 + spacing).min(room.y - 1);
        let list_height = list_height.min(room.y - above - below).clamp(1, LONGEST_LIST + 6);

        let panel_size = IVec2::new(width, above + list_height + below);
        let panel = Rect::new((grid - panel_size).max(IVec2::ZERO) / 2, panel_size);
        let list_size = IVec2::new(width - if has_side { side_width } else { 0 }, list_height);
        let list = Rect::new(panel.min + IVec2::Y * above, list_size);
        let values_end = list.max.x - INDENT;
        let values_start = (list.min.x + INDENT + label_width + GUTTER)
            .min((values_end - value_width).max(list.min.x + list_size.x / 3));
        let (picture, note) = if has_side {
            let side = Rect {
                min: list.min.with_x(list.max.x + 1),
                max: list.max.with_x(panel.max.x - 1),
            };
            let split = side.max.y - page.note_lines;
            (
                Some(Rect { max: side.max.with_y(split), ..side }),
                Rect { min: side.min.with_y(split), ..side },
            )
        } else {
            (
                None,
                Rect {
                    min: IVec2::new(panel.min.x + 1, list.max.y + spacing),
                    max: panel.max - IVec2::X,
                },
            )
        };
        let off_centre = (size - (panel.min + panel.max) * cell) / 2;
        Self {
            font: character_size.is_none().then_some(font),
            cell,
            origin: if character_size.is_none() { off_centre } else { IVec2::ZERO },
            panel,
            list,
            values: values_start..values_end,
            note,
            picture,
            shown: 0..page.rows.len().min(list_height as usize),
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
