//! Passes minifb's key events on to a session.
//!
//! Polling would lose a tap that falls between two frames, so events are queued from a callback.
//! minifb's own key state is not used either, because a key let go in another window stays down.

use std::cell::RefCell;
use std::rc::Rc;

use minifb::{InputCallback, Key as Native, Window};

use crate::play::{Action, Key, Session};

struct KeyEvent {
    native: Native,
    is_down: bool,
}

type Queue = Rc<RefCell<Vec<KeyEvent>>>;

struct Listener(Queue);

impl InputCallback for Listener {
    fn add_char(&mut self, _character: u32) {}

    fn set_key_state(&mut self, native: Native, is_down: bool) {
        self.0.borrow_mut().push(KeyEvent { native, is_down });
    }
}

pub struct Keyboard {
    queue: Queue,
    down: Vec<Native>,
}

impl Keyboard {
    pub fn listen(window: &mut Window) -> Self {
        let queue = Queue::default();
        window.set_input_callback(Box::new(Listener(Rc::clone(&queue))));
        Self { queue, down: Vec::new() }
    }

    /// Passes on what has happened, without the repeats of held keys. Returns whether the player
    /// asked for the mouse to be freed.
    pub fn deliver(&mut self, session: &mut Session) -> bool {
        let mut frees_mouse = false;
        for KeyEvent { native, is_down } in self.queue.borrow_mut().drain(..) {
            let Some(key) = translate(native).filter(|_| is_down != self.down.contains(&native))
            else {
                continue;
            };
            if is_down {
                frees_mouse |= Action::FreeMouse.keys().contains(&key);
                self.down.push(native);
                session.key_down(key);
            } else {
                self.down.retain(|&other| other != native);
                session.key_up(key);
            }
        }
        frees_mouse
    }

    pub fn release_all(&mut self, session: &mut Session) {
        self.down.drain(..).filter_map(translate).for_each(|key| session.key_up(key));
    }
}

fn translate(native: Native) -> Option<Key> {
    Some(match native {
        Native::Up => Key::Up,
        Native::Down => Key::Down,
        Native::Left => Key::Left,
        Native::Right => Key::Right,
        Native::PageUp => Key::PageUp,
        Native::PageDown => Key::PageDown,
        Native::LeftShift | Native::RightShift => Key::Shift,
        Native::LeftCtrl | Native::RightCtrl => Key::Control,
        Native::Tab => Key::Tab,
        Native::Escape => Key::Escape,
        Native::Space => Key::typed(' '),
        Native::Equal | Native::NumPadPlus => Key::typed('+'),
        Native::Minus | Native::NumPadMinus => Key::typed('-'),
        Native::Slash => Key::typed('/'),
        _ if (Native::F1..=Native::F12).contains(&native) => {
            Key::Function(1 + native as u8 - Native::F1 as u8)
        }
        // minifb numbers the digits and letters as base 36 does.
        _ => Key::typed(char::from_digit(native as u32, 36)?),
    })
}
