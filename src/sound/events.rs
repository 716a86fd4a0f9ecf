//! What each event sounds like.

use super::cue::{Cry, Cue, Effect, Ground};
use crate::game::{Event, EventKind, Game};
use crate::world::{Item, LinkKind, MissileKind, cell_of};

/// Where a cue is heard from.
#[derive(Clone, Copy, Debug)]
pub enum Origin {
    /// The player's own hands or feet.
    Player,
    /// The same, for a tune, which is never varied.
    Music,
    /// The direction of the event, but as loud as if it were here.
    Blow,
    /// The place of the event, with a radius in cells.
    Place(f64),
}

/// A door, which must not be muffled by itself or its frame.
const DOOR: Origin = Origin::Place(0.75);

/// An enemy or a missile.
const POINT: Origin = Origin::Place(0.0);

/// The cues of an event in a game.
pub fn cues_of(event: &Event, game: &Game) -> impl Iterator<Item = (Cue, Origin)> {
    let is_wound = matches!(event.kind, EventKind::Hit(_) | EventKind::Defeated(_));
    main_cue(event, game).into_iter().chain(is_wound.then_some((Cue::Effect(Effect::Hit), POINT)))
}

fn main_cue(event: &Event, game: &Game) -> Option<(Cue, Origin)> {
    use EventKind::*;
    use Origin::{Blow, Music, Player};
    let effect = |effect, origin| Some((Cue::Effect(effect), origin));
    let cry = |kind, cry| Some((Cue::Cry(kind, cry), POINT));
    match event.kind {
        Stepped => {
            let floor = game.level().tiles.get(cell_of(event.position)).floor;
            Some((Cue::Step(Ground::of(game.world().materials[floor].art)), Player))
        }
        Travelled(LinkKind::Stairs) | Departed(_) => effect(Effect::Stairs, Player),
        Travelled(LinkKind::Teleporter) => effect(Effect::Teleporter, Player),
        Found(Item::Key(_)) => effect(Effect::Key, Music),
        Found(Item::Potion) => effect(Effect::Potion, Player),
        Found(Item::Bolts) => effect(Effect::Bolts, Player),
        Found(Item::Treasure) => effect(Effect::Treasure, Player),
        Found(Item::Map | Item::Compass) => effect(Effect::Map, Music),
        DoorOpening => effect(Effect::DoorOpening, DOOR),
        DoorShutting => effect(Effect::DoorShutting, DOOR),
        Locked(_) => effect(Effect::Locked, Player),
        SecretFound => effect(Effect::Secret, DOOR),
        Swung => effect(Effect::Swing, Player),
        Shot => effect(Effect::Shot, Player),
        OutOfBolts => effect(Effect::Empty, Player),
        MissileStopped(MissileKind::Bolt | MissileKind::Arrow) => effect(Effect::Thunk, POINT),
        MissileStopped(MissileKind::Rock) => effect(Effect::Crash, POINT),
        MissileStopped(MissileKind::Frost) => effect(Effect::Shatter, POINT),
        Woke(kind) => cry(kind, Cry::Waking),
        WoundUp(kind) => cry(kind, Cry::WindUp),
        Attacked(kind) => cry(kind, Cry::Attack),
        Hit(kind) => cry(kind, Cry::Pain),
        Defeated(kind) => cry(kind, Cry::Death),
        Blinked(_) => effect(Effect::Blink, POINT),
        Blocked(_) => effect(Effect::Blocked, POINT),
        Hurt => effect(Effect::Hurt, Blow),
        Lost => effect(Effect::Dying, Music),
        Exited(_) | Won => effect(Effect::Fanfare, Music),
        Entered(_) | Restarted => None,
    }
}
