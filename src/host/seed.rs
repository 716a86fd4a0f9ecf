//! Chance, for a map that is to be new each time.

use std::hash::{BuildHasher, RandomState};

/// Seeds are below this, so that they are short enough to type again.
pub const SEEDS: usize = 1_000_000;

/// One of them.
pub fn fresh_seed() -> u64 {
    // The standard library's hashers have keys from the system's own source of chance.
    RandomState::new().hash_one(()) % SEEDS as u64
}
