//! The grid of a `.cub` file: what stands in each cell.

use std::collections::{BTreeMap, BTreeSet};

use glam::IVec2;

use super::names::LineNames;
use super::{GridLegend, Meaning, Spacing};
use crate::diagnostic::{Code, Diagnostic, SourceSpan};
use crate::formats::Share;
use crate::text::{Line, Text};
use crate::world::{self, Grid, Side, beside, flood_fill};

/// The longest side that the original program accepts.
pub const CLASSIC_SIDE: i32 = 500;

/// The most cells that are more than plain floor, wall or void. Each takes far more memory.
const MAX_OBJECTS: usize = 1_000_000;

/// Where a player starts: an `N`, `S`, `E` or `W`, or a character that a legend calls a player.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub cell: IVec2,
    pub facing: Side,
    pub(super) letter: char,
}

/// A character that the classic format does not have.
#[derive(Clone, Copy, Debug)]
pub struct OwnCharacter {
    pub meaning: Meaning,
    /// The first of its cells in reading order, and how many there are.
    pub first: IVec2,
    pub count: usize,
}

/// The grid as the file draws it.
#[derive(Clone, Debug)]
pub struct Layout {
    /// What each cell is. Short rows are padded with void.
    pub cells: Grid<Meaning>,
    /// In reading order.
    pub players: Vec<Start>,
    /// How the rows were read.
    pub spacing: Spacing,
    /// Where each cell is in the file.
    pub names: LineNames,
    /// Whether the rows look like `1 0 0 1`, however they were read.
    is_spaced_out: bool,
    pub(super) own_characters: BTreeMap<char, OwnCharacter>,
    /// The cells whose characters have a look of their own, in reading order.
    pub(super) styled: Vec<(IVec2, char)>,
    /// Doors that open on the void, and so have been made walls.
    pub(super) shut_doors: Vec<IVec2>,
}

