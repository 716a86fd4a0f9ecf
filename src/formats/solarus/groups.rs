//! The INI layer, read as the engine reads it: keys in any case, groups of one name merged, and
//! the last value of a key winning.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};
use crate::text::{Text, excerpt};

/// The most groups in a file. The largest real one has 150.
const MAX_GROUPS: usize = 5000;

// Past these, the rest are left out.
/// The keys of one group.
const MAX_KEYS: usize = 100;
/// The places where one group is given again. Their keys still count.
const MAX_REPEATS: usize = 1024;
/// The lines that are neither a group nor a key and a value.
const MAX_STRAYS: usize = 100;

pub struct Group<'a> {
    /// In lower case.
    pub name: String,
    pub span: SourceSpan,
    /// Where it is given again.
    pub repeats: Vec<SourceSpan>,
    /// By key in lower case.
    values: BTreeMap<String, (&'a str, SourceSpan)>,
}

impl Group<'_> {
    /// The dungeon that it is about, even if the rest of its name means nothing.
    pub fn dungeon(&self) -> Option<i32> {
        self.name.split('.').next()?.strip_prefix("dungeon_")?.parse().ok()
    }

    pub fn value(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(|&(value, _)| value)
    }

    /// Its keys that are not among those `known`.
    pub fn other_keys(&self, known: &[&str]) -> impl Iterator<Item = &str> {
        self.values.keys().map(String::as_str).filter(|key| !known.contains(key))
    }

    /// Where a key's value is, or else the group.
    pub fn span_of(&self, key: &str) -> SourceSpan {
        self.values.get(key).map_or(self.span, |&(_, span)| span)
    }

    /// A key's number: nothing if the key is absent, and an error once it has been reported.
    pub fn number(
        &self,
        key: &str,
        range: RangeInclusive<i32>,
        report: &mut Report,
    ) -> Result<Option<i32>, ()> {
        let Some(&(value, span)) = self.values.get(key) else { return Ok(None) };
        // The wide type tells a number that is too large from something that is no number.
        let fault = match value.parse::<i128>().map(i32::try_from) {
            Ok(Ok(number)) if range.contains(&number) => return Ok(Some(number)),
            Ok(_) => {
                let message = format!("{key} must be from {} to {}", range.start(), range.end());
                Diagnostic::error(Code::OutOfRange, message)
            }
            Err(_) => {
                let message = format!("{key} must be a whole number, not `{}`", excerpt(value));
                Diagnostic::error(Code::BadNumber, message)
            }
        };
        report.add(fault.at(span));
        Err(())
    }
}

/// The groups in the file's order, and the lines that are neither a group nor a key and a value.
pub fn read<'a>(text: &'a Text, report: &mut Report) -> Option<(Vec<Group<'a>>, Vec<SourceSpan>)> {
    let (mut groups, mut strays): (Vec<Group<'a>>, _) = (Vec::new(), Vec::new());
    let (mut indices, mut current) = (HashMap::new(), None);
    for line in text.lines() {
        // A line ends at a comment, or at the Ctrl-Z with which DOS editors end a file.
        let content = line.text.split(['#', ';', '\u{1a}']).next().unwrap_or_default().trim();
        if let Some(name) = content.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            let (name, span) = (name.trim().to_lowercase(), SourceSpan::of(line, content));
            let index = *indices.entry(name.clone()).or_insert(groups.len());
            if index == MAX_GROUPS {
                let message = format!("The file has over {MAX_GROUPS} groups");
                report.add(Diagnostic::error(Code::TooLarge, message).at(span));
                return None;
            } else if index == groups.len() {
                groups.push(Group { name, span, repeats: Vec::new(), values: BTreeMap::new() });
            } else if groups[index].repeats.len() < MAX_REPEATS {
                groups[index].repeats.push(span);
            }
            current = Some(index);
        } else if let Some(((key, value), index)) = content.split_once('=').zip(current) {
            let (values, value) = (&mut groups[index].values, value.trim());
            if values.len() < MAX_KEYS {
                values.insert(key.trim().to_lowercase(), (value, SourceSpan::of(line, value)));
            }
        } else if !content.is_empty() && strays.len() < MAX_STRAYS {
            strays.push(SourceSpan::of(line, content));
        }
    }
    Some((groups, strays))
}
