//! The crosshair, and the outline of a cell in the view.

use glam::{DVec2, DVec3, IVec2, Vec2};

use super::{Signs, Style};
use crate::render::{Canvas, Ink, Rect, ScreenPoint, shapes};
use crate::world::{Shape, Side, beside};

/// An edge is cut off where it comes nearer to the eye than this, in cells.
const NEAR: f64 = 0.05;

/// An edge is drawn as if it were this much nearer, so that the face it lies on does not hide it.
const BIAS: f64 = 0.99;

/// A small cross in the middle of the view.
pub fn draw_crosshair(canvas: &mut Canvas<'_>, style: Style) {
    let (centre, arm) = (canvas.area().centre(), style.font.height() as f32 * 0.4);
    let bounds = Rect::around(centre - arm - 3.0, centre + arm + 3.0);
    let distance = |point: Vec2| {
        // Mirroring folds all four arms onto the one along x.
        let offset = (point - centre).abs();
        let folded = Vec2::new(offset.max_element(), offset.min_element());
        shapes::line(folded, Vec2::X * 0.35 * arm, Vec2::X * arm)
    };
    canvas.shape(bounds, Ink::new(0, 170), |point| distance(point) - 2.2);
    canvas.shape(bounds, Style::TEXT, |point| distance(point) - 1.0);
}

impl Signs<'_> {
    /// Outlines the block in a cell, or else its floor, or with `is_overhead` its ceiling.
    pub fn outline(&self, canvas: &mut Canvas<'_>, cell: IVec2, is_overhead: bool, ink: Ink) {
        let tile = self.level.tiles.get(cell);
        let (low, high) = match tile.shape {
            Shape::Wall(_) | Shape::Masked(_) => (tile.floor_height, tile.top),
            _ if is_overhead => (tile.ceiling_height, tile.ceiling_height),
            // The side of a step is outlined too, since its top may not be in view.
            _ => {
                let floors = beside(cell).map(|near| self.level.tiles.get(near));
                let floors = floors.into_iter().filter(|it| !it.blocks()).map(|it| it.floor_height);
                (floors.fold(tile.floor_height, Ord::min), tile.floor_height)
            }
        };
        let (low, high) = (low.walls(), high.walls());
        for out in Side::ALL.map(|side| side.step().as_dvec2() / 2.0) {
            let middle = cell.as_dvec2() + 0.5 + out;
            let (a, b) = (middle - out.perp(), middle + out.perp());
            self.edge(canvas, [(a, low), (b, low)], ink);
            if high > low {
                self.edge(canvas, [(a, high), (b, high)], ink);
                self.edge(canvas, [(a, low), (a, high)], ink);
            }
        }
    }

    /// A line between two points, each with its height, wherever nothing is in front of it.
    fn edge(&self, canvas: &mut Canvas<'_>, ends: [(DVec2, f64); 2], ink: Ink) {
        let projection = &self.projection;
        let [a, b] = ends.map(|(position, height)| position.extend(height));
        let [near_a, near_b] = [a, b].map(|end| projection.project(end.truncate()).depth - NEAR);
        if near_a.max(near_b) <= 0.0 {
            return;
        }
        let cut = a.lerp(b, near_a / (near_a - near_b));
        let ends = [if near_a < 0.0 { cut } else { a }, if near_b < 0.0 { cut } else { b }];
        // The `z` is one over the depth, since that is what changes evenly along a line on the screen.
        let [from, to] = ends.map(|end| {
            let ScreenPoint { x, depth } = projection.project(end.truncate());
            DVec3::new(x, projection.y(end.z, depth), depth.recip())
        });
        let steps = (to - from).truncate().abs().max_element().ceil().clamp(1.0, 1e5);
        let width = (self.style.gap / 2).max(1);
        for point in (0..=steps as u32).map(|step| from.lerp(to, f64::from(step) / steps)) {
            let pixel = point.truncate().as_ivec2();
            if canvas.area().contains(pixel) && self.renderer.shows(pixel, BIAS / point.z) {
                canvas.fill(Rect::new(pixel - width / 2, IVec2::splat(width)), ink);
            }
        }
    }
}
