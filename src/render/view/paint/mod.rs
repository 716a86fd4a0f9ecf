//! The third pass: fills the frame in bands of rows, eight pixels at a time.
//!
//! [`kernel`] is the outline. In each [`band`], the flats are gathered into [`patches`], which
//! [`planes`] and [`sky`] paint along the rows. Then [`spans`] paints walls, fences and sprites down
//! the columns.
//!
//! The kernel is written once, against the [`Lanes`] trait, and compiled for each [`Kernel`]. It
//! uses only integer arithmetic, so all give the same pixels.
//!
//! Lane operations are only used inside [`Lanes::run`], and everything on the way from there to them
//! is `#[inline(always)]`: code is only compiled with AVX2 once it has been inlined into a function
//! that enables it.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod band;
mod edge_light;
mod kernel;
mod lanes;
mod patches;
mod pixels;
mod planes;
mod portable;
mod row;
mod scalar;
mod sky;
mod spans;

use rayon::prelude::*;

use self::band::{BAND_ROWS, Band};
use self::kernel::paint_band;
use self::lanes::Lanes;
use self::patches::Patches;
use self::portable::Portable;
use self::scalar::Scalar;
use super::FrameContext;
use super::group::ColumnGroup;
use crate::render::Canvas;

/// The code that paints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernel {
    /// Plain code, one pixel at a time.
    Scalar,
    /// The vector instructions that every processor of its kind has, such as SSE2 or NEON.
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
        [Self::Scalar, Self::Portable].into_iter().chain(vector)
    }

    /// The fastest of them.
    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self::Portable)
    }

    /// Its name in benchmark results.
    pub fn name(self) -> &'static str {
        match self {
            Self::Scalar => "scalar",
            Self::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
        }
    }
}

/// A kernel, and room for it to work in.
#[derive(Debug)]
pub struct Painter {
    kernel: Kernel,
    /// For each band.
    patches: Vec<Patches>,
}

impl Painter {
    pub fn new(kernel: Kernel) -> Self {
        Self { kernel, patches: Vec::new() }
    }

    pub fn paint(
        &mut self,
        context: &FrameContext<'_>,
        groups: &[ColumnGroup],
        canvas: &mut Canvas<'_>,
    ) {
        let (kernel, width) = (self.kernel, canvas.width());
        let bands = canvas.pixels_mut().par_chunks_mut(width * BAND_ROWS);
        self.patches.resize_with(bands.len(), Patches::default);
        // Bands differ widely in cost, so each is a task of its own.
        let bands = bands.zip(&mut self.patches).enumerate().with_max_len(1);
        bands.for_each(|(index, (pixels, patches))| {
            let mut band = Band::new(pixels, width, index * BAND_ROWS);
            patches.find(groups, &band.rows);
            match kernel {
                Kernel::Scalar => paint_band::<Scalar>(context, groups, patches, &mut band),
                Kernel::Portable => paint_band::<Portable>(context, groups, patches, &mut band),
                #[cfg(target_arch = "x86_64")]
                Kernel::Avx2(detected) => detected.paint_band(context, groups, patches, &mut band),
            }
            band.finish();
        });
    }
}
