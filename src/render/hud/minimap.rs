//! The map in the corner.
//!
//! It keeps a picture of the surroundings that is half as large again as it shows. Most frames only
//! copy a part of that, and it is drawn afresh when the player has walked too near its edge.

use glam::IVec2;

use super::{MapOverlay, Style};
use crate::render::plan::Viewport;
use crate::render::{Canvas, Frame, Rect};

/// How much of the level the minimap spans, in wall heights.
const MINIMAP_SPAN: f64 = 17.0;

/// The map in the corner.
#[derive(Debug, Default)]
pub struct Minimap {
    kept: Option<MinimapCache>,
}

/// Part of one level, already drawn.
#[derive(Debug)]
struct MinimapCache {
    frame: Frame,
    viewport: Viewport,
    level: usize,
}

impl Minimap {
    /// Where it goes on a canvas of some size.
    pub fn area(size: IVec2, style: Style) -> Rect {
        let (side, margin) = (style.scaled((size.y * 24 / 100).min(size.x / 4)), 2 * style.gap);
        Rect::new(IVec2::new(size.x - side - margin, margin), IVec2::splat(side))
    }

    /// Draws it, centred on the player.
    pub fn draw(&mut self, canvas: &mut Canvas<'_>, overlay: &MapOverlay<'_>) {
        let (area, position) =
            (Self::area(canvas.size(), overlay.style), overlay.projection.origin);
        let side = area.size().x;
        let scale =
            (f64::from(side) / (MINIMAP_SPAN * overlay.chart.level().scale)).round().max(1.0);
        let viewport = Viewport::centred(position, scale, area);
        let size = IVec2::splat(side * 3 / 2 + 2);
        // Where the part that is shown begins in a kept picture.
        let offset_in = |kept: Viewport| area.min - viewport.origin + kept.origin;
        let serves = |kept: &MinimapCache| {
            kept.level == overlay.chart.index()
                && kept.viewport.scale == scale
                && (0..2).all(|axis| (0..=side / 2).contains(&offset_in(kept.viewport)[axis]))
        };

        self.kept.take_if(|kept| kept.frame.size() != size);
        let must_draw = !self.kept.as_ref().is_some_and(serves);
        let kept = self.kept.get_or_insert_with(|| MinimapCache {
            frame: Frame::new(size),
            viewport,
            level: 0,
        });
        if must_draw {
            kept.viewport = Viewport::centred(position, scale, Rect::new(IVec2::ZERO, size));
            kept.level = overlay.chart.index();
            overlay.chart.draw(&mut kept.frame.canvas(), kept.viewport, None);
        }
        let rim = (side / 70).max(2);
        canvas.panel(area.grown(rim), 2 * rim, Style::PANEL.colour);
        kept.frame.blit(offset_in(kept.viewport), canvas, area);
        let has_cone = overlay.sightlines.is_none();
        overlay.draw_moving_parts(&mut canvas.clipped(area), viewport, has_cone);
    }
}
