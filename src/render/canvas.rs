//! Flat drawing: rectangles, smooth shapes and text, clipped and blended.

use glam::{IVec2, Vec2};
use rayon::prelude::*;

use crate::texture::colour::Ink;
use crate::texture::font::Font;
use crate::texture::{Picture, colour};

/// The pixels from `min` up to, but not including, `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    /// The top left pixel.
    pub min: IVec2,
    /// Just past the bottom right pixel.
    pub max: IVec2,
}

impl Rect {
    /// From a top left corner and a size.
    pub fn new(min: IVec2, size: IVec2) -> Self {
        Self { min, max: min + size }
    }

    /// The pixels that a box between two points touches.
    pub fn around(a: Vec2, b: Vec2) -> Self {
        // Far off any canvas, and yet small enough that sums and differences cannot overflow.
        let limit = Vec2::splat(1e8);
        Self {
            min: a.min(b).max(-limit).floor().as_ivec2(),
            max: a.max(b).min(limit).ceil().as_ivec2(),
        }
    }

    /// Width and height.
    pub fn size(self) -> IVec2 {
        self.max - self.min
    }

    /// The middle.
    pub fn centre(self) -> Vec2 {
        (self.min + self.max).as_vec2() / 2.0
    }

    /// Whether a pixel is in it.
    pub fn contains(self, pixel: IVec2) -> bool {
        pixel.cmpge(self.min).all() && pixel.cmplt(self.max).all()
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: i32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The part that is also in `other`, which may be empty.
    pub fn within(self, other: Self) -> Self {
        let min = self.min.clamp(other.min, other.max);
        Self { min, max: self.max.clamp(min, other.max) }
    }
}

/// Borrowed `0x00RRGGBB` pixels. Drawing outside them, or outside the clip, does nothing.
#[derive(Debug)]
pub struct Canvas<'a> {
    pixels: &'a mut [u32],
    size: IVec2,
    clip: Rect,
}

impl<'a> Canvas<'a> {
    /// The longest side.
    pub const MAX_SIDE: i32 = 16_384;

    /// Nothing unless `pixels` is a whole number of rows, and each side is 1 to [`Self::MAX_SIDE`].
    pub fn new(pixels: &'a mut [u32], width: usize) -> Option<Self> {
        let height =
            pixels.len().checked_div(width).filter(|height| height * width == pixels.len())?;
        let size = IVec2::new(width.try_into().ok()?, height.try_into().ok()?);
        let is_valid = height > 0 && size.max_element() <= Self::MAX_SIDE;
        is_valid.then_some(Self { pixels, size, clip: Rect::new(IVec2::ZERO, size) })
    }

