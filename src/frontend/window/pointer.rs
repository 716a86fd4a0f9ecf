//! Where the mouse pointer is.

use glam::IVec2;

pub struct Pointer {
    /// In the window.
    pub position: IVec2,
    /// Where the window is on the screen.
    pub window_corner: IVec2,
}
