//! Where the cells of each character stand.

use std::collections::BTreeMap;

use glam::IVec2;

use crate::formats::cub::layout::{beside, characters};
use crate::formats::cub::{Layout, Meaning};
use crate::text::Line;

/// The cells of one character that are counted. The rest would not change the picture.
const SAMPLE: usize = 10_000;

/// The widest doorway, in cells.
const WIDEST_DOOR: i32 = 3;

/// The shortest run that is taken for a stretch of wall, and the longest that is followed.
const RUN: std::ops::RangeInclusive<i32> = 3..=12;

/// How many of a character's cells stand in each kind of place.
#[derive(Clone, Copy, Debug, Default)]
pub struct Census {
    pub cells: usize,
    /// Whether any of them touches the void.
    pub is_against_void: bool,
    /// Between two walls, with a room or a crossing on at least one side.
    pub in_doorways: usize,
    /// Between two walls, with a corridor on both sides.
    pub in_corridors: usize,
    /// In a line that carries a wall on, or buried among walls.
    pub in_runs: usize,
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
    let mut ground = Ground(layout.clone());
    ground.0.fill_stray_spaces();
    for (_, character) in cells().filter(|&(cell, _)| ground.0.touches_void(cell)) {
        all.entry(character).or_default().is_against_void = true;
    }
    // A doorway cannot be told until the walls around it are known.
    for (cell, character) in cells() {
        let is_solid = is_wall[&character] || all[&character].is_against_void;
        ground.0.cells[cell] = if is_solid { Meaning::Wall } else { Meaning::Unknown };
    }
    for (cell, character) in cells() {
        if let Some(census) = all.get_mut(&character).filter(|census| census.cells < SAMPLE) {
            ground.count(cell, census);
        }
    }
    all
}

/// The grid, with the cells in question unknown.
struct Ground(Layout);

impl Ground {
    fn count(&self, cell: IVec2, census: &mut Census) {
        census.cells += 1;
        if let Some(axis) = IVec2::AXES.into_iter().find(|&axis| self.spans_passage(cell, axis)) {
            let through = [axis.perp(), -axis.perp()];
            match through.into_iter().any(|step| self.widens(cell, step)) {
                true => census.in_doorways += 1,
                false => census.in_corridors += 1,
            }
        } else if IVec2::AXES.into_iter().any(|axis| self.carries_wall_on(cell, axis))
            || !beside(cell).into_iter().any(|next| self.is_open(next))
        {
            census.in_runs += 1;
        }
    }

    fn is_open(&self, cell: IVec2) -> bool {
        !matches!(self.0.meaning(cell), Meaning::Wall | Meaning::Void)
    }

    /// The length of the line of unknown cells through `cell`, and how many of its ends are walls.
    fn run(&self, cell: IVec2, axis: IVec2) -> (i32, usize) {
        let (mut length, mut walls) = (1, 0);
        for step in [axis, -axis] {
            let is_unknown = |count: &i32| self.0.meaning(cell + step * *count) == Meaning::Unknown;
            let more = (1..*RUN.end()).take_while(is_unknown).count() as i32;
            length += more;
            walls += usize::from(self.0.meaning(cell + step * (more + 1)) == Meaning::Wall);
        }
        (length, walls)
    }

    /// Whether it reaches from wall to wall along `axis`, and can be walked through.
    fn spans_passage(&self, cell: IVec2, axis: IVec2) -> bool {
        matches!(self.run(cell, axis), (..=WIDEST_DOOR, 2))
            && self.is_open(cell + axis.perp())
            && self.is_open(cell - axis.perp())
    }

    /// Whether the next step leads into a room or a crossing, and not just round a corner.
    fn widens(&self, cell: IVec2, step: IVec2) -> bool {
        let (next, sides) = (cell + step, [step.perp(), -step.perp()]);
        let is_room =
            |side: &IVec2| [*side, step, step + side].iter().all(|it| self.is_open(next + it));
        sides.iter().all(|side| self.is_open(next + side)) || sides.iter().any(is_room)
    }

    /// Whether it is in a thin line that begins at a wall, and has open ground on both sides.
    fn carries_wall_on(&self, cell: IVec2, axis: IVec2) -> bool {
        let (length, walls) = self.run(cell, axis);
        let is_floor = |side: IVec2| self.0.meaning(cell + side).is_floor();
        length >= *RUN.start()
            && (walls > 0 || length >= *RUN.end())
            && is_floor(axis.perp())
            && is_floor(-axis.perp())
    }
}
