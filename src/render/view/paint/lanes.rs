//! Eight 32-bit integers, worked on at once.

use super::super::packet::PerLane;

/// [`Lanes::run`] for an expression, which is inlined into the function that may use the lanes.
macro_rules! run {
    ($lanes:ty, $work:expr) => {
        <$lanes>::run(
            #[inline(always)]
            || $work,
        )
    };
}
pub(super) use run;

/// The operations that the kernel needs. All arithmetic wraps.
///
/// A *mask* has every bit of a lane set, or none. Operations ending in `16` treat each lane as two
/// independent 16-bit halves, which is how two colour channels share one multiplication.
pub trait Lanes: Copy {
    /// Runs `work` in a function of its own, which is compiled for these lanes' instructions. Each
    /// loop gets its own call, since one large function would not keep its values in registers.
    #[inline(never)]
    fn run(work: impl FnOnce()) {
        work();
    }

    /// Asks for the memory some way after these pixels to be brought into the cache. A processor does
    /// that by itself along one row, but not along all the rows of a band at once.
    #[inline(always)]
    fn prefetch_after(_pixels: &PerLane) {}

    fn splat(value: u32) -> Self;
    fn load(values: &PerLane) -> Self;
    fn to_array(self) -> PerLane;

    fn add(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn shl<const BITS: i32>(self) -> Self;
    fn shr<const BITS: i32>(self) -> Self;
    /// Shifts right, keeping the sign.
    fn sar<const BITS: i32>(self) -> Self;
    /// Keeps signed lanes within `0..=max`.
    fn clamp(self, max: i32) -> Self;

    /// The mask of the lanes that are greater, as signed numbers.
    fn greater(self, other: Self) -> Self;
    fn equal(self, other: Self) -> Self;
    /// For a mask: `yes` where it is set and `no` elsewhere.
    fn select(self, yes: Self, no: Self) -> Self;
    fn is_zero(self) -> bool;

    fn add16(self, other: Self) -> Self;
    /// The lesser of each two halves, which must be below 32,768.
    fn min16(self, other: Self) -> Self;
    /// The lower 16 bits of each product.
    fn mul_low16(self, other: Self) -> Self;
    /// The upper 16 bits of each product: a multiplication by a fraction.
    fn mul_high16(self, other: Self) -> Self;
    /// The sum of the products of both halves, which must be below 32,768.
    fn dot16(self, other: Self) -> Self;
    /// Adds byte by byte, stopping at 255.
    fn add_bytes(self, other: Self) -> Self;

    /// `table[lane]` for each lane. An index past the end reads the last entry, so no rounding
    /// error can read outside a table.
    fn gather(self, table: &[u32]) -> Self;

    /// The same, but much faster when the indices all lie within eight of the first.
    #[inline(always)]
    fn gather_close(self, table: &[u32]) -> Self {
        self.gather(table)
    }

    /// `start`, `start + step` and so on.
    #[inline(always)]
    fn ramp(start: u32, step: u32) -> Self {
        Self::load(&[0, 1, 2, 3, 4, 5, 6, 7]).mul(Self::splat(step)).add(Self::splat(start))
    }
}
