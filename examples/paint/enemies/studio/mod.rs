//! A small 3D renderer, for figures that must be drawn from every side.
//!
//! A [`Model`] is a list of rigid [`Piece`]s, such as a head or a forearm. Each is described round its own origin as
//! [`Solid`]s with a [`Surface`], and put where the pose needs it by a [`Place`], which [`rig`] works out for limbs.
//! [`camera`] marches a ray through every pixel, [`shading`] turns what the rays hit into outlined pixel art, and
//! [`sheet`] lays the frames out.
//!
//! Lengths are in pixels and angles in degrees. The origin is on the ground beneath the figure, y is up, and a figure
//! that faces the viewer looks along z, with x to the viewer's right. Whatever lies below the ground is not drawn.

mod camera;
mod model;
pub mod pattern;
mod place;
pub mod rig;
mod shading;
pub mod sheet;
pub mod solid;
pub mod surface;

pub use model::{Model, Part, Piece};
pub use place::Place;
pub use solid::Solid;
pub use surface::Surface;
