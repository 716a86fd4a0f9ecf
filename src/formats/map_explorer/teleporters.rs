//! The order in which teleporters are travelled, and the numbers that show it.

use glam::IVec2;

use super::board::Board;
use crate::texture::Picture;
use crate::texture::colour::{self, OPAQUE};
use crate::texture::font::Font;
use crate::world::{Level, LinkKind, Material, Materials, Spot, Sprite, Trigger, centre_of};

/// The side of a sign's picture.
const SIDE: i32 = 40;

/// The colours of a sign and of its rim.
const DISC: u32 = 0x10_24_0c;
const RIM: u32 = 0xc0_ff_80;

/// One teleporter of the round. They are numbered from 1.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub cell: IVec2,
    pub number: usize,
    /// The number of the one that it leads to.
    pub next: usize,
    next_cell: IVec2,
}

/// Each teleporter that can be stood on leads to the next in the file, and the last to the first.
/// One alone leads nowhere, and has no number.
pub fn round(board: &Board, level: &Level) -> Vec<Stop> {
    let mut cells = board.teleporters.clone();
    cells.retain(|&cell| level.standing_room(cell).is_some());
    let stop = |index: usize| {
        let next = (index + 1) % cells.len();
        Stop { cell: cells[index], number: index + 1, next: next + 1, next_cell: cells[next] }
    };
    (0..cells.len()).map(stop).filter(|stop| stop.next != stop.number).collect()
}

impl Stop {
    pub fn trigger(&self) -> Trigger {
        Trigger::travel(self.cell, Spot { level: 0, cell: self.next_cell }, LinkKind::Teleporter)
    }

    /// Its number, afloat over the portal. Unlike a floor, a sprite is upright from every side,
    /// and the plan shows it too.
    pub fn sign(&self, materials: &mut Materials) -> Sprite {
        let material = materials.add(Material::from(disc(self.number)).glowing());
        Sprite { lift: 0.68, ..Sprite::new(centre_of(self.cell), material, 0.28) }
    }
}

/// A number on a dark disc with a bright rim.
fn disc(number: usize) -> Picture {
    let digits = number.to_string();
    let mut fonts = [32, 24, 20].into_iter().map(|height| Font::fitting(height).bold());
    let font = fonts.find(|font| font.width(&digits) <= SIDE - 6).unwrap_or(Font::fitting(16));

    let radius = SIDE as f32 / 2.0;
    let blank = |index: i32| {
        let from_centre = IVec2::new(index % SIDE, index / SIDE).as_vec2() + 0.5 - radius;
        match radius - from_centre.length() {
            ..0.0 => 0,
            1.0..3.0 => OPAQUE | RIM,
            _ => OPAQUE | DISC,
        }
    };
    let mut pixels: Vec<u32> = (0..SIDE * SIDE).map(blank).collect();
    let corner = (SIDE - IVec2::new(font.width(&digits), font.height())) / 2;
    font.draw(&digits, |x, y, opacity| {
        if let Some(pixel) = pixels.get_mut(((corner.y + y) * SIDE + corner.x + x) as usize) {
            *pixel = OPAQUE | colour::mix(DISC, 0xff_ff_ff, opacity);
        }
    });
    Picture::new(SIDE as u32, SIDE as u32, pixels)
}
