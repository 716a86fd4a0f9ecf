//! All that a frontend says to a game. For each frame, it passes on the keys and the mouse, lets time
//! [`advance`](Session::advance), and has the session [`draw`](Session::draw).
//!
//! The methods for keys are in `input.rs`. Those that a host calls are in `answers.rs`, `arriving.rs`
//! and `editor/opening.rs`.

use std::sync::Arc;

use glam::IVec2;

use super::editor::Leaving;
use super::input::HeldKey;
use super::menus::{Menu, TallyMenu};
use super::run::{Mode, Run};
use super::stack::Stack;
use super::{Action, MapId, Settings};
use crate::diagnostic::Diagnostic;
use crate::formats::Loaded;
use crate::game::Game;
use crate::render::hud::{Caption, Captions, Label};
use crate::render::{Camera, Canvas};
use crate::sound::Command;
use crate::world::{Pose, World};

/// How long the opening hint stays, in seconds.
pub(super) const GREETING_TIME: f64 = 6.0;

/// A game in progress.
#[derive(Debug)]
pub struct Session {
    pub(super) run: Run,
    pub(super) screens: Stack,
    pub(super) held: Vec<HeldKey>,
    /// The camera of the last frame.
    drawn: Option<Camera>,
    /// A hint that waits for the menu to close.
    pub(super) greeting: Option<Caption>,
    /// Whether the player has yet to be told what to do in this map.
    pub(super) is_unbriefed: bool,
}

/// Starting and ending.
impl Session {
    /// Starts a game at `pose`.
    pub fn new(world: Arc<World>, pose: Pose, settings: Settings) -> Self {
        let mut game = Game::new(world);
        game.place(pose);
        let run = Run::new(game, settings);
        Self {
            run,
            screens: Stack::new(),
            held: Vec::new(),
            drawn: None,
            greeting: None,
            is_unbriefed: false,
        }
    }

    /// Gives it the file that its world was read from, so that it can say what things are.
    pub fn set_source(&mut self, loaded: impl Into<Arc<Loaded>>) {
        self.run.source = Some(loaded.into());
    }

    /// Shows the map's faults from now on.
    pub fn inspect(&mut self, faults: Vec<Diagnostic>) {
        self.run.mode = Mode::Inspecting;
        self.run.show_faults(Some(faults));
    }

    /// Asks for the saved progress, or with `afresh` for it to be forgotten, and saves from now on.
    pub fn keep_progress(&mut self, afresh: bool) {
        if self.run.mode == Mode::Unsaved {
            self.run.mode = Mode::Saved;
        }
        if afresh {
            self.run.forget_progress();
        }
        self.run.load_progress();
    }

    /// Asks for the time played to be saved now, as it must be before the game ends or is reloaded.
    pub fn save_progress(&mut self) {
        self.run.save_time();
    }

    /// Ends the game, whatever is open, but first asks about unsaved changes to the map.
    pub fn quit(&mut self) {
        self.run.is_over = true;
    }

    /// Offers no way to quit from now on, for a frontend that has nothing to quit to.
    pub fn stay_open(&mut self) {
        self.run.can_quit = false;
    }

    /// Whether the player has asked to quit.
    pub fn is_over(&self) -> bool {
        self.run.is_over && !self.run.has_changes()
    }
}

/// What the frontend tells it.
impl Session {
    /// The desktop has made the window fullscreen, or taken it out of that.
    pub fn set_fullscreen(&mut self, is_fullscreen: bool) {
        self.run.change_settings(|settings| settings.fullscreen = is_fullscreen);
    }

    /// The screen has this many pixels to each point.
    pub fn set_density(&mut self, density: f64) {
        self.run.view.density = density;
    }

    /// The player has picked a map from outside the menu.
    pub fn ask_for_map(&mut self, map: MapId) {
        self.run.open_map(map, false);
    }

    /// Shows a message for a few seconds.
    pub fn announce(&mut self, caption: Caption) {
        self.run.status.announce(caption);
    }

    /// Shows a first hint once the game can be seen, unless there is already something to say.
    pub fn greet(&mut self, caption: Caption) {
        self.is_unbriefed = true;
        if self.is_covered() {
            self.greeting.get_or_insert(caption);
        } else if !self.run.status.has_notice() {
            self.run.status.announce_for(caption, GREETING_TIME);
        }
    }

    /// Goes back to the game if a menu is open. A map with no menu over it stays.
    pub fn close_menus(&mut self) {
        if self.labels().is_some() {
            self.screens.uncover();
            self.run.is_stale = true;
        }
    }

