//! The one table of what the player can do. The help, the menu and the settings file all read it.

use super::Key::{self, Character, Function, Shortcut};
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
    Sprint,
    Use,
    Strike,
    Shoot,
    Map,
    ZoomIn,
    ZoomOut,
    FloorUp,
    FloorDown,
    Flood,
    NextFault,
    Sight,
    Markers,
    NextEntrance,
    NextMap,
    NextEpisode,
    Later,
    Board,
    PickViewer,
    PickTarget,
    Elemental,
    CreatureSize,
    Smoke,
    Identify,
    Seal,
    Edit,
    Place,
    Remove,
    Raise,
    Lower,
    Sample,
    Palette,
    Undo,
    Redo,
    Save,
    FreeMouse,
    Fullscreen,
    FrameRate,
    Screenshot,
    Help,
    Menu,
    Quit,
}

/// A row of the table.
pub struct ActionInfo {
    pub action: Action,
    /// The settings file stores it, so it never changes. The menu shows it too.
    pub name: &'static str,
    /// Its keys, until the player changes them. The first is the one that prompts name.
    pub keys: &'static [Key],
    /// Adjacent rows with the same text share a line of the help.
    pub help: &'static str,
}

const fn row(
    action: Action,
    name: &'static str,
    keys: &'static [Key],
    help: &'static str,
) -> ActionInfo {
    ActionInfo { action, name, keys, help }
}

/// In the order of [`Action`]. Where two rows share a key, the later is tried first.
#[rustfmt::skip]
pub const ACTIONS: [ActionInfo; Action::COUNT] = [
    row(Action::Forward, "walk-forward", &[Character('w'), Key::Up], "walk"),
    row(Action::Left, "step-left", &[Character('a')], "walk"),
    row(Action::Back, "walk-back", &[Character('s'), Key::Down], "walk"),
    row(Action::Right, "step-right", &[Character('d')], "walk"),
    row(Action::TurnLeft, "turn-left", &[Key::Left], "turn"),
    row(Action::TurnRight, "turn-right", &[Key::Right], "turn"),
    row(Action::LookUp, "look-up", &[Key::PageUp], "look up and down"),
    row(Action::LookDown, "look-down", &[Key::PageDown], "look up and down"),
    row(Action::Sprint, "run", &[Key::Shift], "run"),
    row(Action::Use, "use", &[Character('e'), Character(' ')], "open a door or chest, take the stairs"),
    row(Action::Strike, "strike", &[Character('x'), Key::Control, Key::Click], "swing the sword"),
    row(Action::Shoot, "shoot", &[Character('c'), Key::RightClick], "shoot the crossbow"),
    row(Action::Map, "map", &[Character('m')], "the map"),
    row(Action::ZoomIn, "zoom-in", &[Character('+'), Key::WheelUp], "zoom the map"),
    row(Action::ZoomOut, "zoom-out", &[Character('-'), Key::WheelDown], "zoom the map"),
    row(Action::FloorUp, "floor-above", &[Key::PageUp], "on the map: another floor"),
    row(Action::FloorDown, "floor-below", &[Key::PageDown], "on the map: another floor"),
    row(Action::Flood, "flood-fill", &[Character('f')], "replay the flood fill"),
    row(Action::NextFault, "next-fault", &[Character('n')], "go to the next fault"),
    row(Action::Sight, "line-of-sight", &[Character('v')], "line of sight"),
    row(Action::Markers, "show-blockers", &[Character('v')], "show blockers, entrances and exits"),
    row(Action::NextEntrance, "next-entrance", &[Character('j')], "jump to the next entrance"),
    row(Action::NextMap, "next-map", &[Character('k')], "go to the location's next map"),
    row(Action::NextEpisode, "next-dungeon", &[Character('j')], "go to the next dungeon or level"),
    row(Action::Later, "an-hour-later", &[Character('t')], "an hour later"),
    row(Action::Board, "open-the-board", &[Key::RightClick], "open the board"),
    row(Action::PickViewer, "pick-viewer", &[Character('x')], "on the board: see from a square"),
    row(Action::PickTarget, "pick-target", &[Character('t'), Key::MiddleClick], "on the board: look at a square"),
    row(Action::Elemental, "elemental-wall", &[Character('c'), Key::RightClick], "on the board: an elemental wall"),
    row(Action::CreatureSize, "creature-size", &[Character('b')], "the next size of creature"),
    row(Action::Smoke, "smoke", &[Character('k')], "let smoke block, or not"),
    row(Action::Identify, "what-is-this", &[Character('i')], "name what is under the crosshair"),
    row(Action::Seal, "seal-the-leak", &[Character('l')], "seal the leak that you stand at"),
    row(Action::Edit, "edit-or-play", &[Function(2)], "edit the map, or play it from here"),
    row(Action::Place, "place", &[Key::Click, Character('x')], "paint; on the map, Shift drags a box"),
    row(Action::Remove, "remove", &[Key::RightClick, Character('c')], "clear a cell"),
    row(Action::Raise, "raise", &[Character('r')], "raise and lower a cell"),
    row(Action::Lower, "lower", &[Character('v')], "raise and lower a cell"),
    row(Action::Sample, "take-as-brush", &[Character('t'), Key::MiddleClick], "take a cell as the brush"),
    row(Action::Palette, "palette", &[Character('b')], "choose a brush"),
    // A terminal keeps Ctrl+Z for itself.
    row(Action::Undo, "undo", &[Shortcut('z'), Character('u')], "undo and redo"),
    row(Action::Redo, "redo", &[Shortcut('y'), Character('y')], "undo and redo"),
    row(Action::Save, "save", &[Shortcut('s')], "save the map"),
    row(Action::FreeMouse, "free-the-mouse", &[Key::Tab], "free the mouse; click to look with it"),
    row(Action::Fullscreen, "fullscreen", &[Function(11), Key::AltEnter], "fullscreen"),
    row(Action::FrameRate, "frame-rate", &[Function(3)], "frame rate"),
    row(Action::Screenshot, "screenshot", &[Function(12)], "save a screenshot"),
    // Terminals often keep F1 for themselves.
    row(Action::Help, "help", &[Function(1), Character('?')], "this list"),
    row(Action::Menu, "menu", &[Character('p'), Key::Enter], "the menu: maps, settings, keys"),
    row(Action::Quit, "quit", &[Key::Escape], "quit"),
];

