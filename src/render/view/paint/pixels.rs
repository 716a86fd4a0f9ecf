//! Colour arithmetic on eight pixels at once.
//!
//! A pixel is split into red and blue, and alpha and green, each channel in its own 16 bits. One
//! multiplication then serves two channels of eight pixels.

use super::Lanes;

const LOW_BYTES: u32 = 0x00ff_00ff;

/// Four 16-bit numbers for each pixel: its channels, or factors for them.
#[derive(Clone, Copy)]
pub struct Channels<L> {
    pub red_blue: L,
    pub alpha_green: L,
}

impl<L: Lanes> Channels<L> {
    #[inline(always)]
    pub fn splat(red_blue: u32, alpha_green: u32) -> Self {
        Self { red_blue: L::splat(red_blue), alpha_green: L::splat(alpha_green) }
    }

    #[inline(always)]
    pub fn split(pixels: L) -> Self {
        Self {
            red_blue: pixels.and(L::splat(LOW_BYTES)),
            alpha_green: pixels.shr::<8>().and(L::splat(LOW_BYTES)),
        }
    }

    /// Each channel times a fraction of 65,536.
    #[inline(always)]
    pub fn scaled(self, fraction: L) -> Self {
        Self {
            red_blue: self.red_blue.mul_high16(fraction),
            alpha_green: self.alpha_green.mul_high16(fraction),
        }
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self {
            red_blue: self.red_blue.add16(other.red_blue),
            alpha_green: self.alpha_green.add16(other.alpha_green),
        }
    }

    /// Each channel times a whole number.
    #[inline(always)]
    fn times(self, factor: L) -> Self {
        Self {
            red_blue: self.red_blue.mul_low16(factor),
            alpha_green: self.alpha_green.mul_low16(factor),
        }
    }

    /// From byte channels towards `other`'s by a weight of 0 to 256. The result is 256 times too large.
    #[inline(always)]
    pub fn towards(self, other: Self, weight: L) -> Self {
        let weight = in_both_halves(weight);
        // `256 - weight` in each half. There is no subtraction, but `!weight` is `-weight - 1`.
        let rest = weight.xor(L::splat(u32::MAX)).add16(L::splat(0x0101_0101));
        self.times(rest).plus(other.times(weight))
    }

    /// The upper byte of each channel.
    #[inline(always)]
    pub fn narrowed(self) -> Self {
        let keep = L::splat(LOW_BYTES);
        Self {
            red_blue: self.red_blue.shr::<8>().and(keep),
            alpha_green: self.alpha_green.shr::<8>().and(keep),
        }
    }

    /// Byte channels back into pixels.
    #[inline(always)]
    fn join(self) -> L {
        self.red_blue.or(self.alpha_green.shl::<8>())
    }
}

/// A 16-bit number, copied to the other half of its lane.
#[inline(always)]
pub fn in_both_halves<L: Lanes>(value: L) -> L {
    value.or(value.shl::<16>())
}

/// Texels times `light`, in which 32,768 is 1, plus `fog`.
#[inline(always)]
pub fn shade<L: Lanes>(texels: L, light: Channels<L>, fog: L) -> L {
    // `mul_high16` divides by 65,536, so each channel is doubled as it is split off.
    let (doubled, most) = (L::splat(LOW_BYTES << 1), L::splat(LOW_BYTES));
    let red_blue = texels.shl::<1>().and(doubled).mul_high16(light.red_blue).min16(most);
    let alpha_green = texels.shr::<7>().and(doubled).mul_high16(light.alpha_green).min16(most);
    Channels { red_blue, alpha_green }.join().add_bytes(fog)
}

/// `over` laid on `under` according to its alpha.
#[inline(always)]
pub fn blend<L: Lanes>(under: L, over: L) -> L {
    // Adding alpha's top bit stretches 0 to 255 into 0 to 256.
    let weight = over.shr::<24>().add(over.shr::<31>());
    without_alpha(mix(under, over, weight))
}

/// From some pixels towards others by a weight of 0 to 256.
#[inline(always)]
pub fn mix<L: Lanes>(from: L, to: L, weight: L) -> L {
    Channels::split(from).towards(Channels::split(to), weight).narrowed().join()
}

/// Pixels as a frame holds them.
#[inline(always)]
pub fn without_alpha<L: Lanes>(pixels: L) -> L {
    pixels.and(L::splat(0x00ff_ffff))
}

/// Two fractions of 32 bits as the one number that [`texel_index`] takes.
#[inline(always)]
pub fn uv<L: Lanes>(u: L, v: L) -> L {
    v.and(L::splat(0xffff_0000)).or(u.shr::<16>())
}

/// The atlas index of the texel at `uv`, in pictures that begin at `base`. The halves of a lane are:
///
/// ```text
///            upper    lower
/// uv         v        u         in fractions of 65,536
/// size       height   width
/// uv * size  row      column
/// pitch      width    1         so the dot product is row * width + column
/// ```
///
/// Pictures may therefore have any size, not just powers of two, and no fraction reaches past an edge.
#[inline(always)]
pub fn texel_index<L: Lanes>(base: L, size: L, uv: L) -> L {
    let pitch = size.shl::<16>().or(L::splat(1));
    uv.mul_high16(size).dot16(pitch).add(base)
}
