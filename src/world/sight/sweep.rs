//! Works out what a creature sees a little at a time, so that no frame waits for it.

use glam::IVec2;

use super::beam::Blockers;
use super::{Area, Conditions, Sight, Verdict};
use crate::world::Grid;

/// The same answer as [`Sight::visible_from`], in as many pieces as it takes.
#[derive(Clone, Debug)]
pub struct Sweep {
    viewer: Area,
    conditions: Conditions,
    /// The squares that are yet to be settled, with the nearest last.
    pending: Vec<IVec2>,
    /// How many of the viewer's squares have failed to see the last of those.
    tried: usize,
    /// For each square that is seen, one of the viewer's that sees it.
    witnesses: Grid<Option<IVec2>>,
}

impl Sweep {
    /// With nothing seen yet.
    pub fn new(sight: &Sight, viewer: Area, conditions: Conditions) -> Self {
        let targets = sight.squares.cells().filter(|&it| sight.is_open(it) && !viewer.contains(it));
        let mut pending = Vec::from_iter(targets);
        pending.sort_by_key(|target| -target.distance_squared(viewer.first));
        Self {
            viewer,
            conditions,
            pending,
            tried: 0,
            witnesses: Grid::filled(sight.squares.size(), None),
        }
    }

    /// Goes on until it has looked at about `budget` blockers, or is done.
    pub fn advance(&mut self, sight: &Sight, budget: usize) {
        let mut blockers = Blockers::default();
        while blockers.work < budget
            && let Some(&target) = self.pending.last()
        {
            match self.viewer.squares().nth(self.tried) {
                Some(source) if !sight.sees(source, target, &self.conditions, &mut blockers) => {
                    self.tried += 1;
                }
                // Either this square sees the target, or there is none left to try.
                witness => {
                    self.witnesses[target] = witness;
                    self.tried = 0;
                    self.pending.pop();
                }
            }
        }
    }

    /// Settles a square before any other.
    pub fn hurry(&mut self, square: IVec2) {
        let index = self.pending.iter().position(|&pending| pending == square);
        if let Some(index) = index.filter(|index| index + 1 < self.pending.len()) {
            self.pending[index..].rotate_left(1);
            self.tried = 0;
        }
    }

    /// The line to a square or what blocks it, once the square is settled. Only one pair of
    /// squares is searched for it, so it is quick.
    pub fn verdict(&self, sight: &Sight, square: IVec2) -> Option<Verdict> {
        if self.pending.contains(&square) {
            return None;
        }
        let witness = *self.witnesses.get(square)?;
        let open = self.viewer.squares().filter(|&it| sight.is_open(it));
        let source = witness.or(open.min_by_key(|it| it.distance_squared(square)))?;
        Some(sight.verdict(Area::square(source), Area::square(square), &self.conditions))
    }

    /// The squares that are known to be seen.
    pub fn visible(&self) -> Grid<bool> {
        self.witnesses.map(Option::is_some)
    }

    /// Whether every square is settled.
    pub fn is_done(&self) -> bool {
        self.pending.is_empty()
    }
}
