//! How the characters of a row are shared out among its cells.

use std::iter::repeat_n;

use crate::text::Line;

/// The cells that a tab stands for, unless it runs to a tab stop.
const TAB_WIDTH: usize = 4;

/// One way to read the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// A cell for each character, and four for a tab.
    Plain,
    /// A tab runs to the next multiple of this many cells, as editors show it.
    TabStops(usize),
    /// Every other character is only a separator, as in the 2019 edition's `1 0 0 1`.
    SpacedOut,
}

impl Spacing {
    /// The ways that could suit these rows, the likeliest first.
    pub(super) fn candidates(rows: &[Line<'_>], is_guessing: bool) -> &'static [Self] {
        // The last is only a guess: some programs take a tab for one cell.
        const WITH_TABS: &[Spacing] =
            &[Spacing::Plain, Spacing::TabStops(4), Spacing::TabStops(8), Spacing::TabStops(1)];
        match rows.iter().any(|row| content(row.text).contains('\t')) {
            true if is_guessing => WITH_TABS,
            true => &WITH_TABS[..3],
            false if is_guessing && is_spaced_out(rows) => &[Self::SpacedOut],
            false => &[Self::Plain],
        }
    }

    /// The characters from one cell to the next, where there are no tabs.
    pub fn stride(self) -> usize {
        if self == Self::SpacedOut { 2 } else { 1 }
    }

    /// Each character with the number of cells that it stands for.
    pub fn widths(self, row: impl Iterator<Item = char>) -> impl Iterator<Item = (char, usize)> {
        row.enumerate().scan(0, move |x, (offset, character)| {
            let width = match (self, character) {
                (Self::SpacedOut, _) => 1 - offset % 2,
                (Self::Plain, '\t') => TAB_WIDTH,
                (Self::TabStops(stop), '\t') => stop - *x % stop,
                _ => 1,
            };
            *x += width;
            Some((character, width))
        })
    }

    /// A row's characters, one for each cell, up to the last that is not blank.
    pub fn cells(self, row: &str) -> impl Iterator<Item = char> {
        // In nearly every row each byte is a cell, and reading it so is several times quicker. One
        // of the two parts is empty; chaining them gives both ways the same type.
        let is_simple = self != Self::SpacedOut && row.is_ascii() && !row.contains('\t');
        let (simple, other) = if is_simple { (content(row), "") } else { ("", content(row)) };
        let spelt_out = self.widths(other.chars()).flat_map(|(character, width)| {
            repeat_n(if matches!(character, '\t' | '\u{a0}') { ' ' } else { character }, width)
        });
        simple.bytes().map(char::from).chain(spelt_out)
    }

    /// What it makes of a tab, to follow "each tab".
    pub(super) fn describe_tab(self) -> String {
        match self {
            Self::TabStops(1) => "is read as one space".into(),
            Self::TabStops(stop) => {
                format!(
                    "runs to the next tab stop, every {stop} columns, since four spaces would leak"
                )
            }
            _ => "is read as four spaces".into(),
        }
    }
}

/// Whether the grid is written `1 0 0 1` or `1,0,0,1`.
pub fn is_spaced_out(rows: &[Line<'_>]) -> bool {
    let has_gaps =
        |row: &Line<'_>| content(row.text).chars().skip(1).step_by(2).all(|it| " ,".contains(it));
    rows.len() > 2 && content(rows[0].text).len() > 2 && rows.iter().all(has_gaps)
}

/// A row without the blanks at its end, which include a non-breaking space and DOS's Ctrl-Z.
pub fn content(row: &str) -> &str {
    row.trim_end_matches([' ', '\t', '\u{a0}', '\u{1a}'])
}
