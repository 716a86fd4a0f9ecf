//! What mappers want to be told of. Repeats of one fault are grouped.

use std::collections::{BTreeMap, HashSet};

use glam::IVec2;

use super::hex;
use super::names::HexNames;
use super::occupancy::{Occupancy, Occupant, Placement};
use super::protos::Special;
use super::regions::Regions;
use crate::diagnostic::{Code, Diagnostic, Report, Site};
use crate::text::{count, excerpt};
use crate::world::{Names, connected_cells, neighbourhood};

/// Boundary that is more than this many cells from the way out does not count as the side of a gap.
const WIDEST_GAP: i32 = 16;

/// How many hexes of the way out, back from the map's edge, are searched for the gap.
const MAX_STEPS: usize = 2000;

pub fn check(occupancy: &Occupancy<'_>, regions: &Regions, names: HexNames, report: &mut Report) {
    let mut checker = Checker { occupancy, regions, names, report };
    checker.check_closure();
    checker.check_entrances();
    checker.check_exits();
    checker.check_objects();
}

struct Checker<'a> {
    occupancy: &'a Occupancy<'a>,
    regions: &'a Regions,
    names: HexNames,
    report: &'a mut Report,
}

impl Checker<'_> {
    /// A warning about a hex, whose message ends in the hex's name.
    fn at_hex(&self, code: Code, message: &str, hex: IVec2) -> Diagnostic {
        let cell = self.names.cell_of(hex);
        let site = Site { level: 0, cell, place: self.names.place(cell) };
        Diagnostic::warning(code, format!("{message} at {}", self.names.describe(cell))).on(site)
    }

    fn check_closure(&mut self) {
        let way = if self.regions.is_enclosed(self.regions.start) {
            Vec::new()
        } else {
            self.regions.way_out(self.occupancy)
        };
        let Some(&edge) = way.last() else { return };
        let hexes = &self.occupancy.hexes;
        let boundary: Vec<IVec2> = hexes
            .bounds
            .iter()
            .filter(|&hex| hexes.get(hex) == Some(Occupant::Boundary))
            .take(20_000)
            .collect();
        let gap = gap_on(&way, &boundary).unwrap_or(edge);
        let blockers = self
            .occupancy
            .placements
            .iter()
            .filter(|placement| placement.proto.special == Some(Special::ScrollBlocker));
        let nearest = blockers.min_by_key(|blocker| blocker.hex.distance_squared(gap));

        let fault = self.at_hex(Code::MapOpen, "The playable area leaks to the map's edge", gap);
        self.report.warn(match (nearest, self.occupancy.header.scroll_area) {
            (Some(blocker), _) => fault
                .at(blocker.object.span)
                .label("the nearest scroll blocker")
                .help("close the gap with scroll blockers"),
            (None, Some(area)) => fault
                .at(area.span)
                .help("keep the scroll area inside the map, and the entrances inside it"),
            (None, None) => fault
                .at(self.occupancy.header.span)
                .help("surround the playable area with scroll blockers"),
        });
    }

    fn check_entrances(&mut self) {
        if self.occupancy.entrances().next().is_none() {
            let fault = self.at_hex(
                Code::NoEntrance,
                "The map has no entrance, so the walk begins",
                self.regions.start,
            );
            self.report
                .warn(fault.at(self.occupancy.header.span).help("place an entrance with number 0"));
        }
        let mut blocked: BTreeMap<i32, Vec<&Placement<'_>>> = BTreeMap::new();
        for entrance in
            self.occupancy.entrances().filter(|entrance| !self.occupancy.is_open(entrance.hex))
        {
            blocked.entry(entrance.object.entrance).or_default().push(entrance);
        }
        for (number, alike) in blocked {
            let mut fault = self.at_hex(
                Code::EntranceBlocked,
                &format!("Entrance {number} is blocked"),
                alike[0].hex,
            );
            let blocks_it =
                |other: &&Placement<'_>| other.hex == alike[0].hex && other.occupant.blocks();
            if let Some(blocker) = self.occupancy.placements.iter().find(blocks_it) {
                fault = fault.also(blocker.object.span, "by this");
            }
            self.report.warn(
                fault.at(alike[0].object.span).first_of(alike.len()).help("move it to a free hex"),
            );
        }
    }

    /// Adjoining exit hexes are one exit, which is reached if any of them is beside an entrance's region.
    fn check_exits(&mut self) {
        let arrivals =
            self.occupancy.entrances().map(|entrance| entrance.hex).chain([self.regions.start]);
        let entered: HashSet<u32> = arrivals.filter_map(|hex| self.regions.label(hex)).collect();
        let is_entered =
            |hex: IVec2| self.regions.label(hex).is_some_and(|label| entered.contains(&label));
        let mut unseen: HashSet<IVec2> = self.occupancy.exits().map(|exit| exit.hex).collect();
        for exit in self.occupancy.exits() {
            // A painted exit is a picture several hexes wide, so its hexes may be that far apart.
            let hexes =
                connected_cells(exit.hex, |hex| neighbourhood(hex, 3), |hex| unseen.remove(&hex));
            let is_reached =
                |&hex: &IVec2| is_entered(hex) || hex::neighbours(hex).into_iter().any(is_entered);
            if hexes.is_empty() || hexes.iter().any(is_reached) {
                continue;
            }
            let fault = self.at_hex(
                Code::ExitUnreachable,
                &format!("No entrance leads to the exit of {}", count(hexes.len(), "hex")),
                exit.hex,
            );
            self.report.warn(
                fault.at(exit.object.span).help("clear a way to it, unless a script opens one"),
            );
        }
    }

    fn check_objects(&mut self) {
        let mut unknown: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        for &(object, hex) in &self.occupancy.unknown {
            unknown.entry(object.proto).or_default().push((object, hex));
        }
        for (proto, alike) in unknown {
            let fault = self.at_hex(
                Code::UnknownProto,
                &format!("Unknown prototype {}", excerpt(proto)),
                alike[0].1,
            );
            let help = "the engine drops an object whose prototype is missing, or is of another type than the map says";
            self.report.warn(fault.at(alike[0].0.span).first_of(alike.len()).help(help));
        }
        if let Some((object, hex)) = self.occupancy.off_map.first() {
            let size = self.occupancy.header.size;
            let message = format!(
                "An object at hex {},{} is outside the map's {} x {}",
                hex.x, hex.y, size.x, size.y
            );
            let fault = Diagnostic::warning(Code::OffMap, message)
                .at(object.span)
                .first_of(self.occupancy.off_map.len());
            self.report.warn(fault.help("the engine drops it"));
        }
    }
}

