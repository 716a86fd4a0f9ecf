//! Reads any of the four dialects into one list of tiles and objects.

mod classic;
mod header;
pub mod record;

use glam::IVec2;

pub use header::Header;

use self::record::{Record, each_section, section_name};
use super::hex::Bounds;
use crate::diagnostic::{Code, Diagnostic, Report, Span};
use crate::text::{Line, Text};

/// The most tiles and objects in a map. The largest real ones have under a twentieth of this.
const MAX_ENTRIES: usize = 1_500_000;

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
}

/// How an object or a prototype shines. Zeros leave it to the prototype.
#[derive(Clone, Copy, Debug, Default)]
pub struct Light {
    pub distance: i32,
    pub intensity: i32,
    pub colour: i32,
}

/// Something on the ground.
#[derive(Clone, Debug)]
pub struct Object<'a> {
    /// Where its prototype is named.
    pub span: Span,
    /// That name, or number.
    pub proto: &'a str,
    /// Whether the file calls it scenery, as opposed to an item. Only the older dialects say.
    pub is_scenery: Option<bool>,
    /// Each hex that it is on, once.
    pub hexes: Vec<IVec2>,
    /// Its own `NoBlock`, `ShootThru` and `LightThru`, which override its prototype's.
    pub passes: [Option<bool>; 3],
    pub starts_open: bool,
    /// For an entrance: its number, and the direction in which arrivals face.
    pub entry: (i32, i32),
    pub light: Light,
}

#[derive(Clone, Copy, Debug)]
pub struct Critter<'a> {
    pub hex: IVec2,
    pub proto: &'a str,
    pub is_dead: bool,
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

/// The parts of a [`Source`], as they are found.
#[derive(Default)]
struct Gathered<'a> {
    header: Option<Record<'a>>,
    tiles: Vec<MapTile<'a>>,
    objects: Vec<Object<'a>>,
    critters: Vec<Critter<'a>>,
    /// Hexes of objects.
    placements: usize,
}

pub fn source<'a>(text: &'a Text, report: &mut Report) -> Option<Source<'a>> {
    let is_content =
        |line: &Line<'_>| !line.text.trim().is_empty() && !line.text.trim_start().starts_with('#');
    let Some(first) = text.lines().find(is_content) else {
        report.add(Diagnostic::error(Code::EmptyFile, "Empty map: there is nothing in the file"));
        return None;
    };
    let mut gathered = Gathered::default();
    let is_classic = section_name(first.text.trim()) == Some("Header");
    let strays = match section_name(first.text.trim()) {
        Some("Header") => classic::read(text, &mut gathered, report),
        Some("ProtoMap") => each_section(text, |record| gathered.add_section(record, report)),
        _ => {
            let fault = Diagnostic::error(Code::NotFomap, "This is not a FOnline text map")
                .at(Span::of(first, first.text.trim()));
            report.add(fault.help("a .fomap begins with [Header] or [ProtoMap]"));
            return None;
        }
    };
    if let Some(&line) = strays.first() {
        let fault = Diagnostic::error(Code::BadLine, "This line makes no sense here")
            .at(Span::of(line, line.text.trim()));
        report.add(fault.first_of(strays.len()).help("the file may be cut short, or badly merged"));
    }
    if gathered.is_full() {
        report.add(Diagnostic::error(
            Code::TooLarge,
            format!("The map has over {MAX_ENTRIES} tiles and objects"),
        ));
        return None;
    }

    let Gathered { header: record, mut tiles, objects, critters, .. } = gathered;
    let (header, has_size_pair) = record.and_then(|record| {
        Some((Header::read(&record, report)?, record.field(&["Size"]).is_some()))
    })?;
    let dialect = match is_classic {
        true if header.version > 4 => Dialect::Named,
        true => Dialect::Classic,
        false if has_size_pair => Dialect::KeyVal2,
        false => Dialect::KeyVal1,
    };
    if header.version == 1 {
        tiles.iter_mut().for_each(|tile| tile.hex = tile.hex.saturating_mul(IVec2::splat(2)));
    }
    tiles.retain(|tile| Bounds::of_size(header.size).contains(tile.hex));
    Some(Source { dialect, header, tiles, objects, critters })
}

impl<'a> Gathered<'a> {
    fn is_full(&self) -> bool {
        self.tiles.len() + self.placements + self.critters.len() > MAX_ENTRIES
    }

