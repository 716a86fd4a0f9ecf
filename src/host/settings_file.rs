//! The player's settings, in one file.
//!
//! Like a save, a file that cannot be understood is never written over.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::files::{self, Storage};
use crate::play::Settings;
use crate::text::Text;

/// The largest file that is read.
const MAX_BYTES: u64 = 1 << 20;

/// Where settings are kept.
#[derive(Clone, Debug)]
pub struct SettingsFile {
    storage: &'static dyn Storage,
    path: PathBuf,
}

impl SettingsFile {
    /// The one in a folder.
    pub fn new(storage: &'static dyn Storage, folder: &Path) -> Self {
        Self { storage, path: folder.join("settings.toml") }
    }

    /// The settings, or why the file cannot be used.
    pub fn load(&self) -> Result<Settings, String> {
        Settings::from_toml(&self.read()?).map_err(|fault| self.trouble(&fault))
    }

    /// Writes only what differs from `before`. So what a flag has set stays out of the file, and
    /// what another game has changed stays in it.
    pub fn store(&self, settings: &Settings, before: &Settings) -> Result<(), String> {
        let cannot_write = |error: io::Error| {
            format!("cannot write the settings {}: {}", self.path.display(), files::reason(&error))
        };
        let _lock = self.storage.lock(files::folder_of(&self.path)).map_err(cannot_write)?;
        let text = settings.to_toml(&self.read()?, before).map_err(|fault| self.trouble(&fault))?;
        self.storage.write(&self.path, text.as_bytes()).map_err(cannot_write)
    }

    fn read(&self) -> Result<String, String> {
        match self.storage.read_within(&self.path, MAX_BYTES) {
            Ok(bytes) => Ok(Text::decode(bytes).string),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
            Err(error) => Err(self.trouble(&format!("cannot be read ({})", files::reason(&error)))),
        }
    }

    fn trouble(&self, what: &str) -> String {
        format!("the settings file {} {what}; it is left as it is", self.path.display())
    }
}
