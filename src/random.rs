//! Seeded random numbers, so that the same seed makes the same map, and the same game the same sound.

/// A stream of numbers that depends only on its seed (a linear congruential generator). People keep
/// their seeds, so it must never change.
#[derive(Clone, Debug, Default)]
pub struct Random(u64);

impl Random {
    /// The stream for a seed.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(0x1405_7b7e_f767_814f);
        // Only the upper 24 bits are any good.
        self.0 >> 40
    }

    /// A whole number below `limit`, which should be far below 2^24.
    pub fn below(&mut self, limit: usize) -> usize {
        ((self.next() * limit as u64) >> 24) as usize
    }

    /// A whole number from `low` to `high`, both included.
    pub fn within(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1) as usize) as i32
    }

    /// True once in so many times.
    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    /// One of the choices, if there are any.
    pub fn choose<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }

    /// The Fisher-Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A number from `low` up to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.next() as f32 / (1 << 24) as f32
    }

    /// A number at most `reach` away from zero.
    pub fn spread(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }
}
