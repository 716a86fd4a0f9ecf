//! The numbers that a PC keyboard gives its keys, which Windows and Linux both pass on.

use crate::play::{Key, Keycap, Layout};

/// Each row of keys that type something: the code of its first, and what a US keyboard has on them.
const ROWS: [(u8, &str); 4] =
    [(2, "1234567890-="), (16, "qwertyuiop[]"), (30, "asdfghjkl;'`"), (43, "\\zxcvbnm,./")];

fn positions() -> impl Iterator<Item = (u8, Key)> {
    ROWS.into_iter().flat_map(|(first, row)| (first..).zip(row.chars().map(Key::typed)))
}

/// The key with this code, if it types something.
pub fn position(scancode: u8) -> Option<Key> {
    positions().find(|&(code, _)| code == scancode).map(|(_, key)| key)
}

/// The layout in which each code `types` this, without Shift and with it.
pub fn layout(types: impl Fn(u8, bool) -> Option<char>) -> Layout {
    let keycap = |(code, position)| Keycap {
        position,
        plain: types(code, false),
        shifted: types(code, true),
    };
    Layout(positions().map(keycap).collect())
}
