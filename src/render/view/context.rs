//! What the passes of one frame share.

use glam::Vec3;

use super::atlas::Atlas;
use super::level_cache::LevelCache;
use super::shade::Shade;
use super::{Look, Projection, Scene};
use crate::world::{Level, World};

/// The most that fog hides, so that the far wall of any room can still be made out.
const THICKEST_FOG: f32 = 0.8;

/// Everything that the passes of one frame read.
pub struct FrameContext<'a> {
    pub projection: Projection,
    pub scene: &'a Scene<'a>,
    pub world: &'a World,
    pub level: &'a Level,
    pub cache: &'a LevelCache,
    pub atlas: &'a Atlas,
    pub look: Look,
}

impl FrameContext<'_> {
    /// How much of something at `depth` is hidden by fog, 0 to 1. It thickens slowly at first, and
    /// is at half its thickest at the atmosphere's visibility.
    pub fn fog_at(&self, depth: f64) -> f32 {
        let visibility = self.cache.atmosphere.visibility * self.level.scale;
        let squared = (depth / visibility).powi(2) as f32;
        THICKEST_FOG * squared / (1.0 + squared)
    }

    /// The shade of something at `depth` that is lit by `light`.
    #[inline]
    pub fn shade(&self, depth: f64, light: Vec3) -> Shade {
        if self.look == Look::Flat {
            return Shade::NONE;
        }
        let fog = self.fog_at(depth);
        Shade::new(light * (1.0 - fog), self.cache.atmosphere.fog * fog)
    }
}
