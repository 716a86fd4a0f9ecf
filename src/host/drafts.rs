//! Writes an edited map, and never over anything that its author has not seen.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::edit::Draft;
use crate::files::{self, Storage};
use crate::play::MapId;
use crate::text::printable;
use crate::texture::Art;

/// Where a draft has been written.
pub struct Saved {
    pub path: PathBuf,
    /// Why that is a copy, if it is.
    pub remark: Option<String>,
}

/// Writes a draft over its file, or else as a copy. `spare` is a folder to use if no other will do.
pub fn save(
    storage: &dyn Storage,
    draft: &Draft,
    map: &MapId,
    spare: Option<&Path>,
) -> Result<Saved, String> {
    let reason = match map {
        MapId::File(path) => match overwrite(storage, draft, path) {
            Ok(()) => return Ok(Saved { path: path.clone(), remark: None }),
            Err(error) => format!("The original is left alone, because {}.", files::reason(&error)),
        },
        _ => "The original is part of the program.".into(),
    };
    let path = copy(storage, draft, map, "", spare)?;
    let remark =
        format!("{reason}\nYou are now editing a copy: {}", printable(&path.to_string_lossy()));
    Ok(Saved { path, remark: Some(remark) })
}

/// Writes a draft that the player had no chance to save.
pub fn recover(
    storage: &dyn Storage,
    draft: &Draft,
    map: &MapId,
    spare: Option<&Path>,
) -> Result<PathBuf, String> {
    copy(storage, draft, map, "-recovered", spare)
}

fn overwrite(storage: &dyn Storage, draft: &Draft, path: &Path) -> io::Result<()> {
    match storage.read(path) {
        Ok(bytes) if bytes == draft.bytes() => Ok(()),
        Ok(bytes) if bytes != draft.saved_bytes() => {
            Err(io::Error::other("it has changed on disk"))
        }
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => storage.write(path, draft.bytes()),
    }
}

/// Writes a draft under a name that nothing has: beside its file, or in the working folder.
fn copy(
    storage: &dyn Storage,
    draft: &Draft,
    map: &MapId,
    suffix: &str,
    spare: Option<&Path>,
) -> Result<PathBuf, String> {
    let loaded = draft.shown().loaded();
    let is_file = matches!(map, MapId::File(_));
    let beside = loaded.path.parent().filter(|_| is_file).unwrap_or(Path::new(""));
    let write_in = |folder: &Path| -> io::Result<PathBuf> {
        let name = |number: u32| {
            let mut name = loaded.path.file_stem().unwrap_or_default().to_owned();
            name.push(if number == 1 {
                format!("{suffix}.cub")
            } else {
                format!("{suffix}-{number}.cub")
            });
            folder.join(name)
        };
        let path = storage.write_new(&name, draft.bytes())?;
        if !is_file {
            add_pictures(storage, &loaded.inputs, folder);
        }
        Ok(path)
    };
    write_in(beside).or_else(|error| {
        let spare = spare.filter(|folder| storage.make_folder(folder).is_ok());
        // If the spare folder fails too, the first failure is the one worth telling.
        spare.and_then(|folder| write_in(folder).ok()).ok_or(files::reason(&error))
    })
}

/// Gives the copy of a built-in map the classic pictures that it names, where there are none.
fn add_pictures(storage: &dyn Storage, inputs: &[PathBuf], folder: &Path) {
    let textures = folder.join("textures");
    for art in inputs.iter().filter_map(|path| Art::classic(path.file_name()?.to_str()?)) {
        let path = textures.join(art.file());
        if !storage.is_taken(&path) {
            // Without them, the map falls back on the built-in ones and says so.
            let _ = storage.make_folder(&textures).and_then(|()| storage.write(&path, art.bytes()));
        }
    }
}
