//! Dialects, encodings, prototypes and damaged files.

use glam::ivec2;
use serde_json::{Value, json};

use super::sketch::{DIALECTS, DOOR, FENCE, MAP, ROCK, Sketch, game_tree, game_with, square_mesh};
use crate::support::{Scratch, latin1};

/// 54 blocked hexes, and 142 within reach.
fn village() -> Sketch {
    let yard = Sketch::yard().entrance(3, 4, 4).entrance(0, 8, 9).exit(12, 12);
    yard.with(DOOR, [ivec2(6, 6)]).with(FENCE, [ivec2(6, 7)]).with(ROCK, [ivec2(10, 3)])
}

#[track_caller]
fn info(scratch: &Scratch, flags: &str) -> Value {
    scratch.run(&format!("info --json {MAP} {flags}")).exits(0).json()["source"].take()
}

fn faults(scratch: &Scratch, flags: &str) -> Vec<String> {
    scratch.run(&format!("check --json {MAP} {flags}")).faults()
}

#[test]
fn the_four_dialects_give_the_same_figures() {
    let expected = json!({
        "width": 16, "height": 16, "tiles": 1, "roofs": 0, "doors": 1, "entires": 2,
        "blocked": 54, "reachable": 142, "spawn_x": 8, "spawn_y": 9,
        "solid_cells": info(&village().saved(), "")["solid_cells"].as_u64().unwrap(),
    });
    for dialect in DIALECTS {
        let scratch = game_with(village().text(dialect));
        let found = info(&scratch, "");
        assert_eq!(found["dialect"], dialect);
        assert_eq!(found["protos"], if dialect == "classic" { "fopro" } else { "foitem" });
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(&found[key], value, "{key} in {dialect}");
        }
        assert_eq!(faults(&scratch, ""), [""; 0], "{dialect}");
    }
}

#[test]
fn info_shows_the_whole_header() {
    let text = village().text("classic").replace("Time", "ScriptModule den\nNoLogOut 1\nTime");
    let header = &info(&game_with(text), "")["header"];
    assert_eq!([&header["ScriptModule"], &header["NoLogOut"]], ["den", "1"]);
}

#[test]
fn a_mesh_counts_each_hex_once_and_held_items_count_for_nothing() {
    let rock = "[Item]\n$Proto = generic_2500\n";
    let mesh = format!("{rock}Hex = 3 12\nMultihexMesh = \"3 12\" \"4 12\" \\\n  \"5 12\"\n");
    let held = format!("{rock}Hex = 12 12\nOwnership = ItemContainer\n");
    assert_eq!(info(&game_with(village().text("keyval2") + &mesh + &held), "")["blocked"], 57);
}

#[test]
fn line_endings_a_bom_and_stray_bytes_change_nothing() {
    for dialect in DIALECTS {
        let text = village().text(dialect);
        let expected = info(&game_with(&text), "");
        for bytes in [
            text.replace('\n', "\r\n").into_bytes(),
            format!("\u{feff}{text}").into_bytes(),
            latin1(&format!("{text}ScriptName = Ïðèâåò\n")),
        ] {
            assert_eq!(info(&game_with(bytes), ""), expected, "{dialect}");
        }
    }
}

#[test]
fn a_lone_map_is_an_estimate_until_protos_names_a_folder() {
    for (dialect, folder, origin) in
        [("classic", "proto/items", "fopro"), ("keyval1", "Items", "foitem")]
    {
        let (lone, game) = (Scratch::new(), game_tree());
        lone.write(MAP, Sketch::yard().entrance(0, 8, 8).exit(3, 3).text(dialect));
        let estimate = info(&lone, "");
        assert_eq!(
            [&estimate["protos"], &estimate["reachable"]],
            [&json!("table:std"), &json!(144)]
        );
        assert_eq!(faults(&lone, ""), ["warning no-protos"]);
        lone.run(&format!("check {MAP}")).exits(0).says("estimate");

        let flag = format!("--protos {}", game.path(folder).display());
        assert_eq!(info(&lone, &flag)["protos"], origin);
        assert_eq!(faults(&lone, &flag), [""; 0]);
        assert_eq!(faults(&lone, "--protos maps"), ["error no-protos"]);
    }
}

