//! Paints one band: floors and ceilings, then the walls, then the rest from far to near.

use super::super::group::ColumnGroup;
use super::super::{FrameContext, Look};
use super::lanes::run;
use super::spans::{self, BlendMode};
use super::{Band, Lanes, Patches, planes};

pub fn paint_band<L: Lanes>(
    context: &FrameContext<'_>,
    groups: &[ColumnGroup],
    patches: &Patches,
    band: &mut Band<'_>,
) {
    let atlas = context.atlas.texels();
    planes::paint::<L>(context, groups, patches, band);
    match context.look {
        Look::Lit => run!(L, opaque::<L>(groups, BlendMode::Shade, atlas, band)),
        Look::Flat => run!(L, opaque::<L>(groups, BlendMode::Copy, atlas, band)),
    }
    run!(L, layers::<L>(groups, atlas, band));
}

#[inline(always)]
fn opaque<L: Lanes>(groups: &[ColumnGroup], mode: BlendMode, atlas: &[u32], band: &mut Band<'_>) {
    for (index, group) in groups.iter().enumerate() {
        for packet in &group.opaque {
            spans::paint::<L>(packet, mode, atlas, index, band);
        }
    }
}

#[inline(always)]
fn layers<L: Lanes>(groups: &[ColumnGroup], atlas: &[u32], band: &mut Band<'_>) {
    for (index, group) in groups.iter().enumerate() {
        if !band.clip(&group.layered_rows).is_empty() {
            for layer in group.layers.iter().rev() {
                spans::paint::<L>(layer, BlendMode::Alpha, atlas, index, band);
            }
        }
    }
}
