//! Plays in a minifb window.

mod keyboard;
mod mouse;
mod pointer;
#[cfg_attr(not(all(unix, not(target_os = "macos"))), path = "no_x11.rs")]
mod x11;

use std::rc::Rc;
use std::time::{Duration, Instant};

use glam::IVec2;
use minifb::{ScaleMode, Window, WindowOptions};

use self::keyboard::Keyboard;
use self::mouse::Mouse;
use self::x11::{SharedFrames, X11};
use super::Host;
use super::pacer::Pacer;
use crate::play::{Action, Session};
use crate::render::hud::{Caption, Tone};
use crate::render::{Canvas, Frame};
use crate::text;

/// minifb does not say when a window has been uncovered, so a still picture is sent again this often.
const REFRESH: Duration = Duration::from_millis(500);

/// An open window.
pub struct GameWindow {
    // Declared before the window, whose connection they borrow, so that they are dropped first.
    shared: Option<SharedFrames>,
    x11: Option<Rc<X11>>,
    window: Window,
    /// What is drawn in when memory cannot be shared.
    frame: Frame,
}

impl GameWindow {
    /// Opens a window, or says why there cannot be one.
    pub fn open(name: &str, size: IVec2) -> Result<Self, String> {
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut window = Window::new(&title(name), size.x as usize, size.y as usize, options)
            .map_err(|error| match error {
                minifb::Error::WindowCreate(reason) => reason,
                other => other.to_string(),
            })?;
        window.set_target_fps(0);
        let x11 = X11::new(&window).map(Rc::new);
        Ok(Self {
            shared: x11.as_ref().and_then(SharedFrames::new),
            x11,
            window,
            frame: Frame::new(IVec2::ONE),
        })
    }

    /// The size of the picture that fills the window.
    pub fn size(&self) -> IVec2 {
        let (width, height) = self.window.get_size();
        IVec2::new(width as i32, height as i32).clamp(IVec2::ONE, IVec2::splat(Canvas::MAX_SIDE))
    }

    /// Whether frames go through shared memory.
    pub fn is_sharing(&self) -> bool {
        self.shared.is_some()
    }

    /// Presents through minifb's `update_with_buffer` from now on.
    pub fn stop_sharing(&mut self) {
        self.shared = None;
    }

    /// Takes in the window's events.
    pub fn poll(&mut self) {
        self.window.update();
    }

    /// Has `draw` make a frame, and shows it.
    pub fn present(&mut self, draw: impl FnOnce(&mut Canvas<'_>)) -> Result<(), String> {
        let size = self.size();
        if let Some(shared) = &mut self.shared {
            if let Some(mut canvas) = shared.canvas(size) {
                draw(&mut canvas);
                shared.present();
                return Ok(());
            }
            self.stop_sharing();
        }
        if self.frame.size() != size {
            self.frame = Frame::new(size);
        }
        draw(&mut self.frame.canvas());
        self.window
            .update_with_buffer(self.frame.pixels(), size.x as usize, size.y as usize)
            .map_err(|error| error.to_string())
    }

    /// Runs the game until the player quits or closes the window.
    pub fn play(
        mut self,
        session: &mut Session,
        host: &mut Host,
        frames_per_second: u32,
    ) -> Result<(), String> {
        let mut keyboard = Keyboard::listen(&mut self.window);
        let mut mouse = Mouse::default();
        let mut pacer = Pacer::new(frames_per_second);
        let (mut idle, mut focused, mut presented) = (false, false, Instant::now());
        let hint = match self.x11 {
            Some(_) => format!("{} frees the mouse", Action::FreeMouse.key()),
            None => "Drag to look around".into(),
        };
        session.greet(Caption::new(
            Tone::Plain,
            format!("{} lists the keys", Action::Help.key()),
            hint,
        ));

        while self.window.is_open() && !session.is_over() {
            let seconds = pacer.wait(idle);
            self.poll();
            let frees_mouse = keyboard.deliver(session);
            // Only a change of focus is acted on: some systems never report having it.
            let lost_focus = std::mem::replace(&mut focused, self.window.is_active()) && !focused;
            if lost_focus {
                keyboard.release_all(session);
            }
            mouse.deliver(
                &mut self.window,
                self.x11.as_deref(),
                frees_mouse || lost_focus,
                session,
            );
            host.advance(session, seconds);

            idle = !session.needs_drawing(self.size());
            if !idle || presented.elapsed() > REFRESH {
                self.present(|canvas| session.draw(canvas))?;
                presented = Instant::now();
            }
        }
        Ok(())
    }
}

fn title(name: &str) -> String {
    format!("{} - cub3d", text::printable(&text::excerpt(name)))
}
