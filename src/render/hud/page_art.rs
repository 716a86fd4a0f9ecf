//! Paints a menu's page as a dark niche in a stone wall, between two torches.

use glam::IVec2;

use super::{Label, PageLayout, Style};
use crate::render::{Canvas, Frame, Ink, Rect};
use crate::texture::{Art, colour};

const NICHE: u32 = 0x12_11_18;
const SELECTION: Ink = Ink::new(0xc8_8a_2e, 70);
const RULE: Ink = Ink::new(0xc8_a0_5c, 110);

impl PageLayout {
    /// Dims what is there, and draws the page over it. `rows` is the length of its whole list.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        labels: &[Label],
        selected: Option<usize>,
        rows: usize,
    ) {
        canvas.wash(Ink::new(NICHE, 130));
        self.draw_wall(canvas);
        self.draw_list(canvas, selected, rows);
        let Some(font) = self.font else { return };
        for Label { at, text, colour, is_bold } in labels {
            let corner = self.pixels(Rect::new(*at, IVec2::ONE)).min;
            let corner = corner + IVec2::Y * ((self.cell.y - font.height()) / 2);
            canvas.text(corner, text, if *is_bold { font.bold() } else { font }, *colour);
        }
    }

    /// Fills the place that is kept for a picture.
    pub fn draw_picture(&self, canvas: &mut Canvas<'_>, picture: Option<&Frame>) {
        let Some(area) = self.picture() else { return };
        canvas.fill(area.grown(self.line_width()), RULE);
        canvas.fill(area, 0);
        if let Some(picture) = picture.filter(|picture| picture.size() == area.size()) {
            picture.blit(IVec2::ZERO, canvas, area);
        }
    }

    fn line_width(&self) -> i32 {
        (self.cell.y / 20).max(1)
    }

    fn draw_wall(&self, canvas: &mut Canvas<'_>) {
        let (unit, line) = (self.cell.y, self.line_width());
        // A terminal can only colour whole characters.
        let padding = if self.font.is_some() { unit / 4 } else { 0 };
        let niche = self.pixels(self.panel).grown(padding);
        let thickness = IVec2::new(2 * unit, unit - padding);
        let wall = Rect { min: niche.min - thickness, max: niche.max + thickness };
        canvas.panel(wall.grown(unit / 5), unit / 4, Ink::new(0, 120));

        let (stone, side) = (Art::Ashlar.picture(), 4 * unit);
        for y in (wall.min.y..wall.max.y).step_by(side as usize) {
            for x in (wall.min.x..wall.max.x).step_by(side as usize) {
                canvas
                    .clipped(wall)
                    .picture(Rect::new(IVec2::new(x, y), IVec2::splat(side)), stone);
            }
        }
        canvas.fill(wall, Ink::new(NICHE, 70));
        // Light falls from the top left, as it does in the textures.
        let (light, shade) = (Ink::new(0xff_f0_d0, 70), Ink::new(0, 150));
        bevel(canvas, wall, line, [light, shade]);
        bevel(canvas, niche.grown(2 * line), 2 * line, [shade, light]);
        canvas.fill(niche, NICHE);
        self.draw_torches(canvas, wall, niche.min.y);
    }

    /// One on each side of the wall, a little below the row `top`.
    fn draw_torches(&self, canvas: &mut Canvas<'_>, wall: Rect, top: i32) {
        let unit = self.cell.y;
        let torch = Art::Torch.picture();
        let size = IVec2::new(torch.width() as i32, torch.height() as i32) * 3 * unit
            / torch.height() as i32;
        for (x, frame) in [(wall.min.x + unit, 0), (wall.max.x - unit, 2)] {
            let corner = IVec2::new(x - size.x / 2, top + unit / 2);
            glow(&mut canvas.clipped(wall), corner + IVec2::new(size.x / 2, unit / 2), 3 * unit);
            canvas.picture(Rect::new(corner, size), &Art::Torch.frames()[frame]);
        }
    }

    fn draw_list(&self, canvas: &mut Canvas<'_>, selected: Option<usize>, rows: usize) {
        let (panel, list, line) =
            (self.pixels(self.panel), self.pixels(self.list), self.line_width());
        if self.list.min.y - self.panel.min.y > 1 {
            let corner = IVec2::new(panel.min.x + self.cell.x, list.min.y - self.cell.y * 5 / 8);
            canvas
                .fill(Rect::new(corner, IVec2::new(panel.size().x - 2 * self.cell.x, line)), RULE);
        }
        if let Some(index) = selected.filter(|index| self.shown.contains(index)) {
            let corner = list.min + IVec2::Y * (index - self.shown.start) as i32 * self.cell.y;
            let scrollbar = if self.shown.len() < rows { 2 * self.cell.x } else { 0 };
            let bar = Rect::new(corner, IVec2::new(list.size().x - scrollbar, self.cell.y));
            canvas.fill(bar, SELECTION);
            let gem = IVec2::splat((2 * self.cell.x).min(self.cell.y));
            let room = IVec2::new(3 * self.cell.x, self.cell.y);
            canvas.picture(Rect::new(corner + (room - gem) / 2, gem), Art::Gem.picture());
        }
        if self.shown.len() < rows {
            self.draw_scrollbar(canvas, list, rows);
        }
    }

    fn draw_scrollbar(&self, canvas: &mut Canvas<'_>, list: Rect, rows: usize) {
        let width = if self.font.is_some() { self.cell.x / 2 } else { self.cell.x };
        let (left, height) = (list.max.x - self.cell.x - width, list.size().y as usize);
        let part = |rows_of: std::ops::Range<usize>| Rect {
            min: IVec2::new(left, list.min.y + (height * rows_of.start / rows) as i32),
            max: IVec2::new(
                left + width,
                list.min.y + (height * rows_of.end).div_ceil(rows) as i32,
            ),
        };
        canvas.fill(part(0..rows), Ink::new(Style::FAINT, 40));
        canvas.fill(part(self.shown.clone()), Ink::new(Style::ACCENT, 170));
    }
}

/// Inks the top and left edges of `area` one way, and the bottom and right edges the other.
fn bevel(canvas: &mut Canvas<'_>, area: Rect, width: i32, [upper, lower]: [Ink; 2]) {
    let inner = area.grown(-width);
    canvas.fill(Rect { max: area.max.with_y(inner.min.y), ..area }, upper);
    canvas
        .fill(Rect { min: area.min.with_y(inner.min.y), max: area.max.with_x(inner.min.x) }, upper);
    canvas.fill(Rect { min: inner.min.with_y(inner.max.y), ..area }, lower);
    canvas.fill(
        Rect { min: inner.min.with_x(inner.max.x), max: area.max.with_y(inner.max.y) },
        lower,
    );
}

/// Firelight that fades to nothing at `radius`.
fn glow(canvas: &mut Canvas<'_>, centre: IVec2, radius: i32) {
    canvas.each_pixel(Rect::new(centre, IVec2::ZERO).grown(radius), |at, pixel| {
        let nearness = (1.0 - (at - centre).as_vec2().length() / radius as f32).max(0.0);
        *pixel = colour::mix(*pixel, 0xff_a8_40, (130.0 * nearness * nearness) as u32);
    });
}
