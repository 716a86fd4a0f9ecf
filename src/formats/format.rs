//! What the loader needs to know about a format.

use std::path::{Path, PathBuf};

use super::{LoadedMap, ReadContext};
use crate::diagnostic::Diagnostic;
use crate::files::{self, FileSource};

/// A kind of map file.
pub struct Format {
    /// File extensions, in lower case.
    pub extensions: &'static [&'static str],
    /// For a format whose files have fixed names.
    pub folder_rule: Option<FolderRule>,
    /// The reader. It gives nothing only after it has reported an error.
    pub read: fn(&mut ReadContext<'_>) -> Option<LoadedMap>,
}

/// The names that a format's files always have. A folder that holds one opens as that map, and a
/// search through a folder takes no other file with the same extension.
pub struct FolderRule {
    /// In order of preference.
    pub file_names: &'static [&'static str],
    /// Where in the folder to look, where `""` is the folder itself.
    pub subfolders: &'static [&'static str],
    /// The error for a folder that has none of them, if the format knows what it is.
    pub refuse: fn(&dyn FileSource, &Path) -> Option<Diagnostic>,
}

impl Format {
    pub fn has_extension_of(&self, path: &Path) -> bool {
        self.extensions.contains(&files::extension(path).as_str())
    }

    /// The fixed names of its files; empty if any name will do.
    pub fn file_names(&self) -> &'static [&'static str] {
        self.folder_rule.as_ref().map_or(&[], |rule| rule.file_names)
    }

    /// Where `folder` would keep its map.
    pub fn places_in(&self, folder: &Path) -> impl Iterator<Item = PathBuf> {
        self.folder_rule.iter().flat_map(move |rule| {
            rule.file_names.iter().flat_map(move |name| {
                rule.subfolders.iter().map(move |subfolder| folder.join(subfolder).join(name))
            })
        })
    }
}
