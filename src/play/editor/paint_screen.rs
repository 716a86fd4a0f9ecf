//! Editing from above: the whole map, painted with the mouse, with the palette beside it.
//!
//! A grid that grows to the north or the west renumbers its cells. So that the picture keeps still, the
//! viewport and the strokes count cells as the draft's first version did. Adding a version's `offset`
//! gives the cell in its own grid.

use glam::{DVec2, IVec2};

use super::stroke::Stroke;
use super::swatches::swatch_at;
use super::{Editor, overhead, words};
use crate::edit::{self, Surface};
use crate::play::Action;
use crate::play::controls::Controls;
use crate::play::run::Run;
use crate::play::screen::{Response, Screen};
use crate::render::hud::{self, Style};
use crate::render::plan::{BACKGROUND, Viewport};
use crate::render::{Canvas, Rect};
use crate::text::printable;
use crate::world::{Pose, cell_of, centre_of};

/// The cells of void that are first shown around the map, to build in.
const MARGIN: i32 = 4;

/// The least and the most pixels to a cell.
const MIN_SCALE: f64 = 0.5;
const MAX_SCALE: f64 = 96.0;

/// From this many pixels to a cell, the scale is a whole number, so that all cells are of one size.
const LEAST_WHOLE_SCALE: f64 = 3.0;

/// The palette's width, in characters.
const SIDEBAR_WIDTH: i32 = 33;

const ZOOM_STEP: f64 = 1.3;

/// How fast the walking keys move the map, in heights of the screen each second.
const PAN_SPEED: f64 = 0.9;

/// A frame that takes longer than this, in seconds, moves the map no further.
const LONGEST_PAN: f64 = 0.1;

#[derive(Debug, Default)]
pub struct PaintScreen {
    viewport: Option<Viewport>,
    /// Whether the next frame must show the player.
    seeks_player: bool,
    /// Where the map and the palette were last drawn.
    area: Option<Rect>,
    palette: Option<(Rect, Style)>,
    pointer: Option<IVec2>,
    controls: Controls,
    /// Whether the key that drags out boxes is down.
    is_boxing: bool,
    /// Those that have ended since the last frame, and the one that is being dragged.
    strokes: Vec<Stroke>,
    /// Whether the last of them is still being dragged.
    is_dragging: bool,
}

impl PaintScreen {
    /// Opens as the map was last left, if it has been open before.
    pub fn new(editor: &Editor) -> Self {
        Self { viewport: editor.viewport, seeks_player: true, ..Self::default() }
    }

    /// The cell of the viewport that the pointer is on.
    fn pointed(&self) -> Option<IVec2> {
        let pixel = self.pointer.filter(|&it| self.area.is_some_and(|area| area.contains(it)))?;
        Some(cell_of(self.viewport?.position(pixel.as_vec2() + 0.5)))
    }

    /// The same cell, in the grid as it now is.
    fn hovered(&self, run: &Run) -> Option<IVec2> {
        Some(self.pointed()? + run.editor.as_ref()?.map().offset)
    }

