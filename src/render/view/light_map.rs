//! The light at every point of a level's floor, baked once and sampled smoothly.
//!
//! It holds the ambient light, the lamps with their shadows, and the darkening where the floor
//! meets a wall or goes under a roof. Walls and sprites take their light from the floor beside them.

use glam::{DVec2, IVec2, Vec3};

use crate::texture::colour;
use crate::world::{Grid, Lamp, Level, Material, MaterialId, Shape, World, cell_of, neighbourhood};

/// Cells of margin around the level, so that what lies beyond it is lit as the outside.
const MARGIN: i32 = 2;

/// Larger levels get fewer samples per cell, and beyond one per cell, none unless they have lamps.
const MAX_SAMPLES: usize = 1 << 20;

/// The share of light lost by a point that is wholly hemmed in by walls.
const OCCLUSION: f32 = 0.85;

/// The share of the sky's light that a roof keeps off.
const ROOF_SHADE: f32 = 0.26;

/// Light as `0xRRGGBB`, in which 128 shows a picture as it is.
#[derive(Debug)]
pub struct LightMap {
    pub samples: Grid<u32>,
    /// Samples per cell along each axis; 0 if the light is the same everywhere.
    pub density: i32,
}

impl LightMap {
    pub fn uniform(light: Vec3) -> Self {
        Self { samples: Grid::filled(IVec2::splat(2), pack(light)), density: 0 }
    }

    pub fn bake(world: &World, level: &Level) -> Self {
        let cells = level.tiles.size() + 2 * MARGIN;
        let fits = |density: i32| {
            (density * density) as usize * cells.x as usize * cells.y as usize <= MAX_SAMPLES
        };
        if !fits(1) && level.lamps.is_empty() {
            return Self::uniform(level.atmosphere.ambient);
        }
        let finest = (5.0 / level.scale).ceil() as i32;
        let density = (1..=finest).rev().find(|&density| fits(density)).unwrap_or(1);
        let bakery = Bakery { level, density, size: cells * density };

        let (occlusion, roofs, lamps) = (bakery.occlusion(), bakery.roofs(), bakery.lamps());
        let glow_of: Vec<u32> =
            world.materials.iter().map(|(_, material)| pack(glow(material))).collect();
        let glows = bakery.sample_tiles(|cell| glow_of[level.tiles.get(cell).floor.index()]);
        let samples = Grid::from_fn(bakery.size, |at| {
            let ambient =
                level.atmosphere.ambient * (1.0 - ROOF_SHADE * f32::from(roofs[at]) / 255.0);
            let light = (ambient + unpack(lamps[at]))
                * (1.0 - OCCLUSION * f32::from(occlusion[at]) / 255.0);
            pack(light.max(unpack(glows[at])))
        });
        Self { samples, density }
    }

    /// The position among the samples, where sample `n` lies at `n`.
    pub fn locate(&self, position: DVec2) -> DVec2 {
        (position + f64::from(MARGIN)) * f64::from(self.density) - 0.5
    }

    /// The light on the floor at a position.
    pub fn at(&self, position: DVec2) -> Vec3 {
        let at = self.locate(position).clamp(DVec2::ZERO, self.samples.size().as_dvec2() - 1.001);
        let corner = at.as_ivec2();
        let weight = ((at - corner.as_dvec2()) * 255.0).as_ivec2();
        let row =
            |at: IVec2| colour::mix(self.samples[at], self.samples[at + IVec2::X], weight.x as u32);
        unpack(colour::mix(row(corner), row(corner + IVec2::Y), weight.y as u32))
    }

    /// The light on a wall at `point` that faces `normal`.
    pub fn beside(&self, point: DVec2, normal: DVec2) -> Vec3 {
        match self.density {
            0 => self.at(point),
            // The floor there is in the wall's own contact shadow, which the wall is not.
            density => self.at(point + normal / f64::from(density)) * 1.24,
        }
    }
}

/// The light that a floor gives by itself: nearly enough to show it as painted, and of its own hue,
/// because the ceiling above shares it.
fn glow(material: &Material) -> Vec3 {
    if !material.glows {
        return Vec3::ZERO;
    }
    let mean = colour::to_vector(colour::mean(material.frames[0].pixels().iter().copied()));
    (mean / mean.max_element().max(0.01)).lerp(Vec3::ONE, 0.5) * 1.15
}

fn pack(light: Vec3) -> u32 {
    colour::from_vector(light * (128.0 / 255.0))
}

fn unpack(sample: u32) -> Vec3 {
    colour::to_vector(sample) * (255.0 / 128.0)
}

/// Makes the layers that a light map is mixed from.
struct Bakery<'a> {
    level: &'a Level,
    density: i32,
    size: IVec2,
}

