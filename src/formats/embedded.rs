//! The files that are part of the program.

use std::path::Path;
use std::sync::LazyLock;

use super::{Loaded, Loader, Options};
use crate::files::MemoryFiles;
use crate::texture::Art;

/// Declares lists of paths under `maps/`, and `EMBEDDED`, which has every such path with its bytes.
macro_rules! embed {
    ($($(#[$doc:meta])* $list:ident: $count:literal = [$($path:literal,)*];)* _ = [$($other:literal,)*];) => {
        $($(#[$doc])* pub const $list: [&str; $count] = [$($path),*];)*
        static EMBEDDED: &[(&str, &[u8])] = &[
            $($(($path, include_bytes!(concat!("../../maps/", $path))),)*)*
            $(($other, include_bytes!(concat!("../../maps/", $other))),)*
        ];
    };
}

embed! {
    /// The built-in maps, by their paths under `maps/`. The first is played when none is named.
    BUILT_IN_MAPS: 7 = [
        "Engel.cub",
        "Keep.cub",
        "room.cub",
        "broken/Engel.cub",
        "Sunken_Shrine.map",
        "dry_wells/maps/Dry_Wells.fomap",
        "dungeons/dungeons.dat",
    ];
    /// The campaign's levels, in order. The exit of each leads to the next.
    CAMPAIGN: 6 = [
        "campaign/1-Gatehouse.cub",
        "campaign/2-Ramparts.cub",
        "campaign/3-Crypt.cub",
        "campaign/4-Furnace.cub",
        "campaign/5-Temple.cub",
        "campaign/6-Summit.cub",
    ];
    // What those maps read.
    _ = [
        "dry_wells/maps/Locations.cfg",
        "dry_wells/maps/Old_Mine.fomap",
        "dry_wells/proto/items/dry_wells.fopro",
        "dry_wells/proto/items/items.lst",
        "dungeons/map1_-1.png",
        "dungeons/map1_0.png",
        "dungeons/map1_1.png",
    ];
}

/// The built-in maps with the files that they need, and the built-in pictures under `textures/`.
pub static BUILT_IN_FILES: LazyLock<MemoryFiles> = LazyLock::new(|| {
    let mut files = MemoryFiles::default();
    for &(path, bytes) in EMBEDDED {
        files.insert(path, bytes);
    }
    for art in Art::ALL {
        files.insert(Path::new("textures").join(art.file()), art.bytes());
    }
    files
});

/// The built-in file that a built-in map's exit leads to.
pub fn built_in_path(path: &Path) -> Option<&'static str> {
    EMBEDDED.iter().map(|&(own, _)| own).find(|own| Path::new(own) == path)
}

/// Reads a built-in map, which needs nothing from the disk.
pub fn load_built_in(path: &str, options: &Options) -> Loaded {
    Loaded { inputs: Vec::new(), ..Loader::new(&*BUILT_IN_FILES).load(Path::new(path), options) }
}
