//! The role that a `DEF` character plays in a game: an enemy, an item, or a locked or secret door.

use super::Meaning;
use super::definition::{Definition, Property};
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::text::{excerpt, nearest};
use crate::world::{ActorKind, Item, KeyColour};

/// The help for two properties that cannot go together.
const APART: &str = "give each a character of its own";

/// What a character is to the game.
#[derive(Clone, Copy, Debug)]
pub struct Role {
    pub enemy: Option<ActorKind>,
    /// What the enemy drops, or with no enemy what lies there.
    pub item: Option<Item>,
    pub lock: Option<KeyColour>,
    pub is_secret: bool,
    pub is_exit: bool,
}

impl Role {
    /// Only scenery.
    pub const NONE: Self =
        Self { enemy: None, item: None, lock: None, is_secret: false, is_exit: false };

    /// Whatever is unknown, or does not suit the character, is reported and left out.
    pub fn of(definition: &Definition, report: &mut Report) -> Self {
        let enemies = ActorKind::ALL.into_iter().filter(|kind| kind.is_enemy());
        let enemies = enemies.map(|kind| (kind.info().name, kind));
        let items = Item::all().map(|item| (item.name(), item));
        let colours = KeyColour::ALL.map(|colour| (colour.name(), colour));
        let mut role = Self {
            enemy: choose(definition, Property::Enemy, enemies, report),
            item: choose(definition, Property::Item, items, report),
            lock: choose(definition, Property::Lock, colours, report),
            is_secret: definition.has(Property::Secret),
            is_exit: definition.has(Property::Exit),
        };
        role.settle_conflicts(definition, report);
        role
    }

    /// Reports properties that cannot go together, and drops those that cannot be built.
    fn settle_conflicts(&mut self, definition: &Definition, report: &mut Report) {
        let mut refuse = |property: Property, message: &str, help: &str| {
            let fault =
                Diagnostic::warning(Code::Definition, message).at(definition.0[&property].key_span);
            report.add(fault.help(help));
        };
        if self.is_secret && self.lock.is_some() {
            refuse(Property::Secret, "A door cannot be both locked and secret", APART);
            self.is_secret = false;
        }
        if definition.meaning() != Meaning::Sprite {
            if self.enemy.take().is_some() {
                refuse(Property::Enemy, "An enemy cannot stand in a wall or a door", APART);
            }
            if self.item.take().is_some() {
                refuse(Property::Item, "An item cannot lie in a wall or a door", APART);
            }
        }
        let is_actor = self.enemy.is_some() || self.item.is_some();
        if is_actor && self.is_exit {
            let help = "to bar an exit, put it behind a locked door, and give the key to an enemy";
            refuse(Property::Exit, "An exit does not wait for the enemy or item in its cell", help);
        }
        if is_actor && definition.has(Property::Size) && !definition.has(Property::Sprite) {
            refuse(Property::Size, "A built-in enemy or item has its own size", "add `sprite=`");
        }
    }
}

/// The choice that a property's value names. If it names none, that is reported.
fn choose<T>(
    definition: &Definition,
    property: Property,
    choices: impl IntoIterator<Item = (&'static str, T)>,
    report: &mut Report,
) -> Option<T> {
    let entry = definition.0.get(&property)?;
    let (names, values): (Vec<&str>, Vec<T>) = choices.into_iter().unzip();
    let index = names.iter().position(|name| name.eq_ignore_ascii_case(&entry.value));
    if index.is_none() {
        let message = format!("`{}` is not one of {}", excerpt(&entry.value), names.join(", "));
        // `red` is a part of `key:red`.
        let is_part =
            |name: &&str| name.split(':').any(|part| part.eq_ignore_ascii_case(&entry.value));
        let completed = names.iter().copied().find(is_part);
        let help = match completed.or(nearest(&entry.value, names.iter().copied())) {
            Some(name) => format!("did you mean `{name}`?"),
            None => "write one of those after the `=`".into(),
        };
        report.add(Diagnostic::warning(Code::Definition, message).at(entry.span).help(help));
    }
    values.into_iter().nth(index?)
}
