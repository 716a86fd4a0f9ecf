//! Pictures that are signals and not scenery: void, boundaries and missing textures.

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

/// Stands in for a wall that has no picture, and says which and why.
pub fn placeholder(key: &str, trouble: &str, file: &str) -> Picture {
    const SIDE: i32 = 192;
    let mut pixels = Vec::new();
    for (x, y) in (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y))) {
        let in_stripe = !(20..SIDE - 20).contains(&y) && (x + y) / 16 % 2 == 0;
        pixels.push(if in_stripe {
            0xe8_b0_20
        } else if (x / 24 + y / 24) % 2 == 0 {
            0x30_34_40
        } else {
            0x3a_3f_4d
        });
    }
    let small = Font::fitting(16);
    let tail = file.chars().skip(file.chars().count().saturating_sub(26)).collect::<String>();
    for (text, font, top) in
        [(key, Font::fitting(32).bold(), 54), (trouble, small.bold(), 94), (&tail, small, 114)]
    {
        let left = (SIDE - font.width(text)) / 2;
        font.draw(text, |x, y, opacity| {
            if (0..SIDE).contains(&(left + x)) {
                let pixel = &mut pixels[((top + y) * SIDE + left + x) as usize];
                *pixel = colour::mix(*pixel, 0xff_ff_ff, opacity);
            }
        });
    }
    Picture::new(SIDE as u32, SIDE as u32, pixels.into_iter().map(|pixel| pixel | OPAQUE).collect())
}
