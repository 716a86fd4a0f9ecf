//! All the segments between two runs of sample points, searched by halving.
//!
//! A blocker that cuts the four outermost segments of a beam cuts all of them. If one of those four
//! is clear, the search is over too. Otherwise the beam is split, and each half keeps only the
//! blockers that reach into it.

use std::ops::RangeInclusive;

use glam::{I64Vec2, IVec2};

use super::geometry::{Edge, UNIT, corner};

/// The sample points on a diagonal of a square, from west to east.
#[derive(Clone, Copy, Debug)]
pub struct Diagonal {
    pub square: IVec2,
    /// Whether it runs from the north-west corner, as opposed to the south-west one.
    pub falling: bool,
    /// Whether it is cut into 64 parts instead of 32.
    pub fine: bool,
}

impl Diagonal {
    fn parts(self) -> usize {
        if self.fine { 64 } else { 32 }
    }

    /// The index of the last sample: besides the parts' ends, there is one just inside each corner.
    fn last(self) -> usize {
        self.parts() + 2
    }

    fn sample(self, index: usize) -> I64Vec2 {
        let along = match index {
            0 => 0,
            1 => UNIT / 512,
            _ if index == self.last() => UNIT,
            _ if index == self.last() - 1 => UNIT - UNIT / 512,
            _ => (index as i64 - 1) * if self.fine { UNIT / 64 } else { UNIT / 32 },
        };
        corner(self.square) + I64Vec2::new(along, if self.falling { along } else { UNIT - along })
    }

    /// The samples from which a segment to the square's centre touches none of `walls`.
    pub fn connected_samples(self, walls: &[&Edge]) -> Option<RangeInclusive<usize>> {
        let centre = self.sample(self.last() / 2);
        let is_connected = |&index: &usize| {
            !walls.iter().any(|wall| wall.touches(&Edge { a: centre, b: self.sample(index) }))
        };
        Some((0..=self.last()).find(is_connected)?..=(0..=self.last()).rfind(is_connected)?)
    }
}

/// What a beam is tested against.
#[derive(Debug, Default)]
pub struct Blockers {
    /// A stack, on which the halves of a beam keep their shorter lists.
    pub edges: Vec<Edge>,
    /// A measure of the time taken so far, in blockers looked at.
    pub work: usize,
}

impl Blockers {
    /// Empties the list, and counts the work of picking a new one from so many `candidates`. Most are
    /// ruled out by a cheap test of boxes, so each counts as an eighth.
    pub fn begin(&mut self, candidates: usize) {
        self.edges.clear();
        self.work += 8 + candidates / 8;
    }
}

/// Every segment from a run of samples on one square's diagonal to a run on another's.
#[derive(Clone, Debug)]
pub struct Beam {
    /// The source's and the target's.
    diagonals: [Diagonal; 2],
    samples: [RangeInclusive<usize>; 2],
    /// From each end of the source's run to each end of the target's.
    outermost: [Edge; 4],
}

impl Beam {
    /// Between every sample of two squares, on the diagonal that lies more across the line of sight.
    pub fn across(source: IVec2, target: IVec2, fine: bool) -> Self {
        let falling = (source.x < target.x) == (source.y > target.y);
        let diagonals = [source, target].map(|square| Diagonal { square, falling, fine });
        Self::between(diagonals, diagonals.map(|diagonal| 0..=diagonal.last()))
    }

    pub fn is_falling(&self) -> bool {
        self.diagonals[0].falling
    }

    /// Between only the samples that are at most `reach` from the squares' centres.
    pub fn core(&self, reach: usize) -> Self {
        let centre = self.diagonals[0].last() / 2;
        let trim = |run: &RangeInclusive<usize>| {
            (centre - reach).max(*run.start())..=(centre + reach).min(*run.end())
        };
        self.narrowed(self.samples.each_ref().map(trim))
    }

    /// An even spread of its segments.
    pub fn fan(&self) -> impl Iterator<Item = Edge> {
        let points = move |end: usize| {
            self.samples[end]
                .clone()
                .skip(1)
                .step_by(4)
                .map(move |it| self.diagonals[end].sample(it))
        };
        points(0).flat_map(move |a| points(1).map(move |b| Edge { a, b }))
    }

    /// Between only some of its samples.
    pub fn narrowed(&self, samples: [RangeInclusive<usize>; 2]) -> Self {
        Self::between(self.diagonals, samples)
    }

    fn between(diagonals: [Diagonal; 2], samples: [RangeInclusive<usize>; 2]) -> Self {
        let ends = |end: usize| {
            [*samples[end].start(), *samples[end].end()].map(|index| diagonals[end].sample(index))
        };
        let (from, to) = (ends(0), ends(1));
        Self {
            diagonals,
            samples,
            outermost: [0, 1, 2, 3].map(|index| Edge { a: from[index / 2], b: to[index % 2] }),
        }
    }

    /// Whether one blocker touches every segment of the beam.
    pub fn is_cut_by(&self, blocker: &Edge) -> bool {
        // A segment that runs along the blocker does not count: those next to it may miss the blocker.
        let crosses = |line: &Edge| {
            blocker.side_of(line.a) != blocker.side_of(line.b) && blocker.touches(line)
        };
        self.outermost.iter().all(crosses)
    }

    /// Whether a blocker might touch some segment of the beam. It cannot if the beam's four corners are
    /// all on one side of it, or if both its ends are on the same side of all four outermost segments.
    /// Each side is 1 or -1, so they all agree only if their sum is as large as their number.
    pub fn is_reached_by(&self, blocker: &Edge) -> bool {
        let [first, .., last] = self.outermost;
        let corners: i64 =
            [first.a, first.b, last.a, last.b].map(|corner| blocker.side_of(corner)).iter().sum();
        let ends = || {
            self.outermost
                .iter()
                .map(|line| line.side_of(blocker.a) + line.side_of(blocker.b))
                .sum::<i64>()
        };
        corners.abs() < 4 && ends().abs() < 8
    }

    /// A segment that touches none of the blockers.
    pub fn clear_line(&self, blockers: &mut Blockers) -> Option<Edge> {
        self.search(blockers, 0)
    }

    /// The same for the blockers at `from` and after. Those that reach the beam are pushed on the stack
    /// for its halves to search, and are taken off again.
    fn search(&self, blockers: &mut Blockers, from: usize) -> Option<Edge> {
        let end = blockers.edges.len();
        blockers.work += 2 + end - from;
        for index in from..end {
            let blocker = blockers.edges[index];
            if !self.is_reached_by(&blocker) {
                continue;
            }
            if self.is_cut_by(&blocker) {
                blockers.edges.truncate(end);
                return None;
            }
            blockers.edges.push(blocker);
        }
        let is_clear = |line: &Edge| !blockers.edges[end..].iter().any(|it| it.touches(line));
        let found = self.outermost.into_iter().find(is_clear);
        let found = found.or_else(|| self.halves()?.iter().find_map(|it| it.search(blockers, end)));
        blockers.edges.truncate(end);
        found
    }

    /// The beam split at its longer run; nothing if it has no segments but the outermost.
    fn halves(&self) -> Option<[Self; 2]> {
        let width = |end: usize| self.samples[end].end() - self.samples[end].start();
        let longer = usize::from(width(1) > width(0));
        if width(longer) <= 1 {
            return None;
        }
        let (first, last) = self.samples[longer].clone().into_inner();
        let middle = first.midpoint(last);
        let half = |run: RangeInclusive<usize>| {
            let mut samples = self.samples.clone();
            samples[longer] = run;
            self.narrowed(samples)
        };
        Some([half(first..=middle), half(middle + 1..=last)])
    }
}
