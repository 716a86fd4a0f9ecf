//! A rectangle of cells, and the directions between them.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use glam::{DVec2, IVec2};

use crate::diagnostic::{Code, Diagnostic};

/// The most cells in a world.
pub const MAX_CELLS: usize = 25_000_000;

/// The longest side of a level, which keeps positions within the renderer's fixed-point range.
pub const MAX_SIDE: usize = 100_000;

/// Refuses a size before anything is allocated for it.
pub fn check_size(width: usize, height: usize) -> Result<IVec2, Box<Diagnostic>> {
    if width.max(height) <= MAX_SIDE && width.saturating_mul(height) <= MAX_CELLS {
        return Ok(IVec2::new(width as i32, height as i32));
    }
    let fault = Diagnostic::error(
        Code::TooLarge,
        format!("The map is too large: {width} x {height} cells"),
    );
    Err(Box::new(
        fault.help(format!("the limits are {MAX_CELLS} cells in all and {MAX_SIDE} on a side")),
    ))
}

/// The cell that holds a position.
pub fn cell_of(position: DVec2) -> IVec2 {
    // `floor` is a library call on baseline x86-64, and this is in every ray's inner loop.
    let truncated = position.as_ivec2();
    truncated.saturating_sub(IVec2::from(position.cmplt(truncated.as_dvec2())))
}

/// The middle of a cell.
pub fn centre_of(cell: IVec2) -> DVec2 {
    cell.as_dvec2() + 0.5
}

/// The four neighbours of a cell, clockwise from north.
pub fn beside(cell: IVec2) -> [IVec2; 4] {
    Side::ALL.map(|side| cell + side.step())
}

/// The square of cells within `reach` of `centre`, row by row, `centre` included.
pub fn neighbourhood(centre: IVec2, reach: i32) -> impl Iterator<Item = IVec2> + Clone {
    cells_between(centre - reach, centre + reach)
}

/// The rectangle of cells from `first` to `last`, both included, row by row.
pub fn cells_between(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> + Clone {
    (first.y..last.y + 1).flat_map(move |y| (first.x..last.x + 1).map(move |x| IVec2::new(x, y)))
}

/// Spreads from `seed` through the cells that are connected to it. `take` says whether a cell
/// belongs, and must mark it so that it never says yes to the same cell twice.
pub fn flood_fill<I: IntoIterator<Item = IVec2>>(
    seed: IVec2,
    neighbours: impl Fn(IVec2) -> I,
    mut take: impl FnMut(IVec2) -> bool,
) {
    let mut queue = VecDeque::from_iter(take(seed).then_some(seed));
    while let Some(cell) = queue.pop_front() {
        queue.extend(neighbours(cell).into_iter().filter(|&near| take(near)));
    }
}

/// The cells that a [`flood_fill`] takes, in the order found.
pub fn connected_cells<I: IntoIterator<Item = IVec2>>(
    seed: IVec2,
    neighbours: impl Fn(IVec2) -> I,
    mut take: impl FnMut(IVec2) -> bool,
) -> Vec<IVec2> {
    let mut cells = Vec::new();
    flood_fill(seed, neighbours, |cell| {
        let is_taken = take(cell);
        cells.extend(is_taken.then_some(cell));
        is_taken
    });
    cells
}

/// A number from 0 to 1 that looks random, but is always the same for a cell and a `salt`.
pub fn scatter(cell: IVec2, salt: u32) -> f64 {
    // A multiplicative hash. The factor is a prime near 2^32 divided by the golden ratio.
    let mix = |hash: u32, value: u32| (hash.rotate_left(15) ^ value).wrapping_mul(0x9e37_79b1);
    // The last round adds nothing, and only mixes the salt in further.
    let hash = [cell.x as u32, cell.y as u32, salt, 0].into_iter().fold(1, mix);
    f64::from(hash) / (f64::from(u32::MAX) + 1.0)
}

/// A side of a cell, or the direction through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// Towards smaller y.
    North,
    /// Towards larger x.
    East,
    /// Towards larger y.
    South,
    /// Towards smaller x.
    West,
}

impl Side {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The step to the neighbour on this side.
    pub fn step(self) -> IVec2 {
        [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X][self as usize]
    }

    /// The heading of someone who faces this side.
    pub fn heading(self) -> f64 {
        [270.0, 0.0, 90.0, 180.0_f64][self as usize].to_radians()
    }

    /// "north" and so on.
    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }
}

/// A value for each cell, row by row. Indexing outside it panics; [`Grid::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: IVec2,
    values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    /// `value` in every cell.
    pub fn filled(size: IVec2, value: T) -> Self {
        Self { size, values: vec![value; size.x as usize * size.y as usize] }
    }
}

impl<T> Grid<T> {
    /// `value(cell)` in each cell.
    pub fn from_fn(size: IVec2, mut value: impl FnMut(IVec2) -> T) -> Self {
        let mut values = Vec::with_capacity(size.x as usize * size.y as usize);
        for y in 0..size.y {
            values.extend((0..size.x).map(|x| value(IVec2::new(x, y))));
        }
        Self { size, values }
    }

    /// A grid of the same size, with `convert` of each value.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(convert).collect() }
    }

    /// Columns and rows.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// Whether the cell is inside.
    pub fn contains(&self, cell: IVec2) -> bool {
        // A negative coordinate becomes a huge one, so one comparison tests both ends.
        (cell.x as u32) < self.size.x as u32 && (cell.y as u32) < self.size.y as u32
    }

    /// The cell's value, if it is inside.
    pub fn get(&self, cell: IVec2) -> Option<&T> {
        self.values.get(self.offset(cell)?)
    }

    /// The cell's value for changing, if it is inside.
    pub fn get_mut(&mut self, cell: IVec2) -> Option<&mut T> {
        self.offset(cell).and_then(|offset| self.values.get_mut(offset))
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> + use<T> {
        cells_between(IVec2::ZERO, self.size - 1)
    }

    /// Every value, row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// Every value for changing, row by row.
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    fn offset(&self, cell: IVec2) -> Option<usize> {
        self.contains(cell).then(|| cell.y as usize * self.size.x as usize + cell.x as usize)
    }
}

impl<T> Index<IVec2> for Grid<T> {
    type Output = T;

    fn index(&self, cell: IVec2) -> &T {
        self.get(cell).expect("the cell is inside the grid")
    }
}

impl<T> IndexMut<IVec2> for Grid<T> {
    fn index_mut(&mut self, cell: IVec2) -> &mut T {
        self.get_mut(cell).expect("the cell is inside the grid")
    }
}
