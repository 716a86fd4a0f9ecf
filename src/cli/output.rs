//! Results to standard output, diagnostics to standard error, and files to disk.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{Failure, Outcome};
use crate::diagnostic::{Diagnostic, Severity, print};
use crate::formats::Loaded;
use crate::{files, text};

/// Writes a result. A reader that has stopped listening, such as `head`, is no failure.
pub fn say(text: &str) -> Outcome {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::Surroundings(
            format!("cannot write the result: {}", files::reason(&error)),
        )),
        _ => Ok(()),
    }
}

/// Writes one line of JSON. Characters that JSON allows raw but a terminal acts on are escaped.
pub fn say_json(value: &Value) -> Outcome {
    let mut line = String::new();
    for character in value.to_string().chars() {
        match text::is_unprintable(character) {
            true => line += &format!("\\u{:04x}", u32::from(character)),
            false => line.push(character),
        }
    }
    say(&(line + "\n"))
}

/// Writes to standard error. If that fails, there is nowhere left to say so.
pub fn complain(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Whether to colour what goes to `stream`.
pub fn has_colour(stream: &impl IsTerminal) -> bool {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    stream.is_terminal()
        && !is_set("NO_COLOR")
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// A path that is safe to print.
pub fn shown(path: &Path) -> String {
    text::printable(&path.to_string_lossy()).into_owned()
}

/// A map's faults as text, down to the severity `least`. Of each kind of note, only the first is
/// shown in full.
pub fn faults(loaded: &Loaded, least: Severity) -> String {
    let mut chosen: Vec<Diagnostic> = Vec::new();
    for fault in loaded.diagnostics.iter().filter(|fault| fault.severity <= least) {
        let is_alike =
            |other: &Diagnostic| other.severity == Severity::Note && other.message == fault.message;
        if fault.severity != Severity::Note {
            chosen.push(fault.clone());
        } else if !chosen.iter().any(is_alike) {
            let alike = loaded.diagnostics.iter().filter(|other| is_alike(other)).count();
            let label = if alike > 1 {
                format!("the first of {alike}; --json lists them")
            } else {
                fault.label.clone()
            };
            chosen.push(fault.clone().label(label));
        }
    }
    print::human(&loaded.path, &loaded.text, &chosen, has_colour(&io::stderr()))
}

/// What follows the faults of a rejected map.
pub fn advice(loaded: &Loaded) -> String {
    format!(
        "{} has {}.\n",
        shown(&loaded.path),
        text::count(loaded.count(Severity::Error), "error")
    )
}

/// The object that `check --json` prints for a map.
pub fn verdict_json(loaded: &Loaded) -> Value {
    let diagnostics: Vec<_> = loaded.diagnostics.iter().map(print::json).collect();
    json!({ "path": loaded.path.to_string_lossy(), "ok": loaded.is_ok(), "diagnostics": diagnostics })
}

/// Prints a map's faults, and fails if it has errors. Testers at 42 expect `Error` on the first line.
pub fn accept(loaded: &Loaded) -> Outcome {
    if loaded.is_ok() {
        complain(&faults(loaded, Severity::Warning));
        return Ok(());
    }
    complain(&format!("Error\n{}{}", faults(loaded, Severity::Warning), advice(loaded)));
    Err(Failure::Rejected)
}

/// Writes a file atomically, unless it is one of the `inputs`.
pub fn save(path: &Path, bytes: &[u8], inputs: &[PathBuf]) -> Outcome {
    if inputs.iter().any(|input| files::same(input, path)) {
        return Err(Failure::Usage(format!(
            "{} is an input of this command: choose another output",
            path.display()
        )));
    }
    let failure =
        |error: io::Error| format!("cannot write {}: {}", path.display(), files::reason(&error));
    files::write(path, bytes).map_err(|error| Failure::Surroundings(failure(error)))
}
