//! The map that is being played, which all screens share, and the way on to the next.

use std::collections::{BTreeSet, VecDeque};

use super::inspector::Inspector;
use super::status::Status;
use super::view::View;
use super::{Request, Settings, feedback};
use crate::diagnostic::Diagnostic;
use crate::formats::Loaded;
use crate::game::{Game, Progress};
use crate::render::hud::Caption;

/// What the user started the game for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// To play, with no save.
    Unsaved,
    /// To play, keeping progress in a save.
    Saved,
    /// To see the map's faults. No save is read or written.
    Inspecting,
}

/// A run through one or more maps.
#[derive(Debug)]
pub struct Run {
    pub mode: Mode,
    pub game: Game,
    pub view: View,
    pub status: Status,
    /// Present while faults are being shown: on request, or because a broken map was saved.
    pub inspector: Option<Inspector>,
    /// What the frontend has yet to answer.
    pub requests: VecDeque<Request>,
    /// Whether something other than the camera has changed since the last frame.
    pub is_stale: bool,
}

impl Run {
    pub fn new(game: Game, settings: Settings) -> Self {
        Self {
            mode: Mode::Unsaved,
            view: View::new(&game, settings),
            game,
            status: Status::default(),
            inspector: None,
            requests: VecDeque::new(),
            is_stale: true,
        }
    }

    /// The faults that are being shown.
    pub fn faults(&self) -> &[Diagnostic] {
        self.inspector.as_ref().map_or(&[], Inspector::faults)
    }

    pub fn show_faults(&mut self, faults: Option<Vec<Diagnostic>>) {
        self.game.set_inspecting(faults.is_some());
        self.inspector = faults.map(|faults| Inspector::new(self.game.world(), faults));
        self.status.set_banner(self.inspector.as_ref().map(Inspector::banner));
    }

    /// Moves to a map that has just been loaded, and inspects it if it has errors. If it gave no
    /// world at all, the last one stays. Returns whether the world changed.
    pub fn change_map(&mut self, loaded: Loaded, keeps_place: bool) -> bool {
        let inspects = self.mode == Mode::Inspecting || !loaded.is_ok();
        let Some(map) = loaded.map else {
            let mut banner = loaded.diagnostics.first().map(Caption::from).unwrap_or_default();
            banner.add_line("This is the map as it last loaded.");
            self.status.set_banner(Some(banner));
            return false;
        };
        let earlier = std::mem::replace(&mut self.game, Game::new(map.world));
        if keeps_place {
            self.game.carry_over(&earlier);
        }
        self.view.change_world(&self.game);
        self.status.forget_place();
        self.show_faults(inspects.then_some(loaded.diagnostics));
        self.load_progress();
        true
    }

    pub fn go_to_next_episode(&mut self) {
        if self.game.world().next_episode().is_some() {
            self.save_progress(BTreeSet::new());
            self.requests.push_back(Request::LoadNextEpisode);
        }
    }

    /// The number that progress is saved under, if it is saved.
    fn saved_episode(&self) -> Option<i32> {
        self.game.world().episode.filter(|_| self.mode == Mode::Saved).map(|episode| episode.number)
    }

    pub fn load_progress(&mut self) {
        self.requests.extend(self.saved_episode().map(Request::LoadProgress));
    }

    /// Asks for the time to be saved, with the flags that have just been earned.
    pub fn save_progress(&mut self, flags: BTreeSet<String>) {
        if let Some(episode) = self.saved_episode().filter(|_| self.inspector.is_none()) {
            let progress = Progress { flags, seconds: self.game.totals().seconds };
            self.requests.push_back(Request::SaveProgress { episode, progress });
        }
    }

    pub fn forget_progress(&mut self) {
        let Some(episode) = self.saved_episode() else { return };
        let spawns = self.game.world().levels.iter().flat_map(|level| &level.spawns);
        let flags = spawns.filter_map(|spawn| spawn.save_flag.clone()).collect();
        self.requests.push_back(Request::ForgetProgress { episode, flags });
    }

    pub fn restore(&mut self, progress: &Progress) {
        self.game.restore(progress);
        self.is_stale = true;
        if self.game.is_won() && !self.status.has_notice() {
            feedback::announce_victory(&self.game, &mut self.status);
        }
    }
}
