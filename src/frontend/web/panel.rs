//! What the page shows beside the view: a map's verdict, its faults and its text.

use serde::Serialize;

use crate::diagnostic::{self, Code, Diagnostic, Severity, print};
use crate::export::fix::{self, Reading};
use crate::files::{self, FileSource};
use crate::formats::{Loaded, Loader, Options};
use crate::text::printable;

/// A longer text would make the browser's text area too slow to type in.
const MAX_SHOWN_BYTES: usize = 1 << 20;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Panel {
    /// The file's name.
    name: String,
    /// Such as "1 error, 2 warnings"; empty if it has no faults.
    tally: String,
    faults: Vec<Fault>,
    /// Nothing if it is too long to show.
    text: Option<String>,
    /// While this stays the same, the text is what the pane sent, which may have been typed in since.
    revision: u32,
    /// Whether it is a `.cub` file that could be read.
    is_cub: bool,
    can_seal: bool,
    can_guess: bool,
}

#[derive(Serialize)]
struct Fault {
    severity: Severity,
    /// As the command line prints it.
    text: String,
    /// Such as "line 22, column 11"; empty if it has none.
    place: String,
    line: Option<usize>,
    column: Option<usize>,
    /// How many characters it covers.
    length: usize,
}

impl Panel {
    pub fn new(files: &dyn FileSource, loaded: &Loaded, revision: u32) -> Self {
        let Loaded { path, text, diagnostics, .. } = loaded;
        let guessed = Loader::new(files).try_guess(loaded, &Options::default());
        let is_unread = |it: &Diagnostic| matches!(it.code, Code::TooLarge | Code::FileUnreadable);
        let fault = |fault: Diagnostic| Fault {
            severity: fault.severity,
            place: fault.whereabouts(),
            line: fault.line(),
            column: fault.column(),
            length: fault.span.map_or(0, |span| span.length),
            text: print::human(path, text, &[fault], false).trim_end().into(),
        };
        Self {
            name: printable(&path.file_name().unwrap_or_default().to_string_lossy()).into(),
            tally: diagnostic::tally(diagnostics),
            faults: listed_faults(loaded).into_iter().map(fault).collect(),
            text: (text.string.len() <= MAX_SHOWN_BYTES).then(|| text.string.clone()),
            revision,
            is_cub: files::extension(path) == "cub"
                && !(text.string.is_empty() && diagnostics.iter().any(is_unread)),
            can_seal: fix::would_help(loaded, guessed.as_ref()) == Some(Reading::Plain)
                || loaded.is_ok()
                    && diagnostics.iter().any(|it| it.code == Code::MapOpenUnreachable),
            can_guess: guessed.as_ref().is_some_and(|guessed| {
                guessed.count(Severity::Error) < loaded.count(Severity::Error)
                    && guessed.guess().is_some()
            }),
        }
    }
}

/// The faults in a map's panel.
pub fn listed_faults(loaded: &Loaded) -> Vec<Diagnostic> {
    print::condensed(&loaded.diagnostics, Severity::Note)
}
