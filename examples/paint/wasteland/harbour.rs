//! The sea, its shore, and the deck and hull of a ship.

use image::RgbaImage;

use super::shanty::relief;
use super::weather::{bleed, corrode, mottle, splash};
use crate::themes::Entry;
use crate::toolkit::fittings::rivet;
use crate::toolkit::motion::{strip, wave};
use crate::toolkit::palette::{BRASS, IVORY, RUST, WARM_STONE};
use crate::toolkit::{Canvas, Noise, Ramp, Random, Relief, Shape, light, masonry, rock, wear};

/// The pictures of this module.
pub const PICTURES: &[Entry] = &[
    ("floors/sea.png", sea),
    ("floors/shore.png", shore),
    ("floors/deck.png", deck),
    ("walls/hull.png", hull),
];

const OCEAN: Ramp = Ramp::new(0x06_1830, 0x18_546c, 0x78_bcbc);
const FOAM: Ramp = Ramp::new(0x38_7888, 0xa8_ccc8, 0xf8_fcf0);

/// Deep water: a long swell with shorter waves across it, which foam where their crests meet.
fn sea() -> RgbaImage {
    let (mut random, blank) = (Random::new(20), Canvas::tile(OCEAN, 0.0));
    let [bend, chop, lace] =
        [(44.0, 32.0), (17.0, 11.0), (5.0, 2.5)].map(|blob| Noise::new(&blank, &mut random, blob));
    strip(8, |time| {
        let crest = |turns: f32| 1.0 - 2.0 * wave(turns / 2.0).abs();
        let height = |(x, y): (f32, f32)| {
            0.5 * crest((x + 2.0 * y) / 128.0 + 0.3 * bend.at((x, y)) - time)
                + 0.3 * crest((5.0 * y - 2.0 * x) / 128.0 + 0.45 * bend.at((y, x)) - time)
                + 0.2 * wave(chop.at((x, y)) + 7.0 * y / 128.0 + time)
        };
        let mut canvas = blank.clone();
        canvas.edit(&blank.whole(), |texel, at| {
            let (here, ahead) = (height(at), height((at.0 + 0.5, at.1 + 1.5)));
            texel.tone = 0.47 + 0.22 * here + 0.45 * (ahead - here) + 0.03 * lace.at(at);
            let froth = here + 0.3 * lace.at(at) - 0.58;
            if froth > 0.0 {
                (texel.ramp, texel.tone) = (Some(FOAM), 0.2 + 1.3 * froth);
            }
        });
        light::render(&canvas)
    })
}

/// Wet, rippled sand with pebbles, wrack and the last lace of a wave.
fn shore() -> RgbaImage {
    const WET_SAND: Ramp = Ramp::new(0x20_2c38, 0x84_7458, 0xd8_c89c);
    const WRACK: Ramp = Ramp::new(0x1c_1c14, 0x50_5030, 0x98_9458);
    let mut canvas = Canvas::tile(WET_SAND, 0.54);
    let mut random = Random::new(21);
    let [bend, pools, lace] =
        [(26.0, 22.0), (44.0, 26.0), (3.0, 2.0)].map(|blob| Noise::new(&canvas, &mut random, blob));
    canvas.edit(&canvas.whole(), |texel, at| {
        // How far behind the edge of a spent wave this is, as a share of the way to the next.
        let behind = ((at.0 + 2.0 * at.1) / 128.0 + 0.3 * pools.ragged(at)).rem_euclid(1.0);
        texel.tone += 0.04 * wave(at.1 / 8.0 + 0.8 * bend.at(at)) + 0.14 * (behind - 0.6);
        if behind < 0.015 + 0.09 * lace.at(at) * bend.at(at).max(0.25) {
            (texel.ramp, texel.tone) = (Some(IVORY), 0.56 - 2.0 * behind);
        }
    });
    mottle(&mut canvas, &mut random, (1.5, 1.5), 0.04);
    for (x, y) in rock::scatter(&canvas, &mut random, (2, 2)) {
        for _ in 0..5 {
            let frond = [0.0, 4.0, 8.0, 11.0].map(|along| {
                (x + along + random.spread(3.0), y + random.spread(1.0 + 0.4 * along))
            });
            canvas.raise(&Shape::stroke(&frond, 1.4), relief(WRACK, 0.5, 0.6));
        }
    }
    rock::pebbles(&mut canvas, &mut random, 5, WARM_STONE, 0.48);
    rock::pebbles(&mut canvas, &mut random, 2, IVORY, 0.55);
    light::render(&canvas)
}

