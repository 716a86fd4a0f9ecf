//! What lies about or grows out of doors.

use image::RgbaImage;

use super::materials::{BURLAP, LEATHER, OLIVE, RUBBER, RUST, TEAL, WHITE, YELLOW, ZINC};
use super::parts::Parts;
use crate::sprites::kit::material::{CLOTH, DRIFTWOOD, IRON, LEAF, ROCK, WOOD};
use crate::sprites::kit::nature::stone;
use crate::sprites::kit::shapes::{curve, line, oval};
use crate::sprites::kit::{Figure, Joint, Material, Solid};
use crate::themes::Entry;
use crate::toolkit::{Point, Shape, palette};

/// The pictures of this module.
pub const PICTURES: &[Entry] = &[
    ("sprites/wreck.png", wreck),
    ("sprites/tyres.png", tyres),
    ("sprites/junk.png", junk),
    ("sprites/crop.png", maize),
];

/// A wheel seen side on, with its tyre pressed flat where it meets the ground.
fn wheel(figure: &mut Figure, centre: Point, radius: f32) {
    let tyre = Shape::circle(centre, radius).minus(&Shape::circle(centre, 0.5 * radius));
    figure.add(&Solid::cushion(tyre, 3.0).within(&figure.above_ground()), RUBBER);
    figure.ball(centre, (0.52 * radius, 0.52 * radius), RUST);
    figure.ball(centre, (0.22 * radius, 0.22 * radius), ZINC);
}

fn wreck() -> RgbaImage {
    let mut figure = Figure::new(150, 60, 1);
    let paint = Material::glossy(palette::TURQUOISE, 0.58, 0.2);
    figure.spot((-62.0, 30.0), (124.0, 22.0), RUBBER.lighter(-0.35));
    for x in [-8.0, 24.0] {
        figure.rod(&[(x + 2.0, 16.0), (x, 26.0)], 3.2, LEATHER);
    }
    figure.rod(&[(-24.0, 17.0), (-20.0, 24.0)], 1.0, RUBBER);
    let cabin = Shape::polygon(&[
        (-36.0, 26.0),
        (-21.0, 4.0),
        (-8.0, 2.0),
        (4.0, 4.0),
        (28.0, 3.0),
        (48.0, 26.0),
    ]);
    let windows = cabin.grown(-3.5).minus(&Shape::rect(3.0, 0.0, 4.0, 30.0));
    figure.add(&Solid::cushion(cabin.minus(&windows), 2.0), paint);
    figure.pad(&[(29.0, 9.0), (40.0, 22.5), (27.0, 22.5), (32.0, 17.0)], 1.0, TEAL.lighter(0.3));
    figure.block((-60.0, 22.0), (20.0, 8.0), IRON.lighter(-0.1));
    figure.rod(&[(-35.0, 24.0), (-50.0, 17.0), (-65.0, 14.0)], 1.8, paint);
    let body = Shape::polygon(&[
        (-71.0, 31.0),
        (-65.0, 27.0),
        (-34.0, 24.0),
        (48.0, 24.0),
        (67.0, 26.0),
        (71.0, 32.0),
        (70.0, 48.0),
        (-70.0, 50.0),
    ]);
    let body =
        [-44.0, 43.0].iter().fold(body, |body, &x| body.minus(&Shape::circle((x, 49.0), 14.5)));
    figure.add(&Solid::cushion(body.clone(), 5.0), paint);
    figure.tint(&Shape::rect(5.0, 25.0, 24.0, 23.0).within(&body), BURLAP.ramp);
    figure.stain(&Shape::rect(-80.0, -4.0, 160.0, 60.0), RUST.ramp, (14.0, 8.0), 0.5);
    figure.stain(&body.moved(0.0, 16.0).within(&body.grown(3.0)), RUST.ramp, (6.0, 5.0), 0.7);
    figure.mark(&Shape::rect(-68.0, 31.0, 136.0, 1.0), 0.2);
    for x in [-27.5, 4.5, 28.5] {
        figure.groove(&line(&[(x, 25.0), (x, 47.0)]), 0.3);
    }
    for x in [-4.0, 20.0] {
        figure.block((x, 28.0), (6.0, 2.0), ZINC.lighter(0.2));
    }
    figure.ball((-69.5, 34.0), (2.8, 3.5), WHITE);
    figure.block((68.0, 31.0), (4.0, 6.0), CLOTH);
    figure.rod(&[(-71.5, 48.0), (-61.0, 46.0)], 2.2, ZINC);
    figure.rod(&[(60.0, 45.0), (71.5, 45.0)], 2.2, ZINC);
    wheel(&mut figure, (43.0, 49.5), 12.0);
    figure.block((-53.0, 53.0), (18.0, 6.0), ROCK);
    figure.ball((-44.0, 47.0), (6.5, 6.5), RUST.lighter(-0.1));
    figure.ball((-44.0, 47.0), (2.2, 2.2), IRON);
    for (x, size) in [(-22.0, 3.0), (-15.0, 2.0), (62.0, 2.5)] {
        stone(&mut figure, (x, 59.0 - size), (1.6 * size, size), ROCK);
    }
    figure.finish()
}

