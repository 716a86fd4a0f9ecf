//! The rules of a quest: chests, hearts, the sword, losing and winning.

mod exploring;
mod foes;

use glam::DVec2;

use self::exploring::Explored;
use self::foes::{Blow, Fighter, Pursuit};
use super::{Event, Input, TICK};
use crate::world::quest::{Item, Quest, Stance};
use crate::world::{Grid, Level, PLAYER_RADIUS, Pose, Sprite, World, centre_of};

/// The player's hearts when full.
pub const HEARTS: u32 = 5;

/// How long a swing of the sword takes, and when in it the blade lands, in seconds.
const SWING_TIME: f64 = 0.36;
const SWING_LANDS: f64 = 0.12;

/// In wall heights. The sword reaches farther than a foe does, which rewards keeping one's distance.
const SWORD_REACH: f64 = 1.25;
const CHEST_REACH: f64 = 1.2;

/// The radius of a chest, in cells.
const CHEST_RADIUS: f64 = 0.4;

/// The surroundings of one step.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub quest: &'a Quest,
    pub level: &'a Level,
    pub pose: Pose,
}

impl Situation<'_> {
    /// Whether a position is within `reach` wall heights, roughly ahead, and in plain view.
    fn is_in_front(&self, position: DVec2, reach: f64) -> bool {
        let offset = position - self.pose.position;
        let (distance, scale) = (offset.length(), self.level.scale);
        let is_faced = offset.dot(self.pose.forward()) > 0.7 * distance || distance < 0.3 * scale;
        distance < reach * scale
            && is_faced
            && self.level.clear_fraction(self.pose.position, position) >= 1.0
    }
}

/// How far a quest has got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    /// Opened, and in all.
    pub chests: (usize, usize),
    /// Beaten, and in all.
    pub foes: (usize, usize),
    /// Found.
    pub treasures: usize,
    /// The time taken, which stops at the win.
    pub seconds: f64,
}

/// The state of a quest.
#[derive(Debug)]
pub struct Adventure {
    hearts: u32,
    /// By chest.
    opened: Vec<bool>,
    /// By foe.
    fighters: Vec<Fighter>,
    pursuit: Pursuit,
    explored: Explored,
    /// Seconds into a swing.
    swing: Option<f64>,
    seconds: f64,
    is_won: bool,
    /// Whether everything is shown and no foe wakes.
    is_tour: bool,
}

impl Adventure {
    pub(super) fn new(world: &World, quest: &Quest) -> Self {
        Self {
            hearts: HEARTS,
            opened: vec![false; quest.chests.len()],
            fighters: quest.foes.iter().map(Fighter::new).collect(),
            pursuit: Pursuit::default(),
            explored: Explored::new(world),
            swing: None,
            seconds: 0.0,
            is_won: false,
            is_tour: false,
        }
    }

    /// Takes up a saved game: `is_done` says which variables are set.
    pub fn restore(&mut self, quest: &Quest, is_done: impl Fn(&str) -> bool, seconds: f64) {
        for (opened, chest) in self.opened.iter_mut().zip(&quest.chests) {
            *opened |= chest.variable.as_deref().is_some_and(&is_done);
        }
        for (fighter, _) in self
            .fighters
            .iter_mut()
            .zip(&quest.foes)
            .filter(|(_, foe)| foe.variable.as_deref().is_some_and(&is_done))
        {
            fighter.fall();
        }
        (self.seconds, self.is_won) = (seconds, self.has_won(quest));
    }

    /// Keeps what was done in an earlier version of the quest, for whatever is still in its place.
    pub(super) fn carry_over(&mut self, quest: &Quest, (earlier_quest, earlier): (&Quest, &Self)) {
        for (opened, chest) in self.opened.iter_mut().zip(&quest.chests) {
            *opened = earlier_quest
                .chests
                .iter()
                .zip(&earlier.opened)
                .any(|(other, &opened)| opened && other.spot == chest.spot);
        }
        for (fighter, foe) in self.fighters.iter_mut().zip(&quest.foes) {
            if earlier_quest
                .foes
                .iter()
                .zip(&earlier.fighters)
                .any(|(other, was)| was.stance == Stance::Fallen && other.spot == foe.spot)
            {
                fighter.fall();
            }
        }
        (self.hearts, self.seconds, self.is_won) =
            (earlier.hearts, earlier.seconds, self.has_won(quest));
    }

