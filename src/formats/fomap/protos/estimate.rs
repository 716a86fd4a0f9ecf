//! Guesses prototypes from their ids, for a map that comes without them.

use super::super::parse::{Passes, Source};
use super::proto::{Proto, ProtoKind, id_of};

// The classes of `ids.txt`. Solid scenery needs no name, because it is what is assumed.
const WALL: char = 'W';
const FENCE: char = 'F';
const GRID: char = 'G';
const WALKABLE: char = 'o';
const DOOR: char = 'D';
const SOLID_ITEM: char = 'C';

/// The class of each id in one game's numbering; see `ids.txt`.
pub struct IdTable {
    scheme: &'static str,
    /// Sorted.
    ranges: Vec<IdRange>,
}

/// Ids from `first` to `last` that are all of one class.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct IdRange {
    first: u32,
    last: u32,
    class: char,
}

impl IdTable {
    /// The numbering that knows more of the map's scenery.
    pub fn for_map(source: &Source<'_>) -> Self {
        let scenery = || source.objects.iter().filter(|object| object.is_scenery == Some(true));
        let known =
            |table: &Self| scenery().filter(|object| table.class(object.proto).is_some()).count();
        let (std, mk2) = (Self::new("std"), Self::new("mk2"));
        if known(&mk2) > known(&std) { mk2 } else { std }
    }

    fn new(scheme: &'static str) -> Self {
        let mut ranges = Vec::new();
        for (class, ids) in include_str!("ids.txt")
            .lines()
            .filter_map(|line| line.strip_prefix(scheme)?.trim_start().split_once(' '))
        {
            let bounds =
                ids.split(' ').map(|range| range.split_once('-').unwrap_or((range, range)));
            ranges.extend(bounds.filter_map(|(first, last)| {
                Some(IdRange {
                    first: first.parse().ok()?,
                    last: last.parse().ok()?,
                    class: class.parse().ok()?,
                })
            }));
        }
        ranges.sort_unstable();
        Self { scheme, ranges }
    }

    pub fn name(&self) -> &'static str {
        if self.scheme == "std" { "table:std" } else { "table:mk2" }
    }

    fn class(&self, name: &str) -> Option<char> {
        let id = id_of(name)?;
        let range = self.ranges.get(self.ranges.partition_point(|range| range.last < id))?;
        (range.first <= id).then_some(range.class)
    }

    /// Scenery blocks unless it is known not to, and an item only if it is known to.
    pub fn guess(&self, name: &str, is_scenery: Option<bool>) -> Proto {
        let (id, class) = (id_of(name), self.class(name));
        let is_called_door = name.starts_with("door_");
        let is_scenery = is_scenery.unwrap_or(id.is_some() && !is_called_door);
        let (kind, blocks) = match (is_scenery, class) {
            (false, _) if class == Some(DOOR) || is_called_door => (ProtoKind::Door, false),
            (false, _) => (ProtoKind::Item, class == Some(SOLID_ITEM)),
            (true, Some(WALL | FENCE)) => (ProtoKind::Wall, true),
            (true, Some(GRID)) => (ProtoKind::Grid, false),
            (true, _) => (ProtoKind::Scenery, class != Some(WALKABLE)),
        };
        // A name that is not a number is the only clue to what the thing looks like.
        let picture = if id.is_some() { String::new() } else { name.to_lowercase() };
        Proto {
            kind,
            passes: Passes { walkers: !blocks, shots: !blocks, light: class != Some(WALL) },
            picture,
            ..Proto::default()
        }
    }
}
