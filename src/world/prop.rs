//! Things that stand about: drawn as billboards, which always face the viewer.

use glam::DVec2;

use super::MaterialId;

/// A billboard. Its width follows from its height and its picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// Where its middle is, in cells.
    pub position: DVec2,
    /// Its picture.
    pub material: MaterialId,
    /// In wall heights.
    pub height: f64,
    /// How far its lower edge is above the floor, in wall heights.
    pub lift: f64,
}

impl Sprite {
    /// A billboard standing on the floor.
    pub fn new(position: DVec2, material: MaterialId, height: f64) -> Self {
        Self { position, material, height, lift: 0.0 }
    }
}

/// A sprite that never moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prop {
    /// How it looks.
    pub sprite: Sprite,
    /// The radius that it keeps the player out of: at most half a cell, and 0 to be walked through.
    pub radius: f64,
}
