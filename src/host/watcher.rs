//! Notices when a map or one of its pictures is saved.
//!
//! Files are polled by name. That needs no support from the system, works on network and WSL drives,
//! and does not care whether an editor writes in place or renames a new file over the old.

use std::collections::HashMap;
use std::path::PathBuf;

use crate::files::Storage;

/// Seconds between checks. A save is loaded at the first check that finds it unchanged.
const INTERVAL: f64 = 0.05;

/// A FOnline map may depend on thousands of files. Each check looks at two batches of this many: the
/// first of the list, which has the map itself, and one of the later batches, which take turns.
const FILES_PER_CHECK: usize = 48;

/// The files that a map was read from.
#[derive(Debug)]
pub struct Watcher {
    storage: &'static dyn Storage,
    /// Each with its stamp, if it is there.
    files: Vec<(PathBuf, Option<u64>)>,
    /// Where the later batch that was last checked begins.
    cursor: usize,
    until_check: f64,
    /// Whether the last check found a change.
    changed: bool,
}

impl Watcher {
    pub fn new(storage: &'static dyn Storage, paths: &[PathBuf]) -> Self {
        let mut watcher =
            Self { storage, files: Vec::new(), cursor: 0, until_check: INTERVAL, changed: false };
        watcher.watch(paths);
        watcher
    }

    /// Watches these files from now on. One that was already watched keeps its stamp, so that a save
    /// made while the map was loading is not missed.
    pub fn watch(&mut self, paths: &[PathBuf]) {
        let known: HashMap<PathBuf, Option<u64>> = self.files.drain(..).collect();
        let stamped = |path: &PathBuf| {
            (path.clone(), known.get(path).copied().unwrap_or_else(|| self.storage.stamp(path)))
        };
        self.files.extend(paths.iter().map(stamped));
    }

    /// Lets `seconds` pass. Returns whether a file has changed, and has since stopped changing.
    pub fn poll(&mut self, seconds: f64) -> bool {
        self.until_check -= seconds;
        if self.until_check > 0.0 {
            return false;
        }
        self.until_check = INTERVAL;
        let was_changed = self.changed;
        self.changed = self.check();
        was_changed && !self.changed
    }

    /// Returns whether a file of this check's two batches has changed.
    fn check(&mut self) -> bool {
        let count = self.files.len();
        self.cursor += FILES_PER_CHECK;
        if self.cursor >= count {
            self.cursor = FILES_PER_CHECK;
        }
        let batch = |start: usize| start..count.min(start + FILES_PER_CHECK);
        let mut changed = false;
        for index in batch(0).chain(batch(self.cursor)) {
            let (path, known) = &mut self.files[index];
            let now = self.storage.stamp(path);
            changed |= std::mem::replace(known, now) != now;
        }
        changed
    }
}
