//! The page on which keys are rebound.

use super::menu::{Choice, Menu};
use crate::play::action::ACTIONS;
use crate::play::run::Run;
use crate::play::screen::{Keystroke, Response};
use crate::play::{Action, Key};
use crate::render::hud::{Caption, Page, Row, Style, Tone};
use crate::text;

/// The most keys that one action is given here.
const MAX_KEYS: usize = 3;

const HELP: &str = "Enter changes a key, and Right adds one.\nDelete brings the usual keys back.";

/// An action that is waiting for its key.
#[derive(Clone, Copy, Debug)]
struct Waiting {
    action: Action,
    /// Whether the key is to join the others, as opposed to replacing the first.
    adds: bool,
}

#[derive(Debug, Default)]
pub struct KeyMenu {
    waiting: Option<Waiting>,
    /// What the last change did to other actions, until the next key is pressed.
    outcome: Option<Caption>,
}

impl KeyMenu {
    fn assign(&mut self, action: Action, keys: &[Key], run: &mut Run) {
        let mut bindings = run.settings().bindings.clone();
        let robbed = bindings.assign(action, keys);
        // Without the menu, there would be no way to undo the change.
        if robbed.contains(&Action::Menu) && bindings.keys(Action::Menu).is_empty() {
            self.outcome = Some(Caption::new(Tone::Bad, "That is the menu's only key.", ""));
            return;
        }
        let losers = text::list(robbed.iter().map(|action| action.label()));
        self.outcome = (!robbed.is_empty())
            .then(|| Caption::new(Tone::Wary, format!("Taken from {losers}."), ""));
        run.change_settings(|settings| settings.bindings = bindings);
    }
}

impl Menu for KeyMenu {
    fn page(&self, _selected: usize, run: &Run) -> Page {
        let row = |action: Action| {
            let labels = run.settings().bindings.labels(action).map(|key| key.to_string());
            let row = Row::new(action.label(), labels.collect::<Vec<_>>().join("  "));
            let remark = |value: &str, tone: Tone| Row {
                value: value.into(),
                colours: [Style::TEXT, tone.colour()],
                ..row.clone()
            };
            match self.waiting {
                Some(waiting) if waiting.action == action => remark("press a key", Tone::Good),
                _ if row.value.is_empty() => remark("no key", Tone::Bad),
                _ => row,
            }
        };
        let asking = self.waiting.map(|Waiting { action, .. }| {
            let way_out = if action == Action::Quit { "" } else { "Esc leaves it as it is." };
            Caption::new(Tone::Good, "Press a key or a mouse button.", way_out)
        });
        let note = asking.or(self.outcome.clone()).or(run.settings_warning.clone());
        let rows = ACTIONS.iter().map(|info| row(info.action));
        Page {
            title: "Keys".into(),
            rows: rows.chain([Row::new("Reset every key", "")]).collect(),
            widths: [20, 24],
            note: note.unwrap_or(Caption::new(Tone::Plain, "", HELP)),
            note_lines: 2,
            ..Page::default()
        }
    }

    fn choose(&mut self, row: usize, choice: Choice, run: &mut Run) -> Response {
        match (ACTIONS.get(row), choice) {
            (Some(info), Choice::Accept | Choice::Increase) => {
                self.waiting =
                    Some(Waiting { action: info.action, adds: choice == Choice::Increase });
            }
            (Some(info), Choice::Reset) => self.assign(info.action, info.keys, run),
            (None, Choice::Accept) => run.change_settings(|settings| {
                for info in &ACTIONS {
                    settings.bindings.assign(info.action, info.keys);
                }
            }),
            _ => {}
        }
        Response::Handled
    }

    fn intercept(&mut self, stroke: Keystroke, _selected: usize, run: &mut Run) -> bool {
        if stroke.is_repeat {
            return self.waiting.is_some();
        }
        self.outcome = None;
        let Some(Waiting { action, adds }) = self.waiting.take() else { return false };
        let key = stroke.own_key;
        if key != Key::Escape || action == Action::Quit {
            let earlier = run.settings().bindings.keys(action).iter().copied();
            let others = earlier.skip(usize::from(!adds)).filter(|&other| other != key);
            let mut keys: Vec<Key> = others.take(MAX_KEYS - 1).collect();
            keys.insert(if adds { keys.len() } else { 0 }, key);
            self.assign(action, &keys, run);
        }
        true
    }
}
