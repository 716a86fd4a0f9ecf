//! The files that are part of the program.

use std::path::Path;

use super::{Loaded, Loader, Options};
use crate::files::MemoryFiles;
use crate::texture::Art;

const ENGEL: &str = "Engel.cub";

/// The built-in map, and the built-in pictures under `textures/`, where that map names them.
fn files() -> MemoryFiles {
    let mut files = MemoryFiles::default();
    files.insert(ENGEL, include_bytes!("../../maps/Engel.cub"));
    for art in Art::ALL {
        files.insert(Path::new("textures").join(art.file()), art.bytes());
    }
    files
}

/// Reads Engel, which needs nothing from the disk.
pub fn load_built_in(options: &Options) -> Loaded {
    Loaded { inputs: Vec::new(), ..Loader::new(&files()).load(Path::new(ENGEL), options) }
}
