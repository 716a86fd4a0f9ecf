//! The hex grid. Even columns lie half a hex further along y, and x grows to the left.

use glam::IVec2;

use crate::world::{Grid, cells_between};

/// The neighbour of `hex` in one of the six directions, clockwise from the game's up-right.
pub fn step(hex: IVec2, direction: usize) -> IVec2 {
    const FROM_EVEN: [(i32, i32); 6] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (0, -1)];
    const FROM_ODD: [(i32, i32); 6] = [(-1, -1), (-1, 0), (0, 1), (1, 0), (1, -1), (0, -1)];
    hex + IVec2::from(if hex.x & 1 == 0 { FROM_EVEN[direction] } else { FROM_ODD[direction] })
}

pub fn neighbours(hex: IVec2) -> [IVec2; 6] {
    std::array::from_fn(|direction| step(hex, direction))
}

/// The hexes one step away, and then those two steps away. Some come more than once.
pub fn within_two(hex: IVec2) -> impl Iterator<Item = IVec2> {
    neighbours(hex).into_iter().chain(neighbours(hex).into_iter().flat_map(neighbours))
}

/// The heading, on the grid of cells, of one of the six directions: from a brick to its neighbour's.
pub fn heading(direction: usize) -> Option<f64> {
    let vectors = [(2, -1), (2, 1), (0, 2), (-2, 1), (-2, -1), (0, -2)];
    vectors.get(direction).map(|&vector| IVec2::from(vector).as_dvec2().to_angle())
}

/// The north-west cell of a hex's brick of 2 x 2 cells, with hex column 0 at cell column 0. Columns
/// count down from there, which keeps the map unmirrored.
///
/// Laid like this, two bricks share an edge exactly when their hexes are neighbours.
pub fn brick(hex: IVec2) -> IVec2 {
    IVec2::new(-2 * hex.x, 2 * hex.y + 1 - (hex.x & 1))
}

/// The hex whose brick holds a cell.
pub fn of_cell(cell: IVec2) -> IVec2 {
    let x = -(cell.x >> 1);
    IVec2::new(x, (cell.y - 1 + (x & 1)) >> 1)
}

/// A rectangle of hexes, or of cells. It includes both `first` and `last`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub first: IVec2,
    pub last: IVec2,
}

impl Bounds {
    /// The smallest that holds `first` and all of `others`.
    pub fn around(first: IVec2, others: impl Iterator<Item = IVec2>) -> Self {
        others.fold(Self { first, last: first }, |bounds, at| Self {
            first: bounds.first.min(at),
            last: bounds.last.max(at),
        })
    }

    /// Larger by `margin` on each side, but no larger than `limit`.
    pub fn grown(self, margin: i32, limit: Self) -> Self {
        Self {
            first: (self.first - margin).max(limit.first),
            last: (self.last + margin).min(limit.last),
        }
    }

    pub fn corners(self) -> [IVec2; 2] {
        [self.first, self.last]
    }

    pub fn size(self) -> IVec2 {
        self.last - self.first + 1
    }

    pub fn count(self) -> usize {
        self.size().x as usize * self.size().y as usize
    }

    pub fn contains(self, at: IVec2) -> bool {
        at.cmpge(self.first).all() && at.cmple(self.last).all()
    }

    pub fn is_on_edge(self, at: IVec2) -> bool {
        at.cmpeq(self.first).any() || at.cmpeq(self.last).any()
    }

    pub fn iter(self) -> impl Iterator<Item = IVec2> {
        cells_between(self.first, self.last)
    }

    /// The cells that these hexes' bricks lie in.
    pub fn cells(self) -> Self {
        Self {
            first: IVec2::new(-2 * self.last.x, 2 * self.first.y),
            last: IVec2::new(1 - 2 * self.first.x, 2 * self.last.y + 2),
        }
    }
}

/// A [`Grid`] that need not begin at the origin.
#[derive(Debug)]
pub struct Patch<T> {
    pub bounds: Bounds,
    grid: Grid<T>,
}

impl<T: Copy> Patch<T> {
    pub fn filled(bounds: Bounds, value: T) -> Self {
        Self { bounds, grid: Grid::filled(bounds.size(), value) }
    }

    pub fn get(&self, at: IVec2) -> Option<T> {
        self.grid.get(at - self.bounds.first).copied()
    }

    /// Does nothing outside the bounds.
    pub fn update(&mut self, at: IVec2, change: impl FnOnce(T) -> T) {
        if let Some(value) = self.grid.get_mut(at - self.bounds.first) {
            *value = change(*value);
        }
    }

    pub fn set(&mut self, at: IVec2, value: T) {
        self.update(at, |_| value);
    }

    pub fn values(&self) -> &[T] {
        self.grid.values()
    }
}
