//! Paints the floor, the ceiling and the sky, a row at a time.

use std::ops::Range;

use super::super::level_cache::FloorMap;
use super::super::span::{ColumnGroup, LANES};
use super::super::{FrameContext, Look};
use super::edge_light::EdgeLight;
use super::pixels::{self, Channels};
use super::row::{Row, Stretch};
use super::{Band, Lanes};
use crate::texture::colour::OPAQUE;
use crate::world::{Grid, MaterialId};

/// The most separate runs of groups in a band. Any more are joined to the last, gaps and all.
const MAX_RUNS: usize = 16;

/// Paints a band, except under groups that walls will cover from its top to its bottom.
#[inline(always)]
pub fn paint<L: Lanes>(context: &FrameContext<'_>, groups: &[ColumnGroup], band: &mut Band<'_>) {
    let mut room = [const { 0..0 }; MAX_RUNS];
    let runs = uncovered(groups, &band.rows, &mut room);
    if runs.is_empty() {
        return;
    }
    let mut light = EdgeLight::new();
    for y in band.rows.clone() {
        let (row, pixels) = (Row::new(context, y), band.row(y));
        let mut painter = Painter { context, row: &row, light: &mut light, runs, groups };
        for run in runs {
            match *row.floor_map {
                FloorMap::Uniform(material) => {
                    painter.uniform::<L>(material.index(), run.clone(), pixels)
                }
                FloorMap::PerCell(ref floor_map) => {
                    painter.per_cell::<L>(floor_map, run.clone(), pixels)
                }
            }
        }
    }
}

/// The runs of groups in which some floor or ceiling shows, written into `runs`.
fn uncovered<'a>(
    groups: &[ColumnGroup],
    rows: &Range<i32>,
    runs: &'a mut [Range<usize>; MAX_RUNS],
) -> &'a [Range<usize>] {
    let mut count = 0;
    for (index, group) in groups.iter().enumerate() {
        if rows.start < group.walls.all.start || group.walls.all.end < rows.end {
            if count == 0 || (runs[count - 1].end < index && count < MAX_RUNS) {
                runs[count].start = index;
                count += 1;
            }
            runs[count - 1].end = index + 1;
        }
    }
    &runs[..count]
}

/// Paints runs of groups in one row.
struct Painter<'a> {
    context: &'a FrameContext<'a>,
    row: &'a Row<'a>,
    light: &'a mut EdgeLight,
    /// All the runs of the band.
    runs: &'a [Range<usize>],
    groups: &'a [ColumnGroup],
}

impl Painter<'_> {
    /// Splits a run into stretches of one material, and the groups in which two meet.
    #[inline(always)]
    fn per_cell<L: Lanes>(&mut self, floor_map: &Grid<u32>, run: Range<usize>, pixels: &mut [u32]) {
        let mut start = run.start;
        while start < run.end {
            let Stretch { material, mut columns } = self.row.stretch(floor_map, start * LANES);
            while start + columns / LANES < run.end {
                let Stretch { material: next, columns: more } =
                    self.row.stretch(floor_map, start * LANES + columns);
                // Where cells are smaller than groups, going on cell by cell would cost more than it saves.
                if next != material || (more < 2 && columns >= LANES) {
                    break;
                }
                columns += more;
            }
            let end = run.end.min(start + columns / LANES);
            if start < end {
                self.uniform::<L>(material, start..end, pixels);
            }
            if end < run.end {
                self.mixed::<L>(floor_map, end, pixels);
            }
            start = end + 1;
        }
    }

    /// Makes sure that the light is this row's. Rows of nothing but sky never ask.
    #[inline(always)]
    fn find_light<L: Lanes>(&mut self) {
        if self.context.look == Look::Lit {
            self.light.update::<L>(&self.context.cache.light, self.row, self.runs);
        }
    }

    #[inline(always)]
    fn uniform<L: Lanes>(&mut self, material: usize, run: Range<usize>, pixels: &mut [u32]) {
        let (atlas, mip) = (self.context.atlas.texels(), self.row.mip_table.get(material));
        if material == MaterialId::SKY.index() {
            for group in run {
                self.sky::<L>(group).write(pixels, group * LANES);
            }
        } else if self.context.look == Look::Flat && mip.width() * mip.height() == 1 {
            let end = pixels.len().min(run.end * LANES);
            pixels[run.start * LANES..end].fill(atlas[mip.base as usize] & !OPAQUE);
        } else {
            self.find_light::<L>();
            let ([across, down], left) = (self.row.texture, run.start * LANES);
            let (mut u, u_step) = (across.fractions::<L>(left), across.fraction_step());
            let (mut v, v_step) = (down.fractions::<L>(left), down.fraction_step());
            let (base, size, weights) = (L::splat(mip.base), L::splat(mip.size), self.weights());
            for group in run {
                self.lit(
                    pixels::texel_index(base, size, pixels::uv(u, v)).gather(atlas),
                    group,
                    weights,
                )
                .write(pixels, group * LANES);
                (u, v) = (u.add(u_step), v.add(v_step));
            }
        }
    }

    /// One group, looking up each pixel's material.
    #[inline(always)]
    fn mixed<L: Lanes>(&mut self, floor_map: &Grid<u32>, group: usize, pixels: &mut [u32]) {
        self.find_light::<L>();
        let (row, left) = (self.row, group * LANES);
        let materials =
            row.cells::<L>(floor_map, left).gather(floor_map.values()).and(L::splat(0xffff));
        let uv =
            pixels::uv(row.texture[0].fractions::<L>(left), row.texture[1].fractions::<L>(left));
        let texels = pixels::texel_index(
            materials.gather(&row.mip_table.bases),
            materials.gather(&row.mip_table.sizes),
            uv,
        )
        .gather(self.context.atlas.texels());
        let colour = self.lit(texels, group, self.weights());
        let is_sky = materials.equal(L::splat(MaterialId::SKY.index() as u32));
        let colour = if is_sky.is_zero() { colour } else { is_sky.select(self.sky(group), colour) };
        colour.write(pixels, left);
    }

    /// How much of the light at a group's left and right edges each pixel gets through the fog.
    #[inline(always)]
    fn weights<L: Lanes>(&self) -> [L; 2] {
        let eighth = self.row.clearness / 8 * 0x0001_0001;
        [L::ramp(8 * eighth, eighth.wrapping_neg()), L::ramp(0, eighth)]
    }

    #[inline(always)]
    fn lit<L: Lanes>(&self, texels: L, group: usize, [from_left, from_right]: [L; 2]) -> L {
        if self.context.look == Look::Flat {
            return pixels::without_alpha(texels);
        }
        let EdgeLight { red_blue, green, .. } = &*self.light;
        let left = Channels::splat(red_blue[group], green[group]).scaled(from_left);
        let right = Channels::splat(red_blue[group + 1], green[group + 1]).scaled(from_right);
        pixels::shade(texels, left.plus(right), L::splat(self.row.fog))
    }

    #[inline(always)]
    fn sky<L: Lanes>(&self, group: usize) -> L {
        let Row { sky, sky_v, sky_shade, .. } = *self.row;
        let uv = L::load(&self.groups[group].bearing).or(L::splat(sky_v));
        let texels = pixels::texel_index(L::splat(sky.base), L::splat(sky.size), uv)
            .gather_close(self.context.atlas.texels());
        pixels::shade(
            texels,
            Channels::splat(sky_shade.red_blue, sky_shade.alpha_green),
            L::splat(0),
        )
    }
}