impl Bakery<'_> {
    fn sample_at(&self, position: DVec2) -> IVec2 {
        cell_of((position + f64::from(MARGIN)) * f64::from(self.density))
    }

    fn position_of(&self, sample: IVec2) -> DVec2 {
        (sample.as_dvec2() + 0.5) / f64::from(self.density) - f64::from(MARGIN)
    }

    fn sample_tiles<T>(&self, value: impl Fn(IVec2) -> T) -> Grid<T> {
        Grid::from_fn(self.size, |at| value(at / self.density - MARGIN))
    }

    /// A length in wall heights, as at least one sample.
    fn samples_in(&self, length: f64) -> usize {
        (length * self.level.scale * f64::from(self.density)).round().max(1.0) as usize
    }

    /// How hemmed in each point is. Blurring the plan of the walls gives a half beside a wall, more
    /// in a corner and less around a pillar, much as true ambient occlusion would.
    fn occlusion(&self) -> Grid<u8> {
        let mut solid = self.sample_tiles(|cell| match self.level.tiles.get(cell).shape {
            Shape::Wall(_) => 255,
            Shape::Low(_) => 90,
            Shape::Screen(_) => 50,
            Shape::Open | Shape::Void | Shape::Boundary => 0,
        });
        let mut darken = |position: DVec2, amount: u8| {
            if let Some(sample) = solid.get_mut(self.sample_at(position)) {
                *sample = amount.max(*sample);
            }
        };
        let half = 0.5 / f64::from(self.density);
        for segment in self.level.segments.iter().filter(|segment| segment.is_opaque()) {
            let steps = (segment.a.distance(segment.b) / half).ceil().clamp(1.0, 1e5);
            let aside = (segment.b - segment.a).perp().normalize_or_zero() * half;
            for point in
                (0..=steps as u32).map(|step| segment.a.lerp(segment.b, f64::from(step) / steps))
            {
                darken(point + aside, 170);
                darken(point - aside, 170);
            }
        }
        // A ceiling shares the floor's light, and would show a prop's shadow too.
        let is_outdoors =
            |position: DVec2| self.level.tiles.get(cell_of(position)).ceiling == MaterialId::SKY;
        for prop in self
            .level
            .props
            .iter()
            .filter(|prop| prop.radius > 0.0 && is_outdoors(prop.sprite.position))
        {
            for offset in neighbourhood(IVec2::ZERO, 1) {
                darken(prop.sprite.position + offset.as_dvec2() * 0.6 * prop.radius, 130);
            }
        }
        let radius = self.samples_in(0.18);
        blur(&blur(&solid, radius), radius)
    }

    /// How far under a roof each point is, in a level that has a sky.
    fn roofs(&self) -> Grid<u8> {
        if self.level.tiles.palette().iter().all(|tile| tile.ceiling != MaterialId::SKY) {
            return Grid::filled(self.size, 0);
        }
        let roofed = self.sample_tiles(|cell| {
            if self.level.tiles.get(cell).ceiling == MaterialId::SKY { 0 } else { 255 }
        });
        blur(&roofed, self.samples_in(0.3))
    }

    /// The light of the lamps. Where they overlap, each channel takes the brightest.
    fn lamps(&self) -> Grid<u32> {
        let mut light = Grid::filled(self.size, 0);
        for lamp in &self.level.lamps {
            self.shine(lamp, &mut light);
        }
        // Averaging over open neighbours softens shadows. It also carries light a little way into
        // walls, so that their feet are not blended with darkness.
        let open = self.sample_tiles(|cell| !self.level.tiles.get(cell).is_opaque());
        let mut soft = Grid::filled(self.size, 0);
        let mut pending = Grid::filled(self.size, false);
        for (lit, _) in light.cells().zip(light.values()).filter(|&(_, &sample)| sample != 0) {
            for at in neighbourhood(lit, 1) {
                if pending.get_mut(at).is_some_and(|done| !std::mem::replace(done, true)) {
                    let around = neighbourhood(at, 1).filter(|&near| open.get(near) == Some(&true));
                    soft[at] = colour::mean(around.map(|near| light[near] | colour::OPAQUE));
                }
            }
        }
        soft
    }

    fn shine(&self, lamp: &Lamp, light: &mut Grid<u32>) {
        let reach = (lamp.reach * f64::from(self.density)).ceil() as i32;
        for at in neighbourhood(self.sample_at(lamp.position), reach) {
            let position = self.position_of(at);
            let strength = 1.0 - position.distance(lamp.position) / lamp.reach;
            let Some(sample) = light.get_mut(at).filter(|_| strength > 0.0) else { continue };
            let brighter = pack(unpack(*sample).max(lamp.colour * strength as f32));
            if brighter != *sample && self.level.clear_fraction(lamp.position, position) >= 1.0 {
                *sample = brighter;
            }
        }
    }
}

/// A box blur: along the columns, and then, by transposing, along the rows.
fn blur(source: &Grid<u8>, radius: usize) -> Grid<u8> {
    blur_and_transpose(&blur_and_transpose(source, radius), radius)
}

fn blur_and_transpose(source: &Grid<u8>, radius: usize) -> Grid<u8> {
    let (width, height) = (source.size().x as usize, source.size().y as usize);
    let mut result = Grid::filled(IVec2::new(source.size().y, source.size().x), 0);
    let share = (1usize << 16).div_ceil(2 * radius + 1);
    for (y, row) in source.values().chunks_exact(width).enumerate() {
        let padded = |x: usize| usize::from(row[x.saturating_sub(radius).min(width - 1)]);
        let mut sum: usize = (0..2 * radius).map(padded).sum();
        for (x, out) in result.values_mut().iter_mut().skip(y).step_by(height).enumerate() {
            sum += padded(x + 2 * radius);
            *out = ((sum * share) >> 16) as u8;
            sum -= padded(x);
        }
    }
    result
}
