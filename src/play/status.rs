//! Keeps the HUD's words up to date.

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
    latest: (Option<Subject>, f64),
    notice_left: f64,
    /// Frames a second, if it is being shown.
    rate: Option<u32>,
    frames: u32,
    counted_for: f64,
}

impl Status {
    pub fn captions(&self) -> &Captions {
        &self.captions
    }

    pub fn announce(&mut self, caption: Caption) {
        self.announce_for(caption, NOTICE_TIME);
    }

    pub fn announce_for(&mut self, caption: Caption, seconds: f64) {
        (self.captions.notice, self.notice_left, self.changed) = (Some(caption), seconds, true);
    }

    /// Adds lines to the notice, if there are any, and keeps it up for `seconds`.
    pub fn add_to_notice(&mut self, lines: impl Iterator<Item = String>, seconds: f64) {
        for line in lines {
            self.captions.notice.get_or_insert_default().add_line(&line);
            (self.notice_left, self.changed) = (self.notice_left.max(seconds), true);
        }
    }

    pub fn has_notice(&self) -> bool {
        self.captions.notice.is_some()
    }

    pub fn dismiss_notice(&mut self) {
        self.changed |= self.captions.notice.take().is_some();
    }

    pub fn set_banner(&mut self, banner: Option<Caption>) {
        (self.captions.banner, self.changed) = (banner.or(self.warning.clone()), true);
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
        (self.rate, self.frames, self.counted_for) = (self.rate.xor(Some(0)), 0, 0.0);
    }

    /// Whether a new frame is wanted. A frame rate means nothing unless frames keep being drawn.
    pub fn is_stale(&self) -> bool {
        self.changed || self.rate.is_some()
    }

    pub fn count_frame(&mut self) {
        (self.frames, self.changed) = (self.frames + 1, false);
    }

    /// Catches up with the game after `seconds`.
    pub fn update(&mut self, game: &Game, names: &dyn Names, is_paused: bool, seconds: f64) {
        self.notice_left -= seconds;
        self.latest.1 += seconds;
        self.changed |= self.notice_left <= 0.0 && self.captions.notice.take().is_some();
        self.counted_for += seconds;
        if self.counted_for >= RATE_PERIOD {
            self.rate =
                self.rate.and(Some((f64::from(self.frames) / self.counted_for).round() as u32));
            (self.frames, self.counted_for) = (0, 0.0);
        }
        self.write_status_line(game, names, is_paused);
    }

    /// Has the prompt written, if its subject has changed.
    pub fn prompt(
        &mut self,
        subject: Option<Subject>,
        write: impl FnOnce(Subject) -> Option<Caption>,
    ) {
        if self.latest.0 != subject {
            self.latest = (subject, 0.0);
        }
        let is_sweeping =
            [self.subject, subject].iter().all(|it| matches!(it, Some(Subject::Sight(_))))
                && self.latest.1 < DWELL_TIME;
        if !is_sweeping && std::mem::replace(&mut self.subject, subject) != subject {
            (self.captions.prompt, self.changed) = (subject.and_then(write), true);
        }
    }

    /// Sets the editor's words, or takes them away.
    pub fn set_tool(&mut self, tool: Option<Caption>) {
        (self.captions.tool, self.changed) = (tool, true);
    }

    fn write_status_line(&mut self, game: &Game, names: &dyn Names, is_paused: bool) {
        let (spot, degrees) =
            (game.pose().spot(), game.pose().heading.to_degrees().round().rem_euclid(360.0) as u32);
        let before = self.line.replace(StatusLine {
            spot,
            degrees,
            minute: game.minute(),
            rate: self.rate,
            is_paused,
        });
        if before == self.line {
            return;
        }
        if before.is_none_or(|before| before.spot != spot) {
            self.place = names.describe(spot.cell);
        }
        let line = &mut self.captions.status.body;
        line.clear();
        let point = COMPASS[(degrees as usize * 2 + 45) / 90 % 8];
        // Writing to a string cannot fail.
        let _ = write!(line, "{}  ·  {point:>2} {degrees:03}°", self.place);
        if let Some(minute) = game.minute() {
            let _ = write!(line, "  ·  {:02}:{:02}", minute / 60, minute % 60);
            let stands = game.level().appearance.daylight.is_some_and(|daylight| !daylight.runs);
            line.push_str(if stands { " fixed" } else { "" });
        }
        if let Some(rate) = self.rate {
            let _ = write!(line, "  ·  {rate} fps");
        }
        if is_paused {
            line.push_str("  ·  paused");
        }
        self.changed = true;
    }
}
