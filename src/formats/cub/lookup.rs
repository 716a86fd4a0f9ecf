//! Finds the picture that a header line names.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::entry::Entry;
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::files;
use crate::formats::ReadContext;
use crate::formats::pictures::{PictureError, PictureFile};
use crate::text::excerpt;
use crate::texture::{Art, Picture};

/// How many folders above the map's own are searched for its textures. Maps are usually kept
/// some folders below the one that their program runs from.
const ANCESTORS: usize = 4;

/// The longest path of a texture, in bytes. Linux opens none that is longer.
const MAX_PATH_BYTES: usize = 4096;

/// For a missing picture whose path is shorter than this, the places that were tried are listed.
const MAX_QUOTED_BYTES: usize = 1000;

pub enum Found {
    File(Arc<Picture>),
    BuiltIn(Art),
}

/// The search for one line's picture.
pub struct Lookup<'a, 'b> {
    pub entry: &'a Entry,
    /// Whether it is one of the four that the classic format needs.
    pub is_classic: bool,
    pub context: &'a mut ReadContext<'b>,
}

impl Lookup<'_, '_> {
    /// The picture. If there is none, the reason is reported.
    pub fn find(mut self) -> Option<Found> {
        let value = self.entry.value.as_str();
        let extension = Path::new(value).extension().unwrap_or_default();
        if self.is_classic && !["xpm", "xpm42", "png"].iter().any(|it| extension == *it) {
            let message = "A texture's name must end in .xpm, .xpm42 or .png";
            self.context.report.if_forbidden(self.fault(Code::TextureExtension, message.into()));
            if self.context.report.policy().forbids(Code::TextureExtension) {
                return None;
            }
        }
        if value.len() > MAX_PATH_BYTES {
            let message =
                format!("Texture not found: its path is over {MAX_PATH_BYTES} bytes long");
            return self.give_up(self.fault(Code::TextureNotFound, message));
        }
        let strict = self.context.report.policy().is_strict_about(Code::TextureNotFound);
        if let Some(Ok(art)) = value.strip_prefix('@').filter(|_| !strict).map(Art::named) {
            self.fail_if_strict(Code::TextureNotFound);
            return Some(Found::BuiltIn(art));
        }
        // Backslashes, and the quotes that a file manager copies, are forgiven except under `--strict`.
        let name =
            if strict { value.to_owned() } else { value.trim_matches('"').replace('\\', "/") };
        self.search(&name, strict)
    }

