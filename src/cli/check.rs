//! `cub3d check PATH...`.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde_json::Value;
use walkdir::WalkDir;

use super::arguments::{MapArgs, output_named};
use super::counter::Counter;
use super::{Failure, Outcome, output};
use crate::diagnostic::Severity;
use crate::disk::Disk;
use crate::export::report;
use crate::formats::{self, Loaded, Loader};
use crate::text::count;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Maps, and folders to search for maps
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Print one JSON object for each map
    #[arg(long)]
    json: bool,
    /// Also write one HTML page with every map's plan, first view and faults
    #[arg(long, value_name = "OUT.html", value_parser = output_named(&["html", "htm"]))]
    report: Option<PathBuf>,
    #[command(flatten)]
    map_args: MapArgs,
}

/// What is kept of a checked map. Its world is not, so a large folder needs little memory.
struct Checked {
    ok: bool,
    faults: String,
    summary: String,
    json: Value,
    section: Option<report::Section>,
    inputs: Vec<PathBuf>,
}

impl Checked {
    fn new(loaded: &Loaded, args: &Args) -> Self {
        let ok = loaded.is_ok();
        let mut faults =
            if ok && args.json { String::new() } else { output::faults(loaded, Severity::Note) };
        if !ok {
            faults += &output::advice(loaded);
        }
        let counts = [(Severity::Error, "error"), (Severity::Warning, "warning")]
            .map(|(severity, noun)| (loaded.count(severity), noun));
        let counts: Vec<_> = counts
            .into_iter()
            .filter(|&(number, _)| number > 0)
            .map(|(number, noun)| count(number, noun))
            .collect();
        let counts =
            if counts.is_empty() { String::new() } else { format!(" ({})", counts.join(", ")) };
        let summary = format!(
            "{} {}{counts}\n",
            if ok { "ok  " } else { "FAIL" },
            output::shown(&loaded.path)
        );
        let section = args.report.is_some().then(|| report::Section::new(loaded));
        Self {
            ok,
            faults,
            summary,
            json: output::verdict_json(loaded),
            section,
            inputs: loaded.inputs.clone(),
        }
    }
}

pub fn run(args: &Args) -> Outcome {
    let options = args.map_args.options()?;
    let paths: Vec<PathBuf> = args.paths.iter().flat_map(|path| maps_in(path)).collect();
    let loader = Loader::new(&Disk);
    let counter = Counter::new(paths.len());
    let check = |path: &PathBuf| Checked::new(&loader.load(path, &options), args);
    let checked: Vec<Checked> =
        paths.par_iter().map(check).inspect(|_| counter.advance()).collect();
    drop(counter);

    let failed = checked.iter().filter(|map| !map.ok).count();
    if failed > 0 {
        output::complain("Error\n");
    }
    for map in &checked {
        output::complain(&map.faults);
        if args.json { output::say_json(&map.json) } else { output::say(&map.summary) }?;
    }
    if checked.len() > 1 && !args.json {
        output::say(&format!(
            "\n{}: {} ok, {failed} failed\n",
            count(checked.len(), "map"),
            checked.len() - failed
        ))?;
    }
    if let Some(path) = &args.report {
        let page = report::page(checked.iter().filter_map(|map| map.section.as_ref()).collect());
        let inputs: Vec<PathBuf> = checked.into_iter().flat_map(|map| map.inputs).collect();
        output::save(path, page.as_bytes(), &inputs)?;
    }
    if failed > 0 { Err(Failure::Rejected) } else { Ok(()) }
}

/// The maps under a folder in the order of their names; or else `path` itself. What cannot be
/// searched, and a folder with no maps, are listed too, so that they are reported.
fn maps_in(path: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in path.is_dir().then(|| WalkDir::new(path).sort_by_file_name()).into_iter().flatten()
    {
        match entry {
            Ok(entry) if !entry.file_type().is_dir() && formats::is_map(entry.path()) => {
                found.push(entry.into_path())
            }
            Ok(_) => {}
            Err(error) => found.extend(error.path().map(Path::to_owned)),
        }
    }
    if found.is_empty() { vec![path.to_owned()] } else { found }
}
