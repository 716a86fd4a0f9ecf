//! The full map of a battle map, whose squares can be pointed at and picked.

use glam::{DVec2, IVec2};

use super::Tactics;
use super::panel::{Button, Panel};
use super::writer::Writer;
use crate::play::run::Run;
use crate::play::screen::{Keystroke, Response, Screen};
use crate::play::screens::MapScreen;
use crate::play::{Action, Key};
use crate::render::hud::{self, Label, Style};
use crate::render::plan::{BACKGROUND, Legend, Sightlines, Viewport, ticks};
use crate::render::{Canvas, Rect};
use crate::world::sight::Area;
use crate::world::{Axis, Pose, cell_of, centre_of};

const ZOOM_STEP: f64 = 1.5;

/// Zooming in stops when this few squares span the board's longer side.
const LEAST_SQUARES: f64 = 5.0;

#[derive(Debug)]
pub struct BoardScreen {
    /// The square that the pointer or the keys are on.
    cursor: IVec2,
    pointer: Option<IVec2>,
    /// What a click on a square does.
    tool: Action,
    /// Why the last thing that was asked for was not done.
    refusal: Option<&'static str>,
    zoom: f64,
    /// The position that is kept in the middle, as far as the board's edges allow.
    focus: DVec2,
    /// Where the board and the buttons were last drawn.
    board: Option<(Viewport, Rect)>,
    buttons: Vec<(Rect, Button)>,
    /// The words of the last frame, if a terminal is to write them.
    labels: Option<Vec<Label>>,
}

impl BoardScreen {
    pub fn new(run: &Run) -> Self {
        let cursor = run.view.tactics.question.viewer.unwrap_or(run.game.pose().spot().cell);
        Self {
            cursor,
            pointer: None,
            tool: Action::PickViewer,
            refusal: None,
            zoom: 1.0,
            focus: centre_of(cursor),
            board: None,
            buttons: Vec::new(),
            labels: None,
        }
    }

    /// The square under the pointer.
    fn pointed(&self) -> Option<IVec2> {
        let ((viewport, area), pixel) = self.board.zip(self.pointer)?;
        area.contains(pixel).then(|| cell_of(viewport.position(pixel.as_vec2() + 0.5)))
    }

    fn is_pointer_off_board(&self) -> bool {
        self.pointer.is_some() && self.pointed().is_none()
    }

    fn click(&mut self, run: &mut Run) -> Response {
        let is_under =
            |(area, _): &&(Rect, Button)| self.pointer.is_some_and(|it| area.contains(it));
        let tactics = &mut run.view.tactics;
        match self.buttons.iter().find(is_under).map(|&(_, button)| button) {
            Some(Button::Tool(tool)) => self.tool = tool,
            Some(Button::Size(size)) => tactics.question.size = size,
            Some(Button::Press(action)) => return self.press(action, run),
            Some(Button::Clear) => (*tactics, self.tool) = (Tactics::default(), Action::PickViewer),
            None if self.pointed().is_some() => return self.press(self.tool, run),
            None => {}
        }
        Response::Handled
    }

