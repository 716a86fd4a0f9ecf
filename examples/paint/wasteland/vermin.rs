//! Creatures of the desert that have grown far too large.

use glam::{Vec3, vec3};

use super::materials::YELLOW;
use super::models::{tilted, tube};
use crate::enemies::studio::Surface::Lit;
use crate::enemies::studio::pattern::{noise, spots, stripes};
use crate::enemies::studio::solid::{ball, egg, layer, limb, plate, region};
use crate::enemies::studio::surface::{BONE, CLOTH, DARK, FIRE, GULLET};
use crate::enemies::studio::{Piece, Place, Surface};
use crate::sprites::kit::SIDES;
use crate::sprites::kit::material::LEAF;
use crate::sprites::kit::shapes::oval;
use crate::themes::Entry;
use crate::toolkit::motion::wave;
use crate::toolkit::{Ramp, palette};

/// The pictures of this module.
pub const PICTURES: &[Entry] = &[
    ("sprites/gecko.png", || tilted(gecko, -52.0, 7.0)),
    ("sprites/ant.png", || tilted(ant, -62.0, 7.0)),
    ("sprites/mantis.png", || tilted(mantis, -58.0, 7.0)),
    ("sprites/boar.png", || tilted(boar, -52.0, 7.0)),
    ("sprites/snapper.png", || tilted(snapper, -40.0, 7.0)),
];

/// A spotted lizard that runs on its hind legs, with a frill spread behind its gaping head.
fn gecko(it: &mut Piece) {
    const SCALES: Surface = Surface::glossy(Ramp::new(0x0c_1c24, 0x48_8c78, 0xd8_f0b4), 0.54, 0.3);
    let spine = [
        [0.0, 24.0, -36.0, 0.7],
        [0.0, 16.0, -27.0, 2.0],
        [0.0, 16.0, -15.0, 3.8],
        [0.0, 23.0, -3.0, 7.5],
        [0.0, 34.0, 4.0, 6.5],
        [0.0, 44.0, 7.0, 4.2],
    ];
    it.add(limb(&spine), SCALES)
        .mark(spots(5.0, 1.5), -0.2)
        .paint(egg([0.0, 28.0, 9.0], [5.5, 15.0, 7.5]), Lit(YELLOW.lighter(0.05)));
    for side in SIDES {
        let (x, step) = (7.0 * side, -7.0 * side);
        let leg = [
            [0.8 * x, 22.0, -3.0, 5.0],
            [1.2 * x, 15.0, 5.0 + step, 3.0],
            [x, 7.0, step - 3.0, 1.8],
            [x, 1.5, 1.0 + step, 1.7],
        ];
        it.add(limb(&leg), SCALES).mark(spots(5.0, 1.5), -0.2);
        it.add(
            limb(&[
                [0.8 * x, 36.0, 5.0, 2.4],
                [1.4 * x, 30.0, 9.0, 1.7],
                [1.3 * x, 33.0, 16.0, 1.4],
            ]),
            SCALES,
        );
        for spread in [-3.0, 0.0, 3.0] {
            it.add(tube(&[[x, 1.5, 1.0 + step], [x + spread, 1.0, 7.0 + step]], 1.0), SCALES);
            it.add(tube(&[[1.3 * x, 33.0, 16.0], [1.3 * x, 32.0 + spread, 20.0]], 0.7), SCALES);
        }
    }
    let ribs = || region(|at| wave(3.0 * (at.y - 47.0) / at.distance(vec3(0.0, 47.0, 4.0))) + 0.5);
    it.add(egg([0.0, 47.0, 4.0], [14.0, 12.0, 1.8]), CLOTH.lighter(0.08))
        .paint(ribs(), Lit(YELLOW));
    it.add(
        egg([0.0, 49.0, 11.0], [6.0, 4.6, 7.0]).blend(egg([0.0, 49.0, 18.0], [4.0, 2.5, 6.0]), 3.0),
        SCALES,
    );
    it.add(limb(&[[0.0, 44.0, 9.0, 3.6], [0.0, 41.0, 20.0, 1.8]]), SCALES.lighter(0.1));
    it.add(limb(&[[0.0, 46.0, 12.0, 2.8], [0.0, 43.5, 19.0, 1.2]]), CLOTH);
    it.add(ball([4.6, 51.5, 13.5], 2.6).paired(), Lit(YELLOW.lighter(0.2)))
        .paint(egg([6.3, 51.8, 15.0], [1.4, 2.2, 1.2]).paired(), DARK);
}

