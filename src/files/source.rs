//! The few questions that a reader may ask about files.

use std::fmt::Debug;
use std::io;
use std::path::{Path, PathBuf};

/// The largest map, picture or prototype file that is read.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// Refuses a file that is longer than [`MAX_FILE_BYTES`].
pub fn check_length(bytes: u64) -> io::Result<()> {
    check_length_within(bytes, MAX_FILE_BYTES)
}

/// The same with another limit.
pub fn check_length_within(bytes: u64, most: u64) -> io::Result<()> {
    if bytes <= most {
        return Ok(());
    }
    let limit = format!("it is larger than the limit of {} MiB", most >> 20);
    Err(io::Error::new(io::ErrorKind::FileTooLarge, limit))
}

/// A tree of files that can be read: the disk, or files held in memory.
pub trait FileSource: Debug + Sync {
    /// The bytes of a regular file of at most [`MAX_FILE_BYTES`].
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// The same with a lower limit.
    fn read_within(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let bytes = self.read(path)?;
        check_length_within(bytes.len() as u64, most).map(|()| bytes)
    }

    /// Whether there is a regular file at `path`.
    fn is_file(&self, path: &Path) -> bool;

    /// The one spelling of a path, without links, `.` or `..`; nothing if nothing is there.
    fn canonical(&self, path: &Path) -> Option<PathBuf>;

    /// The files and folders in a folder, in no particular order. Each path begins with `folder`.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// The files at most `depth` steps below `root`, except under names that begin with a dot.
    /// Folders may be listed too.
    fn search(&self, root: &Path, depth: usize) -> Vec<PathBuf>;

    /// Those of [`Self::search`] that have one of these extensions, in the order of their names.
    fn with_extensions(&self, root: &Path, depth: usize, extensions: &[&str]) -> Vec<PathBuf> {
        let mut found = self.search(root, depth);
        found.retain(|path| extensions.contains(&super::extension(path).as_str()));
        found.sort();
        found
    }

    /// The entry of `folder` that is called `name`, in any letter case if not in that one. Files
    /// that were made on Windows seldom agree with themselves about case.
    fn in_any_case(&self, folder: &Path, name: &str) -> PathBuf {
        let exact = folder.join(name);
        if self.canonical(&exact).is_some() {
            return exact;
        }
        let name = name.to_lowercase();
        let is_alike = |path: &PathBuf| {
            path.file_name().is_some_and(|own| own.to_string_lossy().to_lowercase() == name)
        };
        self.list(folder).into_iter().flatten().filter(is_alike).min().unwrap_or(exact)
    }
}
