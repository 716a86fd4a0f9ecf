//! What the player can find.

use crate::texture::Art;

/// Something that the player can find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// Shows every floor.
    Map,
    /// Shows the chests and enemies that remain.
    Compass,
    /// Heals.
    Potion,
    /// For the crossbow.
    Bolts,
    /// Counts towards the total.
    Treasure,
    /// Opens every door of its colour.
    Key(KeyColour),
}

/// Which doors a key opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "they are colours")]
pub enum KeyColour {
    Red,
    Green,
    Blue,
    Yellow,
}

impl Item {
    /// Every item.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let keys = KeyColour::ALL.map(Self::Key);
        keys.into_iter().chain([
            Self::Potion,
            Self::Bolts,
            Self::Treasure,
            Self::Map,
            Self::Compass,
        ])
    }

    /// What a map calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Map => "map",
            Self::Compass => "compass",
            Self::Potion => "potion",
            Self::Bolts => "bolts",
            Self::Treasure => "treasure",
            Self::Key(colour) => {
                ["key:red", "key:green", "key:blue", "key:yellow"][colour as usize]
            }
        }
    }

    /// Its picture, on the floor and in the HUD.
    pub fn art(self) -> Art {
        match self {
            Self::Map => Art::MapIcon,
            Self::Compass => Art::CompassIcon,
            Self::Potion => Art::Potion,
            Self::Bolts => Art::Bolts,
            Self::Treasure => Art::Treasure,
            Self::Key(colour) => {
                [Art::RedKey, Art::GreenKey, Art::BlueKey, Art::YellowKey][colour as usize]
            }
        }
    }
}

impl KeyColour {
    /// Every colour.
    pub const ALL: [Self; 4] = [Self::Red, Self::Green, Self::Blue, Self::Yellow];

    /// In maps and in captions.
    pub fn name(self) -> &'static str {
        ["red", "green", "blue", "yellow"][self as usize]
    }

    /// As `0xRRGGBB`.
    pub fn rgb(self) -> u32 {
        [0xf0_30_30, 0x30_c8_48, 0x38_78_ff, 0xff_d8_20][self as usize]
    }

    /// The picture of a door that it opens.
    pub fn door(self) -> Art {
        [Art::RedDoor, Art::GreenDoor, Art::BlueDoor, Art::YellowDoor][self as usize]
    }
}
