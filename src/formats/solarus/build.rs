//! Builds the world of one dungeon.

use glam::{IVec2, Vec3};

use super::chambers::Chambers;
use super::dungeon::MarkerKind;
use super::floor::{Fit, Floor, Taken};
use super::furniture::Furnisher;
use super::layout::{DungeonLayout, Placed};
use super::looks::Look;
use super::names::PixelNames;
use super::{enemies, tiles};
use crate::texture::Art;
use crate::world::{
    ActorKind, Atmosphere, Episode, Item, Lamp, LegendEntry, Level, Link, LinkKind, Materials,
    Scenery, Sketch, Spawn, Spot, Sprite, Trigger, World, centre_of,
};

/// The distance at which fog has half its effect, in wall heights.
const VISIBILITY: f64 = 10.0;

/// `next` is the number of the dungeon that a key moves on to.
pub fn world(name: String, layout: &DungeonLayout, next: Option<i32>) -> World {
    let (mut materials, mut levels, mut posts) = (Materials::default(), Vec::new(), Vec::new());
    for (index, floor) in layout.floors.iter().enumerate() {
        let chambers = Chambers::of(floor);
        levels.push(level(layout, index, &chambers, &mut materials));
        posts.extend(enemies::posts(index, floor, &chambers));
    }
    let legend = legend(layout, &mut materials);
    let mut world = World::new(name, levels, materials, layout.start);
    world.legend = legend;
    world.episode = Some(Episode { number: layout.dungeon.number, next });
    add_markers(&mut world, layout);
    enemies::populate(&mut world, posts, Look::of(layout.dungeon.number));
    world
}

/// The file does not say what chests hold. The two nearest on foot get the Map and the Compass, and
/// the player starts with whichever has no chest. The bosses are the objectives, or else the chests.
fn add_markers(world: &mut World, layout: &DungeonLayout) {
    let (bosses, mut chests): (Vec<&Placed>, Vec<&Placed>) =
        layout.placed.iter().partition(|placed| placed.marker.kind.is_boss());
    chests.sort_by_key(|chest| world.reach()[chest.spot.level].steps(chest.spot.cell));
    let has_boss = bosses.iter().any(|boss| boss.marker.kind == MarkerKind::Boss);
    let spawn = |placed: &Placed| {
        let kind = match placed.marker.kind {
            MarkerKind::Chest => ActorKind::Chest,
            MarkerKind::BigChest => ActorKind::BigChest,
            MarkerKind::Miniboss => ActorKind::Lizard,
            MarkerKind::Boss => Look::of(layout.dungeon.number).boss,
        };
        let save_flag = placed.marker.save.clone();
        Spawn { save_flag, is_lasting: true, ..Spawn::new(kind, placed.spot.cell) }
    };

    let mut tools = [Item::Map, Item::Compass].into_iter();
    for (index, chest) in chests.into_iter().enumerate() {
        let Spot { level, cell } = chest.spot;
        let has_treasure = chest.marker.kind == MarkerKind::BigChest || index % 2 == 1;
        let item = tools.next().or(Some(if has_treasure { Item::Treasure } else { Item::Potion }));
        // A chest by a wall might close a passage, and one on the entrance would trap the player.
        let is_passable = !layout.floors[level].is_roomy(cell) || chest.spot == layout.start.spot();
        world
            .add_spawn(level, Spawn { item, is_passable, is_objective: !has_boss, ..spawn(chest) });
    }
    world.starting_items = tools.collect();
    for boss in bosses {
        let is_objective = boss.marker.kind == MarkerKind::Boss;
        world.add_spawn(boss.spot.level, Spawn { is_objective, ..spawn(boss) });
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

fn level(
    layout: &DungeonLayout,
    index: usize,
    chambers: &Chambers,
    materials: &mut Materials,
) -> Level {
    let (floor, look) = (&layout.floors[index], Look::of(layout.dungeon.number));
    let (mut tiles, links) = (tiles::lay(floor, chambers, look, materials), links(layout, index));
    let mut scenery = show_links(&links, index, floor.scale(), materials);

    let spots = layout.placed.iter().map(|placed| placed.spot).chain([layout.start.spot()]);
    let cells = spots.filter(|spot| spot.level == index).map(|spot| spot.cell);
    let taken = Taken::new(floor);
    Furnisher { floor, chambers, look, tiles: &mut tiles, scenery: &mut scenery, materials, taken }
        .furnish(cells.chain(links.iter().map(|link| link.from)));

    let mut level = Level::new(tiles, PixelNames { floor: floor.number });
    scenery.furnish(&mut level);
    level.scale = floor.scale();
    level.set_triggers(links.iter().map(|link| Trigger::travel(link.from, link.to, link.kind)));
    let (ambient, fog) = (look.ambient, look.fog);
    level.appearance.atmosphere =
        Atmosphere { ambient, fog, visibility: VISIBILITY, ..Atmosphere::default() };
    level.plan.sketch = sketch(floor);
    level
}

/// A sprite, an icon and a light for each of a level's links. These are its first props.
fn show_links(links: &[Link], level: usize, scale: f64, materials: &mut Materials) -> Scenery {
    let mut scenery = Scenery::default();
    for link in links {
        let (art, icon, light) = match link.kind {
            LinkKind::Teleporter => (Art::Portal, Art::Teleporter, Vec3::new(0.3, 1.0, 0.3)),
            LinkKind::Stairs if link.to.level > level => {
                (Art::StairsUp, Art::StairsUp, Vec3::new(0.8, 0.7, 0.5))
            }
            LinkKind::Stairs => (Art::StairsDown, Art::StairsDown, Vec3::new(0.4, 0.55, 0.9)),
        };
        let position = centre_of(link.from);
        scenery.add(Sprite::of(art, position, materials));
        scenery.landmarks.push(Sprite::of(icon, position, materials));
        scenery.lamps.push(Lamp::new(position, light, 2.0 * scale));
    }
    scenery
}

/// A minimap from which no walls could be read. It is laid over the hall, so that the markers fall
/// where the game shows them.
fn sketch(floor: &Floor) -> Option<Sketch> {
    let picture = floor.sketch.clone().filter(|_| !floor.sketch_is_plan)?;
    let frame = IVec2::new(picture.width() as i32, picture.height() as i32);
    let Fit { corner, size: drawn } = floor.fitted(frame);
    let cells_per_pixel = floor.inner_size().as_dvec2() / drawn.as_dvec2();
    Some(Sketch {
        picture,
        corner: 1.0 - corner.as_dvec2() * cells_per_pixel,
        size: frame.as_dvec2() * cells_per_pixel,
    })
}
