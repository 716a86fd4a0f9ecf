//! What is the same all along one row of floor or ceiling.
//!
//! All of a row's floor is at one depth. So positions, and with them texture coordinates, change by
//! a constant step from pixel to pixel, and mip level and fog do not change at all.

use glam::{DVec2, IVec2};

use super::super::FrameContext;
use super::super::atlas::MipTable;
use super::super::floor_map::FloorMap;
use super::super::sectors::{Plane, PlaneKind};
use super::super::span::LANES;
use super::{Lanes, pixels};
use crate::texture::colour;
use crate::world::cell_of;

/// Rows at the horizon are drawn as if this deep, so that offsets from the eye fit in 16.16 bits.
const FARTHEST: f64 = 8000.0;

/// A dimmer ceiling makes a room feel higher. A plain colour from the file is not dimmed.
const CEILING_BRIGHTNESS: f32 = 0.72;

/// A number that changes steadily along a row, with 32 bits after the point.
#[derive(Clone, Copy)]
pub struct Ramp {
    start: i64,
    step: i64,
}

impl Ramp {
    /// The x and y of `start + step * column`.
    fn pair(start: DVec2, step: DVec2) -> [Self; 2] {
        let fixed = |value: f64| (value * (1u64 << 32) as f64) as i64;
        [0, 1].map(|axis| Self { start: fixed(start[axis]), step: fixed(step[axis]) })
    }

    #[inline(always)]
    fn at(self, column: usize) -> i64 {
        self.start.wrapping_add(self.step.wrapping_mul(column as i64))
    }

    /// The fractions, in 32 bits, at the first eight columns.
    #[inline(always)]
    fn fractions<L: Lanes>(self) -> L {
        L::ramp(self.start as u32, self.step as u32)
    }

    /// The values, in 16.16 bits, at every `stride`th column from `left` on.
    #[inline(always)]
    pub fn values<L: Lanes>(self, left: usize, stride: usize) -> L {
        L::ramp((self.at(left) >> 16) as u32, (self.step.wrapping_mul(stride as i64) >> 16) as u32)
    }
}

/// Places in a picture, in 32-bit fractions, that change steadily along a row.
#[derive(Clone, Copy)]
pub struct TextureRamp<L> {
    /// The `u` and `v` of the first group of columns.
    first: [L; 2],
    /// What they gain from one group to the next.
    per_group: [u32; 2],
}

impl<L: Lanes> TextureRamp<L> {
    #[inline(always)]
    pub fn uv(self, group: usize) -> L {
        let u = self.first[0].add(L::splat(self.per_group[0].wrapping_mul(group as u32)));
        let v = self.first[1].add(L::splat(self.per_group[1].wrapping_mul(group as u32)));
        pixels::uv(u, v)
    }
}

/// Some columns of a row that are sure to show one material.
pub struct Stretch {
    pub material: usize,
    /// At least one.
    pub columns: usize,
}

pub struct Row<'a> {
    pub depth: f64,
    pub mip_table: &'a MipTable,
    pub eye_cell: IVec2,
    /// In cells from the corner of the eye's cell.
    pub offset: [Ramp; 2],
    /// The columns that one cell takes along each axis.
    columns_per_cell: DVec2,
    /// In pictures.
    texture: [Ramp; 2],
    /// The share of the light that gets through the fog, in fractions of 65,536.
    pub clearness: u32,
    pub fog: u32,
}

impl<'a> Row<'a> {
    pub fn new(context: &'a FrameContext<'_>, plane: &Plane, y: i32) -> Self {
        let (projection, level, cache) = (&context.projection, context.level, context.cache);
        let above_horizon = projection.horizon - (f64::from(y) + 0.5);
        let depth = projection.plane_depth(plane.height, y).min(FARTHEST);
        let repeat = level.appearance.floor_repeat.filter(|_| plane.kind == PlaneKind::Floor);
        let repeat = repeat.unwrap_or(DVec2::splat(level.scale));
        let (first, step) = (
            projection.origin + depth * projection.ray(0),
            depth / projection.focal * projection.right,
        );
        let eye_cell = cell_of(projection.origin);
        // Seen at a slant, a floor picture is much shorter on screen than it is wide. A mip level
        // chosen by its width would shimmer, and one chosen by its height would blur. This is a
        // size between the two.
        let squash = (2.0 * above_horizon.abs() / projection.focal).min(1.0).sqrt();
        let pixels_across =
            repeat.max_element() * projection.focal / depth * squash * squash.sqrt();

        let fog = context.fog_at(depth);
        let is_plain = plane.material.is_some_and(|it| context.world.materials[it].plain);
        let is_dim = plane.kind == PlaneKind::Ceiling && !is_plain;
        let brightness = if is_dim { CEILING_BRIGHTNESS } else { 1.0 };
        Self {
            depth,
            mip_table: context.atlas.mip_table(pixels_across),
            eye_cell,
            offset: Ramp::pair(first - eye_cell.as_dvec2(), step),
            columns_per_cell: step.abs().max(DVec2::splat(1e-9)).recip(),
            texture: Ramp::pair(first / repeat, step / repeat),
            clearness: ((1.0 - fog) * brightness * 65535.0) as u32,
            fog: colour::from_vector(cache.atmosphere.fog * fog),
        }
    }

    /// The places in a picture along the row.
    #[inline(always)]
    pub fn texture<L: Lanes>(&self) -> TextureRamp<L> {
        let [u, v] = self.texture;
        TextureRamp {
            first: [u.fractions(), v.fractions()],
            per_group: [u, v].map(|ramp| (ramp.step as u32).wrapping_mul(LANES as u32)),
        }
    }

    /// The stretch that begins at a column. The floor map knows how far each cell is from a different one.
    #[inline(always)]
    pub fn stretch(&self, FloorMap(floor_map): &FloorMap, column: usize) -> Stretch {
        let at = self.offset.map(|ramp| ramp.at(column));
        let cell = self.eye_cell + 1 + IVec2::from(at.map(|at| (at >> 32) as i32));
        let entry = floor_map[cell.clamp(IVec2::ZERO, floor_map.size() - 1)];
        let columns = [0, 1].map(|axis| {
            let to_edge =
                if self.offset[axis].step < 0 { at[axis] as u32 } else { !(at[axis] as u32) };
            (f64::from(FloorMap::reach(entry)) + f64::from(to_edge) / (1u64 << 32) as f64)
                * self.columns_per_cell[axis]
        });
        let columns = usize::from(columns[0].min(columns[1]) as u16) + 1;
        Stretch { material: FloorMap::material(entry), columns }
    }

    /// The index in `floor_map` of the cell at eight columns from `left` on.
    #[inline(always)]
    pub fn cells<L: Lanes>(&self, FloorMap(floor_map): &FloorMap, left: usize) -> L {
        let (first, last) = (self.eye_cell + 1, floor_map.size() - 1);
        let x = self.offset[0]
            .values::<L>(left, 1)
            .sar::<16>()
            .add(L::splat(first.x as u32))
            .clamp(last.x);
        let y = self.offset[1]
            .values::<L>(left, 1)
            .sar::<16>()
            .add(L::splat(first.y as u32))
            .clamp(last.y);
        y.mul(L::splat(floor_map.size().x as u32)).add(x)
    }
}