    /// Columns and rows.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.size.x as usize
    }

    /// The part that can be drawn on.
    pub fn area(&self) -> Rect {
        self.clip
    }

    /// Every pixel, whatever the clip.
    pub fn pixels_mut(&mut self) -> &mut [u32] {
        self.pixels
    }

    /// The same canvas, drawing only inside `area`.
    pub fn clipped(&mut self, area: Rect) -> Canvas<'_> {
        Canvas { pixels: self.pixels, size: self.size, clip: area.within(self.clip) }
    }

    /// Each row of `area` that can be drawn on: its leftmost position and its pixels. None is empty.
    pub fn rows(&mut self, area: Rect) -> impl Iterator<Item = (IVec2, &mut [u32])> {
        let Rect { min, max } = area.within(self.clip);
        let rows = self.pixels.chunks_exact_mut(self.size.x as usize).skip(min.y as usize);
        (min.y..max.y)
            .zip(rows)
            .filter(move |_| min.x < max.x)
            .map(move |(y, row)| (min.with_y(y), &mut row[min.x as usize..max.x as usize]))
    }

    /// [`Self::rows`], shared among the threads.
    pub(super) fn par_rows(
        &mut self,
        area: Rect,
    ) -> impl IndexedParallelIterator<Item = (IVec2, &mut [u32])> {
        let Rect { min, max } = area.within(self.clip);
        let rows = self.pixels.par_chunks_exact_mut(self.size.x as usize).skip(min.y as usize);
        let rows = (min.y..max.y).into_par_iter().zip(rows).with_min_len(32);
        rows.map(move |(y, row)| (min.with_y(y), &mut row[min.x as usize..max.x as usize]))
    }

    /// Calls `paint` with the position of each pixel of `area` that can be drawn on, and that pixel.
    pub(super) fn each_pixel(&mut self, area: Rect, mut paint: impl FnMut(IVec2, &mut u32)) {
        for (start, row) in self.rows(area) {
            for (x, pixel) in (start.x..).zip(row) {
                paint(start.with_x(x), pixel);
            }
        }
    }

    /// Lays an ink over all that can be drawn on, using every thread.
    pub(super) fn wash(&mut self, ink: Ink) {
        self.par_rows(self.clip).for_each(|(_, row)| tint(row, ink));
    }

    /// Fills a rectangle.
    pub fn fill(&mut self, area: Rect, ink: impl Into<Ink>) {
        let ink = ink.into();
        for (_, row) in self.rows(area) {
            match ink.opacity {
                255 => row.fill(ink.colour & !colour::OPAQUE),
                _ => tint(row, ink),
            }
        }
    }

    /// Draws the edge of a rectangle, `width` pixels inwards.
    pub fn frame(&mut self, area: Rect, width: i32, ink: impl Into<Ink>) {
        let (ink, inside) = (ink.into(), area.grown(-width));
        self.fill(Rect { max: area.max.with_y(inside.min.y), ..area }, ink);
        self.fill(Rect { min: area.min.with_y(inside.max.y), ..area }, ink);
        for left in [area.min.x, inside.max.x] {
            self.fill(Rect::new(inside.min.with_x(left), inside.size().with_x(width)), ink);
        }
    }

    /// Fills a shape with a smooth edge. `distance` says how many pixels outside it a point is.
    pub fn shape(&mut self, bounds: Rect, ink: impl Into<Ink>, distance: impl Fn(Vec2) -> f32) {
        let Ink { colour, opacity } = ink.into();
        self.each_pixel(bounds.grown(1), |at, pixel| {
            let coverage = (0.5 - distance(at.as_vec2() + 0.5)).clamp(0.0, 1.0);
            if coverage > 0.0 {
                *pixel = colour::mix(*pixel, colour, (coverage * opacity as f32) as u32);
            }
        });
    }

    /// Fills a rectangle with rounded corners.
    pub fn panel(&mut self, area: Rect, radius: i32, ink: impl Into<Ink>) {
        let (ink, radius) = (ink.into(), radius.min(area.size().min_element() / 2).max(0));
        let core = area.grown(-radius);
        self.fill(Rect { min: area.min.with_y(core.min.y), max: area.max.with_y(core.max.y) }, ink);
        for top in [area.min.y, core.max.y] {
            self.fill(Rect::new(core.min.with_y(top), core.size().with_y(radius)), ink);
            for left in [area.min.x, core.max.x] {
                let corner = Rect::new(IVec2::new(left, top), IVec2::splat(radius));
                let outside = |point: Vec2| {
                    point.distance(point.clamp(core.min.as_vec2(), core.max.as_vec2()))
                };
                self.clipped(corner).shape(corner, ink, |point| outside(point) - radius as f32);
            }
        }
    }

    /// Stretches a picture over `area`, blending by its alpha.
    pub fn picture(&mut self, area: Rect, picture: &Picture) {
        // Texels per pixel, with 16 bits after the point.
        let [across, down] = [(picture.width(), area.size().x), (picture.height(), area.size().y)]
            .map(|(texels, pixels)| (u64::from(texels) << 16) / pixels.max(1) as u64);
        let texel = |pixel: i32, step: u64| ((pixel as u64 * step + step / 2) >> 16) as u32;
        for (start, row) in self.rows(area) {
            let y = texel(start.y - area.min.y, down);
            for (x, pixel) in (start.x - area.min.x..).zip(row) {
                let over = picture.get(texel(x, across), y);
                if over >> 24 != 0 {
                    *pixel = colour::mix(*pixel, over, over >> 24);
                }
            }
        }
    }

    /// Writes one line of text from its top left corner.
    pub fn text(&mut self, at: IVec2, text: &str, font: Font, colour: u32) {
        let width = self.width();
        font.draw(text, |x, y, opacity| {
            let at = at + IVec2::new(x, y);
            if self.clip.contains(at) {
                let pixel = &mut self.pixels[at.y as usize * width + at.x as usize];
                *pixel = colour::mix(*pixel, colour, opacity);
            }
        });
    }
}

/// Lays an ink over some pixels.
#[inline]
pub fn tint(pixels: &mut [u32], ink: Ink) {
    for pixel in pixels {
        *pixel = colour::mix(*pixel, ink.colour, ink.opacity);
    }
}
