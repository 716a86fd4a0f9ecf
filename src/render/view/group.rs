//! Eight neighbouring columns, which are painted at once.
//!
//! Neighbours mostly meet the same things in the same order. So their lists are merged into packets,
//! each with at most one entry for each column, and a column that lacks a thing leaves its lane empty.

use std::f64::consts::TAU;
use std::ops::Range;

use glam::DVec2;

use super::cast::{self, Ray};
use super::column::{Column, Fragment};
use super::packet::{FlatPacket, LANES, PerLane, RowPacket, SpanPacket};
use super::{FrameContext, Projection};

/// How many times the sky's picture goes around the horizon.
pub const SKY_REPEATS: f64 = 2.0;

/// Spans share a packet only if they come within this many rows of each other. Every row between
/// them would have to be worked on.
const ROWS_APART: i32 = 8;

/// What eight columns show. The fields that every band of rows reads come first, and `repr` keeps
/// them there, so that they share a line of the cache.
#[derive(Debug)]
#[repr(C, align(64))]
pub struct ColumnGroup {
    pub flats: Vec<FlatPacket>,
    pub opaque: Vec<SpanPacket>,
    /// The rows that any layer covers.
    pub layered_rows: Range<i32>,
    /// The billboards that may show in it, from near to far.
    pub billboards: Vec<usize>,
    /// The masked spans and the sprites, from near to far.
    pub layers: Vec<SpanPacket>,
    pub columns: PerLane<Column>,
    /// How far across the sky's picture each ray points, in fractions of 65,536.
    pub bearing: PerLane,
    /// How far each column sees at eye level.
    pub depth: PerLane<f32>,
    /// The depth of the farthest thing that any of its rays met.
    pub farthest: f32,
    /// The row below the lowest that a ray took all the way to the horizon, or 0 if none did. Only
    /// above it can something show that is beyond [`Self::farthest`].
    pub skyline: i32,
    /// Room for a ray to work in.
    forks: Vec<Ray>,
}

impl ColumnGroup {
    pub fn new() -> Self {
        Self {
            columns: std::array::from_fn(|_| Column::new()),
            flats: Vec::with_capacity(8),
            opaque: Vec::with_capacity(4),
            billboards: Vec::with_capacity(4),
            layers: Vec::with_capacity(2),
            layered_rows: 0..0,
            bearing: [0; LANES],
            depth: [0.0; LANES],
            farthest: 0.0,
            skyline: 0,
            forks: Vec::new(),
        }
    }

    /// Casts the rays of the eight columns from `left` on, and packs all that is opaque.
    pub fn cast(&mut self, context: &FrameContext<'_>, left: usize) {
        for (lane, column) in self.columns.iter_mut().enumerate() {
            column.clear();
            cast::cast(context, left + lane, column, &mut self.forks);
            if context.cache.has_sky {
                self.bearing[lane] = bearing(context.projection.ray(left + lane));
            }
        }
        self.measure_depths(&context.projection);
        self.pack_flats();
        self.pack_opaque();
        self.billboards.clear();
        self.layers.clear();
        self.layered_rows = 0..0;
    }

    fn measure_depths(&mut self, projection: &Projection) {
        let eye_level = projection.row(projection.horizon).min(projection.size.y - 1);
        (self.farthest, self.skyline) = (0.0, 0);
        for (column, depth) in self.columns.iter().zip(&mut self.depth) {
            *depth = column.depth_at(eye_level);
            for window in &column.windows {
                if window.depths.end.is_finite() {
                    self.farthest = self.farthest.max(window.depths.end);
                } else {
                    self.skyline = self.skyline.max(window.rows.end);
                }
            }
        }
    }

    fn pack_flats(&mut self) {
        self.flats.clear();
        let mut queues = self.columns.each_ref().map(|column| &column.flats[..]);
        // The longest list leads, since the others are likely to be the same with something left out.
        while let Some(leader) = queues.iter().max_by_key(|it| it.len()).and_then(|it| it.first()) {
            let plane = leader.plane;
            let rows = queues.each_mut().map(|queue| {
                take_if(queue, |flat| flat.plane == plane).map_or(0..0, |flat| flat.rows.clone())
            });
            self.flats.push(FlatPacket { plane, rows: RowPacket::new(rows) });
        }
    }

    fn pack_opaque(&mut self) {
        self.opaque.clear();
        let mut queues = self.columns.each_ref().map(|column| &column.opaque[..]);
        pack_spans(&mut queues, f32::INFINITY, &mut self.opaque);
    }

    pub fn has_masked(&self) -> bool {
        self.columns.iter().any(|column| !column.masked.is_empty())
    }
}

/// The column of the sky's picture that lies in a direction, as a fraction of 65,536.
fn bearing(direction: DVec2) -> u32 {
    let turns = direction.to_angle() / TAU + 1.0;
    (turns * SKY_REPEATS * 65536.0) as u32 & 0xffff
}

/// Takes fragments off the columns' queues, as far as a depth, and packs them. The nearest at the
/// front of any queue leads a packet, and the other fronts join it if they lie in about the same rows.
#[inline]
pub fn pack_spans(queues: &mut PerLane<&[Fragment]>, depth: f32, packets: &mut Vec<SpanPacket>) {
    loop {
        let fronts = queues.iter().filter_map(|queue| queue.first());
        let nearest = fronts.reduce(|a, b| if b.depth < a.depth { b } else { a });
        let Some(leader) = nearest.filter(|nearest| nearest.depth <= depth) else { return };
        let joins = |other: &Fragment| {
            other.depth <= depth
                && other.span.top < leader.span.bottom + ROWS_APART
                && leader.span.top < other.span.bottom + ROWS_APART
        };
        let spans = queues.each_mut().map(|queue| take_if(queue, joins).map(|it| &it.span));
        packets.push(SpanPacket::new(spans));
    }
}

fn take_if<'a, T>(queue: &mut &'a [T], is_wanted: impl Fn(&T) -> bool) -> Option<&'a T> {
    queue.first().filter(|first| is_wanted(first))?;
    queue.split_off_first()
}