    fn use_tool(&mut self, tool: Action, run: &mut Run) -> Result<(), &'static str> {
        let (level, tactics, square) = (run.game.level(), &mut run.view.tactics, self.cursor);
        let Some(sight) = &level.sight else { return Ok(()) };
        let question = &mut tactics.question;
        match tool {
            Action::Elemental => return tactics.toggle_wall(square, level, sight),
            Action::PickTarget if question.target == Some(square) => question.target = None,
            Action::PickTarget => question.target = Some(square),
            _ if sight.is_open(square) => question.viewer = Some(square),
            _ => return Err("Nothing can stand in solid rock"),
        }
        tactics.is_shown = true;
        Ok(())
    }

    /// Puts the player on the picked square, or with none on the cursor's, facing the target.
    fn stand(&self, run: &mut Run) {
        let (level, question) = (run.game.level(), &mut run.view.tactics.question);
        let square = match question.viewer {
            Some(viewer) => viewer,
            None if self.is_pointer_off_board() => run.game.pose().spot().cell,
            None => self.cursor,
        };
        let Some(position) = level.nearest_room(square) else { return };
        let pose = match question.target.filter(|&target| target != square) {
            Some(target) => {
                Pose { level: 0, position, heading: (centre_of(target) - position).to_angle() }
            }
            None => level.facing_inwards(0, position),
        };
        // From now on sight follows the player, unless the square is one that they cannot enter.
        question.viewer.take_if(|&mut viewer| viewer == cell_of(position));
        run.game.place(pose);
    }

    /// Zooms about the cursor.
    fn zoom_by(&mut self, factor: f64, run: &Run) {
        let squares = f64::from(run.game.level().tiles.size().max_element());
        self.zoom = (self.zoom * factor).min(squares / LEAST_SQUARES).max(1.0);
        self.focus = centre_of(self.cursor);
    }

    /// The viewport that fills `room`, and the part of that which the board covers.
    fn fit(&self, cells: IVec2, room: Rect) -> (Viewport, Rect) {
        let pixels = room.size().max(IVec2::ONE).as_dvec2();
        let scale = (pixels / cells.as_dvec2()).min_element() * self.zoom;
        let half = (pixels / scale).min(cells.as_dvec2()) / 2.0;
        let viewport =
            Viewport::centred(self.focus.clamp(half, cells.as_dvec2() - half), scale, room);
        (viewport, viewport.pixels(IVec2::ZERO, cells).within(room))
    }

    /// Draws the board within `room`, and outlines the squares that a click would take.
    fn draw_board(&mut self, canvas: &mut Canvas<'_>, room: Rect, run: &mut Run) {
        let level = run.game.level();
        let (viewport, area) = self.fit(level.tiles.size(), room);
        self.board = Some((viewport, area));
        let overlay = run.view.map_overlay(&run.game, run.inspector.as_ref(), 0, canvas.size());
        overlay.draw_board(&mut canvas.clipped(area), viewport);
        let outline = match self.tool {
            Action::PickViewer => run.view.tactics.creature_at(self.cursor, level),
            Action::Elemental => run.view.tactics.wall_at(self.cursor, level),
            _ => Area::square(self.cursor),
        };
        if !self.is_pointer_off_board() {
            Sightlines::frame(&mut canvas.clipped(area), viewport, outline, Style::TEXT);
        }
    }

    fn draw_panel(&mut self, canvas: &mut Canvas<'_>, writer: &mut Writer, area: Rect, run: &Run) {
        let aim = run.view.tactics.sightlines().and_then(|it| it.aim);
        let legend = Legend::of_sight(&run.view.charts()[0], aim.map(|(_, it)| it.is_clear));
        let mut panel = Panel::new(canvas, writer, area, self.pointer);
        panel.add_answer(self.cursor, self.refusal, run);
        panel.add_buttons(self.tool, run);
        panel.add_legend(&legend);
        self.buttons = panel.buttons;
    }

    /// Labels the rows and the columns, and lights those of the cursor.
    fn draw_rulers(&self, canvas: &mut Canvas<'_>, writer: &mut Writer, run: &Run) {
        let Some((viewport, area)) = self.board else { return };
        let (level, character, gap) = (run.game.level(), writer.character, writer.gap());
        let names = run.settings().names(level);
        for axis in [Axis::Columns, Axis::Rows] {
            let room = |numeral: &str| match axis {
                Axis::Columns => writer.width(numeral) + character.x / 2,
                Axis::Rows => character.y - gap,
            };
            for (index, numeral) in ticks(names, axis, level.tiles.size(), viewport.scale, room) {
                let middle = viewport.point(centre_of(IVec2::splat(index))).as_ivec2();
                let width = writer.width(&numeral);
                let (corner, on_board) = match axis {
                    Axis::Columns => (
                        IVec2::new(middle.x - width / 2, area.min.y - character.y - gap / 2),
                        middle.with_y(area.min.y),
                    ),
                    Axis::Rows => (
                        IVec2::new(area.min.x - width - gap, middle.y - character.y / 2),
                        middle.with_x(area.min.x),
                    ),
                };
                let colour =
                    if index == self.cursor[axis as usize] { Style::ACCENT } else { Style::FAINT };
                if area.contains(on_board) {
                    writer.write(canvas, corner, &numeral, colour);
                }
            }
        }
    }
}

