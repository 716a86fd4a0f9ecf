//! Ruined desert towns and the bunkers beneath them: their surfaces, people, animals and belongings.
//!
//! The town is warm, rusty and patched, and the bunker cool, pale and regular, so that one glance tells a player
//! which of the two they are in.

mod animals;
mod bunker;
mod furniture;
mod ground;
mod machines;
mod materials;
mod parts;
mod people;
mod shanty;
mod weather;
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

/// Every picture of the wasteland.
pub fn catalogue() -> impl Iterator<Item = Entry> {
    GROUPS.iter().copied().flatten().copied()
}
