//! Paints the sky: a panorama around the viewer, whose lower edge is the horizon.

use std::f64::consts::TAU;
use std::ops::Range;

use glam::Vec3;

use super::super::group::{ColumnGroup, SKY_REPEATS};
use super::super::shade::Shade;
use super::super::{FrameContext, Look};
use super::band::BAND_ROWS;
use super::patches::Patch;
use super::pixels::{self, Channels};
use super::{Band, Lanes};

#[inline(always)]
pub fn paint<L: Lanes>(
    context: &FrameContext<'_>,
    groups: &[ColumnGroup],
    patches: &[Patch],
    band: &mut Band<'_>,
) {
    let (projection, atmosphere) = (&context.projection, &context.cache.atmosphere);
    // The size in pixels that the whole picture would have on screen.
    let width = projection.focal * TAU / SKY_REPEATS;
    let sky = context.atlas.get(atmosphere.sky, width);
    let height = width * f64::from(sky.height()) / f64::from(sky.width());
    let light = if context.look == Look::Lit { atmosphere.sky_light } else { Vec3::ONE };
    let shade = Shade::of_light(light);
    let light = Channels::splat(shade.red_blue, shade.alpha_green);
    // Where each row lies down the picture, and a bit for each row that begins a new row of texels.
    // The others repeat the colours of the row above.
    let (mut v_of_row, mut new_texels, mut last_texel) = ([0; BAND_ROWS], 0, None);
    for (index, (v, y)) in v_of_row.iter_mut().zip(band.rows.clone()).enumerate() {
        *v = u32::from(((1.0 - projection.above_horizon(y) / height) * 65536.0) as u16);
        let texel = Some((*v * sky.height()) >> 16);
        new_texels |= u32::from(texel != last_texel) << index;
        last_texel = texel;
    }
    for patch in patches {
        let Range { start: first, end } = patch.rows();
        let mut strip = band.strip(patch.group, band.rows.start + first as i32);
        let (bearing, mut colour) = (L::load(&groups[patch.group].bearing), L::splat(0));
        for index in first..end {
            if index == first || new_texels & (1 << index) != 0 {
                let uv = bearing.or(L::splat(v_of_row[index as usize] << 16));
                let texels = pixels::texel_index(L::splat(sky.base), L::splat(sky.size), uv)
                    .gather_close(context.atlas.texels());
                colour = pixels::shade(texels, light, L::splat(0));
            }
            patch.put(colour, 1 << index, strip.next_row());
        }
    }
}
