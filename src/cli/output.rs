//! Results to standard output, diagnostics to standard error, and files to disk.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{Failure, Outcome};
use crate::diagnostic::{Diagnostic, print};
use crate::formats::Loaded;
use crate::frontend::terminal;
use crate::{disk, files, text};

/// What to say after [`replace_map`].
pub const WHERE_TEXTURES_ARE_FOUND: &str =
    "Classic programs, and `check --strict`, find them when run from the map's folder.\n";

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

/// Some of a map's faults as text.
pub fn faults(loaded: &Loaded, chosen: &[Diagnostic]) -> String {
    print::human(&loaded.path, &loaded.text, chosen, has_colour(&io::stderr()))
}

/// The object that `check --json` prints for a map.
pub fn verdict_json(loaded: &Loaded) -> Value {
    let diagnostics: Vec<_> = loaded.diagnostics.iter().map(print::json).collect();
    json!({ "path": loaded.path.to_string_lossy(), "ok": loaded.is_ok(), "diagnostics": diagnostics })
}

/// Writes a file atomically, unless it is read-only or one of the `inputs`.
pub fn save(path: &Path, bytes: &[u8], inputs: &[PathBuf]) -> Outcome {
    check_output(path, inputs, None)?;
    replace(path, bytes)
}

/// Refuses one of the `inputs`, and a read-only file. `force` is that flag, if the command has it.
pub fn check_output(path: &Path, inputs: &[PathBuf], force: Option<bool>) -> Outcome {
    let shown = path.display();
    if inputs.iter().any(|input| disk::same(path, input)) {
        let message = format!("{shown} is an input of this command: choose another output");
        return Err(Failure::Usage(message));
    }
    if force != Some(true) && disk::is_read_only(path) {
        let way_out = force.map_or("", |_| "; --force replaces it anyway");
        return Err(Failure::Surroundings(format!(
            "cannot write {shown}: it is read-only{way_out}"
        )));
    }
    Ok(())
}

/// Writes a file that has passed [`check_output`].
pub fn replace(path: &Path, bytes: &[u8]) -> Outcome {
    disk::replace(path, bytes).map_err(|error| cannot_write(path, &error))
}

/// Writes a classic map, and its textures in their `folder`. All have passed [`check_output`].
pub fn replace_map(
    path: &Path,
    map: &str,
    folder: &Path,
    textures: &[(PathBuf, Vec<u8>)],
) -> Outcome {
    if !folder.is_dir() {
        std::fs::create_dir(folder).map_err(|error| cannot_write(folder, &error))?;
    }
    textures.iter().try_for_each(|(path, bytes)| replace(path, bytes))?;
    // The map comes last, so that there is never one without its textures.
    replace(path, map.as_bytes())
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::Surroundings(format!("cannot write {}: {}", path.display(), files::reason(error)))
}
