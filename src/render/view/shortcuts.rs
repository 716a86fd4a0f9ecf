//! Two ways for a ray to pass many cells without looking into them. Neither changes a pixel.
//!
//! - Inside a sector there is nothing to meet, so a ray leaps as far as the nearest other sector.
//! - Far away, one row of pixels takes in many cells. A ray whose window fits between all the floors
//!   and all the ceilings of a block of cells passes through the block.

use std::ops::Range;

use glam::{DVec2, IVec2};

use super::distances;
use super::sectors::Sectors;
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
        let (ids, size) = (sectors.ids(&level.tiles), level.tiles.size());
        let outside = sectors.id(&level.tiles, IVec2::NEG_ONE);
        let open = Gap { over_solids: f32::MIN, over_fences: f32::MIN, ceiling: f32::INFINITY };
        let mut gaps = Grid::filled((size + BLOCK - 1) / BLOCK, open);
        for (y, row) in (0..).zip(ids.values().chunks(size.x as usize)) {
            for (x, block) in (0..).zip(row.chunks(BLOCK as usize)) {
                let gap = &mut gaps[IVec2::new(x, y / BLOCK)];
                // The last blocks may reach beyond the grid.
                let is_whole = (IVec2::new(x, y / BLOCK) * BLOCK + BLOCK).cmple(size).all();
                let runs = block.chunk_by(|a, b| a == b).map(|run| run[0]);
                for sector in runs.chain((!is_whole).then_some(outside)).map(|id| sectors.get(id)) {
                    let fence = sector.fence.as_ref().map_or(f64::MIN, |it| it.heights.end);
                    gap.over_solids = gap.over_solids.max(sector.room.floor as f32);
                    gap.over_fences = gap.over_fences.max(sector.room.floor.max(fence) as f32);
                    gap.ceiling = gap.ceiling.min(sector.room.ceiling as f32);
                }
            }
        }

        let mut clearance = Grid::filled(size, u8::MAX);
        distances::for_each_change(&ids, &IVec2::AXES, |[a, b]| {
            clearance.values_mut()[if ids.values()[a] > ids.values()[b] { a } else { b }] = 0;
        });
        let mut has_segments =
            Grid::filled(if level.segments.is_empty() { IVec2::ZERO } else { size }, false);
        for (cell, segment) in level.segments.by_cell() {
            (clearance[cell], has_segments[cell]) = (0, true);
            let (gap, top) = (&mut gaps[cell / BLOCK], segment.heights().end as f32);
            (gap.over_solids, gap.over_fences) =
                (gap.over_solids.max(top), gap.over_fences.max(top));
        }
        distances::spread(&mut clearance, 0);
        Self { clearance, has_segments, gaps }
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

    /// How deep a wedge along a ray is sure to meet nothing, from the depth `from` on.
    pub fn clear_until(&self, origin: DVec2, direction: DVec2, wedge: &Wedge, from: f64) -> f64 {
        let mut blocks = GridRay::new(origin / f64::from(BLOCK), direction / f64::from(BLOCK));
        blocks.leap_to(from);
        let Wedge { eye, slopes: Range { start: lower, end: upper }, meets_fences } = *wedge;
        while let Some(gap) = self.gaps.get(blocks.cell) {
            let floor = f64::from(if meets_fences { gap.over_fences } else { gap.over_solids });
            let (floor, ceiling) = (floor - eye, f64::from(gap.ceiling) - eye);
            if lower * blocks.entry <= floor || upper * blocks.entry >= ceiling {
                break;
            }
            if lower * blocks.exit() <= floor || upper * blocks.exit() >= ceiling {
                let lands = if lower < 0.0 { floor / lower } else { f64::INFINITY };
                return lands.min(if upper > 0.0 { ceiling / upper } else { f64::INFINITY });
            }
            blocks.step();
        }
        blocks.entry
    }
}
