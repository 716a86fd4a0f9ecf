//! How high each cell's ceiling is. The files do not say, so a room is as tall as its size deserves,
//! and a passage between rooms is low.

use super::floor::Floor;
use crate::world::{Grid, Height, beside, connected_cells, neighbourhood};

/// The ceiling of a doorway or a corridor.
const PASSAGE: Height = Height::WALL;

/// What is no wider than this, in wall heights, is a passage.
const WIDEST_PASSAGE: f64 = 1.2;

/// For every cell, walkable or not.
pub fn heights(floor: &Floor) -> Grid<Height> {
    let size = floor.cells.size();
    // A cell is in a room if a square that is too wide for a passage can be laid over it.
    let reach = (WIDEST_PASSAGE * floor.scale() / 2.0).ceil() as i32;
    let mut fits = Grid::from_fn(size, |cell| {
        neighbourhood(cell, reach).all(|near| floor.room_at(near).is_some())
    });
    let mut heights = Grid::filled(size, PASSAGE);
    for seed in fits.cells() {
        let middle =
            connected_cells(seed, beside, |it| fits.get_mut(it).is_some_and(std::mem::take));
        let width = ((middle.len() as f64).sqrt() + f64::from(2 * reach)) / floor.scale();
        for cell in middle.iter().flat_map(|&cell| neighbourhood(cell, reach)) {
            heights[cell] = heights[cell].max(room_height(width));
        }
    }
    heights
}

/// For a room about `width` wall heights across. It goes up by quarters.
fn room_height(width: f64) -> Height {
    Height::new((4.0 + 0.7 * width).round().clamp(5.0, 12.0) / 4.0)
}
