//! What mappers want to be told of. Repeats of one fault are grouped.

use std::collections::{BTreeMap, HashSet};

use glam::IVec2;

use super::hex;
use super::protos::Special;
use super::regions::Regions;
use super::terrain::{Occupant, Placement, Terrain};
use crate::diagnostic::{Code, Diagnostic, Report, Site};
use crate::text::{count, excerpt};
use crate::world::World;

/// A gap whose sides are farther from the way out than this many cells is no gap, but an open side.
const WIDEST_GAP: i32 = 16;

/// How many hexes of the way out, back from the map's edge, are searched for the gap.
const MAX_STEPS: usize = 2000;

pub fn check(terrain: &Terrain<'_>, regions: &Regions, world: &World, report: &mut Report) {
    let mut checker = Checker { terrain, regions, world, report };
    checker.check_closure();
    checker.check_entrances();
    checker.check_exits();
    checker.check_objects();
}

struct Checker<'a> {
    terrain: &'a Terrain<'a>,
    regions: &'a Regions,
    world: &'a World,
    report: &'a mut Report,
}

impl Checker<'_> {
    /// A warning about a hex, whose message ends in the hex's name.
    fn at_hex(&self, code: Code, message: &str, hex: IVec2) -> Diagnostic {
        let place = format!("hex:{}:{}", hex.x, hex.y);
        let cell = self.world.levels[0].names.find(&place).unwrap_or_default();
        Diagnostic::warning(code, format!("{message} at hex {},{}", hex.x, hex.y)).on(Site {
            level: 0,
            cell,
            place,
        })
    }

    fn check_closure(&mut self) {
        let way = if self.regions.is_enclosed(self.regions.spawn) {
            Vec::new()
        } else {
            self.regions.way_out(self.terrain)
        };
        let Some(&edge) = way.last() else { return };
        let hexes = &self.terrain.hexes;
        let boundary: Vec<IVec2> = hexes
            .bounds
            .iter()
            .filter(|&hex| hexes.get(hex) == Some(Occupant::Boundary))
            .take(20_000)
            .collect();
        let gap = gap_on(&way, &boundary).unwrap_or(edge);
        let blockers = self
            .terrain
            .placements
            .iter()
            .filter(|placement| placement.proto.special == Some(Special::ScrollBlocker));
        let nearest = blockers.min_by_key(|blocker| blocker.hex.distance_squared(gap));

        let fault = self.at_hex(Code::MapOpen, "The playable area leaks to the map's edge", gap);
        self.report.warn(match (nearest, self.terrain.header.scroll_area) {
            (Some(blocker), _) => fault
                .at(blocker.object.span)
                .label("the nearest scroll blocker")
                .help("close the gap with scroll blockers"),
            (None, Some(area)) => fault
                .at(area.span)
                .help("keep the scroll area inside the map, and the entrances inside it"),
            (None, None) => fault
                .at(self.terrain.header.span)
                .help("surround the playable area with scroll blockers"),
        });
    }

    fn check_entrances(&mut self) {
        if self.terrain.entrances().next().is_none() {
            let fault = self.at_hex(
                Code::NoEntrance,
                "The map has no entrance, so the walk begins",
                self.regions.spawn,
            );
            self.report
                .warn(fault.at(self.terrain.header.span).help("place an entrance with number 0"));
        }
        let mut blocked: BTreeMap<i32, Vec<&Placement<'_>>> = BTreeMap::new();
        for entrance in
            self.terrain.entrances().filter(|entrance| !self.terrain.is_open(entrance.hex))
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
            if let Some(blocker) = self.terrain.placements.iter().find(blocks_it) {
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
            self.terrain.entrances().map(|entrance| entrance.hex).chain([self.regions.spawn]);
        let entered: HashSet<u32> = arrivals.filter_map(|hex| self.regions.label(hex)).collect();
        let is_entered =
            |hex: IVec2| self.regions.label(hex).is_some_and(|label| entered.contains(&label));
        let mut unseen: HashSet<IVec2> = self.terrain.exits().map(|exit| exit.hex).collect();
        let mut lost = Vec::new();
        for exit in self.terrain.exits() {
            let mut pending = Vec::from_iter(unseen.take(&exit.hex));
            let (mut size, mut is_reached) = (0, false);
            while let Some(here) = pending.pop() {
                size += 1;
                is_reached |= is_entered(here) || hex::neighbours(here).into_iter().any(is_entered);
                // A painted exit is a picture several hexes wide, so they adjoin from farther off.
                pending.extend(
                    crate::world::neighbourhood(here, 3).filter(|near| unseen.remove(near)),
                );
            }
            lost.extend((size > 0 && !is_reached).then_some((exit, size)));
        }
        for (exit, size) in lost {
            let fault = self.at_hex(
                Code::ExitUnreachable,
                &format!("No entrance leads to the exit of {}", count(size, "hex")),
                exit.hex,
            );
            self.report.warn(
                fault.at(exit.object.span).help("clear a way to it, unless a script opens one"),
            );
        }
    }

    fn check_objects(&mut self) {
        let mut unknown: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        for &(object, hex) in &self.terrain.unknown {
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
        if let Some((object, hex)) = self.terrain.off_map.first() {
            let size = self.terrain.header.size;
            let message = format!(
                "An object at hex {},{} is outside the map's {} x {}",
                hex.x, hex.y, size.x, size.y
            );
            let fault = Diagnostic::warning(Code::OffMap, message)
                .at(object.span)
                .first_of(self.terrain.off_map.len());
            self.report.warn(fault.help("the engine drops it"));
        }
    }
}

/// The gap that a way out goes through: the narrowest point of the last stretch that has the boundary
/// on both hands. Earlier stretches are corners and corridors of the playable area.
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
