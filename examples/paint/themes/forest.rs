//! The edges and the ground of a forest glade.

use image::RgbaImage;

use super::Entry;
use crate::toolkit::palette::{DRIFTWOOD, MOSS};
use crate::toolkit::rock::{self, Bedrock};
use crate::toolkit::{Canvas, Noise, Point, Ramp, Random, Relief, Shape, distance, light, wear};

/// The pictures of this theme.
pub const PICTURES: &[Entry] = &[
    ("walls/cliff.png", cliff),
    ("walls/hedge.png", hedge),
    ("floors/grass.png", grass),
    ("floors/dirt.png", dirt),
];

const LIMESTONE: Ramp = Ramp::new(0x20_2634, 0x8c_8e84, 0xf4_f0d4);
const BUFF_LIMESTONE: Ramp = Ramp::new(0x22_2432, 0x92_8e7e, 0xf8_eecc);
const DEEP_LEAF: Ramp = Ramp::new(0x06_1820, 0x2c_6c44, 0xa4_d880);
const BARK: Ramp = Ramp::new(0x10_1218, 0x62_4c38, 0xc8_ac7c);
const GRASS: Ramp = Ramp::new(0x14_3828, 0x50_8c38, 0xc8_e074);
const EARTH: Ramp = Ramp::new(0x2c_1c1c, 0x84_6240, 0xdc_bc84);

/// Columns of limestone, with moss on their ledges. They can be stacked to any height.
fn cliff() -> RgbaImage {
    let mut random = Random::new(8);
    let ramps = &[LIMESTONE, BUFF_LIMESTONE];
    let mut canvas =
        Bedrock { ramps, tone: 0.57, crags: (6, 3), ruggedness: 1.0 }.face(&mut random);
    wear::crack(&mut canvas, &mut random, (70.0, 30.0), (64.0, 62.0));
    wear::pits(&mut canvas, &mut random, 80);
    wear::moss(&mut canvas, &mut random, |_| 0.44);
    light::render(&canvas)
}

/// Trunks in the gloom between a canopy and the undergrowth, painted from back to front.
fn hedge() -> RgbaImage {
    let mut canvas = Canvas::tile(DEEP_LEAF, 0.17);
    let mut random = Random::new(12);
    for centre in rock::scatter(&canvas, &mut random, (5, 5)) {
        bough(&mut canvas, &mut random, centre, DEEP_LEAF, 0.27);
    }
    for (x, width, tone) in
        [(54.0, 7.0, 0.32), (118.0, 6.0, 0.3), (24.0, 16.0, 0.52), (86.0, 13.0, 0.48)]
    {
        trunk(&mut canvas, &mut random, x, width, tone);
    }
    for (y, ramp, tone, places) in [
        (42.0, DEEP_LEAF, 0.44, &[2.0, 54.0, 108.0][..]),
        (27.0, DEEP_LEAF, 0.52, &[14.0, 40.0, 70.0, 96.0, 122.0]),
        (9.0, MOSS, 0.6, &[2.0, 28.0, 54.0, 80.0, 106.0]),
        (102.0, DEEP_LEAF, 0.46, &[0.0, 54.0, 108.0]),
        (117.0, MOSS, 0.54, &[12.0, 42.0, 68.0, 98.0, 120.0]),
    ] {
        for &x in places {
            let centre = (x, y + random.spread(5.0));
            bough(&mut canvas, &mut random, centre, ramp, tone);
        }
    }
    verge(&mut canvas, &mut random);
    light::render(&canvas)
}

/// A forked trunk, rounded by its tone and furrowed along its length.
fn trunk(canvas: &mut Canvas, random: &mut Random, x: f32, width: f32, tone: f32) {
    let furrows = Noise::new(canvas, random, (1.6, 9.0));
    let (bend, fork) = (random.spread(4.0), random.between(58.0, 72.0));
    let limb = |side: f32| {
        Shape::stroke(
            &[(x + bend, fork), (x + side * width, fork - 22.0), (x + side * width * 1.2, 20.0)],
            width / 2.0,
        )
    };
    let wood =
        Shape::stroke(&[(x, 120.0), (x - bend / 2.0, 94.0), (x + bend, fork), (x, 20.0)], width)
            .plus(&limb(random.pick(&[-1.2, 1.2])));
    canvas.raise(&wood, Relief { ramp: BARK, tone, height: 0.0, bevel: 0.0 });
    canvas.edit(&wood, |texel, at| {
        let to_light = wood.depth((at.0 + 2.0, at.1)) - wood.depth((at.0 - 2.0, at.1));
        let furrow = if furrows.at(at) < -0.25 { -0.14 } else { 0.04 };
        let shade = ((72.0 - at.1) / 200.0).max(0.0);
        texel.tone += 0.035 * to_light + furrow - shade;
    });
}

