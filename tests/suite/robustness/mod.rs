//! Careless, damaged and oversized input, and surroundings that fail.

mod control_characters;
mod editors;
mod exercise;
pub mod exercise_play;
mod limits;
mod mutations;
mod samples;
#[cfg(target_os = "linux")]
mod surroundings;