    /// Shows everything and makes the foes harmless, or stops doing so.
    pub fn set_tour(&mut self, is_tour: bool) {
        self.is_tour = is_tour;
    }

    /// The hearts left.
    pub fn hearts(&self) -> u32 {
        self.hearts
    }

    /// Whether the quest has been won.
    pub fn is_won(&self) -> bool {
        self.is_won
    }

    /// How far through a swing the sword is, 0 to 1.
    pub fn swing(&self) -> Option<f64> {
        self.swing.map(|seconds| seconds / SWING_TIME)
    }

    /// Whether the player has the Map, or the Compass.
    pub fn has(&self, quest: &Quest, item: Item) -> bool {
        self.is_tour
            || quest.granted.contains(&item)
            || self.found(quest).any(|found| found == item)
    }

    fn found(&self, quest: &Quest) -> impl Iterator<Item = Item> {
        quest
            .chests
            .iter()
            .zip(&self.opened)
            .filter(|&(_, &opened)| opened)
            .map(|(chest, _)| chest.contents)
    }

    /// The score so far.
    pub fn totals(&self, quest: &Quest) -> Totals {
        Totals {
            chests: (self.found(quest).count(), quest.chests.len()),
            foes: (
                self.fighters.iter().filter(|fighter| fighter.stance == Stance::Fallen).count(),
                quest.foes.len(),
            ),
            treasures: self.found(quest).filter(|&item| item == Item::Treasure).count(),
            seconds: self.seconds,
        }
    }

    /// The cells of a level that the player has seen; nothing once the Map shows them all.
    pub fn explored(&self, quest: &Quest, level: usize) -> Option<&Grid<bool>> {
        (!self.has(quest, Item::Map)).then(|| self.explored.level(level))
    }

    /// The chests and foes of a level as they now look, each with whether it is still to be dealt with.
    pub fn sprites(&self, quest: &Quest, level: usize) -> impl Iterator<Item = (Sprite, bool)> {
        let chests = quest
            .chests
            .iter()
            .zip(&self.opened)
            .filter(move |(chest, _)| chest.spot.level == level);
        let foes = quest
            .foes
            .iter()
            .zip(&self.fighters)
            .filter(move |(foe, _)| foe.spot.level == level)
            .map(|(foe, fighter)| {
                let sprite = quest.looks.foe(foe, fighter.stance, fighter.is_flinching());
                (Sprite { position: fighter.position, ..sprite }, fighter.stance != Stance::Fallen)
            });
        chests.map(|(chest, &opened)| (quest.looks.chest(chest, opened), !opened)).chain(foes)
    }

    /// The foes that are awake on a level: where each is, its stance, and its health from 0 to 1.
    pub fn opponents(
        &self,
        quest: &Quest,
        level: usize,
    ) -> impl Iterator<Item = (DVec2, Stance, f64)> {
        let awake = quest
            .foes
            .iter()
            .zip(&self.fighters)
            .filter(move |(foe, fighter)| foe.spot.level == level && fighter.is_awake());
        awake.map(|(_, fighter)| (fighter.position, fighter.stance, fighter.health()))
    }

    pub(super) fn survey(&mut self, level: &Level, pose: Pose) {
        (0..Explored::STEPS_PER_SWEEP).for_each(|_| self.explored.look_around(level, pose));
    }

    /// The nearest shut chest that could be opened.
    pub(super) fn chest_in_reach(&self, situation: Situation<'_>) -> Option<usize> {
        let Situation { quest, pose, .. } = situation;
        let position = |index: usize| centre_of(quest.chests[index].spot.cell);
        let shut = (0..quest.chests.len())
            .filter(|&index| !self.opened[index] && quest.chests[index].spot.level == pose.level);
        let near = shut.filter(|&index| situation.is_in_front(position(index), CHEST_REACH));
        near.min_by(|&a, &b| {
            position(a).distance(pose.position).total_cmp(&position(b).distance(pose.position))
        })
    }

