//! Pictures that are signals and not scenery: void, boundaries and missing textures.

use std::sync::LazyLock;

use super::Picture;
use super::colour::{self, OPAQUE};
use super::font::Font;

/// The colour that means void, in the view and on the plan.
pub const VOID_GLOW: u32 = 0xe0_3c_ff;

/// The dark between the lines of void.
pub const VOID_DARK: u32 = 0x12_04_24;

/// A glowing grid on near black, which no map's own floor can be mistaken for.
pub fn void() -> Picture {
    Picture::from_fn(64, 64, |x, y| {
        let from_line = |at: u32| (at % 32).min(31 - at % 32);
        let glow = [230, 90, 44, 24, 12, 6].get(from_line(x).min(from_line(y)) as usize);
        OPAQUE | colour::mix(VOID_DARK, VOID_GLOW, glow.copied().unwrap_or(0))
    })
}

/// A faint net of light that is brightest at the ground.
pub fn boundary() -> Picture {
    Picture::from_fn(128, 128, |x, y| {
        let on_net = (x + y) % 16 == 0 || (x + 128 - y) % 16 == 0;
        let strength = if on_net || y >= 125 { 220 } else { 60 };
        ((strength * y * y) / (128 * 128)) << 24 | 0x8c_e6_ff
    })
}

/// The side of a [`placeholder`] in pixels.
const SIDE: i32 = 192;

/// Dark squares between two bands of warning stripes. Maps lack many pictures, so it is painted once.
static BACKDROP: LazyLock<Picture> = LazyLock::new(|| {
    Picture::from_fn(SIDE as u32, SIDE as u32, |x, y| {
        let is_in_band = !(20..SIDE as u32 - 20).contains(&y);
        let squares = [0x30_34_40, 0x3a_3f_4d];
        let is_stripe = is_in_band && (x + y) / 16 % 2 == 0;
        OPAQUE | if is_stripe { 0xe8_b0_20 } else { squares[(x / 24 + y / 24) as usize % 2] }
    })
});

/// Stands in for a wall that has no picture, and says which and why.
pub fn placeholder(key: &str, trouble: &str, file: &str) -> Picture {
    let mut pixels = BACKDROP.pixels().to_vec();
    let small = Font::fitting(16);
    let tail = file.chars().skip(file.chars().count().saturating_sub(26)).collect::<String>();
    for (text, font, top) in
        [(key, Font::fitting(32).bold(), 54), (trouble, small.bold(), 94), (&tail, small, 114)]
    {
        let left = (SIDE - font.width(text)) / 2;
        font.draw(text, |x, y, opacity| {
            if (0..SIDE).contains(&(left + x)) {
                let pixel = &mut pixels[((top + y) * SIDE + left + x) as usize];
                *pixel = OPAQUE | colour::mix(*pixel, 0xff_ff_ff, opacity);
            }
        });
    }
    Picture::new(SIDE as u32, SIDE as u32, pixels)
}
