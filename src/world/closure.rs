//! Whether a level is closed, and if not, where it leaks.

use glam::IVec2;

use super::{Flood, Grid, Level, Shape, Side, neighbourhood};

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

/// Every place where floor meets void.
#[derive(Clone, Debug, Default)]
pub struct Closure {
    /// The holes, in reading order.
    pub leaks: Vec<Leak>,
    /// Floor cells that touch void only at a corner, each with the diagonal step to that void.
    pub diagonal_gaps: Vec<(IVec2, IVec2)>,
}

impl Closure {
    /// Examines a level, given the flood from its player.
    pub fn of(level: &Level, flood: &Flood) -> Self {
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
                    closure.diagonal_gaps.push((cell, corner));
                }
            }
        }
        closure
            .leaks
            .extend(rim.into_iter().filter_map(|first| take_leak(level, flood, &mut open, first)));
        closure
    }

    /// A side on which a cell is open to void.
    pub fn open_side(level: &Level, cell: IVec2) -> Option<Side> {
        Side::ALL.into_iter().find(|side| {
            let beyond = cell + side.step();
            level.tiles.get(beyond).shape == Shape::Void && !level.is_parted(cell, beyond)
        })
    }
}

/// Takes out of `open` the hole that `first` belongs to, unless it is gone already.
fn take_leak(level: &Level, flood: &Flood, open: &mut Grid<bool>, first: IVec2) -> Option<Leak> {
    let reachable = flood.reaches(first);
    let mut cells = Vec::from_iter(std::mem::take(&mut open[first]).then_some(first));
    let mut next = 0;
    while let Some(&cell) = cells.get(next) {
        for near in neighbourhood(cell, 1) {
            if open.get(near) == Some(&true) && flood.reaches(near) == reachable {
                open[near] = false;
                cells.push(near);
            }
        }
        next += 1;
    }
    let cell = *cells.iter().min_by_key(|cell| (flood.steps(**cell), cell.y, cell.x))?;
    Some(Leak { cell, side: Closure::open_side(level, cell)?, cells, reachable })
}