/// A ball of leaves. The ball is lit as a whole, so it still has a form when the leaves are too far away to see.
fn bough(canvas: &mut Canvas, random: &mut Random, centre: Point, ramp: Ramp, tone: f32) {
    const RADIUS: f32 = 15.0;
    // Without this, leaves at the top of the wall would wrap round to its foot.
    let wall = Shape::rect(-64.0, 0.0, 256.0, 128.0);
    canvas.lighten(&Shape::circle((centre.0 + 2.0, centre.1 + 6.0), RADIUS).within(&wall), -0.08);
    canvas.paint(&Shape::circle(centre, RADIUS - 1.0).within(&wall), ramp, 0.5 * tone);
    for row in (-4..=3_i8).rev().map(f32::from) {
        for column in (-3..=3_i8).map(f32::from) {
            let (dx, dy) = (5.0 * column + random.spread(2.0), 4.0 * row + random.spread(1.6));
            if distance((0.0, 0.0), (dx, dy)) < RADIUS + 1.0 {
                let lean = dx / RADIUS + random.spread(0.4);
                let at = |across: f32, along: f32| {
                    (centre.0 + dx + across + lean * along, centre.1 + dy + along - lean * across)
                };
                let leaf =
                    Shape::polygon(&[at(0.0, -3.0), at(2.4, -0.5), at(0.0, 4.0), at(-2.4, -0.5)]);
                let lit = tone * (1.0 - (0.16 * dx + 0.34 * dy) / RADIUS) + random.spread(0.04);
                canvas.paint(&leaf.moved(0.6, 1.2).within(&wall), ramp, 0.55 * lit);
                canvas.paint(&leaf.within(&wall), ramp, lit);
                canvas.lighten(&leaf.minus(&leaf.moved(1.0, 1.0)).within(&wall), 0.16 * tone);
            }
        }
    }
}

/// Long grass along the foot of a wall, which hides the hard line where it meets the ground.
fn verge(canvas: &mut Canvas, random: &mut Random) {
    for (tallest, tone) in [(15.0, 0.26), (9.0, 0.44)] {
        for x in (0..128_u8).step_by(3).map(f32::from) {
            let tip = (x + random.spread(4.0), 128.0 - random.between(4.0, tallest));
            let blade = Shape::polygon(&[(x - 1.8, 128.0), tip, (x + 1.8, 128.0)]);
            let tone = tone + random.spread(0.1);
            canvas.raise(&blade, Relief { ramp: GRASS, tone, height: 0.0, bevel: 0.0 });
            canvas.edit(&blade, |texel, at| texel.tone += 0.16 + (122.0 - at.1) / 50.0);
        }
    }
}

/// Overlapping tufts of three blades, each lighter at its tips.
fn grass() -> RgbaImage {
    let mut canvas = Canvas::tile(GRASS, 0.42);
    let mut random = Random::new(5);
    let lushness = Noise::new(&canvas, &mut random, (22.0, 22.0));
    for (x, y) in rock::scatter(&canvas, &mut random, (18, 22)) {
        let tone = 0.52 + 0.06 * lushness.at((x, y)) + random.spread(0.05);
        canvas.paint(&Shape::rect(x - 2.0, y, 5.0, 2.0), GRASS, tone - 0.17);
        for side in [-1.0, 1.0, 0.0] {
            let tip = (x + 3.0 * side + random.spread(1.2) + 0.5, y - random.between(3.0, 6.0));
            let blade = Shape::stroke(&[(x + side + 0.5, y), tip], 1.2);
            canvas.edit(&blade, |texel, at| texel.tone = tone + 0.028 * (y - at.1 - 1.0));
        }
    }
    light::render(&canvas)
}

/// Trodden earth: shallow crusts, clods and a few stones.
fn dirt() -> RgbaImage {
    let mut canvas = Canvas::tile(EARTH, 0.5);
    let mut random = Random::new(17);
    let crusts = Noise::new(&canvas, &mut random, (16.0, 11.0));
    canvas.edit(&canvas.whole(), |texel, at| {
        let layer = (2.4 * crusts.ragged(at)).round();
        (texel.tone, texel.height) = (0.52 + 0.025 * layer, 0.35 * layer);
    });
    rock::pebbles(&mut canvas, &mut random, 7, EARTH, 0.54);
    rock::pebbles(&mut canvas, &mut random, 4, DRIFTWOOD, 0.56);
    wear::pits(&mut canvas, &mut random, 220);
    light::render(&canvas)
}
