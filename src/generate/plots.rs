//! A grid divided into plots, each with space for a room.
//!
//! A line of cells runs between neighbouring plots. Rooms and their walls keep off those lines, and
//! corridors bend only on them, so a corridor touches nothing but the two rooms that it joins.

use glam::IVec2;

use super::blueprint::{self, Blueprint};
use crate::random::Random;

/// A rectangle of cells. Both corners are in it.
#[derive(Clone, Copy, Debug)]
pub struct Rectangle {
    pub first: IVec2,
    pub last: IVec2,
}

impl Rectangle {
    pub fn size(self) -> IVec2 {
        self.last - self.first + 1
    }

    pub fn centre(self) -> IVec2 {
        (self.first + self.last) / 2
    }

    /// A rectangle of this size, anywhere within this one.
    pub fn part(self, size: IVec2, random: &mut Random) -> Self {
        let slack = self.size() - size;
        let first = self.first + IVec2::new(random.within(0, slack.x), random.within(0, slack.y));
        Self { first, last: first + size - 1 }
    }
}

pub struct Plots {
    /// The whole grid, in cells.
    pub size: IVec2,
    /// The plots across and down.
    pub count: IVec2,
}

impl Plots {
    /// Where the lines to the west and north of a plot cross. The outermost are just off the grid.
    fn corner(&self, plot: IVec2) -> IVec2 {
        plot * (self.size + 1) / self.count - 1
    }

    /// The cells that the floor of a plot's room may take.
    pub fn space(&self, plot: IVec2) -> Rectangle {
        Rectangle { first: self.corner(plot) + 2, last: self.corner(plot + 1) - 2 }
    }

    /// Digs from a cell in one plot to a cell in the next. Gives the corridor's middle.
    pub fn dig_corridor(
        &self,
        blueprint: &mut Blueprint,
        plots: [IVec2; 2],
        ends: [IVec2; 2],
    ) -> IVec2 {
        let lines = self.corner(plots[0].max(plots[1]));
        let runs_east = plots[0].y == plots[1].y;
        let bends =
            ends.map(|end| if runs_east { end.with_x(lines.x) } else { end.with_y(lines.y) });
        blueprint::dig(blueprint, ends[0], bends[0]);
        blueprint::dig(blueprint, bends[0], bends[1]);
        blueprint::dig(blueprint, bends[1], ends[1]);
        (bends[0] + bends[1]) / 2
    }
}
