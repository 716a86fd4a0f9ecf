//! What is worked out once for a level, so that no frame has to.

use glam::IVec2;

use super::Look;
use super::light_map::LightMap;
use crate::world::{Atmosphere, Grid, Level, MaterialId, Shape, Side, Tile, World};

/// The materials of a level's floor, or of its ceiling.
#[derive(Debug)]
pub enum Cover {
    /// One material wherever it can be seen, which spares the kernel a lookup.
    Uniform(MaterialId),
    /// Each cell's material index, inside a border one cell wide that holds the outside's.
    PerCell(Grid<u32>),
}

#[derive(Debug)]
pub struct Stage {
    /// How many cells away, counting diagonals as one, the nearest cell that a ray must look into is.
    pub clearance: Grid<u8>,
    pub floor: Cover,
    pub ceiling: Cover,
    pub light: LightMap,
    pub atmosphere: Atmosphere,
    pub has_sky: bool,
    pub has_animated_surfaces: bool,
}

impl Stage {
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
                let covers = (
                    cover(level, outside_shows, |tile| tile.floor),
                    cover(level, outside_shows, |tile| tile.ceiling),
                );
                (clearance(level, has_sky), covers)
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
            atmosphere: level.atmosphere,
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

fn cover(level: &Level, outside_shows: bool, material: impl Fn(&Tile) -> MaterialId) -> Cover {
    let tiles = &level.tiles;
    let shows = |tile: &&Tile| !tile.is_opaque() && (outside_shows || tile.shape != Shape::Void);
    let mut shown = tiles.palette().iter().filter(shows).map(&material);
    let first = shown.next().unwrap_or(MaterialId::VOID);
    if shown.all(|other| other == first) {
        return Cover::Uniform(first);
    }
    Cover::PerCell(Grid::from_fn(tiles.size() + 2, |cell| {
        material(tiles.get(cell - 1)).index() as u32
    }))
}

/// The chessboard distance transform, in two sweeps.
fn clearance(level: &Level, has_sky: bool) -> Grid<u8> {
    let tiles = &level.tiles;
    let mut room =
        tiles.map(|tile| if matches!(tile.shape, Shape::Open | Shape::Void) { u8::MAX } else { 0 });
    for cell in level.segments.cells() {
        room[cell] = 0;
    }
    if has_sky {
        let open_air = tiles.map(|tile| tile.ceiling == MaterialId::SKY);
        for (cell, here) in open_air.cells().zip(open_air.values()) {
            for next in [cell + IVec2::X, cell + IVec2::Y] {
                if open_air.get(next).is_some_and(|there| there != here) {
                    (room[cell], room[next]) = (0, 0);
                }
            }
        }
    }
    let width = tiles.size().x as usize;
    for _ in 0..2 {
        sweep(room.values_mut(), width);
        room.values_mut().reverse();
    }
    room
}

/// Carries distances rightwards and downwards. Beyond the edges, the distance is 0.
fn sweep(room: &mut [u8], width: usize) {
    let mut above = vec![0u8; width + 2];
    for row in room.chunks_exact_mut(width) {
        let mut left = 0u8;
        for (cell, above) in row.iter_mut().zip(above.windows(3)) {
            left = left.min(above[0]).min(above[1]).min(above[2]).saturating_add(1).min(*cell);
            *cell = left;
        }
        above[1..=width].copy_from_slice(row);
    }
}
