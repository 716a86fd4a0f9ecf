//! Sliding doors.
//!
//! A door is a segment and one number, its openness: 0 shut, 1 open. Rays and collision both read that
//! number. An open door shuts by itself after a while, but never moves towards anyone in its way.
//! A locked door that has been opened is a plain one from then on, and a secret door stays open.

use glam::DVec2;

use super::motion::{FACING, walking_speed};
use super::{Event, EventKind, TICK};
use crate::world::{DoorOpenness, Level, Lock, PLAYER_RADIUS, Pose, Segment, SegmentKind, cell_of};

/// The time to open or shut, in seconds.
const TRAVEL_TIME: f64 = 0.55;

/// How long a door stays open once the player has left it, in seconds.
const STAYS_OPEN: f64 = 6.0;

/// How far the player can reach: as far as they walk in this many seconds.
const REACH: f64 = 0.8;

/// An enemy opens a door that is this many cells ahead of it.
const ENEMY_REACH: f64 = 0.6;

/// A door that has been used, and has not yet shut again.
#[derive(Clone, Copy, Debug)]
struct ActiveDoor {
    segment: usize,
    /// Seconds until it starts to shut, which for a secret door is never.
    open_for: f64,
}

impl ActiveDoor {
    /// Keeps it open while someone is near, and opens it again if it is shutting on someone.
    /// `distance` is that of the nearest walker, in cells.
    fn wait_for_walkers(&mut self, distance: f64, level: &Level) {
        // Someone pressed against a shut door is exactly one radius from it, and not in its way.
        let is_obstructed = distance < PLAYER_RADIUS - 1e-6;
        if is_obstructed || (self.open_for > 0.0 && distance < level.scale) {
            self.open_for = self.open_for.max(STAYS_OPEN);
        }
    }
}

/// The doors of one level.
#[derive(Clone, Debug)]
pub struct Doors {
    /// By segment index.
    openness: Vec<f64>,
    /// The openness that enemies plan by: 1 for each door that they can open.
    unlocked: Vec<f64>,
    /// Whether each of the level's secrets has been found.
    found_secrets: Vec<bool>,
    active: Vec<ActiveDoor>,
    /// Whether any moved in the last step.
    moving: bool,
}

impl Doors {
    pub fn new(level: &Level) -> Self {
        let each = |is_so: fn(&Segment) -> bool| {
            level.segments.iter().map(|it| is_so(it).into()).collect()
        };
        Self {
            openness: each(|door| door.starts_open),
            unlocked: each(|door| door.kind == SegmentKind::Door && door.lock == Lock::None),
            found_secrets: vec![false; level.secrets.len()],
            active: Vec::with_capacity(16),
            moving: false,
        }
    }

    /// Leaves open each door that was open in an earlier version of the level.
    pub fn carry_over(&mut self, level: &Level, earlier: &Self, earlier_level: &Level) {
        for &active in &earlier.active {
            let door = &earlier_level.segments[active.segment];
            // Secret doors are carried over by their cells, in `LevelState::carry_over`.
            if matches!(door.lock, Lock::Secret(_)) {
                continue;
            }
            let is_same = |(_, it): &(usize, &Segment)| {
                (it.a, it.b, it.kind, it.lock) == (door.a, door.b, door.kind, door.lock)
            };
            if let Some((segment, _)) = level.segments.at(cell_of(door.middle())).find(is_same) {
                self.openness[segment] = earlier.openness[active.segment];
                self.unlocked[segment] = earlier.unlocked[active.segment];
                self.active.push(ActiveDoor { segment, ..active });
            }
        }
    }

