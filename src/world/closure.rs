//! Whether a level is closed, and if not, where it leaks.
//!
//! A floor cell is *open* if void lies on one of its four sides, with no thin wall between. Open cells
//! that adjoin, even at a corner, are one leak.

use glam::IVec2;

use super::{DoorOpenness, Flood, Grid, Level, Shape, Side, connected_cells, neighbourhood};

/// Adjoining floor cells that touch void: one hole in the walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leak {
    /// The cell nearest to the player, or if they cannot get there, the first in reading order.
    pub cell: IVec2,
    /// A side on which that cell touches void.
    pub side: Side,
    /// All the cells of the hole.
    pub cells: Vec<IVec2>,
    /// Whether the player can get there.
    pub reachable: bool,
}

/// A floor cell that touches void only at a corner.
#[derive(Clone, Copy, Debug)]
pub struct DiagonalGap {
    /// The floor.
    pub cell: IVec2,
    /// The diagonal step from there to the void.
    pub corner: IVec2,
}

/// Every place where floor meets void.
#[derive(Clone, Debug, Default)]
pub struct Closure {
    /// The holes, in reading order.
    pub leaks: Vec<Leak>,
    /// The corners that are open.
    pub diagonal_gaps: Vec<DiagonalGap>,
}

impl Closure {
    /// Examines a level. The `flood` from its player is asked for only if there is a leak.
    pub fn of(level: &Level, flood: impl FnOnce() -> Flood) -> Self {
        let mut closure = Self::default();
        if level.tiles.palette().iter().all(|tile| tile.shape != Shape::Void) {
            return closure;
        }
        let void = level.tiles.map(|tile| tile.shape == Shape::Void);
        let mut is_open = Grid::filled(level.tiles.size(), false);
        let mut open_cells = Vec::new();
        for cell in level.tiles.cells() {
            if is_far_from_void(&void, cell) || !level.tiles.get(cell).is_walkable() {
                continue;
            }
            if Self::open_side(level, cell).is_some() {
                is_open[cell] = true;
                open_cells.push(cell);
            } else {
                closure.diagonal_gaps.extend(diagonal_gaps(level, cell));
            }
        }
        if !open_cells.is_empty() {
            let flood = flood();
            for first in open_cells {
                closure.leaks.extend(take_leak(level, &flood, &mut is_open, first));
            }
        }
        closure
    }

    /// A side on which a cell is open to void.
    pub fn open_side(level: &Level, cell: IVec2) -> Option<Side> {
        Side::ALL.into_iter().find(|side| {
            let beyond = cell + side.step();
            level.tiles.get(beyond).shape == Shape::Void
                && !level.has_segment_between(cell, beyond, DoorOpenness::AllOpen)
        })
    }
}

/// Whether a cell and its eight neighbours are all in the grid, and none is void. That is so of
/// nearly all floor, and comparing three short slices is much quicker than looking up nine tiles.
fn is_far_from_void(void: &Grid<bool>, cell: IVec2) -> bool {
    if cell.min_element() < 1 || !void.contains(cell + 1) {
        return false;
    }
    let width = void.size().x as usize;
    let north_west = (cell.y - 1) as usize * width + (cell.x - 1) as usize;
    (0..3).all(|row| void.values()[north_west + row * width..][..3] == [false; 3])
}

/// The corners at which a floor cell touches void between two cells that are not floor.
fn diagonal_gaps(level: &Level, cell: IVec2) -> impl Iterator<Item = DiagonalGap> {
    let is_gap = move |corner: &IVec2| {
        level.tiles.get(cell + corner).shape == Shape::Void
            && !level.tiles.get(cell + corner.with_x(0)).is_walkable()
            && !level.tiles.get(cell + corner.with_y(0)).is_walkable()
    };
    let corners = [IVec2::NEG_ONE, IVec2::new(1, -1), IVec2::new(-1, 1), IVec2::ONE];
    corners.into_iter().filter(is_gap).map(move |corner| DiagonalGap { cell, corner })
}

/// The leak that `first` belongs to, whose cells are cleared in `is_open`. Nothing if they already were.
fn take_leak(level: &Level, flood: &Flood, is_open: &mut Grid<bool>, first: IVec2) -> Option<Leak> {
    let reachable = flood.reaches(first);
    let take = |cell: IVec2| {
        flood.reaches(cell) == reachable && is_open.get_mut(cell).is_some_and(std::mem::take)
    };
    let cells = connected_cells(first, |cell| neighbourhood(cell, 1), take);
    let cell = *cells.iter().min_by_key(|cell| (flood.steps(**cell), cell.y, cell.x))?;
    Some(Leak { cell, side: Closure::open_side(level, cell)?, cells, reachable })
}
