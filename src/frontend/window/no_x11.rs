//! Stands in for `x11` on systems that have no X11. The types have no values.

use std::rc::Rc;

use glam::IVec2;

use super::pointer::Pointer;
use crate::render::Canvas;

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

    pub fn pointer(&self) -> Option<Pointer> {
        match *self {}
    }

    pub fn warp_pointer(&self, _to: IVec2) {
        match *self {}
    }
}

pub enum SharedFrames {}

impl SharedFrames {
    pub fn new(_x11: &Rc<X11>) -> Option<Self> {
        None
    }

    pub fn canvas(&mut self, _size: IVec2) -> Option<Canvas<'_>> {
        match *self {}
    }

    pub fn present(&mut self) {
        match *self {}
    }
}
