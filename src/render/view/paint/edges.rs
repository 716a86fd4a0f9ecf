//! What changes slowly along a row, the light and the cell underfoot, is looked up only at the edges
//! between groups of eight pixels, and for eight edges at once.

use std::ops::Range;

use super::super::light_map::LightMap;
use super::super::span::LANES;
use super::Lanes;
use super::pixels::Channels;
use super::row::Row;
use crate::render::Canvas;
use crate::world::Grid;

/// Room for the widest frame, and for the last eight edges to be stored together.
const MAX_EDGES: usize = Canvas::MAX_SIDE as usize / LANES + LANES;

/// Entry `n` is for the left edge of group `n`.
pub struct Edges {
    /// The light, as the two halves of a [`Shade`](super::super::shade::Shade).
    pub red_blue: [u32; MAX_EDGES],
    pub green: [u32; MAX_EDGES],
    /// The index of the cell in the row's cover, and what the cover holds there.
    pub cells: [u32; MAX_EDGES],
    pub covers: [u32; MAX_EDGES],
}

impl Edges {
    pub fn new() -> Self {
        Self { red_blue: [0; _], green: [0; _], cells: [0; _], covers: [0; _] }
    }

    /// Blends four samples of the light map at each edge of some groups.
    #[inline(always)]
    pub fn find_light<L: Lanes>(&mut self, map: &LightMap, row: &Row<'_>, groups: &Range<usize>) {
        let (samples, size) = (map.samples.values(), map.samples.size());
        let origin = (map.locate(row.eye_cell.as_dvec2()) * 256.0).as_ivec2();
        for edge in (groups.start..groups.end + 1).step_by(LANES) {
            // In 24.8 bits. The shift is split so that the product neither overflows nor loses detail.
            let mut at = [L::splat(0); 2];
            for axis in 0..2 {
                let offset = row.offset[axis]
                    .values::<L>(edge * LANES, LANES)
                    .sar::<4>()
                    .mul(L::splat(map.density as u32))
                    .sar::<4>();
                at[axis] =
                    offset.add(L::splat(origin[axis] as u32)).clamp((size[axis] - 1) * 256 - 1);
            }
            let index = at[1].shr::<8>().mul(L::splat(size.x as u32)).add(at[0].shr::<8>());
            let (across, down) = (at[0].and(L::splat(0xff)), at[1].and(L::splat(0xff)));
            let (upper, lower) = (
                blend_pair(samples, index, across),
                blend_pair(samples, index.add(L::splat(size.x as u32)), across),
            );
            // A sample's 128 comes out as 32,768, which is a shade's 1.
            let light = upper.towards(lower, down);
            light.red_blue.write(&mut self.red_blue, edge);
            light.alpha_green.write(&mut self.green, edge);
        }
    }

    #[inline(always)]
    pub fn find_cells<L: Lanes>(
        &mut self,
        cover: &Grid<u32>,
        row: &Row<'_>,
        groups: &Range<usize>,
    ) {
        for edge in (groups.start..groups.end + 1).step_by(LANES) {
            let cells = cells::<L>(cover, row, edge * LANES, LANES);
            cells.write(&mut self.cells, edge);
            cells.gather(cover.values()).write(&mut self.covers, edge);
        }
    }
}

/// The index in `cover` of the cell at every `stride`th column from `left` on.
#[inline(always)]
pub fn cells<L: Lanes>(cover: &Grid<u32>, row: &Row<'_>, left: usize, stride: usize) -> L {
    let (first, last) = (row.eye_cell + 1, cover.size() - 1);
    let x = row.offset[0]
        .values::<L>(left, stride)
        .sar::<16>()
        .add(L::splat(first.x as u32))
        .clamp(last.x);
    let y = row.offset[1]
        .values::<L>(left, stride)
        .sar::<16>()
        .add(L::splat(first.y as u32))
        .clamp(last.y);
    y.mul(L::splat(cover.size().x as u32)).add(x)
}

/// The sample at `index` blended towards its right-hand neighbour.
#[inline(always)]
fn blend_pair<L: Lanes>(samples: &[u32], index: L, weight: L) -> Channels<L> {
    let (here, next) = (index.gather(samples), index.add(L::splat(1)).gather(samples));
    Channels::split(here).towards(Channels::split(next), weight).narrowed()
}
