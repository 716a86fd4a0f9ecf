//! Which lines of a `.cub` file are the rows of its grid.
//!
//! Nothing marks where the header ends, and a broken map must still be read, so lines are told by
//! their looks. The header runs until a line looks like a row. From there every line is a row,
//! unless it is blank, a key or prose.

use std::collections::BTreeSet;
use std::iter::Peekable;

use super::entry::is_picture_name;
use super::header::Header;
use super::identifier::Identifier;
use super::{GridLegend, Meaning};
use crate::diagnostic::{Code, Diagnostic, Report, Severity, SourceSpan};
use crate::text::{Line, Text, split_word};
use crate::world;

/// How many characters of a line are looked at, to tell words from a row.
const SAMPLE: usize = 200;

/// The characters that mean something in any grid, apart from the space.
const USUAL_CHARACTERS: &str = "012DNSEW";

/// Gives the header its lines, and returns the rows. Keys that follow the first row are a fault,
/// but still go to the header, so that they are not also reported as missing.
pub fn split<'a>(
    text: &'a Text,
    header: &mut Header,
    legend: &GridLegend,
    report: &mut Report,
) -> Vec<Line<'a>> {
    let (mut lines, is_guessing) = (text.lines().peekable(), header.is_guessing);
    let mut rows = read_header(&mut lines, header, legend, report);
    let (mut late_keys, mut words) = (Misplaced::default(), Misplaced::default());
    let mut blank: Option<usize> = None;
    for line in lines {
        let (word, value) = split_word(line.content());
        let is_key = Identifier::named(word).is_some_and(Identifier::is_classic);
        if word.is_empty() {
            blank.get_or_insert(line.number);
        } else if (is_key && !value.is_empty()) || (is_guessing && names_picture(line.text)) {
            late_keys.add(SourceSpan::of(line, word));
            header.read_line(line, report);
        } else if !rows.is_empty()
            && is_prose(line.content(), blank.is_some(), header, legend)
            && !report.policy().allow.contains(&Code::MapCharacter)
        {
            words.add(SourceSpan::of(line, line.text.trim()));
        } else {
            if let Some(number) = blank.take() {
                let fault = Diagnostic::warning(Code::BlankLineInMap, "Blank line inside the grid");
                let fault = fault.at(SourceSpan::point(number, 1)).with_context(1);
                report.warn(fault.help("remove it: the rows around it are joined"));
            }
            rows.push(line);
            // One row too many is enough for the size check to refuse the map.
            if rows.len() > world::MAX_SIDE {
                break;
            }
        }
    }
    report_misplaced(&rows, late_keys, words, is_guessing, report);
    rows
}

/// Gives the header the lines above the first row. When guessing, the last of those may prove to be
/// a row after all, and is returned.
fn read_header<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
    header: &mut Header,
    legend: &GridLegend,
    report: &mut Report,
) -> Vec<Line<'a>> {
    let (mut rows, is_guessing) = (Vec::new(), header.is_guessing);
    while let Some(line) = lines.next_if(|line| {
        !is_first_row(line.text, legend, is_guessing) && !is_defined_row(line.text, header)
    }) {
        if is_guessing && lines.peek().is_some_and(|next| is_top_wall(line.text, next.text, legend))
        {
            rows.push(line);
        } else {
            header.read_line(line, report);
        }
    }
    rows
}

