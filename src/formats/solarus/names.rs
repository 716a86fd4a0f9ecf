//! Names cells by their floor, and their pixel in its picture.

use glam::IVec2;

use crate::world::{Axis, Names};

/// A floor as the game shows it: 1F for the ground floor, and B1 below it.
pub fn floor_name(floor: i32) -> String {
    if floor < 0 { format!("B{}", -floor) } else { format!("{}F", floor + 1) }
}

/// The level has a border of one cell that the picture does not.
#[derive(Clone, Copy, Debug)]
pub struct PixelNames {
    pub floor: i32,
}

impl Names for PixelNames {
    fn level_name(&self) -> String {
        floor_name(self.floor)
    }

    fn floor(&self) -> i32 {
        self.floor
    }

    fn place(&self, cell: IVec2) -> String {
        format!("floor:{}:{}:{}", self.floor, cell.x - 1, cell.y - 1)
    }

    fn find(&self, place: &str) -> Option<IVec2> {
        let (x, y) = place.strip_prefix(&format!("floor:{}:", self.floor))?.split_once(':')?;
        Some(IVec2::new(x.parse::<u16>().ok()?.into(), y.parse::<u16>().ok()?.into()) + 1)
    }

    fn describe(&self, cell: IVec2) -> String {
        format!("{} {},{}", floor_name(self.floor), cell.x - 1, cell.y - 1)
    }

    fn unit(&self, axis: Axis) -> &'static str {
        ["x", "y"][axis as usize]
    }

    fn number(&self, _axis: Axis, index: i32) -> i32 {
        index - 1
    }
}
