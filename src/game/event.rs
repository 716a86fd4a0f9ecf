//! What a step has to tell.

use glam::DVec2;

use crate::world::{ActorKind, Item, LinkKind};

/// Something that has happened, which the player should be told or shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// Where, on the level that the player was on: at the actor if there is one, or else at the player.
    pub position: DVec2,
    /// The save flag of the actor that it opened or beat, if that has one.
    pub save_flag: Option<String>,
}

/// What an [`Event`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    /// The player arrived by stairs or a teleporter.
    Travelled(LinkKind),
    /// They entered a trigger, which has this index on their level.
    Entered(usize),
    /// They got an item from an actor.
    Found(Item),
    /// An enemy saw them.
    Woke(ActorKind),
    /// Their sword hit an enemy, which still stands.
    Hit(ActorKind),
    /// Their sword felled an enemy.
    Defeated(ActorKind),
    /// An enemy hit them.
    Hurt,
    /// They ran out of hearts, and are back at the start.
    Lost,
    /// They dealt with the last objective.
    Won,
}

impl EventKind {
    /// Whether it changes what a save holds.
    pub fn is_progress(self) -> bool {
        matches!(self, Self::Found(_) | Self::Defeated(_))
    }

    pub(super) fn at(self, position: DVec2) -> Event {
        Event { kind: self, position, save_flag: None }
    }
}
