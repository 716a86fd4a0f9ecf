//! From the world to the screen and back.
//!
//! Rays are spread evenly along a flat camera plane, not by angle, and are not normalised: each has
//! length 1 along the view's axis. A ray's parameter is then its perpendicular distance, so straight
//! walls stay straight with no fish-eye correction. One focal length serves both axes, so walls keep
//! their shape at any size and field of view.

use glam::{DVec2, IVec2};

use crate::world::{EYE_HEIGHT, Pose};

/// A point of view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Where it is and which way it faces.
    pub pose: Pose,
    /// The tangent of the angle by which it looks up. The picture shifts, so walls stay upright.
    pub pitch: f64,
    /// The horizontal field of view in radians.
    pub fov: f64,
}

impl Camera {
    /// The field of view, in degrees, unless another is asked for.
    pub const DEFAULT_FOV: f64 = 72.0;

    /// The fields of view that make sense, in degrees.
    pub const FOV_RANGE: std::ops::RangeInclusive<f64> = 10.0..=170.0;

    /// Level, with the default field of view.
    pub fn new(pose: Pose) -> Self {
        Self { pose, pitch: 0.0, fov: Self::DEFAULT_FOV.to_radians() }
    }
}

/// A position as a camera sees it.
#[derive(Clone, Copy, Debug)]
pub struct ScreenPoint {
    /// In pixels from the left edge.
    pub x: f64,
    /// Along the view's axis, in cells. It is negative behind the eye.
    pub depth: f64,
}

/// A camera applied to a picture of some size. Pixel `n` has its centre at `n + 0.5`.
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    /// The picture's size in pixels.
    pub size: IVec2,
    /// The eye, in cells.
    pub origin: DVec2,
    /// The view's axis.
    pub forward: DVec2,
    /// The direction in which columns count up.
    pub right: DVec2,
    /// The focal length in pixels.
    pub focal: f64,
    /// The row at eye level.
    pub horizon: f64,
    /// The height in pixels of a wall one cell away.
    wall_pixels: f64,
}

impl Projection {
    /// For a level with `scale` cells per wall height.
    pub fn new(camera: Camera, scale: f64, size: IVec2) -> Self {
        let focal = f64::from(size.x) / 2.0 / (camera.fov / 2.0).tan();
        let forward = camera.pose.forward();
        Self {
            size,
            origin: camera.pose.position,
            forward,
            right: forward.perp(),
            focal,
            horizon: f64::from(size.y) / 2.0 + camera.pitch * focal,
            wall_pixels: focal * scale,
        }
    }

    /// The ray through the centre of a column.
    pub fn ray(&self, column: usize) -> DVec2 {
        self.forward
            + self.right * ((column as f64 + 0.5 - f64::from(self.size.x) / 2.0) / self.focal)
    }

    /// How many pixels high a wall is at `depth`.
    pub fn wall_pixels(&self, depth: f64) -> f64 {
        self.wall_pixels / depth
    }

    /// The screen y of a point `height` above the floor, at `depth`.
    pub fn y(&self, height: f64, depth: f64) -> f64 {
        self.horizon + (EYE_HEIGHT - height) * self.wall_pixels(depth)
    }

    /// The first row whose centre is at or below a screen y, kept within the picture.
    pub fn row(&self, y: f64) -> i32 {
        first_centre_from(y, self.size.y)
    }

    /// The first column whose centre is at or right of a screen x, kept within the picture.
    pub fn column(&self, x: f64) -> i32 {
        first_centre_from(x, self.size.x)
    }

    /// The depth of the floor or ceiling that a row's centre shows.
    pub fn plane_depth(&self, row: i32) -> f64 {
        let below_horizon = f64::from(row) + 0.5 - self.horizon;
        let height = if below_horizon > 0.0 { EYE_HEIGHT } else { 1.0 - EYE_HEIGHT };
        height * self.wall_pixels / below_horizon.abs()
    }

    /// Where a position appears.
    pub fn project(&self, position: DVec2) -> ScreenPoint {
        let offset = position - self.origin;
        let depth = offset.dot(self.forward);
        let x = f64::from(self.size.x) / 2.0 + offset.dot(self.right) * self.focal / depth;
        ScreenPoint { x, depth }
    }
}

/// `ceil(at - 0.5)` within `0..=count`. Truncating from the far end avoids `ceil`, which is a
/// library call on baseline x86-64.
fn first_centre_from(at: f64, count: i32) -> i32 {
    count - ((f64::from(count) + 0.5 - at) as i32).clamp(0, count)
}
