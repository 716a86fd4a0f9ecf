//! Where someone is.

use glam::{DVec2, IVec2};

use super::{cell_of, centre_of};

/// The eye's height above the floor, in wall heights.
pub const EYE_HEIGHT: f64 = 0.5;

/// The player's radius in cells, at any scale, so that a one-cell opening always lets them through.
pub const PLAYER_RADIUS: f64 = 0.22;

/// A cell of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    /// The index in [`World::levels`](super::World::levels).
    pub level: usize,
    /// The cell of that level.
    pub cell: IVec2,
}

/// Where someone stands and which way they face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The index in [`World::levels`](super::World::levels).
    pub level: usize,
    /// In cells.
    pub position: DVec2,
    /// Radians, clockwise from east.
    pub heading: f64,
}

impl Pose {
    /// In the middle of a cell.
    pub fn at(spot: Spot, heading: f64) -> Self {
        Self { level: spot.level, position: centre_of(spot.cell), heading }
    }

    /// The cell stood on.
    pub fn spot(self) -> Spot {
        Spot { level: self.level, cell: cell_of(self.position) }
    }

    /// The unit vector straight ahead.
    pub fn forward(self) -> DVec2 {
        DVec2::from_angle(self.heading)
    }
}
