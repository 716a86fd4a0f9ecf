//! What is worked out once for a level, so that no frame has to.

use glam::IVec2;

use super::Look;
use super::light_map::LightMap;
use crate::world::{Atmosphere, Grid, Level, MaterialId, Shape, Side, Tile, World};

/// The materials of a level's floor, or of its ceiling.
#[derive(Debug)]
pub enum FloorMap {
    /// One material wherever it can be seen, which spares the kernel a lookup.
    Uniform(MaterialId),
    /// An entry for each cell, inside a border one cell wide for the outside.
    PerCell(Grid<u32>),
}

impl FloorMap {
    /// The material index in an entry.
    pub fn material(entry: u32) -> usize {
        (entry & 0xffff) as usize
    }

    /// For how many cells in every direction from an entry's the material stays the same.
    pub fn reach(entry: u32) -> u32 {
        entry >> 16
    }
}

#[derive(Debug)]
pub struct LevelCache {
    /// How many cells away, counting diagonals as one, the nearest cell that a ray must look into is.
    pub clearance: Grid<u8>,
    pub floor: FloorMap,
    pub ceiling: FloorMap,
    pub light: LightMap,
    pub atmosphere: Atmosphere,
    pub has_sky: bool,
    pub has_animated_surfaces: bool,
}

impl LevelCache {
    pub fn new(world: &World, level: &Level, look: Look) -> Self {
        let palette = level.tiles.palette();
        let has_sky = palette.iter().any(|tile| tile.ceiling == MaterialId::SKY);
        let animated = |material: MaterialId| world.materials[material].frames.len() > 1;
        let animated_tile = |tile: &Tile| match tile.shape {
            Shape::Wall(faces) => faces.into_iter().any(animated),
            _ => animated(tile.floor) || animated(tile.ceiling),
        };
        let ((clearance, (floor, ceiling)), light) = rayon::join(
            || {
                let outside_shows = outside_shows(level);
                let floor_maps = (
                    floor_map(level, outside_shows, |tile| tile.floor),
                    floor_map(level, outside_shows, |tile| tile.ceiling),
                );
                (clearance(level, has_sky), floor_maps)
            },
            || {
                if look == Look::Lit { LightMap::bake(world, level) } else { LightMap::uniform() }
            },
        );
        let has_animated_surfaces = palette.iter().any(animated_tile)
            || level.segments.iter().any(|segment| animated(segment.material));
        Self {
            clearance,
            floor,
            ceiling,
            light,
            atmosphere: level.appearance.atmosphere,
            has_sky,
            has_animated_surfaces,
        }
    }
}

/// Whether a ray can get to void or beyond the grid.
fn outside_shows(level: &Level) -> bool {
    let is_outside =
        level.tiles.map(|tile| (!tile.is_opaque()).then_some(tile.shape == Shape::Void));
    let beyond = (!level.tiles.outside().is_opaque()).then_some(true);
    let borders_outside = |cell: IVec2| {
        Side::ALL
            .iter()
            .any(|side| *is_outside.get(cell + side.step()).unwrap_or(&beyond) == Some(true))
    };
    is_outside
        .cells()
        .zip(is_outside.values())
        .any(|(cell, &outside)| outside == Some(false) && borders_outside(cell))
}

fn floor_map(
    level: &Level,
    outside_shows: bool,
    material: impl Fn(&Tile) -> MaterialId,
) -> FloorMap {
    let tiles = &level.tiles;
    let shows = |tile: &&Tile| !tile.is_opaque() && (outside_shows || tile.shape != Shape::Void);
    let mut shown = tiles.palette().iter().filter(shows).map(&material);
    let first = shown.next().unwrap_or(MaterialId::VOID);
    if shown.all(|other| other == first) {
        return FloorMap::Uniform(first);
    }
    let by_cell = tiles.map(|tile| material(tile).index() as u32);
    let outside = material(tiles.outside()).index() as u32;
    let mut entries =
        Grid::from_fn(tiles.size() + 2, |cell| by_cell.get(cell - 1).copied().unwrap_or(outside));
    let mut reach = entries.map(|_| u8::MAX);
    mark_changes(&entries, &mut reach);
    spread_distances(&mut reach, u8::MAX);
    entries
        .values_mut()
        .iter_mut()
        .zip(reach.values())
        .for_each(|(entry, &reach)| *entry |= u32::from(reach) << 16);
    FloorMap::PerCell(entries)
}

fn clearance(level: &Level, has_sky: bool) -> Grid<u8> {
    let mut room = level
        .tiles
        .map(|tile| if matches!(tile.shape, Shape::Open | Shape::Void) { u8::MAX } else { 0 });
    for cell in level.segments.cells() {
        room[cell] = 0;
    }
    if has_sky {
        mark_changes(&level.tiles.map(|tile| tile.ceiling == MaterialId::SKY), &mut room);
    }
    spread_distances(&mut room, 0);
    room
}

/// Sets `marks` to 0 on both sides of every edge between two different values.
fn mark_changes<T: PartialEq>(values: &Grid<T>, marks: &mut Grid<u8>) {
    let (width, values, marks) = (values.size().x as usize, values.values(), marks.values_mut());
    for step in [1, width] {
        for (index, _) in
            values.iter().zip(&values[step..]).enumerate().filter(|(_, (here, next))| here != next)
        {
            (marks[index], marks[index + step]) = (0, 0);
        }
    }
}

/// The chessboard distance transform, in two sweeps: each cell gets its distance from the nearest 0.
/// Cells beyond the edges count as holding `beyond`.
fn spread_distances(distances: &mut Grid<u8>, beyond: u8) {
    let width = distances.size().x as usize;
    for _ in 0..2 {
        let mut above = vec![beyond; width + 2];
        for row in distances.values_mut().chunks_exact_mut(width) {
            let mut left = beyond;
            for (cell, above) in row.iter_mut().zip(above.windows(3)) {
                left = left.min(above[0].min(above[1]).min(above[2])).saturating_add(1).min(*cell);
                *cell = left;
            }
            above[1..=width].copy_from_slice(row);
        }
        distances.values_mut().reverse();
    }
}
