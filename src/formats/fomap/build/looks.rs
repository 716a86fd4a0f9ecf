//! Chooses our own art for the game's, going by the names of its pictures.

use std::collections::HashMap;

use crate::texture::{Art, Picture};
use crate::world::{Height, MaterialId, Materials};

/// A list of what names mean. The first match counts. A word that begins with `^` matches only the
/// start of a name.
type NameTable<T> = &'static [(&'static str, T)];

fn look_up<T: Copy>(table: NameTable<T>, name: &str) -> Option<T> {
    let matches = |word: &str| {
        word.strip_prefix('^').map_or_else(|| name.contains(word), |start| name.starts_with(start))
    };
    table.iter().find(|(words, _)| words.split(' ').any(matches)).map(|&(_, meaning)| meaning)
}

/// One of `choices`, the same for all names that begin alike, so that a building is of one material.
fn any_of(choices: &[Art], name: &str) -> Art {
    choices[name.bytes().take(3).map(usize::from).sum::<usize>() % choices.len()]
}

const FLOORS: NameTable<Art> = &[
    ("^edg ^des sand", Art::Sand),
    ("brik brick", Art::Cobbles),
    ("^cav ^hol", Art::CaveFloor),
    ("^road", Art::Asphalt),
    ("^curb ^crbm ^cmt", Art::ConcreteFloor),
    ("^gar ^tp ^ar dirt", Art::Dirt),
    ("^bld ^plk wood", Art::Boards),
    ("^rst", Art::Lino),
    ("^grt ^stl ^enfl ^shut ^v ^mb ^bos", Art::Plate),
    ("lake ^wat ^oce", Art::Water),
    ("gras", Art::Grass),
];

const WALLS: NameTable<Art> = &[
    ("^car junk", Art::Scrap),
    ("^cath ^nec ^inside ^st", Art::ConcreteWall),
    ("^ca", Art::CaveWall),
    ("^jd ^ja ^corn", Art::Corrugated),
    ("^jb ^jc ^cn wood", Art::Planks),
    ("^ware brick", Art::Brick),
    ("^v ^mb ^bos ^enc steel", Art::BunkerWall),
    ("^y tent", Art::Canvas),
    ("^ad", Art::Adobe),
];

/// Something to be seen through, and how high it is.
#[derive(Clone, Copy)]
pub struct Fence(pub Art, pub Height);

const CHAINLINK: Fence = Fence(Art::Chainlink, Height::new(0.66));

const FENCES: NameTable<Fence> = &[
    ("^fence chain", CHAINLINK),
    ("^fen ^tfen ^corn", Fence(Art::Fence, Height::new(0.42))),
    ("rail", Fence(Art::Bars, Height::new(0.32))),
    ("^bar grid jail", Fence(Art::Bars, Height::WALL)),
];

const PROPS: NameTable<Art> = &[
    ("stump", Art::Stump),
    ("strlit lamp junklit light", Art::Streetlamp),
    ("^tre tree", Art::DeadTree),
    ("cactus ^cac", Art::Cactus),
    ("^corn maryj crop", Art::Crop),
    ("cvweed mushroom muxomo", Art::Mushroom),
    ("^cab flower flwr xander plnt potplt", Art::Tuft),
    ("weed bush scrub", Art::Scrub),
    ("stalag cvcolum", Art::Stalagmite),
    ("roks rubble", Art::Rubble),
    ("rock gravstn", Art::Boulder),
    ("barrel fire", Art::FireDrum),
    ("^brl drum ^tub bucket", Art::Drum),
    ("bed", Art::Bed),
    ("^char chair ^chr pew stool", Art::Chair),
    ("comp monitr desk term slmach", Art::Terminal),
    ("tbl table", Art::Table),
    ("bok book shlf shelv dresr", Art::Shelf),
    ("footlkr box crate chest iceche", Art::Crate),
    ("lock lkr fridge safe", Art::Locker),
    ("stove still", Art::Stove),
    ("toilet bath sink", Art::Toilet),
    ("tirs tire pneu", Art::Tyres),
    ("cart plow junk trash", Art::Junk),
    ("^car truck", Art::Wreck),
    ("ladder ladr stair", Art::Ladder),
    ("sign pole post stake banner", Art::Signpost),
    ("brace beam", Art::Ladder),
    ("vase ^pot", Art::Urn),
    ("bone skel dedbrom", Art::Bones),
    ("gen power pipe vent mach pump", Art::Machine),
    ("bag sack", Art::Sack),
];

