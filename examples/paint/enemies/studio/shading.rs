//! Turns a [`View`] into pixel art: light from the upper left, shadows, contour lines and an outline.
//!
//! All but the light are read from the depths of neighbouring pixels, which keeps every line one pixel wide.

use image::{Rgba, RgbaImage};

use super::camera::{HEIGHT, Hit, View, WIDTH};
use super::{Model, Surface};

const NEIGHBOURS: [(i32, i32); 4] = [(0, 1), (1, 0), (-1, 0), (0, -1)];
/// The tone of the outline, on the ramp of whatever it touches.
const OUTLINE: f32 = 0.03;
/// The tone lost just behind the edge of something well in front.
const CONTOUR: f32 = 0.28;
/// The tone lost where one part grows out of another.
const CREASE: f32 = 0.1;
/// The tone lost in a cast shadow.
const SHADOW: f32 = 0.09;
/// The tone lost at the bottom of a hollow.
const OCCLUSION: f32 = 0.1;

/// Draws a model that has been turned by this many degrees, towards the viewer's right.
pub fn render(model: &Model, turn: f32) -> RgbaImage {
    let view = View::of(model, turn);
    RgbaImage::from_fn(WIDTH as u32, HEIGHT as u32, |column, row| {
        let near = |(dx, dy): (i32, i32)| view.at(column as i32 + dx, row as i32 + dy);
        match near((0, 0)) {
            Some(hit) => {
                let shade = match hit.surface {
                    Surface::Lit(_) => {
                        contour(hit, near) + shadow(hit, near) + occlusion(hit, near)
                    }
                    Surface::Glowing(..) => 0.0,
                };
                hit.surface.ramp().colour(hit.surface.tone(hit.normal) - shade)
            }
            None => match NEIGHBOURS.into_iter().find_map(near) {
                Some(beside) => beside.surface.ramp().colour(OUTLINE),
                None => Rgba([0; 4]),
            },
        }
    })
}

fn contour(hit: Hit, near: impl Fn((i32, i32)) -> Option<Hit>) -> f32 {
    let darkening = |other: Hit| match (other.part == hit.part, other.z - hit.z) {
        (false, 2.5..) | (true, 5.0..) => CONTOUR,
        (false, 0.3..) => CREASE,
        _ => 0.0,
    };
    NEIGHBOURS.into_iter().filter_map(near).map(darkening).fold(0.0, f32::max)
}

/// Shadows are kept short, since long ones break up the forms that they fall on.
fn shadow(hit: Hit, near: impl Fn((i32, i32)) -> Option<Hit>) -> f32 {
    let blocks = |(dx, dy): (i32, i32)| {
        near((-dx, -dy))
            .is_some_and(|other| other.part != hit.part && other.z - hit.z > 1.3 * dy as f32)
    };
    if [(1, 1), (1, 2), (2, 3)].into_iter().any(blocks) { SHADOW } else { 0.0 }
}

/// A pixel is in a hollow if it lies behind the line between two others on opposite sides of it.
fn occlusion(hit: Hit, near: impl Fn((i32, i32)) -> Option<Hit>) -> f32 {
    let rise =
        |offset: (i32, i32)| near(offset).map_or(-8.0, |other| (other.z - hit.z).clamp(-8.0, 8.0));
    let across = [(4, 0), (0, 4), (3, 3), (3, -3)];
    let hollows = across.into_iter().filter(|&(dx, dy)| rise((dx, dy)) + rise((-dx, -dy)) > 4.0);
    OCCLUSION * hollows.count() as f32 / across.len() as f32
}
