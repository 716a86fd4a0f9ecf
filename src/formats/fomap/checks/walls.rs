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
    /// Whether the map has a filler in most places where these two pieces meet.
    is_usually_filled: bool,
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
        let parts =
            |gap: &Joint<'_>, passable: Occupant| self.parts_rooms(gap.hex, &closed, passable);
        let holes = Vec::from_iter(suspects.iter().filter(|gap| parts(gap, Occupant::Nothing)));
        // A row of pillars looks the same as a wall with no fillers, but nobody hangs a door beside
        // one, or has it lead off the map.
        let is_sure = |gap: &&&Joint<'_>| {
            gap.is_usually_filled
                || !parts(gap, Occupant::Door)
                || self.findings.way_out.contains(&gap.hex)
        };
        let sure = holes.iter().find(is_sure);
        let Some(first) = sure.or(holes.first()) else { return };
        let fault = self
            .fault(sure.is_some(), Code::WallGap, "A wall has a gap that can be walked through")
            .at(first.sides[0].object.span)
            .first_of(holes.len())
            .help("unless that is meant, put a hidden wall filler, prototype 5621, in it");
        self.add_at(first.hex, fault);
    }

    /// The gaps that players can reach, between pieces that usually have a filler between them. So
    /// are those between solid pieces that are the same or stand in a row of gaps, as no doorway's do.
    fn suspect_gaps(&self) -> Vec<Joint<'a>> {
        let occupancy = self.occupancy;
        let is_piece = |it: &&Placement<'_>| it.proto.kind == ProtoKind::Wall;
        let pieces = || occupancy.placements.iter().filter(is_piece);
        let solid = || pieces().filter(|it| it.occupant >= Occupant::Masked && !it.proto.is_hidden);
        let walls: HashMap<IVec2, &Placement<'_>> = solid().map(|it| (it.hex, it)).collect();
        // A doorway may have a piece that can be walked under, or an exit.
        let lintels = pieces().filter(|it| it.occupant == Occupant::Nothing);
        let doorways: HashSet<IVec2> = lintels.chain(occupancy.exits()).map(|it| it.hex).collect();

        let (mut gaps, mut votes) = (Vec::new(), HashMap::new());
        for (piece, axis) in solid().flat_map(|it| [(it, IVec2::X), (it, IVec2::Y)]) {
            let hex = piece.hex + axis;
            let other = walls.get(&(hex + axis)).filter(|_| !walls.contains_key(&hex));
            let Some(joint) =
                other.map(|&it| Joint { hex, axis, sides: [piece, it], is_usually_filled: false })
            else {
                continue;
            };
            let vote = match occupancy.hexes.get(hex) {
                Some(Occupant::Nothing) if !doorways.contains(&hex) && self.is_passage(hex) => -1,
                Some(Occupant::Filler | Occupant::Masked | Occupant::Wall) => 1,
                _ => continue,
            };
            *votes.entry(joint.pattern()).or_insert(0) += vote;
            gaps.extend((vote < 0).then_some(joint));
        }
        let places: HashSet<(IVec2, IVec2)> = gaps.iter().map(|it| (it.hex, it.axis)).collect();
        let mut seen = HashSet::new();
        gaps.retain_mut(|gap| {
            gap.is_usually_filled = votes[&gap.pattern()] > 0;
            let ([before, after], axis) = gap.pattern();
            let is_solid = gap.sides.iter().all(|side| side.occupant == Occupant::Wall);
            let is_in_row = [2, -2].iter().any(|&by| places.contains(&(gap.hex + by * axis, axis)));
            (gap.is_usually_filled || is_solid && (before == after || is_in_row))
                && self.regions.is_entered_near(gap.hex, false)
                && seen.insert(gap.hex)
        });
        gaps.truncate(MAX_SUSPECTS);
        gaps
    }

    /// Whether a hex has open ground on two sides that do not touch, unlike a niche.
    fn is_passage(&self, hex: IVec2) -> bool {
        let is_open = hex::neighbours(hex).map(|near| self.occupancy.is_open(near));
        (0..6).filter(|&side| is_open[side] && !is_open[(side + 1) % 6]).count() >= 2
    }

    /// Whether the two sides of a gap are far apart, once all suspect gaps are `closed`, for someone
    /// who gets past no more than what is `passable`.
    fn parts_rooms(&self, gap: IVec2, closed: &HashSet<IVec2>, passable: Occupant) -> bool {
        let is_free = |hex: &IVec2| {
            self.occupancy.hexes.get(*hex).is_some_and(|it| it <= passable) && !closed.contains(hex)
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
