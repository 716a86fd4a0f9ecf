//! What time does to a surface: cracks, pits, stains and moss.

use super::palette::MOSS;
use super::{Canvas, Noise, Point, Random, Shape, distance};

/// A jagged crack between two points.
pub fn crack(canvas: &mut Canvas, random: &mut Random, from: Point, to: Point) {
    let steps = (distance(from, to) / 4.0).ceil();
    let corner = |step: u32| {
        let along = step as f32 / steps;
        (
            from.0 + (to.0 - from.0) * along + random.spread(2.0),
            from.1 + (to.1 - from.1) * along + random.spread(1.0),
        )
    };
    let path: Vec<Point> = (0..=steps as u32).map(corner).collect();
    let line = Shape::stroke(&path, 1.1);
    canvas.carve(&line, 0.6);
    canvas.lighten(&line, -0.24);
}

/// Scatters small dents over the canvas.
pub fn pits(canvas: &mut Canvas, random: &mut Random, count: u32) {
    for _ in 0..count {
        let (x, y) = random.point(canvas);
        let pit = Shape::rect(x.floor(), y.floor(), random.pick(&[1.0, 1.0, 2.0]), 1.0);
        canvas.carve(&pit, 0.3);
        canvas.lighten(&pit, -0.1);
    }
}

/// Dark runs of water, strongest at the top of the area and fading down it.
pub fn streaks(canvas: &mut Canvas, random: &mut Random, area: &Shape, strength: f32) {
    let runs = Noise::new(canvas, random, (5.0, 64.0));
    let (min, max) = area.bounds();
    canvas.edit(area, |texel, at| {
        let fallen = (at.1 - min.1) / (max.1 - min.1);
        texel.tone -= strength * (0.5 + 0.8 * runs.ragged(at) - fallen).max(0.0);
    });
}

/// Cushions of moss, which prefer joints and ledges. `cover` gives the share to overgrow near a point, 0 to 1.
pub fn moss(canvas: &mut Canvas, random: &mut Random, cover: impl Fn(Point) -> f32) {
    let patches = Noise::new(canvas, random, (26.0, 18.0));
    let tufts = Noise::new(canvas, random, (2.0, 3.0));
    let bare = canvas.clone();
    canvas.edit(&bare.whole(), |texel, at| {
        let ledge = (bare.at((at.0, at.1 + 1.0)).height - bare.at((at.0, at.1 - 3.0)).height)
            .clamp(-1.0, 2.0);
        let growth =
            patches.ragged(at) + 0.2 * ledge + 0.16 * tufts.at(at) + 2.0 * cover(at) - 1.15;
        if growth > 0.0 {
            texel.ramp = Some(MOSS);
            texel.tone = 0.24 + 0.4 * texel.tone + 0.09 * tufts.at(at);
            texel.height += (3.0 * growth).min(0.8);
        }
    });
}
