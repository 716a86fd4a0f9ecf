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
    let (font, names, cells) = (style.font, level.names.as_ref(), level.tiles.size());
    let line = font.height();
    canvas.text(
        area.min - IVec2::new(0, 2 * line + style.gap),
        names.unit(Axis::Columns),
        font,
        Style::FAINT,
    );
    let unit = names.unit(Axis::Rows);
    canvas.text(
        area.min - IVec2::new(font.width(unit) + style.gap + 2, line / 2 + style.gap),
        unit,
        font,
        Style::FAINT,
    );

    for (column, numeral) in ticks(names, Axis::Columns, cells, viewport.scale, |numeral| {
        font.width(numeral) + font.advance()
    }) {
        let x = viewport.pixels(IVec2::X * column, IVec2::X * (column + 1)).centre().x as i32;
        canvas.fill(
            Rect::new(IVec2::new(x, area.min.y - style.gap), IVec2::new(1, style.gap)),
            Style::FAINT,
        );
        canvas.text(
            IVec2::new(x - font.width(&numeral) / 2, area.min.y - style.gap - line),
            &numeral,
            font,
            Style::TEXT,
        );
    }
    for (row, numeral) in ticks(names, Axis::Rows, cells, viewport.scale, |_| line) {
        let y = viewport.pixels(IVec2::Y * row, IVec2::Y * (row + 1)).centre().y as i32;
        if unit.is_empty() || y - area.min.y >= line * 3 / 4 {
            canvas.fill(
                Rect::new(IVec2::new(area.min.x - style.gap, y), IVec2::new(style.gap, 1)),
                Style::FAINT,
            );
            canvas.text(
                IVec2::new(area.min.x - style.gap - 2 - font.width(&numeral), y - line / 2),
                &numeral,
                font,
                Style::TEXT,
            );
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
    let is_tick = |&index: &i32| {
        number(index) % stride == 0 && (index == 0 || number(index - 1) != number(index))
    };
    (0..count).filter(is_tick).map(|index| (index, names.numeral(axis, number(index)))).collect()
}
