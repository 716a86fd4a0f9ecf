//! What a `.fomap` file says, in any dialect.

use glam::IVec2;

use super::super::hex::{self, Bounds};
use super::Header;
use crate::diagnostic::SourceSpan;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Keys and values parted by blanks; prototypes by number.
    Classic,
    /// The same, with prototypes by name.
    Named,
    /// A section for each object and tile.
    KeyVal1,
    /// The same, with pairs of coordinates, and one object on many hexes.
    KeyVal2,
}

impl Dialect {
    pub fn name(self) -> &'static str {
        ["classic", "named", "keyval1", "keyval2"][self as usize]
    }
}

/// A picture on the floor or the roof, two hexes each way.
#[derive(Clone, Copy, Debug)]
pub struct MapTile<'a> {
    pub hex: IVec2,
    pub picture: &'a str,
    pub is_roof: bool,
    pub layer: i32,
    /// The line that names its picture.
    pub line: usize,
}

impl MapTile<'_> {
    /// The 4 x 4 cells that it covers.
    pub fn cells(&self) -> Bounds {
        let brick = hex::brick(self.hex);
        Bounds { first: brick + IVec2::new(-3, -1), last: brick + IVec2::new(0, 2) }
    }
}

/// How an object or a prototype shines. Where an object has 0, its prototype's value counts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Light {
    /// In hexes.
    pub distance: i32,
    /// A percentage, which is negative if the light stays on by day.
    pub intensity: i32,
    /// As 0xRRGGBB, with 0 for white.
    pub colour: i32,
}

/// What gets past an object or a prototype.
#[derive(Clone, Copy, Debug, Default)]
pub struct Passes<T> {
    /// `NoBlock`.
    pub walkers: T,
    /// `ShootThru`.
    pub shots: T,
    /// `LightThru`.
    pub light: T,
}

/// Something on the ground.
#[derive(Clone, Debug)]
pub struct Object<'a> {
    /// Where its prototype is named.
    pub span: SourceSpan,
    /// That name, or number.
    pub proto: &'a str,
    /// Its own picture, in place of its prototype's.
    pub picture: Option<&'a str>,
    /// Whether the file calls it scenery, as opposed to an item. Only the older dialects say.
    pub is_scenery: Option<bool>,
    /// Each hex that it is on, once.
    pub hexes: Vec<IVec2>,
    /// Where given, these override its prototype's.
    pub passes: Passes<Option<bool>>,
    pub starts_open: bool,
    /// An entrance's number, or that of the one which an exit leads to.
    pub entrance: i32,
    /// The direction in which arrivals at an entrance face.
    pub facing: i32,
    pub light: Light,
    /// Boxed, because few objects have any.
    pub wiring: Option<Box<Wiring<'a>>>,
}

/// What an object leads to, and what it runs.
#[derive(Clone, Debug)]
pub struct Wiring<'a> {
    /// The name or number of a map, and where that is written.
    pub target: Option<(&'a str, SourceSpan)>,
    pub script: Option<&'a str>,
}

impl<'a> Object<'a> {
    /// The map that an exit names. With none, it leads to the world map.
    pub fn target(&self) -> Option<&'a str> {
        Some(self.wiring.as_ref()?.target?.0)
    }

    pub fn target_span(&self) -> Option<SourceSpan> {
        Some(self.wiring.as_ref()?.target?.1)
    }

    pub fn script(&self) -> Option<&'a str> {
        self.wiring.as_ref()?.script
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Critter<'a> {
    pub hex: IVec2,
    pub proto: &'a str,
    pub is_dead: bool,
    /// The line that names its prototype.
    pub line: usize,
}

/// What a `.fomap` file says.
#[derive(Debug)]
pub struct Source<'a> {
    pub dialect: Dialect,
    pub header: Header,
    /// Those inside the map.
    pub tiles: Vec<MapTile<'a>>,
    pub objects: Vec<Object<'a>>,
    pub critters: Vec<Critter<'a>>,
}
