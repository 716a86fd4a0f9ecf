//! Looking with the mouse.
//!
//! A click captures the mouse. A real one then gives raw motion, which goes on when the pointer meets
//! an edge, so the pointer is simply confined. A virtual machine or a remote desktop gives only
//! positions, and silently ignores any attempt to hold or move its pointer. So the pointer is never
//! moved: the view turns by the difference between positions, and once the pointer runs out of window,
//! looking is by dragging.

use glam::{DVec2, IVec2};

use super::event::{Event, Grab};
use crate::play::{Action, Key, Session};
use crate::render::Rect;
use crate::render::hud::{Caption, Tone};

/// Radians per pixel, at the usual sensitivity.
const TURN_RATE: f64 = 0.0024;

/// For this many frames after raw motion, a new position is taken to be the same motion again.
const ECHO_FRAMES: u8 = 3;

/// A drag of fewer pixels than this is a click.
const CLICK_SLOP: f64 = 4.0;

/// When a tablet takes over from a mouse, the pointer jumps to the pen. A first move of more pixels
/// than this is taken for that jump, and does not turn the view.
const LONGEST_HANDOVER: f64 = 200.0;

/// A pointer is taken to go on as it has just moved, but by no more pixels than this.
const LONGEST_GUESS: f64 = 64.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Mode {
    /// A click will capture the mouse.
    #[default]
    Free,
    /// It is captured, except while a menu or the map is open.
    Captured,
    /// The button is down, and has moved this many pixels.
    Dragging(f64),
}

#[derive(Debug, Default)]
pub struct Mouse {
    mode: Mode,
    /// Whether the last motion was raw.
    is_relative: bool,
    /// Whether capturing has proved useless with this pointer.
    must_drag: bool,
    is_button_down: bool,
    /// Whether the player has been told which key frees the mouse.
    has_explained: bool,
    /// Where the pointer last was, if that is known.
    position: Option<IVec2>,
    is_outside: bool,
    /// This frame's motion by each of the two measures, so far as it is to turn the view.
    raw_motion: DVec2,
    pointer_motion: DVec2,
    /// What is left of [`ECHO_FRAMES`].
    echo_frames: u8,
    /// What the wheel has turned that is not yet a whole notch.
    wheel: f64,
}

impl Mouse {
    /// What to tell a player who has a mouse.
    pub fn greeting(session: &Session) -> Caption {
        let [menu, help] =
            [Action::Menu, Action::Help].map(|it| session.settings().bindings.prompt(it));
        let keys = format!("{menu} opens the menu  ·  {help} lists the keys");
        Caption::new(Tone::Plain, "Click to look with the mouse", keys)
    }

    /// Takes the events that are its own, and passes the others on to the session. Keys come through
    /// here too, since any of them may be bound to freeing the mouse.
    pub fn deliver(&mut self, event: Event, session: &mut Session) {
        let is_looking = self.mode != Mode::Free && !session.is_covered();
        match event {
            Event::RawMotion(motion) => {
                (self.is_relative, self.must_drag, self.echo_frames) = (true, false, ECHO_FRAMES);
                if is_looking {
                    self.raw_motion += motion;
                }
            }
            Event::PointerAt(position) => {
                let before = self.position.replace(position);
                if is_looking && let Some(before) = before {
                    self.pointer_motion += (position - before).as_dvec2();
                }
                self.is_outside = false;
                session.point(position);
            }
            Event::PointerLeft => self.is_outside = true,
            Event::Displaced => (self.position, self.pointer_motion) = (None, DVec2::ZERO),
            Event::Down(Key::Click) if !session.is_covered() => self.press(session),
            Event::Down(key) => self.key_down(key, session),
            Event::Up(Key::Click) => self.release(session),
            Event::Up(key) => session.key_up(key),
            Event::Wheel(notches) => self.scroll(notches, session),
            Event::Focus(true) => session.set_focus(true),
            Event::Focus(false) => {
                (self.mode, self.is_button_down) = (Mode::Free, false);
                session.set_focus(false);
            }
            Event::Layout(layout) => session.set_layout(layout),
            Event::Fullscreen(is_fullscreen) => session.set_fullscreen(is_fullscreen),
            Event::Close => session.quit(),
        }
    }

