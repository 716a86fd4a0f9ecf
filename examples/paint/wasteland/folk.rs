//! More people on the body that [`people`](super::people) share: those of villages, ruins and temples.

use image::RgbaImage;

use super::materials::{BURLAP, DENIM, LEATHER, OLIVE, RUBBER, RUST, TEAL, WHITE, YELLOW, ZINC};
use super::parts::Parts;
use super::people::{DARK, HANGING, PALE, TANNED, arm, belt, head, legs, torso};
use crate::sprites::kit::material::{BONE, BRASS, CLOTH, DRIFTWOOD, WOOD};
use crate::sprites::kit::shapes::{mirrored, oval, slab};
use crate::sprites::kit::{Figure, Material, SIDES, Solid};
use crate::themes::Entry;
use crate::toolkit::{Ramp, Shape, palette};

/// The pictures of this module.
pub const PICTURES: &[Entry] = &[
    ("sprites/tribal.png", tribal),
    ("sprites/ghoul.png", ghoul),
    ("sprites/woman.png", woman),
    ("sprites/monk.png", monk),
    ("sprites/child.png", child),
];

/// A hunter in a kilt and war paint, with feathers, a necklace of teeth and a spear.
fn tribal() -> RgbaImage {
    let mut figure = legs(41, DARK, BURLAP.lighter(-0.12));
    torso(&mut figure, 44.0, DARK);
    figure.crease(&[(-5.0, 30.5), (-1.0, 31.5), (1.0, 31.5), (5.0, 30.5)]);
    let kilt = mirrored(&[(7.0, 41.0), (9.5, 53.0), (6.0, 51.0), (4.0, 56.0), (1.5, 53.0)]);
    figure.add(&Solid::cushion(kilt, 3.0), BURLAP);
    figure.block((-2.5, 42.0), (5.0, 16.0), CLOTH);
    belt(&mut figure);
    figure.rod(&[(-14.0, 12.0), (-14.0, 76.0)], 1.0, WOOD);
    figure.pad(&[(-14.0, 0.5), (-11.2, 9.0), (-14.0, 13.0), (-16.8, 9.0)], 2.0, ZINC);
    figure.limb(&[(-14.0, 14.0, 1.4), (-11.5, 20.0, 1.0)], CLOTH);
    arm(&mut figure, 1.0, HANGING, DARK, DARK);
    arm(&mut figure, -1.0, [(10.5, 34.0), (14.0, 37.0)], DARK, DARK);
    figure.spot((8.0, 29.0), (5.0, 2.0), TEAL.lighter(0.1));
    for (tip, feather) in [((3.0, 2.0), WHITE), ((7.5, 3.0), CLOTH), ((10.0, 7.0), WHITE)] {
        figure.limb(
            &[(3.0, 9.0, 0.8), (tip.0 - 0.5, tip.1 + 1.5, 1.6), (tip.0, tip.1, 0.8)],
            feather,
        );
    }
    head(&mut figure, DARK, RUBBER.lighter(-0.15), 24.0);
    figure.rod(&[(-5.0, 8.5), (5.0, 8.5)], 1.0, CLOTH);
    for side in SIDES {
        figure.spot((3.0 * side - 1.0, 15.0), (2.0, 1.0), WHITE);
        figure.spot((4.4 * side - 2.5, 61.0), (5.0, 1.0), WHITE.lighter(-0.1));
    }
    for (x, y) in [(-5.0, 23.0), (-3.0, 25.0), (-0.5, 26.0), (2.0, 25.0), (4.0, 23.0)] {
        figure.spot((x, y), (1.0, 3.0), BONE.lighter(0.1));
    }
    figure.finish()
}

