//! Paints the sky: a panorama around the viewer, whose lower edge is the horizon.

use std::f64::consts::TAU;

use glam::Vec3;

use super::super::group::{ColumnGroup, SKY_REPEATS};
use super::super::shade::Shade;
use super::super::{FrameContext, Look};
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
    let width = projection.focal * TAU / SKY_REPEATS;
    let sky = context.atlas.get(atmosphere.sky, width);
    let height = width * f64::from(sky.height()) / f64::from(sky.width());
    let light = if context.look == Look::Lit { atmosphere.sky_light } else { Vec3::ONE };
    let shade = Shade::new(light, Vec3::ZERO).faded(0.0);
    let light = Channels::splat(shade.red_blue, shade.alpha_green);
    for patch in patches {
        let bearing = L::load(&groups[patch.group].bearing);
        // The sky is much enlarged, so most rows only repeat the one above.
        let (mut texel_row, mut colour) = (None, L::splat(0));
        for y in band.rows.clone() {
            let bit = band.bit(y);
            if patch.any & bit == 0 {
                continue;
            }
            let above_horizon = projection.horizon - (f64::from(y) + 0.5);
            let v = u32::from(((1.0 - above_horizon / height) * 65536.0) as u16);
            if texel_row.replace((v * sky.height()) >> 16) != texel_row {
                let uv = bearing.or(L::splat(v << 16));
                let texels = pixels::texel_index(L::splat(sky.base), L::splat(sky.size), uv)
                    .gather_close(context.atlas.texels());
                colour = pixels::shade(texels, light, L::splat(0));
            }
            patch.put(colour, bit, band.row(y));
        }
    }
}
