//! The screens that are open, and how an action finds its way among them.

use super::menus::{HelpMenu, MainMenu, Menu};
use super::run::Run;
use super::screen::{Keystroke, Response, Screen};
use super::screens::PlayingScreen;
use super::{Action, Request};
use crate::render::{Canvas, Frame};

/// From the bottom up. The game itself is always at the bottom.
#[derive(Debug)]
pub struct Stack(Vec<Box<dyn Screen>>);

impl Stack {
    pub fn new() -> Self {
        Self(vec![Box::new(PlayingScreen::default())])
    }

    /// Whether a map or a menu is open above the game.
    pub fn is_covered(&self) -> bool {
        self.top().covers()
    }

    pub fn top(&self) -> &dyn Screen {
        self.0[self.0.len() - 1].as_ref()
    }

    pub fn each(&mut self) -> impl DoubleEndedIterator<Item = &mut Box<dyn Screen>> {
        self.0.iter_mut()
    }

    pub fn push(&mut self, screen: Box<dyn Screen>) {
        self.0.push(screen);
    }

    /// Closes every map and menu.
    pub fn uncover(&mut self) {
        self.0.retain(|screen| !screen.covers());
    }

    /// Closes every screen but the game.
    pub fn clear(&mut self) {
        self.0.truncate(1);
    }

    /// Offers a key to the top screen. Returns whether it was taken.
    pub fn offer_key(&mut self, stroke: Keystroke, run: &mut Run) -> bool {
        let top = self.0.len() - 1;
        let response = self.0[top].key(stroke, run);
        self.apply(response, top)
    }

    /// Offers an action to each screen from the top. Returns whether anything took it.
    pub fn offer(&mut self, action: Action, run: &mut Run) -> bool {
        run.is_covered = self.is_covered();
        let is_taken = (0..self.0.len()).rev().any(|index| {
            let response = self.0[index].press(action, run);
            self.apply(response, index)
        });
        is_taken || self.act_on_any_screen(action, run)
    }

    /// Carries out the response of the screen at `index`. Returns whether that took what it was offered.
    fn apply(&mut self, response: Response, index: usize) -> bool {
        match response {
            Response::Ignored => return false,
            Response::Handled => {}
            Response::Close => drop(self.0.remove(index)),
            Response::Resume => self.uncover(),
            Response::Open(screen) => {
                // It goes under any menu that is open, but over the editor, which covers nothing.
                let above = self.0[index + 1..].iter().take_while(|it| !it.covers()).count();
                self.0.insert(index + 1 + above, screen);
            }
            Response::Play => self.clear(),
        }
        true
    }

    /// What an action does if no screen has taken it. Returns whether it did anything.
    fn act_on_any_screen(&mut self, action: Action, run: &mut Run) -> bool {
        match action {
            Action::Help => self.push(HelpMenu.open()),
            Action::Menu => self.push(MainMenu.open()),
            Action::Quit if self.is_covered() => drop(self.0.pop()),
            Action::Quit if run.pauses_instead_of_quitting() => self.push(MainMenu.open()),
            Action::Quit => run.is_over = true,
            // In a fight, Ctrl+S is more likely a player who strikes while stepping back.
            Action::Save if run.editor.is_some() && (self.is_covered() || !run.has_enemies()) => {
                run.requests.push_back(Request::SaveDraft);
            }
            Action::FrameRate => run.status.toggle_frame_rate(),
            Action::Fullscreen if run.view.has_window() => {
                run.change_settings(|settings| settings.fullscreen ^= true);
            }
            Action::Screenshot => {
                let mut frame = Frame::new(run.view.size);
                self.draw(&mut frame.canvas(), run);
                run.requests.push_back(Request::SaveScreenshot(frame));
            }
            _ => return false,
        }
        true
    }

    /// Draws the uppermost screen that fills the canvas, and the menu over it if there is one.
    pub fn draw(&mut self, canvas: &mut Canvas<'_>, run: &mut Run) {
        let top = self.0.len() - 1;
        let backdrop = self.0.iter().rposition(|screen| screen.is_opaque()).unwrap_or(0);
        self.0[backdrop].draw(canvas, run);
        if top != backdrop {
            self.0[top].draw(canvas, run);
        }
        if run.view.has_window() {
            self.0[top].draw_captions(canvas, run);
        }
    }
}
