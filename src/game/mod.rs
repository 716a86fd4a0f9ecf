//! The rules: how input changes the state of play, one fixed step at a time.
//!
//! The same inputs give the same game at any frame rate. Frames fall between steps, so the pose that
//! is drawn is blended from the last two.

mod adventure;
mod doors;
mod motion;
mod travel;

use std::f64::consts::TAU;
use std::sync::Arc;

use glam::DVec2;

pub use adventure::{Adventure, HEARTS, Totals};

use self::adventure::Situation;
use self::doors::Doors;
use crate::world::quest::Quest;
use crate::world::{Daylight, Footing, Level, Link, LinkKind, Pose, World, cell_of};

/// The length of a step, in seconds.
pub const TICK: f64 = 1.0 / 120.0;

/// In cells a second, where cells are cubes. It grows more slowly than the scale, because a level of
/// small cells has narrow doorways to steer through.
const WALKING_SPEED: f64 = 2.4;
const RUNNING_FACTOR: f64 = 1.9;

/// The share of the gap to the wanted velocity that each step closes.
const GRIP: f64 = 0.14;

/// In radians a second.
const TURNING_SPEED: f64 = 2.4;

/// The tangent of the steepest look up or down. A sheared picture looks wrong beyond it.
const MAX_PITCH: f64 = 0.4;

/// What the player is asking for during one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// Forwards, -1 to 1.
    pub forward: f64,
    /// To the right, -1 to 1.
    pub strafe: f64,
    /// Clockwise, -1 to 1.
    pub turn: f64,
    /// Upwards, -1 to 1.
    pub tilt: f64,
    /// Whether to run.
    pub run: bool,
    /// Whether to use what is in reach.
    pub act: bool,
    /// Whether to swing the sword.
    pub strike: bool,
}

/// Something in reach that the player could use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usable {
    /// A door, by segment index, and whether using it would open it.
    Door(usize, bool),
    /// Stairs or a teleporter.
    Link(Link),
    /// A chest of the quest, by index.
    Chest(usize),
}

/// Something that has happened, which the player should be told or shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// They took a link.
    Travelled(LinkKind),
    /// They stepped into a goal of the level, by index.
    Reached(usize),
    /// They opened a chest, by index.
    Opened(usize),
    /// A foe woke, by index.
    Woke(usize),
    /// Their sword hit a foe.
    Struck,
    /// Their sword felled a foe, by index.
    Beaten(usize),
    /// A foe hit them.
    Hurt,
    /// They ran out of hearts, and are back at the start.
    Lost,
    /// They won the quest.
    Won,
}

/// The state of play in one world.
#[derive(Debug)]
pub struct Game {
    world: Arc<World>,
    pose: Pose,
    /// The pose one step ago.
    previous: Pose,
    pitch: f64,
    /// In cells a second.
    velocity: DVec2,
    ticks: u64,
    /// Minutes that the player has put the clock forward by.
    skipped: i32,
    /// By level.
    doors: Vec<Doors>,
    adventure: Option<Adventure>,
    /// What happened in the last step.
    events: Vec<Event>,
}

impl Game {
    /// A game at its start.
    pub fn new(world: Arc<World>) -> Self {
        let (pose, doors) = (world.start, world.levels.iter().map(Doors::new).collect());
        let adventure = world.quest.as_ref().map(|quest| Adventure::new(&world, quest));
        let mut game = Self {
            world,
            pose,
            previous: pose,
            pitch: 0.0,
            velocity: DVec2::ZERO,
            ticks: 0,
            skipped: 0,
            doors,
            adventure,
            events: Vec::with_capacity(8),
        };
        game.place(pose);
        game
    }

    /// The world being played.
    pub fn world(&self) -> &Arc<World> {
        &self.world
    }

    /// The level that the player is on.
    pub fn level(&self) -> &Level {
        &self.world.levels[self.pose.level]
    }

    /// Where the player is.
    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// Where to draw the player, `fraction` of the way from the previous step to the last.
    pub fn pose_between(&self, fraction: f64) -> Pose {
        let Self { previous, pose, .. } = self;
        Pose {
            position: previous.position + (pose.position - previous.position) * fraction,
            heading: previous.heading + (pose.heading - previous.heading) * fraction,
            ..*pose
        }
    }

    /// How far up the player looks, as a tangent.
    pub fn pitch(&self) -> f64 {
        self.pitch
    }

    /// The time played.
    pub fn seconds(&self) -> f64 {
        self.ticks as f64 * TICK
    }

    /// The time of day in minutes, in a world that has one. A running clock gains a minute a second.
    pub fn minute(&self) -> Option<i32> {
        let daylight = self.world.daylight.as_ref()?;
        let passed = if daylight.runs { self.seconds() as i32 } else { 0 };
        Some((daylight.start % Daylight::DAY + self.skipped + passed) % Daylight::DAY)
    }

    /// Puts the clock forward.
    pub fn skip_minutes(&mut self, minutes: i32) {
        self.skipped = (self.skipped + minutes) % Daylight::DAY;
    }

    /// How far open each door of the level is, by segment index.
    pub fn slides(&self) -> &[f64] {
        self.doors[self.pose.level].slides()
    }

    /// Whether anything but the player is moving.
    pub fn is_stirring(&self) -> bool {
        let is_fighting = |(quest, adventure): (&Quest, &Adventure)| {
            adventure.swing().is_some()
                || adventure.opponents(quest, self.pose.level).next().is_some()
        };
        self.doors[self.pose.level].are_moving() || self.adventure().is_some_and(is_fighting)
    }

