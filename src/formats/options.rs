//! The choices that change how a map is read.

use std::path::PathBuf;

use super::cub::Legend;
use super::map_explorer::Player;
use crate::diagnostic::Policy;

/// How to read a map. The default reads files as people really save them.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(crate) policy: Policy,
    pub(crate) legend: Legend,
    pub(crate) player: Player,
    /// The Solarus dungeon to build, if not the first.
    pub(crate) dungeon: Option<i32>,
    /// The colours of rooms in a Solarus quest's own palette.
    pub(crate) walkable: Vec<u32>,
    /// The folder of a FOnline game's prototypes.
    pub(crate) protos: Option<PathBuf>,
    /// The time of day, in minutes after midnight.
    pub(crate) minute: Option<i32>,
}

impl Options {
    /// With `true`, applies the classic `.cub` rules and fails other formats on warnings.
    #[must_use]
    pub fn strict(mut self, strict: bool) -> Self {
        self.policy.strict = strict;
        self
    }
}
