//! What a screen is: one thing that the player can be looking at, with the state that only it needs.

use std::fmt::Debug;

use glam::{DVec2, IVec2};

use super::run::Run;
use super::{Action, Key};
use crate::render::Canvas;
use crate::render::hud::Label;

/// What a screen makes of a key or an action.
pub enum Response {
    /// It means nothing here, and goes to the screen below.
    Ignored,
    /// It has been dealt with.
    Handled,
    /// Close this screen.
    Close,
    /// Close every map and menu.
    Resume,
    /// Close every screen but the game, the editor included.
    Play,
    /// Open another screen over this one.
    Open(Box<dyn Screen>),
}

/// A key going down.
#[derive(Clone, Copy, Debug)]
pub struct Keystroke {
    /// What it stands for under the present bindings.
    pub key: Key,
    /// The same key whatever the bindings are, for the page that changes them.
    pub own_key: Key,
    /// What it stands for together with Ctrl, if that is held. This is tried first.
    pub shortcut: Option<Key>,
    /// Whether it was down already.
    pub is_repeat: bool,
}

/// An entry in a session's stack. Actions go down the stack until one screen takes them.
pub trait Screen: Debug + Send {
    /// The top screen is offered each key before it becomes an action.
    fn key(&mut self, _stroke: Keystroke, _run: &mut Run) -> Response {
        Response::Ignored
    }

    fn press(&mut self, action: Action, run: &mut Run) -> Response;

    fn release(&mut self, _action: Action) {}

    /// The captured mouse has moved, by radians to the right and upwards.
    fn look(&mut self, _movement: DVec2) {}

    /// The free pointer has moved to a pixel. Returns whether that changed the picture.
    fn point(&mut self, _pixel: IVec2) -> bool {
        false
    }

    /// Lets time pass.
    fn advance(&mut self, _seconds: f64, _run: &mut Run) {}

    /// The run has moved to another world.
    fn world_changed(&mut self, _run: &mut Run) {}

    /// Whether it pauses the game and frees the mouse.
    fn covers(&self) -> bool {
        true
    }

    /// Whether it is used with the pointer, for a frontend that has to ask for the mouse.
    fn needs_pointer(&self) -> bool {
        self.labels().is_some()
    }

    /// Whether it is a question, over which no second one is to open.
    fn is_question(&self) -> bool {
        false
    }

    /// Whether it fills the canvas, so that the screens below it need not be drawn.
    fn is_opaque(&self) -> bool;

    fn draw(&mut self, canvas: &mut Canvas<'_>, run: &mut Run);

    /// Draws the HUD's words. Only the top screen is asked to.
    fn draw_captions(&self, _canvas: &mut Canvas<'_>, _run: &Run) {}

    /// Its own words as they were last laid out, for a frontend that writes words itself.
    fn labels(&self) -> Option<&[Label]> {
        None
    }
}
