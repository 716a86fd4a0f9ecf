//! Puts new characters in the grid of a `.cub` file, and changes as little else as it can.

use std::collections::BTreeMap;

use glam::IVec2;

use crate::formats::cub::{Layout, Spacing};
use crate::text::{Replacements, Text};

/// What becomes of a file's rows.
#[derive(Debug)]
pub struct Rewritten {
    /// The lines that change.
    pub lines: Replacements,
    /// How far every cell moves, because the grid grew or shrank to the north or the west.
    pub shift: IVec2,
}

/// The rows with a new character in some cells, which may lie outside the grid. Rows are lengthened,
/// added or moved to the right to hold them, and a row that is left blank goes.
pub fn rewrite(
    text: &Text,
    layout: &Layout,
    changes: impl Iterator<Item = (IVec2, char)> + Clone,
) -> Rewritten {
    let mut shift = -changes.clone().map(|(cell, _)| cell).fold(IVec2::ZERO, IVec2::min);
    let mut by_row: BTreeMap<i32, BTreeMap<usize, char>> = BTreeMap::new();
    for (cell, character) in changes {
        by_row.entry(cell.y).or_default().insert((cell.x + shift.x) as usize, character);
    }
    let (height, spacing, indent) = (layout.cells.size().y, layout.spacing, shift.x as usize);
    let row = |y: i32, old: &str| {
        let moved = match (indent, spacing) {
            (0, _) => old.to_owned(),
            // A tab stop would swallow the new columns.
            (_, Spacing::TabStops(_)) => {
                " ".repeat(indent).chars().chain(spacing.cells(old)).collect()
            }
            _ => " ".repeat(indent * spacing.stride()) + old,
        };
        by_row.get(&y).map(|changes| edited(&moved, spacing, changes)).unwrap_or(moved)
    };

    let (mut lines, mut y, mut has_begun) = (Replacements::new(), 0, false);
    for line in text.lines() {
        if y == height || layout.names.span(IVec2::new(0, y)).line != line.number {
            continue;
        }
        // New rows go in with the first and the last of the old ones.
        let above = by_row.range(..0).filter(|_| y == 0).map(|(&y, _)| row(y, ""));
        let below = by_row.range(height..).filter(|_| y == height - 1).map(|(&y, _)| row(y, ""));
        let mut rows = Vec::from_iter(above.chain([row(y, line.content())]).chain(below));
        has_begun |= !rows[0].trim().is_empty();
        shift.y -= i32::from(!has_begun);
        rows.retain(|row| !row.trim().is_empty());
        let new = rows.join(text.newline()) + &line.text[line.content().len()..];
        if new != line.text {
            lines.insert(line.number, (!new.is_empty()).then_some(new));
        }
        y += 1;
    }
    Rewritten { lines, shift }
}

/// One row with new characters in some cells. A tab is spelt out only if one of them falls in it.
fn edited(row: &str, spacing: Spacing, changes: &BTreeMap<usize, char>) -> String {
    let end = changes.keys().next_back().map_or(0, |last| last + 1);
    let (mut result, mut x, mut characters) = (String::with_capacity(row.len()), 0, row.chars());
    for (character, width) in spacing.widths(characters.by_ref().chain(std::iter::repeat(' '))) {
        let cells = x..x + width;
        x = cells.end;
        match changes.range(cells.clone()).next() {
            Some(_) => result.extend(cells.map(|cell| changes.get(&cell).unwrap_or(&' '))),
            None => result.push(character),
        }
        if x >= end {
            break;
        }
    }
    // Erasing the end of a row shortens it, unless its author pads rows with spaces.
    let is_shortened = characters.as_str().is_empty() && !row.ends_with(' ');
    if is_shortened { result.trim_end().to_owned() } else { result + characters.as_str() }
}
