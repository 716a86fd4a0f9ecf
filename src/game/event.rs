//! What a step has to tell.

use glam::DVec2;

use crate::world::{ActorKind, Item, KeyColour, LinkKind, MissileKind};

/// Something that has happened, which the player should be told or shown, or should hear.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// Where, on the player's level: at the actor, door or missile, or else at the player.
    pub position: DVec2,
    /// The save flag of the actor that it opened or beat, if that has one.
    pub save_flag: Option<String>,
}

/// What an [`Event`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    /// The player's foot came down.
    Stepped,
    /// They arrived by stairs or a teleporter.
    Travelled(LinkKind),
    /// They entered a trigger, which has this index on their level.
    Entered(usize),
    /// They reached an exit, which is the trigger with this index.
    Exited(usize),
    /// They took the passage that is the trigger with this index.
    Departed(usize),
    /// They got an item.
    Found(Item),
    /// A door began to open.
    DoorOpening,
    /// A door began to shut.
    DoorShutting,
    /// They tried a door without its key.
    Locked(KeyColour),
    /// A secret door began to open, for the first time.
    SecretFound,

    /// They swung the sword.
    Swung,
    /// They shot the crossbow.
    Shot,
    /// They tried to, with an empty quiver.
    OutOfBolts,
    /// A missile met a wall, a door or the ground.
    MissileStopped(MissileKind),
    /// An enemy saw or heard them.
    Woke(ActorKind),
    /// An enemy began to wind up.
    WoundUp(ActorKind),
    /// It struck, leapt, shot or burst, whether or not that hit.
    Attacked(ActorKind),
    /// It vanished, and has reappeared here.
    Blinked(ActorKind),
    /// Its shield took a hit.
    Blocked(ActorKind),
    /// It was hit, and still stands.
    Hit(ActorKind),
    /// It fell.
    Defeated(ActorKind),
    /// The player was hit, from the event's position.
    Hurt,

    /// They ran out of health.
    Lost,
    /// A little later, the map began again.
    Restarted,
    /// They dealt with the last objective.
    Won,
}

impl EventKind {
    /// How far a sleeping enemy hears it, in wall heights of walking.
    pub(super) fn earshot(self) -> Option<f64> {
        match self {
            Self::Swung | Self::Woke(_) => Some(4.0),
            Self::Shot | Self::Blocked(_) | Self::Hit(_) | Self::Defeated(_) => Some(7.0),
            _ => None,
        }
    }

    pub(super) fn at(self, position: DVec2) -> Event {
        Event { kind: self, position, save_flag: None }
    }
}
