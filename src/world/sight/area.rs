//! The squares that a creature or an elemental wall fills, and whether it fits there.

use glam::{DVec2, IVec2};

use super::{Edge, Sight};
use crate::world::{Names, Side, cells_between};

/// A rectangle of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The north-west square.
    pub first: IVec2,
    /// The south-east square.
    pub last: IVec2,
}

impl Area {
    /// One square.
    pub fn square(square: IVec2) -> Self {
        Self { first: square, last: square }
    }

    /// `side` squares each way from a south-west one, moved or cut to lie on a board of some size.
    pub fn from_south_west(square: IVec2, side: i32, board: IVec2) -> Self {
        let size = board.min(IVec2::splat(side));
        let first = square.with_y(square.y + 1 - side).clamp(IVec2::ZERO, board - size);
        Self { first, last: first + size - 1 }
    }

    /// Whether a square is in it.
    pub fn contains(self, square: IVec2) -> bool {
        square.clamp(self.first, self.last) == square
    }

    /// Its squares, row by row.
    pub fn squares(self) -> impl Iterator<Item = IVec2> + Clone {
        cells_between(self.first, self.last)
    }

    /// Its middle.
    pub fn centre(self) -> DVec2 {
        (self.first + self.last + 1).as_dvec2() / 2.0
    }

    /// Such as `D3`, or `D3-E4` from the south-west square to the north-east one.
    pub fn name(self, names: &dyn Names) -> String {
        let south_west = names.place(self.first.with_y(self.last.y));
        match self.first == self.last {
            true => south_west,
            false => format!("{south_west}-{}", names.place(self.last.with_y(self.first.y))),
        }
    }
}

/// Why a creature cannot stand somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// This square is solid.
    Rock(IVec2),
    /// A wall covers the whole edge between these two.
    Wall(IVec2, IVec2),
}

impl Misfit {
    /// As a clause, such as "D4 is solid rock".
    pub fn words(self, names: &dyn Names) -> String {
        match self {
            Self::Rock(square) => format!("{} is solid rock", names.place(square)),
            Self::Wall(one, other) => {
                format!("a wall parts {} from {}", names.place(one), names.place(other))
            }
        }
    }
}

impl Sight {
    /// What keeps a creature from filling an area, if anything does.
    pub fn misfit(&self, area: Area) -> Option<Misfit> {
        if let Some(rock) = area.squares().find(|&square| !self.is_open(square)) {
            return Some(Misfit::Rock(rock));
        }
        for square in area.squares() {
            for side in [Side::East, Side::South] {
                let neighbour = square + side.step();
                let edge = Edge::around(square, square)[side as usize];
                if area.contains(neighbour) && self.walls.iter().any(|wall| wall.covers(&edge)) {
                    return Some(Misfit::Wall(square, neighbour));
                }
            }
        }
        None
    }
}
