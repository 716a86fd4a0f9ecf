//! The text file: the quirks that real ones have, and each fault with its place.

use serde_json::json;

use super::sketches::{BLUE, FILE, ROOM, edit, faults, floor, info, minimap, one_floor, quest};
use crate::support::{Scratch, faults_of};

/// Lines 1 to 3 are the floor's. The chest's group is at line 4, and then come `floor`, `x`, `y`,
/// `save` and `big`.
const ONE_CHEST: &str = "#######\n#.....#\n#..c..#\n#.....#\n#######";

fn edited(from: &str, to: &str) -> Scratch {
    let folder = one_floor(ONE_CHEST);
    edit(&folder, from, to);
    folder
}

/// The pixel of the first marker.
fn marker(folder: &Scratch) -> [i64; 2] {
    let marker = &info(folder, "")["markers"][0];
    ["cell_x", "cell_y"].map(|axis| marker[axis].as_i64().unwrap())
}

#[test]
fn harmless_quirks_change_nothing() {
    let plain = info(&one_floor(ONE_CHEST), "");
    for (from, to) in [
        ("big = 0", ""),
        ("floor = 0", ""),
        ("save = 1", ""),
        ("save = 1", "save = -1"),
        ("save = 1", "save = b954"),
        ("save = 1", "savegameIndex = 1"),
        ("x = 48", "x = 999\r\nX=48"),
        ("x = 48", "x = 48\n# x = 1\n; x = 2"),
        ("big = 0", "big = 0\n[test]\nx = many"),
        ("dungeon_1.floor_0", "Dungeon_1.Floor_0"),
    ] {
        let folder = edited(from, to);
        assert_eq!(faults(&folder), [""; 0], "{to}");
        assert_eq!(info(&folder, ""), plain, "{to}");
    }
}

#[test]
fn floors_may_follow_their_markers() {
    let folder = edited(&floor(1, 0), "");
    edit(&folder, "big = 0\n", &floor(1, 0));
    assert_eq!((faults(&folder).len(), marker(&folder)), (0, [3, 2]));
}

#[test]
fn a_boss_needs_no_number() {
    assert_eq!(info(&edited("chest_1", "boss"), "")["floors"][0]["bosses"], 1);
}

#[test]
fn a_secret_marker_is_listed_but_not_placed() {
    let folder = edited("floor = 0", "floor = -99");
    assert_eq!((faults(&folder).len(), &info(&folder, "")["markers"]), (0, &json!([])));
    let listing = folder.run("info dungeons.dat").exits(0).stdout;
    assert!(listing.contains("1 chest, 0 bosses (1 on no minimap)"), "{listing}");
}

#[test]
fn dungeons_and_floors_go_by_number() {
    let info = info(&quest(&[(10, 0, ROOM), (3, 4, ROOM), (3, -1, ROOM)]), "");
    let floors = info["floors"].as_array().unwrap().iter();
    let order: Vec<_> = floors.map(|it| format!("{} {}", it["dungeon"], it["floor"])).collect();
    assert_eq!(order, ["3 -1", "3 4", "10 0"]);
}

#[test]
fn a_repeated_group_is_merged() {
    let folder = edited("big = 0", "big = 0\n[dungeon_1.map_1.chest_1]\nx = 80");
    assert_eq!(faults(&folder), ["warning duplicate-group 10:1"]);
    assert_eq!(marker(&folder), [5, 2]);
}

#[test]
fn only_so_many_repeats_of_a_group_are_kept_but_their_keys_all_count() {
    let repeats = "[dungeon_1.map_1.chest_1]\n".repeat(5000);
    let folder = edited("big = 0", &format!("{repeats}x = 80"));
    folder.run("check dungeons.dat").exits(0).says("824 more like this");
    assert_eq!(marker(&folder), [5, 2]);
}

#[test]
fn a_marker_beyond_the_floor_is_put_at_its_edge() {
    let folder = edited("x = 48", "x = 5000");
    folder.write("map1_0.png", minimap(&format!("#\n#\n{}", ".".repeat(123)), BLUE));
    assert_eq!(faults(&folder), ["warning off-map 6:5"]);
    assert_eq!(marker(&folder), [122, 2]);
}

#[test]
fn a_marker_in_a_wall_is_moved_out() {
    let folder = edited("x = 48", "x = 96");
    assert_eq!(faults(&folder), ["warning marker-in-wall 4:1"]);
    assert_eq!(marker(&folder), [5, 2]);
}

#[test]
fn a_missing_size_is_borrowed_from_another_floor() {
    for (lines, warnings) in [("width = 1968\n", 1), ("width = 1968\nheight = 1904\n", 2)] {
        let folder = quest(&[(1, 0, ROOM), (1, 1, ROOM)]);
        edit(&folder, lines, "");
        let found = faults(&folder);
        assert_eq!(found.iter().filter(|it| *it == "warning missing-size 1:1").count(), warnings);
        let first = &info(&folder, "")["floors"][0];
        assert_eq!([&first["width"], &first["height"]], [1968, 1904]);
    }
}

