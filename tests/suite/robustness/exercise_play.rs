//! Takes any bytes as strokes of the editor, a game's locations, a save or the settings.
//!
//! The fuzz targets in `fuzz/` compile this file too, so it does not use the suite's `support`.

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex};

use cub3d::internals::edit::{Brush, Draft, Reader, Surface};
use cub3d::internals::files::{FileSource, MemoryFiles, Storage};
use cub3d::internals::formats::cub::{Properties, Property};
use cub3d::internals::formats::{BUILT_IN_FILES, Loader, Options, load_built_in};
use cub3d::internals::host::SaveFile;
use cub3d::internals::play::{Key, MapId, Session, Settings};
use cub3d::internals::render::{Frame, Look};
use cub3d::internals::texture::Art;
use cub3d::internals::world::{Side, World, cells_between};
use glam::IVec2;

use super::exercise;

fn built_in(path: &str) -> Arc<World> {
    load_built_in(path, &Options::default()).map.unwrap().world
}

/// The brush that a byte stands for.
pub fn brush(number: u8) -> Brush {
    let picture = |property, value| Brush::Picture(Properties::default().with(property, value));
    match number % 16 {
        number @ 0..4 => Brush::Character(['1', '0', ' ', 'D'][usize::from(number)], None),
        4 => picture(Property::Wall, "@walls/hedge"),
        5 => picture(Property::Floor, "@floors/ice"),
        6 => picture(Property::Sprite, "@sprites/torch"),
        7 => picture(Property::Item, "key:red"),
        8 => picture(Property::Lock, "red"),
        9 => picture(Property::Secret, ""),
        10 => Brush::Sky(Art::DuskSky),
        11 => Brush::Start(Side::East),
        12 => Brush::Clear,
        13 => Brush::Raise(Surface::Ground, 1),
        14 => Brush::Raise(Surface::Ground, -1),
        _ => Brush::Raise(Surface::Ceiling, 1),
    }
}

/// Edits the map that follows the first 24 bytes, which are six strokes. Undo must give it back.
pub fn editing(bytes: &[u8]) {
    let Some((strokes, file)) = bytes.split_at_checked(24) else { return };
    let loader = Loader::new(&*BUILT_IN_FILES);
    let reader = Reader { loader, path: "a.cub".into(), options: Options::default() };
    let Ok(mut draft) = Draft::new(reader, file.to_vec()) else { return };
    for &[kind, x, y, extent] in strokes.as_chunks().0 {
        let world = Arc::clone(draft.shown().world());
        let corner = IVec2::new(x.into(), y.into()) % (world.levels[0].tiles.size() + 4) - 2;
        let far = corner + IVec2::new((extent % 4).into(), (extent / 4 % 4).into());
        let cells = Vec::from_iter(cells_between(corner, far));
        match (extent / 32, world.closure()[0].leaks.first()) {
            (5, Some(leak)) => _ = draft.seal(leak.cell),
            (6, _) => _ = draft.repaint(&brush(kind), &cells),
            (7, _) => _ = draft.undo(),
            _ => _ = draft.paint(&brush(kind), &cells),
        }
    }
    while draft.undo() {}
    assert!(draft.bytes() == file, "undo gives {}", draft.bytes().escape_ascii());
}

/// Reads the mine of Dry Wells with these locations, in the classic file or else in a `.foloc`.
pub fn locations(bytes: &[u8]) {
    let mut files = BUILT_IN_FILES.clone();
    files.insert("dry_wells/maps/Locations.cfg", Vec::new());
    let is_classic = bytes.windows(4).any(|word| word == b"Area");
    let name = if is_classic { "Locations.cfg" } else { "a.foloc" };
    files.insert(Path::new("dry_wells/maps").join(name), bytes.to_vec());
    let path = Path::new("dry_wells/maps/Old_Mine.fomap");
    exercise::read(&Loader::new(&files), path, &files.read(path).unwrap());
}

/// Plays with these settings, if they load. They must then survive being written.
pub fn settings(bytes: &[u8]) {
    static ROOM: LazyLock<Arc<World>> = LazyLock::new(|| built_in("room.cub"));
    let text = String::from_utf8_lossy(bytes);
    let Ok(settings) = Settings::from_toml(&text) else { return };
    let changed = Settings { fov: 91.0, invert: !settings.invert, ..settings.clone() };
    assert_eq!(Settings::from_toml(&changed.to_toml(&text, &settings).unwrap()).unwrap(), changed);
    Settings::from_toml(&Settings::default().to_toml(&text, &settings).unwrap()).unwrap();

    let settings = Settings { look: Look::Flat, ..settings };
    let mut session = Session::new(Arc::clone(&ROOM), ROOM.start, settings);
    session.key_down(Key::Up);
    session.look(1.0, 1.0);
    session.advance(0.02);
    session.draw(&mut Frame::new(IVec2::new(32, 24)).canvas());
    assert!(session.game().pose().position.is_finite());
}

/// Plays on from this save, if it loads. Otherwise it must never be written over.
pub fn save(bytes: &[u8]) {
    static DUNGEON: LazyLock<Arc<World>> = LazyLock::new(|| built_in("dungeons/dungeons.dat"));
    thread_local!(static MEMORY: &'static Memory = Box::leak(Box::default()));
    let storage = MEMORY.with(|memory| *memory);
    let save = SaveFile::new(storage, Path::new("saves"), &MapId::BuiltIn("a"));
    storage.write(save.path(), bytes).unwrap();
    let Ok(progress) = save.load(1) else {
        assert!(save.store(1, &Default::default()).is_err());
        return assert_eq!(storage.read(save.path()).unwrap(), bytes);
    };
    save.store(1, &progress).unwrap();
    assert_eq!(save.load(1).unwrap().flags, progress.flags);

    let mut session = Session::new(Arc::clone(&DUNGEON), DUNGEON.start, Settings::default());
    session.restore(&progress);
    session.advance(0.02);
    session.offer_campaign(vec![progress.best; 6]);
    session.leave_words_to_frontend(IVec2::ONE);
    session.draw(&mut Frame::new(IVec2::new(32, 24)).canvas());
}

/// Storage in memory.
#[derive(Debug, Default)]
struct Memory(Mutex<MemoryFiles>);

impl FileSource for Memory {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.lock().unwrap().read(path)
    }
    fn is_file(&self, path: &Path) -> bool {
        self.read(path).is_ok()
    }
    fn canonical(&self, path: &Path) -> Option<PathBuf> {
        Some(path.into())
    }
    fn list(&self, _folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(Vec::new())
    }
    fn search(&self, _root: &Path, _depth: usize) -> Vec<PathBuf> {
        Vec::new()
    }
}

impl Storage for Memory {
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.0.lock().unwrap().insert(path, bytes.to_vec());
        Ok(())
    }
    fn is_taken(&self, path: &Path) -> bool {
        self.is_file(path)
    }
    fn make_folder(&self, _folder: &Path) -> io::Result<()> {
        Ok(())
    }
    fn lock(&self, _folder: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
    fn stamp(&self, _path: &Path) -> Option<u64> {
        None
    }
}
