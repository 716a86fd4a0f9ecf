//! What is settled before anything goes on the board: whether the file is a map at all, and its size.

use glam::IVec2;

use super::words::{Statement, Tag};
use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};
use crate::text::Text;

/// The most columns and rows.
pub const LARGEST: IVec2 = IVec2::new(99, 26);

/// The most words in a file. Real ones have a few hundred, and sight takes time for each wall.
pub const MAX_WORDS: usize = 20_000;
const MAX_BYTES: usize = 1_000_000;

/// Other files that end in `.map`, and some text that gives each away.
const OTHER_KINDS: [(&str, &str); 3] = [
    ("\"classname\"", "a Quake-style level"),
    ("\"mappings\"", "a source map"),
    (".text", "a linker's map"),
];

/// The file's statements, or why they are not worth reading one by one.
pub fn statements(text: &Text) -> Result<Vec<Statement<'_>>, Box<Diagnostic>> {
    let statements: Vec<_> = text.lines().filter_map(Statement::new).take(MAX_WORDS).collect();
    let too_large = |limit: usize, unit: &str| {
        let message = format!("The map is too large: the limit is {limit} {unit}");
        Diagnostic::error(Code::TooLarge, message)
    };
    let fault = if statements.is_empty() {
        Diagnostic::error(Code::EmptyFile, "Empty map: there is nothing in the file")
    } else if let Some(fault) = other_kind(text, &statements) {
        fault
    } else if text.string.split_whitespace().nth(MAX_WORDS).is_some() {
        too_large(MAX_WORDS, "words")
    } else if text.string.len() > MAX_BYTES {
        too_large(MAX_BYTES, "bytes")
    } else {
        return Ok(statements);
    };
    Err(fault.into())
}

/// The error for a file that lacks a size, and most of whose lines begin with no tag.
fn other_kind(text: &Text, statements: &[Statement<'_>]) -> Option<Diagnostic> {
    let tags = || statements.iter().filter_map(|statement| statement.tag);
    let sizes = tags().filter(|tag| matches!(tag, Tag::Size(_))).count();
    if sizes >= 2 || 2 * tags().count() >= statements.len() {
        return None;
    }
    let unknown = statements.iter().find(|statement| statement.tag.is_none())?;
    let guess = OTHER_KINDS.iter().find(|(sign, _)| text.string.contains(sign));
    let fault = Diagnostic::error(Code::NotMapExplorer, "This is not a Map Explorer map")
        .at(unknown.tag_span())
        .label(guess.map(|(_, kind)| format!("it looks like {kind}")).unwrap_or_default())
        .help("the .map files that cub3d reads begin with `map`, `width` and `height` lines");
    Some(fault)
}

/// The width or the height.
#[derive(Clone, Copy)]
pub struct StatedSize {
    pub squares: i32,
    pub line: usize,
}

/// The width for axis 0, and the height for axis 1; nothing once the reason has been reported.
pub fn size(axis: usize, statements: &[Statement<'_>], report: &mut Report) -> Option<StatedSize> {
    let (name, most) = (["width", "height"][axis], LARGEST[axis]);
    let mut given = statements.iter().filter(|statement| statement.tag == Some(Tag::Size(axis)));
    let Some(first) = given.next() else {
        let fault = Diagnostic::error(Code::MissingTag, format!("The map has no {name}"))
            .at(SourceSpan::point(1, 1));
        report.add(fault.help(format!("add a line like `{name} 21` after the title")));
        return None;
    };
    for again in given {
        let message = format!("The {name} is given more than once");
        let fault = Diagnostic::error(Code::DuplicateTag, message)
            .at(again.tag_span())
            .also(first.tag_span(), "first here");
        report.add(fault.help("keep one: Map Explorer would start again with an empty board"));
    }
    let word = first.value().unwrap_or(first.first);
    let size = word.parse().ok().filter(|size| (1..=most).contains(size));
    if size.is_none() {
        let message = format!("The {name} must be a whole number from 1 to {most}");
        report.add(Diagnostic::error(Code::BoardSize, message).at(first.span(word)));
    }
    size.map(|squares| StatedSize { squares, line: first.line.number })
}