/// A stooped, hairless survivor, all ribs and rags.
fn ghoul() -> RgbaImage {
    const WITHERED: Material = Material::matt(Ramp::new(0x1c_1818, 0x84_8858, 0xe4_e0a8), 0.6);
    let mut figure = Figure::new(36, 74, 42);
    let rags = DRIFTWOOD.lighter(-0.14);
    for side in SIDES {
        figure.limb(
            &[(4.0 * side, 54.0, 2.2), (5.0 * side, 70.0, 1.4), (7.5 * side, 72.0, 1.8)],
            WITHERED,
        );
        figure.limb(
            &[(3.0 * side, 42.0, 3.6), (4.4 * side, 56.0 + 3.0 * side, 3.0)],
            DENIM.lighter(-0.16),
        );
    }
    figure.pad(&[(-7.0, 19.0), (8.0, 17.0), (6.0, 31.0), (4.5, 42.0), (-4.5, 42.0)], 4.0, WITHERED);
    for y in [24.5, 27.5, 30.5, 33.5] {
        figure.crease(&[(-3.0, y + 1.0), (0.5, y), (5.0, y + 1.0)]);
    }
    let left = [(-9.0, 19.0), (-3.5, 17.0), (-2.0, 38.0), (-3.0, 50.0), (-5.0, 45.0), (-8.5, 52.0)];
    figure.pad(&left, 2.0, rags);
    figure.pad(
        &[(4.5, 16.0), (9.0, 17.0), (7.0, 36.0), (8.5, 47.0), (5.5, 43.0), (4.0, 47.0)],
        2.0,
        rags,
    );
    figure.rod(&[(-6.0, 40.0), (6.0, 41.0)], 0.9, BURLAP);
    for (side, drop) in [(-1.0, 2.0), (1.0, 0.0)] {
        let (elbow, wrist) = ((12.0 * side, 32.0 + drop), (11.5 * side, 45.0 + drop));
        figure.limb(
            &[(8.5 * side, 20.0 + drop, 2.2), (elbow.0, elbow.1, 1.6), (wrist.0, wrist.1, 1.3)],
            WITHERED,
        );
        for spread in [-2.0, 0.0, 2.0] {
            figure.rod(&[wrist, (wrist.0 + spread, wrist.1 + 5.5)], 0.7, WITHERED);
        }
    }
    figure.limb(&[(-8.5, 21.0, 3.0), (-11.0, 29.0, 2.6)], rags);
    figure.limb(&[(-1.0, 9.5, 5.4), (-1.0, 16.5, 3.2)], WITHERED.lighter(0.06));
    figure.stain(&figure.whole(), palette::RUST, (4.0, 5.0), 0.3);
    for x in [-5.0, 0.0] {
        figure.spot((x, 10.0), (3.0, 3.0), RUBBER.lighter(-0.3));
        figure.spot((x + 1.0, 11.0), (1.0, 1.0), YELLOW.lighter(0.3));
    }
    figure.spot((-2.0, 14.0), (2.0, 1.0), RUBBER);
    figure.spot((-4.0, 16.0), (6.0, 2.0), RUBBER.lighter(-0.2));
    for x in [-3.0, -1.0, 1.0] {
        figure.spot((x, 16.0), (1.0, 1.0), BONE);
    }
    figure.rod(&[(2.0, 5.0), (5.0, 8.0), (5.5, 14.0)], 0.7, ZINC);
    figure.finish()
}

/// A townswoman in a long dress and an apron, with a basket.
fn woman() -> RgbaImage {
    let mut figure = legs(43, PALE, LEATHER);
    let (dress, blouse) = (CLOTH.lighter(-0.08), WHITE.lighter(-0.08));
    let outline =
        mirrored(&[(3.0, 20.0), (7.5, 22.5), (7.0, 31.0), (4.8, 38.0), (8.5, 47.0), (11.5, 68.0)]);
    figure.add(&Solid::cushion(outline, 5.0), dress);
    figure.add(
        &Solid::cushion(mirrored(&[(3.5, 39.0), (6.0, 59.0), (3.0, 61.0)]), 2.0),
        BURLAP.lighter(0.1),
    );
    figure.block((-5.5, 37.0), (11.0, 3.0), BURLAP);
    figure.pad(&[(-4.0, 20.0), (4.0, 20.0), (3.0, 25.0), (0.0, 27.0), (-3.0, 25.0)], 1.0, PALE);
    for side in SIDES {
        figure.crease(&[(6.5 * side, 50.0), (8.0 * side, 66.0)]);
        figure.limb(
            &[(8.0 * side, 26.0, 1.9), (10.0 * side, 35.0, 1.7), (11.0 * side, 44.0, 1.6)],
            PALE,
        );
        figure.limb(&[(7.5 * side, 24.5, 2.8), (9.2 * side, 31.0, 2.4)], blouse);
    }
    figure.rod(&[(7.0, 52.0), (8.5, 46.5), (11.0, 45.0), (14.0, 46.5), (15.5, 52.0)], 0.7, WOOD);
    figure.ball((9.5, 51.0), (2.2, 2.2), OLIVE.lighter(0.1));
    figure.ball((13.0, 51.0), (2.2, 2.2), YELLOW);
    figure.pad(&[(5.5, 52.0), (17.0, 52.0), (15.0, 59.0), (7.5, 59.0)], 2.0, WOOD.lighter(0.1));
    figure.crease(&[(7.0, 55.5), (15.5, 55.5)]);
    head(&mut figure, PALE, LEATHER, 22.0);
    figure.limb(&[(-5.0, 16.0, 2.0), (-5.0, 24.0, 1.9), (-4.0, 31.0, 1.1)], LEATHER);
    figure.add(&Solid::ball((0.0, 9.0), (6.4, 5.4)).within(&slab(0.0, 8.0, 8.0)), TEAL);
    figure.spot((-1.0, 16.0), (2.0, 1.0), CLOTH);
    figure.finish()
}

