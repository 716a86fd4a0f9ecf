//! `DEF` lines, by which a map gives a character of its own a look or a role: `DEF t sprite=@sprites/torch`.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use super::Meaning;
use super::entry::Entry;
use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};
use crate::text::{Line, excerpt, nearest, split_word};

/// No height is farther from the usual floor than this, in wall heights.
pub const HIGHEST: f64 = 16.0;

/// The least height of a wall or a sprite, in wall heights.
pub const SHORTEST: f64 = 0.01;

/// The heights that a sprite, a wall, and a floor or ceiling may have.
const SPRITE_HEIGHTS: RangeInclusive<f64> = SHORTEST..=4.0;
const WALL_HEIGHTS: RangeInclusive<f64> = SHORTEST..=HIGHEST;
const PLANE_HEIGHTS: RangeInclusive<f64> = -HIGHEST..=HIGHEST;

/// The most properties that are read from one line: enough to repeat every one.
const MAX_PROPERTIES: usize = 2 * PROPERTIES.len();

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
    pub(super) fn read(line: Line<'_>, value: &str, report: &mut Report) -> Option<(char, Self)> {
        let (name, mut rest) = split_word(value);
        let Some(character) = name.parse().ok().filter(|&character| !"01NSEW".contains(character))
        else {
            let message = "DEF needs one character, other than 0, 1, N, S, E and W";
            report.add(fault_at(line, name, message).help(EXAMPLE));
            return None;
        };
        let mut properties = BTreeMap::new();
        for _ in 0..MAX_PROPERTIES {
            if rest.is_empty() {
                break;
            }
            let pair;
            (pair, rest) = split_property(rest);
            properties.extend(read_property(line, pair, report));
        }
        Some((character, Self(properties)))
    }

    /// The value of a property that is a length, in wall heights. One that is no number, is out of
    /// range or does not suit the character is reported, and left out.
    pub(super) fn length(&self, property: Property, report: &mut Report) -> Option<f64> {
        const COIN: &str = "sprite=coin.png size=0.5";
        let entry = self.0.get(&property)?;
        let [is_sprite, is_wall] = [Meaning::Sprite, Meaning::Wall].map(|it| self.meaning() == it);
        let (range, suits, what, example) = match property {
            Property::Size => (SPRITE_HEIGHTS, is_sprite, "`size` is the height of a sprite", COIN),
            Property::Height if is_sprite => {
                (SPRITE_HEIGHTS, false, "the height of a sprite is its `size`", COIN)
            }
            Property::Height => {
                let what = "`height` is the height of a wall, fence or low block";
                (WALL_HEIGHTS, is_wall, what, "wall=@walls/brick height=2.5")
            }
            Property::FloorHeight => {
                (PLANE_HEIGHTS, true, "`floor-height` is a number", "floor-height=-0.25")
            }
            _ => (PLANE_HEIGHTS, true, "`ceiling-height` is a number", "ceiling-height=2"),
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
    /// Whether it sets a property.
    pub fn has(&self, property: Property) -> bool {
        self.0.contains_key(&property)
    }

    /// What the character counts as.
    pub fn meaning(&self) -> Meaning {
        use Property::*;
        let has_any = |properties: &[Property]| properties.iter().any(|&it| self.has(it));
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

/// Reads one `NAME=VALUE`, or a bare `secret`, which is a slice of the line.
fn read_property(line: Line<'_>, pair: &str, report: &mut Report) -> Option<(Property, Entry)> {
    // Even an empty value is a slice of the line, so that it has a span.
    let (key, value) = pair.split_once('=').unwrap_or((pair, &pair[pair.len()..]));
    let Some(property) = named(key) else {
        report.add(unknown_property(line, pair, key));
        return None;
    };
    if property == Property::Secret && !value.is_empty() {
        let fault = fault_at(line, pair, "`secret` has no value");
        report.add(fault.help("write it like `DEF s secret`"));
        return None;
    }
    if property != Property::Secret && value.is_empty() {
        let fault = fault_at(line, pair, format!("`{}` has no value", excerpt(pair)));
        report.add(fault.help(format!("write `{}=` and its value, with no space", excerpt(key))));
        return None;
    }
    let is_property = |word: &&str| word.split_once('=').is_some_and(|it| named(it.0).is_some());
    if property == Property::Say
        && let Some(word) = value.split_whitespace().skip(1).find(is_property)
    {
        let message = format!("`{}` is taken as part of what is said", excerpt(word));
        report.add(fault_at(line, word, message).help("put `say=` last on its line"));
    }
    Some((property, Entry::new(line, key, value)))
}

fn unknown_property(line: Line<'_>, pair: &str, key: &str) -> Diagnostic {
    let names = PROPERTIES.map(|(name, _)| name);
    let message =
        format!("`{}` is not NAME=VALUE, where NAME is one of {}", excerpt(pair), names.join(", "));
    fault_at(line, pair, message).help(match nearest(key, names) {
        Some("secret") => "did you mean `secret`?".into(),
        Some(name) => format!("did you mean `{name}=`?"),
        None => EXAMPLE.to_owned(),
    })
}

fn fault_at(line: Line<'_>, part: &str, message: impl Into<String>) -> Diagnostic {
    Diagnostic::warning(Code::Definition, message).at(SourceSpan::of(line, part))
}

fn named(key: &str) -> Option<Property> {
    PROPERTIES
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(key))
        .map(|&(_, property)| property)
}

/// The first property of some trimmed text, and the rest. A value in quotes may have spaces, and
/// that of `say=` runs to the end.
fn split_property(text: &str) -> (&str, &str) {
    let (word, rest) = split_word(text);
    let Some((key, value)) = word.split_once('=') else { return (word, rest) };
    if named(key) == Some(Property::Say) {
        return (text, "");
    }
    let is_quote_open = value.strip_prefix('"').is_some_and(|inside| !inside.contains('"'));
    if is_quote_open && let Some(length) = rest.find('"') {
        let end = text.len() - rest.len() + length + 1;
        return (&text[..end], text[end..].trim_start());
    }
    (word, rest)
}
