//! Builds the world of one dungeon.

use glam::{DVec2, IVec2, Vec3};

use super::ceilings;
use super::floor::{Fit, Floor};
use super::layout::{DungeonLayout, Placed};
use super::names::PixelNames;
use crate::texture::Art;
use crate::world::{
    ActorKind, Atmosphere, Episode, Height, Item, Lamp, LegendEntry, Level, Link, LinkKind,
    Materials, Scenery, Shape, Side, Sketch, Spawn, Spot, Sprite, Tile, TileMap, Trigger, World,
    centre_of, scatter,
};

struct Theme {
    wall: Art,
    floor: Art,
    ceiling: Art,
}

/// Each floor of a dungeon takes the next, so that it is plain which one the player is on.
const THEMES: [Theme; 5] = [
    Theme { wall: Art::Ashlar, floor: Art::Flagstone, ceiling: Art::Coffers },
    Theme { wall: Art::Doom, floor: Art::Marble, ceiling: Art::Beams },
    Theme { wall: Art::Doom2, floor: Art::Cobbles, ceiling: Art::CaveCeiling },
    Theme { wall: Art::Greystone, floor: Art::Boards, ceiling: Art::Beams },
    Theme { wall: Art::Purplestone, floor: Art::Flagstone, ceiling: Art::CaveCeiling },
];

/// How far apart torches are, in wall heights.
const TORCH_SPACING: f64 = 3.5;

/// `next` is the number of the dungeon that a key moves on to.
pub fn world(name: String, layout: &DungeonLayout, next: Option<i32>) -> World {
    let mut materials = Materials::default();
    let levels =
        (0..layout.floors.len()).map(|index| level(layout, index, &mut materials)).collect();
    let legend = legend(layout, &mut materials);
    let mut world = World::new(name, levels, materials, layout.start);
    world.legend = legend;
    world.episode = Some(Episode { number: layout.dungeon.number, next });
    add_spawns(&mut world, layout);
    world
}

/// The file does not say what chests hold. The two nearest on foot get the Map and the Compass, and
/// the player starts with whichever has no chest. The bosses are the objectives, or else the chests.
fn add_spawns(world: &mut World, layout: &DungeonLayout) {
    let (enemies, mut chests): (Vec<&Placed>, Vec<&Placed>) =
        layout.placed.iter().partition(|placed| placed.marker.kind.is_enemy());
    chests.sort_by_key(|chest| world.reach()[chest.spot.level].steps(chest.spot.cell));
    let has_boss = enemies.iter().any(|enemy| enemy.marker.kind == ActorKind::Golem);
    let spawn = |placed: &Placed| Spawn {
        save_flag: placed.marker.save.clone(),
        is_lasting: true,
        ..Spawn::new(placed.marker.kind, placed.spot.cell)
    };

    let mut tools = [Item::Map, Item::Compass].into_iter();
    for (index, chest) in chests.into_iter().enumerate() {
        let Spot { level, cell } = chest.spot;
        let has_treasure = chest.marker.kind == ActorKind::BigChest || index % 2 == 1;
        let item = tools.next().or(Some(if has_treasure { Item::Treasure } else { Item::Potion }));
        let is_passable = !layout.floors[level].is_roomy(cell) || chest.spot == layout.start.spot();
        world
            .add_spawn(level, Spawn { item, is_passable, is_objective: !has_boss, ..spawn(chest) });
    }
    world.starting_items = tools.collect();
    for enemy in enemies {
        let is_objective = enemy.marker.kind == ActorKind::Golem;
        world.add_spawn(enemy.spot.level, Spawn { is_objective, ..spawn(enemy) });
    }
}

fn legend(layout: &DungeonLayout, materials: &mut Materials) -> Vec<LegendEntry> {
    let mut shown = Vec::new();
    if !layout.stairs.is_empty() {
        shown.extend([("stairs up", Art::StairsUp), ("stairs down", Art::StairsDown)]);
    }
    if !layout.teleporters.is_empty() {
        shown.push(("added teleporter", Art::Teleporter));
    }
    let entry = |(name, art): (&str, Art)| LegendEntry {
        name: name.into(),
        floor: None,
        sprite: Some(materials.art(art)),
    };
    shown.into_iter().map(entry).collect()
}

/// The ends of stairs and teleporters that are on one level.
fn links(layout: &DungeonLayout, level: usize) -> Vec<Link> {
    let stairs = layout.stairs.iter().map(|&ends| (ends, LinkKind::Stairs));
    let teleporters = layout.teleporters.iter().map(|&ends| (ends, LinkKind::Teleporter));
    let ways = stairs.chain(teleporters).flat_map(|([a, b], kind)| [(a, b, kind), (b, a, kind)]);
    ways.filter(|(from, ..)| from.level == level)
        .map(|(from, to, kind)| Link { from: from.cell, to, kind })
        .collect()
}

