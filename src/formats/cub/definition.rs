//! `DEF` lines, by which a map gives a character of its own a look: `DEF t sprite=@sprites/torch`.

use std::collections::BTreeMap;

use super::Meaning;
use super::entry::Entry;
use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};
use crate::text::{Line, excerpt, nearest, split_word};

/// What a definition can set. The first that it has decides what the character is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Property {
    Wall,
    Fence,
    Low,
    Door,
    Sprite,
    Floor,
    Ceiling,
    Light,
    Frames,
    Size,
}

const PROPERTIES: [(&str, Property); 10] = [
    ("wall", Property::Wall),
    ("fence", Property::Fence),
    ("low", Property::Low),
    ("door", Property::Door),
    ("sprite", Property::Sprite),
    ("floor", Property::Floor),
    ("ceiling", Property::Ceiling),
    ("light", Property::Light),
    ("frames", Property::Frames),
    ("size", Property::Size),
];

/// The properties of one character.
#[derive(Clone, Debug, Default)]
pub struct Definition(pub BTreeMap<Property, Entry>);

impl Definition {
    /// Reads what follows `DEF`: the character and its properties.
    pub fn read(line: Line<'_>, value: &str, report: &mut Report) -> Option<(char, Self)> {
        let mut complain = |part: &str, message: String, meant: Option<&str>| {
            let help = match meant {
                Some(name) => format!("did you mean `{name}=`?"),
                None => "write it like `DEF t sprite=@sprites/torch floor=./tiles.png`".into(),
            };
            let fault = Diagnostic::warning(Code::Definition, message);
            report.add(fault.at(SourceSpan::of(line, part)).help(help));
        };
        let (name, rest) = split_word(value);
        let Some(character) = name.parse().ok().filter(|&character| !"01NSEW".contains(character))
        else {
            complain(name, "DEF needs one character, other than 0, 1, N, S, E and W".into(), None);
            return None;
        };
        let mut definition = Self::default();
        for pair in rest.split_whitespace().take(2 * PROPERTIES.len()) {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            match PROPERTIES.iter().find(|(name, _)| name.eq_ignore_ascii_case(key)) {
                Some(&(_, property)) if !value.is_empty() => {
                    definition.0.insert(property, Entry::new(line, key, value));
                }
                _ => {
                    let names = PROPERTIES.map(|(name, _)| name);
                    let message = format!(
                        "`{}` is not NAME=VALUE, where NAME is one of {}",
                        excerpt(pair),
                        names.join(", ")
                    );
                    complain(pair, message, nearest(key, names));
                }
            }
        }
        Some((character, definition))
    }

    /// What the character counts as.
    pub fn meaning(&self) -> Meaning {
        match self.0.keys().next() {
            Some(Property::Wall | Property::Fence | Property::Low) => Meaning::Wall,
            Some(Property::Door) => Meaning::Door,
            Some(Property::Sprite) => Meaning::Sprite,
            _ => Meaning::Floor,
        }
    }
}
