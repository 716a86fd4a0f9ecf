//! The INI layer, read as the engine reads it: keys in any case, groups of one name merged, and
//! the last value of a key winning.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};
use crate::text::{Text, excerpt};

/// The most groups in a file. The largest real one has 150.
const MAX_GROUPS: usize = 5000;

#[derive(Debug)]
pub struct Group<'a> {
    /// In lower case.
    pub name: String,
    pub span: SourceSpan,
    /// Where it is given again.
    pub repeats: Vec<SourceSpan>,
    /// By key in lower case.
    pub values: BTreeMap<String, (&'a str, SourceSpan)>,
}

impl Group<'_> {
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
        let fault = match value.parse::<i128>() {
            Ok(number) => {
                match i32::try_from(number).ok().filter(|number| range.contains(number)) {
                    Some(number) => return Ok(Some(number)),
                    None => Diagnostic::error(
                        Code::OutOfRange,
                        format!("{key} must be from {} to {}", range.start(), range.end()),
                    ),
                }
            }
            Err(_) => Diagnostic::error(
                Code::BadNumber,
                format!("{key} must be a whole number, not `{}`", excerpt(value)),
            ),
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
        let content = line.text.split(['#', ';', '\u{1a}']).next().unwrap_or_default().trim();
        let span = |part: &str| SourceSpan::of(line, part);
        if let Some(name) = content.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            let name = name.trim().to_lowercase();
            let index = *indices.entry(name.clone()).or_insert(groups.len());
            match groups.get_mut(index) {
                None if index == MAX_GROUPS => {
                    report.add(
                        Diagnostic::error(
                            Code::TooLarge,
                            format!("The file has over {MAX_GROUPS} groups"),
                        )
                        .at(span(content)),
                    );
                    return None;
                }
                None => groups.push(Group {
                    name,
                    span: span(content),
                    repeats: Vec::new(),
                    values: BTreeMap::new(),
                }),
                Some(group) => group.repeats.push(span(content)),
            }
            current = Some(index);
        } else if let Some(((key, value), index)) = content.split_once('=').zip(current) {
            if groups[index].values.len() < 100 {
                groups[index]
                    .values
                    .insert(key.trim().to_lowercase(), (value.trim(), span(value.trim())));
            }
        } else if !content.is_empty() && strays.len() < 100 {
            strays.push(span(content));
        }
    }
    Some((groups, strays))
}
