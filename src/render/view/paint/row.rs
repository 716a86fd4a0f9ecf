//! What is the same all along one row of floor or ceiling.
//!
//! All of a row's floor is at one depth. So positions, and with them texture coordinates, change by
//! a constant step from pixel to pixel, and mip level and fog do not change at all.

use glam::{DVec2, IVec2};

use super::super::atlas::MipTable;
use super::super::floor_map::FloorMap;
use super::super::packet::LANES;
use super::super::sectors::{Plane, PlaneKind};
use super::super::{FrameContext, Projection};
use super::{Lanes, pixels};
use crate::texture::colour;
use crate::world::cell_of;

/// Rows at the horizon are drawn as if this deep, so that offsets from the eye fit in 16.16 bits.
const FARTHEST: f64 = 8000.0;

/// A dimmer ceiling makes a room feel higher. A plain colour from the file is not dimmed.
const CEILING_BRIGHTNESS: f32 = 0.72;

/// 1, as a number with 32 bits after the point.
const ONE: f64 = (1u64 << 32) as f64;

/// A number that changes steadily along a row, with 32 bits after the point.
#[derive(Clone, Copy)]
pub struct Ramp {
    start: i64,
    step: i64,
}

impl Ramp {
    /// The x and y of `start + step * column`.
    fn pair(start: DVec2, step: DVec2) -> [Self; 2] {
        let fixed = |value: f64| (value * ONE) as i64;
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

/// One row of the screen on one plane.
pub struct Row<'a> {
    pub depth: f64,
    pub mip_table: &'a MipTable,
    /// The cell that the eye is in. Counting from here keeps positions small in any level.
    pub eye_cell: IVec2,
    /// The x and y of each pixel's point on the plane, in cells from the corner of that cell.
    pub offset: [Ramp; 2],
    /// The columns that one cell takes along each axis.
    columns_per_cell: DVec2,
    /// The same points in pictures, so that their fractions are `u` and `v`.
    texture: [Ramp; 2],
    /// The share of the light that gets through the fog, in fractions of 65,536.
    pub clearness: u32,
    /// What the fog adds, as `0xRRGGBB`.
    pub fog: u32,
}

impl<'a> Row<'a> {
    pub fn new(context: &'a FrameContext<'_>, plane: &Plane, y: i32) -> Self {
        let (projection, level, cache) = (&context.projection, context.level, context.cache);
        let depth = projection.plane_depth(plane.height, y).min(FARTHEST);
        let repeat = level.appearance.floor_repeat.filter(|_| plane.kind == PlaneKind::Floor);
        let repeat = repeat.unwrap_or(DVec2::splat(level.scale));
        let first = projection.origin + depth * projection.ray(0);
        let step = depth / projection.focal * projection.right;
        let eye_cell = cell_of(projection.origin);
        let pixels_across = size_on_screen(projection, repeat.max_element(), depth, y);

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

    /// The stretch that begins at a column: as far as the edge of its cell, and that cell's reach more.
    #[inline(always)]
    pub fn stretch(&self, FloorMap { entries }: &FloorMap, column: usize) -> Stretch {
        let at = self.offset.map(|ramp| ramp.at(column));
        let cell = self.eye_cell + 1 + IVec2::from(at.map(|at| (at >> 32) as i32));
        let entry = entries[cell.clamp(IVec2::ZERO, entries.size() - 1)];
        let [along_x, along_y] = [0, 1].map(|axis| {
            // The complement of a fraction is what is left of the cell.
            let fraction = at[axis] as u32;
            let to_edge = if self.offset[axis].step < 0 { fraction } else { !fraction };
            let cells = f64::from(FloorMap::reach(entry)) + f64::from(to_edge) / ONE;
            cells * self.columns_per_cell[axis]
        });
        let columns = usize::from(along_x.min(along_y) as u16) + 1;
        Stretch { material: FloorMap::material(entry), columns }
    }

    /// The index in a floor map of the cell at each of eight columns from `left` on.
    #[inline(always)]
    pub fn cells<L: Lanes>(&self, FloorMap { entries }: &FloorMap, left: usize) -> L {
        let (eye, last) = (self.eye_cell + 1, entries.size() - 1);
        let x = self.offset[0].values::<L>(left, 1).sar::<16>().add(L::splat(eye.x as u32));
        let y = self.offset[1].values::<L>(left, 1).sar::<16>().add(L::splat(eye.y as u32));
        y.clamp(last.y).mul(L::splat(entries.size().x as u32)).add(x.clamp(last.x))
    }
}

/// The size in pixels by which to choose the mip level of a picture `cells` across, in the row `y`.
///
/// Seen at a slant, a floor's picture is much shorter on screen than it is wide. A level chosen by its
/// width would shimmer, and one chosen by its height would blur. So its width is multiplied by the
/// power 3/4 of twice the slope at which it is seen.
fn size_on_screen(projection: &Projection, cells: f64, depth: f64, y: i32) -> f64 {
    let width = cells * projection.focal / depth;
    let root = (2.0 * projection.above_horizon(y).abs() / projection.focal).min(1.0).sqrt();
    width * root * root.sqrt()
}
