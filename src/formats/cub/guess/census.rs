//! Counts where the cells of each character stand: against the void, in doorways, in lines or buried.

use std::collections::BTreeMap;

use glam::IVec2;

use crate::formats::cub::layout::characters;
use crate::formats::cub::{Layout, Meaning};
use crate::text::Line;
use crate::world::beside;

/// The cells of one character that are counted. More would hardly change the shares.
const SAMPLE: usize = 10_000;

/// The widest doorway, in cells.
const WIDEST_DOOR: i32 = 3;

/// The shortest line of cells that is taken for a stretch of wall.
const SHORTEST_RUN: i32 = 3;

/// A line of this length is a wall wherever it ends, so none is followed farther.
const LONG_RUN: i32 = 12;

/// How many of a character's cells stand in each kind of place.
#[derive(Clone, Copy, Debug, Default)]
pub struct Census {
    pub cells: usize,
    /// Whether any of them touches the void.
    pub is_against_void: bool,
    /// Whether one does so where no way out could be, such as at a corner.
    pub is_outer_wall: bool,
    /// Between two walls, with a room or a crossing on at least one side.
    pub in_doorways: usize,
    /// Between two walls, with a corridor on both sides.
    pub in_corridors: usize,
    /// In a line that looks like a stretch of wall.
    pub in_runs: usize,
    /// With walls all around, where they are never seen.
    pub buried: usize,
}

/// The census of each character in question, given whether the header says that it is a wall.
pub fn take(
    layout: &Layout,
    rows: &[Line<'_>],
    is_wall: &BTreeMap<char, bool>,
) -> BTreeMap<char, Census> {
    let mut all: BTreeMap<char, Census> =
        is_wall.keys().map(|&it| (it, Census::default())).collect();
    let cells = || characters(rows, layout.spacing).filter(|(_, it)| is_wall.contains_key(it));
    let mut survey = Survey { layout: layout.clone() };
    survey.layout.fill_stray_spaces();
    cells().for_each(|(cell, _)| survey.layout.cells[cell] = Meaning::Unknown);
    for (cell, character) in cells().filter(|&(cell, _)| survey.layout.touches_void(cell)) {
        let census = all.entry(character).or_default();
        census.is_against_void = true;
        census.is_outer_wall = census.is_outer_wall || !survey.is_way_out(cell);
    }
    // A doorway cannot be told until the walls around it are known.
    for (cell, _) in cells().filter(|(_, it)| is_wall[it] || all[it].is_against_void) {
        survey.layout.cells[cell] = Meaning::Wall;
    }
    for (cell, character) in cells() {
        if let Some(census) = all.get_mut(&character).filter(|census| census.cells < SAMPLE) {
            survey.count(cell, character, census);
        }
    }
    all
}

/// A copy of the grid, in which the cells in question are unknown.
struct Survey {
    layout: Layout,
}

impl Survey {
    /// Adds one cell to its character's census.
    fn count(&self, cell: IVec2, character: char, census: &mut Census) {
        census.cells += 1;
        if let Some(axis) = IVec2::AXES.into_iter().find(|&axis| self.spans_passage(cell, axis)) {
            let through = [axis.perp(), -axis.perp()];
            match through.into_iter().any(|step| self.widens(cell, step)) {
                true => census.in_doorways += 1,
                false => census.in_corridors += 1,
            }
        } else if !beside(cell).into_iter().any(|next| self.layout.is_open(next)) {
            census.buried += 1;
        } else if IVec2::AXES.into_iter().any(|axis| self.is_in_run(cell, axis, character)) {
            census.in_runs += 1;
        }
    }

    fn is_unknown(&self, cell: IVec2) -> bool {
        self.layout.meaning(cell) == Meaning::Unknown
    }

    /// How many unknown cells follow in one direction.
    fn onward(&self, cell: IVec2, step: IVec2) -> i32 {
        (1..LONG_RUN).take_while(|&count| self.is_unknown(cell + step * count)).count() as i32
    }

    /// The length of the line of unknown cells through `cell`, and how many of its ends are walls.
    fn run(&self, cell: IVec2, axis: IVec2) -> (i32, usize) {
        let (mut length, mut walls) = (1, 0);
        for step in [axis, -axis] {
            let more = self.onward(cell, step);
            length += more;
            walls += usize::from(self.layout.meaning(cell + step * (more + 1)) == Meaning::Wall);
        }
        (length, walls)
    }

    /// Whether its line along `axis` has a wall at each end, and is no wider than a door.
    fn is_between_walls(&self, cell: IVec2, axis: IVec2) -> bool {
        let (length, walls) = self.run(cell, axis);
        length <= WIDEST_DOOR && walls == 2
    }

    /// Whether it reaches from wall to wall along `axis`, and can be walked through.
    fn spans_passage(&self, cell: IVec2, axis: IVec2) -> bool {
        self.is_between_walls(cell, axis)
            && self.layout.is_open(cell + axis.perp())
            && self.layout.is_open(cell - axis.perp())
    }

    /// Whether a door here would lead out of the map.
    fn is_way_out(&self, cell: IVec2) -> bool {
        self.layout.void_beside(cell).any(|void| {
            let out = void - cell;
            self.layout.is_open(cell - out) && self.is_between_walls(cell, out.perp())
        })
    }

    /// Whether the next step leads into a room or a crossing, and not just round a corner.
    fn widens(&self, cell: IVec2, step: IVec2) -> bool {
        let (next, sides) = (cell + step, [step.perp(), -step.perp()]);
        let is_room = |side: &IVec2| {
            [*side, step, step + side].iter().all(|it| self.layout.is_open(next + it))
        };
        sides.iter().all(|side| self.layout.is_open(next + side)) || sides.iter().any(is_room)
    }

    /// Whether it is in a line that stands free like a wall. Digits are mostly walls, so any such
    /// line of them will do. Other characters are also coins and crowds, so theirs must be thin,
    /// and be long, or meet a wall, or turn a corner.
    fn is_in_run(&self, cell: IVec2, axis: IVec2, character: char) -> bool {
        let (length, walls) = self.run(cell, axis);
        let (steps, sides) = ([axis, -axis], [axis.perp(), -axis.perp()]);
        let is_thick = |side: IVec2| {
            let square = |step: IVec2| [side, step, side + step].map(|it| cell + it);
            steps.into_iter().any(|step| square(step).iter().all(|&it| self.is_unknown(it)))
        };
        let turns = |step: IVec2| {
            let end = cell + step * self.onward(cell, step);
            sides.into_iter().any(|side| self.is_unknown(end + side))
        };
        let is_wall_like = !sides.into_iter().any(is_thick)
            && (length >= LONG_RUN || walls > 0 || steps.into_iter().any(turns));
        length >= SHORTEST_RUN
            && sides.into_iter().all(|side| self.layout.is_open(cell + side))
            && (character.is_ascii_digit() || is_wall_like)
    }
}
