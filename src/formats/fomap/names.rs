//! Names cells by their hexes.

use glam::IVec2;

use super::hex;
use crate::world::{Axis, Names};

#[derive(Clone, Copy, Debug)]
pub struct HexNames {
    /// The cell of the uncropped grid that is the level's first.
    pub origin: IVec2,
}

impl HexNames {
    /// The cell of the level just south-east of a hex's centre.
    pub fn cell_of(self, hex: IVec2) -> IVec2 {
        hex::brick(hex) + 1 - self.origin
    }
}

impl Names for HexNames {
    fn place(&self, cell: IVec2) -> String {
        let hex = hex::of_cell(cell + self.origin);
        format!("hex:{}:{}", hex.x, hex.y)
    }

    fn find(&self, place: &str) -> Option<IVec2> {
        let (x, y) = place.strip_prefix("hex:")?.split_once(':')?;
        Some(self.cell_of(IVec2::new(x.parse::<u16>().ok()?.into(), y.parse::<u16>().ok()?.into())))
    }

    fn describe(&self, cell: IVec2) -> String {
        let hex = hex::of_cell(cell + self.origin);
        format!("hex {},{}", hex.x, hex.y)
    }

    fn unit(&self, axis: Axis) -> &'static str {
        ["hex x", "hex y"][axis as usize]
    }

    fn number(&self, axis: Axis, index: i32) -> i32 {
        match axis {
            Axis::Columns => hex::of_cell(self.origin + index).x,
            Axis::Rows => (self.origin.y + index) / 2,
        }
    }

    fn origin(&self) -> IVec2 {
        self.origin
    }
}
