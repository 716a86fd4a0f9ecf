//! What a stroke asks for, and the walls that it needs besides.

use std::collections::BTreeMap;

use glam::IVec2;

use super::Snapshot;
use crate::formats::cub::{Meaning, Properties};
use crate::world::neighbourhood;

/// What a cell is to become.
#[derive(Clone, Debug)]
pub enum Content {
    Character(char),
    Defined(Properties),
}

/// What a stroke asks for.
#[derive(Debug, Default)]
pub struct Changes {
    /// By `(y, x)`, so that they are in reading order.
    pub cells: BTreeMap<(i32, i32), Content>,
    /// The value for the `SKY` line.
    pub sky: Option<String>,
}

impl Changes {
    pub fn set(&mut self, cell: IVec2, content: Content) {
        self.cells.insert((cell.y, cell.x), content);
    }

    /// Sets each of some cells for which there is a `content`.
    pub fn fill(
        &mut self,
        cells: impl IntoIterator<Item = IVec2>,
        content: impl Fn(IVec2) -> Option<Content>,
    ) {
        for cell in cells {
            if let Some(content) = content(cell) {
                self.set(cell, content);
            }
        }
    }

    /// Puts walls in the void around a stroke, so that building outwards does not open the map. They
    /// are like the first wall that it meets.
    pub fn wall_in(&mut self, map: &Snapshot) {
        let cells = Vec::from_iter(self.cells.keys().map(|&(y, x)| IVec2::new(x, y)));
        let around = || cells.iter().flat_map(|&cell| neighbourhood(cell, 1));
        let is_wall = |&cell: &IVec2| {
            map.meaning(cell) == Meaning::Wall && map.world().levels[0].tiles.get(cell).is_opaque()
        };
        // A sign will not do: a row that began with `#` would be a comment.
        let met = around()
            .filter(is_wall)
            .map(|cell| map.character(cell))
            .find(|it| it.is_alphanumeric());
        for cell in around().filter(|&near| map.meaning(near) == Meaning::Void) {
            self.cells.entry((cell.y, cell.x)).or_insert(Content::Character(met.unwrap_or('1')));
        }
    }

    /// A blank line does not count as a row. So each row that would be empty, and lies between two that
    /// are not, keeps one wall.
    pub fn fill_empty_rows(&mut self, map: &Snapshot) {
        let (Some(&(top, x)), Some(&(bottom, _))) =
            (self.cells.keys().next(), self.cells.keys().next_back())
        else {
            return;
        };
        let size = map.characters().size();
        let keeps_some = |y: i32| {
            let mut untouched = (0..size.x).filter(|&x| !self.cells.contains_key(&(y, x)));
            untouched.any(|x| map.character(IVec2::new(x, y)) != ' ')
        };
        let gains_some = |y: i32| {
            let mut row = self.cells.range((y, i32::MIN)..=(y, i32::MAX));
            row.any(|(_, content)| !matches!(content, Content::Character(' ')))
        };
        let rows = top.min(0)..=bottom.max(size.y - 1);
        let filled = Vec::from_iter(rows.filter(|&y| keeps_some(y) || gains_some(y)));
        for y in filled.windows(2).flat_map(|pair| pair[0] + 1..pair[1]) {
            self.set(IVec2::new(x, y), Content::Character('1'));
        }
    }
}
