//! The map that is being played, which all screens share, and the way on to the next.

use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::editor::Editor;
use super::inspector::Inspector;
use super::prompt::Subject;
use super::status::Status;
use super::view::View;
use super::{Layout, MapId, Preview, Request, Settings, feedback};
use crate::diagnostic::{Diagnostic, Severity};
use crate::formats::Loaded;
use crate::game::{EventKind, Game, Progress};
use crate::render::hud::Caption;
use crate::sound::Soundscape;
use crate::world::{Exit, Hit, Passage, Pose};

/// What a map with no episodes is saved under.
pub const WHOLE_MAP: i32 = 0;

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

/// How the player comes into a map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    /// At its start, in a new game.
    Afresh,
    /// Where they stood, in another version of the same map.
    InPlace,
    /// From a map of the same place, at the same time of day: at an entrance, or else at the start.
    From(Option<Pose>),
}

/// A run through one or more maps.
#[derive(Debug)]
pub struct Run {
    pub mode: Mode,
    pub game: Game,
    /// The file that the game's world was read from.
    pub source: Option<Arc<Loaded>>,
    /// Present once the map has been opened for editing, and while the changes are being played.
    pub editor: Option<Editor>,
    /// Whether the prompt names what is under the crosshair.
    pub is_identifying: bool,
    /// Whether the screens have yet to be told that the world has changed.
    pub has_new_world: bool,
    pub view: View,
    pub status: Status,
    pub sound: Soundscape,
    /// Present while faults are being shown: on request, or because a broken map was saved.
    pub inspector: Option<Inspector>,
    /// The exit that the player has just reached, until its page opens.
    pub reached_exit: Option<Exit>,
    /// The next map, if the player has been through an exit to it before.
    onward: Option<PathBuf>,
    /// What the frontend has yet to answer.
    pub requests: VecDeque<Request>,
    /// The answers that the list of maps has yet to take.
    pub previews: Vec<Preview>,
    settings: Settings,
    /// Why changes to the settings are not being kept.
    pub settings_warning: Option<Caption>,
    /// Whether something other than the camera has changed since the last frame.
    pub is_stale: bool,
    /// Whether another screen is open above the game.
    pub is_covered: bool,
    pub has_focus: bool,
    pub is_over: bool,
    /// Whether there is anything to quit to.
    pub can_quit: bool,
}

impl Run {
    pub fn new(game: Game, settings: Settings) -> Self {
        Self {
            mode: Mode::Unsaved,
            view: View::new(&game, &settings),
            game,
            source: None,
            editor: None,
            is_identifying: false,
            has_new_world: false,
            status: Status::default(),
            sound: Soundscape::default(),
            inspector: None,
            reached_exit: None,
            onward: None,
            requests: VecDeque::new(),
            previews: Vec::new(),
            settings,
            settings_warning: None,
            is_stale: true,
            is_covered: false,
            has_focus: true,
            is_over: false,
            can_quit: true,
        }
    }

    pub fn is_paused(&self) -> bool {
        self.is_covered || !self.has_focus
    }

    /// Whether the player can be attacked.
    pub fn has_enemies(&self) -> bool {
        self.game.is_armed()
    }

    /// Whether the key that quits opens the menu. A player who reaches for Esc in a fight wants a pause.
    pub fn pauses_instead_of_quitting(&self) -> bool {
        self.has_enemies() || !self.can_quit
    }

    pub fn update_status(&mut self, seconds: f64) {
        self.status.update(
            &self.game,
            self.settings.names(self.game.level()),
            self.is_paused(),
            seconds,
        );
        let (subject, game, source) = (self.subject(), &self.game, self.source.as_deref());
        self.status.prompt(subject, |subject| subject.words(game, source, &self.settings.bindings));
    }

