//! The limits, divided among maps that are read at the same time.
//!
//! One map at every limit fits in 1 GiB. So do several at once, if each has only its share of each
//! limit. A map that needs more is refused before it takes the memory, and can be read again alone.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use crate::diagnostic::{Code, Diagnostic};
use crate::files::{FileSource, MAX_FILE_BYTES};

/// One of this many equal parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share(pub usize);

impl Share {
    /// That of a map that is read alone.
    pub const WHOLE: Self = Self(1);

    /// This much of a limit.
    pub(super) fn of(self, limit: usize) -> usize {
        limit / self.0
    }

    /// The length of the longest file that is read.
    pub(super) fn file_bytes(self) -> u64 {
        MAX_FILE_BYTES / self.0 as u64
    }

    /// Refuses an amount that is over this much of its limit, so an estimate that is too high only
    /// costs time. With the whole, nothing is refused: the reader has a better message for that.
    pub(super) fn check(self, amount: usize, limit: usize) -> Result<(), Box<Diagnostic>> {
        let fits = self == Self::WHOLE || amount <= self.of(limit);
        if fits { Ok(()) } else { Err(Box::new(Self::exceeded())) }
    }

    pub(super) fn exceeded() -> Diagnostic {
        Diagnostic::error(Code::TooLarge, "The map is too large to be read beside others")
    }
}

/// The files that maps refer to, of which none is read that is longer than its share.
#[derive(Debug)]
pub struct RationedFiles<'a> {
    pub all: &'a dyn FileSource,
    pub share: Share,
    has_refused: AtomicBool,
}

impl<'a> RationedFiles<'a> {
    pub fn new(all: &'a dyn FileSource, share: Share) -> Self {
        Self { all, share, has_refused: AtomicBool::new(false) }
    }

    /// Whether a file was too long. The caches remember it as unreadable, so any map may be misread
    /// from then on.
    pub fn has_refused(&self) -> bool {
        self.has_refused.load(Ordering::Relaxed)
    }
}

impl FileSource for RationedFiles<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let bytes = self.all.read_within(path, self.share.file_bytes());
        if bytes.as_ref().is_err_and(|error| error.kind() == ErrorKind::FileTooLarge) {
            self.has_refused.store(true, Ordering::Relaxed);
        }
        bytes
    }

    fn is_file(&self, path: &Path) -> bool {
        self.all.is_file(path)
    }

    fn canonical(&self, path: &Path) -> Option<PathBuf> {
        self.all.canonical(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.all.list(folder)
    }

    fn search(&self, root: &Path, depth: usize) -> Vec<PathBuf> {
        self.all.search(root, depth)
    }
}
