//! Hangs a door, and a lintel over it, in each door's hex.

use std::collections::HashSet;

use glam::{DVec2, IVec2};

use super::super::hex;
use super::super::terrain::{Occupant, Placement};
use super::Builder;
use crate::texture::Art;
use crate::world::{Segment, SegmentKind, Shape, cells_between};

/// In wall heights.
const DOOR_HEIGHT: f64 = 0.74;
const GATE_HEIGHT: f64 = 0.56;

/// How many cells a door may stretch to each side to meet its wall.
const STRETCH: i32 = 2;

impl Builder<'_> {
    pub(super) fn add_doors(&mut self) {
        let (terrain, crop) = (self.terrain, self.crop);
        let mut hung = HashSet::new();
        let is_door = |it: &&Placement<'_>| {
            it.occupant == Occupant::Door && terrain.is_open(it.hex) && !it.proto.is_hatch
        };
        for door in terrain
            .placements
            .iter()
            .filter(is_door)
            .filter(|door| crop.contains(door.hex) && hung.insert(door.hex))
        {
            self.add_door(door);
        }
    }

    fn add_door(&mut self, door: &Placement<'_>) {
        let (brick, origin) = (hex::brick(door.hex), self.names.origin);
        let occupant = |cell: IVec2| self.bricks.cells.get(cell).unwrap_or(Occupant::Boundary);
        // The lines through what is left of the brick, each with the cells that stop it at its ends.
        let lines = cells_between(brick, brick + 1)
            .filter(|&cell| occupant(cell) == Occupant::Door)
            .flat_map(|cell| {
                [IVec2::X, IVec2::Y].map(|axis| {
                    let stop = |way: IVec2| {
                        let mut outside = (1..=2 + STRETCH)
                            .map(|steps| cell + way * steps)
                            .filter(|&next| hex::of_cell(next) != door.hex);
                        let first = outside.clone().next().unwrap_or(cell + way);
                        outside
                            .find(|&next| occupant(next) != Occupant::Nothing)
                            .map_or((first, false), |next| (next, true))
                    };
                    (axis, [stop(-axis), stop(axis)])
                })
            });
        let worth = |(_, stops): &(IVec2, [(IVec2, bool); 2])| {
            (stops.iter().filter(|stop| stop.1).count(), -(stops[1].0 - stops[0].0).element_sum())
        };
        let Some((axis, stops)) = lines.max_by_key(worth) else { return };

        let inner_face = |cell: IVec2, way: f64| {
            (cell - origin).as_dvec2() + DVec2::splat(0.5) + axis.as_dvec2() * way / 2.0
        };
        let (a, b) = (inner_face(stops[0].0, 1.0), inner_face(stops[1].0, -1.0));
        let wall = stops.iter().find_map(|&(cell, _)| match self.tiles.get(cell - origin).shape {
            Shape::Wall([material, ..]) => Some(material),
            _ => None,
        });
        let is_indoors = self.ground.ceiling(brick).is_some();
        let materials = &mut self.wardrobe.materials;
        let (art, top) = match wall {
            None if !is_indoors => (Art::Bars, GATE_HEIGHT),
            _ if self.ground.is_underground || wall == Some(materials.art(Art::BunkerWall)) => {
                (Art::BunkerDoor, DOOR_HEIGHT)
            }
            _ => (Art::ShackDoor, DOOR_HEIGHT),
        };
        if door.object.starts_open {
            self.scenery.open_doors.push(self.scenery.segments.len());
        }
        self.scenery
            .segments
            .push(Segment { top, ..Segment::new(a, b, SegmentKind::Door, materials.art(art)) });
        if top == DOOR_HEIGHT {
            let lintel = wall.unwrap_or_else(|| materials.art(Art::Beam));
            self.scenery
                .segments
                .push(Segment { bottom: top, ..Segment::new(a, b, SegmentKind::Wall, lintel) });
        }
    }
}
