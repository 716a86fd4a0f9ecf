//! The tools that every picture is made with.
//!
//! A painter never picks a pixel's colour. It models a relief on a [`Canvas`], where each texel has a material
//! (a [`Ramp`]), a tone and a height. [`light::render`] then lights the relief from the upper left and snaps each
//! tone to a step of its ramp. So all pictures share one light, and each keeps to a small palette.
//!
//! Lengths and heights are in pixels, with x to the right and y down. A tone runs from 0, a ramp's darkest
//! colour, to 1, its lightest.

pub mod boards;
mod canvas;
pub mod fittings;
pub mod light;
pub mod locks;
pub mod masonry;
pub mod motion;
pub mod palette;
mod ramp;
mod random;
pub mod rock;
mod shape;
pub mod wear;

pub use canvas::{Canvas, Relief};
pub use ramp::Ramp;
pub use random::{Noise, Random};
pub use shape::{Point, Shape, distance};
