//! The first pass: one ray per column, followed from cell to cell until something opaque ends it.

use std::f64::consts::TAU;
use std::ops::Range;

use glam::{DVec2, Vec3};

use super::FrameContext;
use super::span::{CeilingClip, ColumnGroup, Fragment, LANES, MAX_LAYERS, Span, SpanPacket};
use crate::world::{Grid, GridRay, MaterialId, Segment, SegmentKind, Shape};

/// How many times the sky's picture goes around the horizon.
pub const SKY_REPEATS: f64 = 2.0;

/// Nothing is drawn as nearer than this, which keeps heights finite.
const NEAREST: f64 = 1e-4;

/// Added to the depth at which a ray leaves a cell. A segment that lies exactly between two cells is
/// then met in the nearer one, before a block that fills the farther.
const EDGE_SLACK: f64 = 1e-7;

/// Leaping costs as much as several steps, so it waits for this much empty space.
const LEAP_FROM: u8 = 3;

/// The lower edge of what hangs from a roof's rim, in wall heights.
const EAVES: f64 = 0.84;

/// The ratio of far to near depth over which ignoring perspective does not show.
const TOP_SLICE: f64 = 1.25;

/// A boundary begins to show at this distance, in wall heights.
const BOUNDARY_REACH: f64 = 1.6;

/// Casts the rays of the eight columns from `left` on.
pub fn cast(context: &FrameContext<'_>, left: usize, group: &mut ColumnGroup) {
    let mut walls = [Span::default(); LANES];
    group.layers.clear();
    for (lane, fragments) in group.fragments.iter_mut().enumerate() {
        fragments.clear();
        let direction = context.projection.ray(left + lane);
        let mut ray = Ray::new(context, direction, fragments);
        Fragment { depth: group.depth[lane], span: walls[lane] } =
            ray.follow().unwrap_or_else(Fragment::none);
        (group.sky_above[lane], group.ceiling_clips[lane]) = (ray.under_sky, ray.ceiling_clip);
        if context.cache.has_sky {
            group.bearing[lane] =
                ((direction.to_angle() / TAU + 1.0) * SKY_REPEATS * 65536.0) as u32 & 0xffff;
        }
    }
    group.walls = SpanPacket::new(&walls);
}

/// Steps on to the first cell that has something in it, or is off the grid. Most of a ray's time is
/// spent here. Taking the ray by value lets the compiler keep it in registers.
fn past_empty_cells(mut ray: GridRay, clearance: &Grid<u8>) -> GridRay {
    while let Some(&room @ 1..) = clearance.get(ray.cell) {
        if room >= LEAP_FROM {
            ray.leap(i32::from(room) - 1);
        }
        ray.step();
    }
    ray
}

/// Where a ray meets something upright.
struct Face {
    depth: f64,
    /// The unit normal, towards the viewer.
    normal: DVec2,
    /// How far across the picture, 0 to 1, counted from the viewer's left.
    u: f64,
    material: MaterialId,
}

/// A ray on its way, and what it has met so far.
struct Ray<'a> {
    context: &'a FrameContext<'a>,
    direction: DVec2,
    cells: GridRay,
    fragments: &'a mut Vec<Fragment>,
    /// The shape of the cells that the ray is in.
    shape: Shape,
    /// The depth at which it entered them.
    shape_entry: f64,
    under_sky: bool,
    /// Whether it has been under a roof all the way from the eye.
    sheltered: bool,
    ceiling_clip: CeilingClip,
}

impl<'a> Ray<'a> {
    fn new(
        context: &'a FrameContext<'a>,
        direction: DVec2,
        fragments: &'a mut Vec<Fragment>,
    ) -> Self {
        let cells = GridRay::new(context.projection.origin, direction);
        let under_sky = context.level.tiles.get(cells.cell).ceiling == MaterialId::SKY;
        Self {
            context,
            direction,
            cells,
            fragments,
            shape: Shape::Open,
            shape_entry: 0.0,
            under_sky,
            sheltered: !under_sky,
            ceiling_clip: CeilingClip::NONE,
        }
    }

