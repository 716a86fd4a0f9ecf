//! `DEF` lines, by which a map gives a character of its own a look or a part: `DEF t sprite=@sprites/torch`.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use super::Meaning;
use super::entry::Entry;
use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};
use crate::text::{Line, excerpt, nearest, split_word};

/// No height is farther from the usual floor than this, in wall heights.
pub const HIGHEST: f64 = 16.0;

const EXAMPLE: &str = "write it like `DEF t sprite=@sprites/torch floor=./tiles.png`";

/// What a definition can set. Those that take a picture come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "they are named as in the file")]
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
    Height,
    FloorHeight,
    CeilingHeight,
    Enemy,
    Item,
    Lock,
    Secret,
    Exit,
    Say,
}

/// In the order of [`Property`].
const PROPERTIES: [(&str, Property); 19] = [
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
    ("height", Property::Height),
    ("floor-height", Property::FloorHeight),
    ("ceiling-height", Property::CeilingHeight),
    ("enemy", Property::Enemy),
    ("item", Property::Item),
    ("lock", Property::Lock),
    ("secret", Property::Secret),
    ("exit", Property::Exit),
    ("say", Property::Say),
];

/// The properties of one character.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Definition<Value = Entry>(pub BTreeMap<Property, Value>);

/// The same as plain words, with no place in a file.
pub type Properties = Definition<String>;

impl Properties {
    /// With one more property, or with another value for it.
    pub fn with(mut self, property: Property, value: impl ToString) -> Self {
        self.0.insert(property, value.to_string());
        self
    }
}

/// As they follow `DEF` and its character.
impl fmt::Display for Properties {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs = self.0.iter().map(|(&property, value)| match PROPERTIES[property as usize].0 {
            name if value.is_empty() => name.to_owned(),
            name => format!("{name}={value}"),
        });
        formatter.write_str(&Vec::from_iter(pairs).join(" "))
    }
}

impl Definition {
    /// Reads what follows `DEF`: the character and its properties.
    pub fn read(line: Line<'_>, value: &str, report: &mut Report) -> Option<(char, Self)> {
        let mut complain = |part: &str, message: String, help: &str| {
            let fault = Diagnostic::warning(Code::Definition, message);
            report.add(fault.at(SourceSpan::of(line, part)).help(help));
        };
        let (name, mut rest) = split_word(value);
        let Some(character) = name.parse().ok().filter(|&character| !"01NSEW".contains(character))
        else {
            complain(
                name,
                "DEF needs one character, other than 0, 1, N, S, E and W".into(),
                EXAMPLE,
            );
            return None;
        };
        let mut definition = Self(BTreeMap::new());
        for _ in 0..2 * PROPERTIES.len() {
            let pair;
            (pair, rest) = split_property(rest);
            let (key, value) = pair.split_once('=').unwrap_or((pair, &pair[pair.len()..]));
            match named(key) {
                _ if pair.is_empty() => break,
                Some(Property::Secret) if !value.is_empty() => {
                    complain(pair, "`secret` has no value".into(), "write it like `DEF s secret`");
                }
                Some(property) if !value.is_empty() || property == Property::Secret => {
                    let is_property =
                        |word: &&str| word.split_once('=').and_then(|it| named(it.0)).is_some();
                    let swallowed = value.split_whitespace().skip(1).find(is_property);
                    if let Some(word) = swallowed.filter(|_| property == Property::Say) {
                        let message =
                            format!("`{}` is taken as part of what is said", excerpt(word));
                        complain(word, message, "put `say=` last on its line");
                    }
                    definition.0.insert(property, Entry::new(line, key, value));
                }
                Some(_) => {
                    let help = format!("write `{}=` and its value, with no space", excerpt(key));
                    complain(pair, format!("`{}` has no value", excerpt(pair)), &help);
                }
                None => {
                    let names = PROPERTIES.map(|(name, _)| name);
                    let message = format!(
                        "`{}` is not NAME=VALUE, where NAME is one of {}",
                        excerpt(pair),
                        names.join(", ")
                    );
                    let help = nearest(key, names).map(|name| match name {
                        "secret" => "did you mean `secret`?".into(),
                        name => format!("did you mean `{name}=`?"),
                    });
                    complain(pair, message, help.as_deref().unwrap_or(EXAMPLE));
                }
            }
        }
        Some((character, definition))
    }

    /// The value of a property that is a length, in wall heights. One that is no number, is out of
    /// range or does not suit the character is reported, and left out.
    pub fn length(&self, property: Property, report: &mut Report) -> Option<f64> {
        let entry = self.0.get(&property)?;
        let (range, suits, what, example): (RangeInclusive<f64>, bool, &str, &str) = match property
        {
            Property::Size => (
                0.01..=4.0,
                self.meaning() == Meaning::Sprite,
                "`size` is the height of a sprite",
                "sprite=coin.png size=0.5",
            ),
            Property::Height if self.meaning() == Meaning::Sprite => (
                0.01..=4.0,
                false,
                "the height of a sprite is its `size`",
                "sprite=coin.png size=0.5",
            ),
            Property::Height => (
                0.01..=HIGHEST,
                self.meaning() == Meaning::Wall,
                "`height` is the height of a wall, fence or low block",
                "wall=@walls/brick height=2.5",
            ),
            Property::FloorHeight => {
                (-HIGHEST..=HIGHEST, true, "`floor-height` is a number", "floor-height=-0.25")
            }
            _ => (-HIGHEST..=HIGHEST, true, "`ceiling-height` is a number", "ceiling-height=2"),
        };
        let length = entry.value.parse().ok().filter(|length| suits && range.contains(length));
        if length.is_none() {
            let message = format!("{what}, from {} to {} walls", range.start(), range.end());
            let fault = Diagnostic::warning(Code::Definition, message).at(entry.span);
            report.add(fault.help(format!("write it like `DEF c {example}`")));
        }
        length
    }

    /// The line that it is on, unless it has no properties.
    pub fn line(&self) -> Option<usize> {
        self.0.values().next().map(|entry| entry.span.line)
    }

    /// Its words alone.
    pub fn properties(&self) -> Properties {
        Definition(self.0.iter().map(|(&key, entry)| (key, entry.value.clone())).collect())
    }
}

impl<Value> Definition<Value> {
    /// What the character counts as.
    pub fn meaning(&self) -> Meaning {
        use Property::*;
        let has_any = |properties: &[Property]| properties.iter().any(|it| self.0.contains_key(it));
        if has_any(&[Lock, Secret]) {
            Meaning::Door
        } else if has_any(&[Wall, Fence, Low]) {
            Meaning::Wall
        } else if has_any(&[Door]) {
            Meaning::Door
        } else if has_any(&[Sprite, Enemy, Item, Exit]) {
            Meaning::Sprite
        } else {
            Meaning::Floor
        }
    }
}

fn named(key: &str) -> Option<Property> {
    PROPERTIES
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(key))
        .map(|&(_, property)| property)
}

/// The first property of some trimmed text, and the rest. A value in quotes may have spaces, and
/// what is said runs to the end.
fn split_property(text: &str) -> (&str, &str) {
    let (word, rest) = split_word(text);
    let Some((key, value)) = word.split_once('=') else { return (word, rest) };
    let quoted = text[key.len() + 1..].strip_prefix('"').and_then(|inside| inside.find('"'));
    match quoted.filter(|_| !value[1..].contains('"')) {
        _ if named(key) == Some(Property::Say) => (text, &text[text.len()..]),
        Some(length) => {
            let (pair, rest) = text.split_at(key.len() + length + r#"="""#.len());
            (pair, rest.trim_start())
        }
        None => (word, rest),
    }
}
