//! Ruined desert towns and the bunkers beneath them: their surfaces, people, animals and belongings.
//!
//! The town is warm, rusty and patched, and the bunker cool, pale and regular, so that one glance tells a player
//! which of the two they are in.

mod animals;
mod barriers;
mod bunker;
mod city;
mod fittings;
mod folk;
mod furniture;
mod giants;
mod ground;
mod harbour;
mod homestead;
mod household;
mod machines;
mod materials;
mod models;
mod parts;
mod people;
mod robots;
mod shanty;
mod soil;
mod tribe;
mod vermin;
mod weather;
mod works;
mod yard;

use crate::themes::Entry;

const GROUPS: &[&[Entry]] = &[
    animals::PICTURES,
    bunker::PICTURES,
    furniture::PICTURES,
    ground::PICTURES,
    machines::PICTURES,
    people::PICTURES,
    shanty::PICTURES,
    yard::PICTURES,
];

/// The groups whose files have a palette, which makes them less than half the size.
const INDEXED_GROUPS: &[&[Entry]] = &[
    barriers::PICTURES,
    city::PICTURES,
    fittings::PICTURES,
    folk::PICTURES,
    giants::PICTURES,
    harbour::PICTURES,
    homestead::PICTURES,
    household::PICTURES,
    robots::PICTURES,
    soil::PICTURES,
    tribe::PICTURES,
    vermin::PICTURES,
    works::PICTURES,
];

/// Every picture of the wasteland.
pub fn catalogue() -> impl Iterator<Item = Entry> {
    GROUPS.iter().chain(INDEXED_GROUPS).copied().flatten().copied()
}

/// Whether this file is written with a palette.
pub fn is_indexed(file: &str) -> bool {
    INDEXED_GROUPS.iter().copied().flatten().any(|&(name, _)| name == file)
}
