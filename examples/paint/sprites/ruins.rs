//! Masonry, standing and fallen, and the remains of those who stayed too long.

use image::RgbaImage;

use super::kit::material::{BONE, BRASS, MARBLE, MOSS, ROCK};
use super::kit::nature::stone;
use super::kit::shapes::{curve, line, mirrored, oval, slab};
use super::kit::{Figure, SIDES, Solid};
use crate::themes::Entry;
use crate::toolkit::{Point, Shape};

/// The pictures that this module paints.
pub const PICTURES: &[Entry] = &[
    ("sprites/pillar.png", pillar),
    ("sprites/rubble.png", rubble),
    ("sprites/bones.png", bones),
    ("sprites/tomb.png", tomb),
];

/// A fluted column. It fills the top and bottom rows, so that it meets both ceiling and floor.
fn pillar() -> RgbaImage {
    let mut figure = Figure::new(44, 128, 10);
    figure.add(&Solid::turned(0.0, &[(12.0, 18.0), (13.5, 70.0), (14.0, 112.0)]), MARBLE);
    for x in [-10.5, -6.0, -1.0, 4.0, 9.0] {
        figure.groove(&Shape::stroke(&[(x, 27.0), (x, 104.0)], 2.0), 0.16);
    }
    for y in [51.0, 80.0] {
        figure.groove(&slab(y, y + 1.0, 14.0), 0.14);
    }
    figure.add(
        &Solid::turned(0.0, &curve(&[(19.0, 6.0), (13.5, 13.0), (12.5, 21.0)])),
        MARBLE.lighter(0.06),
    );
    for x in [-11.0, 11.0, -4.0, 4.0] {
        figure.add(
            &Solid::limb(&[(0.85 * x, 19.0, 2.0), (1.15 * x, 12.5, 3.0)]),
            MARBLE.lighter(-0.008 * x),
        );
    }
    for (y, radius, thickness) in
        [(21.5, 15.0, 2.0), (119.0, 19.5, 3.0), (114.0, 16.0, 2.0), (110.0, 16.5, 2.0)]
    {
        let ring = [
            (radius - 1.5, y - thickness),
            (radius, y - 0.5),
            (radius, y + 0.5),
            (radius - 1.0, y + thickness),
        ];
        figure.add(&Solid::turned(0.0, &ring), MARBLE);
    }
    for top in [0.0, 121.0] {
        figure.add(&Solid::cushion(slab(top, top + 7.0, 21.0), 2.0), MARBLE.lighter(-0.04));
    }
    figure.roughen(&figure.whole(), (6.0, 5.0), 0.035);
    figure.crack((12.0, 52.0), (3.0, 68.0));
    figure.crack((-8.0, 1.0), (-10.0, 6.0));
    figure.stain(&oval((-12.0, 122.0), (20.0, 26.0)), MOSS, (5.0, 5.0), 0.42);
    figure.finish()
}

fn rubble() -> RgbaImage {
    let mut figure = Figure::new(64, 24, 11);
    figure.add(
        &Solid::ball((0.0, 23.0), (27.0, 9.0)).within(&slab(0.0, 23.0, 31.0)),
        ROCK.lighter(-0.16),
    );
    let block = [(-9.0, 6.0), (7.0, 1.0), (12.0, 13.0), (-4.0, 19.0)];
    figure.add(&Solid::faceted(&block, (2.0, 11.0), 0.7), MARBLE);
    figure.crack((1.0, 4.0), (3.0, 12.0));
    let heap = [
        ((-14.0, 15.0), (8.0, 6.5), ROCK),
        ((16.0, 16.0), (8.0, 6.5), MARBLE.lighter(-0.08)),
        ((-21.0, 19.5), (6.0, 4.0), MARBLE),
        ((6.0, 19.0), (7.0, 4.5), ROCK),
        ((-7.0, 20.0), (5.0, 3.5), MARBLE),
        ((23.0, 20.5), (4.0, 3.0), ROCK),
        ((-28.5, 21.5), (2.5, 2.0), ROCK),
        ((29.0, 21.5), (2.0, 2.0), MARBLE),
    ];
    for (centre, radii, material) in heap {
        stone(&mut figure, centre, radii, material);
    }
    figure.finish()
}

fn bones() -> RgbaImage {
    let mut figure = Figure::new(56, 20, 12);
    figure.add(&Solid::rod(&[(-6.0, 16.5), (18.0, 17.0)], 1.3), BONE.lighter(-0.2));
    for (x, top) in [(14.0, 9.0), (9.5, 6.0), (5.0, 4.0), (0.5, 4.5)] {
        let rib = curve(&[(x, 16.0), (x + 3.5, top + 4.0), (x + 1.0, top), (x - 2.0, top + 0.5)]);
        figure.add(&Solid::rod(&rib, 1.05), BONE);
    }
    long_bone(&mut figure, (11.0, 16.5), (24.5, 13.5));
    long_bone(&mut figure, (-24.5, 16.0), (-14.0, 11.0));

    figure.add(&Solid::ball((-12.0, 9.0), (7.0, 6.5)), BONE.lighter(0.08));
    figure.blend(&Solid::cushion(Shape::rounded(-16.0, 13.0, (8.0, 6.0), 1.5), 1.0), BONE);
    for side in SIDES {
        figure.fill(&oval((-12.0 + side * 3.0, 10.5), (2.1, 2.0)), BONE.ramp, 0.0);
    }
    figure.fill(&Shape::rect(-13.0, 13.0, 2.0, 1.0), BONE.ramp, 0.08);
    for x in [-14.5, -12.5, -10.5] {
        figure.mark(&line(&[(x, 16.5), (x, 17.5)]), -0.45);
    }
    figure.mark(&line(&[(-10.5, 3.5), (-9.5, 5.5), (-10.5, 6.5)]), -0.3);
    figure.finish()
}

