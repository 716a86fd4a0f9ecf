//! Puts enemies and items in a room. The characters are those of `pieces.txt`.

use glam::IVec2;

use super::plan::Role;
use super::prefabs::{ENEMY_SLOT, ITEM_SLOT};
use crate::generate::blueprint::Blueprint;
use crate::random::Random;

/// The enemies that a room may have, from the first rooms to the last.
const PACKS: [[&str; 4]; 5] = [
    ["h", "vv", "hv", "h"],
    ["hh", "vvv", "ah", "avv"],
    ["hha", "aav", "hhp", "vvvvp"],
    ["K", "Kvv", "hhaa", "hhhp"],
    ["Ka", "Khh", "Kap", "hhaav"],
];

/// How many rooms draw from each row of [`PACKS`].
const ROOMS_PER_RANK: usize = 3;

/// The items that rooms have in turn, so that a potion is never far off.
const SUPPLIES: [&str; 4] = ["$+", "$$", "+/", "$/"];

/// Fills the slots of the room with this `number` in the plan. Spare ones become `ground`.
pub fn fill(room: &mut Blueprint, ground: u8, role: Role, number: usize, random: &mut Random) {
    let packs = PACKS[(number / ROOMS_PER_RANK).min(PACKS.len() - 1)];
    let pack = packs[random.below(packs.len())];
    let supplies = SUPPLIES[number % SUPPLIES.len()];
    // `Z` is the guardian and `X` the exit, which each theme defines.
    let (enemies, items, centrepiece) = match role {
        Role::Start => ("", "", None),
        Role::Ordinary => (pack, supplies, None),
        Role::Key(colour) => (pack, "$+/", Some(b"rgb"[colour as usize])),
        Role::Lair => ("", "++++//", Some(b'Z')),
        Role::Exit => ("", "$$", Some(b'X')),
        Role::Vault => ("", "$$$+", Some(if number.is_multiple_of(2) { b'M' } else { b'/' })),
    };
    fill_slots(room, ENEMY_SLOT, enemies, ground, random);
    fill_slots(room, ITEM_SLOT, items, ground, random);
    let centre = room.size() / 2;
    room[centre] = centrepiece.unwrap_or(room[centre]);
}

fn fill_slots(room: &mut Blueprint, slot: u8, things: &str, ground: u8, random: &mut Random) {
    let mut slots: Vec<IVec2> = room.cells().filter(|&cell| room[cell] == slot).collect();
    random.shuffle(&mut slots);
    let mut things = things.bytes();
    for cell in slots {
        room[cell] = things.next().unwrap_or(ground);
    }
}
