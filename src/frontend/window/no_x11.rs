//! Stands in for `x11.rs` on systems that have no X11. The type has no values.

use glam::IVec2;

pub enum X11 {}

impl X11 {
    pub fn new(_window: &minifb::Window) -> Option<Self> {
        None
    }

    pub fn grab_pointer(&self) -> bool {
        match *self {}
    }

    pub fn free_pointer(&self) {
        match *self {}
    }

    pub fn pointer(&self) -> Option<(IVec2, IVec2)> {
        match *self {}
    }

    pub fn warp_pointer(&self, _to: IVec2) {
        match *self {}
    }
}
