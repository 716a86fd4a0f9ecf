//! FOnline's `.fomap` files: towns, vaults and caves on a grid of hexes.
//!
//! A map lists tiles and objects, and each object names a prototype that says whether it blocks.
//! [`parse`] reads the four dialects into one form, [`protos`] finds the prototypes, [`occupancy`] works
//! out what stands on each hex, [`bricks`] turns hexes into square cells, and [`build`] gives them our art.
//! [`regions`] finds what is connected, [`travel`] follows the exits to the game's other maps, and
//! [`checks`] looks for what a mapper should mend.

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
mod summary;
mod travel;

use serde_json::Value;

pub(super) use options::FomapOptions;

use self::bricks::Bricks;
use self::build::{Looks, SceneryLines, Survey};
use self::checks::Findings;
use self::names::HexNames;
use self::occupancy::Occupancy;
use self::protos::Protos;
use self::regions::Regions;
use self::summary::Summary;
use self::travel::Travel;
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

fn read(context: &mut ReadContext<'_>) -> Option<LoadedMap> {
    let source = parse::source(context.text, &mut context.report)?;
    let protos = Protos::find(&source, context);
    let protos = context.or_report(protos)?;
    let occupancy = context.or_report(Occupancy::new(&source, &protos))?;
    context.or_report(occupancy.check_share(context.share))?;
    let regions = context.or_report(Regions::new(&occupancy))?;
    let bricks = Bricks::new(&occupancy);
    let travel = Travel::new(&source, &occupancy, &regions, context);
    let findings = Findings::of(&occupancy, &regions, &travel);
    let looks = Looks::new(&source, &occupancy);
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
    let summary = Summary::new(survey);
    findings.report(HexNames { origin: world.levels[0].names.origin() }, &mut context.report);
    Some(LoadedMap::new(world, Fomap { summary, protos, lines }))
}

impl Model for Fomap {
    fn format(&self) -> &'static str {
        "fomap"
    }

    fn json(&self) -> Value {
        self.summary.json()
    }

    fn facts(&self) -> Vec<(String, String)> {
        self.summary.facts()
    }

    fn identify(&self, world: &World, level: usize, hit: &Hit, text: &Text) -> Identity {
        let level = world.levels.get(level);
        level
            .and_then(|level| identify::identify(&self.protos, &self.lines, level, hit, text))
            .unwrap_or_default()
    }
}
