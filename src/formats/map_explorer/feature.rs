//! What can be on a square: terrain, and the players' zones.

use std::fmt;

use crate::texture::Art;

/// One of the two sides in a battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Team {
    /// The first.
    #[default]
    A,
    /// The second.
    B,
}

/// In the order in which they are laid on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Terrain {
    Forest,
    Waterfall,
    SteepSlope,
    Bloodrock,
    DeathZone,
    Smoke,
    ElementalWall,
    Haunted,
    Difficult,
    Statue,
    Spikestones,
    Risky,
    Lava,
    Pit,
    Magic,
    Summoning,
    Teleporter,
}

pub const TERRAINS: [(&str, Terrain); 17] = [
    ("forest", Terrain::Forest),
    ("waterfall", Terrain::Waterfall),
    ("steep_slope", Terrain::SteepSlope),
    ("bloodrock", Terrain::Bloodrock),
    ("death_zone", Terrain::DeathZone),
    ("smoke", Terrain::Smoke),
    ("elemental_wall", Terrain::ElementalWall),
    ("haunted", Terrain::Haunted),
    ("difficult", Terrain::Difficult),
    ("statue", Terrain::Statue),
    ("spikestones", Terrain::Spikestones),
    ("risky", Terrain::Risky),
    ("lava", Terrain::Lava),
    ("pit", Terrain::Pit),
    ("magic", Terrain::Magic),
    ("summoning", Terrain::Summoning),
    ("teleporter", Terrain::Teleporter),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Zone {
    Start,
    Victory,
    Exit,
}

pub const ZONES: [(&str, Zone); 3] =
    [("start", Zone::Start), ("victory", Zone::Victory), ("exit", Zone::Exit)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Feature {
    Terrain(Terrain),
    Zone(Zone, Team),
}

impl Feature {
    pub fn all() -> impl Iterator<Item = Self> {
        let zones = ZONES
            .into_iter()
            .flat_map(|(_, zone)| [Team::A, Team::B].map(|player| Self::Zone(zone, player)));
        TERRAINS.into_iter().map(|(_, terrain)| Self::Terrain(terrain)).chain(zones)
    }

    /// Its name for people.
    pub fn label(self) -> String {
        self.to_string().replace('_', " ")
    }

    /// Its name in a file, such as `steep_slope` or `start A`.
    pub fn keyword(self) -> String {
        match self {
            Self::Terrain(_) => self.to_string(),
            Self::Zone(..) => self.label(),
        }
    }

    /// The zone that it is, and whose.
    pub fn zone(self) -> Option<(Zone, Team)> {
        if let Self::Zone(zone, player) = self { Some((zone, player)) } else { None }
    }

    /// The sprite that stands for it.
    pub fn sprite(self) -> Option<Art> {
        let Self::Terrain(terrain) = self else { return None };
        Some(match terrain {
            Terrain::Forest => Art::Oak,
            Terrain::Statue => Art::Statue,
            Terrain::Spikestones => Art::Spikes,
            Terrain::Smoke => Art::Smoke,
            Terrain::Waterfall => Art::Waterfall,
            Terrain::Haunted => Art::Ghost,
            Terrain::ElementalWall => Art::Elemental,
            Terrain::Teleporter => Art::Portal,
            _ => return None,
        })
    }

    fn bit(self) -> u32 {
        1 << match self {
            Self::Terrain(terrain) => terrain as usize,
            Self::Zone(zone, player) => TERRAINS.len() + 2 * zone as usize + player as usize,
        }
    }
}

impl From<Terrain> for Feature {
    fn from(terrain: Terrain) -> Self {
        Self::Terrain(terrain)
    }
}

impl fmt::Display for Feature {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Terrain(terrain) => formatter.write_str(TERRAINS[terrain as usize].0),
            Self::Zone(zone, player) => write!(formatter, "{}_{player:?}", ZONES[zone as usize].0),
        }
    }
}

/// The features of one square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Features(u32);

impl Features {
    /// Returns whether it is new.
    pub fn insert(&mut self, feature: Feature) -> bool {
        let before = self.0;
        self.0 |= feature.bit();
        before != self.0
    }

    pub fn has(self, feature: impl Into<Feature>) -> bool {
        self.0 & feature.into().bit() != 0
    }

    /// Whether the square is a pit or a pool of lava.
    pub fn is_sunk(self) -> bool {
        self.has(Terrain::Pit) || self.has(Terrain::Lava)
    }

    pub fn iter(self) -> impl Iterator<Item = Feature> {
        Feature::all().filter(move |&feature| self.has(feature))
    }

    pub fn terrains(self) -> impl Iterator<Item = Terrain> {
        TERRAINS.into_iter().map(|(_, terrain)| terrain).filter(move |&terrain| self.has(terrain))
    }
}

impl FromIterator<Feature> for Features {
    fn from_iter<I: IntoIterator<Item = Feature>>(features: I) -> Self {
        Self(features.into_iter().fold(0, |bits, feature| bits | feature.bit()))
    }
}
