//! Eight neighbouring columns, which are painted at once.
//!
//! Neighbours mostly meet the same things in the same order. So their lists are merged into packets,
//! each with at most one entry for each column, and a column that lacks a thing leaves its lane empty.

use std::f64::consts::TAU;
use std::ops::Range;

use super::FrameContext;
use super::cast::{self, Ray};
use super::column::{Column, Flat, Fragment};
use super::sectors::PlaneId;
use super::span::{LANES, PerLane, RowPacket, SpanPacket};

/// How many times the sky's picture goes around the horizon.
pub const SKY_REPEATS: f64 = 2.0;

/// Spans share a packet only if they come within this many rows of each other. Every row between
/// them would have to be worked on.
const ROWS_APART: i32 = 8;

/// Rows of one plane in each of eight columns.
#[derive(Clone, Debug)]
pub struct FlatPacket {
    pub plane: PlaneId,
    pub rows: RowPacket,
}

/// What every band looks at comes first, so that it shares a line of the cache.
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
    /// How far around the sky's picture each ray points, in 16 bits.
    pub bearing: PerLane,
    /// How far each column sees at eye level.
    pub depth: PerLane<f32>,
    /// No ray was followed farther than this.
    pub farthest: f32,
    /// Beyond that, only the rows above this one can be open.
    pub skyline: i32,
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
        let projection = &context.projection;
        let eye_level = projection.row(projection.horizon).min(projection.size.y - 1);
        (self.farthest, self.skyline) = (0.0, 0);
        for (lane, column) in self.columns.iter_mut().enumerate() {
            column.clear();
            cast::cast(context, left + lane, column, &mut self.forks);
            self.depth[lane] = column.depth_at(eye_level);
            for window in &column.windows {
                if window.depths.end.is_finite() {
                    self.farthest = self.farthest.max(window.depths.end);
                } else {
                    self.skyline = self.skyline.max(window.rows.end);
                }
            }
            if context.cache.has_sky {
                let turns = projection.ray(left + lane).to_angle() / TAU + 1.0;
                self.bearing[lane] = (turns * SKY_REPEATS * 65536.0) as u32 & 0xffff;
            }
        }
        self.pack_flats();
        self.opaque.clear();
        let mut opaque = self.columns.each_ref().map(|column| &column.opaque[..]);
        pack_spans(&mut opaque, f32::INFINITY, &mut self.opaque);
        self.billboards.clear();
        self.layers.clear();
        self.layered_rows = 0..0;
    }

    fn pack_flats(&mut self) {
        self.flats.clear();
        let mut queues = self.columns.each_ref().map(|column| &column.flats[..]);
        // The longest list leads, since the others are likely to be the same with something left out.
        while let Some(leader) = queues.iter().max_by_key(|it| it.len()).and_then(|it| it.first()) {
            let plane = leader.plane;
            let rows = queues.each_mut().map(|queue| {
                take_if(queue, |flat| flat.plane == plane)
                    .map_or(0..0, |Flat { rows, .. }| rows.clone())
            });
            self.flats.push(FlatPacket { plane, rows: RowPacket::new(rows) });
        }
    }

    pub fn has_masked(&self) -> bool {
        self.columns.iter().any(|column| !column.masked.is_empty())
    }
}

/// Packs fragments from the front of each column's queue, the nearest first, as far as a depth.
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
