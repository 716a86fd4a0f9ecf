//! Seeded chance, so that the same game makes the same sound.

/// A stream of numbers that depends only on its seed (a linear congruential generator).
#[derive(Clone, Debug, Default)]
pub struct Random(u64);

impl Random {
    /// A number from `low` up to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 = self.0.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(0x1405_7b7e_f767_814f);
        // Only the upper bits are any good.
        low + (high - low) * (self.0 >> 40) as f32 / (1 << 24) as f32
    }

    /// A number at most `reach` away from zero.
    pub fn spread(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }
}