    /// The opaque thing that ends the ray, unless it leaves the map first.
    fn follow(&mut self) -> Option<Fragment> {
        let clearance = &self.context.cache.clearance;
        loop {
            if clearance.get(self.cells.cell).is_some_and(|&room| room > 0) {
                self.change_shape(Shape::Open);
                self.cells = past_empty_cells(self.cells.clone(), clearance);
            }
            if !clearance.contains(self.cells.cell) {
                return self.enter_cell();
            }
            if let Some(hit) = self.enter_cell().or_else(|| self.cross_segments()) {
                return Some(hit);
            }
            self.cells.step();
        }
    }

    fn enter_cell(&mut self) -> Option<Fragment> {
        let tile = self.context.level.tiles.get(self.cells.cell);
        if tile.shape != self.shape {
            self.change_shape(tile.shape);
        }
        if let Shape::Wall(faces) = tile.shape {
            return Some(self.fragment(
                &self.cell_face(faces[self.cells.side as usize]),
                0.0..1.0,
                0.0..1.0,
            ));
        }
        if (tile.ceiling == MaterialId::SKY) != self.under_sky {
            self.pass_roof_edge();
        }
        None
    }

    /// Finishes one run of like cells and begins the next.
    fn change_shape(&mut self, shape: Shape) {
        if let Shape::Low(material) = self.shape {
            self.add_top(material, self.shape_entry);
        }
        (self.shape, self.shape_entry) = (shape, self.cells.entry);
        match shape {
            Shape::Open | Shape::Void | Shape::Wall(_) => {}
            Shape::Masked(material) => {
                let Fragment { depth, span } =
                    self.fragment(&self.cell_face(material), 0.0..1.0, 0.0..1.0);
                let y = |height: f64| self.context.projection.y(height, depth.into());
                self.add(Fragment {
                    depth,
                    span: span.trimmed(self.context.atlas, &(y(1.0)..y(0.0))),
                });
            }
            Shape::Low(material) => {
                self.add(self.fragment(&self.cell_face(material), 0.0..1.0, 0.0..Shape::LOW_HEIGHT))
            }
            Shape::Boundary => self.add_boundary(&self.cell_face(MaterialId::BOUNDARY)),
        }
    }

    fn pass_roof_edge(&mut self) {
        self.under_sky = !self.under_sky;
        let mut edge = 1.0;
        if let Some(material) = self.context.level.appearance.eaves {
            self.add(self.fragment(&self.cell_face(material), 0.0..1.0, EAVES..1.0));
            edge = EAVES;
        }
        if std::mem::take(&mut self.sheltered) {
            let (projection, depth) = (&self.context.projection, self.cells.entry.max(NEAREST));
            self.ceiling_clip =
                CeilingClip { depth: depth as f32, row: projection.row(projection.y(edge, depth)) };
        }
    }

    /// Meets the segments in the current cell, and returns the nearest that fills the column.
    fn cross_segments(&mut self) -> Option<Fragment> {
        let (from, to) = (self.cells.entry, self.cells.exit() + EDGE_SLACK);
        let from = if from > 0.0 { from + EDGE_SLACK } else { 0.0 };
        let mut nearest: Option<Fragment> = None;
        for (index, segment) in self.context.level.segments.at(self.cells.cell) {
            let openness = self.context.scene.doors.of(index, segment);
            let hit = segment.hit(self.context.projection.origin, self.direction, openness);
            let Some(hit) = hit.filter(|hit| from < hit.t && hit.t <= to) else { continue };
            let face = self.segment_face(segment, hit.t, hit.along + openness);
            let heights = segment.bottom..segment.top;
            let fragment = match segment.kind {
                SegmentKind::Wall => self.fragment(&face, 0.0..1.0, heights.clone()),
                SegmentKind::Masked | SegmentKind::Door => {
                    self.fragment(&face, heights.clone(), heights.clone())
                }
            };
            if segment.kind == SegmentKind::Masked || heights != (0.0..1.0) {
                self.add(fragment);
            } else if nearest.is_none_or(|other| fragment.depth < other.depth) {
                nearest = Some(fragment);
            }
        }
        if let Some(Fragment { depth, .. }) = nearest {
            self.fragments.retain(|fragment| fragment.depth <= depth);
        }
        nearest
    }

    /// The side of the current cell by which the ray came in.
    fn cell_face(&self, material: MaterialId) -> Face {
        self.face(self.cells.entry, -self.cells.side.step().as_dvec2(), material)
    }

