//! Paints the floor, the ceiling and the sky, a row at a time.
//!
//! All of a row's floor is at one depth, so positions, and with them texture coordinates, change by
//! a constant step from pixel to pixel; mip level and fog do not change at all. Light and the cell
//! underfoot change slowly, and are looked up only at the edges of each group of eight pixels.

use std::f64::consts::TAU;

use glam::{DVec2, Vec3};

use super::super::atlas::{Detail, Texels};
use super::super::cast::SKY_REPEATS;
use super::super::light_map::LightMap;
use super::super::shade::Shade;
use super::super::span::{ColumnGroup, LANES, PerLane};
use super::super::stage::Cover;
use super::super::{Look, Shot};
use super::Lanes;
use super::pixels::{self, Channels};
use crate::texture::colour;
use crate::world::{Grid, MaterialId, cell_of};

/// Rows at the horizon are drawn as if this deep, so that offsets from the eye fit in 16.16 bits.
const FARTHEST: f64 = 8000.0;

/// Eight edges, looked up together, enclose seven groups.
const GROUPS_PER_LOOKUP: usize = LANES - 1;

const SKY: u32 = 0;

/// A number that changes steadily along a row, with 32 bits after the point.
#[derive(Clone, Copy)]
struct Ramp {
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

    /// The fractions, in 32 bits, at eight columns from `left` on.
    #[inline(always)]
    fn fractions<L: Lanes>(self, left: usize) -> L {
        L::ramp(self.at(left) as u32, self.step as u32)
    }

    /// The values, in 16.16 bits, at every `stride`th column from `left` on.
    #[inline(always)]
    fn values<L: Lanes>(self, left: usize, stride: i64) -> L {
        L::ramp((self.at(left) >> 16) as u32, (self.step.wrapping_mul(stride) >> 16) as u32)
    }
}

/// What is the same all along one row.
struct Row<'a> {
    atlas: &'a [u32],
    cover: &'a Cover,
    detail: &'a Detail,
    /// In cells from the corner of the eye's cell.
    offset: [Ramp; 2],
    eye_cell: [i32; 2],
    /// In pictures.
    texture: [Ramp; 2],
    light_map: &'a LightMap,
    /// The corner of the eye's cell on the light map, in 24.8 bits.
    light_origin: [i32; 2],
    /// What fog leaves of the light, in fractions of 65,536.
    clearness: u32,
    fog: u32,
    sky: Texels,
    /// This row's `v << 16` in the sky's picture.
    sky_v: u32,
    sky_shade: Shade,
}

impl<'a> Row<'a> {
    fn new(shot: &'a Shot<'_>, y: i32) -> Self {
        let (projection, level, stage) = (&shot.projection, shot.level, shot.stage);
        let above_horizon = projection.horizon - (f64::from(y) + 0.5);
        let depth = projection.plane_depth(y).min(FARTHEST);
        let (cover, repeat) = match above_horizon < 0.0 {
            true => (&stage.floor, level.floor_repeat.unwrap_or(DVec2::splat(level.scale))),
            false => (&stage.ceiling, DVec2::splat(level.scale)),
        };
        let (first, step) = (
            projection.origin + depth * projection.ray(0),
            depth / projection.focal * projection.right,
        );
        let corner = cell_of(projection.origin).as_dvec2();
        // A picture on the floor is squashed more from top to bottom than from side to side.
        let squash = (above_horizon.abs() / projection.focal).min(1.0);
        let pixels_across =
            repeat.max_element() * projection.focal / depth * (2.0 * squash).min(1.0).powf(0.75);

        let fog = shot.fog_at(depth);
        // A dimmer ceiling makes a room feel higher. A stated colour is left as it was stated.
        let is_plain =
            matches!(cover, &Cover::Uniform(material) if shot.world.materials[material].plain);
        let brightness = if above_horizon > 0.0 && !is_plain { 0.72 } else { 1.0 };
        let sky_pixels = projection.focal * TAU / SKY_REPEATS;
        let sky = shot.atlas.get(stage.atmosphere.sky, sky_pixels);
        let sky_height = sky_pixels * f64::from(sky.height()) / f64::from(sky.width());
        let sky_light = if shot.look == Look::Lit { stage.atmosphere.sky_light } else { Vec3::ONE };
        Self {
            atlas: shot.atlas.texels(),
            cover,
            detail: shot.atlas.detail(pixels_across),
            offset: Ramp::pair(first - corner, step),
            eye_cell: corner.as_ivec2().to_array(),
            texture: Ramp::pair(first / repeat, step / repeat),
            light_map: &stage.light,
            light_origin: (stage.light.locate(corner) * 256.0).as_ivec2().to_array(),
            clearness: ((1.0 - fog) * brightness * 65535.0) as u32,
            fog: colour::from_vector(stage.atmosphere.fog * fog),
            sky,
            sky_v: u32::from(((1.0 - above_horizon / sky_height) * 65536.0) as u16) << 16,
            sky_shade: Shade::new(sky_light, Vec3::ZERO),
        }
    }

