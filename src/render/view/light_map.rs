//! The light at every point of a level's floor, baked once and sampled smoothly.
//!
//! It holds the ambient light, the lamps with their shadows, and the darkening where the floor
//! meets a wall or goes under a roof. Walls and sprites take their light from the floor beside them.

use glam::{DVec2, IVec2, Vec3};
use rayon::prelude::*;

use super::light_baker::{LightBaker, LightLayers, MARGIN, pack, unpack};
use crate::texture::colour;
use crate::world::{Atmosphere, Grid, Level, World};

/// The share of light lost by a point that is wholly hemmed in by walls.
const OCCLUSION: f32 = 0.85;

/// The share of the sky's light that a roof keeps off.
const ROOF_SHADE: f32 = 0.26;

/// What light is multiplied by in cells that are not highlighted.
const DIMMED: Vec3 = Vec3::new(0.27, 0.28, 0.36);

/// The samples along one wall height, in a level that is small enough.
const SAMPLES_PER_WALL: f64 = 5.0;

/// A level with lamps gets a sample for each cell, whatever the limit, up to this many cells.
const MOST_CELLS_WITH_LAMPS: usize = 8 * LightMap::FINE;

/// The floor beside a wall is darkened by that wall, but its face should not be. So the face is
/// brightened by up to this share, which it reaches at an occlusion of [`BESIDE_WALL`] in 255.
const WALL_BRIGHTENING: f32 = 0.24;
const BESIDE_WALL: u8 = 64;

/// Light as `0xRRGGBB`, in which 128 shows a picture as it is.
#[derive(Debug)]
pub struct LightMap {
    pub samples: Grid<u32>,
    /// Samples per cell along each axis; 0 if the light is the same everywhere.
    pub density: i32,
    /// What the samples are mixed from, kept so that the time of day can change.
    layers: Option<LightLayers>,
}

impl LightMap {
    /// The most samples for a level that is played.
    pub const FINE: usize = 1 << 20;

    /// The most for one that is baked again after each stroke of the editor.
    pub const COARSE: usize = 1 << 18;

    /// The same light everywhere.
    pub fn uniform() -> Self {
        Self { samples: Grid::filled(IVec2::splat(2), pack(Vec3::ONE)), density: 0, layers: None }
    }

    /// The light of a level, in about `most` samples or fewer.
    pub fn bake(world: &World, level: &Level, most: usize) -> Self {
        let cells = level.tiles.size() + 2 * MARGIN;
        let mut map = match density(level, cells.x as usize * cells.y as usize, most) {
            None => Self::uniform(),
            Some(density) => {
                let size = cells * density;
                let layers = LightBaker { level, density, size }.bake(&world.materials);
                Self { samples: Grid::filled(size, 0), density, layers: Some(layers) }
            }
        };
        map.mix(&level.appearance.atmosphere, None);
        map
    }

    /// Works out the samples for an atmosphere. With `highlight`, shades all but the cells that it marks.
    pub fn mix(&mut self, atmosphere: &Atmosphere, highlight: Option<&Grid<bool>>) {
        let Some(layers) = &self.layers else {
            return self.samples.values_mut().fill(pack(atmosphere.ambient));
        };
        let (width, density) = (self.samples.size().x as usize, self.density);
        self.samples.values_mut().par_chunks_mut(width).enumerate().for_each(|(y, row)| {
            for (x, sample) in row.iter_mut().enumerate() {
                let share = |layer: &Grid<u8>| f32::from(layer.values()[y * width + x]) / 255.0;
                let light = |layer: &Grid<u32>| unpack(layer.values()[y * width + x]);
                let lamps = light(&layers.steady_lamps)
                    .max(light(&layers.night_lamps) * atmosphere.darkness);
                let ambient = atmosphere.ambient * (1.0 - ROOF_SHADE * share(&layers.roofs));
                let lit = ((ambient + lamps) * (1.0 - OCCLUSION * share(&layers.occlusion)))
                    .max(light(&layers.glows));
                let marked = highlight
                    .and_then(|cells| cells.get(IVec2::new(x as i32, y as i32) / density - MARGIN));
                *sample = pack(if marked == Some(&false) { lit * DIMMED } else { lit });
            }
        });
    }

    /// The position among the samples, where sample `n` lies at `n`.
    pub fn locate(&self, position: DVec2) -> DVec2 {
        (position + f64::from(MARGIN)) * f64::from(self.density) - 0.5
    }

    /// The light on the floor at a position: a bilinear blend of the four samples around it.
    #[inline]
    pub fn at(&self, position: DVec2) -> Vec3 {
        // With 8 bits after the point, and short of the last sample so that each has a next.
        let last = (self.samples.size() - 1) * 256 - 1;
        let at = (self.locate(position) * 256.0).as_ivec2().min(last).max(IVec2::ZERO);
        let (corner, weight, width) = (at >> 8_i32, at & 0xff, self.samples.size().x as usize);
        let near =
            &self.samples.values()[corner.y as usize * width + corner.x as usize..][..width + 2];
        let row = |first: usize| colour::mix(near[first], near[first + 1], weight.x as u32);
        unpack(colour::mix(row(0), row(width), weight.y as u32))
    }

    /// The light on a wall at `point` that faces `normal`.
    #[inline]
    pub fn beside(&self, point: DVec2, normal: DVec2) -> Vec3 {
        let Some(layers) = &self.layers else { return unpack(self.samples.values()[0]) };
        let near = point + normal * f64::from(self.density).recip();
        let occlusion = layers.occlusion.get((self.locate(point) + 0.5).as_ivec2());
        let occlusion = occlusion.map_or(0, |&share| share.min(BESIDE_WALL));
        self.at(near) * (1.0 + WALL_BRIGHTENING / f32::from(BESIDE_WALL) * f32::from(occlusion))
    }
}

/// The samples per cell along each axis: as many as `most` allows. Nothing if even one is too many.
fn density(level: &Level, cells: usize, most: usize) -> Option<i32> {
    let finest = (SAMPLES_PER_WALL / level.scale).ceil() as i32;
    let fits = |&density: &i32| (density * density) as usize * cells <= most;
    let must_be_lit = !level.appearance.lamps.is_empty() && cells <= MOST_CELLS_WITH_LAMPS;
    (1..=finest).rev().find(fits).or(must_be_lit.then_some(1))
}