impl Action {
    pub(super) const COUNT: usize = Self::Quit as usize + 1;

    pub(super) fn info(self) -> &'static ActionInfo {
        &ACTIONS[self as usize]
    }

    /// The one that the settings file calls this.
    pub fn named(name: &str) -> Option<Self> {
        ACTIONS.iter().find(|row| row.name == name).map(|row| row.action)
    }

    /// Its name, as the menu shows it.
    pub(super) fn label(self) -> String {
        let name = self.info().name;
        name[..1].to_uppercase() + &name[1..].replace('-', " ")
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

    /// Whether it happens again each time that its key repeats.
    pub(super) fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::Redo)
    }

    /// Whether it works on every screen.
    pub(super) fn is_global(self) -> bool {
        matches!(
            self,
            Self::Fullscreen
                | Self::FrameRate
                | Self::Screenshot
                | Self::Save
                | Self::Help
                | Self::Quit
        )
    }

    /// Whether it is one of the editor's, which are together in the table.
    pub(super) fn is_for_editing(self) -> bool {
        (Self::Place as usize..=Self::Save as usize).contains(&(self as usize))
    }

    /// Whether a terminal has no use for it.
    pub(super) fn needs_window(self) -> bool {
        matches!(self, Self::FreeMouse | Self::Fullscreen | Self::Board)
    }

    /// Whether it does anything in a world.
    pub(super) fn applies_to(self, world: &World) -> bool {
        let mut levels = world.levels.iter();
        match self {
            Self::Strike | Self::Shoot => !world.is_peaceful(),
            Self::FloorUp | Self::FloorDown => levels.len() > 1,
            Self::Sight
            | Self::Board
            | Self::PickViewer
            | Self::PickTarget
            | Self::Elemental
            | Self::CreatureSize
            | Self::Smoke => levels.any(|level| level.sight.is_some()),
            Self::Markers => levels.any(|level| !level.markers.is_empty()),
            Self::NextMap => world.tour.is_some(),
            Self::NextEntrance => !world.entrances.is_empty(),
            Self::NextEpisode => {
                world.next_episode().is_some() || world.exits().any(|it| it.to.is_some())
            }
            Self::Later => levels.any(|level| level.appearance.daylight.is_some()),
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_action_has_its_own_row_and_name() {
        for (index, row) in ACTIONS.iter().enumerate() {
            assert_eq!(row.action as usize, index, "{:?}", row.action);
            assert!(ACTIONS[..index].iter().all(|earlier| earlier.name != row.name));
        }
    }
}
