//! A fault as data: what it is, how much it matters and where it lies.
//!
//! Readers describe faults to a [`Report`], which applies the user's [`Policy`]. Only [`print`]
//! turns them into text.

mod code;
pub mod print;
mod report;

use glam::IVec2;
use serde::Serialize;

pub use code::Code;
pub use report::{Policy, Report};

use crate::text::{Line, count};

/// How much a [`Diagnostic`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// The map is rejected.
    Error,
    /// The map loads, but probably not as its author meant.
    Warning,
    /// Worth knowing.
    Note,
}

/// A run of characters on one line. Lines and columns count from 1, columns in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SourceSpan {
    /// The line.
    pub line: usize,
    /// The first character.
    pub column: usize,
    /// The number of characters.
    pub length: usize,
}

impl SourceSpan {
    /// One character.
    pub fn point(line: usize, column: usize) -> Self {
        Self { line, column, length: 1 }
    }

    /// The span of `part`, which must be a slice of the line's text.
    pub fn of(line: Line<'_>, part: &str) -> Self {
        let offset = part.as_ptr().addr().saturating_sub(line.text.as_ptr().addr());
        let column = line.text.get(..offset).map_or(0, |before| before.chars().count()) + 1;
        Self { line: line.number, column, length: part.chars().count() }
    }
}

/// Where on the map a fault lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    /// The level of the world.
    pub level: usize,
    /// The cell of that level.
    pub cell: IVec2,
    /// The cell as the file names it, in the form that `--at` takes.
    pub place: String,
}

/// One fault in a map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub(crate) severity: Severity,
    pub(crate) code: Code,
    pub(crate) message: String,
    pub(crate) span: Option<SourceSpan>,
    /// Words beside the caret.
    pub(crate) label: String,
    /// Other lines that take part in the fault.
    pub(crate) related: Vec<(SourceSpan, String)>,
    /// What to do about it.
    pub(crate) help: Option<String>,
    pub(crate) site: Option<Site>,
    /// How many lines to show above and below.
    pub(crate) context: usize,
}

impl Diagnostic {
    /// How much it matters.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The stable name of this kind of fault, such as `map-open`.
    pub fn code(&self) -> &'static str {
        self.code.name()
    }

    /// What is wrong, in words that may change between releases.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The line in the map file, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.span.map(|span| span.line)
    }

    /// The column in characters, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.span.map(|span| span.column)
    }

    /// The original Cub3D's name for it. That program knew only errors.
    pub(crate) fn classic(&self) -> Option<&'static str> {
        self.code.classic().filter(|_| self.severity == Severity::Error)
    }

    /// Its place for people, such as "line 22, column 11"; empty if it has none.
    pub(crate) fn whereabouts(&self) -> String {
        let in_file = self.span.map(|span| format!("line {}, column {}", span.line, span.column));
        let on_map = self
            .site
            .as_ref()
            .map(|site| site.place.clone())
            .filter(|place| !place.starts_with("line:"));
        on_map.into_iter().chain(in_file).collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn new(severity: Severity, code: Code, message: impl Into<String>) -> Self {
        Self {
            severity,
            code,
            message: message.into(),
            span: None,
            label: String::new(),
            related: Vec::new(),
            help: None,
            site: None,
            context: 0,
        }
    }

    pub(crate) fn error(code: Code, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, code, message)
    }

    pub(crate) fn warning(code: Code, message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, code, message)
    }

    pub(crate) fn note(code: Code, message: impl Into<String>) -> Self {
        Self::new(Severity::Note, code, message)
    }

    pub(crate) fn at(self, span: impl Into<Option<SourceSpan>>) -> Self {
        Self { span: span.into(), ..self }
    }

    pub(crate) fn label(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// Says beside the caret that there are more like it, if there are.
    pub(crate) fn first_of(self, count: usize) -> Self {
        if count > 1 { self.label(format!("the first of {count}")) } else { self }
    }

    pub(crate) fn also(mut self, span: SourceSpan, label: impl Into<String>) -> Self {
        self.related.push((span, label.into()));
        self
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub(crate) fn on(self, site: Site) -> Self {
        Self { site: Some(site), ..self }
    }

    pub(crate) fn with_context(self, context: usize) -> Self {
        Self { context, ..self }
    }
}

/// Faults as they are counted everywhere, such as "1 error, 2 warnings". Notes are not faults, and
/// with none this is empty.
pub fn tally(faults: &[Diagnostic]) -> String {
    let kinds = [(Severity::Error, "error"), (Severity::Warning, "warning")];
    let counts = kinds.into_iter().filter_map(|(severity, noun)| {
        let number = faults.iter().filter(|fault| fault.severity == severity).count();
        (number > 0).then(|| count(number, noun))
    });
    counts.collect::<Vec<_>>().join(", ")
}
