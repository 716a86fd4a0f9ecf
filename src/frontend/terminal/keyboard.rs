//! Turns a terminal's key presses into held keys.
//!
//! Most terminals never say when a key comes up. They send it once, pause, and then repeat it. So a
//! key counts as held for a moment after each time that it is sent, until the terminal shows, by
//! reporting a release, that there is no need.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers, ModifierKeyCode};

use crate::play::{Action, Key, Session};

/// How long a first press of a walking key lasts, in seconds: most of the pause before it repeats.
const FIRST_HOLD: f64 = 0.3;

/// How long any other press lasts: a little more than the time between repeats.
const SHORT_HOLD: f64 = 0.1;

struct HeldKey {
    key: Key,
    seconds_left: f64,
}

pub struct Keyboard {
    held: Vec<HeldKey>,
    reports_releases: bool,
    /// Whether Shift comes as a key of its own. If not, it is only seen on the keys pressed with it.
    reports_shift: bool,
}

impl Keyboard {
    pub fn new() -> Self {
        Self { held: Vec::new(), reports_releases: cfg!(windows), reports_shift: false }
    }

    pub fn deliver(&mut self, event: KeyEvent, session: &mut Session) {
        let Some(key) = translate(event.code) else { return };
        self.reports_shift |= key == Key::Shift;
        self.reports_releases |= event.kind != KeyEventKind::Press;
        let is_shifted = event.modifiers.contains(KeyModifiers::SHIFT) && !self.reports_shift;
        if !is_shifted && !self.reports_shift {
            self.release_if(session, |held| held.key == Key::Shift);
        }
        if event.kind == KeyEventKind::Release {
            // If Shift has changed since it went down, a sign such as `+` may come up as another, `=`.
            return self.release_if(session, |held| {
                held.key == key || held.key.is_sign() && key.is_sign()
            });
        }

        let action = match key {
            Key::Character(letter) if event.modifiers.contains(KeyModifiers::CONTROL) => {
                return session.tap_key(Key::Shortcut(letter));
            }
            _ => session.key_down(key),
        };
        let seconds = match action {
            _ if self.reports_releases => f64::INFINITY,
            Some(action) if action.is_walking() => FIRST_HOLD,
            Some(action) if action.is_held() => SHORT_HOLD,
            _ => return session.key_up(key),
        };
        let seconds = self.hold(key, seconds);
        if is_shifted && action.is_some_and(Action::is_walking) {
            session.key_down(Key::Shift);
            self.hold(Key::Shift, seconds);
        }
    }

    /// Holds a key for `seconds`, or if it is held already, a little longer. Returns for how long.
    fn hold(&mut self, key: Key, seconds: f64) -> f64 {
        if let Some(held) = self.held.iter_mut().find(|held| held.key == key) {
            held.seconds_left = held.seconds_left.max(SHORT_HOLD);
            return held.seconds_left;
        }
        self.held.push(HeldKey { key, seconds_left: seconds });
        seconds
    }

    pub fn let_time_pass(&mut self, seconds: f64, session: &mut Session) {
        self.held.iter_mut().for_each(|held| held.seconds_left -= seconds);
        self.release_if(session, |held| held.seconds_left <= 0.0);
    }

    pub fn set_focus(&mut self, has_focus: bool, session: &mut Session) {
        self.held.clear();
        session.set_focus(has_focus);
    }

    fn release_if(&mut self, session: &mut Session, test: impl Fn(&HeldKey) -> bool) {
        self.held.extract_if(.., |held| test(held)).for_each(|held| session.key_up(held.key));
    }
}

/// Whether a key has just gone down with Ctrl.
pub fn is_control(event: KeyEvent, code: KeyCode) -> bool {
    event.code == code
        && event.kind == KeyEventKind::Press
        && event.modifiers.contains(KeyModifiers::CONTROL)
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
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Insert => Key::Insert,
        KeyCode::Delete => Key::Delete,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        _ => return None,
    })
}
