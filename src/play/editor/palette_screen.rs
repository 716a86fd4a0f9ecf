//! The palette, opened over the view.

use glam::IVec2;

use crate::play::run::Run;
use crate::play::screen::{Keystroke, Response, Screen};
use crate::play::{Action, Key};
use crate::render::hud::{Label, PaletteTarget, Style};
use crate::render::{Canvas, Rect};
use crate::text::printable;

const KEYS: &str = "Arrows choose · PgDn turns the page · Enter closes";

#[derive(Debug, Default)]
pub struct PaletteScreen {
    pointer: Option<IVec2>,
    /// Where it was last drawn.
    place: Option<(Rect, Style)>,
    /// What a terminal writes over it.
    labels: Vec<Label>,
}

impl Screen for PaletteScreen {
    fn key(&mut self, stroke: Keystroke, run: &mut Run) -> Response {
        let (Some(editor), Some((area, style))) = (&mut run.editor, self.place) else {
            return Response::Ignored;
        };
        let (brushes, map) = (&mut editor.brushes, editor.draft.shown());
        let layout = brushes.layout(area, style);
        let columns = layout.columns as isize;
        let target = self.pointer.and_then(|pixel| layout.target(pixel));
        let mut response = Response::Handled;
        match (stroke.key, target) {
            (Key::Click, Some(target)) => {
                brushes.click(target, map);
                if matches!(target, PaletteTarget::Swatch(_)) {
                    response = Response::Close;
                }
            }
            (Key::Enter | Key::RightClick, _) => response = Response::Close,
            (Key::Left, _) => brushes.step(-1),
            (Key::Right, _) => brushes.step(1),
            (Key::Up, _) => brushes.step(-columns),
            (Key::Down, _) => brushes.step(columns),
            (Key::Tab | Key::PageDown | Key::WheelDown, _) => brushes.turn(1, map),
            (Key::PageUp | Key::WheelUp, _) => brushes.turn(-1, map),
            _ => return Response::Ignored,
        }
        // The keys are choosing, so the swatch under a still pointer is not the one to name.
        self.pointer.take_if(|_| !stroke.key.is_mouse());
        run.show_tool();
        response
    }

    fn press(&mut self, action: Action, _run: &mut Run) -> Response {
        match action {
            Action::Palette => Response::Close,
            _ if action.is_global() => Response::Ignored,
            _ => Response::Handled,
        }
    }

    fn point(&mut self, pixel: IVec2) -> bool {
        self.pointer.replace(pixel) != Some(pixel)
    }

    fn is_opaque(&self) -> bool {
        false
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, run: &mut Run) {
        let Some(editor) = &run.editor else { return };
        let (size, style) = (canvas.size(), run.view.style(canvas.size()));
        let area = Rect { min: size / IVec2::new(7, 9), max: size - size / IVec2::new(7, 9) };
        self.place = Some((area, style));
        let layout = editor.brushes.layout(area, style);
        editor.brushes.draw(canvas, &layout, self.pointer, run.view.has_window());
        let Some(character) = run.view.character_size else {
            let at =
                area.max - IVec2::new(style.font.width(KEYS), style.font.height()) - 2 * style.gap;
            return canvas.text(at, KEYS, style.font, Style::FAINT);
        };
        let name =
            format!("{:?}: {}", editor.brushes.group(), printable(&editor.brushes.chosen.name));
        let label = |above: i32, text: String, colour: u32| {
            let at = IVec2::new(area.min.x, area.max.y) / character + IVec2::new(2, -above);
            let text = text.chars().take((size.x / character.x - at.x).max(0) as usize).collect();
            Label { at, text, colour, is_bold: false }
        };
        self.labels = vec![label(2, name, Style::ACCENT), label(1, KEYS.into(), Style::FAINT)];
        self.labels.retain(|label| label.at.y >= 0 && !label.text.is_empty());
    }

    fn labels(&self) -> Option<&[Label]> {
        Some(&self.labels)
    }
}
