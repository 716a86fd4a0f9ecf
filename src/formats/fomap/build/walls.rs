//! Gives each cell its tile: walls, fences, obstacles and the boundary.

use glam::IVec2;

use super::super::hex::{self, Patch};
use super::super::occupancy::Occupant;
use super::Builder;
use super::looks::{self, Fence};
use crate::texture::Art;
use crate::world::{Footing, Height, MaterialId, Shape, Tile, TileId, neighbourhood};

/// The upper side of a roof. Its edge shows from the ceiling up to here.
const ROOF: Height = Height::new(1.12);

/// What stands in a blocked hex. `Shape::Open` means that a sprite shows what is in the way.
#[derive(Clone, Copy, PartialEq)]
struct Block {
    shape: Shape,
    height: Height,
}

impl From<Shape> for Block {
    fn from(shape: Shape) -> Self {
        Self { shape, height: Height::WALL }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct CellLook {
    /// Nothing for a cell that can be walked on.
    block: Option<Block>,
    floor: Art,
    /// Nothing for open sky.
    ceiling: Option<Art>,
}

impl Builder<'_> {
    pub(super) fn lay_tiles(&mut self) {
        let blocks = self.hex_blocks();
        let mut last = None;
        for cell in self.crop.cells().iter() {
            let is_solid = self.bricks.cells.get(cell).is_some_and(Occupant::blocks);
            let block = is_solid.then(|| {
                blocks.get(hex::of_cell(cell)).flatten().unwrap_or(Shape::Boundary.into())
            });
            let look = CellLook {
                block,
                floor: self.ground.floor(cell),
                ceiling: self.ground.ceiling(cell),
            };
            // Long runs of cells are alike, and need only one lookup in the palette.
            let id = last
                .filter(|&(other, _)| other == look)
                .map_or_else(|| self.intern(look), |(_, id)| id);
            last = Some((look, id));
            self.tiles.put(cell - self.names.origin, id);
        }
    }

    fn intern(&mut self, CellLook { block, floor, ceiling }: CellLook) -> TileId {
        let materials = &mut self.material_set.materials;
        let mut tile = Tile::open(
            materials.art(floor),
            ceiling.map_or(MaterialId::SKY, |art| materials.art(art)),
        );
        if !self.ground.is_underground {
            (tile.roof_height, tile.lintel) = (ROOF, [materials.art(Art::Beam); 4]);
        }
        self.tiles.intern(match block {
            None => tile,
            Some(Block { shape: Shape::Open, .. }) => Tile { footing: Footing::Impassable, ..tile },
            Some(Block { shape, height }) => Tile { shape, top: height, ..tile },
        })
    }

    /// What stands in each blocked hex.
    fn hex_blocks(&mut self) -> Patch<Option<Block>> {
        let (occupancy, underground) = (self.occupancy, self.ground.is_underground);
        let mut walls = Patch::filled(self.crop, None);
        for placement in occupancy.placements.iter().filter(|it| {
            it.occupant >= Occupant::Masked && occupancy.hexes.get(it.hex) == Some(it.occupant)
        }) {
            let picture = &placement.proto.picture;
            let art =
                looks::wall(picture, self.ground.floor(hex::brick(placement.hex)), underground);
            let block = match (placement.occupant, looks::fence(picture)) {
                (Occupant::Masked, Some(Fence(fence, height))) => {
                    Block { shape: Shape::Masked(self.material_set.materials.art(fence)), height }
                }
                (Occupant::Masked, None) if art != Art::CaveWall => {
                    Shape::Masked(self.material_set.window(art)).into()
                }
                _ => Shape::wall(self.material_set.materials.art(art)).into(),
            };
            walls.set(placement.hex, Some(block));
        }
        let mut blocks = walls.clone();
        for hex in
            self.crop.iter().filter(|&hex| !occupancy.is_open(hex) && walls.get(hex) == Some(None))
        {
            blocks.set(hex, Some(self.hidden_block(hex, &walls)));
        }
        blocks
    }

    /// What stands in a blocked hex that has no wall of its own.
    fn hidden_block(&mut self, hex: IVec2, walls: &Patch<Option<Block>>) -> Block {
        let (hexes, underground) = (&self.occupancy.hexes, self.ground.is_underground);
        let (around, floor) = (hex::neighbours(hex), self.ground.floor(hex::brick(hex)));
        let wall_at = |near: IVec2| walls.get(near).flatten();
        let materials = &mut self.material_set.materials;
        // Underground, there is nothing beyond the walls but rock, so no gap should show it.
        let is_beyond =
            |near: IVec2| self.regions.label(near).is_some() && !self.regions.is_enclosed(near);
        let hides_outside = underground
            && self.regions.is_enclosed(self.regions.start)
            && around.into_iter().any(is_beyond);
        match hexes.get(hex) {
            Some(Occupant::Prop) => Shape::Open.into(),
            Some(Occupant::Boundary) if !underground => Shape::Boundary.into(),
            Some(Occupant::Blocker)
                if !hides_outside
                    && around.iter().any(|&near| hexes.get(near) == Some(Occupant::Prop)) =>
            {
                Shape::Open.into()
            }
            Some(Occupant::Blocker)
                if !hides_outside && around.into_iter().filter_map(wall_at).count() < 2 =>
            {
                let is_natural = matches!(floor, Art::CaveFloor | Art::Sand);
                let art = if is_natural { Art::CaveWall } else { Art::Scrap };
                Block { shape: Shape::wall(materials.art(art)), height: Height::LOW }
            }
            _ => {
                let nearest = around.into_iter().chain(neighbourhood(hex, 3)).find_map(wall_at);
                nearest.unwrap_or_else(|| {
                    Shape::wall(materials.art(looks::wall("", floor, underground))).into()
                })
            }
        }
    }
}
