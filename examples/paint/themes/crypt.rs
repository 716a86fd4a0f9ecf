//! Old, damp masonry: the wall of a crypt, and a ruin that the forest is taking back.

use image::RgbaImage;

use super::Entry;
use crate::toolkit::masonry::{self, Stonework};
use crate::toolkit::motion::wave;
use crate::toolkit::palette::{GREEN_STONE, GREY_STONE, MOSS, OAK, WARM_STONE};
use crate::toolkit::{Canvas, Point, Ramp, Random, Relief, Shape, light, wear};

/// The pictures of this theme.
pub const PICTURES: &[Entry] = &[("walls/crypt.png", crypt), ("walls/mossy.png", mossy)];

const COLD_STONE: Ramp = Ramp::new(0x10_0e1a, 0x60_6068, 0xcc_c8bc);
const OLD_BONE: Ramp = Ramp::new(0x18_1018, 0x94_8468, 0xf0_e4c0);

const BLOCKS: Stonework = Stonework {
    ramps: &[COLD_STONE, COLD_STONE, WARM_STONE],
    tone: 0.47,
    variety: 0.06,
    height: 2.6,
    bevel: 2.4,
    roughness: 0.9,
};
const BONE: Relief = Relief { ramp: OLD_BONE, tone: 0.58, height: 1.0, bevel: 1.5 };

/// Two arched niches over a long shelf. The bones are dim, so that a whole room of them is not too busy.
fn crypt() -> RgbaImage {
    let mut canvas = Canvas::tile(COLD_STONE, 0.2);
    let mut random = Random::new(15);
    let blocks = masonry::bond(&canvas, (32.0, 16.0), 16.0);
    BLOCKS.lay(&mut canvas, &mut random, &blocks);
    for x in [32.0, 96.0] {
        arch(&mut canvas, &mut random, (x, 38.0));
    }
    recess(&mut canvas, &Shape::rounded(17.0, 81.0, (94.0, 22.0), 2.0));
    for (x, y) in [(24.0, 55.0), (40.0, 55.0), (32.0, 42.0), (94.0, 51.0)] {
        skull(&mut canvas, &mut random, (x, y));
    }
    long_bone(&mut canvas, (83.0, 61.0), (108.0, 61.0));
    long_bone(&mut canvas, (104.0, 57.0), (109.0, 39.0));
    for (left, y) in [(22.0, 100.0), (25.0, 95.0), (22.0, 90.0), (80.0, 100.0), (77.0, 95.0)] {
        long_bone(&mut canvas, (left, y), (left + 25.0, y + random.spread(1.0)));
    }
    skull(&mut canvas, &mut random, (63.0, 94.0));
    let ledges = [
        masonry::course(&canvas, 64.0, 8.0, &[0.0, 42.0, 86.0]),
        masonry::course(&canvas, 103.0, 9.0, &[20.0, 64.0, 108.0]),
    ];
    Stonework { tone: 0.53, height: 5.0, bevel: 1.8, ..BLOCKS }.lay(
        &mut canvas,
        &mut random,
        &ledges.concat(),
    );
    let top = canvas.band(0.0, 50.0);
    wear::streaks(&mut canvas, &mut random, &top, 0.1);
    wear::crack(&mut canvas, &mut random, (62.0, 4.0), (66.0, 28.0));
    wear::pits(&mut canvas, &mut random, 90);
    light::render(&canvas)
}

/// A niche under a ring of wedge-shaped stones, which spring from the height of `centre`.
fn arch(canvas: &mut Canvas, random: &mut Random, (x, y): Point) {
    let opening = Shape::rounded(x - 18.0, y - 18.0, (36.0, 70.0), 18.0);
    let above_sill = canvas.band(0.0, 64.0);
    let ring = opening.grown(8.0).border(8.0).within(&above_sill);
    canvas.raise(&ring.grown(1.0), Relief { ramp: COLD_STONE, tone: 0.2, height: 0.0, bevel: 0.0 });
    let ray = |turns: f32| (x + 60.0 * wave(turns + 0.25), y - 60.0 * wave(turns));
    let mut stones: Vec<Shape> = (0..7_u8)
        .map(f32::from)
        .map(|step| Shape::polygon(&[(x, y), ray(step / 14.0), ray((step + 1.0) / 14.0)]))
        .collect();
    for (left, top) in [(x - 30.0, y), (x, y), (x - 30.0, y + 13.0), (x, y + 13.0)] {
        stones.push(Shape::rect(left, top, 30.0, 13.0));
    }
    let stones: Vec<Shape> = stones.iter().map(|stone| ring.within(&stone.grown(-0.5))).collect();
    Stonework { tone: 0.54, height: 4.0, bevel: 1.6, roughness: 0.5, ..BLOCKS }
        .lay(canvas, random, &stones);
    recess(canvas, &opening.within(&above_sill));
}

