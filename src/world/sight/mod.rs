//! Line of sight between the squares of a battle map, by Map Explorer's rules.
//!
//! Two squares see each other if some segment between them touches no blocker. The rules try only
//! segments between sample points on one diagonal of each square: 35 points a side, or 67 near a
//! slanted wall. Trying every pair is slow, so [`beam`] rules out whole ranges of them at once.
//!
//! Grazing a corner counts as touching, so all arithmetic is exact, on integers.

mod beam;
mod geometry;

use std::ops::RangeInclusive;

use glam::IVec2;
use rayon::prelude::*;

pub use geometry::{Edge, UNIT};

use self::beam::{Beam, Diagonal};
use self::geometry::corner;
use super::Grid;

/// What a square does to sight, besides the walls that are listed separately.
#[derive(Clone, Copy, Debug, Default)]
pub struct SightRules {
    /// It neither sees nor is seen.
    pub solid: bool,
    /// It is seen into and out of, but not through.
    pub forest: bool,
    /// Its sides block, except between neighbours.
    pub smoke: bool,
}

/// The squares of a level and what lies between them.
#[derive(Debug)]
pub struct Sight {
    squares: Grid<SightRules>,
    walls: Vec<Edge>,
    smoke: Vec<Edge>,
    forests: Vec<IVec2>,
    /// For each square and each of its diagonals, the fine samples that no wall parts from its centre.
    connected: Grid<[Option<RangeInclusive<usize>>; 2]>,
}

impl Sight {
    /// Walls along the board's border block nothing, and are left out.
    pub fn new(squares: Grid<SightRules>, walls: Vec<Edge>) -> Self {
        let far = squares.size().as_i64vec2() * UNIT;
        let inner = |edge: &Edge| {
            !(0..2)
                .any(|axis| edge.a[axis] == edge.b[axis] && [0, far[axis]].contains(&edge.a[axis]))
        };
        let mut walls = Edge::merged(walls.into_iter().filter(inner));
        // Long walls first: they are the likeliest to settle a question alone.
        walls.sort_by_key(|wall| -wall.a.distance_squared(wall.b));
        let smoky = squares.cells().filter(|&cell| squares[cell].smoke);
        let connected = Grid::from_fn(squares.size(), |square| {
            let near: Vec<_> = walls
                .iter()
                .filter(|wall| wall.touches_box(corner(square), corner(square + 1)))
                .collect();
            [false, true]
                .map(|falling| Diagonal { square, falling, fine: true }.connected_samples(&near))
        });
        Self {
            smoke: Edge::merged(
                smoky.flat_map(|square| Edge::around(square, square)).filter(inner),
            ),
            forests: squares.cells().filter(|&cell| squares[cell].forest).collect(),
            squares,
            walls,
            connected,
        }
    }

    /// Which squares a creature that fills `sources` sees. Its own are not among them.
    pub fn visible_from(&self, sources: &[IVec2], smoke_blocks: bool) -> Grid<bool> {
        let mut visible = Grid::filled(self.squares.size(), false);
        let width = self.squares.size().x as usize;
        visible.values_mut().par_chunks_mut(width).enumerate().for_each(|(y, row)| {
            let mut scratch = Vec::new();
            for (x, seen) in row.iter_mut().enumerate() {
                let target = IVec2::new(x as i32, y as i32);
                let mut sees = |&source: &IVec2| {
                    self.is_open(source) && self.sees(source, target, smoke_blocks, &mut scratch)
                };
                *seen = self.is_open(target) && sources.iter().any(&mut sees);
            }
        });
        for source in sources.iter().filter(|&&source| self.squares.contains(source)) {
            visible[*source] = false;
        }
        visible
    }

    /// The number of ordered pairs of squares in which the first sees the second.
    pub fn pairs(&self, smoke_blocks: bool) -> usize {
        let sources: Vec<IVec2> = self.squares.cells().collect();
        let seen_from = |&source: &IVec2| {
            self.visible_from(&[source], smoke_blocks).values().iter().filter(|&&seen| seen).count()
        };
        sources.par_iter().map(seen_from).sum()
    }

    /// Whether the square is on the board and not solid.
    pub fn is_open(&self, square: IVec2) -> bool {
        self.squares.get(square).is_some_and(|rules| !rules.solid)
    }

    fn sees(
        &self,
        source: IVec2,
        target: IVec2,
        smoke_blocks: bool,
        blockers: &mut Vec<Edge>,
    ) -> bool {
        let (low, high) = (source.min(target), source.max(target));
        let neighbours = (high - low).max_element() <= 1;
        // Of the two diagonals, the one that lies more across the line of sight.
        let falling = (source.x < target.x) == (source.y > target.y);
        let beam = |fine: bool| {
            Beam::new([source, target].map(|square| Diagonal { square, falling, fine }))
        };
        let whole = beam(false);

        let smoke = if smoke_blocks && !neighbours { &self.smoke[..] } else { &[] };
        blockers.clear();
        for blocker in self
            .walls
            .iter()
            .chain(smoke)
            .filter(|edge| edge.touches_box(corner(low), corner(high + 1)))
        {
            if whole.is_cut_by(blocker) {
                return false;
            }
            blockers.push(*blocker);
        }
        let fine = blockers.iter().any(Edge::is_slanted);

        let between = |&&forest: &&IVec2| {
            forest.clamp(low, high) == forest && forest != source && forest != target
        };
        for &forest in self.forests.iter().filter(between).filter(|_| !neighbours) {
            // A segment that touches a square, and ends outside it, touches one of its diagonals.
            let (near, far) = (corner(forest), corner(forest + 1));
            blockers.extend([
                Edge { a: near, b: far },
                Edge { a: near.with_y(far.y), b: far.with_y(near.y) },
            ]);
        }
        let samples =
            [source, target].map(|square| self.connected[square][usize::from(falling)].clone());
        match samples {
            _ if !fine => whole.has_clear_line(blockers, 0),
            [Some(from), Some(to)] => beam(true).narrowed([from, to]).has_clear_line(blockers, 0),
            _ => false,
        }
    }
}
