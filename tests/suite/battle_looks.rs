//! The themes of battle maps, and what their floors and signs show.

use std::collections::HashSet;
use std::sync::Arc;

use cub3d::internals::texture::{Art, Picture, colour};
use cub3d::internals::world::{World, cells_between};
use glam::IVec2;

use crate::support::*;

/// The floor of a square in the top row.
fn floor(world: &World, column: i32) -> &Picture {
    &world.materials[world.levels[0].tiles.get(IVec2::new(column, 0)).floor].frames[0]
}

fn brightness(pixels: impl Iterator<Item = u32>) -> f32 {
    colour::to_vector(colour::mean(pixels)).element_sum() / 3.0
}

const THEMES: [(&str, &str); 18] = [
    ("basecolor 8884e0", "glacier"),
    ("basecolor c0e0ff\nforest A3", "glacier"),
    ("basecolor ffffff", "glacier"),
    ("basecolor cc9933", "desert"),
    ("basecolor d03010\nforest A3", "ashland"),
    ("basecolor 406038\nforest A3", "jungle"),
    ("basecolor 8884a0\nforest A3", "woodland"),
    ("waterfall A3", "woodland"),
    ("basecolor ff3300", "volcano"),
    ("lava A3", "volcano"),
    ("haunted A3", "crypt"),
    ("basecolor 9040b0", "underdark"),
    ("basecolor 087060", "grotto"),
    ("basecolor 307040", "mossy halls"),
    ("basecolor 606080", "mine"),
    ("basecolor 909090", "cave"),
    ("", "cave"),
    ("wall north A3", "dungeon"),
];

#[test]
fn the_colour_and_the_terrain_choose_the_theme() {
    for (statements, theme) in THEMES {
        let map = load(&Scratch::new().write("a.map", board(4, 2, statements))).map.unwrap();
        assert!(map.model.facts().contains(&("theme".into(), theme.into())), "{statements}");
    }
}

#[test]
fn an_icy_board_has_ice_and_snowy_trees() {
    let world = board_world(&board(4, 1, "basecolor a0c8f0\nforest A3"));
    assert!(shows(&world, wall_at(&world, -1, 0), Art::IceWall.picture()));
    let tree = world.levels[0].props.iter().next().unwrap().sprite.material;
    assert_eq!(world.materials[tree].art, Some(Art::SnowyPine));
}

#[test]
fn the_grid_stands_out_from_the_ground_of_every_theme() {
    for (statements, theme) in THEMES {
        let world = board_world(&board(4, 2, statements));
        let row = |y: u32| brightness((8..120).map(|x| floor(&world, 0).get(x, y)));
        let nearest = (8..120).map(|y| (row(y) - row(1)).abs()).fold(1.0, f32::min);
        assert!(nearest > 0.12, "{theme}: {nearest}");
        let [pale, dark] = [0, 1].map(|x| brightness(floor(&world, x).pixels().iter().copied()));
        assert!(dark < 0.93 * pale, "{theme}: {dark} beside {pale}");
    }
}

#[test]
fn floors_are_painted_once_for_boards_with_the_same_ground() {
    let floor_of = |colour: &str| {
        let world = board_world(&board(1, 1, &format!("basecolor {colour}")));
        Arc::clone(&world.materials[world.levels[0].tiles.get(IVec2::ZERO).floor].frames[0])
    };
    assert_ne!(floor_of("909090"), floor_of("808080"));
    // Other tests may fill the cache, and so empty it, between two loads.
    assert!((0..20).any(|_| Arc::ptr_eq(&floor_of("909090"), &floor_of("909090"))));
}

#[test]
fn zones_leave_the_middle_of_terrain_as_it_is() {
    let zones = "start A A3 B A3\nvictory A A3 B A3\nexit A A3 B A3";
    let world = board_world(&board(4, 1, &format!("magic A1 A3\n{zones}")));
    let (alone, marked) = (floor(&world, 0), floor(&world, 2));
    assert_ne!(alone, marked);
    for at in cells_between(IVec2::new(42, 10), IVec2::new(85, 117)) {
        assert_eq!(alone.get(at.x as u32, at.y as u32), marked.get(at.x as u32, at.y as u32));
    }
}

#[test]
fn teleporters_are_numbered_in_the_order_of_travel() {
    let world = board_world(&board(9, 1, "teleporter A9 A4 A2 A9 A6\npit A4\nexit B A6"));
    let describe = |column: i32| world.levels[0].names.describe(IVec2::new(column - 1, 0));
    assert_eq!(describe(9), "A9 teleporter 1, to 2");
    assert_eq!(describe(2), "A2 teleporter 2, to 3");
    assert_eq!(describe(6), "A6 teleporter 3, to 1, exit B");
    assert_eq!(describe(4), "A4 pit, teleporter");
}

#[test]
fn a_board_full_of_teleporters_gives_each_a_sign_of_its_own() {
    let world = board_world(&board(99, 26, "teleporter A1-Z99"));
    let signs = world.levels[0].props.iter().filter(|prop| prop.sprite.lift > 0.0);
    let pictures: HashSet<_> =
        signs.map(|sign| world.materials[sign.sprite.material].frames[0].pixels()).collect();
    assert_eq!(pictures.len(), 99 * 26);
}
