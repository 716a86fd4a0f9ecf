//! Gathers a map's exit grids, stairs, ladders and elevators into exits.
//!
//! Each hex of such an object is a piece. Nearby pieces of one kind and one target are one exit.

use std::collections::{HashMap, HashSet};

use glam::IVec2;

use super::super::hex;
use super::super::occupancy::{Occupancy, Placement};
use super::super::parse::{Dialect, Object};
use super::super::protos::{GridType, ProtoKind, Special};
use super::super::regions::Regions;
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::world::{connected_cells, neighbourhood};

/// A painted grid is a picture several hexes wide, so the hexes of one exit may be this far apart.
const SPREAD: i32 = 3;

/// The most exits of one map.
const MAX_EXITS: usize = 2000;

/// The most hexes in all of them. Each gives a trigger to the hundred or so cells around it.
const MAX_PIECES: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ExitKind {
    /// The only kind that is taken by walking onto it.
    Grid,
    /// The picture of a grid, with nothing under it that the engine would act on.
    Paint,
    Stairs,
    Ladder,
    Elevator,
    /// Scenery that looks like an exit, with which a game marks edges that its scripts watch.
    Edge,
}

impl ExitKind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Grid | Self::Paint | Self::Edge => "exit",
            Self::Stairs => "staircase",
            Self::Ladder => "ladder",
            Self::Elevator => "elevator",
        }
    }

    /// Whether the player uses it, as opposed to walking onto it.
    pub fn is_used(self) -> bool {
        !matches!(self, Self::Grid | Self::Paint)
    }
}

/// Where an exit says that it leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target<'a> {
    /// A map, by name or by number, and an entrance there.
    Map {
        name: &'a str,
        entrance: i32,
    },
    WorldMap,
    /// A script decides.
    Script,
    Nowhere,
}

/// Nearby hexes that lead the same way to the same place.
#[derive(Debug)]
pub struct Exit<'a> {
    pub kind: ExitKind,
    pub target: Target<'a>,
    /// At least one. The first is the earliest in the file.
    pub hexes: Vec<IVec2>,
    /// Whether players can get to it, with every door open.
    pub is_reached: bool,
    /// What gives its first hex its target.
    pub object: &'a Object<'a>,
}

/// The exits, in the file's order. Paint that nobody can reach is left out.
pub fn find<'a>(
    occupancy: &'a Occupancy<'a>,
    regions: &Regions,
    dialect: Dialect,
    report: &mut Report,
) -> Vec<Exit<'a>> {
    let mut warn = |limit: usize, things: &str, first_lost: &Object<'_>| {
        let message = format!("The map has over {limit} {things}, and the rest are left out");
        report.warn(Diagnostic::warning(Code::TooLarge, message).at(first_lost.span));
    };
    let mut pieces = pieces(occupancy, dialect);
    if let Some(piece) = pieces.get(MAX_PIECES) {
        warn(MAX_PIECES, "hexes of exits", piece.object);
        pieces.truncate(MAX_PIECES);
    }
    let mut exits = join(pieces, regions);
    drop_accessories(&mut exits);
    if let Some(exit) = exits.get(MAX_EXITS) {
        warn(MAX_EXITS, "exits", exit.object);
        exits.truncate(MAX_EXITS);
    }
    exits
}

/// Floods from each piece that is not yet in an exit to the like pieces near it.
fn join<'a>(pieces: Vec<Piece<'a>>, regions: &Regions) -> Vec<Exit<'a>> {
    let mut unseen: HashSet<_> = pieces.iter().map(|it| (it.hex, it.kind, it.target)).collect();
    let mut exits = Vec::new();
    for Piece { hex, kind, target, object } in pieces {
        let take = |near: IVec2| unseen.remove(&(near, kind, target));
        let hexes = connected_cells(hex, |hex| neighbourhood(hex, SPREAD), take);
        // Stairs may block their own hex, and are used from beside it.
        let is_reached = hexes.iter().any(|&hex| {
            regions.is_entered(hex)
                || kind.is_used() && hex::within_two(hex).any(|near| regions.is_entered(near))
        });
        if is_reached || (!hexes.is_empty() && kind != ExitKind::Paint) {
            exits.push(Exit { kind, target, hexes, is_reached, object });
        }
    }
    exits
}

