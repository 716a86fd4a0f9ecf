//! Sawn boards. Unlike [`beam`](super::fittings::beam), their grain tiles, so they can run right across a picture.

use super::palette::IRON;
use super::{Canvas, Noise, Point, Ramp, Random, Relief, Shape, distance};

/// The direction of the fibres.
#[derive(Clone, Copy)]
pub enum Grain {
    /// From left to right.
    Level,
    /// From top to bottom.
    Upright,
}

/// The character of one kind of board.
#[derive(Clone, Copy)]
pub struct Woodwork<'a> {
    /// The materials; each board takes one.
    pub ramps: &'a [Ramp],
    /// The tone of an average board.
    pub tone: f32,
    /// The height of the boards' faces.
    pub height: f32,
    /// The direction of the fibres.
    pub grain: Grain,
    /// From 0 for planed and waxed to 1 for left out in the rain: how far the grain opens and the tones differ.
    pub weathering: f32,
}

impl Woodwork<'_> {
    /// Lays a board in each outline.
    pub fn lay(self, canvas: &mut Canvas, random: &mut Random, outlines: &[Shape]) {
        let figure = Noise::new(canvas, random, (64.0, 11.0));
        let fibres = Noise::new(canvas, random, (26.0, 1.3));
        for outline in outlines {
            let tone = self.tone + random.spread(0.04 + 0.05 * self.weathering);
            let relief =
                Relief { ramp: random.pick(self.ramps), tone, height: self.height, bevel: 1.4 };
            let offset = random.point(canvas);
            canvas.raise(outline, relief);
            canvas.edit(outline, |texel, (x, y)| {
                let (along, across) = match self.grain {
                    Grain::Level => (x + offset.0, y + offset.1),
                    Grain::Upright => (y + offset.0, x + offset.1),
                };
                // Growth rings are contour lines of a tilted noise: mostly parallel, and looping here and there.
                let ring = (across / 4.5 + 1.5 * figure.at((along, across))).rem_euclid(1.0);
                let fibre = fibres.at((along, across));
                texel.tone += (0.05 + 0.04 * self.weathering) * fibre;
                if ring < 0.26 {
                    texel.tone -= 0.06 + 0.04 * self.weathering;
                }
                if fibre < 0.25 * self.weathering - 1.0 {
                    texel.height -= 0.5;
                    texel.tone -= 0.1;
                }
            });
        }
    }
}

/// An upright strip from the top of a tile to its bottom. It has no ends, so a bevel on it leaves no seam.
pub fn upright(left: f32, width: f32) -> Shape {
    Shape::new((left, 0.0), (left + width, 128.0), move |(x, _)| (x - left).min(left + width - x))
}

/// Upright boards between these edges, each with a gap of one pixel on its right.
pub fn uprights(edges: &[f32]) -> Vec<Shape> {
    edges.windows(2).map(|pair| upright(pair[0], pair[1] - pair[0] - 1.0)).collect()
}

/// A knot in an upright board: a dark eye inside a ring.
pub fn knot(canvas: &mut Canvas, centre: Point) {
    canvas.edit(&Shape::circle(centre, 7.0), |texel, (x, y)| {
        texel.tone += match distance((0.0, 0.0), (x - centre.0, (y - centre.1) / 1.7)) {
            ..1.5 => -0.26,
            1.5..2.5 => 0.05,
            2.5..3.5 => -0.12,
            _ => 0.0,
        };
    });
}

/// A nail driven flush, with the stain that it has bled into the wood below.
pub fn nail(canvas: &mut Canvas, (x, y): Point) {
    canvas.lighten(&Shape::rect(x, y + 2.0, 2.0, 2.0), -0.08);
    canvas.lighten(&Shape::rect(x, y + 2.0, 1.0, 6.0), -0.08);
    canvas.paint(&Shape::rect(x, y, 2.0, 2.0), IRON, 0.28);
    canvas.paint(&Shape::rect(x, y, 1.0, 1.0), IRON, 0.72);
}
