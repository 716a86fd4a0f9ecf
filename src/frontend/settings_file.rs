//! The player's settings, in their configuration folder.
//!
//! Like a save, a file that cannot be understood is never written over.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use crate::disk::{self, Disk};
use crate::files::{self, FileSource};
use crate::play::Settings;
use crate::text::Text;

/// Where settings are kept.
#[derive(Clone, Debug)]
pub struct SettingsFile(pub PathBuf);

impl SettingsFile {
    /// The one in the user's configuration folder, if the system has that.
    pub fn usual() -> Option<Self> {
        dirs::config_dir().map(|config| Self(config.join("cub3d").join("settings.toml")))
    }

    /// The settings, or why the file cannot be used.
    pub fn load(&self) -> Result<Settings, String> {
        Settings::from_toml(&self.read()?).map_err(|fault| self.trouble(&fault))
    }

    /// Writes only what differs from `before`, which leaves out flags, and leaves in what another
    /// game has changed.
    pub fn store(&self, settings: &Settings, before: &Settings) -> Result<(), String> {
        let cannot_write = |error: io::Error| {
            format!("cannot write the settings {}: {}", self.0.display(), files::reason(&error))
        };
        let _lock = disk::lock(files::folder_of(&self.0)).map_err(cannot_write)?;
        let text = settings.to_toml(&self.read()?, before).map_err(|fault| self.trouble(&fault))?;
        disk::write(&self.0, text.as_bytes()).map_err(cannot_write)
    }

    fn read(&self) -> Result<String, String> {
        match Disk.read(&self.0) {
            Ok(bytes) => Ok(Text::decode(bytes).string),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
            Err(error) => Err(self.trouble(&format!("cannot be read ({})", files::reason(&error)))),
        }
    }

    fn trouble(&self, what: &str) -> String {
        format!("the settings file {} {what}; it is left as it is", self.0.display())
    }
}
