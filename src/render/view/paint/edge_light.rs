//! Light changes slowly across the floor. It is looked up only at the edges between groups of eight
//! pixels, eight edges at once, and only when the row has moved far enough for it to differ.

use super::super::light_map::LightMap;
use super::super::packet::LANES;
use super::super::sectors::{Plane, PlaneKind};
use super::super::shade::Shade;
use super::super::{FrameContext, Look};
use super::Lanes;
use super::patches::Patch;
use super::pixels::Channels;
use super::row::Row;
use crate::render::Canvas;

/// Room for the widest frame, and for the last eight edges to be stored together.
const MAX_EDGES: usize = Canvas::MAX_SIDE as usize / LANES + 2 * LANES;

/// Rows share their light until they are this share of a light sample apart. Near the viewer, where
/// most of the pixels are, that is many rows.
const TOLERANCE: f64 = 0.07;

/// Entry `n` is for the left edge of group `n`, in the form of a [`Shade`].
pub struct EdgeLight {
    pub red_blue: [u32; MAX_EDGES],
    pub green: [u32; MAX_EDGES],
    /// The depth of the row that it was looked up for. At first it is NaN, which no row is near.
    depth: f64,
    /// Whether it was looked up for the row just painted. The next row then uses it, however far on.
    is_fresh: bool,
    /// Whether it is the same at every depth.
    is_even: bool,
}

impl EdgeLight {
    pub fn new() -> Self {
        Self { red_blue: [0; _], green: [0; _], depth: f64::NAN, is_fresh: false, is_even: false }
    }

    /// Forgets the last plane's light, and prepares for another's.
    pub fn begin(&mut self, context: &FrameContext<'_>, plane: &Plane, groups: usize) {
        (self.depth, self.is_fresh) = (f64::NAN, false);
        self.is_even = context.look == Look::Flat || plane.kind == PlaneKind::Roof;
        if plane.kind == PlaneKind::Roof {
            let shade = Shade::of_light(context.cache.atmosphere.ambient);
            self.red_blue[..=groups].fill(shade.red_blue);
            self.green[..=groups].fill(shade.alpha_green);
        }
    }

    /// Looks up the light at both edges of each patch, unless what it has will do for this row.
    #[inline(always)]
    pub fn update<L: Lanes>(&mut self, map: &LightMap, row: &Row<'_>, patches: &[Patch]) {
        let is_near = (row.depth - self.depth).abs() * f64::from(map.density) < TOLERANCE;
        if std::mem::take(&mut self.is_fresh) || self.is_even || is_near {
            return;
        }
        (self.depth, self.is_fresh) = (row.depth, true);
        // The first edge that has not been looked up.
        let mut next = 0;
        for patch in patches {
            if patch.group + 1 >= next {
                next = next.max(patch.group);
                self.look_up::<L>(map, row, next);
                next += LANES;
            }
        }
    }

    /// Blends four samples of the light map at each of eight edges.
    #[inline(always)]
    fn look_up<L: Lanes>(&mut self, map: &LightMap, row: &Row<'_>, edge: usize) {
        let (samples, size) = (map.samples.values(), map.samples.size());
        let origin = (map.locate(row.eye_cell.as_dvec2()) * 256.0).as_ivec2();
        // Positions among the samples, with 8 bits after the point, from offsets that have 16. Half
        // of the shift comes before the multiplication, or the product would overflow.
        let mut at = [L::splat(0); 2];
        for axis in 0..2 {
            let offset = row.offset[axis]
                .values::<L>(edge * LANES, LANES)
                .sar::<4>()
                .mul(L::splat(map.density as u32))
                .sar::<4>();
            at[axis] = offset.add(L::splat(origin[axis] as u32)).clamp((size[axis] - 1) * 256 - 1);
        }
        let index = at[1].shr::<8>().mul(L::splat(size.x as u32)).add(at[0].shr::<8>());
        let (across, down) = (at[0].and(L::splat(0xff)), at[1].and(L::splat(0xff)));
        let upper = blend_pair(samples, index, across);
        let lower = blend_pair(samples, index.add(L::splat(size.x as u32)), across);
        // Blending multiplies by 256, which turns a sample's full light (128) into a shade's (32,768).
        let light = upper.towards(lower, down);
        self.red_blue[edge..][..LANES].copy_from_slice(&light.red_blue.to_array());
        self.green[edge..][..LANES].copy_from_slice(&light.alpha_green.to_array());
    }
}

/// The sample at `index` blended towards its right-hand neighbour.
#[inline(always)]
fn blend_pair<L: Lanes>(samples: &[u32], index: L, weight: L) -> Channels<L> {
    let (here, next) = (index.gather(samples), index.add(L::splat(1)).gather(samples));
    Channels::split(here).towards(Channels::split(next), weight).narrowed()
}
