//! Turns a terminal's key presses into held keys.
//!
//! Most terminals never say when a key comes up. They send it once, pause, and then repeat it. So a
//! key counts as held for a moment after each time that it is sent, until the terminal shows, by
//! reporting a release, that there is no need.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers, ModifierKeyCode};

use crate::play::{Action, Session};

/// How long a first press of a walking key lasts, in seconds: most of the pause before it repeats.
const FIRST_STRIDE: f64 = 0.3;

/// How long any other press lasts: a little more than the time between repeats.
const NUDGE: f64 = 0.1;

#[derive(Default)]
pub struct Keyboard {
    /// With the seconds that each has left.
    held: Vec<(Action, f64)>,
    reports_releases: bool,
}

impl Keyboard {
    pub fn deliver(&mut self, key: KeyEvent, session: &mut Session) {
        let Some(action) = action(key) else { return };
        if key.kind == KeyEventKind::Release {
            self.reports_releases = true;
            return self.release_if(session, |held| held.0 == action);
        }
        let is_walking =
            matches!(action, Action::Forward | Action::Back | Action::Left | Action::Right);
        let is_lasting = is_walking
            || matches!(
                action,
                Action::TurnLeft
                    | Action::TurnRight
                    | Action::LookUp
                    | Action::LookDown
                    | Action::Run
            );
        if !is_lasting {
            return if key.kind == KeyEventKind::Press {
                session.tap(action)
            };
        }
        let seconds = self.hold(action, if is_walking { FIRST_STRIDE } else { NUDGE }, session);
        if is_walking && key.modifiers.contains(KeyModifiers::SHIFT) && !self.reports_releases {
            self.hold(Action::Run, seconds, session);
        }
    }

    /// Holds an action for `seconds`, or if it is held already, a little longer. Returns for how long.
    fn hold(&mut self, action: Action, seconds: f64, session: &mut Session) -> f64 {
        let seconds = if self.reports_releases { f64::INFINITY } else { seconds };
        if let Some((_, left)) = self.held.iter_mut().find(|held| held.0 == action) {
            *left = left.max(NUDGE);
            return *left;
        }
        self.held.push((action, seconds));
        session.press(action);
        seconds
    }

    pub fn let_time_pass(&mut self, seconds: f64, session: &mut Session) {
        self.held.iter_mut().for_each(|(_, left)| *left -= seconds);
        self.release_if(session, |held| held.1 <= 0.0);
    }

    pub fn release_all(&mut self, session: &mut Session) {
        self.release_if(session, |_| true);
    }

    fn release_if(&mut self, session: &mut Session, test: impl Fn(&(Action, f64)) -> bool) {
        self.held.extract_if(.., |held| test(held)).for_each(|(action, _)| session.release(action));
    }
}

fn action(key: KeyEvent) -> Option<Action> {
    Some(match key.code {
        KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => Action::Quit,
        // Terminals often keep F1 for themselves.
        KeyCode::F(1) | KeyCode::Char('?' | '/') => Action::Help,
        KeyCode::Char(character) => return Action::of_character(character),
        KeyCode::Up => Action::Forward,
        KeyCode::Down => Action::Back,
        KeyCode::Left => Action::TurnLeft,
        KeyCode::Right => Action::TurnRight,
        KeyCode::PageUp => Action::LookUp,
        KeyCode::PageDown => Action::LookDown,
        KeyCode::Modifier(ModifierKeyCode::LeftShift | ModifierKeyCode::RightShift) => Action::Run,
        KeyCode::F(3) => Action::FrameRate,
        KeyCode::F(12) => Action::Screenshot,
        KeyCode::Esc => Action::Quit,
        _ => return None,
    })
}
