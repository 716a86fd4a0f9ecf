//! The material of each cell's floor or ceiling, for planes that have more than one.

use glam::IVec2;

use super::distances;
use crate::world::{Grid, MaterialId, Tile, TileMap};

/// An entry for each cell, inside a border one cell wide for the outside.
#[derive(Debug)]
pub struct FloorMap(pub Grid<u32>);

impl FloorMap {
    pub fn new(tiles: &TileMap, material: impl Fn(&Tile) -> MaterialId) -> Self {
        // Rounding can carry a pixel just past a plane's edge, where it should still find a picture.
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
            pair.into_iter().for_each(|index| reach.values_mut()[index] = 0)
        });
        distances::spread(&mut reach, u8::MAX);
        for (entry, &reach) in entries.values_mut().iter_mut().zip(reach.values()) {
            *entry |= u32::from(reach) << 16;
        }
        Self(entries)
    }

    /// The material index in an entry.
    pub fn material(entry: u32) -> usize {
        (entry & 0xffff) as usize
    }

    /// For how many cells in every direction from an entry's the material stays the same.
    pub fn reach(entry: u32) -> u32 {
        entry >> 16
    }
}
