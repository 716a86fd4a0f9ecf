//! How far a game has got.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// What is kept of a game from one run of the program to the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// Save flags of actors that have been dealt with, and of exits that have been taken.
    pub flags: BTreeSet<String>,
    /// The time taken.
    pub seconds: f64,
    /// The best that the player has done on reaching an exit, if they ever have.
    pub best: Option<Totals>,
}

impl Progress {
    /// All that either has achieved, and the longer time.
    #[must_use]
    pub fn merged(mut self, other: Self) -> Self {
        self.flags.extend(other.flags);
        let best = Totals::best_of(self.best, other.best);
        Self { flags: self.flags, seconds: self.seconds.max(other.seconds), best }
    }
}

/// So many out of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Tally {
    /// Those dealt with.
    pub done: usize,
    /// All of them.
    pub total: usize,
}

impl std::fmt::Display for Tally {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{} of {}", self.done, self.total)
    }
}

impl FromIterator<bool> for Tally {
    fn from_iter<I: IntoIterator<Item = bool>>(each_is_done: I) -> Self {
        each_is_done.into_iter().fold(Self::default(), |Self { done, total }, is_done| Self {
            done: done + usize::from(is_done),
            total: total + 1,
        })
    }
}

/// The score. Saves hold it, under these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Totals {
    /// Opened. No map with an exit has any.
    #[serde(skip)]
    pub chests: Tally,
    /// Enemies beaten.
    pub kills: Tally,
    /// Found.
    pub treasures: Tally,
    /// Secret doors opened.
    pub secrets: Tally,
    /// The time taken, which stops at the win.
    pub seconds: f64,
}

impl std::ops::Add for Totals {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let sum = |a: Tally, b: Tally| Tally {
            done: a.done.saturating_add(b.done),
            total: a.total.saturating_add(b.total),
        };
        self.combined(other, sum, self.seconds + other.seconds)
    }
}

impl Totals {
    /// The best of two results, either of which may be missing.
    pub fn best_of(a: Option<Self>, b: Option<Self>) -> Option<Self> {
        a.into_iter().chain(b).reduce(Self::best)
    }

    /// The higher of each count, and the shorter time.
    #[must_use]
    fn best(self, other: Self) -> Self {
        let more = |a: Tally, b: Tally| if a.done > b.done { a } else { b };
        self.combined(other, more, self.seconds.min(other.seconds))
    }

    fn combined(self, other: Self, join: fn(Tally, Tally) -> Tally, seconds: f64) -> Self {
        Self {
            chests: join(self.chests, other.chests),
            kills: join(self.kills, other.kills),
            treasures: join(self.treasures, other.treasures),
            secrets: join(self.secrets, other.secrets),
            seconds,
        }
    }
}
