//! Keys and buttons, whichever frontend they come from.

use std::fmt;

/// Something that the player presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the others are named for their keys")]
pub enum Key {
    /// A letter in lower case, or a sign. [`Key::typed`] makes one.
    Character(char),
    /// F1 to F12.
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Shift,
    Control,
    Tab,
    Escape,
    /// The left mouse button.
    Click,
    WheelUp,
    WheelDown,
    /// Moving the mouse. It is never pressed, and is bound so that the help lists it.
    Mouse,
}

impl Key {
    /// The key that types a character, with or without Shift.
    pub fn typed(character: char) -> Self {
        Self::Character(match character {
            '=' => '+',
            '/' => '?',
            _ => character.to_ascii_lowercase(),
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Character(' ') => "Space",
            Self::Character(character) => return write!(formatter, "{}", character.to_uppercase()),
            Self::Function(number) => return write!(formatter, "F{number}"),
            Self::Up => "Up",
            Self::Down => "Down",
            Self::Left => "Left",
            Self::Right => "Right",
            Self::PageUp => "PgUp",
            Self::PageDown => "PgDn",
            Self::Shift => "Shift",
            Self::Control => "Ctrl",
            Self::Tab => "Tab",
            Self::Escape => "Esc",
            Self::Click => "Click",
            Self::WheelUp | Self::WheelDown => "Wheel",
            Self::Mouse => "Mouse",
        })
    }
}
