//! Sealing leaks.

use std::collections::HashMap;
use std::fs;

use crate::geometry::{cells, neighbours, player, random_grid, reachable};
use crate::support::{HEADER, Scratch, cub, latin1, project, utf16};

const OPEN: &str = "11011\n1N001\n11111";
const SEALED: &str = "11111\n1N001\n11111";

/// The file after `fix --write`, which must succeed.
#[track_caller]
fn fixed(file: impl AsRef<[u8]>, flags: &str) -> Vec<u8> {
    let scratch = Scratch::with_map(file);
    scratch.run(&format!("fix a.cub --write {flags}")).exits(0);
    scratch.read("a.cub")
}

#[track_caller]
fn fixed_grid(grid: &str, flags: &str) -> String {
    String::from_utf8(fixed(cub(grid), flags)).unwrap().strip_prefix(HEADER).unwrap().to_owned()
}

#[test]
fn exactly_one_character_of_engel_changes() {
    let engel = fs::read_to_string(project("maps/broken/Engel.cub")).unwrap();
    let mut lines: Vec<String> = engel.split_inclusive('\n').map(Into::into).collect();
    assert_eq!(&lines[21][10..11], "0");
    lines[21].replace_range(10..11, "1");
    assert_eq!(String::from_utf8(fixed(&engel, "")).unwrap(), lines.concat());
}

#[test]
fn every_other_byte_is_kept() {
    let savers: [fn(&str) -> Vec<u8>; 12] = [
        |text| text.into(),
        |text| format!("{text}  \n\n \n").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replacen('\n', "\r\n", 7).into(),
        |text| text.replace('\n', "\r").into(),
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace("\n1", "\n\t1").replace(" w", "\tw").into(),
        utf16,
        latin1,
        |text| utf16(text).chunks(2).flat_map(|pair| [pair[1], pair[0]]).collect(),
        // A byte that is not UTF-8, and half of a surrogate pair, each in a comment.
        |text| [b"\xef\xbb\xbf#\xe9\n", text.as_bytes()].concat(),
        |text| [b"\xff\xfe#\0\0\xd8\n\0", &utf16(text)[2..]].concat(),
    ];
    for (index, save) in savers.into_iter().enumerate() {
        let [open, sealed] = [OPEN, SEALED].map(|grid| save(&format!("# café\n{}", cub(grid))));
        assert_eq!(fixed(open, ""), sealed, "way of saving {index}");
    }
}

#[test]
fn a_row_with_a_broken_character_is_not_rewritten() {
    let file = [b"\xef\xbb\xbf", HEADER.as_bytes(), b"1101\xe9\n1N001\n11111"].concat();
    let scratch = Scratch::with_map(&file);
    scratch.run("fix a.cub --write").exits(1).says("broken characters");
    assert_eq!(scratch.read("a.cub"), file);
}

#[test]
fn nothing_is_saved_unless_asked() {
    let scratch = Scratch::with_map(cub(OPEN));
    let run = scratch.run("fix a.cub").exits(0).says("Nothing was saved");
    assert!(run.stdout.contains("\n-11011\n+11111\n"), "{}", run.stdout);
    scratch.run("fix a.cub -o b.cub").exits(0);
    assert_eq!(scratch.read("a.cub"), cub(OPEN).as_bytes());
    assert_eq!(scratch.read("b.cub"), cub(SEALED).as_bytes());
    assert_eq!(scratch.path("").read_dir().unwrap().count(), 3, "no draft is left behind");
    assert_eq!(scratch.run("fix b.cub").exits(0).says("nothing to seal").stdout, "");
}

#[test]
fn only_strict_seals_floor_that_cannot_be_reached() {
    let grid = "11101\n1N111\n11111";
    assert_eq!(fixed_grid(grid, ""), grid);
    assert_eq!(fixed_grid(grid, "--strict"), "11111\n1N111\n11111");
}

#[test]
fn the_void_is_walled_where_the_floor_is_needed() {
    assert_eq!(fixed_grid("111\n10N\n111", ""), "111\n10N1\n111");
    assert_eq!(fixed_grid("111\nN01\n111", ""), " 111\n1N01\n 111");
    assert_eq!(fixed_grid("11 111\n1N0001\n111111", ""), "111111\n1N0001\n111111");
}

#[test]
fn spaces_inside_a_room_become_floor() {
    let room = |middle: &str| format!("1111111\n1N00001\n{middle}\n1000001\n1111111");
    for middle in ["100 001", "10   01", "1 00001"] {
        assert_eq!(fixed_grid(&room(middle), ""), room("1000001"), "{middle}");
    }
    assert_eq!(fixed_grid("11111\n1   1\n1 N 1\n11111", ""), "11111\n10001\n10N01\n11111");
}

#[test]
fn a_row_that_stops_short_is_finished() {
    let room = |middle: &str| format!("11111111\n1N000001\n{middle}\n10000001\n11111111");
    for middle in ["1000000", "100000", "100", "   00001"] {
        assert_eq!(fixed_grid(&room(middle), ""), room("10000001"), "{middle}");
    }
    assert_eq!(fixed_grid("11111\n1N  1\n1   1\n11 11", ""), "11111\n1N001\n10001\n11111");
}

#[test]
fn a_courtyard_of_void_stays_void() {
    let [open, sealed] =
        ["110111", "111111"].map(|wall| format!("111111\n1N0001\n{wall}\n1    1\n1    1\n111111"));
    assert_eq!(fixed_grid(&open, ""), sealed);
}

#[test]
fn tab_stops_are_kept() {
    let grid = |last: &str| format!("1111111\n1N00001\n1111101\n111\t101\n    1{last}1");
    assert_eq!(fixed_grid(&grid("0"), ""), grid("1"));
}

#[test]
fn other_errors_still_fail_once_the_leak_is_sealed() {
    let scratch = Scratch::with_map(cub(OPEN).replace("0,0,1", "0,0,256"));
    scratch.run("fix a.cub --write").exits(1).says("colour-range");
    assert!(scratch.read("a.cub").ends_with(SEALED.as_bytes()));
}

#[test]
fn any_fixed_map_is_closed_and_its_remaining_floor_is_still_reachable() {
    for seed in 0..120 {
        let mut random = fastrand::Rng::with_seed(seed);
        let before = random_grid(&mut random, "001", "000000 1");
        let after = fixed_grid(&before, if seed % 2 == 0 { "" } else { "--strict" });
        let context = format!("seed {seed}:\n{before}\n{after}");
        let [old, new] = [&before, &after].map(|grid| cells(grid).collect::<HashMap<_, _>>());
        let (reached, shift) = (reachable(&after), player(&after) - player(&before));
        for next in reached.iter().flat_map(|&cell| neighbours(cell)) {
            assert!(new.get(&next).is_some_and(|&it| it != ' '), "open at {next}, {context}");
        }
        for cell in reachable(&before) {
            let is_rim = neighbours(cell).iter().any(|it| old.get(it).is_none_or(|&it| it == ' '));
            let is_sealed = is_rim && new[&(cell + shift)] == '1';
            assert!(is_sealed || reached.contains(&(cell + shift)), "lost {cell}, {context}");
        }
    }
}
