//! Picture files, decoded once however many maps name them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::files;
use crate::texture::{self, Corrupt, Picture};

/// Once this many pixels are held, the cache starts afresh.
const CACHED_PIXELS: usize = 32 << 20;

/// Why a picture file gave no picture.
#[derive(Clone, Debug)]
pub enum PictureError {
    /// There is no such file.
    Absent,
    /// There is, but it cannot be read, for this reason.
    Unreadable(String),
    /// It is not a sound picture.
    Corrupt(Corrupt),
}

type Outcome = Result<Arc<Picture>, PictureError>;

/// A cache of decoded pictures, which threads may share.
#[derive(Debug, Default)]
pub struct Pictures {
    cache: Mutex<HashMap<PathBuf, Arc<OnceLock<Outcome>>>>,
    pixels: AtomicUsize,
    /// Whether built-in art is meant, so that the disk is not to be searched.
    pub(super) built_in_only: bool,
}

impl Pictures {
    /// Finds no files, so that every classic name gives the built-in picture.
    pub fn built_in_only() -> Self {
        Self { built_in_only: true, ..Self::default() }
    }

    /// The picture in a file.
    pub(super) fn get(&self, path: &Path) -> Outcome {
        let path =
            path.canonicalize().ok().filter(|_| !self.built_in_only).ok_or(PictureError::Absent)?;
        let slot = {
            let mut cache = self.cache.lock().unwrap_or_else(PoisonError::into_inner);
            if self.pixels.load(Ordering::Relaxed) > CACHED_PIXELS {
                self.pixels.store(0, Ordering::Relaxed);
                cache.clear();
            }
            Arc::clone(cache.entry(path.clone()).or_default())
        };
        slot.get_or_init(|| self.read(&path)).clone()
    }

    fn read(&self, path: &Path) -> Outcome {
        let bytes =
            files::read(path).map_err(|error| PictureError::Unreadable(files::reason(&error)))?;
        let picture = texture::decode(&bytes).map_err(PictureError::Corrupt)?;
        self.pixels.fetch_add(picture.pixels().len(), Ordering::Relaxed);
        Ok(Arc::new(picture))
    }
}
