//! The second pass: finds the billboards in view, clips them by the windows that the rays left, and
//! sorts them in among the masked spans.
//!
//! A billboard faces the camera plane, so all of it is at one depth and it is an upright rectangle
//! on the screen. [`collect`] lists them once for the frame, and then [`stack`] runs on each group.

use std::ops::Range;

use glam::{DVec2, Vec3};

use super::atlas::Atlas;
use super::group::{ColumnGroup, pack_spans};
use super::packet::{LANES, PerLane, SpanPacket};
use super::span::Span;
use super::{FrameContext, ScreenPoint};
use crate::world::{Sprite, cell_of};

/// Sprites behind this many layers of a group are left out.
const MAX_LAYERS: usize = 96;

/// A sprite nearer than this, in wall heights, is gone; it fades out from twice as far. Otherwise
/// something that can be walked through would fill the screen.
const VANISHES_AT: f64 = 0.12;

/// Props farther away than this many wall heights are left out.
const FARTHEST: f64 = 60.0;

/// A sprite is gone at this many times its own height away, so that fields of weeds cost nothing. It
/// fades out over the last quarter of that.
const FARTHEST_BY_SIZE: f64 = 90.0;

/// A sprite takes the light of the floor under it, which its own shadow darkens. This makes up for it.
const BRIGHTENING: f32 = 1.12;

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
    pub is_animated: bool,
}

impl Billboard {
    /// Nothing if the sprite is off the screen, has faded out, or is sure to be hidden.
    fn new(context: &FrameContext<'_>, sprite: &Sprite, groups: &[ColumnGroup]) -> Option<Self> {
        let projection = &context.projection;
        let ScreenPoint { x, depth } = projection.project(sprite.position);
        let opacity = opacity(depth / context.level.scale, sprite.height);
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
        let light = match sprite.light {
            Some(light) => light,
            None if material.glows => Vec3::ONE,
            None => context.cache.light.at(sprite.position) * BRIGHTENING,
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
            is_animated: material.frames.len() > 1,
        })
    }

    /// For a column of the screen: the atlas index of the top of the picture's column that shows
    /// there, and the rows that it covers before any clipping.
    #[inline]
    fn slice(&self, atlas: &Atlas, column: i32) -> (u32, Range<i32>) {
        let u = (f64::from(column) + 0.5 - self.left) * self.per_column;
        let span = self.span.across(u).trimmed(atlas, &self.ys);
        let rows = if self.columns.contains(&column) { span.top..span.bottom } else { 0..0 };
        (span.mips.fine.base, rows)
    }

    /// The groups that it reaches into.
    fn groups(columns: &Range<i32>) -> Range<usize> {
        columns.start as usize / LANES..(columns.end as usize).div_ceil(LANES)
    }
}

/// 0 to 1, or less for a sprite that is gone. Its distance and its height are in wall heights.
fn opacity(distance: f64, height: f64) -> f64 {
    let near = distance / VANISHES_AT - 1.0;
    let far = 4.0 - 4.0 * distance / (height * FARTHEST_BY_SIZE);
    near.min(far).min(1.0)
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
    let FrameContext { scene, level, .. } = context;
    let billboard = |sprite: &Sprite| Billboard::new(context, sprite, groups);
    billboards.clear();
    billboards.extend(scene.sprites.iter().filter_map(billboard));
    if !level.props.is_empty() {
        let [low, high] = bounds_of_view(context, groups).map(cell_of);
        for y in low.y.max(0)..=high.y.min(level.tiles.size().y) {
            let props = level.props.in_row(y, low.x..=high.x);
            billboards.extend(props.filter_map(|(_, prop)| billboard(&prop.sprite)));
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

/// The corners of a box on the plan, outside which no prop can be seen.
fn bounds_of_view(context: &FrameContext<'_>, groups: &[ColumnGroup]) -> [DVec2; 2] {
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
    [low - margin, high + margin]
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
            // The fences in front of it come first.
            pack_spans(&mut masked, billboard.depth as f32, &mut group.layers);
            group.layers.push(SpanPacket::of_sprite(&billboard.span, shown, base));
        }
    }
    pack_spans(&mut masked, f32::INFINITY, &mut group.layers);
    let rows = group.layers.iter().map(|layer| layer.rows.any.clone());
    group.layered_rows = rows.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..0);
}
