//! macOS. Keys and the mouse come from a monitor of the application's events. Focus and fullscreen
//! are asked of the window at each poll.

#![expect(unsafe_code, reason = "calls to AppKit and Core Graphics")]

mod events;
mod keyboard;

use glam::IVec2;
use objc2::rc::Retained;
use objc2_app_kit::{NSView, NSWindow, NSWindowCollectionBehavior, NSWindowStyleMask};
use objc2_core_graphics::{CGAssociateMouseAndMouseCursorPosition, CGError};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

use self::events::Listener;
use super::platform::Platform;
use crate::frontend::event::{Event, Grab};

pub struct MacOs {
    view: Retained<NSView>,
    window: Retained<NSWindow>,
    listener: Listener,
    /// What was last reported.
    has_focus: bool,
    is_fullscreen: bool,
}

impl MacOs {
    fn fills_screen(&self) -> bool {
        self.window.styleMask().contains(NSWindowStyleMask::FullScreen)
    }
}

impl Platform for MacOs {
    fn attach(window: &minifb::Window) -> Result<Self, String> {
        let Ok(RawWindowHandle::AppKit(handle)) = window.window_handle().map(Into::into) else {
            return Err("the window is not an AppKit window".into());
        };
        // SAFETY: the handle is of a live view, and this is the main thread, on which minifb made it.
        let view = unsafe { Retained::retain(handle.ns_view.as_ptr().cast::<NSView>()) };
        let (window, view) =
            view.and_then(|view| Some((view.window()?, view))).ok_or("the window has no view")?;
        window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
        Ok(Self {
            listener: Listener::new(&view),
            view,
            window,
            has_focus: false,
            is_fullscreen: false,
        })
    }

    fn poll(&mut self, events: &mut Vec<Event>) -> Result<(), String> {
        // minifb's `is_active` is the wrong way round, and never changes back.
        if std::mem::replace(&mut self.has_focus, self.window.isKeyWindow()) != self.has_focus {
            events.extend([
                Event::Focus(self.has_focus),
                Event::Displaced,
                Event::Layout(keyboard::layout()),
            ]);
            events.extend(keyboard::held_shift().filter(|_| self.has_focus));
        }
        let fills_screen = self.fills_screen();
        if std::mem::replace(&mut self.is_fullscreen, fills_screen) != fills_screen {
            events.extend([Event::Fullscreen(fills_screen), Event::Displaced]);
        }
        self.listener.take(events);
        Ok(())
    }

    fn set_grab(&mut self, grab: Grab) -> bool {
        CGAssociateMouseAndMouseCursorPosition(grab != Grab::Confined) == CGError::Success
    }

    fn set_fullscreen(&mut self, is_fullscreen: bool) {
        if is_fullscreen != self.fills_screen() {
            self.window.toggleFullScreen(None);
        }
    }

    /// minifb's own size changes only when an edge has been dragged.
    fn size(&self, _window: &minifb::Window) -> IVec2 {
        events::size(&self.view)
    }
}
