//! What `dungeons.dat` says.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use glam::IVec2;

use crate::diagnostic::SourceSpan;

/// The numbers that dungeons and floors may have.
pub const DUNGEONS: RangeInclusive<i32> = 1..=20;
pub const FLOORS: RangeInclusive<i32> = -16..=15;

#[derive(Debug)]
pub struct Dungeon {
    pub number: i32,
    /// By number. There is at least one.
    pub floors: BTreeMap<i32, FloorGroup>,
    pub markers: Vec<Marker>,
}

/// What the file says of a floor.
#[derive(Clone, Copy, Debug)]
pub struct FloorGroup {
    /// In game pixels.
    pub size: IVec2,
    pub span: SourceSpan,
}

/// A chest or a boss.
#[derive(Clone, Debug)]
pub struct Marker {
    /// The name of its group.
    pub group: String,
    pub span: SourceSpan,
    pub kind: MarkerKind,
    pub floor: i32,
    /// In game pixels.
    pub position: IVec2,
    /// The variable that stores its state.
    pub save: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkerKind {
    Chest,
    BigChest,
    Miniboss,
    Boss,
}

impl MarkerKind {
    /// Whether it is a boss of either rank.
    pub fn is_boss(self) -> bool {
        matches!(self, Self::Miniboss | Self::Boss)
    }
}
