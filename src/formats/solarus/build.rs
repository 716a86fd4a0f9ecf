//! Builds the world and the quest of one dungeon.

use glam::{DVec2, IVec2, Vec3};

use super::floor::Floor;
use super::layout::{Layout, Placed};
use super::names::{PixelNames, floor_name};
use crate::texture::Art;
use crate::world::quest::{Chest, Foe, Item, Looks, Quest};
use crate::world::{
    Atmosphere, Flood, KeyEntry, Lamp, Level, Link, LinkKind, Materials, Scenery, Shape, Side,
    Sketch, Spot, Sprite, Tile, TileMap, World, centre_of, scatter,
};

/// Walls, floor and ceiling. Each floor of a dungeon takes the next, so that it is plain which one
/// the player is on.
const THEMES: [[Art; 3]; 5] = [
    [Art::Ashlar, Art::Flagstone, Art::Coffers],
    [Art::Doom, Art::Marble, Art::Beams],
    [Art::Doom2, Art::Cobbles, Art::CaveCeiling],
    [Art::Greystone, Art::Boards, Art::Beams],
    [Art::Purplestone, Art::Flagstone, Art::CaveCeiling],
];

/// How far apart torches are, in wall heights.
const TORCH_SPACING: f64 = 3.5;

/// `sequel` is the number of the dungeon that a key moves on to.
pub fn world(name: String, layout: &Layout, sequel: Option<i32>) -> World {
    let mut materials = Materials::default();
    let both_ways = |pairs: &[(Spot, Spot)], kind: LinkKind| {
        pairs.iter().flat_map(|&(a, b)| Link::both_ways(a, b, kind)).collect::<Vec<_>>()
    };
    let links = [
        both_ways(&layout.stairs, LinkKind::Stairs),
        both_ways(&layout.teleporters, LinkKind::Teleporter),
    ]
    .concat();
    let levels: Vec<Level> = (0..layout.floors.len())
        .map(|index| level(layout, index, &links, &mut materials))
        .collect();

    let floods = Flood::across(&levels, &links, &[layout.start.spot()]);
    let (bosses, mut chests): (Vec<&Placed>, Vec<&Placed>) =
        layout.placed.iter().partition(|placed| placed.marker.is_boss);
    chests.sort_by_key(|chest| floods[chest.spot.level].steps(chest.spot.cell));
    let tools = [Item::Map, Item::Compass];
    let chest =
        |(index, placed): (usize, &&Placed)| Chest {
            spot: placed.spot,
            is_big: placed.marker.is_big,
            contents: tools.get(index).copied().unwrap_or(
                if placed.marker.is_big || index % 2 == 1 { Item::Treasure } else { Item::Healing },
            ),
            blocks: layout.floors[placed.spot.level].is_roomy(placed.spot.cell)
                && placed.spot != layout.start.spot(),
            variable: placed.marker.save.clone(),
        };
    let foe = |placed: &&Placed| Foe {
        spot: placed.spot,
        is_big: placed.marker.is_big,
        variable: placed.marker.save.clone(),
    };
    let quest = Quest {
        number: layout.dungeon.number,
        sequel,
        chests: chests.iter().enumerate().map(chest).collect(),
        foes: bosses.iter().map(foe).collect(),
        granted: tools.into_iter().skip(chests.len()).collect(),
        looks: Looks::new(&mut materials),
    };

    let shown = [
        ("stairs up", Art::StairsUp, !layout.stairs.is_empty()),
        ("stairs down", Art::StairsDown, !layout.stairs.is_empty()),
        ("added teleporter", Art::Teleporter, !layout.teleporters.is_empty()),
        ("chest", Art::Chest, true),
        ("big chest", Art::BigChest, true),
        ("miniboss", Art::Miniboss, true),
        ("boss", Art::Boss, true),
    ];
    let key = shown.into_iter().filter(|entry| entry.2);
    let key = key
        .map(|(name, art, _)| KeyEntry {
            name: name.into(),
            floor: None,
            sprite: Some(materials.art(art)),
        })
        .collect();
    World { links, key, quest: Some(quest), ..World::new(name, levels, materials, layout.start) }
}

fn level(layout: &Layout, index: usize, links: &[Link], materials: &mut Materials) -> Level {
    let floor = &layout.floors[index];
    let theme =
        THEMES[(layout.dungeon.number - 1 + floor.number).rem_euclid(THEMES.len() as i32) as usize];
    let [wall, ground, ceiling] = theme.map(|art| materials.art(art));
    let mut tiles =
        TileMap::new(floor.cells.size(), Tile::open(ground, ceiling).with(Shape::wall(wall)));
    let open = tiles.intern(Tile::open(ground, ceiling));
    floor.rooms.iter().flatten().for_each(|&cell| tiles.put(cell, open));

    let (scale, mut scenery) = (floor.scale(), Scenery::default());
    let links: Vec<&Link> = links.iter().filter(|link| link.from.level == index).collect();
    for link in &links {
        let (art, icon, light) = match link.kind {
            LinkKind::Teleporter => (Art::Portal, Art::Teleporter, Vec3::new(0.3, 1.0, 0.3)),
            LinkKind::Stairs if link.to.level > index => {
                (Art::StairsUp, Art::StairsUp, Vec3::new(0.8, 0.7, 0.5))
            }
            LinkKind::Stairs => (Art::StairsDown, Art::StairsDown, Vec3::new(0.4, 0.55, 0.9)),
        };
        let position = centre_of(link.from.cell);
        scenery.add(Sprite::of(art, position, materials));
        scenery.landmarks.push(Sprite::of(icon, position, materials));
        scenery.lamps.push(Lamp::new(position, light, 2.0 * scale));
    }
    let busy = links
        .iter()
        .map(|link| link.from)
        .chain(layout.placed.iter().map(|placed| placed.spot))
        .chain([layout.start.spot()]);
    let busy: Vec<IVec2> = busy.filter(|spot| spot.level == index).map(|spot| spot.cell).collect();
    for position in torch_places(floor, &busy) {
        scenery.add(Sprite::of(Art::Torch, position, materials));
        scenery.light_up(Art::Torch, position, scale);
    }

    let mut level = Level::new(tiles, PixelNames { floor: floor.number });
    scenery.furnish(&mut level);
    (level.name, level.storey, level.scale) = (floor_name(floor.number), floor.number, scale);
    level.atmosphere = Atmosphere { ambient: Vec3::new(0.6, 0.6, 0.72), ..Atmosphere::default() };
    level.sketch = sketch(floor);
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

/// A picture that is no plan, laid over the hall so that the markers fall where the game shows them.
fn sketch(floor: &Floor) -> Option<Sketch> {
    let picture = floor.sketch.clone().filter(|_| !floor.sketch_is_plan)?;
    let frame = IVec2::new(picture.width() as i32, picture.height() as i32);
    let (corner, drawn) = floor.fitted(frame);
    let cells_per_pixel = (floor.cells.size() - 2).as_dvec2() / drawn.as_dvec2();
    Some(Sketch {
        picture,
        corner: 1.0 - corner.as_dvec2() * cells_per_pixel,
        size: frame.as_dvec2() * cells_per_pixel,
    })
}
