//! A page's files: those that were dropped on it, and those that the game has written.
//!
//! A dropped folder may be a whole game of some gigabytes, so only its names are kept here. The script
//! hands over a file's bytes when a reader asks for them.

use std::any::Any;
use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

use super::input::Dropped;
use crate::files::{self, FileSource, MemoryFiles, Storage};
use crate::texture::is_picture;

/// The folder of the saves and settings. What is written there goes to the browser's storage.
pub const STORED: &str = ".cub3d";

/// Fills a buffer with the dropped file that has an id. Returns whether it could still be read.
type ReadDropped = fn(u32, &mut [u8]) -> bool;

/// A file that the script is to put somewhere.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Written {
    Stored {
        path: PathBuf,
        text: String,
    },
    Download {
        name: String,
        base64: String,
    },
    /// A copy of a changed file that was about to be replaced. The player is only to be told of it.
    SetAside(PathBuf),
}

#[derive(Debug)]
pub struct PageFiles {
    tree: Mutex<Tree>,
    read_dropped: ReadDropped,
}

#[derive(Debug, Default)]
struct Tree {
    /// Every file. Those that were dropped are empty here.
    files: MemoryFiles,
    /// The id and length of each of those, by canonical path.
    dropped: HashMap<PathBuf, (u32, u64)>,
    /// The pictures that came with no folder, by their names in lower case.
    loose_pictures: HashMap<String, PathBuf>,
    /// The files with changes that have not been downloaded.
    changed: HashSet<PathBuf>,
    written: Vec<Written>,
}

impl PageFiles {
    pub fn new(read_dropped: ReadDropped) -> Self {
        Self { tree: Mutex::default(), read_dropped }
    }

    fn tree(&self) -> MutexGuard<'_, Tree> {
        self.tree.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds a file, or replaces it, and tells nobody.
    pub fn insert(&self, path: &Path, bytes: Vec<u8>) {
        let mut tree = self.tree();
        tree.files.insert(path, bytes);
        let path = tree.files.canonical(path).unwrap_or_default();
        tree.dropped.remove(&path);
    }

    /// The same for a file that the player has changed.
    pub fn change(&self, path: &Path, bytes: Vec<u8>) {
        self.insert(path, bytes);
        self.tree().changed.insert(path.into());
    }

    /// Whether some change has not been downloaded.
    pub fn has_changes(&self) -> bool {
        !self.tree().changed.is_empty()
    }

    /// Copies a file that is about to be replaced, if it has such changes.
    pub fn set_aside(&self, path: &Path) {
        if !self.tree().changed.remove(path) {
            return;
        }
        let stem = path.file_stem().unwrap_or_default().display();
        let mut names =
            (1..).map(|number| path.with_file_name(format!("{stem}-edited-{number}.cub")));
        let copy = names.find(|name| !self.is_taken(name)).unwrap_or_default();
        self.change(&copy, self.read(path).unwrap_or_default());
        self.tree().written.push(Written::SetAside(copy));
    }

    /// Adds a file whose bytes the script has.
    pub fn add(&self, Dropped { path, id, length }: &Dropped) {
        self.set_aside(path);
        let mut tree = self.tree();
        tree.files.insert(path, Vec::new());
        let path = tree.files.canonical(path).unwrap_or_default();
        if is_picture(&path) && path.iter().count() == 1 {
            tree.loose_pictures.insert(lower_case_name(&path), path.clone());
        }
        tree.dropped.insert(path, (*id, *length));
    }

    /// Has the browser save a file among the player's downloads.
    pub fn download(&self, path: &Path, bytes: &[u8]) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        self.tree().changed.remove(path);
        self.tree().written.push(Written::Download { name, base64: BASE64_STANDARD.encode(bytes) });
    }

    /// What has been written since the last call.
    pub fn take_written(&self) -> Vec<Written> {
        std::mem::take(&mut self.tree().written)
    }
}

impl FileSource for PageFiles {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let (path, tree) = (self.canonical(path).unwrap_or(path.into()), self.tree());
        let Some(&(id, length)) = tree.dropped.get(&path) else { return tree.files.read(&path) };
        files::check_length(length)?;
        let mut bytes = vec![0; length as usize];
        if !(self.read_dropped)(id, &mut bytes) {
            return Err(io::Error::other("it has changed or gone; open it again"));
        }
        Ok(bytes)
    }

    fn is_file(&self, path: &Path) -> bool {
        self.canonical(path).is_some_and(|path| self.tree().files.is_file(&path))
    }

    /// Choosing files loses their folders, so a picture that came with none is in every folder. It
    /// gives way only to a file that was dropped in that very place.
    fn canonical(&self, path: &Path) -> Option<PathBuf> {
        let tree = self.tree();
        let exact = tree.files.canonical(path);
        let loose = tree.loose_pictures.get(&lower_case_name(path)).cloned();
        let was_dropped = exact.as_ref().is_some_and(|path| tree.dropped.contains_key(path));
        if was_dropped { exact } else { loose.or(exact) }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.tree().files.list(folder)
    }

    fn search(&self, root: &Path, depth: usize) -> Vec<PathBuf> {
        self.tree().files.search(root, depth)
    }
}

impl Storage for PageFiles {
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.insert(path, bytes.to_vec());
        if path.starts_with(STORED) {
            let text = String::from_utf8_lossy(bytes).into();
            self.tree().written.push(Written::Stored { path: path.into(), text });
        } else if !path.starts_with("textures") {
            // A built-in map's pictures are copied along with it, but nobody has asked for them.
            self.download(path, bytes);
        }
        Ok(())
    }

    fn is_taken(&self, path: &Path) -> bool {
        self.canonical(path).is_some()
    }

    fn make_folder(&self, _folder: &Path) -> io::Result<()> {
        Ok(())
    }

    fn lock(&self, _folder: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    /// A browser never says that a file has changed.
    fn stamp(&self, _path: &Path) -> Option<u64> {
        None
    }
}

fn lower_case_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}
