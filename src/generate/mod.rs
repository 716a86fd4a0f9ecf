//! Makes new `.cub` maps from a seed. Only integers are used, so every system makes the same ones.

mod adventure;
mod blueprint;
mod classic;
mod dungeon;
mod maze;
mod plots;
mod spanning_tree;

pub use adventure::adventure;
pub use classic::{Kind, MIN_SIDE, classic};
