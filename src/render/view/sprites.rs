//! The second pass: finds the billboards in view, clips them by the windows that the rays left, and
//! sorts them in among the masked spans.

use std::ops::Range;

use glam::{DVec2, Vec3};

use super::atlas::Atlas;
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
        let groups = &groups[Self::groups(&columns)];
        if columns.is_empty() || !groups.iter().any(|group| may_show(group, depth, rows.start)) {
            return None;
        }
        // The floor under a solid prop is darkened by the prop itself, so this brightens it again.
        let around = || context.cache.light.at(sprite.position) * 1.12;
        let light = sprite.light.or(material.glows.then_some(Vec3::ONE)).unwrap_or_else(around);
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

    /// Where its picture's column begins for a column of the screen, and the rows that it has there.
    #[inline]
    fn slice(&self, atlas: &Atlas, column: i32) -> (u32, Range<i32>) {
        let u = (f64::from(column) + 0.5 - self.left) * self.per_column;
        let span = self.span.across(u).trimmed(atlas, &self.ys);
        (
            span.mips.coarse.base,
            if self.columns.contains(&column) { span.top..span.bottom } else { 0..0 },
        )
    }

    /// The groups that it reaches into.
    fn groups(columns: &Range<i32>) -> Range<usize> {
        columns.start as usize / LANES..(columns.end as usize).div_ceil(LANES)
    }
}

/// A quick test for something that reaches up to the row `top`. It is false only for what is hidden.
fn may_show(group: &ColumnGroup, depth: f64, top: i32) -> bool {
    depth < group.farthest.into() || top < group.skyline
}

/// Lists the sprites that show, from near to far, and tells each group which are its own. Only the
/// props in the box around what the rays saw are looked at, so the rest of the level costs nothing.
pub fn collect(
    context: &FrameContext<'_>,
    groups: &mut [ColumnGroup],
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
    for (index, billboard) in billboards.iter().enumerate() {
        for group in &mut groups[Billboard::groups(&billboard.columns)] {
            if may_show(group, billboard.depth, billboard.span.top) {
                group.billboards.push(index);
            }
        }
    }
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
    // A prop that stands outside the box may reach into it. The least margin allows for having
    // taken only the middle ray of each group.
    let margin = (context.cache.widest_prop / 2.0).clamp(1.0, FARTHEST) * scale;
    (low - margin, high + margin)
}

/// Makes a group's layers: its masked spans and what shows of the billboards, from near to far.
pub fn stack(
    context: &FrameContext<'_>,
    billboards: &[Billboard],
    left: usize,
    group: &mut ColumnGroup,
) {
    let mut masked = group.columns.each_ref().map(|column| &column.masked[..]);
    for billboard in group.billboards.iter().map(|&index| &billboards[index]) {
        let (mut base, mut rows): (PerLane, PerLane<Range<i32>>) = Default::default();
        for lane in 0..LANES {
            (base[lane], rows[lane]) = billboard.slice(context.atlas, (left + lane) as i32);
        }
        // One packet, unless it is seen both under a roof and over it.
        while group.layers.len() < MAX_LAYERS {
            let mut shown = [const { 0..0 }; LANES];
            for ((column, rows), shown) in group.columns.iter().zip(&mut rows).zip(&mut shown) {
                *shown = column.take_visible(&context.projection, billboard.depth, rows);
            }
            if shown.iter().all(Range::is_empty) {
                break;
            }
            pack_spans(&mut masked, billboard.depth as f32, &mut group.layers);
            group.layers.push(SpanPacket::of_sprite(&billboard.span, shown, base));
        }
    }
    pack_spans(&mut masked, f32::INFINITY, &mut group.layers);
    let rows = group.layers.iter().map(|layer| layer.rows.any.clone());
    group.layered_rows = rows.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..0);
}
