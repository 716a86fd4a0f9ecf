//! What the maps of one game have in common, read once however many of them are checked.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::files::FileSource;

/// The most bytes of maps that are kept for a turn that may never come.
const MAX_READ_AHEAD: usize = 64 << 20;

/// The most large values of one type. Maps are checked folder by folder, so few are needed at a time.
const MAX_RECENT: usize = 3;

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

    /// The same for a large value. Once a few of its type are held, a new one takes their place.
    pub fn recent<T: Any + Send + Sync>(
        &self,
        source: PathBuf,
        make: impl FnOnce() -> T,
    ) -> Arc<T> {
        let is_other =
            |(kind, path): &(TypeId, PathBuf)| *kind == TypeId::of::<T>() && *path != source;
        let mut slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        if slots.keys().filter(|key| is_other(key)).count() >= MAX_RECENT {
            slots.retain(|key, _| !is_other(key));
        }
        drop(slots);
        self.once(source, make)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_few_large_values_are_held() {
        let shared = SharedFiles::default();
        let small = shared.once("a".into(), || 'a');
        let large = ["a", "b", "c", "d"].map(|name| shared.recent(name.into(), || name));
        assert_eq!(large.each_ref().map(Arc::strong_count), [1, 1, 1, 2]);
        assert_eq!(*shared.recent("d".into(), || "again"), "d");
        assert_eq!(Arc::strong_count(&small), 2);
    }
}
