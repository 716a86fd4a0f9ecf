//! The tools that every sprite is made with.
//!
//! A wall is a shallow relief, but a sprite must look round. So a painter builds a [`Figure`] from back to front out
//! of [`Solid`]s, such as balls, limbs and turned profiles, each shaded by its [`Material`]. Marks, stains and grain
//! go on top, and [`Figure::finish`] adds the outline. [`strip`](crate::toolkit::motion::strip) joins the frames of
//! an animation.
//!
//! x is measured from the sprite's centre line, so a symmetrical pair is a loop over [`SIDES`]. y is measured down
//! from the top row. Leave one pixel free at each edge for the outline.

mod figure;
pub mod fire;
pub mod material;
pub mod nature;
pub mod shapes;
mod solid;

pub use figure::Figure;
pub use material::Material;
pub use solid::{Joint, Solid};

/// The sign of x on the left and on the right of the picture.
pub const SIDES: [f32; 2] = [-1.0, 1.0];
