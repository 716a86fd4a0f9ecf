//! Pipes, devices and folders in the place of files, and output that has nowhere to go.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::symlink;
use std::process::Stdio;

use crate::support::{ROOM, Run, Scratch, board, cub};

const PRINTING: [&str; 5] =
    ["check b.cub", "check --json b.cub", "info b.cub", "info --json b.cub", "fix a.cub"];

/// Puts each thing that is no regular file at `name`, and expects `check MAP` to say what it is.
#[track_caller]
fn is_refused_as(name: &str, (map, text): (&str, &str), code: i32) {
    for kind in ["pipe", "device", "folder"] {
        let scratch = Scratch::new();
        scratch.write(map, text);
        let path = scratch.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        match kind {
            "pipe" => {
                assert!(std::process::Command::new("mkfifo").arg(path).status().unwrap().success())
            }
            "device" => symlink("/dev/zero", path).unwrap(),
            _ => fs::create_dir(path).unwrap(),
        }
        scratch.run("check .").exits(code).says(kind);
    }
}

#[test]
fn a_picture_or_prototype_that_is_no_regular_file_is_not_opened() {
    is_refused_as("t.xpm", ("a.cub", &cub(ROOM).replacen("w.xpm", "t.xpm", 1)), 1);
    is_refused_as("t.png", ("a.map", &board(3, 3, "image t.png")), 0);
    is_refused_as("map1_0.png", ("dungeons.dat", "[dungeon_1.floor_0]\nwidth=99\nheight=99"), 0);
    is_refused_as("a.foitem", ("maps/a.fomap", "[ProtoMap]\nSize = 9 9"), 0);
}

#[test]
fn a_map_that_is_a_device_is_not_opened() {
    let scratch = Scratch::new();
    symlink("/dev/zero", scratch.path("a.cub")).unwrap();
    scratch.run("check a.cub").exits(1).says("not a regular file");
}

/// `a.cub` leaks, and `b.cub` is sound.
fn two_maps() -> Scratch {
    let scratch = Scratch::with_map(cub("1111\n1N00\n1111\n"));
    scratch.write("b.cub", cub(ROOM));
    scratch
}

fn closed_pipe() -> Stdio {
    let (_, writer) = io::pipe().unwrap();
    writer.into()
}

fn full_disk() -> Stdio {
    File::options().write(true).open("/dev/full").unwrap().into()
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let scratch = two_maps();
    for arguments in PRINTING.into_iter().chain(["--help"]) {
        Run::of(scratch.command(arguments).stdout(closed_pipe()).stderr(closed_pipe())).exits(0);
    }
}

#[test]
fn a_full_disk_exits_3_and_says_so() {
    let scratch = two_maps();
    for arguments in PRINTING {
        Run::of(scratch.command(arguments).stdout(full_disk())).exits(3).says("cannot write");
    }
    symlink("/dev/full", scratch.path("full.png")).unwrap();
    for command in ["render b.cub --size 8x8 -o", "plan b.cub -o", "convert w.xpm -o"] {
        scratch.run(&format!("{command} full.png")).exits(3).says("cannot write full.png");
    }
}

#[test]
fn faults_that_cannot_be_printed_still_exit_1() {
    for stream in [closed_pipe(), full_disk()] {
        Run::of(two_maps().command("check a.cub").stderr(stream)).exits(1);
    }
}
