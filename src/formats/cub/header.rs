//! The lines above the grid: keys and their values.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::I64Vec2;

use super::definition::Definition;
use super::entry::Entry;
use super::identifier::Identifier;
use super::placed::Placed;
use crate::diagnostic::{Code, Diagnostic, Report, Severity};
use crate::text::{Line, excerpt, split_word};

/// The most characters that have a look of their own: more than there are on a keyboard.
pub const MAX_DEFINITIONS: usize = 256;

/// The most placed sprites, lines with unknown keys, and repeats of one key that are kept.
const MAX_KEPT: usize = 1024;

/// A line whose key is not one of ours.
#[derive(Debug)]
pub struct OwnLine {
    pub key: String,
    pub entry: Entry,
}

/// The keys that a file sets.
#[derive(Debug, Default)]
pub struct Header {
    /// `--guess`: a line that is missing or repeated is no error.
    pub is_guessing: bool,
    /// Each key's lines, of which there is at least one. The first counts, and when guessing the
    /// others are the frames of an animation.
    pub entries: BTreeMap<Identifier, Vec<Entry>>,
    /// Of two for one character, the last counts.
    pub definitions: BTreeMap<char, Definition>,
    pub own_lines: Vec<OwnLine>,
    pub placed: Vec<Placed>,
    /// The latest sprite's line, which coordinates may follow.
    last_sprite: Option<Arc<Entry>>,
    /// Whether there is the 2020 edition's `S` line, which is the picture of `2`.
    pub has_s_line: bool,
}

impl Header {
    pub fn new(is_guessing: bool) -> Self {
        Self { is_guessing, ..Self::default() }
    }

    /// A key's first line, if that has a value.
    pub fn get(&self, key: Identifier) -> Option<&Entry> {
        self.entries.get(&key)?.first().filter(|entry| !entry.value.is_empty())
    }

    /// The pictures that a key names: none, one, or when guessing the frames of an animation.
    pub fn pictures(&self, key: Identifier) -> Vec<Entry> {
        match self.get(key) {
            Some(_) if self.is_guessing => {
                self.entries[&key].iter().flat_map(Entry::paths).collect()
            }
            entry => entry.into_iter().cloned().collect(),
        }
    }

    /// Each key with its first line.
    pub fn entries(&self) -> impl Iterator<Item = (Identifier, &Entry)> {
        self.entries.iter().map(|(&key, entries)| (key, &entries[0]))
    }

    /// The window size of the 2020 edition's `R` line.
    pub fn resolution(&self) -> Option<I64Vec2> {
        let (width, height) = split_word(&self.get(Identifier::Resolution)?.value);
        let side = |word: &str| word.parse().ok().filter(|&side: &i64| side > 0);
        Some(I64Vec2::new(side(width)?, side(height)?))
    }

    /// How much a fault in a key's line matters.
    pub fn severity(&self, key: Identifier) -> Severity {
        if key.is_classic() && !self.is_guessing { Severity::Error } else { Severity::Warning }
    }

    /// Takes in one line: a blank, a comment, a sprite's coordinates, or a key and its value.
    pub fn read_line(&mut self, line: Line<'_>, report: &mut Report) {
        let (word, value) = self.split(line.text);
        if word.is_empty() {
            return;
        }
        let entry = Entry::new(line, word, value);
        let fault =
            |code: Code, message: &str| Diagnostic::warning(code, message).at(entry.key_span);
        if word.starts_with('#') || word.starts_with("//") {
            let fault = fault(Code::Comment, "The classic format has no comments");
            return report.if_forbidden(fault.help("remove this line"));
        }
        if let Some(picture) = &self.last_sprite
            && let Some(placed) = Placed::in_brackets(word, entry.key_span, picture)
        {
            let message = "The classic format has no coordinates";
            report.if_forbidden(fault(Code::UnknownIdentifier, message));
            return keep(&mut self.placed, placed);
        }
        // In some dialects, `R` is a character of the grid, and this line gives its picture.
        let is_ours = |&key: &Identifier| key != Identifier::Resolution || !entry.is_picture();
        let Some(key) = Identifier::named(word).filter(is_ours) else {
            if !self.is_guessing {
                // Advice is slow to find, and so late a fault is only counted.
                let is_listed = self.own_lines.len() < MAX_KEPT;
                report.warn(unknown_key(word, &entry, is_listed));
            }
            report.fail_if_strict(Code::UnknownIdentifier);
            return keep(&mut self.own_lines, OwnLine { key: excerpt(word), entry });
        };
        check_is_classic(key, word, &entry, report);
        match key {
            Identifier::Define if self.definitions.len() >= MAX_DEFINITIONS => {}
            Identifier::Define => self.definitions.extend(Definition::read(line, value, report)),
            Identifier::Sprite => self.add_sprite(word, entry, report),
            _ => self.set(key, entry, report),
        }
    }

