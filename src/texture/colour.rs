//! Colours packed as `0xAARRGGBB`. Frames and plain colours leave the alpha byte at zero.

use glam::Vec3;

/// The alpha byte of a pixel that hides what is behind it.
pub const OPAQUE: u32 = 0xff00_0000;

/// A colour that is blended over what is there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ink {
    /// As `0xRRGGBB`.
    pub colour: u32,
    /// From 0 to 255.
    pub opacity: u32,
}

impl Ink {
    /// From its two parts.
    pub const fn new(colour: u32, opacity: u32) -> Self {
        Self { colour, opacity }
    }
}

impl From<u32> for Ink {
    fn from(colour: u32) -> Self {
        Self::new(colour, 255)
    }
}

/// Red, green and blue, each 0 to 1.
pub fn to_vector(colour: u32) -> Vec3 {
    let [_, r, g, b] = colour.to_be_bytes();
    Vec3::new(r.into(), g.into(), b.into()) / 255.0
}

/// The colour nearest to red, green and blue, each 0 to 1.
pub fn from_vector(rgb: Vec3) -> u32 {
    let byte = |channel: f32| (channel * 255.0 + 0.5) as u8;
    u32::from_be_bytes([0, byte(rgb.x), byte(rgb.y), byte(rgb.z)])
}

/// `over` laid on `under` with an opacity of 0 to 255.
pub fn mix(under: u32, over: u32, opacity: u32) -> u32 {
    // Out of 256, so that a shift divides. Red and blue are far enough apart to share a multiplication.
    let weight = opacity + (opacity >> 7);
    let blend =
        |mask: u32| (((under & mask) * (256 - weight) + (over & mask) * weight) >> 8) & mask;
    blend(0xff_00ff) | blend(0xff00)
}

/// The mean of some pixels. Colours count by their alpha, so transparent pixels do not darken
/// the edge of a sprite.
pub fn mean(pixels: impl IntoIterator<Item = u32>) -> u32 {
    let (mut count, mut alpha, mut sums) = (0u64, 0u64, [0u64; 3]);
    for pixel in pixels {
        let [a, r, g, b] = pixel.to_be_bytes().map(u64::from);
        (count, alpha) = (count + 1, alpha + a);
        sums = [sums[0] + r * a, sums[1] + g * a, sums[2] + b * a];
    }
    if alpha == 0 {
        return 0;
    }
    let [r, g, b] = sums.map(|sum| ((sum + alpha / 2) / alpha) as u8);
    u32::from_be_bytes([((alpha + count / 2) / count) as u8, r, g, b])
}
