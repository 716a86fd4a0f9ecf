//! The words and flashes that tell the player what has happened.

use super::action::ACTIONS;
use super::board::Tactics;
use super::status::Status;
use super::{Action, Bindings};
use crate::game::{EventKind, Game, Totals};
use crate::render::hud::{Caption, Flash, Tone};
use crate::text::{excerpt, list};
use crate::world::{Effect, Item, LinkKind, Tour};

/// How long the totals of a won game stay on screen, in seconds.
const VICTORY_TIME: f64 = 20.0;

/// The seconds that an author's message stays, however short it is.
const MESSAGE_TIME: f64 = 3.0;

/// The seconds that each byte of it adds.
const READING_TIME: f64 = 0.045;

/// The most enemies that the objective names.
const NAMED_ENEMIES: usize = 4;

/// The wash of colour for an event, if it has one.
pub fn flash(event: EventKind) -> Option<Flash> {
    Some(match event {
        EventKind::Travelled(LinkKind::Teleporter) => Flash::new(0xc8_ff_d8, 1.0),
        EventKind::Travelled(LinkKind::Stairs) | EventKind::Departed(_) => Flash::new(0, 1.0),
        EventKind::Found(_) => Flash::new(0xff_e0_80, 0.22),
        EventKind::Defeated(kind) if kind.is_boss() => Flash::new(0xff_ff_ff, 0.7),
        EventKind::Blocked(_) => Flash::new(0xff_ff_ff, 0.15),
        EventKind::Blinked(_) => Flash::new(0xa0_e0_ff, 0.35),
        EventKind::Hurt => Flash::new(0xe0_10_10, 0.3),
        EventKind::Lost => Flash::new(0xa0_00_00, 0.9),
        EventKind::Restarted => Flash::new(0, 1.4),
        _ => return None,
    })
}

/// Puts an event into words, if it needs any.
pub fn announce(event: EventKind, game: &Game, keys: &Bindings, status: &mut Status) {
    match event {
        EventKind::Entered(trigger) => {
            let effect = game.level().triggers.get(trigger).map(|it| &it.effect);
            if let Some(Effect::Message(text)) = effect {
                let caption = Caption::new(Tone::Good, with_keys(text, keys), "");
                status.announce_for(caption, MESSAGE_TIME + READING_TIME * text.len() as f64);
            }
        }
        // Words in the middle of the view are in the way of a fight.
        EventKind::Hit(_) | EventKind::Exited(_) => status.dismiss_notice(),
        EventKind::Won => status.announce_for(victory(game, keys), VICTORY_TIME),
        _ if let Some(caption) = notice(event, game, keys) => status.announce(caption),
        _ => {}
    }
}

/// The words for an event, if it has some that stay for the usual time.
fn notice(event: EventKind, game: &Game, keys: &Bindings) -> Option<Caption> {
    Some(match event {
        EventKind::Travelled(_) if game.world().levels.len() > 1 => {
            Caption::new(Tone::Plain, game.level().names.level_name(), "")
        }
        EventKind::Found(item @ (Item::Map | Item::Compass | Item::Key(_))) => found(item, keys),
        // What lies on the floor can be seen, but what is in a chest cannot.
        EventKind::Found(item) if game.world().episode.is_some() => found(item, keys),
        EventKind::SecretFound => Caption::new(Tone::Good, "You found a secret", ""),
        EventKind::OutOfBolts => Caption::new(Tone::Wary, "You have no bolts", ""),
        EventKind::Woke(kind) if kind.is_boss() => {
            let advice = kind.traits().map_or("", |traits| traits.advice);
            Caption::new(Tone::Wary, format!("The {} wakes", kind.info().name), advice)
        }
        EventKind::Defeated(kind) if kind.is_boss() => {
            Caption::new(Tone::Good, format!("The {} is beaten", kind.info().name), "")
        }
        EventKind::Lost if game.world().episode.is_some() => {
            let comfort = "You wake at the entrance, with all that you had found.";
            Caption::new(Tone::Bad, "You were beaten", comfort)
        }
        EventKind::Lost => Caption::new(Tone::Bad, "You were beaten", "The level begins again."),
        _ => return None,
    })
}

