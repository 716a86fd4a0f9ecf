//! What the parts of a model are made of, and the surfaces that creatures share.

use glam::Vec3;

use crate::sprites::kit::fire::FLAME;
use crate::sprites::kit::{Material, material};
use crate::toolkit::{Ramp, palette};

/// Bone, horn and teeth.
pub const BONE: Surface = Surface::Lit(material::BONE);
/// Wrought iron.
pub const IRON: Surface = Surface::Lit(material::IRON);
/// Polished steel.
pub const STEEL: Surface = Surface::Lit(material::STEEL);
/// Polished brass.
pub const BRASS: Surface = Surface::Lit(material::BRASS);
/// Timber.
pub const WOOD: Surface = Surface::Lit(material::WOOD);
/// Red cloth, and tongues.
pub const CLOTH: Surface = Surface::Lit(material::CLOTH);
/// Belts and straps.
pub const LEATHER: Surface = Surface::matt(palette::WALNUT, 0.48);
/// Clear ice.
pub const ICE: Surface = Surface::glossy(Ramp::new(0x10_2058, 0x58_b0e4, 0xf4_ffff), 0.68, 0.8);
/// The inside of a mouth.
pub const GULLET: Surface = Surface::Glowing(palette::CRIMSON, 0.14);
/// A hole, a pupil or a deep shadow.
pub const DARK: Surface = Surface::Glowing(palette::IRON, 0.0);
/// Fire.
pub const FIRE: Surface = Surface::Glowing(FLAME, 0.56);
/// The cold light of the lich and its beasts.
pub const FROST: Surface = Surface::Glowing(Ramp::new(0x14_3ca0, 0x48_e0ff, 0xff_ffff), 0.66);

/// How much stronger the light is than on a flat sprite, whose painter would deepen the shadows by hand.
const CONTRAST: f32 = 1.15;

/// How a solid answers the light.
#[derive(Clone, Copy)]
pub enum Surface {
    /// Shaded, as in a flat sprite.
    Lit(Material),
    /// Shining with this tone, and a little brighter where it faces the viewer. No shadow falls on it.
    Glowing(Ramp, f32),
}

impl Surface {
    /// A lit surface with no highlight.
    pub const fn matt(ramp: Ramp, tone: f32) -> Self {
        Self::Lit(Material::matt(ramp, tone))
    }

    /// A lit surface with a highlight, as in [`Material::glossy`].
    pub const fn glossy(ramp: Ramp, tone: f32, gloss: f32) -> Self {
        Self::Lit(Material::glossy(ramp, tone, gloss))
    }

    /// The same but lighter, or darker if `amount` is negative.
    pub const fn lighter(self, amount: f32) -> Self {
        match self {
            Self::Lit(material) => Self::Lit(material.lighter(amount)),
            Self::Glowing(ramp, tone) => Self::Glowing(ramp, tone + amount),
        }
    }

    /// The colours it may take.
    pub fn ramp(self) -> Ramp {
        match self {
            Self::Lit(Material { ramp, .. }) | Self::Glowing(ramp, _) => ramp,
        }
    }

    /// The tone where it has this normal, in the viewer's frame.
    pub fn tone(self, normal: Vec3) -> f32 {
        match self {
            Self::Lit(material) => {
                material.tone + CONTRAST * (material.shade((normal.x, -normal.y)) - material.tone)
            }
            Self::Glowing(_, tone) => tone * (0.55 + 0.55 * normal.z * normal.z),
        }
    }
}
