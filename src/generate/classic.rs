//! A new map in the classic format.

use glam::IVec2;

use super::blueprint::{self, Blueprint, WALL};
use super::dungeon::dungeon;
use super::maze::maze;
use crate::export::classic;
use crate::random::Random;
use crate::texture::Art;
use crate::world::Side;

/// One cell of floor, with a wall on each side.
pub const MIN_SIDE: i32 = 3;

/// What is in a new map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Kind {
    /// One empty room
    Room,
    /// A maze with one way between any two places
    Maze,
    /// Rooms and corridors
    Dungeon,
}

impl Kind {
    /// "room" and so on.
    pub fn name(self) -> &'static str {
        ["room", "maze", "dungeon"][self as usize]
    }

    /// The size that it has unless another is asked for.
    pub fn usual_size(self) -> IVec2 {
        match self {
            Self::Room => IVec2::new(15, 11),
            Self::Maze => IVec2::new(31, 21),
            Self::Dungeon => IVec2::new(49, 29),
        }
    }
}

/// Pictures and colours that go together.
struct Look {
    /// Clockwise from north.
    walls: [Art; 4],
    floor: u32,
    ceiling: u32,
}

const LOOKS: [Look; 3] = [
    Look {
        walls: [Art::Eagle, Art::Greystone, Art::Doom3, Art::Doom],
        floor: 0x6e_5c_48,
        ceiling: 0x34_30_38,
    },
    Look {
        walls: [Art::Doom4, Art::Doom, Art::Greystone, Art::Purplestone],
        floor: 0x4a_50_60,
        ceiling: 0x1e_22_36,
    },
    Look {
        walls: [Art::Doom3, Art::Doom2, Art::Eagle, Art::Greystone],
        floor: 0x5c_70_3e,
        ceiling: 0x96_be_e1,
    },
];

/// A map ready to be written.
#[derive(Debug)]
pub struct NewMap {
    /// The `.cub` file.
    pub text: String,
    /// Each texture's path from the map's folder, and its picture.
    pub textures: [(String, Art); 4],
}

/// A closed map of exactly this size, which is at least [`MIN_SIDE`] each way. All its floor can be
/// reached. Its textures go in a folder named after `name`.
pub fn classic(kind: Kind, size: IVec2, seed: u64, name: &str) -> NewMap {
    let mut random = Random::new(seed);
    let look = &LOOKS[random.below(LOOKS.len())];
    let blueprint = match kind {
        Kind::Room => room(size),
        Kind::Maze => maze(size, &mut random),
        Kind::Dungeon => dungeon(size, &mut random),
    };
    // The files keep their own names. Were they named after the sides, `convert` would take this map
    // for one of its own, and feel free to replace it.
    let paths = look.walls.map(|art| format!("{}/{}", classic::folder_name(name), art.file()));
    NewMap {
        text: classic::header(&paths, look.floor, look.ceiling) + &blueprint::to_text(&blueprint),
        textures: std::array::from_fn(|side| (paths[side].clone(), look.walls[side])),
    }
}

fn room(size: IVec2) -> Blueprint {
    let mut blueprint = Blueprint::filled(size, WALL);
    blueprint::dig(&mut blueprint, IVec2::ONE, size - 2);
    blueprint[size / 2] = blueprint::player(Side::North);
    blueprint
}
