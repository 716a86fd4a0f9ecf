//! Reads a world and the state of play, and fills a buffer. Nothing here changes either, so the
//! window, screenshots, tests and benchmarks all draw with the same code.

mod canvas;
mod frame;
pub mod hud;
mod labels;
pub mod plan;
mod shapes;
mod view;

pub use canvas::{Canvas, Rect};
pub use frame::Frame;
pub use view::{Camera, Kernel, Look, Projection, Renderer, Scene, ScreenPoint};

use crate::texture::colour::Ink;
