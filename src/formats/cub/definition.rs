//! `DEF` lines, by which a map gives a character of its own a look or a part: `DEF t sprite=@sprites/torch`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::Meaning;
use super::entry::Entry;
use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};
use crate::text::{Line, excerpt, nearest, split_word};

/// No height is farther from the usual floor than this, in wall heights.
const HIGHEST: f64 = 16.0;

/// What a definition can set. Those that take a picture come first.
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
        let (name, mut rest) = split_word(value);
        let Some(character) = name.parse().ok().filter(|&character| !"01NSEW".contains(character))
        else {
            complain(name, "DEF needs one character, other than 0, 1, N, S, E and W".into(), None);
            return None;
        };
        let mut definition = Self::default();
        for _ in 0..2 * PROPERTIES.len() {
            // What is said runs to the end of the line.
            let is_speech = rest.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("say="));
            let pair;
            (pair, rest) = if is_speech { (rest, "") } else { split_word(rest) };
            let (key, value) = pair.split_once('=').unwrap_or((pair, &pair[pair.len()..]));
            match PROPERTIES.iter().find(|(name, _)| name.eq_ignore_ascii_case(key)) {
                _ if pair.is_empty() => break,
                Some((_, Property::Secret)) if !value.is_empty() => {
                    complain(pair, "`secret` stands alone, with no value".into(), None);
                }
                Some(&(_, property)) if !value.is_empty() || property == Property::Secret => {
                    definition.0.insert(property, Entry::new(line, key, value));
                }
                _ => {
                    let names = PROPERTIES.map(|(name, _)| name);
                    let message = format!(
                        "`{}` is not NAME=VALUE, where NAME is one of {}",
                        excerpt(pair),
                        names.join(", ")
                    );
                    complain(pair, message, nearest(key, names).filter(|name| *name != key));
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
