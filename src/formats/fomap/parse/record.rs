//! Groups of keys and values: the one shape that every FOnline text file comes down to.

use std::path::Path;

use glam::IVec2;

use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};
use crate::text::{Line, Text, excerpt};

/// The most keys in a record. A field takes many times the memory of its line.
const MAX_FIELDS: usize = 10_000;

/// The most bytes of a name that count. One name may be copied or hashed for each of a million
/// hexes, or for each prototype that inherits it.
const MAX_NAME_BYTES: usize = 256;

/// A name, or as much of it as counts.
pub fn clipped(name: &str) -> &str {
    &name[..name.floor_char_boundary(MAX_NAME_BYTES)]
}

#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    pub line: Line<'a>,
    pub key: &'a str,
    /// It may run over several lines, with their backslashes.
    pub value: &'a str,
}

impl<'a> Field<'a> {
    /// The words of the value, without quotes and continuation marks.
    pub fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.value
            .split(|it: char| it.is_whitespace() || it == '"' || it == '\\')
            .filter(|word| !word.is_empty())
    }

    /// Where the value is.
    pub fn span(&self) -> SourceSpan {
        SourceSpan::of(self.line, self.value.lines().next().unwrap_or(self.value))
    }

    /// The value as numbers; nothing if any word is not one.
    pub fn numbers(&self) -> Option<Vec<i32>> {
        self.words().map(number).collect()
    }
}

/// A whole number. Colours and flags may be written unsigned, and wrap.
pub fn number(word: &str) -> Option<i32> {
    word.parse::<i32>().ok().or_else(|| word.parse::<u32>().ok().map(u32::cast_signed))
}

/// A section of an INI-like file, or the header or an object of a classic map.
#[derive(Clone, Debug)]
pub struct Record<'a> {
    pub name: &'a str,
    /// Its first line.
    pub line: Line<'a>,
    pub fields: Vec<Field<'a>>,
}

impl<'a> Record<'a> {
    pub fn new(name: &'a str, line: Line<'a>) -> Self {
        Self { name, line, fields: Vec::new() }
    }

    /// Adds a field. One past the limit is kept, for [`Record::check_length`] to find.
    pub fn push(&mut self, field: Field<'a>) {
        if self.fields.len() <= MAX_FIELDS {
            self.fields.push(field);
        }
    }

    /// Reports a record that has lost fields to the limit.
    pub fn check_length(&self, report: &mut Report) {
        if self.fields.len() > MAX_FIELDS {
            let message = format!("This section has over {MAX_FIELDS} keys");
            report.add(Diagnostic::error(Code::TooLarge, message).at(self.span()));
        }
    }

    /// The same for a record in a file other than the map, where it is only a warning.
    pub fn length_warning(&self, path: &Path) -> Option<Diagnostic> {
        (self.fields.len() > MAX_FIELDS).then(|| {
            let (path, line) = (path.display(), self.span().line);
            let message = format!("In {path}, line {line}: the section has over {MAX_FIELDS} keys");
            Diagnostic::warning(Code::TooLarge, message)
        })
    }

