//! The words and flashes that tell the player what has happened.

use super::status::Status;
use super::{Action, Bindings};
use crate::game::{EventKind, Game, Totals};
use crate::render::hud::{Caption, Flash, Tone};
use crate::world::{Effect, Item, LinkKind};

/// How long the totals of a won game stay on screen, in seconds.
const VICTORY_TIME: f64 = 20.0;

/// The wash of colour for an event, if it has one.
pub fn flash(event: EventKind) -> Option<Flash> {
    Some(match event {
        EventKind::Travelled(LinkKind::Teleporter) => Flash::new(0xc8_ff_d8, 1.0),
        EventKind::Travelled(LinkKind::Stairs) => Flash::new(0, 1.0),
        EventKind::Found(_) => Flash::new(0xff_e0_80, 0.35),
        EventKind::Hit(_) => Flash::new(0xff_ff_ff, 0.12),
        EventKind::Defeated(_) => Flash::new(0xff_ff_ff, 0.7),
        EventKind::Hurt => Flash::new(0xe0_10_10, 0.6),
        EventKind::Lost => Flash::new(0x40_00_00, 2.5),
        EventKind::Entered(_) | EventKind::Woke(_) | EventKind::Won => return None,
    })
}

/// Puts an event into words, if it needs any.
pub fn announce(event: EventKind, game: &Game, keys: &Bindings, status: &mut Status) {
    status.announce(match event {
        EventKind::Entered(trigger) => {
            match game.level().triggers.get(trigger).map(|it| &it.effect) {
                Some(Effect::Message(text)) => Caption::new(Tone::Good, text, ""),
                _ => return,
            }
        }
        EventKind::Travelled(_) if game.world().levels.len() > 1 => {
            Caption::new(Tone::Plain, game.level().names.level_name(), "")
        }
        EventKind::Found(item) => found(item, keys),
        EventKind::Woke(kind) => {
            let strike = keys.prompt(Action::Strike);
            let advice = format!("[{strike}] swings your sword. Step back when it winds up.");
            Caption::new(Tone::Wary, format!("The {} wakes", kind.info().name), advice)
        }
        EventKind::Defeated(kind) => {
            Caption::new(Tone::Good, format!("The {} is beaten", kind.info().name), "")
        }
        EventKind::Lost => {
            let comfort = "You wake at the entrance, with all that you had found.";
            Caption::new(Tone::Bad, "You were beaten", comfort)
        }
        // A player who has landed a hit needs the advice no longer.
        EventKind::Hit(_) => return status.dismiss_notice(),
        EventKind::Won => return announce_victory(game, keys, status),
        EventKind::Travelled(_) | EventKind::Hurt => return,
    });
}

fn found(item: Item, keys: &Bindings) -> Caption {
    let (name, effect) = match item {
        Item::Map => {
            let [map, up, down] =
                [Action::Map, Action::FloorUp, Action::FloorDown].map(|it| keys.prompt(it));
            ("the Map", format!("[{map}] shows every floor; {up} and {down} turn the pages"))
        }
        Item::Compass => {
            ("the Compass", "the maps now show the chests and bosses that remain".into())
        }
        Item::Potion => ("a potion", "your hearts are full".into()),
        Item::Treasure => ("a treasure", String::new()),
    };
    Caption::new(Tone::Good, format!("You found {name}"), effect)
}

fn announce_victory(game: &Game, keys: &Bindings, status: &mut Status) {
    let Totals { chests, enemies, treasures, seconds } = game.totals();
    let heading = format!("Victory in {}:{:02}", seconds as u64 / 60, seconds as u64 % 60);
    let totals = format!(
        "Chests {} of {}, bosses {} of {}, treasures {treasures}",
        chests.done, chests.total, enemies.done, enemies.total
    );
    let mut caption = Caption::new(Tone::Good, heading, totals);
    caption.add_line(&match game.world().next_episode() {
        Some(_) => format!("[{}] goes to the next dungeon.", keys.prompt(Action::NextEpisode)),
        None => {
            format!("[{}] opens the menu, to restart or choose a map.", keys.prompt(Action::Menu))
        }
    });
    status.announce_for(caption, VICTORY_TIME);
}

pub fn sight_toggled(is_shown: bool, keys: &Bindings) -> Caption {
    if !is_shown {
        return Caption::new(Tone::Plain, "Line of sight off", "");
    }
    let advice = format!(
        "golden squares are visible from yours; [{}] shows them all",
        keys.prompt(Action::Map)
    );
    Caption::new(Tone::Plain, "Line of sight on", advice)
}