    /// Stops looking, until the next click.
    pub fn free(&mut self) {
        self.mode = Mode::Free;
    }

    fn key_down(&mut self, key: Key, session: &mut Session) {
        if session.key_down(key) == Some(Action::FreeMouse) {
            self.free();
        }
    }

    fn press(&mut self, session: &mut Session) {
        self.is_button_down = true;
        match self.mode {
            Mode::Captured => self.key_down(Key::Click, session),
            _ if self.must_drag => self.mode = Mode::Dragging(0.0),
            _ => {
                self.mode = Mode::Captured;
                if !std::mem::replace(&mut self.has_explained, true) {
                    let key = session.settings().bindings.prompt(Action::FreeMouse);
                    let heading = format!("{key} frees the mouse");
                    session.announce(Caption::new(Tone::Plain, heading, ""));
                }
            }
        }
    }

    fn release(&mut self, session: &mut Session) {
        self.is_button_down = false;
        if let Mode::Dragging(pixels) = self.mode {
            self.mode = Mode::Free;
            if pixels + self.pointer_motion.length() < CLICK_SLOP {
                session.tap_key(Key::Click);
            }
        }
        session.key_up(Key::Click);
    }

    fn scroll(&mut self, notches: f64, session: &mut Session) {
        self.wheel += notches;
        let key = if self.wheel > 0.0 { Key::WheelUp } else { Key::WheelDown };
        (0..self.wheel.abs() as u32).for_each(|_| session.tap_key(key));
        self.wheel = self.wheel.fract();
    }

    /// Turns the view by this frame's motion, in a window of `size`.
    pub fn end_frame(&mut self, size: IVec2, session: &mut Session) {
        let motion = self.take_motion();
        session.look(TURN_RATE * motion.x, TURN_RATE * motion.y);

        // In fullscreen the pointer cannot leave, so the outermost pixels count as outside.
        let inside = Rect::new(IVec2::ZERO, size).grown(-1);
        // Xwayland says nothing of a pointer that leaves quickly, so its next step is guessed.
        let step = motion.clamp_length_max(LONGEST_GUESS).as_ivec2();
        let has_run_out =
            self.is_outside || self.position.is_some_and(|it| !inside.contains(it + step));
        match &mut self.mode {
            Mode::Dragging(pixels) => *pixels += motion.length(),
            Mode::Captured if session.is_covered() && self.is_outside => self.mode = Mode::Free,
            Mode::Captured if has_run_out && !self.is_relative && !session.is_covered() => {
                self.must_drag = true;
                self.grab_was_refused(session);
            }
            _ => {}
        }
    }

    /// This frame's motion in pixels: raw if there has been any lately, or else the pointer's.
    fn take_motion(&mut self) -> DVec2 {
        let (raw, moved) =
            (std::mem::take(&mut self.raw_motion), std::mem::take(&mut self.pointer_motion));
        if self.echo_frames > 0 || moved == DVec2::ZERO {
            self.echo_frames = self.echo_frames.saturating_sub(1);
            return raw;
        }
        let takes_over = std::mem::take(&mut self.is_relative);
        if takes_over && moved.length() > LONGEST_HANDOVER { DVec2::ZERO } else { moved }
    }

    /// How the pointer is to be held now.
    pub fn grab(&self, session: &Session) -> Grab {
        match self.mode {
            Mode::Captured if session.is_covered() => Grab::Free,
            // Confining a pointer that gives only positions can stop it from giving any.
            Mode::Captured if self.is_relative => Grab::Confined,
            Mode::Captured => Grab::Followed,
            Mode::Free | Mode::Dragging(_) => Grab::Free,
        }
    }

    /// Falls back to dragging, and says so.
    pub fn grab_was_refused(&mut self, session: &mut Session) {
        self.mode = if self.is_button_down { Mode::Dragging(CLICK_SLOP) } else { Mode::Free };
        session.announce(Caption::new(
            Tone::Plain,
            "Drag to look around",
            "This desktop does not let the mouse be held",
        ));
    }
}
