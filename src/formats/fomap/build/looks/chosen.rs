//! The look of each thing in one map.

use std::collections::HashMap;

use serde::Serialize;

use super::{Kind, Look};
use crate::formats::fomap::occupancy::{Occupancy, Occupant, Placement};
use crate::formats::fomap::parse::{Critter, MapTile, Source};
use crate::formats::fomap::protos::{ProtoKind, Protos, picture_name};

/// A look for each of the map's tiles, placements and critters, in the same order; nothing where a name
/// matches no row. A map repeats a few hundred names many times over, so each name is looked up once.
pub struct Looks {
    pub tiles: Vec<Option<Look>>,
    pub placements: Vec<Option<Look>>,
    pub critters: Vec<Option<Look>>,
}

/// How many of the things placed match no row, and how many there are.
#[derive(Debug, Default, Serialize)]
pub struct Unmatched {
    walls: [usize; 2],
    /// Those that block.
    props: [usize; 2],
    floors: [usize; 2],
}

impl Looks {
    pub fn new(source: &Source<'_>, occupancy: &Occupancy<'_>) -> Self {
        Self {
            tiles: of_tiles(&source.tiles),
            placements: of_placements(&occupancy.placements),
            critters: of_critters(&source.critters, occupancy.protos),
        }
    }

    pub fn unmatched(&self, source: &Source<'_>, occupancy: &Occupancy<'_>) -> Unmatched {
        let mut counts = Unmatched::default();
        let count = |[unmatched, total]: &mut [usize; 2], look: &Option<Look>| {
            *unmatched += usize::from(look.is_none());
            *total += 1;
        };
        for (placement, look) in occupancy.placements.iter().zip(&self.placements) {
            match placement.occupant {
                Occupant::Wall | Occupant::Masked => count(&mut counts.walls, look),
                Occupant::Prop => count(&mut counts.props, look),
                _ => {}
            }
        }
        let floors = source.tiles.iter().zip(&self.tiles).filter(|(tile, _)| !tile.is_roof);
        floors.for_each(|(_, look)| count(&mut counts.floors, look));
        counts
    }
}

fn of_tiles<'a>(tiles: &[MapTile<'a>]) -> Vec<Option<Look>> {
    let (mut floors, mut roofs) = (HashMap::new(), HashMap::new());
    let look = |tile: &MapTile<'a>| {
        let (kind, known) =
            if tile.is_roof { (Kind::Roof, &mut roofs) } else { (Kind::Floor, &mut floors) };
        // A short key is quicker, and the folder says nothing.
        let folder = tile.picture.bytes().rposition(|byte| matches!(byte, b'/' | b'\\'));
        let file = &tile.picture[folder.unwrap_or(0)..];
        *known.entry(file).or_insert_with(|| Look::find(kind, "", &picture_name(file)))
    };
    tiles.iter().map(look).collect()
}

/// The engine's own prototypes, such as blockers and entrances, have no look.
fn of_placements<'a>(placements: &[Placement<'a>]) -> Vec<Option<Look>> {
    let mut known = HashMap::new();
    let look = |it: &Placement<'a>| match it.proto.special {
        Some(_) => None,
        None => *known.entry((it.object.proto, it.object.picture)).or_insert_with(|| of_object(it)),
    };
    placements.iter().map(look).collect()
}

fn of_critters(critters: &[Critter<'_>], protos: &Protos) -> Vec<Option<Look>> {
    let mut known = HashMap::new();
    let names = critters.iter().map(|critter| critter.proto);
    names.map(|name| *known.entry(name).or_insert_with(|| of_critter(name, protos))).collect()
}

fn of_object(&Placement { object, proto, .. }: &Placement<'_>) -> Option<Look> {
    let kind = match proto.kind {
        ProtoKind::Wall => Kind::Wall,
        ProtoKind::Door => Kind::Door,
        _ => Kind::Prop,
    };
    // An object with a picture of its own may be nothing like its prototype.
    let own = object.picture.and_then(|path| Look::find(kind, "", &picture_name(path)));
    own.or_else(|| Look::find(kind, &proto.title, &proto.picture))
}

/// Failing a prototype, the map's own word for a critter is all there is: a name or a number.
fn of_critter(name: &str, protos: &Protos) -> Option<Look> {
    let proto = protos.critter(name);
    let by_proto = proto.and_then(|proto| Look::find(Kind::Critter, &proto.title, &proto.picture));
    by_proto.or_else(|| Look::find(Kind::Critter, "", name))
}
