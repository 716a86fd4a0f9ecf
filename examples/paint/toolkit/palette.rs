//! The materials that pictures share, so that they look like parts of one world.

use super::Ramp;

/// Dressed castle stone.
pub const BLUE_STONE: Ramp = Ramp::new(0x0e_1226, 0x56_6888, 0xcc_dce2);
/// Neutral stone.
pub const GREY_STONE: Ramp = Ramp::new(0x14_151e, 0x72_747a, 0xe4_e0d2);
/// Grey stone with a little sand in it.
pub const WARM_STONE: Ramp = Ramp::new(0x18_151c, 0x78_746e, 0xe6_dec8);
/// Stone that is never dry.
pub const GREEN_STONE: Ramp = Ramp::new(0x0a_1418, 0x50_665a, 0xc4_d2ac);
/// Fired clay.
pub const RED_BRICK: Ramp = Ramp::new(0x1e_0e1a, 0x84_4034, 0xe2_a478);
/// Lime render.
pub const PLASTER: Ramp = Ramp::new(0x22_2234, 0x8e_8c8a, 0xe8_e2c8);
/// Old, dark timber.
pub const OAK: Ramp = Ramp::new(0x0e_0912, 0x4c_3228, 0xb0_8856);
/// Wrought iron.
pub const IRON: Ramp = Ramp::new(0x08_0a14, 0x42_4a5c, 0xcc_d8e4);
/// What iron turns into.
pub const RUST: Ramp = Ramp::new(0x1c_1016, 0x64_4a40, 0xd0_9458);
/// Brass, and gold thread.
pub const BRASS: Ramp = Ramp::new(0x2a_1612, 0xac_7c2c, 0xff_f4b4);
/// Moss and leaves.
pub const MOSS: Ramp = Ramp::new(0x08_1a18, 0x3e_6e2c, 0xc4_dc6c);
/// Fire, from ember to white heat.
pub const FLAME: Ramp = Ramp::new(0x8c_1c14, 0xff_9c28, 0xff_fce0);
/// Wax, bone and white glaze.
pub const IVORY: Ramp = Ramp::new(0x3a_3444, 0xb8_b0a0, 0xff_fcec);
/// Red cloth and paint.
pub const CRIMSON: Ramp = Ramp::new(0x24_0820, 0xa4_2430, 0xfa_8c64);
/// Honey-coloured building stone.
pub const SANDSTONE: Ramp = Ramp::new(0x26_161e, 0x9a_7650, 0xf6_e2ac);
/// Timber that has been oiled and kept indoors.
pub const WALNUT: Ramp = Ramp::new(0x1a_0c14, 0x76_4a2c, 0xdc_ac68);
/// Timber that the sun has bleached.
pub const DRIFTWOOD: Ramp = Ramp::new(0x1a_141c, 0x80_6c58, 0xe6_d6b4);
/// Flaking blue-green paint.
pub const TURQUOISE: Ramp = Ramp::new(0x0c_1c2c, 0x38_8488, 0xc0_ecd4);
/// Snow, which is blue in the shade.
pub const SNOW: Ramp = Ramp::new(0x28_3468, 0x98_b0d8, 0xff_ffff);
