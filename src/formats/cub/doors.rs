//! Puts the doors of a `.cub` grid in their cells: plain, locked and secret.
//!
//! A door is usually one segment across the middle of its cell. Where that would not seal the cell,
//! or would give a secret away, there is a segment on each open side instead.

use std::collections::HashSet;

use glam::IVec2;

use super::styles::Styles;
use super::surfaces::Surfaces;
use super::tiles::flanks;
use super::{Layout, Meaning};
use crate::texture::Art;
use crate::world::{
    Faces, Height, Lock, MaterialId, Segment, SegmentKind, Shape, Side, Tile, TileMap, beside,
    centre_of, connected_cells, neighbourhood,
};

pub struct DoorHanger<'a> {
    pub layout: &'a Layout,
    pub styles: &'a Styles<'a>,
    pub surfaces: &'a mut Surfaces,
    pub tiles: &'a mut TileMap,
    pub segments: &'a mut Vec<Segment>,
}

impl DoorHanger<'_> {
    /// Hangs every door, and gives the cells of each secret. Secret doors that touch are one.
    pub fn hang_all(mut self) -> Vec<Vec<IVec2>> {
        let (layout, mut secrets, mut taken) = (self.layout, Vec::new(), HashSet::new());
        for cell in layout.cells_with(Meaning::Door) {
            if !self.is_secret(cell) {
                self.hang(cell);
                continue;
            }
            let cells = connected_cells(cell, beside, |it| self.is_secret(it) && taken.insert(it));
            cells.iter().for_each(|&cell| self.disguise(cell, Lock::Secret(secrets.len() as u32)));
            if !cells.is_empty() {
                secrets.push(cells);
            }
        }
        // A door that cannot be opened is a wall with a door's picture.
        for &cell in &layout.shut_doors {
            let shape = Shape::wall(self.material(cell));
            self.tiles.edit(cell, |tile| tile.shape = shape);
        }
        secrets
    }

    fn is_secret(&self, cell: IVec2) -> bool {
        self.layout.meaning(cell) == Meaning::Door && self.styles.get(cell).role.is_secret
    }

    /// A door across the middle of its cell, so that it is recessed between two jambs.
    fn hang(&mut self, cell: IVec2) {
        let (role, material) = (self.styles.get(cell).role, self.material(cell));
        let (ends, lock) = (self.ends(cell), role.lock.map_or(Lock::None, Lock::Key));
        // A lock must not be walked round, nor an exit be touched from the near half of its cell.
        if role.is_exit || (lock != Lock::None && !ends.iter().all(|&it| self.is_sealed(cell, it)))
        {
            return self.enclose(cell, lock, [material; 4]);
        }
        let [a, b] = ends.map(|side| centre_of(cell) + side.step().as_dvec2() / 2.0);
        let door = Segment::new(a, b, SegmentKind::Door, material);
        let floor_height = self.tiles.get(cell).floor_height.walls();
        self.segments.push(Segment { floor_height, lock, ..door });
        self.add_jambs(cell, ends);
    }

    /// The two sides of its cell that a door joins: those with more walls, or else with more that
    /// is solid. It slides towards the first.
    fn ends(&self, cell: IVec2) -> [Side; 2] {
        let is_wall = |near: IVec2| self.layout.meaning(near) == Meaning::Wall;
        let [across, down] = IVec2::AXES.map(|axis| {
            let walls = usize::from(is_wall(cell - axis)) + usize::from(is_wall(cell + axis));
            (walls, flanks(self.layout, self.tiles, cell, axis))
        });
        let [first, second] =
            if across >= down { [Side::West, Side::East] } else { [Side::North, Side::South] };
        // It should slide into a wall. Double doors then part.
        if is_wall(cell + first.step()) { [first, second] } else { [second, first] }
    }

    /// Whether nobody can slip past one end of a door: it meets a block, a ledge, or a door with
    /// the same lock.
    fn is_sealed(&self, cell: IVec2, end: Side) -> bool {
        let near = cell + end.step();
        let is_twin = self.layout.meaning(near) == Meaning::Door
            && self.styles.get(near).role.lock == self.styles.get(cell).role.lock;
        is_twin || self.tiles.get(near).blocks() || self.tiles.is_ledge(cell, near)
    }

    /// Gives the walls at a door's ends the picture of a frame, on the faces towards it.
    fn add_jambs(&mut self, cell: IVec2, ends: [Side; 2]) {
        let jamb = self.surfaces.materials.art(Art::Jamb);
        for side in ends {
            self.tiles.edit(cell + side.step(), |tile| {
                if tile.is_opaque()
                    && let Shape::Wall(faces) = &mut tile.shape
                {
                    faces[side as usize] = jamb;
                }
            });
        }
    }

    /// A door that is flush with the wall that it is in, and under more of it.
    fn disguise(&mut self, cell: IVec2, lock: Lock) {
        let walls = beside(cell).into_iter().chain(neighbourhood(cell, 1));
        let wall = walls.map(|near| *self.tiles.get(near)).find(Tile::is_opaque);
        let faces = match (self.styles.get(cell).door, wall.map(|wall| wall.shape)) {
            (Some(own), _) => [own; 4],
            (None, Some(Shape::Wall(faces))) => faces,
            _ => self.surfaces.walls,
        };
        // Even in a yard it needs a roof, to carry the wall above it.
        let (floor, roofing) = (self.tiles.get(cell).floor_height, self.surfaces.floor);
        self.tiles.edit(cell, |tile| {
            (tile.ceiling_height, tile.lintel) = (floor + Height::WALL, faces);
            tile.roof_height = wall
                .map_or(tile.roof_height, |wall| wall.top.max(wall.roof_height))
                .max(tile.ceiling_height);
            if tile.ceiling == MaterialId::SKY {
                tile.ceiling = roofing;
            }
        });
        self.enclose(cell, lock, faces);
    }

    /// A door on each open side of a cell.
    fn enclose(&mut self, cell: IVec2, lock: Lock, faces: Faces) {
        let floor = self.tiles.get(cell).floor_height;
        // Each is named by the way that someone faces to look at it.
        for side in Side::ALL {
            let outside = cell - side.step();
            let is_inside = self.is_secret(cell) && self.is_secret(outside);
            if !self.tiles.get(outside).is_opaque() && !is_inside {
                let half = side.step().as_dvec2() / 2.0;
                let [a, b] = [1.0, -1.0].map(|end| centre_of(cell) - half + half.perp() * end);
                let door = Segment::new(a, b, SegmentKind::Door, faces[side as usize]);
                self.segments.push(Segment { floor_height: floor.walls(), lock, ..door });
            }
        }
    }

    fn material(&mut self, cell: IVec2) -> MaterialId {
        let picture = self.styles.get(cell).door.or(self.surfaces.door);
        picture.unwrap_or_else(|| self.surfaces.materials.art(Art::OakDoor))
    }
}
