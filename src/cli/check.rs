//! `cub3d check PATH...`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use serde_json::Value;
use walkdir::WalkDir;

use super::arguments::{MapArgs, output_named};
use super::counter::Counter;
use super::refusal::Refusal;
use super::{Failure, Outcome, output, writing};
use crate::diagnostic::{self, Code, Severity, print};
use crate::disk::Disk;
use crate::export::report;
use crate::formats::{self, Loaded, Loader, Options, Share};
use crate::text::count;

/// The most maps that are read at a time. With more, real ones would not fit in their share.
const MAX_AT_ONCE: usize = 8;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Maps, and folders to search for maps
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Print one JSON object for each map
    #[arg(long)]
    json: bool,
    /// Print one line for each map, and no faults
    #[arg(short, long)]
    quiet: bool,
    /// Also write one HTML page with every map's plan, first view and faults
    #[arg(long, value_name = "OUT.html", value_parser = output_named(&["html", "htm"]))]
    report: Option<PathBuf>,
    #[command(flatten)]
    map_args: MapArgs,
}

/// What is kept of a checked map. Its world is not, so a large folder needs little memory.
struct Checked {
    ok: bool,
    /// Whether `--strict` would fail it, or if it has failed, whether `--guess` would open it.
    flag_changes_verdict: bool,
    /// Whether it went past a limit, which may only have been its share of one.
    is_too_large: bool,
    faults: String,
    summary: String,
    json: Value,
    section: Option<report::Section>,
    /// What the report must not be written over.
    inputs: Vec<PathBuf>,
}

impl Checked {
    fn new(path: &Path, loader: &Loader<'_>, options: &Options, args: &Args, maps: usize) -> Self {
        let loaded = &loader.load(path, options);
        let ok = loaded.is_ok();
        let refusal = Refusal { loaded, guessed: loader.try_guess(loaded, options) };
        let flags = &args.map_args.typed;
        let faults = match ok {
            _ if args.quiet => String::new(),
            true if args.json => String::new(),
            true => output::faults(loaded, &print::condensed(&loaded.diagnostics, Severity::Note)),
            false => {
                refusal.text(Severity::Note, flags, flags.command("cub3d check", " --guess", path))
            }
        };
        let remark = match ok {
            true if loaded.strict_failures.is_empty() => None,
            // Without the guess, it would fail for other reasons than these.
            true if options.is_guessing() => Some("--strict would fail it".into()),
            true => Some(format!(
                "--strict would fail it: {}",
                names(loaded.strict_failures.iter().copied())
            )),
            false => refusal.opens_with_guess().then(|| "--guess opens it".into()),
        };
        let readings = std::iter::once(loaded).chain(&refusal.guessed);
        Self {
            ok,
            flag_changes_verdict: remark.is_some(),
            is_too_large: readings.flat_map(Loaded::errors).any(|it| it.code == Code::TooLarge),
            faults,
            summary: summary(loaded, args.quiet, remark),
            json: output::verdict_json(loaded),
            section: args.report.is_some().then(|| report::Section::new(loaded, maps)),
            inputs: if args.report.is_some() { loaded.inputs.clone() } else { Vec::new() },
        }
    }
}

/// A map's one line. If its faults are not printed, it names their codes.
fn summary(loaded: &Loaded, with_codes: bool, remark: Option<String>) -> String {
    let worst = if loaded.is_ok() { Severity::Warning } else { Severity::Error };
    let codes = loaded.diagnostics.iter().filter(|it| it.severity == worst).map(|it| it.code);
    let counts = Some(diagnostic::tally(&loaded.diagnostics)).filter(|it| !it.is_empty());
    let counts = counts.map(|it| if with_codes { format!("{it}: {}", names(codes)) } else { it });
    let details = counts.into_iter().chain(remark).collect::<Vec<_>>().join("; ");
    let details = if details.is_empty() { details } else { format!(" ({details})") };
    let verdict = if loaded.is_ok() { "ok  " } else { "FAIL" };
    format!("{verdict} {}{details}\n", output::shown(&loaded.path))
}

fn names(codes: impl Iterator<Item = Code>) -> String {
    Vec::from_iter(BTreeSet::from_iter(codes.map(Code::name))).join(", ")
}

/// The last lines, for more than one map.
fn totals(checked: &[Checked]) -> String {
    let number = |test: fn(&Checked) -> bool| checked.iter().filter(|map| test(map)).count();
    let (ok, failed) = (number(|map| map.ok), number(|map| !map.ok));
    let mut text = format!("\n{}: {ok} ok, {failed} failed\n", count(checked.len(), "map"));
    if let lenient @ 1.. = number(|map| map.ok && map.flag_changes_verdict) {
        text += &format!("--strict would fail {lenient} of those that are ok\n");
    }
    if let dialects @ 1.. = number(|map| !map.ok && map.flag_changes_verdict) {
        text += &format!("--guess opens {dialects} of those that failed\n");
    }
    text
}

/// Checks several maps at a time, each within its share of the memory, and then the larger ones alone.
fn check_all(paths: &[PathBuf], args: &Args) -> Outcome<Vec<Checked>> {
    let options = args.map_args.options()?;
    let counter = Counter::new(paths.len(), "maps");
    let at_once = rayon::current_num_threads().min(MAX_AT_ONCE).min(paths.len());
    let mut results: Vec<Option<Checked>> = paths.iter().map(|_| None).collect();
    for share in [Share(at_once), Share::WHOLE] {
        let loader = Loader::with_share(&Disk, share);
        let waiting = paths.iter().zip(&mut results).filter(|(_, result)| result.is_none());
        let queue = Mutex::new(waiting);
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        // A task for each share. With one for each map, rayon would begin more while some wait.
        (0..share.0).into_par_iter().for_each(|_| {
            while let Some((path, result)) = next() {
                let checked = Checked::new(path, &loader, &options, args, paths.len());
                if share == Share::WHOLE || !checked.is_too_large {
                    *result = Some(checked);
                    counter.advance();
                }
            }
        });
    }
    Ok(results.into_iter().flatten().collect())
}

pub fn run(args: &Args) -> Outcome {
    let paths: Vec<PathBuf> = args.paths.iter().flat_map(|path| maps_in(path)).collect();
    let checked = check_all(&paths, args)?;
    let failed = checked.iter().filter(|map| !map.ok).count();
    if failed > 0 {
        output::complain("Error\n");
    }
    for map in &checked {
        output::complain(&map.faults);
        if args.json { output::say_json(&map.json) } else { output::say(&map.summary) }?;
    }
    if checked.len() > 1 && !args.json && !args.quiet {
        output::say(&totals(&checked))?;
    }
    if let Some(path) = &args.report {
        let page = report::page(checked.iter().filter_map(|map| map.section.as_ref()).collect());
        let inputs: Vec<PathBuf> = checked.into_iter().flat_map(|map| map.inputs).collect();
        writing::save(path, page.as_bytes(), &inputs)?;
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
