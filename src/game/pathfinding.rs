//! A flood that goes only so far. It gives every enemy the way to the player at once, and finds
//! who is in earshot of a noise. Its cost does not grow with the level.

use std::collections::VecDeque;

use glam::IVec2;

use crate::world::{DoorOpenness, Level, beside, neighbourhood};

/// The steps from one cell to those around it. An enemy walks towards ever smaller numbers.
#[derive(Debug, Default)]
pub struct FlowField {
    /// Where it was flooded from, unless it is out of date.
    centre: Option<IVec2>,
    /// The most steps that it goes.
    reach: i32,
    /// For the square of cells within `reach` of the centre, row by row.
    steps: Vec<Option<u16>>,
    queue: VecDeque<IVec2>,
}

impl FlowField {
    /// Where it was flooded from.
    pub fn centre(&self) -> Option<IVec2> {
        self.centre
    }

    /// Forgets the flood, because a door has changed the ways.
    pub fn clear(&mut self) {
        self.centre = None;
    }

    /// Floods from `centre`, for a walk of `distance` wall heights.
    pub fn flood(&mut self, level: &Level, doors: DoorOpenness<'_>, centre: IVec2, distance: f64) {
        (self.centre, self.reach) = (Some(centre), (distance * level.scale) as i32);
        self.steps.clear();
        self.steps.resize((2 * self.reach as usize + 1).pow(2), None);
        self.visit(centre, 0);
        while let Some(cell) = self.queue.pop_front() {
            let Some(steps) = self.steps(cell).filter(|&it| i32::from(it) < self.reach) else {
                continue;
            };
            for next in beside(cell) {
                let is_new = self.steps(next).is_none() && level.tiles.get(next).is_walkable();
                if is_new && !level.is_parted(cell, next, doors) {
                    self.visit(next, steps + 1);
                }
            }
        }
    }

    /// The steps from the centre, if the flood got there.
    pub fn steps(&self, cell: IVec2) -> Option<u16> {
        self.steps[self.index(cell)?]
    }

    /// The neighbour to walk to from a cell, if there is one that is nearer to the centre.
    pub fn next(&self, level: &Level, doors: DoorOpenness<'_>, here: IVec2) -> Option<IVec2> {
        let steps = self.steps(here)?;
        // A diagonal step keeps an enemy from zigzagging. Both cells beside it must be free.
        let is_free = |next: IVec2| {
            [next.with_x(here.x), next.with_y(here.y)].into_iter().all(|via| {
                self.steps(via).is_some()
                    && !level.is_parted(here, via, doors)
                    && !level.is_parted(via, next, doors)
            })
        };
        let nearer = neighbourhood(here, 1)
            .filter(|&next| self.steps(next).is_some_and(|its| its < steps) && is_free(next));
        nearer.min_by_key(|&next| self.steps(next))
    }

    /// Records the steps to a cell, and queues it to be spread from.
    fn visit(&mut self, cell: IVec2, steps: u16) {
        if let Some(index) = self.index(cell) {
            self.steps[index] = Some(steps);
            self.queue.push_back(cell);
        }
    }

    /// A cell's place in `steps`, if it is within the square.
    fn index(&self, cell: IVec2) -> Option<usize> {
        let (at, side) = (cell - self.centre? + self.reach, 2 * self.reach + 1);
        (at.min_element() >= 0 && at.max_element() < side).then(|| (at.y * side + at.x) as usize)
    }
}
