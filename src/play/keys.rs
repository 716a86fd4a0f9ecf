//! Keys and buttons, whichever frontend they come from.

use std::fmt;

/// Something that the player presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the others are named for their keys")]
pub enum Key {
    /// The key that is where a US keyboard has this character. [`Key::typed`] makes one.
    Character(char),
    /// A letter, while Ctrl is held.
    Shortcut(char),
    /// F1 to F24.
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    Insert,
    Delete,
    Backspace,
    Shift,
    Control,
    Alt,
    Tab,
    Enter,
    /// Enter, while Alt is held.
    AltEnter,
    Escape,
    /// The left mouse button.
    Click,
    MiddleClick,
    RightClick,
    WheelUp,
    WheelDown,
}

/// The settings file stores these names, so they never change.
const NAMES: &[(Key, &str)] = &[
    (Key::Character(' '), "Space"),
    (Key::Up, "Up"),
    (Key::Down, "Down"),
    (Key::Left, "Left"),
    (Key::Right, "Right"),
    (Key::PageUp, "PgUp"),
    (Key::PageDown, "PgDn"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::Insert, "Insert"),
    (Key::Delete, "Delete"),
    (Key::Backspace, "Backspace"),
    (Key::Shift, "Shift"),
    (Key::Control, "Ctrl"),
    (Key::Alt, "Alt"),
    (Key::Tab, "Tab"),
    (Key::Enter, "Enter"),
    (Key::AltEnter, "Alt+Enter"),
    (Key::Escape, "Esc"),
    (Key::Click, "Click"),
    (Key::MiddleClick, "MiddleClick"),
    (Key::RightClick, "RightClick"),
    (Key::WheelUp, "WheelUp"),
    (Key::WheelDown, "WheelDown"),
];

impl Key {
    /// The key that types a character, with or without Shift.
    pub fn typed(character: char) -> Self {
        Self::Character(match character {
            '=' => '+',
            '/' => '?',
            _ => character.to_lowercase().next().unwrap_or(character),
        })
    }

    /// The key with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let mut characters = name.chars();
        match (characters.next()?, characters.as_str()) {
            (only, "") => Some(Self::typed(only)),
            ('F' | 'f', number) => number.parse().ok().map(Self::Function),
            _ if name.to_lowercase().starts_with("ctrl+") => {
                name.to_lowercase()["ctrl+".len()..].parse().ok().map(Self::Shortcut)
            }
            _ => NAMES.iter().find(|(_, own)| own.eq_ignore_ascii_case(name)).map(|&(key, _)| key),
        }
    }

    /// Whether it is on the mouse.
    pub(super) fn is_mouse(self) -> bool {
        matches!(
            self,
            Self::Click | Self::MiddleClick | Self::RightClick | Self::WheelUp | Self::WheelDown
        )
    }

    /// Whether it types something that is neither a letter nor a digit.
    pub fn is_sign(self) -> bool {
        matches!(self, Self::Character(character) if !character.is_alphanumeric() && character != ' ')
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMES.iter().find(|(key, _)| key == self), *self) {
            (Some((_, name)), _) => formatter.write_str(name),
            // A letter such as ß has no single capital.
            (_, Self::Character(letter)) if letter.to_uppercase().len() == 1 => {
                write!(formatter, "{}", letter.to_uppercase())
            }
            (_, Self::Character(character)) => write!(formatter, "{character}"),
            (_, Self::Shortcut(letter)) => write!(formatter, "Ctrl+{}", Self::Character(letter)),
            (_, Self::Function(number)) => write!(formatter, "F{number}"),
            (_, other) => write!(formatter, "{other:?}"),
        }
    }
}
