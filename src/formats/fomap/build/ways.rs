//! The ways into and out of the level: what each does, what it says, and how it is marked.

use std::collections::HashSet;

use glam::{DVec2, IVec2};

use super::super::hex;
use super::super::names::HexNames;
use super::super::occupancy::{Occupancy, Occupant};
use super::super::regions::Regions;
use super::super::travel::{Breakage, Exit, ExitKind, Link, Target, Travel};
use crate::world::{
    Effect, Entrance, Level, Marker, MarkerKind, Passage, Pose, Trigger, cell_of, cells_between,
};

/// From how many hexes away stairs can be used.
const REACH: usize = 2;

/// From how many hexes away a prompt offers an exit grid. Any nearer, the grid is below the view.
const NOTICE: usize = 4;

/// Nobody arrives facing an exit grid that is nearer than this many cells.
const RUN_UP: i32 = 12;

/// The most entrances that are kept. A map with more keeps only the first of each number.
const MAX_ENTRANCES: usize = 1000;

/// What a level's triggers, entrances and markers are made from.
pub struct Ways<'a> {
    pub occupancy: &'a Occupancy<'a>,
    pub regions: &'a Regions,
    pub travel: &'a Travel<'a>,
    pub names: HexNames,
}

impl Ways<'_> {
    pub fn triggers(&self) -> Vec<Trigger> {
        let has_tour = self.travel.tour().is_some();
        let mut triggers = Vec::new();
        for (exit, link) in &self.travel.exits {
            let mut add = |steps: usize, effect: Effect| {
                triggers.push(Trigger { cells: self.cells_within(&exit.hexes, steps), effect })
            };
            let noun = exit.kind.noun();
            match link {
                Some(Link { name, entrance, file: Ok(map), .. }) => {
                    let to = |prompt: Option<String>| {
                        Effect::Passage(Passage {
                            map: map.clone(),
                            entrance: Some(*entrance),
                            prompt,
                        })
                    };
                    let offer = format!("Take the {noun} to {name}, entrance {entrance}");
                    if exit.kind.is_used() {
                        add(REACH, to(Some(offer)));
                    } else {
                        add(NOTICE, to(Some(offer)));
                        add(0, to(None));
                    }
                }
                _ => add(1, Effect::Message(excuse(exit, link.as_ref(), has_tour))),
            }
        }
        triggers
    }

    /// The cells of some hexes, and of those a few steps away that are not behind a wall.
    fn cells_within(&self, hexes: &[IVec2], steps: usize) -> Vec<IVec2> {
        let mut near: HashSet<IVec2> = hexes.iter().copied().collect();
        let is_clear = |&hex: &IVec2| !self.occupancy.hexes.get(hex).is_some_and(Occupant::is_wall);
        let mut ring = hexes.to_vec();
        for _ in 0..steps {
            let around = ring.into_iter().flat_map(hex::neighbours).filter(is_clear);
            ring = around.filter(|&hex| near.insert(hex)).collect();
        }
        let middles = near.into_iter().map(|hex| self.names.cell_of(hex));
        middles.flat_map(|cell| cells_between(cell - 1, cell)).collect()
    }

    /// In order of number. The first of each number is where an exit to it leads.
    pub fn entrances(&self, level: &Level) -> Vec<Entrance> {
        let is_in_level = |&hex: &IVec2| self.is_in_level(hex, level);
        let mut usable = Vec::from_iter(self.occupancy.entrances().filter_map(|entrance| {
            Some((self.regions.room_near(entrance.hex).filter(is_in_level)?, entrance.object))
        }));
        usable.sort_by_key(|(_, object)| object.entrance);
        if usable.len() > MAX_ENTRANCES {
            usable.dedup_by_key(|(_, object)| object.entrance);
        }
        let entrances = usable.into_iter().take(MAX_ENTRANCES).map(|(hex, object)| Entrance {
            number: object.entrance,
            pose: self.arrival(level, hex, Some(object.facing)),
        });
        entrances.collect()
    }

    /// The player faces the entrance's direction, unless it has none, or that is into a wall or
    /// straight out of the map again.
    pub fn arrival(&self, level: &Level, hex: IVec2, facing: Option<i32>) -> Pose {
        let position = self.names.cell_of(hex).as_dvec2();
        let pose = match facing.and_then(|facing| hex::heading(facing as usize)) {
            Some(heading) => level.facing_open_space(Pose { level: 0, position, heading }),
            None => level.facing_inwards(0, position),
        };

        let leaves = |steps: i32| {
            let mut triggers = level.triggers.at(cell_of(position + pose.forward() * steps as f64));
            triggers.any(|(_, it)| it.passage().is_some_and(|it| it.prompt.is_none()))
        };
        let turned = Pose { heading: (-pose.forward()).to_angle(), ..pose };
        if (1..=RUN_UP).any(leaves) { level.facing_open_space(turned) } else { pose }
    }

    /// What the game's editor shows, and the game does not.
    pub fn markers(&self, level: &Level) -> Vec<Marker> {
        let mut markers = Vec::new();
        let mut add = |hex: IVec2, kind: MarkerKind, label: Option<String>| {
            let cell = self.names.cell_of(hex);
            let marker = Marker { position: cell.as_dvec2(), kind, label };
            markers.extend(level.tiles.contains(cell).then_some(marker));
        };
        for (exit, link) in &self.travel.exits {
            let (kind, label) = sign_for(exit, link.as_ref());
            let middle = self.middle_of(&exit.hexes, level);
            for &hex in &exit.hexes {
                add(hex, kind, (Some(hex) == middle).then(|| label.clone()));
            }
        }
        let mut entrances = Vec::from_iter(self.occupancy.entrances());
        entrances.sort_by_key(|entrance| entrance.object.entrance);
        for entrance in entrances {
            add(entrance.hex, MarkerKind::Entrance, Some(entrance.object.entrance.to_string()));
        }
        let hexes = &self.occupancy.hexes;
        for (hex, occupant) in hexes.bounds.iter().zip(hexes.values()) {
            match occupant {
                Occupant::Boundary => add(hex, MarkerKind::Boundary, None),
                Occupant::Filler => add(hex, MarkerKind::Filler, None),
                Occupant::Blocker => add(hex, MarkerKind::Blocker, None),
                _ => {}
            }
        }
        markers.sort_by_key(|marker| marker.kind);
        markers
    }

    /// Of those hexes that are in the level, the nearest to their mean.
    fn middle_of(&self, hexes: &[IVec2], level: &Level) -> Option<IVec2> {
        let shown = || hexes.iter().copied().filter(|&hex| self.is_in_level(hex, level));
        let mean = shown().map(|hex| hex.as_dvec2()).sum::<DVec2>() / shown().count() as f64;
        shown().min_by_key(|hex| hex.distance_squared(mean.as_ivec2()))
    }

    fn is_in_level(&self, hex: IVec2, level: &Level) -> bool {
        level.tiles.contains(self.names.cell_of(hex))
    }
}