impl Screen for BoardScreen {
    /// The cursor moves here because keys repeat and actions do not. Clicks are taken here because
    /// they mean whatever lies under the pointer.
    fn key(&mut self, stroke: Keystroke, run: &mut Run) -> Response {
        self.refusal = None;
        let step = run.settings().bindings.actions(stroke.key).find_map(|action| match action {
            Action::Forward => Some(IVec2::NEG_Y),
            Action::Back => Some(IVec2::Y),
            Action::Left | Action::TurnLeft => Some(IVec2::NEG_X),
            Action::Right | Action::TurnRight => Some(IVec2::X),
            _ => None,
        });
        match (stroke.key, step) {
            (Key::Click, _) => self.click(run),
            (Key::RightClick | Key::MiddleClick, _) if self.pointed().is_none() => {
                Response::Handled
            }
            (_, Some(step)) => {
                self.cursor =
                    (self.cursor + step).clamp(IVec2::ZERO, run.game.level().tiles.size() - 1);
                (self.focus, self.pointer) = (centre_of(self.cursor), None);
                Response::Handled
            }
            _ => Response::Ignored,
        }
    }

    fn press(&mut self, action: Action, run: &mut Run) -> Response {
        match action {
            Action::Map => return Response::Close,
            Action::Flood => return Response::Open(Box::new(MapScreen::replaying(run))),
            Action::Use => {
                self.stand(run);
                return Response::Close;
            }
            Action::PickViewer | Action::PickTarget | Action::Elemental => {
                self.refusal = self.use_tool(action, run).err()
            }
            Action::Sight | Action::CreatureSize | Action::Smoke => run.view.tactics.change(action),
            Action::ZoomIn => self.zoom_by(ZOOM_STEP, run),
            Action::ZoomOut => self.zoom_by(ZOOM_STEP.recip(), run),
            _ => return Response::Ignored,
        }
        Response::Handled
    }

    fn point(&mut self, pixel: IVec2) -> bool {
        let has_moved = self.pointer.replace(pixel) != Some(pixel);
        self.cursor = self.pointed().unwrap_or(self.cursor);
        has_moved
    }

    fn world_changed(&mut self, run: &mut Run) {
        self.cursor = self.cursor.min(run.game.level().tiles.size() - 1);
    }

    fn needs_pointer(&self) -> bool {
        true
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, run: &mut Run) {
        let size = canvas.size();
        let mut writer = Writer::new(run.view.style(size), run.view.character_size);
        let (character, gap) = (writer.character, writer.gap());
        // The panel takes no more than half the width, to a whole character.
        let middle = size.x / 2 / character.x * character.x;
        let panel_left = (size.x - Panel::WIDTH * character.x).max(middle);
        // The rulers go above the board and to its left.
        let min = IVec2::new(2 * character.x + 2 * gap, character.y + gap);
        let room = Rect { min, max: IVec2::new(panel_left, size.y - gap).max(min) };

        canvas.fill(canvas.area(), BACKGROUND);
        self.draw_board(canvas, room, run);
        self.draw_rulers(canvas, &mut writer, run);
        self.draw_panel(canvas, &mut writer, Rect { min: IVec2::X * panel_left, max: size }, run);
        self.labels = writer.labels;
    }

    fn draw_captions(&self, canvas: &mut Canvas<'_>, run: &Run) {
        let (style, captions) = (run.view.style(canvas.size()), run.status.captions());
        let room = self.board.map_or(canvas.area(), |(_, area)| area).grown(-style.gap);
        captions.draw_stacked(canvas, style, room, hud::TOP);
    }

    fn labels(&self) -> Option<&[Label]> {
        self.labels.as_deref()
    }
}
