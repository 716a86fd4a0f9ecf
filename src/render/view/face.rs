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

    /// `along` is how far the ray is from the segment's first end, 0 to 1.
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
        let runs_rightwards = towards_viewer.dot(normal) > 0.0;
        let u = if runs_rightwards { along } else { 1.0 - along };
        if segment.kind == SegmentKind::Door {
            Self { u: u.clamp(0.0, 0.9999), ..face }
        } else {
            face
        }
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
        let fraction = self.u - f64::from(self.u as i32);
        let span = Span::new(whole, rows, mips, shade);
        Span {
            foot: projection.y(space.floor, self.depth) as i32,
            ..span.across(if fraction < 0.0 { fraction + 1.0 } else { fraction })
        }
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
        let opacity = match self.material {
            MaterialId::BOUNDARY => {
                let distance = self.depth * self.direction.length() / context.level.scale;
                (2.0 - 2.0 * distance / BOUNDARY_REACH).min(1.0)
            }
            _ => 1.0,
        };
        let rows = context.projection.rows_within(heights.clone(), self.depth, window);
        if opacity <= 0.0 || rows.is_empty() {
            return None;
        }
        let repeats = ((heights.end - heights.start + 0.5) as i32).max(1);
        let picture = heights.end - (heights.end - heights.start) / f64::from(repeats)..heights.end;
        let mut span = self.span(context, picture, rows, space);
        if repeats == 1 {
            span = span.trimmed(context.atlas, &context.projection.ys(heights, self.depth));
        }
        (!span.is_empty()).then(|| Span { shade: span.shade.faded(opacity), ..span })
    }

    /// For a picture that is drawn `height` pixels high.
    fn mips(&self, context: &FrameContext<'_>, height: f64) -> MipPair {
        // A wall seen edge-on is narrower than it is high, and needs a narrower mip level.
        let foreshortening = (1.5 * self.normal.dot(self.direction).abs()).min(1.0);
        let width = context.projection.wall_pixels(self.depth) * foreshortening;
        context.atlas.get_upright(self.material, width, height)
    }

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
        // Each direction has its own brightness, so that every corner can be seen.
        let DVec2 { x, y } = self.normal;
        light * (0.88 + 0.11 * (y * y - x * x) + 0.04 * (x + y)) as f32
    }
}
