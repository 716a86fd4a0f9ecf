//! Turns key messages into keys, and finds out what each types.

use windows_sys::Win32::Foundation::{LPARAM, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse as vk;

use crate::frontend::event::Event;
use crate::frontend::window::scancodes;
use crate::play::{Key, Layout};

/// The key of a message, by its meaning if it types nothing, and otherwise by its position.
pub fn key(wparam: WPARAM, lparam: LPARAM) -> Option<Key> {
    let is_extended = lparam & (1 << 24) != 0;
    Some(match wparam as u16 {
        vk::VK_UP => Key::Up,
        vk::VK_DOWN => Key::Down,
        vk::VK_LEFT => Key::Left,
        vk::VK_RIGHT => Key::Right,
        vk::VK_PRIOR => Key::PageUp,
        vk::VK_NEXT => Key::PageDown,
        vk::VK_HOME => Key::Home,
        vk::VK_END => Key::End,
        vk::VK_INSERT => Key::Insert,
        vk::VK_DELETE => Key::Delete,
        vk::VK_BACK => Key::Backspace,
        vk::VK_SHIFT => Key::Shift,
        vk::VK_CONTROL => Key::Control,
        vk::VK_MENU => Key::Alt,
        vk::VK_TAB => Key::Tab,
        vk::VK_RETURN => Key::Enter,
        vk::VK_ESCAPE => Key::Escape,
        vk::VK_SPACE => Key::typed(' '),
        vk::VK_ADD => Key::typed('+'),
        vk::VK_SUBTRACT => Key::typed('-'),
        function @ vk::VK_F1..=vk::VK_F24 => Key::Function((function - vk::VK_F1) as u8 + 1),
        // Volume and media keys have the same codes as letters, and this bit.
        _ if is_extended => return None,
        _ => scancodes::position((lparam >> 16) as u8)?,
    })
}

/// A press of Shift, if that went down before the window had the keyboard.
pub fn held_shift() -> Option<Event> {
    // SAFETY: it takes a plain value.
    (unsafe { vk::GetAsyncKeyState(vk::VK_SHIFT.into()) } < 0).then_some(Event::Down(Key::Shift))
}

pub fn layout() -> Layout {
    /// Asks without leaving an accent waiting for the next real key.
    const KEEP_STATE: u32 = 1 << 2;
    scancodes::layout(|scancode, is_shifted| {
        let (mut held, mut typed) = ([0_u8; 256], [0_u16; 4]);
        held[usize::from(vk::VK_SHIFT)] = if is_shifted { 0x80 } else { 0 };
        // SAFETY: `held` has an entry for every key, and `typed` is as long as is said.
        let length = unsafe {
            let key = vk::MapVirtualKeyW(scancode.into(), vk::MAPVK_VSC_TO_VK);
            vk::ToUnicode(key, scancode.into(), held.as_ptr(), typed.as_mut_ptr(), 4, KEEP_STATE)
        };
        char::from_u32(typed[0].into()).filter(|_| length == 1)
    })
}