    /// A section of the two newer dialects.
    fn add_section(&mut self, record: &Record<'a>, report: &mut Report) {
        record.check_length(report);
        let proto = record.text(&["$Proto"]).unwrap_or_default();
        match record.name.rsplit('/').next().unwrap_or_default() {
            _ if self.is_full() => {}
            "ProtoMap" if self.header.is_none() => self.header = Some(record.clone()),
            "Critter" => self.add_critter(record, report),
            "Item" if !proto.starts_with("tile_") => self.add_object(record, None, report),
            "Item" | "Tile" => {
                let picture =
                    proto.strip_prefix("tile_").or(record.text(&["PicMap"])).unwrap_or_default();
                let is_roof = record.flag(&["IsRoof", "IsRoofTile"]).unwrap_or(false);
                let layer = record.number(&["Layer", "TileLayer"], report);
                self.tiles.extend(hexes(record, report).into_iter().map(|hex| MapTile {
                    hex,
                    picture,
                    is_roof,
                    layer,
                }));
            }
            _ => {}
        }
    }

    fn add_critter(&mut self, record: &Record<'a>, report: &mut Report) {
        let is_dead = record
            .text(&["Critter_Cond", "Cond", "Condition"])
            .is_some_and(|value| value == "3" || value.ends_with("Dead"));
        self.critters.push(Critter {
            hex: hexes(record, report)[0],
            proto: record.text(PROTO_KEYS).unwrap_or_default(),
            is_dead,
        });
    }

    fn add_object(&mut self, record: &Record<'a>, is_scenery: Option<bool>, report: &mut Report) {
        let is_held = record
            .text(&["Ownership", "Accessory"])
            .is_some_and(|owner| owner != "MapHex" && !owner.ends_with("HEX") && owner != "2");
        if is_held || record.number(&["ContainerUID"], report) != 0 {
            return;
        }
        record.number(&["ProtoId"], report);
        let proto = record.field(PROTO_KEYS);
        let passes =
            [["NoBlock", "IsNoBlock"], ["ShootThru", "IsShootThru"], ["LightThru", "IsLightThru"]];
        // These keys are words or lists in some games, which is no damage.
        let lenient = |keys: &[&str]| record.text(keys).and_then(record::number).unwrap_or(0);
        let object = Object {
            span: proto.map_or_else(|| record.span(), |field| field.span()),
            proto: proto.map_or("0", |field| field.value),
            is_scenery,
            hexes: hexes(record, report),
            passes: passes.map(|keys| record.flag(&keys)),
            starts_open: lenient(&["Item_LockerCondition", "LockerCondition"]) & 1 != 0,
            entry: (
                lenient(&["Scenery_ToEntire", "Grid_ToMapEntry", "Grid_ToMapEntire"]),
                lenient(&["Scenery_ToDir", "Grid_ToMapDir"]),
            ),
            light: Light {
                distance: lenient(&["LightDistance"]),
                intensity: lenient(&["LightIntensity"]),
                colour: lenient(&["LightColor"]),
            },
        };
        self.placements += object.hexes.len();
        self.objects.push(object);
    }
}

const PROTO_KEYS: &[&str] = &["ProtoId", "ProtoName", "$Proto"];

/// The distinct hexes that a record is on: at least one.
fn hexes(record: &Record<'_>, report: &mut Report) -> Vec<IVec2> {
    let own = record.numbers(&["Hex"], report).map(IVec2::from);
    let mut hexes = vec![own.unwrap_or_else(|| {
        IVec2::new(
            record.number(&["MapX", "HexX"], report),
            record.number(&["MapY", "HexY"], report),
        )
    })];
    if let Some(mesh) = record.field(&["MultihexMesh"]) {
        match mesh.numbers().filter(|numbers| numbers.len() % 2 == 0) {
            Some(numbers) => {
                hexes.extend(numbers.chunks_exact(2).take(MAX_ENTRIES).map(IVec2::from_slice))
            }
            None => report.add(
                Diagnostic::error(Code::BadNumber, "MultihexMesh must be pairs of whole numbers")
                    .at(mesh.span()),
            ),
        }
        hexes.sort_unstable_by_key(|hex| (hex.x, hex.y));
        hexes.dedup();
    }
    hexes
}
