//! Converts between cells and their lines and columns in the file. The two differ by more than an
//! offset where blank lines were dropped or tabs expanded, or the grid is spaced out.

use glam::IVec2;

use super::spacing::{Spacing, content};
use crate::diagnostic::{Site, SourceSpan};
use crate::text::Line;
use crate::world::{Axis, Names};

/// A tab that stands for more than one cell.
#[derive(Clone, Copy, Debug)]
struct Tab {
    /// The characters before it in its row.
    offset: u32,
    /// How many more cells than characters the row has, up to the end of this tab.
    extra: u32,
}

#[derive(Clone, Debug)]
struct RowInFile {
    line: usize,
    /// From left to right. A row may have thousands, and as many faults, so they are searched by halves.
    tabs: Vec<Tab>,
}

impl RowInFile {
    fn new(row: &Line<'_>, spacing: Spacing) -> Self {
        let (mut tabs, mut extra) = (Vec::new(), 0);
        for (offset, (_, width)) in (0..).zip(spacing.widths(content(row.text).trim_end().chars()))
        {
            if width > 1 {
                extra += width as u32 - 1;
                tabs.push(Tab { offset, extra });
            }
        }
        Self { line: row.number, tabs }
    }

    /// The offset of the character that stands for cell `x`.
    fn offset_of(&self, x: u32) -> u32 {
        let passed = self.tabs.partition_point(|tab| tab.offset + tab.extra < x);
        let offset = x - self.extra_of_first(passed);
        // The cell may lie within the next tab.
        self.tabs.get(passed).map_or(offset, |next| offset.min(next.offset))
    }

    /// The first cell that the character at `offset` stands for.
    fn x_of(&self, offset: u32) -> u32 {
        offset + self.extra_of_first(self.tabs.partition_point(|tab| tab.offset < offset))
    }

    /// The cells that the first `count` tabs add.
    fn extra_of_first(&self, count: usize) -> u32 {
        self.tabs[..count].last().map_or(0, |tab| tab.extra)
    }
}

/// The place in the file of each row of the grid.
#[derive(Clone, Debug)]
pub struct LineNames {
    rows: Vec<RowInFile>,
    /// See [`Spacing::stride`].
    stride: usize,
}

impl LineNames {
    pub(super) fn new(rows: &[Line<'_>], spacing: Spacing) -> Self {
        let rows = rows.iter().map(|row| RowInFile::new(row, spacing)).collect();
        Self { rows, stride: spacing.stride() }
    }

    /// The character that stands for a cell of the grid, or would if its row were long enough.
    pub fn span(&self, cell: IVec2) -> SourceSpan {
        let row = &self.rows[(cell.y.max(0) as usize).min(self.rows.len() - 1)];
        let offset = row.offset_of(cell.x.max(0) as u32);
        SourceSpan::point(row.line, offset as usize * self.stride + 1)
    }

    /// Which row of the grid a line is, if it is one.
    pub(super) fn row(&self, line: usize) -> Option<usize> {
        self.rows.binary_search_by_key(&line, |row| row.line).ok()
    }

    pub(super) fn site(&self, cell: IVec2) -> Site {
        Site { level: 0, cell, place: self.place(cell) }
    }
}

impl Names for LineNames {
    fn place(&self, cell: IVec2) -> String {
        let span = self.span(cell);
        format!("line:{}:{}", span.line, span.column)
    }

    fn find(&self, place: &str) -> Option<IVec2> {
        let (line, column) = place.strip_prefix("line:")?.split_once(':')?;
        let y = self.row(line.parse().ok()?)?;
        let column: i32 = column.parse().ok().filter(|&column| column > 0)?;
        let x = self.rows[y].x_of(column as u32 - 1) as usize / self.stride;
        Some(IVec2::new(x as i32, y as i32))
    }

    fn describe(&self, cell: IVec2) -> String {
        self.place(cell).replacen(':', " ", 1)
    }

    fn unit(&self, axis: Axis) -> &'static str {
        match axis {
            Axis::Columns => "column",
            Axis::Rows => "line",
        }
    }

    fn number(&self, axis: Axis, index: i32) -> i32 {
        match axis {
            Axis::Columns => index * self.stride as i32 + 1,
            Axis::Rows => self.span(IVec2::new(0, index)).line as i32,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cells_of_a_tab_share_its_column() {
        let row = Line { number: 7, text: "1\t\t01\t1\t\t\u{1a}", ending: "" };
        let names = LineNames::new(&[row], Spacing::TabStops(4));
        let columns = Vec::from_iter((0..15).map(|x| names.span(IVec2::new(x, 0)).column));
        assert_eq!(columns, [1, 2, 2, 2, 3, 3, 3, 3, 4, 5, 6, 6, 7, 8, 9]);
        let cells = [1, 2, 3, 4, 6, 7].map(|column| names.find(&format!("line:7:{column}")));
        assert_eq!(cells, [0, 1, 4, 8, 10, 12].map(|x| Some(IVec2::new(x, 0))));
        assert_eq!(names.find("line:7:0"), None);
    }
}
