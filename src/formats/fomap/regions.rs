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
    pub fn new(occupancy: &Occupancy<'_>) -> Result<Self, Box<Diagnostic>> {
        let mut regions = Self {
            labels: Patch::filled(occupancy.hexes.bounds, None),
            list: Vec::new(),
            start: IVec2::ZERO,
            facing: None,
        };
        for hex in occupancy.open_hexes() {
            regions.flood(occupancy, hex);
        }
        (regions.start, regions.facing) = regions.choose_start(occupancy).ok_or_else(|| {
            Diagnostic::error(Code::NoFloor, "Every hex is blocked").at(occupancy.header.span)
        })?;
        for hex in occupancy.entrances().map(|entrance| entrance.hex).chain([regions.start]) {
            if let Some(label) = regions.room_near(hex).and_then(|room| regions.label(room)) {
                regions.list[label as usize].is_entered = true;
            }
        }
        Ok(regions)
    }

    /// Labels the region of an open hex, unless that has been done.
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
        let is_enclosed = !bounds.corners().iter().any(|&it| self.labels.bounds.is_on_edge(it));
        self.list.push(Region { size: found.len(), bounds, is_enclosed, is_entered: false });
    }

    /// The hex and the direction of the entrance with the lowest number, among those in enclosed
    /// regions if there are any. With no entrance, the open hex nearest to the editor's camera.
    fn choose_start(&self, occupancy: &Occupancy<'_>) -> Option<(IVec2, Option<i32>)> {
        let usable = occupancy.entrances().filter(|it| occupancy.is_open(it.hex));
        if let Some(best) = usable.min_by_key(|it| (!self.is_enclosed(it.hex), it.object.entrance))
        {
            return Some((best.hex, Some(best.object.facing)));
        }
        let camera = occupancy.header.camera;
        let nearest = occupancy.open_hexes().min_by_key(|hex| hex.distance_squared(camera))?;
        Some((nearest, None))
    }

    /// The number of an open hex's region.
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

    /// Whether players can get to a hex.
    pub fn is_entered(&self, hex: IVec2) -> bool {
        self.of(hex).is_some_and(|region| region.is_entered)
    }

    /// Where the engine puts someone who arrives at a hex: there, or if that is blocked, within two.
    pub fn room_near(&self, hex: IVec2) -> Option<IVec2> {
        if self.label(hex).is_some() {
            return Some(hex);
        }
        let open = hex::within_two(hex).filter_map(|near| Some((near, self.of(near)?)));
        let best = open.min_by_key(|(_, region)| (!region.is_enclosed, Reverse(region.size)));
        best.map(|(near, _)| near)
    }

    /// The regions that players can be in.
    pub fn entered(&self) -> impl Iterator<Item = &Region> {
        self.list.iter().filter(|region| region.is_entered)
    }

    /// The hexes connected to the start, counting the empty part that is cropped from a huge map.
    pub fn reachable_count(&self, occupancy: &Occupancy<'_>) -> usize {
        let not_kept = occupancy.header.bounds().count() - occupancy.hexes.bounds.count();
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
