//! Builds the world of a FOnline map from its bricks.
//!
//! A map gives only the names of its pictures, and [`looks`] chooses one of ours for each. The
//! [`ground`] is worked out first, because walls, doors and props all suit themselves to it.

mod blockers;
mod builder;
mod doors;
mod floors;
mod ground;
mod lamps;
mod looks;
mod props;
mod tiles;
mod walls;
mod ways;

pub use builder::SceneryLines;
pub use looks::{Looks, Unmatched};

use self::builder::Builder;
use self::ground::Ground;
use self::looks::MaterialSet;
use self::ways::Ways;
use super::bricks::Bricks;
use super::checks::Findings;
use super::hex::Bounds;
use super::names::HexNames;
use super::occupancy::Occupancy;
use super::parse::Source;
use super::regions::Regions;
use super::travel::Travel;
use crate::formats::Options;
use crate::texture::Art;
use crate::world::{Daylight, Level, MaterialId, Scenery, Shape, Tile, TileMap, World};

/// Cells to a wall height. A hex is two cells, and the game draws its roofs about 3.4 hexes above its floors.
const SCALE: f64 = 7.0;

/// Hexes kept around the playable area, so that what stands just outside it can be seen.
const MARGIN: i32 = 20;

/// All that has been worked out about a map.
#[derive(Clone, Copy)]
pub struct Survey<'a> {
    pub source: &'a Source<'a>,
    pub occupancy: &'a Occupancy<'a>,
    pub regions: &'a Regions,
    pub bricks: &'a Bricks,
    pub travel: &'a Travel<'a>,
    pub findings: &'a Findings,
    pub looks: &'a Looks,
}

pub fn world(name: String, survey: Survey<'_>, options: &Options) -> (World, SceneryLines) {
    let Survey { source, occupancy, regions, bricks, travel, findings, looks } = survey;
    let crop = crop(survey, options.entrance);
    let ground = Ground::new(survey, crop.cells());
    let mut material_set = MaterialSet::default();
    let outside = outside(&ground, findings.leaks(), &mut material_set);
    let tiles = TileMap::new(crop.cells().size(), outside);
    let names = HexNames { origin: crop.cells().first };
    let mut builder = Builder {
        occupancy,
        regions,
        bricks,
        looks,
        ground,
        crop,
        names,
        material_set,
        tiles,
        scenery: Scenery::default(),
        lines: SceneryLines::default(),
    };
    let walls = builder.walls();
    builder.lay_tiles(&walls);
    builder.paint_floors();
    builder.paint_exits(travel);
    builder.add_doors(&walls);
    builder.add_lamps();
    builder.add_props();
    builder.add_critters(&source.critters);
    builder.finish(name, travel, options.formats.fomap.time)
}

/// The tile beyond the level. It is the void if the map leaks, so that the world leaks too.
fn outside(ground: &Ground, leaks: bool, set: &mut MaterialSet) -> Tile {
    let beyond = ground.beyond(set);
    if leaks {
        Tile::open(MaterialId::VOID, beyond.ceiling).with(Shape::Void)
    } else if ground.is_underground {
        beyond.with(Shape::wall(set.materials.art(Art::CaveWall)))
    } else {
        beyond.with(Shape::Boundary)
    }
}

/// The enclosed regions that have an entrance, and a margin; or the whole map, if the start's region
/// reaches its edge. It is widened to hold every fault, and the entrance that the player comes by.
fn crop(Survey { occupancy, regions, findings, .. }: Survey<'_>, entrance: Option<i32>) -> Bounds {
    let whole = occupancy.hexes.bounds;
    if !regions.is_enclosed(regions.start) {
        return whole;
    }
    let played = regions.entered().filter(|region| region.is_enclosed);
    let played = Bounds::around(regions.start, played.flat_map(|region| region.bounds.corners()));
    let played = played.grown(MARGIN, whole);

    let arrival = occupancy.entrances().find(|it| Some(it.object.entrance) == entrance);
    let far = findings.hexes().chain(arrival.map(|it| it.hex)).filter(|&it| !played.contains(it));
    let far =
        far.flat_map(|hex| Bounds { first: hex, last: hex }.grown(MARGIN / 2, whole).corners());
    Bounds::around(played.first, far.chain([played.last]))
}

impl Builder<'_> {
    /// `minute` overrides the map's own time of day.
    fn finish(
        self,
        name: String,
        travel: &Travel<'_>,
        minute: Option<i32>,
    ) -> (World, SceneryLines) {
        let Self {
            occupancy,
            regions,
            names,
            ground,
            material_set: MaterialSet { mut materials, .. },
            ..
        } = self;
        let mut level = Level::new(self.tiles, names);
        self.scenery.furnish(&mut level);
        level.scale = SCALE;
        let ways = Ways { occupancy, regions, travel, names };
        level.set_triggers(ways.triggers());
        level.markers = ways.markers(&level);

        let header = occupancy.header;
        let daylight = Daylight {
            times: header.times,
            colours: header.colours,
            start: minute.unwrap_or(if header.time < 0 { Daylight::NOON } else { header.time }),
            runs: header.time < 0,
            skies: (!ground.is_underground)
                .then(|| [ground.sky(), Art::NightSky].map(|sky| materials.art(sky))),
        };
        level.appearance.atmosphere = daylight.atmosphere(daylight.start, &materials);
        level.appearance.daylight = Some(daylight);

        let start = ways.arrival(&level, regions.start, regions.facing);
        let entrances = ways.entrances(&level);
        let mut world = World::new(name, vec![level], materials, start);
        (world.entrances, world.tour) = (entrances, travel.tour());
        (world, self.lines)
    }
}
