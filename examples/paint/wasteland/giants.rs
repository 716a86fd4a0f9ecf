//! The wasteland's worst: what stands taller or spreads wider than a person.

use glam::Vec3;

use super::materials::{DENIM, LEATHER, OLIVE, PANEL, RUBBER, YELLOW, ZINC};
use super::models::{cuboid, disc, label, padded, rust, tilted, tube};
use crate::enemies::studio::Surface::Lit;
use crate::enemies::studio::pattern::{noise, patches, spots, stripes};
use crate::enemies::studio::solid::{ball, boulder, egg, layer, limb, region};
use crate::enemies::studio::surface::{BONE, BRASS, CLOTH, DARK, FIRE, FROST, GULLET, IRON};
use crate::enemies::studio::{Piece, Place, Surface};
use crate::sprites::kit::SIDES;
use crate::sprites::kit::material::ROCK;
use crate::themes::Entry;
use crate::toolkit::{Ramp, Random};

/// The pictures of this module.
pub const PICTURES: &[Entry] = &[
    ("sprites/beast.png", || tilted(beast, -30.0, 3.0)),
    ("sprites/crawler.png", || tilted(crawler, -15.0, 7.0)),
    ("sprites/brute.png", || tilted(brute, -10.0, 0.0)),
    ("sprites/trooper.png", || tilted(trooper, -10.0, 0.0)),
];

/// A slate-blue reptile with a nose horn, a crest of red plates and claws like sickles.
fn beast(it: &mut Piece) {
    const SCALES: Surface = Surface::matt(Ramp::new(0x10_1020, 0x58_6078, 0xd0_d4cc), 0.56);
    let belly = Lit(YELLOW.lighter(-0.06));
    let trunk = limb(&[[0.0, 44.0, -5.0, 10.5], [0.0, 66.0, 2.0, 14.0], [0.0, 82.0, 11.0, 7.0]]);
    let front = || egg([0.0, 56.0, 12.0], [9.0, 24.0, 12.0]);
    it.add(trunk, SCALES)
        .mark(spots(5.0, 1.4), -0.12)
        .paint(front(), belly)
        .mark(stripes(Vec3::Y, 4.0).within(front()), -0.16);
    let tail = [
        [0.0, 42.0, -9.0, 8.0],
        [6.0, 24.0, -26.0, 5.5],
        [16.0, 14.0, -38.0, 3.2],
        [26.0, 20.0, -42.0, 0.8],
    ];
    it.add(limb(&tail), SCALES).mark(stripes(Vec3::Z, 5.0), -0.14);
    for [x, y, z] in [
        [0.0, 89.0, 7.0],
        [0.0, 80.0, -4.0],
        [0.0, 70.0, -10.0],
        [0.0, 57.0, -13.0],
        [4.0, 35.0, -23.0],
        [12.0, 21.0, -35.0],
    ] {
        it.add(limb(&[[x, y, z, 3.2], [x, y + 9.0, z - 8.0, 0.4]]), CLOTH);
    }
    let leg = [
        [8.0, 42.0, -4.0, 8.5],
        [15.0, 28.0, 7.0, 5.5],
        [15.0, 14.0, -5.0, 3.4],
        [16.0, 3.5, 2.0, 3.6],
    ];
    it.add(limb(&leg).paired(), SCALES).mark(spots(5.0, 1.4), -0.12);
    let arm = [[13.0, 71.0, 3.0, 6.5], [24.0, 58.0, 2.0, 4.2], [26.0, 52.0, 16.0, 3.8]];
    it.add(limb(&arm).paired(), SCALES).mark(spots(5.0, 1.4), -0.12);
    for spread in [-3.5, 0.0, 3.5] {
        let (finger, toe) = (26.0 + spread, 16.0 + spread);
        it.add(
            limb(&[
                [finger, 51.0, 18.0, 1.6],
                [finger + 0.6 * spread, 45.0, 23.0, 1.4],
                [finger + 0.4 * spread - 2.0, 35.0, 22.0, 0.3],
            ])
            .paired(),
            BONE,
        );
        it.add(limb(&[[toe, 2.5, 4.0, 1.9], [toe + 0.5 * spread, 0.6, 12.0, 0.4]]).paired(), BONE);
    }
    it.add(limb(&[[0.0, 86.0, 15.0, 7.5], [0.0, 84.0, 29.0, 4.2]]), SCALES.lighter(0.06));
    it.add(limb(&[[0.0, 79.0, 16.0, 5.0], [0.0, 72.0, 27.0, 2.8]]), SCALES);
    it.add(limb(&[[0.0, 80.0, 19.0, 4.2], [0.0, 77.0, 25.0, 2.6]]), GULLET);
    for (x, z) in [(4.0, 23.0), (3.3, 27.0), (1.5, 31.0)] {
        it.add(limb(&[[x, 81.0, z, 1.1], [x, 76.5, z, 0.3]]).paired(), BONE.lighter(0.2));
    }
    it.add(egg([5.0, 88.5, 20.5], [2.0, 1.4, 2.2]).paired(), FIRE.lighter(0.1));
    it.add(limb(&[[0.0, 87.0, 28.0, 2.2], [0.0, 95.0, 32.0, 0.4]]), BONE);
    it.add(
        limb(&[[5.0, 91.0, 14.0, 2.6], [11.0, 96.0, 9.0, 2.0], [12.0, 106.0, 7.0, 0.4]]).paired(),
        BONE,
    );
}

