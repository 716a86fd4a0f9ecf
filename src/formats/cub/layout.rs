//! The grid of a `.cub` file: which lines belong to it, and what their characters mean.

use std::collections::BTreeMap;

use glam::IVec2;

use super::header::{Header, Identifier};
use super::names::{LineNames, TAB_WIDTH};
use super::{GridLegend, Meaning};
use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};
use crate::text::{Line, count, split_word};
use crate::world::{self, Grid, Side};

/// The longest side that the original program accepts.
pub const CLASSIC_SIDE: i32 = 500;

/// The most cells that are more than plain floor, wall or void. Each takes far more memory.
const MAX_OBJECTS: usize = 1_000_000;

/// Whether this line begins the grid.
pub fn is_first_row(text: &str) -> bool {
    let (word, _) = split_word(text);
    let is_comment = word.starts_with('#') && !word.contains("111");
    !is_comment
        && (word.starts_with(['0', '1'])
            || (word.contains("111") && !word.contains(['/', '.', ','])))
}

/// Picks the rows out of the lines from the first row on. Header lines among them are a fault,
/// but still go to the header, so that their keys are not also reported as missing.
pub fn rows<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    header: &mut Header,
    legend: &GridLegend,
    report: &mut Report,
) -> Vec<Line<'a>> {
    let mut rows: Vec<Line<'a>> = Vec::new();
    let mut blank: Option<usize> = None;
    let mut lines = lines.peekable();
    let beginning = lines.peek().map(|line| SourceSpan::of(*line, line.text.trim()));
    let mut late_keys: Option<(SourceSpan, usize)> = None;
    for line in lines {
        let (word, value) = split_word(line.content());
        if word.is_empty() {
            blank.get_or_insert(line.number);
        } else if !value.is_empty() && Identifier::named(word).is_some_and(Identifier::is_classic) {
            late_keys.get_or_insert((SourceSpan::of(line, word), 0)).1 += 1;
            header.read_line(line, report);
        } else if is_prose(line.text, header, legend)
            && !report.policy().allow.contains(&Code::MapCharacter)
        {
            let fault = Diagnostic::error(
                Code::MapCharacter,
                "This line is in the grid, but is not a row of it",
            );
            let help =
                "the grid runs from the first line that begins with 0 or 1 to the end of the file";
            report.add(fault.at(SourceSpan::of(line, line.text.trim())).help(help));
        } else {
            if let Some(number) = blank.take() {
                let fault = Diagnostic::warning(Code::BlankLineInMap, "Blank line inside the grid");
                report.warn(
                    fault
                        .at(SourceSpan::point(number, 1))
                        .with_context(1)
                        .help("remove it: the rows around it are joined"),
                );
            }
            rows.push(line);
            // One row too many is enough for the size check to refuse the map.
            if rows.len() > world::MAX_SIDE {
                break;
            }
        }
    }
    if let Some(((span, count), beginning)) = late_keys.zip(beginning) {
        let fault = Diagnostic::error(Code::MapNotLast, "The grid must come last").at(span);
        let fault = fault
            .label("this comes after it")
            .first_of(count)
            .also(beginning, "the grid begins here");
        report.add(fault.help("move every key above the grid"));
    }
    rows
}

/// Whether a line is words, which would otherwise be reported letter by letter.
fn is_prose(text: &str, header: &Header, legend: &GridLegend) -> bool {
    let is_unknown = |&letter: &char| {
        letter.is_lowercase()
            && legend.get(letter).is_none()
            && !header.definitions.contains_key(&letter)
    };
    let letters = text.chars().take(200).filter(is_unknown).count();
    text.trim().contains(' ')
        && letters >= 3
        && letters > text.bytes().filter(|byte| b"01".contains(byte)).count()
}

/// One `N`, `S`, `E` or `W`.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub cell: IVec2,
    pub facing: Side,
}

/// The grid as the file draws it.
#[derive(Debug)]
pub struct Layout {
    /// What each cell is. Short rows are padded with void.
    pub cells: Grid<Meaning>,
    /// In reading order.
    pub players: Vec<Start>,
    /// The cells whose characters have a `DEF` line, in reading order.
    pub defined: Vec<(IVec2, char)>,
    /// Where each cell is in the file.
    pub names: LineNames,
}

/// Where a character that needs reporting first appears, and how often.
struct Occurrences {
    first: IVec2,
    count: usize,
}

