//! Paints the floors, the ceilings and the sky, a row at a time.
//!
//! Each [`Row`] of a plane is set up once, in floating point. After that, the place in the picture
//! is stepped along in integers, so no pixel needs a division.

use super::super::floor_map::FloorMap;
use super::super::group::ColumnGroup;
use super::super::packet::LANES;
use super::super::sectors::{Plane, PlaneKind};
use super::super::{FrameContext, Look};
use super::band::BandRow;
use super::edge_light::EdgeLight;
use super::lanes::run;
use super::patches::Patch;
use super::pixels::{self, Channels};
use super::row::{Row, Stretch};
use super::sky;
use super::{Band, Lanes, Patches};

pub fn paint<L: Lanes>(
    context: &FrameContext<'_>,
    groups: &[ColumnGroup],
    patches: &Patches,
    band: &mut Band<'_>,
) {
    let mut light = None;
    for (plane, patches) in patches.by_plane() {
        let plane = context.cache.sectors.plane(plane);
        let plain = plane.material.filter(|&it| context.world.materials[it].plain);
        if plane.kind == PlaneKind::Sky {
            run!(L, sky::paint::<L>(context, groups, patches, band));
        } else if let (Look::Flat, Some(material)) = (context.look, plain) {
            let colour = context.world.materials[material].frames[0].get(0, 0);
            run!(L, fill(pixels::without_alpha(L::splat(colour)), patches, band));
        } else {
            let light = light.get_or_insert_with(EdgeLight::new);
            light.begin(context, plane, groups.len());
            paint_plane::<L>(context, plane, patches, light, band);
        }
    }
}

/// Paints patches in one colour.
#[inline(always)]
fn fill<L: Lanes>(colour: L, patches: &[Patch], band: &mut Band<'_>) {
    for patch in patches {
        let rows = patch.rows();
        let mut strip = band.strip(patch.group, band.rows.start + rows.start as i32);
        for index in rows {
            patch.put(colour, 1 << index, strip.next_row());
        }
    }
}

/// Paints the patches of a plane that has a picture.
fn paint_plane<L: Lanes>(
    context: &FrameContext<'_>,
    plane: &Plane,
    patches: &[Patch],
    light: &mut EdgeLight,
    band: &mut Band<'_>,
) {
    let cache = context.cache;
    let floor_map = if plane.kind == PlaneKind::Floor { &cache.floors } else { &cache.ceilings };
    let rows = patches.iter().fold(0, |rows, patch| rows | patch.any);
    for y in band.rows.clone() {
        let pixels = band.row(y);
        if rows & pixels.bit == 0 {
            continue;
        }
        let row = &Row::new(context, plane, y);
        run!(L, light.update::<L>(&cache.light, row, patches));
        let painter =
            RowPainter { atlas: context.atlas.texels(), look: context.look, row, light, pixels };
        // The braces move the painter into the function that `run!` makes, as a local of its own.
        match (plane.material, floor_map) {
            (Some(material), _) => run!(L, { painter }.uniform::<L>(material.index(), patches)),
            (None, Some(floor_map)) => run!(L, { painter }.per_cell::<L>(floor_map, patches)),
            (None, None) => unreachable!("a plane of several materials has a floor map"),
        }
    }
}

/// Paints one row of one plane.
struct RowPainter<'a> {
    atlas: &'a [u32],
    look: Look,
    row: &'a Row<'a>,
    light: &'a EdgeLight,
    pixels: BandRow<'a>,
}

impl RowPainter<'_> {
    /// Paints a plane of several materials. The row is split into stretches of one material, which
    /// are quick, and the groups in which two meet, which are slow.
    #[inline(always)]
    fn per_cell<L: Lanes>(&mut self, floor_map: &FloorMap, mut patches: &[Patch]) {
        let last = patches.last().map_or(0, |patch| patch.group);
        while let Some(first) = patches.iter().position(|patch| patch.any & self.pixels.bit != 0) {
            let start = patches[first].group;
            let Stretch { material, columns } = self.longest_stretch(floor_map, start, last);
            let end = start + columns / LANES;
            let alike = patches[first..].iter().take_while(|patch| patch.group < end).count();
            let uniform;
            (uniform, patches) = patches[first..].split_at(alike);
            self.uniform::<L>(material, uniform);
            if let [patch, rest @ ..] = patches
                && patch.group == end
            {
                self.mixed::<L>(floor_map, patch);
                patches = rest;
            }
        }
    }

    /// Joins the stretches of one material from the group `start` on, as far as the group `last`.
    #[inline(always)]
    fn longest_stretch(&self, floor_map: &FloorMap, start: usize, last: usize) -> Stretch {
        let mut whole = self.row.stretch(floor_map, start * LANES);
        while start + whole.columns / LANES <= last {
            let next = self.row.stretch(floor_map, start * LANES + whole.columns);
            // Far away, cells are smaller than pixels, and going on would cost more than it saves.
            let is_crawling = next.columns < 2 && whole.columns >= LANES;
            if next.material != whole.material || is_crawling {
                break;
            }
            whole.columns += next.columns;
        }
        whole
    }

    /// Paints patches that are all of one material.
    #[inline(always)]
    fn uniform<L: Lanes>(&mut self, material: usize, patches: &[Patch]) {
        let (mip, bit) = (self.row.mip_table.get(material), self.pixels.bit);
        let shown = patches.iter().filter(|patch| patch.any & bit != 0);
        let (base, size) = (L::splat(mip.base), L::splat(mip.size));
        let (texture, weights) = (self.row.texture::<L>(), self.weights());
        for patch in shown {
            let texels =
                pixels::texel_index(base, size, texture.uv(patch.group)).gather(self.atlas);
            patch.put(self.lit(texels, patch.group, weights), bit, self.pixels.group(patch.group));
        }
    }

    /// Paints one group, looking up each pixel's material.
    #[inline(always)]
    fn mixed<L: Lanes>(&mut self, floor_map: &FloorMap, patch: &Patch) {
        let (row, group) = (self.row, patch.group);
        let entries = row.cells::<L>(floor_map, group * LANES).gather(floor_map.entries.values());
        let materials = entries.and(L::splat(FloorMap::MATERIAL_MASK));
        let (base, size) =
            (materials.gather(&row.mip_table.bases), materials.gather(&row.mip_table.sizes));
        let texels = pixels::texel_index(base, size, row.texture().uv(group)).gather(self.atlas);
        let colour = self.lit(texels, group, self.weights());
        patch.put(colour, self.pixels.bit, self.pixels.group(group));
    }

    /// How much of the light at a group's left and right edges each pixel gets through the fog: from
    /// eight eighths down to one, and from none up to seven. Each is in both halves of its lane.
    #[inline(always)]
    fn weights<L: Lanes>(&self) -> [L; 2] {
        let eighth = self.row.clearness / 8 * 0x0001_0001;
        [L::ramp(8 * eighth, eighth.wrapping_neg()), L::ramp(0, eighth)]
    }

    /// A group's texels in their light and fog.
    #[inline(always)]
    fn lit<L: Lanes>(&self, texels: L, group: usize, [from_left, from_right]: [L; 2]) -> L {
        if self.look == Look::Flat {
            return pixels::without_alpha(texels);
        }
        let EdgeLight { red_blue, green, .. } = self.light;
        let left = Channels::splat(red_blue[group], green[group]).scaled(from_left);
        let right = Channels::splat(red_blue[group + 1], green[group + 1]).scaled(from_right);
        pixels::shade(texels, left.plus(right), L::splat(self.row.fog))
    }
}
