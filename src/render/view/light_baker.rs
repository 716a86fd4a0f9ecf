//! Makes the layers that a [light map](super::light_map) is mixed from.
//!
//! Each is a grid of samples over the level's plan. The shade of walls and roofs is only a blurred
//! drawing of where they are. Lamps cast true shadows, by tracing a line to each sample in reach.

use glam::{DVec2, IVec2, Vec3};

use crate::texture::colour;
use crate::world::{
    DoorOpenness, Grid, Lamp, Level, Material, MaterialId, Materials, Prop, SegmentKind, Shape,
    Sprite, Tile, cell_of, neighbourhood,
};

/// Cells of margin around the level, so that what lies beyond it is lit as the outside.
pub const MARGIN: i32 = 2;

/// The most tests between a lamp and a sample, so that a map full of lamps cannot hang.
const LAMP_BUDGET: f64 = 2e7;

/// How far the shade of a wall and of a roof is blurred, in wall heights.
const OCCLUSION_BLUR: f64 = 0.18;
const ROOF_BLUR: f64 = 0.3;

/// How much of a sample each thing fills, out of 255, and so how much it shades the floor around it.
const WALL: u8 = 255;
const THIN_WALL: u8 = 170;
const PROP: u8 = 130;
const LOW_BLOCK: u8 = 90;
const FENCE: u8 = 50;

/// What does not depend on the time of day, for each sample.
#[derive(Debug)]
pub struct LightLayers {
    /// How hemmed in by walls it is, 0 to 255.
    pub occlusion: Grid<u8>,
    /// How far under a roof it is, 0 to 255.
    pub roofs: Grid<u8>,
    /// The light of the lamps that always burn, as [`pack`] gives it.
    pub steady_lamps: Grid<u32>,
    /// The same for those that are lit as it gets dark.
    pub night_lamps: Grid<u32>,
    /// The same for floors that glow.
    pub glows: Grid<u32>,
}

pub struct LightBaker<'a> {
    pub level: &'a Level,
    /// Samples per cell along each axis.
    pub density: i32,
    /// Samples in all, the margin included.
    pub size: IVec2,
}