/// The gap that a way out goes through. It is the narrowest point of the last stretch of the way that
/// has boundary both to its left and to its right. Earlier such stretches are only corridors.
fn gap_on(way: &[IVec2], boundary: &[IVec2]) -> Option<IVec2> {
    let width_at = |index: usize| {
        let [before, here, after] =
            [index.saturating_sub(3), index, (index + 3).min(way.len() - 1)]
                .map(|index| hex::brick(way[index]));
        let ahead = after - before;
        let is_abreast = |&offset: &IVec2| {
            offset.abs().max_element() <= WIDEST_GAP
                && 2 * ahead.dot(offset).abs() <= ahead.perp_dot(offset).abs()
        };
        let offsets = || boundary.iter().map(|&hex| hex::brick(hex) - here).filter(is_abreast);
        let nearest = |hand: i32| {
            offsets()
                .filter(|&offset| ahead.perp_dot(offset).signum() == hand)
                .map(IVec2::length_squared)
                .min()
        };
        Some((nearest(1)?.max(nearest(-1)?), index))
    };
    let last = (0..way.len()).rev().take(MAX_STEPS).find(|&index| width_at(index).is_some())?;
    let crossing = last.saturating_sub(WIDEST_GAP as usize / 2)..=last;
    crossing.filter_map(width_at).min().map(|(_, index)| way[index])
}
