//! Turns records into tiles, objects and critters.

use glam::IVec2;

use super::record::{self, Record};
use super::source::{Critter, Light, MapTile, Object, Passes, Wiring};
use crate::diagnostic::{Code, Diagnostic, Report};

/// The most tiles and objects in a map. The largest real ones have under a twentieth of this.
pub const MAX_ENTRIES: usize = 1_500_000;

/// The parts of a map, as they are found.
#[derive(Default)]
pub struct Gathered<'a> {
    pub header: Option<Record<'a>>,
    pub tiles: Vec<MapTile<'a>>,
    pub objects: Vec<Object<'a>>,
    pub critters: Vec<Critter<'a>>,
    /// Hexes of objects.
    placements: usize,
}

impl<'a> Gathered<'a> {
    pub fn is_full(&self) -> bool {
        self.tiles.len() + self.placements + self.critters.len() > MAX_ENTRIES
    }

    /// A section of the two newer dialects.
    pub fn add_section(&mut self, record: &Record<'a>, report: &mut Report) {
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
                let line =
                    record.line_of(&[if proto.starts_with("tile_") { "$Proto" } else { "PicMap" }]);
                self.tiles.extend(hexes(record, report).into_iter().map(|hex| MapTile {
                    hex,
                    picture,
                    is_roof,
                    layer,
                    line,
                }));
            }
            _ => {}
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
        record.number(&["ProtoId"], report);
        let proto = record.field(PROTO_KEYS);
        // Some games put words or lists in these keys, so a value that is not a number is no error.
        let lenient = |keys: &[&str]| record.text(keys).and_then(record::number).unwrap_or(0);
        let target = record.name_in(&["Scenery_ToMapPid", "Scenery_ToMap", "Grid_ToMap"]);
        let target = target.map(|field| (field.value.trim_matches('"'), field.span()));
        let script = record.name_in(&["FuncName", "TriggerScript", "StaticScript"]);
        let script = script.map(|field| field.value);
        let object = Object {
            span: proto.map_or_else(|| record.span(), |field| field.span()),
            proto: proto.map_or("0", |field| field.value),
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
            wiring: (target.is_some() || script.is_some())
                .then(|| Box::new(Wiring { target, script })),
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