/// A heap of flesh on eight arms, with too many eyes and a ring of teeth.
fn crawler(it: &mut Piece) {
    const FLESH: Surface = Surface::glossy(Ramp::new(0x24_0c24, 0x98_586c, 0xf4_c8ac), 0.55, 0.4);
    let mut random = Random::new(48);
    let mass = egg([0.0, 26.0, 0.0], [17.0, 14.0, 15.0])
        .blend(ball([-5.0, 41.0, 2.0], 10.0), 6.0)
        .blend(ball([10.0, 37.0, -4.0], 8.0), 4.0);
    it.add(mass.rippled(1.3, |at| noise(at / 4.5)), FLESH)
        .mark(patches([4.0; 3], 0.3), -0.1)
        .paint(ball([0.0, 25.0, 15.0], 9.0), CLOTH)
        .paint(ball([0.0, 25.0, 15.0], 7.5), GULLET);
    for turn in (0..360_u16).step_by(40).map(f32::from) {
        let tooth = limb(&[[0.0, 7.5, 0.0, 1.1], [0.0, 4.8, 2.0, 0.3]]);
        it.add(tooth.placed(Place::at([0.0, 25.0, 15.0]).rolled(turn)), BONE.lighter(0.15));
    }
    for ([x, y, z], radius) in [
        ([-6.0, 42.0, 11.0], 3.8),
        ([3.0, 38.0, 11.0], 2.4),
        ([-13.0, 34.0, 10.0], 2.3),
        ([11.0, 38.0, 5.0], 2.8),
    ] {
        it.add(ball([x, y, z], radius), Lit(YELLOW.lighter(0.2)))
            .paint(egg([x + 0.6, y + 0.4, z + radius], [1.0, 0.6 * radius, 2.0]), DARK);
    }
    for turn in [-140.0, -105.0, -72.0, -38.0, 42.0, 75.0, 108.0, 145.0] {
        let (place, elbow) = (Place::ORIGIN.yawed(turn), random.between(22.0, 36.0));
        let arm = [
            [0.0, 21.0, 12.0, 4.0],
            [0.0, elbow, 25.0, 2.5],
            [0.0, 12.0, 30.0, 1.9],
            [0.0, 2.5, 30.0, 1.7],
        ];
        it.add(limb(&arm).placed(place), FLESH.lighter(0.04));
        for spread in [-3.5, 0.0, 3.5] {
            it.add(
                tube(&[[0.0, 2.5, 30.0], [spread, 0.8, 35.0]], 0.8).placed(place),
                FLESH.lighter(0.1),
            );
        }
    }
    for x in [-8.0, 4.0, 12.0] {
        let feeler = [
            [x, 42.0, -3.0, 2.0],
            [1.4 * x, 53.0, -3.0, 1.3],
            [1.4 * x + random.spread(7.0), 59.0, 0.0, 0.6],
        ];
        it.add(limb(&feeler), CLOTH);
    }
}

