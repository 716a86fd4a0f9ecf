//! What casting leaves for painting: upright runs of texels, kept eight columns abreast.

use std::ops::Range;

use glam::DVec2;

use super::Projection;
use super::atlas::{Atlas, MipLevel};
use super::shade::Shade;

/// The columns that are painted at once.
pub const LANES: usize = 8;

/// The most spans that one column shows in front of its wall. The nearest are kept.
pub const MAX_LAYERS: usize = 32;

/// The most rows that share one shading, which keeps the darkening at a wall's foot smooth.
const LONGEST_RUN: u64 = 8;

/// One value for each column of a group.
pub type PerLane<T = u32> = [T; LANES];

/// The whole height of a picture, in the units of [`Span::v`]. `v` wraps there, so pictures repeat.
const WHOLE: f64 = (1u64 << 32) as f64;

/// Part of one column of a picture, stretched over some rows of one column of the screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    /// The first row.
    pub top: i32,
    /// The row after the last.
    pub bottom: i32,
    /// The position down the picture that row 0 would have.
    pub v: u32,
    /// What `v` gains with each row.
    pub step: u32,
    /// The same across the picture. Both are 0 for anything upright, which keeps to one column.
    pub u: u32,
    pub u_step: u32,
    /// With `base` moved along to the picture's column.
    pub mip: MipLevel,
    pub shade: Shade,
}

impl Span {
    /// The part of a picture between the screen ys `visible`, given that the whole of it would lie
    /// between the screen ys `whole`.
    pub fn new(
        projection: &Projection,
        whole: Range<f64>,
        visible: Range<f64>,
        mip: MipLevel,
        shade: Shade,
    ) -> Self {
        let (top, bottom) = (projection.row(visible.start), projection.row(visible.end));
        let per_row = WHOLE / (whole.end - whole.start);
        // Both round down, so the last row never wraps around to the picture's first.
        let step = per_row as u32;
        let at_top = ((f64::from(top) + 0.5 - whole.start) * per_row) as u32;
        Self {
            top,
            bottom,
            v: at_top.wrapping_sub(step.wrapping_mul(top as u32)),
            step,
            u: 0,
            u_step: 0,
            mip,
            shade,
        }
    }

    /// A level surface between the screen ys `visible`, over which the position in the picture goes
    /// steadily through `uv`, in pictures. That ignores perspective, so it must not be deep.
    pub fn level(
        projection: &Projection,
        visible: Range<f64>,
        uv: Range<DVec2>,
        mip: MipLevel,
        shade: Shade,
    ) -> Self {
        let per_row = (uv.end - uv.start) / (visible.end - visible.start);
        let at_row_zero = uv.start + per_row * (0.5 - visible.start);
        let [[u, v], [u_step, step]] =
            [at_row_zero, per_row].map(|pair| (pair * WHOLE).to_array().map(|it| it as i64 as u32));
        Self {
            top: projection.row(visible.start),
            bottom: projection.row(visible.end),
            v,
            step,
            u,
            u_step,
            mip,
            shade,
        }
    }

    /// The same span, showing the column that is `u` of the way across the picture, 0 to 1.
    pub fn across(mut self, u: f64) -> Self {
        let width = self.mip.width();
        self.mip.base += ((u * f64::from(width)) as u32).min(width - 1);
        self
    }

    /// The same span without the transparent rows at the ends of its column, which would take as long
    /// to paint as opaque ones. The whole picture lies between the screen ys `whole`.
    pub fn trimmed(self, atlas: &Atlas, whole: &Range<f64>) -> Self {
        let (opaque, texel) =
            (atlas.opaque_rows(self.mip), (whole.end - whole.start) / f64::from(self.mip.height()));
        let top = self.top.max((whole.start + f64::from(opaque.start) * texel) as i32);
        Self {
            top,
            bottom: self.bottom.min((whole.start + f64::from(opaque.end) * texel + 1.0) as i32),
            ..self
        }
    }

    pub fn is_empty(&self) -> bool {
        self.top >= self.bottom
    }
}

