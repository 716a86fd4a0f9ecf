//! Paints the floors, the ceilings and the sky, a row at a time.

use super::super::floor_map::FloorMap;
use super::super::group::ColumnGroup;
use super::super::sectors::PlaneKind;
use super::super::span::LANES;
use super::super::{FrameContext, Look};
use super::edge_light::EdgeLight;
use super::patches::Patch;
use super::pixels::{self, Channels};
use super::row::{Row, Stretch};
use super::sky;
use super::{Band, Lanes, Patches};

#[inline(always)]
pub fn paint<L: Lanes>(
    context: &FrameContext<'_>,
    groups: &[ColumnGroup],
    patches: &Patches,
    band: &mut Band<'_>,
) {
    let (cache, mut light) = (context.cache, None);
    for (plane, patches) in patches.by_plane() {
        let plane = cache.sectors.plane(plane);
        if plane.kind == PlaneKind::Sky {
            sky::paint::<L>(context, groups, patches, band);
            continue;
        }
        let floor_map =
            if plane.kind == PlaneKind::Floor { &cache.floors } else { &cache.ceilings };
        let rows = patches.iter().fold(0, |rows, patch| rows | patch.any);
        let light = light.get_or_insert_with(EdgeLight::new);
        light.begin(context, plane, groups.len());
        for y in band.rows.clone() {
            let bit = band.bit(y);
            if rows & bit == 0 {
                continue;
            }
            let row = Row::new(context, plane, y);
            light.update::<L>(&cache.light, &row, patches);
            let painter = RowPainter { context, row: &row, light, bit };
            match (plane.material, floor_map) {
                (Some(material), _) => painter.uniform::<L>(material.index(), patches, band.row(y)),
                (None, Some(floor_map)) => painter.per_cell::<L>(floor_map, patches, band.row(y)),
                (None, None) => unreachable!("a plane of several materials has a floor map"),
            }
        }
    }
}

/// Paints one row of one plane.
struct RowPainter<'a> {
    context: &'a FrameContext<'a>,
    row: &'a Row<'a>,
    light: &'a EdgeLight,
    /// The row's bit in a patch.
    bit: u32,
}

impl RowPainter<'_> {
    /// Splits the row into stretches of one material, and the groups in which two meet.
    #[inline(always)]
    fn per_cell<L: Lanes>(&self, floor_map: &FloorMap, mut patches: &[Patch], pixels: &mut [u32]) {
        let last = patches.last().map_or(0, |patch| patch.group);
        while let Some(first) = patches.iter().position(|patch| patch.any & self.bit != 0) {
            let start = patches[first].group;
            let Stretch { material, mut columns } = self.row.stretch(floor_map, start * LANES);
            while start + columns / LANES <= last {
                let Stretch { material: next, columns: more } =
                    self.row.stretch(floor_map, start * LANES + columns);
                // Where cells are smaller than groups, going on cell by cell would cost more than it saves.
                if next != material || (more < 2 && columns >= LANES) {
                    break;
                }
                columns += more;
            }
            let end = start + columns / LANES;
            let alike = patches[first..].iter().take_while(|patch| patch.group < end).count();
            let uniform;
            (uniform, patches) = patches[first..].split_at(alike);
            self.uniform::<L>(material, uniform, pixels);
            if let [patch, rest @ ..] = patches
                && patch.group == end
            {
                self.mixed::<L>(floor_map, patch, pixels);
                patches = rest;
            }
        }
    }

    #[inline(always)]
    fn uniform<L: Lanes>(&self, material: usize, patches: &[Patch], pixels: &mut [u32]) {
        let (atlas, mip) = (self.context.atlas.texels(), self.row.mip_table.get(material));
        let shown = patches.iter().filter(|patch| patch.any & self.bit != 0);
        if self.context.look == Look::Flat && mip.width() * mip.height() == 1 {
            let colour = pixels::without_alpha(L::splat(atlas[mip.base as usize]));
            for patch in shown {
                patch.put(colour, self.bit, pixels);
            }
            return;
        }
        let (base, size, weights) = (L::splat(mip.base), L::splat(mip.size), self.weights());
        for patch in shown {
            let texels =
                pixels::texel_index(base, size, self.row.uv(patch.group * LANES)).gather(atlas);
            patch.put(self.lit(texels, patch.group, weights), self.bit, pixels);
        }
    }

    /// One group, looking up each pixel's material.
    #[inline(always)]
    fn mixed<L: Lanes>(&self, floor_map: &FloorMap, patch: &Patch, pixels: &mut [u32]) {
        let (row, left) = (self.row, patch.group * LANES);
        let materials =
            row.cells::<L>(floor_map, left).gather(floor_map.0.values()).and(L::splat(0xffff));
        let (base, size) =
            (materials.gather(&row.mip_table.bases), materials.gather(&row.mip_table.sizes));
        let texels =
            pixels::texel_index(base, size, row.uv(left)).gather(self.context.atlas.texels());
        patch.put(self.lit(texels, patch.group, self.weights()), self.bit, pixels);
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
        let EdgeLight { red_blue, green, .. } = self.light;
        let left = Channels::splat(red_blue[group], green[group]).scaled(from_left);
        let right = Channels::splat(red_blue[group + 1], green[group + 1]).scaled(from_right);
        pixels::shade(texels, left.plus(right), L::splat(self.row.fog))
    }
}