    /// The world's quest and its state, if it has one.
    pub fn adventure(&self) -> Option<(&Quest, &Adventure)> {
        self.world.quest.as_ref().zip(self.adventure.as_ref())
    }

    /// The same, for changing.
    pub fn adventure_mut(&mut self) -> Option<(&Quest, &mut Adventure)> {
        self.world.quest.as_ref().zip(self.adventure.as_mut())
    }

    /// Puts the player at `pose`, or as near as there is room. Returns whether there was any.
    pub fn place(&mut self, pose: Pose) -> bool {
        let Some(level) = self.world.levels.get(pose.level) else { return false };
        let slides = self.doors[pose.level].slides();
        let room = motion::settle(level, slides, pose.position)
            .filter(|&at| level.tiles.get(cell_of(at)).is_walkable());
        let Some(position) = room.or_else(|| level.nearest_room(cell_of(pose.position))) else {
            return false;
        };
        self.pose = Pose { position, ..pose };
        (self.previous, self.velocity) = (self.pose, DVec2::ZERO);
        true
    }

    /// Takes up where a game in an earlier version of the world left off.
    pub fn carry_over(&mut self, earlier: &Self) {
        (self.pitch, self.ticks, self.skipped) = (earlier.pitch, earlier.ticks, earlier.skipped);
        if let Some(((quest, adventure), earlier)) = self.adventure_mut().zip(earlier.adventure()) {
            adventure.carry_over(quest, earlier);
        }
        let Some(level) = self.world.levels.get(earlier.pose.level) else { return };
        let shift = earlier.level().names.origin() - level.names.origin();
        self.place(Pose { position: earlier.pose.position + shift.as_dvec2(), ..earlier.pose });
    }

    /// Takes in everything in view at once, as standing still for a moment would.
    pub fn survey_surroundings(&mut self) {
        if let Some(adventure) = &mut self.adventure {
            adventure.survey(&self.world.levels[self.pose.level], self.pose);
        }
    }

    /// Turns the head at once, as a mouse does: clockwise in radians, and upwards.
    pub fn look(&mut self, turn: f64, tilt: f64) {
        self.pose.heading += turn;
        self.previous.heading += turn;
        self.pitch = (self.pitch + tilt).clamp(-MAX_PITCH, MAX_PITCH);
    }

    /// What pressing the use key would act on.
    pub fn usable(&self) -> Option<Usable> {
        let chest = self.adventure().and_then(|(quest, adventure)| {
            adventure.chest_in_reach(Situation { quest, level: self.level(), pose: self.pose })
        });
        let door = || self.doors[self.pose.level].in_reach(self.level(), self.pose);
        chest.map(Usable::Chest).or_else(|| self.link_in_reach().map(Usable::Link)).or_else(door)
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Advances by one [`TICK`].
    pub fn tick(&mut self, input: &Input) {
        self.ticks += 1;
        self.events.clear();
        self.pose.heading = self.pose.heading.rem_euclid(TAU);
        self.previous = self.pose;
        self.pose.heading += input.turn * TURNING_SPEED * TICK;
        self.look(0.0, input.tilt * TICK);
        self.walk(input);
        let before = self.previous.spot();
        self.step_onto_links(before);
        match input.act.then(|| self.usable()).flatten() {
            Some(Usable::Door(index, open)) => self.doors[self.pose.level].send(index, open),
            Some(Usable::Link(link)) => self.take(link),
            Some(Usable::Chest(index)) => {
                if let Some((quest, adventure)) =
                    self.world.quest.as_ref().zip(self.adventure.as_mut())
                {
                    adventure.open(quest, index, &mut self.events);
                }
            }
            None => {}
        }
        self.pursue_quest(input);
        for (index, goal) in self.world.levels[self.pose.level].goals.iter().enumerate() {
            if goal.cells.contains(&self.pose.spot().cell) && !goal.cells.contains(&before.cell) {
                self.events.push(Event::Reached(index));
            }
        }
        self.doors[self.pose.level].tick(&self.world.levels[self.pose.level], self.pose.position);
    }

    fn pursue_quest(&mut self, input: &Input) {
        let Some((quest, adventure)) = self.world.quest.as_ref().zip(self.adventure.as_mut())
        else {
            return;
        };
        let situation =
            Situation { quest, level: &self.world.levels[self.pose.level], pose: self.pose };
        adventure.tick(situation, input, &mut self.events);
        self.pose.position = motion::slide(
            situation.level,
            self.slides(),
            self.pose.position,
            Adventure::nudge(situation),
        );
        if self.events.contains(&Event::Lost) {
            self.place(self.world.start);
        }
    }

    fn walk(&mut self, input: &Input) {
        let (level, forward) = (&self.world.levels[self.pose.level], self.pose.forward());
        let mut speed = walking_speed(level) * if input.run { RUNNING_FACTOR } else { 1.0 };
        if level.tiles.get(cell_of(self.pose.position)).footing == Footing::Slow {
            speed /= 2.0;
        }
        let wanted =
            (forward * input.forward + forward.perp() * input.strafe).clamp_length_max(1.0) * speed;
        self.velocity = self.velocity.lerp(wanted, GRIP);
        if wanted == DVec2::ZERO && self.velocity.length() < 0.01 * level.scale {
            self.velocity = DVec2::ZERO;
        }
        self.pose.position =
            motion::slide(level, self.slides(), self.pose.position, self.velocity * TICK);
    }
}

/// In cells a second.
fn walking_speed(level: &Level) -> f64 {
    WALKING_SPEED * level.scale.powf(0.75)
}