/// A span for each of eight columns, field by field, ready to be loaded into vector registers.
#[derive(Clone, Debug, Default)]
#[repr(C, align(32))]
pub struct SpanPacket {
    pub top: PerLane,
    pub bottom: PerLane,
    pub v: PerLane,
    pub step: PerLane,
    pub u: PerLane,
    pub u_step: PerLane,
    pub base: PerLane,
    pub size: PerLane,
    pub red_blue: PerLane,
    pub alpha_green: PerLane,
    pub fog: PerLane,
    /// The rows that any of the spans covers.
    pub any: Range<i32>,
    /// The rows that all of them cover.
    pub all: Range<i32>,
    /// Within this many rows, no span passes more than one boundary between texels.
    pub rows_per_texel: i32,
}

impl SpanPacket {
    pub fn new(spans: &PerLane<Span>) -> Self {
        let mut packet =
            Self { any: Range { start: i32::MAX, end: 0 }, all: 0..i32::MAX, ..Self::default() };
        let (mut fastest, mut tallest) = (1, 0);
        for (lane, span) in spans.iter().enumerate() {
            packet.top[lane] = span.top as u32;
            packet.bottom[lane] = span.bottom as u32;
            packet.v[lane] = span.v;
            packet.step[lane] = span.step;
            packet.u[lane] = span.u;
            packet.u_step[lane] = span.u_step;
            packet.base[lane] = span.mip.base;
            packet.size[lane] = span.mip.size;
            packet.red_blue[lane] = span.shade.red_blue;
            packet.alpha_green[lane] = span.shade.alpha_green;
            packet.fog[lane] = span.shade.fog;
            let height = u64::from(span.mip.height());
            fastest = fastest.max(if span.u_step == 0 {
                u64::from(span.step) * height
            } else {
                u64::MAX
            });
            tallest = tallest.max(height);
            packet.all = packet.all.start.max(span.top)..packet.all.end.min(span.bottom);
            if !span.is_empty() {
                packet.any = packet.any.start.min(span.top)..packet.any.end.max(span.bottom);
            }
        }
        // Rows per texel is one texel over the fastest step. The kernel drops the lower 16 bits of
        // `v`, so a texel is taken to be that much shorter.
        packet.rows_per_texel =
            (((1 << 32) - (tallest << 16)) / fastest).clamp(1, LONGEST_RUN) as i32;
        packet
    }
}

/// A span and how far away it is.
#[derive(Clone, Copy, Debug)]
pub struct Fragment {
    pub depth: f32,
    pub span: Span,
}

impl Fragment {
    /// For a ray that leaves the map without meeting a wall.
    pub fn none() -> Self {
        Self { depth: f32::INFINITY, span: Span::default() }
    }
}

/// Where a ray came out from under the roof that the viewer is under.
#[derive(Clone, Copy, Debug)]
pub struct CeilingClip {
    pub depth: f32,
    /// The roof hides whatever is farther away and above this row.
    pub row: i32,
}

impl CeilingClip {
    /// For a viewer under open sky, or a ray that never came out.
    pub const NONE: Self = Self { depth: f32::INFINITY, row: 0 };
}

/// All that is known about eight neighbouring columns.
#[derive(Debug)]
pub struct ColumnGroup {
    /// The opaque walls that ended the rays.
    pub walls: SpanPacket,
    /// Their depths: infinite where a ray left the map.
    pub depth: PerLane<f32>,
    /// Whether there is sky above each wall, so that something tall may show over it.
    pub sky_above: PerLane<bool>,
    pub ceiling_clips: PerLane<CeilingClip>,
    /// How far around the sky's picture each ray points, in 16 bits.
    pub bearing: PerLane,
    /// What each ray passed, from near to far.
    pub fragments: PerLane<Vec<Fragment>>,
    /// The fragments and sprites, from near to far. Layer `n` is each column's `n`th.
    pub layers: Vec<SpanPacket>,
    /// The rows that any layer covers.
    pub layered_rows: Range<i32>,
}

impl ColumnGroup {
    /// With all the room that it will ever need.
    pub fn new() -> Self {
        Self {
            walls: SpanPacket::default(),
            depth: [0.0; LANES],
            sky_above: [false; LANES],
            ceiling_clips: [CeilingClip::NONE; LANES],
            bearing: [0; LANES],
            fragments: std::array::from_fn(|_| Vec::with_capacity(MAX_LAYERS)),
            layered_rows: 0..0,
            layers: Vec::with_capacity(MAX_LAYERS),
        }
    }

    pub fn has_fragments(&self) -> bool {
        self.fragments.iter().any(|fragments| !fragments.is_empty())
    }
}
