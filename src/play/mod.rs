//! One running game: it takes key presses and elapsed time, and gives pictures.
//!
//! A [`Session`] is a stack of screens over the map that is being played. It knows nothing of
//! windows, terminals, files or clocks, so tests drive it directly. When it needs something loaded
//! or saved it leaves a [`Request`], which its host answers between frames.

mod action;
mod answers;
mod arriving;
mod bindings;
mod board;
mod catalog;
mod controls;
mod editor;
mod feedback;
mod input;
mod inspector;
mod keys;
mod layout;
mod menus;
mod preview;
mod progress;
mod prompt;
mod request;
mod run;
mod screen;
mod screens;
mod session;
mod settings;
mod settings_text;
mod stack;
mod status;
mod view;
mod vitals;

pub use action::Action;
pub use bindings::Bindings;
pub use catalog::{Catalog, MapId, Preview};
pub use keys::Key;
pub use layout::{Keycap, Layout};
pub use preview::preview;
pub use progress::WHOLE_MAP;
pub use request::Request;
pub use session::Session;
pub use settings::Settings;
