//! Seals the leaks of a `.cub` map, changing as little of the file as it can.
//!
//! Stray spaces inside a room become floor, and a short gap in a wall is filled. Other floor that
//! touches void becomes wall. Where that would bury the player or cut off other floor, the floor is
//! spared and the void beside it becomes wall instead.

use std::collections::VecDeque;

use glam::IVec2;

use super::rows;
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::Loaded;
use crate::formats::cub::{CubModel, Layout, Meaning};
use crate::text::{Replacements, Text, count, list};
use crate::world::{Grid, Side};

/// The longest gap in a wall that is filled.
const LONGEST_GAP: i32 = 8;

/// The most cells that are changed at once.
const MAX_CHANGES: usize = 1_000_000;

/// How a map is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// As it was.
    Plain,
    /// With `--guess`.
    Guessed,
}

/// The reading in which a rejected map is worth sealing, if there is one. `guessed` is the same map
/// under `--guess`.
pub fn would_help(loaded: &Loaded, guessed: Option<&Loaded>) -> Option<Reading> {
    let is_leak =
        |fault: &Diagnostic| matches!(fault.code, Code::MapOpen | Code::MapOpenUnreachable);
    if !loaded.errors().any(is_leak) || layout_of(loaded)?.has_void_between_cells() {
        return None;
    }
    let has_only_leaks = |map: &Loaded| map.errors().all(is_leak);
    let walls = |map: &Loaded| layout_of(map).map(|layout| layout.count(Meaning::Wall));
    // The leaks may be a dialect's walls, which sealing would spoil.
    let is_dialect = |guessed: &&Loaded| walls(guessed) > walls(loaded) || !has_only_leaks(loaded);
    match guessed.filter(is_dialect) {
        Some(guessed) if guessed.is_ok() => None,
        Some(guessed) if has_only_leaks(guessed) => Some(Reading::Guessed),
        _ => Some(Reading::Plain),
    }
}

/// The cells of a `.cub` map. Other formats have none.
pub fn layout_of(loaded: &Loaded) -> Option<&Layout> {
    Some(&loaded.map.as_ref()?.model_as::<CubModel>()?.layout)
}

/// What seals a map.
#[derive(Debug)]
pub struct Edits {
    /// The cells to make `1`, which may lie just outside the grid.
    pub walls: Vec<IVec2>,
    /// The spaces to make `0`.
    pub floors: Vec<IVec2>,
}

impl Edits {
    /// With `everywhere`, floor that the player cannot reach is sealed too.
    pub fn needed(layout: &Layout, everywhere: bool) -> Result<Self, String> {
        let mut layout = layout.clone();
        // First the stray spaces, once the gaps that hide some of them are closed.
        let mouths = mouths_of_rooms(&layout);
        mouths.iter().for_each(|&cell| layout.cells[cell] = Meaning::Wall);
        let mut floors = layout.fill_stray_spaces();
        let reach = layout.reach();
        let matters = |cell: IVec2| everywhere || reach[cell];
        floors.retain(|&cell| matters(cell));
        let is_by_floor = |&cell: &IVec2| {
            Side::ALL
                .iter()
                .any(|side| reach.get(cell + side.step()).is_some_and(|&it| it || everywhere))
        };

        // Then the short gaps, and last whatever floor still touches void.
        let rim = layout.rim().filter(|&cell| matters(cell));
        let gaps = rim.flat_map(|cell| Side::ALL.map(|side| gap_beside(&layout, cell, side)));
        let mut walls: Vec<IVec2> = gaps.flatten().collect();
        walls.iter().for_each(|&cell| layout.cells[cell] = Meaning::Wall);
        walls.extend(mouths.into_iter().filter(is_by_floor));
        walls.extend(rim_walls(&layout, everywhere));
        walls.sort_by_key(|cell| (cell.y, cell.x));
        walls.dedup();
        if walls.len() + floors.len() > MAX_CHANGES {
            return Err(format!("Sealing would change over {MAX_CHANGES} cells."));
        }
        Ok(Self { walls, floors })
    }

    /// Each cell that changes, with its new character.
    pub fn characters(&self) -> impl Iterator<Item = (IVec2, char)> + Clone {
        let floors = self.floors.iter().map(|&cell| (cell, '0'));
        self.walls.iter().map(|&cell| (cell, '1')).chain(floors)
    }

    /// Whether the map is sealed already.
    pub fn is_empty(&self) -> bool {
        self.walls.is_empty() && self.floors.is_empty()
    }

    /// What is added, such as "2 walls and 1 floor cell".
    pub fn summary(&self) -> String {
        let added = [(self.walls.len(), "wall"), (self.floors.len(), "floor cell")];
        list(added.iter().filter(|(number, _)| *number > 0).map(|&(it, noun)| count(it, noun)))
    }
}

