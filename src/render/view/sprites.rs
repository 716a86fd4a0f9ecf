//! The second pass: finds the billboards in view, and sorts them into each column among the
//! fragments that its ray passed.

use std::ops::Range;

use glam::{DVec2, Vec3};

use super::atlas::Atlas;
use super::span::{ColumnGroup, Fragment, LANES, MAX_LAYERS, Span, SpanPacket};
use super::{FrameContext, ScreenPoint};
use crate::world::{Sprite, cell_of};

/// A sprite nearer than this, in wall heights, is gone; it fades out from twice as far. Otherwise
/// something that can be walked through would fill the screen.
const VANISHES_AT: f64 = 0.12;

/// Props farther away than this many wall heights are left out.
const FARTHEST: f64 = 60.0;

/// A sprite fades out as it nears this many times its own height away, so fields of weeds cost nothing.
const FARTHEST_BY_SIZE: f64 = 90.0;

/// No prop reaches farther from its position than this, in wall heights.
const WIDEST: f64 = 1.0;

/// A sprite as it lies on the screen.
#[derive(Clone, Debug)]
pub struct Billboard {
    depth: f32,
    columns: Range<i32>,
    /// The screen x of the picture's left edge.
    left: f64,
    /// The share of the picture's width that one column takes.
    per_column: f64,
    /// The screen ys of its top and bottom edges.
    rows: Range<f64>,
    /// Its leftmost column, unclipped.
    span: Span,
    animated: bool,
}

impl Billboard {
    fn new(context: &FrameContext<'_>, sprite: &Sprite, groups: &[ColumnGroup]) -> Option<Self> {
        let projection = &context.projection;
        let ScreenPoint { x, depth } = projection.project(sprite.position);
        let distance = depth / context.level.scale;
        let opacity = (distance / VANISHES_AT - 1.0)
            .min(4.0 - 4.0 * distance / (sprite.height * FARTHEST_BY_SIZE))
            .min(1.0);
        if opacity <= 0.0 {
            return None;
        }
        let material = &context.world.materials[sprite.material];
        let height = sprite.height * projection.wall_pixels(depth);
        let width =
            height * f64::from(material.frames[0].width()) / f64::from(material.frames[0].height());
        let columns = projection.column(x - width / 2.0)..projection.column(x + width / 2.0);
        let rows =
            projection.y(sprite.lift + sprite.height, depth)..projection.y(sprite.lift, depth);
        let top = projection.row(rows.start);
        let shows_in = |column: i32| {
            let (group, lane) = (&groups[column as usize / LANES], column as usize % LANES);
            (depth as f32) < group.depth[lane]
                || (group.sky_above[lane] && top < group.walls.top[lane] as i32)
        };
        if !columns.clone().any(shows_in) {
            return None;
        }
        // The floor under a solid prop is darkened by the prop itself, so this brightens it again.
        let light = || {
            if material.glows { Vec3::ONE } else { context.cache.light.at(sprite.position) * 1.12 }
        };
        let shade = context.shade(depth, light).faded(opacity);
        let mip = context.atlas.get(sprite.material, height.max(width));
        Some(Self {
            depth: depth as f32,
            columns,
            left: x - width / 2.0,
            per_column: width.recip(),
            rows: rows.clone(),
            span: Span::new(projection, rows.clone(), rows, mip, shade),
            animated: material.frames.len() > 1,
        })
    }

    pub fn is_animated(&self) -> bool {
        self.animated
    }

    /// What shows of it in one column, given the wall and the roof there.
    fn slice(&self, atlas: &Atlas, column: i32, group: &ColumnGroup, lane: usize) -> Option<Span> {
        let u = (f64::from(column) + 0.5 - self.left) * self.per_column;
        let mut span = self.span.across(u).trimmed(atlas, &self.rows);
        if self.depth >= group.depth[lane] {
            span.bottom = if group.sky_above[lane] {
                span.bottom.min(group.walls.top[lane] as i32)
            } else {
                0
            };
        }
        if self.depth > group.ceiling_clips[lane].depth {
            span.top = span.top.max(group.ceiling_clips[lane].row);
        }
        (!span.is_empty()).then_some(span)
    }
}

/// Lists the sprites that show, from near to far. Only the props in the box around what the rays
/// saw are looked at, so the rest of the level costs nothing.
pub fn collect(
    context: &FrameContext<'_>,
    groups: &[ColumnGroup],
    billboards: &mut Vec<Billboard>,
) {
    billboards.clear();
    billboards.extend(
        context.scene.sprites.iter().filter_map(|sprite| Billboard::new(context, sprite, groups)),
    );
    if !context.level.props.is_empty() {
        let (low, high) = bounds_of_view(context, groups);
        let (low, high) = (cell_of(low), cell_of(high));
        for y in low.y.max(0)..=high.y.min(context.level.tiles.size().y) {
            let props = context.level.props.in_row(y, low.x..=high.x);
            billboards.extend(
                props.filter_map(|(_, prop)| Billboard::new(context, &prop.sprite, groups)),
            );
        }
    }
    billboards.sort_unstable_by(|a, b| a.depth.total_cmp(&b.depth));
}

fn bounds_of_view(context: &FrameContext<'_>, groups: &[ColumnGroup]) -> (DVec2, DVec2) {
    let (origin, scale) = (context.projection.origin, context.level.scale);
    let (mut low, mut high) = (origin, origin);
    for (index, group) in groups.iter().enumerate() {
        let farthest_wall = f64::from(group.depth.into_iter().fold(0.0, f32::max));
        // Trees show over a wall from up to three times its distance.
        let seen =
            if group.sky_above.contains(&true) { 3.0 * farthest_wall } else { farthest_wall };
        let end =
            origin + context.projection.ray(index * LANES + LANES / 2) * seen.min(FARTHEST * scale);
        (low, high) = (low.min(end), high.max(end));
    }
    (low - WIDEST * scale, high + WIDEST * scale)
}

/// Merges the billboards into a group's fragments, and turns the result into layers.
pub fn stack(atlas: &Atlas, billboards: &[Billboard], left: usize, group: &mut ColumnGroup) {
    let columns = left as i32..(left + LANES) as i32;
    for billboard in billboards {
        for column in
            columns.start.max(billboard.columns.start)..columns.end.min(billboard.columns.end)
        {
            let lane = (column - columns.start) as usize;
            let Some(span) = billboard.slice(atlas, column, group, lane) else { continue };
            let fragments = &mut group.fragments[lane];
            let place = fragments
                .iter()
                .rposition(|fragment| fragment.depth <= billboard.depth)
                .map_or(0, |nearer| nearer + 1);
            if place < MAX_LAYERS {
                fragments.truncate(MAX_LAYERS - 1);
                fragments.insert(place, Fragment { depth: billboard.depth, span });
            }
        }
    }
    for layer in 0..group.fragments.iter().map(Vec::len).max().unwrap_or(0) {
        let spans = group.fragments.each_ref().map(|fragments| {
            fragments.get(layer).map_or(Span::default(), |fragment| fragment.span)
        });
        group.layers.push(SpanPacket::new(&spans));
    }
    let rows = group.layers.iter().map(|layer| layer.any.clone());
    group.layered_rows = rows.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..0);
}
