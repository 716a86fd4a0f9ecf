//! Going past a limit gives a message, and staying within one fits in memory.

use std::process::Command;

use cub3d::internals::disk::Disk;
use cub3d::internals::formats::{Loader, Options, Share};
use cub3d::internals::texture::{self, Picture};

use super::samples::XPM;
use crate::support::{HEADER, ROOM, Run, Scratch, board, cub, world};

fn check(scratch: &Scratch, name: &str) -> Run {
    capped(scratch, &format!("check {name}"))
}

/// Runs a command, on Linux with 1 GiB of address space.
fn capped(scratch: &Scratch, arguments: &str) -> Run {
    // An emulator reserves more than that for itself.
    if !cfg!(target_os = "linux") || std::env::var_os("CUB3D_RUNNER").is_some() {
        return scratch.run(arguments);
    }
    let script = r#"ulimit -v 1048576 && exec "$0" $1"#;
    // Each thread reserves address space, so the result would depend on the number of cores.
    Run::of(
        Command::new("sh")
            .args(["-c", script, env!("CARGO_BIN_EXE_cub3d"), arguments])
            .env("RAYON_NUM_THREADS", "2")
            .current_dir(scratch.path("")),
    )
}

/// A file of 24 KiB that is a picture of the largest size, blue in its upper corners.
fn largest_picture() -> String {
    format!(
        r#""8192 8192 2 1" "a c red" "b c blue" "{}" {}"#,
        "b".repeat(8192),
        r#""a""#.repeat(8191)
    )
}

/// A square grid that repeats a pattern of two by two cells.
fn rows_of(pattern: &[&str; 2], side: usize) -> String {
    pattern.map(|pair| pair.repeat(side / 2) + "\n").concat().repeat(side / 2)
}

#[test]
fn a_map_past_a_limit_is_refused_by_name() {
    let doors = format!("1{}\n", "D".repeat(1000)).repeat(1001);
    let groups: String = (0..=5000).map(|number| format!("[group_{number}]\n")).collect();
    let far_apart = "[Item]\nHex = 0 0\n[Item]\nHex = 9999 9999";
    let long_section = "a 1\n".repeat(10_001);
    for (name, text, words) in [
        ("a.cub", cub(&"1".repeat(100_001)), "100001 x 1 cells"),
        ("a.cub", cub(&"1\n".repeat(100_001)), "1 x 100001 cells"),
        ("a.cub", cub(&("1".repeat(5000) + &"1\n".repeat(5000))), "5001 x 5000 cells"),
        ("a.cub", cub(&doors), "over 1000000 doors"),
        ("a.cub", cub(&rows_of(&[" 0", "11"], 2002)), "Over 1000000 floor cells touch the void"),
        ("a.cub", cub(&rows_of(&[" 1", "10"], 2002)), "Over 1000000 floor cells touch the void"),
        ("a.cub", cub(ROOM).replacen("w.xpm", &"w".repeat(4097), 1), "over 4096 bytes"),
        ("a.map", board(100, 5, ""), "from 1 to 99"),
        ("a.map", board(5, 5, &"difficult A1\n".repeat(10_000)), "20000 words"),
        ("maps/a.fomap", "[ProtoMap]\nSize = 10001 5".into(), "1 to 10000"),
        ("maps/a.fomap", format!("[ProtoMap]\nSize = 10000 10000\n{far_apart}"), "1500000 hexes"),
        ("maps/a.fomap", format!("[Header]\n{long_section}"), "over 10000 keys"),
        ("maps/a.fomap", format!("[ProtoMap]\n{}", long_section.replace(' ', "=")), "10000 keys"),
        ("a.dat", groups, "over 5000 groups"),
        ("a.dat", "[dungeon_1.floor_0]\nwidth = 16001\nheight = 9".into(), "16000"),
    ] {
        let scratch = Scratch::new();
        scratch.write(name, text);
        check(&scratch, name).exits(1).says(words);
    }
}

