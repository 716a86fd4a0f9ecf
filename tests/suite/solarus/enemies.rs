//! The enemies that are invented, and which creatures the bosses are.

use std::collections::HashSet;

use cub3d::internals::world::{ActorKind, DoorOpenness, Item, Spawn, World, centre_of};

use super::sketches::{FILE, ROOM, chambers, one_floor, quest, shipped, worlds};
use crate::support::{Scratch, world_at};

fn is_ordinary(spawn: &&Spawn) -> bool {
    spawn.kind.is_enemy() && !spawn.kind.is_boss()
}

fn ordinary(world: &World) -> Vec<Spawn> {
    world.spawns().filter(is_ordinary).cloned().collect()
}

#[test]
fn they_are_the_same_every_time_and_neither_saved_nor_mapped() {
    let enemies = ordinary(&world_at(&shipped()));
    assert_eq!(enemies, ordinary(&world_at(&shipped())));
    assert!(enemies.len() > 10, "{}", enemies.len());
    for enemy in &enemies {
        assert!(!(enemy.is_on_maps || enemy.is_lasting || enemy.is_objective), "{enemy:?}");
        assert_eq!(enemy.save_flag, None);
    }
    for item in [Some(Item::Potion), Some(Item::Bolts), None] {
        assert!(enemies.iter().any(|enemy| enemy.item == item), "{item:?}");
    }
}

#[test]
fn none_is_in_sight_of_the_entrance_or_on_top_of_anything() {
    for world in [world_at(&shipped()), world_at(&one_floor(&chambers(3, 38)).path(FILE))] {
        assert!(!ordinary(&world).is_empty());
        for (index, level) in world.levels.iter().enumerate() {
            for Spawn { cell, .. } in level.spawns.iter().filter(is_ordinary) {
                let (start, doors) = (world.start, DoorOpenness::AllOpen);
                assert!(
                    index != start.level
                        || !level.is_clear(start.position, centre_of(*cell), doors)
                );
                let others =
                    level.spawns.iter().map(|it| it.cell).chain(level.links().map(|it| it.from));
                assert_eq!(others.filter(|other| other.distance_squared(*cell) < 4).count(), 1);
                assert!(level.props.at(*cell).all(|(_, prop)| prop.radius == 0.0));
                assert!(world.reach()[index].reaches(*cell));
            }
        }
    }
}

#[test]
fn groups_are_harder_deeper_in_and_smaller_in_small_rooms() {
    let [large, small] =
        [13, 7].map(|side| ordinary(&world_at(&one_floor(&chambers(8, side)).path(FILE))));
    let health = |enemies: &[Spawn], rows: std::ops::Range<i32>| -> u32 {
        let there = enemies.iter().filter(|it| rows.contains(&it.cell.y));
        there.map(|it| it.kind.traits().unwrap().health).sum()
    };
    // The entrance is in the south.
    let (near, far) = (health(&large, 57..99), health(&large, 0..43));
    assert!(0 < near && near < far, "{near} and {far}");
    assert!(!small.is_empty() && health(&small, 0..119) < health(&large, 0..119));
}

#[test]
fn each_dungeon_has_its_own_mix() {
    let rooms = chambers(8, 13);
    let worlds = worlds(&quest(&Vec::from_iter((1..=10).map(|number| (number, 0, &*rooms)))));
    let census = |world: &World| {
        ActorKind::ALL.map(|kind| world.spawns().filter(|it| it.kind == kind).count())
    };
    assert_eq!(worlds.iter().map(|world| census(world)).collect::<HashSet<_>>().len(), 10);
}

#[test]
fn main_bosses_differ_by_dungeon_and_minibosses_are_lizards() {
    let lair = ROOM.replacen("..", "bB", 1);
    let kinds = worlds(&quest(&[(1, 0, &lair), (2, 0, &lair)]))
        .iter()
        .flat_map(|world| world.spawns().map(|it| (it.kind, it.is_objective)))
        .collect::<Vec<_>>();
    let lizard = (ActorKind::Lizard, false);
    assert_eq!(kinds, [lizard, (ActorKind::Golem, true), lizard, (ActorKind::Lich, true)]);
}

#[test]
fn a_vast_dungeon_has_only_so_many_enemies_and_props() {
    let folder = Scratch::new();
    let hall = |floor: i32| format!("[dungeon_1.floor_{floor}]\nwidth = 4000\nheight = 4000\n");
    let world = world_at(&folder.write(FILE, String::from_iter((0..8).map(hall))));
    assert!((32..=192).contains(&ordinary(&world).len()), "{}", ordinary(&world).len());
    assert!(world.levels.iter().all(|level| (500..=1000).contains(&level.props.iter().count())));
}