/// A red ant as long as a dog, with open jaws.
fn ant(it: &mut Piece) {
    const CHITIN: Surface = Surface::glossy(Ramp::new(0x1c_0810, 0x8c_3420, 0xf4_ac70), 0.52, 0.9);
    it.add(egg([0.0, 18.0, -19.0], [9.0, 9.0, 13.0]), CHITIN.lighter(-0.06))
        .mark(stripes(Vec3::Z, 5.0), -0.2);
    it.add(limb(&[[0.0, 16.0, -7.0, 2.0], [0.0, 16.0, -1.0, 4.2], [0.0, 19.0, 6.0, 5.2]]), CHITIN);
    it.add(egg([0.0, 21.0, 17.0], [7.0, 6.0, 7.0]), CHITIN);
    it.add(ball([5.2, 23.0, 19.5], 2.4).paired(), Surface::glossy(palette::IRON, 0.2, 1.0));
    it.add(
        limb(&[[4.0, 18.0, 22.0, 1.9], [6.0, 16.0, 28.0, 1.5], [1.5, 15.0, 33.0, 0.5]]).paired(),
        BONE.lighter(-0.15),
    );
    it.add(tube(&[[2.5, 26.0, 20.0], [6.0, 35.0, 20.0], [9.0, 33.0, 30.0]], 0.7).paired(), CHITIN);
    for (hip, foot) in [(6.0, 19.0), (2.0, 1.0), (-2.0, -20.0)] {
        let leg = [
            [3.0, 15.0, hip, 1.7],
            [13.0, 20.0, 0.5 * (hip + foot), 1.4],
            [18.0, 6.0, foot, 1.0],
            [21.0, 0.7, foot, 0.7],
        ];
        it.add(limb(&leg).paired(), CHITIN.lighter(0.06));
    }
}

/// A mantis that rears to a person's chest, with its barbed forelegs raised.
fn mantis(it: &mut Piece) {
    let green = Lit(LEAF.lighter(0.06));
    let abdomen = [[0.0, 18.0, -2.0, 3.0], [0.0, 16.0, -14.0, 5.5], [0.0, 19.0, -28.0, 1.5]];
    it.add(limb(&abdomen), Lit(YELLOW)).mark(stripes(Vec3::Z, 4.0), -0.18);
    it.add(egg([0.0, 21.0, -15.0], [5.5, 3.5, 16.0]), green)
        .mark(stripes(Vec3::new(0.0, 0.95, 0.2), 3.0), -0.1);
    it.add(
        limb(&[
            [0.0, 19.0, 0.0, 3.2],
            [0.0, 30.0, 4.0, 2.2],
            [0.0, 39.0, 6.0, 3.0],
            [0.0, 45.0, 8.0, 1.5],
        ]),
        green,
    );
    let head = Place::at([0.0, 48.0, 9.0]).yawed(40.0);
    it.add(
        limb(&[[4.0, 1.5, 0.0, 2.4], [0.0, -4.5, 2.0, 1.3]])
            .paired()
            .blend(ball([0.0; 3], 3.2), 1.0)
            .placed(head),
        green,
    );
    for side in SIDES {
        let eye = head.point([5.0 * side, 2.0, 1.0]);
        it.add(ball(eye, 2.7), Lit(YELLOW.lighter(0.15)))
            .paint(ball(head.point([5.0 * side, 2.0, 3.6]), 1.2), DARK);
        it.add(
            tube(&[[side, 3.0, 1.0], [3.0 * side, 9.0, 2.0], [7.0 * side, 12.0, 2.0]], 0.55)
                .placed(head),
            green,
        );
        let (x, lift) = (6.0 * side, 3.0 * side);
        let arm = [
            [0.4 * x, 38.0, 6.0, 1.6],
            [x, 29.0 + lift, 12.0, 1.5],
            [x, 39.0 + lift, 21.0, 2.4],
            [x, 35.0 + lift, 26.0, 1.3],
            [x, 26.0 + lift, 26.0, 0.5],
        ];
        it.add(limb(&arm), green.lighter(0.06));
        for along in [0.0, 2.5, 5.0] {
            let (y, z) = (31.0 + lift + along, 15.0 + along);
            it.add(limb(&[[x, y, z, 0.9], [x, y - 3.5, z + 2.0, 0.3]]), BONE);
        }
    }
    for (knee, foot) in [(7.0, 11.0), (-9.0, -19.0)] {
        it.add(
            limb(&[[2.0, 18.0, -1.0, 1.4], [11.0, 20.0, knee, 1.1], [15.0, 0.7, foot, 0.7]])
                .paired(),
            green,
        );
    }
}

