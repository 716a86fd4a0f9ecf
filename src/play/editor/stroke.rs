//! The cells that the mouse has been dragged over.

use std::collections::HashSet;

use glam::IVec2;

use crate::edit::Brush;
use crate::play::Action;
use crate::world::{GridRay, cells_between, centre_of};

/// The most cells in a box. Each is listed several times over as the stroke is painted.
const MAX_BOX_CELLS: i64 = 1_000_000;

/// From a button going down to its coming up.
#[derive(Debug)]
pub struct Stroke {
    /// The action that holds it.
    pub action: Action,
    pub brush: Brush,
    /// Whether it fills the box between its ends, as opposed to following the mouse.
    is_box: bool,
    /// The cells that the mouse has been seen in.
    points: Vec<IVec2>,
    /// How many of them have been painted.
    painted: usize,
}

impl Stroke {
    pub fn new(action: Action, brush: Brush, is_box: bool, cell: IVec2) -> Self {
        Self { action, brush, is_box, points: vec![cell], painted: 0 }
    }

    /// Follows the mouse to a cell, unless that would make a box too large.
    pub fn extend_to(&mut self, cell: IVec2) {
        let size = self.size_of_box_to(cell);
        let is_too_large = self.is_box && size.as_i64vec2().element_product() > MAX_BOX_CELLS;
        if !is_too_large && self.points.last() != Some(&cell) {
            self.points.push(cell);
        }
    }

    /// Whether none of it has been painted.
    pub fn is_new(&self) -> bool {
        self.painted == 0
    }

    /// The width and height of its box, if it is one.
    pub fn size(&self) -> Option<IVec2> {
        self.is_box.then_some(self.size_of_box_to(*self.points.last()?))
    }

    fn size_of_box_to(&self, corner: IVec2) -> IVec2 {
        (corner - self.points[0]).abs() + 1
    }

    /// All its cells, if it has changed since this was last asked.
    pub fn take_cells(&mut self) -> Option<Vec<IVec2>> {
        if std::mem::replace(&mut self.painted, self.points.len()) == self.points.len() {
            return None;
        }
        let (first, last) = (self.points[0], *self.points.last()?);
        if self.is_box {
            return Some(cells_between(first.min(last), first.max(last)).collect());
        }
        // A ray never steps diagonally, so a slanting wall has no gaps and a slanting corridor can be walked.
        let (mut cells, mut seen) = (vec![first], HashSet::from([first]));
        for pair in self.points.windows(2) {
            let mut ray = GridRay::new(centre_of(pair[0]), (pair[1] - pair[0]).as_dvec2());
            for _ in 0..(pair[1] - pair[0]).abs().element_sum() {
                ray.step();
                if seen.insert(ray.cell) {
                    cells.push(ray.cell);
                }
            }
        }
        Some(cells)
    }
}
