//! Any level as a closed `.cub` map of the classic format, with its four textures.

mod cells;
mod textures;

use std::collections::HashMap;

use glam::IVec2;

pub use textures::{TextureFormat, folder_name, folder_named_in};

use self::cells::Cells;
use crate::formats::cub::CLASSIC_SIDE;
use crate::text::count;
use crate::texture::{Art, Picture, colour};
use crate::world::{
    DoorOpenness, Flood, Footing, Height, Level, MaterialId, SegmentKind, Shape, Side, Tile, World,
};

/// The longest side of a texture that is written.
const TEXTURE_SIDE: u32 = 1024;

/// The walls' keys, in their usual order.
const WALL_KEYS: [(&str, Side); 4] =
    [("NO", Side::North), ("SO", Side::South), ("WE", Side::West), ("EA", Side::East)];

/// A map ready to be written.
#[derive(Debug)]
pub struct Converted {
    /// The `.cub` file.
    pub map: String,
    /// Its size in cells.
    pub size: IVec2,
    /// Each texture's path from the map's folder, and its picture.
    pub textures: Vec<(String, Picture)>,
    /// What the classic format cannot hold, in words.
    pub lost: Vec<String>,
}

impl Converted {
    /// Whether the original program would accept its size.
    pub fn fits(&self) -> bool {
        self.size.max_element() <= CLASSIC_SIDE
    }
}

/// Converts one level. Its textures go in a folder named after `name`.
///
/// The floor is whatever the player can get to, by any means. Two cells of it are connected in the
/// result exactly if they are connected on this level.
pub fn convert(world: &World, index: usize, name: &str, format: TextureFormat) -> Converted {
    let (level, start) = (&world.levels[index], world.start_on(index));
    let reach = &world.reach()[index];
    let mut cells = Cells::new(level, reach, start.spot().cell);
    let squeezed = cells.squeeze_to(CLASSIC_SIDE);

    let folder = folder_name(name);
    let paths = Side::ALL.map(|side| format!("{folder}/{}.{}", side.name(), format.extension()));
    let textures = WALL_KEYS.map(|(_, side)| {
        (paths[side as usize].clone(), texture(world, wall_seen(level, reach, side)))
    });
    let floors = || {
        level.tiles.cells().filter(|&cell| reach.reaches(cell)).map(|cell| level.tiles.get(cell))
    };
    let mean_colour = |material: Option<MaterialId>| {
        let material = material
            .filter(|&material| material != MaterialId::SKY)
            .unwrap_or(level.appearance.atmosphere.sky);
        colour::mean(world.materials[material].frames[0].pixels().iter().copied())
    };
    let floor = mean_colour(commonest(floors().map(|tile| tile.floor)));
    let ceiling = mean_colour(commonest(floors().map(|tile| tile.ceiling)));
    let nearness = |side: &Side| side.step().as_dvec2().dot(start.forward());
    let facing = Side::ALL
        .into_iter()
        .max_by(|a, b| nearness(a).total_cmp(&nearness(b)))
        .unwrap_or(Side::North);
    let map =
        header(&paths, floor, ceiling) + &cells.to_text(['N', 'E', 'S', 'W'][facing as usize]);

    let mut lost = losses(world, index, reach, cells.is_refined);
    lost.extend(squeezed.then(|| format!("its proportions: repeated rows or columns were dropped to fit {CLASSIC_SIDE} x {CLASSIC_SIDE}")));
    Converted { map, size: cells.size(), textures: textures.into(), lost }
}

/// All that comes before the grid. The textures' paths are from the map's folder, clockwise from north.
pub fn header(paths: &[String; 4], floor: u32, ceiling: u32) -> String {
    let walls = WALL_KEYS.map(|(key, side)| format!("{key} ./{}\n", paths[side as usize]));
    let [floor, ceiling] = [floor, ceiling].map(|colour| {
        let [_, red, green, blue] = colour.to_be_bytes();
        format!("{red},{green},{blue}")
    });
    format!("{}\nF {floor}\nC {ceiling}\n\n", walls.concat())
}

fn commonest(materials: impl Iterator<Item = MaterialId>) -> Option<MaterialId> {
    let mut counts: HashMap<MaterialId, usize> = HashMap::new();
    materials.for_each(|material| *counts.entry(material).or_default() += 1);
    counts
        .into_iter()
        .max_by_key(|&(material, count)| (count, material.index()))
        .map(|(material, _)| material)
}

/// The material that a player facing `side` most often has in front of them.
fn wall_seen(level: &Level, reach: &Flood, side: Side) -> Option<MaterialId> {
    commonest(level.tiles.cells().filter(|&cell| reach.reaches(cell)).filter_map(|cell| {
        let ahead = level.tiles.get(cell + side.step());
        match ahead.shape {
            _ if level.has_segment_between(cell, cell + side.step(), DoorOpenness::AllOpen) => {
                level.segments.at(cell).next().map(|(_, segment)| segment.material)
            }
            Shape::Wall(faces) if ahead.is_opaque() => Some(faces[side as usize]),
            _ => None,
        }
    }))
}

fn texture(world: &World, material: Option<MaterialId>) -> Picture {
    let mut picture = Picture::clone(
        material.map_or(Art::Greystone.picture(), |material| &world.materials[material].frames[0]),
    );
    while picture.width().max(picture.height()) > TEXTURE_SIDE {
        picture = picture.halved();
    }
    picture
}

fn losses(world: &World, index: usize, reach: &Flood, is_refined: bool) -> Vec<String> {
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
    lost.extend(
        has_pictures
            .then(|| "floor and ceiling pictures, and all but the commonest walls'".to_owned()),
    );
    let has_heights = |tile: &Tile| match tile.is_opaque() {
        true => tile.top != Height::WALL,
        false => (tile.floor_height, tile.ceiling_height) != (Height::ZERO, Height::WALL),
    };
    if tiles(has_heights) > 0 {
        let ledges =
            if is_refined && level.tiles.may_have_ledges() { ", and ledges are walls" } else { "" };
        lost.push(format!("heights: floors, ceilings and walls are now level{ledges}"));
    }
    lost.extend(
        (level.scale > 2.0)
            .then(|| format!("the scale: walls were {:.1} cells high, and are now 1", level.scale)),
    );
    lost
}
