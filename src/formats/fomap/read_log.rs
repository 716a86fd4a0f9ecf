//! A game's prototypes and locations are read once for all of its maps, but each map must be told
//! which files those were, and what was wrong with them.

use std::io;
use std::path::{Path, PathBuf};

use crate::diagnostic::{Code, Diagnostic};
use crate::files;
use crate::formats::ReadContext;

/// The files that were read, and their faults.
#[derive(Debug, Default)]
pub struct ReadLog {
    pub inputs: Vec<PathBuf>,
    pub faults: Vec<Diagnostic>,
}

impl ReadLog {
    /// `contents` is what the file should have held, such as "prototypes".
    pub fn add_unreadable(&mut self, contents: &str, path: &Path, error: &io::Error) {
        let (path, reason) = (path.display(), files::reason(error));
        let message = format!("Cannot read the {contents} in {path}: {reason}");
        self.faults.push(Diagnostic::warning(Code::FileUnreadable, message));
    }

    /// Makes the files and the faults one map's own.
    pub fn replay(&self, context: &mut ReadContext<'_>) {
        context.inputs.extend_from_slice(&self.inputs);
        for fault in &self.faults {
            context.report.warn(fault.clone());
        }
    }
}
