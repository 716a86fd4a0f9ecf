//! Hexes as square cells.
//!
//! Each hex is a brick of 2 x 2 cells, which keeps exactly the hexes' connections. Every other brick is
//! half a brick out of line, so a wall along x would be jagged. The halves that stick out are trimmed,
//! by a rule that never joins two regions.

use glam::IVec2;

use super::hex::{self, Patch};
use super::occupancy::{Occupancy, Occupant};

/// What each cell holds. Cells that belong to no hex count as boundary.
#[derive(Debug)]
pub struct Bricks {
    pub cells: Patch<Occupant>,
    /// The cell columns of the whole map, each of which has one cell that belongs to no hex.
    columns: usize,
}

impl Bricks {
    pub fn new(occupancy: &Occupancy<'_>) -> Self {
        let hexes = &occupancy.hexes;
        let is_solid = |cell: IVec2| hexes.get(hex::of_cell(cell)) != Some(Occupant::Nothing);
        let mut cells = Patch::filled(hexes.bounds.cells(), Occupant::Boundary);
        for (hex, &occupant) in hexes.bounds.iter().zip(hexes.values()) {
            for (half, outwards) in
                [(hex::brick(hex), IVec2::NEG_Y), (hex::brick(hex) + IVec2::Y, IVec2::Y)]
            {
                let is_trimmed =
                    occupant != Occupant::Nothing && sticks_out(half, outwards, is_solid);
                for cell in [half, half + IVec2::X] {
                    cells.set(cell, if is_trimmed { Occupant::Nothing } else { occupant });
                }
            }
        }
        Self { cells, columns: 2 * occupancy.header.size.x as usize }
    }

    /// The solid cells of the whole map's grid, with every door open.
    pub fn solid_count(&self) -> usize {
        let kept = self.cells.values().iter().filter(|occupant| occupant.blocks()).count();
        let cropped_columns = self.columns - self.cells.bounds.size().x as usize;
        kept + cropped_columns
    }
}

/// Whether to trim the half brick whose west cell is `half`. `outwards` leads away from the other half.
///
/// It sticks out if there is open ground beyond it, and it has fewer solid cells at its two ends
/// than the other half has. The wall then runs through that other half.
fn sticks_out(half: IVec2, outwards: IVec2, is_solid: impl Fn(IVec2) -> bool) -> bool {
    let solid_ends = |row: IVec2| {
        usize::from(is_solid(row - IVec2::X)) + usize::from(is_solid(row + 2 * IVec2::X))
    };
    !is_solid(half + outwards) && solid_ends(half) < solid_ends(half - outwards)
}
