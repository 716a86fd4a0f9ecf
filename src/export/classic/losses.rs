//! What a level loses when it becomes a classic map.

use crate::text::count;
use crate::world::{Flood, Footing, Height, SegmentKind, Shape, Tile, World};

/// Each kind of thing that the classic map lacks, with its number and what became of it.
pub fn losses(world: &World, index: usize, reach: &Flood, is_refined: bool) -> Vec<String> {
    let level = &world.levels[index];
    let tiles =
        |test: fn(&Tile) -> bool| level.tiles.map(test).values().iter().filter(|&&is| is).count();
    let segments = |kind: SegmentKind| {
        level.segments.iter().filter(|segment| segment.kind == kind && segment.blocks()).count()
    };
    let counted = [
        (world.levels.len() - 1, "other floor", "convert each with --floor"),
        (level.links().count(), "link", "what only stairs or teleporters led to is cut off"),
        (
            segments(SegmentKind::Wall) + segments(SegmentKind::Masked),
            "thin wall",
            if is_refined {
                "now a cell thick, on a grid twice as fine"
            } else {
                "merged into the solid walls, or left out"
            },
        ),
        (segments(SegmentKind::Door), "door", "now open floor"),
        (level.props.len(), "sprite", "left out"),
        (level.spawns.len(), "actor", "a classic map has no enemies, chests or items"),
        (world.exits().count(), "exit", "now plain floor"),
        (level.appearance.lamps.len(), "lamp", "left out"),
        (
            tiles(|tile| !matches!(tile.shape, Shape::Open | Shape::Void) && !tile.is_opaque()),
            "see-through cell",
            "now wall",
        ),
        (
            tiles(|tile| tile.shape == Shape::Open && tile.footing == Footing::Impassable),
            "impassable cell",
            "now wall",
        ),
        (tiles(|tile| tile.footing == Footing::Slow), "slow cell", "now plain floor"),
        (level.walkable_count() - reach.count(), "unreachable cell", "now wall"),
    ];
    let counted = counted.into_iter().filter(|&(number, ..)| number > 0);
    let mut lost: Vec<String> =
        counted.map(|(number, noun, fate)| format!("{}: {fate}", count(number, noun))).collect();
    let has_pictures = level
        .tiles
        .palette()
        .iter()
        .any(|tile| tile.is_walkable() && !world.materials[tile.floor].plain);
    if has_pictures {
        lost.push("floor and ceiling pictures, and all but the commonest walls'".to_owned());
    }
    let has_heights = |tile: &Tile| match tile.is_opaque() {
        true => tile.top != Height::WALL,
        false => (tile.floor_height, tile.ceiling_height) != (Height::ZERO, Height::WALL),
    };
    if tiles(has_heights) > 0 {
        let ledges =
            if is_refined && level.tiles.may_have_ledges() { ", and ledges are walls" } else { "" };
        lost.push(format!("heights: floors, ceilings and walls are now level{ledges}"));
    }
    if level.scale > 2.0 {
        lost.push(format!("the scale: walls were {:.1} cells high, and are now 1", level.scale));
    }
    lost
}