fn level(layout: &DungeonLayout, index: usize, materials: &mut Materials) -> Level {
    let floor = &layout.floors[index];
    let theme = &THEMES
        [(layout.dungeon.number - 1 + floor.number).rem_euclid(THEMES.len() as i32) as usize];
    let [wall, ground, ceiling] =
        [theme.wall, theme.floor, theme.ceiling].map(|art| materials.art(art));
    let open = Tile { lintel: [wall; 4], ..Tile::open(ground, ceiling) };
    let rock = Tile { top: Height::ENDLESS, ..open.with(Shape::wall(wall)) };
    let (mut tiles, heights) = (TileMap::new(floor.cells.size(), rock), ceilings::heights(floor));
    for &cell in floor.rooms.iter().flatten() {
        tiles.set(cell, Tile { ceiling_height: heights[cell], ..open });
    }

    let (scale, mut scenery) = (floor.scale(), Scenery::default());
    let links = links(layout, index);
    for link in &links {
        let (art, icon, light) = match link.kind {
            LinkKind::Teleporter => (Art::Portal, Art::Teleporter, Vec3::new(0.3, 1.0, 0.3)),
            LinkKind::Stairs if link.to.level > index => {
                (Art::StairsUp, Art::StairsUp, Vec3::new(0.8, 0.7, 0.5))
            }
            LinkKind::Stairs => (Art::StairsDown, Art::StairsDown, Vec3::new(0.4, 0.55, 0.9)),
        };
        let position = centre_of(link.from);
        scenery.add(Sprite::of(art, position, materials));
        scenery.landmarks.push(Sprite::of(icon, position, materials));
        scenery.lamps.push(Lamp::new(position, light, 2.0 * scale));
    }
    let spots = layout.placed.iter().map(|placed| placed.spot).chain([layout.start.spot()]);
    let cells = spots.filter(|spot| spot.level == index).map(|spot| spot.cell);
    let busy: Vec<IVec2> = cells.chain(links.iter().map(|link| link.from)).collect();
    for position in torch_places(floor, &busy) {
        scenery.add(Sprite::of(Art::Torch, position, materials));
        scenery.light_up(Art::Torch, position, scale);
    }

    let mut level = Level::new(tiles, PixelNames { floor: floor.number });
    scenery.furnish(&mut level);
    level.scale = scale;
    level.set_triggers(links.iter().map(|link| Trigger::travel(link.from, link.to, link.kind)));
    level.appearance.atmosphere =
        Atmosphere { ambient: Vec3::new(0.6, 0.6, 0.72), ..Atmosphere::default() };
    level.plan.sketch = sketch(floor);
    level
}

/// Places against a wall and away from doorways, at most one in each square of a coarse grid.
fn torch_places(floor: &Floor, busy: &[IVec2]) -> Vec<DVec2> {
    let spacing = (TORCH_SPACING * floor.scale()) as i32;
    let mut places = std::collections::BTreeMap::new();
    for &cell in floor.rooms.iter().flatten().filter(|&&cell| scatter(cell, 0) < 0.3) {
        let is_wall = |offset: IVec2| floor.room_at(cell + offset).is_none();
        let is_backed = |side: &Side| {
            [-1, 0, 1].iter().all(|&along| is_wall(side.step() + along * side.step().perp()))
        };
        let Some(side) = Side::ALL
            .into_iter()
            .find(is_backed)
            .filter(|side| floor.is_roomy(cell - 2 * side.step()))
        else {
            continue;
        };
        if busy.iter().all(|other| other.distance_squared(cell) > 16) {
            places
                .entry((cell / spacing).to_array())
                .or_insert(centre_of(cell) - side.step().as_dvec2() * 0.2);
        }
    }
    places.into_values().collect()
}

/// A minimap from which no walls could be read. It is laid over the hall, so that the markers fall
/// where the game shows them.
fn sketch(floor: &Floor) -> Option<Sketch> {
    let picture = floor.sketch.clone().filter(|_| !floor.sketch_is_plan)?;
    let frame = IVec2::new(picture.width() as i32, picture.height() as i32);
    let Fit { corner, size: drawn } = floor.fitted(frame);
    let cells_per_pixel = (floor.cells.size() - 2).as_dvec2() / drawn.as_dvec2();
    Some(Sketch {
        picture,
        corner: 1.0 - corner.as_dvec2() * cells_per_pixel,
        size: frame.as_dvec2() * cells_per_pixel,
    })
}
