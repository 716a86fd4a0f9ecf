//! Saves frames in the working folder, never over an earlier one.

use std::path::Path;

use crate::render::Frame;
use crate::{disk, files};

/// Returns the new file's name, or why there is none.
pub fn save(frame: Frame) -> Result<String, String> {
    let mut names = (1..100_000).map(|number| format!("cub3d-{number:03}.png"));
    let name = names
        .find(|name| Path::new(name).symlink_metadata().is_err())
        .ok_or("every name is taken")?;
    disk::write(Path::new(&name), &frame.into_picture().to_png())
        .map_err(|error| files::reason(&error))?;
    Ok(name)
}
