//! Seeded chance: single numbers, and smooth noise that tiles.

use super::{Canvas, Point};

/// A stream of numbers that depends only on its seed (SplitMix64).
pub struct Random(u64);

impl Random {
    /// Starts the stream. Trying another seed is the cheapest way to get another arrangement.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A number from `low` up to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + (high - low) * (bits >> 40) as f32 / (1 << 24) as f32
    }

    /// A number at most `reach` away from zero.
    pub fn spread(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    /// One of the choices; list a choice twice to make it likelier.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0.0, choices.len() as f32) as usize]
    }

    /// The centre of some pixel of the canvas.
    pub fn point(&mut self, canvas: &Canvas) -> Point {
        let (width, height) = canvas.size();
        (self.between(0.0, width).floor() + 0.5, self.between(0.0, height).floor() + 0.5)
    }
}

/// Smooth value noise that repeats with the canvas, so it leaves no seam.
pub struct Noise {
    lattice: Vec<f32>,
    columns: i32,
    rows: i32,
    cell: Point,
}

impl Noise {
    /// Noise with blobs of about this width and height. Unequal sides give streaks and grain.
    pub fn new(canvas: &Canvas, random: &mut Random, blob: Point) -> Self {
        let (width, height) = canvas.size();
        let (columns, rows) = ((width / blob.0).ceil() as i32, (height / blob.1).ceil() as i32);
        let lattice = (0..columns * rows).map(|_| random.spread(1.0)).collect();
        Self { lattice, columns, rows, cell: (width / columns as f32, height / rows as f32) }
    }

    /// The value here, from -1 to 1.
    pub fn at(&self, (x, y): Point) -> f32 {
        let (x, y) = (x / self.cell.0, y / self.cell.1);
        let (column, row) = (x.floor() as i32, y.floor() as i32);
        let corner = |column: i32, row: i32| {
            self.lattice[(row.rem_euclid(self.rows) * self.columns
                + column.rem_euclid(self.columns)) as usize]
        };
        let ease = |from: f32, to: f32, t: f32| from + (to - from) * t * t * (3.0 - 2.0 * t);
        let along = |row: i32| ease(corner(column, row), corner(column + 1, row), x - x.floor());
        ease(along(row), along(row + 1), y - y.floor())
    }

    /// The same with finer detail added, which gives ragged outlines instead of round ones.
    pub fn ragged(&self, (x, y): Point) -> f32 {
        0.62 * self.at((x, y))
            + 0.28 * self.at((2.0 * x + 17.0, 2.0 * y + 5.0))
            + 0.1 * self.at((5.0 * x, 5.0 * y))
    }
}
