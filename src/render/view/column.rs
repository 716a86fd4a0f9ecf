//! What one column of the screen shows, as its ray found it.
//!
//! Flats and opaque spans together cover every row once. Masked spans are blended over them. The
//! windows are a depth buffer in brief: they say which rows were still open at each depth.

use std::ops::Range;

use super::Projection;
use super::sectors::{PlaneId, Space};
use super::span::Span;

/// The most fences that one column shows, one behind another. The nearest are kept.
const MAX_MASKED: usize = 16;

/// A span and how far away it is.
#[derive(Clone, Copy, Debug)]
pub struct Fragment {
    pub depth: f32,
    pub span: Span,
}

/// Some rows of a floor, a ceiling or the sky.
#[derive(Clone, Debug)]
pub struct Flat {
    pub plane: PlaneId,
    pub rows: Range<i32>,
}

/// A clip window as it was over some depths. It says how much of a sprite at such a depth shows.
#[derive(Clone, Debug)]
pub struct Window {
    pub depths: Range<f32>,
    pub rows: Range<i32>,
    /// The floor and the ceiling there, which cut off what reaches through them.
    heights: Range<f32>,
}

impl Window {
    /// `open` is the part of `rows` that the floor and the ceiling of `space` had not covered by the
    /// end of `depths`. One that covered no rows is out of sight, and cuts nothing off.
    #[inline]
    pub fn new(depths: Range<f64>, rows: &Range<i32>, open: &Range<i32>, space: &Space) -> Self {
        let floor = if open.end < rows.end { space.floor as f32 } else { f32::MIN };
        let ceiling = if rows.start < open.start { space.ceiling as f32 } else { f32::MAX };
        Self {
            depths: depths.start as f32..depths.end as f32,
            rows: rows.clone(),
            heights: floor..ceiling,
        }
    }
}

#[derive(Debug)]
pub struct Column {
    pub flats: Vec<Flat>,
    pub opaque: Vec<Fragment>,
    /// Pictures with holes, from near to far.
    pub masked: Vec<Fragment>,
    pub windows: Vec<Window>,
}

impl Column {
    /// With room for a usual view. The lists grow if they must, and are kept from frame to frame.
    pub fn new() -> Self {
        Self {
            flats: Vec::with_capacity(4),
            opaque: Vec::with_capacity(2),
            masked: Vec::new(),
            windows: Vec::with_capacity(4),
        }
    }

    pub fn clear(&mut self) {
        self.flats.clear();
        self.opaque.clear();
        self.masked.clear();
        self.windows.clear();
    }

    /// Adds a flat, or lengthens one that it continues.
    #[inline]
    pub fn add_flat(&mut self, plane: PlaneId, rows: Range<i32>) {
        if rows.is_empty() {
            return;
        }
        // A ray adds floor and ceiling by turns, so one of the last two may be what this continues.
        for last in self.flats.iter_mut().rev().take(2) {
            if last.plane == plane && (last.rows.end == rows.start || rows.end == last.rows.start) {
                last.rows = last.rows.start.min(rows.start)..last.rows.end.max(rows.end);
                return;
            }
        }
        self.flats.push(Flat { plane, rows });
    }

    pub fn add_opaque(&mut self, span: Span, depth: f64) {
        self.opaque.push(Fragment { depth: depth as f32, span });
    }

    pub fn takes_more_masked(&self) -> bool {
        self.masked.len() < MAX_MASKED
    }

    /// Inserts it by depth, since a fork may meet one that is nearer than those already here.
    pub fn add_masked(&mut self, span: Span, depth: f64) {
        let nearer = self.masked.iter().rposition(|other| other.depth <= depth as f32);
        let place = nearer.map_or(0, |nearer| nearer + 1);
        self.masked.insert(place, Fragment { depth: depth as f32, span });
    }

    /// The lowest run of `rows` in which something at `depth` would show, or an empty range.
    /// `rows` is cut down to what lies above that run, so that the next call gives the next.
    #[inline]
    pub fn take_visible(
        &self,
        projection: &Projection,
        depth: f64,
        rows: &mut Range<i32>,
    ) -> Range<i32> {
        // At any one depth, the windows are listed from the bottom up.
        for window in &self.windows {
            let shared = rows.start.max(window.rows.start)..rows.end.min(window.rows.end);
            if window.depths.contains(&(depth as f32)) && !shared.is_empty() {
                rows.end = shared.start;
                let heights = window.heights.start.into()..window.heights.end.into();
                let open = projection.rows_within(heights, depth, &shared);
                if !open.is_empty() {
                    return open;
                }
            }
        }
        0..0
    }

    /// The depth at which a row was covered.
    pub fn depth_at(&self, row: i32) -> f32 {
        let windows = self.windows.iter().filter(|window| window.rows.contains(&row));
        windows.map(|window| window.depths.end).fold(0.0, f32::max)
    }
}
