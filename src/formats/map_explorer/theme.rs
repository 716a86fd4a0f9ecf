//! What kind of place a board is. The file does not say, so it is judged from the base colour and
//! the terrain.

use std::ops::Range;

use glam::Vec3;

use self::Cover::{Ceiling, Sky};
use super::board::Board;
use super::feature::Terrain;
use crate::texture::{Art, colour};
use crate::world::{Height, Paint, dyed, own};

/// What is overhead.
#[derive(Clone, Copy)]
pub enum Cover {
    Sky(Art),
    Ceiling(Paint, Height),
}

/// The pictures and the light of one kind of place.
pub struct Theme {
    pub name: &'static str,
    suits: fn(&Clues) -> bool,
    pub rock: Paint,
    pub wall: Paint,
    pub floor: Art,
    /// How far the floor takes on the base colour, 0 to 255.
    pub dye: u32,
    pub cover: Cover,
    pub light: Vec3,
    /// The commoner first.
    pub trees: [Art; 2],
    /// What lies on difficult ground.
    pub rubble: Paint,
}

impl Theme {
    pub fn of(board: &Board) -> &'static Self {
        let clues = Clues::of(board);
        THEMES.iter().find(|theme| (theme.suits)(&clues)).unwrap_or(&DUNGEON)
    }
}

const HALL: Height = Height::new(1.25);
const CAVERN: Height = Height::new(1.5);

/// For a board that nothing else suits. The other themes take their defaults from it.
const DUNGEON: Theme = Theme {
    name: "dungeon",
    suits: |_| true,
    rock: own(Art::Doom),
    wall: own(Art::Ashlar),
    floor: Art::Flagstone,
    dye: 90,
    cover: Ceiling(own(Art::Coffers), HALL),
    light: Vec3::splat(1.08),
    trees: [Art::Oak, Art::Pine],
    rubble: own(Art::Rubble),
};

/// The first that suits a board is taken. Those in the open air come first, since trees need a sky.
static THEMES: [Theme; 12] = [
    Theme {
        name: "glacier",
        suits: Clues::is_icy,
        rock: own(Art::IceWall),
        wall: dyed(Art::Greystone, 0x9c_b4_d4),
        floor: Art::Snow,
        dye: 25,
        cover: Sky(Art::StormSky),
        light: Vec3::new(0.96, 1.0, 1.04),
        trees: [Art::SnowyPine; 2],
        rubble: dyed(Art::Rubble, 0x9c_c8_ec),
    },
    Theme {
        name: "desert",
        suits: |it| it.lightness > 0.42 && it.is_hued(28.0..65.0) && !it.has_lava,
        rock: dyed(Art::CaveWall, 0xb4_84_54),
        wall: own(Art::Sandstone),
        floor: Art::Sand,
        dye: 40,
        cover: Sky(Art::DesertSky),
        light: Vec3::ONE,
        rubble: dyed(Art::Rubble, 0xa4_80_58),
        ..DUNGEON
    },
    Theme {
        name: "ashland",
        suits: |it| it.is_wild && it.is_fiery(),
        rock: own(Art::Basalt),
        wall: own(Art::Ruin),
        floor: Art::CaveFloor,
        dye: 40,
        cover: Sky(Art::DuskSky),
        light: Vec3::new(1.05, 0.9, 0.85),
        trees: [Art::DeadTree; 2],
        ..DUNGEON
    },
    Theme {
        name: "jungle",
        suits: |it| it.is_wild && it.lightness < 0.38 && it.is_hued(65.0..190.0),
        rock: own(Art::Doom2),
        wall: own(Art::Mossy),
        floor: Art::Grass,
        dye: 130,
        cover: Sky(Art::DaySky),
        light: Vec3::new(0.95, 1.02, 0.88),
        trees: [Art::Oak; 2],
        ..DUNGEON
    },
    Theme {
        name: "woodland",
        suits: |it| it.is_wild,
        rock: own(Art::Cliff),
        wall: own(Art::Mossy),
        floor: Art::Grass,
        cover: Sky(Art::DaySky),
        light: Vec3::ONE,
        ..DUNGEON
    },
    Theme {
        name: "volcano",
        suits: |it| it.has_lava || it.is_fiery(),
        rock: own(Art::Basalt),
        wall: dyed(Art::Greystone, 0x70_4c_44),
        rubble: dyed(Art::Rubble, 0x80_64_5c),
        floor: Art::BasaltFloor,
        dye: 45,
        cover: Ceiling(dyed(Art::CaveCeiling, 0x58_34_2c), CAVERN),
        light: Vec3::new(1.2, 1.05, 0.95),
        ..DUNGEON
    },
    Theme {
        name: "crypt",
        suits: |it| it.is_haunted || it.lightness < 0.15,
        rock: own(Art::Crypt),
        wall: own(Art::Greystone),
        cover: Ceiling(dyed(Art::Coffers, 0x68_66_70), HALL),
        light: Vec3::new(1.0, 1.02, 1.1),
        ..DUNGEON
    },
    Theme {
        name: "underdark",
        suits: |it| it.is_hued(260.0..335.0),
        rock: own(Art::Purplestone),
        wall: dyed(Art::Doom, 0x5c_54_80),
        dye: 70,
        cover: Ceiling(dyed(Art::CaveCeiling, 0x48_38_60), CAVERN),
        ..DUNGEON
    },
    Theme {
        name: "grotto",
        suits: |it| it.is_hued(160.0..200.0),
        rock: dyed(Art::CaveWall, 0x4c_74_74),
        wall: own(Art::Mossy),
        floor: Art::CaveFloor,
        dye: 120,
        cover: Ceiling(dyed(Art::CaveCeiling, 0x34_54_58), CAVERN),
        rubble: own(Art::Mushroom),
        ..DUNGEON
    },
    Theme {
        name: "mossy halls",
        suits: |it| it.is_hued(65.0..160.0),
        rock: own(Art::Doom2),
        wall: own(Art::Mossy),
        dye: 70,
        cover: Ceiling(dyed(Art::Coffers, 0x6c_74_5c), HALL),
        ..DUNGEON
    },
    Theme {
        name: "mine",
        suits: |it| it.chroma > 0.1 && (200.0..260.0).contains(&it.hue),
        rock: own(Art::CaveCrystal),
        wall: own(Art::Planks),
        floor: Art::CaveFloor,
        cover: Ceiling(own(Art::CaveCeiling), CAVERN),
        ..DUNGEON
    },
    Theme {
        name: "cave",
        suits: |it| it.is_unbuilt,
        rock: own(Art::CaveWall),
        wall: own(Art::Greystone),
        floor: Art::CaveFloor,
        cover: Ceiling(own(Art::CaveCeiling), CAVERN),
        ..DUNGEON
    },
];

