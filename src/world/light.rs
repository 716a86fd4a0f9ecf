//! The light and air of a level.

use glam::{DVec2, Vec3};

use super::{MaterialId, Materials};
use crate::texture::colour;

/// A point light. Opaque walls stop it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lamp {
    /// In cells.
    pub position: DVec2,
    /// What it adds at its source; 1 is full daylight.
    pub colour: Vec3,
    /// The distance in cells at which it has faded to nothing.
    pub reach: f64,
    /// Whether it follows [`Atmosphere::darkness`], and so fades out by day.
    pub night_only: bool,
}

impl Lamp {
    /// A lamp that is always lit.
    pub fn new(position: DVec2, colour: Vec3, reach: f64) -> Self {
        Self { position, colour, reach, night_only: false }
    }
}

/// What is the same all over a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Atmosphere {
    /// The light that is everywhere; 1 shows pictures as they are.
    pub ambient: Vec3,
    /// How far the night lamps are turned up, 0 to 1.
    pub darkness: f32,
    /// The colour that distant things fade towards, 0 to 1.
    pub fog: Vec3,
    /// The distance at which fog has half its full effect, in wall heights.
    pub visibility: f64,
    /// The panorama seen where there is no ceiling. Its lower edge is the horizon.
    pub sky: MaterialId,
    /// What the sky's picture is multiplied by.
    pub sky_light: Vec3,
}

impl Atmosphere {
    /// Clear air under a sky. Distant things fade into the colour of its horizon.
    pub fn outdoors(sky: MaterialId, materials: &Materials) -> Self {
        let picture = &materials[sky].frames[0];
        let bottom = picture.height() - 1;
        let horizon = colour::mean((0..picture.width()).map(|x| picture.get(x, bottom)));
        Self { fog: colour::to_vector(horizon), visibility: 17.0, sky, ..Self::default() }
    }
}

impl Default for Atmosphere {
    fn default() -> Self {
        Self {
            ambient: Vec3::ONE,
            darkness: 1.0,
            fog: Vec3::new(0.03, 0.025, 0.05),
            visibility: 7.0,
            sky: MaterialId::SKY,
            sky_light: Vec3::ONE,
        }
    }
}
