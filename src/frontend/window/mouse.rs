//! Looking with the mouse: grabbed where X11 allows it, and otherwise by dragging.

use glam::IVec2;
use minifb::{MouseButton, MouseMode, Window};

use super::pointer::Pointer;
use super::x11::X11;
use crate::play::{Key, Session};

/// Radians per pixel.
const SENSITIVITY: f64 = 0.0024;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Grab {
    /// To be taken as soon as it can be, which is not before the window is on screen.
    #[default]
    Wanted,
    Held,
    Free,
}

#[derive(Default)]
pub struct Mouse {
    grab: Grab,
    /// Where the pointer last was, while its movement counts.
    last: Option<IVec2>,
    /// When the window moves or is resized, the pointer only seems to move.
    window_corner: IVec2,
    window_middle: IVec2,
    was_down: bool,
}

impl Mouse {
    /// Passes on the movement since the last frame. With `let_go`, gives the pointer back.
    pub fn deliver(
        &mut self,
        window: &mut Window,
        x11: Option<&X11>,
        let_go: bool,
        session: &mut Session,
    ) {
        let down = window.get_mouse_down(MouseButton::Left);
        let clicked = !std::mem::replace(&mut self.was_down, down) && down;
        if clicked && self.grab != Grab::Free {
            session.tap_key(Key::Click);
        }
        if let Some(x11) = x11 {
            self.change_grab(window, x11, let_go, clicked);
        }
        if let Some((_, wheel)) = window.get_scroll_wheel().filter(|&(_, wheel)| wheel != 0.0) {
            session.tap_key(if wheel > 0.0 { Key::WheelUp } else { Key::WheelDown });
        }
        let held = x11.filter(|_| self.grab == Grab::Held);
        let dragged = || {
            let (x, y) = window.get_mouse_pos(MouseMode::Pass).filter(|_| down)?;
            Some(Pointer { position: IVec2::new(x as i32, y as i32), window_corner: IVec2::ZERO })
        };
        let Some(Pointer { position: now, window_corner }) =
            held.map_or_else(dragged, X11::pointer)
        else {
            return self.last = None;
        };
        let (width, height) = window.get_size();
        let middle = IVec2::new(width as i32, height as i32) / 2;
        let is_steady = (self.window_corner, self.window_middle) == (window_corner, middle);
        (self.window_corner, self.window_middle) = (window_corner, middle);
        if let Some(before) = self.last.replace(now).filter(|_| is_steady) {
            let movement = (now - before).as_dvec2() * SENSITIVITY;
            session.look(movement.x, movement.y);
        }
        if let Some(x11) =
            held.filter(|_| (now - middle).abs().max_element() > middle.min_element() / 4)
        {
            x11.warp_pointer(middle);
            // Asked again, because a remote or nested display may ignore the warp.
            self.last = x11.pointer().map(|pointer| pointer.position);
        }
    }

    fn change_grab(&mut self, window: &mut Window, x11: &X11, let_go: bool, clicked: bool) {
        let was_held = self.grab == Grab::Held;
        self.grab = match self.grab {
            _ if let_go => Grab::Free,
            Grab::Free if clicked => Grab::Wanted,
            Grab::Wanted if x11.grab_pointer() => Grab::Held,
            unchanged => unchanged,
        };
        if was_held != (self.grab == Grab::Held) {
            if was_held {
                x11.free_pointer();
            }
            window.set_cursor_visibility(was_held);
            self.last = None;
        }
    }
}
