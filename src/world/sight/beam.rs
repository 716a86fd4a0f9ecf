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

#[derive(Clone, Debug)]
pub struct Beam {
    /// The source's and the target's.
    diagonals: [Diagonal; 2],
    samples: [RangeInclusive<usize>; 2],
    /// From each end of the source's run to each end of the target's.
    outermost: [Edge; 4],
}

impl Beam {
    /// Between every sample of two diagonals.
    pub fn new(diagonals: [Diagonal; 2]) -> Self {
        Self::between(diagonals, diagonals.map(|diagonal| 0..=diagonal.last()))
    }

    /// Between only some of them.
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

    /// Whether a blocker might touch some segment of the beam.
    fn is_reached_by(&self, blocker: &Edge) -> bool {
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

    /// Whether some segment touches none of `blockers[from..]`. The vector is a stack, on which the
    /// halves keep their shorter lists.
    pub fn has_clear_line(&self, blockers: &mut Vec<Edge>, from: usize) -> bool {
        let end = blockers.len();
        for index in from..end {
            let blocker = blockers[index];
            if !self.is_reached_by(&blocker) {
                continue;
            }
            if self.is_cut_by(&blocker) {
                blockers.truncate(end);
                return false;
            }
            blockers.push(blocker);
        }
        let is_clear = |line: &Edge| !blockers[end..].iter().any(|blocker| blocker.touches(line));
        let found = self.outermost.iter().any(is_clear)
            || self
                .halves()
                .is_some_and(|halves| halves.iter().any(|half| half.has_clear_line(blockers, end)));
        blockers.truncate(end);
        found
    }

    /// The beam split at its longer run; nothing if it has no segments but the outermost.
    fn halves(&self) -> Option<[Self; 2]> {
        let width = |end: usize| self.samples[end].end() - self.samples[end].start();
        let longer = usize::from(width(1) > width(0));
        let (first, last) = self.samples[longer].clone().into_inner();
        let half = |run: RangeInclusive<usize>| {
            let mut samples = self.samples.clone();
            samples[longer] = run;
            self.narrowed(samples)
        };
        (width(longer) > 1)
            .then(|| [half(first..=first.midpoint(last)), half(first.midpoint(last) + 1..=last)])
    }
}
