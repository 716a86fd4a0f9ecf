//! Splits lines into words as people mean them, and notes where Map Explorer itself would not.

use std::collections::BTreeMap;

use super::feature::{TERRAINS, Terrain, ZONES, Zone};
use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};
use crate::text::{Line, split_word};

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
    pub fn all() -> impl Iterator<Item = (&'static str, Self)> {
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
            // As it was spelt until 2013.
            ("elementel_wall", Self::Terrain(Terrain::ElementalWall)),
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

    /// The first word after the tag.
    pub fn value(&self) -> Option<&'a str> {
        self.rest.split_whitespace().next()
    }

    /// The words after the tag, up to a comment. An area with spaces around its dash is one word.
    pub fn words(&self, deviations: &mut Deviations) -> impl Iterator<Item = &'a str> + use<'a> {
        let starts_comment =
            |&(at, _): &(usize, &str)| at == 0 || self.rest[..at].ends_with(char::is_whitespace);
        let (mut rest, comment) = self.rest.split_at(
            self.rest.match_indices('#').find(starts_comment).map_or(self.rest.len(), |it| it.0),
        );
        if !comment.is_empty() {
            deviations.note(
                self,
                comment,
                "a comment after other words",
                "put the comment on a line of its own",
            );
        }
        if let Some(spaced) = rest.matches(" -").chain(rest.matches("- ")).next() {
            deviations.note(self, spaced, "spaces around a dash", "write an area like `A1-B2`");
        }
        std::iter::from_fn(move || {
            rest = rest.trim_start();
            let mut end = 0;
            loop {
                end += rest[end..].find(char::is_whitespace).unwrap_or(rest.len() - end);
                let after = rest[end..].trim_start();
                if after.is_empty() || !(after.starts_with('-') || rest[..end].ends_with('-')) {
                    break;
                }
                end = rest.len() - after.len();
            }
            let word;
            (word, rest) = rest.split_at(end);
            (!word.is_empty()).then_some(word)
        })
    }
}

/// What this reader accepts and Map Explorer does not. Each kind is reported once.
#[derive(Debug, Default)]
pub struct Deviations(BTreeMap<&'static str, Deviation>);

#[derive(Debug)]
struct Deviation {
    first: SourceSpan,
    help: &'static str,
    count: usize,
}

impl Deviations {
    pub fn note(
        &mut self,
        statement: &Statement<'_>,
        part: &str,
        what: &'static str,
        help: &'static str,
    ) {
        let new = || Deviation { first: statement.span(part), help, count: 0 };
        self.0.entry(what).or_insert_with(new).count += 1;
    }

    pub fn note_encoding(&mut self) {
        self.0.insert(
            "a byte-order mark or UTF-16",
            Deviation {
                first: SourceSpan::point(1, 1),
                help: "save it as UTF-8 without a byte-order mark",
                count: 1,
            },
        );
    }

    pub fn report(self, report: &mut Report) {
        for (what, Deviation { first, help, count }) in self.0 {
            let fault = Diagnostic::warning(
                Code::OriginalRejects,
                format!("Map Explorer itself rejects {what}"),
            );
            report.warn(fault.at(first).first_of(count).help(help));
        }
    }
}