    fn use_tool(&mut self, action: Action, run: &mut Run) {
        let Some(editor) = &mut run.editor else { return };
        let (brushes, map) = (&mut editor.brushes, editor.draft.shown());
        let palette = self.palette.map(|(area, style)| brushes.layout(area, style));
        let on_palette = palette.zip(self.pointer).and_then(|(it, pixel)| it.target(pixel));
        match (action, self.pointed(), on_palette) {
            (Action::Place, _, Some(target)) => brushes.click(target, map),
            (Action::Sample, Some(cell), _) => brushes.sample(map, cell + map.offset),
            (_, Some(cell), _) => {
                let brush = brushes.for_action(action, Surface::Ground);
                self.strokes.push(Stroke::new(action, brush, self.is_boxing, cell));
                self.is_dragging = true;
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
        let ended = self.strokes.len() - usize::from(self.is_dragging);
        self.strokes.drain(..ended);
    }

    /// Zooms about the pointer.
    fn zoom(&mut self, factor: f64, size: IVec2) {
        let Some(viewport) = &mut self.viewport else { return };
        let pixel = self.pointer.unwrap_or(size / 2);
        let scale = viewport.scale * factor;
        let scale = if scale >= LEAST_WHOLE_SCALE { scale.round() } else { scale };
        let scale = scale.clamp(MIN_SCALE, MAX_SCALE);
        let position = viewport.position(pixel.as_vec2());
        *viewport = Viewport::centred(position, scale, Rect::new(pixel, IVec2::ZERO));
    }

    /// Puts the player in the cell under the pointer, if that is floor.
    fn stand_at_pointer(&self, run: &mut Run) {
        if let Some(cell) =
            self.hovered(run).filter(|&it| run.game.level().tiles.get(it).is_walkable())
        {
            run.game.place(Pose { position: centre_of(cell), ..run.game.pose() });
        }
    }

    /// The viewport for the grid as it now is. If need be, it first moves to show the player.
    fn viewport_in(&mut self, area: Rect, style: Style, editor: &Editor, run: &Run) -> Viewport {
        let (offset, line) = (editor.map().offset.as_dvec2(), f64::from(style.font.height()));
        let viewport = self.viewport.get_or_insert_with(|| {
            let cells = run.game.level().tiles.size();
            let scale = Viewport::scale_to_fit(cells + 2 * MARGIN, area.size());
            // At first, a cell is from a third of a line of text to two lines high.
            let scale = scale.clamp((line / 3.0).floor(), 2.0 * line);
            Viewport::centred(cells.as_dvec2() / 2.0 - offset, scale, area)
        });
        let player = run.game.pose().position - offset;
        if std::mem::take(&mut self.seeks_player)
            && !area.contains(viewport.point(player).as_ivec2())
        {
            *viewport = Viewport::centred(player, viewport.scale, area);
        }
        Viewport { origin: viewport.point(-offset).round().as_ivec2(), ..*viewport }
    }

    /// What is under the pointer, or how large the box is.
    fn remark(&self, run: &Run, editor: &Editor) -> String {
        let level = run.game.level();
        let cell = self.hovered(run).filter(|&cell| level.tiles.contains(cell));
        match (self.strokes.last().and_then(Stroke::size), cell) {
            (None, Some(cell)) => {
                let name = swatch_at(editor.map(), cell).name;
                format!("{} · {}", level.names.describe(cell), printable(&name))
            }
            (size, _) => {
                let size = size.unwrap_or(level.tiles.size());
                format!("{} x {} cells", size.x, size.y)
            }
        }
    }
}

impl Screen for PaintScreen {
    fn press(&mut self, action: Action, run: &mut Run) -> Response {
        // Anything but moving or zooming the map ends the stroke that was being dragged.
        self.is_dragging &= action.is_held() || matches!(action, Action::ZoomIn | Action::ZoomOut);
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
            Action::Palette if let Some(editor) = &mut run.editor => {
                editor.brushes.turn(1, editor.draft.shown());
            }
            Action::ZoomIn => self.zoom(ZOOM_STEP, run.view.size),
            Action::ZoomOut => self.zoom(ZOOM_STEP.recip(), run.view.size),
            Action::NextFault => {
                self.seeks_player = true;
                return Response::Ignored;
            }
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
        self.is_dragging &= self.strokes.last().is_some_and(|stroke| stroke.action != action);
    }

    fn point(&mut self, pixel: IVec2) -> bool {
        let has_moved = self.pointer.replace(pixel) != Some(pixel);
        if self.is_dragging
            && let Some(cell) = self.pointed()
            && let Some(stroke) = self.strokes.last_mut()
        {
            stroke.extend_to(cell);
        }
        has_moved
    }

    fn advance(&mut self, seconds: f64, run: &mut Run) {
        let direction = self.controls.next_pan();
        if let Some(viewport) = self.viewport.as_mut().filter(|_| direction != DVec2::ZERO) {
            let pixels =
                direction * PAN_SPEED * seconds.min(LONGEST_PAN) * f64::from(run.view.size.y);
            viewport.origin -= pixels.round().as_ivec2();
            run.is_stale = true;
        }
        if let Some(editor) = &mut run.editor {
            editor.viewport = self.viewport;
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
        let (size, has_words) = (canvas.size(), run.view.has_window());
        let style = run.view.style(size);
        let sidebar_width = (SIDEBAR_WIDTH * style.font.advance()).min(size.x / 3);
        let footer_height = if has_words { 3 * (style.font.height() + style.gap) } else { 0 };
        let corner = (size - IVec2::new(sidebar_width, footer_height)).max(IVec2::ZERO);
        let area = *self.area.insert(Rect { min: IVec2::ZERO, max: corner });

        canvas.fill(Rect { min: corner.with_x(0), max: size }, BACKGROUND);
        let viewport = self.viewport_in(area, style, editor, run);
        overhead::draw_map(&mut canvas.clipped(area), viewport, self.hovered(run), editor, run);
        if has_words {
            let footer = Rect { min: corner.with_x(0), max: size.with_x(corner.x) };
            let heading = format!("{} · {}", words::title(editor), self.remark(run, editor));
            overhead::draw_footer(
                &mut canvas.clipped(footer),
                style,
                &heading,
                &run.settings().bindings,
            );
        }
        let sidebar = Rect { min: corner.with_y(0), max: size };
        canvas.fill(sidebar, BACKGROUND);
        self.palette = Some((sidebar, style));
        editor.brushes.draw(
            canvas,
            &editor.brushes.layout(sidebar, style),
            self.pointer,
            has_words,
        );
    }

    fn draw_captions(&self, canvas: &mut Canvas<'_>, run: &Run) {
        let (style, captions) = (run.view.style(canvas.size()), run.status.captions());
        let right = self.palette.map_or(canvas.size().x, |(area, _)| area.min.x);
        let room = Rect::new(IVec2::ZERO, canvas.size().with_x(right)).grown(-style.gap);
        captions.draw_stacked(canvas, style, room, hud::TOP_LEFT);
    }
}