impl Layout {
    pub(super) fn read(
        rows: &[Line<'_>],
        header: &Header,
        legend: &GridLegend,
        report: &mut Report,
    ) -> Result<Self, Box<Diagnostic>> {
        if rows.is_empty() {
            let fault = Diagnostic::error(Code::NoMap, "Empty map: there is no grid");
            return Err(Box::new(
                fault.help("end the file with rows of 1 (wall), 0 (floor) and one N, S, E or W"),
            ));
        }
        let width = rows.iter().map(|row| expanded(row.text).count()).max().unwrap_or(0);
        let size = world::check_size(width, rows.len())?;
        let mut layout = Self {
            cells: Grid::filled(size, Meaning::Void),
            players: Vec::new(),
            defined: Vec::new(),
            names: LineNames::new(rows),
        };

        let mut unusual: BTreeMap<char, Occurrences> = BTreeMap::new();
        let mut objects = 0;
        for (y, row) in (0..).zip(rows) {
            for (x, character) in (0..).zip(expanded(row.text)) {
                let cell = IVec2::new(x, y);
                layout.cells[cell] = legend.get(character).unwrap_or_else(|| match character {
                    '0' => Meaning::Floor,
                    '1' => Meaning::Wall,
                    ' ' => Meaning::Void,
                    _ => layout.other(character, cell, header, &mut unusual),
                });
                objects +=
                    usize::from(matches!(layout.cells[cell], Meaning::Door | Meaning::Sprite));
            }
            if objects + layout.players.len() + layout.defined.len() + unusual.len() > MAX_OBJECTS {
                let message = format!(
                    "The grid has over {MAX_OBJECTS} doors, sprites, players and defined cells"
                );
                return Err(Box::new(
                    Diagnostic::error(Code::TooLarge, message).at(SourceSpan::point(row.number, 1)),
                ));
            }
        }
        layout.check_characters(&unusual, report);
        layout.check_players(rows[0], report);
        layout.check_form(rows, report);
        Ok(layout)
    }

    /// The meaning of a character that is not plain floor, wall or void.
    fn other(
        &mut self,
        character: char,
        cell: IVec2,
        header: &Header,
        unusual: &mut BTreeMap<char, Occurrences>,
    ) -> Meaning {
        if let Some(side) = "NESW".find(character) {
            self.players.push(Start { cell, facing: Side::ALL[side] });
            return Meaning::Floor;
        }
        unusual.entry(character).or_insert(Occurrences { first: cell, count: 0 }).count += 1;
        if let Some(definition) = header.definitions.get(&character) {
            self.defined.push((cell, character));
            return definition.meaning();
        }
        match character {
            'D' => Meaning::Door,
            '2' => Meaning::Sprite,
            _ => Meaning::Unknown,
        }
    }

    /// The number of cells with one meaning.
    pub fn count(&self, meaning: Meaning) -> usize {
        self.cells.values().iter().filter(|&&cell| cell == meaning).count()
    }

    /// The meaning of any cell.
    pub fn meaning(&self, cell: IVec2) -> Meaning {
        self.cells.get(cell).copied().unwrap_or(Meaning::Void)
    }

    /// Places a fault at a cell, in the file and on the map.
    pub(super) fn locate(&self, fault: Diagnostic, cell: IVec2) -> Diagnostic {
        fault.at(self.names.span(cell)).on(self.names.site(cell))
    }

    fn check_characters(&self, unusual: &BTreeMap<char, Occurrences>, report: &mut Report) {
        for (&character, occurrences) in unusual {
            let shown = character.escape_debug();
            let fault = |message: String| {
                self.locate(Diagnostic::error(Code::MapCharacter, message), occurrences.first)
                    .first_of(occurrences.count)
            };
            if self.cells[occurrences.first] == Meaning::Unknown {
                let help = match character {
                    'n' | 's' | 'e' | 'w' => {
                        format!("if this is the player, write `{}`", character.to_ascii_uppercase())
                    }
                    _ => format!(
                        "say what it is with --legend '{shown}=wall' (or floor, door, sprite, void)"
                    ),
                };
                report.add(fault(format!("Unknown character `{shown}` in the grid")).help(help));
            } else {
                let fault = fault(format!("`{shown}` is not in the classic format"));
                report.if_forbidden(
                    fault.help("a classic grid has only 0, 1, spaces and one of N, S, E, W"),
                );
            }
        }
    }

    fn check_players(&self, first_row: Line<'_>, report: &mut Report) {
        match self.players[..] {
            [] => {
                let fault =
                    Diagnostic::error(Code::NoPlayer, "Should have only one player: there is none");
                let fault = fault
                    .at(SourceSpan::of(first_row, first_row.text.trim()))
                    .label("in the grid that begins here");
                report.add(fault.help("replace one 0 with N, S, E or W, the way the player faces"));
            }
            [_] => {}
            [first, ref others @ ..] => {
                let message =
                    format!("Should have only one player: there are {}", self.players.len());
                for &Start { cell, .. } in others {
                    let fault =
                        self.locate(Diagnostic::error(Code::MultiplePlayers, &message), cell);
                    let fault = fault
                        .label("another player")
                        .also(self.names.span(first.cell), "the first player");
                    report.add(fault.help("keep one, and replace the others with 0"));
                }
            }
        }
    }

    fn check_form(&self, rows: &[Line<'_>], report: &mut Report) {
        let mut tabs = rows
            .iter()
            .filter_map(|row| Some(SourceSpan::of(*row, row.text.matches('\t').next()?)));
        if let Some(first) = tabs.next() {
            let message = format!("Tabs in {} of the grid", count(tabs.count() + 1, "row"));
            let fault = Diagnostic::warning(Code::TabInGrid, message).at(first);
            report.warn(fault.help(format!("use spaces: each tab is read as {TAB_WIDTH} of them")));
        }
        let size = self.cells.size();
        if size.max_element() > CLASSIC_SIDE {
            let message = format!(
                "The grid is {} x {}, over the original's {CLASSIC_SIDE} x {CLASSIC_SIDE}",
                size.x, size.y
            );
            let fault = Diagnostic::warning(Code::ClassicSize, message)
                .at(SourceSpan::point(rows[0].number, 1));
            report.warn(fault.help("other cub3D programs may refuse it"));
        }
    }
}

/// A row's characters, one for each cell, up to the last that is not blank.
fn expanded(row: &str) -> impl Iterator<Item = char> {
    row.trim_end_matches([' ', '\t', '\u{a0}', '\u{1a}']).chars().flat_map(|character| {
        match character {
            '\t' => std::iter::repeat_n(' ', TAB_WIDTH),
            '\u{a0}' => std::iter::repeat_n(' ', 1),
            _ => std::iter::repeat_n(character, 1),
        }
    })
}