/// A hollow in the wall, darkest under its top and left edges.
fn recess(canvas: &mut Canvas, hollow: &Shape) {
    canvas.raise(hollow, Relief { ramp: COLD_STONE, tone: 0.2, height: -3.0, bevel: 0.0 });
    canvas.lighten(&hollow.minus(&hollow.moved(3.0, 8.0)), -0.06);
}

fn skull(canvas: &mut Canvas, random: &mut Random, (x, y): Point) {
    let jaw = Shape::rounded(x - 4.0, y + 2.0, (8.0, 7.0), 1.5);
    let head = Shape::circle((x, y - 0.5), 7.0).plus(&jaw);
    canvas.paint(&head.grown(1.0), OLD_BONE, 0.08);
    canvas.raise(
        &head,
        Relief { tone: BONE.tone + random.spread(0.06), height: 3.0, bevel: 3.5, ..BONE },
    );
    for side in [-1.0, 1.0] {
        canvas.paint(&Shape::circle((x + 3.0 * side, y + 1.0), 2.1), OLD_BONE, 0.0);
    }
    canvas.paint(&Shape::rect(x - 1.0, y + 3.0, 2.0, 2.0), OLD_BONE, 0.08);
    for gap in [-2.0, 0.0, 2.0] {
        canvas.lighten(&Shape::rect(x + gap, y + 6.0, 1.0, 2.0), -0.3);
    }
}

fn long_bone(canvas: &mut Canvas, from: Point, to: Point) {
    let knuckle = |(x, y): Point| Shape::stroke(&[(x, y - 1.0), (x, y + 1.0)], 3.8);
    let bone = Shape::stroke(&[from, to], 2.8).plus(&knuckle(from)).plus(&knuckle(to));
    canvas.raise(&bone, Relief { tone: 0.48, ..BONE });
}

/// Rough blocks under moss and ivy.
fn mossy() -> RgbaImage {
    let mut canvas = Canvas::tile(GREEN_STONE, 0.16);
    let mut random = Random::new(31);
    let blocks = [
        masonry::course(&canvas, 0.0, 23.0, &[8.0, 50.0, 92.0]),
        masonry::course(&canvas, 23.0, 18.0, &[26.0, 58.0, 82.0, 118.0]),
        masonry::course(&canvas, 41.0, 25.0, &[2.0, 42.0, 94.0]),
        masonry::course(&canvas, 66.0, 17.0, &[20.0, 54.0, 78.0, 112.0]),
        masonry::course(&canvas, 83.0, 24.0, &[36.0, 88.0, 124.0]),
        masonry::course(&canvas, 107.0, 21.0, &[18.0, 66.0, 104.0]),
    ];
    let ramps = &[GREY_STONE, WARM_STONE, WARM_STONE, GREEN_STONE];
    Stonework { ramps, tone: 0.53, variety: 0.08, height: 3.6, bevel: 3.8, roughness: 1.0 }.lay(
        &mut canvas,
        &mut random,
        &blocks.concat(),
    );
    wear::crack(&mut canvas, &mut random, (70.0, 42.0), (62.0, 64.0));
    wear::crack(&mut canvas, &mut random, (52.0, 84.0), (60.0, 105.0));
    wear::pits(&mut canvas, &mut random, 110);
    wear::moss(&mut canvas, &mut random, |_| 0.43);
    ivy(&mut canvas, &mut random, (24.0, -14.0), 20);
    ivy(&mut canvas, &mut random, (36.0, -6.0), 9);
    ivy(&mut canvas, &mut random, (98.0, 46.0), 15);
    light::render(&canvas)
}

/// A stem that winds down the wall, with pointed leaves on either side by turns that dwindle towards its tip.
fn ivy(canvas: &mut Canvas, random: &mut Random, (x, top): Point, leaves: u8) {
    let twist = random.between(0.0, 1.0);
    let stem: Vec<Point> = (0..leaves)
        .map(f32::from)
        .map(|step| (x + 5.0 * wave(twist + step / 11.0), top + 4.2 * step))
        .collect();
    canvas.raise(
        &Shape::stroke(&stem, 1.8),
        Relief { ramp: OAK, tone: 0.5, height: 5.0, bevel: 1.0 },
    );
    for (&(x, y), index) in stem.iter().zip(0..leaves).rev() {
        let size = 4.8 - 2.0 * f32::from(index) / f32::from(leaves);
        let side = if index % 2 == 0 { 1.0 } else { -1.0 };
        let x = x + side * random.between(2.0, 5.5);
        let outline =
            [(0.0, -0.6), (0.6, -0.9), (1.1, -0.1), (0.3 * side, 1.3), (-1.1, -0.1), (-0.6, -0.9)];
        let leaf = Shape::polygon(&outline.map(|(dx, dy)| (x + size * dx, y + size * dy)));
        canvas.paint(&leaf.grown(0.8), MOSS, 0.14);
        canvas.raise(
            &leaf,
            Relief { ramp: MOSS, tone: random.between(0.52, 0.72), height: 6.5, bevel: 1.2 },
        );
    }
}
