//! Reading and checking Map Explorer's `.map` files.

use serde_json::Value;

use crate::support::{Scratch, board, faults_of, latin1, project, run_in, utf16};

fn faults(text: impl AsRef<[u8]>) -> Vec<String> {
    faults_of("a.map", text, "")
}

fn info(text: impl AsRef<[u8]>) -> Value {
    let scratch = Scratch::new();
    scratch.write("a.map", text);
    scratch.run("info --json a.map").exits(0).json()
}

#[test]
fn the_heading_is_checked() {
    for (text, fault) in [
        ("# nothing", "error empty-file"),
        ("map T\nwidth 0\nheight 4", "error board-size 2:7"),
        ("map T\nwidth 100\nheight 4", "error board-size 2:7"),
        ("map T\nwidth 4\nheight 27", "error board-size 3:8"),
        ("map T\nwidth 4\nheight x", "error board-size 3:8"),
        ("map T\nwidth 4", "error missing-tag 1:1"),
        ("width 4\nheight 4", "warning missing-tag 1:1"),
        ("map T\nwidth 4\nheight 4\nwidth 5", "error duplicate-tag 4:1"),
        ("map T\nwidth 4\nsolid A1\nheight 4", "error tag-order 3:1"),
    ] {
        assert_eq!(faults(text), [fault], "{text}");
    }
    assert_eq!([faults(board(1, 1, "")), faults(board(99, 26, ""))], [[""; 0]; 2]);
}

#[test]
fn a_file_of_few_words_and_too_many_bytes_is_told_which_limit_it_is_past() {
    let scratch = Scratch::new();
    scratch.write("a.map", board(4, 4, &"#".repeat(1_000_000)));
    scratch.run("check a.map").exits(1).says("the limit is 1000000 bytes");
}

#[test]
fn each_statement_is_checked() {
    for (statement, fault) in [
        ("forrest A1", "error unknown-tag 4:1"),
        ("basecolor green", "error colour-syntax 4:11"),
        ("solid A1 A0", "error bad-square 4:10"),
        ("solid A100", "error bad-square 4:7"),
        ("solid B2#2", "error bad-square 4:7"),
        ("thinwall A1+1", "error bad-square 4:10"),
        ("thinwall A1+1/0+0", "error bad-square 4:10"),
        ("polygon", "error missing-value 4:1"),
        ("wall A1", "error missing-value 4:6"),
        ("start A1", "error missing-value 4:7"),
        ("forest A1 A5", "error off-board 4:11"),
        ("solid E1", "error off-board 4:7"),
        ("wall north A5", "warning off-board 4:12"),
        ("lava A1-D4", "error no-floor"),
        ("wall north A1 east A1", "warning sealed-area"),
        ("pit A1\nstart A A1", "warning start-blocked 5:9"),
        ("start A A1\nlava D4\nexit A D4", "warning goal-unreachable 6:8"),
    ] {
        assert_eq!(faults(board(4, 4, statement)), [fault], "{statement}");
    }
}

#[test]
fn a_teleporter_is_a_way_to_the_goal() {
    let parted = board(4, 1, "wall east A2\nstart B A1\nvictory B A4");
    assert_eq!(faults(&parted), ["warning sealed-area", "warning goal-unreachable 6:11"]);
    assert_eq!(faults(parted + "teleporter A2 A3"), [""; 0]);
}

#[test]
fn a_file_is_read_as_it_was_meant_with_a_warning_where_the_original_would_refuse() {
    let clean = "map Café\nwidth 4\nheight 4\nbasecolor ff0000\nwall north A1-A2\nstart A B1\n";
    let edited = |from: &str, to: &str| clean.replace(from, to).into_bytes();
    for (file, warned_at) in [
        (edited("\n", "\r\n"), None),
        (edited("\n", "\r"), None),
        (edited("A1-A2", " a2-A01 "), None),
        (latin1(clean), None),
        (utf16(clean), Some("1:1")),
        (edited("map", "\u{feff}map"), Some("1:1")),
        (edited("wall ", "wall\t"), Some("5:5")),
        (edited("wall", "WALL"), Some("5:1")),
        (edited("north", "North"), Some("5:6")),
        (edited("start A", "start a"), Some("6:7")),
        (edited("A2", "A2 # a fence"), Some("5:18")),
        (edited("A1-A2", "A1 - A2"), Some("5:14")),
        (edited("ff0000", "#ff0000"), Some("4:11")),
        (edited("height 4\nbasecolor ff0000", "basecolor ff0000\nheight 4"), Some("3:1")),
    ] {
        let (shown, read, meant) = (String::from_utf8_lossy(&file), info(&file), info(clean));
        assert_eq!((&read["name"], &read["source"]), (&"Café".into(), &meant["source"]), "{shown}");
        for (flag, severity) in [("", "warning"), ("--strict", "error")] {
            let expected = warned_at.map(|place| format!("{severity} original-rejects {place}"));
            assert_eq!(faults_of("a.map", &file, flag), expected.as_slice(), "{shown}");
        }
    }
}

#[test]
fn other_kinds_of_map_are_told_apart() {
    for (text, kind) in [
        ("{\n\"classname\" \"worldspawn\"\n}\n", "Quake"),
        ("Memory Configuration\n.text 0x1000 0x20\n", "linker"),
        ("{\"version\":3,\"mappings\":\"AAAA\"}", "source map"),
    ] {
        assert_eq!(faults(text), ["error not-map-explorer 1:1"]);
        let scratch = Scratch::new();
        scratch.write("a.map", text);
        scratch.run("check a.map").exits(1).says("not a Map Explorer map").says(kind);
    }
}

#[test]
fn the_sunken_shrine_is_clean_and_uses_every_tag() {
    let run = run_in(&project(""), "check --json --strict maps/Sunken_Shrine.map");
    assert_eq!(run.exits(0).faults(), [""; 0]);
    let text = std::fs::read_to_string(project("maps/Sunken_Shrine.map")).unwrap();
    let tags = "map width height basecolor image solid wall polygon thinwall start exit victory \
                difficult magic statue forest pit bloodrock risky lava smoke spikestones \
                steep_slope haunted death_zone summoning teleporter waterfall elemental_wall";
    for tag in tags.split(' ') {
        assert!(text.contains(&format!("\n{tag} ")), "{tag}");
    }
}