#[test]
fn the_earliest_quests_have_other_names_and_places() {
    let folder = Scratch::new();
    folder.write("dungeons.zsd", floor(1, 0));
    folder.write("images/dungeons/map1_0.png", minimap(ROOM, BLUE));
    let info = folder.run("info --json dungeons.zsd").exits(0).json();
    assert_eq!(info["source"]["floors"][0]["walkable_cells"], 15);
}

#[test]
fn each_error_has_its_place_and_brings_no_others() {
    for (from, to, fault) in [
        ("x = 48", "x = 4.8", "bad-number 6:5"),
        ("y = 32", "y = far", "bad-number 7:5"),
        ("width = 1968", "width = wide", "bad-number 2:9"),
        ("width = 1968", "width = 0", "out-of-range 2:9"),
        ("width = 1968", "width = -5", "out-of-range 2:9"),
        ("height = 1904", "height = 99999999999", "out-of-range 3:10"),
        ("height = 1904", "", "missing-size 1:1"),
        ("floor = 0", "floor = 16", "out-of-range 5:9"),
        ("floor = 0", "floor = -17", "out-of-range 5:9"),
        ("big = 0", "[dungeon_1.floor_16]", "out-of-range 9:1"),
        ("big = 0", "[dungeon_21.floor_0]", "out-of-range 9:1"),
        ("big = 0", "big", "bad-line 9:1"),
    ] {
        let run = edited(from, to).run("check --json dungeons.dat").exits(1);
        assert_eq!(run.faults(), [format!("error {fault}")], "{to}");
    }
}

#[test]
fn a_file_with_no_dungeon_is_an_error() {
    for (text, fault) in [("", "error empty-file"), ("[video]\nx = 1", "error not-solarus 1:1")] {
        assert_eq!(faults_of(FILE, text, ""), [fault]);
    }
}

#[test]
fn a_quest_for_a_later_solarus_is_told_so() {
    let folder = Scratch::new();
    folder.write("new/data/quest.dat", "quest{\n  solarus_version = \"1.6\",\n}\n");
    folder.write("new/data/project_db.dat", "map{ id = \"cave\", description = \"Cave\" }\n");
    folder.write("new/data/maps/cave.dat", "-- A cave.\n\nproperties {\n  x = 0,\n}\n");
    for (path, version) in [
        ("new", "1.6"),
        ("new/data", "1.6"),
        ("new/data/quest.dat", "1.6"),
        ("new/data/project_db.dat", "1.x"),
        ("new/data/maps/cave.dat", "1.x"),
    ] {
        for command in ["check", "info", "plan -o a.png"] {
            let words = format!("a quest for Solarus {version}");
            folder.run(&format!("{command} {path}")).exits(1).says(&words).says("Solarus 0.9");
        }
    }
    folder.write("old/quest.dat", "[info]\ntitle_bar = A quest\n");
    folder.run("check old").exits(1).says("This folder is not a map");
    folder.run("check old/quest.dat").exits(1).says("not a Solarus dungeon file");
}

#[test]
fn an_undeclared_floor_prints_the_group_to_add() {
    let folder = edited("floor = 0", "floor = -2");
    assert_eq!(faults(&folder), ["error undeclared-floor 5:9"]);
    let mut run = folder.run("check dungeons.dat").exits(1);
    for line in floor(1, -2).lines() {
        run = run.says(line);
    }
    edit(&folder, "big = 0\n", &floor(1, -2));
    folder.run("check dungeons.dat").exits(0);
}

#[test]
fn what_is_ignored_is_warned_of() {
    assert_eq!(faults(&edited("big = 0", "bigg = 1")), ["warning unknown-key 9:8"]);
    assert_eq!(faults(&edited("chest_1", "chets_1")), ["warning unknown-group 4:1"]);

    let folder = one_floor(ROOM);
    folder.write("map1_-1.png", minimap(ROOM, BLUE));
    assert_eq!(faults(&folder), ["warning unused-picture"]);
    folder.run("check --strict dungeons.dat").exits(1).says("[dungeon_1.floor_-1]");
}

#[test]
fn a_variable_may_be_used_once_in_the_whole_file() {
    let folder = quest(&[(1, 0, ONE_CHEST), (2, 0, ONE_CHEST)]);
    edit(&folder, "save = 2", "save = 1");
    assert_eq!(faults(&folder), ["warning duplicate-save 17:8"]);
    (0..2).for_each(|_| edit(&folder, "save = 1", "save = -1"));
    assert_eq!(faults(&folder), [""; 0]);
}
