//! Draws the map that is painted on, and the words below it.

use glam::IVec2;

use super::{Editor, words};
use crate::play::run::Run;
use crate::play::{Action, Bindings};
use crate::render::Canvas;
use crate::render::hud::Style;
use crate::render::plan::{Chart, Symbol, Viewport};
use crate::world::{Shape, cell_of, cells_between, centre_of};

/// In cells of fewer pixels than this, a wall's picture would be only a blur.
const LEAST_FOR_PICTURES: f64 = 4.0;

/// The chart, and what an author needs besides: the pictures of defined walls, every actor, the
/// start, and the cell that the pointer is on.
pub fn draw_map(
    canvas: &mut Canvas<'_>,
    viewport: Viewport,
    hovered: Option<IVec2>,
    editor: &Editor,
    run: &Run,
) {
    let (chart, map, level) = (&run.view.charts()[0], editor.map(), run.game.level());
    chart.draw(canvas, viewport, None);
    if viewport.scale >= LEAST_FOR_PICTURES {
        let corners = [canvas.area().min, canvas.area().max];
        let [first, last] = corners.map(|it| cell_of(viewport.position(it.as_vec2())));
        for cell in cells_between(first, last).filter(|&cell| map.character(cell) != '1') {
            if let Shape::Wall([face, ..]) | Shape::Masked(face) = level.tiles.get(cell).shape {
                chart.draw_block(canvas, viewport, cell, face);
            }
        }
    }
    for spawn in &level.spawns {
        chart.draw_landmark(canvas, viewport, &spawn.icon(&map.world().materials));
    }
    let (radius, pose) = (Chart::symbol_radius(viewport, canvas), run.game.pose());
    for start in &map.model().layout.players {
        let centre = viewport.point(centre_of(start.cell));
        Symbol::Start(start.facing.step().as_vec2()).draw(canvas, centre, radius);
    }
    chart.draw_faults(canvas, viewport, run.faults());
    let centre = viewport.point(pose.position);
    Symbol::Player(pose.forward().as_vec2()).draw(canvas, centre, 0.7 * radius);

    let square = |cell: IVec2| viewport.pixels(cell, cell + 1).grown(2);
    if let Some(cell) = hovered {
        canvas.frame(square(cell), 2, Style::ACCENT);
    }
    let (glowing, ink) = editor.glow();
    glowing.iter().for_each(|&cell| canvas.frame(square(cell), 3, ink));
}

/// A heading, and two lines of keys.
pub fn draw_footer(canvas: &mut Canvas<'_>, style: Style, heading: &str, bindings: &Bindings) {
    use Action::*;
    let tools = [
        (Place, "paint"),
        (Sprint, "box"),
        (Remove, "clear"),
        (Raise, "raise"),
        (Lower, "lower"),
        (Sample, "take as brush"),
        (Seal, "seal"),
    ];
    let others = [
        (Undo, "undo"),
        (Save, "save"),
        (Use, "stand here"),
        (Edit, "play from here"),
        (Map, "back"),
    ];
    let tools = words::keys(&tools, bindings, true);
    let others = words::keys(&others, bindings, true) + " · walking keys move · wheel zooms";
    let lines = [(heading, Style::TEXT), (&tools, Style::FAINT), (&others, Style::FAINT)];
    let corner = canvas.area().min + IVec2::new(4, 3) * style.gap / 2;
    for (row, (text, colour)) in (0..).zip(lines) {
        canvas.text(corner + IVec2::Y * row * style.font.height(), text, style.font, colour);
    }
}
