//! Asks before a map's unsaved changes are left behind.

use super::menu::{Choice, Menu};
use crate::play::Request;
use crate::play::editor::Leaving;
use crate::play::run::Run;
use crate::play::screen::Response;
use crate::render::hud::{Caption, Page, Row, Tone};

const SAVE: usize = 0;
const DISCARD: usize = 1;

/// It holds where the player was going, until they have answered.
#[derive(Debug)]
pub struct UnsavedMenu(pub Option<Leaving>);

impl Menu for UnsavedMenu {
    /// The row that does nothing, so that a stray Enter neither writes nor loses anything.
    const FIRST_CHOICE: usize = 2;

    const IS_QUESTION: bool = true;

    fn page(&self, _selected: usize, run: &Run) -> Page {
        let name = run.editor.as_ref().map(|editor| editor.file_name()).unwrap_or_default();
        Page {
            title: "Unsaved changes".into(),
            rows: ["Save them", "Throw them away", "Go back"].map(|it| Row::new(it, "")).into(),
            widths: [34, 0],
            note: Caption::new(Tone::Wary, format!("You have changed {name}."), ""),
            ..Page::default()
        }
    }

    fn choose(&mut self, row: usize, choice: Choice, run: &mut Run) -> Response {
        let Some(editor) = run.editor.as_mut().filter(|_| choice == Choice::Accept) else {
            return Response::Handled;
        };
        match row {
            SAVE => {
                editor.after_saving = self.0.take();
                run.requests.push_back(Request::SaveDraft);
            }
            DISCARD => {
                editor.is_discarded = true;
                if let Some(leaving) = self.0.take() {
                    run.leave(leaving);
                }
            }
            _ => {}
        }
        Response::Close
    }
}
