//! Light and fog, in the form that a kernel applies to a texel.

use glam::Vec3;

use crate::texture::colour;

/// A factor of 1 in [`Shade`].
const ONE: u32 = 1 << 15;

/// Each channel of a texel is multiplied by its factor, and then the fog is added.
#[derive(Clone, Copy, Debug)]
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

    /// In `light`, 1 shows a texel as it is and 2 is the most. Each channel of `fog` is 0 to 1.
    #[inline]
    pub fn new(light: Vec3, fog: Vec3) -> Self {
        let [red, green, blue] =
            (light * ONE as f32).to_array().map(|factor| u32::from(factor as u16));
        Self {
            red_blue: red << 16 | blue,
            alpha_green: ONE << 16 | green,
            fog: colour::from_vector(fog),
        }
    }

    /// With no fog, for what is written straight to the frame. It clears alpha, which a frame lacks.
    #[inline]
    pub fn of_light(light: Vec3) -> Self {
        Self::new(light, Vec3::ZERO).faded(0.0)
    }

    /// The same shade with an opacity of 0 to 1.
    pub fn faded(self, opacity: f64) -> Self {
        let (alpha, green) = ((opacity * f64::from(ONE)) as u32, self.alpha_green & 0xffff);
        Self { alpha_green: alpha << 16 | green, ..self }
    }
}
