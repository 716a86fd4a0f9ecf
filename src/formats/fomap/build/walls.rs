//! Walls, fences and windows.

use glam::IVec2;

use super::super::hex::{self, Patch};
use super::super::occupancy::{Occupant, Placement};
use super::Builder;
use super::ground::Ground;
use super::looks::{Form, Kind, Look};
use super::tiles::Block;
use crate::texture::Art;
use crate::world::{Height, Paint, Shape, Side, neighbourhood};

/// The height of a wall of no known kind that lets light through. It may be a fence or a window sill.
const PARAPET: Height = Height::new(0.36);

/// Tiles are larger than hexes, and reach under walls from the other side. So the room that a face
/// looks into is judged this many cells from the wall.
const CLEARANCE: i32 = 4;

/// A piece of wall, or a prop that is drawn like one.
#[derive(Clone, Copy)]
pub struct Wall {
    pub look: Look,
    pub paint: Paint,
    height: Height,
    has_window: bool,
}

impl Wall {
    fn new(look: Look) -> Option<Self> {
        let height = look.height.unwrap_or(Height::WALL);
        Some(Self { look, paint: look.paint?, height, has_window: false })
    }

    /// Whether it reaches the ceiling and cannot be seen through.
    pub fn is_solid(self) -> bool {
        self.height == Height::WALL && !self.look.is_see_through
    }

    /// Its picture for someone who looks at a cell of it in the direction `facing`.
    pub fn face(self, ground: &Ground, cell: IVec2, facing: IVec2) -> Paint {
        let viewer = cell - CLEARANCE * facing;
        let inside = self.look.inside.filter(|_| ground.is_indoors(viewer));
        let of_floor = || self.look.is_by_floor.then(|| ground.floor(viewer).wall)?;
        inside.or_else(of_floor).unwrap_or(self.paint)
    }
}

impl Builder<'_> {
    /// The wall of each hex that has its own.
    pub(super) fn walls(&self) -> Patch<Option<Wall>> {
        let (hexes, mut walls) = (&self.occupancy.hexes, Patch::filled(self.crop, None));
        for (placement, look) in self.objects() {
            let wall = match placement.occupant {
                // Something else on its hex outranks it.
                own if hexes.get(placement.hex) != Some(own) => None,
                Occupant::Wall | Occupant::Masked => self.wall(placement, look),
                Occupant::Prop => {
                    look.filter(|look| matches!(look.form, Form::Block(_))).and_then(Wall::new)
                }
                _ => None,
            };
            walls.update(placement.hex, |before| wall.or(before));
            // A hut or a ship may be one prop, with hidden blockers for its sides.
            if let Some(wall) = wall.filter(|wall| wall.look.reach > 1) {
                let is_blocker = |&near: &IVec2| hexes.get(near) == Some(Occupant::Blocker);
                for near in neighbourhood(placement.hex, wall.look.reach).filter(is_blocker) {
                    walls.set(near, Some(wall));
                }
            }
        }
        walls
    }

    fn wall(&self, placement: &Placement<'_>, look: Option<Look>) -> Option<Wall> {
        let lets_light_through = placement.occupant == Occupant::Masked;
        match look {
            Some(look) => Wall::new(look).map(|wall| Wall {
                has_window: lets_light_through && wall.is_solid() && !look.is_windowless,
                ..wall
            }),
            None => {
                let wall = self.plain_wall(placement.hex, placement.proto.picture.is_empty());
                Some(if lets_light_through { Wall { height: PARAPET, ..wall } } else { wall })
            }
        }
    }

    /// A wall of no known kind. If it has no name at all, the floor is the only clue.
    pub(super) fn plain_wall(&self, hex: IVec2, is_nameless: bool) -> Wall {
        let floor = self.ground.under(hex);
        let paint = floor.wall.filter(|_| is_nameless && self.ground.is_underground);
        let look = Look::unknown(Kind::Wall);
        let paint = paint.or(look.paint).unwrap_or(Art::ConcreteWall.into());
        Wall { look, paint, height: Height::WALL, has_window: false }
    }

    pub(super) fn block_of(&mut self, wall: Wall, hex: IVec2) -> Block {
        let (ground, set) = (&self.ground, &mut self.material_set);
        let shape = if wall.look.is_see_through {
            Shape::Masked(set.materials.paint(wall.paint))
        } else if wall.has_window {
            Shape::Masked(set.window(wall.paint))
        } else {
            match Side::ALL.map(|side| wall.face(ground, hex::brick(hex), side.step())) {
                faces if faces == [faces[0]; 4] => Shape::wall(set.materials.paint(faces[0])),
                faces => Shape::Wall(faces.map(|face| set.materials.paint(face))),
            }
        };
        Block { shape, height: wall.height }
    }
}
