//! The material of each cell's floor or ceiling, for planes that have more than one.
//!
//! Looking a material up for each pixel costs three more gathers. So each cell also has its *reach*:
//! how far around it the material stays the same. A row is painted that far with no looking.

use glam::IVec2;

use super::distances;
use crate::world::{Grid, MaterialId, Tile, TileMap};

#[derive(Debug)]
pub struct FloorMap {
    /// For each cell, its reach in the upper 16 bits and its material's index in the lower. A border
    /// one cell wide stands for the outside, so the level's cell 0, 0 is at 1, 1.
    pub entries: Grid<u32>,
}

impl FloorMap {
    /// The bits of an entry that are its material.
    pub const MATERIAL_MASK: u32 = 0xffff;

    pub fn new(tiles: &TileMap, material: impl Fn(&Tile) -> MaterialId) -> Self {
        // Sky and void are planes of their own. But rounding can carry a pixel just past its plane's
        // edge, so their cells are filled with some other picture.
        let is_picture = |it: &MaterialId| ![MaterialId::SKY, MaterialId::VOID].contains(it);
        let filler = tiles.palette().iter().map(&material).find(is_picture);
        let entry = |tile: &Tile| {
            Some(material(tile)).filter(is_picture).or(filler).map_or(0, |it| it.index() as u32)
        };
        let (by_cell, outside) = (tiles.map(entry), entry(tiles.outside()));
        let mut entries = Grid::from_fn(tiles.size() + 2, |cell| {
            by_cell.get(cell - 1).copied().unwrap_or(outside)
        });
        let mut reach = entries.map(|_| u8::MAX);
        let steps = [IVec2::X, IVec2::Y, IVec2::ONE, IVec2::new(-1, 1)];
        distances::for_each_change(&entries, &steps, |pair| {
            for index in pair {
                reach.values_mut()[index] = 0;
            }
        });
        distances::spread(&mut reach, u8::MAX);
        for (entry, &reach) in entries.values_mut().iter_mut().zip(reach.values()) {
            *entry |= u32::from(reach) << 16;
        }
        Self { entries }
    }

    /// The material index in an entry.
    pub fn material(entry: u32) -> usize {
        (entry & Self::MATERIAL_MASK) as usize
    }

    /// For how many cells in every direction from an entry's the material stays the same.
    pub fn reach(entry: u32) -> u32 {
        entry >> 16
    }
}
