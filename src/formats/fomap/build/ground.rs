//! The floor and the roof of each cell.

use std::collections::HashMap;

use glam::IVec2;

use super::super::hex::{self, Bounds, Patch};
use super::super::parse::Source;
use super::super::protos::picture_name;
use super::looks;
use crate::texture::Art;
use crate::world::{MaterialId, Materials, Tile, cells_between};

pub struct Ground {
    floors: Patch<Art>,
    roofs: Patch<bool>,
    /// Judged by the floor tiles, because caves and vaults seldom have roof tiles.
    pub is_underground: bool,
}

impl Ground {
    /// For the cells within `bounds`.
    pub fn new(source: &Source<'_>, bounds: Bounds) -> Self {
        let mut tiles = source.tiles.clone();
        tiles.sort_by_key(|tile| tile.layer);
        let mut known: HashMap<&str, Option<Art>> = HashMap::new();
        let arts: Vec<_> = tiles
            .iter()
            .map(|tile| {
                *known
                    .entry(tile.picture)
                    .or_insert_with(|| looks::floor(&picture_name(tile.picture)))
            })
            .collect();
        let floors = || tiles.iter().zip(&arts).filter(|(tile, _)| !tile.is_roof);
        let is_underground = floors().filter(|(_, art)| art.is_some_and(looks::is_outdoor)).count()
            * 6
            < floors().count();

        let (bare, unknown) = if is_underground {
            (Art::CaveFloor, Art::Plate)
        } else {
            (Art::Sand, Art::ConcreteFloor)
        };
        let mut ground = Self {
            floors: Patch::filled(bounds, bare),
            roofs: Patch::filled(bounds, false),
            is_underground,
        };
        for (tile, art) in tiles.iter().zip(&arts) {
            for cell in tile.cells().iter() {
                if tile.is_roof {
                    ground.roofs.set(cell, true)
                } else {
                    ground.floors.set(cell, art.unwrap_or(unknown))
                }
            }
        }
        ground
    }

    /// Paints a mark, such as an exit's, on the floor of a hex.
    pub fn mark(&mut self, hex: IVec2, art: Art) {
        cells_between(hex::brick(hex), hex::brick(hex) + 1)
            .for_each(|cell| self.floors.set(cell, art));
    }

    pub fn floor(&self, cell: IVec2) -> Art {
        self.floors.get(cell).unwrap_or(Art::Sand)
    }

    /// Nothing for open sky.
    pub fn ceiling(&self, cell: IVec2) -> Option<Art> {
        match (self.is_underground, self.floor(cell)) {
            (true, Art::CaveFloor | Art::Sand | Art::Exit) => Some(Art::CaveCeiling),
            (true, _) => Some(Art::Panels),
            (false, Art::Boards) => self.roofs.get(cell)?.then_some(Art::Beams),
            (false, _) => self.roofs.get(cell)?.then_some(Art::Tin),
        }
    }

    /// Open ground with the floor and ceiling that lie beyond the level.
    pub fn beyond(&self, materials: &mut Materials) -> Tile {
        match self.is_underground {
            true => Tile::open(materials.art(Art::CaveFloor), materials.art(Art::CaveCeiling)),
            false => Tile::open(materials.art(Art::Sand), MaterialId::SKY),
        }
    }
}
