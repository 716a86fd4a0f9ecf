//! What people sleep on, sit on and keep things in.

use image::RgbaImage;

use super::materials::{BURLAP, DENIM, LEATHER, OLIVE, RUBBER, RUST, TEAL, WHITE, YELLOW, ZINC};
use super::parts::Parts;
use crate::sprites::kit::material::{BRASS, CLOTH, DRIFTWOOD, IRON, STEEL, WOOD};
use crate::sprites::kit::shapes::{curve, mirrored, oval, slab};
use crate::sprites::kit::{Figure, Material, SIDES, Solid};
use crate::themes::Entry;
use crate::toolkit::{Point, Shape};

/// The pictures of this module.
pub const PICTURES: &[Entry] = &[
    ("sprites/bed.png", bed),
    ("sprites/chair.png", chair),
    ("sprites/locker.png", locker),
    ("sprites/shelf.png", shelf),
    ("sprites/toilet.png", toilet),
    ("sprites/sack.png", sack),
    ("sprites/ladder.png", ladder),
];

fn bed() -> RgbaImage {
    let mut figure = Figure::new(84, 32, 1);
    figure.block((-39.0, 20.0), (78.0, 4.0), IRON);
    figure.add(
        &Solid::cushion(Shape::rounded(-38.0, 12.0, (76.0, 9.0), 3.0), 3.0),
        BURLAP.lighter(0.1),
    );
    figure.rod(&[(-33.0, 9.5), (-23.0, 10.5)], 3.8, WHITE);
    let blanket =
        [(-16.0, 10.0), (8.0, 9.5), (37.0, 11.0), (37.0, 24.0), (14.0, 26.0), (-15.0, 24.0)];
    figure.pad(&blanket, 4.0, OLIVE);
    figure.tint(&Shape::rect(28.0, 9.0, 3.0, 16.0).within(&Shape::polygon(&blanket)), CLOTH.ramp);
    figure.block((-17.0, 9.0), (6.0, 15.0), WHITE.lighter(-0.08));
    for x in [-3.0, 9.0, 20.0] {
        figure.crease(&[(x, 15.0), (x + 2.0, 23.0)]);
    }
    for (x, top) in [(-39.0, 3.5), (39.0, 9.0)] {
        figure.limb(&[(x, top, 1.6), (x, 31.0, 1.6)], ZINC);
        figure.ball((x, top), (2.1, 2.1), ZINC);
    }
    figure.finish()
}

fn chair() -> RgbaImage {
    let mut figure = Figure::new(26, 42, 2);
    for top in [3.0, 10.0, 16.0] {
        figure.block((-8.0, top), (16.0, 4.0), WOOD);
    }
    for side in SIDES {
        figure.rod(&[(8.0 * side, 2.5), (7.0 * side, 37.0)], 1.5, WOOD.lighter(-0.08));
    }
    figure.rod(&[(-9.0, 34.0), (9.0, 34.0)], 1.0, WOOD);
    for side in SIDES {
        figure.limb(&[(9.5 * side, 27.0, 1.7), (10.2 * side, 41.0, 1.4)], WOOD);
    }
    figure
        .add(&Solid::plane(mirrored(&[(8.5, 22.0), (12.0, 26.0)]), (0.0, -0.7)), WOOD.lighter(0.1));
    figure.block((-12.0, 26.0), (24.0, 3.0), WOOD);
    figure.roughen(&figure.whole(), (8.0, 1.5), 0.07);
    figure.finish()
}

fn locker() -> RgbaImage {
    let mut figure = Figure::new(36, 80, 3);
    let paint = Material::matt(TEAL.ramp, 0.5);
    figure.block((-16.0, 73.0), (32.0, 6.0), RUBBER);
    figure.block((-17.0, 1.0), (34.0, 74.0), paint.lighter(-0.1));
    for left in [-15.0, 1.0] {
        figure.block((left, 4.0), (14.0, 68.0), paint);
        for y in [9.5, 12.5, 15.5, 61.5, 64.5, 67.5] {
            figure.groove(&Shape::rect(left + 3.0, y - 0.5, 8.0, 1.0), 0.34);
        }
        figure.spot((left + 4.0, 22.0), (6.0, 3.0), WHITE);
        figure.block((left + 10.0, 36.0), (2.0, 8.0), STEEL.lighter(0.15));
    }
    figure.stain(&slab(48.0, 80.0, 22.0), RUST.ramp, (5.0, 7.0), 0.3);
    figure.finish()
}

/// A labelled tin that stands on this point.
fn tin(figure: &mut Figure, (x, y): Point, label: Material) {
    figure.add(&Solid::turned(x, &[(3.0, y - 8.0), (3.0, y)]), ZINC.lighter(0.1));
    figure.tint(&Shape::rect(x - 3.0, y - 6.0, 6.0, 5.0), label.ramp);
}

