//! Turns records into tiles, objects and critters.

use glam::IVec2;

use super::record::{self, Record, clipped};
use super::source::{Critter, Light, MapTile, Object, Passes, Wiring};
use crate::diagnostic::{Code, Diagnostic, Report};

/// The most tiles and objects in a map. The largest real ones have under a twentieth of this.
pub const MAX_ENTRIES: usize = 1_500_000;

/// The keys by which the dialects name a prototype.
const PROTO_KEYS: &[&str] = &["ProtoId", "ProtoName", "$Proto"];

/// The newest dialect writes a tile as an item whose prototype is this, and then the picture's name.
const TILE_PREFIX: &str = "tile_";

/// The parts of a map, as they are found.
#[derive(Default)]
pub struct Gathered<'a> {
    pub header: Option<Record<'a>>,
    pub tiles: Vec<MapTile<'a>>,
    pub objects: Vec<Object<'a>>,
    pub critters: Vec<Critter<'a>>,
    /// How many hexes the objects are on, all together.
    placements: usize,
}

impl<'a> Gathered<'a> {
    pub fn is_full(&self) -> bool {
        self.tiles.len() + self.placements + self.critters.len() > MAX_ENTRIES
    }

    /// A section of the two newer dialects.
    pub fn add_section(&mut self, record: &Record<'a>, report: &mut Report) {
        record.check_length(report);
        if self.is_full() {
            return;
        }
        let is_tile = record.text(&["$Proto"]).is_some_and(|name| name.starts_with(TILE_PREFIX));
        // A section's name may be a path, as in `[$Name/Item]`.
        match record.name.rsplit('/').next().unwrap_or_default() {
            "ProtoMap" => self.add_header(record),
            "Critter" => self.add_critter(record, report),
            "Item" if !is_tile => self.add_object(record, None, report),
            "Item" | "Tile" => self.add_tiles(record, report),
            _ => {}
        }
    }

    /// Only the first counts.
    pub fn add_header(&mut self, record: &Record<'a>) {
        self.header.get_or_insert_with(|| record.clone());
    }

    fn add_tiles(&mut self, record: &Record<'a>, report: &mut Report) {
        let (picture, line) =
            match record.text(&["$Proto"]).and_then(|name| name.strip_prefix(TILE_PREFIX)) {
                Some(picture) => (picture, record.line_of(&["$Proto"])),
                None => (record.text(&["PicMap"]).unwrap_or_default(), record.line_of(&["PicMap"])),
            };
        let is_roof = record.flag(&["IsRoof", "IsRoofTile"]).unwrap_or(false);
        let layer = record.number(&["Layer", "TileLayer"], report);
        for hex in hexes(record, report) {
            self.tiles.push(MapTile { hex, picture, is_roof, layer, line });
        }
    }

    pub fn add_critter(&mut self, record: &Record<'a>, report: &mut Report) {
        let is_dead = record
            .text(&["Critter_Cond", "Cond", "Condition"])
            .is_some_and(|value| value == "3" || value.ends_with("Dead"));
        self.critters.push(Critter {
            hex: hexes(record, report)[0],
            proto: record.text(PROTO_KEYS).unwrap_or_default(),
            is_dead,
            line: record.line_of(PROTO_KEYS),
        });
    }

    /// Leaves out an item that a critter or a container holds.
    pub fn add_object(
        &mut self,
        record: &Record<'a>,
        is_scenery: Option<bool>,
        report: &mut Report,
    ) {
        let is_held = record
            .text(&["Ownership", "Accessory"])
            .is_some_and(|owner| owner != "MapHex" && !owner.ends_with("HEX") && owner != "2");
        if is_held || record.number(&["ContainerUID"], report) != 0 {
            return;
        }
        // An id is kept as text, like a name, but it is still a fault if it is not a number.
        record.number(&["ProtoId"], report);
        // Some games put words or lists in these keys, so a value that is not a number is no error.
        let lenient = |keys: &[&str]| record.text(keys).and_then(record::number).unwrap_or(0);
        let object = Object {
            span: record.field(PROTO_KEYS).map_or_else(|| record.span(), |field| field.span()),
            proto: record.text(PROTO_KEYS).unwrap_or("0"),
            picture: record.text(&["PicMap", "PicMapName"]),
            is_scenery,
            hexes: hexes(record, report),
            passes: Passes {
                walkers: record.flag(&["NoBlock", "IsNoBlock"]),
                shots: record.flag(&["ShootThru", "IsShootThru"]),
                light: record.flag(&["LightThru", "IsLightThru"]),
            },
            starts_open: lenient(&["Item_LockerCondition", "LockerCondition"]) & 1 != 0,
            entrance: lenient(&["Scenery_ToEntire", "Grid_ToMapEntry", "Grid_ToMapEntire"]),
            facing: lenient(&["Scenery_ToDir", "Grid_ToMapDir"]),
            light: Light {
                distance: lenient(&["LightDistance"]),
                intensity: lenient(&["LightIntensity"]),
                colour: lenient(&["LightColor"]),
            },
            wiring: wiring(record),
        };
        self.placements += object.hexes.len();
        self.objects.push(object);
    }
}

/// Nothing if an object has neither a target nor a script.
fn wiring<'a>(record: &Record<'a>) -> Option<Box<Wiring<'a>>> {
    let target = record.nonempty_field(&["Scenery_ToMapPid", "Scenery_ToMap", "Grid_ToMap"]);
    let target = target.map(|field| (clipped(field.value.trim_matches('"')), field.span()));
    let script = record.nonempty_field(&["FuncName", "TriggerScript", "StaticScript"]);
    let script = script.map(|field| clipped(field.value));
    (target.is_some() || script.is_some()).then(|| Box::new(Wiring { target, script }))
}

/// The distinct hexes that a record is on: its own, and those of its `MultihexMesh`.
fn hexes(record: &Record<'_>, report: &mut Report) -> Vec<IVec2> {
    let own = record.pair("Hex", &["MapX", "HexX"], &["MapY", "HexY"], report);
    let mut hexes = vec![own];
    let Some(mesh) = record.field(&["MultihexMesh"]) else { return hexes };
    let Some(numbers) = mesh.numbers().filter(|numbers| numbers.len() % 2 == 0) else {
        let message = "MultihexMesh must be pairs of whole numbers";
        report.add(Diagnostic::error(Code::BadNumber, message).at(mesh.span()));
        return hexes;
    };
    hexes.extend(numbers.chunks_exact(2).map(IVec2::from_slice));
    hexes.sort_unstable_by_key(|hex| (hex.x, hex.y));
    hexes.dedup();
    // One past the limit is enough to have the map refused.
    hexes.truncate(MAX_ENTRIES + 1);
    hexes
}
