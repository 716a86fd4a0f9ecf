//! What minifb lacks, done through its own connection to the X server.

#![expect(unsafe_code, reason = "calls to Xlib")]

mod shared;

use glam::IVec2;
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use x11_dl::xlib::{self, Xlib};

pub use shared::SharedFrames;

use super::pointer::Pointer;

/// The handles of a minifb window.
///
/// They are valid while that window lives. [`GameWindow`](super::GameWindow) owns both and drops this first,
/// and the raw pointer keeps this on the window's thread.
pub struct X11 {
    xlib: Xlib,
    display: *mut xlib::Display,
    window: xlib::Window,
}

impl X11 {
    /// Nothing unless the window is an X11 window.
    pub fn new(window: &minifb::Window) -> Option<Self> {
        let RawDisplayHandle::Xlib(display) = window.display_handle().ok()?.as_raw() else {
            return None;
        };
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        Some(Self {
            xlib: Xlib::open().ok()?,
            display: display.display?.as_ptr().cast(),
            window: handle.window,
        })
    }

    /// Waits until the server has done everything that it has been asked to.
    fn sync(&self) {
        // SAFETY: the display is valid.
        unsafe { (self.xlib.XSync)(self.display, xlib::False) };
    }

    /// Confines the pointer to the window. Returns whether that worked.
    pub fn grab_pointer(&self) -> bool {
        let (events, mode) =
            ((xlib::ButtonPressMask | xlib::ButtonReleaseMask) as u32, xlib::GrabModeAsync);
        // SAFETY: the handles are valid, and the rest are plain values.
        let status = unsafe {
            (self.xlib.XGrabPointer)(
                self.display,
                self.window,
                xlib::True,
                events,
                mode,
                mode,
                self.window,
                0,
                xlib::CurrentTime,
            )
        };
        status == xlib::GrabSuccess
    }

    pub fn free_pointer(&self) {
        // SAFETY: the display is valid.
        unsafe { (self.xlib.XUngrabPointer)(self.display, xlib::CurrentTime) };
    }

    /// Where the pointer and the window are at this moment.
    pub fn pointer(&self) -> Option<Pointer> {
        let (mut root, mut child, mut buttons) = (0, 0, 0);
        let (mut root_x, mut root_y, mut x, mut y) = (0, 0, 0, 0);
        // SAFETY: the handles are valid, and each result has a live variable to be written to.
        let on_this_screen = unsafe {
            (self.xlib.XQueryPointer)(
                self.display,
                self.window,
                &mut root,
                &mut child,
                &mut root_x,
                &mut root_y,
                &mut x,
                &mut y,
                &mut buttons,
            )
        };
        (on_this_screen != xlib::False).then(|| Pointer {
            position: IVec2::new(x, y),
            window_corner: IVec2::new(root_x - x, root_y - y),
        })
    }

    pub fn warp_pointer(&self, to: IVec2) {
        // SAFETY: the handles are valid, and the rest are plain values.
        unsafe { (self.xlib.XWarpPointer)(self.display, 0, self.window, 0, 0, 0, 0, to.x, to.y) };
    }
}
