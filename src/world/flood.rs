//! Flood fill: how many steps each cell is from some starting cells.

use std::collections::VecDeque;

use glam::IVec2;

use super::{DoorOpenness, Grid, Level, Link, Side, Spot, beside};

const UNREACHED: u32 = u32::MAX;

/// Connected floor that a flood did not reach.
#[derive(Clone, Copy, Debug)]
pub struct Pocket {
    /// Its first cell in reading order.
    pub cell: IVec2,
    /// Its number of cells.
    pub size: usize,
}

/// The result of spreading through walkable cells in four directions.
///
/// The spread is breadth first from a queue, so a map's size never touches the call stack.
#[derive(Clone, Debug)]
pub struct Flood {
    steps: Grid<u32>,
}

impl Flood {
    /// A flood that has reached nothing yet.
    fn empty(level: &Level) -> Self {
        Self { steps: Grid::filled(level.tiles.size(), UNREACHED) }
    }

    /// Floods one level from `seeds`, with every door open.
    pub fn new(level: &Level, seeds: impl IntoIterator<Item = IVec2>) -> Self {
        Self::with_doors(level, DoorOpenness::AllOpen, seeds)
    }

    /// The same, but shut doors stop it.
    pub(super) fn with_doors(
        level: &Level,
        doors: DoorOpenness<'_>,
        seeds: impl IntoIterator<Item = IVec2>,
    ) -> Self {
        let mut flood = Self::empty(level);
        flood.spread(level, seeds, 0, |from, to| level.is_parted(from, to, doors));
        flood
    }

    /// The same as [`Self::new`], but as if the floor were level.
    pub fn over_ledges(level: &Level, seeds: impl IntoIterator<Item = IVec2>) -> Self {
        let mut flood = Self::empty(level);
        flood.spread(level, seeds, 0, |from, to| {
            level.has_segment_between(from, to, DoorOpenness::AllOpen)
        });
        flood
    }

    /// Floods all of `levels` from some spots, through every door and link.
    ///
    /// Each arrival floods all that can be walked to from it, and the links that this reaches give
    /// more arrivals. The one that is fewest steps from a seed goes next.
    pub fn across(levels: &[Level], seeds: &[Spot]) -> Vec<Self> {
        let mut floods: Vec<Self> = levels.iter().map(Self::empty).collect();
        let mut arrivals: Vec<(Spot, u32)> = seeds.iter().map(|&seed| (seed, 0)).collect();
        let mut untaken: Vec<Vec<Link>> = levels.iter().map(|it| it.links().collect()).collect();
        while let Some(nearest) = (0..arrivals.len()).min_by_key(|&index| arrivals[index].1) {
            let (Spot { level, cell }, steps) = arrivals.swap_remove(nearest);
            let flood = &mut floods[level];
            if flood.spread_from(&levels[level], cell, steps) == 0 {
                continue;
            }
            for link in untaken[level].extract_if(.., |link| flood.reaches(link.from)) {
                arrivals.push((link.to, flood.steps[link.from] + 1));
            }
        }
        floods
    }

    /// Spreads from one more seed, with every door open.
    fn spread_from(&mut self, level: &Level, seed: IVec2, first_step: u32) -> usize {
        let is_parted = |from: IVec2, to: IVec2| level.is_parted(from, to, DoorOpenness::AllOpen);
        self.spread(level, [seed], first_step, is_parted)
    }

    /// Spreads from more seeds, which count as `first_step`, into the cells not yet reached.
    /// Returns the number of cells gained.
    fn spread(
        &mut self,
        level: &Level,
        seeds: impl IntoIterator<Item = IVec2>,
        first_step: u32,
        is_parted: impl Fn(IVec2, IVec2) -> bool,
    ) -> usize {
        let mut queue = VecDeque::new();
        for seed in seeds {
            if self.steps.get(seed) == Some(&UNREACHED) && level.tiles.get(seed).is_walkable() {
                self.steps[seed] = first_step;
                queue.push_back(seed);
            }
        }
        let mut gained = 0;
        while let Some(cell) = queue.pop_front() {
            gained += 1;
            let onward = self.steps[cell] + 1;
            for next in beside(cell) {
                let is_new = self.steps.get(next) == Some(&UNREACHED);
                if is_new && level.tiles.get(next).is_walkable() && !is_parted(cell, next) {
                    self.steps[next] = onward;
                    queue.push_back(next);
                }
            }
        }
        gained
    }

    /// The floor that it did not reach.
    pub fn pockets(mut self, level: &Level) -> Vec<Pocket> {
        // Spreading from a cell gains nothing unless it is the first of a new pocket.
        let fill = |cell: IVec2| Pocket { cell, size: self.spread_from(level, cell, 0) };
        level.tiles.cells().map(fill).filter(|pocket| pocket.size > 0).collect()
    }

    /// The steps from the nearest seed, if the flood got there.
    pub fn steps(&self, cell: IVec2) -> Option<u32> {
        self.steps.get(cell).copied().filter(|&steps| steps != UNREACHED)
    }

    /// Whether the flood got there.
    pub fn reaches(&self, cell: IVec2) -> bool {
        self.steps(cell).is_some()
    }

    /// The cells that it began from.
    pub fn seeds(&self) -> impl Iterator<Item = IVec2> {
        self.steps.cells().filter(|&cell| self.steps[cell] == 0)
    }

    /// The number of cells reached.
    pub fn count(&self) -> usize {
        self.steps.values().iter().filter(|&&steps| steps != UNREACHED).count()
    }

    /// The steps to the farthest cell reached.
    pub fn depth(&self) -> u32 {
        self.steps.values().iter().copied().filter(|&steps| steps != UNREACHED).max().unwrap_or(0)
    }

    /// A shortest way from `cell` back to a seed, both included; empty if `cell` was not reached.
    /// It goes straight on where it can, so that it has few turns.
    pub fn way_back<'a>(
        &'a self,
        level: &'a Level,
        cell: IVec2,
    ) -> impl Iterator<Item = IVec2> + 'a {
        let mut going = Side::North;
        std::iter::successors(self.reaches(cell).then_some(cell), move |&cell| {
            let nearer = Some(self.steps[cell].checked_sub(1)?);
            going = std::iter::once(going).chain(Side::ALL).find(|side| {
                let next = cell + side.step();
                self.steps(next) == nearer && !level.is_parted(cell, next, DoorOpenness::AllOpen)
            })?;
            Some(cell + going.step())
        })
    }
}
