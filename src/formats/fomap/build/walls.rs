//! Gives each cell its tile: walls, fences, obstacles and the boundary.

use glam::IVec2;

use super::super::hex::{self, Patch};
use super::super::occupancy::Occupant;
use super::Builder;
use super::looks::{self, Variant};
use crate::texture::Art;
use crate::world::{Footing, MaterialId, Shape, Tile, TileId, neighbourhood};

#[derive(Clone, Copy, PartialEq)]
struct CellLook {
    /// Nothing for a cell that can be walked on.
    shape: Option<Shape>,
    floor: Art,
    /// Nothing for open sky.
    ceiling: Option<Art>,
}

impl Builder<'_> {
    pub(super) fn lay_tiles(&mut self) {
        let shapes = self.hex_shapes();
        let mut last = None;
        for cell in self.crop.cells().iter() {
            let is_solid = self.bricks.cells.get(cell).is_some_and(Occupant::blocks);
            let shape = is_solid
                .then(|| shapes.get(hex::of_cell(cell)).flatten().unwrap_or(Shape::Boundary));
            let look = CellLook {
                shape,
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

    fn intern(&mut self, CellLook { shape, floor, ceiling }: CellLook) -> TileId {
        let materials = &mut self.material_set.materials;
        let tile = Tile::open(
            materials.art(floor),
            ceiling.map_or(MaterialId::SKY, |art| materials.art(art)),
        );
        self.tiles.intern(match shape {
            None => tile,
            Some(Shape::Open) => Tile { footing: Footing::Impassable, ..tile },
            Some(shape) => tile.with(shape),
        })
    }

    /// The shape of each blocked hex. `Open` means that a sprite shows what is in the way.
    fn hex_shapes(&mut self) -> Patch<Option<Shape>> {
        let (occupancy, underground) = (self.occupancy, self.ground.is_underground);
        let mut walls = Patch::filled(self.crop, None);
        for placement in occupancy.placements.iter().filter(|it| {
            it.occupant >= Occupant::Masked && occupancy.hexes.get(it.hex) == Some(it.occupant)
        }) {
            let picture = &placement.proto.picture;
            let art =
                looks::wall(picture, self.ground.floor(hex::brick(placement.hex)), underground);
            let shape = match (placement.occupant, looks::fence(picture)) {
                (Occupant::Masked, Some(Art::Bars)) => {
                    Shape::Masked(self.material_set.materials.art(Art::Bars))
                }
                (Occupant::Masked, Some(fence)) => {
                    Shape::Masked(self.material_set.variant(fence, Variant::Fence))
                }
                (Occupant::Masked, None) if art != Art::CaveWall => {
                    Shape::Masked(self.material_set.variant(art, Variant::Window))
                }
                _ => Shape::wall(self.material_set.materials.art(art)),
            };
            walls.set(placement.hex, Some(shape));
        }
        let mut shapes = walls.clone();
        for hex in
            self.crop.iter().filter(|&hex| !occupancy.is_open(hex) && walls.get(hex) == Some(None))
        {
            shapes.set(hex, Some(self.hidden_shape(hex, &walls)));
        }
        shapes
    }

    /// The shape of a blocked hex that has no wall of its own.
    fn hidden_shape(&mut self, hex: IVec2, walls: &Patch<Option<Shape>>) -> Shape {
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
            Some(Occupant::Prop) => Shape::Open,
            Some(Occupant::Boundary) if !underground => Shape::Boundary,
            Some(Occupant::Blocker)
                if !hides_outside
                    && around.iter().any(|&near| hexes.get(near) == Some(Occupant::Prop)) =>
            {
                Shape::Open
            }
            Some(Occupant::Blocker)
                if !hides_outside && around.into_iter().filter_map(wall_at).count() < 2 =>
            {
                Shape::Low(materials.art(if matches!(floor, Art::CaveFloor | Art::Sand) {
                    Art::CaveWall
                } else {
                    Art::Scrap
                }))
            }
            _ => {
                let nearest = around.into_iter().chain(neighbourhood(hex, 3)).find_map(wall_at);
                nearest.unwrap_or_else(|| {
                    Shape::wall(materials.art(looks::wall("", floor, underground)))
                })
            }
        }
    }
}
