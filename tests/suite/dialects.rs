//! What is understood of a `.cub` file's own habits with no flag at all.

use glam::{DVec2, IVec2};
use serde_json::json;

use crate::support::*;
use crate::workshop::{RED, checks};

#[test]
fn two_is_a_door_where_it_stands_in_doorways() {
    const DOORWAY: &str = "11111\n10001\n11211\n10N01\n11111";
    for (lines, grid, flags, meaning) in [
        ("", DOORWAY, "", "door"),
        ("", "11111\n10101\n1N201\n10101\n11111", "", "door"),
        ("", "111111\n100001\n112211\n10N001\n111111", "", "door"),
        ("", "11111\n10001\n11211\n10N01\n11111\n12121\n11111", "", "door"),
        ("", "11111\n10001\n10201\n10N01\n11111", "", "sprite"),
        ("", "11111\n12021\n11211\n12N01\n11111", "", "sprite"),
        ("S w.xpm\n", DOORWAY, "", "sprite"),
        ("DEF 2 sprite=w.xpm\n", DOORWAY, "", "sprite"),
        ("", DOORWAY, "--legend 2=sprite", "sprite"),
    ] {
        let scratch = Scratch::with_map(format!("{lines}{}", cub(grid)));
        let info = scratch.run(&format!("info --json a.cub {flags}")).exits(0).json();
        assert_eq!(info["source"]["legend"], json!({"2": meaning}), "{lines}{grid} {flags}");
    }
    assert_eq!(world(DOORWAY).levels[0].segments.len(), 1);
}

#[test]
fn a_two_in_the_outer_wall_is_still_a_leak() {
    assert_eq!(faults(cub("11211\n10N01\n11111"), ""), ["error map-open 7:3"]);
}

#[test]
fn common_spellings_of_keys_are_understood() {
    for [floor, ceiling, door, sprite] in
        [["FL", "CE", "DOOR_CLOSED", "SP"], ["FLOOR", "ceiling", "Door", "SPRITE"]]
    {
        let keys = [floor, ceiling, door, sprite].map(|key| format!("{key} red.png\n")).concat();
        let scratch = Scratch::with_map(keys + &cub("11111\n12001\n11D11\n10N01\n11111"));
        scratch.write("red.png", checks(RED).to_png());
        assert_eq!(scratch.run("check --json a.cub").faults(), [""; 0]);
        let world = world_at(&scratch.path("a.cub"));
        let (level, tile) = (&world.levels[0], world.levels[0].tiles.get(IVec2::ONE));
        let (door, sprite) = (level.segments[0].material, level.props[0].sprite.material);
        for material in [tile.floor, tile.ceiling, door, sprite] {
            assert!(shows(&world, material, &checks(RED)), "{floor}: {material:?}");
        }
    }
}

#[test]
fn the_header_can_place_sprites() {
    for lines in ["SP w.xpm 1.5 2.25\nSP w.xpm 4 5", "SP w.xpm\n[1.5;2.25]\n[4;5]"] {
        let world = world_at(&Scratch::with_map(format!("{lines}\n{}", cub(HALL))).path("a.cub"));
        let places = Vec::from_iter(world.levels[0].props.iter().map(|it| it.sprite.position));
        assert_eq!(places, [DVec2::new(1.5, 2.25), DVec2::new(4.5, 5.5)], "{lines}");
    }
}

#[test]
fn tabs_are_tab_stops_only_where_four_spaces_would_leak() {
    for (grid, reading) in [
        ("1111111\n1N00001\n1111101\n111\t101\n    111", "every 4 columns"),
        ("11111111111\n1N000000001\n11111111101\n11\t101\n        111", "every 8 columns"),
        ("\t111\n\t1N1\n\t111", "as four spaces"),
    ] {
        Scratch::with_map(cub(grid)).run("check a.cub").exits(0).says(reading);
    }
}

#[test]
fn many_faults_beyond_many_tabs_are_placed() {
    let row = format!("1{}{}1\n", "\t".repeat(20_000), "N".repeat(19_000));
    let faults = faults(cub(&row.repeat(5)), "");
    assert!(faults.contains(&"error multiple-players 7:20003".into()));
}

#[test]
fn stray_spaces_are_pointed_at_once() {
    let room = |middle: &str| cub(&format!("1111111\n1N00001\n{middle}\n1000001\n1111111"));
    assert_eq!(faults(room("100 001"), ""), ["error map-open 9:4"]);
    assert_eq!(faults(room("10   01"), ""), ["error map-open 9:3"]);
    assert_eq!(faults(room("10 0 01"), ""), ["error map-open 9:3", "error map-open 9:5"]);
}

#[test]
fn words_among_the_rows_are_one_error() {
    for words in ["\nhello\n", "hello, and\nmore words\n", "\n# the end\n"] {
        let run = Scratch::with_map(cub(ROOM) + words).run("check --json a.cub").exits(1);
        assert_eq!(run.says("There is text below the grid").faults().len(), 1, "{words}");
    }
}
