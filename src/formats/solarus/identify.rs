//! Finds the group that made a thing in a dungeon.

use super::layout::DungeonLayout;
use super::minimap;
use crate::formats::Identity;
use crate::world::{Hit, LinkKind, Part, Spawn, Spot, World};

/// Nothing for what cub3d added: ceilings, furniture, teleporters and ordinary enemies.
pub fn identify(
    layout: &DungeonLayout,
    world: &World,
    level: usize,
    hit: &Hit,
) -> Option<Identity> {
    let (floor, built) = (layout.floors.get(level)?, world.levels.get(level)?);
    let dungeon = &layout.dungeon;
    let group = Identity {
        name: format!("dungeon_{}.floor_{}", dungeon.number, floor.number),
        picture: floor.sketch_is_plan.then(|| minimap::file_name(dungeon.number, floor.number)),
        lines: vec![dungeon.floors[&floor.number].span.line],
    };
    match hit.part {
        Part::Wall | Part::Floor => Some(group),
        // A wall carries on up to the ceiling as a lintel.
        Part::Ceiling => (!floor.is_walkable(hit.cell)).then_some(group),
        // The first props are those of the links.
        Part::Prop(index) => (built.links().nth(index)?.kind == LinkKind::Stairs)
            .then(|| Identity { name: format!("stairs of {}", group.name), ..group }),
        Part::Actor(index) => marker(layout, level, &built.spawns, index),
        Part::Segment(_) => None,
    }
}

/// The chest or boss that a spawn was made from. Only their spawns are lasting.
fn marker(
    layout: &DungeonLayout,
    level: usize,
    spawns: &[Spawn],
    index: usize,
) -> Option<Identity> {
    let spawn = spawns.get(index).filter(|spawn| spawn.is_lasting)?;
    let (spot, is_boss) = (Spot { level, cell: spawn.cell }, spawn.kind.is_enemy());
    // The chests of one cell are spawned in the file's order, and so are its bosses.
    let is_alike = |it: &&Spawn| it.cell == spawn.cell && it.kind.is_enemy() == is_boss;
    let earlier = spawns[..index].iter().filter(is_alike).count();
    let mut alike =
        layout.placed.iter().filter(|it| it.spot == spot && it.marker.kind.is_boss() == is_boss);
    let marker = &alike.nth(earlier)?.marker;
    Some(Identity { name: marker.group.clone(), picture: None, lines: vec![marker.span.line] })
}
