//! Finds the picture that a map's `image` line names.

use std::path::Path;
use std::sync::Arc;

use super::board::Board;
use super::vassal::{Module, Unusable};
use crate::diagnostic::{Code, Diagnostic, Severity, SourceSpan};
use crate::files;
use crate::formats::ReadContext;
use crate::formats::pictures::PictureError;
use crate::text::{self, excerpt};
use crate::texture::{self, Picture};

const INSTEAD: &str = "the floor is drawn from the terrain instead";

/// From the module that `--vassal` names, or without that flag from beside the map.
pub fn find(board: &Board, context: &mut ReadContext<'_>) -> Option<Arc<Picture>> {
    let options = context.options;
    let found = match &options.formats.map_explorer.vassal {
        Some(module) => in_module(board, module, context).map(|picture| Some(Arc::new(picture))),
        None => beside_map(board.image.as_ref()?, context),
    };
    match found {
        Ok(picture) => return picture,
        Err(fault) if fault.severity == Severity::Warning => context.report.warn(*fault),
        Err(fault) => context.report.add(*fault),
    }
    None
}

/// Most maps come without their picture, so its absence is no fault.
fn beside_map(
    (name, span): &(String, SourceSpan),
    context: &mut ReadContext<'_>,
) -> Result<Option<Arc<Picture>>, Box<Diagnostic>> {
    let name = name.rsplit(['/', '\\']).next().unwrap_or(name);
    let path = context.files.in_any_case(files::folder_of(context.path), name);
    let reason = match context.picture(&path) {
        Ok(file) => return Ok(Some(file.picture)),
        Err(PictureError::Absent) => return Ok(None),
        Err(PictureError::Unreadable(reason)) => reason,
        Err(PictureError::Corrupt(reason)) => reason.to_string(),
    };
    let message = format!("Cannot use the picture beside the map: {reason}");
    Err(Diagnostic::warning(Code::TextureCorrupt, message).at(*span).help(INSTEAD).into())
}

/// The module was asked for, so what cannot be read is an error. But one module seldom has a
/// picture for every map of a folder, so a map that has none there is only warned of.
fn in_module(
    board: &Board,
    path: &Path,
    context: &mut ReadContext<'_>,
) -> Result<Picture, Box<Diagnostic>> {
    context.inputs.push(path.to_owned());
    let opened = context.shared.once(context.canonical(path), || Module::open(context.files, path));
    let module = Result::as_ref(&opened).map_err(|why| unusable_module(path, why))?;

    let (name, span) = board.image.as_ref().ok_or_else(|| {
        let message = "The map has no `image` line to name its picture in the Vassal module";
        Diagnostic::warning(Code::MissingTag, message).help(INSTEAD)
    })?;
    let entry = format!("`images/{}`", excerpt(name));
    let index = module.find(name).ok_or_else(|| {
        let help = match text::nearest(name, module.image_names()) {
            Some(nearest) => format!("did you mean `{nearest}`?"),
            None => INSTEAD.to_owned(),
        };
        let message = format!("The Vassal module has no {entry}");
        Diagnostic::warning(Code::TextureNotFound, message).at(*span).help(help)
    })?;

    let refusal = |code: Code, reason: String| {
        let message = format!("Cannot use {entry} of the Vassal module: {reason}");
        Box::new(Diagnostic::error(code, message).at(*span))
    };
    let bytes = module.inflate(index).map_err(|why| refusal(why.code, why.reason))?;
    texture::decode(&bytes).map_err(|why| refusal(Code::TextureCorrupt, why.to_string()))
}

fn unusable_module(path: &Path, Unusable { code, reason }: &Unusable) -> Diagnostic {
    let message = format!("Cannot read the Vassal module {}: {reason}", path.display());
    let help = match code {
        Code::TooLarge => "unzip the map's picture to beside the map, and leave out --vassal",
        _ => "--vassal takes a module, which is a zip file such as game.vmod",
    };
    Diagnostic::error(*code, message).help(help)
}
