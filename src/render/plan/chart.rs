//! One level from above, with what the flood found in it.

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use glam::{IVec2, Vec2};
use rayon::prelude::*;

use super::cells::{Mark, PAPER, SECRET, STONE};
use super::relief::Contour;
use super::{Symbol, Viewport};
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::render::{Canvas, Ink, Rect, shapes};
use crate::texture::{Picture, colour};
use crate::world::{
    Closure, DiagonalGap, Flood, Level, Lock, MaterialId, Segment, SegmentKind, Sketch, Sprite,
    World, cell_of, cells_between, centre_of,
};

/// The longest side of the largest copy of a picture that a chart keeps.
const THUMBNAIL_SIDE: u32 = 1024;

/// A level, ready to be drawn from above.
#[derive(Debug)]
pub struct Chart {
    world: Arc<World>,
    index: usize,

    /// By material, ever smaller copies of its picture, made when first drawn.
    thumbnails: Vec<OnceLock<Vec<Picture>>>,
}

impl Chart {
    /// A chart for each level of a world.
    pub fn all(world: &Arc<World>) -> Vec<Self> {
        let chart = |index: usize| Self {
            world: Arc::clone(world),
            index,
            thumbnails: world.materials.iter().map(|_| OnceLock::new()).collect(),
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
        let site = fault
            .site
            .as_ref()
            .filter(|site| site.level == self.index && fault.severity != Severity::Note)?;
        let is_leak = matches!(fault.code, Code::MapOpen | Code::MapOpenUnreachable);
        Some((
            site.cell,
            if is_leak { Symbol::Leak(fault.severity) } else { Symbol::Fault(fault.severity) },
        ))
    }

    /// Draws the cells, walls and props. With `flooded`, shows the flood after that many steps.
    pub fn draw(&self, canvas: &mut Canvas<'_>, viewport: Viewport, flooded: Option<u32>) {
        let area = canvas.area();
        canvas.par_rows(area).for_each(|(start, row)| {
            self.draw_row(row, start, viewport, flooded);
            self.fill_bodies(row, start, viewport);
        });

        let (level, (rows, columns)) = (self.level(), self.cells_in(area, viewport));
        let radius = Self::symbol_radius(viewport, canvas);
        for leak in self.closure().leaks.iter().filter(|leak| leak.reachable) {
            for &cell in
                leak.cells.iter().filter(|cell| rows.contains(&cell.y) && columns.contains(&cell.x))
            {
                canvas.fill(
                    viewport.pixels(cell, cell + 1),
                    Ink::new(super::severity_colour(Severity::Error), 150),
                );
            }
        }
        if viewport.scale >= 3.0 {
            let corners = [(columns.start(), rows.start()), (columns.end(), rows.end())];
            let [first, last] = corners.map(|(&x, &y)| IVec2::new(x, y));
            for (contour, cell, step) in Contour::among(&level.tiles, cells_between(first, last)) {
                contour.draw(canvas, viewport, cell, step);
            }
        }
        for &cell in level.secrets.iter().flatten() {
            canvas.fill(viewport.pixels(cell, cell + 1), SECRET);
        }
        let has_segments = |&y: &i32| level.segments.in_row(y, columns.clone()).next().is_some();
        for y in rows.clone().filter(has_segments) {
            // A segment is listed in each cell that it touches, and drawn a cell at a time.
            for x in columns.clone() {
                let cell = IVec2::new(x, y);
                for (_, segment) in level.segments.at(cell) {
                    Self::draw_segment(canvas, viewport, segment, cell, level.scale);
                }
            }
        }
        if let Some(Sketch { picture, corner, size }) = &level.plan.sketch {
            canvas.picture(
                Rect::around(viewport.point(*corner), viewport.point(corner + size)),
                picture,
            );
        }
        for (_, prop) in rows
            .clone()
            .flat_map(|y| level.props.in_row(y, columns.clone()))
            .filter(|_| level.plan.landmarks.is_empty())
        {
            self.draw_sprite(canvas, viewport, &prop.sprite);
        }
        for landmark in &level.plan.landmarks {
            self.draw_landmark(canvas, viewport, landmark);
        }
        // On a chart so small that cells cannot be told apart, these would only be clutter.
        for &DiagonalGap { cell, corner } in
            self.closure().diagonal_gaps.iter().filter(|_| viewport.scale >= 2.0)
        {
            Symbol::DiagonalGap.draw(
                canvas,
                viewport.point(centre_of(cell) + corner.as_dvec2() / 2.0),
                0.75 * radius,
            );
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
        let edge = if viewport.scale >= 7.0 { 30 } else { 0 };
        for area in cells.iter().map(|&cell| viewport.pixels(cell, cell + 1)) {
            canvas.fill(area, colour::mix(STONE, 0, edge));
            canvas.fill(Rect { min: area.min + 1, ..area }, STONE);
        }
    }

    /// Fills a cell with a picture, darkened so that it still reads as a wall.
    pub fn draw_block(
        &self,
        canvas: &mut Canvas<'_>,
        viewport: Viewport,
        cell: IVec2,
        material: MaterialId,
    ) {
        let area = viewport.pixels(cell, cell + 1);
        canvas.picture(area, self.thumbnail(material, viewport.scale));
        canvas.fill(area, Ink::new(0, 60));
        canvas.frame(area, 1, Ink::new(0, 130));
    }

    /// Dots a way through the cells.
    pub fn draw_way(canvas: &mut Canvas<'_>, viewport: Viewport, way: impl Iterator<Item = IVec2>) {
        let radius = Self::symbol_radius(viewport, canvas).min(12.0);
        for cell in way.step_by((f64::from(radius) * 1.2 / viewport.scale).ceil() as usize) {
            Symbol::Way.draw(canvas, viewport.point(centre_of(cell)), radius);
        }
    }

    /// Draws a sprite's own picture as an icon.
    fn draw_sprite(&self, canvas: &mut Canvas<'_>, viewport: Viewport, sprite: &Sprite) {
        let scale = self.level().scale;
        let side =
            (sprite.height * scale * 1.4).clamp(0.6, (0.6 * scale).max(0.95)) * viewport.scale;
        self.draw_icon(canvas, sprite.material, viewport.point(sprite.position), side as f32);
    }

    /// Draws a sprite as an icon that is large enough to be found at any zoom.
    pub fn draw_landmark(&self, canvas: &mut Canvas<'_>, viewport: Viewport, sprite: &Sprite) {
        let side = (self.level().scale * viewport.scale * 1.1)
            .max(f64::from(canvas.size().max_element()) / 85.0)
            .max(16.0);
        self.draw_icon(canvas, sprite.material, viewport.point(sprite.position), side as f32);
    }

    /// The level's index in its world.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Draws a material's picture around `centre`, with a longer side of `side` pixels.
    fn draw_icon(&self, canvas: &mut Canvas<'_>, material: MaterialId, centre: Vec2, side: f32) {
        let picture = self.thumbnail(material, side.into());
        let size = Vec2::new(picture.width() as f32, picture.height() as f32);
        let half = size * side / size.max_element() / 2.0;
        canvas.picture(Rect::around((centre - half).round(), (centre + half).round()), picture);
    }

    /// Symbols match the cells, but stay large enough to be found on a large map.
    pub fn symbol_radius(viewport: Viewport, canvas: &Canvas<'_>) -> f32 {
        let least = (canvas.area().size().max_element() as f32 / 170.0).max(5.0);
        (viewport.scale as f32 * 0.42).max(least)
    }

    fn cells_in(
        &self,
        area: Rect,
        viewport: Viewport,
    ) -> (RangeInclusive<i32>, RangeInclusive<i32>) {
        let margin = self.level().scale.ceil() as i32;
        let min = (cell_of(viewport.position(area.min.as_vec2())) - margin).max(IVec2::ZERO);
        let max = (cell_of(viewport.position(area.max.as_vec2())) + margin)
            .min(self.level().tiles.size() - 1);
        (min.y..=max.y, min.x..=max.x)
    }

    /// The smallest copy of a material's picture that is at least `side` pixels across.
    pub(super) fn thumbnail(&self, material: MaterialId, side: f64) -> &Picture {
        let longest = |picture: &Picture| picture.width().max(picture.height());
        let sizes = self.thumbnails[material.index()].get_or_init(|| {
            let whole = &*self.world.materials[material].frames[0];
            let halves = std::iter::successors(Some(whole.halved()), |last| {
                (longest(last) > 1).then(|| last.halved())
            });
            let whole = (longest(whole) <= THUMBNAIL_SIDE).then(|| whole.clone());
            whole.into_iter().chain(halves.filter(|half| longest(half) <= THUMBNAIL_SIDE)).collect()
        });
        sizes.iter().rfind(|picture| f64::from(longest(picture)) >= side * 0.8).unwrap_or(&sizes[0])
    }

    fn draw_segment(
        canvas: &mut Canvas<'_>,
        viewport: Viewport,
        segment: &Segment,
        cell: IVec2,
        scale: f64,
    ) {
        let (colour, weight) = match segment.kind {
            _ if !segment.blocks() => return,
            SegmentKind::Wall => (colour::mix(STONE, 0, 110), 0.08),
            SegmentKind::Masked => (Mark::Fence.colour(PAPER, IVec2::ZERO, 8), 0.05),
            SegmentKind::Door => match segment.lock {
                Lock::None => (Symbol::DOOR_COLOUR, 0.13 * scale.sqrt()),
                Lock::Key(colour) => (colour.rgb(), 0.26),
                Lock::Secret(_) => return,
            },
        };
        let (a, b, half) = (
            viewport.point(segment.a),
            viewport.point(segment.b),
            (weight * viewport.scale).max(0.8) as f32,
        );
        let bounds =
            Rect::around(a, b).within(viewport.pixels(cell, cell + 1)).grown(half.ceil() as i32);
        canvas.shape(bounds, colour, |point| shapes::line(point, a, b) - half);
    }
}