/// The gaps in the outer wall that, once filled, leave stray spaces behind them. A row that stops
/// short makes one.
fn mouths_of_rooms(layout: &Layout) -> Vec<IVec2> {
    let is_void = |cell: IVec2| layout.meaning(cell) == Meaning::Void;
    // The cells of each gap, and the step from them to the outside.
    let mut mouths: Vec<(Vec<IVec2>, IVec2)> = Vec::new();
    for wall in layout.cells.cells().filter(|&cell| layout.cells[cell] == Meaning::Wall) {
        for along in IVec2::AXES {
            let at = |count: i32| wall + along * count;
            let end = (1..=LONGEST_GAP + 1).find(|&count| !is_void(at(count))).unwrap_or(0);
            if end > 1 && layout.meaning(at(end)) == Meaning::Wall {
                let is_outside = |out: &IVec2| (0..=end).all(|count| is_void(at(count) + out));
                let out = [along.perp(), -along.perp()].into_iter().find(is_outside);
                mouths.extend(out.map(|out| ((1..end).map(at).collect(), out)));
            }
        }
    }
    if mouths.is_empty() {
        return Vec::new();
    }
    let mut closed = layout.clone();
    mouths.iter().flat_map(|(gap, _)| gap).for_each(|&cell| closed.cells[cell] = Meaning::Wall);
    let strays = closed.stray_spaces();
    let is_stray = |cell: IVec2| strays.get(cell) == Some(&true);
    mouths.retain(|(gap, out)| {
        gap.iter().any(|cell| is_stray(cell - out)) && !gap.iter().any(|cell| is_stray(cell + out))
    });
    mouths.into_iter().flat_map(|(gap, _)| gap).collect()
}

/// The neighbour on one side of some floor, if it is part of a gap: a line of void that has floor
/// all along it, and a wall at both ends.
fn gap_beside(layout: &Layout, floor: IVec2, side: Side) -> Option<IVec2> {
    let (void, along) = (floor + side.step(), side.step().perp());
    let is_gap = |offset: IVec2| {
        layout.meaning(void + offset) == Meaning::Void && layout.meaning(floor + offset).is_floor()
    };
    let end = |step: IVec2| {
        let count = (1..=LONGEST_GAP).find(|&count| !is_gap(step * count))?;
        (layout.meaning(void + step * count) == Meaning::Wall).then_some(count)
    };
    (is_gap(IVec2::ZERO) && end(along)? + end(-along)? - 1 <= LONGEST_GAP).then_some(void)
}

/// The walls that seal the floor that touches void.
fn rim_walls(layout: &Layout, everywhere: bool) -> Vec<IVec2> {
    let mut search = Search { layout, states: Grid::filled(layout.cells.size(), State::Unseen) };
    for player in layout.players.iter().map(|player| player.cell) {
        search.spread_from(player);
        search.states[player] = State::Needed;
    }
    let floor = layout.cells.cells().filter(|&cell| layout.cells[cell].is_floor());
    for cell in floor.filter(|&cell| everywhere && !layout.touches_void(cell)) {
        search.spread_from(cell);
    }
    let mut walls = Vec::new();
    for cell in layout.rim() {
        match search.states[cell] {
            State::Needed => walls.extend(layout.void_beside(cell)),
            State::Unseen if !everywhere => {}
            _ => walls.push(cell),
        }
    }
    walls
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unseen,
    /// Reached by a step in this direction.
    Reached(Side),
    /// It must stay floor.
    Needed,
}

/// A flood that crosses as few rim cells, those that touch void, as it can. The rim cells on its way
/// to any inner cell are the ones to spare.
struct Search<'a> {
    layout: &'a Layout,
    states: Grid<State>,
}

impl Search<'_> {
    fn spread_from(&mut self, seed: IVec2) {
        if self.states[seed] == State::Needed {
            return;
        }
        self.spare(seed);
        let mut queue = VecDeque::from([seed]);
        while let Some(cell) = queue.pop_front() {
            for side in Side::ALL {
                let next = cell + side.step();
                if !self.layout.meaning(next).is_floor() || self.states[next] != State::Unseen {
                    continue;
                }
                self.states[next] = State::Reached(side);
                // Inner cells jump the queue, so a room is filled before any rim cell is tried.
                if self.layout.touches_void(next) {
                    queue.push_back(next);
                } else {
                    self.spare(next);
                    queue.push_front(next);
                }
            }
        }
    }

    /// Keeps a cell and the way by which it was reached.
    fn spare(&mut self, mut cell: IVec2) {
        while let State::Reached(side) = std::mem::replace(&mut self.states[cell], State::Needed) {
            cell -= side.step();
        }
    }
}

/// A sealed file, and what was done to it.
#[derive(Debug)]
pub struct Sealed {
    /// The cells that changed.
    pub edits: Edits,
    /// The lines that changed.
    pub lines: Replacements,
    /// The whole file.
    pub bytes: Vec<u8>,
}

/// Makes the [`Edits::needed`] to the `text` that `layout` was read from, or says why it cannot.
pub fn seal(text: &Text, layout: &Layout, everywhere: bool) -> Result<Sealed, String> {
    let edits = Edits::needed(layout, everywhere)?;
    let lines = rows::rewrite(text, layout, edits.characters()).lines;
    let bytes = text
        .with_lines(&lines)
        .ok_or("A row to be sealed has broken characters, which saving would change.")?;
    Ok(Sealed { edits, lines, bytes })
}
