//! Builds the world of a board: one cell to a square, inside a closed border.

use glam::{DVec2, IVec2, Vec3};

use super::board::Board;
use super::feature::{Feature, Features, Player, Terrain, Zone};
use super::floors::Floors;
use super::{SquareNames, start};
use crate::texture::{Art, Picture};
use crate::world::sight::{Cover, Edge, Sight, UNIT};
use crate::world::{
    Atmosphere, Footing, Goal, Grid, KeyEntry, Lamp, Level, Link, LinkKind, MaterialId, Materials,
    Scenery, Segment, SegmentKind, Shape, Spot, Sprite, Tile, TileMap, World, centre_of, scatter,
};

/// A square is five feet, and a wall ten.
const SCALE: f64 = 2.0;

/// The pictures that suit a board. The file does not say, so its terrain has to.
struct Theme {
    rock: Art,
    wall: Art,
    floor: Art,
    /// None for open air.
    ceiling: Option<Art>,
}

impl Theme {
    fn of(board: &Board) -> Self {
        let has = |terrain: Terrain| board.squares_with(terrain).next().is_some();
        if has(Terrain::Forest) || has(Terrain::Waterfall) || has(Terrain::SteepSlope) {
            Self { rock: Art::Cliff, wall: Art::Doom2, floor: Art::Grass, ceiling: None }
        } else if has(Terrain::Lava) || !board.polygons.is_empty() || board.thin_walls.is_empty() {
            Self {
                rock: Art::CaveWall,
                wall: Art::Greystone,
                floor: Art::CaveFloor,
                ceiling: Some(Art::CaveCeiling),
            }
        } else {
            Self {
                rock: Art::Doom,
                wall: Art::Ashlar,
                floor: Art::Flagstone,
                ceiling: Some(Art::Coffers),
            }
        }
    }
}

pub fn world(name: String, board: &Board, picture: Option<Picture>, player: Player) -> World {
    let (theme, mut materials) = (Theme::of(board), Materials::default());
    let mut floors = Floors::new(theme.floor, board.colour);
    let picture = picture.map(|picture| materials.add(picture));
    let (rock, wall) = (materials.art(theme.rock), materials.art(theme.wall));
    let ceiling = theme.ceiling.map_or(MaterialId::SKY, |art| materials.art(art));

    let block = Tile::open(rock, ceiling).with(Shape::wall(rock));
    let (mut tiles, mut scenery) = (TileMap::new(board.size(), block), Scenery::default());
    let solid = Grid::from_fn(board.size(), |cell| board.is_solid(cell));
    for cell in tiles.cells().filter(|&cell| !board.blocks[cell]) {
        let floor = picture.unwrap_or_else(|| floors.of_square(board, cell, &mut materials));
        let footing = if solid[cell] { Footing::Covered } else { footing(board.features[cell]) };
        tiles.set(cell, Tile { footing, ..Tile::open(floor, ceiling) });
        if !solid[cell] {
            board.features[cell]
                .iter()
                .for_each(|feature| decorate(feature, cell, board, &mut scenery, &mut materials));
        }
    }
    let segment = |edge: Edge, material: MaterialId| {
        Segment::new(edge.ends()[0], edge.ends()[1], SegmentKind::Wall, material)
    };
    scenery.segments.extend(board.thin_walls.iter().map(|&edge| segment(edge, wall)));
    scenery.segments.extend(board.polygon_edges().map(|edge| segment(edge, rock)));

    let mut level = Level::new(tiles, SquareNames(board.features.clone()));
    scenery.furnish(&mut level);
    level.scale = SCALE;
    level.floor_repeat = Some(if picture.is_some() { board.size().as_dvec2() } else { DVec2::ONE });
    level.bodies = board
        .polygons
        .iter()
        .map(|points| points.iter().map(|point| point.as_dvec2() / UNIT as f64).collect())
        .collect();
    level.goals = goals(board, player);
    level.atmosphere = match theme.ceiling {
        None => Atmosphere {
            darkness: 0.3,
            ..Atmosphere::outdoors(materials.art(Art::DaySky), &materials)
        },
        Some(_) => Atmosphere { ambient: Vec3::splat(0.92), ..Atmosphere::default() },
    };

    let key = board.features_used().map(|feature| KeyEntry {
        name: feature.label(),
        floor: picture.is_none().then(|| floors.sample(feature, &mut materials)),
        sprite: figure(feature).map(|art| materials.art(art)),
    });
    let key = key.filter(|entry| entry.floor.or(entry.sprite).is_some()).collect();
    let (start, links) =
        (start::choose(board, &mut level, player), teleporter_links(board, &level));
    World {
        links,
        key,
        sight: Some(sight(board, &solid)),
        ..World::new(name, vec![level], materials, start)
    }
}

fn footing(features: Features) -> Footing {
    if features.has(Terrain::Pit) || features.has(Terrain::Lava) {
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

/// The sprite that stands for a feature.
pub fn figure(feature: Feature) -> Option<Art> {
    let Feature::Terrain(terrain) = feature else { return None };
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

    let (art, position, size) = match (feature, figure(feature)) {
        (_, Some(Art::Oak)) => (
            if chance(3) < 0.6 { Art::Oak } else { Art::Pine },
            centre + 0.5 * aside,
            0.72 + 0.3 * chance(4),
        ),
        // One wraith haunts several squares, but a lone square has its own.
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
            let position = centre + DVec2::splat(if player == Player::A { -0.3 } else { 0.3 });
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

fn goals(board: &Board, player: Player) -> Vec<Goal> {
    let goal = |(zone, words): (Zone, &str)| Goal {
        announcement: format!("You have reached your {words}"),
        cells: board.squares_with(Feature::Zone(zone, player)).collect(),
    };
    [(Zone::Victory, "victory area"), (Zone::Exit, "exit")].map(goal).into()
}

/// Each teleporter that can be stood on leads to the next in the file, and the last to the first.
fn teleporter_links(board: &Board, level: &Level) -> Vec<Link> {
    let usable = board.teleporters.iter().filter(|&&cell| level.standing_room(cell).is_some());
    let spots: Vec<Spot> = usable.map(|&cell| Spot { level: 0, cell }).collect();
    let links = spots.iter().zip(spots.iter().cycle().skip(1)).map(|(&from, &to)| Link {
        from,
        to,
        kind: LinkKind::Teleporter,
    });
    links.filter(|link| link.from != link.to).collect()
}

fn sight(board: &Board, solid: &Grid<bool>) -> Sight {
    let cover = |cell: IVec2| {
        let features = board.features[cell];
        Cover {
            solid: solid[cell],
            forest: features.has(Terrain::Forest),
            smoke: features.has(Terrain::Smoke),
        }
    };
    let elemental =
        board.squares_with(Terrain::ElementalWall).flat_map(|cell| Edge::around(cell, cell));
    let walls = board
        .thin_walls
        .iter()
        .chain(&board.block_edges)
        .copied()
        .chain(board.polygon_edges())
        .chain(elemental);
    Sight::new(Grid::from_fn(board.size(), cover), walls.collect())
}
