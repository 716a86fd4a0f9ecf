//! What the maps of one game have in common, read once however many of them are checked.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::files::FileSource;

/// The most bytes of maps that are kept for a turn that may never come.
const MAX_READ_AHEAD: usize = 64 << 20;

/// Filled by the first thread that needs it, while the others wait.
type Slot = OnceLock<Arc<dyn Any + Send + Sync>>;

/// A cache that threads may share. Its paths are canonical.
#[derive(Debug, Default)]
pub struct SharedFiles {
    slots: Mutex<HashMap<(TypeId, PathBuf), Arc<Slot>>>,
    /// Maps that another map's reader has looked into, and that have not yet been loaded themselves.
    read_ahead: Mutex<HashMap<PathBuf, Vec<u8>>>,
}

impl SharedFiles {
    /// The value of this type that was made from a file or folder. `make` runs only the first time.
    pub fn once<T: Any + Send + Sync>(&self, source: PathBuf, make: impl FnOnce() -> T) -> Arc<T> {
        let slot = {
            let mut slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
            Arc::clone(slots.entry((TypeId::of::<T>(), source)).or_default())
        };
        let value = Arc::clone(slot.get_or_init(|| Arc::new(make())));
        value.downcast().expect("a slot's key names its type")
    }

    /// Keeps a map's bytes for [`Self::take`], if there is room.
    pub fn keep(&self, path: PathBuf, bytes: &[u8]) {
        let mut kept = self.read_ahead.lock().unwrap_or_else(PoisonError::into_inner);
        if kept.values().map(Vec::len).sum::<usize>() + bytes.len() <= MAX_READ_AHEAD {
            kept.insert(path, bytes.to_vec());
        }
    }

    /// The bytes of a map, if they were kept.
    pub fn take(&self, files: &dyn FileSource, path: &Path) -> Option<Vec<u8>> {
        let path = files.canonical(path)?;
        self.read_ahead.lock().unwrap_or_else(PoisonError::into_inner).remove(&path)
    }
}