    fn segment_face(&self, segment: &Segment, depth: f64, along: f64) -> Face {
        let normal = (segment.b - segment.a).perp().normalize();
        let face =
            self.face(depth, -normal * normal.dot(self.direction).signum(), segment.material);
        let runs_rightwards = face.normal.dot(normal) > 0.0;
        match segment.kind {
            SegmentKind::Door => {
                Face { u: if runs_rightwards { along } else { 1.0 - along }, ..face }
            }
            _ => face,
        }
    }

    /// A face whose picture repeats every wall height, and runs to the viewer's right.
    fn face(&self, depth: f64, normal: DVec2, material: MaterialId) -> Face {
        let point = self.context.projection.origin + depth * self.direction;
        let repeats = point.dot(-normal.perp()) / self.context.level.scale;
        let fraction = repeats - f64::from(repeats as i32);
        Face {
            depth: depth.max(NEAREST),
            normal,
            u: if fraction < 0.0 { fraction + 1.0 } else { fraction },
            material,
        }
    }

    /// The heights `shown` of a face whose picture covers the heights `covered`.
    fn fragment(&self, face: &Face, covered: Range<f64>, shown: Range<f64>) -> Fragment {
        let (context, projection) = (self.context, &self.context.projection);
        let on_screen = |heights: Range<f64>| {
            projection.y(heights.end, face.depth)..projection.y(heights.start, face.depth)
        };
        // A wall seen edge-on is narrower than it is high, and needs a narrower mip level.
        let foreshortening = (1.5 * face.normal.dot(self.direction).abs()).min(1.0);
        let height = projection.wall_pixels(face.depth);
        let mip = context.atlas.get_upright(face.material, height * foreshortening, height);
        let shade =
            context.shade(face.depth, || match context.world.materials[face.material].glows {
                true => Vec3::ONE,
                false => {
                    context.face_light(projection.origin + face.depth * self.direction, face.normal)
                }
            });
        let span = Span::new(projection, on_screen(covered), on_screen(shown), mip, shade);
        Fragment { depth: face.depth as f32, span: span.across(face.u) }
    }

    /// The top of a low block, from depth `from` to here. It is cut wherever the depth passes a power
    /// of [`TOP_SLICE`], so that neighbouring columns agree on the cuts.
    fn add_top(&mut self, material: MaterialId, from: f64) {
        let (context, projection, direction) =
            (self.context, &self.context.projection, self.direction);
        let point = |depth: f64| projection.origin + depth * direction;
        let mut near = from.max(0.2 * context.level.scale);
        let mut cut = TOP_SLICE.powf((near.log(TOP_SLICE) + 1.0).floor());
        while near < self.cells.entry {
            let far = cut.min(self.cells.entry);
            let rows = projection.y(Shape::LOW_HEIGHT, far)..projection.y(Shape::LOW_HEIGHT, near);
            let uv = point(far) / context.level.scale..point(near) / context.level.scale;
            let mip = context.atlas.get(
                material,
                projection.wall_pixels(cut) * (context.level.scale / cut).min(1.0).sqrt(),
            );
            let shade =
                context.shade(cut, || context.cache.light.at(point(near.midpoint(far))) * 1.35);
            self.add(Fragment {
                depth: near as f32,
                span: Span::level(projection, rows, uv, mip, shade),
            });
            (near, cut) = (far, cut * TOP_SLICE);
        }
    }

    fn add_boundary(&mut self, face: &Face) {
        let distance = face.depth * self.direction.length() / self.context.level.scale;
        if distance < BOUNDARY_REACH {
            let Fragment { depth, span } = self.fragment(
                &Face { material: MaterialId::BOUNDARY, ..*face },
                0.0..1.0,
                0.0..1.0,
            );
            let shade = span.shade.faded((2.0 - 2.0 * distance / BOUNDARY_REACH).min(1.0));
            self.add(Fragment { depth, span: Span { shade, ..span } });
        }
    }

    fn add(&mut self, fragment: Fragment) {
        if !fragment.span.is_empty() && self.fragments.len() < MAX_LAYERS {
            let place = self
                .fragments
                .iter()
                .rposition(|other| other.depth <= fragment.depth)
                .map_or(0, |nearer| nearer + 1);
            self.fragments.insert(place, fragment);
        }
    }
}