/// Why an exit takes the player nowhere. `has_tour` says whether the location has other maps.
fn excuse(exit: &Exit<'_>, link: Option<&Link>, has_tour: bool) -> String {
    let fate = match (exit.target, link) {
        (_, Some(link @ Link { file: Err(breakage), .. })) => match breakage {
            Breakage::NoLocations => format!("cannot be followed: {}", link.trouble(breakage)),
            _ => format!("leads nowhere: {}", link.trouble(breakage)),
        },
        (Target::WorldMap, _) => "leads to the world map".into(),
        (Target::Script, _) if has_tour => {
            "is run by a script. [{next-map}] goes to the location's next map.".into()
        }
        (Target::Script, _) => "is run by a script".into(),
        _ => "leads nowhere: it is only painted on".into(),
    };
    format!("This {} {fate}", exit.kind.noun())
}

/// The kind and the label of an exit's markers.
fn sign_for(exit: &Exit<'_>, link: Option<&Link>) -> (MarkerKind, String) {
    match (exit.target, link) {
        (_, Some(Link { name, entrance, file, .. })) => match file {
            Ok(_) | Err(Breakage::NoLocations) => (MarkerKind::Exit, format!("{name}:{entrance}")),
            Err(_) => (MarkerKind::DeadEnd, format!("{name}:{entrance}?")),
        },
        (Target::WorldMap, _) => (MarkerKind::WorldExit, "world map".into()),
        (Target::Script, _) if exit.kind == ExitKind::Elevator => {
            (MarkerKind::Exit, "elevator".into())
        }
        (Target::Script, _) => (MarkerKind::Exit, "script".into()),
        _ => (MarkerKind::DeadEnd, "only paint".into()),
    }
}