/// An author's text, with the player's key in place of each action's name in braces, such as `{use}`.
pub fn with_keys(text: &str, keys: &Bindings) -> String {
    ACTIONS.iter().fold(text.to_owned(), |text, row| {
        text.replace(&format!("{{{}}}", row.name), &keys.prompt(row.action))
    })
}

/// What is left to do, if the map is a game.
pub fn objective(game: &Game) -> Option<String> {
    let world = game.world();
    let left = (0..world.levels.len())
        .flat_map(|level| game.actors(level).iter().map(move |it| (level, it)));
    let left: Vec<_> = left.filter(|(_, it)| it.spawn.is_objective && !it.is_done()).collect();
    match left.first() {
        None => world.exits().next().map(|_| "Find the way out.".into()),
        Some((_, actor)) if actor.spawn.kind.is_chest() => {
            Some(format!("Open every chest: {} to go.", left.len()))
        }
        Some(_) => {
            let place = |level: usize| match world.levels.len() {
                1 => String::new(),
                _ => format!(" on {}", world.levels[level].names.level_name()),
            };
            let names = left
                .iter()
                .take(NAMED_ENEMIES)
                .map(|(level, it)| format!("the {}{}", it.spawn.name(), place(*level)));
            Some(format!("Beat {}.", list(names)))
        }
    }
}

pub fn weapons(keys: &Bindings) -> String {
    with_keys("[{strike}] swings the sword, and [{shoot}] shoots the crossbow.", keys)
}

pub fn tour(Tour { name, number, count, .. }: &Tour, keys: &Bindings) -> String {
    let key = keys.prompt(Action::NextMap);
    format!("Map {number} of {count} in {name}. [{key}] goes to the next.")
}

pub fn finished_before(keys: &Bindings) -> String {
    with_keys("You have finished this map before: [{next-dungeon}] goes on to the next.", keys)
}

/// A map's name, without a number that only puts its file in order: `2-Ramparts` is Ramparts.
pub fn title(name: &str) -> String {
    let rest = name
        .split_once('-')
        .filter(|(number, rest)| number.parse::<u8>().is_ok() && !rest.is_empty());
    excerpt(rest.map_or(name, |(_, rest)| rest))
}

/// Minutes and seconds.
pub fn clock(seconds: f64) -> String {
    format!("{}:{:02}", seconds as u64 / 60, seconds as u64 % 60)
}

fn found(item: Item, keys: &Bindings) -> Caption {
    let (name, effect) = match item {
        Item::Map => ("the Map".into(), "[{map}] shows all of it"),
        Item::Compass => ("the Compass".into(), "the maps now mark what remains"),
        Item::Key(colour) => (format!("the {} key", colour.name()), ""),
        Item::Bolts => ("some bolts".into(), ""),
        Item::Potion | Item::Treasure => (format!("a {}", item.name()), ""),
    };
    Caption::new(Tone::Good, format!("You found {name}"), with_keys(effect, keys))
}

fn victory(game: &Game, keys: &Bindings) -> Caption {
    let Totals { chests, kills, treasures, seconds, .. } = game.totals();
    let heading = format!("Victory in {}", clock(seconds));
    let totals = format!("Chests {chests}, kills {kills}, treasure {treasures}");
    let mut caption = Caption::new(Tone::Good, heading, totals);
    caption.add_line(&match game.world().next_episode() {
        Some(_) => format!("[{}] goes to the next dungeon.", keys.prompt(Action::NextEpisode)),
        None => {
            format!("[{}] opens the menu, to restart or choose a map.", keys.prompt(Action::Menu))
        }
    });
    caption
}

/// What line of sight is being shown, if any.
pub fn sight(tactics: &Tactics, keys: &Bindings) -> Caption {
    if !tactics.is_shown {
        return Caption::new(Tone::Plain, "Line of sight off", "");
    }
    let size = tactics.question.size_name();
    let smoke = if tactics.question.smoke_blocks { "" } else { ", through smoke" };
    let advice = with_keys("What is hidden is shaded. [{map}] shows the whole board.", keys);
    Caption::new(Tone::Plain, format!("Line of sight of a {size} creature{smoke}"), advice)
}

pub fn board(keys: &Bindings) -> String {
    with_keys("[{map}] opens the board, where a click shows what a square sees.", keys)
}
