//! What `--strict`, `--allow`, `--deny` and `--legend` change.

use crate::support::{ROOM, Scratch, cub, faults};

const NONE: [&str; 0] = [];

/// Asserts a fault that is unmentioned by default and an error under `--strict`.
#[track_caller]
fn only_strict_minds(text: impl AsRef<[u8]>, fault: &str) {
    assert_eq!(faults(&text, ""), NONE);
    assert_eq!(faults(&text, "--strict"), [format!("error {fault}")]);
}

/// Asserts a fault that is a warning by default and an error under `--strict`.
#[track_caller]
fn strict_fails_on_warning(text: &str, fault: &str) {
    assert_eq!(faults(text, ""), [format!("warning {fault}")]);
    assert_eq!(faults(text, "--strict"), [format!("error {fault}")]);
}

#[test]
fn encodings_and_line_endings() {
    let marked = format!("\u{feff}{}", cub(ROOM));
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    only_strict_minds(marked, "bom 1:1");
    only_strict_minds(utf16, "bom 1:1");
    only_strict_minds(cub(ROOM).replace('\n', "\r\n"), "crlf 1:9");
    only_strict_minds(cub(ROOM).replace('\n', "\r"), "crlf 1:9");
    assert_eq!(faults(cub(ROOM).replace(' ', "\u{a0}"), ""), NONE);
}

#[test]
fn comments() {
    only_strict_minds(format!("# a room\n{}", cub(ROOM)), "comment 1:1");
    only_strict_minds(cub(&format!("  // a room\n{ROOM}")), "comment 7:3");
}

#[test]
fn other_identifiers() {
    only_strict_minds(cub(ROOM).replace("SO", "so"), "unknown-identifier 2:1");
    only_strict_minds(format!("R 640 480\n{}", cub(ROOM)), "unknown-identifier 1:1");
    strict_fails_on_warning(&format!("MUSIC a.ogg\n{}", cub(ROOM)), "unknown-identifier 1:1");
    assert_eq!(faults(format!("R 640\n{}", cub(ROOM)), ""), ["warning resolution 1:3"]);
}

#[test]
fn pictures_for_the_floor() {
    only_strict_minds(cub(ROOM).replace("0,0,1", "w.xpm"), "floor-ceiling-texture 5:3");
    let absent = cub(ROOM).replace("0,0,1", "absent.xpm");
    assert_eq!(faults(absent, ""), ["warning texture-not-found 5:3"]);
}

#[test]
fn doors_and_sprites_count_as_floor() {
    for character in ['D', '2'] {
        only_strict_minds(cub(&format!("11111\n1N{character}01\n11111")), "map-character 8:3");
        assert_eq!(faults(cub(&format!("1111\n1N{character}0\n1111")), ""), ["error map-open 8:4"]);
    }
}

#[test]
fn untidy_grids() {
    strict_fails_on_warning(&cub("\t111\n    1N1\n    111"), "tab-in-grid 7:1");
    strict_fails_on_warning(&cub("111\n1N1\n\n111"), "blank-line-in-map 9:1");
    strict_fails_on_warning(&cub("1111\n1N10\n1111"), "map-open-unreachable 8:4");
}

#[test]
fn classic_size() {
    let wide = |width| cub(&format!("{}\n1N1\n111", "1".repeat(width)));
    assert_eq!(faults(wide(500), "--strict"), NONE);
    strict_fails_on_warning(&wide(501), "classic-size 7:1");
}

#[test]
fn names_of_maps_and_textures() {
    let scratch = Scratch::with_map(cub(ROOM).replacen("w.xpm", "w.txt", 1));
    scratch.write("w.txt", scratch.read("w.xpm"));
    scratch.write("B.CUB", cub(ROOM));
    for (map, fault) in
        [("a.cub", "error texture-extension 1:4"), ("B.CUB", "error file-extension")]
    {
        assert_eq!(scratch.run(&format!("check --json {map}")).faults(), NONE);
        assert_eq!(scratch.run(&format!("check --json --strict {map}")).faults(), [fault]);
    }
}

#[test]
fn textures_are_found_beside_the_map_and_up_to_four_folders_above() {
    let scratch = Scratch::new();
    scratch.write("game/own.xpm", scratch.read("w.xpm"));
    let check = |folder: &str, flags: &str| {
        scratch.write(&format!("{folder}/a.cub"), cub(ROOM).replacen("w.xpm", "own.xpm", 1));
        scratch.run(&format!("check --json {folder}/a.cub {flags}")).faults()
    };
    assert_eq!(check("game", ""), NONE);
    assert_eq!(check("game/1/2/3/4", ""), NONE);
    assert_eq!(check("game/1/2/3/4/5", ""), ["error texture-not-found 1:4"]);
    assert_eq!(check("game", "--strict"), ["error texture-not-found 1:4"]);
}

#[test]
fn a_classic_texture_name_falls_back_on_the_built_in_one() {
    let text = cub(ROOM).replacen("w.xpm", "absent/eagle.xpm", 1);
    strict_fails_on_warning(&text, "texture-not-found 1:4");
}

#[test]
fn allow_excuses_its_code_alone() {
    let text = cub("1111\n1N10\n1111").replace('\n', "\r\n");
    assert_eq!(
        faults(&text, "--strict --allow map-open-unreachable"),
        ["error crlf 1:9", "warning map-open-unreachable 8:4"]
    );
    assert_eq!(
        faults(&text, "--strict --allow crlf,map-open-unreachable"),
        ["warning map-open-unreachable 8:4"]
    );
    assert_eq!(faults(cub("111\n1N0\n111"), "--allow map-open"), ["warning map-open 8:3"]);
}

#[test]
fn allow_cannot_excuse_a_file_with_no_map() {
    assert_eq!(faults("", "--allow empty-file"), ["error empty-file"]);
}

#[test]
fn deny_fails_notes_and_what_is_otherwise_unmentioned() {
    assert_eq!(faults(cub("111\n1N1\n11"), "--deny diagonal-gap"), ["error diagonal-gap 8:2"]);
    assert_eq!(faults(format!("# a\n{}", cub(ROOM)), "--deny comment"), ["error comment 1:1"]);
}

#[test]
fn a_legend_decides_whether_a_character_closes_the_map() {
    let text = cub("111\n1NK\n111");
    assert_eq!(faults(&text, "--legend K=wall"), NONE);
    assert_eq!(faults(&text, "--legend K=void"), ["error map-open 8:2"]);
    for meaning in ["floor", "door", "sprite"] {
        assert_eq!(faults(&text, &format!("--legend 5=wall,K={meaning}")), ["error map-open 8:3"]);
    }
}
