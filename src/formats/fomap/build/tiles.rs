//! Gives each cell its tile, from the ground and from what stands on it.

use super::super::hex::{self, Patch};
use super::super::occupancy::Occupant;
use super::Builder;
use super::ground::Cover;
use super::walls::Wall;
use crate::world::{Footing, Height, Shape, Tile, TileId};

/// What stands in a blocked hex. `Shape::Open` means that something else shows what is in the way.
#[derive(Clone, Copy, PartialEq)]
pub struct Block {
    pub shape: Shape,
    pub height: Height,
}

impl From<Shape> for Block {
    fn from(shape: Shape) -> Self {
        Self { shape, height: Height::WALL }
    }
}

impl Builder<'_> {
    pub(super) fn lay_tiles(&mut self, walls: &Patch<Option<Wall>>) {
        let blocks = self.blocks(walls);
        let mut last = None;
        for (index, cell) in self.crop.cells().iter().enumerate() {
            let is_solid = self.bricks.cells.get(cell).is_some_and(Occupant::blocks);
            let block = is_solid.then(|| {
                blocks.get(hex::of_cell(cell)).flatten().unwrap_or(Shape::Boundary.into())
            });
            let contents = (block, self.ground.cover(index));
            // Long runs of cells are alike, and need only one lookup in the palette.
            let id = match last {
                Some((previous, id)) if previous == contents => id,
                _ => self.intern(contents),
            };
            last = Some((contents, id));
            self.tiles.put(cell - self.names.origin, id);
        }
    }

    fn intern(&mut self, (block, cover): (Option<Block>, Cover)) -> TileId {
        let tile = self.ground.tile(cover, &mut self.material_set);
        self.tiles.intern(match block {
            None => tile,
            Some(Block { shape: Shape::Open, .. }) => Tile { footing: Footing::Impassable, ..tile },
            Some(Block { shape, height }) => Tile { shape, top: height, ..tile },
        })
    }

    /// What stands in each blocked hex.
    fn blocks(&mut self, walls: &Patch<Option<Wall>>) -> Patch<Option<Block>> {
        let roles = self.roles();
        let mut blocks = Patch::filled(self.crop, None);
        for hex in self.crop.iter().filter(|&hex| !self.occupancy.is_open(hex)) {
            let block = match walls.get(hex).flatten() {
                Some(wall) => self.block_of(wall, hex),
                None => self.hidden_block(hex, roles.get(hex).unwrap_or_default(), walls),
            };
            blocks.set(hex, Some(block));
        }
        blocks
    }
}
