//! Sound files, damaged at random from fixed seeds, go through every reader without a panic.

use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::sync::LazyLock;

use cub3d::internals::disk::Disk;
use cub3d::internals::formats::Loader;
use cub3d::internals::texture::Picture;
use fastrand::Rng;

use super::samples::{self, XPM, XPM42};
use super::{exercise, exercise_play};
use crate::support::{Scratch, project};

static DISK: LazyLock<Loader<'_>> = LazyLock::new(|| Loader::new(&Disk));

/// Numbers at the edges of their types, and characters that mean something to some reader.
const WORDS: [&str; 22] = [
    "0",
    "-1",
    "255",
    "2147483647",
    "-2147483648",
    "4294967295",
    "99999999999999999999",
    "\n",
    "\r",
    "\t",
    " ",
    "\\",
    "\"",
    "=",
    "[",
    ",",
    "#",
    "N",
    "é",
    "\u{a0}",
    "\0",
    "\x1b",
];

fn mutate(bytes: &mut Vec<u8>, random: &mut Rng) {
    let start = random.usize(..=bytes.len());
    let end = bytes.len().min(start + random.usize(..40));
    let digits = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let (replaced, new) = match random.u8(..12) {
        0 => (start..bytes.len(), Vec::new()),
        1 | 2 => (start..end, Vec::new()),
        3 | 4 => (start..start, bytes[start..end].to_vec()),
        5 | 6 => (start..end.min(start + 1), vec![random.u8(..)]),
        _ => (start..start + digits.min(5), random.choice(WORDS).unwrap().into()),
    };
    bytes.splice(replaced, new);
}

/// Passes damaged copies of `original` to `read`. A failure shows the copy that caused it.
fn survives(original: &[u8], copies: u64, read: impl Fn(&[u8])) {
    for seed in 0..copies {
        let (mut bytes, mut random) = (original.to_vec(), Rng::with_seed(seed));
        (0..random.u8(1..5)).for_each(|_| mutate(&mut bytes, &mut random));
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| read(&bytes)));
        assert!(outcome.is_ok(), "seed {seed} gave b\"{}\"", bytes.escape_ascii());
    }
}

/// Damages the samples with this extension, and a map that the project ships.
fn maps_survive(extension: &str, shipped: &str) {
    let scratch = Scratch::new();
    for (name, text) in samples::maps().iter().filter(|(name, _)| name.ends_with(extension)) {
        let path = scratch.write(name, text);
        survives(text.as_bytes(), 100, |bytes| exercise::map(&DISK, &path, bytes));
    }
    let path = project(shipped);
    survives(&fs::read(&path).unwrap(), 20, |bytes| exercise::map(&DISK, &path, bytes));
}

#[test]
fn cub() {
    maps_survive(".cub", "maps/Keep.cub");
}

#[test]
fn cub_in_a_dialect() {
    let text = "W1: w.xpm w.xpm\nT Z w.xpm\nB_3 200,0,0\nTORCH w.xpm\nSP w.xpm 1.5 1.5\nSP w.xpm\n\
                [2;1]\nDEF a sprite=w.xpm frames=1 size=2\nF #102030\n\
                1133D11\n10Z0 a1\n11A1211\n1ET0PN1\n111\t111\n\nthe end\n";
    let scratch = Scratch::new();
    survives(text.as_bytes(), 400, |bytes| exercise::map(&DISK, &scratch.path("a.cub"), bytes));
}

#[test]
fn cub_that_is_a_game() {
    let text = crate::support::cub(
        "DEF b enemy=bat item=key:red\nDEF R lock=red\nDEF s secret floor-height=0.25\n\
         DEF X exit=a.cub say=Café {use}\nDEF $ item=treasure sprite=w.xpm\n\
         1111111\n1b$s0X1\n1Rss111\n1N$b001\n1111111\n",
    );
    let scratch = Scratch::new();
    survives(text.as_bytes(), 200, |bytes| exercise::map(&DISK, &scratch.path("a.cub"), bytes));
}

#[test]
fn map_explorer() {
    maps_survive(".map", "maps/Sunken_Shrine.map");
}

#[test]
fn fomap() {
    maps_survive(".fomap", "maps/dry_wells/maps/Dry_Wells.fomap");
}

#[test]
fn solarus() {
    maps_survive(".dat", "maps/dungeons/dungeons.dat");
}

#[test]
fn pictures() {
    let picture = Picture::from_fn(9, 9, |x, y| x << 28 | y << 12);
    for original in [XPM.into(), XPM42.into(), picture.to_png(), picture.to_jpeg(80)] {
        survives(&original, 500, exercise::picture);
    }
}

#[test]
fn strokes() {
    let room = fs::read(project("maps/room.cub")).unwrap();
    survives(&[&b"six strokes of 4 letters"[..], &room].concat(), 100, exercise_play::editing);
}

#[test]
fn locations() {
    let classic = fs::read(project("maps/dry_wells/maps/Locations.cfg")).unwrap();
    survives(&classic, 30, exercise_play::locations);
}

#[test]
fn saves_and_settings() {
    survives(include_bytes!("../../fixtures/save-version-1.json"), 200, exercise_play::save);
    survives(
        include_bytes!("../../fixtures/settings-version-1.toml"),
        200,
        exercise_play::settings,
    );
}
