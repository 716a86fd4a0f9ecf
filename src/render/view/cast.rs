//! The first pass: one ray per column, followed from cell to cell until something opaque ends it.

use std::f64::consts::TAU;
use std::ops::Range;

use glam::{DVec2, Vec3};

use super::Shot;
use super::span::{ColumnGroup, LANES, Lid, MAX_LAYERS, Piece, Span, Strip};
use crate::world::{Grid, MaterialId, Segment, SegmentKind, Shape, Walk};

/// How many times the sky's picture goes around the horizon.
pub const SKY_REPEATS: f64 = 2.0;

/// Nothing is drawn as nearer than this, which keeps heights finite.
const NEAREST: f64 = 1e-4;

/// A segment on the line between two cells counts as in the first, and so is met before a block
/// that fills the second.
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
pub fn cast(shot: &Shot<'_>, left: usize, group: &mut ColumnGroup) {
    let mut walls = [Span::default(); LANES];
    group.layers.clear();
    for (lane, pieces) in group.pieces.iter_mut().enumerate() {
        pieces.clear();
        let direction = shot.projection.ray(left + lane);
        let mut ray = Ray::new(shot, direction, pieces);
        (group.depth[lane], walls[lane]) = ray.follow().unwrap_or((f32::INFINITY, Span::default()));
        (group.sky_above[lane], group.lids[lane]) = (ray.under_sky, ray.lid);
        if shot.stage.has_sky {
            group.bearing[lane] =
                ((direction.to_angle() / TAU + 1.0) * SKY_REPEATS * 65536.0) as u32 & 0xffff;
        }
    }
    group.walls = Strip::new(&walls);
}

/// Walks on to the first cell that has something in it, or is off the grid. Most of a ray's time is
/// spent here, and a walk of its own can stay in registers.
fn past_empty_cells(mut walk: Walk, clearance: &Grid<u8>) -> Walk {
    while let Some(&room @ 1..) = clearance.get(walk.cell) {
        if room >= LEAP_FROM {
            walk.leap(i32::from(room) - 1);
        }
        walk.step();
    }
    walk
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
    shot: &'a Shot<'a>,
    direction: DVec2,
    walk: Walk,
    pieces: &'a mut Vec<Piece>,
    /// The shape that the ray is in, and the depth at which it entered that run of cells.
    within: (Shape, f64),
    under_sky: bool,
    /// Whether it has been under a roof all the way from the eye.
    sheltered: bool,
    lid: Lid,
}

impl<'a> Ray<'a> {
    fn new(shot: &'a Shot<'a>, direction: DVec2, pieces: &'a mut Vec<Piece>) -> Self {
        let walk = Walk::new(shot.projection.origin, direction);
        let under_sky = shot.level.tiles.get(walk.cell).ceiling == MaterialId::SKY;
        Self {
            shot,
            direction,
            walk,
            pieces,
            within: (Shape::Open, 0.0),
            under_sky,
            sheltered: !under_sky,
            lid: Lid::NONE,
        }
    }

    /// The opaque thing that ends the ray, unless it leaves the map first.
    fn follow(&mut self) -> Option<Piece> {
        let clearance = &self.shot.stage.clearance;
        loop {
            if clearance.get(self.walk.cell).is_some_and(|&room| room > 0) {
                self.change_shape(Shape::Open);
                self.walk = past_empty_cells(self.walk.clone(), clearance);
            }
            if !clearance.contains(self.walk.cell) {
                return self.enter_cell();
            }
            if let Some(hit) = self.enter_cell().or_else(|| self.cross_segments()) {
                return Some(hit);
            }
            self.walk.step();
        }
    }