/// By name, or by the numbers that the original games gave them.
const CRITTERS: NameTable<Art> = &[
    ("dog wolf", Art::Dog),
    ("brahmin", Art::Ox),
    ("scorp mantis gecko", Art::Scorpion),
    ("^rat molerat pigrat", Art::Rat),
    ("guard raider hunter police", Art::Guard),
    ("trader merchant", Art::Trader),
    ("vault doctor scien", Art::Technician),
];

pub fn floor(picture: &str) -> Option<Art> {
    look_up(FLOORS, picture)
}

/// Whether a floor is one that lies under the open sky.
pub fn is_outdoor(floor: Art) -> bool {
    matches!(floor, Art::Sand | Art::Asphalt | Art::Dirt | Art::Grass | Art::Water)
}

/// The wall for a picture, if its name says anything. `floor` is the ground that it stands on.
pub fn wall(picture: &str, floor: Art, underground: bool) -> Art {
    look_up(WALLS, picture).unwrap_or_else(|| match floor {
        Art::CaveFloor if picture.is_empty() => Art::CaveWall,
        _ if underground => Art::BunkerWall,
        _ => any_of(&[Art::Adobe, Art::Brick, Art::ConcreteWall], picture),
    })
}

/// The fence for a wall that lets light through; nothing if it is a window.
pub fn fence(picture: &str) -> Option<Fence> {
    if picture.is_empty() { Some(CHAINLINK) } else { look_up(FENCES, picture) }
}

/// The sprite for a prototype. One that blocks always gets something, so that it can be seen.
pub fn prop(picture: &str, name: &str, blocks: bool, floor: Art) -> Option<Art> {
    let natural: &[Art] = if floor == Art::CaveFloor {
        &[Art::Stalagmite, Art::Boulder]
    } else {
        &[Art::Boulder, Art::Cactus, Art::Junk]
    };
    let choices = if floor == Art::CaveFloor || floor == Art::Sand {
        natural
    } else {
        &[Art::Crate, Art::Drum, Art::Junk]
    };
    let tail = name.get(name.len().saturating_sub(3)..).unwrap_or(name);
    look_up(PROPS, picture).or_else(|| blocks.then(|| any_of(choices, tail)))
}

pub fn critter(proto: &str, underground: bool) -> Art {
    let people =
        [Art::Settler, Art::Guard, if underground { Art::Technician } else { Art::Trader }];
    match proto {
        "5" | "6" | "8" => Art::Scorpion,
        "9" => Art::Dog,
        "10" => Art::Ox,
        "11" => Art::Rat,
        _ => look_up(CRITTERS, &proto.to_lowercase()).unwrap_or_else(|| any_of(&people, proto)),
    }
}

/// The materials of a map, with each window made once.
#[derive(Default)]
pub struct MaterialSet {
    pub materials: Materials,
    windows: HashMap<Art, MaterialId>,
}

impl MaterialSet {
    /// A wall with panes cut out of it at eye level.
    pub fn window(&mut self, wall: Art) -> MaterialId {
        *self.windows.entry(wall).or_insert_with(|| {
            self.materials.add(Picture::from_fn(128, 128, |x, y| match y {
                40..=43 | 80..=83 => 0xff_3a_2c_24,
                44..80 if x % 32 < 2 => 0xff_3a_2c_24,
                44..80 => 0x30_a8_d0_e0,
                _ => wall.picture().get(x, y),
            }))
        })
    }
}
