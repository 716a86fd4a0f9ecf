//! The lines above the grid: keys and their values.

use std::collections::BTreeMap;

use glam::I64Vec2;

use super::definition::Definition;
use super::entry::Entry;
use crate::diagnostic::{Code, Diagnostic, Report, Severity, SourceSpan};
use crate::text::{Line, excerpt, split_word};
use crate::world::Side;

/// The most `DEF` lines that are read: more than there are characters on a keyboard.
const MAX_DEFINITIONS: usize = 256;

/// What a header line sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Identifier {
    /// The texture seen by a player who faces this way.
    Wall(Side),
    Floor,
    Ceiling,
    Resolution,
    Sprite,
    Door,
    FloorPicture,
    CeilingPicture,
    Sky,
    Ambient,
    Define,
}

/// Every spelling; a key's first is its name. The first six are the classic format's.
const IDENTIFIERS: [(&str, Identifier); 16] = [
    ("NO", Identifier::Wall(Side::North)),
    ("SO", Identifier::Wall(Side::South)),
    ("WE", Identifier::Wall(Side::West)),
    ("EA", Identifier::Wall(Side::East)),
    ("F", Identifier::Floor),
    ("C", Identifier::Ceiling),
    ("R", Identifier::Resolution),
    ("S", Identifier::Sprite),
    ("D", Identifier::Door),
    ("DO", Identifier::Door),
    ("DR", Identifier::Door),
    ("FT", Identifier::FloorPicture),
    ("CT", Identifier::CeilingPicture),
    ("SKY", Identifier::Sky),
    ("AMBIENT", Identifier::Ambient),
    ("DEF", Identifier::Define),
];

impl Identifier {
    /// The key that `word` spells, in any letter case.
    pub fn named(word: &str) -> Option<Self> {
        IDENTIFIERS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, key)| key)
    }

    pub fn name(self) -> &'static str {
        IDENTIFIERS.iter().find(|&&(_, key)| key == self).map_or("", |&(name, _)| name)
    }

    /// Whether every map must have it.
    pub fn is_classic(self) -> bool {
        matches!(self, Self::Wall(_) | Self::Floor | Self::Ceiling)
    }

    /// How much a fault in its line matters.
    pub fn severity(self) -> Severity {
        if self.is_classic() { Severity::Error } else { Severity::Warning }
    }

    fn example(self) -> String {
        let value = match self {
            Self::Floor | Self::Ceiling | Self::Ambient => "220,100,0",
            Self::Resolution => "1280 720",
            _ => "./textures/greystone.xpm",
        };
        format!("{} {value}", self.name())
    }
}

/// The keys that a file sets. Of a repeated key, the first counts.
#[derive(Debug, Default)]
pub struct Header {
    entries: BTreeMap<Identifier, Entry>,
    /// Of two for one character, the last counts.
    pub definitions: BTreeMap<char, Definition>,
    /// Lines that were skipped, by their first word. One may be a missing key, mistyped.
    skipped: Vec<(String, SourceSpan)>,
}

impl Header {
    pub fn get(&self, key: Identifier) -> Option<&Entry> {
        self.entries.get(&key).filter(|entry| !entry.value.is_empty())
    }

    pub fn entries(&self) -> impl Iterator<Item = (Identifier, &Entry)> {
        self.entries.iter().map(|(&key, entry)| (key, entry))
    }

    /// The window size of the 2020 edition's `R` line.
    pub fn resolution(&self) -> Option<I64Vec2> {
        let (width, height) = split_word(&self.get(Identifier::Resolution)?.value);
        let side = |word: &str| word.parse().ok().filter(|&side: &i64| side > 0);
        Some(I64Vec2::new(side(width)?, side(height)?))
    }

    pub fn read_line(&mut self, line: Line<'_>, report: &mut Report) {
        let (word, value) = split_word(line.text);
        if word.is_empty() {
            return;
        }
        let key_span = SourceSpan::of(line, word);
        if word.starts_with('#') || word.starts_with("//") {
            let fault =
                Diagnostic::error(Code::Comment, "The classic format has no comments").at(key_span);
            return report.if_forbidden(fault.help("remove this line"));
        }
        let unknown =
            |message: String| Diagnostic::warning(Code::UnknownIdentifier, message).at(key_span);
        let Some(key) = Identifier::named(word) else {
            if self.skipped.len() < 100 {
                self.skipped.push((excerpt(word).to_uppercase().replace('0', "O"), key_span));
            }
            let fault = unknown(format!("Unknown identifier `{}`", excerpt(word)));
            return report.warn(
                fault.help("the identifiers are NO, SO, WE, EA, F and C, each followed by a space"),
            );
        };
        if !key.is_classic() {
            report.if_forbidden(
                unknown(format!("`{word}` is not in the classic format")).help("remove this line"),
            );
        } else if word != key.name() {
            let fault = unknown(format!("Identifiers are upper case, and `{word}` is not"));
            report.if_forbidden(fault.help(format!("write `{}`", key.name())));
        }
        if key == Identifier::Define {
            if self.definitions.len() < MAX_DEFINITIONS {
                self.definitions.extend(Definition::read(line, value, report));
            }
            return;
        }
        self.set(
            key,
            Entry { key_span, value: value.to_owned(), span: SourceSpan::of(line, value) },
            report,
        );
    }

    fn set(&mut self, key: Identifier, entry: Entry, report: &mut Report) {
        let fault = |code: Code, message: String| {
            Diagnostic::new(key.severity(), code, message).at(entry.key_span)
        };
        if let Some(first) = self.entries.get(&key) {
            let fault = fault(
                Code::DuplicateIdentifier,
                format!("Attribute found more than once: {}", key.name()),
            );
            return report.add(
                fault
                    .label("again here")
                    .also(first.key_span, "first here")
                    .help("keep one of them"),
            );
        }
        if entry.value.is_empty() {
            let fault = fault(Code::MissingValue, format!("{} has no value", key.name()));
            report.add(fault.help(format!("write it like `{}`", key.example())));
        }
        self.entries.insert(key, entry);
    }

    /// Reports the classic keys that never came, and a window size that makes no sense.
    pub fn check_complete(&self, report: &mut Report) {
        for &(name, key) in IDENTIFIERS
            .iter()
            .filter(|(_, key)| key.is_classic() && !self.entries.contains_key(key))
        {
            let mut fault =
                Diagnostic::error(Code::MissingIdentifier, format!("Attribute not found: {name}"));
            if let Some(&(_, span)) = self.skipped.iter().find(|(word, _)| word.starts_with(name)) {
                fault = fault.at(span).label(format!("is this meant to be `{name}` and a space?"));
            }
            report.add(fault.help(format!("add a line like `{}` above the grid", key.example())));
        }
        if let (Some(entry), None) = (self.get(Identifier::Resolution), self.resolution()) {
            let fault = Diagnostic::warning(
                Code::Resolution,
                "The window size is not two positive numbers",
            );
            report.add(
                fault
                    .at(entry.span)
                    .help(format!("write it like `{}`", Identifier::Resolution.example())),
            );
        }
    }
}
