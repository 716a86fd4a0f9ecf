//! Each error has its code and its place, and brings no others with it.

use crate::support::{HEADER, ROOM, Scratch, cub, faults};

/// Asserts the faults by default, and that `--strict` finds the same.
#[track_caller]
fn always(text: &str, expected: &[&str]) {
    for flags in ["", "--strict"] {
        assert_eq!(faults(text, flags), expected, "with `{flags}`:\n{text}");
    }
}

/// The room, with one piece of its header changed.
fn edited(from: &str, to: &str) -> String {
    cub(ROOM).replacen(from, to, 1)
}

#[test]
fn a_sound_map_has_no_faults() {
    always(&cub(ROOM), &[]);
    always(cub(ROOM).trim_end(), &[]);
    always(&cub("\n \n111\n1N1\n111\n\n \t\n"), &[]);
    always(&edited("F 0,0,1", " \tF\t255 , 000,  7 "), &[]);
}

#[test]
fn file_extension() {
    let scratch = Scratch::new();
    for name in ["a.txt", "a", ".cub", "a.cub.txt"] {
        scratch.write(name, cub(ROOM));
        let run = scratch.run(&format!("check --json {name}")).exits(1);
        assert_eq!(run.faults(), ["error file-extension"], "{name}");
    }
}

#[test]
#[cfg(unix)]
fn file_name() {
    let scratch = Scratch::new();
    scratch.write("a\x1b.cub", cub(ROOM));
    let run = scratch.run("check --json a\x1b.cub").exits(1);
    assert_eq!(run.faults(), ["error file-name"]);
    assert!(!(run.stdout + &run.stderr).contains('\x1b'));
}

#[test]
fn file_unreadable() {
    let run = Scratch::new().run("check --json absent.cub").exits(1);
    assert_eq!(run.faults(), ["error file-unreadable"]);
}

#[test]
fn empty_file_and_no_map() {
    always("", &["error empty-file"]);
    always(" \n\n", &["error empty-file"]);
    always(HEADER, &["error no-map"]);
}

#[test]
fn not_text() {
    always(r"{\rtf1\ansi NO w.xpm}", &["error not-text"]);
    assert_eq!(faults([1, 2, 3, 4].repeat(100), ""), ["error not-text"]);
}

#[test]
fn too_large() {
    let scratch = Scratch::new();
    std::fs::File::create(scratch.path("a.cub")).unwrap().set_len(65 << 20).unwrap();
    assert_eq!(scratch.run("check --json a.cub").exits(1).faults(), ["error too-large"]);
}

#[test]
fn map_open_points_at_the_floor_that_touches_the_void() {
    always(&cub("101\n1N1\n111"), &["error map-open 7:2"]);
    always(&cub("111\n1N0\n111"), &["error map-open 8:3"]);
    always(&cub("111\n0N1\n111"), &["error map-open 8:1"]);
    always(&cub("111\n1N1\n101"), &["error map-open 9:2"]);
    always(&cub("11111\n1N0 1\n11111"), &["error map-open 8:3"]);
}

#[test]
fn a_wide_hole_is_one_fault() {
    always(&cub("111111\n1N0001\n100001"), &["error map-open 9:2"]);
}

#[test]
fn diagonal_gap_is_only_a_note() {
    always(&cub("111\n1N1\n11"), &["note diagonal-gap 8:2"]);
}

#[test]
fn missing_identifier_names_the_key() {
    for line in HEADER.split_inclusive('\n') {
        let key = line.split(' ').next().unwrap();
        let run = Scratch::with_map(edited(line, "")).run("check --json a.cub").exits(1);
        assert_eq!(run.says(&format!("not found: {key}")).faults(), ["error missing-identifier"]);
    }
}

#[test]
fn duplicate_identifier_points_at_both() {
    let text = edited("C ", "NO ./w.xpm\nC ");
    always(&text, &["error duplicate-identifier 6:1"]);
    Scratch::with_map(text).run("check a.cub").says("NO w.xpm").says("NO ./w.xpm");
}

#[test]
fn no_player_and_multiple_players() {
    always(&cub("111\n101\n111"), &["error no-player 7:1"]);
    always(
        &cub("11111\n1NSE1\n11111"),
        &["error multiple-players 8:3", "error multiple-players 8:4"],
    );
}

#[test]
fn map_character_is_reported_once_and_offers_a_legend() {
    let text = cub("11111\n1NKK1\n11111");
    always(&text, &["error map-character 8:3"]);
    Scratch::with_map(text).run("check a.cub").says("--legend");
}

#[test]
fn an_unknown_character_in_the_outer_wall_is_not_also_a_leak() {
    always(&cub("111\n1N5\n111"), &["error map-character 8:3"]);
}

#[test]
fn columns_count_characters() {
    always(&cub("11111\n1NéK1\n11111"), &["error map-character 8:3", "error map-character 8:4"]);
}

#[test]
fn colour_range() {
    always(&edited("0,0,1", "0,256,1"), &["error colour-range 5:5"]);
    always(&edited("0,0,1", "0,0,18446744073709551617"), &["error colour-range 5:7"]);
}

#[test]
fn colour_syntax() {
    for (colour, column) in
        [("225", 3), ("1,2,3,", 3), ("1,-2,3", 5), ("+1,2,3", 3), ("1,,3", 5), ("1.5,2,3", 3)]
    {
        always(&edited("0,0,1", colour), &[&format!("error colour-syntax 5:{column}")]);
    }
}

#[test]
fn missing_value_is_not_also_a_missing_key() {
    always(&edited("SO w.xpm", "SO"), &["error missing-value 2:1"]);
}

#[test]
fn map_not_last_is_not_also_a_missing_key() {
    always(&(edited("C 0,0,2\n", "") + "\nC 0,0,2\n"), &["error map-not-last 10:1"]);
}

#[test]
fn texture_not_found_and_texture_corrupt() {
    always(&edited("SO w.xpm", "SO absent.xpm"), &["error texture-not-found 2:4"]);

    let scratch = Scratch::with_map(edited("WE w.xpm", "WE short.xpm"));
    scratch.write("short.xpm", r#""1 2 1 1", "a c red", "a""#);
    let run = scratch.run("check --json a.cub").exits(1);
    assert_eq!(run.says("row").faults(), ["error texture-corrupt 3:4"]);
}

#[test]
fn one_run_reports_every_fault_in_file_order() {
    let text = cub("111\n1N0\n111").replacen("w.xpm", "absent.xpm", 1).replace("0,0,2", "0,0,300");
    always(&text, &["error texture-not-found 1:4", "error colour-range 6:7", "error map-open 8:3"]);
}
