//! Turns minifb's key events into actions.
//!
//! Polling would lose a tap that falls between two frames, so events are queued from a callback.
//! minifb's own key state is not used either, because a key let go in another window stays down.

use std::cell::RefCell;
use std::rc::Rc;

use minifb::{InputCallback, Key, Window};

use crate::play::{Action, Session};

type Queue = Rc<RefCell<Vec<(Key, bool)>>>;

struct Listener(Queue);

impl InputCallback for Listener {
    fn add_char(&mut self, _character: u32) {}

    fn set_key_state(&mut self, key: Key, down: bool) {
        self.0.borrow_mut().push((key, down));
    }
}

pub struct Keyboard {
    queue: Queue,
    down: Vec<Key>,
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
        for (key, down) in self.queue.borrow_mut().drain(..) {
            frees_mouse |= down && key == Key::Tab;
            let Some(action) = action(key).filter(|_| down != self.down.contains(&key)) else {
                continue;
            };
            if down {
                self.down.push(key);
                session.press(action);
            } else {
                self.down.retain(|&other| other != key);
                session.release(action);
            }
        }
        frees_mouse
    }

    pub fn release_all(&mut self, session: &mut Session) {
        self.down.drain(..).filter_map(action).for_each(|action| session.release(action));
    }
}

fn action(key: Key) -> Option<Action> {
    Some(match key {
        Key::Up => Action::Forward,
        Key::Down => Action::Back,
        Key::Left => Action::TurnLeft,
        Key::Right => Action::TurnRight,
        Key::PageUp => Action::LookUp,
        Key::PageDown => Action::LookDown,
        Key::LeftShift | Key::RightShift => Action::Run,
        Key::LeftCtrl | Key::RightCtrl => Action::Strike,
        Key::Space => Action::Use,
        Key::Equal | Key::NumPadPlus => Action::ZoomIn,
        Key::Minus | Key::NumPadMinus => Action::ZoomOut,
        Key::F1 => Action::Help,
        Key::F3 => Action::FrameRate,
        Key::F12 => Action::Screenshot,
        Key::Escape => Action::Quit,
        // minifb numbers the digits and letters as base 36 does.
        _ => return Action::of_character(char::from_digit(key as u32, 36)?),
    })
}
