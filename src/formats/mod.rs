//! From a file to a [`World`](crate::world::World) and a list of faults.
//!
//! Each format has a folder. Its reader parses the text into the format's own [`Model`] and builds
//! a world from that, carrying on past errors so that one run reports them all and a broken map
//! can still be inspected. Readers get every file through a [`ReadContext`].
//!
//! A new format is one more folder, named in the two lists below.

mod context;
pub mod cub;
mod embedded;
mod fomap;
mod format;
mod loaded;
mod loader;
pub mod map_explorer;
mod options;
mod pictures;
mod share;
mod shared;
mod solarus;

pub use embedded::{BUILT_IN_FILES, BUILT_IN_MAPS, CAMPAIGN, built_in_path, load_built_in};
pub use loaded::{Identity, Loaded, LoadedMap, Model};
pub use loader::{Loader, is_map};
pub use options::{Options, with_entrance, with_guess};
pub use share::Share;

use self::context::ReadContext;
use self::format::{FolderRule, Format};

const FORMATS: &[Format] = &[cub::FORMAT, map_explorer::FORMAT, fomap::FORMAT, solarus::FORMAT];

/// Each format's own options. They are also its flags on the command line.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct FormatOptions {
    #[command(flatten)]
    cub: cub::CubOptions,
    #[command(flatten)]
    map_explorer: map_explorer::BoardOptions,
    #[command(flatten)]
    fomap: fomap::FomapOptions,
    #[command(flatten)]
    solarus: solarus::SolarusOptions,
}