    /// Takes the first place that has the file.
    fn search(&mut self, name: &str, strict: bool) -> Option<Found> {
        let places = places_to_look(name, self.context);
        let tried = if strict { &places[..1] } else { &places[..] };
        let (is_guessing, files) = (self.context.options.is_guessing(), self.context.files);
        let others = is_guessing.then(|| other_spellings(name, self.context)).into_iter().flatten();
        let in_any_case = |path: PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            files.in_any_case(files::folder_of(&path), &name)
        };
        let mut unreadable = None;
        for path in tried.iter().cloned().chain(others.map(in_any_case)) {
            match self.context.picture(&path) {
                Ok(file) => {
                    self.check_found(&path, &file, &places);
                    return Some(Found::File(file.picture));
                }
                Err(PictureError::Absent) => {}
                Err(PictureError::Unreadable(reason)) => unreadable = unreadable.or(Some(reason)),
                Err(PictureError::Corrupt(reason)) => {
                    let message = format!("The texture is not a sound picture: {reason}");
                    let help = format!("mend {}, or export it again", path.display());
                    return self.give_up(self.fault(Code::TextureCorrupt, message).help(help));
                }
            }
        }
        self.not_found(name, tried, unreadable, strict)
    }

    /// Reports a picture that is in none of the places `tried`, or is `unreadable` for some reason.
    /// A built-in texture of the same name may stand in for it.
    fn not_found(
        &mut self,
        name: &str,
        tried: &[PathBuf],
        unreadable: Option<String>,
        strict: bool,
    ) -> Option<Found> {
        let shown = excerpt(name.rsplit('/').find(|part| !part.is_empty()).unwrap_or(name));
        let built_in = Art::classic(&shown).filter(|_| !strict);
        let mut fault = self.fault(Code::TextureNotFound, format!("Texture not found: {shown}"));
        if let Some(reason) = unreadable {
            fault.message = format!("Cannot read the texture {shown}: {reason}");
        } else if built_in.is_some() {
            fault.severity = Severity::Warning;
            fault.label = "the built-in texture of this name is used".into();
        }
        if let Some(Err(advice)) = name.strip_prefix('@').map(Art::named) {
            fault = fault.help(advice);
        } else if name.len() < MAX_QUOTED_BYTES {
            let tried: Vec<_> = tried.iter().map(|path| path.to_string_lossy()).collect();
            let hint = if strict { " (--strict looks in the working folder alone)" } else { "" };
            fault = fault.help(format!("looked for {}{hint}", tried.join(", ")));
        }
        self.give_up(fault);
        built_in.map(Found::BuiltIn)
    }

    /// Reports what is amiss with a picture that did load.
    fn check_found(&mut self, path: &Path, file: &PictureFile, places: &[PathBuf]) {
        if path != Path::new(&self.entry.value) {
            self.fail_if_strict(Code::TextureNotFound);
        }
        let warning =
            |code: Code, message: String| Diagnostic::warning(code, message).at(self.entry.span);
        let ReadContext { report, files, .. } = self.context;
        if let Some(message) = file.quirks.warning() {
            report.add(warning(Code::TextureColour, message).help("write it as #RRGGBB"));
        }
        if let Some(reason) =
            file.quirks.refusal(&files::extension(path)).filter(|_| self.is_classic)
        {
            let message = format!("MiniLibX cannot load this texture: {reason}");
            let help = "`cub3d convert IN -o OUT.xpm` writes one that it can";
            report.if_forbidden(warning(Code::TextureMinilibx, message).help(help));
        }
        let beside_map = places[1..].iter().find(|other| files.is_file(other));
        if let Some(other) = beside_map.filter(|_| path == places[0])
            && files.canonical(path) != files.canonical(other)
            && files.read(path).ok() != files.read(other).ok()
        {
            let message =
                "This path finds different pictures from the working folder and from the map's";
            let help = format!("{} is used, and not {}", path.display(), other.display());
            report.add(warning(Code::TextureAmbiguous, message.into()).help(help));
        }
    }

    fn fault(&self, code: Code, message: String) -> Diagnostic {
        let is_error = self.is_classic && !self.context.options.is_guessing();
        let severity = if is_error { Severity::Error } else { Severity::Warning };
        Diagnostic::new(severity, code, message).at(self.entry.span)
    }

    /// Reports a fault, and finds nothing.
    fn give_up(&mut self, mut fault: Diagnostic) -> Option<Found> {
        if self.context.options.is_guessing() && fault.label.is_empty() {
            fault.label = "a built-in picture is used".into();
        }
        self.fail_if_strict(fault.code);
        self.context.report.add(fault);
        None
    }

    fn fail_if_strict(&mut self, code: Code) {
        if self.is_classic {
            self.context.report.fail_if_strict(code);
        }
    }
}

/// `name` from the working folder, the map's folder and the folders above that, without repeats.
fn places_to_look(name: &str, context: &ReadContext<'_>) -> Vec<PathBuf> {
    let working = context.files.canonical(Path::new(".")).unwrap_or_default();
    let folder = context.files.canonical(files::folder_of(context.path)).unwrap_or_default();
    let mut places = vec![PathBuf::from(name)];
    if Path::new(name).is_relative() {
        let ancestors = folder.ancestors().take(1 + ANCESTORS);
        for ancestor in ancestors.filter(|&ancestor| ancestor != working) {
            let shortest = ancestor.strip_prefix(&working).unwrap_or(ancestor);
            places.push(shortest.join(name.trim_start_matches("./")));
        }
    }
    places
}

/// Where a guess goes on to look, in any letter case: the same places, for the path and for its last
/// two or three parts. It may have been written for the author's own computer.
fn other_spellings(name: &str, context: &ReadContext<'_>) -> Vec<PathBuf> {
    let tails = name.rmatch_indices('/').skip(1).take(2).map(|(slash, _)| &name[slash + 1..]);
    [name].into_iter().chain(tails).flat_map(|tail| places_to_look(tail, context)).collect()
}
