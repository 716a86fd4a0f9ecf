//! Hangs a door, and a lintel over it, in each door's hex.
//!
//! A map does not say which way a door lies, so it is hung across the line that best meets the walls.

use std::cmp::Reverse;
use std::collections::HashSet;

use glam::IVec2;

use super::super::hex::{self, Patch};
use super::super::occupancy::{Occupant, Placement};
use super::Builder;
use super::looks::{Kind, Look};
use super::walls::Wall;
use crate::texture::Art;
use crate::world::{Paint, Segment, SegmentKind, cells_between, centre_of, neighbourhood};

/// In wall heights.
const DOOR_HEIGHT: f64 = 0.74;
const GATE_HEIGHT: f64 = 0.56;

/// How many cells a door may stretch to each side to meet its wall.
const STRETCH: i32 = 2;

/// How many hexes away a door looks for the wall that it should suit.
const WALL_SEARCH: i32 = 3;

/// The cell just past one end of a door.
#[derive(Clone, Copy)]
struct Jamb {
    cell: IVec2,
    /// Whether something stands there for the door to meet.
    is_solid: bool,
}

/// A line of cells that a door could close.
struct Doorway {
    /// The step from the first jamb towards the second.
    axis: IVec2,
    jambs: [Jamb; 2],
}

impl Builder<'_> {
    pub(super) fn add_doors(&mut self, walls: &Patch<Option<Wall>>) {
        let mut hung = HashSet::new();
        for (door, look) in self.objects() {
            let is_door = door.occupant == Occupant::Door && !door.proto.is_hatch;
            if is_door && self.occupancy.is_open(door.hex) && hung.insert(door.hex) {
                self.add_door(door, look, walls);
                // The door and its lintel both come from this line.
                self.lines.segments.resize(self.scenery.segments.len(), door.object.span.line);
            }
        }
    }

    fn add_door(&mut self, door: &Placement<'_>, look: Option<Look>, walls: &Patch<Option<Wall>>) {
        let Some(Doorway { axis, jambs }) = self.best_doorway(door.hex) else { return };
        let [first, second] = jambs.map(|jamb| jamb.cell - self.names.origin);
        let half_step = axis.as_dvec2() / 2.0;
        let (a, b) = (centre_of(first) + half_step, centre_of(second) - half_step);

        let is_walled = self.tiles.get(first).is_opaque() || self.tiles.get(second).is_opaque();
        let is_gate = !is_walled && !self.ground.is_roofed(hex::brick(door.hex));
        // The jambs may be hidden pieces, so the wall is the nearest that has a look of its own.
        let wall = (1..=WALL_SEARCH)
            .flat_map(|reach| neighbourhood(door.hex, reach))
            .find_map(|near| walls.get(near).flatten().filter(|wall| wall.is_solid()));
        let Some(paint) = door_paint(look, wall, is_gate) else { return };
        self.scenery.segments.push(Segment {
            top: if is_gate { GATE_HEIGHT } else { DOOR_HEIGHT },
            starts_open: door.object.starts_open,
            ..Segment::new(a, b, SegmentKind::Door, self.material_set.materials.paint(paint))
        });
        if !is_gate {
            let paint = wall.map_or(Art::Beam.into(), |it| self.lintel_paint(it, door.hex, axis));
            let material = self.material_set.materials.paint(paint);
            let lintel = Segment::new(a, b, SegmentKind::Wall, material);
            self.scenery.segments.push(Segment { bottom: DOOR_HEIGHT, ..lintel });
        }
    }

    /// A door could lie along either axis, through any untrimmed cell of its brick. The best line
    /// meets the most walls, and then is the shortest.
    fn best_doorway(&self, hex: IVec2) -> Option<Doorway> {
        let brick = hex::brick(hex);
        let doorway = |cell: IVec2, axis: IVec2| Doorway {
            axis,
            jambs: [self.jamb(cell, -axis), self.jamb(cell, axis)],
        };
        cells_between(brick, brick + 1)
            .filter(|&cell| self.bricks.cells.get(cell) == Some(Occupant::Door))
            .flat_map(|cell| IVec2::AXES.map(|axis| doorway(cell, axis)))
            .max_by_key(|Doorway { jambs, .. }| {
                let solid_count = jambs.iter().filter(|jamb| jamb.is_solid).count();
                let length = (jambs[1].cell - jambs[0].cell).element_sum();
                (solid_count, Reverse(length))
            })
    }

    /// Going by `step` from a cell of a door's brick: the first cell outside the brick that holds
    /// anything, or if none is near, the first outside it.
    fn jamb(&self, from: IVec2, step: IVec2) -> Jamb {
        let outside = || {
            let cells = (1..=2 + STRETCH).map(|steps| from + step * steps);
            cells.filter(|&cell| hex::of_cell(cell) != hex::of_cell(from))
        };
        match outside().find(|&cell| self.bricks.cells.get(cell) != Some(Occupant::Nothing)) {
            Some(cell) => Jamb { cell, is_solid: true },
            None => Jamb { cell: outside().next().unwrap_or(from + step), is_solid: false },
        }
    }

    /// A lintel has one picture for both sides: that of its wall's two faces if they agree, and
    /// otherwise the wall's own.
    fn lintel_paint(&self, wall: Wall, hex: IVec2, axis: IVec2) -> Paint {
        let [front, back] =
            [axis.perp(), -axis.perp()].map(|way| wall.face(&self.ground, hex::brick(hex), way));
        if front == back { front } else { wall.paint }
    }
}

/// The door's own look, or else one that suits its wall. A gate must be seen through, like its fence.
fn door_paint(look: Option<Look>, wall: Option<Wall>, is_gate: bool) -> Option<Paint> {
    if is_gate {
        let own = look.filter(|look| look.is_see_through).and_then(|look| look.paint);
        return own.or_else(|| Look::of_word(Kind::Door, "gate").paint);
    }
    let own = look.and_then(|look| look.paint);
    own.or_else(|| wall?.look.door).or_else(|| Look::unknown(Kind::Door).paint)
}
