//! The second pass: finds the billboards in view, clips them by the windows that the rays left, and
//! sorts them in among the masked spans.

use std::ops::Range;

use glam::{DVec2, Vec3};

use super::group::{ColumnGroup, pack_spans};
use super::span::{LANES, PerLane, Span, SpanPacket};
use super::{FrameContext, ScreenPoint};
use crate::world::{Sprite, cell_of};

/// Sprites behind this many layers of a group are left out.
const MAX_LAYERS: usize = 96;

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
    depth: f64,
    columns: Range<i32>,
    /// The screen x of the picture's left edge.
    left: f64,
    /// The share of the picture's width that one column takes.
    per_column: f64,
    /// The screen ys of its top and bottom edges.
    ys: Range<f64>,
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
        let ys = projection.ys(context.level.heights_of(sprite), depth);
        let rows = projection.row(ys.start)..projection.row(ys.end);
        let groups =
            &groups[columns.start as usize / LANES..(columns.end as usize).div_ceil(LANES)];
        if columns.is_empty() || !groups.iter().any(|group| may_show(group, depth, rows.start)) {
            return None;
        }
        // The floor under a solid prop is darkened by the prop itself, so this brightens it again.
        let light = || {
            if material.glows { Vec3::ONE } else { context.cache.light.at(sprite.position) * 1.12 }
        };
        let shade = context.shade(depth, light).faded(opacity);
        let mip = context.atlas.get(sprite.material, height.max(width));
        Some(Self {
            depth,
            columns,
            left: x - width / 2.0,
            per_column: width.recip(),
            span: Span::new(ys.clone(), rows, mip.into(), shade),
            ys,
            animated: material.frames.len() > 1,
        })
    }

    pub fn is_animated(&self) -> bool {
        self.animated
    }

    /// Its whole span in a column of the screen, which is empty if it does not reach there.
    fn slice(&self, context: &FrameContext<'_>, column: i32) -> Span {
        if !self.columns.contains(&column) {
            return Span::default();
        }
        let u = (f64::from(column) + 0.5 - self.left) * self.per_column;
        self.span.across(u).trimmed(context.atlas, &self.ys)
    }
}

/// A quick test for something that reaches up to the row `top`. It is false only for what is hidden.
fn may_show(group: &ColumnGroup, depth: f64, top: i32) -> bool {
    depth < group.farthest.into() || top < group.skyline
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
    let (projection, scale) = (&context.projection, context.level.scale);
    let (mut low, mut high) = (projection.origin, projection.origin);
    for (index, group) in groups.iter().enumerate() {
        // Above the skyline, a prop shows until it is too far away to reach that high.
        let over_skyline = match projection.slope(group.skyline - 1) {
            _ if group.skyline == 0 => 0.0,
            ..=0.0 => f64::INFINITY,
            slope => (context.cache.highest_prop - projection.eye) / slope,
        };
        let seen = over_skyline.max(group.farthest.into()).min(FARTHEST * scale);
        let end = projection.origin + projection.ray(index * LANES + LANES / 2) * seen;
        (low, high) = (low.min(end), high.max(end));
    }
    (low - WIDEST * scale, high + WIDEST * scale)
}

/// Makes a group's layers: its masked spans and what shows of the billboards, from near to far.
pub fn stack(
    context: &FrameContext<'_>,
    billboards: &[Billboard],
    left: usize,
    group: &mut ColumnGroup,
) {
    let (left, right) = (left as i32, (left + LANES) as i32);
    let mut masked = group.columns.each_ref().map(|column| &column.masked[..]);
    for billboard in
        billboards.iter().filter(|it| it.columns.start < right && left < it.columns.end)
    {
        let depth = billboard.depth;
        if !may_show(group, depth, billboard.span.top) || group.layers.len() >= MAX_LAYERS {
            continue;
        }
        let mut spans: PerLane<Span> =
            std::array::from_fn(|lane| billboard.slice(context, left + lane as i32));
        let mut parts: PerLane<_> = std::array::from_fn(|lane| {
            let Span { top, bottom, .. } = spans[lane];
            group.columns[lane].visible(&context.projection, depth, top..bottom)
        });
        // One packet, unless it is seen both under a roof and over it.
        loop {
            for (span, parts) in spans.iter_mut().zip(&mut parts) {
                Range { start: span.top, end: span.bottom } = parts.next().unwrap_or_default();
            }
            if spans.iter().all(Span::is_empty) {
                break;
            }
            pack_spans(&mut masked, depth as f32, &mut group.layers);
            group.layers.push(SpanPacket::new(spans.each_ref().map(Some)));
        }
    }
    pack_spans(&mut masked, f32::INFINITY, &mut group.layers);
    let rows = group.layers.iter().map(|layer| layer.rows.any.clone());
    group.layered_rows = rows.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..0);
}
