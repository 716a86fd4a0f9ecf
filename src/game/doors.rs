//! Sliding doors.
//!
//! A door is a segment and one number, its openness: 0 shut, 1 open. Rays and collision both read that
//! number. An open door shuts by itself after a while, but never moves towards a player in its way.

use glam::DVec2;

use super::TICK;
use super::motion::walking_speed;
use crate::world::{DoorOpenness, Level, PLAYER_RADIUS, Pose, Segment, SegmentKind, cell_of};

/// The time to open or shut, in seconds.
const TRAVEL: f64 = 0.55;

/// How long a door stays open once the player has left it, in seconds.
const STAYS_OPEN: f64 = 6.0;

/// How far the player can reach: as far as they walk in this many seconds.
const REACH: f64 = 0.8;

/// A door that has been used, and has not yet shut again.
#[derive(Clone, Copy, Debug)]
struct ActiveDoor {
    segment: usize,
    /// Seconds until it starts to shut.
    open_for: f64,
}

/// The doors of one level.
#[derive(Clone, Debug)]
pub struct Doors {
    /// By segment index.
    openness: Vec<f64>,
    active: Vec<ActiveDoor>,
    moving: bool,
}

impl Doors {
    pub fn new(level: &Level) -> Self {
        let openness =
            level.segments.iter().map(|segment| f64::from(segment.starts_open)).collect();
        Self { openness, active: Vec::with_capacity(16), moving: false }
    }

    pub fn openness(&self) -> DoorOpenness<'_> {
        DoorOpenness::BySegment(&self.openness)
    }

    pub fn are_moving(&self) -> bool {
        self.moving
    }

    /// The segment of the nearest door that the player faces, can reach and can see. A shut door
    /// comes before an open one.
    pub fn in_reach(&self, level: &Level, pose: Pose) -> Option<usize> {
        let (reach, eye) = (REACH * walking_speed(level), pose.position);
        let distance = |door: &Segment| door.nearest(eye, 1.0).distance(eye);
        let is_faced = |door: &Segment| {
            door.hit(eye, pose.forward(), 0.0).is_some_and(|hit| hit.t > 0.0)
                || (door.middle() - eye).normalize_or_zero().dot(pose.forward()) > 0.7
        };
        // The trace may end at the door itself, just short of its middle.
        let is_seen = |door: &Segment| level.trace(eye, door.middle(), self.openness()) > 0.99;
        let near = level.segments.near(cell_of(eye), reach.ceil() as i32);
        let usable = near.filter(|(_, it)| {
            it.kind == SegmentKind::Door && is_faced(it) && distance(it) < reach && is_seen(it)
        });
        let best = usable.min_by(|&(a, door_a), &(b, door_b)| {
            self.is_opening(a)
                .cmp(&self.is_opening(b))
                .then(distance(door_a).total_cmp(&distance(door_b)))
        });
        best.map(|(segment, _)| segment)
    }

    /// Whether a door is open, or on its way there.
    pub fn is_opening(&self, segment: usize) -> bool {
        let active = self.active.iter().find(|door| door.segment == segment);
        active.map_or(self.openness[segment] > 0.0, |door| door.open_for > 0.0)
    }

    /// Starts a shut door opening, or an open one shutting.
    pub fn toggle(&mut self, segment: usize) {
        let open_for = if self.is_opening(segment) { 0.0 } else { STAYS_OPEN };
        self.active.retain(|door| door.segment != segment);
        self.active.push(ActiveDoor { segment, open_for });
    }

    pub fn tick(&mut self, level: &Level, player: DVec2) {
        self.moving = false;
        self.active.retain_mut(|door| {
            let openness = &mut self.openness[door.segment];
            let distance = level.segments[door.segment].nearest(player, 1.0).distance(player);
            // Someone pressed against a shut door is exactly one radius from it, and not in its way.
            if distance < PLAYER_RADIUS - 1e-6 || (door.open_for > 0.0 && distance < level.scale) {
                door.open_for = STAYS_OPEN;
            }
            door.open_for -= TICK;
            let before = *openness;
            *openness = (before + door.open_for.signum() * TICK / TRAVEL).clamp(0.0, 1.0);
            self.moving |= *openness != before;
            *openness > 0.0
        });
    }
}
