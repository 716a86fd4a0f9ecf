//! Editing from above: the whole map, painted with the mouse, with the palette beside it.

use glam::{DVec2, IVec2};

use super::stroke::Stroke;
use super::{Editor, words};
use crate::edit::{self, Surface};
use crate::play::Action;
use crate::play::controls::Controls;
use crate::play::run::Run;
use crate::play::screen::{Response, Screen};
use crate::render::hud::{PaletteLayout, Style};
use crate::render::plan::{BACKGROUND, Chart, Symbol, Viewport};
use crate::render::{Canvas, Rect};
use crate::text::printable;
use crate::world::{Pose, Shape, cell_of, cells_between, centre_of};

/// The cells of void that are first shown around the map, to build in.
const MARGIN: i32 = 4;

/// The least and the most pixels to a cell.
const SCALES: (f64, f64) = (0.5, 96.0);

const ZOOM_STEP: f64 = 1.3;

/// How fast the walking keys move the map, in heights of the screen each second.
const PAN_SPEED: f64 = 0.9;

#[derive(Debug, Default)]
pub struct PaintScreen {
    /// Where the grid lay when it was opened for editing. So the picture keeps still as the grid grows.
    viewport: Option<Viewport>,
    /// Where the palette was last drawn.
    palette: Option<PaletteLayout>,
    pointer: Option<IVec2>,
    controls: Controls,
    /// Whether the key that drags out boxes is down.
    is_boxing: bool,
    /// In the cells of the viewport. The last may be held; the others wait only to be painted.
    strokes: Vec<Stroke>,
    is_held: bool,
}

impl PaintScreen {
    /// The cell of the viewport that the pointer is on.
    fn pointed(&self) -> Option<IVec2> {
        let pixel = self
            .pointer
            .filter(|&it| self.palette.is_some_and(|palette| !palette.area.contains(it)))?;
        Some(cell_of(self.viewport?.position(pixel.as_vec2() + 0.5)))
    }

    /// The same cell, in the grid as it now is.
    fn hovered(&self, run: &Run) -> Option<IVec2> {
        Some(self.pointed()? + run.editor.as_ref()?.map().offset)
    }

    fn use_tool(&mut self, action: Action, run: &mut Run) {
        let Some(editor) = &mut run.editor else { return };
        let (brushes, map) = (&mut editor.brushes, editor.draft.shown());
        let on_palette =
            self.palette.zip(self.pointer).and_then(|(palette, pixel)| palette.target(pixel));
        match (action, self.pointed(), on_palette) {
            (Action::Place, _, Some(target)) => {
                brushes.click(target, map);
                self.palette = self.palette.map(|it| brushes.layout(it.area, it.style));
            }
            (Action::Sample, Some(cell), _) => brushes.sample(map, cell + map.offset),
            (_, Some(cell), _) => {
                let brush = brushes.for_action(action, Surface::Ground);
                self.strokes.push(Stroke::new(action, brush, self.is_boxing, cell));
                self.is_held = true;
            }
            _ => {}
        }
        run.show_tool();
    }

    /// Paints what has been drawn since the last frame.
    fn paint(&mut self, run: &mut Run) {
        for stroke in &mut self.strokes {
            let is_new = stroke.is_new();
            let Some(mut cells) = stroke.take_cells() else { continue };
            run.change_draft(|draft| {
                cells.iter_mut().for_each(|cell| *cell += draft.shown().offset);
                if is_new {
                    draft.paint(&stroke.brush, &cells)
                } else {
                    draft.repaint(&stroke.brush, &cells)
                }
            });
        }
        self.strokes.drain(..self.strokes.len() - usize::from(self.is_held));
    }

    /// Zooms about the pointer.
    fn zoom(&mut self, factor: f64, size: IVec2) {
        let Some(viewport) = &mut self.viewport else { return };
        let pixel = self.pointer.unwrap_or(size / 2);
        let scale = viewport.scale * factor;
        let scale = if scale >= 3.0 { scale.round() } else { scale }.clamp(SCALES.0, SCALES.1);
        *viewport = Viewport::centred(
            viewport.position(pixel.as_vec2()),
            scale,
            Rect::new(pixel, IVec2::ZERO),
        );
    }

