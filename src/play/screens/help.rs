//! The list of keys, over whatever else is showing.

use crate::play::run::Run;
use crate::play::screen::{Response, Screen};
use crate::play::{Action, bindings};
use crate::render::Canvas;
use crate::render::hud::{KeyLine, draw_key_list};

#[derive(Debug)]
pub struct HelpScreen {
    lines: Vec<KeyLine>,
}

impl HelpScreen {
    pub fn new(run: &Run) -> Self {
        Self { lines: bindings::help(run.game.world()) }
    }
}

impl Screen for HelpScreen {
    fn press(&mut self, action: Action, _run: &mut Run) -> Response {
        if action == Action::Help { Response::Close } else { Response::Ignored }
    }

    fn world_changed(&mut self, run: &mut Run) {
        *self = Self::new(run);
    }

    fn is_opaque(&self) -> bool {
        false
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, run: &mut Run) {
        if run.view.settings.draws_words {
            draw_key_list(canvas, &self.lines);
        }
    }

    fn key_list(&self) -> &[KeyLine] {
        &self.lines
    }
}