fn long_bone(figure: &mut Figure, from: Point, to: Point) {
    figure.add(&Solid::rod(&[from, to], 1.2), BONE);
    for (x, y) in [from, to] {
        for side in SIDES {
            figure.blend(&Solid::ball((x + 0.4 * side, y + 1.2 * side), (1.8, 1.6)), BONE);
        }
    }
}

/// A sarcophagus seen from its long side, with an arcade round the chest and its owner carved on the lid.
fn tomb() -> RgbaImage {
    let mut figure = Figure::new(88, 56, 13);
    let chest = MARBLE.lighter(-0.12);
    figure.add(&Solid::cushion(slab(24.0, 50.0, 37.0), 2.0), chest);
    for x in [-28.0, -14.0, 0.0, 14.0, 28.0] {
        let arch = Shape::circle((x, 35.0), 5.0).plus(&Shape::rect(x - 5.0, 35.0, 10.0, 11.0));
        figure.groove(&arch, 0.17);
        figure.mark(&arch.minus(&arch.moved(1.5, 1.5)), -0.14);
        figure.add(&Solid::turned(x + 0.5, &[(1.6, 37.0), (2.8, 46.0)]), chest);
        figure.add(&Solid::ball((x + 0.5, 35.5), (1.9, 2.0)), chest.lighter(0.06));
    }
    for (top, bottom, half_width) in [(47.0, 51.0, 40.0), (50.0, 55.0, 43.0)] {
        figure.add(&Solid::cushion(slab(top, bottom, half_width), 1.8), chest);
    }
    let lid = mirrored(&[(36.0, 16.0), (41.0, 21.0)]);
    figure.add(&Solid::plane(lid, (0.0, -0.7)), chest);
    figure.add(&Solid::cushion(slab(21.0, 27.0, 41.0), 1.8), chest.lighter(0.04));
    figure.fill(&slab(23.0, 24.0, 39.0), BRASS.ramp, 0.55);
    figure.roughen(&figure.whole(), (6.0, 5.0), 0.04);
    effigy(&mut figure);
    figure.crack((19.0, 21.0), (23.0, 33.0));
    figure.stain(&oval((-36.0, 52.0), (20.0, 18.0)), MOSS, (5.0, 5.0), 0.45);
    figure.stain(&oval((38.0, 55.0), (14.0, 10.0)), MOSS, (4.0, 4.0), 0.45);
    figure.finish()
}

/// A robed sleeper in profile, crowned, with the hands joined on the breast.
fn effigy(figure: &mut Figure) {
    let on_lid = slab(0.0, 19.0, 44.0);
    let stone = MARBLE.lighter(0.06);
    figure.add(&Solid::cushion(Shape::rounded(-35.0, 13.0, (15.0, 6.0), 2.5), 2.5), MARBLE);
    figure.add(&Solid::limb(&[(29.0, 16.0, 2.8), (31.5, 8.0, 1.7)]), stone);
    let robe = [(-15.0, 14.0, 6.0), (-2.0, 15.0, 5.2), (13.0, 15.0, 4.4), (26.0, 16.0, 3.4)];
    figure.add(&Solid::limb(&robe).within(&on_lid), stone);
    for y in [13.5, 16.5] {
        figure.groove(&line(&[(1.0, y), (13.0, y), (26.0, y + 1.0)]), 0.2);
    }
    figure.add(&Solid::ball((-26.0, 10.0), (5.4, 4.6)), stone);
    figure.blend(&Solid::limb(&[(-26.5, 6.5, 1.0), (-25.0, 4.6, 0.9)]), stone);
    figure.add(&Solid::limb(&[(-22.5, 8.5, 2.4), (-17.0, 8.5, 1.0)]), stone.lighter(0.06));
    figure.mark(&line(&[(-27.5, 7.5), (-27.5, 8.5)]), -0.4);
    figure.add(&Solid::rod(&[(-30.5, 6.0), (-30.5, 13.0)], 1.2), BRASS);
    for y in [5.5, 9.5, 13.0] {
        figure.blend(&Solid::limb(&[(-31.0, y, 1.2), (-34.0, y, 0.6)]), BRASS);
    }
    figure.add(&Solid::limb(&[(-16.0, 14.5, 2.8), (-6.0, 15.0, 2.4), (-8.0, 8.0, 1.9)]), stone);
    figure.add(&Solid::limb(&[(-8.0, 7.5, 1.9), (-10.0, 3.5, 1.0)]), stone.lighter(0.06));
}