fn report_misplaced(
    rows: &[Line<'_>],
    late_keys: Misplaced,
    words: Misplaced,
    is_guessing: bool,
    report: &mut Report,
) {
    let (Some(&first), Some(last)) = (rows.first(), rows.last()) else { return };
    let severity = if is_guessing { Severity::Warning } else { Severity::Error };
    if let Some(span) = late_keys.first {
        let fault = Diagnostic::new(severity, Code::MapNotLast, "The grid must come last").at(span);
        let fault = fault.label("this comes after it").first_of(late_keys.count);
        let fault = fault.also(SourceSpan::of(first, first.text.trim()), "the grid begins here");
        report.warn(fault.help("move every key above the grid"));
    }
    if let Some(span) = words.first {
        let place = if span.line > last.number { "below" } else { "inside" };
        let message = format!("There is text {place} the grid");
        let fault = Diagnostic::new(severity, Code::MapCharacter, message).at(span);
        let help = "remove it: the grid runs from its first row to the end of the file";
        report.warn(fault.first_of(words.count).help(help));
    }
}

/// Lines of one kind that do not belong among the rows. They make one fault.
#[derive(Default)]
struct Misplaced {
    first: Option<SourceSpan>,
    count: usize,
}

impl Misplaced {
    fn add(&mut self, span: SourceSpan) {
        self.first.get_or_insert(span);
        self.count += 1;
    }
}

/// Whether this line begins the grid.
fn is_first_row(text: &str, legend: &GridLegend, is_guessing: bool) -> bool {
    let (word, _) = split_word(text);
    // `#111` is a row, and `./111.xpm` and `F111,0,0` are not.
    let is_comment = word.starts_with('#') && !word.contains("111");
    let is_classic = !is_comment
        && (word.starts_with(['0', '1'])
            || (word.contains("111") && !word.contains(['/', '.', ','])));
    let is_wall = |character: char| {
        character == '1'
            || legend.get(character) == Some(Meaning::Wall)
            || (is_guessing && character.is_ascii_digit())
    };
    let is_all_wall = word.len() > 2 && word.chars().all(is_wall);
    if !is_guessing {
        return is_classic || is_all_wall;
    }
    // A dialect may begin with a wall like `XXX1`, or with no wall at all.
    let is_repeated =
        |letter: char| letter.is_alphabetic() && word.chars().take(3).all(|it| it == letter);
    let has_letter_wall = word.len() > 2 && word.starts_with(is_repeated);
    let has_floor = is_one_word(text) && word.contains("00");
    (is_classic || is_all_wall || has_letter_wall || has_floor) && !names_picture(text)
}

/// Whether a line is a row whose walls `DEF` lines have named. One that could be a comment is not.
fn is_defined_row(text: &str, header: &Header) -> bool {
    let meaning = |character: char| header.definitions.get(&character).map(|it| it.meaning());
    let is_own_wall = |character: char| meaning(character) == Some(Meaning::Wall);
    let is_cell = |character: char| {
        character == ' ' || USUAL_CHARACTERS.contains(character) || meaning(character).is_some()
    };
    let text = text.trim();
    let is_all_wall = text.chars().all(|it| "1 ".contains(it) || is_own_wall(it));
    let has_holes = text.chars().all(is_cell)
        && text.contains(is_own_wall)
        && Identifier::named(split_word(text).0).is_none();
    !text.is_empty() && !text.starts_with(['#', '/']) && (is_all_wall || has_holes)
}

/// Whether a line of a dialect's own characters is what closes the row below it.
fn is_top_wall(text: &str, below: &str, legend: &GridLegend) -> bool {
    is_one_word(text)
        && is_first_row(below, legend, true)
        && below.contains(['0', 'N', 'S', 'E', 'W'])
}

/// Whether a line is too bare to be a key with a value.
fn is_one_word(text: &str) -> bool {
    let (word, rest) = split_word(text);
    word.len() > 2
        && rest.is_empty()
        && !word.contains([',', ';', ':', '=', '/'])
        && !names_picture(word)
}

fn names_picture(text: &str) -> bool {
    text.split_whitespace().any(is_picture_name)
}

/// Whether a line is words, which would otherwise be reported letter by letter.
fn is_prose(text: &str, follows_blank: bool, header: &Header, legend: &GridLegend) -> bool {
    let text = text.trim();
    // A row of a closed map begins and ends with a wall.
    if text.starts_with(char::is_numeric) && text.ends_with(char::is_numeric) {
        return false;
    }
    let is_unknown = |&character: &char| {
        !character.is_whitespace()
            && !USUAL_CHARACTERS.contains(character)
            && legend.get(character).is_none()
            && !header.definitions.contains_key(&character)
    };
    let unknown = || text.chars().take(SAMPLE).filter(is_unknown);
    let classic_cells = text.chars().take(SAMPLE).filter(|it| "01".contains(*it)).count();
    // Grids are full of capitals, so within one only small letters suggest words. A line that stands
    // apart from the grid needs less proof.
    let kinds = BTreeSet::from_iter(unknown().filter(|it| follows_blank || it.is_lowercase()));
    let is_apart = follows_blank && classic_cells == 0;
    let least_kinds = if is_apart { 1 } else { 3 };
    kinds.len() >= least_kinds && unknown().count() > classic_cells
}
