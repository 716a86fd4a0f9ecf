//! Finds the picture that a header line names.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::entry::Entry;
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::files;
use crate::formats::ReadContext;
use crate::formats::pictures::PictureError;
use crate::text::excerpt;
use crate::texture::{Art, Picture};

/// How many folders above the map's own are searched for its textures. Maps are usually kept
/// some folders below the one that their program runs from.
const ANCESTORS: usize = 4;

/// The longest path of a texture, in bytes. Linux opens none that is longer.
const MAX_PATH_BYTES: usize = 4096;

pub enum Found {
    File(Arc<Picture>),
    BuiltIn(Art),
}

/// The picture that a line names. If there is none, the reason is reported with `severity`.
pub fn picture(entry: &Entry, severity: Severity, context: &mut ReadContext<'_>) -> Option<Found> {
    let fault =
        |code: Code, message: String| Diagnostic::new(severity, code, message).at(entry.span);
    let policy = context.report.policy();
    let strict = policy.is_strict_about(Code::TextureNotFound);
    let has_classic_extension = Path::new(&entry.value)
        .extension()
        .is_some_and(|it| it == "xpm" || it == "xpm42" || it == "png");
    if severity == Severity::Error
        && !has_classic_extension
        && policy.forbids(Code::TextureExtension)
    {
        context.report.add(fault(
            Code::TextureExtension,
            "A texture's name must end in .xpm, .xpm42 or .png".into(),
        ));
        return None;
    }

    if entry.value.len() > MAX_PATH_BYTES {
        let message = format!("Texture not found: its path is over {MAX_PATH_BYTES} bytes long");
        context.report.add(fault(Code::TextureNotFound, message));
        return None;
    }
    if let Some(art) = entry.value.strip_prefix('@').and_then(Art::named).filter(|_| !strict) {
        return Some(Found::BuiltIn(art));
    }

    // Backslashes, and the quotes that a file manager copies, are forgiven except under `--strict`.
    let name =
        if strict { entry.value.clone() } else { entry.value.trim_matches('"').replace('\\', "/") };
    let candidates =
        if strict { vec![PathBuf::from(&name)] } else { places_to_look(&name, context) };
    let mut unreadable = None;
    for path in &candidates {
        match context.picture(path) {
            Ok(picture) => return Some(Found::File(picture)),
            Err(PictureError::Absent) => {}
            Err(PictureError::Unreadable(reason)) => unreadable = unreadable.or(Some(reason)),
            Err(PictureError::Corrupt(reason)) => {
                let fault = fault(
                    Code::TextureCorrupt,
                    format!("The texture is not a sound picture: {reason}"),
                );
                context
                    .report
                    .add(fault.help(format!("mend {}, or export it again", path.display())));
                return None;
            }
        }
    }

    let shown = excerpt(name.rsplit('/').find(|part| !part.is_empty()).unwrap_or(&name));
    let built_in = Art::classic(&shown).filter(|_| !strict);
    let places: Vec<_> = candidates.iter().map(|path| path.to_string_lossy()).collect();
    let mut fault = fault(Code::TextureNotFound, format!("Texture not found: {shown}"));
    if let Some(reason) = unreadable {
        fault.message = format!("Cannot read the texture {shown}: {reason}");
    } else if built_in.is_some() {
        fault.severity = Severity::Warning;
        fault.label = "the built-in texture of this name is used".into();
    }
    if name.len() < 1000 {
        let hint = if strict { " (--strict looks in the working folder alone)" } else { "" };
        fault = fault.help(format!("looked for {}{hint}", places.join(", ")));
    }
    context.report.add(fault);
    built_in.map(Found::BuiltIn)
}

/// `name` from the working folder, the map's folder and the folders above that, without repeats.
fn places_to_look(name: &str, context: &ReadContext<'_>) -> Vec<PathBuf> {
    let working = context.files.canonical(Path::new(".")).unwrap_or_default();
    let folder = context.files.canonical(files::folder_of(context.path)).unwrap_or_default();
    let mut places = vec![PathBuf::from(name)];
    if Path::new(name).is_relative() {
        for ancestor in
            folder.ancestors().take(1 + ANCESTORS).filter(|&ancestor| ancestor != working)
        {
            places.push(
                ancestor
                    .strip_prefix(&working)
                    .unwrap_or(ancestor)
                    .join(name.trim_start_matches("./")),
            );
        }
    }
    places
}
