//! What a run asks to have saved, and what it makes of a save.
//!
//! Progress is a time and a set of flags: one for each actor that has been dealt with, and one for
//! each exit that has been taken. A dungeon saves it by episode, as it is earned. Any other map
//! saves only when an exit is reached, under [`WHOLE_MAP`].

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use super::Request;
use super::run::{Mode, Run};
use crate::game::{EventKind, Game, Progress};
use crate::world::Exit;

/// What a map with no episodes is saved under.
pub const WHOLE_MAP: i32 = 0;

impl Run {
    /// Begins the same map again, with its saved progress unless `afresh`.
    pub fn restart(&mut self, afresh: bool) {
        if afresh {
            self.forget_progress();
        } else {
            self.save_time();
        }
        self.game = Game::new(Arc::clone(self.game.world()));
        self.game.set_inspecting(self.inspector.is_some());
        self.status.dismiss_notice();
        self.load_progress();
    }

    /// Moves on to the next episode, or through an exit that has been taken before. Returns whether
    /// the map has anything of the kind.
    pub fn go_on(&mut self) -> bool {
        if self.game.world().next_episode().is_some() {
            self.save_time();
            self.requests.push_back(Request::LoadNextEpisode);
        }
        if self.onward.is_some() {
            self.requests.push_back(Request::FollowExit(self.onward.clone()));
        }
        self.game.world().episode.is_some() || self.onward.is_some()
    }

    /// Saves how the player did on reaching an exit, and has its page opened.
    pub fn finish(&mut self, exit: Exit) {
        if self.is_saved() {
            let flags = exit.to.iter().map(|to| exit_flag(to)).collect();
            let progress = Progress { flags, seconds: 0.0, best: Some(self.game.totals()) };
            self.requests.push_back(Request::SaveProgress { episode: WHOLE_MAP, progress });
        }
        self.onward = exit.to.clone();
        self.reached_exit = Some(exit);
    }

    /// Whether progress is kept. Trying out a map that is being edited earns none.
    fn is_saved(&self) -> bool {
        self.mode == Mode::Saved && self.editor.is_none()
    }

    /// The number that progress is saved under, if it is saved.
    pub fn saved_episode(&self) -> Option<i32> {
        self.game.world().episode.filter(|_| self.is_saved()).map(|episode| episode.number)
    }

    /// Asks for the saved progress, which comes to [`Self::restore`].
    pub fn load_progress(&mut self) {
        self.requests.extend(self.saved_part().map(Request::LoadProgress));
    }

    /// The episode, or else the whole of a map that can be finished, if it is saved.
    fn saved_part(&self) -> Option<i32> {
        let has_exit = self.is_saved() && self.game.world().exits().next().is_some();
        self.saved_episode().or(has_exit.then_some(WHOLE_MAP))
    }

    /// Asks for the time played to be saved.
    pub fn save_time(&mut self) {
        self.save_progress(BTreeSet::new());
    }

    /// Asks for the time to be saved, with the flags that have just been earned.
    pub fn save_progress(&mut self, flags: BTreeSet<String>) {
        if let Some(episode) = self.saved_episode().filter(|_| self.inspector.is_none()) {
            let progress = Progress { flags, seconds: self.game.totals().seconds, best: None };
            self.requests.push_back(Request::SaveProgress { episode, progress });
        }
    }

    /// Asks for all that can be earned in this world to be taken out of the save.
    pub fn forget_progress(&mut self) {
        let Some(episode) = self.saved_part() else { return };
        let world = self.game.world();
        let exits = world.exits().filter_map(|exit| exit.to.as_deref().map(exit_flag));
        let flags =
            world.spawns().filter_map(|spawn| spawn.save_flag.clone()).chain(exits).collect();
        self.requests.push_back(Request::ForgetProgress { episode, flags });
    }

    /// Applies saved progress.
    pub fn restore(&mut self, progress: &Progress) {
        self.game.restore(progress);
        let next_maps = self.game.world().exits().filter_map(|exit| exit.to.clone());
        self.onward = next_maps.filter(|to| progress.flags.contains(&exit_flag(to))).last();
        self.is_stale = true;
        if self.game.is_won() && !self.status.has_notice() {
            self.announce(EventKind::Won);
        }
    }
}

/// What a save calls the exit to a map.
fn exit_flag(to: &Path) -> String {
    format!("exit:{}", to.file_name().unwrap_or_default().to_string_lossy())
}
