//! Results to standard output, diagnostics to standard error, and files to disk.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{Failure, Outcome};
use crate::diagnostic::{Code, Severity, print};
use crate::formats::Loaded;
use crate::formats::cub::CubModel;
use crate::frontend::terminal;
use crate::{disk, files, text};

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

/// Tells of something that went wrong, and does not end the command.
pub fn warn(reason: &str) {
    complain(&format!("warning: {}\n", text::printable(reason)));
}

/// Whether to colour what goes to `stream`.
pub fn has_colour(stream: &impl IsTerminal) -> bool {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    stream.is_terminal() && !is_set("NO_COLOR") && terminal::has_escapes()
}

/// A path that is safe to print.
pub fn shown(path: &Path) -> String {
    text::printable(&path.to_string_lossy()).into_owned()
}

/// A map's faults as text, down to the severity `least`.
pub fn faults(loaded: &Loaded, least: Severity) -> String {
    let chosen = print::condensed(&loaded.diagnostics, least);
    print::human(&loaded.path, &loaded.text, &chosen, has_colour(&io::stderr()))
}

/// What follows the faults of a rejected map: the commands that would help.
pub fn advice(loaded: &Loaded) -> String {
    let path = shown(&loaded.path);
    let mut advice =
        format!("{path} has {}.\n", text::count(loaded.count(Severity::Error), "error"));
    let is_plain = |character: char| character.is_alphanumeric() || "+-./_:\\".contains(character);
    let word = if path.chars().all(is_plain) {
        path
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    };
    if let Some(map) = &loaded.map {
        advice += &format!("  See it:  cub3d --inspect {word}\n");
        let leaks = loaded.diagnostics.iter().any(|fault| fault.code == Code::MapOpen);
        if leaks && map.model_as::<CubModel>().is_some() {
            advice += &format!("  Seal it: cub3d fix {word}\n");
        }
    }
    advice + "\n"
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
    refuse_inputs(path, inputs)?;
    disk::write(path, bytes).map_err(|error| cannot_write(path, &error))
}

pub fn refuse_inputs(path: &Path, inputs: &[PathBuf]) -> Outcome {
    if path.exists() && inputs.iter().any(|input| disk::same(input, path)) {
        return Err(Failure::Usage(format!(
            "{} is an input of this command: choose another output",
            path.display()
        )));
    }
    Ok(())
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::Surroundings(format!("cannot write {}: {}", path.display(), files::reason(error)))
}
