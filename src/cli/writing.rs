//! Writes a command's files, and refuses those that must not be replaced.

use std::io;
use std::path::{Path, PathBuf};

use super::{Failure, Outcome};
use crate::{disk, files};

/// What to say after [`replace_map`].
pub const WHERE_TEXTURES_ARE_FOUND: &str =
    "Classic programs, and `check --strict`, find them when run from the map's folder.\n";

/// Writes a file atomically, unless it is read-only or one of the `inputs`.
pub fn save(path: &Path, bytes: &[u8], inputs: &[PathBuf]) -> Outcome {
    check_output(path, inputs, None)?;
    replace(path, bytes)
}

/// Refuses one of the `inputs`, and a read-only file. `force` is that flag, if the command has it.
pub fn check_output(path: &Path, inputs: &[PathBuf], force: Option<bool>) -> Outcome {
    let shown = path.display();
    if inputs.iter().any(|input| disk::same(path, input)) {
        let message = format!("{shown} is an input of this command: choose another output");
        return Err(Failure::Usage(message));
    }
    if force != Some(true) && disk::is_read_only(path) {
        let way_out = force.map_or("", |_| "; --force replaces it anyway");
        return Err(Failure::Surroundings(format!(
            "cannot write {shown}: it is read-only{way_out}"
        )));
    }
    Ok(())
}

/// Writes a file that has passed [`check_output`].
pub fn replace(path: &Path, bytes: &[u8]) -> Outcome {
    disk::replace(path, bytes).map_err(|error| cannot_write(path, &error))
}

/// Writes a classic map, and its textures in their `folder`. All have passed [`check_output`].
pub fn replace_map(
    path: &Path,
    map: &str,
    folder: &Path,
    textures: &[(PathBuf, Vec<u8>)],
) -> Outcome {
    if !folder.is_dir() {
        std::fs::create_dir(folder).map_err(|error| cannot_write(folder, &error))?;
    }
    textures.iter().try_for_each(|(path, bytes)| replace(path, bytes))?;
    // The map comes last, so that there is never one without its textures.
    replace(path, map.as_bytes())
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::Surroundings(format!("cannot write {}: {}", path.display(), files::reason(error)))
}
