//! One running game: it takes key presses and elapsed time, and gives pictures.
//!
//! A [`Session`] knows nothing of windows or terminals, so tests drive it directly.

mod controls;
mod drawing;
mod feedback;
mod inspector;
mod overview;
mod progress;
mod reload;
mod saves;
mod screenshot;
mod sightlines;
mod status;
mod watcher;

use std::sync::Arc;

use glam::IVec2;

pub use controls::Action;
pub use saves::SaveFile;

use self::controls::Controls;
use self::inspector::Inspector;
use self::overview::Overview;
use self::status::Status;
use self::watcher::Watcher;
use crate::diagnostic::Diagnostic;
use crate::game::{Game, TICK};
use crate::render::hud::{Caption, Flash, Tone};
use crate::render::{Camera, Frame, Look, Renderer};
use crate::world::{Grid, Pose, Spot, Sprite, World};

/// After a longer pause than this, in seconds, the game resumes instead of catching up.
const LONGEST_FRAME: f64 = 0.25;

/// How a session shows its world.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// Lit or flat.
    pub look: Look,
    /// The horizontal field of view in radians.
    pub fov: f64,
}

/// A game in progress.
#[derive(Debug)]
pub struct Session {
    settings: Settings,
    game: Game,
    renderer: Renderer,
    controls: Controls,
    status: Status,
    overview: Overview,
    flash: Flash,
    /// Present while faults are being shown.
    inspector: Option<Inspector>,
    /// Whether the user asked to inspect, as opposed to having saved a broken map.
    always_inspects: bool,
    watcher: Option<Watcher>,
    save: Option<SaveFile>,
    /// Why progress is not being saved, which stays on screen while no fault needs the place.
    save_warning: Option<Caption>,
    /// The sprites that are not props. Kept only to spare each frame an allocation.
    actors: Vec<Sprite>,
    /// The entrance last jumped to.
    entrance: Option<usize>,
    /// The time of day that the level is lit for.
    lit_for: Option<i32>,
    /// Whether line of sight is being shown, and the last square with what is seen from it.
    shows_sight: bool,
    sighted: Option<(Spot, Grid<bool>)>,
    /// Time that has passed but is less than a step.
    remainder: f64,
    /// The camera and size of the last frame.
    drawn: Option<(Camera, IVec2)>,
    /// Whether something else has changed since then.
    stale: bool,
    /// Whether words are drawn in the picture, as opposed to being shown by the frontend.
    draws_words: bool,
    over: bool,
}

impl Session {
    /// Starts a game at `pose`.
    pub fn new(world: Arc<World>, pose: Pose, settings: Settings) -> Self {
        let mut game = Game::new(Arc::clone(&world));
        game.place(pose);
        Self {
            settings,
            game,
            overview: Overview::new(&world),
            renderer: Renderer::new(world, settings.look),
            controls: Controls::default(),
            status: Status::default(),
            flash: Flash::default(),
            inspector: None,
            always_inspects: false,
            watcher: None,
            save: None,
            save_warning: None,
            actors: Vec::new(),
            entrance: None,
            lit_for: None,
            shows_sight: false,
            sighted: None,
            remainder: 0.0,
            drawn: None,
            stale: true,
            draws_words: true,
            over: false,
        }
    }

    /// Shows the map's faults from now on.
    pub fn inspect(&mut self, faults: Vec<Diagnostic>) {
        self.always_inspects = true;
        self.show_faults(Some(faults));
    }

    /// The state of play.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the player has asked to quit.
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// Shows a message for a few seconds.
    fn announce(&mut self, caption: Caption) {
        self.status.announce(caption);
    }

    /// Shows a first hint, unless there is already something to say.
    pub fn greet(&mut self, caption: Caption) {
        if !self.status.has_notice() {
            self.announce(caption);
        }
    }

    /// A key went down. Repeats of a held key are not to be passed on.
    pub fn press(&mut self, action: Action) {
        if !(self.overview.is_open() && matches!(action, Action::LookUp | Action::LookDown)) {
            self.controls.press(action);
        }
        self.stale = true;
        let faults = self.inspector.as_ref().map_or(&[][..], Inspector::faults);
        match action {
            Action::Map => self.overview.toggle(faults),
            Action::Flood => self.overview.start_replay(faults),
            Action::ZoomIn => self.overview.zoom(1),
            Action::ZoomOut => self.overview.zoom(-1),
            Action::NextFault => self.go_to_next_fault(),
            Action::LookUp | Action::LookDown if self.overview.is_open() => {
                self.turn_page(action == Action::LookUp)
            }
            Action::Jump if self.game.adventure().is_some() => self.go_to_sequel(),
            Action::Jump => self.jump(),
            Action::Later => self.game.skip_minutes(60),
            Action::Sight => self.toggle_sightlines(),
            Action::Help => self.status.toggle_keys(self.game.world()),
            Action::FrameRate => self.status.toggle_frame_rate(),
            Action::Screenshot => self.take_screenshot(),
            Action::Quit => self.over = true,
            _ => {}
        }
    }

