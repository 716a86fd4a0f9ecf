//! Progress, kept in one small JSON file for each map file.
//!
//! A file that cannot be understood is never written over: it may be a newer release's, or one that
//! its owner can mend.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::files::{self, Storage};
use crate::game::{Progress, Totals};
use crate::play::{MapId, WHOLE_MAP};

const VERSION: u64 = 1;

/// The largest save that is read.
const MAX_BYTES: u64 = 8 << 20;

/// The contents of a save file.
#[derive(Debug, Default, Deserialize, Serialize)]
struct SaveData {
    version: u64,
    /// The map file, for people who look in the folder.
    map: String,
    /// The save flags of the chests opened and the enemies beaten, in every episode, and of the exits taken.
    variables: BTreeSet<String>,
    /// The time played, by episode.
    seconds: BTreeMap<i32, f64>,
    /// The best totals at an exit. Saves that have none are as the first release wrote them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    best: Option<Totals>,
}

/// Where one map file's progress is kept.
#[derive(Clone, Debug)]
pub struct SaveFile {
    storage: &'static dyn Storage,
    map: String,
    path: PathBuf,
}

impl SaveFile {
    /// The save in `folder` for a map, however its path is spelt.
    pub fn new(storage: &'static dyn Storage, folder: &Path, map: &MapId) -> Self {
        let map = match map {
            MapId::BuiltIn(path) => format!("built-in:{path}"),
            MapId::Generated(seed) => format!("generated:{seed}"),
            MapId::File(path) => {
                storage.canonical(path).unwrap_or(path.clone()).to_string_lossy().into_owned()
            }
        };
        // FNV-1a, because the name must be the same in every release, and the standard hasher's is not.
        let hash = map.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        Self { storage, path: folder.join(format!("{hash:016x}.json")), map }
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// An episode's progress, or why the file cannot be used.
    pub fn load(&self, episode: i32) -> Result<Progress, String> {
        let SaveData { variables, seconds, best, .. } = self.read()?;
        Ok(Progress {
            flags: variables,
            seconds: seconds.get(&episode).copied().unwrap_or(0.0),
            best,
        })
    }

    /// Adds to an episode's progress. Another game may have got further, so nothing is taken away.
    pub fn store(&self, episode: i32, progress: &Progress) -> Result<(), String> {
        self.update(|data| {
            data.variables.extend(progress.flags.iter().cloned());
            let rounded = |seconds: f64| (seconds * 10.0).round() / 10.0;
            if episode != WHOLE_MAP {
                let seconds = data.seconds.entry(episode).or_default();
                *seconds = seconds.max(rounded(progress.seconds));
            }
            let result = progress.best.map(|it| Totals { seconds: rounded(it.seconds), ..it });
            data.best = Totals::best_of(data.best, result);
        })
    }

    /// Takes out an episode's time and flags, and the best totals.
    pub fn forget(&self, episode: i32, flags: &[String]) -> Result<(), String> {
        self.update(|data| {
            for flag in flags {
                data.variables.remove(flag);
            }
            data.seconds.remove(&episode);
            data.best = None;
        })
    }

    /// The file's contents, or why it cannot be used.
    fn read(&self) -> Result<SaveData, String> {
        let trouble = |what: String| {
            format!(
                "the save {} {what}; it is left as it is, and progress will not be saved",
                self.path.display()
            )
        };
        let bytes = match self.storage.read_within(&self.path, MAX_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(SaveData::default()),
            Err(error) => {
                return Err(trouble(format!("cannot be read ({})", files::reason(&error))));
            }
            Ok(bytes) => bytes,
        };
        let damaged = |error: serde_json::Error| trouble(format!("is damaged ({error})"));
        let value: serde_json::Value = serde_json::from_slice(&bytes).map_err(damaged)?;
        match value["version"].as_u64() {
            Some(VERSION) => serde_json::from_value(value).map_err(damaged),
            Some(version @ VERSION..) => {
                Err(trouble(format!("is of version {version}, from a newer cub3d")))
            }
            _ if value["version"].is_null() => {
                Err(trouble("is damaged (it has no version)".into()))
            }
            _ => Err(trouble(format!("is damaged (its version must be {VERSION})"))),
        }
    }

    /// Changes the file. It is locked and read again first, so that two games at once lose nothing.
    fn update(&self, change: impl FnOnce(&mut SaveData)) -> Result<(), String> {
        let cannot_write = |error: io::Error| {
            format!("cannot write the save {}: {}", self.path.display(), files::reason(&error))
        };
        let _lock = self.storage.lock(files::folder_of(&self.path)).map_err(cannot_write)?;
        let mut data = SaveData { version: VERSION, map: self.map.clone(), ..self.read()? };
        change(&mut data);
        let json =
            serde_json::to_string_pretty(&data).map_err(|error| cannot_write(error.into()))?;
        self.storage.write(&self.path, (json + "\n").as_bytes()).map_err(cannot_write)
    }
}
