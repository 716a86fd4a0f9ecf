//! Moving a circle among walls.
//!
//! A move is cut into strides much shorter than the circle's radius. After each, the circle is
//! pushed out of whatever it overlaps, which makes it slide along walls and round corners. A stride
//! that cannot be made good is not taken. So the centre never comes near enough to a wall to cross
//! it, however fast the move or thin the wall.

use glam::{DVec2, DVec3};

use crate::world::{DoorOpenness, Level, Obstacle, PLAYER_RADIUS, Pose, cell_of};

/// In cells a second, where cells are cubes.
const WALKING_SPEED: f64 = 2.4;

/// The longest stride, in cells.
const STRIDE: f64 = PLAYER_RADIUS / 3.0;

/// The height above the floor from which, and at which, everyone looks and strikes.
const TORSO_HEIGHT: f64 = 0.42;

/// Nothing can be touched on a floor that is more than this above or below one's own.
const REACH_UP: f64 = 0.6;

/// Someone faces a point if the cosine of the angle to it is above this, which is about 45 degrees.
pub const FACING: f64 = 0.7;

/// What is nearer than this counts as faced on any side, in wall heights.
const POINT_BLANK: f64 = 0.3;

/// Pushes before a position is given up. A corner needs two, and an acute one more.
const PUSHES: usize = 6;

/// In cells a second. It grows more slowly than the scale, because a level of small cells has narrow
/// doorways to steer through.
pub fn walking_speed(level: &Level) -> f64 {
    WALKING_SPEED * level.scale.powf(0.75)
}

/// The same in wall heights, as a share of what it is where cells are cubes. Attacks slow down with
/// it, so that they can be dodged at any scale.
pub fn tempo(level: &Level) -> f64 {
    walking_speed(level) / (WALKING_SPEED * level.scale)
}

/// What moves and traces collide with at one moment.
#[derive(Clone, Copy)]
pub struct CollisionWorld<'a> {
    pub level: &'a Level,
    pub doors: DoorOpenness<'a>,
}

impl CollisionWorld<'_> {
    /// The torso of someone who stands at a position. Its z is a height.
    pub fn torso_at(self, position: DVec2) -> DVec3 {
        position.extend(self.level.floor_height(position) + TORSO_HEIGHT)
    }

    /// Whether two people are within `range` wall heights, with no wall, ledge or shut door between.
    pub fn is_in_sight(self, from: DVec2, to: DVec2, range: f64) -> bool {
        from.distance(to) < range * self.level.scale
            && self.level.is_clear_in_3d(self.torso_at(from), self.torso_at(to), self.doors)
    }

    /// Whether they are also near enough in height to touch.
    pub fn is_in_reach(self, from: DVec2, to: DVec2, reach: f64) -> bool {
        self.is_in_sight(from, to, reach)
            && (self.level.floor_height(from) - self.level.floor_height(to)).abs() < REACH_UP
    }

    /// The same for someone who must also roughly face the point, unless it is very close.
    pub fn is_in_front(self, pose: Pose, point: DVec2, reach: f64) -> bool {
        let offset = point - pose.position;
        let is_faced = offset.dot(pose.forward()) > FACING * offset.length()
            || offset.length() < POINT_BLANK * self.level.scale;
        is_faced && self.is_in_reach(pose.position, point, reach)
    }

    /// Where a circle at `position` ends up when it tries to move by `motion`, among `bodies`.
    pub fn slide(self, mut position: DVec2, motion: DVec2, bodies: &[Obstacle]) -> DVec2 {
        // Someone who begins too near to a body may move away from it, but no nearer.
        let start = position;
        let bodies = bodies.iter().map(|body| Obstacle {
            clearance: body.clearance.min(body.point.distance(start)),
            ..*body
        });
        let strides = (motion.length() / STRIDE).ceil();
        for _ in 0..strides as usize {
            let tried = position + motion / strides;
            let settled = self.settle(tried, bodies.clone());
            // A push much longer than the stride could have squeezed it through a gap.
            match settled.filter(|settled| settled.distance(tried) <= 1.5 * STRIDE) {
                Some(settled) => position = settled,
                None => break,
            }
        }
        position
    }

    /// The nearest place to a pose's in which there is room to stand.
    pub fn room_for(self, pose: Pose, bodies: &[Obstacle]) -> Option<DVec2> {
        let settle = |position: DVec2| self.settle(position, bodies.iter().copied());
        let is_on_floor = |&position: &DVec2| self.level.tiles.get(cell_of(position)).is_walkable();
        settle(pose.position).filter(is_on_floor).or_else(|| {
            let room = self.level.nearest_room(cell_of(pose.position))?;
            // At an actor's exact centre there is no direction to push in, so start just behind it.
            settle(room)
                .or_else(|| settle(room - pose.forward() * STRIDE))
                .filter(is_on_floor)
                .or(Some(room))
        })
    }

    /// A position close by at which the circle overlaps nothing.
    fn settle(
        self,
        mut position: DVec2,
        bodies: impl Iterator<Item = Obstacle> + Clone,
    ) -> Option<DVec2> {
        for _ in 0..=PUSHES {
            let obstacles = self.level.obstacles(position, self.doors).chain(bodies.clone());
            let overlaps = obstacles.filter_map(|it| Some((it.overlap(position)?, it.point)));
            // The deepest first: along a flat wall, that is the face and not a seam between two cells.
            match overlaps.max_by(|a, b| a.0.total_cmp(&b.0)) {
                None => return Some(position),
                Some((depth, point)) => position += (position - point).try_normalize()? * depth,
            }
        }
        None
    }
}
