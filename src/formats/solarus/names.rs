//! Names cells by their floor, and their pixel in its picture.

use glam::IVec2;

use crate::world::{Axis, Names};

/// A floor as the game shows it: 1F for the ground floor, and B1 below it.
pub fn floor_name(floor: i32) -> String {
    if floor < 0 { format!("B{}", -floor) } else { format!("{}F", floor + 1) }
}

/// The pixel of a floor's picture that a cell is. The level has a border of one cell around it.
pub fn pixel_of(cell: IVec2) -> IVec2 {
    cell - 1
}

#[derive(Debug)]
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
        let IVec2 { x, y } = pixel_of(cell);
        format!("floor:{}:{x}:{y}", self.floor)
    }

    fn find(&self, place: &str) -> Option<IVec2> {
        let (x, y) = place.strip_prefix(&format!("floor:{}:", self.floor))?.split_once(':')?;
        Some(IVec2::new(x.parse::<u16>().ok()?.into(), y.parse::<u16>().ok()?.into()) + 1)
    }

    fn describe(&self, cell: IVec2) -> String {
        let IVec2 { x, y } = pixel_of(cell);
        format!("{} {x},{y}", floor_name(self.floor))
    }

    fn unit(&self, axis: Axis) -> &'static str {
        ["x", "y"][axis as usize]
    }

    fn number(&self, _axis: Axis, index: i32) -> i32 {
        index - 1
    }
}
