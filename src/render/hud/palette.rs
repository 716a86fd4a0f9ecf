//! The editor's palette: a row or two of tabs, a grid of swatches, and a name.

use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::Style;
use crate::render::plan::Symbol;
use crate::render::{Canvas, Rect, shapes};
use crate::text::printable;
use crate::texture::Picture;

/// The characters that a tab has room for.
const TAB_WIDTH: i32 = 8;

/// The lines kept for the name.
const NAME_LINES: i32 = 3;

/// Behind a swatch or a tab.
const TILE: u32 = 0x2c_31_44;

/// What a swatch looks like.
#[derive(Clone, Debug)]
pub enum Icon {
    /// A picture.
    Picture(Arc<Picture>),
    /// The start, facing along a unit vector.
    Start(Vec2),
    /// An arrow, and the line of the floor or the ceiling that it moves.
    Arrow {
        /// Whether it points up.
        is_up: bool,
        /// Whether the line is above it.
        is_overhead: bool,
    },
    /// Nothing but its badge.
    Blank,
}

impl Icon {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (centre, radius) = (area.centre(), area.size().x as f32 * 0.35);
        match *self {
            Self::Picture(ref picture) => {
                // A panorama is much wider than its swatch, which shows the middle of it.
                let size = Vec2::new(picture.width() as f32, picture.height() as f32);
                let longest = if size.x > 3.0 * size.y { size.y } else { size.max_element() };
                let half = size * area.size().x as f32 / longest / 2.0;
                canvas.clipped(area).picture(Rect::around(centre - half, centre + half), picture);
            }
            Self::Start(facing) => Symbol::Start(facing).draw(canvas, centre, radius),
            Self::Arrow { is_up, is_overhead } => {
                let sign = |is_so: bool| Vec2::Y * if is_so { -1.0 } else { 1.0 };
                let (facing, level) = (sign(is_up), sign(is_overhead));
                canvas.shape(area, Style::TEXT, |point| {
                    let point = (point - centre) / radius;
                    let line = shapes::line(point, level - Vec2::X, level + Vec2::X) - 0.08;
                    radius * line.min(shapes::chevron(shapes::turned(point, facing)))
                });
            }
            Self::Blank => {}
        }
    }
}

/// What the pointer is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaletteTarget {
    /// The tab of this index.
    Tab(usize),
    /// The swatch of this index.
    Swatch(usize),
}

/// Equal boxes, in rows.
#[derive(Clone, Copy, Debug)]
struct Boxes {
    first: Rect,
    columns: i32,
    count: usize,
}

impl Boxes {
    fn get(self, index: usize) -> Rect {
        let place = IVec2::new(index as i32 % self.columns, index as i32 / self.columns);
        Rect::new(self.first.min + place * self.first.size(), self.first.size())
    }

    fn at(self, pixel: IVec2) -> Option<usize> {
        (0..self.count).find(|&index| self.get(index).contains(pixel))
    }
}

/// Where the parts of a palette go.
#[derive(Clone, Copy, Debug)]
pub struct PaletteLayout {
    /// The whole.
    area: Rect,
    /// The size of its words.
    style: Style,
    /// The swatches in a row.
    pub columns: i32,
    tabs: Boxes,
    swatches: Boxes,
    name: Rect,
}

impl PaletteLayout {
    /// The swatches are as large as they can be with all of them in view, so nothing scrolls.
    pub fn new(area: Rect, style: Style, tabs: usize, swatches: usize) -> Self {
        let inside = area.grown(-style.gap.min(area.size().min_element() / 30));
        let (width, line) = (inside.size().x.max(1), style.font.height().min(inside.size().y / 16));
        let in_one_row = width >= tabs as i32 * TAB_WIDTH * style.font.advance();
        let columns = if in_one_row { tabs } else { tabs.div_ceil(2) } as i32;
        let first = Rect::new(inside.min, IVec2::new(width / columns, line * 8 / 5));
        let tabs = Boxes { first, columns, count: tabs };

        let name = Rect { min: inside.min.with_y(inside.max.y - NAME_LINES * line), ..inside };
        let top = tabs.get(tabs.count - 1).max.y + line / 3;
        let fits = |&columns: &i32| {
            let (side, rows) = (width / columns, swatches.div_ceil(columns as usize) as i32);
            side <= 4 * line && side * rows <= name.min.y - top
        };
        let columns = (1..width).find(fits).unwrap_or(width);
        let first = Rect::new(inside.min.with_y(top), IVec2::splat(width / columns));
        Self {
            area,
            style,
            columns,
            tabs,
            swatches: Boxes { first, columns, count: swatches },
            name,
        }
    }

    /// What is at a pixel.
    pub fn target(&self, pixel: IVec2) -> Option<PaletteTarget> {
        let tab = self.tabs.at(pixel).map(PaletteTarget::Tab);
        tab.or(self.swatches.at(pixel).map(PaletteTarget::Swatch))
    }

    /// Draws what is behind it all.
    pub fn draw_panel(&self, canvas: &mut Canvas<'_>) {
        canvas.panel(self.area, self.style.gap, Style::PANEL.colour);
    }

    /// Draws one tab.
    pub fn draw_tab(&self, canvas: &mut Canvas<'_>, index: usize, name: &str, is_open: bool) {
        let (area, font) = (self.tabs.get(index).grown(-1), self.style.font);
        let (behind, ink) =
            if is_open { (Style::ACCENT, Style::PANEL.colour) } else { (TILE, Style::TEXT) };
        canvas.panel(area, self.style.gap / 2, behind);
        let at = area.min + (area.size() - IVec2::new(font.width(name), font.height())) / 2;
        canvas.clipped(area).text(at, name, if is_open { font.bold() } else { font }, ink);
    }

    /// Draws one swatch, perhaps with a `rim` of some colour. Its corner has as much of a `badge` as fits.
    pub fn draw_swatch(
        &self,
        canvas: &mut Canvas<'_>,
        index: usize,
        icon: &Icon,
        badge: &str,
        rim: Option<u32>,
    ) {
        let whole = self.swatches.get(index);
        let (area, font) = (whole.grown(-(whole.size().x / 20).max(1)), self.style.font.bold());
        canvas.fill(area, TILE);
        icon.draw(canvas, area);
        let first_word = badge.split(' ').next().unwrap_or_default();
        let badge = if font.width(badge) < area.size().x { badge } else { first_word };
        if !badge.is_empty() {
            let corner = Rect::new(area.min, IVec2::new(font.width(badge) + 4, font.height()));
            canvas.clipped(area).fill(corner, Style::PANEL);
            let at = corner.min + 2 * IVec2::X;
            canvas.clipped(area).text(at, &printable(badge), font, Style::TEXT);
        }
        if let Some(colour) = rim {
            canvas.frame(whole, (whole.size().x / 16).max(1), colour);
        }
    }

    /// Writes a brush's name along the bottom.
    pub fn draw_name(&self, canvas: &mut Canvas<'_>, name: &str) {
        let (font, area) = (self.style.font, self.name.grown(-self.style.gap / 2));
        for (row, line) in (0..NAME_LINES).zip(self.style.wrap(&printable(name), area.size().x)) {
            let at = area.min.with_y(self.name.min.y + row * font.height());
            canvas.text(at, line, font, Style::ACCENT);
        }
    }
}
