//! One floor as cells: its rooms, its stair marks and its entrance arrows.

use std::cell::LazyCell;
use std::sync::Arc;

use glam::{DVec2, IVec2};

use super::minimap::Pixel;
use crate::texture::Picture;
use crate::world::{Grid, Side, beside, cells_between, connected_cells, neighbourhood};

/// Game pixels to a cell, on a floor without a plan.
const HALL_CELL: i32 = 16;

/// Game pixels to a wall height, which is two of the game's tiles.
const WALL_PIXELS: f64 = 32.0;

/// Walkable specks smaller than this are stray pixels.
const SMALLEST_ROOM: usize = 4;

/// A picture with more separate areas than this is not a floor plan. Real ones have at most four.
const MAX_ROOMS: usize = 64;

/// A mark of at most this many pixels is a staircase's dash. A larger one is an entrance's arrow.
const LARGEST_DASH: usize = 2;

/// Further dashes on a floor are ignored, since each is compared with all those on the next.
const MAX_DASHES: usize = 200;

/// The part of a minimap that a floor covers, in its pixels.
pub struct Fit {
    pub corner: IVec2,
    pub size: IVec2,
}

/// The sign for an entrance.
#[derive(Clone, Copy, Debug)]
pub struct Arrow {
    /// Where to stand on it.
    pub cell: IVec2,
    pub facing: Side,
}

#[derive(Debug)]
pub struct Floor {
    pub number: i32,
    /// In game pixels.
    pub size: IVec2,
    /// The room that each cell is in, if it is walkable. There is a solid border of one cell.
    pub cells: Grid<Option<u8>>,
    /// The cells of each connected area. There is at least one. These lists are most of a large
    /// floor's memory, so they are given no spare capacity.
    pub rooms: Vec<Vec<IVec2>>,
    /// The west end of each dash.
    pub stair_marks: Vec<IVec2>,
    pub arrows: Vec<Arrow>,
    /// The minimap, if there is one.
    pub sketch: Option<Arc<Picture>>,
    /// Whether the cells were read from it.
    pub sketch_is_plan: bool,
}

impl Floor {
    /// From a minimap's pixels, or why no rooms can be read from them.
    pub fn from_plan(number: i32, size: IVec2, pixels: &Grid<Pixel>) -> Result<Self, String> {
        let mut rooms = blobs(pixels.map(|&pixel| pixel != Pixel::Solid), beside);
        rooms.retain(|room| room.len() >= SMALLEST_ROOM);
        if rooms.is_empty() || rooms.len() > MAX_ROOMS {
            return Err(format!("has {} walkable areas", rooms.len()));
        }
        let mut cells = pixels.map(|_| None);
        for (label, room) in (0..).zip(&mut rooms) {
            room.shrink_to_fit();
            room.iter().for_each(|&cell| cells[cell] = Some(label));
        }
        let marks = Grid::from_fn(pixels.size(), |cell| {
            pixels[cell] == Pixel::Mark && cells[cell].is_some()
        });
        let (dashes, arrows): (Vec<_>, Vec<_>) = blobs(marks, |cell| neighbourhood(cell, 1))
            .into_iter()
            .partition(|blob| blob.len() <= LARGEST_DASH);
        let stair_marks = dashes
            .iter()
            .filter_map(|dash| dash.iter().copied().min_by_key(|cell| cell.x))
            .take(MAX_DASHES)
            .collect();
        let arrows = arrows.iter().map(|blob| arrow(blob)).collect();
        Ok(Self {
            number,
            size,
            cells,
            rooms,
            stair_marks,
            arrows,
            sketch: None,
            sketch_is_plan: true,
        })
    }

    /// One open hall, for a floor whose walls are unknown.
    pub fn hall(number: i32, size: IVec2) -> Self {
        let inside = ((size + HALL_CELL - 1) / HALL_CELL).max(IVec2::splat(3));
        let mut cells = Grid::filled(inside + 2, None);
        let mut room: Vec<IVec2> = cells_between(IVec2::ONE, inside).collect();
        room.shrink_to_fit();
        room.iter().for_each(|&cell| cells[cell] = Some(0));
        Self {
            number,
            size,
            cells,
            rooms: vec![room],
            stair_marks: Vec::new(),
            arrows: Vec::new(),
            sketch: None,
            sketch_is_plan: false,
        }
    }

    /// The columns and rows inside the border.
    pub fn inner_size(&self) -> IVec2 {
        self.cells.size() - 2
    }

    pub fn is_walkable(&self, cell: IVec2) -> bool {
        self.room_at(cell).is_some()
    }

    pub fn room_at(&self, cell: IVec2) -> Option<usize> {
        self.cells.get(cell).copied().flatten().map(usize::from)
    }