    /// A key came up.
    pub fn release(&mut self, action: Action) {
        self.controls.release(action);
    }

    /// A key went down and came up again.
    pub fn tap(&mut self, action: Action) {
        self.press(action);
        self.release(action);
    }

    /// Turns the head by a mouse movement, in radians to the right and downwards.
    pub fn look(&mut self, right: f64, down: f64) {
        self.game.look(right, -down);
    }

    /// Lets `seconds` pass.
    pub fn advance(&mut self, seconds: f64) {
        if let Some(loaded) = self.watcher.as_mut().and_then(|watcher| watcher.poll(seconds)) {
            self.save_progress(None);
            self.reload(loaded, true);
        }
        self.remainder += seconds.min(LONGEST_FRAME);
        while self.remainder >= TICK {
            self.remainder -= TICK;
            self.game.tick(&self.controls.next_input());
            self.stale |= self.flash.fade(TICK) | self.game.is_stirring();
            for index in 0..self.game.events().len() {
                self.react(self.game.events()[index]);
            }
        }
        self.update_sightlines();
        self.update_daylight();
        let (replaying, outcome) = self.overview.advance(seconds);
        if let Some(outcome) = outcome {
            self.announce(outcome);
        }
        self.stale |= self.status.update(&self.game, seconds) || replaying;
    }

    /// Brings the HUD up to date with no time passing, for a still picture.
    pub fn settle(&mut self) {
        self.game.survey_surroundings();
        self.advance(0.0);
    }

    fn turn_page(&mut self, upwards: bool) {
        let level = self.overview.turn_page(upwards);
        self.announce(Caption::new(Tone::Plain, &self.game.world().levels[level].name, ""));
    }

    fn show_faults(&mut self, faults: Option<Vec<Diagnostic>>) {
        if let Some((_, adventure)) = self.game.adventure_mut() {
            adventure.set_tour(faults.is_some());
        }
        self.inspector = faults.map(|faults| Inspector::new(self.game.world(), faults));
        self.status.set_banner(
            self.inspector.as_ref().map(Inspector::banner).or(self.save_warning.clone()),
        );
    }

    fn go_to_next_fault(&mut self) {
        let Some(inspector) = &mut self.inspector else {
            return self.announce(Caption::new(
                Tone::Plain,
                "This map has no errors",
                "--inspect shows its warnings and notes too",
            ));
        };
        if let Some(pose) = inspector.next(self.game.world()) {
            self.game.place(pose);
            self.game.look(0.0, -self.game.pitch());
        }
        self.status.set_banner(Some(inspector.banner()));
    }

    fn jump(&mut self) {
        let world = Arc::clone(self.game.world());
        let here = world
            .entrances
            .iter()
            .position(|entrance| entrance.pose.spot() == self.game.pose().spot());
        let next =
            self.entrance.or(here).map_or(0, |index| index + 1).checked_rem(world.entrances.len());
        let Some(index) = next else { return };
        self.entrance = next;
        self.game.place(world.entrances[index].pose);
        self.announce(Caption::new(
            Tone::Plain,
            &world.entrances[index].name,
            format!("{} of {}", index + 1, world.entrances.len()),
        ));
    }

    fn update_daylight(&mut self) {
        let (world, minute) = (self.game.world(), self.game.minute());
        let is_new = std::mem::replace(&mut self.lit_for, minute) != minute;
        if let Some((daylight, minute)) = world.daylight.zip(minute).filter(|_| is_new) {
            self.renderer.set_atmosphere(
                self.game.pose().level,
                daylight.atmosphere(minute, &world.materials),
            );
            self.stale = true;
        }
    }

    fn take_screenshot(&mut self) {
        let mut frame = Frame::new(self.drawn.map_or(IVec2::new(1280, 720), |(_, size)| size));
        self.draw(&mut frame.canvas());
        self.announce(match screenshot::save(frame) {
            Ok(name) => Caption::new(Tone::Good, "Screenshot saved", name),
            Err(reason) => Caption::new(Tone::Bad, "Cannot save the screenshot", reason),
        });
    }
}
