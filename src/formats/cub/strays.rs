//! Spaces that are void by the rules, but lie inside a room and were surely meant as floor.

use glam::IVec2;

use super::{Layout, Meaning};
use crate::world::{Grid, beside, flood_fill};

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
            let (mut is_outside, mut has_player, mut walls, mut floors) = (false, false, 0, 0);
            flood_fill(seed, beside, |cell| {
                let meaning = self.meaning(cell);
                is_outside |= marks.get(cell).is_none_or(|&mark| mark == Mark::Void);
                has_player |= meaning.is_floor() && self.has_player(cell);
                walls += usize::from(meaning == Meaning::Wall);
                floors += usize::from(meaning.is_floor());
                !is_outside
                    && meaning == Meaning::Void
                    && std::mem::replace(&mut marks[cell], Mark::Seen) == Mark::Unseen
            });
            let is_stray = !is_outside && (floors >= walls.max(1) || !has_floor || has_player);
            let verdict = if is_stray { Mark::Stray } else { Mark::Void };
            flood_fill(seed, beside, |cell| {
                let seen = marks.get_mut(cell).filter(|mark| **mark == Mark::Seen);
                seen.map(|mark| *mark = verdict).is_some()
            });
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
