//! The first pass: one ray per column, followed from cell to cell, front to back.
//!
//! A ray carries a *clip window*: the rows of its column that nothing has covered yet. Wherever it
//! passes from one [sector](super::sectors) to another, it does two things.
//!
//! 1. [`Caster::advance`]: the floor and the ceiling that it has passed cover the window's ends.
//! 2. [`Caster::enter`]: whatever is solid in the new sector covers more.
//!
//! In a level of one height, each happens once: floor and ceiling leave a window one wall high, and
//! the wall fills it. With heights, some of the window stays open, and the ray goes on with that.
//! A segment, which is a thin wall or a door, is met in the same two steps part of the way across a
//! cell. `docs/raycasting.md` has pictures.

use std::ops::Range;

use glam::DVec2;

use super::FrameContext;
use super::column::{Column, Window};
use super::face::Face;
use super::sectors::{Fence, Sector, SectorId, Space};
use super::shortcuts::Wedge;
use crate::world::{Faces, GridRay, SegmentKind, Shape};

/// Added to the depth at which a ray leaves a cell. A segment that lies exactly between two cells is
/// then met in the nearer one, before a block that fills the farther.
const EDGE_SLACK: f64 = 1e-7;

/// From this many wall heights away, a ray tries to pass whole blocks of cells at once.
const FAR: f64 = 32.0;

/// A ray leaps this share of the way to the depth that is known to be clear, to allow for rounding.
const SAFE_LEAP: f64 = 0.9999;

/// The heights that a wall's picture covers. It repeats above and below, so that all walls line up.
const WALL_PICTURE: Range<f64> = 0.0..1.0;

/// A ray on its way.
#[derive(Clone, Debug)]
pub struct Ray {
    cells: GridRay,
    /// The rows that are still to be covered.
    window: Range<i32>,
    sector: SectorId,
    /// The part of the sector that the window looks through.
    space: Space,
    /// The depth from which the window has been as it is.
    depth: f64,
    /// The depth and the index of the last segment that it met. It meets them in that order, so of
    /// two at one depth it misses neither.
    last_segment: (f64, usize),
}

/// Where a ray meets a segment.
struct SegmentHit {
    depth: f64,
    /// The segment's position in the level's list.
    index: usize,
    /// How far along the segment's picture, 0 to 1. A door's picture slides with it.
    along: f64,
}

/// Casts the ray of column `x`. `forks` is room to work in.
pub fn cast(context: &FrameContext<'_>, x: usize, column: &mut Column, forks: &mut Vec<Ray>) {
    let (projection, sectors) = (&context.projection, &context.cache.sectors);
    let direction = projection.ray(x);
    let cells = GridRay::new(projection.origin, direction);
    let sector = sectors.id(&context.level.tiles, cells.cell);
    let mut ray = Ray {
        cells,
        window: 0..projection.size.y,
        sector,
        space: sectors.get(sector).room,
        depth: 0.0,
        last_segment: (0.0, usize::MAX),
    };
    let mut caster = Caster { context, direction, column, forks };
    // An eye that is inside something solid sees the side of it.
    if !(ray.space.floor..ray.space.ceiling).contains(&projection.eye) {
        caster.enter(&mut ray, sector);
    }
    caster.follow(ray);
    while let Some(fork) = caster.forks.pop() {
        caster.follow(fork);
    }
}

/// What the ray of one column shares with its forks.
struct Caster<'a> {
    context: &'a FrameContext<'a>,
    direction: DVec2,
    /// Where what the ray meets is noted.
    column: &'a mut Column,
    /// A roof with sky over it cuts a window in two. The upper part waits here, as a ray of its own.
    forks: &'a mut Vec<Ray>,
}

