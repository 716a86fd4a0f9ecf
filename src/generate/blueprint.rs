//! The grid of a `.cub` file while it is being drawn: one character for each cell.

use glam::IVec2;

use crate::world::{Grid, Side, cells_between};

pub type Blueprint = Grid<u8>;

pub const FLOOR: u8 = b'0';
pub const WALL: u8 = b'1';
pub const VOID: u8 = b' ';

/// The character of a player who faces this side.
pub fn player(facing: Side) -> u8 {
    b"NESW"[facing as usize]
}

/// Makes floor of the rectangle that has these opposite corners.
pub fn dig(blueprint: &mut Blueprint, a: IVec2, b: IVec2) {
    for cell in cells_between(a.min(b), a.max(b)) {
        blueprint[cell] = FLOOR;
    }
}

/// The lines of the grid, without the void around them.
pub fn to_text(blueprint: &Blueprint) -> String {
    let rows = blueprint.values().chunks(blueprint.size().x as usize).map(<[u8]>::trim_ascii_end);
    let rows: Vec<&[u8]> = rows.filter(|row| !row.is_empty()).collect();
    let indent = rows.iter().map(|row| row.len() - row.trim_ascii_start().len()).min().unwrap_or(0);
    let mut text = String::new();
    for row in rows {
        text += &String::from_utf8_lossy(&row[indent..]);
        text.push('\n');
    }
    text
}
