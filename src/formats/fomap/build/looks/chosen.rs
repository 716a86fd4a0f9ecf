//! The look of each thing in one map.

use std::collections::HashMap;

use serde::Serialize;

use super::super::super::occupancy::{Occupancy, Occupant, Placement};
use super::super::super::parse::{Critter, Source};
use super::super::super::protos::{ProtoKind, Protos, picture_name};
use super::{Kind, Look};

/// Each list runs beside the map's own, and has nothing where a name matches no row. A map repeats a
/// few hundred names many times over, so each name is looked up once.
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
    pub fn new(source: &Source<'_>, protos: &Protos, occupancy: &Occupancy<'_>) -> Self {
        let (mut tiles, mut objects, mut critters) =
            ([HashMap::new(), HashMap::new()], HashMap::new(), HashMap::new());
        let tiles = source.tiles.iter().map(|tile| {
            let kind = if tile.is_roof { Kind::Roof } else { Kind::Floor };
            // A short key is quicker, and the folder says nothing.
            let folder = tile.picture.bytes().rposition(|byte| matches!(byte, b'/' | b'\\'));
            let file = &tile.picture[folder.unwrap_or(0)..];
            *tiles[usize::from(tile.is_roof)]
                .entry(file)
                .or_insert_with(|| Look::find(kind, "", &picture_name(file)))
        });
        let placements = occupancy.placements.iter().map(|it| {
            let key = it.proto.special.is_none().then_some((it.object.proto, it.object.picture))?;
            *objects.entry(key).or_insert_with(|| of_object(it))
        });
        let critters = (source.critters.iter())
            .map(|it| *critters.entry(it.proto).or_insert_with(|| of_critter(it, protos)));
        Self {
            tiles: tiles.collect(),
            placements: placements.collect(),
            critters: critters.collect(),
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
fn of_critter(critter: &Critter<'_>, protos: &Protos) -> Option<Look> {
    let proto = protos.critter(critter.proto);
    (proto.and_then(|proto| Look::find(Kind::Critter, &proto.title, &proto.picture)))
        .or_else(|| Look::find(Kind::Critter, "", critter.proto))
}