impl Caster<'_> {
    /// Follows a ray until its window is shut.
    fn follow(&mut self, mut ray: Ray) {
        let FrameContext { level, cache, .. } = self.context;
        while !ray.window.is_empty() {
            if !level.tiles.contains(ray.cells.cell) || self.is_above_everything(&ray) {
                return self.advance(&mut ray, f64::INFINITY);
            }
            if cache.shortcuts.has_segments(ray.cells.cell)
                && let Some(hit) = self.next_segment(&ray)
            {
                self.advance(&mut ray, hit.depth);
                self.meet_segment(&mut ray, hit);
                continue;
            }
            ray.cells = cache.shortcuts.step_to_next_change(ray.cells);
            let sector = cache.sectors.id(&level.tiles, ray.cells.cell);
            if sector == ray.sector {
                continue;
            }
            if self.passes_clear_into(&ray, cache.sectors.get(sector)) {
                (ray.sector, ray.space) = (sector, cache.sectors.get(sector).room);
                self.pass_clear_blocks(&mut ray);
            } else {
                let depth = ray.cells.entry;
                self.advance(&mut ray, depth);
                self.enter(&mut ray, sector);
            }
        }
    }

    /// Brings a ray to a depth. The ceiling that it passed under covers the top of its window, and
    /// the floor that it passed over covers the bottom.
    #[inline(always)]
    fn advance(&mut self, ray: &mut Ray, depth: f64) {
        let (projection, Ray { window, space, .. }) = (&self.context.projection, &*ray);
        let open = match depth {
            f64::INFINITY => projection.horizon_within(window),
            _ => projection.rows_within(space.floor..space.ceiling, depth, window),
        };
        self.column.add_flat(space.ceiling_plane, window.start..open.start);
        self.column.add_flat(space.floor_plane, open.end..window.end);
        self.column.windows.push(Window::new(ray.depth..depth, window, &open, space));
        (ray.window, ray.depth) = (open, depth);
    }

    /// Takes a ray into a sector. The side of its ground covers the window from below, and the side
    /// of its roof from above.
    fn enter(&mut self, ray: &mut Ray, id: SectorId) {
        let FrameContext { projection, level, cache, .. } = self.context;
        let (sector, window) = (cache.sectors.get(id), ray.window.clone());
        let open =
            projection.rows_within(sector.room.floor..sector.room.ceiling, ray.depth, &window);
        if open != window {
            // From the top down, the window shows the space over the roof, the side of the roof,
            // the room, and the side of the ground. Any of them may have no rows.
            let roof_top = projection.row_within(sector.above.floor, ray.depth, &window);
            let tile = level.tiles.get(ray.cells.cell);
            let ground = if let Shape::Wall(faces) = &tile.shape { faces } else { &tile.riser };
            self.add_side(ray, ground, open.end..window.end);
            self.add_side(ray, &tile.lintel, roof_top..open.start);
            if window.start < roof_top {
                let over_roof = Ray { sector: id, space: sector.above, ..ray.clone() };
                self.fork(over_roof, window.start..roof_top);
            }
        }
        if let Some(fence) = &sector.fence
            && cache.sectors.get(ray.sector).fence.as_ref() != Some(fence)
        {
            let face = Face::of_cell(self.context, self.direction, &ray.cells, fence.material);
            self.add_masked(&face, fence.heights.clone(), &open, &ray.space);
        }
        (ray.window, ray.sector, ray.space) = (open, id, sector.room);
    }

    /// The nearest segment in the ray's cell that it crosses there, and has not met yet.
    fn next_segment(&self, ray: &Ray) -> Option<SegmentHit> {
        let FrameContext { projection, level, scene, .. } = self.context;
        let hits = level.segments.at(ray.cells.cell).filter_map(|(index, segment)| {
            let openness = scene.doors.of(index, segment);
            let hit = segment.hit(projection.origin, self.direction, openness)?;
            let is_ahead =
                (hit.t, index) > ray.last_segment && hit.t <= ray.cells.exit() + EDGE_SLACK;
            is_ahead.then_some(SegmentHit { depth: hit.t, index, along: hit.along + openness })
        });
        hits.min_by(|a, b| a.depth.total_cmp(&b.depth))
    }

    /// Covers some of the window with a segment. The ray goes on under it, and a fork over it.
    fn meet_segment(&mut self, ray: &mut Ray, SegmentHit { depth, index, along }: SegmentHit) {
        ray.last_segment = (depth, index);
        let (segment, window) = (&self.context.level.segments[index], ray.window.clone());
        let face = Face::of_segment(self.context, self.direction, segment, depth, along);
        let picture = match segment.kind {
            SegmentKind::Wall => WALL_PICTURE,
            SegmentKind::Door => segment.heights(),
            SegmentKind::Masked => {
                return self.add_masked(&face, segment.heights(), &window, &ray.space);
            }
        };
        let rows = self.context.projection.rows_within(segment.heights(), depth, &window);
        if !rows.is_empty() {
            let span = face.span(self.context, picture, rows.clone(), &ray.space);
            self.column.add_opaque(span, depth);
            self.fork(ray.clone(), window.start..rows.start);
            ray.window = rows.end..window.end;
        }
    }

    /// Leaves some rows to be followed later, from where `ray` is.
    fn fork(&mut self, ray: Ray, window: Range<i32>) {
        if !window.is_empty() {
            self.forks.push(Ray { window, ..ray });
        }
    }

    /// Covers some rows with the side of the cell that the ray is entering.
    fn add_side(&mut self, ray: &Ray, faces: &Faces, rows: Range<i32>) {
        if !rows.is_empty() {
            let material = faces[ray.cells.side as usize];
            let face = Face::of_cell(self.context, self.direction, &ray.cells, material);
            let span = face.span(self.context, WALL_PICTURE, rows, &ray.space);
            self.column.add_opaque(span, face.depth);
        }
    }

    /// Notes what shows of a picture with holes. It covers nothing, so the window stays as it is.
    fn add_masked(&mut self, face: &Face, heights: Range<f64>, window: &Range<i32>, space: &Space) {
        if self.column.takes_more_masked()
            && let Some(span) = face.masked_span(self.context, heights, window, space)
        {
            self.column.add_masked(span, face.depth);
        }
    }

    /// Whether even the window's lowest row looks over the highest thing in the level.
    fn is_above_everything(&self, ray: &Ray) -> bool {
        if ray.space.ceiling != f64::INFINITY {
            return false;
        }
        let FrameContext { projection, cache, .. } = self.context;
        let slope = projection.slope(ray.window.end - 1);
        slope > 0.0 && projection.eye + slope * ray.cells.entry > cache.highest
    }

    /// The window, seen from the side.
    #[inline(always)]
    fn wedge(&self, ray: &Ray) -> Wedge {
        let projection = &self.context.projection;
        Wedge {
            eye: projection.eye,
            slopes: projection.slope(ray.window.end - 1)..projection.slope(ray.window.start),
            meets_fences: self.column.takes_more_masked(),
        }
    }

    /// Whether the window fits between floor and ceiling on both sides of the edge into a sector, and
    /// over any fence. Then there is nothing to note, as at most edges that are far away.
    #[inline(always)]
    fn passes_clear_into(&self, ray: &Ray, Sector { room, fence, .. }: &Sector) -> bool {
        let wedge = self.wedge(ray);
        let heights = wedge.heights_at(ray.cells.entry);
        let is_inside = |space: &Space| space.floor < heights.start && heights.end < space.ceiling;
        let is_over = |fence: &Fence| !wedge.meets_fences || fence.heights.end < heights.start;
        is_inside(room) && is_inside(&ray.space) && fence.as_ref().is_none_or(is_over)
    }

    /// Moves a far ray on for as long as its window is sure to show nothing.
    fn pass_clear_blocks(&self, ray: &mut Ray) {
        let FrameContext { projection, level, cache, .. } = self.context;
        if ray.cells.entry < FAR * level.scale {
            return;
        }
        let (wedge, from) = (self.wedge(ray), ray.cells.entry);
        let clear = cache.shortcuts.clear_until(projection.origin, self.direction, &wedge, from);
        let depth = clear * SAFE_LEAP;
        if depth > ray.cells.exit() {
            ray.cells.leap_to(depth);
            ray.sector = cache.sectors.id(&level.tiles, ray.cells.cell);
            (ray.space, ray.last_segment) = (cache.sectors.get(ray.sector).room, (depth, 0));
        }
    }
}
