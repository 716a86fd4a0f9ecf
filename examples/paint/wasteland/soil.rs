//! The ground outside a town: village mud, railway track and the way out to the open desert.

use image::{RgbaImage, imageops};

use super::ground::exit;
use super::materials::{BURLAP, RUST, ZINC};
use super::shanty::{BOARDS, relief};
use super::weather::mottle;
use crate::sprites::kit::shapes::oval;
use crate::themes::Entry;
use crate::toolkit::boards::Woodwork;
use crate::toolkit::fittings::rivet;
use crate::toolkit::palette::{self, OAK, WARM_STONE};
use crate::toolkit::{Canvas, Noise, Ramp, Random, Shape, light, rock};

/// The pictures of this module.
pub const PICTURES: &[Entry] = &[
    ("floors/mud.png", mud),
    ("floors/rails.png", rails),
    // Turned and then mirrored, so that the light still comes from the upper left.
    ("floors/rails_across.png", || imageops::flip_horizontal(&imageops::rotate90(&rails()))),
    ("floors/world_exit.png", || exit(AMBER)),
];

const AMBER: Ramp = Ramp::new(0x18_0c06, 0xc8_7820, 0xff_f0c0);

/// Dark trodden earth with footprints and wisps of straw.
fn mud() -> RgbaImage {
    const LOAM: Ramp = Ramp::new(0x1c_1416, 0x5c_4632, 0xac_9064);
    let mut canvas = Canvas::tile(LOAM, 0.52);
    let mut random = Random::new(24);
    let clods = Noise::new(&canvas, &mut random, (15.0, 11.0));
    canvas.edit(&canvas.whole(), |texel, at| texel.height = 1.5 * clods.ragged(at));
    mottle(&mut canvas, &mut random, (34.0, 30.0), 0.09);
    mottle(&mut canvas, &mut random, (2.0, 2.0), 0.05);
    for centre in rock::scatter(&canvas, &mut random, (4, 4)) {
        let print = oval(centre, random.pick(&[(5.0, 2.4), (2.4, 5.0)]));
        canvas.carve(&print, 0.5);
        canvas.lighten(&print, -0.06);
    }
    for (x, y) in rock::scatter(&canvas, &mut random, (5, 6)) {
        for _ in 0..random.pick(&[1, 1, 2, 5]) {
            let from = (x + random.spread(6.0), y + random.spread(5.0));
            let to = (from.0 + random.spread(7.0), from.1 + random.spread(5.0));
            let straw = Shape::stroke(&[from, to], 1.0);
            canvas.lighten(&straw.moved(0.0, 1.0), -0.1);
            canvas.paint(&straw, BURLAP.ramp, random.between(0.3, 0.5));
        }
    }
    rock::pebbles(&mut canvas, &mut random, 3, palette::DRIFTWOOD, 0.38);
    light::render(&canvas)
}

/// One track on gravel, running from left to right.
fn rails() -> RgbaImage {
    let mut canvas = Canvas::tile(palette::DRIFTWOOD, 0.38);
    let mut random = Random::new(25);
    for (ramp, tone) in [(WARM_STONE, 0.42), (palette::DRIFTWOOD, 0.47)] {
        rock::pebbles(&mut canvas, &mut random, 22, ramp, tone);
        canvas.edit(&canvas.whole(), |texel, _| texel.height *= 0.45);
    }
    mottle(&mut canvas, &mut random, (26.0, 26.0), 0.05);
    canvas.lighten(&canvas.band(52.0, 24.0), -0.05);
    let middles = [16.0, 48.0, 80.0, 112.0];
    let sleepers =
        middles.map(|x| Shape::rect(x - 7.0, 20.0 + random.spread(3.0).round(), 14.0, 88.0));
    Woodwork { ramps: &[OAK], tone: 0.56, height: 2.5, ..BOARDS }.lay(
        &mut canvas,
        &mut random,
        &sleepers,
    );
    for y in [38.0, 90.0] {
        for x in middles {
            canvas.raise(
                &Shape::rect(x - 5.0, y - 8.0, 10.0, 16.0),
                relief(palette::RUST, 0.45, 3.2),
            );
            for dy in [-6.0, 6.0] {
                rivet(&mut canvas, (x, y + dy), 1.3, palette::RUST);
            }
        }
        canvas.raise(&canvas.band(y - 4.0, 8.0), relief(RUST.ramp, 0.34, 5.0));
        canvas.raise(&canvas.band(y - 2.0, 4.0), relief(ZINC.ramp, 0.66, 7.0));
        canvas.lighten(&Shape::rect(63.0, y - 4.0, 1.0, 8.0), -0.35);
    }
    mottle(&mut canvas, &mut random, (16.0, 3.0), 0.04);
    light::render(&canvas)
}
