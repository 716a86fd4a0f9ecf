//! The maps that the player can choose among, and what is shown of each.

use std::path::PathBuf;

use crate::render::Frame;
use crate::render::hud::Caption;

/// Where a map comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MapId {
    /// One of the maps inside the program, by its path under `maps/`.
    BuiltIn(&'static str),
    /// The dungeon that a seed generates.
    Generated(u64),
    /// A file.
    File(PathBuf),
}

/// The maps on offer.
#[derive(Clone, Debug, Default)]
pub struct Catalog {
    /// The folder that the files were found in, if there is one.
    pub folder: PathBuf,
    /// The built-in maps, and then the files.
    pub maps: Vec<MapId>,
    /// The one to begin at.
    pub first_choice: usize,
}

/// What the list shows of a map.
#[derive(Debug)]
pub struct Preview {
    /// Which map.
    pub map: MapId,
    /// A word or two, such as "ok" or "2 errors".
    pub verdict: String,
    /// Its first fault, or what it is if it has none. The tone is the verdict's too.
    pub details: Caption,
    /// Its first view, if one was asked for and it has a world.
    pub picture: Option<Frame>,
    /// Whether it has a world.
    pub can_open: bool,
    /// Whether it has errors, but none when its dialect is guessed. The picture is then the guess's.
    pub needs_guess: bool,
}
