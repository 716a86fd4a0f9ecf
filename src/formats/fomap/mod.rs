//! FOnline's `.fomap` files: towns, vaults and caves on a grid of hexes.
//!
//! A map lists tiles and objects, and each object names a prototype that says whether it blocks.
//! [`parse`] reads the four dialects into one form, [`protos`] finds the prototypes, [`occupancy`] works
//! out what stands on each hex, [`bricks`] turns hexes into square cells, and [`build`] gives them our art.
//! [`travel`] follows the exits to the game's other maps.

mod bricks;
mod build;
mod checks;
mod hex;
mod identify;
mod names;
mod occupancy;
mod options;
mod parse;
mod protos;
mod read_log;
mod regions;
mod travel;

use serde::Serialize;
use serde_json::{Map, Value, json};

pub(super) use options::FomapOptions;

use self::bricks::Bricks;
use self::build::{Looks, SceneryLines, Survey, Unmatched};
use self::checks::Findings;
use self::names::HexNames;
use self::occupancy::Occupancy;
use self::protos::Protos;
use self::regions::Regions;
use self::travel::{LinkSummary, Travel};
use super::{Format, Identity, LoadedMap, Model, ReadContext};
use crate::text::Text;
use crate::world::{Hit, World};

pub(super) const FORMAT: Format = Format { extensions: &["fomap"], folder_rule: None, read };

/// What is kept of a map once its world is built.
#[derive(Debug)]
struct Fomap {
    summary: Summary,
    protos: Protos,
    lines: SceneryLines,
}

/// What `info` says of a map.
#[derive(Debug, Serialize)]
struct Summary {
    dialect: &'static str,
    /// Where the prototypes came from.
    protos: String,
    width: i32,
    height: i32,
    tiles: usize,
    roofs: usize,
    critters: usize,
    doors: usize,
    entires: usize,
    blocked: usize,
    spawn_x: i32,
    spawn_y: i32,
    reachable: usize,
    solid_cells: usize,
    unmatched: Unmatched,
    /// The name of the location that lists it.
    location: Option<String>,
    links: Vec<LinkSummary>,
    /// Every line of the header, as it is written.
    #[serde(skip)]
    header: Vec<(String, String)>,
}

fn read(context: &mut ReadContext<'_>) -> Option<LoadedMap> {
    let source = parse::source(context.text, &mut context.report)?;
    let protos = Protos::find(&source, context);
    let protos = context.or_report(protos)?;
    let occupancy = context.or_report(Occupancy::new(&source, &protos))?;
    let regions = context.or_report(Regions::new(&occupancy))?;
    let bricks = Bricks::new(&occupancy);
    let travel = Travel::new(&source, &occupancy, &regions, context);
    let findings = Findings::of(&occupancy, &regions, &travel);
    let looks = Looks::new(&source, &protos, &occupancy);
    let survey = Survey {
        source: &source,
        occupancy: &occupancy,
        regions: &regions,
        bricks: &bricks,
        travel: &travel,
        findings: &findings,
        looks: &looks,
    };
    let (world, lines) = build::world(context.stem(), survey, context.options);
    let names = HexNames { origin: world.levels[0].names.origin() };
    findings.report(names, &mut context.report);

    let roofs = source.tiles.iter().filter(|tile| tile.is_roof).count();
    let summary = Summary {
        dialect: source.dialect.name(),
        protos: protos.origin().into(),
        width: source.header.size.x,
        height: source.header.size.y,
        tiles: source.tiles.len() - roofs,
        roofs,
        critters: source.critters.len(),
        doors: occupancy
            .placements
            .iter()
            .filter(|placement| placement.proto.kind == protos::ProtoKind::Door)
            .count(),
        entires: occupancy.entrances().count(),
        blocked: occupancy.blocked_count(),
        spawn_x: regions.start.x,
        spawn_y: regions.start.y,
        reachable: regions.reachable_count(&occupancy),
        solid_cells: bricks.solid_count(),
        location: travel.location().map(|location| location.name.clone()),
        links: travel.links(),
        unmatched: looks.unmatched(&source, &occupancy),
        header: source.header.lines,
    };
    Some(LoadedMap::new(world, Fomap { summary, protos, lines }))
}

impl Model for Fomap {
    fn format(&self) -> &'static str {
        "fomap"
    }

    fn json(&self) -> Value {
        let mut object = json!(self.summary);
        object["header"] = self
            .summary
            .header
            .iter()
            .map(|(key, value)| (key.clone(), json!(value)))
            .collect::<Map<_, _>>()
            .into();
        object
    }

    fn facts(&self) -> Vec<(String, String)> {
        let Summary {
            width,
            height,
            tiles,
            roofs,
            critters,
            doors,
            entires,
            blocked,
            reachable,
            ..
        } = &self.summary;
        let facts = [
            ("dialect", self.summary.dialect.to_owned()),
            (
                "prototypes",
                self.summary.protos.replace("table:", "none; estimated from the id table "),
            ),
            ("hexes", format!("{width} x {height}, {blocked} blocked, {reachable} reachable")),
            (
                "contents",
                format!(
                    "{tiles} floor tiles, {roofs} roof tiles, {critters} critters, {doors} doors, {entires} entrances"
                ),
            ),
        ];
        let link =
            |it: &LinkSummary| format!("{}:{}", it.map.as_deref().unwrap_or("?"), it.entrance);
        let links = Vec::from_iter(self.summary.links.iter().map(link)).join(", ");
        let location = self.summary.location.clone().unwrap_or_default();
        facts
            .into_iter()
            .chain([("location", location), ("leads to", links)])
            .filter(|(_, value)| !value.is_empty())
            .map(|(heading, value)| (heading.to_owned(), value))
            .chain(self.summary.header.iter().cloned())
            .collect()
    }

    fn identify(&self, world: &World, level: usize, hit: &Hit, text: &Text) -> Identity {
        let level = world.levels.get(level);
        level
            .and_then(|level| identify::identify(&self.protos, &self.lines, level, hit, text))
            .unwrap_or_default()
    }
}
