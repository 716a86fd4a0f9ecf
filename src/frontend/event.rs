//! What a window or a web page tells the game, and how it holds the pointer.

use glam::{DVec2, IVec2};

use crate::play::{Key, Layout};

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
    PointerLeft,
    /// The mouse itself moved this far, even if the pointer could not. Only a relative device, such
    /// as a real mouse, says so. A virtual machine's or remote desktop's gives positions alone.
    RawMotion(DVec2),
    /// The window has been moved or resized, so the pointer only seems to move.
    Displaced,
    /// The window has gained the keyboard, or lost it.
    Focus(bool),
    /// What the keys type. It comes at the start, and again when it may have changed.
    Layout(Layout),
    /// The desktop has made the window fullscreen, or taken it out of that.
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