    /// A line's key and value. When guessing, a colon or an equals sign may part them.
    fn split<'a>(&self, text: &'a str) -> (&'a str, &'a str) {
        let (word, value) = split_word(text);
        // After `DEF`, either is a character of the grid.
        let is_loose = self.is_guessing && Identifier::named(word) != Some(Identifier::Define);
        match text.trim().split_once([':', '=']) {
            Some((key, value)) if is_loose && key.trim_end().len() <= word.len() => {
                (key.trim_end(), value.trim_start())
            }
            _ => (word, value),
        }
    }

    fn add_sprite(&mut self, word: &str, entry: Entry, report: &mut Report) {
        if let Some(placed) = Placed::on_one_line(&entry) {
            return keep(&mut self.placed, placed);
        }
        self.has_s_line |= word.eq_ignore_ascii_case("S");
        self.last_sprite = Some(Arc::new(entry.clone()));
        self.set(Identifier::Sprite, entry, report);
    }

    fn set(&mut self, key: Identifier, entry: Entry, report: &mut Report) {
        let severity = self.severity(key);
        let fault = |code: Code, message: String| {
            Diagnostic::new(severity, code, message).at(entry.key_span)
        };
        match self.entries.get(&key) {
            Some(_) if self.is_guessing && entry.is_picture() => {
                report.fail_if_strict(Code::DuplicateIdentifier)
            }
            Some(earlier) => {
                let message = format!("Attribute found more than once: {}", key.name());
                let fault = fault(Code::DuplicateIdentifier, message).label("again here");
                let fault = fault.also(earlier[0].key_span, "first here").help("keep one of them");
                report.fail_if_strict(fault.code);
                return report.add(fault);
            }
            None if entry.value.is_empty() => {
                let fault = fault(Code::MissingValue, format!("{} has no value", key.name()));
                report.fail_if_strict(fault.code);
                report.add(fault.help(format!("write it like `{}`", key.example())));
            }
            None => {}
        }
        keep(self.entries.entry(key).or_default(), entry);
    }

    /// Reports the classic keys that never came, and a window size that makes no sense.
    pub fn check_complete(&self, report: &mut Report) {
        for key in Identifier::classic() {
            if self.entries.contains_key(&key) {
                continue;
            }
            report.fail_if_strict(Code::MissingIdentifier);
            if !(self.is_guessing && self.has_picture_for(key)) {
                report.add(self.missing(key));
            }
        }
        if let (Some(entry), None) = (self.get(Identifier::Resolution), self.resolution()) {
            let message = "The window size is not two positive numbers";
            let help = format!("write it like `{}`", Identifier::Resolution.example());
            report.add(Diagnostic::warning(Code::Resolution, message).at(entry.span).help(help));
        }
    }

    fn missing(&self, key: Identifier) -> Diagnostic {
        let name = key.name();
        let message = format!("Attribute not found: {name}");
        let mut fault = Diagnostic::new(self.severity(key), Code::MissingIdentifier, message);
        let is_misspelling = |line: &&OwnLine| {
            line.key.to_uppercase().replace('0', "O").starts_with(name)
                || Identifier::nearest(&line.key) == Some(name)
        };
        if let Some(line) = self.own_lines.iter().find(is_misspelling) {
            let label = format!("is this meant to be `{name}` and a space?");
            fault = fault.at(line.entry.key_span).label(label);
        }
        match self.is_guessing {
            true => fault.help("a built-in picture is used"),
            false => fault.help(format!("add a line like `{}` above the grid", key.example())),
        }
    }

    /// Whether a picture will be drawn in place of a colour that is missing.
    fn has_picture_for(&self, key: Identifier) -> bool {
        let has = |other: Identifier| self.get(other).is_some();
        match key {
            Identifier::Floor => has(Identifier::FloorPicture),
            Identifier::Ceiling => has(Identifier::CeilingPicture) || has(Identifier::Sky),
            _ => false,
        }
    }
}

/// Adds to a list, unless it is full.
fn keep<T>(list: &mut Vec<T>, item: T) {
    if list.len() < MAX_KEPT {
        list.push(item);
    }
}

/// Reports a key that the classic format does not have, or does not spell as `word`.
fn check_is_classic(key: Identifier, word: &str, entry: &Entry, report: &mut Report) {
    let fault =
        |message: String| Diagnostic::warning(Code::UnknownIdentifier, message).at(entry.key_span);
    if !key.is_classic() {
        let fault = fault(format!("`{word}` is not in the classic format"));
        report.if_forbidden(fault.help("remove this line"));
    } else if word != key.name() {
        let fault = fault(format!("Identifiers are upper case, and `{word}` is not"));
        report.if_forbidden(fault.help(format!("write `{}`", key.name())));
    }
}

fn unknown_key(word: &str, entry: &Entry, with_advice: bool) -> Diagnostic {
    let message = format!("Unknown identifier `{}`", excerpt(word));
    let help = match with_advice.then(|| Identifier::nearest(&excerpt(word))).flatten() {
        Some(name) => format!("did you mean `{name}`?"),
        None => "the identifiers are NO, SO, WE, EA, F and C, each followed by a space".into(),
    };
    Diagnostic::warning(Code::UnknownIdentifier, message).at(entry.key_span).help(help)
}
