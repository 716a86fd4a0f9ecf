//! What is in a walker's way, and where there is room to stand.
//!
//! A walker is a circle. It overlaps a shape just when the shape's nearest point is within its
//! radius. So blocks, ledges, segments and props all come down to an [`Obstacle`]: a point to keep
//! away from.

use glam::{DVec2, IVec2};

use super::trace::off_centre;
use super::{DoorOpenness, Level, PLAYER_RADIUS, cell_of, centre_of, neighbourhood};

/// A shallower overlap is only rounding, left over from being pushed out.
const TOLERANCE: f64 = 1e-9;

/// The places that are tried within a cell: a lattice of this spacing, in cells, which reaches this
/// many points from the middle each way, and so just stays inside.
const LATTICE_SPACING: f64 = 0.12;
const LATTICE_REACH: i32 = 4;

/// Something in a walker's way.
#[derive(Clone, Copy, Debug)]
pub struct Obstacle {
    /// Its middle if it is round, and otherwise its point that is nearest to the walker.
    pub point: DVec2,
    /// How far the walker's centre must keep from that point.
    pub clearance: f64,
}

impl Obstacle {
    /// A circle, or with no radius a point of a wall.
    pub fn new(point: DVec2, radius: f64) -> Self {
        Self { point, clearance: PLAYER_RADIUS + radius }
    }

    /// How deep a walker at `position` is in it, if they are.
    pub fn overlap(&self, position: DVec2) -> Option<f64> {
        let depth = self.clearance - position.distance(self.point);
        (depth > TOLERANCE).then_some(depth)
    }
}

impl Level {
    /// The blocks, ledges, segments and props near `position`.
    pub fn obstacles<'a>(
        &'a self,
        position: DVec2,
        doors: DoorOpenness<'a>,
    ) -> impl Iterator<Item = Obstacle> + 'a {
        let here = cell_of(position);
        let blocks = neighbourhood(here, 1)
            .filter(|&cell| self.tiles.get(cell).blocks())
            .map(move |cell| position.clamp(cell.as_dvec2(), cell.as_dvec2() + 1.0));
        // The east and south edges of each cell. Each is a box with no width, to clamp into likewise.
        let edges = neighbourhood(here, 1).flat_map(|cell| IVec2::AXES.map(|step| (cell, step)));
        let ledges = edges.filter(|&(cell, step)| self.tiles.is_ledge(cell, cell + step)).map(
            move |(cell, step)| position.clamp((cell + step).as_dvec2(), cell.as_dvec2() + 1.0),
        );
        let segments = self.segments.near(here, 1).filter_map(move |(index, segment)| {
            let extent = 1.0 - doors.of(index, segment);
            (segment.blocks() && extent > 0.0).then(|| segment.nearest(position, extent))
        });
        let props = self.props.near(here, 1).filter(|(_, prop)| prop.radius > 0.0);
        let props = props.map(|(_, prop)| Obstacle::new(prop.sprite.position, prop.radius));
        blocks.chain(ledges).chain(segments).map(|point| Obstacle::new(point, 0.0)).chain(props)
    }

    /// Where the player can stand in `cell`, or else in the nearest cell that has room.
    pub fn nearest_room(&self, cell: IVec2) -> Option<DVec2> {
        // Ever larger squares, since room is nearly always close by.
        [0, 1, 4, 16, 64].into_iter().find_map(|reach| {
            let mut near: Vec<_> = neighbourhood(cell, reach)
                .filter(|&near| self.tiles.get(near).is_walkable())
                .collect();
            near.sort_by_key(|near| near.distance_squared(cell));
            near.into_iter().find_map(|near| self.standing_room(near))
        })
    }

    /// Where the player can stand in a walkable cell: its middle, or as near to it as there is room.
    pub fn standing_room(&self, cell: IVec2) -> Option<DVec2> {
        if !self.tiles.get(cell).is_walkable() {
            return None;
        }
        let offsets = (0..=LATTICE_REACH).flat_map(|reach| neighbourhood(IVec2::ZERO, reach));
        let is_free = |&position: &DVec2| {
            self.obstacles(position, DoorOpenness::AllShut).all(|it| it.overlap(position).is_none())
                && self.is_clear(off_centre(cell), position, DoorOpenness::AllOpen)
        };
        offsets.map(|offset| centre_of(cell) + offset.as_dvec2() * LATTICE_SPACING).find(is_free)
    }
}
