//! Gives each cell its tile: walls, fences, obstacles and the boundary.

use glam::IVec2;

use super::super::hex::{self, Patch};
use super::super::terrain::Occupant;
use super::Builder;
use super::looks::{self, Cut};
use crate::texture::Art;
use crate::world::{Footing, MaterialId, Shape, Tile, neighbourhood};

impl Builder<'_> {
    pub(super) fn lay_tiles(&mut self) {
        let shapes = self.hex_shapes();
        let mut last = None;
        for cell in self.crop.cells().iter() {
            let is_solid = self.bricks.cells.get(cell).is_some_and(Occupant::blocks);
            let shape = is_solid
                .then(|| shapes.get(hex::of_cell(cell)).flatten().unwrap_or(Shape::Boundary));
            let look = (shape, self.ground.floor(cell), self.ground.ceiling(cell));
            // Long runs of cells are alike, and need only one lookup in the palette.
            let id = last
                .filter(|&(other, _)| other == look)
                .map_or_else(|| self.intern(look), |(_, id)| id);
            last = Some((look, id));
            self.tiles.put(cell - self.names.origin, id);
        }
    }

    /// `shape` is nothing for a cell that can be walked on.
    fn intern(
        &mut self,
        (shape, floor, ceiling): (Option<Shape>, Art, Option<Art>),
    ) -> crate::world::TileId {
        let materials = &mut self.wardrobe.materials;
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
        let (terrain, underground) = (self.terrain, self.ground.is_underground);
        let mut walls = Patch::filled(self.crop, None);
        for placement in terrain.placements.iter().filter(|it| {
            it.occupant >= Occupant::Screen && terrain.hexes.get(it.hex) == Some(it.occupant)
        }) {
            let picture = &placement.proto.picture;
            let art =
                looks::wall(picture, self.ground.floor(hex::brick(placement.hex)), underground);
            let shape = match (placement.occupant, looks::fence(picture)) {
                (Occupant::Screen, Some(Art::Bars)) => {
                    Shape::Screen(self.wardrobe.materials.art(Art::Bars))
                }
                (Occupant::Screen, Some(fence)) => {
                    Shape::Screen(self.wardrobe.cut(fence, Cut::Fence))
                }
                (Occupant::Screen, None) if art != Art::CaveWall => {
                    Shape::Screen(self.wardrobe.cut(art, Cut::Window))
                }
                _ => Shape::wall(self.wardrobe.materials.art(art)),
            };
            walls.set(placement.hex, Some(shape));
        }
        let mut shapes = walls.clone();
        for hex in
            self.crop.iter().filter(|&hex| !terrain.is_open(hex) && walls.get(hex) == Some(None))
        {
            shapes.set(hex, Some(self.hidden_shape(hex, &walls)));
        }
        shapes
    }

    /// The shape of a blocked hex that has no wall of its own.
    fn hidden_shape(&mut self, hex: IVec2, walls: &Patch<Option<Shape>>) -> Shape {
        let (hexes, underground) = (&self.terrain.hexes, self.ground.is_underground);
        let (around, floor) = (hex::neighbours(hex), self.ground.floor(hex::brick(hex)));
        let wall_at = |near: IVec2| walls.get(near).flatten();
        let materials = &mut self.wardrobe.materials;
        // Underground, there is nothing beyond the walls but rock, so no gap should show it.
        let is_beyond =
            |near: IVec2| self.regions.label(near).is_some() && !self.regions.is_enclosed(near);
        let hides_outside = underground
            && self.regions.is_enclosed(self.regions.spawn)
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
