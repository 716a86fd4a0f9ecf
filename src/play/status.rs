//! Keeps the HUD's words up to date: the status line, the prompt, a notice that soon goes, and a
//! banner that stays.
//!
//! The first two are written again only when what they tell of has changed, so a still frame
//! allocates nothing.

use std::fmt::Write;

use super::prompt::Subject;
use crate::game::Game;
use crate::render::hud::{Caption, Captions};
use crate::world::{Names, Spot};

/// How long a notice stays, in seconds.
const NOTICE_TIME: f64 = 3.5;

/// Naming a thing may mean reading its file again, so the crosshair must first rest on it this long.
const DWELL_TIME: f64 = 0.06;

/// The frame rate is averaged over this many seconds.
const RATE_PERIOD: f64 = 0.5;

/// Clockwise from a heading of 0, one for each 45 degrees.
const COMPASS: [&str; 8] = ["E", "SE", "S", "SW", "W", "NW", "N", "NE"];

/// What the status line shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct StatusLine {
    spot: Spot,
    degrees: u32,
    minute: Option<i32>,
    rate: Option<u32>,
    is_paused: bool,
}

/// The HUD's text and the little state behind it.
#[derive(Debug, Default)]
pub struct Status {
    captions: Captions,
    /// Whether the captions have changed since the last frame.
    changed: bool,
    /// The warning about the save, which is the banner when there is no other.
    warning: Option<Caption>,
    /// What the status line was last written from.
    line: Option<StatusLine>,
    /// The name of the cell in `line`.
    place: String,
    /// What the prompt was last written from.
    subject: Option<Subject>,
    /// What it would be about now, and for how many seconds that has been so.
    latest_subject: Option<Subject>,
    dwelt_for: f64,
    /// The seconds until the notice goes.
    notice_left: f64,
    frame_rate: FrameRate,
}

/// Counts frames over each [`RATE_PERIOD`].
#[derive(Debug, Default)]
struct FrameRate {
    /// Frames a second in the last period, if that is being shown.
    shown: Option<u32>,
    frames: u32,
    seconds: f64,
}

impl FrameRate {
    fn advance(&mut self, seconds: f64) {
        self.seconds += seconds;
        if self.seconds >= RATE_PERIOD {
            let rate = (f64::from(self.frames) / self.seconds).round() as u32;
            *self = Self { shown: self.shown.map(|_| rate), ..Self::default() };
        }
    }
}

impl Status {
    pub fn captions(&self) -> &Captions {
        &self.captions
    }

    pub fn announce(&mut self, caption: Caption) {
        self.announce_for(caption, NOTICE_TIME);
    }

    pub fn announce_for(&mut self, caption: Caption, seconds: f64) {
        self.captions.notice = Some(caption);
        self.notice_left = seconds;
        self.changed = true;
    }

    /// Adds lines to the notice, if there are any, and keeps it up for `seconds`.
    pub fn add_to_notice(&mut self, lines: impl Iterator<Item = String>, seconds: f64) {
        for line in lines {
            self.captions.notice.get_or_insert_default().add_line(&line);
            self.notice_left = self.notice_left.max(seconds);
            self.changed = true;
        }
    }

    pub fn has_notice(&self) -> bool {
        self.captions.notice.is_some()
    }

    pub fn dismiss_notice(&mut self) {
        self.changed |= self.captions.notice.take().is_some();
    }

    pub fn set_banner(&mut self, banner: Option<Caption>) {
        self.captions.banner = banner.or(self.warning.clone());
        self.changed = true;
    }

    /// Sets the warning about the save, or takes it away.
    pub fn warn(&mut self, warning: Option<Caption>) {
        let earlier = std::mem::replace(&mut self.warning, warning);
        let other = self.captions.banner.take().filter(|banner| Some(banner) != earlier.as_ref());
        self.set_banner(other);
    }

    /// The status line and the prompt are to be written again, because the world or a key has changed.
    pub fn forget(&mut self) {
        (self.line, self.subject, self.captions.prompt) = (None, None, None);
    }

    pub fn toggle_frame_rate(&mut self) {
        let shown = if self.frame_rate.shown.is_some() { None } else { Some(0) };
        self.frame_rate = FrameRate { shown, ..FrameRate::default() };
    }

    /// Whether a new frame is wanted. A frame rate means nothing unless frames keep being drawn.
    pub fn is_stale(&self) -> bool {
        self.changed || self.frame_rate.shown.is_some()
    }

    /// A frame has been drawn.
    pub fn count_frame(&mut self) {
        self.frame_rate.frames += 1;
        self.changed = false;
    }

    /// Catches up with the game after `seconds`.
    pub fn update(&mut self, game: &Game, names: &dyn Names, is_paused: bool, seconds: f64) {
        self.notice_left -= seconds;
        if self.notice_left <= 0.0 {
            self.dismiss_notice();
        }
        self.dwelt_for += seconds;
        self.frame_rate.advance(seconds);
        self.write_status_line(game, names, is_paused);
    }

    /// Has the prompt written, if its subject has changed.
    pub fn prompt(
        &mut self,
        subject: Option<Subject>,
        write: impl FnOnce(Subject) -> Option<Caption>,
    ) {
        if self.latest_subject != subject {
            (self.latest_subject, self.dwelt_for) = (subject, 0.0);
        }
        let is_aimed_at = |it: Option<Subject>| matches!(it, Some(Subject::Crosshair(_)));
        let is_sweeping =
            is_aimed_at(self.subject) && is_aimed_at(subject) && self.dwelt_for < DWELL_TIME;
        if self.subject != subject && !is_sweeping {
            self.subject = subject;
            self.captions.prompt = subject.and_then(write);
            self.changed = true;
        }
    }

    /// Sets the editor's words, or takes them away.
    pub fn set_tool(&mut self, tool: Option<Caption>) {
        self.captions.tool = tool;
        self.changed = true;
    }

    fn write_status_line(&mut self, game: &Game, names: &dyn Names, is_paused: bool) {
        let (spot, minute, rate) = (game.pose().spot(), game.minute(), self.frame_rate.shown);
        let degrees = game.pose().heading.to_degrees().round().rem_euclid(360.0) as u32;
        let before = self.line.replace(StatusLine { spot, degrees, minute, rate, is_paused });
        if before == self.line {
            return;
        }
        if before.is_none_or(|before| before.spot != spot) {
            self.place = names.describe(spot.cell);
        }
        let line = &mut self.captions.status.body;
        line.clear();
        let point = COMPASS[(f64::from(degrees) / 45.0).round() as usize % COMPASS.len()];
        // Writing to a string cannot fail.
        let _ = write!(line, "{}  ·  {point:>2} {degrees:03}°", self.place);
        if let Some(minute) = minute {
            let _ = write!(line, "  ·  {:02}:{:02}", minute / 60, minute % 60);
            if game.level().appearance.daylight.is_some_and(|daylight| !daylight.runs) {
                line.push_str(" fixed");
            }
        }
        if let Some(rate) = rate {
            let _ = write!(line, "  ·  {rate} fps");
        }
        if is_paused {
            line.push_str("  ·  paused");
        }
        self.changed = true;
    }
}
