//! Turns the table's pictures into materials.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use glam::IVec2;

use super::Paint;
use crate::texture::{Art, Picture};
use crate::world::{Material, MaterialId, Materials};

/// The materials of a map, with each made once.
#[derive(Default)]
pub struct MaterialSet {
    pub materials: Materials,
    tinted: HashMap<(Art, u32), MaterialId>,
    windows: HashMap<Paint, MaterialId>,
    shifted: HashMap<(Paint, IVec2), MaterialId>,
}

impl MaterialSet {
    pub fn of(&mut self, paint: impl Into<Paint>) -> MaterialId {
        match paint.into() {
            Paint { art, tint: Some(tint) } => {
                let add = || self.materials.add(tinted(art, tint));
                *self.tinted.entry((art, tint)).or_insert_with(add)
            }
            Paint { art, tint: None } => self.materials.art(art),
        }
    }

    /// A wall with panes cut out of it at eye level.
    pub fn window(&mut self, wall: Paint) -> MaterialId {
        let solid = self.of(wall);
        *self.windows.entry(wall).or_insert_with(|| {
            let solid = &self.materials[solid].frames[0];
            self.materials.add(Picture::from_fn(128, 128, |x, y| match y {
                40..=43 | 80..=83 => 0xff_3a_2c_24,
                44..80 if x % 32 < 2 => 0xff_3a_2c_24,
                44..80 => 0x30_a8_d0_e0,
                _ => solid.get(x, y),
            }))
        })
    }

    /// A picture with its corner moved to this pixel, and what falls off one side put on the other.
    pub fn shifted(&mut self, paint: Paint, by: IVec2) -> MaterialId {
        let whole = self.of(paint);
        *self.shifted.entry((paint, by)).or_insert_with(|| {
            let whole = &self.materials[whole].frames[0];
            let (width, height) = (whole.width(), whole.height());
            self.materials.add(Picture::from_fn(width, height, |x, y| {
                whole.get((x + width - by.x as u32) % width, (y + height - by.y as u32) % height)
            }))
        })
    }
}

/// A picture in another colour. The maps of a game want the same few, so each is made once for all.
fn tinted(art: Art, tint: u32) -> Material {
    static MADE: LazyLock<Mutex<HashMap<(Art, u32), Material>>> = LazyLock::new(Mutex::default);
    let frames = || art.frames().iter().map(|frame| Arc::new(frame.recoloured(tint))).collect();
    let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
    made.entry((art, tint)).or_insert_with(|| Material { frames: frames(), ..art.into() }).clone()
}
