//! Turns the table's pictures into materials.

use std::collections::HashMap;

use glam::IVec2;

use crate::texture::Picture;
use crate::world::{MaterialId, Materials, Paint};

const WINDOW_FRAME: u32 = 0xff_3a_2c_24;

/// Pale blue, and mostly transparent.
const WINDOW_GLASS: u32 = 0x30_a8_d0_e0;

/// The materials of a map, with each made once.
#[derive(Default)]
pub struct MaterialSet {
    pub materials: Materials,
    windows: HashMap<Paint, MaterialId>,
    shifted: HashMap<(Paint, IVec2), MaterialId>,
}

impl MaterialSet {
    /// A wall with a row of four panes at eye level, between a top rail and a sill.
    pub fn window(&mut self, wall: Paint) -> MaterialId {
        let solid = self.materials.paint(wall);
        *self.windows.entry(wall).or_insert_with(|| {
            let solid = &self.materials[solid].frames[0];
            self.materials.add(Picture::from_fn(128, 128, |x, y| match y {
                40..=43 | 80..=83 => WINDOW_FRAME,
                44..80 if x % 32 < 2 => WINDOW_FRAME,
                44..80 => WINDOW_GLASS,
                _ => solid.get(x, y),
            }))
        })
    }

    /// A picture with its corner moved to this pixel, and what falls off one side put on the other.
    pub fn shifted(&mut self, paint: Paint, by: IVec2) -> MaterialId {
        let whole = self.materials.paint(paint);
        *self.shifted.entry((paint, by)).or_insert_with(|| {
            let whole = &self.materials[whole].frames[0];
            let (width, height) = (whole.width(), whole.height());
            self.materials.add(Picture::from_fn(width, height, |x, y| {
                whole.get((x + width - by.x as u32) % width, (y + height - by.y as u32) % height)
            }))
        })
    }
}
