//! Things to pick up. They are small, so each has a bold colour, and the precious ones glint.

use image::RgbaImage;

use super::kit::material::{BONE, BRASS, CLOTH, STEEL, WOOD};
use super::kit::shapes::{curve, line, oval, slab};
use super::kit::{Figure, Material, SIDES, Solid};
use crate::themes::Entry;
use crate::toolkit::locks::{self, Lock, star};
use crate::toolkit::motion::{strip, wave};
use crate::toolkit::{Point, Ramp, Shape, palette};

/// The pictures that this module paints.
pub const PICTURES: &[Entry] = &[
    ("items/key_red.png", || strip(FRAMES, |phase| key(locks::RED, phase))),
    ("items/key_green.png", || strip(FRAMES, |phase| key(locks::GREEN, phase))),
    ("items/key_blue.png", || strip(FRAMES, |phase| key(locks::BLUE, phase))),
    ("items/key_yellow.png", || strip(FRAMES, |phase| key(locks::YELLOW, phase))),
    ("items/potion.png", potion),
    ("items/bolts.png", bolts),
    ("items/treasure.png", || strip(FRAMES, treasure)),
];

const FRAMES: u16 = 8;
const GOLD: Material = Material::glossy(Ramp::new(0x3c_1808, 0xe0_a020, 0xff_fcd0), 0.58, 0.9);
const GLASS: Material = Material::glossy(Ramp::new(0x18_2040, 0x88_b0c8, 0xff_ffff), 0.62, 0.8);
const LEATHER: Material = Material::matt(palette::WALNUT, 0.62);

/// A key that swings to and fro about its shaft, but never so far that the shape of its bow is lost.
fn key(lock: Lock, phase: f32) -> RgbaImage {
    let mut figure = Figure::new(28, 36, 1);
    let metal = Material::glossy(lock.ramp, 0.58, 0.5);
    let bow = (lock.emblem)((0.0, 12.0), 9.0);
    let bit = Shape::rect(0.0, 27.0, 8.0, 7.0).minus(&Shape::rect(5.0, 29.5, 4.0, 2.0));
    let turn = wave(phase);
    let flat = bow.minus(&(lock.emblem)((0.0, 12.0), 3.6)).plus(&bit);
    let face = narrowed(&flat, 1.0 - 0.3 * turn * turn);
    figure.fill(&face.moved(1.4 * turn, 0.0), lock.ramp, 0.42 - 0.2 * turn);
    figure.blend(&Solid::cushion(face, 2.2), metal);
    figure.blend(&Solid::rod(&[(0.0, 20.0), (0.0, 33.0)], 2.0), metal);
    figure.add(&Solid::ball((0.0, 23.0), (3.6, 1.6)), metal.lighter(0.1));
    glint(&mut figure, phase);
    twinkle(&mut figure, (-4.5, 7.5), phase - 0.25, lock.ramp);
    figure.finish()
}

/// The shape at this share of its width, about the centre line.
fn narrowed(shape: &Shape, share: f32) -> Shape {
    let ((min, max), shape) = (shape.bounds(), shape.clone());
    Shape::new(min, max, move |(x, y)| shape.depth((x / share, y)))
}

/// A slanting band of light, which runs down the figure once in each loop and is off it at the start.
fn glint(figure: &mut Figure, phase: f32) {
    let y = 56.0 * phase - 8.0;
    figure.mark(&Shape::stroke(&[(-16.0, y + 8.0), (16.0, y - 8.0)], 4.0), 0.3);
}

/// A star that flashes when `phase` is zero.
fn twinkle(figure: &mut Figure, centre: Point, phase: f32, ramp: Ramp) {
    let reach = 5.0 - 18.0 * phase.abs();
    if reach > 1.0 {
        figure.fill(&star(centre, reach, 0.24), ramp, 1.0);
    }
}

/// A round flask with a cork.
fn potion() -> RgbaImage {
    let mut figure = Figure::new(24, 30, 2);
    let bulb = Solid::ball((0.0, 19.5), (10.6, 10.2)).within(&figure.above_ground());
    figure.add(&Solid::turned(0.0, &[(3.2, 1.0), (2.6, 6.0)]), WOOD.lighter(0.1));
    figure.add(&Solid::turned(0.0, &[(3.2, 6.0), (3.4, 12.0)]), GLASS);
    figure.blend(&bulb, GLASS.lighter(-0.06));
    let draught = Material::matt(locks::RED.ramp, 0.54);
    figure.blend(&bulb.within(&bulb.shape.grown(-1.0)).within(&slab(15.0, 30.0, 12.0)), draught);
    figure.fill(&oval((0.0, 15.0), (8.4, 1.5)), draught.ramp, 0.72);
    figure.mark(&line(&curve(&[(7.5, 21.0), (6.0, 25.5), (1.0, 26.5)])), 0.26);
    for bubble in [(2.5, 19.5), (-0.5, 23.5), (4.5, 22.5)] {
        figure.fill(&Shape::circle(bubble, 0.8), draught.ramp, 0.85);
    }
    figure.fill(
        &Shape::stroke(&curve(&[(-4.0, 13.0), (-7.0, 15.5), (-7.0, 20.0)]), 1.8),
        GLASS.ramp,
        1.0,
    );
    figure.add(&Solid::rod(&[(-3.6, 5.8), (3.6, 5.8)], 1.3), GLASS.lighter(0.1));
    figure.add(&Solid::rod(&[(-3.0, 10.0), (3.0, 10.0)], 1.0), BRASS);
    figure.finish()
}

