//! The screens that fill the canvas. [`PlayingScreen`] is always at the bottom of the stack.

mod map;
mod playing;

pub use map::MapScreen;
pub use playing::{PlayingScreen, draw_captions};
