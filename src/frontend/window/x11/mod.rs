//! X11, and Wayland and WSL through Xwayland.
//!
//! The game has a connection of its own to the server, on which it listens to minifb's window and
//! draws in it.

mod keyboard;
mod pointer;
mod shared;
mod xlib;

use std::rc::Rc;

use glam::IVec2;
use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt, EventMask,
    FocusInEvent, NotifyDetail, NotifyMode, PropMode, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use self::keyboard::Keyboard;
use self::pointer::Pointer;
use self::shared::SharedFrames;
use super::platform::Platform;
use crate::frontend::event::{Event, Grab};
use crate::render::Canvas;

const LOST: &str = "the connection to the display was lost";

x11rb::atom_manager! {
    Atoms: AtomsCookie { _NET_WM_STATE, _NET_WM_STATE_FULLSCREEN, }
}

pub struct X11 {
    server: Rc<RustConnection>,
    root: Window,
    window: Window,
    atoms: Atoms,
    keyboard: Keyboard,
    pointer: Pointer,
    shared: Option<SharedFrames>,
    /// What the window manager last said.
    is_fullscreen: bool,
    /// What is known from the start, and goes out with the first poll.
    first_events: Vec<Event>,
}

impl X11 {
    fn connect(window: Window) -> Result<Self, Box<dyn std::error::Error>> {
        let (server, screen) = x11rb::connect(None)?;
        let (root, server) = (server.setup().roots[screen].root, Rc::new(server));
        let events = EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE
            | EventMask::FOCUS_CHANGE
            | EventMask::STRUCTURE_NOTIFY
            | EventMask::PROPERTY_CHANGE
            | pointer::events();
        server
            .change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(events))?
            .check()?;
        // Desktops group and name windows by their class.
        server.change_property8(
            PropMode::REPLACE,
            window,
            AtomEnum::WM_CLASS,
            AtomEnum::STRING,
            b"cub3d\0cub3d\0",
        )?;

        let keyboard = Keyboard::new(&server)?;
        let mut first_events = vec![Event::Layout(keyboard.layout())];
        first_events.extend(keyboard.held_shift(&server)?);
        let atoms = Atoms::new(&*server)?.reply()?;
        Ok(Self {
            pointer: Pointer::new(&server, root),
            shared: SharedFrames::new(&server, window),
            server,
            root,
            window,
            atoms,
            keyboard,
            is_fullscreen: false,
            first_events,
        })
    }

    fn read_events(&mut self, events: &mut Vec<Event>) -> Result<(), ReplyError> {
        events.append(&mut self.first_events);
        self.server.flush()?;
        while let Some(event) = self.server.poll_for_event()? {
            self.translate(event, events)?;
        }
        if self.pointer.is_undecided() {
            // Any position that goes with the raw motion was sent straight after it, so it has
            // arrived by the time that the server answers.
            self.server.sync()?;
            match self.server.poll_for_event()? {
                Some(event) => self.translate(event, events)?,
                None => self.pointer.decide(events),
            }
        }
        Ok(())
    }

    fn translate(&mut self, event: XEvent, events: &mut Vec<Event>) -> Result<(), ReplyError> {
        self.pointer.translate(&self.server, &event, events);
        self.keyboard.translate(&self.server, &event, events)?;
        match event {
            XEvent::FocusIn(change) if is_real(&change) => {
                events.push(Event::Focus(true));
                events.extend(self.keyboard.held_shift(&self.server)?);
            }
            // A desktop's shortcuts borrow the keyboard for a moment, which is no reason to pause.
            XEvent::FocusOut(change) if is_real(&change) && change.mode != NotifyMode::GRAB => {
                events.push(Event::Focus(false));
            }
            XEvent::ConfigureNotify(_) => events.push(Event::Displaced),
            XEvent::DestroyNotify(_) => events.push(Event::Close),
            XEvent::PropertyNotify(change) if change.atom == self.atoms._NET_WM_STATE => {
                let is_fullscreen = self.has_state(self.atoms._NET_WM_STATE_FULLSCREEN);
                if let Some(now) = is_fullscreen.filter(|&now| now != self.is_fullscreen) {
                    self.is_fullscreen = now;
                    events.push(Event::Fullscreen(now));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Nothing if the window has gone, or the window manager has let go of it.
    fn has_state(&self, state: Atom) -> Option<bool> {
        let request = self.server.get_property(
            false,
            self.window,
            self.atoms._NET_WM_STATE,
            AtomEnum::ATOM,
            0,
            64,
        );
        Some(request.ok()?.reply().ok()?.value32()?.any(|atom| atom == state))
    }
}

impl Platform for X11 {
    fn attach(window: &minifb::Window) -> Result<Self, String> {
        Self::connect(xlib::hand_over_input(window)?).map_err(|error| error.to_string())
    }

    fn poll(&mut self, events: &mut Vec<Event>) -> Result<(), String> {
        let is_connected = self.read_events(events).is_ok() && !xlib::is_lost();
        if is_connected { Ok(()) } else { Err(LOST.into()) }
    }

    fn set_grab(&mut self, grab: Grab) -> bool {
        pointer::set_grab(&self.server, self.window, grab).unwrap_or(false)
    }

    fn set_fullscreen(&mut self, is_fullscreen: bool) {
        // By EWMH: 1 to add a state or 0 to remove it, that state, no second one, and 1 for "an
        // application is asking".
        let request = [is_fullscreen.into(), self.atoms._NET_WM_STATE_FULLSCREEN, 0, 1, 0];
        let message = ClientMessageEvent::new(32, self.window, self.atoms._NET_WM_STATE, request);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        // A lost connection is reported by the next poll.
        let _ = self.server.send_event(false, self.root, manager, message);
    }

    fn shared_canvas(&mut self, size: IVec2) -> Option<Canvas<'_>> {
        self.shared.as_mut()?.canvas(size)
    }

    fn present_shared(&mut self) {
        self.shared.as_mut().and_then(SharedFrames::present);
    }
}

/// Whether the keyboard itself has moved, and not only the pointer.
fn is_real(change: &FocusInEvent) -> bool {
    ![NotifyDetail::INFERIOR, NotifyDetail::POINTER].contains(&change.detail)
}
