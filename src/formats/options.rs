//! The choices that change how a map is read.

use super::FormatOptions;
use crate::diagnostic::Policy;

/// How to read a map. The default reads files as people really save them.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(crate) policy: Policy,
    pub(crate) formats: FormatOptions,
    /// Which episode of a file that has several, once play has moved on from the first.
    pub(crate) episode: Option<i32>,
    /// The entrance by which the player has come from another map.
    pub(crate) entrance: Option<i32>,
}

impl Options {
    /// With `true`, applies the classic `.cub` rules and fails other formats on warnings.
    #[must_use]
    pub fn strict(mut self, strict: bool) -> Self {
        self.policy.strict = strict;
        self
    }

    /// Whether `--guess` is given.
    pub(crate) fn is_guessing(&self) -> bool {
        self.formats.cub.guess
    }
}

/// The same options, and with `true` also `--guess`. As a method, it would be in the public API.
pub fn with_guess(mut options: Options, guess: bool) -> Options {
    options.formats.cub.guess |= guess;
    options
}

/// The same options, for a player who comes in by some entrance.
pub fn with_entrance(options: Options, entrance: Option<i32>) -> Options {
    Options { entrance, ..options }
}
