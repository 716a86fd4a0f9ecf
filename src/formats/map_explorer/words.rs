//! Splits lines into words as people mean them, and notes where Map Explorer itself would not.

use super::deviations::{Deviation, Deviations};
use super::feature::{TERRAINS, Terrain, ZONES, Zone};
use crate::diagnostic::SourceSpan;
use crate::text::{Line, split_word};

/// How `elemental_wall` was spelt until 2013.
const OLD_SPELLING: &str = "elementel_wall";

/// What a line sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Title,
    /// The width for axis 0, and the height for axis 1.
    Size(usize),
    Colour,
    Image,
    Solid,
    Wall,
    Polygon,
    ThinWall,
    Zone(Zone),
    Terrain(Terrain),
}

impl Tag {
    /// The spellings to suggest for a word that is no tag.
    pub fn names() -> impl Iterator<Item = &'static str> {
        Self::all().map(|(name, _)| name).filter(|&name| name != OLD_SPELLING)
    }

    fn all() -> impl Iterator<Item = (&'static str, Self)> {
        let plain = [
            ("map", Self::Title),
            ("width", Self::Size(0)),
            ("height", Self::Size(1)),
            ("basecolor", Self::Colour),
            ("image", Self::Image),
            ("solid", Self::Solid),
            ("wall", Self::Wall),
            ("polygon", Self::Polygon),
            ("thinwall", Self::ThinWall),
            (OLD_SPELLING, Self::Terrain(Terrain::ElementalWall)),
        ];
        let zones = ZONES.map(|(name, zone)| (name, Self::Zone(zone)));
        plain
            .into_iter()
            .chain(zones)
            .chain(TERRAINS.map(|(name, terrain)| (name, Self::Terrain(terrain))))
    }

    /// The tag that `word` spells in any letter case. Properly, all are in lower case.
    fn named(word: &str) -> Option<Self> {
        Self::all().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, tag)| tag)
    }
}

/// A line that is neither empty nor a comment.
#[derive(Clone, Copy, Debug)]
pub struct Statement<'a> {
    pub line: Line<'a>,
    /// The first word, which should be a tag.
    pub first: &'a str,
    pub tag: Option<Tag>,
    /// The trimmed rest of the line.
    pub rest: &'a str,
}

impl<'a> Statement<'a> {
    pub fn new(line: Line<'a>) -> Option<Self> {
        let (first, rest) = split_word(line.content());
        let is_statement = !first.is_empty() && !first.starts_with('#');
        is_statement.then(|| Self { line, first, tag: Tag::named(first), rest })
    }

    pub fn span(&self, part: &str) -> SourceSpan {
        SourceSpan::of(self.line, part)
    }

    pub fn tag_span(&self) -> SourceSpan {
        self.span(self.first)
    }

    /// The first word after the tag.
    pub fn value(&self) -> Option<&'a str> {
        self.rest.split_whitespace().next()
    }

    /// The words after the tag, up to a comment. An area with spaces around its dash is one word.
    pub fn words(&self, deviations: &mut Deviations) -> impl Iterator<Item = &'a str> + use<'a> {
        let (mut rest, comment) = split_comment(self.rest);
        if !comment.is_empty() {
            deviations.note(Deviation::COMMENT, self.line, comment);
        }
        if let Some(spaced) = rest.matches(" -").chain(rest.matches("- ")).next() {
            deviations.note(Deviation::SPACED_DASH, self.line, spaced);
        }
        std::iter::from_fn(move || {
            let word;
            (word, rest) = split_area(rest.trim_start());
            (!word.is_empty()).then_some(word)
        })
    }
}

/// A comment begins at a `#` that begins a word.
fn split_comment(text: &str) -> (&str, &str) {
    let begins_word = |&at: &usize| at == 0 || text[..at].ends_with(char::is_whitespace);
    let comment = text.match_indices('#').map(|(at, _)| at).find(begins_word);
    text.split_at(comment.unwrap_or(text.len()))
}

/// Splits off the first word, which goes on past any spaces that have a dash beside them.
fn split_area(text: &str) -> (&str, &str) {
    let mut end = 0;
    loop {
        end += text[end..].find(char::is_whitespace).unwrap_or(text.len() - end);
        let (word, after) = (&text[..end], text[end..].trim_start());
        if after.is_empty() || !(word.ends_with('-') || after.starts_with('-')) {
            return (word, after);
        }
        end = text.len() - after.len();
    }
}
