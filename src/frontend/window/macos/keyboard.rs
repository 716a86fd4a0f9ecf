//! Turns a Mac's key codes into keys, and finds out what each types.

use objc2_app_kit::{NSEvent, NSEventModifierFlags};
use objc2_core_graphics::{CGEvent, CGEventFlags};

use crate::frontend::event::Event;
use crate::play::{Key, Keycap, Layout};

/// What a US keyboard has on the keys from code 0 up. Return and Tab are among them.
const POSITIONS: &str = "asdfhgzxcv§bqweryt123465=97-80]ou[ip\rlj'k;\\,/nm.\t `";

/// The codes of F1 to F12.
const FUNCTION_KEYS: [u16; 12] = [122, 120, 99, 118, 96, 97, 98, 100, 101, 109, 103, 111];

pub fn key(code: u16) -> Option<Key> {
    if let Some(index) = FUNCTION_KEYS.iter().position(|&other| other == code) {
        return Some(Key::Function(index as u8 + 1));
    }
    Some(match code {
        36 | 76 => Key::Enter,
        48 => Key::Tab,
        51 => Key::Backspace,
        53 => Key::Escape,
        69 => Key::typed('+'),
        78 => Key::typed('-'),
        114 => Key::Insert,
        115 => Key::Home,
        116 => Key::PageUp,
        117 => Key::Delete,
        119 => Key::End,
        121 => Key::PageDown,
        123 => Key::Left,
        124 => Key::Right,
        125 => Key::Down,
        126 => Key::Up,
        _ => Key::typed(POSITIONS.chars().nth(code.into())?),
    })
}

/// The modifiers have no events of their own, so each is reported as it now stands.
pub fn modifiers(flags: NSEventModifierFlags) -> [Event; 3] {
    use NSEventModifierFlags as Flags;
    [(Flags::Shift, Key::Shift), (Flags::Control, Key::Control), (Flags::Option, Key::Alt)]
        .map(|(flag, key)| if flags.contains(flag) { Event::Down(key) } else { Event::Up(key) })
}

/// A press of Shift, if that went down before the window had the keyboard.
pub fn held_shift() -> Option<Event> {
    NSEvent::modifierFlags_class()
        .contains(NSEventModifierFlags::Shift)
        .then_some(Event::Down(Key::Shift))
}

pub fn layout() -> Layout {
    let keycap = |(code, position)| Keycap {
        position: Key::typed(position),
        plain: types(code, CGEventFlags::empty()),
        shifted: types(code, CGEventFlags::MaskShift),
    };
    Layout((0..).zip(POSITIONS.chars()).filter(|(_, it)| !it.is_whitespace()).map(keycap).collect())
}

/// Makes up a key press, which is never sent, and asks what it would type.
fn types(code: u16, modifiers: CGEventFlags) -> Option<char> {
    let press = CGEvent::new_keyboard_event(None, code, true)?;
    CGEvent::set_flags(Some(&press), modifiers);
    let (mut typed, mut length) = (0, 0);
    // SAFETY: there is room for the one character that is asked for.
    unsafe { CGEvent::keyboard_get_unicode_string(Some(&press), 1, &mut length, &mut typed) };
    char::from_u32(typed.into()).filter(|_| length == 1)
}
