//! The screens. [`PlayingScreen`] is always at the bottom of the stack.

mod help;
mod map;
mod playing;

pub use help::HelpScreen;
pub use playing::PlayingScreen;
