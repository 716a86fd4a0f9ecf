//! Light and fog, in the form that the kernel applies to a texel.

use glam::{DVec2, Vec3};

use super::{Look, Shot};
use crate::texture::colour;

/// A factor of 1 in [`Shade`].
const ONE: u32 = 1 << 15;

/// The most that fog hides, so that the far wall of any room can still be made out.
const THICKEST_FOG: f32 = 0.8;

/// Each channel of a texel is multiplied by its factor, and then the fog is added.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shade {
    /// The factors for red and blue, 16 bits each.
    pub red_blue: u32,
    /// The factors for alpha and green.
    pub alpha_green: u32,
    /// `0xRRGGBB`.
    pub fog: u32,
}

impl Shade {
    /// Leaves a texel as it is.
    pub const NONE: Self = Self { red_blue: ONE << 16 | ONE, alpha_green: ONE << 16 | ONE, fog: 0 };

    pub fn new(light: Vec3, fog: Vec3) -> Self {
        let [red, green, blue] =
            (light * ONE as f32).to_array().map(|factor| u32::from(factor as u16));
        Self {
            red_blue: red << 16 | blue,
            alpha_green: ONE << 16 | green,
            fog: colour::from_vector(fog),
        }
    }

    /// The same shade with an opacity of 0 to 1.
    pub fn faded(self, opacity: f64) -> Self {
        Self {
            alpha_green: ((opacity * f64::from(ONE)) as u32) << 16 | self.alpha_green & 0xffff,
            ..self
        }
    }
}

impl Shot<'_> {
    /// How much of something at `depth` is hidden by fog, 0 to 1.
    pub fn fog_at(&self, depth: f64) -> f32 {
        let squared =
            (depth / (self.stage.atmosphere.visibility * self.level.scale)).powi(2) as f32;
        THICKEST_FOG * squared / (1.0 + squared)
    }

    /// The shade of something at `depth` that is lit by `light`, which is only asked for if needed.
    pub fn shade(&self, depth: f64, light: impl FnOnce() -> Vec3) -> Shade {
        if self.look == Look::Flat {
            return Shade::NONE;
        }
        let fog = self.fog_at(depth);
        Shade::new(light() * (1.0 - fog), self.stage.atmosphere.fog * fog)
    }

    /// The light on an upright face at `point`, whose `normal` is towards the viewer.
    pub fn face_light(&self, point: DVec2, normal: DVec2) -> Vec3 {
        // Each direction has its own brightness, so that every corner can be seen.
        let facing = 0.88
            + 0.11 * (normal.y * normal.y - normal.x * normal.x)
            + 0.04 * (normal.x + normal.y);
        self.stage.light.beside(point, normal) * facing as f32
    }
}
