//! What the player asks for in one step.

use glam::DVec2;

use crate::world::Pose;

/// The length of a step, in seconds.
pub const TICK: f64 = 1.0 / 120.0;

/// What the player is asking for during one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// Forwards, -1 to 1.
    pub forward: f64,
    /// To the right, -1 to 1.
    pub strafe: f64,
    /// Clockwise, -1 to 1.
    pub turn: f64,
    /// Upwards, -1 to 1.
    pub tilt: f64,
    /// How far the mouse has turned the head since the last step: x clockwise in radians, y upwards.
    pub look: DVec2,
    /// Whether to run.
    pub sprint: bool,
    /// Whether to use what is in reach.
    pub act: bool,
    /// Whether to swing the sword.
    pub strike: bool,
    /// Whether to shoot the crossbow.
    pub shoot: bool,
    /// Where to be put at once, as when visiting a fault or an entrance.
    pub warp: Option<Pose>,
    /// Minutes to put the time of day forward by.
    pub skip_minutes: i32,
}
