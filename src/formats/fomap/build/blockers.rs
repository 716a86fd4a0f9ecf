//! What is shown in a blocked hex that has no wall of its own.
//!
//! The game's pictures are larger than a hex, and hidden blockers fill out their shapes. Left unseen,
//! those would be invisible walls, so each is shown as a part of what it most likely belongs to.

use glam::IVec2;

use super::super::hex::{self, Patch};
use super::super::occupancy::Occupant;
use super::Builder;
use super::tiles::Block;
use super::walls::Wall;
use crate::world::{Height, Shape, neighbourhood};

/// The height of a hidden blocker that belongs to nothing.
const KERB: Height = Height::new(0.12);

/// How many hexes away a filler looks for the wall that it is a part of.
const WALL_SEARCH: i32 = 3;

/// How many hexes away a blocker looks for the mountain whose foot it marks.
const CLIFF_SEARCH: i32 = 2;

/// What the props say about a hex. Where several do, the latest in this list counts.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    #[default]
    None,
    /// Part of a sprite that is larger than its own hex.
    NearSprite,
    Boundary,
    /// A sprite stands here, and blocks.
    Sprite,
}

impl Builder<'_> {
    pub(super) fn roles(&self) -> Patch<Role> {
        let mut roles = Patch::filled(self.crop, Role::None);
        let mut give = |hex: IVec2, role: Role| roles.update(hex, |before: Role| before.max(role));
        for (placement, look) in self.objects() {
            let (hex, blocks) = (placement.hex, placement.occupant == Occupant::Prop);
            match self.sprite_look(placement, look) {
                // Grass and litter are too slight to be what is in the way.
                Some(look) if look.lift == 0.0 && (blocks || look.is_furniture) => {
                    neighbourhood(hex, look.reach).for_each(|near| give(near, Role::NearSprite));
                    give(hex, if blocks { Role::Sprite } else { Role::None });
                }
                _ if look.is_some_and(|look| look.is_boundary) => give(hex, Role::Boundary),
                _ => {}
            }
        }
        roles
    }

    /// The boundary, nothing where a sprite shows what is in the way, more of a wall nearby, or a kerb.
    pub(super) fn hidden_block(
        &mut self,
        hex: IVec2,
        role: Role,
        walls: &Patch<Option<Wall>>,
    ) -> Block {
        let occupant = self.occupancy.hexes.get(hex).unwrap_or(Occupant::Boundary);
        let is_boundary = occupant == Occupant::Boundary || role == Role::Boundary;
        if is_boundary && !self.ground.is_underground {
            return Shape::Boundary.into();
        }
        let (is_filler, is_edge) = (occupant.is_wall(), is_boundary || self.is_edge(hex));
        if role == Role::Sprite || role == Role::NearSprite && !is_filler && !is_edge {
            return Shape::Open.into();
        }
        let (around, wall_at) = (hex::neighbours(hex), |near: IVec2| walls.get(near).flatten());
        let fills_gap = is_filler || is_edge || around.into_iter().filter_map(wall_at).count() >= 2;
        let nearest =
            || around.into_iter().chain(neighbourhood(hex, WALL_SEARCH)).find_map(wall_at);
        match fills_gap.then(nearest).flatten() {
            Some(wall) => self.block_of(wall, hex),
            None if role == Role::NearSprite && !is_edge => Shape::Open.into(),
            None if fills_gap && self.ground.is_roofed(hex::brick(hex)) => {
                self.block_of(self.plain_wall(hex, true), hex)
            }
            None => self.lone_block(hex),
        }
    }

    /// Whether a hex lies between an underground level and the unused space around it. That space
    /// should be solid rock, so such a hex must not be seen past.
    fn is_edge(&self, hex: IVec2) -> bool {
        let regions = self.regions;
        let is_beyond = |near: IVec2| regions.of(near).is_some_and(|region| !region.is_enclosed);
        self.ground.is_underground
            && regions.is_enclosed(regions.start)
            && hex::neighbours(hex).into_iter().any(is_beyond)
    }

    /// For a hex with neither a wall nor a sprite near it, so that only the floor says why it blocks.
    fn lone_block(&mut self, hex: IVec2) -> Block {
        let floor = self.ground.under(hex);
        if floor.is_water {
            return Shape::Open.into();
        }
        // The game draws a mountain flat, in floor tiles, and sets blockers along its foot.
        let mut floors = neighbourhood(hex, CLIFF_SEARCH).map(|near| self.ground.under(near));
        let (paint, height) = match floors.find(|floor| floor.is_cliff) {
            Some(cliff) => (cliff.wall, Height::WALL),
            None => (floor.wall.filter(|_| floor.is_outdoor), KERB),
        };
        let paint = paint.unwrap_or_else(|| self.plain_wall(hex, true).paint);
        Block { shape: Shape::wall(self.material_set.materials.paint(paint)), height }
    }
}
