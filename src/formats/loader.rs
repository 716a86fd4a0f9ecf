//! Chooses a file's format, and runs that format's reader.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::pictures::{PictureCache, TextureSet};
use super::share::{RationedFiles, Share};
use super::shared::SharedFiles;
use super::{FORMATS, Format, Loaded, Options, ReadContext, cub, with_guess};
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::files::{self, FileSource};
use crate::text::{self, Text};
use crate::texture::MAX_TOTAL_PIXELS;

/// A longer map is not read a second time only to advise on it.
const MAX_GUESSED_BYTES: usize = 1 << 20;

/// Reads maps from one source of files. Threads may share it, and it reads each picture and each
/// game's prototypes once, so make a new one to see files that have changed.
#[derive(Debug)]
pub struct Loader<'a> {
    files: RationedFiles<'a>,
    pictures: PictureCache,
    shared: SharedFiles,
}

impl<'a> Loader<'a> {
    /// A loader that has read nothing yet.
    pub fn new(files: &'a dyn FileSource) -> Self {
        Self::with_share(files, Share::WHOLE)
    }

    /// A loader that refuses a map as `too-large` if it needs more than a share of the limits.
    pub fn with_share(files: &'a dyn FileSource, share: Share) -> Self {
        let files = RationedFiles::new(files, share);
        Self { files, pictures: PictureCache::default(), shared: SharedFiles::default() }
    }

    /// Reads the map at `path`, or the one that a folder there stands for.
    pub fn load(&self, path: &Path, options: &Options) -> Loaded {
        let inside = self.map_inside(path);
        let path = inside.as_deref().unwrap_or(path);
        if format_of(path).is_none() {
            return Loaded::refused(path, self.unknown_extension(path));
        }
        let read = || self.files.all.read_within(path, self.files.share.file_bytes());
        match self.shared.take(&self.files, path).map_or_else(read, Ok) {
            Ok(bytes) => self.load_bytes(path, bytes, options),
            Err(error) => {
                let is_large = error.kind() == ErrorKind::FileTooLarge;
                let code = if is_large { Code::TooLarge } else { Code::FileUnreadable };
                let message = format!("Cannot read the map: {}", files::reason(&error));
                Loaded::refused(path, Diagnostic::error(code, message))
            }
        }
    }

    /// A rejected `.cub` as `--guess` would read it; nothing if that flag is not worth offering.
    pub fn try_guess(&self, loaded: &Loaded, options: &Options) -> Option<Loaded> {
        let is_worth_it = !loaded.is_ok()
            && cub::FORMAT.has_extension_of(&loaded.path)
            && !(options.is_guessing() || options.policy.strict)
            && (1..=MAX_GUESSED_BYTES).contains(&loaded.text.string.len());
        is_worth_it.then(|| self.load(&loaded.path, &with_guess(options.clone(), true)))
    }

    /// The one map that a folder stands for, if it does.
    pub fn map_inside(&self, folder: &Path) -> Option<PathBuf> {
        let mut places = FORMATS.iter().flat_map(|format| format.places_in(folder));
        places.find(|place| self.files.is_file(place))
    }

    /// Reads `bytes` as if they were the file at `path`.
    pub fn load_bytes(&self, path: &Path, bytes: Vec<u8>, options: &Options) -> Loaded {
        let Some(format) = format_of(path) else {
            return Loaded::refused(path, self.unknown_extension(path));
        };
        let text = Text::decode(bytes);
        let share = self.files.share;
        let mut context = ReadContext {
            path,
            text: &text,
            options,
            files: &self.files,
            shared: &self.shared,
            textures: TextureSet::new(&self.pictures, share.of(MAX_TOTAL_PIXELS)),
            share,
            report: Report::new(options.policy.clone()),
            inputs: vec![path.to_owned()],
        };
        if context.stem().contains(text::is_unprintable) {
            let fault =
                Diagnostic::error(Code::FileName, "The file's name has unprintable characters");
            context.report.add(fault.help("rename the file"));
        }
        let map =
            context.or_report(check_is_text(&text)).and_then(|()| (format.read)(&mut context));
        let ReadContext { report, inputs, textures, .. } = context;
        let needs_more =
            report.has(Code::TooLarge) || textures.has_run_out() || self.files.has_refused();
        if needs_more && share != Share::WHOLE {
            return Loaded::refused(path, Share::exceeded());
        }
        Loaded {
            path: path.to_owned(),
            strict_failures: report.strict_failures(),
            diagnostics: report.finish(map.is_some()),
            text,
            map,
            inputs,
        }
    }

    fn unknown_extension(&self, path: &Path) -> Diagnostic {
        match self.files.list(path) {
            Ok(_) => {
                let mut rules = FORMATS.iter().filter_map(|format| format.folder_rule.as_ref());
                let known = rules.find_map(|rule| (rule.refuse)(&self.files, path));
                return known.unwrap_or_else(not_a_map_folder);
            }
            Err(error)
                if error.kind() == ErrorKind::PermissionDenied && !self.files.is_file(path) =>
            {
                let message = format!("Cannot read the folder: {}", files::reason(&error));
                return Diagnostic::error(Code::FileUnreadable, message);
            }
            Err(_) => {}
        }
        let extensions = || FORMATS.iter().flat_map(|format| format.extensions);
        let mut completed = extensions().map(|extension| path.with_added_extension(extension));
        let help = if let Some(meant) = completed.find(|meant| self.files.is_file(meant)) {
            format!("did you mean {}?", meant.display())
        } else if path.file_stem().is_some_and(|stem| format_of(Path::new(stem)).is_some()) {
            format!(
                "an editor may have added `.{}` to the name: take it off",
                files::extension(path)
            )
        } else {
            let known: Vec<_> = extensions().map(|extension| format!(".{extension}")).collect();
            format!(
                "a map's name is at least one character followed by one of {}",
                known.join(", ")
            )
        };
        Diagnostic::error(Code::FileExtension, "Not a known kind of map file").help(help)
    }
}

/// Whether a search through a folder should take this file for a map.
pub fn is_map(path: &Path) -> bool {
    let is_named = |name: &&str| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name));
    format_of(path).is_some_and(|format| {
        format.folder_rule.is_none() || format.file_names().iter().any(is_named)
    })
}

fn format_of(path: &Path) -> Option<&'static Format> {
    FORMATS.iter().find(|format| format.has_extension_of(path))
}

fn not_a_map_folder() -> Diagnostic {
    let by_extension = FORMATS.iter().filter(|format| format.folder_rule.is_none());
    let extensions = by_extension.flat_map(|format| format.extensions).map(|it| format!(".{it}"));
    let names = FORMATS.iter().flat_map(Format::file_names).map(ToString::to_string);
    Diagnostic::error(Code::FileExtension, "This folder is not a map").help(format!(
        "name a map in it; a search by `check` finds only {} files, {}",
        text::list(extensions),
        text::list(names)
    ))
}

/// Keeps a picture or a word processor's document from being reported line by line.
fn check_is_text(text: &Text) -> Result<(), Box<Diagnostic>> {
    let opening = || text.string.chars().take(1024);
    let is_binary =
        opening().filter(|&character| character < '\t').count() * 32 > opening().count().max(64);
    if is_binary || text.string.starts_with("{\\rtf") {
        let fault = Diagnostic::error(Code::NotText, "The file is not plain text");
        return Err(Box::new(fault.help("save it as plain text, in UTF-8")));
    }
    Ok(())
}
