//! How a foe fights: it wakes, closes in, winds up, strikes, and rests.
//!
//! It stands still while it winds up, and the blow lands only on a player who is still close. So
//! every blow can be seen coming and stepped away from.

use glam::DVec2;

use crate::game::{TICK, motion, walking_speed};
use crate::world::quest::{Foe, Stance};
use crate::world::{Flood, Level, Pose, Spot, cell_of, centre_of};

/// In wall heights: how far it sees, from where it strikes, and how far the blow carries.
const SIGHT: f64 = 6.0;
const STRIKES_FROM: f64 = 0.85;
const BLOW_REACH: f64 = 1.15;

/// How far a hit throws it back, in wall heights.
const KNOCKBACK: f64 = 0.1;

/// In seconds.
const RECOVERY: f64 = 0.9;
const FLINCH: f64 = 0.14;

/// What tells the two kinds apart.
#[derive(Clone, Copy, Debug)]
struct Build {
    hits: u32,
    /// As a share of the player's walking speed.
    pace: f64,
    wind_up: f64,
}

const BOSS: Build = Build { hits: 12, pace: 0.45, wind_up: 0.85 };
const MINIBOSS: Build = Build { hits: 6, pace: 0.6, wind_up: 0.65 };

/// What a foe did in a step.
pub enum Blow {
    Woke,
    Landed,
}

/// The way to the player from anywhere on their level, kept until they move to another cell.
#[derive(Debug, Default)]
pub struct Pursuit(Option<(Spot, Flood)>);

impl Pursuit {
    /// The point to walk towards from `position`, if the player can be reached.
    fn waypoint(&mut self, level: &Level, player: Pose, position: DVec2) -> Option<DVec2> {
        self.0.take_if(|(spot, _)| *spot != player.spot());
        let (_, flood) =
            self.0.get_or_insert_with(|| (player.spot(), Flood::new(level, [player.spot().cell])));
        let here = cell_of(position);
        let steps = flood.steps(here)?;
        // A diagonal step, where there is room for one, keeps it from zigzagging.
        let is_free = |next: glam::IVec2| {
            [next, next.with_x(here.x), next.with_y(here.y)].iter().all(|&cell| flood.reaches(cell))
        };
        let nearer = crate::world::neighbourhood(here, 1)
            .filter(|&next| is_free(next) && flood.steps(next) < Some(steps));
        Some(nearer.min_by_key(|&next| flood.steps(next)).map_or(player.position, centre_of))
    }
}

#[derive(Clone, Debug)]
pub struct Fighter {
    pub position: DVec2,
    pub stance: Stance,
    build: Build,
    hits_left: u32,
    /// Seconds until the stance changes by itself.
    timer: f64,
    /// Seconds for which it still shows a hit.
    flinch: f64,
}

impl Fighter {
    pub fn new(foe: &Foe) -> Self {
        let build = if foe.is_big { BOSS } else { MINIBOSS };
        Self {
            position: centre_of(foe.spot.cell),
            stance: Stance::Asleep,
            build,
            hits_left: build.hits,
            timer: 0.0,
            flinch: 0.0,
        }
    }

    pub fn is_awake(&self) -> bool {
        !matches!(self.stance, Stance::Asleep | Stance::Fallen)
    }

    pub fn is_flinching(&self) -> bool {
        self.flinch > 0.0 && self.is_awake()
    }

    /// From 0 to 1.
    pub fn health(&self) -> f64 {
        f64::from(self.hits_left) / f64::from(self.build.hits)
    }

    pub fn fall(&mut self) {
        (self.stance, self.hits_left) = (Stance::Fallen, 0);
    }

    pub fn take_hit(&mut self, level: &Level, from: DVec2) {
        (self.hits_left, self.flinch) = (self.hits_left - 1, FLINCH);
        let away = (self.position - from).normalize_or_zero();
        self.position = motion::slide(level, &[], self.position, away * KNOCKBACK * level.scale);
        if self.hits_left == 0 {
            self.fall();
        }
    }

    pub fn tick(&mut self, level: &Level, player: Pose, pursuit: &mut Pursuit) -> Option<Blow> {
        (self.timer, self.flinch) = (self.timer - TICK, self.flinch - TICK);
        let position = self.position;
        let is_within = |reach: f64| {
            position.distance(player.position) < reach * level.scale
                && level.clear_fraction(position, player.position) >= 1.0
        };
        match self.stance {
            Stance::Asleep if is_within(SIGHT) => {
                self.stance = Stance::Chasing;
                return Some(Blow::Woke);
            }
            Stance::Chasing if is_within(STRIKES_FROM) => {
                (self.stance, self.timer) = (Stance::WindingUp, self.build.wind_up)
            }
            Stance::Chasing => match pursuit.waypoint(level, player, position) {
                Some(waypoint) => {
                    let stride = (waypoint - position).normalize_or_zero()
                        * self.build.pace
                        * walking_speed(level)
                        * TICK;
                    self.position = motion::slide(level, &[], position, stride);
                }
                None if !is_within(SIGHT) => self.stance = Stance::Asleep,
                None => {}
            },
            Stance::WindingUp if self.timer <= 0.0 => {
                (self.stance, self.timer) = (Stance::Recovering, RECOVERY);
                return is_within(BLOW_REACH).then_some(Blow::Landed);
            }
            Stance::Recovering if self.timer <= 0.0 => self.stance = Stance::Chasing,
            _ => {}
        }
        None
    }
}
