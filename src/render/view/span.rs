//! What casting leaves for painting: upright runs of texels, kept eight columns abreast.

use std::ops::Range;

use glam::DVec2;

use super::Projection;
use super::atlas::{Atlas, Texels};
use super::shade::Shade;

/// The columns that are painted at once.
pub const LANES: usize = 8;

/// The most spans that one column shows in front of its wall. The nearest are kept.
pub const MAX_LAYERS: usize = 32;

/// The most rows that share one shading, which keeps the darkening at a wall's foot smooth.
const LONGEST_RUN: u64 = 8;

/// One value for each column of a group.
pub type PerLane<T = u32> = [T; LANES];

/// The whole height of a picture, in the units of [`Span::v`]. Overflow is what makes it repeat.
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
    pub texels: Texels,
    pub shade: Shade,
}

impl Span {
    /// The part of a picture between the screen ys `visible`, given that the whole of it would lie
    /// between the screen ys `whole`.
    pub fn new(
        projection: &Projection,
        whole: Range<f64>,
        visible: Range<f64>,
        texels: Texels,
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
            texels,
            shade,
        }
    }

    /// A level surface between the screen ys `visible`, over which the position in the picture goes
    /// steadily through `uv`, in pictures. That ignores perspective, so it must not be deep.
    pub fn level(
        projection: &Projection,
        visible: Range<f64>,
        uv: Range<DVec2>,
        texels: Texels,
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
            texels,
            shade,
        }
    }

    /// The same span, showing the column that is `u` of the way across the picture, 0 to 1.
    pub fn across(mut self, u: f64) -> Self {
        let width = self.texels.width();
        self.texels.base += ((u * f64::from(width)) as u32).min(width - 1);
        self
    }

    /// The same span without the transparent rows at the ends of its column: painting nothing costs
    /// as much as painting something. The whole picture lies between the screen ys `whole`.
    pub fn trimmed(self, atlas: &Atlas, whole: &Range<f64>) -> Self {
        let (inked, texel) = (
            atlas.inked_rows(self.texels),
            (whole.end - whole.start) / f64::from(self.texels.height()),
        );
        let top = self.top.max((whole.start + f64::from(inked.start) * texel) as i32);
        Self {
            top,
            bottom: self.bottom.min((whole.start + f64::from(inked.end) * texel + 1.0) as i32),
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
pub struct Strip {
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

impl Strip {
    pub fn new(spans: &PerLane<Span>) -> Self {
        let mut strip =
            Self { any: Range { start: i32::MAX, end: 0 }, all: 0..i32::MAX, ..Self::default() };
        let (mut fastest, mut tallest) = (1, 0);
        for (lane, span) in spans.iter().enumerate() {
            strip.top[lane] = span.top as u32;
            strip.bottom[lane] = span.bottom as u32;
            strip.v[lane] = span.v;
            strip.step[lane] = span.step;
            strip.u[lane] = span.u;
            strip.u_step[lane] = span.u_step;
            strip.base[lane] = span.texels.base;
            strip.size[lane] = span.texels.size;
            strip.red_blue[lane] = span.shade.red_blue;
            strip.alpha_green[lane] = span.shade.alpha_green;
            strip.fog[lane] = span.shade.fog;
            let height = u64::from(span.texels.height());
            fastest = fastest.max(if span.u_step == 0 {
                u64::from(span.step) * height
            } else {
                u64::MAX
            });
            tallest = tallest.max(height);
            strip.all = strip.all.start.max(span.top)..strip.all.end.min(span.bottom);
            if !span.is_empty() {
                strip.any = strip.any.start.min(span.top)..strip.any.end.max(span.bottom);
            }
        }
        // The kernel drops the lower 16 bits of `v`, which can bring a boundary that much closer.
        strip.rows_per_texel =
            (((1 << 32) - (tallest << 16)) / fastest).clamp(1, LONGEST_RUN) as i32;
        strip
    }
}

/// A span in front of a column's wall, and its depth.
pub type Piece = (f32, Span);

/// Where a ray came out from under the roof that the viewer is under.
#[derive(Clone, Copy, Debug)]
pub struct Lid {
    pub depth: f32,
    /// The roof hides whatever is farther away and above this row.
    pub row: i32,
}

impl Lid {
    /// For a viewer under open sky, or a ray that never came out.
    pub const NONE: Self = Self { depth: f32::INFINITY, row: 0 };
}

/// All that is known about eight neighbouring columns.
#[derive(Debug)]
pub struct ColumnGroup {
    /// The opaque walls that ended the rays.
    pub walls: Strip,
    /// Their depths: infinite where a ray left the map.
    pub depth: PerLane<f32>,
    /// Whether there is sky above each wall, so that something tall may show over it.
    pub sky_above: PerLane<bool>,
    pub lids: PerLane<Lid>,
    /// How far around the sky's picture each ray points, in 16 bits.
    pub bearing: PerLane,
    /// What each ray passed, from near to far.
    pub pieces: PerLane<Vec<Piece>>,
    /// The pieces and sprites, from near to far. A layer's columns may show unrelated things.
    pub layers: Vec<Strip>,
    /// The rows that any layer covers.
    pub layered_rows: Range<i32>,
}

impl ColumnGroup {
    /// With all the room that it will ever need.
    pub fn new() -> Self {
        Self {
            walls: Strip::default(),
            depth: [0.0; LANES],
            sky_above: [false; LANES],
            lids: [Lid::NONE; LANES],
            bearing: [0; LANES],
            pieces: std::array::from_fn(|_| Vec::with_capacity(MAX_LAYERS)),
            layered_rows: 0..0,
            layers: Vec::with_capacity(MAX_LAYERS),
        }
    }

    pub fn has_pieces(&self) -> bool {
        self.pieces.iter().any(|pieces| !pieces.is_empty())
    }
}
