//! Walls to see through or over.
//!
//! The game fits such a picture to its wall's height. So a low one is painted at the height that it is shown, and
//! then stretched to a square.

use image::RgbaImage;
use image::imageops::{self, FilterType};

use super::materials::{BURLAP, PANEL, ZINC};
use super::shanty::relief;
use super::weather::{corrode, mottle};
use crate::themes::Entry;
use crate::toolkit::boards::upright;
use crate::toolkit::fittings::rivet;
use crate::toolkit::palette::DRIFTWOOD;
use crate::toolkit::{Canvas, Ramp, Random, Relief, Shape, light};

/// The pictures of this module.
pub const PICTURES: &[Entry] =
    &[("walls/railing.png", railing), ("walls/sandbags.png", sandbags), ("walls/glass.png", glass)];

fn squared(canvas: &Canvas) -> RgbaImage {
    imageops::resize(&light::render(canvas), 128, 128, FilterType::Nearest)
}

/// Three steel tubes on stanchions with ball joints.
fn railing() -> RgbaImage {
    let mut canvas = Canvas::new(128, 46);
    let steel = |height: f32| Relief { ramp: ZINC.ramp, tone: 0.52, height, bevel: 2.0 };
    for (top, thickness) in [(1.0, 4.0), (16.0, 3.0), (30.0, 3.0)] {
        canvas.raise(&canvas.band(top, thickness), steel(2.0));
    }
    for x in [32.0, 96.0] {
        canvas.raise(&Shape::rect(x - 2.0, 2.0, 4.0, 44.0), steel(2.5));
        for y in [3.2, 17.5, 31.5] {
            canvas.raise(&Shape::circle((x, y), 3.2), steel(3.5));
        }
        canvas.raise(&Shape::rect(x - 5.0, 43.0, 10.0, 3.0), steel(3.0));
    }
    let all = canvas.whole();
    corrode(&mut canvas, &mut Random::new(39), &all, 0.34);
    squared(&canvas)
}

/// Four courses of bulging sacks, each tied at its neck.
fn sandbags() -> RgbaImage {
    let mut canvas = Canvas::new(128, 51);
    let mut random = Random::new(40);
    canvas.paint(&canvas.band(9.0, 42.0), DRIFTWOOD, 0.14);
    for (course, bag) in (0..4_u8).rev().flat_map(|course| (0..4_u8).map(move |bag| (course, bag)))
    {
        let x = 32.0 * (f32::from(bag) + 0.5 * f32::from(course % 2)) + random.spread(2.0);
        let (y, lean) = (7.5 + 12.0 * f32::from(course), random.spread(0.06));
        // A pillow: fat in the middle, and drooping at the ends over the bags below.
        let middle_at = move |dx: f32| y + lean * dx + dx * dx / 170.0;
        let sack = Shape::new((x - 17.0, y - 7.0), (x + 17.0, y + 7.0), move |at| {
            let dx = at.0 - x;
            (7.2 - dx * dx / 75.0 - (at.1 - middle_at(dx)).abs()).min(16.5 - dx.abs())
        });
        let tone = 0.5 + random.spread(0.05);
        canvas.raise(&sack, Relief { ramp: BURLAP.ramp, tone, height: 3.0, bevel: 2.5 });
        canvas.edit(&sack, |texel, at| texel.tone += 0.022 * (middle_at(at.0 - x) - at.1));
        let neck = (x + 14.0, middle_at(14.0));
        for end in [(x + 6.0, y - 3.0), (x + 3.0, y + 1.0), (x + 8.0, y + 4.0)] {
            canvas.lighten(&Shape::stroke(&[neck, end], 1.0), -0.12);
        }
        canvas.paint(&Shape::rect(neck.0 - 1.0, neck.1 - 4.0, 1.0, 8.0), DRIFTWOOD, 0.25);
    }
    mottle(&mut canvas, &mut random, (1.3, 1.3), 0.06);
    mottle(&mut canvas, &mut random, (12.0, 8.0), 0.05);
    squared(&canvas)
}

/// A steel partition whose panes let most of the light through, and less where they glint or are dusty.
fn glass() -> RgbaImage {
    const GLASS: Ramp = Ramp::new(0x30_5868, 0x88_bcc4, 0xf0_fffc);
    let mut canvas = Canvas::tile(GLASS, 0.42);
    for left in [0.0, 64.0] {
        let pane = Shape::rect(left + 3.0, 30.0, 58.0, 70.0);
        canvas.lighten(&pane.border(3.0), 0.1);
        for (shift, width) in [(0.0, 9.0), (13.0, 3.0)] {
            let glint = Shape::stroke(&[(left - 8.0, 78.0 + shift), (left + 60.0, shift)], width);
            canvas.lighten(&glint.within(&upright(left, 64.0)), 0.26);
        }
    }
    for (top, height) in [(0.0, 6.0), (26.0, 4.0), (100.0, 28.0)] {
        canvas.raise(&canvas.band(top, height), relief(PANEL.ramp, 0.46, 1.5));
    }
    for x in [0.0, 64.0] {
        canvas.raise(&Shape::rect(x + 9.0, 106.0, 46.0, 15.0), relief(PANEL.ramp, 0.52, 0.4));
        canvas.raise(&upright(x - 3.0, 6.0), relief(PANEL.ramp, 0.5, 2.5));
        for y in [3.0, 28.0, 64.0, 103.0, 123.0] {
            rivet(&mut canvas, (x, y), 1.3, PANEL.ramp);
        }
    }
    let mut picture = light::render(&canvas);
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let texel = canvas.at((x as f32, y as f32));
        if texel.ramp == Some(GLASS) {
            pixel[3] = (170.0 * texel.tone) as u8;
        }
    }
    picture
}
