//! Dirt and decay that spread over a whole surface.

use super::materials::RUST;
use crate::toolkit::{Canvas, Noise, Point, Random, Shape, palette};

/// Varies the tone in blotches of about the size of `blob`. Large ones make stains, and tiny ones grit.
pub fn mottle(canvas: &mut Canvas, random: &mut Random, blob: Point, strength: f32) {
    let noise = Noise::new(canvas, random, blob);
    canvas.edit(&canvas.whole(), |texel, at| texel.tone += strength * noise.ragged(at));
}

/// Turns ragged patches of an area to rust. `cover` runs from 0 for none to 1 for all of it.
pub fn corrode(canvas: &mut Canvas, random: &mut Random, area: &Shape, cover: f32) {
    let blooms = Noise::new(canvas, random, (18.0, 20.0));
    let flecks = Noise::new(canvas, random, (2.0, 4.0));
    canvas.edit(area, |texel, at| {
        let decay = blooms.ragged(at) + 0.2 * flecks.at(at) + 2.0 * cover - 1.0;
        if decay > 0.0 {
            // A dull fringe makes a patch look eaten into the metal instead of painted on.
            let rust = if decay < 0.22 { palette::RUST } else { RUST.ramp };
            // Holes stay holes, or a wire fence would rust into a wall.
            texel.ramp = texel.ramp.and(Some(rust));
            texel.tone += 0.04 * flecks.at(at) - 0.04 - 0.12 * decay;
        }
    });
}

/// A run of rust that starts at a point and thins out as it goes down.
pub fn bleed(canvas: &mut Canvas, random: &mut Random, (x, y): Point, length: f32) {
    for dx in [-2.0, -1.0, 0.0, 1.0] {
        let reach = length * random.between(0.3, 1.0) / (0.5_f32 + dx).abs().max(1.0);
        canvas.edit(&Shape::rect(x.floor() + dx, y, 1.0, reach), |texel, at| {
            let is_fresh = at.1 - y < 0.45 * reach;
            texel.ramp = Some(if is_fresh { RUST.ramp } else { palette::RUST });
            texel.tone += if is_fresh { -0.06 } else { 0.06 };
        });
    }
}

/// Darkens a wall towards its foot, where dirt splashes up. This seats the wall on any floor.
pub fn splash(canvas: &mut Canvas, random: &mut Random, strength: f32) {
    let tide = Noise::new(canvas, random, (12.0, 10.0));
    canvas.edit(&canvas.whole(), |texel, at| {
        texel.tone -= strength * ((at.1 - 104.0) / 20.0 + 0.5 * tide.ragged(at)).clamp(0.0, 1.0);
    });
}

/// The same outline with its edge eaten away unevenly, by up to `reach`.
pub fn fray(canvas: &Canvas, random: &mut Random, outline: &Shape, reach: f32) -> Shape {
    let (noise, outline) = (Noise::new(canvas, random, (9.0, 7.0)), outline.clone());
    let (min, max) = outline.bounds();
    Shape::new(min, max, move |at| outline.depth(at) - 0.5 * reach * (1.0 + noise.ragged(at)))
}
