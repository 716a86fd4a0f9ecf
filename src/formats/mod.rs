//! From a file to a [`World`] and a list of faults.
//!
//! Each format has a folder. Its reader parses the text into the format's own [`Model`] and builds
//! a world from that, carrying on past errors so that one run reports them all and a broken map
//! can still be inspected.

pub mod cub;
mod fomap;
pub mod map_explorer;
mod options;
mod pictures;
mod solarus;

use std::any::Any;
use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use options::Options;
pub use pictures::Pictures;

use self::pictures::Album;
use crate::diagnostic::{Code, Diagnostic, Report, Severity};
use crate::files;
use crate::text::{self, Text};
use crate::world::World;

/// A kind of map file.
#[derive(Debug)]
pub struct Format {
    /// The name in `info`.
    pub name: &'static str,
    /// File extensions, in lower case.
    extensions: &'static [&'static str],
    read: fn(&mut Reading<'_>) -> Option<Built>,
}

const FORMATS: &[Format] = &[cub::FORMAT, map_explorer::FORMAT, fomap::FORMAT, solarus::FORMAT];

/// What a reader makes of a file.
type Built = (World, Box<dyn Model>);

/// A file in its own terms.
pub trait Model: Any + Debug + Send + Sync {
    /// The `source` object of `info --json`.
    fn json(&self) -> serde_json::Value;

    /// The facts that `info` shows to people, as headings and values.
    fn facts(&self) -> Vec<(String, String)>;

    /// The window size that the file asks for.
    fn window_size(&self) -> Option<(usize, usize)> {
        None
    }
}

/// What a format's reader is given.
pub struct Reading<'a> {
    path: &'a Path,
    text: &'a Text,
    options: &'a Options,
    pictures: Album<'a>,
    report: Report,
    /// Other files that were read, or looked for.
    files: Vec<PathBuf>,
}

impl Reading<'_> {
    /// The file's name without its extension.
    fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The value, or nothing once its fault has been reported.
    fn or_report<T>(&mut self, result: Result<T, Box<Diagnostic>>) -> Option<T> {
        result.map_err(|fault| self.report.add(*fault)).ok()
    }
}

/// Everything that came of reading a map.
#[derive(Debug)]
pub struct Loaded {
    /// The map file.
    pub path: PathBuf,
    /// Its text; empty if it could not be read.
    pub text: Text,
    /// Its faults, errors first.
    pub diagnostics: Vec<Diagnostic>,
    /// What could be made of it. There may be a map despite errors, and there always is without them.
    pub map: Option<Map>,
    /// Every file whose change or appearance could change the result, the map included.
    pub files: Vec<PathBuf>,
}

/// A world together with its source.
#[derive(Debug)]
pub struct Map {
    /// The format that it was read as.
    pub format: &'static Format,
    /// What is played.
    pub world: Arc<World>,
    /// What the file says.
    pub model: Box<dyn Model>,
}

impl Map {
    /// The source model, if the map is of that format.
    pub fn model_as<M: Model>(&self) -> Option<&M> {
        (self.model.as_ref() as &dyn Any).downcast_ref()
    }
}

impl Loaded {
    /// Whether the map has no errors.
    pub fn is_ok(&self) -> bool {
        self.count(Severity::Error) == 0
    }

    /// The number of faults of one severity.
    pub fn count(&self, severity: Severity) -> usize {
        self.diagnostics.iter().filter(|fault| fault.severity == severity).count()
    }

    fn refused(path: &Path, fault: Diagnostic) -> Self {
        let files = vec![path.to_owned()];
        Self {
            path: path.to_owned(),
            text: String::new().into(),
            diagnostics: vec![fault],
            map: None,
            files,
        }
    }
}

/// Whether a search through a folder should take this file for a map.
pub fn is_map(path: &Path) -> bool {
    // Countless files of other kinds end in `.dat`.
    let is_dungeon_file = || {
        solarus::FILE_PLACES
            .iter()
            .any(|name| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name)))
    };
    format_of(path).is_some_and(|format| format.name != solarus::FORMAT.name || is_dungeon_file())
}

