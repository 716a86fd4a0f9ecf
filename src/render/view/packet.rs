//! Flats and spans of eight neighbouring columns, laid side by side.
//!
//! A packet has an array for each field, with a *lane* for each column, so a kernel loads the field
//! into a vector register at once. A column that has no part in a packet has no rows in its lane.

use std::ops::Range;

use super::atlas::{MipLevel, MipPair};
use super::sectors::PlaneId;
use super::span::Span;

/// The columns that are painted at once.
pub const LANES: usize = 8;

/// One value for each column of a group.
pub type PerLane<T = u32> = [T; LANES];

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

/// Rows of one plane in each of eight columns.
#[derive(Clone, Debug)]
pub struct FlatPacket {
    pub plane: PlaneId,
    pub rows: RowPacket,
}

/// A [`MipLevel`] for each of eight columns.
#[derive(Clone, Copy, Debug, Default)]
pub struct MipPacket {
    pub base: PerLane,
    pub size: PerLane,
}

impl MipPacket {
    #[inline]
    fn set(&mut self, lane: usize, mip: MipLevel) {
        (self.base[lane], self.size[lane]) = (mip.base, mip.size);
    }
}

/// A [`Span`] for each of eight columns.
#[derive(Clone, Debug, Default)]
#[repr(C)]
pub struct SpanPacket {
    pub rows: RowPacket,
    pub foot: PerLane,
    pub v: PerLane,
    pub step: PerLane,
    pub fine: MipPacket,
    pub coarse: MipPacket,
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
            rows_per_texel: rows_per_texel(texels_per_row(span), mip.height()),
            v: [span.v; LANES],
            step: [span.step; LANES],
            fine: MipPacket { base, size: [mip.size; LANES] },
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
            packet.fine.set(lane, fine);
            packet.coarse.set(lane, coarse);
            packet.coarse_weight[lane] = coarse_weight;
            packet.red_blue[lane] = span.shade.red_blue;
            packet.alpha_green[lane] = span.shade.alpha_green;
            packet.fog[lane] = span.shade.fog;
            packet.blends_mips |= coarse_weight > 0;
            fastest = fastest.max(texels_per_row(span));
            tallest = tallest.max(fine.height());
        }
        packet.rows_per_texel = rows_per_texel(fastest, tallest);
        packet
    }
}

/// How fast a span goes down its fine mip level, with 32 bits after the point.
#[inline]
fn texels_per_row(span: &Span) -> u64 {
    u64::from(span.step) * u64::from(span.mips.fine.height())
}

/// The whole rows that one texel lasts, in a picture of some height.
fn rows_per_texel(texels_per_row: u64, height: u32) -> i32 {
    // A kernel drops the lower 16 bits of `v`, which can make a texel this much shorter.
    let shortest_texel = (1 << 32) - (u64::from(height) << 16);
    (shortest_texel / texels_per_row.max(1)).clamp(1, 1 << 16) as i32
}
