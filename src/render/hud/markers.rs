//! Shows in the view what a map's editor shows: a hexagon on each blocker, entrance and exit.

use glam::{DVec2, IVec2, Vec2};

use super::signs::Decal;
use super::{Signs, Style};
use crate::render::labels::Labels;
use crate::render::{Canvas, Ink, Rect, ScreenPoint, shapes};
use crate::world::{Marker, MarkerKind};

/// How far off hexagons are drawn, in wall heights. They fade over the last third.
const RANGE: f64 = 7.0;

/// How far off labels are written, walls or no walls.
const LABEL_RANGE: f64 = 14.0;

/// A hexagon shows through this many cells of wall, so that one inside a wall shows at its foot.
const SEE_THROUGH: f64 = 2.6;

impl Signs<'_> {
    /// Draws the level's markers that are near, their labels and a legend.
    pub fn markers(&self, canvas: &mut Canvas<'_>) {
        for marker in self.level.markers.iter().rev().filter(|it| self.distance_to(it) < RANGE) {
            let strength = (3.0 * (1.0 - self.distance_to(marker) / RANGE)).min(1.0);
            let ink = |opacity: f64| Ink::new(marker.kind.rgb(), (opacity * strength) as u32);
            let outline = |point: Vec2| (shapes::hexagon(point) + 0.12).abs() - 0.07;
            let decal = Decal { centre: marker.position, radius: 1.0, see_through: SEE_THROUGH };
            self.on_floor(canvas, decal, ink(70.0), shapes::hexagon);
            self.on_floor(canvas, decal, ink(240.0), outline);
        }
        if self.has_labels {
            self.draw_legend(canvas);
            self.draw_labels(canvas);
        }
    }

    /// How far away a marker is, in wall heights.
    fn distance_to(&self, marker: &Marker) -> f64 {
        marker.position.distance(self.projection.origin) / self.level.scale
    }

    fn draw_labels(&self, canvas: &mut Canvas<'_>) {
        let (level, projection) = (self.level, &self.projection);
        let mut labels = Labels::new(self.style);
        for marker in &level.markers {
            let Some(text) = &marker.label else { continue };
            let ScreenPoint { x, depth } = projection.project(marker.position);
            let range = if marker.kind == MarkerKind::Entrance { RANGE } else { LABEL_RANGE };
            if depth > 1.0 && self.distance_to(marker) < range {
                let y = projection.y(level.floor_height(marker.position) + 0.08, depth);
                labels.write(canvas, DVec2::new(x, y).as_vec2(), 2, text, marker.kind);
            }
        }
    }

    /// In the bottom right corner, the kinds that the level has.
    fn draw_legend(&self, canvas: &mut Canvas<'_>) {
        let (style, line) = (self.style, self.style.font.height());
        let kinds = MarkerKind::ALL.into_iter().filter(|&kind| self.level.has_marker(kind));
        let width = kinds.clone().map(|kind| style.font.width(kind.name())).max().unwrap_or(0);
        let size = IVec2::new(line + style.gap + width, line * kinds.clone().count() as i32);
        let content = Rect::new(canvas.size() - size - IVec2::new(4, 3) * style.gap, size);
        style.backdrop(canvas, content);
        for (row, kind) in (0..).zip(kinds) {
            let swatch = Rect::new(content.min + IVec2::Y * row * line, IVec2::splat(line));
            let radius = 0.42 * line as f32;
            canvas.shape(swatch, kind.rgb(), |point| {
                shapes::hexagon((point - swatch.centre()) / radius) * radius
            });
            let corner = swatch.min + IVec2::X * (line + style.gap);
            canvas.text(corner, kind.name(), style.font, Style::TEXT);
        }
    }
}
