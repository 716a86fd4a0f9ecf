//! Pictures on a chart: sprites as icons, and blocks that show their material.

use glam::{IVec2, Vec2};

use super::{Chart, Viewport};
use crate::render::{Canvas, Ink, Rect};
use crate::world::{MaterialId, Sprite};

impl Chart {
    /// Draws the level's landmarks, or if it has none, the props in some cells.
    pub(super) fn draw_scenery(&self, canvas: &mut Canvas<'_>, viewport: Viewport, cells: Rect) {
        let (level, Rect { min, max }) = (self.level(), cells);
        if level.plan.landmarks.is_empty() {
            for (_, prop) in (min.y..max.y).flat_map(|y| level.props.in_row(y, min.x..=max.x - 1)) {
                self.draw_sprite(canvas, viewport, &prop.sprite);
            }
        }
        for landmark in &level.plan.landmarks {
            self.draw_landmark(canvas, viewport, landmark);
        }
    }

    /// Draws a sprite as an icon a little larger than life, but kept to about the size of a cell.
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

    /// Draws a material's picture around `centre`, with a longer side of `side` pixels.
    fn draw_icon(&self, canvas: &mut Canvas<'_>, material: MaterialId, centre: Vec2, side: f32) {
        let picture = self.thumbnail(material, side.into());
        let size = Vec2::new(picture.width() as f32, picture.height() as f32);
        let half = size * side / size.max_element() / 2.0;
        canvas.picture(Rect::around((centre - half).round(), (centre + half).round()), picture);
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
}