    pub(super) fn open(&mut self, quest: &Quest, index: usize, events: &mut Vec<Event>) {
        self.opened[index] = true;
        if quest.chests[index].contents == Item::Healing {
            self.hearts = HEARTS;
        }
        events.push(Event::Opened(index));
    }

    /// The move that takes the player out of any chest that they have walked into.
    pub(super) fn nudge(situation: Situation<'_>) -> DVec2 {
        let Situation { quest, pose, .. } = situation;
        let offsets = quest
            .chests
            .iter()
            .filter(|chest| chest.blocks && chest.spot.level == pose.level)
            .map(|chest| pose.position - centre_of(chest.spot.cell));
        offsets
            .map(|offset| {
                offset.normalize_or_zero()
                    * (CHEST_RADIUS + PLAYER_RADIUS - offset.length()).max(0.0)
            })
            .sum()
    }

    /// Advances by one step. After [`Event::Lost`], the player is to be put back at the start.
    pub(super) fn tick(
        &mut self,
        situation: Situation<'_>,
        input: &Input,
        events: &mut Vec<Event>,
    ) {
        let Situation { quest, level, pose } = situation;
        self.seconds += if self.is_won { 0.0 } else { TICK };
        self.explored.look_around(level, pose);
        self.swing_sword(situation, input, events);

        let here = quest
            .foes
            .iter()
            .zip(&mut self.fighters)
            .enumerate()
            .filter(|(_, (foe, _))| foe.spot.level == pose.level);
        for (index, (_, fighter)) in here.filter(|_| !self.is_tour) {
            match fighter.tick(level, pose, &mut self.pursuit) {
                Some(Blow::Woke) => events.push(Event::Woke(index)),
                Some(Blow::Landed) if self.hearts > 0 => {
                    self.hearts -= 1;
                    events.push(Event::Hurt);
                }
                _ => {}
            }
        }
        if self.hearts == 0 {
            self.hearts = HEARTS;
            let standing = self
                .fighters
                .iter_mut()
                .zip(&quest.foes)
                .filter(|(fighter, _)| fighter.stance != Stance::Fallen);
            standing.for_each(|(fighter, foe)| *fighter = Fighter::new(foe));
            events.push(Event::Lost);
        }
        if !self.is_won && self.has_won(quest) {
            self.is_won = true;
            events.push(Event::Won);
        }
    }

    fn swing_sword(&mut self, situation: Situation<'_>, input: &Input, events: &mut Vec<Event>) {
        let Some(before) = self.swing.or(input.strike.then_some(0.0)) else { return };
        self.swing = Some(before + TICK).filter(|&now| now < SWING_TIME);
        if !(before..before + TICK).contains(&SWING_LANDS) {
            return;
        }
        for (index, (foe, fighter)) in
            situation.quest.foes.iter().zip(&mut self.fighters).enumerate()
        {
            if foe.spot.level == situation.pose.level
                && fighter.stance != Stance::Fallen
                && situation.is_in_front(fighter.position, SWORD_REACH)
            {
                fighter.take_hit(situation.level, situation.pose.position);
                events.push(if fighter.stance == Stance::Fallen {
                    Event::Beaten(index)
                } else {
                    Event::Struck
                });
            }
        }
    }

    /// Every big foe is beaten; or, where there is none, every chest is open.
    fn has_won(&self, quest: &Quest) -> bool {
        let mut big =
            quest.foes.iter().zip(&self.fighters).filter(|(foe, _)| foe.is_big).peekable();
        match big.peek() {
            Some(_) => big.all(|(_, fighter)| fighter.stance == Stance::Fallen),
            None => !self.opened.is_empty() && !self.opened.contains(&false),
        }
    }
}