/// A steel plate with rivets along its top and its left edge, where it laps over its neighbours.
fn riveted(canvas: &mut Canvas, outline: &Shape, steel: Relief) {
    canvas.raise(outline, steel);
    let (min, max) = outline.bounds();
    let along = |from: f32, to: f32| (from as i16 + 4..to as i16).step_by(8).map(f32::from);
    let top = along(min.0, max.0).map(|x| (x, min.1 + 4.0));
    for centre in top.chain(along(min.1, max.1).map(|y| (min.0 + 4.0, y))) {
        rivet(canvas, centre, 1.3, steel.ramp);
    }
}

/// Green-painted plates with a ring bolt, scuffed by boots and rusting where the water lies.
fn deck() -> RgbaImage {
    const DECK_GREEN: Ramp = Ramp::new(0x14_1c20, 0x58_6860, 0xb8_c4b0);
    let mut canvas = Canvas::tile(DECK_GREEN, 0.3);
    let mut random = Random::new(22);
    let [runs, flecks] =
        [(7.0, 30.0), (2.0, 2.5)].map(|blob| Noise::new(&canvas, &mut random, blob));
    for outline in masonry::bond(&canvas, (128.0, 64.0), 64.0) {
        riveted(&mut canvas, &outline, relief(DECK_GREEN, 0.55 + random.spread(0.02), 0.8));
        canvas.edit(&outline.grown(1.0), |texel, at| {
            let decay = runs.ragged(at) + 0.3 * flecks.at(at) - outline.depth(at).min(14.0) / 30.0;
            if decay > 0.05 {
                texel.ramp = Some(RUST);
                texel.tone += 0.12 * decay;
            }
        });
    }
    let eye = Shape::circle((40.0, 34.0), 5.0);
    canvas.raise(&eye.grown(2.0), relief(DECK_GREEN, 0.36, 0.0));
    canvas.raise(&eye.border(2.0), relief(RUST, 0.6, 1.5));
    mottle(&mut canvas, &mut random, (30.0, 20.0), 0.07);
    mottle(&mut canvas, &mut random, (9.0, 1.5), 0.04);
    wear::pits(&mut canvas, &mut random, 90);
    light::render(&canvas)
}

/// Grey strakes above a red waterline, with a porthole and runs of rust.
fn hull() -> RgbaImage {
    const NAVY_GREY: Ramp = Ramp::new(0x10_1824, 0x64_7884, 0xd4_e0dc);
    const RED_LEAD: Ramp = Ramp::new(0x1c_0c14, 0x78_3830, 0xd4_8c68);
    let mut canvas = Canvas::tile(NAVY_GREY, 0.22);
    let mut random = Random::new(23);
    let strakes = [(0.0, 24.0, 32.0), (24.0, 48.0, 0.0), (72.0, 32.0, 32.0), (104.0, 24.0, 0.0)];
    for (top, height, joint) in strakes {
        for outline in masonry::course(&canvas, top, height, &[joint, joint + 64.0]) {
            let paint = if top > 100.0 { RED_LEAD } else { NAVY_GREY };
            riveted(&mut canvas, &outline, relief(paint, 0.56 + random.spread(0.04), 1.5));
            wear::streaks(&mut canvas, &mut random, &outline, 0.13);
        }
    }
    mottle(&mut canvas, &mut random, (22.0, 22.0), 0.05);
    let all = canvas.whole();
    corrode(&mut canvas, &mut random, &all, 0.27);
    for (x, y) in
        [(12.0, 29.0), (44.0, 29.0), (76.0, 5.0), (52.0, 77.0), (116.0, 77.0), (98.0, 60.0)]
    {
        bleed(&mut canvas, &mut random, (x, y), 30.0);
    }
    let port = Shape::circle((98.0, 49.0), 9.0);
    canvas.raise(&port.grown(4.5), Relief { bevel: 2.0, ..relief(BRASS, 0.36, 4.0) });
    canvas.raise(&port, relief(OCEAN, 0.3, 1.0));
    canvas.lighten(&Shape::stroke(&[(92.0, 58.0), (108.0, 42.0)], 4.0).within(&port), 0.25);
    for (dx, dy) in [(-8.0, -8.0), (8.0, -8.0), (-8.0, 8.0), (8.0, 8.0)] {
        rivet(&mut canvas, (98.0 + dx, 49.0 + dy), 1.3, BRASS);
    }
    splash(&mut canvas, &mut random, 0.1);
    light::render(&canvas)
}
