//! Picture files, decoded once however many maps name them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use crate::files::{self, FileSource};
use crate::texture::{self, Corrupt, Picture, Quirks};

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

/// A decoded file.
#[derive(Clone, Debug)]
pub struct PictureFile {
    pub picture: Arc<Picture>,
    pub quirks: Quirks,
}

impl PictureFile {
    fn pixel_count(&self) -> usize {
        self.picture.pixels().len()
    }
}

pub type PictureResult = Result<PictureFile, PictureError>;

/// Locked while its file is decoded, so that other threads wait and do not decode it too.
type Slot = Mutex<Option<PictureResult>>;

/// A cache of decoded pictures, which threads may share.
#[derive(Debug, Default)]
pub struct PictureCache {
    slots: Mutex<HashMap<PathBuf, Arc<Slot>>>,
    pixels: AtomicUsize,
}

impl PictureCache {
    /// The picture at a canonical path; nothing if it has more than `room` pixels.
    fn get(&self, files: &dyn FileSource, path: &Path, room: usize) -> Option<PictureResult> {
        let slots = || self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = Arc::clone(slots().entry(path.to_owned()).or_default());
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        if slot.is_none() {
            *slot = self.read(files, path, room).transpose();
        }
        // Not left until the next picture: the next map may need the memory for its cells.
        if self.pixels.load(Ordering::Relaxed) > CACHED_PIXELS {
            self.pixels.store(0, Ordering::Relaxed);
            slots().clear();
        }
        slot.clone().filter(|outcome| !outcome.as_ref().is_ok_and(|it| it.pixel_count() > room))
    }

    fn read(
        &self,
        files: &dyn FileSource,
        path: &Path,
        room: usize,
    ) -> Result<Option<PictureFile>, PictureError> {
        let bytes =
            files.read(path).map_err(|error| PictureError::Unreadable(files::reason(&error)))?;
        if texture::pixel_count(&bytes).map_err(PictureError::Corrupt)? > room {
            return Ok(None);
        }
        let (picture, quirks) =
            texture::decode_with_quirks(&bytes).map_err(PictureError::Corrupt)?;
        self.pixels.fetch_add(picture.pixels().len(), Ordering::Relaxed);
        Ok(Some(PictureFile { picture: Arc::new(picture), quirks }))
    }
}

/// The pictures of one map, which together keep within a limit.
pub struct TextureSet<'a> {
    cache: &'a PictureCache,
    /// By canonical path. The cache may forget a picture while the map still names it.
    held: HashMap<PathBuf, PictureFile>,
    most_pixels: usize,
    has_run_out: bool,
}

impl<'a> TextureSet<'a> {
    pub fn new(cache: &'a PictureCache, most_pixels: usize) -> Self {
        Self { cache, held: HashMap::new(), most_pixels, has_run_out: false }
    }

    /// Whether a picture was refused for want of room.
    pub fn has_run_out(&self) -> bool {
        self.has_run_out
    }

    /// The picture in a file.
    pub fn get(&mut self, files: &dyn FileSource, path: &Path) -> PictureResult {
        let path = files.canonical(path).ok_or(PictureError::Absent)?;
        if let Some(picture) = self.held.get(&path) {
            return Ok(picture.clone());
        }
        let used: usize = self.held.values().map(PictureFile::pixel_count).sum();
        let most = self.most_pixels;
        let Some(result) = self.cache.get(files, &path, most - used) else {
            self.has_run_out = true;
            let reason = format!("the map's pictures would have over {most} pixels");
            return Err(PictureError::Unreadable(reason));
        };
        let picture = result?;
        self.held.insert(path, picture.clone());
        Ok(picture)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::MemoryFiles;

    #[test]
    fn a_picture_that_overfills_the_cache_is_not_kept() {
        let (mut files, cache) = (MemoryFiles::default(), PictureCache::default());
        files.insert("a.png", Picture::new(1, 1, vec![0]).to_png());
        cache.pixels.store(CACHED_PIXELS, Ordering::Relaxed);
        let file = cache.get(&files, Path::new("a.png"), 1).unwrap().unwrap();
        assert_eq!(Arc::strong_count(&file.picture), 1);
    }
}