    /// Puts the player in the cell under the pointer, if that is floor.
    fn stand_at_pointer(&self, run: &mut Run) {
        if let Some(cell) =
            self.hovered(run).filter(|&it| run.game.level().tiles.get(it).is_walkable())
        {
            run.game.place(Pose { position: centre_of(cell), ..run.game.pose() });
        }
    }

    /// What is under the pointer, or how large the box is.
    fn remark(&self, run: &Run, editor: &Editor) -> String {
        if let Some(size) = self.strokes.last().and_then(Stroke::size) {
            return format!("{} x {}", size.x, size.y);
        }
        let level = run.game.level();
        let Some(cell) = self.hovered(run).filter(|&cell| level.tiles.contains(cell)) else {
            return format!("{} x {} cells", level.tiles.size().x, level.tiles.size().y);
        };
        format!(
            "{} · {}",
            level.names.describe(cell),
            printable(&edit::swatch_at(editor.map(), cell).name)
        )
    }
}

impl Screen for PaintScreen {
    fn press(&mut self, action: Action, run: &mut Run) -> Response {
        // Whatever comes next, the stroke that was being drawn has ended.
        self.is_held &= action.is_held() || matches!(action, Action::ZoomIn | Action::ZoomOut);
        self.paint(run);
        match action {
            Action::Map => return Response::Close,
            Action::Use => {
                self.stand_at_pointer(run);
                return Response::Close;
            }
            Action::Edit => {
                self.stand_at_pointer(run);
                return Response::Ignored;
            }
            Action::Seal => {
                let near = self.hovered(run).unwrap_or(run.game.pose().spot().cell);
                run.seal(edit::nearest_leak(run.game.world(), near, i32::MAX));
            }
            Action::Palette => {
                run.editor.iter_mut().for_each(|it| it.brushes.turn(1, it.draft.shown()))
            }
            Action::ZoomIn => self.zoom(ZOOM_STEP, run.view.size),
            Action::ZoomOut => self.zoom(ZOOM_STEP.recip(), run.view.size),
            Action::Sprint => self.is_boxing = true,
            Action::Undo | Action::Redo | Action::Save => return Response::Ignored,
            _ if action.is_for_editing() => self.use_tool(action, run),
            _ if action.is_held() => self.controls.press(action),
            _ => return Response::Ignored,
        }
        Response::Handled
    }

    fn release(&mut self, action: Action) {
        self.controls.release(action);
        self.is_boxing &= action != Action::Sprint;
        self.is_held &= self.strokes.last().is_some_and(|stroke| stroke.action != action);
    }

    fn point(&mut self, pixel: IVec2) -> bool {
        let has_moved = self.pointer.replace(pixel) != Some(pixel);
        if let Some((cell, stroke)) =
            self.pointed().zip(self.strokes.last_mut()).filter(|_| self.is_held)
        {
            stroke.extend_to(cell);
        }
        has_moved
    }

    fn advance(&mut self, seconds: f64, run: &mut Run) {
        let input = self.controls.next_input();
        let direction = DVec2::new(input.strafe + input.turn, -input.forward);
        if let Some(viewport) = self.viewport.as_mut().filter(|_| direction != DVec2::ZERO) {
            let pixels = direction * PAN_SPEED * seconds.min(0.1) * f64::from(run.view.size.y);
            viewport.origin -= pixels.round().as_ivec2();
            run.is_stale = true;
        }
        self.paint(run);
    }

