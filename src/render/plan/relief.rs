//! How heights look from above.

use glam::IVec2;

use super::Viewport;
use crate::render::{Canvas, Ink, Rect};
use crate::world::{Height, Tile, TileMap};

/// How a cell's height is shown: the higher, the lighter. It is the opacity of a light ink if it is
/// positive, and of a dark one if it is negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relief(i32);

impl Relief {
    /// For the legend, with their names.
    pub const SAMPLES: [(Self, &'static str); 2] = [(Self(110), "higher"), (Self(-110), "lower")];

    /// A wall is measured against the usual wall, unless it only rises to its ceiling.
    pub fn of(tile: &Tile) -> Self {
        let is_indoors = tile.roof_height == Height::ENDLESS && tile.top >= tile.overhead();
        let strength = match tile.is_opaque() {
            true if is_indoors => 0.0,
            true => 14.0 * (tile.top - Height::WALL).walls(),
            false => 150.0 * tile.floor_height.walls(),
        };
        // This levels off at 150, so a small difference shows and a great one does not hide the cell.
        Self((150.0 * strength / (40.0 + strength.abs())) as i32)
    }

    /// Whether both are lighter, or both darker.
    pub fn is_like(self, other: Self) -> bool {
        self.0.signum() == other.0.signum()
    }

    /// What is laid over a cell to show it.
    pub fn ink(self) -> Ink {
        Ink::new(if self.0 > 0 { 0xff_ff_ff } else { 0x10_10_28 }, self.0.unsigned_abs())
    }
}

/// A line between two floors of different heights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contour {
    Step,
    Ledge,
}

impl Contour {
    pub const ALL: [Self; 2] = [Self::Step, Self::Ledge];

    fn between(a: &Tile, b: &Tile) -> Option<Self> {
        let is_step = a.floor_height != b.floor_height && !a.blocks() && !b.blocks();
        if a.has_ledge_with(b) { Some(Self::Ledge) } else { is_step.then_some(Self::Step) }
    }

    /// Those on the east and south sides of some cells, each with its cell and the step across it.
    pub fn among(
        tiles: &TileMap,
        cells: impl Iterator<Item = IVec2>,
    ) -> impl Iterator<Item = (Self, IVec2, IVec2)> {
        let cells = cells.take_while(|_| tiles.may_have_ledges());
        cells.flat_map(|cell| IVec2::AXES.map(|step| (cell, step))).filter_map(|(cell, step)| {
            Some((Self::between(tiles.get(cell), tiles.get(cell + step))?, cell, step))
        })
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, viewport: Viewport, cell: IVec2, step: IVec2) {
        // The edge has no thickness along `step`, and is widened on that axis alone.
        let (edge, width) = (viewport.pixels(cell + step, cell + 1), self.width(viewport.scale));
        let line = Rect::new(edge.min - step * (width / 2), edge.size() + step * width);
        canvas.fill(line, self.colour());
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Step => "step",
            Self::Ledge => "ledge",
        }
    }

    pub fn colour(self) -> u32 {
        match self {
            Self::Step => 0x6b_5a_48,
            Self::Ledge => 0x7a_1e_12,
        }
    }

    /// In pixels, where a cell is `cell` pixels wide.
    pub fn width(self, cell: f64) -> i32 {
        match self {
            Self::Step => 1 + (cell / 24.0) as i32,
            Self::Ledge => 2 + (cell / 10.0) as i32,
        }
    }
}