fn shelf() -> RgbaImage {
    let mut figure = Figure::new(60, 80, 4);
    figure.spot((-27.0, 3.0), (54.0, 70.0), LEATHER.lighter(-0.28));
    for x in [-14.5, -0.5, 13.5] {
        figure.crease(&[(x, 3.0), (x, 72.0)]);
    }
    for (x, height, glass) in [(-20.0, 15.0, TEAL), (-12.0, 12.0, OLIVE), (21.0, 14.0, BRASS)] {
        let top = 21.0 - height;
        figure.add(
            &Solid::turned(x, &[(1.2, top), (1.2, top + 4.0), (3.0, top + 6.0), (3.0, 21.0)]),
            glass,
        );
    }
    for (foot, label) in [
        ((2.0, 21.0), CLOTH),
        ((9.0, 21.0), YELLOW),
        ((-21.0, 55.0), YELLOW),
        ((-14.0, 55.0), CLOTH),
        ((-7.0, 55.0), CLOTH),
    ] {
        tin(&mut figure, foot, label);
    }
    figure.block((-24.0, 27.0), (19.0, 11.0), BURLAP);
    figure.spot((-18.0, 31.0), (7.0, 3.0), WHITE);
    for (x, height, cover) in
        [(4.0, 12.0, CLOTH), (8.0, 10.0, DENIM), (12.0, 12.0, OLIVE), (16.0, 11.0, BURLAP)]
    {
        figure.block((x, 38.0 - height), (4.0, height), cover);
    }
    for (y, blanket) in [(52.0, DENIM), (47.5, RUST)] {
        figure.rod(&[(7.0, y), (21.0, y)], 2.6, blanket);
    }
    figure.block((2.0, 61.0), (22.0, 11.0), OLIVE);
    figure.spot((11.0, 64.0), (4.0, 3.0), STEEL);
    figure.ball((-14.0, 67.5), (8.0, 6.0), BURLAP);
    figure.pad(&[(-18.0, 59.0), (-10.0, 59.0), (-14.0, 64.0)], 1.0, BURLAP);
    for top in [1.0, 21.0, 38.0, 55.0, 72.0] {
        figure.block((-28.0, top), (56.0, 3.0), DRIFTWOOD);
    }
    for left in [-29.0, 26.0] {
        figure.block((left, 1.0), (3.0, 78.0), DRIFTWOOD);
    }
    figure.finish()
}

fn toilet() -> RgbaImage {
    let mut figure = Figure::new(24, 36, 5);
    figure.block((-9.0, 3.0), (18.0, 15.0), WHITE.lighter(-0.06));
    figure.block((-10.0, 1.0), (20.0, 3.0), WHITE);
    figure.spot((-7.0, 6.0), (4.0, 1.0), IRON);
    figure.add(
        &Solid::turned(0.0, &[(9.0, 20.0), (8.0, 25.0), (4.5, 29.0), (4.5, 32.0), (6.5, 35.0)]),
        WHITE,
    );
    figure.stain(&slab(8.0, 39.0, 13.0), BURLAP.ramp, (3.0, 7.0), 0.36);
    figure.add(&Solid::cushion(oval((0.0, 19.5), (10.0, 4.0)), 1.5), WHITE.lighter(0.1));
    figure.fill(&oval((0.0, 19.3), (6.5, 2.0)), TEAL.ramp, 0.2);
    figure.finish()
}

fn sack() -> RgbaImage {
    let mut figure = Figure::new(26, 24, 6);
    figure.pad(&[(-5.5, 1.5), (-1.0, 2.5), (5.0, 1.0), (2.0, 8.0), (-2.0, 8.0)], 2.0, BURLAP);
    let belly = curve(&[
        (-2.0, 6.0),
        (-10.0, 10.0),
        (-13.5, 23.5),
        (0.0, 23.0),
        (13.5, 23.5),
        (10.0, 10.0),
        (2.0, 6.0),
    ]);
    figure.pad(&belly, 7.0, BURLAP);
    figure.roughen(&figure.whole(), (1.5, 1.5), 0.06);
    for side in SIDES {
        figure.crease(&[(1.5 * side, 8.0), (4.5 * side, 13.0)]);
    }
    figure.block((1.0, 15.0), (6.0, 5.0), RUST);
    figure.rod(&[(-3.0, 6.5), (3.0, 6.5), (6.0, 9.0)], 0.9, LEATHER);
    figure.finish()
}

/// As tall as a wall, so that it reaches the ceiling.
fn ladder() -> RgbaImage {
    let mut figure = Figure::new(28, 128, 7);
    for rung in 0..10_u8 {
        let y = 8.5 + 12.0 * f32::from(rung);
        figure.rod(&[(-10.0, y), (10.0, y)], 1.5, ZINC);
    }
    for left in [-12.0, 8.0] {
        figure.block((left, 0.0), (4.0, 127.0), YELLOW.lighter(-0.06));
        for top in [13.0, 61.0, 122.0] {
            figure.block((left - 1.0, top), (6.0, 5.0), IRON);
        }
    }
    figure.stain(&figure.whole().grown(4.0), RUST.ramp, (4.0, 9.0), 0.33);
    figure.finish()
}
