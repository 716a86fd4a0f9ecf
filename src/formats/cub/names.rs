//! Between cells and their lines and columns in the file. The two differ by more than an offset
//! where blank lines were dropped or tabs expanded.

use glam::IVec2;

use crate::diagnostic::{Site, SourceSpan};
use crate::text::Line;
use crate::world::{Axis, Names};

/// The cells that a tab stands for.
pub const TAB_WIDTH: usize = 4;

#[derive(Clone, Debug)]
struct RowInFile {
    line: usize,
    /// The character offsets of its tabs.
    tabs: Vec<usize>,
}

/// The place in the file of each row of the grid.
#[derive(Clone, Debug)]
pub struct LineNames(Vec<RowInFile>);

impl LineNames {
    pub(super) fn new(rows: &[Line<'_>]) -> Self {
        let tabs = |text: &str| {
            text.trim_end()
                .chars()
                .enumerate()
                .filter(|&(_, c)| c == '\t')
                .map(|(at, _)| at)
                .collect()
        };
        Self(rows.iter().map(|row| RowInFile { line: row.number, tabs: tabs(row.text) }).collect())
    }

    /// The character that stands for a cell of the grid, or would if its row were long enough.
    pub fn span(&self, cell: IVec2) -> SourceSpan {
        let row = &self.0[(cell.y.max(0) as usize).min(self.0.len() - 1)];
        let mut offset = cell.x.max(0) as usize;
        for &tab in &row.tabs {
            offset -= offset.saturating_sub(tab).min(TAB_WIDTH - 1);
        }
        SourceSpan::point(row.line, offset + 1)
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
        let y = self.0.binary_search_by_key(&line, |row| row.line).ok()?;
        let tabs_before = self.0[y].tabs.partition_point(|&tab| tab < offset);
        Some(IVec2::new((offset + tabs_before * (TAB_WIDTH - 1)) as i32, y as i32))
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
            Axis::Columns => index + 1,
            Axis::Rows => self.span(IVec2::new(0, index)).line as i32,
        }
    }
}
