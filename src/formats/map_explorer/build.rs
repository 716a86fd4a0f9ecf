//! Builds the world of a board: one cell to a square, inside a closed border.

use std::sync::Arc;

use glam::{DVec2, IVec2};

use super::board::Board;
use super::feature::{Feature, Features, Team, Terrain, Zone};
use super::floors::Floors;
use super::teleporters::{self, Stop};
use super::theme::{Cover, Theme};
use super::{SquareNames, props, start};
use crate::texture::{Art, Picture};
use crate::world::sight::{Edge, Sight, SightRules, UNIT};
use crate::world::{
    Atmosphere, Effect, Footing, Grid, Height, LegendEntry, Level, MaterialId, Materials, Scenery,
    Segment, SegmentKind, Shape, Tile, TileMap, Trigger, World, neighbourhood, scatter,
};

/// A square is five feet, and a wall ten.
const SCALE: f64 = 2.0;

/// The floors that are not level with the rest. A slope is only a step up, since it can be walked on.
const PIT: Height = Height::new(-0.6);
const LAVA: Height = Height::new(-0.16);
const SLOPE: Height = Height::new(0.2);

/// In the open air, rock rises by terraces: this high beside the floor, and then by this much a square.
const CLIFF: f64 = 1.5;
const TERRACE: f64 = 0.75;

/// The world, and the feature that each of its props stands for.
pub fn world(
    name: String,
    board: &Board,
    picture: Option<Arc<Picture>>,
    player: Team,
) -> (World, Vec<Feature>) {
    let (theme, mut materials) = (Theme::of(board), Materials::default());
    let mut floors = Floors::new(board, theme, picture);
    let (rock, wall) = (materials.paint(theme.rock), materials.paint(theme.wall));
    // The heights of walls that were built, and of rock.
    let (ceiling, height, crag) = match theme.cover {
        Cover::Sky(_) => (MaterialId::SKY, Height::WALL, Height::new(CLIFF)),
        Cover::Ceiling(paint, height) => (materials.paint(paint), height, height),
    };

    let open = Tile { ceiling_height: height, ..Tile::open(rock, ceiling) };
    let outside = Tile { top: crag, ..open.with(Shape::wall(rock)) };
    let mut tiles = TileMap::new(board.size(), outside);
    for cell in tiles.cells() {
        if board.blocks[cell] {
            let top = if ceiling == MaterialId::SKY { cliff_height(board, cell) } else { crag };
            tiles.set(cell, Tile { top, ..outside });
            continue;
        }
        let floor = floors.of_square(board, cell, &mut materials);
        let footing =
            if board.solid[cell] { Footing::Covered } else { footing(board.features[cell]) };
        tiles.set(cell, Tile { floor, footing, floor_height: floor_height(board, cell), ..open });
    }
    let segment = |edge: Edge, material: MaterialId, top: Height| Segment {
        bottom: PIT.walls(),
        top: top.walls(),
        ..Segment::new(edge.ends()[0], edge.ends()[1], SegmentKind::Wall, material)
    };
    let walls = board.thin_walls.iter().map(|&edge| segment(edge, wall, height));
    let segments: Vec<Segment> =
        walls.chain(board.polygon_edges().map(|edge| segment(edge, rock, crag))).collect();

    // The walls go up first, because they decide which teleporters can be stood on.
    let mut level = Level::new(tiles, SquareNames::new(board, &[]));
    level.scale = SCALE;
    Scenery { segments: segments.clone(), ..Scenery::default() }.furnish(&mut level);
    let stops = teleporters::round(board, &level);
    let (scenery, props) = props::all(board, theme, &stops, &mut materials);
    Scenery { segments, ..scenery }.furnish(&mut level);
    level.names = Box::new(SquareNames::new(board, &stops));

    level.appearance.floor_repeat = Some(DVec2::ONE);
    level.plan.bodies = board
        .polygons
        .iter()
        .map(|points| points.iter().map(|point| point.as_dvec2() / UNIT as f64).collect())
        .collect();
    level.sight = Some(sight(board));
    // Players place these during a game.
    materials.art(Art::Elemental);
    let air = match theme.cover {
        Cover::Sky(sky) => {
            Atmosphere { darkness: 0.3, ..Atmosphere::outdoors(materials.art(sky), &materials) }
        }
        Cover::Ceiling(..) => Atmosphere { visibility: 10.0, ..Atmosphere::default() },
    };
    level.appearance.atmosphere = Atmosphere { ambient: theme.light, ..air };

    let legend = board.features_used().map(|feature| LegendEntry {
        name: feature.label(),
        floor: floors.sample(feature, &mut materials),
        sprite: props::sprite(feature, theme).map(|art| materials.art(art)),
    });
    let legend = legend.filter(|entry| entry.floor.or(entry.sprite).is_some()).collect();
    let start = start::choose(board, &mut level, player);
    level.set_triggers(stops.iter().map(Stop::trigger).chain(goals(board, player)));
    let mut world = World::new(name, vec![level], materials, start);
    world.legend = legend;
    (world, props)
}

/// Rock is higher the farther it is from any floor, and a little uneven.
fn cliff_height(board: &Board, cell: IVec2) -> Height {
    let is_rock = |near: IVec2| board.blocks.get(near).is_none_or(|&is_block| is_block);
    let terraces = (1..=2).filter(|&reach| neighbourhood(cell, reach).all(is_rock)).count();
    let unevenness = (scatter(cell, 5) * 3.0).floor() / 6.0;
    Height::new(CLIFF + TERRACE * terraces as f64 + unevenness)
}

fn floor_height(board: &Board, cell: IVec2) -> Height {
    let heights = [(Terrain::Pit, PIT), (Terrain::Lava, LAVA), (Terrain::SteepSlope, SLOPE)];
    let found = heights.into_iter().find(|&(terrain, _)| board.features[cell].has(terrain));
    found.filter(|_| !board.solid[cell]).map_or(Height::ZERO, |(_, height)| height)
}

fn footing(features: Features) -> Footing {
    if features.is_sunk() {
        Footing::Impassable
    } else if [Terrain::Difficult, Terrain::Spikestones, Terrain::Statue]
        .into_iter()
        .any(|terrain| features.has(terrain))
    {
        Footing::Slow
    } else {
        Footing::Firm
    }
}

fn goals(board: &Board, player: Team) -> [Trigger; 2] {
    let goal = |(zone, words): (Zone, &str)| Trigger {
        effect: Effect::Message(format!("You have reached your {words}")),
        cells: board.squares_with(Feature::Zone(zone, player)).collect(),
    };
    [(Zone::Victory, "victory area"), (Zone::Exit, "exit")].map(goal)
}

fn sight(board: &Board) -> Sight {
    let rules = |cell: IVec2| {
        let features = board.features[cell];
        SightRules {
            solid: board.solid[cell],
            forest: features.has(Terrain::Forest),
            smoke: features.has(Terrain::Smoke),
            elemental: features.has(Terrain::ElementalWall),
        }
    };
    let walls = board.thin_walls.iter().chain(&board.block_edges).copied();
    Sight::new(Grid::from_fn(board.size(), rules), walls.chain(board.polygon_edges()).collect())
}