fn format_of(path: &Path) -> Option<&'static Format> {
    let extension = files::extension(path);
    FORMATS.iter().find(|format| format.extensions.contains(&extension.as_str()))
}

/// Reads the map at `path`, which may also be the folder of a Solarus quest. Maps that share `pictures` decode each texture once.
pub fn load(path: &Path, options: &Options, pictures: &Pictures) -> Loaded {
    let inside =
        solarus::FILE_PLACES.iter().map(|place| path.join(place)).find(|file| file.is_file());
    let path = inside.as_deref().unwrap_or(path);
    if format_of(path).is_none() {
        return Loaded::refused(path, unknown_extension(path));
    }
    match files::read(path) {
        Ok(bytes) => load_bytes(path, bytes, options, pictures),
        Err(error) => {
            let code = if error.kind() == std::io::ErrorKind::FileTooLarge {
                Code::TooLarge
            } else {
                Code::FileUnreadable
            };
            Loaded::refused(
                path,
                Diagnostic::error(code, format!("Cannot read the map: {}", files::reason(&error))),
            )
        }
    }
}

/// Reads `bytes` as if they were the file at `path`.
pub fn load_bytes(path: &Path, bytes: Vec<u8>, options: &Options, pictures: &Pictures) -> Loaded {
    let Some(format) = format_of(path) else {
        return Loaded::refused(path, unknown_extension(path));
    };
    let text = Text::decode(bytes);
    let report = Report::new(options.policy.clone());
    let pictures = Album::new(pictures);
    let mut reading =
        Reading { path, text: &text, options, pictures, report, files: vec![path.to_owned()] };

    if reading.stem().contains(text::is_unprintable) {
        let fault = Diagnostic::error(Code::FileName, "The file's name has unprintable characters");
        reading.report.add(fault.help("rename the file"));
    }
    let built = reading.or_report(check_is_text(&text)).and_then(|()| (format.read)(&mut reading));
    let Reading { report, files, .. } = reading;
    let map = built.map(|(world, model)| Map { format, world: Arc::new(world), model });
    Loaded { path: path.to_owned(), diagnostics: report.finish(map.is_some()), text, map, files }
}

/// Engel, which is part of the program and needs no files.
pub fn load_built_in(options: &Options) -> Loaded {
    let bytes = include_bytes!("../../maps/Engel.cub").to_vec();
    let loaded = load_bytes(Path::new("Engel.cub"), bytes, options, &Pictures::built_in_only());
    Loaded { files: Vec::new(), ..loaded }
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

fn unknown_extension(path: &Path) -> Diagnostic {
    let known: Vec<_> = FORMATS
        .iter()
        .flat_map(|format| format.extensions)
        .map(|name| format!(".{name}"))
        .collect();
    if path.is_dir() {
        return match std::fs::read_dir(path) {
            Ok(_) => Diagnostic::error(Code::FileExtension, "This folder is not a map").help(
                "name a map in it; a search by `check` finds only .cub, .map and .fomap files, dungeons.dat and dungeons.zsd",
            ),
            Err(error) => Diagnostic::error(
                Code::FileUnreadable,
                format!("Cannot read the folder: {}", files::reason(&error)),
            ),
        };
    }
    let extensions = FORMATS.iter().flat_map(|format| format.extensions);
    let help = if let Some(meant) =
        extensions.map(|it| path.with_added_extension(it)).find(|meant| meant.is_file())
    {
        format!("did you mean {}?", meant.display())
    } else if path.file_stem().is_some_and(|stem| format_of(Path::new(stem)).is_some()) {
        format!("an editor may have added `.{}` to the name: take it off", files::extension(path))
    } else {
        format!("a map's name is at least one character followed by one of {}", known.join(", "))
    };
    Diagnostic::error(Code::FileExtension, "Not a known kind of map file").help(help)
}
