//! Reading and writing real files without hanging, running out of memory or losing anything.

use std::any::Any;
use std::fs::{self, File, Metadata, TryLockError};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;
use walkdir::{DirEntry, WalkDir};

use crate::files::{FileSource, MAX_FILE_BYTES, Storage, check_length_within, folder_of};

/// A search may begin in a home folder, which is not to be searched to its end.
const MAX_SEARCHED_ENTRIES: usize = 100_000;

/// How the name of a file that is being written begins. Six random characters follow.
const DRAFT_PREFIX: &str = ".cub3d-draft-";

/// A draft that is older than this has been abandoned.
const LONGEST_WRITE: Duration = Duration::from_secs(600);

/// The most links that are followed one after another, as in Linux.
const MAX_LINKS: usize = 40;

/// The computer's own files.
#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl FileSource for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.read_within(path, MAX_FILE_BYTES)
    }

    fn read_within(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        // Asked before opening, because opening a pipe waits for a writer.
        let metadata = fs::metadata(path)?;
        if metadata.is_dir() {
            return Err(io::Error::other("it is a folder"));
        }
        if !metadata.is_file() {
            return Err(io::Error::other("it is a pipe or a device, not a regular file"));
        }
        check_length_within(metadata.len(), most)?;
        let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
        // The file may have grown since it was measured.
        File::open(path)?.take(most + 1).read_to_end(&mut bytes)?;
        check_length_within(bytes.len() as u64, most)?;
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

impl Storage for Disk {
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if is_read_only(path) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        replace(path, bytes)
    }

    fn is_taken(&self, path: &Path) -> bool {
        path.symlink_metadata().is_ok()
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    fn lock(&self, folder: &Path) -> io::Result<Box<dyn Any>> {
        self.make_folder(folder)?;
        let file =
            File::options().create(true).truncate(false).write(true).open(folder.join(".lock"))?;
        // The holder may have been suspended, so it is not waited for without end.
        for _ in 0..1000 {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(3)),
                // Some network drives have no locks, and must still be written to.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(file)),
            }
        }
        Err(io::Error::other("another cub3d is holding it"))
    }

    fn stamp(&self, path: &Path) -> Option<u64> {
        let file = path.metadata().ok()?;
        let facts = (file.modified().ok(), file.created().ok(), file.len());
        Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(facts))
    }
}

/// Whether there is a file that its permissions protect. Renaming over it would pay them no heed.
pub fn is_read_only(path: &Path) -> bool {
    let is_denied = |error: io::Error| error.kind() == io::ErrorKind::PermissionDenied;
    fs::metadata(path).is_ok_and(|file| {
        file.is_file()
            && (file.permissions().readonly()
                || File::options().write(true).open(path).is_err_and(is_denied))
    })
}

/// Writes a file whole or not at all, by renaming a draft over it. A file that is replaced keeps
/// its permissions, its owner and its links.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        // Renaming over /dev/stdout would replace the device instead of writing to it.
        return File::options().write(true).open(path)?.write_all(bytes);
    }
    let target = end_of_links(path)?;
    // For a missing folder, this error is plainer than that of `tempfile`.
    fs::metadata(folder_of(&target))?;
    remove_abandoned_drafts(folder_of(&target));
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder_of(&target), |name| File::create_new(name))?;
    let can_rename = existing.as_ref().is_none_or(|old| take_over(draft.as_file(), old));
    if let Some(old) = existing {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    sync(draft.as_file())?;
    if can_rename {
        return Ok(draft.persist(&target).map(drop)?);
    }
    write_in_place(&target, bytes, draft)
}

/// Writes over the file itself. Should that fail half way, the draft is kept, and has everything.
fn write_in_place(target: &Path, bytes: &[u8], mut draft: NamedTempFile) -> io::Result<()> {
    let mut file = File::options().write(true).open(target)?;
    let written = file.write_all(bytes).and_then(|()| file.set_len(bytes.len() as u64));
    written.and_then(|()| sync(&file)).map_err(|error| {
        draft.disable_cleanup(true);
        let reason = crate::files::reason(&error);
        let kept = draft.path().with_extension("kept");
        let kept = if fs::rename(draft.path(), &kept).is_ok() { &kept } else { draft.path() };
        io::Error::other(format!("{reason}; the new text is in {}", kept.display()))
    })
}

/// The name that some links lead to, even if there is no file there yet.
fn end_of_links(path: &Path) -> io::Result<PathBuf> {
    let follow = |path: &PathBuf| Some(folder_of(path).join(fs::read_link(path).ok()?));
    let mut names = std::iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS);
    names.find(|name| !name.is_symlink()).ok_or(io::Error::other("its links go round in a circle"))
}

/// Clears up after a cub3d that was killed while it was writing.
fn remove_abandoned_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let suffix = name.to_str().and_then(|name| name.strip_prefix(DRAFT_PREFIX));
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if suffix.is_some_and(|it| it.len() == 6 && !it.contains('.'))
            && age() > Some(LONGEST_WRITE)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Gives a draft the owner of an old file. Returns whether it can then take that file's place, which
/// it cannot if the file has other names.
fn take_over(draft: &File, old: &Metadata) -> bool {
    cfg_select! {
        unix => {
            use std::os::unix::fs::{MetadataExt, fchown};
            let owner = |file: &Metadata| (file.uid(), file.gid());
            old.nlink() == 1
                && (draft.metadata().is_ok_and(|new| owner(&new) == owner(old))
                    || fchown(draft, Some(old.uid()), Some(old.gid())).is_ok())
        }
        _ => {
            let _ = (draft, old);
            true
        }
    }
}

/// Waits until a file is on the disk.
fn sync(file: &File) -> io::Result<()> {
    cfg_select! {
        // There, `sync_all` also empties the drive's own cache, which a network share refuses.
        target_os = "macos" => { file.sync_all().or_else(|_| Ok(rustix::fs::fsync(file)?)) }
        _ => { file.sync_all() }
    }
}

/// Whether two paths lead to one existing file.
pub fn same(a: &Path, b: &Path) -> bool {
    let identity = |path: &Path| {
        cfg_select! {
            unix => {
                use std::os::unix::fs::MetadataExt;
                fs::metadata(path).ok().map(|file| (file.dev(), file.ino()))
            }
            _ => { fs::canonicalize(path).ok() }
        }
    };
    identity(a).is_some_and(|a| Some(a) == identity(b))
}
