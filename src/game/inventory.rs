//! What the player carries.

use crate::world::KeyColour;

/// What the player carries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Inventory {
    /// Whether they have the Map.
    pub has_map: bool,
    /// Whether they have the Compass.
    pub has_compass: bool,
    /// How many treasures they have found.
    pub treasures: usize,
    /// The shots left in the crossbow's quiver.
    pub bolts: u32,
    /// Whether they have each of [`KeyColour::ALL`].
    pub keys: [bool; KeyColour::ALL.len()],
}

impl Inventory {
    /// The bolts that every map begins with.
    pub const FIRST_BOLTS: u32 = 10;

    /// The most that the quiver holds.
    pub const MAX_BOLTS: u32 = 30;

    /// Whether they have a key.
    pub fn has_key(&self, colour: KeyColour) -> bool {
        self.keys[colour as usize]
    }
}
