//! Signs that stand in the world: the beacon over a fault, and the trail that leads to it.
//!
//! They are drawn over the finished view, and use its clip windows to know what hides them.

use glam::{DVec2, IVec2, Vec2};

use super::Style;
use crate::render::{Canvas, Ink, Projection, Rect, Renderer, ScreenPoint, shapes};
use crate::texture::colour;
use crate::world::{Level, centre_of};

/// Nothing nearer to the eye than this is drawn, in wall heights.
const NEAR: f64 = 0.15;

/// How many chevrons of the trail are drawn.
const TRAIL_LENGTH: usize = 48;

/// The view that signs are added to.
#[derive(Clone, Copy, Debug)]
pub struct Signs<'a> {
    /// What drew it.
    pub renderer: &'a Renderer,
    /// How it was projected.
    pub projection: Projection,
    /// What it shows.
    pub level: &'a Level,
    /// The time, for pulsing.
    pub seconds: f64,
    /// The size of markers and their words.
    pub style: Style,
    /// Whether to write beside markers.
    pub has_labels: bool,
}

impl Signs<'_> {
    /// Lays chevrons along a way through the cells, with a wave of light running down them.
    pub fn trail(&self, canvas: &mut Canvas<'_>, way: impl Iterator<Item = IVec2>, colour: u32) {
        let mut points =
            way.step_by((self.level.scale * 0.7).ceil() as usize).map(centre_of).take(TRAIL_LENGTH);
        let Some(mut from) = points.next() else { return };
        for (index, to) in (0..).zip(points) {
            let facing = (to - from).normalize().as_vec2();
            for half in [0.0, 0.5] {
                let wave = ((f64::from(index) + half) * 1.1 - self.seconds * 6.0).sin();
                let ink =
                    Ink::new(colour::mix(colour, 0xff_ff_ff, (90.0 + 90.0 * wave) as u32), 245);
                let (centre, radius) = (from.lerp(to, half), 0.15 * self.level.scale);
                let chevron = |point: Vec2| shapes::chevron(shapes::turned(point, facing));
                self.on_floor(canvas, centre, radius, Ink::new(0x10_10_18, 170), |point| {
                    chevron(point) - 0.09
                });
                self.on_floor(canvas, centre, radius, ink, chevron);
            }
            from = to;
        }
    }

    /// Lays dots along a straight line.
    pub fn dots(&self, canvas: &mut Canvas<'_>, [from, to]: [DVec2; 2], colour: u32) {
        let (radius, count) = (0.04 * self.level.scale, (from.distance(to) * 3.0).ceil().max(1.0));
        for step in 0..=count as i32 {
            let centre = from.lerp(to, f64::from(step) / count);
            self.on_floor(canvas, centre, radius, Ink::new(colour, 240), |point| {
                point.length() - 1.0
            });
        }
    }

    /// A pillar of light on a ring. Behind a wall, it still shows as a thin dashed line.
    pub fn beacon(&self, canvas: &mut Canvas<'_>, position: DVec2, colour: u32) {
        let ripple = (self.seconds * 0.8).fract() as f32;
        let radius = 0.42 * self.level.scale;
        self.on_floor(canvas, position, radius, Ink::new(colour, 110), |point| {
            point.length() - 1.0
        });
        self.on_floor(canvas, position, radius, Ink::new(0xff_ff_ff, 230), |point| {
            (point.length() - 1.0).abs() - 0.04
        });
        let fading = Ink::new(0xff_ff_ff, (200.0 * (1.0 - ripple)) as u32);
        self.on_floor(canvas, position, radius, fading, |point| {
            (point.length() - 0.3 - 0.7 * ripple).abs() - 0.03
        });

        let ScreenPoint { x, depth } = self.projection.project(position);
        if depth < NEAR * self.level.scale {
            return;
        }
        let height = self.projection.wall_pixels(depth);
        let foot = self.projection.y(self.level.floor_height(position), depth);
        let top = foot - height;
        let half_width = (0.3 * height).max(6.0);
        let strength =
            (0.9 + 0.1 * (self.seconds * 4.0).sin()) * (depth / self.level.scale).min(1.0);
        let area = Rect::around(
            DVec2::new(x - half_width, top).as_vec2(),
            DVec2::new(x + half_width, foot).as_vec2(),
        );
        for (start, row) in canvas.rows(area) {
            let rise = (foot - f64::from(start.y)) / height;
            let fade = (rise * 25.0).min(1.0) * (1.0 - 0.45 * rise) * strength;
            for (column, pixel) in (start.x..).zip(row) {
                let aside = (f64::from(column) + 0.5 - x).abs();
                if self.renderer.shows(start.with_x(column), depth) {
                    let glow = (1.0 - aside / half_width).max(0.0);
                    let lit = colour::mix(
                        *pixel,
                        colour,
                        (255.0 * (1.7 * glow * glow).min(1.0) * fade) as u32,
                    );
                    *pixel = colour::mix(
                        lit,
                        0xff_ff_ff,
                        (255.0 * (1.5 * glow.powi(10)).min(1.0) * fade) as u32,
                    );
                } else if aside < 1.5 && start.y % 10 < 6 {
                    *pixel = colour::mix(*pixel, colour, 210);
                }
            }
        }
    }

    /// A diamond that shows through walls. With a `label`, it is the fault being sought: it is
    /// named, and when it is out of view an arrow at the edge says which way to turn.
    pub fn marker(
        &self,
        canvas: &mut Canvas<'_>,
        position: DVec2,
        colour: u32,
        label: Option<&str>,
    ) {
        let (style, size) = (self.style, canvas.size().as_vec2());
        let radius = style.font.height() as f32 * if label.is_some() { 0.7 } else { 0.45 };
        let ScreenPoint { x, depth } = self.projection.project(position);
        let in_view = depth > 0.0 && (0.0..f64::from(size.x)).contains(&x);
        if position.distance(self.projection.origin) < 0.5 * self.level.scale
            || (!in_view && label.is_none())
        {
            return;
        }
        let side = (position - self.projection.origin).dot(self.projection.right).signum() as f32;
        let x =
            if in_view { x as f32 } else { size.x / 2.0 + side * (size.x / 2.0 - 2.0 * radius) };
        let centre =
            Vec2::new(x, (self.projection.horizon as f32).min(size.y * 0.85).max(size.y * 0.25));
        let distance = |point: Vec2| match in_view {
            true => shapes::diamond(point - centre, radius),
            false => shapes::chevron((point - centre) * side / (1.5 * radius)) * 1.5 * radius,
        };
        let bounds = Rect::around(centre - 2.0 * radius, centre + 2.0 * radius);
        for (ink, rim) in [(0x10_10_18, 3.5), (0xff_ff_ff, 2.0), (colour, 0.0)] {
            canvas.shape(bounds, ink, |point| distance(point) - rim);
        }
        if let Some(label) = label.filter(|_| self.has_labels) {
            let text = IVec2::new(style.font.width(label), style.font.height());
            let left = (x as i32 - text.x / 2)
                .min(canvas.size().x - text.x - 3 * style.gap)
                .max(3 * style.gap);
            let content = Rect::new(
                IVec2::new(left, (centre.y - 1.5 * radius) as i32 - text.y - 2 * style.gap),
                text,
            );
            style.backdrop(canvas, content);
            canvas.text(content.min, label, style.font, Style::TEXT);
        }
    }

    /// Paints a shape on the floor around `centre`. `distance` works in units of `radius`.
    fn on_floor(
        &self,
        canvas: &mut Canvas<'_>,
        centre: DVec2,
        radius: f64,
        ink: Ink,
        distance: impl Fn(Vec2) -> f32,
    ) {
        self.on_floor_through(canvas, centre, radius, 0.0, ink, distance);
    }

    /// The same, but what is less than `slack` cells in front of the shape does not hide it.
    pub(super) fn on_floor_through(
        &self,
        canvas: &mut Canvas<'_>,
        centre: DVec2,
        radius: f64,
        slack: f64,
        ink: Ink,
        distance: impl Fn(Vec2) -> f32,
    ) {
        let projection = &self.projection;
        let (offset, reach) = (centre - projection.origin, 1.15 * radius);
        let (depth, aside) = (offset.dot(projection.forward), offset.dot(projection.right));
        let floor = self.level.floor_height(centre);
        if depth + reach < NEAR * self.level.scale {
            return;
        }
        let nearest = (depth - reach).max(NEAR * self.level.scale);
        for y in projection.row(projection.y(floor, depth + reach))
            ..projection.row(projection.y(floor, nearest))
        {
            let row_depth = projection.plane_depth(floor, y);
            let pixel_size = row_depth / projection.focal;
            let column = |aside: f64| {
                projection.column(f64::from(projection.size.x) / 2.0 + aside / pixel_size)
            };
            let blur = (pixel_size * (row_depth / self.level.scale).max(1.0) / radius) as f32;
            let span = Rect {
                min: IVec2::new(column(aside - reach), y),
                max: IVec2::new(column(aside + reach), y + 1),
            };
            for (start, row) in canvas.rows(span) {
                for (x, pixel) in (start.x as usize..).zip(row).filter(|&(x, _)| {
                    self.renderer.shows(start.with_x(x as i32), row_depth - slack)
                }) {
                    let point = (row_depth * projection.ray(x) - offset) / radius;
                    let coverage = (0.5 - distance(point.as_vec2()) / blur).clamp(0.0, 1.0);
                    *pixel =
                        colour::mix(*pixel, ink.colour, (coverage * ink.opacity as f32) as u32);
                }
            }
        }
    }
}
