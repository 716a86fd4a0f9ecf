//! The table of looks: everything that tells one dungeon from another. The files say nothing of it.

use glam::Vec3;

use crate::texture::Art;
use crate::world::{ActorKind, Paint, dyed, own};

/// How one dungeon is built, lit, furnished and guarded.
#[derive(Debug)]
pub struct Look {
    /// The lowest wall height of a wall, and what is above that. Floors take these in turn.
    walls: [[Paint; 2]; 3],
    /// Floors take these in turn too, so no two of six floors in a row are alike.
    grounds: [Paint; 2],
    /// The rug of a chamber, and the aisle of a hall.
    pub inlay: Paint,
    pub ceiling: Paint,
    pub ambient: Vec3,
    pub fog: Vec3,
    /// What stands along the walls and gives light, and the colour of that.
    pub lamp: (Paint, Vec3),
    /// The same for the middle of a large chamber. A chandelier hangs, and anything else stands.
    pub centrepiece: (Paint, Vec3),
    /// What stands in rows in a hall.
    pub column: Paint,
    /// What stands in corners and along walls.
    pub furniture: &'static [Paint],
    /// What lies about, and is walked over.
    pub litter: &'static [Art],
    /// From those met near the entrance to those met deepest in.
    pub enemies: [ActorKind; 4],
    pub boss: ActorKind,
}

impl Look {
    /// Dungeons count from 1, and go round the table again after its end.
    pub fn of(dungeon: i32) -> &'static Self {
        in_turn(&LOOKS, dungeon - 1)
    }

    pub fn walls(&self, floor: i32) -> [Paint; 2] {
        *in_turn(&self.walls, floor)
    }

    pub fn ground(&self, floor: i32) -> Paint {
        *in_turn(&self.grounds, floor)
    }
}

fn in_turn<T>(choices: &[T], number: i32) -> &T {
    &choices[number.rem_euclid(choices.len() as i32) as usize]
}

const FIRE: Vec3 = Vec3::new(1.05, 0.68, 0.3);
const WAX: Vec3 = Vec3::new(0.9, 0.72, 0.42);