#[test]
fn a_prototype_inherits_from_its_ancestors_and_overrides_them() {
    for (own, blocked) in
        [("$Parent = weed", 54), ("$Parent = weed\nIsNoBlock = False", 55), ("$Parent = shrub", 55)]
    {
        let scratch = game_with(village().text("keyval2") + "[Item]\n$Proto = shrub\nHex = 3 12\n");
        scratch.write("Scenery/plants/shrub.foitem", format!("[ProtoItem]\n{own}\n"));
        scratch.write("Scenery/weed.foitem", "[ProtoItem]\n$Parent = plant\nIsNoBlock = True\n");
        scratch.write("Scenery/plant.foitem", "[ProtoItem]\nType = Generic\nIsShootThru = True\n");
        assert_eq!(info(&scratch, "")["blocked"], blocked, "{own}");
    }
}

#[test]
fn damage_is_an_error_at_its_line() {
    for (dialect, from, to, expected) in [
        ("classic", "[Header]", "<html>", "not-fomap 1:1"),
        ("classic", "MaxHexY 16", "MaxHexY 10001", "map-size 4:9"),
        ("classic", "MaxHexX 16", "MaxHexX wide", "bad-number 3:9"),
        ("classic", "tile 2 2", "tile 2", "bad-line 7:1"),
        ("classic", "MapObjType 2", "MapObjType 7", "bad-number 9:12"),
        ("named", "MapX 1", "MapX 99999999999", "bad-number 11:6"),
        ("named", "MapX 1", "<<<<<<< HEAD\nMapX 1", "bad-line 11:1"),
        ("keyval1", "Width = 16", "Width = 0", "map-size 2:9"),
        ("keyval1", "[Item]", "[Ite", "bad-line 9:1"),
        ("keyval2", "Hex = 2 2", "Hex = 2", "bad-number 6:7"),
        ("keyval2", "Hex = 2 2", "MultihexMesh = \"2 2\" \"3", "bad-number 6:16"),
    ] {
        let scratch = game_with(village().text(dialect).replacen(from, to, 1));
        let mut faults = scratch.run(&format!("check --json {MAP}")).exits(1).faults();
        faults.retain(|fault| fault.starts_with("error"));
        assert_eq!(faults, [format!("error {expected}")], "{to}");
    }
    assert_eq!(faults(&game_with("\n"), ""), ["error empty-file"]);
}

#[test]
fn every_stray_line_is_counted() {
    for dialect in DIALECTS {
        let scratch = game_with(village().text(dialect) + &"?\n".repeat(150));
        scratch.run(&format!("check {MAP}")).exits(1).says("the first of 150");
    }
}

#[test]
fn only_the_start_of_a_long_name_counts() {
    // The limit falls inside a character.
    let name = "€".repeat(100);
    let item = format!("[Item]\n$Proto = {name}a\nHex = 3 12\n");
    let scratch = game_with(village().text("keyval2") + &item);
    let proto = format!("[ProtoItem]\n$Name = {name}b\nType = Generic\n");
    scratch.write("Items/long.foitem", proto);
    assert_eq!(info(&scratch, "")["blocked"], 55);
}

#[test]
fn too_many_doors_or_prototypes_are_refused() {
    let numbered = |start: &str| String::from_iter((0..=100_000).map(|n| format!("{start}{n}\n")));
    let doors = square_mesh(DOOR, 317);
    for (objects, protos, words) in [
        (doors, String::new(), "over 100000 doors"),
        (numbered("[Item]\n$Proto = n"), String::new(), "over 100000 different prototypes"),
        (String::new(), numbered("[ProtoItem]\n$Name = n"), "over 100000 names"),
    ] {
        let scratch = game_with(format!("[ProtoMap]\nSize = 320 320\n{objects}"));
        scratch.write("Items/more.foitem", protos);
        scratch.run(&format!("check {MAP}")).exits(1).says(words);
    }
}

#[test]
fn a_prototype_whose_flags_are_no_number_is_named() {
    let scratch = game_with(village().text("keyval2"));
    scratch.write("Items/more.foitem", "[ProtoItem]\n$Name = a\nFlags = \"27\"\n");
    let words = "more.foitem, line 3: Flags must be a whole number, not `\"27\"`";
    scratch.run(&format!("check {MAP}")).exits(0).says(words);
}
