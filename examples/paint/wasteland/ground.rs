//! Floors. They are seen at a glancing angle and many times over, so their contrast is kept low.

use image::RgbaImage;

use super::materials::{BURLAP, CEMENT, OLIVE, PHOSPHOR};
use super::weather::{fray, mottle};
use crate::themes::Entry;
use crate::toolkit::{Canvas, Ramp, Random, Relief, Shape, light, masonry, wear};

/// The pictures of this module.
pub const PICTURES: &[Entry] = &[
    ("floors/asphalt.png", asphalt),
    ("floors/concrete.png", concrete),
    ("floors/lino.png", lino),
    ("floors/exit.png", || exit(PHOSPHOR)),
];

/// Road tar that the sun has greyed.
const TAR: Ramp = Ramp::new(0x1c_1a20, 0x52_5052, 0x98_9084);

fn asphalt() -> RgbaImage {
    let mut canvas = Canvas::tile(TAR, 0.52);
    let mut random = Random::new(4);
    mottle(&mut canvas, &mut random, (30.0, 30.0), 0.06);
    mottle(&mut canvas, &mut random, (1.6, 1.6), 0.13);
    // Old tar shrinks into cells, as mud does. Only stretches of their outlines have opened.
    for cell in masonry::rubble(&canvas, &mut random, 3, 3) {
        let crack = fray(&canvas, &mut random, &cell.grown(3.0), 5.0).border(1.0);
        let stretch = Shape::circle(cell.bounds().0, 72.0);
        canvas.lighten(&crack.within(&stretch), -0.2);
    }
    wear::pits(&mut canvas, &mut random, 60);
    light::render(&canvas)
}

fn concrete() -> RgbaImage {
    let mut canvas = Canvas::tile(CEMENT, 0.36);
    let mut random = Random::new(5);
    let slab = Relief { ramp: CEMENT, tone: 0.52, height: 0.4, bevel: 0.0 };
    canvas.raise(&Shape::rect(0.0, 0.0, 127.0, 127.0), slab);
    mottle(&mut canvas, &mut random, (28.0, 28.0), 0.05);
    mottle(&mut canvas, &mut random, (2.0, 2.0), 0.05);
    wear::pits(&mut canvas, &mut random, 70);
    wear::crack(&mut canvas, &mut random, (88.0, 1.0), (100.0, 26.0));
    wear::crack(&mut canvas, &mut random, (1.0, 86.0), (24.0, 102.0));
    light::render(&canvas)
}

fn lino() -> RgbaImage {
    const SAGE: Ramp = Ramp::new(0x20_2824, 0x84_8c70, 0xdc_e0bc);
    let mut canvas = Canvas::tile(OLIVE.ramp, 0.45);
    let mut random = Random::new(6);
    for (index, tile) in masonry::bond(&canvas, (16.0, 16.0), 0.0).iter().enumerate() {
        let (ramp, tone) = if (index + index / 8) % 2 == 0 { (CEMENT, 0.68) } else { (SAGE, 0.52) };
        canvas.paint(tile, ramp, tone + random.spread(0.03));
        if random.between(0.0, 1.0) < 0.16 {
            let (min, max) = tile.bounds();
            let chip = Shape::circle(random.pick(&[min, max]), random.between(5.0, 9.0));
            canvas.paint(&fray(&canvas, &mut random, &chip, 3.0).within(tile), BURLAP.ramp, 0.36);
        }
    }
    mottle(&mut canvas, &mut random, (32.0, 32.0), 0.06);
    mottle(&mut canvas, &mut random, (5.0, 1.5), 0.035);
    light::render(&canvas)
}

/// A mesh of glowing lines, which marks where a map is left.
pub fn exit(light: Ramp) -> RgbaImage {
    const MESH: f32 = 64.0;
    let mut canvas = Canvas::tile(light, 0.08);
    canvas.edit(&canvas.whole(), |texel, (x, y)| {
        let to_line = |along: f32| (along.rem_euclid(MESH) - MESH / 2.0).abs();
        let (rising, falling) = (to_line(x + y), to_line(x - y));
        let glow = |gap: f32, reach: f32| (1.0 - gap / reach).max(0.0);
        let gap = rising.min(falling);
        texel.tone += 0.22 * glow(gap, 13.0) + 0.5 * glow(gap, 4.5);
        texel.tone += 0.3 * glow(rising.max(falling), 10.0);
    });
    mottle(&mut canvas, &mut Random::new(7), (3.0, 3.0), 0.04);
    light::render(&canvas)
}