/// A hooded figure in a girdled robe, with hands hidden in the sleeves.
fn monk() -> RgbaImage {
    const HABIT: Material = Material::matt(Ramp::new(0x14_0c20, 0x5c_4468, 0xc4_a8bc), 0.54);
    let mut figure = legs(44, HABIT, LEATHER);
    torso(&mut figure, 74.0, HABIT);
    figure.tint(&slab(69.0, 71.0, 14.0), BRASS.ramp);
    for x in [-5.0, -1.0, 4.0] {
        figure.crease(&[(x, 47.0), (1.6 * x, 68.0)]);
    }
    figure.rod(&[(-7.0, 43.0), (7.0, 43.0)], 1.0, BURLAP);
    figure.limb(&[(2.0, 43.0, 1.5), (3.0, 50.0, 0.8), (2.5, 59.0, 1.2)], BURLAP);
    for side in SIDES {
        figure.limb(
            &[(8.5 * side, 25.0, 3.2), (10.5 * side, 35.0, 3.3), (3.0 * side, 38.0, 3.8)],
            HABIT,
        );
    }
    figure.spot((-1.0, 35.0), (2.0, 6.0), BRASS.lighter(-0.1));
    let hood =
        mirrored(&[(0.5, 2.0), (5.5, 6.0), (7.8, 14.0), (7.0, 19.0), (11.5, 24.0), (0.5, 29.0)]);
    figure.add(&Solid::cushion(hood, 4.0), HABIT.lighter(0.05));
    let opening = oval((0.0, 14.5), (4.6, 6.0));
    figure.fill(&opening, HABIT.ramp, 0.08);
    figure.add(
        &Solid::ball((0.0, 15.0), (3.6, 4.8)).within(&slab(13.0, 21.0, 5.0)),
        TANNED.lighter(-0.12),
    );
    for x in [-2.0, 1.0] {
        figure.spot((x, 13.0), (1.0, 2.0), RUBBER.lighter(-0.35));
    }
    figure.mark(&slab(17.0, 18.0, 1.0), -0.25);
    figure.fill(&Shape::circle((0.0, 30.5), 2.6).border(1.4), BRASS.ramp, 0.75);
    figure.finish()
}

/// A child in a striped shirt and short trousers, with a ball.
fn child() -> RgbaImage {
    let mut figure = Figure::new(30, 54, 45);
    for side in SIDES {
        figure.limb(&[(3.0 * side, 40.0, 2.1), (3.2 * side, 50.0, 1.7)], TANNED);
        figure.limb(&[(2.6 * side, 35.0, 3.0), (3.2 * side, 40.0, 2.8)], DENIM);
        figure.limb(&[(3.2 * side, 51.0, 2.2), (4.6 * side, 52.0, 2.2)], LEATHER);
        figure.limb(
            &[(6.5 * side, 24.0, 1.7), (8.2 * side, 30.0, 1.5), (8.2 * side, 35.0, 1.7)],
            TANNED,
        );
        figure.limb(&[(5.0 * side, 23.0, 2.3), (7.0 * side, 26.0, 2.2)], YELLOW);
    }
    figure.add(&Solid::cushion(mirrored(&[(2.5, 19.5), (5.8, 21.5), (5.4, 36.0)]), 3.5), YELLOW);
    for top in [25.0, 29.0, 33.0] {
        figure.tint(&slab(top, top + 2.0, 5.0), RUST.ramp);
    }
    figure.ball((9.5, 38.5), (4.0, 4.0), CLOTH);
    figure.limb(&[(0.0, 6.0, 1.8), (2.5, 3.0, 0.7)], RUST);
    head(&mut figure, TANNED, RUST, 15.0);
    figure.finish()
}
