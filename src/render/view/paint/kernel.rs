//! Paints one band: floors and ceilings, then the walls, then the rest from far to near.

use super::super::group::ColumnGroup;
use super::super::span::LANES;
use super::super::{FrameContext, Look};
use super::packets::{self, BlendMode};
use super::{Band, Lanes, Patches, planes};

#[inline(always)]
pub fn paint_band<L: Lanes>(
    context: &FrameContext<'_>,
    groups: &[ColumnGroup],
    patches: &Patches,
    band: &mut Band<'_>,
) {
    let atlas = context.atlas.texels();
    planes::paint::<L>(context, groups, patches, band);
    for (left, group) in (0..).step_by(LANES).zip(groups) {
        for packet in &group.opaque {
            // A constant `BlendMode` in each call has the loop compiled for that case alone.
            match context.look {
                Look::Lit => packets::paint::<L>(packet, BlendMode::Shade, atlas, left, band),
                Look::Flat => packets::paint::<L>(packet, BlendMode::Copy, atlas, left, band),
            }
        }
        if !band.clip(&group.layered_rows).is_empty() {
            for layer in group.layers.iter().rev() {
                packets::paint::<L>(layer, BlendMode::Alpha, atlas, left, band);
            }
        }
    }
}
