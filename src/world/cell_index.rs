//! Finds the few things that lie in a cell, at a cost that does not depend on the empty cells.
//!
//! The layout is that of a sparse matrix (compressed sparse rows): one sorted list of the occupied
//! cells, and where each row begins in it. A look-up is a binary search within one row.

use std::ops::{Deref, RangeInclusive};

use glam::IVec2;

/// A list of items, with an index from cells to the items that touch them.
#[derive(Clone, Debug)]
pub struct CellIndex<T> {
    items: Vec<T>,
    /// Sorted by row and then by column.
    entries: Vec<ItemInRow>,
    /// Where each row's entries begin, and after the last row, where they end.
    rows: Vec<u32>,
}

/// One item in one cell of a row.
#[derive(Clone, Copy, Debug)]
struct ItemInRow {
    x: i32,
    item: u32,
}

impl<T> Default for CellIndex<T> {
    fn default() -> Self {
        Self { items: Vec::new(), entries: Vec::new(), rows: Vec::new() }
    }
}

impl<T> CellIndex<T> {
    /// Indexes each item under the cells that `touches` lists. Rows above the grid are left out.
    pub fn new<I: IntoIterator<Item = IVec2>>(items: Vec<T>, touches: impl Fn(&T) -> I) -> Self {
        let mut placed = Vec::new();
        for (index, item) in (0..).zip(&items) {
            let cells = touches(item).into_iter().filter(|cell| cell.y >= 0);
            placed.extend(cells.map(|cell| (cell.y, cell.x, index)));
        }
        placed.sort_unstable();
        placed.dedup();
        let row_count = placed.last().map_or(0, |&(y, ..)| y + 1);
        let rows =
            (0..=row_count).map(|row| placed.partition_point(|&(y, ..)| y < row) as u32).collect();
        Self {
            items,
            entries: placed.into_iter().map(|(_, x, item)| ItemInRow { x, item }).collect(),
            rows,
        }
    }

    /// The items in a run of one row, with their indices. One that spans cells comes once for each.
    pub fn in_row(
        &self,
        y: i32,
        columns: RangeInclusive<i32>,
    ) -> impl Iterator<Item = (usize, &T)> {
        // A negative `y` becomes a huge index, and so finds no row.
        let row = match self.rows.get(y as usize..) {
            Some(&[from, to, ..]) => &self.entries[from as usize..to as usize],
            _ => &[],
        };
        let from = row.partition_point(|it| it.x < *columns.start());
        let run = row[from..].iter().take_while(move |it| it.x <= *columns.end());
        run.map(|it| (it.item as usize, &self.items[it.item as usize]))
    }

    /// The items that touch a cell.
    pub fn at(&self, cell: IVec2) -> impl Iterator<Item = (usize, &T)> {
        self.in_row(cell.y, cell.x..=cell.x)
    }

    /// The items that touch the square of cells within `reach` of `cell`.
    pub fn near(&self, cell: IVec2, reach: i32) -> impl Iterator<Item = (usize, &T)> {
        (cell.y - reach..=cell.y + reach)
            .flat_map(move |y| self.in_row(y, cell.x - reach..=cell.x + reach))
    }

    /// Each item, once with each cell that it touches.
    pub fn by_cell(&self) -> impl Iterator<Item = (IVec2, &T)> {
        (0..).zip(self.rows.windows(2)).flat_map(move |(y, row)| {
            let entries = self.entries[row[0] as usize..row[1] as usize].iter();
            entries.map(move |it| (IVec2::new(it.x, y), &self.items[it.item as usize]))
        })
    }
}

impl<T> Deref for CellIndex<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}
