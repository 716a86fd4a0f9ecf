//! What a screen is: one thing that the player can be looking at, with the state that only it needs.

use std::fmt::Debug;

use glam::DVec2;

use super::Action;
use super::run::Run;
use crate::render::Canvas;
use crate::render::hud::KeyLine;

/// What a screen makes of an action.
pub enum Response {
    /// It means nothing here, and goes to the screen below.
    Ignored,
    /// It has been dealt with.
    Handled,
    /// This screen is to go.
    Close,
    /// Another is to go directly above this one.
    Open(Box<dyn Screen>),
}

/// An entry in a session's stack. Presses go down the stack until one screen takes them. Everything
/// else goes to every screen, from the bottom up.
pub trait Screen: Debug + Send {
    fn press(&mut self, action: Action, run: &mut Run) -> Response;

    fn release(&mut self, _action: Action) {}

    /// The mouse has moved, by radians to the right and upwards.
    fn look(&mut self, _movement: DVec2) {}

    /// Lets time pass.
    fn advance(&mut self, _seconds: f64, _run: &mut Run) {}

    /// The run has moved to another world.
    fn world_changed(&mut self, run: &mut Run);

    /// Whether it fills the canvas, so that the screens below it need not be drawn.
    fn is_opaque(&self) -> bool;

    fn draw(&mut self, canvas: &mut Canvas<'_>, run: &mut Run);

    /// Its list of keys, for a frontend that writes words itself.
    fn key_list(&self) -> &[KeyLine] {
        &[]
    }
}
