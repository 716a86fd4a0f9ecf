//! `--help`, the manual page and the completions.

use std::fs;

use walkdir::WalkDir;

use crate::support::{Scratch, project};

fn printed(arguments: &str) -> String {
    Scratch::new().run(arguments).exits(0).stdout
}

/// The lines of `--help` under a heading.
fn help_section(heading: &str) -> Vec<String> {
    let help = printed("--help");
    let lines = help.lines().skip_while(|&line| line != heading).skip(1);
    lines.take_while(|line| !line.is_empty()).map(str::to_owned).collect()
}

/// Every command that `--help` lists, and every long flag of each.
fn commands_and_flags() -> Vec<String> {
    let mut words = Vec::new();
    for line in help_section("Commands:") {
        let command = line.split_whitespace().next().unwrap();
        if command != "help" {
            let help = printed(&format!("{command} --help"));
            let flags = help.split_whitespace().filter_map(|word| word.strip_prefix("--"));
            let is_bare = |flag: &&str| flag.ends_with(char::is_alphabetic);
            words.extend(flags.filter(is_bare).chain([command]).map(str::to_owned));
        }
    }
    assert!(words.len() > 50, "{words:?}");
    words
}

#[test]
fn the_completions_and_the_manual_know_every_command_and_flag() {
    let words = commands_and_flags();
    for arguments in ["completions bash", "completions zsh", "completions fish", "manual"] {
        let text = printed(arguments).replace("\\-", "-");
        for word in &words {
            assert!(text.contains(word), "`{arguments}` lacks {word}");
        }
    }
}

#[test]
fn the_manual_is_one_page_with_the_usual_sections() {
    let page = printed("manual");
    assert_eq!(page.matches("\n.TH cub3d 1").count(), 1);
    for section in ["NAME", "SYNOPSIS", "\"CUB3D CONVERT\"", "EXAMPLES", "\"EXIT STATUS\""] {
        assert_eq!(page.matches(&format!("\n.SH {section}\n")).count(), 1, "{section}");
    }
}

/// A folder with a copy of `maps/`, and the files that the examples make up.
fn folder_for_examples() -> Scratch {
    let scratch = Scratch::new();
    for (from, to) in [("maps", "maps"), ("textures", "textures"), ("maps/dungeons", ".")] {
        for entry in WalkDir::new(project(from)).into_iter().map(Result::unwrap) {
            if let Ok(bytes) = fs::read(entry.path()) {
                let name = entry.path().strip_prefix(project(from)).unwrap();
                scratch.write(&format!("{to}/{}", name.display()), bytes);
            }
        }
    }
    scratch.write("town.fomap", scratch.read("maps/dry_wells/maps/Dry_Wells.fomap"));
    scratch.write("bonus.cub", "11111\n1NAZ1\n11111");
    scratch.write("battle.map", scratch.read("maps/Sunken_Shrine.map"));
    scratch
}

#[test]
fn the_examples_in_the_help_work() {
    let (scratch, lines) = (folder_for_examples(), help_section("Examples:"));
    // The explanations share a column, unless the command is so long that it runs through it.
    let column = lines[0].rfind("  ").unwrap() + 2;
    let commands =
        lines.iter().map(|line| line.get(..column).filter(|it| it.ends_with(' ')).unwrap_or(line));
    let examples: Vec<_> = commands.filter_map(|it| it.strip_prefix("  cub3d")).collect();
    assert!(examples.len() >= 5, "{lines:?}");
    for arguments in examples {
        let run = scratch.run(arguments);
        match arguments.split_whitespace().next() {
            // The folder has broken maps in it.
            Some("check") => run.exits(1),
            Some(word) if word.chars().all(char::is_alphabetic) => run.exits(0),
            // Playing gets as far as looking for somewhere to draw.
            _ => run.exits(3),
        };
    }
}
