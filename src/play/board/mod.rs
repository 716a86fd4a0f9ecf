//! Preparing a match on a battle map: who sees what, asked from above and shown in both views.

mod panel;
mod screen;
mod tactics;
mod writer;

pub use screen::BoardScreen;
pub use tactics::Tactics;
