//! Looking with the mouse: grabbed where X11 allows it, and otherwise by dragging.

use glam::{DVec2, IVec2};
use minifb::{MouseButton, MouseMode, Window};

use super::x11::X11;
use crate::play::{Action, Session};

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
    last: Option<DVec2>,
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
        if let Some(x11) = x11 {
            self.change_grab(window, x11, let_go, clicked);
        }
        if let Some((_, wheel)) = window.get_scroll_wheel().filter(|&(_, wheel)| wheel != 0.0) {
            session.tap(if wheel > 0.0 { Action::ZoomIn } else { Action::ZoomOut });
        }
        let held = x11.filter(|_| self.grab == Grab::Held);
        let dragged = || {
            window
                .get_mouse_pos(MouseMode::Pass)
                .filter(|_| down)
                .map(|(x, y)| DVec2::new(x.into(), y.into()))
        };
        let now = held.map_or_else(dragged, X11::pointer);
        if let Some((before, now)) = std::mem::replace(&mut self.last, now).zip(now) {
            let movement = (now - before) * SENSITIVITY;
            session.look(movement.x, movement.y);
        }

        let (width, height) = window.get_size();
        let middle = IVec2::new(width as i32, height as i32) / 2;
        let has_strayed =
            |now: DVec2| now.distance(middle.as_dvec2()) > f64::from(middle.min_element() / 4);
        if let Some(x11) = held.filter(|_| now.is_some_and(has_strayed)) {
            x11.warp_pointer(middle);
            // Asked again, because a remote or nested display may ignore the warp.
            self.last = x11.pointer();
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