#[test]
fn a_games_prototypes_have_a_limit_together() {
    let scratch = Scratch::new();
    scratch.write("maps/a.fomap", "[ProtoMap]\nSize = 9 9");
    scratch.write("a.foitem", format!("[Proto]\n{}", "a=\n".repeat(1000)).repeat(1001));
    check(&scratch, "maps/a.fomap").exits(1).says("over 1000000 keys");
}

#[test]
fn a_section_beside_the_map_that_loses_keys_is_named() {
    for (name, section) in [("a.foitem", "Proto"), ("maps/a.foloc", "ProtoLocation")] {
        let scratch = Scratch::new();
        scratch.write("maps/a.fomap", "[ProtoMap]\nSize = 9 9");
        scratch.write(name, format!("\n[{section}]\n{}", "a=\n".repeat(10_001)));
        check(&scratch, "maps/a.fomap").exits(0).says("line 2: the section has over 10000 keys");
    }
}

#[test]
fn a_picture_is_refused_by_its_header() {
    let mut jpeg = Picture::new(1, 1, vec![0]).to_jpeg(80);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[9000_u16.to_be_bytes(); 2].concat());
    let fields = [54_u32, 0, 54, 40, 9000, 9000, 24 << 16 | 1, 0, 0, 0, 0, 0, 0];
    let bmp = [&b"BM"[..], &fields.map(u32::to_le_bytes).concat()].concat();
    for file in [jpeg, bmp, br#""9000 9000 1 1""#.to_vec(), PNG_9000.to_vec()] {
        assert!(texture::decode(&file).unwrap_err().0.contains("9000 x 9000"));
    }
    assert!(texture::decode(PNG_DEEP).unwrap_err().0.contains("16 bits"));
}

/// The beginnings of two PNG files: 9000 x 9000, and 8192 x 8192 with 16 bits a channel.
const PNG_9000: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x23\x28\0\0\x23\x28\x08\x06\0\0\0\x6d\xd5\x72\xba\0\0\0\0IDAT";
const PNG_DEEP: &[u8] =
    b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x20\0\0\0\x20\0\x10\x06\0\0\0\x22\x3a\x16\x1a\0\0\0\0IDAT";

#[test]
fn the_pictures_of_one_map_have_a_limit_together() {
    let scratch = Scratch::new();
    let mut text = cub(ROOM);
    for name in ["a.xpm", "b.xpm", "c.xpm", "d.xpm"] {
        scratch.write(name, largest_picture());
        text = text.replacen("w.xpm", name, 1);
    }
    scratch.write("a.cub", text);
    let run = check(&scratch, "a.cub").exits(1).says("b.xpm: the map's pictures would have over");
    assert!(!run.stderr.contains("a.xpm:"), "the first one fits");
}

#[test]
fn a_picture_counts_once_however_often_it_is_named() {
    let sprites = ["a", "b", "c", "d"].map(|name| format!("DEF {name} sprite=./w.xpm\n")).concat();
    let scratch = Scratch::with_map(format!("{HEADER}{sprites}{ROOM}"));
    scratch.write("w.xpm", largest_picture());
    assert_eq!(check(&scratch, "a.cub").exits(0).stderr, "");
}

#[test]
fn the_longest_side_is_read() {
    let wall = "1".repeat(100_000);
    let world = world(&format!("{wall}\n1N{}1\n{wall}", "0".repeat(99_997)));
    assert_eq!(world.levels[0].walkable_count(), 99_998);
}

#[test]
fn a_fault_far_along_a_line_is_placed_but_not_quoted() {
    let scratch =
        Scratch::with_map(cub(ROOM).replace("0,0,1", &format!("0,0,{}x", " ".repeat(20_000))));
    let run = check(&scratch, "a.cub").exits(1).says("a.cub:5:20007");
    assert!(!run.stderr.contains('^'));
}

#[test]
fn fix_needs_no_memory_for_each_line() {
    let scratch = Scratch::with_map(cub(&format!("101\n{}1N1\n101", "\n".repeat(30_000_000))));
    let diff = capped(&scratch, "fix a.cub").exits(0).stdout;
    assert!(diff.contains("@@ -30000006,4 +30000006,4 @@") && diff.len() < 300, "{diff}");
}

