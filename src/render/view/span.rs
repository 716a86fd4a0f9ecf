//! What casting leaves for painting: upright runs of texels, kept eight columns abreast.

use std::ops::Range;

use super::atlas::{Atlas, MipPair};
use super::shade::Shade;

/// The columns that are painted at once.
pub const LANES: usize = 8;

/// One value for each column of a group.
pub type PerLane<T = u32> = [T; LANES];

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
        // The step rounds down and the start up, so neither end wraps around to the picture's other.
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

/// A range of rows for each of eight columns.
#[derive(Clone, Debug, Default)]
#[repr(C, align(32))]
pub struct RowPacket {
    pub top: PerLane,
    pub bottom: PerLane,
    /// The rows that any of them covers.
    pub any: Range<i32>,
    /// The rows that all of them cover.
    pub all: Range<i32>,
}

impl RowPacket {
    #[inline]
    pub fn new(rows: PerLane<Range<i32>>) -> Self {
        let mut packet =
            Self { any: Range { start: i32::MAX, end: 0 }, all: 0..i32::MAX, ..Self::default() };
        for (lane, rows) in rows.into_iter().enumerate() {
            (packet.top[lane], packet.bottom[lane]) = (rows.start as u32, rows.end as u32);
            packet.all = packet.all.start.max(rows.start)..packet.all.end.min(rows.end);
            if !rows.is_empty() {
                packet.any = packet.any.start.min(rows.start)..packet.any.end.max(rows.end);
            }
        }
        packet
    }
}

/// A span for each of eight columns, field by field, ready to be loaded into vector registers.
#[derive(Clone, Debug, Default)]
#[repr(C)]
pub struct SpanPacket {
    pub rows: RowPacket,
    pub foot: PerLane,
    pub v: PerLane,
    pub step: PerLane,
    /// Of the fine and the coarse mip level.
    pub base: [PerLane; 2],
    pub size: [PerLane; 2],
    pub coarse_weight: PerLane,
    pub red_blue: PerLane,
    pub alpha_green: PerLane,
    pub fog: PerLane,
    /// Within this many rows, no span passes more than one boundary between texels.
    pub rows_per_texel: i32,
    /// Whether any of the coarse levels shows.
    pub blends_mips: bool,
}

impl SpanPacket {
    /// A span that is the same in every column, but for its rows and its column of the picture.
    #[inline]
    pub fn of_sprite(span: &Span, rows: PerLane<Range<i32>>, base: PerLane) -> Self {
        let mip = span.mips.fine;
        Self {
            rows: RowPacket::new(rows),
            rows_per_texel: rows_per_texel(
                u64::from(span.step) * u64::from(mip.height()),
                mip.height(),
            ),
            v: [span.v; LANES],
            step: [span.step; LANES],
            base: [base; 2],
            size: [[mip.size; LANES]; 2],
            red_blue: [span.shade.red_blue; LANES],
            alpha_green: [span.shade.alpha_green; LANES],
            fog: [span.shade.fog; LANES],
            ..Self::default()
        }
    }

    #[inline]
    pub fn new(spans: PerLane<Option<&Span>>) -> Self {
        let rows = RowPacket::new(spans.map(|span| span.map_or(0..0, |it| it.top..it.bottom)));
        let mut packet = Self { rows, ..Self::default() };
        let (mut fastest, mut tallest) = (0, 0);
        for (lane, span) in spans.into_iter().enumerate() {
            let Some(span) = span else { continue };
            let MipPair { fine, coarse, coarse_weight } = span.mips;
            packet.foot[lane] = span.foot as u32;
            packet.v[lane] = span.v;
            packet.step[lane] = span.step;
            (packet.base[0][lane], packet.size[0][lane]) = (fine.base, fine.size);
            (packet.base[1][lane], packet.size[1][lane]) = (coarse.base, coarse.size);
            packet.coarse_weight[lane] = coarse_weight;
            packet.red_blue[lane] = span.shade.red_blue;
            packet.alpha_green[lane] = span.shade.alpha_green;
            packet.fog[lane] = span.shade.fog;
            packet.blends_mips |= coarse_weight > 0;
            fastest = fastest.max(u64::from(span.step) * u64::from(fine.height()));
            tallest = tallest.max(fine.height());
        }
        packet.rows_per_texel = rows_per_texel(fastest, tallest);
        packet
    }
}

/// One texel over the `speed`, which is a step times a picture's height. The kernel drops the lower 16
/// bits of `v`, so a texel is taken to be that much shorter.
fn rows_per_texel(speed: u64, height: u32) -> i32 {
    (((1 << 32) - (u64::from(height) << 16)) / speed.max(1)).clamp(1, 1 << 16) as i32
}
