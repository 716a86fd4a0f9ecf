//! [`Lanes`] through the `wide` crate, in the vector instructions that every processor of a kind has:
//! SSE2 on x86-64, NEON on Arm, and SIMD128 in a browser. None has a gather, so that is eight loads.

use std::array;

use bytemuck::cast;
use wide::{i16x16, i32x8, u8x32, u16x16, u32x8};

use super::super::packet::PerLane;
use super::Lanes;

#[derive(Clone, Copy)]
pub struct Portable(u32x8);

/// Each is one operation on the same bits, seen as another type.
macro_rules! operations {
    ($($name:ident: $type:ty, $operation:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            Self(cast($operation(cast::<_, $type>(self.0), cast::<_, $type>(other.0))))
        }
    )*};
}

impl Lanes for Portable {
    operations! {
        add: u32x8, |a, b| a + b;
        mul: u32x8, |a, b| a * b;
        and: u32x8, |a, b| a & b;
        or: u32x8, |a, b| a | b;
        xor: u32x8, |a, b| a ^ b;
        greater: i32x8, i32x8::simd_gt;
        equal: i32x8, i32x8::simd_eq;
        add16: u16x16, |a, b| a + b;
        min16: i16x16, i16x16::min;
        mul_low16: u16x16, |a, b| a * b;
        mul_high16: u16x16, u16x16::mul_keep_high;
        dot16: i16x16, i16x16::dot;
        add_bytes: u8x32, u8x32::saturating_add;
    }

    /// Not `u32x8::splat`, which on Apple's processors becomes a call to `memset_pattern16`.
    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self(u32x8::from_array(array::from_fn(|_| value)))
    }

    #[inline(always)]
    fn load(values: &PerLane) -> Self {
        Self(u32x8::from_array(*values))
    }

    #[inline(always)]
    fn to_array(self) -> PerLane {
        self.0.to_array()
    }

    #[inline(always)]
    fn shl<const BITS: i32>(self) -> Self {
        Self(self.0 << BITS as u32)
    }

    #[inline(always)]
    fn shr<const BITS: i32>(self) -> Self {
        Self(self.0 >> BITS as u32)
    }

    #[inline(always)]
    fn sar<const BITS: i32>(self) -> Self {
        Self(cast(cast::<_, i32x8>(self.0) >> BITS as u32))
    }

    #[inline(always)]
    fn clamp(self, max: i32) -> Self {
        let (least, most) = (cast(Self::splat(0).0), cast(Self::splat(max as u32).0));
        Self(cast(cast::<_, i32x8>(self.0).max(least).min(most)))
    }

    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        Self(self.0.bitselect(yes.0, no.0))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0 == Self::splat(0).0
    }

    #[inline(always)]
    fn gather(self, table: &[u32]) -> Self {
        let (indices, last) =
            (self.to_array(), table.len().checked_sub(1).expect("no table is empty"));
        Self(u32x8::from_array(array::from_fn(|lane| table[last.min(indices[lane] as usize)])))
    }
}
