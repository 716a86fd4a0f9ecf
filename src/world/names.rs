//! What a file calls a level and its cells.

use std::fmt::Debug;

use glam::IVec2;

/// An edge of the plan, along which a ruler runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// Along x.
    Columns,
    /// Along y.
    Rows,
}

/// How a file refers to a level and its cells.
pub trait Names: Debug + Send + Sync {
    /// What tells the level from the world's others; empty if there are none.
    fn level_name(&self) -> String {
        String::new()
    }

    /// The level's number for `--floor`, where the ground floor is 0.
    fn floor(&self) -> i32 {
        0
    }

    /// The cell in the form that `--at` takes, such as `line:22:11`.
    fn place(&self, cell: IVec2) -> String;

    /// The cell that [`Names::place`] gives this name.
    fn find(&self, place: &str) -> Option<IVec2>;

    /// The cell for people, with whatever the file says about it.
    fn describe(&self, cell: IVec2) -> String;

    /// What the file calls positions along an axis, such as "line".
    fn unit(&self, axis: Axis) -> &'static str;

    /// The file's own number for a column or row of cells.
    fn number(&self, axis: Axis, index: i32) -> i32;

    /// That number as the file writes it.
    fn numeral(&self, _axis: Axis, number: i32) -> String {
        number.to_string()
    }

    /// The names that another program gives the same cells, which the player may prefer.
    fn alternative(&self) -> Option<&dyn Names> {
        None
    }

    /// Where the level's first cell lies in the file's whole grid, if the level is cropped from it.
    fn origin(&self) -> IVec2 {
        IVec2::ZERO
    }
}
