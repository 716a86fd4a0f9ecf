//! The player: where they are, their health, their sword and what they carry.

use std::f64::consts::TAU;

use glam::DVec2;

use super::motion::{CollisionWorld, walking_speed};
use super::{Input, TICK};
use crate::world::{Footing, Item, Level, Pose, cell_of};

const RUNNING_FACTOR: f64 = 1.9;

/// The share of the gap to the wanted velocity that each step closes.
const GRIP: f64 = 0.14;

/// In radians a second.
const TURNING_SPEED: f64 = 2.4;

/// The tangent of the steepest look up or down. A sheared picture looks wrong beyond it.
const MAX_PITCH: f64 = 0.4;

/// The share of a stair's height still to be climbed that the eye makes up in each step of the game.
const CLIMB: f64 = 0.085;

/// How long a swing of the sword takes, and when in it the blade lands, in seconds.
const SWING_TIME: f64 = 0.36;
const SWING_LANDS: f64 = 0.12;

/// What the player carries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Inventory {
    /// Whether they have [`Item::Map`].
    pub has_map: bool,
    /// Whether they have [`Item::Compass`].
    pub has_compass: bool,
    /// How many of [`Item::Treasure`] they have.
    pub treasures: usize,
}

/// The one who is played.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// Where they are and which way they face.
    pub pose: Pose,
    /// How far up they look, as a tangent.
    pub pitch: f64,
    /// The hearts left.
    pub health: u32,
    /// What they carry.
    pub inventory: Inventory,
    /// The pose one step ago.
    previous: Pose,
    /// How far the eye is above its usual height over the floor. It lags behind on stairs.
    lift: f64,
    /// The height that the eye gained in the last step.
    climbed: f64,
    /// In cells a second.
    velocity: DVec2,
    /// Seconds into a swing of the sword.
    swing: Option<f64>,
}

impl Player {
    /// Their hearts when full.
    pub const MAX_HEALTH: u32 = 5;

    pub(super) fn new(pose: Pose) -> Self {
        Self {
            pose,
            pitch: 0.0,
            health: Self::MAX_HEALTH,
            inventory: Inventory::default(),
            previous: pose,
            lift: 0.0,
            climbed: 0.0,
            velocity: DVec2::ZERO,
            swing: None,
        }
    }

    /// Where to draw them from, `fraction` of the way from the previous step to the last.
    pub fn pose_between(&self, fraction: f64) -> Pose {
        let Self { previous, pose, .. } = self;
        Pose {
            position: previous.position + (pose.position - previous.position) * fraction,
            heading: previous.heading + (pose.heading - previous.heading) * fraction,
            ..*pose
        }
    }

    /// How far the eye is then above its usual height over the floor, in wall heights.
    pub fn lift_between(&self, fraction: f64, level: &Level) -> f64 {
        let feet = level.floor_height(self.pose.position) + self.lift;
        let floor = level.floor_height(self.pose_between(fraction).position);
        feet - self.climbed * (1.0 - fraction) - floor
    }

    /// Their pitch once they have looked up by `tilt` more.
    pub fn pitch_after(&self, tilt: f64) -> f64 {
        (self.pitch + tilt).clamp(-MAX_PITCH, MAX_PITCH)
    }

    /// How far through a swing the sword is, 0 to 1.
    pub fn swing(&self) -> Option<f64> {
        self.swing.map(|seconds| seconds / SWING_TIME)
    }

    /// Puts them at a pose, standing still.
    pub(super) fn stand_at(&mut self, pose: Pose) {
        (self.pose, self.previous, self.velocity) = (pose, pose, DVec2::ZERO);
        (self.lift, self.climbed) = (0.0, 0.0);
    }

    pub(super) fn take(&mut self, item: Item) {
        match item {
            Item::Map => self.inventory.has_map = true,
            Item::Compass => self.inventory.has_compass = true,
            Item::Potion => self.health = Self::MAX_HEALTH,
            Item::Treasure => self.inventory.treasures += 1,
        }
    }

    /// Turns and walks for one step.
    pub(super) fn steer(&mut self, input: &Input, collision: CollisionWorld<'_>) {
        // The mouse's turn is applied before `previous` is copied, or blending would show it twice.
        self.pose.heading = (self.pose.heading + input.look.x).rem_euclid(TAU);
        self.pitch = self.pitch_after(input.look.y);
        self.previous = self.pose;
        self.pose.heading += input.turn * TURNING_SPEED * TICK;
        self.pitch = self.pitch_after(input.tilt * TICK);

        let (level, forward) = (collision.level, self.pose.forward());
        let mut speed = walking_speed(level) * if input.sprint { RUNNING_FACTOR } else { 1.0 };
        if level.tiles.get(cell_of(self.pose.position)).footing == Footing::Slow {
            speed /= 2.0;
        }
        let wanted =
            (forward * input.forward + forward.perp() * input.strafe).clamp_length_max(1.0) * speed;
        self.velocity = self.velocity.lerp(wanted, GRIP);
        if wanted == DVec2::ZERO && self.velocity.length() < 0.01 * level.scale {
            self.velocity = DVec2::ZERO;
        }
        self.pose.position = collision.slide(self.pose.position, self.velocity * TICK);
        self.climb(level);
    }

    /// The floor changes height at once, at the edge of a cell. The eye follows it smoothly.
    fn climb(&mut self, level: &Level) {
        self.lift -=
            level.floor_height(self.pose.position) - level.floor_height(self.previous.position);
        self.climbed = -self.lift * if self.lift.abs() < 1e-4 { 1.0 } else { CLIMB };
        self.lift += self.climbed;
    }

    /// Begins or continues a swing. Returns whether the blade lands in this step.
    pub(super) fn swing_sword(&mut self, input: &Input) -> bool {
        let Some(before) = self.swing.or(input.strike.then_some(0.0)) else { return false };
        self.swing = Some(before + TICK).filter(|&now| now < SWING_TIME);
        (before..before + TICK).contains(&SWING_LANDS)
    }
}
