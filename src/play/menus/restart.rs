//! Asks before a restart throws saved progress away.

use super::menu::{Choice, Menu};
use crate::play::run::Run;
use crate::play::screen::Response;
use crate::render::hud::{Caption, Page, Row, Tone};

/// The row that forgets.
const AFRESH: usize = 1;

#[derive(Debug)]
pub struct RestartMenu;

impl Menu for RestartMenu {
    fn page(&self, selected: usize, _run: &Run) -> Page {
        Page {
            title: "Restart".into(),
            rows: vec![Row::new("Go back to the entrance", ""), Row::new("Begin a new game", "")],
            widths: [30, 0],
            note: match selected {
                AFRESH => Caption::new(Tone::Wary, "This dungeon's progress is erased.", ""),
                _ => Caption::new(Tone::Plain, "", "You keep what you have found."),
            },
            ..Page::default()
        }
    }

    fn choose(&mut self, row: usize, choice: Choice, run: &mut Run) -> Response {
        if choice != Choice::Accept {
            return Response::Handled;
        }
        run.restart(row == AFRESH);
        Response::Resume
    }
}
