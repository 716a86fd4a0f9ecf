//! The file's own coordinates, along the top and the left of a chart.

use glam::IVec2;

use super::Viewport;
use crate::render::hud::Style;
use crate::render::{Canvas, Rect};
use crate::world::{Axis, Level, Names};

/// The room that rulers need to the left of a chart and above it.
pub fn margin(style: Style) -> IVec2 {
    IVec2::new(6 * style.font.advance(), 2 * style.font.height()) + style.gap
}

/// Draws both rulers for a chart that fills `area`.
pub fn draw(canvas: &mut Canvas<'_>, style: Style, level: &Level, viewport: Viewport, area: Rect) {
    draw_columns(canvas, style, level, viewport, area.min);
    draw_rows(canvas, style, level, viewport, area.min);
}

/// The ruler along the top of a chart whose top left pixel is `corner`.
fn draw_columns(
    canvas: &mut Canvas<'_>,
    style: Style,
    level: &Level,
    viewport: Viewport,
    corner: IVec2,
) {
    let (font, names) = (style.font, level.names.as_ref());
    let (line, tick_top) = (font.height(), corner.y - style.gap);
    canvas.text(corner.with_y(tick_top - 2 * line), names.unit(Axis::Columns), font, Style::FAINT);
    let room = |numeral: &str| font.width(numeral) + font.advance();
    for (column, numeral) in ticks(names, Axis::Columns, level.tiles.size(), viewport.scale, room) {
        let x = viewport.pixels(IVec2::X * column, IVec2::X * (column + 1)).centre().x as i32;
        canvas.fill(Rect::new(IVec2::new(x, tick_top), IVec2::new(1, style.gap)), Style::FAINT);
        let at = IVec2::new(x - font.width(&numeral) / 2, tick_top - line);
        canvas.text(at, &numeral, font, Style::TEXT);
    }
}

/// The ruler down its left.
fn draw_rows(
    canvas: &mut Canvas<'_>,
    style: Style,
    level: &Level,
    viewport: Viewport,
    corner: IVec2,
) {
    let (font, names) = (style.font, level.names.as_ref());
    let (line, tick_left) = (font.height(), corner.x - style.gap);
    let beside = |text: &str, y: i32| IVec2::new(tick_left - 2 - font.width(text), y - line / 2);
    let unit = names.unit(Axis::Rows);
    canvas.text(beside(unit, corner.y - style.gap), unit, font, Style::FAINT);
    for (row, numeral) in ticks(names, Axis::Rows, level.tiles.size(), viewport.scale, |_| line) {
        let y = viewport.pixels(IVec2::Y * row, IVec2::Y * (row + 1)).centre().y as i32;
        let is_clear_of_unit = unit.is_empty() || y - corner.y >= line * 3 / 4;
        if is_clear_of_unit {
            canvas
                .fill(Rect::new(IVec2::new(tick_left, y), IVec2::new(style.gap, 1)), Style::FAINT);
            canvas.text(beside(&numeral, y), &numeral, font, Style::TEXT);
        }
    }
}

/// The cells that get a numeral: those with round numbers, as close as the numerals' `room` allows.
pub fn ticks(
    names: &dyn Names,
    axis: Axis,
    cells: IVec2,
    scale: f64,
    room: impl Fn(&str) -> i32,
) -> Vec<(i32, String)> {
    let count = cells[axis as usize];
    let number = |index: i32| names.number(axis, index);
    let widest = room(&names.numeral(axis, number(0).max(number(count - 1))));
    let pixels_per_number =
        scale * f64::from(count) / f64::from((number(count - 1) - number(0)).abs() + 1);
    let mut strides = (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i32.pow(power)));
    let stride = strides
        .find(|&stride| f64::from(stride) * pixels_per_number >= f64::from(widest) * 0.97)
        .unwrap_or(i32::MAX);
    // Where several cells have one number, the first of them gets it.
    let is_tick = |&index: &i32| {
        number(index) % stride == 0 && (index == 0 || number(index - 1) != number(index))
    };
    (0..count).filter(is_tick).map(|index| (index, names.numeral(axis, number(index)))).collect()
}
