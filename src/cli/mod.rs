//! The command line: one file for each command, and the exit codes.

mod arguments;
mod at;
mod bench;
mod check;
mod convert;
mod counter;
mod diff;
mod failure;
mod fix;
mod info;
mod manual;
mod new;
mod output;
mod plan;
mod play;
mod refusal;
mod render;
mod sight;
mod typed;
mod writing;

use std::path::Path;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};

use self::failure::{Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  cub3d                                         walk the built-in Engel; P opens the menu
  cub3d maps/                                   choose among the maps in a folder
  cub3d maps/Keep.cub --terminal                walk a map in the terminal
  cub3d --guess bonus.cub                       walk a map that has keys and characters of its own
  cub3d --inspect maps/broken/Engel.cub         be led to a map's leak
  cub3d fix maps/broken/Engel.cub -o ok.cub     seal it
  cub3d check --strict maps --report out.html   check a folder by the classic rules
  cub3d render maps/Engel.cub -o view.png       draw one frame, with no display
  cub3d plan town.fomap -o plan.png             draw a map from above
  cub3d sight battle.map C12                    list the squares seen from C12
  cub3d new --kind maze -o maze.cub             make a classic map, with its textures
  cub3d convert dungeons.dat --floor -1 -o b1.cub
                                                make a classic level from another format

Exit codes: 0 success, 1 invalid input, 2 wrong usage, 3 neither display nor terminal, or cannot write.";

/// A first-person raycasting game and map checker
#[derive(Debug, Parser)]
#[command(name = "cub3d", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Validate maps, or every map under a folder
    Check(check::Args),
    /// Show a map's size, its contents and what can be reached
    Info(info::Args),
    /// Draw one first-person frame, with no display
    Render(render::Args),
    /// Draw a map from above, with its faults
    Plan(plan::Args),
    /// Seal a leaking .cub map: prints a diff, and saves only when asked
    Fix(fix::Args),
    /// Write a new classic .cub map, with its textures: a room, a maze or a dungeon
    New(new::Args),
    /// Turn any map into a classic .cub, or a texture into .png or .xpm
    Convert(convert::Args),
    /// Answer line of sight on a Map Explorer map
    Sight(sight::Args),
    /// Time the frames of one full turn on the spot
    Bench(bench::Args),
    /// Print the script that completes cub3d's commands and flags in a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, for man
    Manual,
}

/// Runs the `cub3d` command. It is public only so that the binary can call it.
pub fn main() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| {
        let clearer =
            || mistyped_command().or_else(misplaced_command).or_else(|| many_maps(&error));
        error.use_stderr().then(clearer).flatten().unwrap_or(error).exit()
    });
    let outcome = match cli.command {
        None => play::run(&cli.play),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Info(args)) => info::run(&args),
        Some(Command::Render(args)) => render::run(&args),
        Some(Command::Plan(args)) => plan::run(&args),
        Some(Command::Fix(args)) => fix::run(&args),
        Some(Command::New(args)) => new::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Sight(args)) => sight::run(&args),
        Some(Command::Completions { shell }) => manual::completions(Cli::command(), shell),
        Some(Command::Manual) => manual::manual(Cli::command(), EXAMPLES),
        Some(Command::Bench(args)) => bench::run(&args),
    };
    let (code, heading, message) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Rejected) => return ExitCode::from(1),
        Err(Failure::Input(message)) => (1, "Error\n", message),
        Err(Failure::Usage(message)) => (2, "", message),
        Err(Failure::Surroundings(message)) => (3, "", message),
    };
    output::complain(&format!("{heading}error: {}\n", crate::text::printable(&message)));
    ExitCode::from(code)
}

/// In `cub3d chek map.cub`, clap takes `chek` for the map to play. A parser that knows only the
/// commands gives the better message, with its suggestion.
fn mistyped_command() -> Option<clap::Error> {
    let arguments = std::env::args_os().take(2);
    let is_word = std::env::args_os()
        .nth(1)?
        .to_str()
        .is_some_and(|word| word.chars().all(char::is_alphabetic) && !Path::new(word).exists());
    let error = Command::augment_subcommands(clap::Command::new("cub3d"))
        .try_get_matches_from(arguments)
        .err()?;
    (is_word && error.kind() == ErrorKind::InvalidSubcommand).then_some(error)
}

/// For `cub3d --strict check map.cub` and `cub3d map.cub check`.
fn misplaced_command() -> Option<clap::Error> {
    let mut arguments = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let first = arguments.next().filter(|first| !Command::has_subcommand(first))?;
    let command = arguments.find(|word| Command::has_subcommand(word))?;
    let things = if first.starts_with('-') { "flags" } else { "maps" };
    Some(clap::Error::raw(
        ErrorKind::ArgumentConflict,
        format!("{things} go after the command: cub3d {command} [OPTIONS] ...\n"),
    ))
}

/// In `cub3d maps/*.cub`, clap takes the second map for a command.
fn many_maps(error: &clap::Error) -> Option<clap::Error> {
    let message = "one map is played at a time: name a folder to choose among its maps, \
                   or check them all with `cub3d check`\n";
    let is_stray_word = error.kind() == ErrorKind::ArgumentConflict
        && error.get(ContextKind::InvalidSubcommand).is_some();
    is_stray_word.then(|| clap::Error::raw(ErrorKind::ArgumentConflict, message))
}
