//! The part of a frame that one task paints.

use std::ops::Range;

/// Some whole rows of the frame.
pub struct Band<'a> {
    pub pixels: &'a mut [u32],
    pub width: usize,
    pub rows: Range<i32>,
}

impl Band<'_> {
    #[inline(always)]
    pub fn row(&mut self, y: i32) -> &mut [u32] {
        &mut self.pixels[(y - self.rows.start) as usize * self.width..][..self.width]
    }

    /// The bit for one of its rows, in a set of them.
    #[inline(always)]
    pub fn bit(&self, y: i32) -> u32 {
        1 << (y - self.rows.start)
    }

    /// Those of `rows` that are in the band.
    #[inline(always)]
    pub fn clip(&self, rows: &Range<i32>) -> Range<i32> {
        rows.start.max(self.rows.start)..rows.end.min(self.rows.end)
    }
}
