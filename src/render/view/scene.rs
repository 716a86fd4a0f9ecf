//! What a frame is to show, and how.

use super::Camera;
use crate::world::{DoorOpenness, Sprite};

/// How the world is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Look {
    /// With light, shade, fog and mip-mapped textures.
    #[default]
    Lit,
    /// The reference picture: each pixel is the nearest texel of the file, or the stated colour.
    Flat,
}

/// What changes from one frame to the next.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// The point of view.
    pub camera: Camera,
    /// The time, for animations.
    pub seconds: f64,
    /// How far open the level's doors are.
    pub doors: DoorOpenness<'a>,
    /// Billboards besides the level's props.
    pub sprites: &'a [Sprite],
}

impl From<Camera> for Scene<'_> {
    fn from(camera: Camera) -> Self {
        Self { camera, seconds: 0.0, doors: DoorOpenness::AllShut, sprites: &[] }
    }
}