#[rustfmt::skip]
static LOOKS: [Look; 10] = {
    use ActorKind::{Archer, Bat, Golem, Hound, Knight, Lich, Puffball};
    use Art::{
        Adobe, Armour, Ashlar, Barrel, Basalt, BasaltFloor, Beams, Boards, Bones, Bookshelf, Boulder,
        Brazier, Brick, Bush, Cactus, Candles, Carpet, CaveCeiling, CaveCrystal, CaveFloor, CaveWall,
        Chair, Chandelier, Cliff, Cobbles, Coffers, Crate, Crypt, Crystal, Dirt, Doom, Doom2, Doom3,
        Doom4, FireDrum, Flagstone, Grass, Greystone, Ice, IceWall, Marble, Mosaic, Mossy, Mushroom,
        Pennant, Pillar, Planks, Plate, Purplestone, Rubble, Sack, Sand, Sandstone, Scrub, Shelf, Snow,
        Spikes, Stalagmite, Statue, Stump, Table, Tomb, Torch, Tuft, Urn, Water,
    };
    [
        // A castle.
        Look {
            walls: [[own(Greystone), own(Ashlar)], [own(Doom), own(Greystone)], [own(Brick), own(Greystone)]],
            grounds: [own(Flagstone), own(Marble)], inlay: own(Carpet), ceiling: own(Coffers),
            ambient: Vec3::new(0.62, 0.63, 0.74), fog: Vec3::new(0.04, 0.03, 0.06),
            lamp: (own(Torch), FIRE), centrepiece: (own(Chandelier), WAX), column: own(Pillar),
            furniture: &[own(Armour), own(Barrel), own(Table), dyed(Pennant, 0xb0_30_38)], litter: &[],
            enemies: [Bat, Hound, Archer, Knight], boss: Golem,
        },
        // An overgrown ruin.
        Look {
            walls: [[own(Mossy), own(Mossy)], [own(Cliff), own(Cliff)], [own(Doom2), own(Doom2)]],
            grounds: [dyed(Grass, 0x4c_78_38), own(Dirt)], inlay: dyed(Cobbles, 0x78_80_68), ceiling: dyed(Doom2, 0x48_58_40),
            ambient: Vec3::new(0.8, 0.8, 0.74), fog: Vec3::new(0.05, 0.11, 0.08),
            lamp: (own(Mushroom), Vec3::new(0.25, 0.75, 0.8)), centrepiece: (own(Brazier), WAX), column: dyed(Pillar, 0x78_8c_70),
            furniture: &[own(Bush), own(Stump), own(Boulder), dyed(Statue, 0x78_8c_70)], litter: &[Tuft, Tuft, Rubble],
            enemies: [Puffball, Hound, Bat, Hound], boss: Lich,
        },
        // A desert temple.
        Look {
            walls: [[own(Sandstone), own(Ashlar)], [own(Adobe), own(Sandstone)], [dyed(Doom, 0xb8_70_48), own(Ashlar)]],
            grounds: [own(Sand), dyed(Flagstone, 0xb8_98_68)], inlay: own(Mosaic), ceiling: own(Coffers),
            ambient: Vec3::new(0.72, 0.71, 0.76), fog: Vec3::new(0.2, 0.14, 0.1),
            lamp: (own(Brazier), Vec3::new(0.7, 0.52, 0.26)), centrepiece: (own(Chandelier), Vec3::new(0.6, 0.5, 0.3)), column: dyed(Pillar, 0xc8_a0_68),
            furniture: &[own(Urn), dyed(Statue, 0xc0_98_60), own(Cactus), own(Urn)], litter: &[Scrub, Bones],
            enemies: [Hound, Archer, Archer, Knight], boss: Golem,
        },
        // A mine.
        Look {
            walls: [[own(Planks), own(CaveWall)], [own(CaveWall), own(CaveWall)], [own(CaveCrystal), own(CaveWall)]],
            grounds: [own(Dirt), own(CaveFloor)], inlay: own(Boards), ceiling: own(CaveCeiling),
            ambient: Vec3::new(0.74, 0.76, 0.86), fog: Vec3::new(0.05, 0.06, 0.09),
            lamp: (own(Torch), FIRE), centrepiece: (dyed(Crystal, 0x70_c0_f8), Vec3::new(0.3, 0.7, 1.05)), column: own(Stalagmite),
            furniture: &[own(Crate), own(Barrel), own(Boulder), own(Sack)], litter: &[Rubble],
            enemies: [Puffball, Bat, Knight, Knight], boss: Golem,
        },
        // An ice cave.
        Look {
            walls: [[own(IceWall), own(IceWall)], [dyed(Doom, 0x88_b0_d8), own(IceWall)], [dyed(CaveWall, 0x98_b0_d0), dyed(CaveWall, 0x98_b0_d0)]],
            grounds: [own(Snow), dyed(Flagstone, 0x98_b0_cc)], inlay: own(Ice), ceiling: dyed(CaveCeiling, 0x68_90_c0),
            ambient: Vec3::new(0.62, 0.68, 0.8), fog: Vec3::new(0.12, 0.2, 0.32),
            lamp: (dyed(Crystal, 0x70_c0_f8), Vec3::new(0.25, 0.45, 0.5)), centrepiece: (own(Brazier), Vec3::new(0.75, 0.45, 0.15)), column: dyed(Pillar, 0x90_c0_e8),
            furniture: &[dyed(Stalagmite, 0xa0_c8_f0), dyed(Boulder, 0xb0_c4_e0), dyed(Statue, 0x98_c0_e8)], litter: &[Bones, Rubble],
            enemies: [Bat, Hound, Hound, Archer], boss: Lich,
        },
        // A crypt.
        Look {
            walls: [[own(Crypt), dyed(Greystone, 0x60_5c_68)], [dyed(Doom, 0x60_68_60), own(Crypt)], [own(Crypt), dyed(Brick, 0x68_50_48)]],
            grounds: [own(Cobbles), dyed(Flagstone, 0x68_6c_70)], inlay: dyed(Marble, 0x70_78_74), ceiling: dyed(Coffers, 0x60_60_68),
            ambient: Vec3::new(0.62, 0.7, 0.72), fog: Vec3::new(0.02, 0.06, 0.05),
            lamp: (own(Candles), WAX), centrepiece: (dyed(Brazier, 0x58_d0_70), Vec3::new(0.35, 1.0, 0.5)), column: own(Pillar),
            furniture: &[own(Tomb), own(Statue), own(Tomb), dyed(Urn, 0x80_80_78)], litter: &[Bones, Bones, Rubble],
            enemies: [Bat, Archer, Archer, Knight], boss: Lich,
        },
        // A library.
        Look {
            walls: [[own(Bookshelf), own(Doom3)], [own(Bookshelf), own(Bookshelf)], [own(Planks), own(Brick)]],
            grounds: [own(Boards), dyed(Marble, 0xa0_88_70)], inlay: own(Carpet), ceiling: own(Beams),
            ambient: Vec3::new(0.72, 0.66, 0.62), fog: Vec3::new(0.06, 0.035, 0.02),
            lamp: (own(Candles), WAX), centrepiece: (own(Chandelier), WAX), column: dyed(Pillar, 0x98_70_48),
            furniture: &[own(Table), own(Shelf), own(Chair), own(Armour)], litter: &[],
            enemies: [Archer, Bat, Knight, Knight], boss: Lich,
        },
        // A furnace.
        Look {
            walls: [[own(Basalt), dyed(CaveWall, 0x4c_44_4c)], [dyed(Greystone, 0x58_50_58), own(Basalt)], [own(Basalt), dyed(Ashlar, 0x60_48_44)]],
            grounds: [own(BasaltFloor), dyed(Cobbles, 0x58_50_54)], inlay: dyed(Plate, 0x58_58_66), ceiling: own(BasaltFloor),
            ambient: Vec3::new(0.88, 0.82, 0.86), fog: Vec3::new(0.16, 0.05, 0.03),
            lamp: (own(Brazier), Vec3::new(1.1, 0.55, 0.2)), centrepiece: (own(FireDrum), FIRE), column: dyed(Pillar, 0x60_5c_68),
            furniture: &[dyed(Stalagmite, 0x68_48_40), dyed(Boulder, 0x60_50_50), own(Spikes)], litter: &[Bones, Rubble],
            enemies: [Hound, Puffball, Puffball, Knight], boss: Golem,
        },
        // An amethyst grotto.
        Look {
            walls: [[own(Purplestone), dyed(CaveWall, 0x68_64_78)], [dyed(Doom, 0x80_78_98), dyed(Purplestone, 0x60_48_78)], [dyed(CaveCrystal, 0x74_70_88), dyed(CaveWall, 0x74_68_80)]],
            grounds: [dyed(CaveFloor, 0x68_60_80), dyed(Flagstone, 0x80_74_90)], inlay: dyed(Ice, 0x84_70_b0), ceiling: dyed(CaveCeiling, 0x50_44_70),
            ambient: Vec3::new(0.72, 0.74, 0.8), fog: Vec3::new(0.08, 0.03, 0.13),
            lamp: (own(Crystal), Vec3::new(0.8, 0.45, 0.85)), centrepiece: (own(Mushroom), Vec3::new(0.25, 0.8, 0.85)), column: dyed(Pillar, 0x90_78_b8),
            furniture: &[dyed(Stalagmite, 0x80_68_98), own(Statue), dyed(Boulder, 0x80_70_98)], litter: &[Rubble],
            enemies: [Bat, Puffball, Archer, Knight], boss: Lich,
        },
        // A flooded shrine.
        Look {
            walls: [[own(Doom4), dyed(Greystone, 0x38_68_70)], [dyed(Sandstone, 0x78_a8_a0), dyed(Ashlar, 0x68_90_90)], [own(Doom), dyed(Mossy, 0x48_78_78)]],
            grounds: [own(Marble), dyed(Flagstone, 0x70_90_90)], inlay: own(Water), ceiling: dyed(Coffers, 0x58_84_88),
            ambient: Vec3::new(0.6, 0.7, 0.76), fog: Vec3::new(0.03, 0.11, 0.14),
            lamp: (own(Torch), WAX), centrepiece: (own(Chandelier), Vec3::new(0.6, 0.7, 0.6)), column: dyed(Pillar, 0x98_b8_b8),
            furniture: &[own(Statue), own(Urn), dyed(Pennant, 0x30_90_a0)], litter: &[],
            enemies: [Hound, Puffball, Knight, Archer], boss: Golem,
        },
    ]
};
