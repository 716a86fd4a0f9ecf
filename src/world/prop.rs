//! Things that stand about: drawn as billboards, which always face the viewer.

use glam::{DVec2, Vec3};

use super::{MaterialId, Materials};
use crate::texture::Art;

/// Built-in sprites are painted at this many pixels to a wall height.
const PIXELS_PER_WALL: f64 = 128.0;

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
    /// The light that it is drawn in, if not that of the place where it stands.
    pub light: Option<Vec3>,
}

impl Sprite {
    /// A billboard standing on the floor.
    pub fn new(position: DVec2, material: MaterialId, height: f64) -> Self {
        Self { position, material, height, lift: 0.0, light: None }
    }

    /// A built-in sprite at its natural size: standing on the floor, or hanging from the ceiling.
    pub fn of(art: Art, position: DVec2, materials: &mut Materials) -> Self {
        Self::sized_for(art, position, materials.art(art))
    }

    /// The same size and height off the floor, with a material that is already there.
    pub fn sized_for(art: Art, position: DVec2, material: MaterialId) -> Self {
        let height = f64::from(art.picture().height()) / PIXELS_PER_WALL;
        let lift = if art == Art::Chandelier { 1.0 - height } else { 0.0 };
        Self { lift, ..Self::new(position, material, height) }
    }

    /// One frame of a sheet that is among the materials, at its natural size.
    pub fn of_frame(sheet: Art, frame: usize, position: DVec2, materials: &Materials) -> Self {
        Self::sized_for(sheet, position, materials.find_frame(sheet, frame))
    }

    /// The same sprite, `factor` times as large.
    pub fn scaled(self, factor: f64) -> Self {
        Self { height: self.height * factor, ..self }
    }

    /// Whether a walker would bump into it, as opposed to stepping over it or passing under it.
    pub fn is_bulky(&self) -> bool {
        self.lift == 0.0 && self.height > 0.3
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
