//! Writes markers' labels where they do not cover one another.

use glam::{IVec2, Vec2};

use super::hud::Style;
use super::plan::BACKGROUND;
use super::{Canvas, Rect};
use crate::texture::font::Font;
use crate::world::MarkerKind;

/// The most labels in one picture.
const MAX_LABELS: usize = 160;

/// The same words are not written again within this many line heights.
const REPEAT_DISTANCE: f32 = 5.0;

/// The room that labels have taken so far. It is an array, since a frame allocates nothing.
pub struct Labels<'a> {
    font: Font,
    taken: [(Rect, &'a str); MAX_LABELS],
    count: usize,
}

impl<'a> Labels<'a> {
    pub fn new(style: Style) -> Self {
        let font = style.smaller().font.bold();
        Self { font, taken: [(Rect::new(IVec2::ZERO, IVec2::ZERO), ""); MAX_LABELS], count: 0 }
    }

    /// Writes `clearance` pixels from a point, on the first side that is free. If none is, or the same
    /// words stand nearby already, it writes nothing.
    pub fn write(
        &mut self,
        canvas: &mut Canvas<'_>,
        point: Vec2,
        clearance: i32,
        text: &'a str,
        kind: MarkerKind,
    ) {
        if self.count == MAX_LABELS || self.is_written_near(text, point) {
            return;
        }
        let (point, gap) = (point.as_ivec2(), self.font.height() / 3);
        let size = IVec2::new(self.font.width(text) + gap, self.font.height());
        // Above, right, left and below.
        let corners = [
            IVec2::new(-size.x / 2, -size.y - clearance),
            IVec2::new(clearance, -size.y / 2),
            IVec2::new(-size.x - clearance, -size.y / 2),
            IVec2::new(-size.x / 2, clearance),
        ];
        let mut places = corners.into_iter().map(|corner| Rect::new(point + corner, size));
        let fits = |&area: &Rect| area.within(canvas.area()) == area && self.is_free(area);
        let Some(area) = places.find(fits) else { return };
        self.taken[self.count] = (area, text);
        self.count += 1;

        // An entrance is dark on light and an exit light on dark, so colour is not all that parts them.
        let (paper, ink) = match kind {
            MarkerKind::Entrance => (kind.rgb(), BACKGROUND),
            _ => (BACKGROUND, kind.rgb()),
        };
        canvas.panel(area.grown(1), gap, ink);
        canvas.panel(area, gap, paper);
        canvas.text(area.min + IVec2::X * gap / 2, text, self.font, ink);
    }

    fn is_written_near(&self, text: &str, point: Vec2) -> bool {
        let reach = REPEAT_DISTANCE * self.font.height() as f32;
        let mut taken = self.taken[..self.count].iter();
        taken.any(|&(area, other)| other == text && area.centre().distance(point) < reach)
    }

    fn is_free(&self, area: Rect) -> bool {
        let mut taken = self.taken[..self.count].iter();
        taken.all(|&(other, _)| area.grown(2).within(other).size().min_element() <= 0)
    }
}
