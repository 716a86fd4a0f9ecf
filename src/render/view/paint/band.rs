//! The part of a frame that one task paints.

use std::ops::Range;

use super::super::packet::{LANES, PerLane};

/// The rows of a band. Its pixels stay in the cache while floor, walls and sprites are laid on.
/// A [`Patch`](super::patches::Patch) has a bit for each, so there can be at most 31.
pub const BAND_ROWS: usize = 30;

/// Some whole rows of the frame.
pub struct Band<'a> {
    pub rows: Range<i32>,
    pixels: &'a mut [u32],
    width: usize,
    /// If the width is not a multiple of eight, the last group is painted here, and then copied.
    last_group: [PerLane; BAND_ROWS],
}

impl<'a> Band<'a> {
    pub fn new(pixels: &'a mut [u32], width: usize, top: usize) -> Self {
        let rows = top as i32..(top + pixels.len() / width) as i32;
        Self { rows, pixels, width, last_group: [[0; LANES]; BAND_ROWS] }
    }

    /// Copies what fits of the last group into the frame.
    pub fn finish(self) {
        for (row, last_group) in self.pixels.chunks_mut(self.width).zip(self.last_group) {
            let (_, rest) = row.as_chunks_mut::<LANES>();
            rest.copy_from_slice(&last_group[..rest.len()]);
        }
    }

    #[inline(always)]
    pub fn row(&mut self, y: i32) -> BandRow<'_> {
        let index = (y - self.rows.start) as usize;
        let (groups, _) = self.pixels[index * self.width..][..self.width].as_chunks_mut();
        BandRow { bit: 1 << index, groups, last_group: &mut self.last_group[index] }
    }

    /// The columns of one group, from the row `y` down.
    #[inline(always)]
    pub fn strip(&mut self, group: usize, y: i32) -> Strip<'_> {
        let index = (y - self.rows.start) as usize;
        if group < self.width / LANES {
            let at = index * self.width + group * LANES;
            Strip { pixels: self.pixels, stride: self.width, at }
        } else {
            Strip { pixels: self.last_group.as_flattened_mut(), stride: LANES, at: index * LANES }
        }
    }

    /// Those of `rows` that are in the band.
    #[inline(always)]
    pub fn clip(&self, rows: &Range<i32>) -> Range<i32> {
        rows.start.max(self.rows.start)..rows.end.min(self.rows.end)
    }
}

/// One row of a band, in groups of eight pixels.
pub struct BandRow<'a> {
    /// Its bit in a set of the band's rows.
    pub bit: u32,
    groups: &'a mut [PerLane],
    last_group: &'a mut PerLane,
}

impl BandRow<'_> {
    #[inline(always)]
    pub fn group(&mut self, group: usize) -> &mut PerLane {
        self.groups.get_mut(group).unwrap_or(self.last_group)
    }
}

/// Eight columns of a band, taken one row after another.
pub struct Strip<'a> {
    pixels: &'a mut [u32],
    stride: usize,
    at: usize,
}

impl Strip<'_> {
    #[inline(always)]
    pub fn next_row(&mut self) -> &mut PerLane {
        let row = &mut self.pixels[self.at..self.at + LANES];
        self.at += self.stride;
        row.try_into().expect("the slice is as long as a group")
    }

    #[inline(always)]
    pub fn skip(&mut self, rows: i32) {
        self.at += rows as usize * self.stride;
    }
}
