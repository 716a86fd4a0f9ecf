//! Sliding doors.
//!
//! A door is a segment and one number, its slide: 0 shut, 1 open. Rays and collision both read that
//! number. An open door shuts by itself after a while, but never moves towards a player in its way.

use glam::DVec2;

use super::{TICK, Usable, walking_speed};
use crate::world::{Level, PLAYER_RADIUS, Pose, SegmentKind, cell_of};

/// The time to open or shut, in seconds.
const TRAVEL: f64 = 0.55;

/// How long a door stays open once the player has left it, in seconds.
const STAYS_OPEN: f64 = 6.0;

/// How far the player can reach: as far as they walk in this many seconds.
const REACH: f64 = 0.8;

/// A door that is not at rest and shut.
#[derive(Clone, Copy, Debug)]
struct Active {
    segment: usize,
    /// Seconds until it starts to shut.
    open_for: f64,
}

/// The doors of one level.
#[derive(Clone, Debug)]
pub struct Doors {
    /// By segment index.
    slides: Vec<f64>,
    active: Vec<Active>,
    moving: bool,
}

impl Doors {
    pub fn new(level: &Level) -> Self {
        let mut slides = vec![0.0; level.segments.len()];
        level.open_doors.iter().for_each(|&door| slides[door] = 1.0);
        Self { slides, active: Vec::with_capacity(16), moving: false }
    }

    pub fn slides(&self) -> &[f64] {
        &self.slides
    }

    pub fn are_moving(&self) -> bool {
        self.moving
    }

    /// The nearest door that the player faces, can reach and can see.
    pub fn in_reach(&self, level: &Level, pose: Pose) -> Option<Usable> {
        let reach = REACH * walking_speed(level);
        let near = level.segments.near(cell_of(pose.position), reach.ceil() as i32);
        let candidates = near.filter(|(_, segment)| segment.kind == SegmentKind::Door).filter_map(
            |(index, door)| {
                let (offset, distance) = (
                    door.middle() - pose.position,
                    door.nearest(pose.position, 1.0).distance(pose.position),
                );
                let ahead =
                    door.crossing(pose.position, pose.forward()).is_some_and(|(t, _)| t > 0.0);
                let faced = ahead || offset.normalize_or_zero().dot(pose.forward()) > 0.7;
                let seen = || level.clear_fraction(pose.position, door.middle()) > 0.99;
                (faced && distance < reach && seen()).then_some((
                    index,
                    self.is_opening(index),
                    distance,
                ))
            },
        );
        let (index, opening, _) =
            candidates.min_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2)))?;
        Some(Usable::Door(index, !opening))
    }

    fn is_opening(&self, segment: usize) -> bool {
        let active = self.active.iter().find(|door| door.segment == segment);
        active.map_or(self.slides[segment] > 0.0, |door| door.open_for > 0.0)
    }

    /// Starts a door opening or shutting.
    pub fn send(&mut self, segment: usize, open: bool) {
        self.active.retain(|door| door.segment != segment);
        self.active.push(Active { segment, open_for: if open { STAYS_OPEN } else { 0.0 } });
    }

    pub fn tick(&mut self, level: &Level, player: DVec2) {
        self.moving = false;
        self.active.retain_mut(|door| {
            let slide = &mut self.slides[door.segment];
            let distance = level.segments[door.segment].nearest(player, 1.0).distance(player);
            // Someone pressed against a shut door is exactly one radius from it, and not in its way.
            if distance < PLAYER_RADIUS - 1e-6 || (door.open_for > 0.0 && distance < level.scale) {
                door.open_for = STAYS_OPEN;
            }
            door.open_for -= TICK;
            let before = *slide;
            *slide = (before + door.open_for.signum() * TICK / TRAVEL).clamp(0.0, 1.0);
            self.moving |= *slide != before;
            *slide > 0.0
        });
    }
}
