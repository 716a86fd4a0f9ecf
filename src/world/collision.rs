//! Where the player has room to stand, and which way they have room to look.

use std::f64::consts::TAU;

use glam::{DVec2, IVec2};

use super::trace::off_centre;
use super::{DoorOpenness, GridRay, Level, PLAYER_RADIUS, Pose, cell_of, centre_of, neighbourhood};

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
        Some(self.clearance - position.distance(self.point)).filter(|&depth| depth > 1e-9)
    }
}

/// A way to face, and how good the view is.
#[derive(Clone, Copy, Debug)]
pub struct RatedPose {
    /// Where to stand and face.
    pub pose: Pose,
    /// Higher for more open space ahead.
    pub score: f64,
}

impl Level {
    /// How far one could walk straight ahead from a pose, up to `limit` cells.
    pub fn room_ahead(&self, pose: Pose, limit: f64) -> f64 {
        let mut ray = GridRay::new(pose.position, pose.forward());
        let mut last = ray.cell;
        while ray.entry < limit
            && self.tiles.get(ray.cell).is_walkable()
            && !self.tiles.is_ledge(last, ray.cell)
        {
            last = ray.cell;
            ray.step();
        }
        ray.entry.min(
            limit
                * self.trace(
                    pose.position,
                    pose.position + pose.forward() * limit,
                    DoorOpenness::AllOpen,
                ),
        )
    }

    /// The heading from `position` that faces the most open space, by preference towards `interest`.
    /// `level` is this level's index.
    pub fn best_view(&self, level: usize, position: DVec2, interest: DVec2) -> RatedPose {
        let pose = |step: i32| Pose {
            level,
            position,
            heading: f64::from(step.rem_euclid(16)) * TAU / 16.0,
        };
        let room: [f64; 16] =
            std::array::from_fn(|step| self.room_ahead(pose(step as i32), 8.0 * self.scale));
        let view = |step: i32| {
            let width: f64 = [-1, 0, 0, 1]
                .map(|aside| room[(step + aside).rem_euclid(16) as usize].sqrt())
                .iter()
                .sum();
            let towards = pose(step).forward().dot((interest - position).normalize_or_zero());
            RatedPose { pose: pose(step), score: width * (2.0 + towards) }
        };
        (1..16)
            .map(view)
            .fold(view(0), |best, next| if next.score > best.score { next } else { best })
    }

    /// The same pose, turned towards open space if it has its nose to a wall.
    pub fn facing_open_space(&self, pose: Pose) -> Pose {
        let middle = self.tiles.size().as_dvec2() / 2.0;
        let has_room = self.room_ahead(pose, 1.5 * self.scale) >= 1.5 * self.scale;
        if has_room { pose } else { self.best_view(pose.level, pose.position, middle).pose }
    }

    /// The blocks, ledges, segments and props near `position`.
    pub fn obstacles<'a>(
        &'a self,
        position: DVec2,
        doors: DoorOpenness<'a>,
    ) -> impl Iterator<Item = Obstacle> + 'a {
        let here = cell_of(position);
        let blocks = neighbourhood(here, 1).filter(|&cell| self.tiles.get(cell).blocks());
        let blocks = blocks.map(move |cell| position.clamp(cell.as_dvec2(), cell.as_dvec2() + 1.0));
        let edges = neighbourhood(here, 1).flat_map(|cell| IVec2::AXES.map(|step| (cell, step)));
        let ledges = edges.filter(|&(cell, step)| self.tiles.is_ledge(cell, cell + step));
        let ledges = ledges.map(move |(cell, step)| {
            position.clamp((cell + step).as_dvec2(), cell.as_dvec2() + 1.0)
        });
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
        let offsets = (0..=4).flat_map(|ring| neighbourhood(IVec2::ZERO, ring));
        let mut candidates = offsets.map(|offset| centre_of(cell) + offset.as_dvec2() * 0.12);
        let is_free = |&position: &DVec2| {
            self.obstacles(position, DoorOpenness::AllShut).all(|it| it.overlap(position).is_none())
                && self.is_clear(off_centre(cell), position, DoorOpenness::AllOpen)
        };
        self.tiles.get(cell).is_walkable().then(|| candidates.find(is_free))?
    }
}
