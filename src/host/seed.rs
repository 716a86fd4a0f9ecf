//! Random seeds, for a map that is to be new each time.

use std::hash::{BuildHasher, RandomState};

/// Seeds are below this, so that they are short enough to type again.
pub const SEEDS: usize = 1_000_000;

/// A seed that differs from run to run.
pub fn fresh_seed() -> u64 {
    // The standard library's hashers are keyed from the system's source of randomness.
    RandomState::new().hash_one(()) % SEEDS as u64
}
