//! From the world to the screen and back.
//!
//! Rays are spread evenly along a flat camera plane, not by angle, and are not normalised: each has
//! length 1 along the view's axis. A ray's parameter is then its perpendicular distance, so straight
//! walls stay straight with no fish-eye correction. One focal length serves both axes, so walls keep
//! their shape at any size and field of view.
//!
//! Positions and depths are in cells, and heights in wall heights. Screen x runs right and y down.

use std::ops::Range;

use glam::{DVec2, IVec2};

use crate::world::{EYE_HEIGHT, Level, Pose, cell_of};

/// Nothing is drawn as nearer than this, which keeps heights on screen finite.
const NEAREST: f64 = 1e-4;

/// The eye keeps this far from the floor and the ceiling, in wall heights.
const EYE_CLEARANCE: f64 = 0.02;

/// A point of view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Where it is and which way it faces.
    pub pose: Pose,
    /// How far it is above eye level, in wall heights.
    pub lift: f64,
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
        Self { pose, lift: 0.0, pitch: 0.0, fov: Self::DEFAULT_FOV.to_radians() }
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
    /// The eye's height, in wall heights.
    pub eye: f64,
    /// The view's axis.
    pub forward: DVec2,
    /// The direction in which columns count up.
    pub right: DVec2,
    /// The focal length in pixels.
    pub focal: f64,
    /// The row at eye level.
    pub horizon: f64,
    /// The height in pixels of a wall one cell away.
    unit_wall_pixels: f64,
    /// One over that: how much steeper each row's ray is than the next's.
    slope_per_row: f64,
}

impl Projection {
    /// For a camera in a level.
    pub fn new(camera: Camera, level: &Level, size: IVec2) -> Self {
        let tile = level.tiles.get(cell_of(camera.pose.position));
        let eye = (tile.floor_height.walls() + (EYE_HEIGHT + camera.lift).max(EYE_CLEARANCE))
            .min(tile.overhead().walls() - EYE_CLEARANCE);
        let focal = f64::from(size.x) / 2.0 / (camera.fov / 2.0).tan();
        let forward = camera.pose.forward();
        Self {
            size,
            origin: camera.pose.position,
            eye,
            forward,
            right: forward.perp(),
            focal,
            horizon: f64::from(size.y) / 2.0 + camera.pitch * focal,
            unit_wall_pixels: focal * level.scale,
            slope_per_row: (focal * level.scale).recip(),
        }
    }

    /// The ray through the centre of a column.
    pub fn ray(&self, column: usize) -> DVec2 {
        let from_middle = column as f64 + 0.5 - f64::from(self.size.x) / 2.0;
        self.forward + self.right * (from_middle / self.focal)
    }

    /// How many pixels high a wall is at `depth`.
    pub fn wall_pixels(&self, depth: f64) -> f64 {
        self.unit_wall_pixels / if depth > NEAREST { depth } else { NEAREST }
    }

    /// The screen y of a point at some height and depth.
    pub fn y(&self, height: f64, depth: f64) -> f64 {
        self.horizon + (self.eye - height) * self.wall_pixels(depth)
    }

    /// The screen ys between which some heights lie. Heights count up, and ys down.
    pub(super) fn ys(&self, heights: Range<f64>, depth: f64) -> Range<f64> {
        self.y(heights.end, depth)..self.y(heights.start, depth)
    }

    /// The first row that shows something lower than a height, kept within a window.
    #[inline]
    pub(super) fn row_within(&self, height: f64, depth: f64, window: &Range<i32>) -> i32 {
        first_centre_from(self.y(height, depth), window)
    }

    /// The rows of a window that show some heights.
    #[inline]
    pub(super) fn rows_within(
        &self,
        heights: Range<f64>,
        depth: f64,
        window: &Range<i32>,
    ) -> Range<i32> {
        self.row_within(heights.end, depth, window)..self.row_within(heights.start, depth, window)
    }

    /// [`Self::rows_within`] at an infinite depth. Every height lies on the horizon there, so the
    /// range is empty, and only says where the horizon divides the window.
    pub(super) fn horizon_within(&self, window: &Range<i32>) -> Range<i32> {
        let row = first_centre_from(self.horizon, window);
        row..row
    }

    /// The first row whose centre is at or below a screen y, kept within the picture.
    #[inline]
    pub fn row(&self, y: f64) -> i32 {
        first_centre_from(y, &(0..self.size.y))
    }

    /// The first column whose centre is at or right of a screen x, kept within the picture.
    pub fn column(&self, x: f64) -> i32 {
        first_centre_from(x, &(0..self.size.x))
    }

    /// How many pixels above the horizon a row's centre is.
    pub(super) fn above_horizon(&self, row: i32) -> f64 {
        self.horizon - (f64::from(row) + 0.5)
    }

    /// The height that the ray through a row's centre gains for each unit of depth.
    pub fn slope(&self, row: i32) -> f64 {
        self.above_horizon(row) * self.slope_per_row
    }

    /// The depth at which a row shows a floor or a ceiling of some height.
    pub fn plane_depth(&self, height: f64, row: i32) -> f64 {
        ((height - self.eye) / self.slope(row)).abs()
    }

    /// Where a position appears.
    pub fn project(&self, position: DVec2) -> ScreenPoint {
        let offset = position - self.origin;
        let depth = offset.dot(self.forward);
        let x = f64::from(self.size.x) / 2.0 + offset.dot(self.right) * self.focal / depth;
        ScreenPoint { x, depth }
    }
}

/// The first pixel whose centre is at or past `at`, kept within the ends of a range. Two surfaces
/// that meet at one height get the same row from this, and so leave no crack.
///
/// It is `ceil(at - 0.5)`, but `ceil` is a library call on baseline x86-64. Counting back from beyond
/// any picture's end turns rounding up into truncating, which is one instruction.
fn first_centre_from(at: f64, range: &Range<i32>) -> i32 {
    const BEYOND: i32 = 1 << 15;
    let from_beyond = (f64::from(BEYOND) + 0.5 - at) as i32;
    BEYOND - from_beyond.min(BEYOND - range.start).max(BEYOND - range.end)
}
