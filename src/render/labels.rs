//! Writes markers' labels where they do not cover one another.

use glam::{IVec2, Vec2};

use super::hud::Style;
use super::plan::BACKGROUND;
use super::{Canvas, Ink, Rect};
use crate::texture::font::Font;
use crate::world::MarkerKind;

/// The most labels in one picture.
const MAX_LABELS: usize = 160;

/// The room that labels have taken so far.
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

    /// Writes `clearance` pixels from a point, on the first side that is free. If none is, or the same words stand
    /// nearby already, it writes nothing.
    pub fn write(
        &mut self,
        canvas: &mut Canvas<'_>,
        point: Vec2,
        clearance: i32,
        text: &'a str,
        kind: MarkerKind,
    ) {
        let is_echo = |&(area, other): &(Rect, &str)| {
            other == text && area.centre().distance(point) < 5.0 * self.font.height() as f32
        };
        if self.taken[..self.count].iter().any(is_echo) {
            return;
        }
        let (point, gap) = (point.as_ivec2(), self.font.height() / 3);
        let size = IVec2::new(self.font.width(text) + gap, self.font.height());
        let corners = [
            IVec2::new(-size.x / 2, -size.y - clearance),
            IVec2::new(clearance, -size.y / 2),
            IVec2::new(-size.x - clearance, -size.y / 2),
            IVec2::new(-size.x / 2, clearance),
        ];
        let is_free = |area: &Rect| {
            let is_apart =
                |(other, _): &(Rect, &str)| area.grown(2).within(*other).size().min_element() <= 0;
            area.within(canvas.area()) == *area && self.taken[..self.count].iter().all(is_apart)
        };
        let mut places = corners.into_iter().map(|corner| Rect::new(point + corner, size));
        let Some(area) = places.find(is_free).filter(|_| self.count < MAX_LABELS) else { return };
        self.taken[self.count] = (area, text);
        self.count += 1;

        // An entrance is dark on light and an exit light on dark, so colour is not all that parts them.
        let (paper, ink) = match kind {
            MarkerKind::Entrance => (kind.rgb(), BACKGROUND),
            _ => (BACKGROUND, kind.rgb()),
        };
        canvas.panel(area.grown(1), gap, ink);
        canvas.panel(area, gap, Ink::new(paper, 255));
        canvas.text(area.min + IVec2::X * gap / 2, text, self.font, ink);
    }
}
