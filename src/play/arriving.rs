//! How a session takes the maps that its host has loaded.

use std::sync::Arc;

use super::run::{Arrival, Mode};
use super::{Session, feedback};
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::Loaded;
use crate::render::hud::{Caption, Tone};

impl Session {
    /// Carries on in the map as its file now is.
    pub fn reload(&mut self, loaded: Loaded) {
        let notice = match loaded.is_ok() {
            true => Caption::new(Tone::Good, "Reloaded", ""),
            false => Caption::new(Tone::Bad, "Reloaded, with errors", ""),
        };
        self.change_map(loaded, Arrival::InPlace, notice);
    }

    /// The same for a map whose text is being typed. If its start has moved, the player goes there,
    /// which also suits another map that has been pasted in. The editor closes, and loses nothing by
    /// that, since the text began as its draft.
    pub fn follow_typing(&mut self, loaded: Arc<Loaded>) {
        self.close_menus();
        if self.run.editor.is_some() {
            self.close_editor();
        }
        let start = self.game().world().start;
        let has_moved = loaded.map.as_ref().is_some_and(|map| map.world.start != start);
        self.run.status.dismiss_notice();
        self.run.change_map(loaded, if has_moved { Arrival::Afresh } else { Arrival::InPlace });
        self.follow_world();
    }

    /// Begins another episode from its start.
    pub fn start_episode(&mut self, number: i32, loaded: Loaded) {
        let notice = Caption::new(Tone::Plain, format!("Dungeon {number}"), "");
        self.change_map(loaded, Arrival::Afresh, notice);
    }

    /// Begins the map that the player chose.
    pub fn open_map(&mut self, loaded: Loaded) {
        let name = loaded.map.as_ref().map_or("", |map| &map.world.name);
        let notice = Caption::new(Tone::Plain, feedback::title(name), "");
        self.close_editor();
        self.change_map(loaded, Arrival::Afresh, notice);
    }

    /// Closes every screen but the game, and forgets the draft.
    fn close_editor(&mut self) {
        self.screens.clear();
        // `--edit` implies `--inspect`, which is not wanted in the next map.
        if self.run.editor.take().is_some() && self.run.mode == Mode::Inspecting {
            self.run.mode = Mode::Unsaved;
        }
        self.run.show_tool();
    }

    /// Carries on in the map that a passage led to, at the entrance with this number.
    pub fn arrive(&mut self, loaded: Loaded, number: Option<i32>) {
        let Some(world) = loaded.map.as_ref().map(|map| Arc::clone(&map.world)) else { return };
        let entrance = world.entrances.iter().find(|entrance| Some(entrance.number) == number);
        let place = match (number, entrance) {
            (Some(number), Some(_)) => format!("Entrance {number}"),
            (Some(number), None) => format!("Entrance {number} is blocked, so this is the start."),
            (None, _) => String::new(),
        };
        let notice = Caption::new(Tone::Plain, feedback::title(&world.name), place);
        self.change_map(loaded, Arrival::From(entrance.map(|it| it.pose)), notice);
    }

    /// Moves to a map and shows the `notice`, with anything that was guessed in reading it.
    fn change_map(&mut self, loaded: Loaded, arrival: Arrival, mut notice: Caption) {
        let is_guess = |it: &&Diagnostic| matches!(it.code, Code::Guess | Code::GuessedClosed);
        for guess in loaded.diagnostics.iter().rev().filter(is_guess) {
            notice.add_line(&guess.message);
            // A greeting that is waiting will take the notice's place.
            if let Some(greeting) = &mut self.greeting {
                greeting.add_line(&guess.message);
            }
        }
        if self.run.change_map(Arc::new(loaded), arrival) {
            self.follow_world();
            self.announce(notice);
            self.is_unbriefed |= arrival != Arrival::InPlace;
        }
    }
}
