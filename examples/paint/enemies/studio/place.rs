//! Where a piece is, which way it is turned and how large it is.

use glam::{Affine3A, Mat3, Vec3};

use crate::toolkit::motion::wave;

/// A frame of reference. Each method works along the frame's own axes, so a chain of calls walks down a limb.
#[derive(Clone, Copy)]
pub struct Place(Affine3A);

impl Place {
    /// At the origin, upright and life-size.
    pub const ORIGIN: Self = Self(Affine3A::IDENTITY);

    /// Upright and life-size.
    pub fn at(origin: impl Into<Vec3>) -> Self {
        Self::ORIGIN.moved(origin)
    }

    /// With its y axis along `up`, and its z axis as near to `front` as that allows.
    pub fn aimed(origin: impl Into<Vec3>, up: impl Into<Vec3>, front: impl Into<Vec3>) -> Self {
        let y = up.into().normalize();
        let x = y.cross(front.into()).normalize_or(Vec3::X);
        Self(Affine3A::from_mat3_translation(Mat3::from_cols(x, y, x.cross(y)), origin.into()))
    }

    /// With its origin at this point of the frame.
    pub fn moved(self, offset: impl Into<Vec3>) -> Self {
        Self(self.0 * Affine3A::from_translation(offset.into()))
    }

    /// With its top tipped forwards, as in a nod.
    pub fn pitched(self, degrees: f32) -> Self {
        let (sin, cos) = sin_cos(degrees);
        self.with_axes([[1.0, 0.0, 0.0], [0.0, cos, sin], [0.0, -sin, cos]])
    }

    /// With its front turned towards x.
    pub fn yawed(self, degrees: f32) -> Self {
        let (sin, cos) = sin_cos(degrees);
        self.with_axes([[cos, 0.0, -sin], [0.0, 1.0, 0.0], [sin, 0.0, cos]])
    }

    /// With its top tipped towards x.
    pub fn rolled(self, degrees: f32) -> Self {
        let (sin, cos) = sin_cos(degrees);
        self.with_axes([[cos, -sin, 0.0], [sin, cos, 0.0], [0.0, 0.0, 1.0]])
    }

    /// Larger by this factor.
    pub fn scaled(self, factor: f32) -> Self {
        self.stretched([factor; 3])
    }

    /// Larger by a factor for each axis.
    pub fn stretched(self, factors: [f32; 3]) -> Self {
        Self(self.0 * Affine3A::from_scale(factors.into()))
    }

    /// Mirrored if `side` is -1, so that one description makes both of a pair.
    pub fn on(self, side: f32) -> Self {
        self.stretched([side, 1.0, 1.0])
    }

    /// Where `inner` ends up when it is measured in this frame.
    pub fn carrying(self, inner: Self) -> Self {
        Self(self.0 * inner.0)
    }

    /// The frame that undoes this one.
    pub fn inverse(self) -> Self {
        Self(self.0.inverse())
    }

    /// Where a point of the frame is.
    pub fn point(self, point: impl Into<Vec3>) -> Vec3 {
        self.0.transform_point3(point.into())
    }

    /// Where the frame's origin is.
    pub fn origin(self) -> Vec3 {
        self.0.translation.into()
    }

    /// Which way a direction of the frame points.
    pub fn direction(self, direction: Vec3) -> Vec3 {
        self.0.transform_vector3(direction)
    }

    fn with_axes(self, axes: [[f32; 3]; 3]) -> Self {
        Self(self.0 * Affine3A::from_mat3(Mat3::from_cols_array_2d(&axes)))
    }
}

/// Built on [`wave`], so it is the same on every platform. It is exact at multiples of 45 degrees.
fn sin_cos(degrees: f32) -> (f32, f32) {
    let (sin, cos) = (wave(degrees / 360.0), wave(degrees / 360.0 + 0.25));
    let length = (sin * sin + cos * cos).sqrt();
    (sin / length, cos / length)
}
