//! A page of a menu: what it says, whatever the size of the screen.

use glam::IVec2;

use super::{Caption, Style};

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
