//! Editing at the crosshair. The game below it still walks, turns and opens doors.

use glam::IVec2;

use super::paint_screen::PaintScreen;
use super::palette_screen::PaletteScreen;
use crate::edit::{Brush, Snapshot, Surface};
use crate::formats::cub::Meaning;
use crate::play::run::Run;
use crate::play::screen::{Response, Screen};
use crate::play::{Action, screens};
use crate::render::Canvas;
use crate::world::{Hit, Part};

#[derive(Debug)]
pub struct EditScreen;

/// The cell that a brush paints. What is not meant for a wall goes in front of it.
pub fn target(hit: &Hit, brush: &Brush, map: &Snapshot) -> IVec2 {
    let goes_in_front = match brush.meaning(map) {
        Meaning::Sprite | Meaning::Player => true,
        Meaning::Floor => matches!(brush, Brush::Picture(_) | Brush::Sky(_)),
        _ => false,
    };
    if goes_in_front { hit.before } else { hit.cell }
}

/// Uses a tool on what is under the crosshair.
fn use_tool(action: Action, run: &mut Run) {
    let (Some(hit), Some(editor)) = (run.view.pick(&run.game), &mut run.editor) else { return };
    if action == Action::Sample {
        editor.brushes.sample(editor.draft.shown(), hit.cell);
        return run.show_tool();
    }
    let surface = if hit.part == Part::Ceiling { Surface::Ceiling } else { Surface::Ground };
    let brush = editor.brushes.for_action(action, surface);
    let cell = target(&hit, &brush, editor.map());
    run.change_draft(|draft| draft.paint(&brush, &[cell]));
}

impl Screen for EditScreen {
    fn press(&mut self, action: Action, run: &mut Run) -> Response {
        match action {
            Action::Edit => {
                run.set_editing(false);
                run.status.dismiss_notice();
                return Response::Play;
            }
            Action::Undo => run.undo(),
            Action::Redo => run.redo(),
            Action::Save => return Response::Ignored,
            _ if run.is_covered => return Response::Ignored,
            Action::Map if let Some(editor) = &run.editor => {
                return Response::Open(Box::new(PaintScreen::new(editor)));
            }
            Action::Palette => return Response::Open(Box::new(PaletteScreen::default())),
            Action::Seal => run.seal(run.leak_in_reach()),
            // There is nothing to zoom here, so the wheel goes through the brushes.
            Action::ZoomIn | Action::ZoomOut if let Some(editor) = &mut run.editor => {
                editor.brushes.step(if action == Action::ZoomIn { -1 } else { 1 });
                run.show_tool();
            }
            _ if action.is_for_editing() => use_tool(action, run),
            _ => return Response::Ignored,
        }
        Response::Handled
    }

    fn advance(&mut self, seconds: f64, run: &mut Run) {
        let Some(editor) = &mut run.editor else { return };
        run.is_stale |= !editor.glowing.is_empty();
        editor.glow_left -= seconds;
        if editor.glow_left <= 0.0 {
            editor.glowing.clear();
        }
    }

    fn covers(&self) -> bool {
        false
    }

    fn is_opaque(&self) -> bool {
        false
    }

    /// Its marks are part of the view.
    fn draw(&mut self, _canvas: &mut Canvas<'_>, _run: &mut Run) {}

    fn draw_captions(&self, canvas: &mut Canvas<'_>, run: &Run) {
        screens::draw_captions(canvas, run);
    }
}
