//! Ways from one cell to another that is not its neighbour.

use super::Spot;

/// How a link is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    /// By using it.
    Stairs,
    /// By stepping onto it, or by using it.
    Teleporter,
}

/// One direction of a way between two cells, on one level or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// Where it is taken.
    pub from: Spot,
    /// Where it leads.
    pub to: Spot,
    /// How it is taken.
    pub kind: LinkKind,
}

impl Link {
    /// Both directions between two spots.
    pub fn both_ways(a: Spot, b: Spot, kind: LinkKind) -> [Self; 2] {
        [Self { from: a, to: b, kind }, Self { from: b, to: a, kind }]
    }
}
