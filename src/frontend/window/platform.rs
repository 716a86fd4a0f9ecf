//! What the game needs from a desktop, beyond minifb's window.
//!
//! minifb polls the mouse, so it loses quick clicks. It cannot hold the pointer or go fullscreen, and
//! its keys go by letter on one system and by position on the others. So it opens, fills and closes
//! the window, and all input comes from the system itself, through one [`Platform`] for each.

use glam::IVec2;
use minifb::Window;

use crate::frontend::event::{Event, Grab};
use crate::render::Canvas;

/// Input, the pointer and fullscreen on one system. It is dropped before its window.
pub trait Platform: Sized {
    fn attach(window: &Window) -> Result<Self, String>;

    /// Adds what has happened, once minifb has been updated. Fails if the display has gone.
    fn poll(&mut self, events: &mut Vec<Event>) -> Result<(), String>;

    /// Returns whether the system agreed.
    fn set_grab(&mut self, grab: Grab) -> bool;

    fn set_fullscreen(&mut self, is_fullscreen: bool);

    /// The size of the window's picture.
    fn size(&self, window: &Window) -> IVec2 {
        let (width, height) = window.get_size();
        IVec2::new(width as i32, height as i32)
    }

    /// Where to draw the next frame, if the system has a faster way to show it than minifb's.
    fn shared_canvas(&mut self, _size: IVec2) -> Option<Canvas<'_>> {
        None
    }

    /// Shows what has been drawn there.
    fn present_shared(&mut self) {}
}
