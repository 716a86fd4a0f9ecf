//! Numbers a chart's entrances, and says where its exits lead.

use super::{Chart, Symbol, Viewport};
use crate::render::Canvas;
use crate::render::hud::Style;
use crate::render::labels::Labels;

impl Chart {
    /// Draws the markers that have labels, and as many of those labels as there is room for.
    pub fn draw_markers(&self, canvas: &mut Canvas<'_>, viewport: Viewport, style: Style) {
        let labelled = || {
            let markers = self.level().markers.iter();
            markers
                .filter_map(|it| Some((viewport.point(it.position), it.kind, it.label.as_ref()?)))
        };
        let radius = (viewport.scale as f32).max(3.0);
        for (point, kind, _) in labelled() {
            Symbol::Marker(kind).draw(canvas, point, radius);
        }
        let mut labels = Labels::new(style);
        for (point, kind, text) in labelled() {
            labels.write(canvas, point, radius as i32 + 3, text, kind);
        }
    }
}
