//! The words and buttons beside the board.

use glam::IVec2;

use super::Tactics;
use super::writer::Writer;
use crate::play::Action;
use crate::play::run::Run;
use crate::render::hud::{Style, Tone, wrap};
use crate::render::plan::{BACKGROUND, Legend, Sightlines};
use crate::render::{Canvas, Rect};

/// What a click on a square does.
const TOOLS: [(Action, &str); 3] =
    [(Action::PickViewer, "Viewer"), (Action::PickTarget, "Target"), (Action::Elemental, "Wall")];

/// The colours of a button that is off, and of one that is off and under the pointer.
const BUTTON: u32 = 0x2c_31_44;
const HOVERED_BUTTON: u32 = 0x4c_54_70;

/// What a click on a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Chooses one of [`TOOLS`].
    Tool(Action),
    Size(usize),
    /// The same as its key.
    Press(Action),
    /// Takes away the viewer, the target and the walls.
    Clear,
}

/// The panel while it is being drawn, from the top down.
pub struct Panel<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    writer: &'a mut Writer,
    area: Rect,
    pointer: Option<IVec2>,
    /// Where the next thing goes.
    at: IVec2,
    pub buttons: Vec<(Rect, Button)>,
}

impl<'a, 'b> Panel<'a, 'b> {
    /// In characters, with its margins.
    pub const WIDTH: i32 = 29;

    pub fn new(
        canvas: &'a mut Canvas<'b>,
        writer: &'a mut Writer,
        area: Rect,
        pointer: Option<IVec2>,
    ) -> Self {
        canvas.fill(area, BACKGROUND);
        let margin = IVec2::new(writer.character.x, writer.gap());
        // A terminal cannot spare a margin on the right.
        let far_margin = if writer.gap() > 0 { margin } else { IVec2::ZERO };
        let area = Rect { min: area.min + margin, max: area.max - far_margin };
        Self { canvas, writer, area, pointer, at: area.min, buttons: Vec::new() }
    }

    /// Names the square that is pointed at, and gives the answer. `refusal` is why the last thing
    /// that was asked for was not done.
    pub fn add_answer(&mut self, square: IVec2, refusal: Option<&str>, run: &Run) {
        let (level, tactics) = (run.game.level(), &run.view.tactics);
        let names = run.settings().names(level);
        let mut place = names.describe(square);
        if tactics.question.wall_on(square).is_some() {
            place += " (elemental wall)";
        } else if level.sight.as_ref().is_some_and(|sight| !sight.is_open(square)) {
            place = format!("{} rock", names.place(square));
        }
        self.paragraph(&place, Style::ACCENT, 2);

        let invitation = || "Pick a square to see from".into();
        self.paragraph(&tactics.headline(names).unwrap_or_else(invitation), Style::TEXT, 1);
        let answer = tactics.sightlines().zip(level.sight.as_ref());
        let misfit = answer.and_then(|(lines, sight)| sight.misfit(lines.viewer));
        let warning = refusal
            .map(String::from)
            .or(misfit.map(|it| format!("It cannot stand there: {}", it.words(names))));
        self.paragraph(&warning.unwrap_or_default(), Tone::Wary.colour(), 2);
        let verdict = answer.and_then(|(Sightlines { viewer, aim, .. }, sight)| {
            let (target, verdict) = aim?;
            let tone = if verdict.is_clear { Tone::Good } else { Tone::Bad };
            Some((verdict.words(sight, viewer, target, names), tone))
        });
        let (words, tone) = verdict.unwrap_or_default();
        self.paragraph(&words, tone.colour(), 3);
    }

    /// The buttons, with that of the chosen `tool` lit.
    pub fn add_buttons(&mut self, tool: Action, run: &Run) {
        let (keys, question) = (&run.settings().bindings, &run.view.tactics.question);
        let keyed = |action: Action, name: &str| format!("{} {name}", keys.prompt(action));
        self.paragraph("A click places the", Style::FAINT, 1);
        self.row(
            TOOLS.map(|(action, name)| (keyed(action, name), Button::Tool(action), action == tool)),
        );

        let size = keyed(Action::CreatureSize, &format!("Size: {}", question.size_name()));
        self.paragraph(&size, Style::FAINT, 1);
        let sizes = Tactics::SIZES.into_iter().enumerate();
        self.row(sizes.map(|(index, (_, side))| {
            (format!("{side}x{side}"), Button::Size(index), index == question.size)
        }));

        let press = |action: Action, name: &str, is_on: bool| {
            (keyed(action, name), Button::Press(action), is_on)
        };
        if run.game.level().sight.as_ref().is_some_and(|sight| sight.has_smoke()) {
            let name = if question.smoke_blocks { "Smoke blocks" } else { "Smoke is seen through" };
            self.row([press(Action::Smoke, name, question.smoke_blocks)]);
        }
        self.row([
            press(Action::Use, "Stand there", false),
            ("Clear".into(), Button::Clear, false),
            press(Action::Map, "Close", false),
        ]);
    }

    /// Fills the rest of a window's panel, if all of the legend fits.
    pub fn add_legend(&mut self, legend: &Legend) {
        let (small, width) = (self.writer.style.smaller(), self.area.size().x);
        let corner = self.at + IVec2::new(3, self.writer.gap());
        if self.writer.labels.is_none() && corner.y + legend.height(small, width) <= self.area.max.y
        {
            legend.draw(self.canvas, small, corner, width);
        }
    }

    /// Wrapped text. It always takes up `lines` lines, so that no button moves from under the pointer.
    fn paragraph(&mut self, text: &str, colour: u32, lines: i32) {
        let (character, columns) =
            (self.writer.character, self.area.size().x / self.writer.character.x);
        for (row, line) in (0..lines).zip(wrap(text, columns.max(8) as usize)) {
            self.writer.write(self.canvas, self.at + IVec2::Y * row * character.y, line, colour);
        }
        self.at.y += lines * character.y + self.writer.gap() / 3;
    }

    /// Buttons side by side, each with its words and whether it is on. They wrap if they must.
    fn row(&mut self, buttons: impl IntoIterator<Item = (String, Button, bool)>) {
        let (gap, character) = (self.writer.gap(), self.writer.character);
        let padding = IVec2::new(gap * 2 / 3, gap / 2);
        let height = character.y + 2 * padding.y;
        for (words, button, is_on) in buttons {
            let size = IVec2::new(self.writer.width(&words) + 2 * padding.x, height);
            if self.at.x > self.area.min.x && self.at.x + size.x > self.area.max.x {
                self.at = IVec2::new(self.area.min.x, self.at.y + height + gap);
            }
            let area = Rect::new(self.at, size);
            let (background, colour) = if is_on {
                (Style::ACCENT, BACKGROUND)
            } else if self.pointer.is_some_and(|pixel| area.contains(pixel)) {
                (HOVERED_BUTTON, Style::TEXT)
            } else {
                (BUTTON, Style::TEXT)
            };
            self.canvas.panel(area, gap, background);
            self.writer.write(self.canvas, area.min + padding, &words, colour);
            self.buttons.push((area, button));
            self.at.x += size.x + if gap > 0 { gap * 2 / 3 } else { character.x };
        }
        self.at = IVec2::new(self.area.min.x, self.at.y + height + gap);
    }
}
