//! What the use key would act on, from where the player stands.

use glam::DVec2;

use super::level_state::LevelState;
use crate::world::{KeyColour, Level, Link, Lock, Pose, Trigger, centre_of};

/// In wall heights.
const CHEST_REACH: f64 = 1.2;
const LINK_REACH: f64 = 0.75;

/// Something in reach that the player could use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usable {
    /// A shut chest, by its index among the level's actors.
    Chest(usize),
    /// Stairs or a teleporter.
    Link(Link),
    /// Stairs or a ladder to another map, by its index among the level's triggers.
    Passage(usize),
    /// A sliding door.
    Door {
        /// Its index among the level's segments.
        segment: usize,
        /// Whether using it would shut it.
        is_open: bool,
        /// What still keeps it shut. A door that has been opened once has nothing.
        lock: Lock,
    },
}

impl Usable {
    /// The key that it needs, if any.
    pub fn key(self) -> Option<KeyColour> {
        if let Self::Door { lock: Lock::Key(colour), .. } = self { Some(colour) } else { None }
    }
}

impl LevelState {
    /// What the use key would act on: a chest, or else a link, a door or a passage.
    pub fn usable(&self, level: &Level, pose: Pose) -> Option<Usable> {
        self.chest_in_reach(level, pose)
            .or_else(|| self.link_in_reach(level, pose))
            .or_else(|| self.door_in_reach(level, pose))
            .or_else(|| passage_underfoot(level, pose))
    }

    fn chest_in_reach(&self, level: &Level, pose: Pose) -> Option<Usable> {
        let chests = self.actors.iter().enumerate().filter(|(_, actor)| {
            actor.spawn.kind.is_chest()
                && !actor.is_done()
                && self.collision(level).is_in_front(pose, actor.position, CHEST_REACH)
        });
        let (index, _) = nearest(chests, pose, |(_, chest)| chest.position)?;
        Some(Usable::Chest(index))
    }

    fn link_in_reach(&self, level: &Level, pose: Pose) -> Option<Usable> {
        let links = level.links().filter(|link| {
            self.collision(level).is_in_reach(pose.position, centre_of(link.from), LINK_REACH)
        });
        nearest(links, pose, |link| centre_of(link.from)).map(Usable::Link)
    }

    fn door_in_reach(&self, level: &Level, pose: Pose) -> Option<Usable> {
        let segment = self.doors.in_reach(level, pose)?;
        let (is_open, lock) = (self.doors.is_opening(segment), self.doors.lock(level, segment));
        Some(Usable::Door { segment, is_open, lock })
    }
}

/// A passage that the player stands in, of the kind that is used and not walked into.
fn passage_underfoot(level: &Level, pose: Pose) -> Option<Usable> {
    let is_used = |trigger: &Trigger| trigger.passage().is_some_and(|it| it.prompt.is_some());
    let middle = |trigger: &Trigger| {
        trigger.cells.iter().copied().map(centre_of).sum::<DVec2>() / trigger.cells.len() as f64
    };
    let passages = level.triggers.at(pose.spot().cell).filter(|(_, trigger)| is_used(trigger));
    let (index, _) = nearest(passages, pose, |(_, trigger)| middle(trigger))?;
    Some(Usable::Passage(index))
}

/// The candidate that is nearest to a pose. A lone one is never asked for its `position`, which for a
/// passage of thousands of cells is slow to find.
fn nearest<T>(
    candidates: impl Iterator<Item = T>,
    pose: Pose,
    position: impl Fn(&T) -> DVec2,
) -> Option<T> {
    let distance = |candidate: &T| position(candidate).distance(pose.position);
    candidates.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
