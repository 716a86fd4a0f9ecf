//! Any level as a closed `.cub` map of the classic format, with its four textures.

mod cells;
mod losses;
mod textures;

use std::collections::HashMap;

use glam::IVec2;

pub use textures::{TextureFormat, folder_name, folder_named_in};

use self::cells::Cells;
use self::losses::losses;
use crate::formats::cub::CLASSIC_SIDE;
use crate::texture::{Art, Picture, colour};
use crate::world::{DoorOpenness, Flood, Level, MaterialId, Shape, Side, World};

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
    if squeezed {
        let size = format!("{CLASSIC_SIDE} x {CLASSIC_SIDE}");
        lost.push(format!("its proportions: repeated rows or columns were dropped to fit {size}"));
    }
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
