//! Hangs a door, and a lintel over it, in each door's hex.

use std::collections::HashSet;

use glam::{DVec2, IVec2};

use super::super::hex;
use super::super::occupancy::{Occupant, Placement};
use super::Builder;
use crate::texture::Art;
use crate::world::{Segment, SegmentKind, Shape, cells_between};

/// In wall heights.
const DOOR_HEIGHT: f64 = 0.74;
const GATE_HEIGHT: f64 = 0.56;

/// How many cells a door may stretch to each side to meet its wall.
const STRETCH: i32 = 2;

/// The cell just past one end of a door.
#[derive(Clone, Copy)]
struct Jamb {
    cell: IVec2,
    /// Whether something stands there for the door to meet.
    is_solid: bool,
}

impl Builder<'_> {
    pub(super) fn add_doors(&mut self) {
        let (occupancy, crop) = (self.occupancy, self.crop);
        let mut hung = HashSet::new();
        let is_door = |it: &&Placement<'_>| {
            it.occupant == Occupant::Door && occupancy.is_open(it.hex) && !it.proto.is_hatch
        };
        for door in occupancy
            .placements
            .iter()
            .filter(is_door)
            .filter(|door| crop.contains(door.hex) && hung.insert(door.hex))
        {
            self.add_door(door);
            self.lines.segments.resize(self.scenery.segments.len(), door.object.span.line);
        }
    }

    fn add_door(&mut self, door: &Placement<'_>) {
        let (brick, origin) = (hex::brick(door.hex), self.names.origin);
        let occupant = |cell: IVec2| self.bricks.cells.get(cell).unwrap_or(Occupant::Boundary);
        // A door could lie along either axis through any untrimmed cell of its brick.
        let lines = cells_between(brick, brick + 1)
            .filter(|&cell| occupant(cell) == Occupant::Door)
            .flat_map(|cell| {
                [IVec2::X, IVec2::Y].map(|axis| {
                    let jamb = |way: IVec2| {
                        let mut outside = (1..=2 + STRETCH)
                            .map(|steps| cell + way * steps)
                            .filter(|&next| hex::of_cell(next) != door.hex);
                        let first = outside.clone().next().unwrap_or(cell + way);
                        outside.find(|&next| occupant(next) != Occupant::Nothing).map_or(
                            Jamb { cell: first, is_solid: false },
                            |cell| Jamb { cell, is_solid: true },
                        )
                    };
                    (axis, [jamb(-axis), jamb(axis)])
                })
            });
        // The best line meets the most walls, and then is the shortest.
        let worth = |(_, jambs): &(IVec2, [Jamb; 2])| {
            (
                jambs.iter().filter(|jamb| jamb.is_solid).count(),
                -(jambs[1].cell - jambs[0].cell).element_sum(),
            )
        };
        let Some((axis, jambs)) = lines.max_by_key(worth) else { return };

        let inner_face = |cell: IVec2, way: f64| {
            (cell - origin).as_dvec2() + DVec2::splat(0.5) + axis.as_dvec2() * way / 2.0
        };
        let (a, b) = (inner_face(jambs[0].cell, 1.0), inner_face(jambs[1].cell, -1.0));
        let walls = jambs.map(|jamb| self.tiles.get(jamb.cell - origin));
        let wall = walls.iter().find_map(|tile| match tile.shape {
            Shape::Wall([material, ..]) if tile.is_opaque() => Some(material),
            _ => None,
        });
        let is_indoors = self.ground.ceiling(brick).is_some();
        let materials = &mut self.material_set.materials;
        let (art, top) = match wall {
            None if !is_indoors => (Art::Bars, GATE_HEIGHT),
            _ if self.ground.is_underground || wall == Some(materials.art(Art::BunkerWall)) => {
                (Art::BunkerDoor, DOOR_HEIGHT)
            }
            _ => (Art::ShackDoor, DOOR_HEIGHT),
        };
        let starts_open = door.object.starts_open;
        self.scenery.segments.push(Segment {
            top,
            starts_open,
            ..Segment::new(a, b, SegmentKind::Door, materials.art(art))
        });
        if top == DOOR_HEIGHT {
            let lintel = wall.unwrap_or_else(|| materials.art(Art::Beam));
            self.scenery
                .segments
                .push(Segment { bottom: top, ..Segment::new(a, b, SegmentKind::Wall, lintel) });
        }
    }
}
