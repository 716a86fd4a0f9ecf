//! Turns X key codes into keys, and finds out what each types.

use x11rb::errors::ReplyError;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xkb::{
    BoolCtrl, ConnectionExt as _, EventType, ID, KeySymMap, MapPart, PerClientFlag,
    SelectEventsAux, VMod,
};
use x11rb::protocol::xproto::{ConnectionExt as _, Keycode};
use x11rb::rust_connection::RustConnection;

use crate::frontend::event::Event;
use crate::frontend::window::scancodes;
use crate::play::{Key, Layout};

/// On a PC, X adds this to a key's scancode.
const KEYCODE_OFFSET: u8 = 8;

/// The space bar's scancode.
const SPACE: u8 = 57;

pub struct Keyboard {
    /// The symbols on each key, from the code `first` on.
    keys: Vec<KeySymMap>,
    first: Keycode,
    /// Which of the player's layouts is in use.
    group: u8,
}

impl Keyboard {
    pub fn new(server: &RustConnection) -> Result<Self, ReplyError> {
        let device = ID::USE_CORE_KBD.into();
        server.xkb_use_extension(1, 0)?.reply()?;
        // Without this, a held key seems to come up before each repeat.
        let (flag, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, BoolCtrl::default());
        server.xkb_per_client_flags(device, flag, flag, none, none, none)?.reply()?;
        let changes =
            EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY | EventType::STATE_NOTIFY;
        let symbols = MapPart::KEY_SYMS;
        server.xkb_select_events(
            device,
            EventType::default(),
            changes,
            symbols,
            symbols,
            &SelectEventsAux::new(),
        )?;
        Self::read(server)
    }

    #[rustfmt::skip]
    fn read(server: &RustConnection) -> Result<Self, ReplyError> {
        let device = ID::USE_CORE_KBD.into();
        // All of the symbols, and no part of anything else.
        let map = server.xkb_get_map(
            device, MapPart::KEY_SYMS, MapPart::default(), 0, 0, 0, 0, 0, 0, 0, 0, VMod::default(), 0, 0, 0, 0, 0, 0,
        )?.reply()?;
        let group = server.xkb_get_state(device)?.reply()?.group.into();
        Ok(Self { keys: map.map.syms_rtrn.unwrap_or_default(), first: map.first_key_sym, group })
    }

    pub fn translate(
        &mut self,
        server: &RustConnection,
        event: &XEvent,
        events: &mut Vec<Event>,
    ) -> Result<(), ReplyError> {
        match event {
            XEvent::KeyPress(key) => events.extend(self.key(key.detail).map(Event::Down)),
            XEvent::KeyRelease(key) => events.extend(self.key(key.detail).map(Event::Up)),
            XEvent::XkbStateNotify(state) if u8::from(state.group) == self.group => {}
            XEvent::XkbStateNotify(_)
            | XEvent::XkbMapNotify(_)
            | XEvent::XkbNewKeyboardNotify(_) => {
                *self = Self::read(server)?;
                events.push(Event::Layout(self.layout()));
            }
            _ => {}
        }
        Ok(())
    }

    /// A press of Shift, if that went down before the window had the keyboard.
    pub fn held_shift(&self, server: &RustConnection) -> Result<Option<Event>, ReplyError> {
        let bits = server.query_keymap()?.reply()?.keys;
        let mut down =
            (0..=u8::MAX).filter(|code| bits[usize::from(code / 8)] & (1 << (code % 8)) != 0);
        Ok(down.any(|code| self.key(code) == Some(Key::Shift)).then_some(Event::Down(Key::Shift)))
    }

    pub fn layout(&self) -> Layout {
        let types = |scancode: u8, is_shifted: bool| {
            character(self.symbol(scancode + KEYCODE_OFFSET, is_shifted)?)
        };
        if self.is_pc() { scancodes::layout(types) } else { Layout::default() }
    }

    /// A Mac's X server numbers its keys in another way. Those go by what they type.
    fn is_pc(&self) -> bool {
        self.symbol(SPACE + KEYCODE_OFFSET, false) == Some(' '.into())
    }

    fn key(&self, code: Keycode) -> Option<Key> {
        let symbol = self.symbol(code, false)?;
        let scancode = code.checked_sub(KEYCODE_OFFSET).filter(|_| self.is_pc());
        named(symbol)
            .or(scancode.and_then(scancodes::position))
            .or(character(symbol).map(Key::typed))
    }

    fn symbol(&self, code: Keycode, is_shifted: bool) -> Option<u32> {
        let key = self.keys.get(usize::from(code.checked_sub(self.first)?))?;
        // A key that is the same in every layout is listed once.
        let group = self.group.checked_rem(key.group_info & 0xf)?;
        key.syms.get(usize::from(group) * usize::from(key.width) + usize::from(is_shifted)).copied()
    }
}

/// Latin-1 symbols are their own code points. No other kind names a key in the help.
fn character(symbol: u32) -> Option<char> {
    char::from_u32(symbol).filter(|character| (' '..='ÿ').contains(character))
}

/// The keys that type nothing, and those of the keypad.
fn named(symbol: u32) -> Option<Key> {
    use x11_dl::keysym as x;
    Some(match symbol {
        x::XK_Up | x::XK_KP_Up => Key::Up,
        x::XK_Down | x::XK_KP_Down => Key::Down,
        x::XK_Left | x::XK_KP_Left => Key::Left,
        x::XK_Right | x::XK_KP_Right => Key::Right,
        x::XK_Page_Up | x::XK_KP_Page_Up => Key::PageUp,
        x::XK_Page_Down | x::XK_KP_Page_Down => Key::PageDown,
        x::XK_Home | x::XK_KP_Home => Key::Home,
        x::XK_End | x::XK_KP_End => Key::End,
        x::XK_Insert | x::XK_KP_Insert => Key::Insert,
        x::XK_Delete | x::XK_KP_Delete => Key::Delete,
        x::XK_BackSpace => Key::Backspace,
        x::XK_Shift_L | x::XK_Shift_R => Key::Shift,
        x::XK_Control_L | x::XK_Control_R => Key::Control,
        x::XK_Alt_L | x::XK_Alt_R => Key::Alt,
        x::XK_Tab => Key::Tab,
        x::XK_Return | x::XK_KP_Enter => Key::Enter,
        x::XK_Escape => Key::Escape,
        x::XK_KP_Add => Key::typed('+'),
        x::XK_KP_Subtract => Key::typed('-'),
        x::XK_F1..=x::XK_F24 => Key::Function((symbol - x::XK_F1) as u8 + 1),
        _ => return None,
    })
}
