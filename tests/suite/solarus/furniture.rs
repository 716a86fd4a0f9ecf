//! The looks of dungeons, and what stands in their rooms.

use std::collections::HashSet;

use cub3d::internals::texture::Art;
use cub3d::internals::world::{
    Level, MaterialId, Shape, World, beside, cell_of, connected_cells, scatter,
};
use glam::IVec2;

use super::sketches::{FILE, ROOM, chambers, one_floor, quest, shipped, worlds};
use crate::support::world_at;

/// The pixels of a level's wall, of what is above it, and of its floor.
fn surfaces(world: &World, level: &Level) -> [Vec<u32>; 3] {
    let rock = level.tiles.outside();
    let Shape::Wall([wall, ..]) = rock.shape else { panic!("{rock:?}") };
    let pixels = |material: MaterialId| world.materials[material].frames[0].pixels().to_vec();
    [wall, rock.lintel[0], rock.floor].map(pixels)
}

#[test]
fn no_two_floors_of_ten_dungeons_look_alike_and_the_eleventh_is_the_first() {
    let floors = (1..=11).flat_map(|dungeon| (-1..5).map(move |floor| (dungeon, floor, ROOM)));
    let worlds = worlds(&quest(&Vec::from_iter(floors)));
    let looks: Vec<_> = worlds
        .iter()
        .flat_map(|world| world.levels.iter().map(|level| surfaces(world, level)))
        .collect();
    assert_eq!(HashSet::<_>::from_iter(&looks[..60]).len(), 60);
    assert!(looks[60..] == looks[..6]);
}

#[test]
fn a_hall_has_pillars_chandeliers_lamps_and_furniture() {
    let world = world_at(&one_floor(&chambers(1, 30)).path(FILE));
    let level = &world.levels[0];
    for art in [Art::Pillar, Art::Chandelier, Art::Torch, Art::Armour] {
        let mut sprites = level.props.iter().map(|prop| prop.sprite);
        let sprite = sprites.find(|it| world.materials[it.material].art == Some(art));
        let sprite = sprite.unwrap_or_else(|| panic!("no {art:?}"));
        let ceiling = level.tiles.get(cell_of(sprite.position)).ceiling_height.walls();
        let meets_ceiling = (level.heights_of(&sprite).end - ceiling).abs() < 1e-3;
        let is_lit = level.appearance.lamps.iter().any(|lamp| lamp.position == sprite.position);
        assert_eq!(meets_ceiling, matches!(art, Art::Pillar | Art::Chandelier), "{art:?}");
        assert_eq!(is_lit, matches!(art, Art::Torch | Art::Chandelier), "{art:?}");
    }
}

#[test]
fn props_close_no_way_and_crowd_no_chest() {
    // Blocks of rock at random leave doorways, nooks and corners of every shape.
    let ruin = |seed: u32| {
        let letter = |cell: IVec2| match scatter(cell, seed) {
            _ if cell.x == 90 => '\n',
            luck if luck < 0.01 || scatter(cell / 7, seed) < 0.25 => '#',
            luck if luck > 0.997 => 'c',
            _ => '.',
        };
        String::from_iter((0..91 * 90).map(|index| letter(IVec2::new(index % 91, index / 91))))
    };
    let ruins = [1, 2, 3].map(|seed| world_at(&one_floor(&ruin(seed)).path(FILE)));
    for world in ruins.into_iter().chain([world_at(&shipped())]) {
        for level in &world.levels {
            let solid = level.props.iter().filter(|prop| prop.radius > 0.0);
            let solid: HashSet<IVec2> = solid.map(|prop| cell_of(prop.sprite.position)).collect();
            assert!(solid.len() > 10);
            let things =
                level.spawns.iter().map(|it| it.cell).chain(level.links().map(|it| it.from));
            for cell in things {
                assert!(solid.iter().all(|prop| prop.distance_squared(cell) >= 4), "{cell}");
            }
            assert_eq!(areas(level, &solid), areas(level, &HashSet::new()));
        }
    }
}

/// The number of separate areas of floor, if nobody can walk in the `solid` cells.
fn areas(level: &Level, solid: &HashSet<IVec2>) -> usize {
    let mut free = level.tiles.map(|tile| tile.is_walkable());
    solid.iter().for_each(|&cell| free[cell] = false);
    let mut take = |cell: IVec2| free.get_mut(cell).is_some_and(std::mem::take);
    level.tiles.cells().filter(|&seed| !connected_cells(seed, beside, &mut take).is_empty()).count()
}
