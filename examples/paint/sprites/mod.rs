//! The catalogue of sprites: the pictures of things that stand in the world and always face the player.
//!
//! The game takes a sprite's size from its picture, at 128 pixels to the height of a wall. An animation is a row of
//! equal frames in one picture, looping at eight frames a second. [`kit`] explains how a sprite is made.

mod cave;
mod desert;
mod forest;
mod furniture;
mod guardians;
mod items;
pub mod kit;
mod lights;
mod ruins;
mod way_out;

use crate::themes::Entry;

const GROUPS: &[&[Entry]] = &[
    cave::PICTURES,
    desert::PICTURES,
    forest::PICTURES,
    furniture::PICTURES,
    guardians::PICTURES,
    items::PICTURES,
    lights::PICTURES,
    ruins::PICTURES,
    way_out::PICTURES,
];

/// Every sprite of every group.
pub fn catalogue() -> impl Iterator<Item = Entry> {
    GROUPS.iter().copied().flatten().copied()
}
