//! Finds the record that made a thing in the level.
//!
//! A map has tens of thousands of records, and few are ever asked about. So they are not kept, and
//! the text is read again for each question.

use glam::IVec2;

use super::build::SceneryLines;
use super::hex;
use super::occupancy::{Occupancy, Occupant, Placement};
use super::parse::{self, Critter, MapTile, Source};
use super::protos::Protos;
use crate::diagnostic::{Policy, Report};
use crate::formats::Identity;
use crate::text::Text;
use crate::world::{Hit, Level, Part, SegmentKind};

/// Nothing for what cub3d added, such as the ground where there is no tile.
pub fn identify(
    protos: &Protos,
    lines: &SceneryLines,
    level: &Level,
    hit: &Hit,
    text: &Text,
) -> Option<Identity> {
    if !level.tiles.contains(hit.cell) {
        return None;
    }
    let source = parse::source(text, &mut Report::new(Policy::default()))?;
    let occupancy = Occupancy::new(&source, protos).ok()?;
    let cell = hit.cell + level.names.origin();
    let hex = hex::of_cell(cell);
    match hit.part {
        Part::Wall => blocker(&occupancy, hex),
        Part::Floor => {
            let exit = occupancy.exits().find(|exit| exit.hex == hex);
            exit.map(object).or_else(|| uppermost_tile(&source, cell, false))
        }
        Part::Ceiling => uppermost_tile(&source, cell, true),
        Part::Prop(index) => {
            let line = *lines.props.get(index)?;
            let found = source.critters.iter().find(|critter| critter.line == line);
            found.map(critter).or_else(|| object_of_line(&occupancy, line, hex))
        }
        Part::Segment(index) => {
            let door = object_of_line(&occupancy, *lines.segments.get(index)?, hex)?;
            Some(match level.segments.get(index)?.kind {
                SegmentKind::Door => door,
                _ => Identity { name: format!("lintel over {}", door.name), ..door },
            })
        }
        Part::Actor(_) => None,
    }
}

/// What fills a blocked hex. Of equals, one that stands on it counts before one that reaches it
/// from nearby, and then the last in the file, which is the one drawn.
fn blocker(occupancy: &Occupancy<'_>, hex: IVec2) -> Option<Identity> {
    let occupant = occupancy.hexes.get(hex)?;
    let fills_it = |placement: &&Placement<'_>| {
        let mut does = false;
        placement.each_hex(|at, with| does |= at == hex && with == occupant);
        does
    };
    let found = occupancy.placements.iter().filter(fills_it).max_by_key(|it| it.hex == hex);
    found.map(object).or_else(|| {
        let area = occupancy.header.scroll_area.filter(|_| occupant == Occupant::Boundary)?;
        Some(Identity {
            name: "ScrollAxialArea".into(),
            picture: None,
            lines: vec![area.span.line],
        })
    })
}

/// The object that a line names. If it is on many hexes, that nearest to `hex`.
fn object_of_line(occupancy: &Occupancy<'_>, line: usize, hex: IVec2) -> Option<Identity> {
    let placements = occupancy.placements.iter().filter(|it| it.object.span.line == line);
    placements.min_by_key(|it| it.hex.distance_squared(hex)).map(object)
}

/// The floor tile or roof that shows in a cell: of those in the highest layer, the last in the file.
fn uppermost_tile(source: &Source<'_>, cell: IVec2, is_roof: bool) -> Option<Identity> {
    let covers = |tile: &&MapTile<'_>| tile.is_roof == is_roof && tile.cells().contains(cell);
    let tile = source.tiles.iter().filter(covers).max_by_key(|tile| tile.layer)?;
    Some(record(if is_roof { "roof" } else { "tile" }, tile.hex, tile.picture, tile.line))
}

fn object(&Placement { hex, object, proto, .. }: &Placement<'_>) -> Identity {
    let what = format!("{} ({})", object.proto, proto.label());
    record(&what, hex, object.picture.unwrap_or(&proto.pic_map), object.span.line)
}

fn critter(critter: &Critter<'_>) -> Identity {
    record(&format!("{} (critter)", critter.proto), critter.hex, "", critter.line)
}

/// `picture` is empty if there is none.
fn record(what: &str, hex: IVec2, picture: &str, line: usize) -> Identity {
    Identity {
        name: format!("{what} at hex {},{}", hex.x, hex.y),
        picture: (!picture.is_empty()).then(|| picture.into()),
        lines: vec![line],
    }
}
