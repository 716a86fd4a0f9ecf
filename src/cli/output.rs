//! Results to standard output, and diagnostics to standard error.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use serde_json::{Value, json};

use super::{Failure, Outcome};
use crate::diagnostic::{Diagnostic, print};
use crate::formats::Loaded;
use crate::frontend::terminal;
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