    /// Whether a cell and all eight around it are walkable.
    pub fn is_roomy(&self, cell: IVec2) -> bool {
        self.is_open_around(cell, 1)
    }

    /// Whether the square of cells within `reach` of a cell is walkable.
    pub fn is_open_around(&self, cell: IVec2, reach: i32) -> bool {
        neighbourhood(cell, reach).all(|near| self.is_walkable(near))
    }

    /// A function from a cell to the nearest walkable one. From inside a wall, that is always at
    /// the edge of a room, so those few cells are listed once and no others are tried.
    pub fn walkable_finder(&self) -> impl Fn(IVec2) -> IVec2 {
        let is_at_edge = |&cell: &IVec2| beside(cell).iter().any(|&next| !self.is_walkable(next));
        let edges = LazyCell::new(move || {
            Vec::from_iter(self.rooms.iter().flatten().copied().filter(is_at_edge))
        });
        move |cell| {
            if self.is_walkable(cell) {
                return cell;
            }
            edges.iter().copied().min_by_key(|edge| edge.distance_squared(cell)).unwrap_or(cell)
        }
    }

    /// Where the engine draws the floor in a picture of size `frame`.
    pub fn fitted(&self, frame: IVec2) -> Fit {
        let IVec2 { x: width, y: height } = self.size;
        let is_wide = width * frame.y > height * frame.x;
        let drawn = if is_wide {
            frame.with_y(height * frame.x / width)
        } else {
            frame.with_x(width * frame.y / height)
        };
        Fit { corner: (frame - drawn) / 2, size: drawn.max(IVec2::ONE) }
    }

    /// The cell of a position in game pixels.
    pub fn cell_of(&self, position: IVec2) -> IVec2 {
        let inside = self.inner_size();
        let Fit { corner, size: drawn } = self.fitted(inside);
        let cell = if self.sketch_is_plan {
            corner + position * drawn / self.size
        } else {
            position / HALL_CELL
        };
        cell.min(inside - 1) + 1
    }

    /// Cells per wall height: as many as make [`WALL_PIXELS`], but from 1.5 to 4.
    pub fn scale(&self) -> f64 {
        let pixels_per_cell = match self.sketch_is_plan {
            true => f64::from(self.size.x) / f64::from(self.fitted(self.inner_size()).size.x),
            false => f64::from(HALL_CELL),
        };
        (WALL_PIXELS / pixels_per_cell).clamp(1.5, 4.0)
    }

    /// A length in wall heights, as a whole number of cells.
    pub fn cells_in(&self, length: f64) -> i32 {
        (length * self.scale()).round() as i32
    }
}

/// The cells of a floor where nothing more may be put.
pub struct Taken(Grid<bool>);

impl Taken {
    pub fn new(floor: &Floor) -> Self {
        Self(Grid::filled(floor.cells.size(), false))
    }

    pub fn contains(&self, cell: IVec2) -> bool {
        self.0[cell]
    }

    /// Takes the square of cells within `reach` of a cell.
    pub fn claim(&mut self, cell: IVec2, reach: i32) {
        for near in neighbourhood(cell, reach) {
            if let Some(is_taken) = self.0.get_mut(near) {
                *is_taken = true;
            }
        }
    }
}

/// The connected groups of the cells that are true, in reading order.
pub fn blobs<I: IntoIterator<Item = IVec2>>(
    mut unseen: Grid<bool>,
    neighbours: impl Fn(IVec2) -> I,
) -> Vec<Vec<IVec2>> {
    let mut blobs = Vec::new();
    for seed in unseen.cells() {
        if unseen[seed] {
            let take = |cell: IVec2| unseen.get_mut(cell).is_some_and(std::mem::take);
            blobs.push(connected_cells(seed, &neighbours, take));
        }
    }
    blobs
}

/// The north-west and south-east corners of the smallest rectangle that holds some cells.
pub fn bounds(cells: impl Iterator<Item = IVec2>) -> (IVec2, IVec2) {
    cells.fold((IVec2::MAX, IVec2::MIN), |(first, last), cell| (first.min(cell), last.max(cell)))
}

/// An arrow's head is its heavier end, so it points from the middle of its box to its mean.
fn arrow(blob: &[IVec2]) -> Arrow {
    let mean = blob.iter().map(|cell| cell.as_dvec2()).sum::<DVec2>() / blob.len() as f64;
    let (first, last) = bounds(blob.iter().copied());
    let lean = |side: &Side| side.step().as_dvec2().dot(mean - (first + last).as_dvec2() / 2.0);
    // In reverse, so that north wins a tie.
    let facing = Side::ALL.into_iter().rev().max_by(|a, b| lean(a).total_cmp(&lean(b)));
    Arrow { cell: mean.as_ivec2(), facing: facing.unwrap_or(Side::North) }
}
