//! Seals the leaks of a `.cub` map, changing as little of the file as it can.
//!
//! Floor that touches void becomes wall. Where that would bury the player or cut off other floor,
//! the floor is spared and the void beside it becomes wall instead.

use std::collections::{BTreeMap, VecDeque};

use glam::IVec2;

use crate::formats::cub::{Layout, Meaning, TAB_WIDTH};
use crate::text::Text;
use crate::world::{Grid, Side};

/// The cells to make walls, which may lie just outside the grid. With `everywhere`, floor that the
/// player cannot reach is sealed too.
pub fn walls_needed(layout: &Layout, everywhere: bool) -> Vec<IVec2> {
    let mut search = Search { layout, states: Grid::filled(layout.cells.size(), State::Unseen) };
    for player in layout.players.iter().map(|player| player.cell) {
        search.spread_from(player);
        search.states[player] = State::Needed;
    }
    for cell in layout.cells.cells().filter(|&cell| everywhere && layout.cells[cell].is_floor()) {
        if !search.is_rim(cell) {
            search.spread_from(cell);
        }
    }
    let mut walls = Vec::new();
    for cell in
        layout.cells.cells().filter(|&cell| layout.cells[cell].is_floor() && search.is_rim(cell))
    {
        match search.states[cell] {
            State::Needed => walls.extend(search.void_beside(cell)),
            State::Unseen if !everywhere => {}
            _ => walls.push(cell),
        }
    }
    walls.sort_by_key(|cell| (cell.y, cell.x));
    walls.dedup();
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
    fn void_beside(&self, cell: IVec2) -> impl Iterator<Item = IVec2> {
        Side::ALL
            .map(|side| cell + side.step())
            .into_iter()
            .filter(|&next| self.layout.meaning(next) == Meaning::Void)
    }

    fn is_rim(&self, cell: IVec2) -> bool {
        self.void_beside(cell).next().is_some()
    }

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
                if self.is_rim(next) {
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

/// The file with a `1` in each of `walls`. Rows grow, and the grid gains a row or moves one column
/// to the right, only where a wall lies outside it. Nothing if a row that must change has bytes that
/// are not text, which would be lost.
pub fn apply(text: &Text, layout: &Layout, walls: &[IVec2]) -> Option<Vec<u8>> {
    let shift = usize::from(walls.iter().any(|cell| cell.x < 0));
    let mut by_row: BTreeMap<i32, Vec<usize>> = BTreeMap::new();
    for cell in walls {
        by_row.entry(cell.y).or_default().push((cell.x + shift as i32) as usize);
    }
    let height = layout.cells.size().y;
    let row = |y: i32, old: &str| {
        with_walls(&(" ".repeat(shift) + old), by_row.get(&y).map_or(&[], Vec::as_slice))
    };
    let newline = text
        .lines()
        .next()
        .map(|line| line.ending)
        .filter(|ending| !ending.is_empty())
        .unwrap_or("\n");

    let (mut replacements, mut y) = (BTreeMap::new(), 0);
    for line in text.lines() {
        if y == height || layout.names.span(IVec2::new(0, y)).line != line.number {
            continue;
        }
        let above = (y == 0 && by_row.contains_key(&-1)).then(|| row(-1, "") + newline);
        let mut new = above.unwrap_or_default() + &row(y, line.text);
        y += 1;
        if y == height && by_row.contains_key(&height) {
            new.extend([newline, &row(height, "")]);
        }
        if new != line.text {
            replacements.insert(line.number, new);
        }
    }
    text.with_lines(&replacements)
}

/// One row with a `1` at each of the sorted `columns`. A tab is spelt out only if a wall falls in it.
fn with_walls(row: &str, columns: &[usize]) -> String {
    let mut columns = columns.iter().copied().peekable();
    let (mut result, mut x) = (String::with_capacity(row.len()), 0);
    let mut characters = row.chars();
    while let Some(&wall) = columns.peek() {
        let character = characters.next().unwrap_or(' ');
        let cells = x..x + if character == '\t' { TAB_WIDTH } else { 1 };
        x = cells.end;
        if cells.contains(&wall) {
            result.extend(
                cells.map(|cell| if columns.next_if_eq(&cell).is_some() { '1' } else { ' ' }),
            );
        } else {
            result.push(character);
        }
    }
    result + characters.as_str()
}
