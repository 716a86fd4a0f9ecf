//! How high a floor, a ceiling or a wall is.

use std::ops::{Add, Sub};

/// A height above the usual floor. It counts thousandths of a wall, so that tiles can be compared,
/// and a step from 0.1 to 0.35 is exactly a quarter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Height(i32);

impl Height {
    /// The usual floor.
    pub const ZERO: Self = Self(0);
    /// The usual wall, and the usual ceiling.
    pub const WALL: Self = Self::new(1.0);
    /// The usual block that is seen over.
    pub const LOW: Self = Self::new(0.24);
    /// The most that a walker steps up or down.
    pub const STEP: Self = Self::new(0.25);
    /// The least room between floor and ceiling that a walker fits through.
    pub const HEADROOM: Self = Self::new(0.6);
    /// Higher than anything else: the top of the rock above a level that has no sky.
    pub const ENDLESS: Self = Self::new(1e5);

    /// From wall heights.
    pub const fn new(walls: f64) -> Self {
        Self((walls * 1000.0).round() as i32)
    }

    /// In wall heights.
    pub fn walls(self) -> f64 {
        f64::from(self.0) / 1000.0
    }
}

impl Add for Height {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Height {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}
