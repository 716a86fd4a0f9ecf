//! Whether a level is closed, and if not, where it leaks.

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
        let is_void = |cell: IVec2| level.tiles.get(cell).shape == Shape::Void;
        let is_floor = |cell: IVec2| level.tiles.get(cell).is_walkable();

        let mut open = Grid::filled(level.tiles.size(), false);
        let mut rim = Vec::new();
        // Nearly all floor is far from any void, and this rules it out quickly.
        let void = level.tiles.map(|tile| tile.shape == Shape::Void);
        let (width, flat) = (void.size().x as usize, void.values());
        let is_inland = |cell: IVec2| {
            let above = (cell.y as usize * width + cell.x as usize).wrapping_sub(width + 1);
            cell.min_element() > 0
                && void.contains(cell + 1)
                && (0..3).all(|row| flat[above + row * width..][..3] == [false; 3])
        };
        for cell in level.tiles.cells().filter(|&cell| !is_inland(cell) && is_floor(cell)) {
            if Self::open_side(level, cell).is_some() {
                open[cell] = true;
                rim.push(cell);
                continue;
            }
            for corner in [IVec2::NEG_ONE, IVec2::new(1, -1), IVec2::new(-1, 1), IVec2::ONE] {
                if is_void(cell + corner)
                    && !is_floor(cell + corner.with_x(0))
                    && !is_floor(cell + corner.with_y(0))
                {
                    closure.diagonal_gaps.push(DiagonalGap { cell, corner });
                }
            }
        }
        if !rim.is_empty() {
            let flood = flood();
            let leaks =
                rim.into_iter().filter_map(|first| take_leak(level, &flood, &mut open, first));
            closure.leaks.extend(leaks);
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

/// The hole that `first` belongs to, whose cells are cleared in `open`. Nothing if they already were.
fn take_leak(level: &Level, flood: &Flood, open: &mut Grid<bool>, first: IVec2) -> Option<Leak> {
    let reachable = flood.reaches(first);
    let take = |cell: IVec2| {
        flood.reaches(cell) == reachable && open.get_mut(cell).is_some_and(std::mem::take)
    };
    let cells = connected_cells(first, |cell| neighbourhood(cell, 1), take);
    let cell = *cells.iter().min_by_key(|cell| (flood.steps(**cell), cell.y, cell.x))?;
    Some(Leak { cell, side: Closure::open_side(level, cell)?, cells, reachable })
}
