//! Builds the world of a board: one cell to a square, inside a closed border.

use std::sync::Arc;

use glam::{DVec2, I64Vec2, IVec2};

use super::board::Board;
use super::feature::{Feature, Team, Terrain, Zone};
use super::floors::Floors;
use super::squares::SquareNames;
use super::teleporters::{self, Stop};
use super::theme::{Cover, Theme};
use super::{props, start};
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
    let mut level = bare_level(board, theme, &mut floors, &mut materials);

    // Only teleporters that the walls leave room to stand on get a number, which names then show.
    let stops = teleporters::round(board, &level);
    level.names = Box::new(SquareNames::new(board, &stops));
    level.set_triggers(stops.iter().map(Stop::trigger).chain(goals(board, player)));
    let props = props::furnish(&mut level, board, theme, &stops, &mut materials);
    // Players place elemental walls during a game, so every board needs their picture.
    materials.art(Art::Elemental);

    level.sight = Some(sight(board));
    level.appearance.atmosphere = atmosphere(theme, &mut materials);
    let legend = legend(board, theme, &mut floors, &mut materials);
    let start = start::choose(board, &mut level, player);
    let mut world = World::new(name, vec![level], materials, start);
    world.legend = legend;
    (world, props)
}

/// The floors, rock and walls, with nothing on them.
fn bare_level(
    board: &Board,
    theme: &Theme,
    floors: &mut Floors,
    materials: &mut Materials,
) -> Level {
    let (rock, wall) = (materials.paint(theme.rock), materials.paint(theme.wall));
    let (ceiling, wall_top, rock_top) = match theme.cover {
        Cover::Sky(_) => (MaterialId::SKY, Height::WALL, Height::new(CLIFF)),
        Cover::Ceiling(paint, height) => (materials.paint(paint), height, height),
    };

    let open = Tile { ceiling_height: wall_top, ..Tile::open(rock, ceiling) };
    let outside = Tile { top: rock_top, ..open.with(Shape::wall(rock)) };
    let mut tiles = TileMap::new(board.size(), outside);
    for cell in tiles.cells() {
        let tile = if board.blocks[cell] {
            let top = if ceiling == MaterialId::SKY { cliff_height(board, cell) } else { rock_top };
            Tile { top, ..outside }
        } else {
            let floor = floors.of_square(board, cell, materials);
            let (footing, floor_height) = (footing(board, cell), floor_height(board, cell));
            Tile { floor, footing, floor_height, ..open }
        };
        tiles.set(cell, tile);
    }
    let walls = board.thin_walls.iter().map(|&edge| segment(edge, wall, wall_top));
    let crags = board.polygon_edges().map(|edge| segment(edge, rock, rock_top));

    let mut level = Level::new(tiles, SquareNames::new(board, &[]));
    Scenery { segments: walls.chain(crags).collect(), ..Scenery::default() }.furnish(&mut level);
    level.scale = SCALE;
    level.appearance.floor_repeat = Some(DVec2::ONE);
    let in_squares = |point: &I64Vec2| point.as_dvec2() / UNIT as f64;
    level.plan.bodies =
        board.polygons.iter().map(|points| points.iter().map(in_squares).collect()).collect();
    level
}

/// It reaches down as far as a pit does, so that there is no gap under it beside one.
fn segment(edge: Edge, material: MaterialId, top: Height) -> Segment {
    let [a, b] = edge.ends();
    let (bottom, top) = (PIT.walls(), top.walls());
    Segment { bottom, top, ..Segment::new(a, b, SegmentKind::Wall, material) }
}

/// Rock is higher the farther it is from any floor, and a little uneven.
fn cliff_height(board: &Board, cell: IVec2) -> Height {
    let is_rock = |near: IVec2| board.blocks.get(near).is_none_or(|&is_block| is_block);
    let terraces = (1..=2).filter(|&reach| neighbourhood(cell, reach).all(is_rock)).count();
    // None, one or two sixths of a wall height.
    let unevenness = (scatter(cell, 5) * 3.0).floor() / 6.0;
    Height::new(CLIFF + TERRACE * terraces as f64 + unevenness)
}

fn floor_height(board: &Board, cell: IVec2) -> Height {
    let heights = [(Terrain::Pit, PIT), (Terrain::Lava, LAVA), (Terrain::SteepSlope, SLOPE)];
    let found = heights.into_iter().find(|&(terrain, _)| board.features[cell].has(terrain));
    found.filter(|_| !board.solid[cell]).map_or(Height::ZERO, |(_, height)| height)
}

fn footing(board: &Board, cell: IVec2) -> Footing {
    const SLOW: [Terrain; 3] = [Terrain::Difficult, Terrain::Spikestones, Terrain::Statue];
    let features = board.features[cell];
    if board.solid[cell] {
        Footing::Covered
    } else if features.is_sunk() {
        Footing::Impassable
    } else if SLOW.into_iter().any(|terrain| features.has(terrain)) {
        Footing::Slow
    } else {
        Footing::Firm
    }
}

fn atmosphere(theme: &Theme, materials: &mut Materials) -> Atmosphere {
    let air = match theme.cover {
        Cover::Sky(sky) => {
            Atmosphere { darkness: 0.3, ..Atmosphere::outdoors(materials.art(sky), materials) }
        }
        Cover::Ceiling(..) => Atmosphere { visibility: 10.0, ..Atmosphere::default() },
    };
    Atmosphere { ambient: theme.light, ..air }
}

fn legend(
    board: &Board,
    theme: &Theme,
    floors: &mut Floors,
    materials: &mut Materials,
) -> Vec<LegendEntry> {
    let entries = board.features_used().map(|feature| LegendEntry {
        name: feature.label(),
        floor: floors.sample(feature, materials),
        sprite: props::legend_art(feature, theme).map(|art| materials.art(art)),
    });
    entries.filter(|entry| entry.floor.or(entry.sprite).is_some()).collect()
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
