//! Reading and writing files without hanging, running out of memory or losing anything.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// The largest map, picture or prototype file that is read.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// Reads a regular file of at most [`MAX_FILE_BYTES`].
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    // Asked before opening, because opening a pipe waits for a writer.
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(io::Error::other("it is a folder"));
    }
    if !metadata.is_file() {
        return Err(io::Error::other("it is a pipe or a device, not a regular file"));
    }
    let mut bytes = Vec::new();
    if metadata.len() <= MAX_FILE_BYTES {
        bytes.reserve_exact(metadata.len() as usize + 1);
        File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    }
    if metadata.len().max(bytes.len() as u64) > MAX_FILE_BYTES {
        let limit = format!("it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, limit));
    }
    Ok(bytes)
}

/// Writes a file whole or not at all. A file that is replaced keeps its permissions, and a
/// symbolic link keeps pointing at it.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        // Renaming over /dev/stdout would replace the device instead of writing to it.
        return File::options().write(true).open(path)?.write_all(bytes);
    }
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    fs::metadata(folder_of(&target))?;
    let mut draft = tempfile::Builder::new()
        .prefix(".cub3d-")
        .make_in(folder_of(&target), |name| File::create_new(name))?;
    draft.as_file_mut().write_all(bytes)?;
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    Ok(())
}

/// The folder that holds `path`: `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The entry of `folder` that is called `name`, in any letter case if not in that one. Files that
/// were made on Windows seldom agree with themselves about case.
pub fn in_any_case(folder: &Path, name: &str) -> PathBuf {
    let exact = folder.join(name);
    let entries = (!exact.exists())
        .then(|| fs::read_dir(folder).ok())
        .flatten()
        .into_iter()
        .flatten()
        .flatten();
    let alike = entries
        .filter(|entry| entry.file_name().to_string_lossy().to_lowercase() == name.to_lowercase());
    alike.map(|entry| entry.path()).min().unwrap_or(exact)
}

/// Whether two paths lead to one existing file.
pub fn same(a: &Path, b: &Path) -> bool {
    matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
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