    fn subject(&self) -> Option<Subject> {
        if self.is_identifying && !self.is_covered {
            // How far off it is makes no difference to what is said.
            return Some(Subject::Sight(
                self.view.pick(&self.game).map(|it| Hit { distance: 0.0, ..it }),
            ));
        }
        let usable = self.game.usable().map(|it| Subject::Usable(it, self.game.inventory()));
        usable.or_else(|| self.leak_in_reach().map(Subject::Leak))
    }

    /// Keeps the sounds that last in their places.
    pub fn update_sound(&mut self) {
        let hum =
            self.inspector.as_ref().and_then(|it| it.hum(self.game.level(), self.game.pose()));
        self.sound.follow(&self.game, hum, self.settings.volume, self.is_paused());
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Applies a change at once, and asks for it to be kept.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.view.apply(&self.settings);
            self.rename_keys();
            self.requests.push_back(Request::SaveSettings);
        }
    }

    pub fn set_layout(&mut self, layout: Layout) {
        self.settings.bindings.layout = layout;
        self.rename_keys();
    }

    /// Rewrites the lasting words that name a key.
    fn rename_keys(&mut self) {
        self.status.forget();
        if self.inspector.is_some() {
            self.show_sought_fault();
        }
        self.show_tool();
        self.is_stale = true;
    }

    /// Puts the fault that is being sought in the banner.
    pub fn show_sought_fault(&mut self) {
        let banner = self.inspector.as_ref().map(|it| it.banner(&self.settings.bindings));
        self.status.set_banner(self.with_verdict(banner));
    }

    /// Puts an event into words, if it needs any.
    pub fn announce(&mut self, event: EventKind) {
        feedback::announce(event, &self.game, &self.settings.bindings, &mut self.status);
    }

    /// The faults that are being shown.
    pub fn faults(&self) -> &[Diagnostic] {
        self.inspector.as_ref().map_or(&[], Inspector::faults)
    }

    pub fn show_faults(&mut self, faults: Option<Vec<Diagnostic>>) {
        self.game.set_inspecting(faults.is_some());
        self.inspector = faults.map(|faults| Inspector::new(self.game.world(), faults));
        self.show_sought_fault();
    }

    /// Moves to a map that has just been loaded, and inspects it if it has errors. If it gave no
    /// world at all, the last one stays. Returns whether the world changed.
    pub fn change_map(&mut self, loaded: Arc<Loaded>, arrival: Arrival) -> bool {
        let Some(map) = &loaded.map else {
            let mut banner = loaded.diagnostics.first().map(Caption::from).unwrap_or_default();
            banner.add_line("This is the map as it last loaded.");
            // A map that fills the screen has no room for a banner.
            if self.is_covered {
                self.status.announce(banner.clone());
            }
            self.status.set_banner(Some(banner));
            return false;
        };
        let earlier = std::mem::replace(&mut self.game, Game::new(Arc::clone(&map.world)));
        match arrival {
            Arrival::Afresh => {}
            Arrival::InPlace => self.game.carry_over(&earlier),
            Arrival::From(entrance) => {
                self.game.keep_time(&earlier);
                entrance.into_iter().for_each(|pose| _ = self.game.place(pose));
            }
        }
        if self.is_editing() {
            self.view.revise(&self.game);
        } else {
            self.view.change_world(&self.game, &self.settings);
        }
        self.status.forget();
        (self.onward, self.has_new_world, self.is_stale) = (None, true, true);
        let mut faults = loaded.diagnostics.clone();
        let inspects = match &self.editor {
            Some(editor) => {
                faults.retain(|fault| fault.severity != Severity::Note);
                editor.is_open
            }
            None => self.mode == Mode::Inspecting,
        };
        self.show_faults((inspects || !loaded.is_ok()).then_some(faults));
        self.source = Some(loaded);
        self.load_progress();
        true
    }

    /// Begins the same map again, with its saved progress unless `afresh`.
    pub fn restart(&mut self, afresh: bool) {
        if afresh {
            self.forget_progress()
        } else {
            self.save_progress(BTreeSet::new())
        }
        self.game = Game::new(Arc::clone(self.game.world()));
        self.game.set_inspecting(self.inspector.is_some());
        self.status.dismiss_notice();
        self.load_progress();
    }

    pub fn open_map(&mut self, map: MapId, guess: bool) {
        self.save_progress(BTreeSet::new());
        self.requests.push_back(Request::OpenMap { map, guess });
    }

    /// Moves on to the next episode, or through an exit that has been taken before. Returns whether
    /// the map has anything of the kind.
    pub fn go_on(&mut self) -> bool {
        if self.game.world().next_episode().is_some() {
            self.save_progress(BTreeSet::new());
            self.requests.push_back(Request::LoadNextEpisode);
        }
        self.requests.extend(self.onward.clone().map(|to| Request::FollowExit(Some(to))));
        self.game.world().episode.is_some() || self.onward.is_some()
    }

    /// Asks for the map beyond a passage, unless another has been asked for already.
    pub fn depart(&mut self, passage: Option<Passage>) {
        if !self.requests.iter().any(|request| matches!(request, Request::Travel(_))) {
            self.requests.extend(passage.map(Request::Travel));
        }
    }

    /// Saves how the player did on reaching an exit, and has its page opened.
    pub fn finish(&mut self, exit: Exit) {
        if self.is_saved() {
            let flags = exit.to.iter().map(|to| exit_flag(to)).collect();
            let progress = Progress { flags, seconds: 0.0, best: Some(self.game.totals()) };
            self.requests.push_back(Request::SaveProgress { episode: WHOLE_MAP, progress });
        }
        (self.onward, self.reached_exit) = (exit.to.clone(), Some(exit));
    }

    /// Whether progress is kept. Trying out a map that is being edited earns none.
    fn is_saved(&self) -> bool {
        self.mode == Mode::Saved && self.editor.is_none()
    }

    /// The number that progress is saved under, if it is saved.
    pub fn saved_episode(&self) -> Option<i32> {
        self.game.world().episode.filter(|_| self.is_saved()).map(|episode| episode.number)
    }

    pub fn load_progress(&mut self) {
        self.requests.extend(self.saved_part().map(Request::LoadProgress));
    }

    /// The episode, or else the whole of a map that can be finished, if it is saved.
    fn saved_part(&self) -> Option<i32> {
        let has_exit = self.is_saved() && self.game.world().exits().next().is_some();
        self.saved_episode().or(has_exit.then_some(WHOLE_MAP))
    }

    /// Asks for the time to be saved, with the flags that have just been earned.
    pub fn save_progress(&mut self, flags: BTreeSet<String>) {
        if let Some(episode) = self.saved_episode().filter(|_| self.inspector.is_none()) {
            let progress = Progress { flags, seconds: self.game.totals().seconds, best: None };
            self.requests.push_back(Request::SaveProgress { episode, progress });
        }
    }

    pub fn forget_progress(&mut self) {
        let (Some(episode), world) = (self.saved_part(), self.game.world()) else { return };
        let exits = world.exits().filter_map(|exit| exit.to.as_deref().map(exit_flag));
        let flags =
            world.spawns().filter_map(|spawn| spawn.save_flag.clone()).chain(exits).collect();
        self.requests.push_back(Request::ForgetProgress { episode, flags });
    }

    /// What a player who is beginning the map should know, a line each.
    pub fn briefing(&self) -> impl Iterator<Item = String> + use<> {
        let keys = &self.settings.bindings;
        let objective = feedback::objective(&self.game).filter(|_| self.inspector.is_none());
        let weapons = self.has_enemies().then(|| feedback::weapons(keys));
        let board = self.game.level().sight.as_ref().map(|_| feedback::board(keys));
        let tour = self.game.world().tour.as_ref().map(|tour| feedback::tour(tour, keys));
        [
            objective,
            weapons,
            tour,
            board,
            self.onward.as_ref().map(|_| feedback::finished_before(keys)),
        ]
        .into_iter()
        .flatten()
    }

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
