//! Line of sight on a chart. What is seen keeps its own colours, and what is hidden is shaded, as
//! it is in the first-person view.

use glam::{DVec2, IVec2};

use super::{BACKGROUND, Viewport};
use crate::render::hud::Style;
use crate::render::{Canvas, Ink, Rect, shapes};
use crate::world::sight::{Area, Verdict};
use crate::world::{Grid, beside};

/// What one creature sees.
#[derive(Clone, Copy, Debug)]
pub struct Sightlines<'a> {
    /// Its squares.
    pub viewer: Area,
    /// The squares that it sees.
    pub visible: &'a Grid<bool>,
    /// Something that it is looking at, and whether it sees that.
    pub aim: Option<(Area, &'a Verdict)>,
}

impl Sightlines<'_> {
    /// What lies over a hidden square.
    pub(super) const SHADE: Ink = Ink::new(BACKGROUND, 160);

    /// The colour of the frame around the viewer.
    pub const VIEWER: u32 = Style::ACCENT;

    /// The colour of a clear line, or of what blocks one.
    pub fn line_colour(is_clear: bool) -> u32 {
        if is_clear { 0x50_f0_90 } else { 0xff_48_58 }
    }

    /// Whether a square keeps its colours: it is seen, or is the viewer's own.
    pub fn is_lit(&self, square: IVec2) -> bool {
        self.visible.get(square) == Some(&true) || self.viewer.contains(square)
    }

    /// Shades what is hidden, and rules a pale line around the rest, which a dark floor needs.
    pub fn shade(&self, canvas: &mut Canvas<'_>, viewport: Viewport) {
        for cell in self.visible.cells().filter(|&cell| !self.is_lit(cell)) {
            let square = viewport.pixels(cell, cell + 1);
            canvas.fill(square, Self::SHADE);
            for lit in beside(cell).into_iter().filter(|&near| self.is_lit(near)) {
                let edge = viewport.pixels(lit, lit + 1).grown(1).within(square);
                canvas.fill(edge, Ink::new(Style::TEXT, 150));
            }
        }
    }

    /// Draws the viewer, the target, and the line between them or what blocks it.
    pub fn mark(&self, canvas: &mut Canvas<'_>, viewport: Viewport) {
        Self::frame(canvas, viewport, self.viewer, Self::VIEWER);
        let Some((target, verdict)) = self.aim else { return };
        let colour = Self::line_colour(verdict.is_clear);
        Self::frame(canvas, viewport, target, colour);
        let width = (viewport.scale as f32 / 18.0).max(0.8);
        if verdict.is_clear {
            return stroke(canvas, viewport, verdict.line, width, colour);
        }
        // A blocked line is dashed, so that colour is not all that tells it from a clear one.
        let [from, to] = verdict.line;
        let dashes = (from.distance(to) * 2.0).ceil();
        for dash in 0..dashes as i32 {
            let ends = [0.0, 0.45].map(|part| from.lerp(to, (f64::from(dash) + part) / dashes));
            stroke(canvas, viewport, ends, 0.6 * width, Style::TEXT);
        }
        for (edge, _) in &verdict.blockers {
            stroke(canvas, viewport, edge.ends(), 1.6 * width, colour);
        }
    }

    /// Outlines some squares.
    pub fn frame(canvas: &mut Canvas<'_>, viewport: Viewport, area: Area, colour: u32) {
        let (pixels, width) =
            (viewport.pixels(area.first, area.last + 1), (viewport.scale / 10.0).max(1.0) as i32);
        canvas.frame(pixels.grown(1), width + 2, BACKGROUND);
        canvas.frame(pixels, width, colour);
    }
}

/// A line with a dark rim, which is `width` pixels from its middle to that rim.
fn stroke(canvas: &mut Canvas<'_>, viewport: Viewport, ends: [DVec2; 2], width: f32, colour: u32) {
    let [a, b] = ends.map(|end| viewport.point(end));
    // Short pieces keep the work to the pixels that are near a long, slanted line.
    let pieces = (a.distance(b) / 48.0).ceil().clamp(1.0, 500.0);
    for (ink, reach) in [(BACKGROUND, width + 1.2), (colour, width)] {
        for piece in 0..pieces as i32 {
            let [from, to] = [piece, piece + 1].map(|end| a.lerp(b, end as f32 / pieces));
            let bounds = Rect::around(from, to).grown(reach as i32 + 2);
            canvas.shape(bounds, ink, |point| shapes::line(point, from, to) - reach);
        }
    }
}
