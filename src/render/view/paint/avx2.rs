//! [`Lanes`] in an AVX2 register.
//!
//! # Safety
//!
//! [`Avx2`] is private to this file, and its only use is inside [`Detected::paint_band`]. A
//! [`Detected`] exists only if the processor has AVX2, so every intrinsic here may be called.

#![expect(unsafe_code, reason = "vector intrinsics")]

use std::arch::asm;
use std::arch::x86_64::*;

use super::super::FrameContext;
use super::super::group::ColumnGroup;
use super::super::packet::PerLane;
use super::{Band, Lanes, Patches};

/// How far ahead memory is asked for, in pixels: three lines of the cache.
const PREFETCH_AHEAD: usize = 48;

/// Proof that the processor has AVX2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detected(());

impl Detected {
    pub(super) fn new() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    pub(super) fn paint_band(
        self,
        context: &FrameContext<'_>,
        groups: &[ColumnGroup],
        patches: &Patches,
        band: &mut Band<'_>,
    ) {
        super::kernel::paint_band::<Avx2>(context, groups, patches, band);
    }
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// Calls intrinsics that touch no memory, and so need nothing but AVX2.
macro_rules! avx2 {
    ($call:expr) => {
        // SAFETY: an `Avx2` is only used where the processor has AVX2; see the top of this file.
        unsafe { $call }
    };
}

macro_rules! operations {
    ($($name:ident: $intrinsic:ident;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            Self(avx2!($intrinsic(self.0, other.0)))
        }
    )*};
}

/// `_mm256_mulhi_epu16`, which is defined by widening to 32 bits and narrowing again. The optimiser
/// often fails to see the one instruction in that, and the lit look then takes twice as long.
#[target_feature(enable = "avx2")]
#[inline]
fn mul_high16(a: __m256i, b: __m256i) -> __m256i {
    let product;
    // SAFETY: the instruction is AVX2, and touches only the registers that are named.
    unsafe {
        asm!(
            "vpmulhuw {}, {}, {}",
            lateout(ymm_reg) product,
            in(ymm_reg) a,
            in(ymm_reg) b,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    product
}

impl Lanes for Avx2 {
    operations! {
        add: _mm256_add_epi32;
        mul: _mm256_mullo_epi32;
        and: _mm256_and_si256;
        or: _mm256_or_si256;
        xor: _mm256_xor_si256;
        greater: _mm256_cmpgt_epi32;
        equal: _mm256_cmpeq_epi32;
        add16: _mm256_add_epi16;
        min16: _mm256_min_epu16;
        mul_low16: _mm256_mullo_epi16;
        mul_high16: mul_high16;
        dot16: _mm256_madd_epi16;
        add_bytes: _mm256_adds_epu8;
    }

    #[inline(always)]
    fn run(work: impl FnOnce()) {
        #[target_feature(enable = "avx2")]
        fn compiled_for_avx2(work: impl FnOnce()) {
            work();
        }
        avx2!(compiled_for_avx2(work));
    }

    #[inline(always)]
    fn prefetch_after(pixels: &PerLane) {
        avx2!(_mm_prefetch::<_MM_HINT_T0>(pixels.as_ptr().wrapping_add(PREFETCH_AHEAD).cast()));
    }

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self(avx2!(_mm256_set1_epi32(value as i32)))
    }

    #[inline(always)]
    fn load(values: &PerLane) -> Self {
        Self(bytemuck::cast(*values))
    }

    #[inline(always)]
    fn to_array(self) -> PerLane {
        bytemuck::cast(self.0)
    }

    #[inline(always)]
    fn shl<const BITS: i32>(self) -> Self {
        Self(avx2!(_mm256_slli_epi32::<BITS>(self.0)))
    }

    #[inline(always)]
    fn shr<const BITS: i32>(self) -> Self {
        Self(avx2!(_mm256_srli_epi32::<BITS>(self.0)))
    }

    #[inline(always)]
    fn sar<const BITS: i32>(self) -> Self {
        Self(avx2!(_mm256_srai_epi32::<BITS>(self.0)))
    }

    #[inline(always)]
    fn clamp(self, max: i32) -> Self {
        Self(avx2!(_mm256_min_epi32(
            _mm256_max_epi32(self.0, _mm256_setzero_si256()),
            _mm256_set1_epi32(max)
        )))
    }

    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        Self(avx2!(_mm256_blendv_epi8(no.0, yes.0, self.0)))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) == 1
    }

    #[inline(always)]
    fn gather_close(self, table: &[u32]) -> Self {
        let first = self.to_array()[0];
        let offsets = self.add(Self::splat(first.wrapping_neg()));
        // If every offset is below 8, one load and a shuffle do the work of a gather.
        match table.get(first as usize..).and_then(<[u32]>::first_chunk) {
            Some(window) if offsets.shr::<3>().is_zero() => {
                Self::prefetch_after(window);
                Self(avx2!(_mm256_permutevar8x32_epi32(Self::load(window).0, offsets.0)))
            }
            _ => self.gather(table),
        }
    }

    #[inline(always)]
    fn gather(self, table: &[u32]) -> Self {
        let last = table.len().checked_sub(1).expect("no table is empty").min(i32::MAX as usize);
        let indices = avx2!(_mm256_min_epu32(self.0, _mm256_set1_epi32(last as i32)));
        // SAFETY: the processor has AVX2, and each index is now within `0..table.len()`.
        Self(unsafe { _mm256_i32gather_epi32::<4>(table.as_ptr().cast(), indices) })
    }
}