    /// The index in `materials` of the cell at every `stride`th column from `left` on.
    #[inline(always)]
    fn cells<L: Lanes>(&self, materials: &Grid<u32>, left: usize, stride: i64) -> L {
        let last = materials.size() - 1;
        let x = self.offset[0]
            .values::<L>(left, stride)
            .sar::<16>()
            .add(L::splat((self.eye_cell[0] + 1) as u32));
        let y = self.offset[1]
            .values::<L>(left, stride)
            .sar::<16>()
            .add(L::splat((self.eye_cell[1] + 1) as u32));
        y.clamp(last.y).mul(L::splat(materials.size().x as u32)).add(x.clamp(last.x))
    }

    /// One coordinate on the light map, in 24.8 bits, at eight group edges from `left` on.
    #[inline(always)]
    fn light_coordinate<L: Lanes>(&self, axis: usize, left: usize) -> L {
        let offset = self.offset[axis].values::<L>(left, LANES as i64).sar::<4>();
        let scaled = offset.mul(L::splat(self.light_map.density as u32)).sar::<4>();
        let last = (self.light_map.samples.size()[axis] - 1) * 256 - 1;
        scaled.add(L::splat(self.light_origin[axis] as u32)).clamp(last)
    }

    /// The light at eight group edges, blended from four samples each. 256 is 1.
    #[inline(always)]
    fn light<L: Lanes>(&self, left: usize) -> Channels<L> {
        let (samples, width) =
            (self.light_map.samples.values(), self.light_map.samples.size().x as u32);
        let (x, y) = (self.light_coordinate::<L>(0, left), self.light_coordinate::<L>(1, left));
        let upper = y.shr::<8>().mul(L::splat(width)).add(x.shr::<8>());
        let across = x.and(L::splat(0xff));
        let (upper, lower) = (
            pair_blended(samples, upper, across),
            pair_blended(samples, upper.add(L::splat(width)), across),
        );
        // The blend makes 1 into 32,768, so a further 512 / 65,536 brings it to 256.
        upper
            .towards(lower, y.and(L::splat(0xff)))
            .scaled(L::splat(0x0001_0001 * (self.clearness >> 7)))
    }

    #[inline(always)]
    fn sky<L: Lanes>(&self, group: &ColumnGroup) -> L {
        let uv = L::load(&group.bearing).or(L::splat(self.sky_v));
        let texels =
            pixels::fetch(self.atlas, L::splat(self.sky.base), L::splat(self.sky.size), uv);
        pixels::shade(
            texels,
            Channels::splat(self.sky_shade.red_blue, self.sky_shade.alpha_green & 0xffff),
            L::splat(0),
        )
    }
}

/// The sample at `index` blended towards its right-hand neighbour.
#[inline(always)]
fn pair_blended<L: Lanes>(samples: &[u32], index: L, weight: L) -> Channels<L> {
    let (here, next) = (index.gather(samples), index.add(L::splat(1)).gather(samples));
    Channels::split(here).towards(Channels::split(next), weight).narrowed()
}

