//! Finds the gaps in walls where hidden fillers were left out.
//!
//! A wall's picture is often two hexes wide, and a hidden filler must block the second. Without it the
//! wall looks whole, and can be walked through. An open doorway is a gap of one hex too, so a gap is
//! suspect only if the pieces on its sides give it away.

use std::collections::{HashMap, HashSet};

use glam::IVec2;

use super::super::hex;
use super::super::occupancy::{Occupant, Placement};
use super::super::protos::ProtoKind;
use super::Checker;
use crate::diagnostic::Code;
use crate::world::connected_cells;

/// A gap that saves a walk round more hexes than this is a way through the wall, and not past a pillar.
const DETOUR: usize = 600;

/// The most gaps that are tried.
const MAX_SUSPECTS: usize = 500;

/// A hex between two pieces of wall.
#[derive(Clone, Copy)]
struct Joint<'a> {
    hex: IVec2,
    /// The step along the wall.
    axis: IVec2,
    sides: [&'a Placement<'a>; 2],
}

impl<'a> Joint<'a> {
    /// What is the same wherever these two pieces meet.
    fn pattern(&self) -> ([&'a str; 2], IVec2) {
        (self.sides.map(|side| side.object.proto), self.axis)
    }
}

impl<'a> Checker<'a> {
    pub(super) fn check_walls(&mut self) {
        let suspects = self.suspect_gaps();
        let closed: HashSet<IVec2> = suspects.iter().map(|gap| gap.hex).collect();
        let mut holes = suspects.iter().filter(|gap| self.is_short_cut(gap.hex, &closed));
        let Some(first) = holes.next() else { return };
        let fault = self
            .fault(true, Code::WallGap, "A wall can be walked through")
            .at(first.sides[0].object.span)
            .first_of(1 + holes.count())
            .help("put a hidden wall filler, prototype 5621, between its pieces");
        self.add_at(first.hex, fault);
    }

    /// The gaps that players can reach, between pieces that usually have a filler between them, or
    /// that are the same, or in a row of such gaps.
    fn suspect_gaps(&self) -> Vec<Joint<'a>> {
        let occupancy = self.occupancy;
        let is_piece = |it: &&Placement<'_>| it.proto.kind == ProtoKind::Wall;
        let pieces = || occupancy.placements.iter().filter(is_piece);
        let solid = || pieces().filter(|it| it.occupant >= Occupant::Masked && !it.proto.is_hidden);
        let walls: HashMap<IVec2, &Placement<'_>> = solid().map(|it| (it.hex, it)).collect();
        // A doorway has a piece that can be walked under.
        let doorways: HashSet<IVec2> =
            pieces().filter(|it| it.occupant == Occupant::Nothing).map(|it| it.hex).collect();

        let (mut gaps, mut votes) = (Vec::new(), HashMap::new());
        for (piece, axis) in solid().flat_map(|it| [(it, IVec2::X), (it, IVec2::Y)]) {
            let hex = piece.hex + axis;
            let other = walls.get(&(hex + axis)).filter(|_| !walls.contains_key(&hex));
            let Some(joint) = other.map(|&it| Joint { hex, axis, sides: [piece, it] }) else {
                continue;
            };
            let vote = match occupancy.hexes.get(hex) {
                Some(Occupant::Nothing) if !doorways.contains(&hex) => -1,
                Some(Occupant::Filler | Occupant::Masked | Occupant::Wall) => 1,
                _ => continue,
            };
            *votes.entry(joint.pattern()).or_insert(0) += vote;
            gaps.extend((vote < 0).then_some(joint));
        }
        let places: HashSet<(IVec2, IVec2)> = gaps.iter().map(|it| (it.hex, it.axis)).collect();
        let mut seen = HashSet::new();
        gaps.retain(|gap| {
            let ([before, after], axis) = gap.pattern();
            let is_in_row = [2, -2].iter().any(|&by| places.contains(&(gap.hex + by * axis, axis)));
            (votes[&gap.pattern()] > 0 || before == after || is_in_row)
                && self.regions.is_entered_near(gap.hex, false)
                && seen.insert(gap.hex)
        });
        gaps.truncate(MAX_SUSPECTS);
        gaps
    }

    /// Whether the two sides of a gap are far apart when the doors and all suspect gaps are shut.
    fn is_short_cut(&self, gap: IVec2, closed: &HashSet<IVec2>) -> bool {
        let is_free = |hex: &IVec2| {
            self.occupancy.hexes.get(*hex) == Some(Occupant::Nothing) && !closed.contains(hex)
        };
        let sides = Vec::from_iter(hex::neighbours(gap).into_iter().filter(is_free));
        let walk_from = |side: IVec2| {
            let mut seen = HashSet::new();
            connected_cells(side, hex::neighbours, |hex| {
                seen.len() < DETOUR && is_free(&hex) && seen.insert(hex)
            })
        };
        // A nook of a few hexes behind the wall is not worth a word.
        let rooms = sides.iter().map(|&side| walk_from(side)).filter(|room| room.len() > 8);
        let rooms = Vec::from_iter(rooms);
        rooms.iter().any(|room| rooms.iter().any(|other| !room.contains(&other[0])))
    }
}
