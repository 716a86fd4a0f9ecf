//! Which hexes are connected, and where the player begins.

use std::cmp::Reverse;
use std::collections::VecDeque;

use glam::IVec2;

use super::hex::{self, Bounds, Patch};
use super::occupancy::Occupancy;
use crate::diagnostic::{Code, Diagnostic};
use crate::world::connected_cells;

/// Connected open hexes.
#[derive(Clone, Copy, Debug)]
pub struct Region {
    pub size: usize,
    pub bounds: Bounds,
    /// Whether it stays off the map's outermost rows and columns.
    pub is_enclosed: bool,
    /// Whether the start or an entrance leads into it.
    pub is_entered: bool,
}

/// The regions of a map, with every door open.
#[derive(Debug)]
pub struct Regions {
    labels: Patch<Option<u32>>,
    list: Vec<Region>,
    pub start: IVec2,
    /// The direction that the start's entrance faces.
    pub facing: Option<i32>,
}

impl Regions {
    /// The start is the entrance with the lowest number, among those in enclosed regions if there are
    /// any; with no entrance, the open hex nearest to the editor's `camera`.
    pub fn new(occupancy: &Occupancy<'_>, camera: IVec2) -> Result<Self, Box<Diagnostic>> {
        let bounds = occupancy.hexes.bounds;
        let mut regions = Self {
            labels: Patch::filled(bounds, None),
            list: Vec::new(),
            start: camera,
            facing: None,
        };
        for hex in bounds.iter().filter(|&hex| occupancy.is_open(hex)) {
            regions.flood(occupancy, hex);
        }
        let usable = occupancy
            .entrances()
            .filter_map(|entrance| Some((entrance, regions.of(entrance.hex)?)));
        let entrance = usable
            .min_by_key(|(entrance, region)| (!region.is_enclosed, entrance.object.entrance))
            .map(|(entrance, _)| entrance);
        let nearest = || {
            bounds
                .iter()
                .filter(|&hex| occupancy.is_open(hex))
                .min_by_key(|hex| hex.distance_squared(camera))
        };
        let start = entrance.map(|entrance| entrance.hex).or_else(nearest);
        regions.start = start.ok_or_else(|| {
            Diagnostic::error(Code::NoFloor, "Every hex is blocked").at(occupancy.header.span)
        })?;
        regions.facing = entrance.map(|entrance| entrance.object.facing);
        for hex in occupancy.entrances().map(|entrance| entrance.hex).chain([regions.start]) {
            if let Some(label) = regions.room_near(hex).and_then(|room| regions.label(room)) {
                regions.list[label as usize].is_entered = true;
            }
        }
        Ok(regions)
    }

    fn flood(&mut self, occupancy: &Occupancy<'_>, seed: IVec2) {
        if self.label(seed).is_some() {
            return;
        }
        let label = Some(self.list.len() as u32);
        let found = connected_cells(seed, hex::neighbours, |hex| {
            let is_new = occupancy.is_open(hex) && self.label(hex).is_none();
            if is_new {
                self.labels.set(hex, label);
            }
            is_new
        });
        let bounds = Bounds::around(seed, found.iter().copied());
        let is_enclosed = ![bounds.first, bounds.last]
            .into_iter()
            .any(|corner| self.labels.bounds.is_on_edge(corner));
        self.list.push(Region { size: found.len(), bounds, is_enclosed, is_entered: false });
    }

    pub fn label(&self, hex: IVec2) -> Option<u32> {
        self.labels.get(hex).flatten()
    }

    /// The region of an open hex.
    pub fn of(&self, hex: IVec2) -> Option<&Region> {
        self.list.get(self.label(hex)? as usize)
    }

    pub fn is_enclosed(&self, hex: IVec2) -> bool {
        self.of(hex).is_some_and(|region| region.is_enclosed)
    }

    /// Whether players can get to a hex, or with `from_beside` to one that is near enough to use it.
    pub fn is_entered_near(&self, hex: IVec2, from_beside: bool) -> bool {
        let is_entered = |hex: IVec2| self.of(hex).is_some_and(|region| region.is_entered);
        is_entered(hex) || from_beside && hex::within_two(hex).any(is_entered)
    }

    /// Where the engine puts someone who arrives at a hex: there, or if that is blocked, within two.
    pub fn room_near(&self, hex: IVec2) -> Option<IVec2> {
        let nearby = || {
            let open = hex::within_two(hex).filter_map(|near| Some((near, self.of(near)?)));
            open.min_by_key(|(_, region)| (!region.is_enclosed, Reverse(region.size)))
        };
        self.label(hex).map(|_| hex).or_else(|| Some(nearby()?.0))
    }

    /// The regions that players can be in.
    pub fn entered(&self) -> impl Iterator<Item = &Region> {
        self.list.iter().filter(|region| region.is_entered)
    }

    /// The hexes connected to the start, counting the empty part that is cropped from a huge map.
    pub fn reachable_count(&self, occupancy: &Occupancy<'_>) -> usize {
        let not_kept =
            Bounds::of_size(occupancy.header.size).count() - occupancy.hexes.bounds.count();
        self.of(self.start)
            .map_or(0, |region| region.size + if region.is_enclosed { 0 } else { not_kept })
    }

    /// A shortest way from the start to the map's edge; empty if there is none.
    pub fn way_out(&self, is_open: impl Fn(IVec2) -> bool) -> Vec<IVec2> {
        let mut came_from = Patch::filled(self.labels.bounds, None);
        let mut queue = VecDeque::from([self.start]);
        while let Some(here) = queue.pop_front() {
            if self.labels.bounds.is_on_edge(here) {
                let mut way: Vec<IVec2> =
                    std::iter::successors(Some(here), |&hex| came_from.get(hex).flatten())
                        .collect();
                way.reverse();
                return way;
            }
            for near in hex::neighbours(here) {
                if is_open(near) && near != self.start && came_from.get(near) == Some(None) {
                    came_from.set(near, Some(here));
                    queue.push_back(near);
                }
            }
        }
        Vec::new()
    }
}
