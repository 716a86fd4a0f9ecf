//! How surfaces answer the light, and the materials that sprites share.

use crate::toolkit::{Point, Ramp, palette};

/// The direction of the light: from the left, from above and from the viewer's side.
const LIGHT: [f32; 3] = [-0.62, -0.52, 0.59];
/// The tone gained by turning from edge-on to square-on to the light.
const CONTRAST: f32 = 0.56;

/// Timber that is lighter than the walls' oak, so that furniture stands out against them.
pub const WOOD: Material = Material::matt(Ramp::new(0x22_1014, 0x92_5c32, 0xf4_cc88), 0.55);
/// Timber bleached by the sun.
pub const DRIFTWOOD: Material = Material::matt(Ramp::new(0x24_161c, 0x8e_7460, 0xf4_e4c0), 0.58);
/// Pale carved stone.
pub const MARBLE: Material = Material::matt(Ramp::new(0x18_1a30, 0x86_8a9e, 0xff_f8e0), 0.64);
/// Rough stone.
pub const ROCK: Material = Material::matt(Ramp::new(0x1a_1622, 0x82_7670, 0xf8_e8c4), 0.6);
/// Bone, wax and paper.
pub const BONE: Material = Material::matt(Ramp::new(0x30_2028, 0xb8_a888, 0xff_fcec), 0.74);
/// Fired clay with a thin glaze.
pub const CLAY: Material = Material::glossy(Ramp::new(0x2c_1018, 0xb8_6038, 0xff_dca4), 0.56, 0.4);
/// Red cloth.
pub const CLOTH: Material = Material::matt(palette::CRIMSON, 0.56);
/// Living leaves.
pub const LEAF: Material = Material::matt(Ramp::new(0x08_2020, 0x44_8430, 0xdc_f07c), 0.56);
/// Moss, for stains on whatever is damp.
pub const MOSS: Ramp = Ramp::new(0x0c_1c1c, 0x50_7034, 0xcc_dc78);
/// Wrought iron.
pub const IRON: Material = Material::glossy(palette::IRON, 0.56, 0.6);
/// Polished steel.
pub const STEEL: Material = Material::glossy(Ramp::new(0x10_1428, 0x78_88a4, 0xfc_ffff), 0.6, 1.0);
/// Polished brass.
pub const BRASS: Material = Material::glossy(palette::BRASS, 0.6, 0.8);

/// What a solid is made of.
#[derive(Clone, Copy)]
pub struct Material {
    /// The colours it may take.
    pub ramp: Ramp,
    /// The tone where it faces the viewer.
    pub tone: f32,
    gloss: f32,
}

impl Material {
    /// A material with no highlight.
    pub const fn matt(ramp: Ramp, tone: f32) -> Self {
        Self::glossy(ramp, tone, 0.0)
    }

    /// A material with a highlight, from none at a `gloss` of 0 to that of polished metal at 1.
    pub const fn glossy(ramp: Ramp, tone: f32, gloss: f32) -> Self {
        Self { ramp, tone, gloss }
    }

    /// The same but lighter, or darker if `amount` is negative. Darker parts seem further away.
    pub const fn lighter(self, amount: f32) -> Self {
        Self { tone: self.tone + amount, ..self }
    }

    /// The tone of a surface with this [tilt](super::Solid::tilt).
    pub fn shade(self, (x, y): Point) -> f32 {
        let z = (1.0 - x * x - y * y).max(0.0).sqrt();
        let lit = x * LIGHT[0] + y * LIGHT[1] + z * LIGHT[2];
        // Light thrown back from the room keeps the dark side from merging with the outline.
        let bounce = 0.5 * (0.05 - lit).clamp(0.0, 0.3);
        // A highlight that depends mostly on x runs down a cylinder as well as dotting a ball.
        let off_highlight = (x + 0.45).abs() + 0.35 * (y + 0.3).abs();
        let highlight = self.gloss * (1.3 * (0.38 - off_highlight)).clamp(0.0, 0.26);
        self.tone + CONTRAST * (lit.max(-0.1) - LIGHT[2]) + bounce + highlight
    }
}
