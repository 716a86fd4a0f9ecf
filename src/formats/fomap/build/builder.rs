//! The level while it is being built. The files beside this one each add a part of it.

use glam::{DVec2, IVec2};

use super::super::bricks::Bricks;
use super::super::hex::Bounds;
use super::super::names::HexNames;
use super::super::occupancy::{Occupancy, Placement};
use super::super::regions::Regions;
use super::ground::Ground;
use super::looks::{Look, Looks, MaterialSet};
use crate::world::{Scenery, TileMap};

/// What is being built, and from what.
pub struct Builder<'a> {
    pub occupancy: &'a Occupancy<'a>,
    pub regions: &'a Regions,
    pub bricks: &'a Bricks,
    pub looks: &'a Looks,
    pub ground: Ground,
    /// The hexes that the level covers.
    pub crop: Bounds,
    pub names: HexNames,
    pub material_set: MaterialSet,
    pub tiles: TileMap,
    pub scenery: Scenery,
    pub lines: SceneryLines,
}

/// For each of the level's props and segments, the line that names its object's prototype.
#[derive(Debug, Default)]
pub struct SceneryLines {
    pub props: Vec<usize>,
    pub segments: Vec<usize>,
}

impl<'a> Builder<'a> {
    /// The objects within the level, each with its look if its names match one.
    pub fn objects(&self) -> impl Iterator<Item = (&'a Placement<'a>, Option<Look>)> + use<'a> {
        let (crop, looks) = (self.crop, self.looks.placements.iter().copied());
        self.occupancy.placements.iter().zip(looks).filter(move |(it, _)| crop.contains(it.hex))
    }

    /// The middle of a hex's brick.
    pub fn position(&self, hex: IVec2) -> DVec2 {
        self.names.cell_of(hex).as_dvec2()
    }
}
