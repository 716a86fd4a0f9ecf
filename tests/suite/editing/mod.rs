//! The editor: its strokes on a draft, its screens, and what it does to files.

mod properties;
mod saving;
mod screens;
mod strokes;

use std::path::Path;

use cub3d::internals::disk::Disk;
use cub3d::internals::edit::{Brush, Draft, Reader};
use cub3d::internals::formats::cub::{Properties, Property};
use cub3d::internals::formats::{Loader, Options};

use crate::support::{Hosted, Scratch, cub, load};

fn draft_at(path: &Path, bytes: impl Into<Vec<u8>>) -> Draft {
    let reader =
        Reader { loader: Loader::new(&Disk), path: path.into(), options: Options::default() };
    Draft::new(reader, bytes.into()).unwrap()
}

fn picture(property: Property, value: &str) -> Brush {
    Brush::Picture(Properties::default().with(property, value))
}

fn character(character: char) -> Brush {
    Brush::Character(character, None)
}

/// A grid in a scratch folder's `a.cub`, and a game of it.
fn playing(grid: &str) -> (Scratch, Hosted) {
    let scratch = Scratch::with_map(cub(grid));
    let hosted = Hosted::of(load(&scratch.path("a.cub")), None);
    (scratch, hosted)
}

/// The draft's text below the usual header.
fn body(draft: &Draft) -> String {
    String::from_utf8(draft.bytes()[cub("").len()..].to_vec()).unwrap()
}
