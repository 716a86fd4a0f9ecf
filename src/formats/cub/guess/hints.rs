//! What the header's own lines say about the characters of the grid.
//!
//! | Line | Is about |
//! |---|---|
//! | `3 a.xpm b.xpm` | `3` |
//! | `T r path` | `r` |
//! | `W2 path`, `B_X path` | `2`, `X` |
//! | `TORCH path`, `SPRITE_BOSS path` | `T`, `B`, by a word's initial |

use std::collections::BTreeMap;

use super::words;
use crate::formats::cub::Meaning;
use crate::formats::cub::entry::Entry;
use crate::formats::cub::header::OwnLine;
use crate::text::split_word;

/// The lines about one thing.
#[derive(Debug)]
pub struct Hint {
    pub key: String,
    /// One picture or colour, or the frames of an animation.
    pub pictures: Vec<Entry>,
    /// The character that the line names outright.
    character: Option<char>,
}

impl Hint {
    fn read(line: &OwnLine) -> Option<Self> {
        let (key, (first, rest)) = (line.key.clone(), split_word(&line.entry.value));
        let parameter = first.parse().ok().filter(|_| !rest.is_empty());
        let entry = if parameter.is_some() { line.entry.part(rest) } else { line.entry.clone() };
        let mut backwards = key.chars().rev();
        let in_key = match (backwards.next()?, backwards.next()) {
            (last, None | Some('_' | '-')) => Some(last),
            (last, Some(before)) => {
                (last.is_ascii_digit() && before.is_alphabetic()).then_some(last)
            }
        };
        if line.entry.loose_colour().is_some() {
            return Some(Self { key, pictures: vec![line.entry.clone()], character: in_key });
        }
        let character = parameter.or(in_key);
        entry.is_picture().then(|| Self { key, pictures: entry.paths(), character })
    }

    /// What its key says that it is.
    pub fn by_key(&self) -> Option<Meaning> {
        let has_prefix = self.character.is_some_and(|it| self.key != it.to_string());
        let abbreviation = words::words(&self.key).next().filter(|_| has_prefix);
        words::meaning(&self.key).or_else(|| match abbreviation?.as_str() {
            "w" | "no" | "so" | "we" | "ea" => Some(Meaning::Wall),
            "d" | "do" | "dr" => Some(Meaning::Door),
            "s" | "sp" | "spr" => Some(Meaning::Sprite),
            _ => None,
        })
    }

    /// What its picture's name says that it is, or else the folder that holds the picture.
    pub fn by_picture(&self) -> Option<Meaning> {
        self.pictures[0].value.rsplit(['/', '\\']).take(2).find_map(words::meaning)
    }
}

/// The hints that have not been taken yet, in the file's order.
#[derive(Debug)]
pub struct Hints(Vec<Hint>);

impl Hints {
    pub fn read(lines: &[OwnLine]) -> Self {
        let (mut hints, mut indices): (Vec<Hint>, BTreeMap<_, usize>) = Default::default();
        for hint in lines.iter().filter_map(Hint::read) {
            match *indices.entry((hint.key.clone(), hint.character)).or_insert(hints.len()) {
                index if index < hints.len() => hints[index].pictures.extend(hint.pictures),
                _ => hints.push(hint),
            }
        }
        Self(hints)
    }

    /// Whether some line names this character outright.
    pub fn name(&self, character: char) -> bool {
        self.0.iter().any(|hint| hint.character == Some(character))
    }

    /// The hint that names this character outright.
    pub fn take_named(&mut self, character: char) -> Option<Hint> {
        self.take(|hint| hint.character == Some(character))
    }

    /// A hint whose key is a known thing, and has a word that begins with this letter.
    pub fn take_by_initial(&mut self, letter: char) -> Option<Hint> {
        self.take(|hint| {
            let has_initial = |word: String| word.starts_with(letter.to_ascii_lowercase());
            hint.character.is_none()
                && hint.by_key().is_some()
                && words::words(&hint.key).any(has_initial)
        })
    }

    /// The first hint for a sprite that names no character.
    pub fn take_any_sprite(&mut self) -> Option<Hint> {
        self.take(|hint| {
            hint.character.is_none() && hint.by_key().or(hint.by_picture()) == Some(Meaning::Sprite)
        })
    }

    fn take(&mut self, is_wanted: impl FnMut(&Hint) -> bool) -> Option<Hint> {
        self.0.iter().position(is_wanted).map(|index| self.0.remove(index))
    }
}