impl LightBaker<'_> {
    pub fn bake(&self, materials: &Materials) -> LightLayers {
        let glow_of: Vec<u32> =
            materials.iter().map(|(_, material)| pack(glow(material))).collect();
        let glows = || self.sample_tiles(|tile| glow_of[tile.floor.index()]);
        let ((occlusion, roofs, glows), (steady_lamps, night_lamps)) = rayon::join(
            || (self.occlusion(), self.roofs(), glows()),
            || (self.lamps(false), self.lamps(true)),
        );
        LightLayers { occlusion, roofs, steady_lamps, night_lamps, glows }
    }

    fn sample_at(&self, position: DVec2) -> IVec2 {
        cell_of((position + f64::from(MARGIN)) * f64::from(self.density))
    }

    fn position_of(&self, sample: IVec2) -> DVec2 {
        (sample.as_dvec2() + 0.5) / f64::from(self.density) - f64::from(MARGIN)
    }

    /// For each sample, some property of the tile that it is on.
    fn sample_tiles<T: Copy>(&self, property: impl Fn(&Tile) -> T) -> Grid<T> {
        let tiles = &self.level.tiles;
        let (by_cell, outside) = (tiles.map(&property), property(tiles.outside()));
        // Dividing is slow, so it is done once for each row and column.
        let cell =
            Vec::from_iter((0..self.size.max_element()).map(|at| at / self.density - MARGIN));
        Grid::from_fn(self.size, |at| {
            *by_cell.get(IVec2::new(cell[at.x as usize], cell[at.y as usize])).unwrap_or(&outside)
        })
    }

    /// A length in wall heights, as at least one sample.
    fn samples_in(&self, length: f64) -> usize {
        (length * self.level.scale * f64::from(self.density)).round().max(1.0) as usize
    }

    /// How hemmed in each point is. Blurring the plan of the walls gives a half beside a wall, more
    /// in a corner and less around a pillar, much as true ambient occlusion would.
    fn occlusion(&self) -> Grid<u8> {
        let mut solid = self.sample_tiles(|tile| match tile.shape {
            Shape::Wall(_) if tile.is_opaque() => WALL,
            Shape::Wall(_) => LOW_BLOCK,
            Shape::Masked(_) => FENCE,
            Shape::Open | Shape::Void | Shape::Boundary => 0,
        });
        self.draw_thin_walls(&mut solid);
        self.draw_props(&mut solid);
        let radius = self.samples_in(OCCLUSION_BLUR);
        blur(&blur(&solid, radius), radius)
    }

    /// Fills the samples on both sides of each thin wall, in steps of half a sample.
    fn draw_thin_walls(&self, solid: &mut Grid<u8>) {
        let half = 0.5 / f64::from(self.density);
        let segments = self.level.segments.iter();
        for wall in segments.filter(|it| it.kind == SegmentKind::Wall && it.is_opaque()) {
            let steps = (wall.a.distance(wall.b) / half).ceil().clamp(1.0, 1e5);
            let aside = (wall.b - wall.a).perp().normalize_or_zero() * half;
            for step in 0..=steps as u32 {
                let point = wall.a.lerp(wall.b, f64::from(step) / steps);
                self.plot(solid, point + aside, THIN_WALL);
                self.plot(solid, point - aside, THIN_WALL);
            }
        }
    }

    /// Fills nine points under each solid prop that is outdoors. Indoors, the ceiling is lit by the
    /// same samples, so the shadow would show on it too.
    fn draw_props(&self, solid: &mut Grid<u8>) {
        for &Prop { sprite: Sprite { position, .. }, radius } in self.level.props.iter() {
            if radius > 0.0 && self.level.tiles.get(cell_of(position)).ceiling == MaterialId::SKY {
                for offset in neighbourhood(IVec2::ZERO, 1) {
                    self.plot(solid, position + offset.as_dvec2() * 0.6 * radius, PROP);
                }
            }
        }
    }

    /// Raises the sample at a position to at least `amount`.
    fn plot(&self, solid: &mut Grid<u8>, position: DVec2, amount: u8) {
        if let Some(sample) = solid.get_mut(self.sample_at(position)) {
            *sample = amount.max(*sample);
        }
    }

    /// How far under a roof each point is, in a level that has a sky.
    fn roofs(&self) -> Grid<u8> {
        if self.level.tiles.palette().iter().all(|tile| tile.ceiling != MaterialId::SKY) {
            return Grid::filled(self.size, 0);
        }
        let roofed =
            self.sample_tiles(|tile| if tile.ceiling == MaterialId::SKY { 0 } else { 255 });
        blur(&roofed, self.samples_in(ROOF_BLUR))
    }

    /// The light of the lamps. Where they overlap, each channel takes the brightest.
    fn lamps(&self, night_only: bool) -> Grid<u32> {
        let mut light = Grid::filled(self.size, 0);
        let all = &self.level.appearance.lamps;
        let lamps = || all.iter().filter(|lamp| lamp.night_only == night_only);
        if lamps().next().is_none() {
            return light;
        }
        let mut budget = LAMP_BUDGET;
        for lamp in lamps() {
            budget -= (2.0 * lamp.reach * f64::from(self.density)).powi(2);
            if budget > 0.0 {
                self.shine(lamp, &mut light);
            }
        }
        self.soften(&light)
    }

    /// Gives each sample the mean of its open neighbours, which softens shadows. It also carries
    /// light a little way into walls, so that their feet are not blended with darkness.
    fn soften(&self, light: &Grid<u32>) -> Grid<u32> {
        let open = self.sample_tiles(|tile| !tile.is_opaque());
        let (mut soft, mut done) = (Grid::filled(self.size, 0), Grid::filled(self.size, false));
        // Most samples are dark, so only those beside a lit one are worked out.
        for (lit, _) in light.cells().zip(light.values()).filter(|&(_, &sample)| sample != 0) {
            for at in neighbourhood(lit, 1) {
                if done.get(at) == Some(&false) {
                    let around = neighbourhood(at, 1).filter(|&near| open.get(near) == Some(&true));
                    soft[at] = colour::mean(around.map(|near| light[near] | colour::OPAQUE));
                    done[at] = true;
                }
            }
        }
        soft
    }

    /// Adds one lamp, whose light falls steadily to nothing at its reach.
    fn shine(&self, lamp: &Lamp, light: &mut Grid<u32>) {
        let reach = (lamp.reach * f64::from(self.density)).ceil() as i32;
        for at in neighbourhood(self.sample_at(lamp.position), reach) {
            let position = self.position_of(at);
            let strength = 1.0 - position.distance(lamp.position) / lamp.reach;
            let Some(sample) = light.get_mut(at).filter(|_| strength > 0.0) else { continue };
            let brighter = pack(unpack(*sample).max(lamp.colour * strength as f32));
            if brighter != *sample
                && self.level.is_clear(lamp.position, position, DoorOpenness::AllOpen)
            {
                *sample = brighter;
            }
        }
    }
}

/// The light of a glowing floor, such as lava. The ceiling above gets the same light, so it is tinted
/// with the floor's colour, and not plain white.
fn glow(material: &Material) -> Vec3 {
    if !material.glows {
        return Vec3::ZERO;
    }
    let mean = colour::to_vector(colour::mean(material.frames[0].pixels().iter().copied()));
    (mean / mean.max_element().max(0.01)).lerp(Vec3::ONE, 0.5) * 1.15
}

/// A box blur: along the rows, and then, by transposing, along the columns.
fn blur(source: &Grid<u8>, radius: usize) -> Grid<u8> {
    blur_and_transpose(&blur_and_transpose(source, radius), radius)
}

/// Slides a box along each row, keeping a running sum, and writes the means down a column.
fn blur_and_transpose(source: &Grid<u8>, radius: usize) -> Grid<u8> {
    let (width, height) = (source.size().x as usize, source.size().y as usize);
    let mut result = Grid::filled(IVec2::new(source.size().y, source.size().x), 0);
    // One over the box's width, with 16 bits after the point.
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

/// Light as a sample: `0xRRGGBB`, in which 128 is 1.
pub fn pack(light: Vec3) -> u32 {
    colour::from_vector(light * (128.0 / 255.0))
}

pub fn unpack(sample: u32) -> Vec3 {
    colour::to_vector(sample) * (255.0 / 128.0)
}
