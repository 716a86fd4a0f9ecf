//! What this reader accepts and Map Explorer itself does not. Each kind is reported once.

use std::collections::BTreeMap;

use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};
use crate::text::Line;

/// One way of straying from the original's syntax.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Deviation {
    what: &'static str,
    help: &'static str,
}

impl Deviation {
    pub const CASE: Self = Self::new(
        "this letter case",
        "write tags and directions in lower case, and players in upper case",
    );
    pub const COMMENT: Self =
        Self::new("a comment after other words", "put the comment on a line of its own");
    pub const EARLY_COLOUR: Self =
        Self::new("`basecolor` before the size", "move it below `width` and `height`");
    pub const HASH: Self = Self::new("a `#` before a colour", "write only the digits");
    pub const SPACED_DASH: Self = Self::new("spaces around a dash", "write an area like `A1-B2`");
    pub const TAB: Self =
        Self::new("tabs and non-breaking spaces between words", "use plain spaces");
    const ENCODING: Self =
        Self::new("a byte-order mark or UTF-16", "save it as UTF-8 without a byte-order mark");

    const fn new(what: &'static str, help: &'static str) -> Self {
        Self { what, help }
    }
}

/// For each kind that a file has: where it first comes, and how often.
#[derive(Default)]
pub struct Deviations(BTreeMap<Deviation, (SourceSpan, usize)>);

impl Deviations {
    /// `part` is a slice of the line.
    pub fn note(&mut self, kind: Deviation, line: Line<'_>, part: &str) {
        let (_, count) = self.0.entry(kind).or_insert_with(|| (SourceSpan::of(line, part), 0));
        *count += 1;
    }

    pub fn note_encoding(&mut self) {
        self.0.insert(Deviation::ENCODING, (SourceSpan::point(1, 1), 1));
    }

    pub fn report(self, report: &mut Report) {
        for (Deviation { what, help }, (first, count)) in self.0 {
            let message = format!("Map Explorer itself rejects {what}");
            let fault = Diagnostic::warning(Code::OriginalRejects, message);
            report.warn(fault.at(first).first_of(count).help(help));
        }
    }
}
