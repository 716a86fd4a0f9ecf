//! The third pass: fills the frame in bands of rows, eight pixels at a time.
//!
//! The kernel is written once, against the [`Lanes`] trait, and compiled for AVX2 and for plain
//! arrays. It uses only integer arithmetic, so the two give the same pixels.
//!
//! Everything here is `#[inline(always)]` and free of closures around lane operations: code is only
//! compiled with AVX2 once it has been inlined into the one function that enables it.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod band;
mod edge_light;
mod kernel;
mod lanes;
mod packets;
mod pixels;
mod planes;
mod portable;
mod row;

use rayon::prelude::*;

use self::band::Band;
use self::lanes::Lanes;
use super::FrameContext;
use super::span::ColumnGroup;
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
    /// Those that this processor can run, from the slowest to the fastest.
    pub fn available() -> impl Iterator<Item = Self> {
        let vector = cfg_select! {
            target_arch = "x86_64" => { avx2::Detected::new().map(Self::Avx2) }
            _ => { None }
        };
        std::iter::once(Self::Portable).chain(vector)
    }

    /// The fastest of them.
    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self::Portable)
    }

    /// Its name in benchmark results.
    pub fn name(self) -> &'static str {
        if self == Self::Portable { "portable" } else { "avx2" }
    }
}

pub fn paint(
    kernel: Kernel,
    context: &FrameContext<'_>,
    groups: &[ColumnGroup],
    canvas: &mut Canvas<'_>,
) {
    let width = canvas.width();
    let bands = canvas.pixels_mut().par_chunks_mut(width * BAND_ROWS).enumerate();
    // Bands differ widely in cost, so each is a task of its own.
    bands.with_max_len(1).for_each(|(index, pixels)| {
        let top = index * BAND_ROWS;
        let mut band =
            Band { width, rows: top as i32..(top + pixels.len() / width) as i32, pixels };
        match kernel {
            Kernel::Portable => {
                kernel::paint_band::<portable::Portable>(context, groups, &mut band)
            }
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(detected) => detected.paint_band(context, groups, &mut band),
        }
    });
}
