//! One level from above, with what the flood found in it.
//!
//! [`Chart::draw`] is the outline. The cells are painted in `scanlines.rs`, and pictures in `icons.rs`.

use std::sync::Arc;

use glam::IVec2;
use rayon::prelude::*;

use super::cells::{FENCE, Mark, SECRET, STONE, grid_line};
use super::relief::Contour;
use super::thumbnails::Thumbnails;
use super::{Symbol, Viewport, severity_colour};
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::render::{Canvas, Ink, Rect, shapes};
use crate::texture::{Picture, colour};
use crate::world::{
    Closure, DiagonalGap, Flood, Level, Lock, MaterialId, Segment, SegmentKind, Sketch, World,
    cell_of, cells_between, centre_of,
};

/// With fewer pixels to a cell than these, contours and diagonal gaps would only be clutter.
const CONTOURS_FROM: f64 = 3.0;
const DIAGONAL_GAPS_FROM: f64 = 2.0;

/// A level, ready to be drawn from above.
#[derive(Debug)]
pub struct Chart {
    world: Arc<World>,
    index: usize,
    /// By material.
    thumbnails: Vec<Thumbnails>,
}

impl Chart {
    /// A chart for each level of a world.
    pub fn all(world: &Arc<World>) -> Vec<Self> {
        let chart = |index: usize| Self {
            world: Arc::clone(world),
            index,
            thumbnails: world.materials.iter().map(|_| Thumbnails::default()).collect(),
        };
        (0..world.levels.len()).map(chart).collect()
    }

    /// The world that the level belongs to.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The level.
    pub fn level(&self) -> &Level {
        &self.world.levels[self.index]
    }

    /// The level's index in its world.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The flood from the start.
    pub fn flood(&self) -> &Flood {
        &self.world.reach()[self.index]
    }

    fn closure(&self) -> &Closure {
        &self.world.closure()[self.index]
    }

    /// The cell at which the flood first gets out, if it does.
    pub fn escape(&self) -> Option<IVec2> {
        let reachable = self.closure().leaks.iter().filter(|leak| leak.reachable);
        reachable.map(|leak| leak.cell).min_by_key(|&cell| self.flood().steps(cell))
    }

    pub(super) fn mark(&self, cell: IVec2) -> Mark {
        Mark::of(self.level().tiles.get(cell), self.flood().reaches(cell))
    }

    pub(super) fn has_diagonal_gaps(&self) -> bool {
        !self.closure().diagonal_gaps.is_empty()
    }

    /// The cell and the symbol of a fault that is to be marked on this level.
    pub(super) fn symbol_of(&self, fault: &Diagnostic) -> Option<(IVec2, Symbol)> {
        let site = fault.site.as_ref()?;
        if site.level != self.index || fault.severity == Severity::Note {
            return None;
        }
        let symbol = match fault.code {
            Code::MapOpen | Code::MapOpenUnreachable => Symbol::Leak(fault.severity),
            _ => Symbol::Fault(fault.severity),
        };
        Some((site.cell, symbol))
    }

    /// The smallest copy of a material's picture that will do for `side` pixels.
    pub(super) fn thumbnail(&self, material: MaterialId, side: f64) -> &Picture {
        self.thumbnails[material.index()].get(&self.world.materials[material].frames[0], side)
    }

    /// Draws the cells, walls and props. With `flooded`, shows the flood after that many steps.
    pub fn draw(&self, canvas: &mut Canvas<'_>, viewport: Viewport, flooded: Option<u32>) {
        let area = canvas.area();
        canvas.par_rows(area).for_each(|(start, row)| {
            self.draw_row(row, start, viewport, flooded);
            self.fill_bodies(row, start, viewport);
        });

        let (level, cells) = (self.level(), self.cells_in(area, viewport));
        self.draw_leaks(canvas, viewport, cells);
        self.draw_contours(canvas, viewport, cells);
        for &cell in level.secrets.iter().flatten() {
            canvas.fill(viewport.pixels(cell, cell + 1), SECRET);
        }
        self.draw_segments(canvas, viewport, cells);
        if let Some(Sketch { picture, corner, size }) = &level.plan.sketch {
            let area = Rect::around(viewport.point(*corner), viewport.point(corner + size));
            canvas.picture(area, picture);
        }
        self.draw_scenery(canvas, viewport, cells);
        self.draw_diagonal_gaps(canvas, viewport);
    }

    /// The level's cells that lie in some pixels, and those near enough for an icon to reach in.
    fn cells_in(&self, area: Rect, viewport: Viewport) -> Rect {
        let margin = self.level().scale.ceil() as i32;
        let first = cell_of(viewport.position(area.min.as_vec2())) - margin;
        let last = cell_of(viewport.position(area.max.as_vec2())) + margin;
        Rect { min: first.max(IVec2::ZERO), max: last.min(self.level().tiles.size() - 1) + 1 }
    }

