//! Finds what a dialect writes in place of our keys.

use super::hints::{Hint, Hints};
use super::words::words;
use crate::formats::cub::Meaning;
use crate::formats::cub::entry::Entry;
use crate::formats::cub::header::Header;
use crate::formats::cub::identifier::Identifier;
use crate::world::Side;

const SOUTH: Identifier = Identifier::Wall(Side::South);

/// Fills in the keys that the header lacks, from the lines whose keys are the dialect's own.
pub fn adopt_keys(header: &mut Header) {
    adopt_walls(header);
    let mut hints = Hints::read(&header.own_lines);
    adopt_planes(header, &mut hints);
    adopt_door(header, &mut hints);
}

fn adopt_walls(header: &mut Header) {
    // Beside an `N` line, `S` is south and no sprite.
    if header.has_s_line && spelt(header, "N").is_some() && header.get(SOUTH).is_none() {
        header.has_s_line = false;
        let entries = header.entries.remove(&Identifier::Sprite);
        header.entries.extend(entries.map(|entries| (SOUTH, entries)));
    }
    for side in Side::ALL {
        let names = [side.name(), &side.name()[..1], "W1", "1", "WALL", "WALL1", "WALL_1"];
        let found = names.into_iter().find_map(|name| spelt(header, name));
        adopt(header, Identifier::Wall(side), found);
    }
}

/// The sky, the ceiling and the floor.
fn adopt_planes(header: &mut Header, hints: &mut Hints) {
    for (key, beginnings) in [
        (Identifier::Sky, &["sky"][..]),
        (Identifier::CeilingPicture, &["ceil", "roof"]),
        (Identifier::FloorPicture, &["floor", "ground"]),
    ] {
        let is_about = |hint: &Hint| {
            let says = |it: &&str| mentions(&hint.key, it) || mentions(hint.file_name(), it);
            hint.meaning() != Some(Meaning::Sprite) && beginnings.iter().any(says)
        };
        adopt(header, key, hints.take_general(is_about).map(|hint| hint.pictures));
    }
}

/// Our doors slide, so it is the picture of a shut one that is wanted.
fn adopt_door(header: &mut Header, hints: &mut Hints) {
    let is_shut = |hint: &Hint| {
        hint.meaning() == Some(Meaning::Door)
            && !(mentions(&hint.key, "open") || mentions(hint.file_name(), "open"))
    };
    if let Some(shut) = hints.take_general(is_shut)
        && header.get(Identifier::Door).is_none_or(|entry| mentions(&entry.value, "open"))
    {
        header.entries.insert(Identifier::Door, shut.pictures);
    }
}

fn adopt(header: &mut Header, key: Identifier, entries: Option<Vec<Entry>>) {
    if let Some(entries) = entries {
        header.entries.entry(key).or_insert(entries);
    }
}

/// The lines with this key, if there are any.
fn spelt(header: &Header, key: &str) -> Option<Vec<Entry>> {
    let lines = header.own_lines.iter().filter(|line| line.key.eq_ignore_ascii_case(key));
    Some(Vec::from_iter(lines.map(|line| line.entry.clone()))).filter(|it| !it.is_empty())
}

/// Whether a word of `name` begins so.
fn mentions(name: &str, beginning: &str) -> bool {
    words(name).any(|word| word.starts_with(beginning))
}
