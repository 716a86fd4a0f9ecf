//! Whether a player can walk off the edge of the map, and where they would get out.

use std::collections::HashSet;

use glam::IVec2;

use super::super::hex;
use super::super::occupancy::Occupant;
use super::super::protos::Special;
use super::super::travel::ExitKind;
use super::Checker;
use crate::diagnostic::{Code, Diagnostic};

/// Boundary that is more than this many cells from the way out does not count as the side of a gap.
const WIDEST_GAP: i32 = 16;

/// How many hexes of the way out, back from the map's edge, are searched for the gap.
const MAX_STEPS: usize = 2000;

/// The most hexes of boundary that are tried as the sides of the gap.
const MAX_BOUNDARY: usize = 20_000;

/// The direction of the way at a hex is taken from this many hexes before it to as many after.
const SMOOTHING: usize = 3;

impl Checker<'_> {
    pub(super) fn check_closure(&mut self) {
        let (occupancy, start) = (self.occupancy, self.regions.start);
        // A scroll area may hang over the map's edge, which then closes it.
        let is_in_area = occupancy.header.scroll_area.is_some_and(|area| area.contains(start));
        if self.regions.is_enclosed(start) || is_in_area {
            return;
        }
        // Whoever steps on an exit grid leaves by it.
        let exits = self.travel.exits.iter().filter(|(exit, _)| exit.kind == ExitKind::Grid);
        let grids: HashSet<IVec2> = exits.flat_map(|(it, _)| it.hexes.iter().copied()).collect();
        let way = self.regions.way_out(|hex| occupancy.is_open(hex) && !grids.contains(&hex));
        let Some(&edge) = way.last() else { return };

        let hexes = &occupancy.hexes;
        let boundary = hexes.bounds.iter().filter(|&it| hexes.get(it) == Some(Occupant::Boundary));
        let gap = gap_on(&way, &Vec::from_iter(boundary.take(MAX_BOUNDARY))).unwrap_or(edge);
        self.add_at(gap, self.leak_fault(gap));
        self.findings.way_out = way;
    }

    /// It points to whatever in the file should have closed the gap.
    fn leak_fault(&self, gap: IVec2) -> Diagnostic {
        let occupancy = self.occupancy;
        let blockers = occupancy
            .placements
            .iter()
            .filter(|placement| placement.proto.special == Some(Special::ScrollBlocker));
        let nearest = blockers.min_by_key(|blocker| blocker.hex.distance_squared(gap));

        let fault = self.fault(true, Code::MapOpen, "The playable area leaks to the map's edge");
        match (nearest, occupancy.header.scroll_area) {
            (Some(blocker), _) => fault
                .at(blocker.object.span)
                .label("the nearest scroll blocker")
                .help("close the gap with scroll blockers"),
            (None, Some(area)) => {
                fault.at(area.span).help("keep the entrances inside the scroll area")
            }
            (None, None) => fault
                .at(occupancy.header.span)
                .help("surround the playable area with scroll blockers"),
        }
    }
}

/// The gap that a way out goes through. It is the narrowest point of the last stretch of the way that
/// has boundary both to its left and to its right. Earlier such stretches are only corridors.
fn gap_on(way: &[IVec2], boundary: &[IVec2]) -> Option<IVec2> {
    let width_at = |index: usize| Some((clearance(way, index, boundary)?, index));
    let last = (0..way.len()).rev().take(MAX_STEPS).find(|&index| width_at(index).is_some())?;
    let crossing = last.saturating_sub(WIDEST_GAP as usize / 2)..=last;
    crossing.filter_map(width_at).min().map(|(_, index)| way[index])
}

/// The squared distance from a hex of the way to the boundary on its left or its right, whichever is
/// further. Nothing unless there is boundary on both sides.
fn clearance(way: &[IVec2], index: usize, boundary: &[IVec2]) -> Option<i32> {
    let [before, here, after] =
        [index.saturating_sub(SMOOTHING), index, (index + SMOOTHING).min(way.len() - 1)]
            .map(|index| hex::brick(way[index]));
    let ahead = after - before;
    // Near enough, and at least twice as far to the side as it is ahead or behind.
    let is_abreast = |&offset: &IVec2| {
        offset.abs().max_element() <= WIDEST_GAP
            && 2 * ahead.dot(offset).abs() <= ahead.perp_dot(offset).abs()
    };
    let nearest_on = |side: i32| {
        let offsets = boundary.iter().map(|&hex| hex::brick(hex) - here).filter(is_abreast);
        let on_side = offsets.filter(|&offset| ahead.perp_dot(offset).signum() == side);
        on_side.map(IVec2::length_squared).min()
    };
    Some(nearest_on(1)?.max(nearest_on(-1)?))
}
