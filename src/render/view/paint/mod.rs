//! The third pass: fills the frame in bands of rows, eight pixels at a time.
//!
//! The kernel is written once, against the [`Lanes`] trait, and compiled for AVX2 and for plain
//! arrays. It uses only integer arithmetic, so the two give the same pixels.
//!
//! Everything here is `#[inline(always)]` and free of closures around lane operations: code is only
//! compiled with AVX2 once it has been inlined into the one function that enables it.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod edge_light;
mod lanes;
mod pixels;
mod planes;
mod portable;
mod row;
mod strips;

use std::ops::Range;

use rayon::prelude::*;

use self::lanes::Lanes;
use self::strips::Finish;
use super::span::{ColumnGroup, LANES};
use super::{Look, Shot};
use crate::render::Canvas;

/// The rows of a band. Its pixels stay in the cache while floor, walls and sprites are laid on.
const BAND_ROWS: usize = 24;

/// The code that paints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernel {
    /// Runs on any processor.
    Portable,
    /// Needs AVX2, which holding the token proves.
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Detected),
}

impl Kernel {
    /// The fastest that this processor can run.
    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(detected) = avx2::Detected::new() {
            return Self::Avx2(detected);
        }
        Self::Portable
    }

    /// Its name in benchmark results.
    pub fn name(self) -> &'static str {
        if self == Self::Portable { "portable" } else { "avx2" }
    }
}

/// Some whole rows of the frame.
struct Band<'a> {
    pixels: &'a mut [u32],
    width: usize,
    rows: Range<i32>,
}

impl Band<'_> {
    #[inline(always)]
    fn row(&mut self, y: i32) -> &mut [u32] {
        &mut self.pixels[(y - self.rows.start) as usize * self.width..][..self.width]
    }

    /// Those of `rows` that are in the band.
    #[inline(always)]
    fn clip(&self, rows: &Range<i32>) -> Range<i32> {
        rows.start.max(self.rows.start)..rows.end.min(self.rows.end)
    }
}

pub fn paint(kernel: Kernel, shot: &Shot<'_>, groups: &[ColumnGroup], canvas: &mut Canvas<'_>) {
    let width = canvas.width();
    let bands = canvas.pixels_mut().par_chunks_mut(width * BAND_ROWS).enumerate();
    // Bands differ widely in cost, so each is a task of its own.
    bands.with_max_len(1).for_each(|(index, pixels)| {
        let top = index * BAND_ROWS;
        let mut band =
            Band { width, rows: top as i32..(top + pixels.len() / width) as i32, pixels };
        match kernel {
            Kernel::Portable => paint_band::<portable::Portable>(shot, groups, &mut band),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(detected) => detected.paint_band(shot, groups, &mut band),
        }
    });
}

#[inline(always)]
fn paint_band<L: Lanes>(shot: &Shot<'_>, groups: &[ColumnGroup], band: &mut Band<'_>) {
    let atlas = shot.atlas.texels();
    planes::paint::<L>(shot, groups, band);
    for (left, group) in (0..).step_by(LANES).zip(groups) {
        // A constant `Finish` in each call has the loop compiled for that case alone.
        match shot.look {
            Look::Lit => strips::paint::<L>(&group.walls, Finish::Wall, atlas, left, band),
            Look::Flat => strips::paint::<L>(&group.walls, Finish::Bare, atlas, left, band),
        }
        if !band.clip(&group.layered_rows).is_empty() {
            for layer in group.layers.iter().rev() {
                strips::paint::<L>(layer, Finish::Layer, atlas, left, band);
            }
        }
    }
}
