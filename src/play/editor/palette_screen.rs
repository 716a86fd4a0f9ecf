//! The palette, opened over the view.

use glam::IVec2;

use super::brushes::Brushes;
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
        let margin = size / IVec2::new(7, 9);
        let area = Rect { min: margin, max: size - margin };
        self.place = Some((area, style));
        let layout = editor.brushes.layout(area, style);
        editor.brushes.draw(canvas, &layout, self.pointer, run.view.has_window());
        if let Some(character) = run.view.character_size {
            self.labels = terminal_labels(&editor.brushes, area, size, character);
        } else {
            let words_size = IVec2::new(style.font.width(KEYS), style.font.height());
            canvas.text(area.max - words_size - 2 * style.gap, KEYS, style.font, Style::FAINT);
        }
    }

    fn labels(&self) -> Option<&[Label]> {
        Some(&self.labels)
    }
}

/// The chosen brush and the keys, in the last two lines of `area`, as far as they fit a canvas of `size`.
fn terminal_labels(brushes: &Brushes, area: Rect, size: IVec2, character: IVec2) -> Vec<Label> {
    let name = format!("{:?}: {}", brushes.group(), printable(&brushes.chosen.name));
    let label = |above: i32, text: &str, colour: u32| {
        let at = IVec2::new(area.min.x, area.max.y) / character + IVec2::new(2, -above);
        let columns = (size.x / character.x - at.x).max(0) as usize;
        Label { at, text: text.chars().take(columns).collect(), colour, is_bold: false }
    };
    let mut labels = vec![label(2, &name, Style::ACCENT), label(1, KEYS, Style::FAINT)];
    labels.retain(|label| label.at.y >= 0 && !label.text.is_empty());
    labels
}
