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
    /// By row, and then by column.
    pub cells: BTreeMap<(i32, i32), Content>,
    /// The value for the `SKY` line.
    pub sky: Option<String>,
}

impl Changes {
    pub fn set(&mut self, cell: IVec2, content: Content) {
        self.cells.insert((cell.y, cell.x), content);
    }

    /// Puts walls in the void around a stroke, so that building outwards does not open the map. They
    /// are like the first wall that it meets.
    pub fn wall_in(&mut self, map: &Snapshot) {
        let cells = Vec::from_iter(self.cells.keys().map(|&(y, x)| IVec2::new(x, y)));
        let around = || cells.iter().flat_map(|&cell| neighbourhood(cell, 1));
        let is_wall = |&cell: &IVec2| {
            map.meaning(cell) == Meaning::Wall && map.world().levels[0].tiles.get(cell).is_opaque()
        };
        // A row that began with `#` would be a comment.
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
        let (Some((&(top, x), _)), Some((&(bottom, _), _))) =
            (self.cells.first_key_value(), self.cells.last_key_value())
        else {
            return;
        };
        let (size, is_void) =
            (map.characters().size(), |it: &Content| matches!(it, Content::Character(' ')));
        let is_filled = |&y: &i32| {
            let stays = |x: i32| {
                map.character(IVec2::new(x, y)) != ' ' && !self.cells.contains_key(&(y, x))
            };
            (0..size.x).any(stays)
                || self.cells.range((y, i32::MIN)..=(y, i32::MAX)).any(|(_, it)| !is_void(it))
        };
        let filled = Vec::from_iter((top.min(0)..=bottom.max(size.y - 1)).filter(is_filled));
        for y in filled.windows(2).flat_map(|pair| pair[0] + 1..pair[1]) {
            self.set(IVec2::new(x, y), Content::Character('1'));
        }
    }
}
