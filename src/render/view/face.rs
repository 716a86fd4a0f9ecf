//! From the place where a ray meets something upright to a span: which column of which picture, at
//! what size and in what light.

use std::ops::Range;

use glam::{DVec2, Vec3};

use super::atlas::MipPair;
use super::sectors::{PlaneKind, Space};
use super::shade::Shade;
use super::span::Span;
use super::{FrameContext, Look};
use crate::world::{GridRay, MaterialId, Segment, SegmentKind};

/// A boundary begins to show at this distance, in wall heights.
const BOUNDARY_REACH: f64 = 1.6;

/// A door's picture must not repeat, so its `u` stops just short of 1.
const DOOR_EDGE: f64 = 0.9999;

/// A wall seen at a slant may have this many texels across to a pixel before a narrower mip level is
/// taken. At 1 it would never shimmer, but would look blurred.
const SLANT_SHARPNESS: f64 = 1.5;

/// Where a ray meets something upright.
pub struct Face {
    pub depth: f64,
    /// The ray's direction.
    direction: DVec2,
    /// The unit normal, towards the viewer.
    normal: DVec2,
    /// How far across the picture, counted from the viewer's left. It repeats at every whole number.
    u: f64,
    material: MaterialId,
}

impl Face {
    /// The side by which a ray has come into its cell.
    pub fn of_cell(
        context: &FrameContext<'_>,
        direction: DVec2,
        ray: &GridRay,
        material: MaterialId,
    ) -> Self {
        Self::new(context, direction, ray.entry, -ray.side.step().as_dvec2(), material)
    }

    /// The side of a segment that the ray meets. `along` is how far from its first end, 0 to 1.
    pub fn of_segment(
        context: &FrameContext<'_>,
        direction: DVec2,
        segment: &Segment,
        depth: f64,
        along: f64,
    ) -> Self {
        let normal = (segment.b - segment.a).perp().normalize();
        let towards_viewer = -normal * normal.dot(direction).signum();
        let face = Self::new(context, direction, depth, towards_viewer, segment.material);
        if segment.kind != SegmentKind::Door {
            return face;
        }
        // A door's picture is fitted to it, and reads from left to right on both sides.
        let runs_rightwards = towards_viewer.dot(normal) > 0.0;
        let u = if runs_rightwards { along } else { 1.0 - along };
        Self { u: u.clamp(0.0, DOOR_EDGE), ..face }
    }

    /// A face whose picture repeats every wall height, and runs to the viewer's right.
    fn new(
        context: &FrameContext<'_>,
        direction: DVec2,
        depth: f64,
        normal: DVec2,
        material: MaterialId,
    ) -> Self {
        let point = context.projection.origin + depth * direction;
        let u = point.dot(-normal.perp()) / context.level.scale;
        Self { depth, direction, normal, u, material }
    }

    /// Some rows of the face, as seen from `space`. Its picture covers the heights `picture`, and
    /// repeats above and below them.
    pub fn span(
        &self,
        context: &FrameContext<'_>,
        picture: Range<f64>,
        rows: Range<i32>,
        space: &Space,
    ) -> Span {
        let projection = &context.projection;
        let whole = projection.ys(picture, self.depth);
        let (mips, shade) = match context.look {
            Look::Flat => (context.atlas.get(self.material, 0.0).into(), Shade::NONE),
            Look::Lit => (
                self.mips(context, whole.end - whole.start),
                context.shade(self.depth, self.light(context, space)),
            ),
        };
        let foot = projection.y(space.floor, self.depth) as i32;
        Span { foot, ..Span::new(whole, rows, mips, shade).across(wrapped(self.u)) }
    }

    /// What a window shows of a picture with holes. The picture is fitted to the face's heights, and
    /// on a tall face it is repeated a whole number of times.
    pub fn masked_span(
        &self,
        context: &FrameContext<'_>,
        heights: Range<f64>,
        window: &Range<i32>,
        space: &Space,
    ) -> Option<Span> {
        let opacity = self.opacity(context);
        let rows = context.projection.rows_within(heights.clone(), self.depth, window);
        if opacity <= 0.0 || rows.is_empty() {
            return None;
        }
        let height = heights.end - heights.start;
        let repeats = ((height + 0.5) as i32).max(1);
        let picture = heights.end - height / f64::from(repeats)..heights.end;
        let mut span = self.span(context, picture, rows, space);
        if repeats == 1 {
            span = span.trimmed(context.atlas, &context.projection.ys(heights, self.depth));
        }
        (!span.is_empty()).then(|| Span { shade: span.shade.faded(opacity), ..span })
    }

    /// A boundary fades in as the viewer nears it, and is solid from half its reach.
    fn opacity(&self, context: &FrameContext<'_>) -> f64 {
        if self.material != MaterialId::BOUNDARY {
            return 1.0;
        }
        let distance = self.depth * self.direction.length() / context.level.scale;
        (2.0 - 2.0 * distance / BOUNDARY_REACH).min(1.0)
    }

    /// For a picture that is drawn `height` pixels high.
    fn mips(&self, context: &FrameContext<'_>, height: f64) -> MipPair {
        // A wall seen edge-on is narrower than it is high, and needs a narrower mip level.
        let foreshortening = (SLANT_SHARPNESS * self.normal.dot(self.direction).abs()).min(1.0);
        let width = context.projection.wall_pixels(self.depth) * foreshortening;
        context.atlas.get_upright(self.material, width, height)
    }

    /// The light of the floor at the face's foot. No lamp reaches what is seen over a roof.
    fn light(&self, context: &FrameContext<'_>, space: &Space) -> Vec3 {
        if context.world.materials[self.material].glows {
            return Vec3::ONE;
        }
        let light = match context.cache.sectors.plane(space.floor_plane).kind {
            PlaneKind::Roof => context.cache.atmosphere.ambient,
            _ => {
                let point = context.projection.origin + self.depth * self.direction;
                context.cache.light.beside(point, self.normal)
            }
        };
        // Each direction has its own brightness, so that every corner can be seen: 1.03 for a face
        // that looks south, 0.95 north, 0.81 east and 0.73 west.
        let DVec2 { x, y } = self.normal;
        light * (0.88 + 0.11 * (y * y - x * x) + 0.04 * (x + y)) as f32
    }
}

/// `u.rem_euclid(1.0)`, without the library call.
fn wrapped(u: f64) -> f64 {
    let fraction = u - f64::from(u as i32);
    if fraction < 0.0 { fraction + 1.0 } else { fraction }
}
