//! The list of the keys that do something in this map.

use super::menu::{Choice, Menu};
use crate::play::action::{ACTIONS, ActionInfo};
use crate::play::run::Run;
use crate::play::screen::Response;
use crate::play::{Action, Key};
use crate::render::hud::{Caption, Page, Row, Style, Tone};

#[derive(Debug)]
pub struct HelpMenu;

impl Menu for HelpMenu {
    const HAS_SELECTION: bool = false;

    fn page(&self, _selected: usize, run: &Run) -> Page {
        let is_useful = |rows: &&[ActionInfo]| {
            let action = rows[0].action;
            is_offered(action, run) && (run.view.has_window() || !action.needs_window())
        };
        let mut groups =
            Vec::from_iter(ACTIONS.chunk_by(|a, b| a.help == b.help).filter(is_useful));
        // The editor's keys, if they are listed, come first.
        groups.sort_by_key(|rows| !rows[0].action.is_for_editing());
        Page {
            title: "Help".into(),
            rows: groups.into_iter().map(|rows| line(rows, run)).collect(),
            note: Caption::new(Tone::Plain, "", "The game is paused. Esc closes this list."),
            ..Page::default()
        }
    }

    fn choose(&mut self, _row: usize, choice: Choice, _run: &mut Run) -> Response {
        if choice == Choice::Accept { Response::Close } else { Response::Handled }
    }

    fn press(&mut self, action: Action) -> Response {
        if action == Action::Help { Response::Close } else { Response::Ignored }
    }
}

/// Whether an action does anything just now.
fn is_offered(action: Action, run: &Run) -> bool {
    match action {
        _ if action.is_for_editing() => run.is_editing(),
        Action::Strike | Action::Shoot if run.is_editing() => false,
        Action::Edit => run.is_editable(),
        Action::Seal => run.is_editable() && run.inspector.is_some(),
        _ => action.applies_to(run.game.world()),
    }
}

/// The first keys of some actions together (W A S D), then their second keys, and so on.
fn line(rows: &[ActionInfo], run: &Run) -> Row {
    let bindings = &run.settings().bindings;
    let is_usable = |key: &Key| run.view.has_window() || !key.is_mouse();
    let set = |nth: usize| {
        let keys =
            rows.iter().filter_map(|row| bindings.labels(row.action).filter(is_usable).nth(nth));
        let names: Vec<String> = keys.map(|key| key.to_string()).collect();
        (!names.is_empty()).then(|| names.join(" "))
    };
    let sets: Vec<String> = (0..).map_while(set).collect();
    let help = match rows[0].action {
        Action::Quit if !run.can_quit => "the menu too",
        Action::Quit if run.has_enemies() => "the menu too, since there are enemies",
        _ => rows[0].help,
    };
    let row = match &sets[..] {
        [first, others @ ..] if rows.len() > 1 && !others.is_empty() => {
            Row::new(first, format!("{help} (or {})", others.join(", or ")))
        }
        _ => Row::new(sets.join(" "), help),
    };
    Row { colours: [Style::ACCENT, Style::TEXT], ..row }
}