    /// Tints the cells of the leaks that can be reached.
    fn draw_leaks(&self, canvas: &mut Canvas<'_>, viewport: Viewport, cells: Rect) {
        let ink = Ink::new(severity_colour(Severity::Error), 150);
        for leak in self.closure().leaks.iter().filter(|leak| leak.reachable) {
            for &cell in leak.cells.iter().filter(|&&cell| cells.contains(cell)) {
                canvas.fill(viewport.pixels(cell, cell + 1), ink);
            }
        }
    }

    fn draw_contours(&self, canvas: &mut Canvas<'_>, viewport: Viewport, cells: Rect) {
        if viewport.scale < CONTOURS_FROM {
            return;
        }
        let cells = cells_between(cells.min, cells.max - 1);
        for (contour, cell, step) in Contour::among(&self.level().tiles, cells) {
            contour.draw(canvas, viewport, cell, step);
        }
    }

    /// A segment is listed in each cell that it touches, and is drawn a cell at a time.
    fn draw_segments(&self, canvas: &mut Canvas<'_>, viewport: Viewport, Rect { min, max }: Rect) {
        let level = self.level();
        let has_segments = |&y: &i32| level.segments.in_row(y, min.x..=max.x - 1).next().is_some();
        for y in (min.y..max.y).filter(has_segments) {
            for cell in (min.x..max.x).map(|x| IVec2::new(x, y)) {
                for (_, segment) in level.segments.at(cell) {
                    self.draw_segment(canvas, viewport, segment, cell);
                }
            }
        }
    }

    fn draw_segment(
        &self,
        canvas: &mut Canvas<'_>,
        viewport: Viewport,
        segment: &Segment,
        cell: IVec2,
    ) {
        // Half its thickness, in cells.
        let (colour, half) = match segment.kind {
            _ if !segment.blocks() => return,
            SegmentKind::Wall => (colour::mix(STONE, 0, 110), 0.08),
            SegmentKind::Masked => (FENCE, 0.05),
            SegmentKind::Door => match segment.lock {
                Lock::None => (Symbol::DOOR_COLOUR, 0.13 * self.level().scale.sqrt()),
                Lock::Key(colour) => (colour.rgb(), 0.26),
                Lock::Secret(_) => return,
            },
        };
        let half = (half * viewport.scale).max(0.8) as f32;
        let (a, b) = (viewport.point(segment.a), viewport.point(segment.b));
        let bounds =
            Rect::around(a, b).within(viewport.pixels(cell, cell + 1)).grown(half.ceil() as i32);
        canvas.shape(bounds, colour, |point| shapes::line(point, a, b) - half);
    }

    fn draw_diagonal_gaps(&self, canvas: &mut Canvas<'_>, viewport: Viewport) {
        if viewport.scale < DIAGONAL_GAPS_FROM {
            return;
        }
        let radius = 0.75 * Self::symbol_radius(viewport, canvas);
        for &DiagonalGap { cell, corner } in &self.closure().diagonal_gaps {
            let point = viewport.point(centre_of(cell) + corner.as_dvec2() / 2.0);
            Symbol::DiagonalGap.draw(canvas, point, radius);
        }
    }

    /// Marks the faults that lie on this level.
    pub fn draw_faults(&self, canvas: &mut Canvas<'_>, viewport: Viewport, faults: &[Diagnostic]) {
        let radius = Self::symbol_radius(viewport, canvas);
        for (cell, symbol) in faults.iter().rev().filter_map(|fault| self.symbol_of(fault)) {
            symbol.draw(canvas, viewport.point(centre_of(cell)), radius);
        }
    }

    /// Draws cells as wall, whatever they are.
    pub fn draw_as_wall(canvas: &mut Canvas<'_>, viewport: Viewport, cells: &[IVec2]) {
        let line = grid_line(viewport.scale);
        for area in cells.iter().map(|&cell| viewport.pixels(cell, cell + 1)) {
            canvas.fill(area, colour::mix(STONE, line.colour, line.opacity));
            canvas.fill(Rect { min: area.min + 1, ..area }, STONE);
        }
    }

    /// Dots a way through the cells.
    pub fn draw_way(canvas: &mut Canvas<'_>, viewport: Viewport, way: impl Iterator<Item = IVec2>) {
        let radius = Self::symbol_radius(viewport, canvas).min(12.0);
        for cell in way.step_by((f64::from(radius) * 1.2 / viewport.scale).ceil() as usize) {
            Symbol::Way.draw(canvas, viewport.point(centre_of(cell)), radius);
        }
    }

    /// Symbols match the cells, but stay large enough to be found on a large map.
    pub fn symbol_radius(viewport: Viewport, canvas: &Canvas<'_>) -> f32 {
        let least = (canvas.area().size().max_element() as f32 / 170.0).max(5.0);
        (viewport.scale as f32 * 0.42).max(least)
    }
}
