//! Chance, for a map that is to be new each time.

use std::hash::{BuildHasher, RandomState};

/// A seed that is short enough to type again.
pub fn fresh_seed() -> u64 {
    // The standard library's hashers have keys from the system's own source of chance.
    RandomState::new().hash_one(()) % 1_000_000
}
