//! The state that all screens share: the game, its view, the HUD's words and the settings.
//!
//! A screen keeps only what is its own, and is lent the [`Run`] with each call. The run's methods for
//! saves are in `progress.rs`, and those for the editor in `editor/editing.rs`.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use super::editor::Editor;
use super::inspector::Inspector;
use super::prompt::Subject;
use super::status::Status;
use super::view::View;
use super::{Layout, MapId, Preview, Request, Settings, feedback};
use crate::diagnostic::{Diagnostic, Severity};
use crate::formats::Loaded;
use crate::game::{EventKind, Game};
use crate::render::hud::Caption;
use crate::sound::Soundscape;
use crate::world::{Exit, Hit, Passage, Pose};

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
    pub onward: Option<PathBuf>,
    /// What the frontend has yet to answer.
    pub requests: VecDeque<Request>,
    /// The answers that the list of maps has yet to take.
    pub previews: Vec<Preview>,
    settings: Settings,
    /// Why changes to the settings are not being kept.
    pub settings_warning: Option<Caption>,
    /// Whether something other than the camera has changed since the last frame.
    pub is_stale: bool,
    /// Whether another screen is open above the game. The stack's answer is copied here for the screens.
    pub is_covered: bool,
    pub has_focus: bool,
    /// Whether the player has asked to quit.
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
        let names = self.settings.names(self.game.level());
        self.status.update(&self.game, names, self.is_paused(), seconds);
        let (subject, game, source) = (self.subject(), &self.game, self.source.as_deref());
        self.status.prompt(subject, |subject| subject.words(game, source, &self.settings.bindings));
    }

    /// What the prompt is to be about.
    fn subject(&self) -> Option<Subject> {
        if self.is_identifying && !self.is_covered {
            // The words do not depend on the distance, so walking closer must not make a new subject.
            let hit = self.view.pick(&self.game).map(|hit| Hit { distance: 0.0, ..hit });
            return Some(Subject::Crosshair(hit));
        }
        let usable = self.game.usable().map(|it| Subject::Usable(it, self.game.inventory()));
        usable.or_else(|| self.leak_in_reach().map(Subject::Leak))
    }

    /// Keeps the lasting sounds, such as the hum of a leak, in step with the player.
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

    /// Inspects these faults, or with none stops inspecting.
    pub fn show_faults(&mut self, faults: Option<Vec<Diagnostic>>) {
        self.game.set_inspecting(faults.is_some());
        self.inspector = faults.map(|faults| Inspector::new(self.game.world(), faults));
        self.show_sought_fault();
    }

    /// Moves to a map that has just been loaded, and inspects it if it has errors. If it gave no
    /// world at all, the last one stays. Returns whether the world changed.
    pub fn change_map(&mut self, loaded: Arc<Loaded>, arrival: Arrival) -> bool {
        let Some(map) = &loaded.map else {
            self.say_why_map_stays(&loaded);
            return false;
        };
        let earlier = std::mem::replace(&mut self.game, Game::new(Arc::clone(&map.world)));
        match arrival {
            Arrival::Afresh => {}
            Arrival::InPlace => self.game.carry_over(&earlier),
            Arrival::From(entrance) => {
                self.game.keep_time(&earlier);
                if let Some(pose) = entrance {
                    self.game.place(pose);
                }
            }
        }
        if self.is_editing() {
            self.view.revise(&self.game);
        } else {
            self.view.change_world(&self.game, &self.settings);
        }
        self.status.forget();
        self.onward = None;
        (self.has_new_world, self.is_stale) = (true, true);
        self.show_faults(self.faults_to_show(&loaded));
        self.source = Some(loaded);
        self.load_progress();
        true
    }

    fn say_why_map_stays(&mut self, failed: &Loaded) {
        let mut banner = failed.diagnostics.first().map(Caption::from).unwrap_or_default();
        banner.add_line("This is the map as it last loaded.");
        // A map that fills the screen has no room for a banner.
        if self.is_covered {
            self.status.announce(banner.clone());
        }
        self.status.set_banner(Some(banner));
    }

    /// The faults of a map that has just been loaded, if it is to be inspected. A draft's notes are
    /// left out.
    fn faults_to_show(&self, loaded: &Loaded) -> Option<Vec<Diagnostic>> {
        let mut faults = loaded.diagnostics.clone();
        let is_asked_for = match &self.editor {
            Some(editor) => {
                faults.retain(|fault| fault.severity != Severity::Note);
                editor.is_open
            }
            None => self.mode == Mode::Inspecting,
        };
        (is_asked_for || !loaded.is_ok()).then_some(faults)
    }

    /// Asks for a map that the player has chosen. With `guess`, it is read as `--guess` does.
    pub fn open_map(&mut self, map: MapId, guess: bool) {
        self.save_time();
        self.requests.push_back(Request::OpenMap { map, guess });
    }

    /// Asks for the map beyond a passage, unless another has been asked for already.
    pub fn depart(&mut self, passage: Passage) {
        if !self.requests.iter().any(|request| matches!(request, Request::Travel(_))) {
            self.requests.push_back(Request::Travel(passage));
        }
    }

    /// What a player who is beginning the map should know, a line each.
    pub fn briefing(&self) -> impl Iterator<Item = String> + use<> {
        let keys = &self.settings.bindings;
        let objective = feedback::objective(&self.game).filter(|_| self.inspector.is_none());
        let weapons = self.has_enemies().then(|| feedback::weapons(keys));
        let board = self.game.level().sight.as_ref().map(|_| feedback::board(keys));
        let tour = self.game.world().tour.as_ref().map(|tour| feedback::tour(tour, keys));
        let onward = self.onward.as_ref().map(|_| feedback::finished_before(keys));
        [objective, weapons, tour, board, onward].into_iter().flatten()
    }
}
