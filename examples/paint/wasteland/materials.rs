//! What the wasteland is made of. Sprites take a whole [`Material`], and surfaces only its ramp.

use crate::sprites::kit::Material;
use crate::toolkit::{Ramp, palette};

/// The pale steel of a bunker.
pub const PANEL: Material = Material::glossy(Ramp::new(0x12_1a28, 0x80_929c, 0xf0_f8f0), 0.62, 0.4);
/// The paint that marks whatever belongs to a bunker.
pub const TEAL: Material = Material::glossy(Ramp::new(0x06_1824, 0x20_8484, 0xb0_f4dc), 0.54, 0.3);
/// Warning paint, straw and ripe maize.
pub const YELLOW: Material = Material::matt(Ramp::new(0x30_1810, 0xd0_9c30, 0xff_f4b0), 0.6);
/// Drab paint and drab cloth.
pub const OLIVE: Material = Material::matt(Ramp::new(0x10_1616, 0x62_6c40, 0xdc_dc9c), 0.56);
/// Undyed cloth.
pub const BURLAP: Material = Material::matt(Ramp::new(0x2a_1c1c, 0xa4_8c60, 0xf8_ecc0), 0.62);
/// Faded work clothes.
pub const DENIM: Material = Material::matt(Ramp::new(0x10_1228, 0x48_648c, 0xc0_d8e4), 0.54);
/// Boots, belts and hats.
pub const LEATHER: Material = Material::matt(Ramp::new(0x18_0c12, 0x6c_4428, 0xd8_a468), 0.52);
/// Tyres, soot and anything else nearly black.
pub const RUBBER: Material = Material::matt(Ramp::new(0x08_0810, 0x3c_3c46, 0xa0_9c98), 0.52);
/// Steel that has lost its paint.
pub const RUST: Material = Material::matt(Ramp::new(0x22_0e12, 0x92_4c28, 0xec_ac68), 0.54);
/// Glazed pottery, white enamel and linen.
pub const WHITE: Material = Material::glossy(palette::IVORY, 0.74, 0.5);
/// Galvanised sheet and wire.
pub const ZINC: Material = Material::glossy(Ramp::new(0x16_1824, 0x7a_8288, 0xe8_ece4), 0.58, 0.4);
/// Poured concrete.
pub const CEMENT: Ramp = Ramp::new(0x1c_1a20, 0x84_8078, 0xe0_dac4);
/// The green light of screens and signs.
pub const PHOSPHOR: Ramp = Ramp::new(0x04_1010, 0x20_b050, 0xdc_ffd0);
