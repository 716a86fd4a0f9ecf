//! Plays in a minifb window.

mod game_window;
#[cfg(target_os = "macos")]
mod macos;
mod platform;
mod play;
#[cfg(not(target_os = "macos"))]
mod scancodes;
#[cfg(windows)]
mod win32;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

cfg_select! {
    windows => { use win32::Win32 as Native; }
    target_os = "macos" => { use macos::MacOs as Native; }
    _ => { use x11::X11 as Native; }
}

pub use game_window::GameWindow;
pub use play::play;
