//! The map that fills the screen, with its zoom and the replay of the flood.

use glam::DVec2;

use crate::play::Action;
use crate::play::controls::Controls;
use crate::play::run::Run;
use crate::play::screen::{Response, Screen};
use crate::render::Canvas;
use crate::render::hud::{Caption, Tone};
use crate::render::plan::{Chart, Legend};

/// How long the replay of a flood takes, in seconds.
const REPLAY_TIME: f64 = 3.0;

const ZOOM_STEP: f64 = 1.5;

/// Zooming in stops when this few cells span the level's longer side.
const LEAST_CELLS: f64 = 4.0;

/// How fast the walking keys move a zoomed map, in widths of what is shown each second.
const PAN_SPEED: f64 = 0.8;

/// The flood, part of the way to its end.
#[derive(Clone, Copy, Debug)]
struct Replay {
    /// The step at which it escapes or is contained.
    last_step: u32,
    /// From 0 to 1.
    progress: f64,
}

#[derive(Debug)]
pub struct MapScreen {
    legend: Legend,
    /// The level shown, if the player has turned to one.
    page: Option<usize>,
    zoom: f64,
    /// From the player to the middle of what is shown, in cells.
    pan: DVec2,
    controls: Controls,
    replay: Option<Replay>,
}

impl MapScreen {
    pub fn new(run: &Run) -> Self {
        Self {
            legend: legend(run),
            page: None,
            zoom: 1.0,
            pan: DVec2::ZERO,
            controls: Controls::default(),
            replay: None,
        }
    }

    /// With the flood beginning to spread.
    pub fn replaying(run: &Run) -> Self {
        let mut map = Self::new(run);
        map.start_replay(run);
        map
    }

    fn start_replay(&mut self, run: &Run) {
        let chart = players_chart(run);
        let escape = chart.escape().and_then(|cell| chart.flood().steps(cell));
        let last_step = escape.unwrap_or_else(|| chart.flood().depth());
        (self.page, self.replay) = (None, Some(Replay { last_step, progress: 0.0 }));
    }

    fn level(&self, run: &Run) -> usize {
        self.page.unwrap_or(run.game.pose().level)
    }

    fn zoom_by(&mut self, factor: f64, run: &Run) {
        let cells = run.game.level().tiles.size().max_element();
        self.zoom = (self.zoom * factor).min(f64::from(cells) / LEAST_CELLS).max(1.0);
    }

    fn pan(&mut self, seconds: f64, run: &mut Run) {
        let direction = self.controls.next_pan();
        if direction != DVec2::ZERO && self.zoom > 1.0 {
            let cells = run.game.world().levels[self.level(run)].tiles.size().max_element();
            self.pan += direction * PAN_SPEED * seconds * f64::from(cells) / self.zoom;
            run.is_stale = true;
        }
    }

    /// Shows the level that is `floors` above, and names it.
    fn turn_page(&mut self, floors: isize, run: &mut Run) {
        let levels = &run.game.world().levels;
        let page = self.level(run).saturating_add_signed(floors).min(levels.len() - 1);
        (self.page, self.replay) = (Some(page), None);
        run.status.announce(Caption::new(Tone::Plain, levels[page].names.level_name(), ""));
    }
}

impl Screen for MapScreen {
    fn press(&mut self, action: Action, run: &mut Run) -> Response {
        match action {
            Action::Map => return Response::Close,
            Action::Flood => self.start_replay(run),
            Action::ZoomIn => self.zoom_by(ZOOM_STEP, run),
            Action::ZoomOut => self.zoom_by(ZOOM_STEP.recip(), run),
            Action::FloorUp => self.turn_page(1, run),
            Action::FloorDown => self.turn_page(-1, run),
            Action::NextFault | Action::NextEntrance => {
                self.pan = DVec2::ZERO;
                return Response::Ignored;
            }
            _ if action.is_held() => self.controls.press(action),
            _ => return Response::Ignored,
        }
        Response::Handled
    }

    fn release(&mut self, action: Action) {
        self.controls.release(action);
    }

    fn advance(&mut self, seconds: f64, run: &mut Run) {
        self.pan(seconds, run);
        let Some(replay) = self.replay.as_mut().filter(|replay| replay.progress < 1.0) else {
            return;
        };
        replay.progress = (replay.progress + seconds / REPLAY_TIME).min(1.0);
        run.is_stale = true;
        if replay.progress >= 1.0 {
            run.status.announce(outcome(players_chart(run), replay.last_step));
        }
    }

    fn world_changed(&mut self, run: &mut Run) {
        *self = Self { zoom: self.zoom, pan: self.pan, ..Self::new(run) };
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, run: &mut Run) {
        let flooded =
            self.replay.map(|replay| (replay.progress * f64::from(replay.last_step)) as u32);
        let (level, size) = (self.level(run), canvas.size());
        run.view.cast(&run.game, size);
        let overlay = run.view.map_overlay(&run.game, run.inspector.as_ref(), level, size);
        overlay.draw_full(canvas, &self.legend, self.zoom, &mut self.pan, flooded);
    }

    fn draw_captions(&self, canvas: &mut Canvas<'_>, run: &Run) {
        run.status.captions().draw_over_map(canvas, run.view.style(canvas.size()));
    }
}

fn players_chart(run: &Run) -> &Chart {
    &run.view.charts()[run.game.pose().level]
}

/// How a flood ended.
fn outcome(chart: &Chart, steps: u32) -> Caption {
    match chart.escape() {
        Some(cell) => {
            let place = chart.level().names.describe(cell);
            Caption::new(Tone::Bad, "The flood escapes", format!("at {place}, after {steps} steps"))
        }
        None => {
            let cells = chart.flood().count();
            Caption::new(Tone::Good, "The flood is contained", format!("it fills {cells} cells"))
        }
    }
}

fn legend(run: &Run) -> Legend {
    let legend = Legend::new(run.view.charts(), run.faults());
    if run.game.inventory().has_compass { legend.with_spoilers(run.view.charts()) } else { legend }
}
