//! Spaces that are void by the rules, but lie inside a room and were surely meant as floor.

use glam::IVec2;

use super::{Layout, Meaning};
use crate::world::{Grid, beside, connected_cells};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// In the patch that is being followed.
    Seen,
    Stray,
    Void,
}

impl Layout {
    /// Marks each patch of spaces that does not reach the edge of the grid, and that has at least
    /// as much floor around it as wall, or holds the player. Any other patch is a gap or a courtyard.
    pub fn stray_spaces(&self) -> Grid<bool> {
        // With no floor but the player's own, the author must be drawing floor as spaces.
        let has_floor = self.count(Meaning::Floor) > self.players.len();
        let mut marks = self.cells.map(|_| Mark::Unseen);
        for seed in self.cells_with(Meaning::Void) {
            if marks[seed] != Mark::Unseen || !beside(seed).into_iter().any(|it| self.is_open(it)) {
                continue;
            }
            // The void outside may be huge, so it is followed only until it proves to be that.
            let mut is_outside = false;
            let patch = connected_cells(seed, beside, |cell| {
                is_outside |= marks.get(cell).is_none_or(|&mark| mark == Mark::Void);
                !is_outside
                    && self.cells[cell] == Meaning::Void
                    && std::mem::replace(&mut marks[cell], Mark::Seen) == Mark::Unseen
            });
            let around = || patch.iter().flat_map(|&cell| beside(cell));
            let walls = around().filter(|&cell| self.meaning(cell) == Meaning::Wall).count();
            let floors = around().filter(|&cell| self.meaning(cell).is_floor()).count();
            let is_stray = !is_outside
                && (floors >= walls.max(1) || !has_floor || around().any(|it| self.has_player(it)));
            for cell in patch {
                marks[cell] = if is_stray { Mark::Stray } else { Mark::Void };
            }
        }
        marks.map(|&mark| mark == Mark::Stray)
    }

    /// Makes the stray spaces floor, and returns them in reading order.
    pub fn fill_stray_spaces(&mut self) -> Vec<IVec2> {
        let is_stray = self.stray_spaces();
        let strays: Vec<IVec2> = is_stray.cells().filter(|&cell| is_stray[cell]).collect();
        strays.iter().for_each(|&cell| self.cells[cell] = Meaning::Floor);
        strays
    }
}