    fn enter_cell(&mut self) -> Option<Piece> {
        let tile = self.shot.level.tiles.get(self.walk.cell);
        if tile.shape != self.within.0 {
            self.change_shape(tile.shape);
        }
        if let Shape::Wall(faces) = tile.shape {
            return Some(self.piece(
                &self.cell_face(faces[self.walk.side as usize]),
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
        if let (Shape::Low(material), from) = self.within {
            self.add_top(material, from);
        }
        self.within = (shape, self.walk.entry);
        match shape {
            Shape::Open | Shape::Void | Shape::Wall(_) => {}
            Shape::Screen(material) => {
                let (depth, span) = self.piece(&self.cell_face(material), 0.0..1.0, 0.0..1.0);
                let y = |height: f64| self.shot.projection.y(height, depth.into());
                self.add((depth, span.trimmed(self.shot.atlas, &(y(1.0)..y(0.0)))));
            }
            Shape::Low(material) => {
                self.add(self.piece(&self.cell_face(material), 0.0..1.0, 0.0..Shape::LOW_HEIGHT))
            }
            Shape::Boundary => self.add_boundary(&self.cell_face(MaterialId::BOUNDARY)),
        }
    }

    fn pass_roof_edge(&mut self) {
        self.under_sky = !self.under_sky;
        let mut edge = 1.0;
        if let Some(material) = self.shot.level.eaves {
            self.add(self.piece(&self.cell_face(material), 0.0..1.0, EAVES..1.0));
            edge = EAVES;
        }
        if std::mem::take(&mut self.sheltered) {
            let (projection, depth) = (&self.shot.projection, self.walk.entry.max(NEAREST));
            self.lid = Lid { depth: depth as f32, row: projection.row(projection.y(edge, depth)) };
        }
    }

    /// Meets the segments in the current cell, and returns the nearest that fills the column.
    fn cross_segments(&mut self) -> Option<Piece> {
        let (from, to) = (self.walk.entry, self.walk.exit() + EDGE_SLACK);
        let from = if from > 0.0 { from + EDGE_SLACK } else { 0.0 };
        let mut nearest: Option<Piece> = None;
        for (index, segment) in self.shot.level.segments.at(self.walk.cell) {
            let crossing = segment.crossing(self.shot.projection.origin, self.direction);
            let Some((depth, along)) = crossing.filter(|&(depth, _)| from < depth && depth <= to)
            else {
                continue;
            };
            let slide = self.shot.scene.slides.get(index).copied().unwrap_or(0.0);
            if slide > 0.0 && along + slide >= 1.0 {
                continue;
            }
            let face = self.segment_face(segment, depth, along + slide);
            let heights = segment.bottom..segment.top;
            let piece = match segment.kind {
                SegmentKind::Wall => self.piece(&face, 0.0..1.0, heights.clone()),
                SegmentKind::Screen | SegmentKind::Door => {
                    self.piece(&face, heights.clone(), heights.clone())
                }
            };
            if segment.kind == SegmentKind::Screen || heights != (0.0..1.0) {
                self.add(piece);
            } else if nearest.is_none_or(|(depth, _)| piece.0 < depth) {
                nearest = Some(piece);
            }
        }
        if let Some((depth, _)) = nearest {
            self.pieces.retain(|piece| piece.0 <= depth);
        }
        nearest
    }

    /// The side of the current cell by which the ray came in.
    fn cell_face(&self, material: MaterialId) -> Face {
        self.face(self.walk.entry, -self.walk.side.step().as_dvec2(), material)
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
        let point = self.shot.projection.origin + depth * self.direction;
        let repeats = point.dot(-normal.perp()) / self.shot.level.scale;
        let fraction = repeats - f64::from(repeats as i32);
        Face {
            depth: depth.max(NEAREST),
            normal,
            u: if fraction < 0.0 { fraction + 1.0 } else { fraction },
            material,
        }
    }

    /// The heights `shown` of a face whose picture covers the heights `covered`.
    fn piece(&self, face: &Face, covered: Range<f64>, shown: Range<f64>) -> Piece {
        let (shot, projection) = (self.shot, &self.shot.projection);
        let on_screen = |heights: Range<f64>| {
            projection.y(heights.end, face.depth)..projection.y(heights.start, face.depth)
        };
        // A wall seen edge-on is narrower than it is high, and needs a smaller mip level.
        let foreshortening = (1.5 * face.normal.dot(self.direction).abs()).min(1.0);
        let texels =
            shot.atlas.get(face.material, projection.wall_pixels(face.depth) * foreshortening);
        let shade = shot.shade(face.depth, || match shot.world.materials[face.material].glows {
            true => Vec3::ONE,
            false => shot.face_light(projection.origin + face.depth * self.direction, face.normal),
        });
        (
            face.depth as f32,
            Span::new(projection, on_screen(covered), on_screen(shown), texels, shade)
                .across(face.u),
        )
    }

    /// The top of a low block, from depth `from` to here. It is cut wherever the depth passes a power
    /// of [`TOP_SLICE`], so that neighbouring columns agree on the cuts.
    fn add_top(&mut self, material: MaterialId, from: f64) {
        let (shot, projection, direction) = (self.shot, &self.shot.projection, self.direction);
        let point = |depth: f64| projection.origin + depth * direction;
        let mut near = from.max(0.2 * shot.level.scale);
        let mut cut = TOP_SLICE.powf((near.log(TOP_SLICE) + 1.0).floor());
        while near < self.walk.entry {
            let far = cut.min(self.walk.entry);
            let rows = projection.y(Shape::LOW_HEIGHT, far)..projection.y(Shape::LOW_HEIGHT, near);
            let uv = point(far) / shot.level.scale..point(near) / shot.level.scale;
            let texels = shot.atlas.get(
                material,
                projection.wall_pixels(cut) * (shot.level.scale / cut).min(1.0).sqrt(),
            );
            let shade = shot.shade(cut, || shot.stage.light.at(point(near.midpoint(far))) * 1.35);
            self.add((near as f32, Span::level(projection, rows, uv, texels, shade)));
            (near, cut) = (far, cut * TOP_SLICE);
        }
    }

    fn add_boundary(&mut self, face: &Face) {
        let distance = face.depth * self.direction.length() / self.shot.level.scale;
        if distance < BOUNDARY_REACH {
            let (depth, span) =
                self.piece(&Face { material: MaterialId::BOUNDARY, ..*face }, 0.0..1.0, 0.0..1.0);
            self.add((
                depth,
                Span {
                    shade: span.shade.faded((2.0 - 2.0 * distance / BOUNDARY_REACH).min(1.0)),
                    ..span
                },
            ));
        }
    }

    fn add(&mut self, piece: Piece) {
        if !piece.1.is_empty() && self.pieces.len() < MAX_LAYERS {
            let place = self
                .pieces
                .iter()
                .rposition(|other| other.0 <= piece.0)
                .map_or(0, |nearer| nearer + 1);
            self.pieces.insert(place, piece);
        }
    }
}
