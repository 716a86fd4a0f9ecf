//! A level reduced to floor and wall.

use glam::IVec2;

use crate::world::{DoorOpenness, Flood, Grid, Level, Side, cells_between};

/// Floor inside a border of wall, and the player's cell.
pub struct Cells {
    is_floor: Grid<bool>,
    player: IVec2,
    /// Whether the grid is twice as fine as the level's.
    pub is_refined: bool,
}

impl Cells {
    /// The cells that `reach` got to. If thin walls part any of them, the grid is made twice as fine,
    /// so that there is a cell for each edge and each corner.
    pub fn new(level: &Level, reach: &Flood, player: IVec2) -> Self {
        let reached = || level.tiles.cells().filter(|&cell| reach.reaches(cell));
        let (first, last) = reached()
            .fold((player, player), |(first, last), cell| (first.min(cell), last.max(cell)));
        let is_parted = |cell: IVec2| {
            [Side::East, Side::South].iter().any(|side| {
                reach.reaches(cell + side.step())
                    && level.is_parted(cell, cell + side.step(), DoorOpenness::AllOpen)
            })
        };
        let fineness = if reached().any(is_parted) { 2 } else { 1 };

        let mut is_floor = Grid::from_fn((last - first) * fineness + 3, |at| {
            // The one, two or four cells of the level that this one lies on or between.
            let scaled = first * fineness + at - 1;
            let (low, high) = (
                scaled.div_euclid(IVec2::splat(fineness)),
                (scaled + fineness - 1).div_euclid(IVec2::splat(fineness)),
            );
            let is_joined = |cell: IVec2| {
                [cell.with_x(high.x), cell.with_y(high.y)]
                    .into_iter()
                    .all(|next| next == cell || !level.is_parted(cell, next, DoorOpenness::AllOpen))
            };
            cells_between(low, high).all(|cell| reach.reaches(cell) && is_joined(cell))
        });
        let player = (player - first) * fineness + 1;
        is_floor[player] = true;
        Self { is_floor, player, is_refined: fineness > 1 }
    }

    pub fn size(&self) -> IVec2 {
        self.is_floor.size()
    }

    /// Drops rows and columns that only repeat their neighbours, which changes no connection, if that
    /// is enough to bring both sides down to `side`. Returns whether it did.
    pub fn squeeze_to(&mut self, side: i32) -> bool {
        let (Some(columns), Some(rows)) =
            (self.lines_to_keep(0, side), self.lines_to_keep(1, side))
        else {
            return false;
        };
        let size = IVec2::new(columns.len() as i32, rows.len() as i32);
        if size == self.size() {
            return false;
        }
        self.is_floor = Grid::from_fn(size, |at| {
            self.is_floor[IVec2::new(columns[at.x as usize], rows[at.y as usize])]
        });
        let moved =
            |lines: &[i32], line: i32| lines.partition_point(|&kept| kept <= line) as i32 - 1;
        self.player = IVec2::new(moved(&columns, self.player.x), moved(&rows, self.player.y));
        true
    }

    /// At most `side` columns (axis 0) or rows, with the dropped ones spread evenly among the repeats.
    fn lines_to_keep(&self, axis: usize, side: i32) -> Option<Vec<i32>> {
        let (step, size) = (IVec2::AXES[axis], self.size());
        let repeats = |&line: &i32| {
            cells_between(step * line, step * line + (size - 1) * (1 - step))
                .all(|cell| self.is_floor[cell] == self.is_floor[cell - step])
        };
        let excess = (size[axis] - side).max(0) as usize;
        let spare: Vec<i32> = (1..size[axis]).filter(|_| excess > 0).filter(repeats).collect();
        let dropped: Vec<i32> = (excess <= spare.len())
            .then(|| (0..excess).map(|index| spare[index * spare.len() / excess]).collect())?;
        Some((0..size[axis]).filter(|line| dropped.binary_search(line).is_err()).collect())
    }

    /// The rows of a `.cub` grid.
    pub fn to_text(&self, player: char) -> String {
        let mut text = String::new();
        for cell in self.is_floor.cells() {
            text.push(if cell == self.player {
                player
            } else if self.is_floor[cell] {
                '0'
            } else {
                '1'
            });
            text.extend((cell.x == self.size().x - 1).then_some('\n'));
        }
        text
    }
}
