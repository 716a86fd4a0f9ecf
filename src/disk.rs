//! Reading and writing real files without hanging, running out of memory or losing anything.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use walkdir::{DirEntry, WalkDir};

use crate::files::{FileSource, MAX_FILE_BYTES, check_length, folder_of};

/// A search may begin in a home folder, which is not to be searched to its end.
const MAX_SEARCHED_ENTRIES: usize = 100_000;

/// The computer's own files.
#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl FileSource for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        // Asked before opening, because opening a pipe waits for a writer.
        let metadata = fs::metadata(path)?;
        if metadata.is_dir() {
            return Err(io::Error::other("it is a folder"));
        }
        if !metadata.is_file() {
            return Err(io::Error::other("it is a pipe or a device, not a regular file"));
        }
        check_length(metadata.len())?;
        let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
        // The file may have grown since it was measured.
        File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        check_length(bytes.len() as u64)?;
        Ok(bytes)
    }

    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn canonical(&self, path: &Path) -> Option<PathBuf> {
        path.canonicalize().ok()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect())
    }

    fn search(&self, root: &Path, depth: usize) -> Vec<PathBuf> {
        let is_visible = |entry: &DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let walk = WalkDir::new(root).max_depth(depth).same_file_system(true);
        let entries = walk.into_iter().filter_entry(is_visible).take(MAX_SEARCHED_ENTRIES);
        entries.flatten().map(DirEntry::into_path).collect()
    }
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
    sync(draft.as_file())?;
    draft.persist(&target)?;
    Ok(())
}

/// Waits until a file is on the disk.
fn sync(file: &File) -> io::Result<()> {
    cfg_select! {
        // There, `sync_all` also empties the drive's own cache, which a network share refuses.
        target_os = "macos" => { file.sync_all().or_else(|_| Ok(rustix::fs::fsync(file)?)) }
        _ => { file.sync_all() }
    }
}

/// Makes a folder if need be, and keeps other cub3ds from changing it until the result is dropped.
pub fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file =
        File::options().create(true).truncate(false).write(true).open(folder.join(".lock"))?;
    // The holder may have been suspended, so it is not waited for without end.
    for _ in 0..1000 {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(3)),
            // Some network drives have no locks, and must still be written to.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
        }
    }
    Err(io::Error::other("another cub3d is holding it"))
}

/// Whether two paths lead to one existing file.
pub fn same(a: &Path, b: &Path) -> bool {
    matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
}
