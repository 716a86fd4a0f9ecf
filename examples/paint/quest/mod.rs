//! What a dungeon quest adds to the world: treasure, stairs, the player's sword and the icons of the HUD.
//!
//! All the pictures of one thing share a canvas, so it neither jumps nor changes size when the game swaps them.

mod chests;
mod crossbow;
mod icons;
mod rig;
mod stairs;
mod sword;

use crate::themes::Entry;

const GROUPS: &[&[Entry]] =
    &[chests::PICTURES, crossbow::PICTURES, icons::PICTURES, stairs::PICTURES, sword::PICTURES];

/// Every picture of the quest.
pub fn catalogue() -> impl Iterator<Item = Entry> {
    GROUPS.iter().copied().flatten().copied()
}
