//! [`Lanes`] as a plain array. This is the definition of each operation, which the tests hold the
//! other kernels to.

use std::array;

use super::super::packet::PerLane;
use super::Lanes;

#[derive(Clone, Copy)]
pub struct Scalar(PerLane);

impl Scalar {
    #[inline(always)]
    fn each(self, other: Self, operation: impl Fn(u32, u32) -> u32) -> Self {
        Self(array::from_fn(|lane| operation(self.0[lane], other.0[lane])))
    }

    #[inline(always)]
    fn each_half(self, other: Self, operation: impl Fn(u16, u16) -> u16) -> Self {
        let (a, b): ([u16; 16], [u16; 16]) = (bytemuck::cast(self.0), bytemuck::cast(other.0));
        Self(bytemuck::cast::<[u16; 16], _>(array::from_fn(|half| operation(a[half], b[half]))))
    }
}

fn mask(condition: bool) -> u32 {
    if condition { u32::MAX } else { 0 }
}

macro_rules! operations {
    ($($name:ident: $over:ident $operation:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            self.$over(other, $operation)
        }
    )*};
}

impl Lanes for Scalar {
    operations! {
        add: each u32::wrapping_add;
        mul: each u32::wrapping_mul;
        and: each |a, b| a & b;
        or: each |a, b| a | b;
        xor: each |a, b| a ^ b;
        greater: each |a, b| mask(a as i32 > b as i32);
        equal: each |a, b| mask(a == b);
        dot16: each |a, b| ((a >> 16) * (b >> 16)).wrapping_add((a & 0xffff) * (b & 0xffff));
        add16: each_half u16::wrapping_add;
        min16: each_half u16::min;
        mul_low16: each_half u16::wrapping_mul;
        mul_high16: each_half |a, b| ((u32::from(a) * u32::from(b)) >> 16) as u16;
    }

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self([value; _])
    }

    #[inline(always)]
    fn load(values: &PerLane) -> Self {
        Self(*values)
    }

    #[inline(always)]
    fn to_array(self) -> PerLane {
        self.0
    }

    #[inline(always)]
    fn shl<const BITS: i32>(self) -> Self {
        self.each(self, |lane, _| lane << BITS)
    }

    #[inline(always)]
    fn shr<const BITS: i32>(self) -> Self {
        self.each(self, |lane, _| lane >> BITS)
    }

    #[inline(always)]
    fn sar<const BITS: i32>(self) -> Self {
        self.each(self, |lane, _| (lane as i32 >> BITS) as u32)
    }

    #[inline(always)]
    fn clamp(self, max: i32) -> Self {
        self.each(self, |lane, _| (lane as i32).max(0).min(max) as u32)
    }

    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        no.xor(self.and(yes.xor(no)))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.iter().fold(0, |any, lane| any | lane) == 0
    }

    #[inline(always)]
    fn add_bytes(self, other: Self) -> Self {
        let (a, b): ([u8; 32], [u8; 32]) = (bytemuck::cast(self.0), bytemuck::cast(other.0));
        Self(bytemuck::cast::<[u8; 32], _>(array::from_fn(|byte| a[byte].saturating_add(b[byte]))))
    }

    #[inline(always)]
    fn gather(self, table: &[u32]) -> Self {
        let last = table.len().checked_sub(1).expect("no table is empty");
        self.each(self, |index, _| table[last.min(index as usize)])
    }
}
