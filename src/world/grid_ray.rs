//! Following a ray from cell to cell: the digital differential analyser (DDA).

use glam::{DVec2, IVec2};

use super::{Side, cell_of};

/// The cells that the ray `origin + t * direction` passes, in order.
///
/// Each step crosses one grid line, even where the ray goes exactly through a corner. It therefore
/// cannot slip between two walls that touch only diagonally.
#[derive(Clone, Debug)]
pub struct GridRay {
    /// The cell that the ray is in.
    pub cell: IVec2,
    /// The `t` at which it came in.
    pub entry: f64,
    /// The way it was going when it came in.
    pub side: Side,
    origin: DVec2,
    direction: DVec2,
    /// Which way the cell changes on each axis.
    step: IVec2,
    /// The `t` between grid lines on each axis.
    spacing: DVec2,
    /// The `t` of the next grid line on each axis.
    next: DVec2,
}

impl GridRay {
    /// Starts in the cell that holds `origin`.
    pub fn new(origin: DVec2, direction: DVec2) -> Self {
        let step = IVec2::new(
            if direction.x < 0.0 { -1 } else { 1 },
            if direction.y < 0.0 { -1 } else { 1 },
        );
        // Finite even along an axis, where infinity times a zero distance would be NaN.
        let spacing = direction.abs().max(DVec2::splat(1e-30)).recip();
        let mut ray = Self {
            cell: IVec2::ZERO,
            entry: 0.0,
            side: Side::North,
            origin,
            direction,
            step,
            spacing,
            next: DVec2::ZERO,
        };
        ray.leap_to(0.0);
        ray
    }

    /// The `t` at which the ray leaves its cell.
    pub fn exit(&self) -> f64 {
        if self.next.x < self.next.y { self.next.x } else { self.next.y }
    }

    /// Moves into the next cell.
    pub fn step(&mut self) {
        if self.next.x < self.next.y {
            self.entry = self.next.x;
            self.next.x += self.spacing.x;
            self.cell.x += self.step.x;
            self.side = if self.step.x > 0 { Side::East } else { Side::West };
        } else {
            self.entry = self.next.y;
            self.next.y += self.spacing.y;
            self.cell.y += self.step.y;
            self.side = if self.step.y > 0 { Side::South } else { Side::North };
        }
    }

    /// Jumps ahead without visiting the cells between. The first jump is by `cells`, along whichever
    /// axis the ray moves faster on. `room` says how many more it may jump from where it has landed,
    /// and so it goes on until that is none.
    #[inline]
    pub fn leap(&mut self, mut cells: i64, room: impl Fn(IVec2) -> i64) {
        let start = self.entry.midpoint(self.exit());
        // Falling a little short leaves room for rounding.
        let t_per_cell = 0.99 * self.spacing.min_element();
        // In fixed point, with 32 bits after the point, finding a cell is a shift.
        let fixed = |position: DVec2| (position * (1u64 << 32) as f64).as_i64vec2();
        let mut position = fixed(self.origin + start * self.direction);
        let stride = fixed(t_per_cell * self.direction);
        let mut total = 0;
        while cells > 0 {
            position += stride * cells;
            total += cells;
            cells = room((position >> 32_i32).as_ivec2());
        }
        self.leap_to(start + total as f64 * t_per_cell);
    }

    /// Jumps to the cell that the ray is in at `t`.
    pub fn leap_to(&mut self, t: f64) {
        self.entry = t;
        self.cell = cell_of(self.origin + t * self.direction);
        let far_corner = (self.cell + self.step.max(IVec2::ZERO)).as_dvec2();
        self.next = (far_corner - self.origin).abs() * self.spacing;
    }
}
