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
//! `docs/raycasting.md` has pictures.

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

/// From this many wall heights away, a ray that has just met nothing looks for a way through blocks.
const FAR: f64 = 32.0;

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
    /// The depth and the index of the last segment that it met.
    last_segment: (f64, usize),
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
    if !(ray.space.floor..ray.space.ceiling).contains(&projection.eye) {
        caster.enter(&mut ray, sector);
    }
    caster.follow(ray);
    while let Some(fork) = caster.forks.pop() {
        caster.follow(fork);
    }
}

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
            if cache.shortcuts.has_segments(ray.cells.cell) && self.meet_next_segment(&mut ray) {
                continue;
            }
            ray.cells = cache.shortcuts.step_to_next_change(ray.cells);
            let sector = cache.sectors.id(&level.tiles, ray.cells.cell);
            if sector == ray.sector {
                continue;
            }
            if self.slips_into(&ray, cache.sectors.get(sector)) {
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
        let Ray { window, space, .. } = &*ray;
        let open = match depth {
            f64::INFINITY => self.context.projection.horizon_within(window),
            _ => self.context.projection.rows_within(space.floor..space.ceiling, depth, window),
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
        let room =
            projection.rows_within(sector.room.floor..sector.room.ceiling, ray.depth, &window);
        if room != window {
            let roof = projection.row_within(sector.above.floor, ray.depth, &window);
            let tile = level.tiles.get(ray.cells.cell);
            let ground = if let Shape::Wall(faces) = &tile.shape { faces } else { &tile.riser };
            self.add_side(ray, ground, room.end..window.end);
            self.add_side(ray, &tile.lintel, roof..room.start);
            if window.start < roof {
                self.fork(
                    Ray { sector: id, space: sector.above, ..ray.clone() },
                    window.start..roof,
                );
            }
        }
        let is_new = |fence: &&Fence| cache.sectors.get(ray.sector).fence.as_ref() != Some(fence);
        if let Some(fence) = sector.fence.as_ref().filter(is_new) {
            let face = Face::of_cell(self.context, self.direction, &ray.cells, fence.material);
            self.add_masked(&face, fence.heights.clone(), &room, &ray.space);
        }
        (ray.window, ray.sector, ray.space) = (room, id, sector.room);
    }

    /// Meets the nearest segment that the ray has not yet met in its cell, if there is one.
    fn meet_next_segment(&mut self, ray: &mut Ray) -> bool {
        let FrameContext { projection, level, scene, .. } = self.context;
        let hits = level.segments.at(ray.cells.cell).filter_map(|(index, segment)| {
            let openness = scene.doors.of(index, segment);
            let hit = segment.hit(projection.origin, self.direction, openness)?;
            let is_next =
                (hit.t, index) > ray.last_segment && hit.t <= ray.cells.exit() + EDGE_SLACK;
            is_next.then_some((hit.t, index, hit.along + openness))
        });
        let Some((depth, index, along)) = hits.min_by(|a, b| a.0.total_cmp(&b.0)) else {
            return false;
        };
        ray.last_segment = (depth, index);
        self.advance(ray, depth);
        let (segment, window) = (&level.segments[index], ray.window.clone());
        let face = Face::of_segment(self.context, self.direction, segment, depth, along);
        if segment.kind == SegmentKind::Masked {
            self.add_masked(&face, segment.heights(), &window, &ray.space);
            return true;
        }
        let rows = projection.rows_within(segment.heights(), depth, &window);
        if !rows.is_empty() {
            let picture =
                if segment.kind == SegmentKind::Door { segment.heights() } else { 0.0..1.0 };
            self.column
                .add_opaque(face.span(self.context, picture, rows.clone(), &ray.space), depth);
            self.fork(ray.clone(), window.start..rows.start);
            ray.window = rows.end..window.end;
        }
        true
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
            self.column.add_opaque(face.span(self.context, 0.0..1.0, rows, &ray.space), face.depth);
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
        let projection = &self.context.projection;
        ray.space.ceiling == f64::INFINITY && {
            let slope = projection.slope(ray.window.end - 1);
            slope > 0.0 && projection.eye + slope * ray.cells.entry > self.context.cache.highest
        }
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

    /// Whether the window passes into a sector's room with nothing to show. Far away, most do.
    #[inline(always)]
    fn slips_into(&self, ray: &Ray, Sector { room, fence, .. }: &Sector) -> bool {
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
        // Stopping a little short leaves room for rounding.
        let depth = clear * 0.9999;
        if depth > ray.cells.exit() {
            ray.cells.leap_to(depth);
            ray.sector = cache.sectors.id(&level.tiles, ray.cells.cell);
            (ray.space, ray.last_segment) = (cache.sectors.get(ray.sector).room, (depth, 0));
        }
    }
}
