//! Saves frames in the working folder, never over an earlier one.

use std::path::PathBuf;

use crate::files::{self, Storage};
use crate::render::Frame;

/// Returns the new file's name, or why there is none.
pub fn save(storage: &dyn Storage, frame: Frame) -> Result<String, String> {
    let name = |number: u32| PathBuf::from(format!("cub3d-{number:03}.png"));
    let path = storage.write_new(&name, &frame.into_picture().to_png());
    path.map(|path| path.display().to_string()).map_err(|error| files::reason(&error))
}