/// A hulk with ashen skin, a tyre for a shoulder guard, and a lump of concrete for a club.
fn brute(it: &mut Piece) {
    const SKIN: Surface = Surface::matt(Ramp::new(0x1c_1820, 0x88_8468, 0xec_e4b8), 0.55);
    it.add(
        limb(&[[7.5, 40.0, 0.0, 8.0], [11.0, 24.0, 2.0, 6.5], [11.0, 12.0, 0.0, 5.0]]).paired(),
        Lit(DENIM.lighter(-0.1)),
    )
    .paint(label(8.0, 22.0, 7.0, 7.0), Lit(LEATHER));
    it.add(
        padded([5.5, 0.0, -6.0], [17.0, 13.0, 6.0], 2.0)
            .blend(padded([5.5, 0.0, 0.0], [17.5, 6.0, 12.0], 2.5), 2.0)
            .paired(),
        Lit(LEATHER.lighter(-0.08)),
    );
    let trunk = egg([0.0, 68.0, -1.0], [19.0, 16.0, 12.0])
        .blend(egg([0.0, 50.0, 2.0], [13.0, 12.0, 10.5]), 5.0);
    let chest = trunk.blend(egg([8.0, 68.0, 7.0], [8.0, 6.5, 6.0]).paired(), 1.0);
    it.add(chest, SKIN)
        .mark(spots(10.0, 1.6), -0.1)
        .paint(region(|at| (at.y - 62.0 - 1.1 * at.x).abs() - 3.2), Lit(LEATHER));
    it.add(padded([-14.0, 39.0, -9.0], [14.0, 45.0, 11.5], 3.0), Lit(LEATHER));
    it.add(disc([0.0, 42.0, 12.0], 3.6, 2.0), BRASS);
    let arm = ball([20.0, 74.0, 0.0], 8.5).blend(
        limb(&[
            [23.0, 66.0, 1.0, 6.8],
            [27.0, 56.0, -1.0, 5.0],
            [28.0, 50.0, 3.0, 6.0],
            [27.0, 41.0, 6.0, 4.2],
        ]),
        2.0,
    );
    it.add(arm.paired(), SKIN).paint(layer(40.0, 46.0), Lit(ZINC));
    it.add(padded([22.0, 30.0, 2.0], [32.0, 40.0, 12.0], 3.5).paired(), SKIN)
        .mark(stripes(Vec3::X, 3.0).within(layer(30.0, 35.0)), -0.18);
    it.add(egg([20.0, 77.0, 0.0], [11.5, 8.5, 11.0]).within(layer(73.0, 90.0)), Lit(RUBBER))
        .mark(stripes(Vec3::X, 3.0), -0.2);
    it.add(limb(&[[22.0, 84.0, 3.0, 1.8], [26.0, 92.0, 3.0, 0.3]]), Lit(ZINC));
    it.add(tube(&[[-26.0, 44.0, 10.0], [-31.0, 14.0, 11.0]], 1.6), IRON);
    it.add(boulder([-31.0, 10.0, 11.0], [7.5, 9.0, 7.0], 5), Lit(ROCK));
    it.add(
        egg([0.0, 87.0, 7.0], [6.5, 7.5, 6.5])
            .blend(padded([-6.5, 77.0, 5.0], [6.5, 84.0, 15.0], 3.0), 2.0),
        SKIN.lighter(0.04),
    )
    .paint(label(1.0, 86.0, 4.0, 2.0).paired(), DARK)
    .paint(label(2.0, 86.0, 2.0, 1.0).paired(), FIRE.lighter(0.2))
    .paint(label(-4.0, 80.0, 8.0, 1.0), DARK)
    .paint(label(3.0, 80.0, 1.0, 3.0).paired(), BONE.lighter(0.2));
    it.add(limb(&[[0.0, 88.5, 13.0, 1.2], [5.0, 89.8, 11.5, 1.3]]).paired(), SKIN);
}