/// Paints row `y` under the `groups`, the first of which begins at column `left`.
#[inline(always)]
pub fn paint<L: Lanes>(
    shot: &Shot<'_>,
    y: i32,
    left: usize,
    groups: &[ColumnGroup],
    pixels: &mut [u32],
) {
    let row = Row::new(shot, y);
    match (row.cover, shot.look) {
        (Cover::Uniform(MaterialId::SKY), _) => {
            for (left, group) in (left..).step_by(LANES).zip(groups) {
                row.sky::<L>(group).write(pixels, left);
            }
        }
        (&Cover::Uniform(material), Look::Flat) if shot.world.materials[material].plain => {
            let right = pixels.len().min(left + groups.len() * LANES);
            pixels[left..right]
                .fill(row.atlas[row.detail.get(material.index()).base as usize] & !colour::OPAQUE);
        }
        (_, Look::Flat) => paint_textured::<L, false>(&row, left, groups, pixels),
        (_, Look::Lit) => paint_textured::<L, true>(&row, left, groups, pixels),
    }
}

#[inline(always)]
fn paint_textured<L: Lanes, const LIT: bool>(
    row: &Row<'_>,
    mut left: usize,
    groups: &[ColumnGroup],
    pixels: &mut [u32],
) {
    let (mut u, mut v) = (row.texture[0].fractions::<L>(left), row.texture[1].fractions::<L>(left));
    let [u_step, v_step] = row.texture.map(|ramp| (ramp.step as u32).wrapping_mul(LANES as u32));
    // How much of the light at a group's right edge each of its pixels takes, in eighths.
    let (from_right, from_left) =
        (L::ramp(0, 0x0001_0001), L::ramp(0x0008_0008, 0x0001_0001u32.wrapping_neg()));

    for batch in groups.chunks(GROUPS_PER_LOOKUP) {
        let light = row.light::<L>(left);
        let (red_blue, green): (PerLane, PerLane) =
            (light.red_blue.to_array(), light.alpha_green.to_array());
        let edge_cells = match row.cover {
            Cover::Uniform(_) => [0; LANES],
            Cover::PerCell(materials) => row.cells::<L>(materials, left, LANES as i64).to_array(),
        };
        for (edge, group) in (0..GROUPS_PER_LOOKUP).zip(batch) {
            let surface = Surface::<L>::under(row, left, edge_cells[edge], edge_cells[edge + 1]);
            let uv = v.and(L::splat(0xffff_0000)).or(u.shr::<16>());
            let mut colour = pixels::fetch(row.atlas, surface.base, surface.size, uv);
            if LIT {
                let (near, far) = (
                    Channels::splat(red_blue[edge], green[edge]),
                    Channels::splat(red_blue[edge + 1], green[edge + 1]),
                );
                let light = near.weighted(from_left, far, from_right).scaled(L::splat(0x2000_2000));
                colour = pixels::shade(colour, light, L::splat(row.fog));
            } else {
                colour = pixels::without_alpha(colour);
            }
            if let Some(sky) = surface.sky {
                colour = sky.select(row.sky(group), colour);
            }
            colour.write(pixels, left);
            (u, v, left) = (u.add(L::splat(u_step)), v.add(L::splat(v_step)), left + LANES);
        }
    }
}

/// The pictures under one group's pixels.
struct Surface<L> {
    base: L,
    size: L,
    /// The mask of the pixels that show sky instead, if any do.
    sky: Option<L>,
}

impl<L: Lanes> Surface<L> {
    /// For the group at `left`, whose edges lie in the cells `first` and `last`.
    #[inline(always)]
    fn under(row: &Row<'_>, left: usize, first: u32, last: u32) -> Self {
        let material = match row.cover {
            Cover::Uniform(material) => material.index() as u32,
            Cover::PerCell(materials) if first == last => materials.values()[first as usize],
            Cover::PerCell(materials) => {
                let each = row.cells::<L>(materials, left, 1).gather(materials.values());
                let material = materials.values()[first as usize];
                if !each.xor(L::splat(material)).is_zero() {
                    let (base, size) =
                        (each.gather(&row.detail.bases), each.gather(&row.detail.sizes));
                    let sky = each.equal(L::splat(SKY));
                    return Self { base, size, sky: if sky.is_zero() { None } else { Some(sky) } };
                }
                material
            }
        };
        let texels = row.detail.get(material as usize);
        let sky = if material == SKY { Some(L::splat(u32::MAX)) } else { None };
        Self { base: L::splat(texels.base), size: L::splat(texels.size), sky }
    }
}