/// Each cell that the rows have a character for.
pub(super) fn characters(
    rows: &[Line<'_>],
    spacing: Spacing,
) -> impl Iterator<Item = (IVec2, char)> {
    (0..).zip(rows).flat_map(move |(y, row)| {
        spacing
            .cells(row.text)
            .enumerate()
            .map(move |(x, character)| (IVec2::new(x as i32, y), character))
    })
}

/// Refuses rows that may take more than their share of memory, however they come to be read.
pub(super) fn check_share(rows: &[Line<'_>], share: Share) -> Result<(), Box<Diagnostic>> {
    let count = |row: &Line<'_>, test: fn(&u8) -> bool| row.text.bytes().filter(test).count();
    // A tab is at most eight cells.
    let widths = rows.iter().map(|row| row.text.len() + 7 * count(row, |&byte| byte == b'\t'));
    share.check(widths.max().unwrap_or(0).saturating_mul(rows.len()), world::MAX_CELLS)?;
    let objects = rows.iter().map(|row| count(row, |byte| !matches!(byte, b'0' | b'1' | b' ')));
    share.check(objects.sum(), MAX_OBJECTS)
}

impl Layout {
    /// Reads at least one row. The `styled` characters have a look of their own.
    pub(super) fn read(
        rows: &[Line<'_>],
        spacing: Spacing,
        legend: &GridLegend,
        styled: &BTreeSet<char>,
    ) -> Result<Self, Box<Diagnostic>> {
        let width = rows.iter().map(|row| spacing.cells(row.text).count()).max().unwrap_or(0);
        let mut layout = Self {
            cells: Grid::filled(world::check_size(width, rows.len())?, Meaning::Void),
            players: Vec::new(),
            spacing,
            is_spaced_out: super::spacing::is_spaced_out(rows),
            names: LineNames::new(rows, spacing),
            own_characters: BTreeMap::new(),
            styled: Vec::new(),
            shut_doors: Vec::new(),
        };
        // Nearly every cell is one of these, so the legend is asked about them only once.
        let [floor, wall, void] =
            [('0', Meaning::Floor), ('1', Meaning::Wall), (' ', Meaning::Void)]
                .map(|(character, usual)| legend.get(character).is_none().then_some(usual));
        let mut objects = 0;
        for (y, row) in (0..).zip(rows) {
            spacing.cells(row.text).enumerate().for_each(|(x, character)| {
                let cell = IVec2::new(x as i32, y);
                layout.cells[cell] = match character {
                    '0' if let Some(floor) = floor => floor,
                    '1' if let Some(wall) = wall => wall,
                    ' ' if let Some(void) = void => void,
                    _ => layout.record(cell, character, legend.get(character), styled),
                };
                objects +=
                    usize::from(matches!(layout.cells[cell], Meaning::Door | Meaning::Sprite));
            });
            let listed = layout.players.len() + layout.styled.len() + layout.own_characters.len();
            if objects + listed > MAX_OBJECTS {
                let message = format!(
                    "The grid has over {MAX_OBJECTS} doors, sprites, players and defined cells"
                );
                let fault = Diagnostic::error(Code::TooLarge, message);
                return Err(Box::new(fault.at(SourceSpan::point(row.number, 1))));
            }
        }
        Ok(layout)
    }

    /// Records a character that is not plain floor, wall or void, and gives its cell's meaning.
    /// `stated` is what the legend says of it.
    fn record(
        &mut self,
        cell: IVec2,
        character: char,
        stated: Option<Meaning>,
        styled: &BTreeSet<char>,
    ) -> Meaning {
        let is_classic_player = stated.is_none() && "NESW".contains(character);
        let meaning =
            if is_classic_player { Meaning::Player } else { stated.unwrap_or(Meaning::Unknown) };
        if !is_classic_player {
            let first = OwnCharacter { meaning, first: cell, count: 0 };
            self.own_characters.entry(character).or_insert(first).count += 1;
        }
        if styled.contains(&character) {
            self.styled.push((cell, character));
        }
        if meaning != Meaning::Player {
            return meaning;
        }
        // A player who is drawn as neither a compass letter nor an arrow faces north.
        let side = "NESW".find(character.to_ascii_uppercase()).or("^>v<".find(character));
        self.players.push(Start { cell, facing: Side::ALL[side.unwrap_or(0)], letter: character });
        Meaning::Floor
    }

    /// The character of each cell, from the `text` that this was read from.
    pub fn characters(&self, text: &Text) -> Grid<char> {
        let rows =
            Vec::from_iter(text.lines().filter(|line| self.names.row(line.number).is_some()));
        let mut grid = self.cells.map(|_| ' ');
        characters(&rows, self.spacing).for_each(|(cell, character)| grid[cell] = character);
        grid
    }

    /// The characters that the classic format does not have, each with a cell that it is in.
    pub fn own_characters(&self) -> impl Iterator<Item = (char, IVec2)> {
        self.own_characters.iter().map(|(&character, own)| (character, own.first))
    }

    /// The first cell that has one of those characters.
    pub fn first_with(&self, character: char) -> Option<IVec2> {
        self.own_characters.get(&character).map(|own| own.first)
    }

    /// The number of cells with one meaning.
    pub fn count(&self, meaning: Meaning) -> usize {
        self.cells.values().iter().filter(|&&cell| cell == meaning).count()
    }

    /// The cells with one meaning, in reading order.
    pub(super) fn cells_with(&self, meaning: Meaning) -> impl Iterator<Item = IVec2> {
        self.cells.cells().filter(move |&cell| self.cells[cell] == meaning)
    }

    /// The meaning of any cell. Beyond the grid it is void, and under a player it is floor.
    pub fn meaning(&self, cell: IVec2) -> Meaning {
        self.cells.get(cell).copied().unwrap_or(Meaning::Void)
    }

    /// The same, except that a player's cell is [`Meaning::Player`].
    pub fn meaning_or_player(&self, cell: IVec2) -> Meaning {
        if self.has_player(cell) { Meaning::Player } else { self.meaning(cell) }
    }

    /// Whether a cell may be walkable, which one with an unknown character may.
    pub(super) fn is_open(&self, cell: IVec2) -> bool {
        !matches!(self.meaning(cell), Meaning::Wall | Meaning::Void)
    }

    /// Whether the file is spaced out but was not read so, which makes every cell leak.
    pub fn has_void_between_cells(&self) -> bool {
        self.is_spaced_out && self.spacing != Spacing::SpacedOut
    }

    /// Whether a player starts in this cell.
    pub fn has_player(&self, cell: IVec2) -> bool {
        self.players.binary_search_by_key(&(cell.y, cell.x), |it| (it.cell.y, it.cell.x)).is_ok()
    }

    /// The neighbours of a cell that are void.
    pub fn void_beside(&self, cell: IVec2) -> impl Iterator<Item = IVec2> {
        beside(cell).into_iter().filter(|&next| self.meaning(next) == Meaning::Void)
    }

    /// Whether a cell has such a neighbour.
    pub fn touches_void(&self, cell: IVec2) -> bool {
        self.void_beside(cell).next().is_some()
    }

    /// The open cells that a player can get to.
    pub fn reach(&self) -> Grid<bool> {
        let mut is_reached = self.cells.map(|_| false);
        for player in &self.players {
            flood_fill(player.cell, beside, |cell| {
                self.is_open(cell) && !std::mem::replace(&mut is_reached[cell], true)
            });
        }
        is_reached
    }

    /// The floor that touches void, in reading order.
    pub fn rim(&self) -> impl Iterator<Item = IVec2> {
        self.cells.cells().filter(|&cell| self.cells[cell].is_floor() && self.touches_void(cell))
    }

    /// The part of the rim that a player can get to.
    pub(super) fn leaking_cells(&self) -> impl Iterator<Item = IVec2> {
        let reach = self.reach();
        self.rim().filter(move |&cell| reach[cell])
    }

    /// Places a fault at a cell, in the file and on the map.
    pub(super) fn locate(&self, fault: Diagnostic, cell: IVec2) -> Diagnostic {
        fault.at(self.names.span(cell)).on(self.names.site(cell))
    }
}
