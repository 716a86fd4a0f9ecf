//! Builds the world of a board: one cell to a square, inside a closed border.

use glam::{DVec2, IVec2, Vec3};

use super::board::Board;
use super::feature::{Feature, Features, Team, Terrain, Zone};
use super::floors::Floors;
use super::{SquareNames, start};
use crate::texture::{Art, Picture};
use crate::world::sight::{Edge, Sight, SightRules, UNIT};
use crate::world::{
    Atmosphere, Effect, Footing, Grid, Height, Lamp, LegendEntry, Level, LinkKind, MaterialId,
    Materials, Scenery, Segment, SegmentKind, Shape, Spot, Sprite, Tile, TileMap, Trigger, World,
    centre_of, neighbourhood, scatter,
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

/// The pictures that suit a board. The file does not say, so its terrain has to.
struct Theme {
    rock: Art,
    wall: Art,
    floor: Art,
    /// None for open air.
    ceiling: Option<Art>,
    /// The height of the ceiling, and of walls that were built.
    height: Height,
}

impl Theme {
    fn of(board: &Board) -> Self {
        let has = |terrain: Terrain| board.squares_with(terrain).next().is_some();
        if has(Terrain::Forest) || has(Terrain::Waterfall) || has(Terrain::SteepSlope) {
            Self {
                rock: Art::Cliff,
                wall: Art::Doom2,
                floor: Art::Grass,
                ceiling: None,
                height: Height::WALL,
            }
        } else if has(Terrain::Lava) || !board.polygons.is_empty() || board.thin_walls.is_empty() {
            Self {
                rock: Art::CaveWall,
                wall: Art::Greystone,
                floor: Art::CaveFloor,
                ceiling: Some(Art::CaveCeiling),
                height: Height::new(1.5),
            }
        } else {
            Self {
                rock: Art::Doom,
                wall: Art::Ashlar,
                floor: Art::Flagstone,
                ceiling: Some(Art::Coffers),
                height: Height::new(1.25),
            }
        }
    }
}

/// The world, and the feature that each of its props stands for.
pub fn world(
    name: String,
    board: &Board,
    picture: Option<Picture>,
    player: Team,
) -> (World, Vec<Feature>) {
    let (theme, mut materials) = (Theme::of(board), Materials::default());
    let mut floors = Floors::new(theme.floor, board.colour);
    let picture = picture.map(|picture| materials.add(picture));
    let (rock, wall) = (materials.art(theme.rock), materials.art(theme.wall));
    let ceiling = theme.ceiling.map_or(MaterialId::SKY, |art| materials.art(art));

    let open = Tile { ceiling_height: theme.height, ..Tile::open(rock, ceiling) };
    let crag = if theme.ceiling.is_some() { theme.height } else { Height::new(CLIFF) };
    let outside = Tile { top: crag, ..open.with(Shape::wall(rock)) };
    let (mut tiles, mut scenery) = (TileMap::new(board.size(), outside), Scenery::default());
    let mut props = Vec::new();

    for cell in tiles.cells() {
        if board.blocks[cell] {
            let top = if theme.ceiling.is_some() { crag } else { cliff_height(board, cell) };
            tiles.set(cell, Tile { top, ..outside });
            continue;
        }
        let floor = picture.unwrap_or_else(|| floors.of_square(board, cell, &mut materials));
        let footing =
            if board.solid[cell] { Footing::Covered } else { footing(board.features[cell]) };
        tiles.set(cell, Tile { floor, footing, floor_height: floor_height(board, cell), ..open });
        if !board.solid[cell] {
            for feature in board.features[cell].iter() {
                decorate(feature, cell, board, &mut scenery, &mut materials);
                props.resize(scenery.props.len(), feature);
            }
        }
    }
    let segment = |edge: Edge, material: MaterialId, top: Height| Segment {
        bottom: PIT.walls(),
        top: top.walls(),
        ..Segment::new(edge.ends()[0], edge.ends()[1], SegmentKind::Wall, material)
    };
    scenery.segments.extend(board.thin_walls.iter().map(|&edge| segment(edge, wall, theme.height)));
    scenery.segments.extend(board.polygon_edges().map(|edge| segment(edge, rock, crag)));

    let mut level = Level::new(tiles, SquareNames::new(board));
    scenery.furnish(&mut level);
    level.scale = SCALE;
    level.appearance.floor_repeat =
        Some(if picture.is_some() { board.size().as_dvec2() } else { DVec2::ONE });
    level.plan.bodies = board
        .polygons
        .iter()
        .map(|points| points.iter().map(|point| point.as_dvec2() / UNIT as f64).collect())
        .collect();
    level.sight = Some(sight(board));
    // Players place these during a game.
    materials.art(Art::Elemental);
    level.appearance.atmosphere = match theme.ceiling {
        None => Atmosphere {
            darkness: 0.3,
            ..Atmosphere::outdoors(materials.art(Art::DaySky), &materials)
        },
        Some(_) => Atmosphere { ambient: Vec3::splat(0.92), ..Atmosphere::default() },
    };

    let legend = board.features_used().map(|feature| LegendEntry {
        name: feature.label(),
        floor: picture.is_none().then(|| floors.sample(feature, &mut materials)),
        sprite: feature.sprite().map(|art| materials.art(art)),
    });
    let legend = legend.filter(|entry| entry.floor.or(entry.sprite).is_some()).collect();
    let start = start::choose(board, &mut level, player);
    level.set_triggers(teleporters(board, &level).into_iter().chain(goals(board, player)));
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

/// Adds a feature's sprite and light. Nothing here blocks, because every such square can be entered.
fn decorate(
    feature: Feature,
    cell: IVec2,
    board: &Board,
    scenery: &mut Scenery,
    materials: &mut Materials,
) {
    let (centre, chance) = (centre_of(cell), |salt: u32| scatter(cell, salt));
    let aside = DVec2::new(chance(1), chance(2)) - 0.5;
    let glow = match feature {
        Feature::Terrain(Terrain::Lava | Terrain::ElementalWall) => Some(Vec3::new(0.8, 0.3, 0.05)),
        Feature::Terrain(Terrain::Magic) => Some(Vec3::new(0.05, 0.3, 0.4)),
        Feature::Terrain(Terrain::Summoning | Terrain::Teleporter) => {
            Some(Vec3::new(0.12, 0.4, 0.12))
        }
        _ => None,
    };
    scenery
        .lamps
        .extend(glow.map(|colour| Lamp { night_only: true, ..Lamp::new(centre, colour, 2.6) }));

    let (art, position, size) = match (feature, feature.sprite()) {
        (_, Some(Art::Oak)) => (
            if chance(3) < 0.6 { Art::Oak } else { Art::Pine },
            centre + 0.5 * aside,
            0.72 + 0.3 * chance(4),
        ),
        // Only some haunted squares get a ghost, but the first always does.
        (_, Some(Art::Ghost))
            if chance(3) > 0.3 && board.squares_with(feature).next() != Some(cell) =>
        {
            return;
        }
        (_, Some(art @ (Art::Spikes | Art::Ghost))) => (art, centre + 0.4 * aside, 0.8),
        (_, Some(art)) => (art, centre, 1.0),
        (Feature::Terrain(Terrain::Difficult), _) => {
            (Art::Rubble, centre + 0.5 * aside, 0.5 + 0.3 * chance(4))
        }
        (Feature::Zone(zone, player), _)
            if zone != Zone::Start && is_corner_of(feature, cell, board) =>
        {
            let position = centre + DVec2::splat(if player == Team::A { -0.3 } else { 0.3 });
            let material = materials.tinted(Art::Pennant, player.colour());
            scenery.add(Sprite { material, ..Sprite::of(Art::Pennant, position, materials) });
            return;
        }
        _ => return,
    };
    scenery.add(Sprite::of(art, position, materials).scaled(size));
}

/// Whether a square is the north-west corner of an area of some feature.
fn is_corner_of(feature: Feature, cell: IVec2, board: &Board) -> bool {
    [IVec2::X, IVec2::Y]
        .into_iter()
        .all(|step| board.features.get(cell - step).is_none_or(|next| !next.has(feature)))
}

fn goals(board: &Board, player: Team) -> [Trigger; 2] {
    let goal = |(zone, words): (Zone, &str)| Trigger {
        effect: Effect::Message(format!("You have reached your {words}")),
        cells: board.squares_with(Feature::Zone(zone, player)).collect(),
    };
    [(Zone::Victory, "victory area"), (Zone::Exit, "exit")].map(goal)
}

/// Each teleporter that can be stood on leads to the next in the file, and the last to the first.
fn teleporters(board: &Board, level: &Level) -> Vec<Trigger> {
    let usable = board.teleporters.iter().filter(|&&cell| level.standing_room(cell).is_some());
    let spots: Vec<Spot> = usable.map(|&cell| Spot { level: 0, cell }).collect();
    let pairs = spots.iter().zip(spots.iter().cycle().skip(1)).filter(|(from, to)| from != to);
    pairs.map(|(from, &to)| Trigger::travel(from.cell, to, LinkKind::Teleporter)).collect()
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
