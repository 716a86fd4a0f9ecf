//! The stack of screens, and all that a frontend says to it.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::{DVec2, IVec2};

use super::run::{Mode, Run};
use super::screen::{Response, Screen};
use super::screens::{HelpScreen, PlayingScreen};
use super::{Action, Key, Request, Settings};
use crate::diagnostic::Diagnostic;
use crate::formats::Loaded;
use crate::game::{Game, Progress};
use crate::render::hud::{Caption, Captions, KeyLine, Tone};
use crate::render::{Camera, Canvas, Frame};
use crate::world::{Pose, World};

/// The size of a screenshot that is taken before any frame has been drawn.
const DEFAULT_SIZE: IVec2 = IVec2::new(1280, 720);

/// A game in progress.
#[derive(Debug)]
pub struct Session {
    run: Run,
    /// From the bottom up.
    screens: Vec<Box<dyn Screen>>,
    /// The camera and size of the last frame.
    drawn: Option<(Camera, IVec2)>,
    is_over: bool,
}

/// Starting and ending.
impl Session {
    /// Starts a game at `pose`.
    pub fn new(world: Arc<World>, pose: Pose, settings: Settings) -> Self {
        let mut game = Game::new(world);
        game.place(pose);
        Self {
            run: Run::new(game, settings),
            screens: vec![Box::new(PlayingScreen::default())],
            drawn: None,
            is_over: false,
        }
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
        self.run.save_progress(BTreeSet::new());
    }

    /// Whether the player has asked to quit.
    pub fn is_over(&self) -> bool {
        self.is_over
    }
}

/// Input.
impl Session {
    /// A key went down. Repeats of a held key are not to be passed on.
    pub fn key_down(&mut self, key: Key) {
        Action::of(key).any(|action| self.offer(action));
    }

    /// A key came up.
    pub fn key_up(&mut self, key: Key) {
        Action::of(key).for_each(|action| self.release(action));
    }

    /// A key went down and came up again.
    pub fn tap_key(&mut self, key: Key) {
        self.key_down(key);
        self.key_up(key);
    }

    /// Begins an action, whichever key it has.
    pub fn press(&mut self, action: Action) {
        self.offer(action);
    }

    /// Ends it.
    pub fn release(&mut self, action: Action) {
        self.screens.iter_mut().for_each(|screen| screen.release(action));
    }

    /// The mouse moved, by radians to the right and downwards.
    pub fn look(&mut self, right: f64, down: f64) {
        self.screens.iter_mut().for_each(|screen| screen.look(DVec2::new(right, -down)));
    }

    /// Lets `seconds` pass.
    pub fn advance(&mut self, seconds: f64) {
        self.screens.iter_mut().for_each(|screen| screen.advance(seconds, &mut self.run));
        self.run.status.update(&self.run.game, seconds);
    }

    /// Brings the HUD up to date with no time passing, for a still picture.
    pub fn settle(&mut self) {
        self.run.game.look_around();
        self.advance(0.0);
    }

    /// Offers an action to each screen from the top, and then to the session itself. Returns
    /// whether anything took it.
    fn offer(&mut self, action: Action) -> bool {
        self.run.is_stale = true;
        for index in (0..self.screens.len()).rev() {
            match self.screens[index].press(action, &mut self.run) {
                Response::Ignored => continue,
                Response::Handled => {}
                Response::Close => drop(self.screens.remove(index)),
                Response::Open(screen) => self.screens.insert(index + 1, screen),
            }
            return true;
        }
        match action {
            Action::Help => self.screens.push(Box::new(HelpScreen::new(&self.run))),
            Action::FrameRate => self.run.status.toggle_frame_rate(),
            Action::Screenshot => {
                let mut frame = Frame::new(self.drawn.map_or(DEFAULT_SIZE, |(_, size)| size));
                self.draw(&mut frame.canvas());
                self.run.requests.push_back(Request::SaveScreenshot(frame));
            }
            Action::Quit => self.is_over = true,
            _ => return false,
        }
        true
    }
}

/// Output.
impl Session {
    /// The state of play.
    pub fn game(&self) -> &Game {
        &self.run.game
    }

    /// What the HUD says.
    pub fn captions(&self) -> &Captions {
        self.run.status.captions()
    }

    /// The list of keys; empty unless it is open.
    pub fn key_list(&self) -> &[KeyLine] {
        self.screens.last().map_or(&[], |screen| screen.key_list())
    }

    /// Draws no text from now on, for a frontend that writes the captions and the keys itself.
    pub fn leave_words_to_frontend(&mut self) {
        self.run.view.settings.draws_words = false;
    }

    /// Whether a frame of this size would differ from the last one drawn.
    pub fn needs_drawing(&self, size: IVec2) -> bool {
        self.run.is_stale
            || self.run.status.is_stale()
            || self.drawn != Some((self.run.view.camera, size))
    }

    /// Draws every screen that shows.
    pub fn draw(&mut self, canvas: &mut Canvas<'_>) {
        (self.run.is_stale, self.drawn) = (false, Some((self.run.view.camera, canvas.size())));
        self.run.status.count_frame();
        let lowest = self.screens.iter().rposition(|screen| screen.is_opaque()).unwrap_or(0);
        for screen in &mut self.screens[lowest..] {
            screen.draw(canvas, &mut self.run);
        }
    }

    /// Draws the world alone, with the signs that lead to its faults, from any pose on the
    /// player's level.
    pub fn draw_view(&mut self, pose: Pose, canvas: &mut Canvas<'_>) {
        let Run { game, view, inspector, .. } = &mut self.run;
        view.camera.pose = pose;
        view.draw(game, inspector.as_ref(), canvas);
    }
}

/// Requests, and their answers.
impl Session {
    /// The oldest request that has not been answered.
    pub fn next_request(&mut self) -> Option<Request> {
        self.run.requests.pop_front()
    }

    /// Shows a message for a few seconds.
    pub fn announce(&mut self, caption: Caption) {
        self.run.status.announce(caption);
    }

    /// Shows a first hint, unless there is already something to say.
    pub fn greet(&mut self, caption: Caption) {
        if !self.run.status.has_notice() {
            self.announce(caption);
        }
    }

    /// Applies saved progress.
    pub fn restore(&mut self, progress: &Progress) {
        self.run.restore(progress);
    }

    /// Keeps on screen the reason why the save cannot be used.
    pub fn warn_unsaved(&mut self, reason: &str) {
        self.run.status.warn(Caption::new(Tone::Bad, "Progress is not being saved", reason));
    }

    /// Carries on in the map as its file now is.
    pub fn reload(&mut self, loaded: Loaded) {
        let notice = match loaded.is_ok() {
            true => Caption::new(Tone::Good, "Reloaded", ""),
            false => Caption::new(Tone::Bad, "Reloaded, with errors", ""),
        };
        self.change_map(loaded, true, notice);
    }

    /// Begins another episode from its start.
    pub fn start_episode(&mut self, number: i32, loaded: Loaded) {
        self.change_map(loaded, false, Caption::new(Tone::Plain, format!("Dungeon {number}"), ""));
    }

    fn change_map(&mut self, loaded: Loaded, keeps_place: bool, notice: Caption) {
        if self.run.change_map(loaded, keeps_place) {
            self.screens.iter_mut().for_each(|screen| screen.world_changed(&mut self.run));
            self.announce(notice);
        }
    }
}