/// A quiver that leans to the right, beside one bolt that shows its point.
fn bolts() -> RgbaImage {
    let mut figure = Figure::new(28, 32, 3);
    // A point this far up the quiver from its foot, and this far to the right of its middle.
    let at =
        |up: f32, across: f32| (-7.0 + 0.38 * up + 0.92 * across, 28.0 - 0.92 * up + 0.38 * across);
    for (across, end) in [(-3.8, 25.0), (3.8, 25.0), (0.0, 28.0)] {
        let along = |up: f32, out: f32| at(up, across * up / 20.0 + out);
        let vanes = [
            along(end, -2.2),
            along(end, 2.2),
            along(end - 4.0, 2.2),
            along(end - 7.0, 0.0),
            along(end - 4.0, -2.2),
        ];
        figure.add(&Solid::cushion(Shape::polygon(&vanes), 1.0), CLOTH.lighter(0.1));
        figure.blend(&Solid::rod(&[along(12.0, 0.0), along(end, 0.0)], 0.7), BONE.lighter(0.1));
    }
    let ((foot_x, foot_y), (mouth_x, mouth_y)) = (at(1.0, 0.0), at(16.0, 0.0));
    let case = Solid::limb(&[(foot_x, foot_y, 3.9), (mouth_x, mouth_y, 5.2)]);
    let length = |from: f32, to: f32| {
        Shape::polygon(&[at(from, -7.0), at(to, -7.0), at(to, 7.0), at(from, 7.0)])
    };
    figure.add(&case.within(&length(-4.0, 16.0)), LEATHER);
    for (from, to) in [(-4.0, 1.0), (13.5, 16.0)] {
        figure.add(&case.within(&length(from, to)), BRASS);
    }
    figure.add(&case.within(&length(7.0, 9.5)), LEATHER.lighter(-0.26));

    for side in SIDES {
        let vane = [(9.0, 23.0), (9.0 + 3.2 * side, 27.0), (9.0 + 3.2 * side, 31.0), (9.0, 29.5)];
        figure.fill(&Shape::polygon(&vane), CLOTH.ramp, 0.6 - 0.1 * side);
    }
    figure.add(&Solid::rod(&[(9.0, 18.0), (9.0, 30.0)], 0.9), BONE);
    for side in SIDES {
        let face = [(9.0, 11.0), (9.0 + 3.4 * side, 19.5), (9.0, 20.5)];
        figure.fill(&Shape::polygon(&face), STEEL.ramp, 0.75 - 0.2 * side);
    }
    figure.finish()
}

/// A jewelled goblet among coins.
fn treasure(phase: f32) -> RgbaImage {
    let mut figure = Figure::new(32, 34, 4);
    for y in [31.0, 29.0, 27.0, 25.0] {
        let left = figure.random.pick(&[7.0, 8.0]);
        figure.add(&Solid::turned(left + 3.5, &[(3.5, y), (3.5, y + 2.0)]), GOLD.lighter(0.08));
        figure.mark(&Shape::rect(left, y + 1.0, 7.0, 1.0), -0.3);
    }
    let stem = curve(&[(2.6, 16.0), (1.2, 22.0), (1.8, 28.0), (6.0, 30.0), (6.0, 33.0)]);
    figure.add(&Solid::turned(0.0, &stem), GOLD);
    figure.add(&Solid::ball((0.0, 22.0), (3.4, 2.0)), GOLD);
    let bowl = curve(&[(10.0, 4.0), (9.6, 12.0), (6.0, 17.0), (2.0, 18.5)]);
    figure.add(&Solid::turned(0.0, &bowl), GOLD.lighter(0.04));
    figure.fill(&oval((0.0, 4.0), (10.6, 3.0)), GOLD.ramp, 0.85);
    figure.fill(&oval((0.0, 4.0), (8.8, 1.7)), GOLD.ramp, 0.22);
    for (centre, radii, lock) in [
        ((-6.5, 10.5), (1.5, 2.0), locks::GREEN),
        ((6.5, 10.5), (1.5, 2.0), locks::BLUE),
        ((0.0, 11.5), (2.8, 3.2), locks::RED),
    ] {
        figure.add(&Solid::ball(centre, radii), Material::glossy(lock.ramp, 0.5, 1.0));
    }
    coin(&mut figure, (-11.5, 26.5));
    coin(&mut figure, (-8.5, 29.5));
    glint(&mut figure, phase);
    twinkle(&mut figure, (-8.5, 5.5), phase - 0.25, GOLD.ramp);
    twinkle(&mut figure, (10.5, 23.5), phase - 0.625, GOLD.ramp);
    figure.finish()
}

/// A coin that stands on its edge.
fn coin(figure: &mut Figure, centre: Point) {
    let disc = Shape::circle(centre, 3.4);
    figure.mark(&disc.grown(1.0), -0.3);
    figure.blend(&Solid::cushion(disc.clone(), 1.6), GOLD.lighter(0.1));
    figure.groove(&disc.grown(-2.2), 0.22);
}
