//! What the fuzz targets share. The work is in `exercise`, which the mutation tests run too.

#[path = "../../tests/suite/robustness/exercise.rs"]
mod exercise;

use std::path::Path;

pub use exercise::picture;

/// Exercises `bytes` as if they were the file `name` in the project's `maps` folder.
pub fn map(name: &str, bytes: &[u8]) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../maps").join(name);
    // What follows a reader is far slower than the reader, so only some inputs go on to it.
    if bytes.iter().map(|&byte| usize::from(byte)).sum::<usize>().is_multiple_of(32) {
        exercise::map(&path, bytes);
    } else {
        exercise::read(&path, bytes);
    }
}
