//! Divides a floor into chambers and the passages between them. The files give no heights, so a
//! larger chamber is made taller, and a passage is low.

use glam::IVec2;

use super::floor::{Floor, blobs, bounds};
use crate::world::{Grid, Height, beside, neighbourhood};

/// The ceiling of a doorway or a corridor.
const PASSAGE: Height = Height::WALL;

/// What is no wider than this, in wall heights, is a passage.
const WIDEST_PASSAGE: f64 = 1.2;

/// A chamber that is at least this wide, in wall heights, is a hall.
const NARROWEST_HALL: f64 = 7.5;

/// A space that is too wide to be a passage.
pub struct Chamber {
    /// Its cells, but for a margin along the walls.
    pub core: Vec<IVec2>,
    /// The one of them that is nearest to the middle.
    pub centre: IVec2,
    /// The direction in which it is longest.
    pub axis: IVec2,
    /// The side of a square of the same area, in wall heights.
    pub width: f64,
}

impl Chamber {
    /// Nothing if the core is empty.
    fn new(core: Vec<IVec2>, margin: i32, scale: f64) -> Option<Self> {
        let (first, last) = bounds(core.iter().copied());
        let centre = *core.iter().min_by_key(|cell| cell.distance_squared((first + last) / 2))?;
        let axis = if last.x - first.x > last.y - first.y { IVec2::X } else { IVec2::Y };
        let width = ((core.len() as f64).sqrt() + f64::from(2 * margin)) / scale;
        Some(Self { core, centre, axis, width })
    }

    pub fn is_hall(&self) -> bool {
        self.width >= NARROWEST_HALL
    }

    /// The cells of the core that are on a square lattice, which passes `offset` from the centre.
    pub fn lattice(&self, spacing: i32, offset: i32) -> impl Iterator<Item = IVec2> {
        let origin = self.centre + offset;
        self.core.iter().copied().filter(move |&cell| (cell - origin) % spacing == IVec2::ZERO)
    }

    /// From 1.25 to 3 wall heights, by quarters.
    fn height(&self) -> Height {
        Height::new((4.0 + 0.7 * self.width).round().clamp(5.0, 12.0) / 4.0)
    }
}

/// The chambers of one floor.
pub struct Chambers {
    pub list: Vec<Chamber>,
    /// The height of the ceiling, for every cell, walkable or not.
    pub ceilings: Grid<Height>,
}

impl Chambers {
    pub fn of(floor: &Floor) -> Self {
        let size = floor.cells.size();
        // A cell is in a chamber if a square that is too wide for a passage can be laid over it.
        let margin = (WIDEST_PASSAGE * floor.scale() / 2.0).ceil() as i32;
        let fits = Grid::from_fn(size, |cell| floor.is_open_around(cell, margin));
        let (mut list, mut ceilings) = (Vec::new(), Grid::filled(size, PASSAGE));
        for core in blobs(fits.clone(), beside) {
            let Some(chamber) = Chamber::new(core, margin, floor.scale()) else { continue };
            let height = chamber.height();
            for &cell in &chamber.core {
                // The ceiling covers the margin too, which the outermost cells are enough to reach.
                let is_outermost = beside(cell).iter().any(|&next| !fits[next]);
                for near in neighbourhood(cell, if is_outermost { margin } else { 0 }) {
                    ceilings[near] = ceilings[near].max(height);
                }
            }
            list.push(chamber);
        }
        Self { list, ceilings }
    }

    pub fn contains(&self, cell: IVec2) -> bool {
        self.ceilings.get(cell).is_some_and(|&ceiling| ceiling > PASSAGE)
    }
}
