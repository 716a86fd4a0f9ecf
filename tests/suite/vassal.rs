//! A battle map's picture from a Vassal module.

use std::io::{Cursor, Write};

use cub3d::internals::texture::Picture;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::support::*;

/// Where some fields are in an entry's local header. In the directory they are two bytes later.
const FLAGS: usize = 6;
const METHOD: usize = 8;
const CHECKSUM: usize = 14;
const SIZE: usize = 22;

fn module(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    for (name, bytes) in entries {
        writer.start_file(*name, options).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// A module of one entry, with a field changed in both of its headers.
fn patched(mut module: Vec<u8>, field: usize, value: &[u8]) -> Vec<u8> {
    let directory = module.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    for at in [field, directory + 2 + field] {
        module[at..at + value.len()].copy_from_slice(value);
    }
    module
}

fn plain(colour: u32) -> Vec<u8> {
    Picture::from_fn(8, 8, |_, _| 0xff00_0000 | colour).to_png()
}

fn with_module(module: &[u8]) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("a.map", board(8, 8, "image Board.png"));
    scratch.write("m.vmod", module);
    scratch
}

/// Which of red, green and blue is the strongest on the floor ahead.
fn floor_channel(scratch: &Scratch, degrees: i32) -> usize {
    let view = format!("--at 4.5,4,{degrees} --size 100x75");
    scratch.run(&format!("render a.map --vassal m.vmod {view} -o view.png")).exits(0);
    let [_, rgb @ ..] = scratch.picture("view.png").get(50, 70).to_be_bytes();
    (0..3).max_by_key(|&channel| rgb[channel]).unwrap()
}

#[test]
fn the_entry_becomes_the_floor_in_any_letter_case_with_north_at_its_top() {
    let halves = Picture::from_fn(64, 64, |_, y| if y < 32 { 0xffff_0000 } else { 0xff00_00ff });
    let green = plain(0x00_ff_00);
    let scratch =
        with_module(&module(&[("Board.png", &green), ("images/BOARD.PNG", &halves.to_png())]));
    scratch.write("Board.png", &green);
    assert_eq!([270, 90].map(|degrees| floor_channel(&scratch, degrees)), [0, 2]);
}

#[test]
fn the_exact_name_is_preferred() {
    let (red, green) = (plain(0xff_00_00), plain(0x00_ff_00));
    let scratch = with_module(&module(&[("images/board.png", &red), ("images/Board.png", &green)]));
    assert_eq!(floor_channel(&scratch, 0), 1);
}

#[test]
fn the_module_is_never_written_over() {
    let bytes = module(&[("images/Board.png", &plain(0))]);
    let scratch = with_module(&bytes);
    scratch.write("m.png", &bytes);
    let run = scratch.run("plan a.map --vassal m.png -o m.png");
    assert!(run.stderr.contains("m.png"), "{run:?}");
    assert_eq!(scratch.read("m.png"), bytes);
}

#[test]
fn a_map_that_has_no_picture_there_is_warned_of() {
    let scratch = with_module(&module(&[("images/Boards.png", &plain(0))]));
    scratch.write("b.map", board(8, 8, ""));
    let faults = |map| scratch.run(&format!("check --json {map} --vassal m.vmod")).faults();
    assert_eq!(faults("a.map"), ["warning texture-not-found 4:7"]);
    assert_eq!(faults("b.map"), ["warning missing-tag"]);
    scratch.run("check . --vassal m.vmod").exits(0).says("did you mean `Boards.png`?");
    scratch.run("check a.map --vassal m.vmod --strict").exits(1);
}

#[test]
fn what_cannot_be_read_is_an_error_that_names_the_cause() {
    let holding = |bytes: &[u8]| module(&[("images/Board.png", bytes)]);
    let sound = holding(&plain(0));
    let edited = |field, value: &[u8]| patched(sound.clone(), field, value);
    let bomb = patched(holding(&vec![0; 1 << 20]), SIZE, &100u32.to_le_bytes());
    let wide = Picture::from_fn(8193, 1, |_, _| 0).to_png();
    for (bytes, fault, cause) in [
        (Vec::new(), "file-unreadable", "not a zip file"),
        (plain(0), "file-unreadable", "not a zip file"),
        (sound[..sound.len() - 30].to_vec(), "file-unreadable", "damaged or cut short"),
        (edited(CHECKSUM, &[1; 4]), "file-unreadable 4:7", "damaged"),
        (edited(FLAGS, &[1]), "file-unreadable 4:7", "encrypted"),
        (edited(METHOD, &[12]), "file-unreadable 4:7", "only deflate"),
        (edited(SIZE, &5000u32.to_le_bytes()), "file-unreadable 4:7", "damaged"),
        (bomb, "file-unreadable 4:7", "damaged"),
        (edited(SIZE, &(1u32 << 31).to_le_bytes()), "too-large 4:7", "limit of 64 MiB"),
        (holding(&wide), "texture-corrupt 4:7", "8192"),
        (holding(b""), "texture-corrupt 4:7", "empty"),
    ] {
        let scratch = with_module(&bytes);
        scratch.run("check a.map --vassal m.vmod").exits(1).says(cause);
        let faults = scratch.run("check --json a.map --vassal m.vmod").faults();
        assert_eq!(faults, [format!("error {fault}")], "{cause}");
    }
}

#[test]
fn a_module_that_is_absent_or_too_large_is_an_error() {
    let scratch = with_module(b"");
    scratch.run("check a.map --vassal absent.vmod").exits(1).says("Vassal module absent.vmod");
    std::fs::File::create(scratch.path("m.vmod")).unwrap().set_len(65 << 20).unwrap();
    scratch.run("check a.map --vassal m.vmod").exits(1).says("limit of 64 MiB").says("unzip");
}

#[test]
fn names_in_a_module_stay_text() {
    let scratch = with_module(&module(&[("images/Board\x1b.png", b"")]));
    let run = scratch.run("check a.map --vassal m.vmod").exits(0).says("did you mean");
    assert!(!run.stderr.contains('\x1b'));
}
