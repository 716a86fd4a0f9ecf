//! The square on which a floor overlay is built, with the origin in its middle.

use image::{Rgba, RgbaImage};

use super::layers::{stack, thinned, veil};
use crate::sprites::kit::Figure;
use crate::toolkit::{Canvas, Noise, Point, Ramp, Random, Shape};

/// The side of an overlay.
const SIDE: u16 = 128;
/// The soft edge round every mark, from the inside out: how far it reaches, and its opacity.
const EDGE: [(i32, f32); 2] = [(1, 0.6), (2, 0.3)];

/// An empty overlay. Its canvas has no margin, so a mark that crosses one edge comes back at the other and tiles.
pub fn square(seed: u64) -> Figure {
    let mut figure = Figure::new(SIDE, SIDE, seed);
    figure.canvas = Canvas::new(SIDE, SIDE);
    figure
}

/// Noise that tiles with an overlay.
pub fn mottle(seed: u64, blob: f32) -> Noise {
    Noise::new(&Canvas::new(SIDE, SIDE), &mut Random::new(seed), (blob, blob))
}

/// A translucent stain, from its colour at each point.
pub fn wash(colour: impl Fn(Point) -> Rgba<u8>) -> RgbaImage {
    veil((SIDE, SIDE), |(x, y)| colour((x, y - f32::from(SIDE / 2))))
}

/// A line that gives its own light, palest along its middle.
pub fn glow(figure: &mut Figure, line: &Shape, ramp: Ramp) {
    figure.canvas.edit(line, |texel, at| {
        (texel.ramp, texel.tone) = (Some(ramp), (0.42 + 0.2 * line.depth(at)).min(0.86));
    });
}

/// The overlay's marks with a dark edge. A sprite's outline alone is too thin to survive being seen from afar.
pub fn finish(figure: &Figure) -> RgbaImage {
    let (outlined, side) = (figure.finish(), i32::from(SIDE));
    // A figure's origin is on its top row, so the rows are rolled round by half a side.
    let mark = |x: i32, y: i32| {
        outlined[(x.rem_euclid(side) as u32, (y - side / 2).rem_euclid(side) as u32)]
    };
    let layer = |colour: &dyn Fn(i32, i32) -> Rgba<u8>| {
        RgbaImage::from_fn(SIDE.into(), SIDE.into(), |x, y| colour(x as i32, y as i32))
    };
    let edge = layer(&|x, y| {
        let near = |reach: i32| {
            let around = [(reach, 0), (-reach, 0), (0, reach), (0, -reach)];
            around.iter().any(|(dx, dy)| mark(x + dx, y + dy)[3] > 0)
        };
        let opacity = EDGE.iter().find(|band| near(band.0)).map_or(0.0, |band| band.1);
        thinned(Rgba([8, 8, 8, u8::MAX]), opacity)
    });
    stack(edge, layer(&mark))
}
