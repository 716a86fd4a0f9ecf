//! `cub3d fix MAP`.

use std::path::PathBuf;

use crossterm::style::Stylize;

use super::arguments::{MapArgs, output_named};
use super::{Failure, Outcome, diff, output, writing};
use crate::diagnostic::Code;
use crate::disk::Disk;
use crate::export::fix::{self, Sealed};
use crate::formats::Loader;
use crate::formats::cub::CubModel;
use crate::text::{Text, printable_but};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The .cub map to seal; with --strict, floor that cannot be reached is sealed too
    map: PathBuf,
    /// Save the sealed map here
    #[arg(short, long, value_name = "OUT.cub", conflicts_with = "write", value_parser = output_named(&["cub"]))]
    output: Option<PathBuf>,
    /// Save the sealed map over MAP
    #[arg(long)]
    write: bool,
    /// Replace a file even if it is read-only
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    map_args: MapArgs,
}

pub fn run(args: &Args) -> Outcome {
    let (options, loader) = (args.map_args.options()?, Loader::new(&Disk));
    let loaded = loader.load(&args.map, &options);
    let Some(map) = &loaded.map else { return args.map_args.accept(&loaded) };
    let model =
        map.model_as::<CubModel>().ok_or(Failure::Usage("fix works on .cub maps only".into()))?;
    if model.layout.has_void_between_cells() && !loaded.is_ok() {
        // Walls in all its gaps would make it another map.
        return args.map_args.accept(&loaded);
    }

    let everywhere = options.policy.forbids(Code::MapOpenUnreachable);
    let Sealed { edits, lines, bytes } =
        fix::seal(&loaded.text, &model.layout, everywhere).map_err(Failure::Input)?;
    let saved_to = match &args.output {
        Some(path) => Some((path, &loaded.inputs[..])),
        None => (args.write && !edits.is_empty()).then_some((&args.map, &[][..])),
    };
    if let Some((path, inputs)) = saved_to {
        writing::check_output(path, inputs, Some(args.force))?;
        writing::replace(path, &bytes)?;
    }
    let saved_to = saved_to.map(|(path, _)| path);
    output::say(&coloured(diff::unified(&output::shown(&args.map), &loaded.text, &lines)))?;
    drop(loaded);
    let sealed = loader.load_bytes(&args.map, bytes, &options);

    // Whatever else is wrong with the map is reported first, since `Error` must be the first line.
    let verdict = args.map_args.accept(&sealed);
    let added = edits.summary();
    output::complain(&match (edits.is_empty(), saved_to) {
        (true, _) => "There is nothing to seal.\n".to_owned(),
        (false, Some(path)) => format!("Added {added} and saved {}.\n", output::shown(path)),
        (false, None) => {
            format!("This would add {added}. Nothing was saved: use --write or -o OUT.\n")
        }
    });
    verdict
}

/// A diff that is safe to print, and coloured on a terminal.
fn coloured(diff: String) -> String {
    let unified = Text::from(diff);
    let has_colour = output::has_colour(&std::io::stdout());
    let lines = unified.lines().map(|line| {
        let text = printable_but(line.text, '\t');
        let ending = if line.ending == "\r" { "\n" } else { line.ending };
        match text.chars().next() {
            Some('-') if has_colour => format!("{}{ending}", text.dark_red()),
            Some('+') if has_colour => format!("{}{ending}", text.dark_green()),
            _ => text + ending,
        }
    });
    lines.collect()
}
