//! One running game: it takes key presses and elapsed time, and gives pictures.
//!
//! A [`Session`] is a stack of screens over the map that is being played. It knows nothing of
//! windows, terminals, files or clocks, so tests drive it directly. When it needs something loaded
//! or saved it leaves a [`Request`], which its frontend answers between frames.

mod bindings;
mod controls;
mod feedback;
mod inspector;
mod keys;
mod request;
mod run;
mod screen;
mod screens;
mod session;
mod status;
mod view;

pub use bindings::Action;
pub use keys::Key;
pub use request::Request;
pub use session::Session;
pub use view::Settings;