/// A soldier sealed in powered armour, with a slit of blue light for a face and a heavy gun.
fn trooper(it: &mut Piece) {
    let (armour, joint) = (Lit(PANEL.lighter(-0.14)), Lit(RUBBER));
    it.add(tube(&[[6.0, 42.0, 0.0], [8.5, 24.0, 1.0], [9.0, 6.0, 0.0]], 3.8).paired(), joint);
    it.add(egg([7.5, 35.0, 1.0], [6.2, 9.0, 6.5]).paired(), armour);
    rust(it.add(padded([3.5, 6.0, -5.0], [14.5, 22.0, 6.0], 3.0).paired(), armour), 0.25);
    it.add(ball([9.0, 24.0, 4.5], 4.0).paired(), Lit(OLIVE));
    it.add(padded([3.0, 0.0, -6.0], [15.5, 6.5, 11.0], 2.5).paired(), armour.lighter(-0.08));
    it.add(egg([0.0, 49.0, 0.0], [9.5, 10.0, 7.5]), joint).mark(stripes(Vec3::Y, 3.0), 0.2);
    it.add(padded([-10.0, 39.0, -6.0], [10.0, 45.0, 8.0], 2.5), armour);
    it.add(padded([-13.0, 52.0, -8.0], [13.0, 72.0, 10.0], 6.0), armour)
        .paint(label(-2.0, 58.0, 4.0, 14.0), Lit(YELLOW))
        .paint(label(5.0, 64.0, 3.0, 2.0), FIRE);
    it.add(tube(&[[9.0, 56.0, -11.0], [9.0, 80.0, -11.0]], 3.2).paired(), IRON);
    let pauldron = egg([17.0, 68.0, 0.0], [8.5, 8.0, 9.0]).within(layer(64.0, 80.0));
    it.add(pauldron.paired(), Lit(OLIVE)).paint(layer(64.0, 66.0), Lit(YELLOW));
    for side in SIDES {
        let (elbow, hand) = ([20.0 * side, 54.0, 2.0], [11.0 * side, 48.0 + 3.0 * side, 14.0]);
        it.add(tube(&[[17.0 * side, 65.0, 0.0], elbow], 3.8), joint);
        it.add(tube(&[elbow, hand], 4.4), armour);
    }
    let gun = Place::at([0.0, 48.0, 19.0]).rolled(-14.0);
    it.add(padded([-17.0, -3.5, -2.5], [6.0, 4.0, 2.5], 1.2).placed(gun), IRON.lighter(-0.1));
    it.add(cuboid([-9.0, -0.5, 2.0], [1.0, 1.5, 3.2]).placed(gun), FROST);
    for y in [-1.5, 2.0] {
        it.add(tube(&[[6.0, y, 0.0], [26.0, y, 0.0]], 1.4).placed(gun), IRON);
    }
    it.add(cuboid([19.0, -3.8, -2.5], [22.0, 4.3, 2.5]).placed(gun), BRASS);
    it.add(padded([-6.5, 71.0, -4.0], [6.5, 85.0, 9.0], 5.0), armour.lighter(0.08))
        .paint(label(-5.5, 77.0, 11.0, 4.0), DARK)
        .paint(label(-4.5, 78.0, 9.0, 2.0), FROST)
        .mark(stripes(Vec3::X, 2.0).within(label(-3.0, 72.0, 6.0, 4.0)), -0.3);
}