fn tyres() -> RgbaImage {
    let mut figure = Figure::new(40, 36, 2);
    for (x, y) in [(-1.0, 26.0), (2.0, 18.0), (-2.0, 10.0), (0.0, 3.0)] {
        let tyre = Shape::rounded(x - 16.0, y - 1.0, (32.0, 10.0), 4.0);
        figure.add(&Solid::cushion(tyre, 4.0), RUBBER.lighter(0.06));
        for dx in [-12.0, -8.0, -4.0, 0.0, 4.0, 8.0, 12.0] {
            figure.crease(&[(x + dx, y + 3.0), (x + dx + 1.0, y + 5.0), (x + dx, y + 7.0)]);
        }
    }
    figure.fill(&oval((0.0, 4.0), (14.5, 3.0)), RUBBER.ramp, 0.72);
    figure.fill(&oval((0.0, 4.0), (8.5, 1.8)), RUBBER.ramp, 0.1);
    figure.finish()
}

fn junk() -> RgbaImage {
    let mut figure = Figure::new(64, 32, 3);
    figure.pad(
        &[(-30.0, 31.0), (-18.0, 19.0), (0.0, 14.0), (20.0, 20.0), (30.0, 31.0)],
        6.0,
        LEATHER.lighter(-0.1),
    );
    figure.rod(&[(4.0, 20.0), (11.0, 3.0), (17.0, 4.0)], 1.6, ZINC);
    let sheet = [(-19.0, 8.0), (-3.0, 3.0), (3.0, 23.0), (-13.0, 27.0)];
    figure.pad(&sheet, 1.0, ZINC);
    for x in [-16.0, -12.0, -8.0] {
        figure.groove(
            &line(&[(x - 1.0, 3.0), (x + 6.0, 27.0)]).within(&Shape::polygon(&sheet)),
            0.22,
        );
    }
    figure.stain(&figure.whole(), RUST.ramp, (5.0, 6.0), 0.45);
    wheel(&mut figure, (16.0, 21.0), 9.5);
    figure.pad(&[(-29.0, 15.0), (-27.0, 12.0), (6.0, 27.0), (4.0, 31.0)], 1.0, DRIFTWOOD);
    figure.block((-25.0, 22.0), (12.0, 9.0), WOOD);
    figure.crease(&[(-24.0, 26.5), (-14.0, 26.5)]);
    figure.block((-2.0, 18.0), (9.0, 11.0), CLOTH.lighter(-0.08));
    figure.block((3.0, 16.0), (3.0, 2.0), ZINC);
    figure.limb(&[(-9.0, 29.0, 2.0), (-4.0, 29.0, 2.0), (0.0, 29.5, 0.9)], TEAL);
    for x in [9.0, 26.0] {
        stone(&mut figure, (x, 28.2), (4.0, 2.8), ROCK);
    }
    figure.finish()
}

/// A leaf that arches away from a stalk by `reach`, which is negative for the left.
fn blade(figure: &mut Figure, (x, y): Point, reach: f32, material: Material) {
    let arch =
        [(0.0, 0.0, 0.8), (0.35, -6.0, 1.6), (0.65, -7.5, 1.5), (0.9, -5.0, 1.0), (1.0, -1.0, 0.5)];
    let joints: [Joint; 5] = arch.map(|(out, dy, radius)| (x + out * reach, y + dy, radius));
    figure.limb(&joints, material);
}

fn maize() -> RgbaImage {
    let mut figure = Figure::new(36, 64, 4);
    for (x, top, green) in [(-6.0, 17.0, OLIVE), (3.0, 8.0, LEAF)] {
        figure.limb(&[(x, top, 0.9), (x, 63.0, 1.6)], green.lighter(0.08));
        for (down, reach) in [(9.0, -9.0), (14.0, 11.0), (22.0, -10.5), (31.0, 13.0), (41.0, -10.0)]
        {
            blade(&mut figure, (x, top + down), reach, green);
        }
        for (lean, rise) in [(-4.0, 3.0), (0.5, 7.0), (4.0, 4.0)] {
            let tassel =
                curve(&[(x, top), (x + 0.3 * lean, top - 0.6 * rise), (x + lean, top - rise)]);
            figure.rod(&tassel, 0.6, YELLOW);
        }
    }
    blade(&mut figure, (3.0, 58.0), 11.0, BURLAP);
    for (x, y, lean) in [(4.5, 48.0, 3.5), (1.5, 38.0, -3.5)] {
        figure.limb(
            &[(x, y, 1.5), (x + 0.5 * lean, y - 4.0, 2.2), (x + lean, y - 8.0, 1.4)],
            YELLOW.lighter(0.1),
        );
        figure.limb(&[(x, y + 1.0, 1.6), (x + lean, y - 3.0, 0.7)], LEAF.lighter(0.15));
    }
    figure.limb(&[(-8.0, 64.0, 2.5), (-1.0, 64.0, 4.0), (7.0, 64.0, 2.5)], LEATHER);
    figure.finish()
}
