//! What casting leaves for painting: upright runs of texels.
//!
//! Down a column of the screen, a wall or a sprite has one depth. So it shows one column of its
//! picture in one shade, and the place down the picture is linear in the row: `v + step * row`.

use std::ops::Range;

use super::atlas::{Atlas, MipPair};
use super::shade::Shade;

/// The whole height of a picture, in the units of [`Span::v`]. `v` wraps there, so pictures repeat.
const WHOLE: f64 = (1u64 << 32) as f64;

/// Part of one column of a picture, stretched over some rows of one column of the screen.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    /// The first row.
    pub top: i32,
    /// The row after the last.
    pub bottom: i32,
    /// The row at which it meets the floor, or would if it went on.
    pub foot: i32,
    /// The position down the picture that row 0 would have.
    pub v: u32,
    /// What `v` gains with each row.
    pub step: u32,
    /// With each `base` moved along to the picture's column.
    pub mips: MipPair,
    pub shade: Shade,
}

impl Span {
    /// Some rows of a picture, given that the whole of it would lie between the screen ys `whole`.
    #[inline]
    pub fn new(whole: Range<f64>, rows: Range<i32>, mips: MipPair, shade: Shade) -> Self {
        let per_row = WHOLE / (whole.end - whole.start);
        // The step is rounded down and the start is nudged up, so that the last row cannot wrap
        // round to the top of the picture, nor the first row to its bottom.
        let step = per_row as u32;
        let at_top = ((f64::from(rows.start) + 0.5 - whole.start) * per_row + 2.0) as i64 as u32;
        let v = at_top.wrapping_sub(step.wrapping_mul(rows.start as u32));
        Self { top: rows.start, bottom: rows.end, foot: rows.end, v, step, mips, shade }
    }

    /// The same span, showing the column that is `u` of the way across the picture, 0 to 1.
    #[inline]
    pub fn across(mut self, u: f64) -> Self {
        for mip in [&mut self.mips.fine, &mut self.mips.coarse] {
            mip.base += ((u * f64::from(mip.width())) as u32).min(mip.width() - 1);
        }
        self
    }

    /// The same span without the transparent rows at the ends of its column, which would take as long
    /// to paint as opaque ones. The whole picture lies between the screen ys `whole`.
    #[inline]
    pub fn trimmed(self, atlas: &Atlas, whole: &Range<f64>) -> Self {
        let opaque = atlas.opaque_rows(self.mips.coarse);
        let texel = (whole.end - whole.start) / f64::from(self.mips.coarse.height());
        Self {
            top: self.top.max((whole.start + f64::from(opaque.start) * texel) as i32),
            bottom: self.bottom.min((whole.start + f64::from(opaque.end) * texel + 1.0) as i32),
            ..self
        }
    }

    pub fn is_empty(&self) -> bool {
        self.top >= self.bottom
    }
}
