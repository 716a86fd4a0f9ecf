//! What the fuzz targets share. The work is in two files that the mutation tests run too.

#[path = "../../tests/suite/robustness/exercise.rs"]
mod exercise;
#[path = "../../tests/suite/robustness/exercise_play.rs"]
mod exercise_play;

use std::path::Path;
use std::sync::LazyLock;

use cub3d::internals::formats::{BUILT_IN_FILES, Loader};
pub use exercise::picture;
pub use exercise_play::{editing, locations, save, settings};

static LOADER: LazyLock<Loader<'_>> = LazyLock::new(|| Loader::new(&*BUILT_IN_FILES));

/// Exercises `bytes` as if they were the file `name` among the built-in maps.
pub fn map(name: &str, bytes: &[u8]) {
    // What follows a reader is far slower than the reader, so only some inputs go on to it.
    if bytes.iter().map(|&byte| usize::from(byte)).sum::<usize>().is_multiple_of(128) {
        exercise::map(&LOADER, Path::new(name), bytes);
    } else {
        exercise::read(&LOADER, Path::new(name), bytes);
    }
}

/// The same for a `.cub` under `--guess`, which an odd length chooses.
pub fn guess(bytes: &[u8]) {
    map("fuzz.cub", &[bytes, &b"\n"[bytes.len() % 2..]].concat());
}
