//! The window itself: opening it, and showing frames in it.

use glam::IVec2;
use minifb::{ScaleMode, Window, WindowOptions};

use super::Native;
use super::platform::Platform;
use crate::frontend::event::{Event, Grab};
use crate::render::{Canvas, Frame};
use crate::text;

/// An open window.
pub struct GameWindow {
    // Declared before the window, so that it is dropped first.
    native: Native,
    window: Window,
    /// What has been asked of the desktop.
    grab: Grab,
    pub(super) is_fullscreen: bool,
    name: String,
    is_sharing: bool,
    /// What is drawn in when memory cannot be shared.
    frame: Frame,
}

impl GameWindow {
    /// Whether the surroundings suggest that a window can be opened.
    pub fn is_expected() -> bool {
        let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
    }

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
        Ok(Self {
            native: Native::attach(&window)?,
            window,
            grab: Grab::Free,
            is_fullscreen: false,
            name: name.into(),
            is_sharing: true,
            frame: Frame::new(IVec2::ONE),
        })
    }

    /// The size of the picture that fills the window.
    pub fn size(&self) -> IVec2 {
        self.native.size(&self.window).clamp(IVec2::ONE, IVec2::splat(Canvas::MAX_SIDE))
    }

    /// Whether the last frame went through shared memory.
    pub fn is_sharing(&self) -> bool {
        self.is_sharing
    }

    /// Presents through minifb's `update_with_buffer` from now on.
    pub fn stop_sharing(&mut self) {
        self.is_sharing = false;
    }

    /// What has happened since the last call. Fails if the display has gone.
    pub fn poll(&mut self) -> Result<Vec<Event>, String> {
        let mut events = Vec::new();
        self.window.update();
        self.native.poll(&mut events)?;
        events.extend((!self.window.is_open()).then_some(Event::Close));
        Ok(events)
    }

    /// Has `draw` make a frame, and shows it.
    pub fn present(&mut self, draw: impl FnOnce(&mut Canvas<'_>)) -> Result<(), String> {
        let size = self.size();
        if self.is_sharing
            && let Some(mut canvas) = self.native.shared_canvas(size)
        {
            draw(&mut canvas);
            self.native.present_shared();
            return Ok(());
        }
        self.stop_sharing();
        self.frame.resize(size);
        draw(&mut self.frame.canvas());
        self.window
            .update_with_buffer(self.frame.pixels(), size.x as usize, size.y as usize)
            .map_err(|error| error.to_string())
    }

    /// Holds the pointer this firmly. Returns false, and lets it go, if the system refuses.
    pub(super) fn set_grab(&mut self, wanted: Grab) -> bool {
        let is_granted = wanted == self.grab || self.native.set_grab(wanted);
        if !is_granted {
            self.native.set_grab(Grab::Free);
        }
        let before =
            std::mem::replace(&mut self.grab, if is_granted { wanted } else { Grab::Free });
        // Windows and macOS count these calls, so each is made only for a change.
        if (before == Grab::Free) != (self.grab == Grab::Free) {
            self.window.set_cursor_visibility(self.grab == Grab::Free);
        }
        is_granted
    }

    pub(super) fn set_fullscreen(&mut self, is_fullscreen: bool) {
        if std::mem::replace(&mut self.is_fullscreen, is_fullscreen) != is_fullscreen {
            self.native.set_fullscreen(is_fullscreen);
        }
    }

    /// Names the window after a map.
    pub(super) fn set_name(&mut self, name: &str) {
        if self.name != name {
            self.name = name.into();
            self.window.set_title(&title(name));
        }
    }
}

impl Drop for GameWindow {
    /// On Windows, a confined pointer would outlive the game.
    fn drop(&mut self) {
        self.native.set_grab(Grab::Free);
    }
}

fn title(name: &str) -> String {
    format!("{} - cub3d", text::printable(&text::excerpt(name)))
}
