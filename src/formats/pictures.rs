//! Picture files, decoded once however many maps name them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use crate::files;
use crate::texture::{self, Corrupt, MAX_TOTAL_PIXELS, Picture};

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

/// Locked while its file is decoded, so that other threads wait and do not decode it too.
type Slot = Mutex<Option<Outcome>>;

/// A cache of decoded pictures, which threads may share.
#[derive(Debug, Default)]
pub struct Pictures {
    cache: Mutex<HashMap<PathBuf, Arc<Slot>>>,
    pixels: AtomicUsize,
    /// Whether built-in art is meant, so that the disk is not to be searched.
    pub(super) built_in_only: bool,
}

impl Pictures {
    /// Finds no files, so that every classic name gives the built-in picture.
    pub fn built_in_only() -> Self {
        Self { built_in_only: true, ..Self::default() }
    }

    /// The picture at a canonical path; nothing if it has more than `room` pixels.
    fn get(&self, path: &Path, room: usize) -> Option<Outcome> {
        let slot = {
            let mut cache = self.cache.lock().unwrap_or_else(PoisonError::into_inner);
            if self.pixels.load(Ordering::Relaxed) > CACHED_PIXELS {
                self.pixels.store(0, Ordering::Relaxed);
                cache.clear();
            }
            Arc::clone(cache.entry(path.to_owned()).or_default())
        };
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        if slot.is_none() {
            *slot = self.read(path, room).transpose();
        }
        slot.clone().filter(|outcome| !outcome.as_ref().is_ok_and(|it| it.pixels().len() > room))
    }

    fn read(&self, path: &Path, room: usize) -> Result<Option<Arc<Picture>>, PictureError> {
        let bytes =
            files::read(path).map_err(|error| PictureError::Unreadable(files::reason(&error)))?;
        if texture::pixel_count(&bytes).map_err(PictureError::Corrupt)? > room {
            return Ok(None);
        }
        let picture = texture::decode(&bytes).map_err(PictureError::Corrupt)?;
        self.pixels.fetch_add(picture.pixels().len(), Ordering::Relaxed);
        Ok(Some(Arc::new(picture)))
    }
}

/// The pictures of one map, which together keep within [`MAX_TOTAL_PIXELS`].
pub(super) struct Album<'a> {
    pub(super) source: &'a Pictures,
    /// By canonical path. The cache may forget a picture while the map still names it.
    held: HashMap<PathBuf, Arc<Picture>>,
}

impl<'a> Album<'a> {
    pub(super) fn new(source: &'a Pictures) -> Self {
        Self { source, held: HashMap::new() }
    }

    /// The picture in a file.
    pub(super) fn get(&mut self, path: &Path) -> Outcome {
        let path = path.canonicalize().ok().filter(|_| !self.source.built_in_only);
        let path = path.ok_or(PictureError::Absent)?;
        if let Some(picture) = self.held.get(&path) {
            return Ok(Arc::clone(picture));
        }
        let used: usize = self.held.values().map(|picture| picture.pixels().len()).sum();
        let picture = self.source.get(&path, MAX_TOTAL_PIXELS - used).ok_or_else(|| {
            let reason = format!("the map's pictures would have over {MAX_TOTAL_PIXELS} pixels");
            PictureError::Unreadable(reason)
        })??;
        self.held.insert(path, Arc::clone(&picture));
        Ok(picture)
    }
}
