//! Notices when a map or one of its pictures is saved.
//!
//! Files are polled by name. That needs no support from the system, works on network and WSL drives,
//! and does not care whether an editor writes in place or renames a new file over the old.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::disk::Disk;
use crate::formats::{Loaded, Loader, Options};

/// Seconds between looks. A save is loaded at the first look that finds it unchanged.
const INTERVAL: f64 = 0.05;

/// Each look takes in this many of the first files, and as many of the rest in turn. A FOnline map
/// may depend on thousands.
const FILES_PER_LOOK: usize = 48;

/// What changes when a file does: its times and its length. Nothing if it is absent.
type Stamp = Option<(Option<SystemTime>, Option<SystemTime>, u64)>;

fn stamp(path: &Path) -> Stamp {
    path.metadata()
        .ok()
        .map(|metadata| (metadata.modified().ok(), metadata.created().ok(), metadata.len()))
}

/// The files that a map was read from.
#[derive(Debug)]
pub struct Watcher {
    map: PathBuf,
    options: Options,
    files: Vec<(PathBuf, Stamp)>,
    /// Where the turn through the later files has got to.
    cursor: usize,
    until_look: f64,
    changed: bool,
}

impl Watcher {
    /// Watches a map that has just been loaded with `options`.
    pub fn new(loaded: &Loaded, options: Options) -> Self {
        let files = loaded.inputs.iter().map(|path| (path.clone(), stamp(path))).collect();
        Self {
            map: loaded.path.clone(),
            options,
            files,
            cursor: 0,
            until_look: INTERVAL,
            changed: false,
        }
    }

    /// Lets `seconds` pass, and gives the map afresh if it has been saved.
    pub fn poll(&mut self, seconds: f64) -> Option<Loaded> {
        self.until_look -= seconds;
        if self.until_look > 0.0 {
            return None;
        }
        self.until_look = INTERVAL;
        let was_changed = self.changed;
        self.changed = self.look();
        (was_changed && !self.changed).then(|| self.reload())
    }

    /// Gives another of the map's quests, which is the one watched from then on.
    pub fn load_quest(&mut self, number: i32) -> Loaded {
        self.options.episode = Some(number);
        self.reload()
    }

    fn look(&mut self) -> bool {
        let count = self.files.len();
        self.cursor = if self.cursor + FILES_PER_LOOK < count {
            self.cursor + FILES_PER_LOOK
        } else {
            FILES_PER_LOOK
        };
        let mut changed = false;
        for index in (0..FILES_PER_LOOK)
            .chain(self.cursor..self.cursor + FILES_PER_LOOK)
            .filter(|&index| index < count)
        {
            let (path, known) = &mut self.files[index];
            let now = stamp(path);
            changed |= std::mem::replace(known, now) != now;
        }
        changed
    }

    fn reload(&mut self) -> Loaded {
        let loaded = Loader::new(&Disk).load(&self.map, &self.options);
        // Stamps from before the load are kept, so that a save made during it is not missed.
        let known: HashMap<PathBuf, Stamp> = self.files.drain(..).collect();
        let stamped = |path: &PathBuf| {
            (path.clone(), known.get(path).copied().unwrap_or_else(|| stamp(path)))
        };
        self.files.extend(loaded.inputs.iter().map(stamped));
        loaded
    }
}
