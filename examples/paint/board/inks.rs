//! The colours that an overlay shares with the sprite that stands on it, so that the two read as one terrain.

use crate::sprites::kit::Material;
use crate::toolkit::Ramp;

/// Teleporters.
pub const LIME: Ramp = Ramp::new(0x14_2408, 0x8c_d420, 0xfa_ffc8);
/// Hauntings.
pub const MAGENTA: Ramp = Ramp::new(0x2c_0838, 0xd8_38c0, 0xff_e4fc);
/// The grey-gold rock of spike stones.
pub const FLINT: Material = Material::matt(Ramp::new(0x1c_1820, 0x94_8660, 0xff_f0b4), 0.62);
/// Greys with no hue at all, because the game multiplies them by a player's colour.
pub const NEUTRAL: Material = Material::matt(Ramp::new(0x10_1010, 0xa4_a4a4, 0xff_ffff), 0.84);