/// A wrinkled, hairless hog with tusks, and a digger's claws.
fn boar(it: &mut Piece) {
    const HIDE: Surface = Surface::matt(Ramp::new(0x2c_1420, 0xac_7468, 0xf8_d4b4), 0.56);
    let trunk = egg([0.0, 23.0, 4.0], [13.0, 14.0, 15.0])
        .blend(egg([0.0, 20.0, -13.0], [11.0, 11.0, 13.0]), 6.0);
    it.add(trunk.rippled(0.45, |at| wave(at.z / 5.5 + 0.4 * noise(at / 7.0))), HIDE)
        .mark(spots(9.0, 2.3), -0.12);
    let head = limb(&[[0.0, 22.0, 18.0, 9.0], [0.0, 16.0, 31.0, 4.6]]);
    it.add(head, HIDE.lighter(0.04));
    it.add(egg([0.0, 15.5, 35.0], [4.8, 4.0, 2.0]), HIDE.lighter(0.1))
        .paint(ball([2.0, 16.0, 36.5], 1.4).paired(), DARK);
    it.add(ball([6.0, 23.5, 24.0], 1.6).paired(), DARK)
        .paint(ball([6.8, 24.0, 25.0], 0.9).paired(), FIRE);
    it.add(
        limb(&[[4.0, 13.0, 28.0, 1.8], [8.5, 15.0, 31.0, 1.5], [9.0, 23.0, 33.0, 0.4]]).paired(),
        BONE.lighter(0.1),
    );
    it.add(limb(&[[6.0, 28.0, 17.0, 2.8], [11.0, 34.0, 16.0, 0.8]]).paired(), HIDE.lighter(-0.08));
    for z in [9.0, -17.0] {
        it.add(
            limb(&[[8.0, 17.0, z, 5.5], [10.0, 8.0, z - 2.0, 3.4], [10.0, 3.0, z + 1.0, 3.0]])
                .paired(),
            HIDE.lighter(-0.04),
        );
        for x in [7.5, 10.0, 12.5] {
            it.add(limb(&[[x, 2.5, z + 3.0, 1.2], [x, 0.5, z + 8.0, 0.4]]).paired(), BONE);
        }
    }
    it.add(
        limb(&[[0.0, 24.0, -25.0, 1.6], [0.0, 28.0, -30.0, 1.1], [0.0, 24.0, -33.0, 0.6]]),
        HIDE,
    );
}

/// A plant with toothed jaws on a bent stalk, above a rosette of leaves.
fn snapper(it: &mut Piece) {
    let green = Lit(LEAF);
    for turn in (10..360_u16).step_by(50).map(f32::from) {
        let leaf = plate(oval((0.0, 12.0), (5.0, 13.0)), 1.6);
        let place =
            Place::at([0.0, 1.0, 0.0]).yawed(turn).pitched(68.0 + 16.0 * wave(turn / 100.0));
        it.add(leaf.placed(place), green.lighter(0.08 * wave(turn / 140.0)));
    }
    let stalk = [
        [0.0, 3.0, 0.0, 4.5],
        [0.0, 16.0, 2.0, 3.0],
        [0.0, 28.0, -7.0, 2.5],
        [0.0, 39.0, -11.0, 2.4],
        [0.0, 46.0, -5.0, 3.2],
    ];
    it.add(limb(&stalk), green.lighter(-0.06));
    for (y, z, reach) in [(14.0, 3.0, 6.0), (24.0, -5.0, -7.0), (35.0, -10.0, -7.0)] {
        it.add(limb(&[[0.0, y, z, 1.4], [0.0, y + 3.0, z + reach, 0.3]]), CLOTH);
    }
    for side in SIDES {
        let jaw =
            Place::at([0.0, 46.0, -5.0]).pitched(6.0 - 28.0 * side).stretched([1.0, side, 1.0]);
        let lobe = egg([0.0, 0.0, 11.0], [9.5, 7.5, 13.0]).within(layer(0.0, 9.0));
        it.add(lobe.placed(jaw), green.lighter(0.06))
            .paint(spots(5.0, 1.3), Lit(YELLOW))
            .paint(layer(-1.0, 1.6).placed(jaw), CLOTH);
        for [x, z] in [[8.0, 8.0], [8.0, 13.0], [6.3, 18.0], [2.5, 22.0]] {
            it.add(
                limb(&[[x, 0.0, z, 1.2], [x, -4.5, z + 0.5, 0.3]]).paired().placed(jaw),
                BONE.lighter(0.15),
            );
        }
    }
    it.add(ball([0.0, 45.5, 0.0], 4.0), GULLET);
}
