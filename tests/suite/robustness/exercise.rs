//! Takes any bytes through a reader and everything behind it, and panics at a broken promise.
//!
//! The fuzz targets in `fuzz/` compile this file too, so it does not use the suite's `support`.

use std::path::Path;
use std::sync::Arc;

use cub3d::internals::diagnostic::{Diagnostic, print};
use cub3d::internals::export::{classic, fix};
use cub3d::internals::files::MemoryFiles;
use cub3d::internals::formats::cub::CubModel;
use cub3d::internals::formats::{Loaded, Loader, Options, with_guess};
use cub3d::internals::play::{Action, Session, Settings};
use cub3d::internals::render::plan::{Chart, Sheet};
use cub3d::internals::render::{Frame, Look};
use cub3d::internals::texture::{self, xpm};
use cub3d::internals::world::World;
use glam::IVec2;

/// Larger worlds and pictures are only read, so that each input stays quick.
const SMALL: usize = 50_000;

/// Decodes a picture. One that is sound must survive being written as XPM.
pub fn picture(bytes: &[u8]) {
    let Some(picture) = texture::decode(bytes).ok().filter(|it| it.pixels().len() <= SMALL) else {
        return;
    };
    let copy = texture::decode(xpm::encode(&picture, "copy").as_bytes()).unwrap();
    assert_eq!((copy.width(), copy.height()), (picture.width(), picture.height()));
}

/// The length chooses the options, so that an input is a plain file that `cub3d` can open.
fn options_for(bytes: &[u8]) -> Options {
    with_guess(Options::default().strict(bytes.len().is_multiple_of(4)), bytes.len() % 2 == 1)
}

/// Reads `bytes` as the map at `path`, and prints its faults.
pub fn read(loader: &Loader<'_>, path: &Path, bytes: &[u8]) -> Loaded {
    let loaded = loader.load_bytes(path, bytes.to_vec(), &options_for(bytes));
    let printed = print::human(path, &loaded.text, &loaded.diagnostics, false);
    assert!(!printed.contains(|it: char| it.is_control() && it != '\n'), "{printed:?}");
    assert!(loaded.map.is_some() || !loaded.is_ok(), "a file that gives no map has an error");
    loaded
}

/// Does the same, then describes, draws, plays, converts and seals the map.
pub fn map(loader: &Loader<'_>, path: &Path, bytes: &[u8]) {
    let loaded = read(loader, path, bytes);
    let Some(map) = &loaded.map else { return };
    let cells = map.world.levels.iter().map(|level| level.tiles.size().element_product() as usize);
    if cells.sum::<usize>() > SMALL {
        return;
    }
    assert!(map.model.json().is_object() && !map.model.facts().is_empty());
    let charts = Chart::all(&map.world);
    Sheet::new(&charts, &loaded.diagnostics).draw(IVec2::new(160, 120));
    play(&loaded, &map.world);
    if loaded.is_ok() {
        convert(&map.world, bytes.len() % map.world.levels.len());
    }
    if let Some(model) = map.model_as::<CubModel>() {
        seal(loader, &loaded, model, &options_for(bytes));
    }
}

fn play(loaded: &Loaded, world: &Arc<World>) {
    // Preparing the textures of the lit look takes longer than all the rest.
    let look = if loaded.text.string.len().is_multiple_of(7) { Look::Lit } else { Look::Flat };
    let settings = Settings { look, ..Settings::default() };
    let mut session = Session::new(Arc::clone(world), world.start, settings);
    if !loaded.is_ok() {
        session.inspect(loaded.diagnostics.clone());
    }
    let mut frame = Frame::new(IVec2::new(32, 24));
    for action in [
        Action::Forward,
        Action::Use,
        Action::Shoot,
        Action::NextFault,
        Action::NextEntrance,
        Action::Map,
    ] {
        session.press(action);
        session.advance(0.1);
        session.draw(&mut frame.canvas());
    }
    assert!(session.game().pose().position.is_finite());
}

fn seal(loader: &Loader<'_>, loaded: &Loaded, model: &CubModel, options: &Options) {
    let Ok(sealed) = fix::seal(&loaded.text, &model.layout, true) else {
        return assert!(
            loaded.text.string.contains(char::REPLACEMENT_CHARACTER) || !loaded.is_ok()
        );
    };
    let reread = loader.load_bytes(&loaded.path, sealed.bytes, options);
    if loaded.diagnostics.iter().all(|fault| fault.code() == "map-open") {
        assert!(reread.is_ok(), "sealing leaves {:#?}", reread.diagnostics);
    }
}

fn convert(world: &World, level: usize) {
    let classic::Converted { map: converted, textures, .. } =
        classic::convert(world, level, "name", classic::TextureFormat::Xpm);
    let mut files = MemoryFiles::default();
    files.insert("name.cub", converted.clone().into_bytes());
    textures.iter().for_each(|(path, _)| files.insert(path, br#""1 1 1 1" "a c red" "a""#));
    let reread = Loader::new(&files).load(Path::new("name.cub"), &Options::default());
    let is_harmless = |fault: &Diagnostic| ["diagonal-gap", "classic-size"].contains(&fault.code());
    assert!(reread.diagnostics.iter().all(is_harmless), "{converted}{:#?}", reread.diagnostics);
}
