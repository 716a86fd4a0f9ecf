//! Turns a terminal's key presses into held keys.
//!
//! Most terminals never say when a key comes up. They send it once, pause, and then repeat it. So a
//! key counts as held for a moment after each time that it is sent, until the terminal shows, by
//! reporting a release, that there is no need.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers, ModifierKeyCode};

use crate::play::{Action, Key, Session};

/// How long a first press of a walking key lasts, in seconds: most of the pause before it repeats.
const FIRST_STRIDE: f64 = 0.3;

/// How long any other press lasts: a little more than the time between repeats.
const NUDGE: f64 = 0.1;

struct HeldKey {
    key: Key,
    seconds_left: f64,
}

#[derive(Default)]
pub struct Keyboard {
    held: Vec<HeldKey>,
    reports_releases: bool,
}

impl Keyboard {
    pub fn deliver(&mut self, event: KeyEvent, session: &mut Session) {
        let is_ctrl_c =
            event.code == KeyCode::Char('c') && event.modifiers.contains(KeyModifiers::CONTROL);
        if is_ctrl_c && event.kind == KeyEventKind::Press {
            return session.press(Action::Quit);
        }
        let Some(key) = translate(event.code) else { return };
        if event.kind == KeyEventKind::Release {
            self.reports_releases = true;
            return self.release_if(session, |held| held.key == key);
        }

        if Action::of(key).any(Action::is_walking) {
            let seconds = self.hold(key, FIRST_STRIDE, session);
            if event.modifiers.contains(KeyModifiers::SHIFT) && !self.reports_releases {
                self.hold(Key::Shift, seconds, session);
            }
        } else if Action::of(key).any(Action::is_held) {
            self.hold(key, NUDGE, session);
        } else if event.kind == KeyEventKind::Press {
            session.tap_key(key);
        }
    }

    /// Holds a key for `seconds`, or if it is held already, a little longer. Returns for how long.
    fn hold(&mut self, key: Key, seconds: f64, session: &mut Session) -> f64 {
        if let Some(held) = self.held.iter_mut().find(|held| held.key == key) {
            held.seconds_left = held.seconds_left.max(NUDGE);
            return held.seconds_left;
        }
        let seconds_left = if self.reports_releases { f64::INFINITY } else { seconds };
        self.held.push(HeldKey { key, seconds_left });
        session.key_down(key);
        seconds_left
    }

    pub fn let_time_pass(&mut self, seconds: f64, session: &mut Session) {
        self.held.iter_mut().for_each(|held| held.seconds_left -= seconds);
        self.release_if(session, |held| held.seconds_left <= 0.0);
    }

    pub fn release_all(&mut self, session: &mut Session) {
        self.release_if(session, |_| true);
    }

    fn release_if(&mut self, session: &mut Session, test: impl Fn(&HeldKey) -> bool) {
        self.held.extract_if(.., |held| test(held)).for_each(|held| session.key_up(held.key));
    }
}

fn translate(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(character) => Key::typed(character),
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Modifier(ModifierKeyCode::LeftShift | ModifierKeyCode::RightShift) => Key::Shift,
        KeyCode::Esc => Key::Escape,
        _ => return None,
    })
}
