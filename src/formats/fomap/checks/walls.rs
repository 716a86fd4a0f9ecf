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

/// A room of no more hexes than this is only a nook behind the wall, and not worth a fault.
const NOOK: usize = 8;

/// The most gaps that are tried.
const MAX_SUSPECTS: usize = 500;

/// A hex between two pieces of wall.
struct Joint<'a> {
    hex: IVec2,
    /// The step along the wall.
    axis: IVec2,
    sides: [&'a Placement<'a>; 2],
}

/// A joint that can be walked through.
struct Gap<'a> {
    joint: Joint<'a>,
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
        let closed: HashSet<IVec2> = suspects.iter().map(|gap| gap.joint.hex).collect();
        let separates = |gap: &Gap<'_>, passable: Occupant| {
            self.separates_rooms(gap.joint.hex, &closed, passable)
        };
        let holes = Vec::from_iter(suspects.iter().filter(|gap| separates(gap, Occupant::Nothing)));
        // A row of pillars looks the same as a wall with no fillers. But a gap between pillars would
        // not let players bypass a door, or walk off the map.
        let sure = holes.iter().find(|gap| {
            gap.is_usually_filled
                || !separates(gap, Occupant::Door)
                || self.findings.way_out.contains(&gap.joint.hex)
        });
        let Some(Gap { joint: first, .. }) = sure.or(holes.first()) else { return };
        let fault = self
            .fault(sure.is_some(), Code::WallGap, "A wall has a gap that can be walked through")
            .at(first.sides[0].object.span)
            .first_of(holes.len())
            .help("unless that is meant, put a hidden wall filler, prototype 5621, in it");
        self.add_at(first.hex, fault);
    }

    /// The gaps that players can reach, and that are unlike doorways: the two pieces usually have a
    /// filler between them, or else they are solid, and are alike or stand in a row of gaps.
    fn suspect_gaps(&self) -> Vec<Gap<'a>> {
        let occupancy = self.occupancy;
        // A doorway may have a piece that can be walked under, or an exit.
        let lintels = self.wall_pieces().filter(|it| it.occupant == Occupant::Nothing);
        let doorways: HashSet<IVec2> = lintels.chain(occupancy.exits()).map(|it| it.hex).collect();

        // Each filled joint is a vote that its pattern needs a filler, and each open one is against.
        let (mut open, mut votes) = (Vec::new(), HashMap::new());
        for joint in self.joints() {
            let hex = joint.hex;
            match occupancy.hexes.get(hex) {
                Some(Occupant::Nothing) if !doorways.contains(&hex) && self.is_passage(hex) => {
                    *votes.entry(joint.pattern()).or_insert(0) -= 1;
                    open.push(joint);
                }
                Some(occupant) if occupant.is_wall() => {
                    *votes.entry(joint.pattern()).or_insert(0) += 1;
                }
                _ => {}
            }
        }

        let places: HashSet<(IVec2, IVec2)> = open.iter().map(|it| (it.hex, it.axis)).collect();
        let is_suspect = |gap: &Gap<'_>| {
            let Joint { hex, axis, sides: [before, after] } = gap.joint;
            let is_solid = before.occupant == Occupant::Wall && after.occupant == Occupant::Wall;
            let is_alike = before.object.proto == after.object.proto;
            let is_in_row = [2, -2].iter().any(|&by| places.contains(&(hex + by * axis, axis)));
            (gap.is_usually_filled || is_solid && (is_alike || is_in_row))
                && self.regions.is_entered(hex)
        };
        let mut seen = HashSet::new();
        open.into_iter()
            .map(|joint| Gap { is_usually_filled: votes[&joint.pattern()] > 0, joint })
            .filter(|gap| is_suspect(gap) && seen.insert(gap.joint.hex))
            .take(MAX_SUSPECTS)
            .collect()
    }

    fn wall_pieces(&self) -> impl Iterator<Item = &'a Placement<'a>> + use<'a> {
        self.occupancy.placements.iter().filter(|it| it.proto.kind == ProtoKind::Wall)
    }

    /// Each hex with no visible piece of wall that has one on both sides, along x or along y.
    fn joints(&self) -> impl Iterator<Item = Joint<'a>> {
        let visible = || {
            self.wall_pieces().filter(|it| it.occupant >= Occupant::Masked && !it.proto.is_hidden)
        };
        let walls: HashMap<IVec2, &Placement<'_>> = visible().map(|it| (it.hex, it)).collect();
        let starts = visible().flat_map(|piece| IVec2::AXES.map(|axis| (piece, axis)));
        starts.filter_map(move |(piece, axis)| {
            let hex = piece.hex + axis;
            let other = *walls.get(&(hex + axis))?;
            (!walls.contains_key(&hex)).then_some(Joint { hex, axis, sides: [piece, other] })
        })
    }

    /// Whether a hex has open ground on two sides that do not touch, unlike a niche.
    fn is_passage(&self, hex: IVec2) -> bool {
        let is_open = hex::neighbours(hex).map(|near| self.occupancy.is_open(near));
        (0..6).filter(|&side| is_open[side] && !is_open[(side + 1) % 6]).count() >= 2
    }

    /// Whether the two sides of a gap are far apart, once all suspect gaps are `closed`, for someone
    /// who gets past no more than what is `passable`.
    fn separates_rooms(&self, gap: IVec2, closed: &HashSet<IVec2>, passable: Occupant) -> bool {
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
        let rooms = sides.iter().map(|&side| walk_from(side)).filter(|room| room.len() > NOOK);
        let rooms = Vec::from_iter(rooms);
        // A walk begins at its side, so one that lacks another's first hex never got round to it.
        rooms.iter().any(|room| rooms.iter().any(|other| !room.contains(&other[0])))
    }
}
