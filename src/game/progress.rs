//! How far a game has got.

use std::collections::BTreeSet;

/// What is kept of a game from one run of the program to the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// Save flags of actors that have been dealt with.
    pub flags: BTreeSet<String>,
    /// The time taken.
    pub seconds: f64,
}

impl Progress {
    /// All that either has achieved, and the longer time.
    #[must_use]
    pub fn merged(mut self, other: Self) -> Self {
        self.flags.extend(other.flags);
        Self { flags: self.flags, seconds: self.seconds.max(other.seconds) }
    }
}

/// So many out of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Those dealt with.
    pub done: usize,
    /// All of them.
    pub total: usize,
}

impl FromIterator<bool> for Tally {
    fn from_iter<I: IntoIterator<Item = bool>>(each_is_done: I) -> Self {
        each_is_done.into_iter().fold(Self::default(), |Self { done, total }, is_done| Self {
            done: done + usize::from(is_done),
            total: total + 1,
        })
    }
}

/// The score.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    /// Opened.
    pub chests: Tally,
    /// Beaten.
    pub enemies: Tally,
    /// Found.
    pub treasures: usize,
    /// The time taken, which stops at the win.
    pub seconds: f64,
}
