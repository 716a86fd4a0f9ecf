//! Exact tests between segments.

use glam::{DVec2, I64Vec2, IVec2};

/// Coordinates count this many to a square. Sample points lie on 512ths, and any denominator up to
/// 10 in a map file comes out whole too.
pub const UNIT: i64 = 512 * 315;

/// A closed segment, in [`UNIT`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// One end.
    pub a: I64Vec2,
    /// The other.
    pub b: I64Vec2,
}

impl Edge {
    /// The north, east, south and west sides of the squares from `first` to `last`.
    pub fn around(first: IVec2, last: IVec2) -> [Self; 4] {
        let (a, c) = (corner(first), corner(last + 1));
        let (b, d) = (c.with_y(a.y), a.with_y(c.y));
        [(a, b), (b, c), (d, c), (a, d)].map(|(a, b)| Self { a, b })
    }

    /// The two diagonals of a square. A segment that touches the square, and ends outside it,
    /// touches one of them.
    pub(super) fn across(square: IVec2) -> [Self; 2] {
        let (near, far) = (corner(square), corner(square + 1));
        [Self { a: near, b: far }, Self { a: near.with_y(far.y), b: far.with_y(near.y) }]
    }

    /// The same points in fewer edges: straight ones that touch or overlap on one line are joined,
    /// and run from the north or west.
    pub fn merged(edges: impl IntoIterator<Item = Self>) -> Vec<Self> {
        // Which way it runs, the line that it is on, and where along that it starts.
        let order = |edge: &Self| {
            if edge.a.y == edge.b.y { (0, edge.a.y, edge.a.x) } else { (1, edge.a.x, edge.a.y) }
        };
        let (slanted, straight): (Vec<Self>, Vec<Self>) =
            edges.into_iter().partition(Self::is_slanted);
        let mut merged: Vec<Self> = straight
            .iter()
            .map(|edge| Self { a: edge.a.min(edge.b), b: edge.a.max(edge.b) })
            .collect();
        merged.sort_by_key(order);
        merged.dedup_by(|next, kept| {
            let joins = order(next).0 == order(kept).0 && next.touches(kept);
            if joins {
                kept.b = kept.b.max(next.b);
            }
            joins
        });
        merged.extend(slanted);
        merged
    }

    /// Its ends in squares.
    pub fn ends(&self) -> [DVec2; 2] {
        [self.a, self.b].map(|end| end.as_dvec2() / UNIT as f64)
    }

    /// Whether it runs along neither axis.
    pub fn is_slanted(&self) -> bool {
        self.a.x != self.b.x && self.a.y != self.b.y
    }

    /// Whether it is straight and holds all of `part`. Both must run from the north or west.
    pub fn covers(&self, part: &Self) -> bool {
        !self.is_slanted() && self.a.cmple(part.a).all() && self.b.cmpge(part.b).all()
    }

    /// How far along it, from 0 to 1, it touches another. If they are in line, that is taken to be 0.
    pub(super) fn meets(&self, other: &Self) -> Option<f64> {
        let [from, to] = [self.a, self.b].map(|end| (other.b - other.a).perp_dot(end - other.a));
        self.touches(other).then(|| if from == to { 0.0 } else { from as f64 / (from - to) as f64 })
    }

    /// Which side of its line a point is on: 1, -1, or 0 for on the line.
    pub(super) fn side_of(&self, point: I64Vec2) -> i64 {
        (self.b - self.a).perp_dot(point - self.a).signum()
    }

    fn overlaps_box(&self, low: I64Vec2, high: I64Vec2) -> bool {
        self.a.min(self.b).cmple(high).all() && self.a.max(self.b).cmpge(low).all()
    }

    /// Whether the two share any point: their boxes meet, and each straddles the other's line.
    #[inline]
    pub fn touches(&self, other: &Self) -> bool {
        self.overlaps_box(other.a.min(other.b), other.a.max(other.b))
            && self.side_of(other.a) * self.side_of(other.b) <= 0
            && other.side_of(self.a) * other.side_of(self.b) <= 0
    }

    /// Whether it shares any point with a closed box.
    pub(super) fn touches_box(&self, low: I64Vec2, high: I64Vec2) -> bool {
        // A slanted edge misses the box if all four corners are on one side of it.
        let straddles = || {
            let corners = [low, high, low.with_y(high.y), high.with_y(low.y)];
            corners.map(|corner| self.side_of(corner)).iter().sum::<i64>().abs() < 4
        };
        self.overlaps_box(low, high) && (!self.is_slanted() || straddles())
    }
}

/// The north-west corner of a square.
pub fn corner(square: IVec2) -> I64Vec2 {
    square.as_i64vec2() * UNIT
}

/// The north-west and south-east corners of the smallest box that holds two squares.
pub fn box_around(one: IVec2, other: IVec2) -> (I64Vec2, I64Vec2) {
    (corner(one.min(other)), corner(one.max(other) + 1))
}
