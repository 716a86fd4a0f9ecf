//! One running game: it takes key presses and elapsed time, and gives pictures.
//!
//! A [`Session`] knows nothing of windows or terminals, so tests drive it directly.

mod controls;
mod screenshot;
mod status;

use std::sync::Arc;

use glam::IVec2;

pub use controls::Action;

use self::controls::Controls;
use self::status::Status;
use crate::game::{Game, TICK};
use crate::render::hud::{Caption, Tone};
use crate::render::{Camera, Canvas, Frame, Look, Renderer, Scene};
use crate::world::{Pose, World};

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
    /// Time that has passed but is less than a step.
    remainder: f64,
    /// The camera and size of the last frame, until something else makes it out of date.
    drawn: Option<(Camera, IVec2)>,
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
            renderer: Renderer::new(world, settings.look),
            controls: Controls::default(),
            status: Status::default(),
            remainder: 0.0,
            drawn: None,
            over: false,
        }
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
    pub fn announce(&mut self, caption: Caption) {
        self.status.announce(caption);
    }

    /// A key went down. Repeats of a held key are not to be passed on.
    pub fn press(&mut self, action: Action) {
        self.controls.press(action);
        match action {
            Action::Help => self.status.toggle_keys(),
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

    /// Turns the head by a mouse movement, in radians to the right and downwards.
    pub fn look(&mut self, right: f64, down: f64) {
        self.game.look(right, -down);
    }

    /// Lets `seconds` pass.
    pub fn advance(&mut self, seconds: f64) {
        self.remainder += seconds.min(LONGEST_FRAME);
        while self.remainder >= TICK {
            self.remainder -= TICK;
            self.game.tick(&self.controls.next_input());
            if self.game.is_stirring() {
                self.drawn = None;
            }
        }
        if self.status.update(&self.game, seconds) {
            self.drawn = None;
        }
    }

    /// Whether a frame of this size would differ from the last one drawn.
    pub fn needs_drawing(&self, size: IVec2) -> bool {
        self.drawn != Some((self.camera(), size)) || self.renderer.is_animated()
    }

    /// Draws the view and the HUD.
    pub fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let camera = self.camera();
        let scene = Scene {
            camera,
            seconds: self.game.seconds(),
            slides: self.game.slides(),
            sprites: &[],
        };
        self.renderer.draw(&scene, canvas);
        self.status.captions().draw(canvas, 0);
        self.status.count_frame();
        self.drawn = Some((camera, canvas.size()));
    }

    fn camera(&self) -> Camera {
        Camera {
            pose: self.game.pose_between(self.remainder / TICK),
            pitch: self.game.pitch(),
            fov: self.settings.fov,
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
