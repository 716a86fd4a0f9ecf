//! One frame of a sprite while it is being built.

use image::RgbaImage;

use super::{Material, Solid};
use crate::toolkit::{Canvas, Noise, Point, Ramp, Random, Shape, light, wear};

/// Spare canvas round the frame. A canvas wraps, so without it what overhangs one edge would appear at the other.
const MARGIN: u16 = 32;
/// The tone of the outline, on the ramp of whatever it touches.
const OUTLINE: f32 = 0.05;
/// The tone lost behind the edge of a nearer piece, and again in that piece's shadow.
const SHADOW: f32 = 0.12;

/// A sprite under construction.
pub struct Figure {
    /// The texels so far, for the toolkit's own tools.
    pub canvas: Canvas,
    /// The source of every chance detail. Frames that start from one seed get the same details.
    pub random: Random,
    width: u16,
    height: u16,
}

impl Figure {
    /// An empty frame. The width should be even, so that the centre line falls between two columns.
    pub fn new(width: u16, height: u16, seed: u64) -> Self {
        let canvas = Canvas::new(width + MARGIN, height + MARGIN);
        Self { canvas, random: Random::new(seed), width, height }
    }

    /// The whole frame.
    pub fn whole(&self) -> Shape {
        super::shapes::slab(0.0, self.height.into(), f32::from(self.width) / 2.0)
    }

    /// The frame without its last row. A solid cut to this stands flat, with room for the outline beneath it.
    pub fn above_ground(&self) -> Shape {
        self.whole().moved(0.0, -1.0)
    }

    /// Puts a piece in front of everything so far, which it shades a little so that the two read apart.
    pub fn add(&mut self, solid: &Solid, material: Material) {
        self.mark(&solid.shape.grown(0.9), -SHADOW);
        self.mark(&solid.shape.moved(1.0, 2.0), -SHADOW);
        self.blend(solid, material);
    }

    /// Puts a piece in front without a shadow, so that it seems to grow out of what is behind it.
    pub fn blend(&mut self, solid: &Solid, material: Material) {
        self.canvas.edit(&solid.shape, |texel, at| {
            texel.ramp = Some(material.ramp);
            (texel.tone, texel.height) = (material.shade(solid.tilt(at)), 0.0);
        });
    }

    /// Covers a shape with one unshaded colour: a hole, or something that gives its own light.
    pub fn fill(&mut self, shape: &Shape, ramp: Ramp, tone: f32) {
        self.canvas.paint(shape, ramp, tone);
    }

    /// Lightens a shape, or darkens it if `amount` is negative.
    pub fn mark(&mut self, shape: &Shape, amount: f32) {
        self.canvas.lighten(shape, amount);
    }

    /// Cuts a dark groove whose far lip catches the light.
    pub fn groove(&mut self, shape: &Shape, depth: f32) {
        self.mark(shape, -depth);
        self.mark(&shape.moved(1.0, 1.0).minus(shape), 0.4 * depth);
    }

    /// Cuts a jagged crack between two points.
    pub fn crack(&mut self, from: Point, to: Point) {
        wear::crack(&mut self.canvas, &mut self.random, from, to);
    }

    /// Recolours what is already inside a shape and keeps its shading, as paint on a pot does.
    pub fn tint(&mut self, shape: &Shape, ramp: Ramp) {
        self.canvas.edit(shape, |texel, _| texel.ramp = texel.ramp.and(Some(ramp)));
    }

    /// Recolours ragged patches of about the size of `blob`, such as rust or moss. They thin out towards the edge of
    /// `area`, and `cover` runs from 0 for none to 1 for nearly all of it.
    pub fn stain(&mut self, area: &Shape, ramp: Ramp, blob: Point, cover: f32) {
        let noise = Noise::new(&self.canvas, &mut self.random, blob);
        let flecks = Noise::new(&self.canvas, &mut self.random, (1.6, 2.0));
        self.canvas.edit(area, |texel, at| {
            let cover = cover * (area.depth(at) / 4.0).min(1.0);
            if noise.ragged(at) + 0.3 * flecks.at(at) + 2.0 * cover > 1.0 {
                texel.ramp = texel.ramp.and(Some(ramp));
                texel.tone += 0.09 * flecks.at(at) - 0.08;
            }
        });
    }

    /// Roughens a shape with hollows of about the size of `blob`, lit from the left. Tall ones make bark or grain.
    pub fn roughen(&mut self, shape: &Shape, blob: Point, depth: f32) {
        let noise = Noise::new(&self.canvas, &mut self.random, blob);
        let hollow = |at: Point| noise.ragged(at) < -0.25;
        self.canvas.edit(shape, |texel, (x, y)| {
            if hollow((x, y)) {
                texel.tone -= depth;
            } else if hollow((x - 1.0, y - 1.0)) {
                texel.tone += 0.6 * depth;
            }
        });
    }

    /// Cuts the frame out of the canvas and outlines it. The outline takes the darkest colour of the material beside
    /// it, which parts the sprite from any wall without the cut-out look of black.
    pub fn finish(&self) -> RgbaImage {
        let lit = light::render(&self.canvas);
        let left = -f32::from(self.width / 2);
        RgbaImage::from_fn(self.width.into(), self.height.into(), |column, row| {
            let (x, y) = (left + column as f32, row as f32);
            let ramp_at = |(dx, dy): Point| self.canvas.at((x + dx, y + dy)).ramp;
            let beside = [(0.0, 1.0), (1.0, 0.0), (-1.0, 0.0), (0.0, -1.0)];
            match (ramp_at((0.0, 0.0)), beside.into_iter().find_map(ramp_at)) {
                (None, Some(ramp)) => ramp.colour(OUTLINE),
                _ => lit[(x.rem_euclid(lit.width() as f32) as u32, row)],
            }
        })
    }
}