    fn needs_pointer(&self) -> bool {
        true
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, run: &mut Run) {
        let Some(editor) = &run.editor else { return };
        let (size, style, has_words) =
            (canvas.size(), run.view.style(canvas.size()), run.view.has_window());
        let (map, line) = (editor.map(), style.font.height());
        let sidebar = Rect {
            min: IVec2::X * (size.x - (30 * style.font.advance()).min(size.x / 3)),
            max: size,
        };
        let footer = if has_words { 3 * line + 3 * style.gap } else { 0 };
        let area =
            Rect { min: IVec2::ZERO, max: IVec2::new(sidebar.min.x, (size.y - footer).max(0)) };
        let first = *self.viewport.get_or_insert_with(|| {
            let cells = run.game.level().tiles.size();
            let scale = Viewport::scale_to_fit(cells + 2 * MARGIN, area.size())
                .clamp(SCALES.0, f64::from(2 * line));
            Viewport::centred(cells.as_dvec2() / 2.0 - map.offset.as_dvec2(), scale, area)
        });
        let viewport =
            Viewport { origin: first.point(-map.offset.as_dvec2()).round().as_ivec2(), ..first };

        let mut sheet = canvas.clipped(area);
        draw_map(&mut sheet, viewport, editor, run);
        let (glowing, ink) = editor.glow();
        glowing
            .iter()
            .for_each(|&cell| sheet.frame(viewport.pixels(cell, cell + 1).grown(1), 3, ink));
        if let Some(cell) = self.hovered(run) {
            sheet.frame(viewport.pixels(cell, cell + 1).grown(2), 2, Style::ACCENT);
        }
        canvas.fill(sidebar, BACKGROUND);
        let palette = self.palette.insert(editor.brushes.layout(sidebar, style));
        editor.brushes.draw(canvas, palette, self.pointer, has_words);
        if has_words {
            let footer = Rect { min: area.max.with_x(0), max: size.with_x(area.max.x) };
            self.draw_footer(&mut canvas.clipped(footer), style, editor, run);
        }
    }

    fn draw_captions(&self, canvas: &mut Canvas<'_>, run: &Run) {
        let (style, captions) = (run.view.style(canvas.size()), run.status.captions());
        let right = self.palette.map_or(canvas.size().x, |palette| palette.area.min.x);
        let mut room = Rect::new(IVec2::ZERO, canvas.size().with_x(right)).grown(-style.gap);
        for caption in [&captions.banner, &captions.notice].into_iter().flatten() {
            room.min.y = caption.draw(canvas, style, room, IVec2::ZERO).max.y + 2 * style.gap;
        }
    }
}

impl PaintScreen {
    fn draw_footer(&self, canvas: &mut Canvas<'_>, style: Style, editor: &Editor, run: &Run) {
        use Action::*;
        let keys =
            |actions: &[(Action, &str)]| words::keys(actions, &run.settings().bindings, true);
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
            (Help, "more"),
        ];
        let lines = [
            (format!("{} · {}", words::title(editor), self.remark(run, editor)), Style::TEXT),
            (keys(&tools), Style::FAINT),
            (keys(&others), Style::FAINT),
        ];
        let area = canvas.area();
        canvas.fill(area, BACKGROUND);
        for (row, (text, colour)) in (0..).zip(lines) {
            let at =
                area.min + IVec2::new(2 * style.gap, 3 * style.gap / 2 + row * style.font.height());
            canvas.text(at, &text, style.font, colour);
        }
    }
}

/// The chart, with what the editor needs besides: walls' own pictures, every actor, and the start.
fn draw_map(canvas: &mut Canvas<'_>, viewport: Viewport, editor: &Editor, run: &Run) {
    let (chart, map, level) = (&run.view.charts()[0], editor.map(), run.game.level());
    chart.draw(canvas, viewport, None);
    let [first, last] =
        [canvas.area().min, canvas.area().max].map(|it| cell_of(viewport.position(it.as_vec2())));
    let shown = cells_between(first.max(IVec2::ZERO), last.min(level.tiles.size() - 1));
    let own = shown.filter(|&cell| !"01 ".contains(map.character(cell)));
    let own = Vec::from_iter(own.take(if viewport.scale >= 4.0 { usize::MAX } else { 0 }));
    for &cell in &own {
        if let Shape::Wall([face, ..]) | Shape::Masked(face) = level.tiles.get(cell).shape {
            chart.draw_block(canvas, viewport, cell, face);
        }
    }
    for spawn in &level.spawns {
        chart.draw_landmark(canvas, viewport, &spawn.icon(&map.world().materials));
    }
    let radius = Chart::symbol_radius(viewport, canvas);
    for start in &map.model().layout.players {
        Symbol::Start(start.facing.step().as_vec2()).draw(
            canvas,
            viewport.point(centre_of(start.cell)),
            radius,
        );
    }
    chart.draw_faults(canvas, viewport, run.faults());
    let pose = run.game.pose();
    Symbol::Player(pose.forward().as_vec2()).draw(
        canvas,
        viewport.point(pose.position),
        0.7 * radius,
    );
}
