//! Where readers get their files. Nothing here touches the disk: that is [`crate::disk`].

mod memory;
mod source;
mod storage;

use std::io;
use std::path::Path;

pub use memory::MemoryFiles;
pub use source::{FileSource, MAX_FILE_BYTES, check_length, check_length_within};
pub use storage::Storage;

/// The folder that holds `path`: `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The extension in lower case; empty if there is none.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// An I/O error as a phrase for people, without the system's error number.
pub fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    let mut phrase = text.split(" (os error").next().unwrap_or_default().to_owned();
    if let Some(initial) = phrase.get_mut(..1) {
        initial.make_ascii_lowercase();
    }
    phrase
}
