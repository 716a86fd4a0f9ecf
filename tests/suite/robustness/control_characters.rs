//! What a file or its name holds never reaches the terminal as a command.

use super::samples;
use crate::support::{HEADER, ROOM, Scratch, board, cub};

/// Escape, bell, backspace, delete, the one-character CSI and a right-to-left override.
const CONTROLS: &str = "\x1b\x07\x08\x7f\u{9b}\u{202e}";

const COMMANDS: [&str; 5] = ["check", "check --json --strict", "info", "info --json", "fix"];

/// Runs a command, asserts that it prints none of the controls, and gives all that it prints.
#[track_caller]
fn printed(scratch: &Scratch, arguments: &str) -> String {
    let run = scratch.run(arguments);
    let all = run.stdout + &run.stderr;
    assert!(!all.contains(|it| CONTROLS.contains(it)), "{arguments:?} printed {all:?}");
    assert!(!all.contains("panicked"), "{arguments:?} printed {all}");
    all
}

#[test]
fn at_the_end_of_any_line() {
    let scratch = Scratch::new();
    for (name, text) in samples::maps() {
        for (end, _) in text.match_indices('\n') {
            scratch.write(name, [&text[..end], CONTROLS, &text[end..]].concat());
            for command in COMMANDS {
                printed(&scratch, &format!("{command} {name}"));
            }
        }
    }
}

#[test]
fn in_a_title_they_are_shown_as_signs() {
    let scratch = Scratch::new();
    scratch.write("a.map", board(3, 3, "").replace("Test", CONTROLS));
    assert!(printed(&scratch, "info a.map").contains("␛␇␈"));
    assert_eq!(scratch.run("info --json a.map").json()["name"], CONTROLS);
}

#[test]
fn in_a_diff_and_in_a_texture() {
    let scratch = Scratch::with_map(format!("{HEADER}# {CONTROLS}\n111\n1N00\n1111\n"));
    assert!(printed(&scratch, "fix a.cub").contains(" # ␛"));
    scratch.write("w.xpm", format!("\"{CONTROLS}\""));
    assert!(printed(&scratch, "check a.cub").contains("its header, \"␛"));
    assert!(printed(&scratch, "convert w.xpm -o w.png").contains("its header, \"␛"));
}

#[test]
#[cfg(unix)]
fn in_the_names_of_files_and_folders() {
    let scratch = Scratch::new();
    let names = [format!("{CONTROLS}/a.cub"), format!("{CONTROLS}.cub"), format!("{CONTROLS}.txt")];
    scratch.write(&names[0], cub("111\n1N0\n111").replacen("w.xpm", "absent.xpm", 1));
    scratch.write(&names[1], cub(ROOM));
    for name in names.iter().map(String::as_str).chain([CONTROLS]) {
        for command in COMMANDS {
            printed(&scratch, &format!("{command} {name}"));
        }
    }
    assert!(printed(&scratch, "check .").contains("FAIL ./␛"));
    scratch.write("a.cub", cub(ROOM));
    let unwritable = format!("render a.cub --size 8x8 -o absent/{CONTROLS}.png");
    assert!(printed(&scratch, &unwritable).contains("absent/␛"));
}
