//! Turns a relief into pixels, under a light at the upper left.
//!
//! Light moves a texel along its own ramp and never mixes colours, so the palette stays as small as the ramps.

use image::{Rgba, RgbaImage};

use super::{Canvas, Point};

/// The tone gained by a slope that faces the light squarely.
const SLOPE_CONTRAST: f32 = 0.3;
/// The tone lost in a cast shadow.
const SHADOW: f32 = 0.13;
/// The longest shadow, in diagonal steps.
const SHADOW_REACH: u8 = 7;

/// Lights the canvas and snaps every texel to its ramp.
pub fn render(canvas: &Canvas) -> RgbaImage {
    let (width, height) = canvas.size();
    RgbaImage::from_fn(width as u32, height as u32, |x, y| {
        let at = (x as f32, y as f32);
        let texel = canvas.at(at);
        let shadow = if in_shadow(canvas, at) { SHADOW } else { 0.0 };
        let tone = texel.tone + SLOPE_CONTRAST * facing(canvas, at) - shadow;
        texel.ramp.map_or(Rgba([0; 4]), |ramp| ramp.colour(tone))
    })
}

/// How squarely the surface faces the light, from -1 to 1; zero where it is flat.
fn facing(canvas: &Canvas, (x, y): Point) -> f32 {
    let here = canvas.at((x, y)).height;
    // A step belongs to the texel on top of it. Otherwise its highlight would spill onto the surface below.
    let drop = |dx: f32, dy: f32| (here - canvas.at((x + dx, y + dy)).height).clamp(0.0, 1.5);
    let (left, up) = (drop(-1.0, 0.0) - drop(1.0, 0.0), drop(0.0, -1.0) - drop(0.0, 1.0));
    (0.6 * left + 0.8 * up) / (1.0 + left * left + up * up).sqrt()
}

fn in_shadow(canvas: &Canvas, (x, y): Point) -> bool {
    let here = canvas.at((x, y)).height;
    (1..=SHADOW_REACH)
        .map(f32::from)
        .any(|step| canvas.at((x - step, y - step)).height > here + step + 0.2)
}