/// What a board gives away about itself.
struct Clues {
    /// Of the base colour, in degrees: 0 is red, 120 green and 240 blue.
    hue: f32,
    /// From 0 for a grey to 1 for a pure colour.
    chroma: f32,
    /// From 0 for black to 1 for white.
    lightness: f32,
    /// It has what is found only out of doors.
    is_wild: bool,
    has_lava: bool,
    is_haunted: bool,
    /// Its rock is ragged, or it has no walls.
    is_unbuilt: bool,
}

impl Clues {
    fn of(board: &Board) -> Self {
        let has = |terrain: Terrain| board.squares_with(terrain).next().is_some();
        // With no base colour there is nothing to go by, as with a middling grey.
        let rgb = board.colour.map_or(Vec3::splat(0.5), colour::to_vector);
        let (most, least) = (rgb.max_element(), rgb.min_element());
        // The angle on a wheel that has red, green and blue a third of a turn apart.
        let angle = f32::atan2(3f32.sqrt() * (rgb.y - rgb.z), 2.0 * rgb.x - rgb.y - rgb.z);
        Self {
            hue: angle.to_degrees().rem_euclid(360.0),
            chroma: most - least,
            lightness: (most + least) / 2.0,
            is_wild: has(Terrain::Forest) || has(Terrain::Waterfall) || has(Terrain::SteepSlope),
            has_lava: has(Terrain::Lava),
            is_haunted: has(Terrain::Haunted) || has(Terrain::DeathZone),
            is_unbuilt: !board.polygons.is_empty() || board.thin_walls.is_empty(),
        }
    }

    /// Whether the colour is in a range of hues, and strong enough for its hue to be meant.
    fn is_hued(&self, hues: Range<f32>) -> bool {
        self.chroma > 0.12 && hues.contains(&self.hue)
    }

    /// White, or a pale blue.
    fn is_icy(&self) -> bool {
        let is_white = self.lightness > 0.85 && !self.is_hued(0.0..360.0);
        is_white || self.lightness > 0.6 && self.is_hued(170.0..260.0)
    }

    /// A strong red or orange, and not a brown or a pink.
    fn is_fiery(&self) -> bool {
        self.chroma > 0.4 && !(28.0..335.0).contains(&self.hue)
    }
}
