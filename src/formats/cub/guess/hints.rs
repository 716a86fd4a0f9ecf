//! What the header's own lines say about the characters of the grid.
//!
//! | Line | Is about |
//! |---|---|
//! | `3 a.xpm b.xpm` | `3` |
//! | `T r path` | `r` |
//! | `W2 path`, `B_X path` | `2`, `X` |
//! | `TORCH path`, `SPRITE_BOSS path` | `T`, `B`, by a word's initial |
//! | `D1 path`, `D2 path` | No character: `1` is no door, so these count frames or kinds |

use std::collections::{BTreeMap, BTreeSet};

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
    /// Nothing if the line has neither a picture nor a colour.
    fn read(line: &OwnLine) -> Option<Self> {
        let (key, in_key) = (line.key.clone(), character_in_key(&line.key));
        if line.entry.loose_colour().is_some() {
            return Some(Self { key, pictures: vec![line.entry.clone()], character: in_key });
        }
        // One character before the paths is the grid's, as in `T r path`, unless it counts the
        // frames, as in `3 2 a.xpm b.xpm`.
        let (first, rest) = split_word(&line.entry.value);
        let in_value = first.parse::<char>().ok().filter(|_| !rest.is_empty());
        let entry = if in_value.is_some() { line.entry.part(rest) } else { line.entry.clone() };
        let pictures = entry.paths();
        let counts_frames = pictures.len() > 1 && first == pictures.len().to_string();
        let character = if counts_frames { in_key.or(in_value) } else { in_value.or(in_key) };
        entry.is_picture().then_some(Self { key, pictures, character })
    }

    /// What the key or else the picture says that it is.
    pub fn meaning(&self) -> Option<Meaning> {
        self.by_key().or_else(|| self.by_picture())
    }

    pub fn file_name(&self) -> &str {
        self.pictures[0].value.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    /// The key, less any number at its end.
    fn stem(&self) -> &str {
        self.key.trim_end_matches(|it: char| it.is_ascii_digit())
    }

    /// What its key says that it is.
    pub fn by_key(&self) -> Option<Meaning> {
        // A key of one letter is a character of the grid, and short for nothing.
        let is_longer = self.key.chars().count() > 1;
        let abbreviation = words::words(&self.key).next().filter(|_| is_longer);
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

/// The character of the grid that a key ends in: `3`, `B_X` or `W2`.
fn character_in_key(key: &str) -> Option<char> {
    let mut backwards = key.chars().rev();
    match (backwards.next()?, backwards.next()) {
        (last, None | Some('_' | '-')) => Some(last),
        (last, Some(before)) => (last.is_ascii_digit() && before.is_alphabetic()).then_some(last),
    }
}

/// The hints that have not been taken yet, in the file's order.
#[derive(Debug)]
pub struct Hints(Vec<Hint>);

impl Hints {
    /// Lines about the same thing become one hint, with their pictures as its frames.
    pub fn read(lines: &[OwnLine]) -> Self {
        let all: Vec<Hint> = lines.iter().filter_map(Hint::read).collect();
        // A series is keys like `D1` and `D2`, whose numbers are no characters of the grid.
        let begins_series = |hint: &&Hint| {
            matches!(&hint.key[hint.stem().len()..], "0" | "1")
                && !hint.stem().is_empty()
                && matches!(hint.meaning(), Some(Meaning::Door | Meaning::Sprite))
        };
        let series =
            BTreeSet::from_iter(all.iter().filter(begins_series).map(|it| it.stem().to_owned()));

        let (mut hints, mut indices): (Vec<Hint>, BTreeMap<_, usize>) = Default::default();
        for mut hint in all {
            let mut thing = hint.key.clone();
            if hint.stem() != hint.key && series.contains(hint.stem()) {
                // The frames of one thing have pictures that differ only in a number.
                thing = hint.stem().to_owned() + &hint.file_name().replace(char::is_numeric, "");
                hint.character = None;
            }
            let index = *indices.entry((thing, hint.character)).or_insert(hints.len());
            match hints.get_mut(index) {
                Some(earlier) => earlier.pictures.extend(hint.pictures),
                None => hints.push(hint),
            }
        }
        Self(hints)
    }

    /// Whether some line names this character outright.
    pub fn any_names(&self, character: char) -> bool {
        self.0.iter().any(|hint| hint.character == Some(character))
    }

    /// The hint that names this character outright.
    pub fn take_named(&mut self, character: char) -> Option<Hint> {
        self.take(|hint| hint.character == Some(character))
    }

    /// A hint whose key is a known thing, and has a word that begins with this letter.
    pub fn take_by_initial(&mut self, letter: char) -> Option<Hint> {
        self.take_general(|hint| {
            let has_initial = |word: String| word.starts_with(letter.to_ascii_lowercase());
            words::words(&hint.key).any(has_initial) && hint.by_key().is_some()
        })
    }

    /// The first wanted hint that names no character.
    pub fn take_general(&mut self, is_wanted: impl Fn(&Hint) -> bool) -> Option<Hint> {
        self.take(|hint| hint.character.is_none() && is_wanted(hint))
    }

    /// The pictures of sprites that are for no character in particular.
    pub fn into_spare_sprites(self) -> impl Iterator<Item = Hint> {
        let general = self.0.into_iter().filter(|hint| hint.character.is_none());
        general.filter(|hint| hint.meaning() == Some(Meaning::Sprite))
    }

    fn take(&mut self, is_wanted: impl FnMut(&Hint) -> bool) -> Option<Hint> {
        self.0.iter().position(is_wanted).map(|index| self.0.remove(index))
    }
}
