//! What a format's reader is given.

use std::path::{Path, PathBuf};

use super::pictures::{PictureResult, TextureSet};
use super::shared::SharedFiles;
use super::{Options, Share};
use crate::diagnostic::{Diagnostic, Report};
use crate::files::FileSource;
use crate::text::Text;

/// One map file while it is being read.
pub struct ReadContext<'a> {
    pub path: &'a Path,
    pub text: &'a Text,
    pub options: &'a Options,
    pub files: &'a dyn FileSource,
    pub shared: &'a SharedFiles,
    pub textures: TextureSet<'a>,
    /// A reader asks this before it takes much memory.
    pub share: Share,
    pub report: Report,
    /// The files that were read, or looked for.
    pub inputs: Vec<PathBuf>,
}

impl ReadContext<'_> {
    /// The file's name without its extension.
    pub fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The one spelling of a path, or the path as it is if nothing is there.
    pub fn canonical(&self, path: &Path) -> PathBuf {
        self.files.canonical(path).unwrap_or_else(|| path.to_owned())
    }

    /// The picture in a file, which becomes one of the map's inputs even if it is absent.
    pub fn picture(&mut self, path: &Path) -> PictureResult {
        self.inputs.push(path.to_owned());
        self.textures.get(self.files, path)
    }

    /// The value, or nothing once its fault has been reported.
    pub fn or_report<T>(&mut self, result: Result<T, Box<Diagnostic>>) -> Option<T> {
        result.map_err(|fault| self.report.add(*fault)).ok()
    }
}
