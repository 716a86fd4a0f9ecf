//! The lines above the grid: keys and their values.

use std::collections::BTreeMap;

use super::definition::Definition;
use crate::diagnostic::{Code, Diagnostic, Report, Severity, Span};
use crate::text::{Line, excerpt, split_word};
use crate::world::Side;

/// More than there are characters on a keyboard.
const MAX_DEFINITIONS: usize = 256;

/// What a header line sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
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
const KEYS: [(&str, Key); 16] = [
    ("NO", Key::Wall(Side::North)),
    ("SO", Key::Wall(Side::South)),
    ("WE", Key::Wall(Side::West)),
    ("EA", Key::Wall(Side::East)),
    ("F", Key::Floor),
    ("C", Key::Ceiling),
    ("R", Key::Resolution),
    ("S", Key::Sprite),
    ("D", Key::Door),
    ("DO", Key::Door),
    ("DR", Key::Door),
    ("FT", Key::FloorPicture),
    ("CT", Key::CeilingPicture),
    ("SKY", Key::Sky),
    ("AMBIENT", Key::Ambient),
    ("DEF", Key::Define),
];

impl Key {
    /// The key that `word` spells, in any letter case.
    pub fn named(word: &str) -> Option<Self> {
        KEYS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, key)| key)
    }

    pub fn name(self) -> &'static str {
        KEYS.iter().find(|&&(_, key)| key == self).map_or("", |&(name, _)| name)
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

/// One header line.
#[derive(Clone, Debug)]
pub struct Entry {
    pub key_span: Span,
    /// The trimmed rest of the line; empty if there is none, which has been reported.
    pub value: String,
    pub span: Span,
}

/// The keys that a file sets. Of a repeated key, the first counts.
#[derive(Debug, Default)]
pub struct Header {
    entries: BTreeMap<Key, Entry>,
    /// Of two for one character, the last counts.
    pub definitions: BTreeMap<char, Definition>,
    /// Lines that were skipped, by their first word. One may be a missing key, mistyped.
    skipped: Vec<(String, Span)>,
}

impl Header {
    pub fn get(&self, key: Key) -> Option<&Entry> {
        self.entries.get(&key).filter(|entry| !entry.value.is_empty())
    }

    pub fn entries(&self) -> impl Iterator<Item = (Key, &Entry)> {
        self.entries.iter().map(|(&key, entry)| (key, entry))
    }

    /// The window size of the 2020 edition's `R` line.
    pub fn resolution(&self) -> Option<(usize, usize)> {
        let (width, height) = split_word(&self.get(Key::Resolution)?.value);
        let side = |word: &str| word.parse().ok().filter(|&side: &usize| side > 0);
        side(width).zip(side(height))
    }

    pub fn read_line(&mut self, line: Line<'_>, report: &mut Report) {
        let (word, value) = split_word(line.text);
        if word.is_empty() {
            return;
        }
        let key_span = Span::of(line, word);
        if word.starts_with('#') || word.starts_with("//") {
            let fault =
                Diagnostic::error(Code::Comment, "The classic format has no comments").at(key_span);
            return report.if_forbidden(fault.help("remove this line"));
        }
        let unknown =
            |message: String| Diagnostic::warning(Code::UnknownIdentifier, message).at(key_span);
        let Some(key) = Key::named(word) else {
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
        if key == Key::Define {
            if self.definitions.len() < MAX_DEFINITIONS {
                self.definitions.extend(Definition::read(line, value, report));
            }
            return;
        }
        self.set(
            key,
            Entry { key_span, value: value.to_owned(), span: Span::of(line, value) },
            report,
        );
    }

    fn set(&mut self, key: Key, entry: Entry, report: &mut Report) {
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
        for &(name, key) in
            KEYS.iter().filter(|(_, key)| key.is_classic() && !self.entries.contains_key(key))
        {
            let mut fault =
                Diagnostic::error(Code::MissingIdentifier, format!("Attribute not found: {name}"));
            if let Some(&(_, span)) = self.skipped.iter().find(|(word, _)| word.starts_with(name)) {
                fault = fault.at(span).label(format!("is this meant to be `{name}` and a space?"));
            }
            report.add(fault.help(format!("add a line like `{}` above the grid", key.example())));
        }
        if let (Some(entry), None) = (self.get(Key::Resolution), self.resolution()) {
            let fault = Diagnostic::warning(
                Code::Resolution,
                "The window size is not two positive numbers",
            );
            report.add(
                fault.at(entry.span).help(format!("write it like `{}`", Key::Resolution.example())),
            );
        }
    }
}

impl Entry {
    /// Whether an `F` or `C` value names a picture instead of a colour.
    pub fn is_picture(&self) -> bool {
        let after_number =
            self.value.trim_start_matches(|character: char| character.is_ascii_digit());
        let starts_as_colour =
            after_number.len() < self.value.len() && after_number.trim_start().starts_with(',');
        let has_extension =
            self.value.split('.').skip(1).any(|part| part.starts_with(char::is_alphabetic));
        !starts_as_colour && (self.value.contains('/') || has_extension)
    }

    /// The value as a `0xRRGGBB` colour.
    pub fn colour(&self) -> Result<u32, Box<Diagnostic>> {
        let span_of = |part: &str| {
            let within =
                Span::of(Line { number: self.span.line, text: &self.value, ending: "" }, part);
            Span { column: self.span.column + within.column - 1, ..within }
        };
        let syntax = |span: Span, label: String| {
            let fault = Diagnostic::error(Code::ColourSyntax, "Not a colour").at(span).label(label);
            Box::new(
                fault.help(
                    "write red, green and blue from 0 to 255, with commas between: `220,100,0`",
                ),
            )
        };
        let parts: Vec<&str> = self.value.splitn(5, ',').map(str::trim).collect();
        if parts.len() != 3 {
            let label = if parts.len() < 3 {
                "a colour has three parts"
            } else {
                "a colour has only three parts"
            };
            return Err(syntax(self.span, label.into()));
        }
        if let Some(part) = parts
            .iter()
            .find(|part| part.is_empty() || !part.bytes().all(|byte| byte.is_ascii_digit()))
        {
            let label = if part.is_empty() {
                "a number is missing here"
            } else {
                "only digits belong here"
            };
            return Err(syntax(span_of(part), label.into()));
        }
        parts.into_iter().try_fold(0, |colour, part| {
            let channel = part.parse::<u8>().map_err(|_| {
                let fault =
                    Diagnostic::error(Code::ColourRange, "Invalid RGB value").at(span_of(part));
                Box::new(fault.label("above 255").help("each part of a colour is 0 to 255"))
            })?;
            Ok(colour << 8 | u32::from(channel))
        })
    }
}
