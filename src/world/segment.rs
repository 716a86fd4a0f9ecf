//! Walls with no thickness, at any angle.

use std::ops::Range;

use glam::{DVec2, IVec2};

use super::{EYE_HEIGHT, KeyColour, MaterialId};

/// How far past its ends a segment is still hit, so that no ray slips between two that meet.
const OVERLAP: f64 = 1e-9;

/// How near a segment must pass to a cell to be listed in it. A segment along a cell's edge is
/// thereby found from both sides.
const MARGIN: f64 = 1e-4;

/// What a segment is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SegmentKind {
    /// A wall or a part of one, such as a lintel. Its picture lines up with a full wall's.
    Wall,
    /// A masked wall, such as a fence or railing. Its picture has holes, and is fitted to its height.
    Masked,
    /// A door that slides towards the segment's first end. Its picture is fitted to it.
    Door,
}

/// What keeps a door shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    /// Nothing: the player and enemies can open it.
    None,
    /// It needs a key.
    Key(KeyColour),
    /// It looks like a wall. The number is its index in [`Level::secrets`](super::Level::secrets).
    Secret(u32),
}

/// How far open the doors of a level are, from 0 for shut to 1.
#[derive(Clone, Copy, Debug)]
pub enum DoorOpenness<'a> {
    /// As for a map that is not being played.
    AllShut,
    /// As for deciding what can be reached, since any door can be opened.
    AllOpen,
    /// As in play: a value for each segment of the level, which is 0 unless it is a door.
    BySegment(&'a [f64]),
}

impl DoorOpenness<'_> {
    /// The openness of the level's segment at `index`.
    pub fn of(self, index: usize, segment: &Segment) -> f64 {
        match self {
            Self::BySegment(openness) => openness[index],
            Self::AllOpen if segment.kind == SegmentKind::Door => 1.0,
            Self::AllOpen | Self::AllShut => 0.0,
        }
    }
}

/// Where the line `origin + t * direction` meets a segment.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    /// Along the line. It is negative behind the origin.
    pub t: f64,
    /// Along the segment, from 0 at its first end to 1.
    pub along: f64,
}

/// An upright rectangle standing on, or hanging over, the line from `a` to `b`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    /// The first end.
    pub a: DVec2,
    /// The second end.
    pub b: DVec2,
    /// What it is.
    pub kind: SegmentKind,
    /// Both faces.
    pub material: MaterialId,
    /// The height of the floor that it stands on or hangs over, in wall heights.
    pub floor_height: f64,
    /// Its lower edge, above that floor.
    pub bottom: f64,
    /// Its upper edge, above that floor.
    pub top: f64,
    /// For a door, whether it stands open when play begins.
    pub starts_open: bool,
    /// For a door, what it takes to open it.
    pub lock: Lock,
}

impl Segment {
    /// A segment from the usual floor to the usual ceiling.
    pub fn new(a: DVec2, b: DVec2, kind: SegmentKind, material: MaterialId) -> Self {
        Self {
            a,
            b,
            kind,
            material,
            floor_height: 0.0,
            bottom: 0.0,
            top: 1.0,
            starts_open: false,
            lock: Lock::None,
        }
    }

    /// The heights of its lower and upper edges.
    pub fn heights(&self) -> Range<f64> {
        self.floor_height + self.bottom..self.floor_height + self.top
    }

    /// Whether it is in a walker's way, as opposed to overhead.
    pub fn blocks(&self) -> bool {
        self.bottom < EYE_HEIGHT
    }

    /// Whether it stops light and sight at eye level.
    pub fn is_opaque(&self) -> bool {
        self.kind != SegmentKind::Masked && (self.bottom..self.top).contains(&EYE_HEIGHT)
    }

    /// Halfway along.
    pub fn middle(&self) -> DVec2 {
        self.a.midpoint(self.b)
    }

    /// Where a line meets it. A door is `openness` of the way open, and that much is not there to meet.
    pub fn hit(&self, origin: DVec2, direction: DVec2, openness: f64) -> Option<Crossing> {
        // Solves `origin + t * direction = a + along * edge` by Cramer's rule.
        let (edge, offset) = (self.b - self.a, self.a - origin);
        let determinant = direction.perp_dot(edge);
        // A parallel line divides by zero, and neither infinity nor NaN is in range.
        let along = offset.perp_dot(direction) / determinant;
        let is_in_gap = openness > 0.0 && along.max(0.0) + openness >= 1.0;
        ((-OVERLAP..=1.0 + OVERLAP).contains(&along) && !is_in_gap)
            .then(|| Crossing { t: offset.perp_dot(edge) / determinant, along })
    }

    /// The point nearest to `position`, among the first `extent` (0 to 1) of the segment.
    pub fn nearest(&self, position: DVec2, extent: f64) -> DVec2 {
        let edge = self.b - self.a;
        let along = (position - self.a).dot(edge) / edge.length_squared().max(f64::MIN_POSITIVE);
        self.a + edge * along.clamp(0.0, extent)
    }

    /// The cells that it passes through or touches, within a grid of `size`.
    pub fn cells(&self, size: IVec2) -> impl Iterator<Item = IVec2> + use<> {
        let (upper, lower) = if self.a.y <= self.b.y { (self.a, self.b) } else { (self.b, self.a) };
        let covered = |from: f64, to: f64, count: i32| {
            ((from - MARGIN).floor() as i32).max(0)..=((to + MARGIN).floor() as i32).min(count - 1)
        };
        let extent = lower - upper;
        let x_at = move |y: f64| upper.x + extent.x * ((y - upper.y) / extent.y).clamp(0.0, 1.0);
        // In each row, it covers the columns from where it enters the row to where it leaves.
        covered(upper.y, lower.y, size.y).flat_map(move |y| {
            let (enter, leave) = if extent.y == 0.0 {
                (upper.x, lower.x)
            } else {
                (x_at(f64::from(y) - MARGIN), x_at(f64::from(y + 1) + MARGIN))
            };
            covered(enter.min(leave), enter.max(leave), size.x).map(move |x| IVec2::new(x, y))
        })
    }
}