    pub fn openness(&self) -> DoorOpenness<'_> {
        DoorOpenness::BySegment(&self.openness)
    }

    /// As if every door that needs no key were open.
    pub fn unlocked(&self) -> DoorOpenness<'_> {
        DoorOpenness::BySegment(&self.unlocked)
    }

    pub fn found_secrets(&self) -> &[bool] {
        &self.found_secrets
    }

    /// What still keeps a door shut.
    pub fn lock(&self, level: &Level, segment: usize) -> Lock {
        if self.unlocked[segment] > 0.0 { Lock::None } else { level.segments[segment].lock }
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
                || (door.middle() - eye).normalize_or_zero().dot(pose.forward()) > FACING
        };
        // The trace may end at the door itself, just short of its middle.
        let is_seen = |door: &Segment| level.trace(eye, door.middle(), self.openness()) > 0.99;
        let can_be_used = |door: &Segment| match door.lock {
            Lock::Secret(secret) => !self.found_secrets[secret as usize],
            _ => door.kind == SegmentKind::Door,
        };
        let near = level.segments.near(cell_of(eye), reach.ceil() as i32);
        let usable = near.filter(|(_, it)| {
            can_be_used(it) && is_faced(it) && distance(it) < reach && is_seen(it)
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

    /// Starts a shut door opening, whatever its lock, or an open one shutting.
    pub fn toggle(&mut self, level: &Level, segment: usize, events: &mut Vec<Event>) {
        let door = &level.segments[segment];
        let kind = if let Lock::Secret(secret) = door.lock {
            self.reveal(level, secret);
            EventKind::SecretFound
        } else if self.is_opening(segment) {
            self.start(segment, 0.0);
            EventKind::DoorShutting
        } else {
            self.start(segment, STAYS_OPEN);
            EventKind::DoorOpening
        };
        events.push(kind.at(door.middle()));
    }

    /// Starts every face of a secret door opening, for good.
    pub fn reveal(&mut self, level: &Level, secret: u32) {
        self.found_secrets[secret as usize] = true;
        let faces = level.secrets[secret as usize].iter().flat_map(|&it| level.segments.at(it));
        for (face, _) in faces.filter(|(_, face)| face.lock == Lock::Secret(secret)) {
            if std::mem::replace(&mut self.unlocked[face], 1.0) == 0.0 {
                self.active.push(ActiveDoor { segment: face, open_for: f64::INFINITY });
            }
        }
    }

    /// Opens any unlocked door that an enemy is walking into. Returns whether it has to wait for one.
    pub fn open_ahead(
        &mut self,
        level: &Level,
        position: DVec2,
        direction: DVec2,
        events: &mut Vec<Event>,
    ) -> bool {
        let ahead = level.segments.near(cell_of(position), 1).find(|&(index, door)| {
            let hit = door.hit(position, direction, 0.0);
            self.unlocked[index] > self.openness[index]
                && hit.is_some_and(|hit| (0.0..ENEMY_REACH).contains(&hit.t))
        });
        if let Some((segment, _)) = ahead.filter(|&(segment, _)| !self.is_opening(segment)) {
            self.toggle(level, segment, events);
        }
        ahead.is_some()
    }

    /// Moves the doors. `walkers` are where the player and the enemies stand.
    pub fn tick(
        &mut self,
        level: &Level,
        walkers: impl Iterator<Item = DVec2> + Clone,
        events: &mut Vec<Event>,
    ) {
        self.moving = false;
        self.active.retain_mut(|door| {
            let segment = &level.segments[door.segment];
            let distances = walkers.clone().map(|at| segment.nearest(at, 1.0).distance(at));
            door.wait_for_walkers(distances.fold(f64::INFINITY, f64::min), level);
            if 0.0 < door.open_for && door.open_for <= TICK {
                events.push(EventKind::DoorShutting.at(segment.middle()));
            }
            door.open_for -= TICK;

            let before = self.openness[door.segment];
            let change = if door.open_for > 0.0 { TICK } else { -TICK } / TRAVEL_TIME;
            let openness = (before + change).clamp(0.0, 1.0);
            self.openness[door.segment] = openness;
            self.moving |= openness != before;
            let is_open_for_good = openness >= 1.0 && door.open_for.is_infinite();
            openness > 0.0 && !is_open_for_good
        });
    }

    /// Unlocks a door, and sets the seconds until it starts to shut.
    fn start(&mut self, segment: usize, open_for: f64) {
        self.unlocked[segment] = 1.0;
        self.active.retain(|door| door.segment != segment);
        self.active.push(ActiveDoor { segment, open_for });
    }
}