    /// The last field with any of these keys.
    pub fn field(&self, keys: &[&str]) -> Option<&Field<'a>> {
        self.fields.iter().rev().find(|field| keys.contains(&field.key))
    }

    /// The value of such a field, [`clipped`].
    pub fn text(&self, keys: &[&str]) -> Option<&'a str> {
        self.field(keys).map(|field| clipped(field.value))
    }

    /// Such a field, unless its value is one of the ways in which editors write "none".
    pub fn nonempty_field(&self, keys: &[&str]) -> Option<&Field<'a>> {
        self.field(keys).filter(|field| !["", "0", "-", "\"\""].contains(&field.value))
    }

    /// The line of such a field, or else the record's first.
    pub fn line_of(&self, keys: &[&str]) -> usize {
        self.field(keys).map_or(self.line, |field| field.line).number
    }

    pub fn flag(&self, keys: &[&str]) -> Option<bool> {
        self.text(keys).map(|value| {
            value.eq_ignore_ascii_case("true") || number(value).is_some_and(|number| number != 0)
        })
    }

    /// Exactly `N` numbers. If the field is there but holds something else, that is reported.
    pub fn numbers<const N: usize>(&self, keys: &[&str], report: &mut Report) -> Option<[i32; N]> {
        let field = self.field(keys)?;
        let numbers = field.numbers().and_then(|numbers| numbers.try_into().ok());
        if numbers.is_none() {
            let wanted =
                if N == 1 { "a whole number".into() } else { format!("{N} whole numbers") };
            let found = excerpt(field.value.lines().next().unwrap_or_default());
            report.add(
                Diagnostic::error(
                    Code::BadNumber,
                    format!("{} must be {wanted}, not `{found}`", field.key),
                )
                .at(field.span()),
            );
        }
        numbers
    }

    /// One number; 0 if it is absent.
    pub fn number(&self, keys: &[&str], report: &mut Report) -> i32 {
        self.numbers(keys, report).map_or(0, |[number]| number)
    }

    /// Two numbers, which the newest dialect writes under one key and the others under `x` and `y`.
    pub fn pair(&self, both: &str, x: &[&str], y: &[&str], report: &mut Report) -> IVec2 {
        match self.numbers(&[both], report) {
            Some(pair) => IVec2::from(pair),
            None => IVec2::new(self.number(x, report), self.number(y, report)),
        }
    }

    /// Where its first line is.
    pub fn span(&self) -> SourceSpan {
        SourceSpan::of(self.line, self.line.text.trim())
    }
}

/// The name in a `[section]` line.
pub fn section_name(text: &str) -> Option<&str> {
    text.strip_prefix('[')?.strip_suffix(']')
}

/// The lines of a file that make no sense.
#[derive(Default)]
pub struct Strays<'a> {
    pub first: Option<Line<'a>>,
    pub count: usize,
}

impl<'a> Strays<'a> {
    pub fn add(&mut self, line: Line<'a>) {
        self.first.get_or_insert(line);
        self.count += 1;
    }
}

/// Where `part`, which must be a slice of the text, begins in it.
pub fn offset_in(text: &Text, part: &str) -> usize {
    part.as_ptr().addr() - text.string.as_ptr().addr()
}

/// Passes each section of a `Key = value` file to `visit`, and returns the lines that are neither.
pub fn each_section<'a>(text: &'a Text, mut visit: impl FnMut(&Record<'a>)) -> Strays<'a> {
    let mut current: Option<Record<'a>> = None;
    let mut strays = Strays::default();
    let mut lines = text.lines();
    while let Some(line) = lines.next() {
        let trimmed = line.content().trim();
        if trimmed.is_empty() || trimmed.starts_with(['#', ';', '{']) {
            continue;
        }
        if let Some(name) = section_name(trimmed) {
            if let Some(finished) = current.replace(Record::new(name, line)) {
                visit(&finished);
            }
        } else if let Some(record) = &mut current
            && let Some((key, value)) = trimmed.split_once('=')
            && !key.is_empty()
        {
            let value = continued(text, value.trim_start(), &mut lines);
            record.push(Field { line, key: key.trim_end(), value });
        } else {
            strays.add(line);
        }
    }
    if let Some(last) = current {
        visit(&last);
    }
    strays
}

/// The whole of a value that begins with `first`. A backslash at its end takes in the next of `lines`.
fn continued<'a>(
    text: &'a Text,
    first: &'a str,
    lines: &mut impl Iterator<Item = Line<'a>>,
) -> &'a str {
    let mut last = first;
    while last.ends_with('\\')
        && let Some(next) = lines.next()
    {
        last = next.content().trim_end();
    }
    &text.string[offset_in(text, first)..offset_in(text, last) + last.len()]
}
