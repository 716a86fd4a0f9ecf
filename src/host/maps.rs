//! Finds and loads the maps that the menu offers.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};

use glam::IVec2;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::edit::Reader;
use crate::files::{self, Storage};
use crate::formats::{self, BUILT_IN_FILES, BUILT_IN_MAPS, Loaded, Loader, Options};
use crate::generate;
use crate::play::{self, Catalog, MapId, Preview};

/// How many folders deep `cub3d FOLDER` looks.
const SEARCH_DEPTH: usize = 6;

/// How to read a map, as far as play decides that.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Choices {
    /// Whether the player chose to have its dialect guessed.
    pub guess: bool,
    /// Its episode, once play has moved on from the first.
    pub episode: Option<i32>,
    /// The entrance by which the player came from another map.
    pub entrance: Option<i32>,
}

impl Choices {
    pub fn guessing(guess: bool) -> Self {
        Self { guess, ..Self::default() }
    }
}

/// The built-in maps, and those of one folder.
#[derive(Debug)]
pub struct Maps {
    pub(super) storage: &'static dyn Storage,
    /// The folder and how deep to look in it, if there is one.
    folder: Option<(PathBuf, usize)>,
    /// How the command line asks for files to be read.
    options: Options,
    /// Makes previews, so that a large map does not hold the menu up.
    worker: Option<ThreadPool>,
    /// The two ends of the channel that finished previews come through.
    sender: Sender<Preview>,
    receiver: Receiver<Preview>,
}

impl Maps {
    /// With the maps that are in the same folder as `map`.
    pub fn beside(storage: &'static dyn Storage, map: &MapId, options: Options) -> Self {
        let folder = match map {
            MapId::BuiltIn(_) | MapId::Generated(_) => None,
            MapId::File(path) => Some((files::folder_of(path).to_owned(), 1)),
        };
        Self::new(storage, folder, options)
    }

    /// With the maps under a folder, and their list. Nothing if it has none, or is itself one map.
    pub fn under(
        storage: &'static dyn Storage,
        folder: &Path,
        options: Options,
    ) -> Option<(Self, Catalog)> {
        if storage.list(folder).is_err() || Loader::new(storage).map_inside(folder).is_some() {
            return None;
        }
        let maps = Self::new(storage, Some((folder.to_owned(), SEARCH_DEPTH)), options);
        let catalog = maps.catalog(None);
        (catalog.maps.len() > BUILT_IN_MAPS.len()).then_some((maps, catalog))
    }

    /// With every map of a storage that holds only what the player has put there.
    pub fn all(storage: &'static dyn Storage, options: Options) -> Self {
        Self::new(storage, Some((PathBuf::new(), usize::MAX)), options)
    }

    fn new(
        storage: &'static dyn Storage,
        folder: Option<(PathBuf, usize)>,
        options: Options,
    ) -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { storage, folder, options, worker: None, sender, receiver }
    }

    fn files(&self) -> Vec<PathBuf> {
        let Some((folder, depth)) = &self.folder else { return Vec::new() };
        let mut files = self.storage.search(folder, *depth);
        let is_folder = |path: &Path| self.storage.list(path).is_ok();
        files.retain(|path| formats::is_map(path) && !is_folder(path));
        // A folder's own maps come before those of the folders in it.
        files.sort_by_cached_key(|path| {
            (path.parent().map(Path::to_owned), path.to_string_lossy().to_lowercase())
        });
        files
    }

    /// The maps as they are now. The list begins at `current`, or with none at the first file.
    pub(super) fn catalog(&self, current: Option<&MapId>) -> Catalog {
        let files = self.files().into_iter().map(MapId::File);
        let maps: Vec<MapId> = BUILT_IN_MAPS.map(MapId::BuiltIn).into_iter().chain(files).collect();
        let is_first_choice = |map: &MapId| match (map, current) {
            (MapId::File(path), Some(MapId::File(current))) => {
                path.file_name() == current.file_name()
                    && self.storage.canonical(path) == self.storage.canonical(current)
            }
            (MapId::File(_), None) => true,
            _ => Some(map) == current,
        };
        Catalog {
            folder: self.folder.clone().map(|(folder, _)| folder).unwrap_or_default(),
            first_choice: maps.iter().position(is_first_choice).unwrap_or(0),
            maps,
        }
    }

    /// Reads a map as the command line asks, and as play has `chosen` since.
    pub(super) fn load(&self, map: &MapId, chosen: Choices) -> Loaded {
        load(self.storage, map, formats::with_guess(self.options.clone(), chosen.guess), chosen)
    }

    /// What reads other versions of a map, as [`Self::load`] reads this one.
    pub(super) fn reader(&self, map: &MapId, guess: bool) -> Reader {
        reader(self.storage, map, formats::with_guess(self.options.clone(), guess))
    }

    /// Begins a preview, which [`Self::next_preview`] will give.
    pub(super) fn start_preview(&mut self, map: MapId, size: Option<IVec2>) {
        let (storage, options, sender) = (self.storage, self.options.clone(), self.sender.clone());
        let job = move || {
            let loaded = load(storage, &map, options.clone(), Choices::default());
            let is_file = matches!(map, MapId::File(_));
            let guessed =
                is_file.then(|| Loader::new(storage).try_guess(&loaded, &options)).flatten();
            // Sending fails only once the game has ended.
            let _ = sender.send(play::preview(map, &loaded, guessed.as_ref(), size));
        };
        if self.worker.is_none() {
            // This fails where there are no threads, as on the web page.
            self.worker = ThreadPoolBuilder::new().num_threads(1).build().ok();
        }
        match &self.worker {
            Some(worker) => worker.spawn(job),
            None => job(),
        }
    }

    pub(super) fn next_preview(&self) -> Option<Preview> {
        self.receiver.try_recv().ok()
    }
}

fn reader(storage: &'static dyn Storage, map: &MapId, options: Options) -> Reader {
    let built_in = |path: String| Reader {
        loader: Loader::new(&*BUILT_IN_FILES),
        path: path.into(),
        options: Options::default(),
    };
    match map {
        MapId::BuiltIn(path) => built_in(path.to_string()),
        MapId::Generated(seed) => built_in(format!("Dungeon-{seed}.cub")),
        MapId::File(path) => {
            let loader = Loader::with_share(storage, Reader::SHARE);
            Reader { loader, path: path.clone(), options }
        }
    }
}

fn load(storage: &'static dyn Storage, map: &MapId, options: Options, chosen: Choices) -> Loaded {
    let choose = |options| {
        formats::with_entrance(Options { episode: chosen.episode, ..options }, chosen.entrance)
    };
    match map {
        MapId::BuiltIn(path) => formats::load_built_in(path, &choose(Options::default())),
        MapId::Generated(seed) => {
            reader(storage, map, options).read(generate::adventure(*seed).into())
        }
        MapId::File(path) => Loader::new(storage).load(path, &choose(options)),
    }
}
