//! Things that a map's author placed and its players never see.

use glam::DVec2;

/// What a [`Marker`] stands for. Where labels compete for room, the earlier kind has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MarkerKind {
    /// An exit that leads nowhere.
    DeadEnd,
    /// An exit to another map.
    Exit,
    /// An exit to the world map.
    WorldExit,
    /// A place where players arrive.
    Entrance,
    /// The edge of the playable area.
    Boundary,
    /// A hidden piece of wall.
    Filler,
    /// Any other hidden obstacle.
    Blocker,
}

impl MarkerKind {
    /// Every kind, in order.
    pub const ALL: [Self; 7] = [
        Self::DeadEnd,
        Self::Exit,
        Self::WorldExit,
        Self::Entrance,
        Self::Boundary,
        Self::Filler,
        Self::Blocker,
    ];

    /// Its name in a legend.
    pub fn name(self) -> &'static str {
        match self {
            Self::DeadEnd => "exit to nowhere",
            Self::Exit => "exit",
            Self::WorldExit => "world exit",
            Self::Entrance => "entrance",
            Self::Boundary => "scroll blocker",
            Self::Filler => "wall filler",
            Self::Blocker => "blocker",
        }
    }

    /// Its colour, on the maps and in the view.
    pub fn rgb(self) -> u32 {
        match self {
            Self::DeadEnd => 0xff_5a_68,
            Self::Exit => 0x5c_e6_80,
            Self::WorldExit => 0xff_b8_48,
            Self::Entrance => 0x70_c4_ff,
            Self::Boundary => 0xf0_78_f0,
            Self::Filler => 0xf4_f4_f4,
            Self::Blocker => 0xf0_e8_58,
        }
    }
}

/// A sign on the ground, two cells wide.
#[derive(Clone, Debug)]
pub struct Marker {
    /// Where its middle is.
    pub position: DVec2,
    /// What it stands for.
    pub kind: MarkerKind,
    /// An entrance's number or an exit's destination. Of an exit's many markers, one has it.
    pub label: Option<String>,
}
