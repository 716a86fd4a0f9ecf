//! Two ways for a ray to pass many cells without looking into them. Neither changes a pixel.
//!
//! - Inside a sector there is nothing to meet, so a ray leaps as far as the nearest other sector.
//! - Far away, one row of pixels takes in many cells. A ray whose window fits between all the floors
//!   and all the ceilings of a block of cells passes through the block.

use std::ops::Range;

use glam::{DVec2, IVec2};

use super::distances;
use super::sectors::{Sector, SectorId, Sectors};
use crate::world::{Grid, GridRay, Level};

/// Leaping costs as much as several steps, so it waits for this much empty space.
const LEAP_FROM: u8 = 4;

/// The side of a block, in cells.
const BLOCK: i32 = 16;

/// The heights that are open air in every cell of a block.
#[derive(Clone, Copy, Debug)]
struct Gap {
    /// The top of the highest solid thing that stands on the ground.
    over_solids: f32,
    /// The same with fences.
    over_fences: f32,
    /// The lowest ceiling.
    ceiling: f32,
}

impl Gap {
    const ENDLESS: Self =
        Self { over_solids: f32::MIN, over_fences: f32::MIN, ceiling: f32::INFINITY };

    /// Narrows it to what is also open in a sector.
    fn narrow_to(&mut self, Sector { room, fence, .. }: &Sector) {
        self.raise_to(room.floor);
        self.ceiling = self.ceiling.min(room.ceiling as f32);
        if let Some(fence) = fence {
            self.over_fences = self.over_fences.max(fence.heights.end as f32);
        }
    }

    /// Narrows it to what is over something solid.
    fn raise_to(&mut self, top: f64) {
        self.over_solids = self.over_solids.max(top as f32);
        self.over_fences = self.over_fences.max(top as f32);
    }
}

/// The rays through the first and last rows of a window, seen from the side.
#[derive(Clone, Debug)]
pub struct Wedge {
    /// The height at which they begin.
    pub eye: f64,
    /// The height that the lower and the upper gain for each unit of depth.
    pub slopes: Range<f64>,
    /// Whether a fence in it would be drawn.
    pub meets_fences: bool,
}

impl Wedge {
    pub fn heights_at(&self, depth: f64) -> Range<f64> {
        self.eye + self.slopes.start * depth..self.eye + self.slopes.end * depth
    }
}

#[derive(Debug)]
pub struct Shortcuts {
    /// How many cells away, counting diagonals as one, the nearest cell that a ray must look into is.
    /// Those are the cells with segments, and one of the two at each edge between sectors.
    clearance: Grid<u8>,
    /// Empty if the level has no segments.
    has_segments: Grid<bool>,
    /// For each block.
    gaps: Grid<Gap>,
}

impl Shortcuts {
    pub fn new(level: &Level, sectors: &Sectors) -> Self {
        let ids = sectors.ids(&level.tiles);
        let size = if level.segments.is_empty() { IVec2::ZERO } else { ids.size() };
        let mut has_segments = Grid::filled(size, false);
        for (cell, _) in level.segments.by_cell() {
            has_segments[cell] = true;
        }
        Self { clearance: clearance(level, &ids), has_segments, gaps: gaps(level, sectors, &ids) }
    }

    pub fn has_segments(&self, cell: IVec2) -> bool {
        self.has_segments.get(cell) == Some(&true)
    }

    /// Steps on to the next cell that may be another sector's, has segments, or is off the grid. Most
    /// of a ray's time is spent here. Taking it by value lets the compiler keep it in registers.
    #[inline]
    pub fn step_to_next_change(&self, mut ray: GridRay) -> GridRay {
        if self.clearance.get(ray.cell) == Some(&0) {
            ray.step();
        } else {
            while let Some(&room @ 1..) = self.clearance.get(ray.cell) {
                if room >= LEAP_FROM {
                    ray.leap(i64::from(room) - 1, |cell| {
                        self.clearance.get(cell).map_or(0, |&room| i64::from(room) - 1)
                    });
                }
                ray.step();
            }
        }
        ray
    }

    /// The depth as far as which a wedge along a ray is sure to meet nothing, from the depth `from` on.
    /// It walks the grid of blocks just as a ray walks the grid of cells.
    pub fn clear_until(&self, origin: DVec2, direction: DVec2, wedge: &Wedge, from: f64) -> f64 {
        let mut blocks = GridRay::new(origin / f64::from(BLOCK), direction / f64::from(BLOCK));
        blocks.leap_to(from);
        let Wedge { eye, slopes: Range { start: lower, end: upper }, meets_fences } = *wedge;
        while let Some(gap) = self.gaps.get(blocks.cell) {
            let floor = f64::from(if meets_fences { gap.over_fences } else { gap.over_solids });
            let (floor, ceiling) = (floor - eye, f64::from(gap.ceiling) - eye);
            let touches = |depth: f64| lower * depth <= floor || upper * depth >= ceiling;
            if touches(blocks.entry) {
                break;
            }
            if touches(blocks.exit()) {
                let meets_floor = if lower < 0.0 { floor / lower } else { f64::INFINITY };
                let meets_ceiling = if upper > 0.0 { ceiling / upper } else { f64::INFINITY };
                return meets_floor.min(meets_ceiling);
            }
            blocks.step();
        }
        blocks.entry
    }
}

fn clearance(level: &Level, ids: &Grid<SectorId>) -> Grid<u8> {
    let mut clearance = Grid::filled(ids.size(), u8::MAX);
    // A ray stops both on coming into a marked cell and on leaving it, so an edge needs only one
    // mark. It goes on the higher sector, usually a wall, which leaves the floor beside it clear.
    distances::for_each_change(ids, &IVec2::AXES, |[a, b]| {
        let higher = if ids.values()[a] > ids.values()[b] { a } else { b };
        clearance.values_mut()[higher] = 0;
    });
    for (cell, _) in level.segments.by_cell() {
        clearance[cell] = 0;
    }
    distances::spread(&mut clearance, 0);
    clearance
}

fn gaps(level: &Level, sectors: &Sectors, ids: &Grid<SectorId>) -> Grid<Gap> {
    let (size, outside) = (ids.size(), sectors.id(&level.tiles, IVec2::NEG_ONE));
    let mut gaps = Grid::filled((size + BLOCK - 1) / BLOCK, Gap::ENDLESS);
    for (y, row) in (0..).zip(ids.values().chunks(size.x as usize)) {
        for (x, cells) in (0..).zip(row.chunks(BLOCK as usize)) {
            let block = IVec2::new(x, y / BLOCK);
            let gap = &mut gaps[block];
            for run in cells.chunk_by(|a, b| a == b) {
                gap.narrow_to(sectors.get(run[0]));
            }
            // The last blocks may reach beyond the grid.
            if (block * BLOCK + BLOCK).cmpgt(size).any() {
                gap.narrow_to(sectors.get(outside));
            }
        }
    }
    for (cell, segment) in level.segments.by_cell() {
        gaps[cell / BLOCK].raise_to(segment.heights().end);
    }
    gaps
}
