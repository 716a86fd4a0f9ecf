//! The state of the maps on screen: which is showing, its zoom, and the replay of the flood.

use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::render::Canvas;
use crate::render::hud::{Caption, Minimap, Survey, Tone};
use crate::render::plan::{Chart, Legend};
use crate::world::World;

/// How long the replay of a flood takes, in seconds.
const REPLAY_TIME: f64 = 3.0;

const ZOOM_STEP: f64 = 1.5;

/// The flood, part of the way to its end.
#[derive(Clone, Copy, Debug)]
struct Replay {
    /// The step at which it escapes or is contained.
    last_step: u32,
    /// From 0 to 1.
    progress: f64,
}

/// The full-screen map, while it is open.
#[derive(Debug)]
struct FullMap {
    legend: Legend,
    /// The level shown, if the player has turned to one.
    page: Option<usize>,
    zoom: f64,
    replay: Option<Replay>,
}

#[derive(Debug)]
pub struct Overview {
    charts: Vec<Chart>,
    minimap: Minimap,
    /// The level that the minimap last showed.
    level: usize,
    full: Option<FullMap>,
}

impl Overview {
    pub fn new(world: &Arc<World>) -> Self {
        Self {
            charts: Chart::all(world),
            minimap: Minimap::default(),
            level: world.start.level,
            full: None,
        }
    }

    /// The same view of a changed world.
    pub fn reload(&mut self, world: &Arc<World>, faults: &[Diagnostic]) {
        let zoom = self.full.as_ref().map(|full| full.zoom);
        *self = Self::new(world);
        if let Some(zoom) = zoom {
            self.open(faults).zoom = zoom;
        }
    }

    pub fn is_open(&self) -> bool {
        self.full.is_some()
    }

    fn open(&mut self, faults: &[Diagnostic]) -> &mut FullMap {
        self.full.get_or_insert_with(|| FullMap {
            legend: Legend::new(&self.charts, faults),
            page: None,
            zoom: 1.0,
            replay: None,
        })
    }

    pub fn toggle(&mut self, faults: &[Diagnostic]) {
        if self.full.take().is_none() {
            self.open(faults);
        }
    }

    /// Zooms the open map in by some steps, or out.
    pub fn zoom(&mut self, steps: i32) {
        if let Some(full) = &mut self.full {
            let cells = self.charts[self.level].level().tiles.size().max_element();
            full.zoom = (full.zoom * ZOOM_STEP.powi(steps)).min(f64::from(cells) / 4.0).max(1.0);
        }
    }

    /// Shows the level above or below on the open map, and returns it.
    pub fn turn_page(&mut self, upwards: bool) -> usize {
        let page = self
            .page(self.level)
            .saturating_add_signed(if upwards { 1 } else { -1 })
            .min(self.charts.len() - 1);
        if let Some(full) = &mut self.full {
            (full.page, full.replay) = (Some(page), None);
        }
        page
    }

    /// The level that is shown to a player who is on `level`.
    pub fn page(&self, level: usize) -> usize {
        self.full.as_ref().and_then(|full| full.page).unwrap_or(level)
    }

    pub fn start_replay(&mut self, faults: &[Diagnostic]) {
        let chart = &self.charts[self.level];
        let last_step = chart
            .escape()
            .and_then(|cell| chart.flood().steps(cell))
            .unwrap_or_else(|| chart.flood().depth());
        let full = self.open(faults);
        (full.page, full.replay) = (None, Some(Replay { last_step, progress: 0.0 }));
    }

    /// Lets time pass. Returns whether the picture changed, and the replay's outcome as it ends.
    pub fn advance(&mut self, seconds: f64) -> (bool, Option<Caption>) {
        let replay = self
            .full
            .as_mut()
            .and_then(|full| full.replay.as_mut())
            .filter(|replay| replay.progress < 1.0);
        let Some(replay) = replay else { return (false, None) };
        replay.progress = (replay.progress + seconds / REPLAY_TIME).min(1.0);
        let (chart, steps) = (&self.charts[self.level], replay.last_step);
        let outcome = || match chart.escape() {
            Some(cell) => Caption::new(
                Tone::Bad,
                "The flood escapes",
                format!("at {}, after {steps} steps", chart.level().names.describe(cell)),
            ),
            None => Caption::new(
                Tone::Good,
                "The flood is contained",
                format!("it fills {} cells", chart.flood().count()),
            ),
        };
        (true, (replay.progress >= 1.0).then(outcome))
    }

    /// Draws whichever map is showing. `survey` completes what is to be shown, given the chart.
    pub fn draw<'a>(
        &'a mut self,
        canvas: &mut Canvas<'_>,
        level: usize,
        survey: impl FnOnce(&'a Chart) -> Survey<'a>,
    ) {
        if std::mem::replace(&mut self.level, level) != level {
            self.minimap.forget();
        }
        let survey = survey(&self.charts[self.page(level)]);
        match &self.full {
            None => self.minimap.draw(canvas, &survey),
            Some(FullMap { legend, zoom, replay, .. }) => {
                let flooded =
                    replay.map(|replay| (replay.progress * f64::from(replay.last_step)) as u32);
                survey.draw_full(canvas, legend, *zoom, flooded);
            }
        }
    }
}
