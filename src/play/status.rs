//! Keeps the HUD's words up to date.

use std::fmt::Write;

use crate::game::{Game, Usable};
use crate::render::hud::{Caption, Captions, Tone};
use crate::world::{Link, LinkKind, Spot, World};

/// How long a notice stays, in seconds.
const NOTICE_TIME: f64 = 3.5;

/// The frame rate is averaged over this many seconds.
const RATE_PERIOD: f64 = 0.5;

const COMPASS: [&str; 8] = ["E", "SE", "S", "SW", "W", "NW", "N", "NE"];

/// What the status line was last written from.
type Reading = (Spot, u32, Option<i32>, Option<u32>);

/// The HUD's text and the little state behind it.
#[derive(Debug, Default)]
pub struct Status {
    captions: Captions,
    changed: bool,
    reading: Option<Reading>,
    /// The name of the cell in `reading`.
    place: String,
    usable: Option<Usable>,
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

    pub fn has_notice(&self) -> bool {
        self.captions.notice.is_some()
    }

    pub fn dismiss_notice(&mut self) {
        self.notice_left = 0.0;
    }

    pub fn set_banner(&mut self, banner: Option<Caption>) {
        (self.captions.banner, self.changed) = (banner, true);
    }

    /// The cell's name is to be looked up again, because the world has changed.
    pub fn forget_place(&mut self) {
        self.reading = None;
    }

    pub fn toggle_keys(&mut self, world: &World) {
        self.captions.keys = if self.captions.keys.is_empty() { keys(world) } else { Vec::new() };
        self.changed = true;
    }

    pub fn toggle_frame_rate(&mut self) {
        (self.rate, self.frames, self.counted_for) = (self.rate.xor(Some(0)), 0, 0.0);
    }

    pub fn count_frame(&mut self) {
        self.frames += 1;
    }

    /// Catches up with the game after `seconds`. Returns whether a new frame is wanted.
    pub fn update(&mut self, game: &Game, seconds: f64) -> bool {
        self.notice_left -= seconds;
        self.changed |= self.notice_left <= 0.0 && self.captions.notice.take().is_some();
        self.counted_for += seconds;
        if self.counted_for >= RATE_PERIOD {
            self.rate =
                self.rate.and(Some((f64::from(self.frames) / self.counted_for).round() as u32));
            (self.frames, self.counted_for) = (0, 0.0);
        }
        self.write_status_line(game);
        let usable = game.usable();
        if std::mem::replace(&mut self.usable, usable) != usable {
            (self.captions.prompt, self.changed) = (usable.map(prompt), true);
        }
        // A frame rate means nothing unless frames are being drawn.
        std::mem::take(&mut self.changed) || self.rate.is_some()
    }

    fn write_status_line(&mut self, game: &Game) {
        let (spot, degrees) =
            (game.pose().spot(), game.pose().heading.to_degrees().round().rem_euclid(360.0) as u32);
        let before = self.reading.replace((spot, degrees, game.minute(), self.rate));
        if before == self.reading {
            return;
        }
        if before.is_none_or(|(before, ..)| before != spot) {
            self.place = game.level().names.describe(spot.cell);
        }
        let line = &mut self.captions.status.body;
        line.clear();
        let point = COMPASS[(degrees as usize * 2 + 45) / 90 % 8];
        // Writing to a string cannot fail.
        let _ = write!(line, "{}  ·  {point:>2} {degrees:03}°", self.place);
        if let Some(minute) = game.minute() {
            let _ = write!(line, "  ·  {:02}:{:02}", minute / 60, minute % 60);
        }
        if let Some(rate) = self.rate {
            let _ = write!(line, "  ·  {rate} fps");
        }
        self.changed = true;
    }
}

fn prompt(usable: Usable) -> Caption {
    let words = match usable {
        Usable::Door(_, true) => "[E] Open the door",
        Usable::Door(_, false) => "[E] Shut the door",
        Usable::Chest(_) => "[E] Open the chest",
        Usable::Link(Link { kind: LinkKind::Teleporter, .. }) => "[E] Teleport",
        Usable::Link(Link { from, to, .. }) if to.level > from.level => "[E] Go up the stairs",
        Usable::Link(_) => "[E] Go down the stairs",
    };
    Caption::new(Tone::Plain, words, "")
}

/// The keys that do something in this world.
fn keys(world: &World) -> Vec<(&'static str, &'static str)> {
    let keys = [
        (true, "W A S D", "walk (or Z Q S D, or Up and Down)"),
        (true, "Left Right", "turn"),
        (true, "Mouse", "look (or PgUp and PgDn); Tab frees it"),
        (true, "Shift", "run"),
        (true, "E Space", "open a door or chest, take the stairs"),
        (world.quest.is_some(), "X Ctrl Click", "swing the sword"),
        (true, "M", "the map; + and - or the wheel zoom"),
        (world.levels.len() > 1, "PgUp PgDn", "on the map: another floor"),
        (true, "F", "replay the flood fill"),
        (true, "N", "go to the next fault"),
        (world.sight.is_some(), "V", "line of sight"),
        (!world.entrances.is_empty(), "J", "jump to the next entrance"),
        (
            world.quest.as_ref().is_some_and(|quest| quest.sequel.is_some()),
            "J",
            "go to the next dungeon",
        ),
        (world.daylight.is_some(), "T", "an hour later"),
        (true, "F3", "frame rate"),
        (true, "F12", "save a screenshot"),
        (true, "F1", "this list"),
        (true, "Esc", "quit"),
    ];
    keys.into_iter()
        .filter(|&(applies, ..)| applies)
        .map(|(_, keys, effect)| (keys, effect))
        .collect()
}