/// Drops what is only a part of another exit: the paint beside a grid, and the steps of a staircase
/// beside the one step that has its target.
fn drop_accessories(exits: &mut Vec<Exit<'_>>) {
    let hexes_of = |is_wanted: fn(&Exit<'_>) -> bool| -> HashSet<IVec2> {
        exits.iter().filter(|it| is_wanted(it)).flat_map(|it| it.hexes.iter().copied()).collect()
    };
    let grids = hexes_of(|it| it.kind == ExitKind::Grid);
    let linked = hexes_of(|it| it.kind.is_used() && matches!(it.target, Target::Map { .. }));
    exits.retain(|exit| {
        let others = match (exit.kind, exit.target) {
            (ExitKind::Paint, _) => &grids,
            (ExitKind::Grid, _) | (_, Target::Map { .. }) => return true,
            _ => &linked,
        };
        let mut around = exit.hexes.iter().flat_map(|&hex| neighbourhood(hex, SPREAD));
        !around.any(|near| others.contains(&near))
    });
}

/// One hex of an exit.
struct Piece<'a> {
    hex: IVec2,
    kind: ExitKind,
    target: Target<'a>,
    object: &'a Object<'a>,
}

/// In the file's order, with those that only a script makes exits last.
fn pieces<'a>(occupancy: &'a Occupancy<'a>, dialect: Dialect) -> Vec<Piece<'a>> {
    // Where grids share a hex, the older engines ask the first, and the newer ones each in turn.
    let is_old = matches!(dialect, Dialect::Classic | Dialect::Named);
    let mut deciding: HashMap<IVec2, &Object<'_>> = HashMap::new();
    for &Placement { hex, object, .. } in occupancy.exits() {
        let first = deciding.entry(hex).or_insert(object);
        if !is_old && first.target().is_none() {
            *first = object;
        }
    }
    let grids = occupancy.exits().map(|placement| {
        let (hex, kind) = (placement.hex, kind_of(placement, is_old));
        let decides_itself =
            kind == ExitKind::Paint || !is_old && placement.object.target().is_some();
        let object = if decides_itself { placement.object } else { deciding[&hex] };
        let target = match (kind, object.target()) {
            (ExitKind::Paint, _) => Target::Nowhere,
            (_, Some(name)) => Target::Map { name, entrance: object.entrance },
            (ExitKind::Elevator, None) => Target::Script,
            _ if kind.is_used() && placement.object.script().is_some() => Target::Script,
            _ => Target::WorldMap,
        };
        Piece { hex, kind, target, object }
    });
    let scripted = occupancy.placements.iter().filter_map(|placement| {
        let (kind, Placement { hex, object, .. }) = (scripted_kind(placement)?, *placement);
        Some(Piece { hex, kind, target: Target::Script, object })
    });
    grids.chain(scripted).collect()
}

/// What is no grid and still leads out. Most elevators are triggers that run a script of that name.
fn scripted_kind(Placement { object, proto, .. }: &Placement<'_>) -> Option<ExitKind> {
    match (proto.special, object.script()) {
        (Some(Special::Marker), Some(script)) => {
            script.to_lowercase().contains("elevator").then_some(ExitKind::Elevator)
        }
        (None, _) if proto.kind == ProtoKind::Scenery && proto.picture.starts_with("exit") => {
            (!proto.picture.contains("sign")).then_some(ExitKind::Edge)
        }
        _ => None,
    }
}

/// `Grid_Type` is unreliable in the newer games, so the picture's name has a say too.
/// Those names are short: `lad` for a ladder, and `hol` for a hole.
fn kind_of(Placement { proto, .. }: &Placement<'_>, is_old: bool) -> ExitKind {
    let shows = |words: &[&str]| words.iter().any(|word| proto.picture.contains(word));
    match (proto.special, proto.grid_type) {
        (Some(Special::PaintedExit), _) if is_old => ExitKind::Paint,
        (Some(_), _) => ExitKind::Grid,
        // A game's own grid that is not proto 2049 is only a picture too.
        (_, GridType::Exit) if is_old => ExitKind::Paint,
        (_, GridType::Exit) => ExitKind::Grid,
        (_, said) if said == GridType::Elevator || shows(&["elev"]) => ExitKind::Elevator,
        (_, said) if said == GridType::Ladder || shows(&["lad", "hol", "sewer"]) => {
            ExitKind::Ladder
        }
        _ => ExitKind::Stairs,
    }
}
