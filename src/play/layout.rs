//! What the keys of the player's own keyboard type.
//!
//! Letters are bound by position, so that W A S D stay together on any keyboard. Signs such as `+`
//! are bound by what is printed on them, because every country puts them somewhere else.

use super::Key;

/// The letters of the Russian layout, and the keys that they are on.
const RUSSIAN: [&str; 2] = ["йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm"];

/// The same for the two walking keys that differ on AZERTY.
const FRENCH: [&str; 2] = ["zq", "wa"];

/// The Latin letters, accented ones included, come before this in Unicode.
const END_OF_LATIN: char = '\u{180}';

/// One key that types something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keycap {
    /// Where it is.
    pub position: Key,
    /// What it types.
    pub plain: Option<char>,
    /// What it types with Shift.
    pub shifted: Option<char>,
}

impl Keycap {
    /// The key that is named for what this one types.
    pub(super) fn types(self, is_shifted: bool) -> Option<Key> {
        if is_shifted { self.shifted } else { self.plain }.map(Key::typed)
    }
}

/// A keyboard layout. It is empty in a terminal, which tells only what was typed, and not where.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout(pub Vec<Keycap>);

impl Layout {
    /// The two keys that a press might stand for. The second counts if the first is not bound.
    pub(super) fn meanings(&self, key: Key, is_shifted: bool) -> [Key; 2] {
        if self.0.is_empty() {
            return [key, likely_position(key)];
        }
        let typed = self.at(key).and_then(|keycap| keycap.types(is_shifted)).unwrap_or(key);
        if key.is_sign() && typed.is_sign() { [typed, key] } else { [key, typed] }
    }

    /// What is printed at a position. Keyboards for other alphabets show the US letters too.
    pub(super) fn label(&self, position: Key) -> Key {
        let latin =
            self.at(position).and_then(|keycap| keycap.plain).filter(|&it| it < END_OF_LATIN);
        let typed = latin.map_or(position, Key::typed);
        if position.is_sign() && typed.is_sign() { position } else { typed }
    }

    /// The shortcut that a key makes with Ctrl. Shortcuts go by the letter, wherever it is.
    pub(super) fn shortcut(&self, position: Key) -> Option<Key> {
        match self.label(position) {
            Key::Character(letter) => Some(Key::Shortcut(letter)),
            _ => None,
        }
    }

    fn at(&self, position: Key) -> Option<Keycap> {
        self.0.iter().copied().find(|keycap| keycap.position == position)
    }
}

/// Where a typed letter probably came from.
fn likely_position(typed: Key) -> Key {
    let layouts = [FRENCH, RUSSIAN].into_iter();
    let mut pairs = layouts.flat_map(|[letters, positions]| letters.chars().zip(positions.chars()));
    let pair = pairs.find(|&(letter, _)| Key::Character(letter) == typed);
    pair.map_or(typed, |(_, position)| Key::Character(position))
}