    /// The player has picked one of the map's faults from a list, and is taken to it.
    pub fn go_to_fault(&mut self, fault: &Diagnostic) {
        self.close_menus();
        let run = &mut self.run;
        if run.inspector.is_none() {
            run.show_faults(run.source.as_ref().map(|source| source.diagnostics.clone()));
        }
        if run.inspector.as_mut().is_some_and(|it| it.choose(run.game.world(), fault)) {
            self.press(Action::NextFault);
        }
    }

    /// Lets `seconds` pass.
    pub fn advance(&mut self, seconds: f64) {
        if self.run.is_over && self.run.has_changes() {
            self.ask_before(Leaving::Quit);
        }
        self.run.keep_changes_if_staying();
        self.run.is_covered = self.screens.is_covered();
        if !self.run.is_covered {
            self.show_waiting_hints();
        }
        self.run.update_sound();
        self.screens.each().for_each(|screen| screen.advance(seconds, &mut self.run));
        self.follow_world();
        if let Some(exit) = self.run.reached_exit.take() {
            self.screens.push(TallyMenu(exit).open());
        }
        self.run.update_status(seconds);
    }

    fn show_waiting_hints(&mut self) {
        if let Some(greeting) = self.greeting.take() {
            self.run.status.announce_for(greeting, GREETING_TIME);
        }
        if std::mem::take(&mut self.is_unbriefed) {
            self.run.status.add_to_notice(self.run.briefing(), GREETING_TIME);
        }
    }

    /// Tells the screens, if the world has changed.
    pub(super) fn follow_world(&mut self) {
        if std::mem::take(&mut self.run.has_new_world) {
            self.screens.each().for_each(|screen| screen.world_changed(&mut self.run));
        }
    }

    /// Brings the HUD up to date with no time passing, for a still picture.
    pub fn settle(&mut self) {
        self.run.game.look_around();
        self.advance(0.0);
    }
}

/// Output.
impl Session {
    /// The state of play.
    pub fn game(&self) -> &Game {
        &self.run.game
    }

    /// The file that the world was read from, or the draft of it that is shown.
    pub fn source(&self) -> Option<&Arc<Loaded>> {
        self.run.source.as_ref()
    }

    /// The settings as they now are.
    pub fn settings(&self) -> &Settings {
        self.run.settings()
    }

    /// Whether the map or a menu is open, so that the mouse points and does not look.
    pub fn is_covered(&self) -> bool {
        self.screens.is_covered()
    }

    /// Whether the top screen is used with the pointer.
    pub fn needs_pointer(&self) -> bool {
        self.screens.top().needs_pointer()
    }

    /// Whether the game is standing still.
    pub fn is_paused(&self) -> bool {
        self.is_covered() || !self.run.has_focus
    }

    /// The oldest thing to be heard that has not been passed on to a mixer.
    pub fn next_sound(&mut self) -> Option<Command> {
        self.run.sound.next_command()
    }

    /// What the HUD says.
    pub fn captions(&self) -> &Captions {
        self.run.status.captions()
    }

    /// The words of the menu that was last drawn, if one is open. They take the captions' place.
    pub fn labels(&self) -> Option<&[Label]> {
        self.screens.top().labels()
    }

    /// Draws no text from now on, for a frontend that writes the captions and labels itself, in
    /// characters of this many pixels.
    pub fn leave_words_to_frontend(&mut self, character_size: IVec2) {
        if self.run.view.character_size.replace(character_size).is_none() {
            self.run.show_tool();
        }
    }

    /// Whether a frame of this size would differ from the last one drawn.
    pub fn needs_drawing(&self, size: IVec2) -> bool {
        let Run { view, status, is_stale, .. } = &self.run;
        *is_stale || status.is_stale() || self.drawn != Some(view.camera) || view.size != size
    }

    /// Draws every screen that shows.
    pub fn draw(&mut self, canvas: &mut Canvas<'_>) {
        self.drawn = Some(self.run.view.camera);
        self.run.view.size = canvas.size();
        self.run.is_stale = false;
        self.run.status.count_frame();
        self.screens.draw(canvas, &mut self.run);
    }

    /// Draws the world alone, with the signs that lead to its faults, from any pose on the
    /// player's level.
    pub fn draw_view(&mut self, pose: Pose, canvas: &mut Canvas<'_>) {
        let Run { game, view, inspector, .. } = &mut self.run;
        view.camera.pose = pose;
        view.draw(game, inspector.as_ref(), canvas);
    }
}
