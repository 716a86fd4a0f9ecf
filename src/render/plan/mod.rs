//! The world from above: the `plan` picture, the minimap and the full-screen map.
//!
//! All three draw a [`Chart`] through a [`Viewport`]. Every kind of cell and every symbol differs
//! from the others in shape as well as in colour.

mod cells;
mod chart;
mod icons;
mod legend;
mod markers;
mod relief;
mod rulers;
mod scanlines;
mod sheet;
mod sightlines;
mod symbols;
mod thumbnails;

use glam::{DVec2, IVec2, Vec2};

pub use chart::Chart;
pub use legend::Legend;
pub use rulers::ticks;
pub use sheet::Sheet;
pub use sightlines::Sightlines;
pub use symbols::{Symbol, severity_colour};

use super::Rect;
use crate::world::cell_of;

/// What lies around the charts.
pub const BACKGROUND: u32 = 0x14_16_20;

/// Where a level lies on a canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The pixel at the level's north-west corner.
    pub origin: IVec2,
    /// Pixels per cell.
    pub scale: f64,
}

impl Viewport {
    /// With `position` in the middle of `area`.
    pub fn centred(position: DVec2, scale: f64, area: Rect) -> Self {
        Self { origin: (area.centre().as_dvec2() - position * scale).round().as_ivec2(), scale }
    }

    /// The largest scale at which `cells` fit in `pixels`: a whole number, unless cells are tiny.
    pub fn scale_to_fit(cells: IVec2, pixels: IVec2) -> f64 {
        let scale = (pixels.max(IVec2::ONE).as_dvec2() / cells.as_dvec2()).min_element();
        if scale >= 3.0 { scale.floor() } else { scale }
    }

    /// The point on the canvas for a position in cells.
    pub fn point(self, position: DVec2) -> Vec2 {
        (self.origin.as_dvec2() + position * self.scale).as_vec2()
    }

    /// The position in cells for a point on the canvas.
    pub fn position(self, point: Vec2) -> DVec2 {
        (point.as_dvec2() - self.origin.as_dvec2()) / self.scale
    }

    /// The pixels whose centres lie in the cells from `min` up to `max`.
    pub fn pixels(self, min: IVec2, max: IVec2) -> Rect {
        // This is `ceil(x - 0.5)`, without the library call.
        let edge = |cell: IVec2| self.origin - cell_of(0.5 - cell.as_dvec2() * self.scale);
        Rect { min: edge(min), max: edge(max) }
    }
}