#[test]
fn fix_has_a_limit_to_what_it_changes() {
    let (wall, spaces) = ("1".repeat(1003), format!("1{}1\n", " ".repeat(1001)));
    let rows = format!("{wall}\n{}{wall}", spaces.repeat(1000).replacen(' ', "N", 1));
    capped(&Scratch::with_map(cub(&rows)), "fix a.cub").exits(1).says("over 1000000 cells");
}

#[test]
fn convert_writes_no_picture_that_is_too_large_to_read() {
    let scratch = Scratch::new();
    scratch.write("a.xpm", largest_picture());
    capped(&scratch, "convert a.xpm -o b.xpm").exits(1).says("larger than the limit of 64 MiB");
    assert!(!scratch.path("b.xpm").exists());
}

#[test]
fn placed_sprites_share_their_line() {
    let lines = format!("SP {}.xpm\n{}", "a".repeat(1 << 20), "[1;1]\n".repeat(1024));
    check(&Scratch::with_map(lines + &cub(ROOM)), "a.cub").exits(0);
}

/// Maps that each need more than an eighth of one limit, and one that does not.
fn maps_of_many_sizes() -> Scratch {
    let scratch = Scratch::with_map(cub(ROOM));
    scratch
        .write("cells.cub", cub(&format!("{}\n1N1\n{}", "1".repeat(2000), "111\n".repeat(2000))));
    scratch.write("long.cub", "\n".repeat(9 << 20) + &cub(ROOM));
    let picture = format!(r#""4096 4096 1 1" "a c red" {}"#, r#""a""#.repeat(4096));
    for (name, picture) in [("pixels", picture), ("xpm", " ".repeat(9 << 20) + XPM)] {
        scratch.write(&format!("{name}.xpm"), picture);
        let sprite = format!("DEF a sprite={name}.xpm\n");
        scratch.write(&format!("{name}.cub"), sprite + &cub(ROOM));
    }
    scratch.write("words.map", board(5, 5, &"difficult A1\n".repeat(2000)));
    scratch.write("hexes.fomap", "[ProtoMap]\nSize = 450 450");
    scratch.write("dungeons.dat", "[dungeon_1.floor_0]\nwidth = 16000\nheight = 16000");
    scratch
}

#[test]
fn a_map_that_needs_more_than_its_share_is_refused() {
    let scratch = maps_of_many_sizes();
    let is_refused = |name: &str, share| {
        let loaded =
            Loader::with_share(&Disk, Share(share)).load(&scratch.path(name), &Options::default());
        loaded.map.is_none() && loaded.diagnostics[0].code() == "too-large"
    };
    assert!(!is_refused("a.cub", 8));
    for name in ["cells.cub", "long.cub", "pixels.cub", "xpm.cub", "words.map", "hexes.fomap"] {
        assert!(is_refused(name, 8), "{name}");
    }
    assert!(is_refused("dungeons.dat", 64));
}

#[test]
fn check_gives_the_same_results_however_many_maps_it_reads_at_once() {
    let scratch = maps_of_many_sizes();
    let [alone, together] = ["1", "8"].map(|threads| {
        let mut command = scratch.command("check . --json --allow too-large --hide too-large");
        Run::of(command.env("RAYON_NUM_THREADS", threads)).exits(0).stdout
    });
    assert_eq!(alone.lines().count(), 8);
    assert_eq!(alone, together);
}

#[test]
fn small_maps_with_the_largest_pictures_are_not_read_at_once() {
    let scratch = Scratch::new();
    for name in ["a", "b", "c", "d"] {
        scratch.write(&format!("{name}.xpm"), largest_picture());
        scratch.write(&format!("{name}.cub"), cub(ROOM).replace("w.xpm", &format!("{name}.xpm")));
    }
    assert!(capped(&scratch, "check .").exits(0).stdout.contains("4 maps: 4 ok"));
}
