//! Between cells and their lines and columns in the file. The two differ by more than an offset
//! where blank lines were dropped or tabs expanded, or the grid is spaced out.

use glam::IVec2;

use super::Spacing;
use crate::diagnostic::{Site, SourceSpan};
use crate::text::Line;
use crate::world::{Axis, Names};

#[derive(Clone, Debug)]
struct RowInFile {
    line: usize,
    /// The character offset of each tab, and the cells that it stands for beyond the first.
    tabs: Vec<(u32, u32)>,
}

/// The place in the file of each row of the grid.
#[derive(Clone, Debug)]
pub struct LineNames {
    rows: Vec<RowInFile>,
    stride: usize,
}

impl LineNames {
    pub(super) fn new(rows: &[Line<'_>], spacing: Spacing) -> Self {
        let in_file = |row: &Line<'_>| {
            let widths = (0..).zip(spacing.widths(row.text.trim_end().chars()));
            let tabs = widths.filter(|&(_, (_, width))| width > 1);
            let tabs = tabs.map(|(offset, (_, width))| (offset, width as u32 - 1));
            RowInFile { line: row.number, tabs: tabs.collect() }
        };
        Self { rows: rows.iter().map(in_file).collect(), stride: spacing.stride() }
    }

    /// The character that stands for a cell of the grid, or would if its row were long enough.
    pub fn span(&self, cell: IVec2) -> SourceSpan {
        let row = &self.rows[(cell.y.max(0) as usize).min(self.rows.len() - 1)];
        let mut offset = cell.x.max(0) as u32;
        for &(tab, extra) in &row.tabs {
            offset -= offset.saturating_sub(tab).min(extra);
        }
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
        let (line, offset) = (
            line.parse().ok()?,
            usize::try_from(column.parse::<i32>().ok()?).ok()?.checked_sub(1)?,
        );
        let y = self.row(line)?;
        let tabs_before = self.rows[y].tabs.iter().filter(|&&(tab, _)| (tab as usize) < offset);
        let extra: usize = tabs_before.map(|&(_, extra)| extra as usize).sum();
        Some(IVec2::new(((offset + extra) / self.stride) as i32, y as i32))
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
