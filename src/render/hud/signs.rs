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

/// Where a shape is painted on the floor. Lengths are in cells.
#[derive(Clone, Copy)]
pub struct Decal {
    pub centre: DVec2,
    pub radius: f64,
    /// What is less than this far in front of it does not hide it.
    pub see_through: f64,
}

impl Decal {
    fn new(centre: DVec2, radius: f64) -> Self {
        Self { centre, radius, see_through: 0.0 }
    }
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
                let decal = Decal::new(from.lerp(to, half), 0.15 * self.level.scale);
                let chevron = |point: Vec2| shapes::chevron(shapes::turned(point, facing));
                let outline = Ink::new(Style::OUTLINE, 170);
                self.on_floor(canvas, decal, outline, |point| chevron(point) - 0.09);
                self.on_floor(canvas, decal, ink, chevron);
            }
            from = to;
        }
    }

    /// Lays dots along a straight line.
    pub fn dots(&self, canvas: &mut Canvas<'_>, [from, to]: [DVec2; 2], colour: u32) {
        let (radius, count) = (0.04 * self.level.scale, (from.distance(to) * 3.0).ceil().max(1.0));
        for step in 0..=count as i32 {
            let decal = Decal::new(from.lerp(to, f64::from(step) / count), radius);
            self.on_floor(canvas, decal, Ink::new(colour, 240), shapes::disc);
        }
    }

    /// A pillar of light on a ring. Behind a wall, it still shows as a thin dashed line.
    pub fn beacon(&self, canvas: &mut Canvas<'_>, position: DVec2, colour: u32) {
        self.rings(canvas, position, colour);
        self.pillar(canvas, position, colour);
    }

    /// A disc with a white rim, and a ripple that fades as it spreads.
    fn rings(&self, canvas: &mut Canvas<'_>, position: DVec2, colour: u32) {
        let decal = Decal::new(position, 0.42 * self.level.scale);
        self.on_floor(canvas, decal, Ink::new(colour, 110), shapes::disc);
        let rim = |point: Vec2| shapes::disc(point).abs() - 0.04;
        self.on_floor(canvas, decal, Ink::new(0xff_ff_ff, 230), rim);
        let spread = (self.seconds * 0.8).fract() as f32;
        let ripple = |point: Vec2| (point.length() - 0.3 - 0.7 * spread).abs() - 0.03;
        self.on_floor(canvas, decal, Ink::new(0xff_ff_ff, (200.0 * (1.0 - spread)) as u32), ripple);
    }

    /// A pulsing glow one wall high, with a white core.
    fn pillar(&self, canvas: &mut Canvas<'_>, position: DVec2, colour: u32) {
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
                    let opacity = |share: f64| (255.0 * share.min(1.0) * fade) as u32;
                    let lit = colour::mix(*pixel, colour, opacity(1.7 * glow * glow));
                    *pixel = colour::mix(lit, 0xff_ff_ff, opacity(1.5 * glow.powi(10)));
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
        for (ink, rim) in [(Style::OUTLINE, 3.5), (0xff_ff_ff, 2.0), (colour, 0.0)] {
            canvas.shape(bounds, ink, |point| distance(point) - rim);
        }
        if let Some(label) = label.filter(|_| self.has_labels) {
            self.label_above(canvas, Vec2::new(x, centre.y - 1.5 * radius).as_ivec2(), label);
        }
    }

    /// Writes a line over a pixel, or as near as keeps it on the screen.
    fn label_above(&self, canvas: &mut Canvas<'_>, pixel: IVec2, label: &str) {
        let (font, gap) = (self.style.font, self.style.gap);
        let size = IVec2::new(font.width(label), font.height());
        let left = (pixel.x - size.x / 2).min(canvas.size().x - size.x - 3 * gap).max(3 * gap);
        let content = Rect::new(IVec2::new(left, pixel.y - size.y - 2 * gap), size);
        self.style.backdrop(canvas, content);
        canvas.text(content.min, label, font, Style::TEXT);
    }

    /// Paints a shape on the floor. `distance` works in units of the decal's radius.
    ///
    /// As when the floor itself is painted, a row has one depth, and each pixel's ray gives a point.
    pub(super) fn on_floor(
        &self,
        canvas: &mut Canvas<'_>,
        Decal { centre, radius, see_through }: Decal,
        ink: Ink,
        distance: impl Fn(Vec2) -> f32,
    ) {
        let projection = &self.projection;
        // An outline may reach a little beyond the radius.
        let (offset, reach) = (centre - projection.origin, 1.15 * radius);
        let (depth, aside) = (offset.dot(projection.forward), offset.dot(projection.right));
        let (floor, near) = (self.level.floor_height(centre), NEAR * self.level.scale);
        if depth + reach < near {
            return;
        }
        let row_at = |depth: f64| projection.row(projection.y(floor, depth));
        for y in row_at(depth + reach)..row_at((depth - reach).max(near)) {
            let row_depth = projection.plane_depth(floor, y);
            let pixel_size = row_depth / projection.focal;
            let column = |aside: f64| {
                projection.column(f64::from(projection.size.x) / 2.0 + aside / pixel_size)
            };
            // The edge is softened over one pixel's floor, which far away is much deeper than wide.
            let blur = (pixel_size * (row_depth / self.level.scale).max(1.0) / radius) as f32;
            let row = Rect {
                min: IVec2::new(column(aside - reach), y),
                max: IVec2::new(column(aside + reach), y + 1),
            };
            canvas.each_pixel(row, |at, pixel| {
                if self.renderer.shows(at, row_depth - see_through) {
                    let point = (row_depth * projection.ray(at.x as usize) - offset) / radius;
                    let coverage = (0.5 - distance(point.as_vec2()) / blur).clamp(0.0, 1.0);
                    let opacity = (coverage * ink.opacity as f32) as u32;
                    *pixel = colour::mix(*pixel, ink.colour, opacity);
                }
            });
        }
    }
}
