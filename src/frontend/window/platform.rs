//! What the game needs from a desktop, beyond minifb's window.
//!
//! minifb polls the mouse, so it loses quick clicks. It cannot hold the pointer or go fullscreen, and
//! its keys go by letter on one system and by position on the others. So it opens, fills and closes
//! the window, and all input comes from the system itself, through one [`Platform`] for each.

use glam::{DVec2, IVec2};
use minifb::Window;

use crate::play::{Key, Layout};
use crate::render::Canvas;

/// Something that happened to the window.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A key or mouse button went down, or repeated. Keys are named for their positions.
    Down(Key),
    /// It came up.
    Up(Key),
    /// The wheel turned away from the player, in notches. A touchpad gives fractions.
    Wheel(f64),
    /// The pointer is at this pixel, which may be outside the window.
    PointerAt(IVec2),
    /// The pointer has gone to another window.
    #[cfg_attr(windows, expect(dead_code, reason = "there, its position is always known"))]
    PointerLeft,
    /// The mouse itself moved this far, even if the pointer could not. Only a relative device, such
    /// as a real mouse, says so. A virtual machine's or remote desktop's gives positions alone.
    RawMotion(DVec2),
    /// The window has been moved or resized, so the pointer only seems to move.
    Displaced,
    Focus(bool),
    Layout(Layout),
    /// The desktop has made the window fullscreen, or taken it out of that.
    #[cfg_attr(windows, expect(dead_code, reason = "there, only the game does so"))]
    Fullscreen(bool),
    Close,
}

/// How firmly the window holds the pointer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grab {
    /// Not at all.
    #[default]
    Free,
    /// The pointer is hidden and followed, but moves as it likes.
    Followed,
    /// It is hidden and cannot leave.
    Confined,
}

/// One system's way of doing it. It is dropped before the window that it is attached to.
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
