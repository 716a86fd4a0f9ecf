//! The one table of what keys do. The help and every prompt name their keys from it.

use super::Key::{self, Character, Function};
use crate::render::hud::KeyLine;
use crate::world::World;

/// Something that the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the table says what each does")]
pub enum Action {
    Forward,
    Left,
    Back,
    Right,
    TurnLeft,
    TurnRight,
    LookUp,
    LookDown,
    FreeMouse,
    Sprint,
    Use,
    Strike,
    Map,
    ZoomIn,
    ZoomOut,
    FloorUp,
    FloorDown,
    Flood,
    NextFault,
    Sight,
    NextEntrance,
    NextEpisode,
    Later,
    FrameRate,
    Screenshot,
    Help,
    Quit,
}

struct Binding {
    action: Action,
    /// The first is the one that prompts name.
    keys: &'static [Key],
    /// Adjacent rows with the same text share a line of the help. It shows their first keys together
    /// (W A S D), then their second keys (Z Q S D), and so on.
    help: &'static str,
}

const fn bind(action: Action, keys: &'static [Key], help: &'static str) -> Binding {
    Binding { action, keys, help }
}

/// In the order of [`Action`]. Where two rows share a key, the later is tried first.
const TABLE: [Binding; Action::COUNT] = [
    // The second set is in the same places on an AZERTY keyboard.
    bind(Action::Forward, &[Character('w'), Character('z'), Key::Up], "walk"),
    bind(Action::Left, &[Character('a'), Character('q')], "walk"),
    bind(Action::Back, &[Character('s'), Character('s'), Key::Down], "walk"),
    bind(Action::Right, &[Character('d'), Character('d')], "walk"),
    bind(Action::TurnLeft, &[Key::Left], "turn"),
    bind(Action::TurnRight, &[Key::Right], "turn"),
    bind(Action::LookUp, &[Key::Mouse, Key::PageUp], "look"),
    bind(Action::LookDown, &[Key::Mouse, Key::PageDown], "look"),
    bind(Action::FreeMouse, &[Key::Tab], "free the mouse"),
    bind(Action::Sprint, &[Key::Shift], "run"),
    bind(Action::Use, &[Character('e'), Character(' ')], "open a door or chest, take the stairs"),
    bind(Action::Strike, &[Character('x'), Key::Control, Key::Click], "swing the sword"),
    bind(Action::Map, &[Character('m')], "the map"),
    bind(Action::ZoomIn, &[Character('+'), Key::WheelUp], "on the map: zoom"),
    bind(Action::ZoomOut, &[Character('-'), Key::WheelDown], "on the map: zoom"),
    bind(Action::FloorUp, &[Key::PageUp], "on the map: another floor"),
    bind(Action::FloorDown, &[Key::PageDown], "on the map: another floor"),
    bind(Action::Flood, &[Character('f')], "replay the flood fill"),
    bind(Action::NextFault, &[Character('n')], "go to the next fault"),
    bind(Action::Sight, &[Character('v')], "line of sight"),
    bind(Action::NextEntrance, &[Character('j')], "jump to the next entrance"),
    bind(Action::NextEpisode, &[Character('j')], "go to the next dungeon"),
    bind(Action::Later, &[Character('t')], "an hour later"),
    bind(Action::FrameRate, &[Function(3)], "frame rate"),
    bind(Action::Screenshot, &[Function(12)], "save a screenshot"),
    // Terminals often keep F1 for themselves.
    bind(Action::Help, &[Function(1), Character('?')], "this list"),
    bind(Action::Quit, &[Key::Escape], "quit"),
];

impl Action {
    pub(super) const COUNT: usize = Self::Quit as usize + 1;

    /// The actions of a key, in the order in which they are tried.
    pub fn of(key: Key) -> impl Iterator<Item = Self> {
        TABLE.iter().rev().filter(move |row| row.keys.contains(&key)).map(|row| row.action)
    }

    /// Every key that asks for it.
    pub fn keys(self) -> &'static [Key] {
        TABLE[self as usize].keys
    }

    /// The key to name in a prompt.
    pub fn key(self) -> Key {
        self.keys()[0]
    }

    /// Whether it moves the player along the floor.
    pub fn is_walking(self) -> bool {
        matches!(self, Self::Forward | Self::Left | Self::Back | Self::Right)
    }

    /// Whether it lasts for as long as its key is down, as opposed to happening once.
    pub fn is_held(self) -> bool {
        self.is_walking()
            || matches!(
                self,
                Self::TurnLeft | Self::TurnRight | Self::LookUp | Self::LookDown | Self::Sprint
            )
    }

    /// Whether it does anything in a world.
    fn applies_to(self, world: &World) -> bool {
        let mut levels = world.levels.iter();
        match self {
            Self::Strike => !world.is_peaceful(),
            Self::FloorUp | Self::FloorDown => levels.len() > 1,
            Self::Sight => levels.any(|level| level.sight.is_some()),
            Self::NextEntrance => !world.entrances.is_empty(),
            Self::NextEpisode => world.next_episode().is_some(),
            Self::Later => levels.any(|level| level.appearance.daylight.is_some()),
            _ => true,
        }
    }
}

/// The keys that do something in a world.
pub fn help(world: &World) -> Vec<KeyLine> {
    let groups = TABLE.chunk_by(|a, b| a.help == b.help);
    groups.filter(|rows| rows[0].action.applies_to(world)).map(help_line).collect()
}

fn help_line(rows: &[Binding]) -> KeyLine {
    let set = |nth: usize| {
        let mut names: Vec<_> =
            rows.iter().filter_map(|row| row.keys.get(nth)).map(Key::to_string).collect();
        names.dedup();
        (!names.is_empty()).then(|| names.join(" "))
    };
    let (sets, help): (Vec<String>, _) = ((0..).map_while(set).collect(), rows[0].help);
    match &sets[..] {
        [first, others @ ..] if rows.len() > 1 && !others.is_empty() => {
            KeyLine { keys: first.clone(), effect: format!("{help} (or {})", others.join(", or ")) }
        }
        _ => KeyLine { keys: sets.join(" "), effect: help.into() },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_action_has_its_own_row() {
        for (index, row) in TABLE.iter().enumerate() {
            assert_eq!(row.action as usize, index, "{:?}", row.action);
        }
    }
}
