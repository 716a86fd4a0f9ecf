//! The player: where they are, their health, their weapons and what they carry.

use std::f64::consts::TAU;

use glam::DVec2;

use super::motion::{CollisionWorld, walking_speed};
use super::{Hands, Input, Inventory, TICK};
use crate::world::{Footing, Item, Level, Obstacle, Pose, cell_of};

const RUNNING_FACTOR: f64 = 1.9;

/// The share of the gap to the wanted velocity that each step closes.
const GRIP: f64 = 0.14;

/// In radians a second.
const TURNING_SPEED: f64 = 2.4;

/// The tangent of the steepest look up or down. A sheared picture looks wrong beyond it.
const MAX_PITCH: f64 = 0.4;

/// The share of a stair's height still to be climbed that the eye makes up in each step of the game.
const CLIMB: f64 = 0.085;

/// The length of a pace, in wall heights.
const PACE_LENGTH: f64 = 1.05;

/// What a potion heals, and the bolts in a bundle.
const POTION: u32 = 40;
const BUNDLE: u32 = 5;

/// After a hit, no other lands for this many seconds. Otherwise a fan of missiles would count as five.
const GRACE: f64 = 0.25;

/// How fast a hit throws them back: wall heights a second, for each point of damage.
const SHOVE: f64 = 0.25;

/// How far the eye sinks when they fall, in wall heights.
const FALL: f64 = 0.36;

/// The player's state.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// Where they are and which way they face.
    pub pose: Pose,
    /// How far up they look, as a tangent.
    pub pitch: f64,
    /// What is left of [`Self::MAX_HEALTH`].
    pub health: u32,
    /// What they carry.
    pub inventory: Inventory,
    /// The weapon that they hold.
    pub hands: Hands,
    /// The paces that they have taken.
    pub paces: f64,
    /// Seconds since they were last hit.
    pub since_hurt: f64,
    /// The pose one step ago.
    previous: Pose,
    /// How far the eye is above its usual height over the floor. It lags behind on stairs.
    lift: f64,
    /// The height that the eye gained in the last step.
    climbed: f64,
    /// In cells a second.
    velocity: DVec2,
}

impl Player {
    /// Their health when it is full.
    pub const MAX_HEALTH: u32 = 100;

    pub(super) fn new(pose: Pose) -> Self {
        Self {
            pose,
            pitch: 0.0,
            health: Self::MAX_HEALTH,
            inventory: Inventory { bolts: Inventory::FIRST_BOLTS, ..Inventory::default() },
            hands: Hands::default(),
            paces: 0.0,
            since_hurt: f64::INFINITY,
            previous: pose,
            lift: 0.0,
            climbed: 0.0,
            velocity: DVec2::ZERO,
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
        let fallen = if self.health == 0 { FALL * (2.0 * self.since_hurt).min(1.0) } else { 0.0 };
        feet - self.climbed * (1.0 - fraction) - floor - fallen
    }

    /// Their pitch once they have looked up by `tilt` more.
    pub fn pitch_after(&self, tilt: f64) -> f64 {
        (self.pitch + tilt).clamp(-MAX_PITCH, MAX_PITCH)
    }

    /// Puts them at a pose, standing still.
    pub(super) fn stand_at(&mut self, pose: Pose) {
        (self.pose, self.previous, self.velocity) = (pose, pose, DVec2::ZERO);
        (self.lift, self.climbed) = (0.0, 0.0);
    }

    /// Whether an item on the floor is worth picking up now. If not, it is left for later.
    pub fn wants(&self, item: Item) -> bool {
        match item {
            Item::Potion => self.health < Self::MAX_HEALTH,
            Item::Bolts => self.inventory.bolts < Inventory::MAX_BOLTS,
            _ => true,
        }
    }

    pub(super) fn take(&mut self, item: Item) {
        let inventory = &mut self.inventory;
        match item {
            Item::Map => inventory.has_map = true,
            Item::Compass => inventory.has_compass = true,
            Item::Potion => self.health = (self.health + POTION).min(Self::MAX_HEALTH),
            Item::Bolts => inventory.bolts = (inventory.bolts + BUNDLE).min(Inventory::MAX_BOLTS),
            Item::Treasure => inventory.treasures += 1,
            Item::Key(colour) => inventory.keys[colour as usize] = true,
        }
    }

    /// Takes a hit from `source`, unless they have just had one. Returns whether they did.
    pub(super) fn suffer(&mut self, damage: u32, source: DVec2, level: &Level) -> bool {
        let is_vulnerable = self.since_hurt >= GRACE && self.health > 0;
        if is_vulnerable {
            (self.health, self.since_hurt) = (self.health.saturating_sub(damage), 0.0);
            let away = (self.pose.position - source).normalize_or_zero();
            self.velocity += away * SHOVE * f64::from(damage) * level.scale;
        }
        is_vulnerable
    }

    /// Turns and walks for one step, among `bodies`. Returns whether a foot came down.
    pub(super) fn steer(
        &mut self,
        input: &Input,
        collision: CollisionWorld<'_>,
        bodies: &[Obstacle],
    ) -> bool {
        self.since_hurt += TICK;
        self.turn(input);
        let level = collision.level;
        self.accelerate(input, level);
        self.pose.position = collision.slide(self.pose.position, self.velocity * TICK, bodies);
        self.climb(level);
        let before = self.paces;
        self.paces +=
            self.pose.position.distance(self.previous.position) / (PACE_LENGTH * level.scale);
        self.paces.floor() > before.floor()
    }

    /// Turns the head by the mouse and by the keys, and sets `previous` for this step.
    fn turn(&mut self, input: &Input) {
        // The mouse's turn is applied before `previous` is copied, or blending would show it twice.
        self.pose.heading = (self.pose.heading + input.look.x).rem_euclid(TAU);
        self.pitch = self.pitch_after(input.look.y);
        self.previous = self.pose;
        self.pose.heading += input.turn * TURNING_SPEED * TICK;
        self.pitch = self.pitch_after(input.tilt * TICK);
    }

    /// Eases the velocity towards what the keys ask for.
    fn accelerate(&mut self, input: &Input, level: &Level) {
        let forward = self.pose.forward();
        let mut speed = walking_speed(level) * if input.sprint { RUNNING_FACTOR } else { 1.0 };
        if level.tiles.get(cell_of(self.pose.position)).footing == Footing::Slow {
            speed /= 2.0;
        }
        let wanted =
            (forward * input.forward + forward.perp() * input.strafe).clamp_length_max(1.0) * speed;
        self.velocity = self.velocity.lerp(wanted, GRIP);
        // Easing alone would never quite come to rest.
        if wanted == DVec2::ZERO && self.velocity.length() < 0.01 * level.scale {
            self.velocity = DVec2::ZERO;
        }
    }

    /// The floor changes height at once, at the edge of a cell. The eye follows it smoothly.
    fn climb(&mut self, level: &Level) {
        self.lift -=
            level.floor_height(self.pose.position) - level.floor_height(self.previous.position);
        // The last sliver is made up at once, so that the eye comes to rest.
        let share = if self.lift.abs() < 1e-4 { 1.0 } else { CLIMB };
        self.climbed = -self.lift * share;
        self.lift += self.climbed;
    }
}
