//! Hangs a door, and a lintel over it, in each door's hex.

use std::collections::HashSet;

use glam::{DVec2, IVec2};

use super::super::hex::{self, Patch};
use super::super::occupancy::{Occupant, Placement};
use super::Builder;
use super::looks::{Kind, Look};
use super::walls::Wall;
use crate::texture::Art;
use crate::world::{Segment, SegmentKind, cells_between, neighbourhood};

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
    pub(super) fn add_doors(&mut self, walls: &Patch<Option<Wall>>) {
        let mut hung = HashSet::new();
        for (door, look) in self.objects() {
            let is_door = door.occupant == Occupant::Door && !door.proto.is_hatch;
            if is_door && self.occupancy.is_open(door.hex) && hung.insert(door.hex) {
                self.add_door(door, look, walls);
                self.lines.segments.resize(self.scenery.segments.len(), door.object.span.line);
            }
        }
    }

    fn add_door(&mut self, door: &Placement<'_>, look: Option<Look>, walls: &Patch<Option<Wall>>) {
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
        let is_walled = jambs.iter().any(|jamb| self.tiles.get(jamb.cell - origin).is_opaque());
        let is_gate = !is_walled && !self.ground.is_roofed(brick);
        // The jambs may be hidden pieces, so the wall is the nearest that has a look of its own.
        let wall = (1..=3)
            .flat_map(|reach| neighbourhood(door.hex, reach))
            .find_map(|near| walls.get(near).flatten().filter(|wall| wall.is_solid()));
        let named = look.filter(|look| !is_gate || look.is_see_through).and_then(|look| look.paint);
        let paint = named.or_else(|| match wall.and_then(|wall| wall.look.door) {
            _ if is_gate => Look::of_word(Kind::Door, "gate").paint,
            None => Look::unknown(Kind::Door).paint,
            suited => suited,
        });
        let Some(paint) = paint else { return };
        self.scenery.segments.push(Segment {
            top: if is_gate { GATE_HEIGHT } else { DOOR_HEIGHT },
            starts_open: door.object.starts_open,
            ..Segment::new(a, b, SegmentKind::Door, self.material_set.materials.paint(paint))
        });
        if !is_gate {
            // A lintel has one picture for both sides, so it differs from its wall's only if both do.
            let faces = |wall: Wall| {
                let [front, back] =
                    [1, -1].map(|way| wall.face(&self.ground, brick, way * axis.perp()));
                if front == back { front } else { wall.paint }
            };
            let lintel = self.material_set.materials.paint(wall.map_or(Art::Beam.into(), faces));
            let lintel = Segment::new(a, b, SegmentKind::Wall, lintel);
            self.scenery.segments.push(Segment { bottom: DOOR_HEIGHT, ..lintel });
        }
    }
}
