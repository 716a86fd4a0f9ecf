//! Builds the world of a FOnline map from its bricks.

mod builder;
mod doors;
mod ground;
mod looks;
mod props;
mod walls;

use glam::IVec2;

pub use builder::SceneryLines;

use self::builder::Builder;
use self::ground::Ground;
use self::looks::MaterialSet;
use super::bricks::Bricks;
use super::hex::{self, Bounds};
use super::names::HexNames;
use super::occupancy::Occupancy;
use super::parse::Source;
use super::regions::Regions;
use crate::texture::Art;
use crate::world::{
    Daylight, Effect, Entrance, LegendEntry, Level, MaterialId, Pose, Scenery, Shape, Tile,
    TileMap, Trigger, World, cells_between,
};

/// The game draws its roofs about 3.4 hexes above its floors.
const SCALE: f64 = 7.0;

/// Hexes kept around the playable area, so that what stands just outside it can be seen.
const MARGIN: i32 = 20;

/// `minute` overrides the map's own time of day.
pub fn world(
    name: String,
    source: &Source<'_>,
    occupancy: &Occupancy<'_>,
    regions: &Regions,
    bricks: &Bricks,
    minute: Option<i32>,
) -> (World, SceneryLines) {
    let crop = crop(occupancy, regions);
    let (mut ground, mut material_set) =
        (Ground::new(source, crop.cells()), MaterialSet::default());
    occupancy.exits().for_each(|exit| ground.mark(exit.hex, Art::Exit));
    let beyond = ground.beyond(&mut material_set.materials);
    let outside = match regions.is_enclosed(regions.start) {
        true if ground.is_underground => {
            beyond.with(Shape::wall(material_set.materials.art(Art::CaveWall)))
        }
        true => beyond.with(Shape::Boundary),
        false => Tile::open(MaterialId::VOID, beyond.ceiling).with(Shape::Void),
    };
    let (tiles, names) =
        (TileMap::new(crop.cells().size(), outside), HexNames { origin: crop.cells().first });
    let mut builder = Builder {
        occupancy,
        regions,
        bricks,
        ground,
        crop,
        names,
        material_set,
        tiles,
        scenery: Scenery::default(),
        lines: SceneryLines::default(),
    };
    builder.lay_tiles();
    builder.add_doors();
    builder.add_props();
    builder.add_critters(&source.critters);
    builder.finish(name, minute)
}

/// The enclosed regions that have an entrance, and a margin; or the whole map, if the way out of it
/// is to be shown.
fn crop(occupancy: &Occupancy<'_>, regions: &Regions) -> Bounds {
    if !regions.is_enclosed(regions.start) {
        return occupancy.hexes.bounds;
    }
    let arrivals = occupancy.entrances().map(|entrance| entrance.hex).chain([regions.start]);
    let played = arrivals.filter_map(|hex| regions.of(hex)).filter(|region| region.is_enclosed);
    Bounds::around(
        regions.start,
        played.flat_map(|region| [region.bounds.first, region.bounds.last]),
    )
    .grown(MARGIN, occupancy.hexes.bounds)
}

impl Builder<'_> {
    fn finish(self, name: String, minute: Option<i32>) -> (World, SceneryLines) {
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
        let exit_cells = occupancy
            .exits()
            .flat_map(|exit| cells_between(names.cell_of(exit.hex) - 1, names.cell_of(exit.hex)));
        let effect = Effect::Message("An exit from this map".into());
        level.set_triggers([Trigger { cells: exit_cells.collect(), effect }]);
        let legend = occupancy.exits().next().map(|_| LegendEntry {
            name: "exit".into(),
            floor: Some(materials.art(Art::Exit)),
            sprite: None,
        });

        let header = occupancy.header;
        let daylight = Daylight {
            times: header.times,
            colours: header.colours,
            start: minute.unwrap_or(if header.time < 0 { Daylight::NOON } else { header.time }),
            runs: header.time < 0,
            skies: (!ground.is_underground)
                .then(|| [Art::DesertSky, Art::NightSky].map(|sky| materials.art(sky))),
        };
        level.appearance.atmosphere = daylight.atmosphere(daylight.start, &materials);
        level.appearance.daylight = Some(daylight);

        // The player faces the entrance's direction, unless it has none or that is into a wall.
        let arrive = |hex: IVec2, facing: Option<i32>| {
            let position = names.cell_of(hex).as_dvec2();
            let stated = facing
                .and_then(|facing| hex::heading(facing as usize))
                .map(|heading| Pose { level: 0, position, heading });
            let best = || level.best_view(0, position, level.tiles.size().as_dvec2() / 2.0).pose;
            stated.map_or_else(best, |pose| level.facing_open_space(pose))
        };
        let mut usable: Vec<_> = occupancy
            .entrances()
            .filter(|entrance| occupancy.is_open(entrance.hex) && self.crop.contains(entrance.hex))
            .collect();
        usable.sort_by_key(|entrance| entrance.object.entrance);
        let entrances = usable.iter().take(1000).map(|entrance| Entrance {
            name: format!("Entrance {}", entrance.object.entrance),
            pose: arrive(entrance.hex, Some(entrance.object.facing)),
        });
        let (entrances, start) = (entrances.collect(), arrive(regions.start, regions.facing));
        let mut world = World::new(name, vec![level], materials, start);
        (world.entrances, world.legend) = (entrances, legend.into_iter().collect());
        (world, self.lines)
    }
}
