//! What stands about in a village or a camp.

use glam::{Vec3, vec3};
use image::RgbaImage;

use super::materials::{BURLAP, OLIVE, RUBBER, RUST, TEAL, WHITE, YELLOW, ZINC};
use super::models::{cuboid, disc, drum, grain, label, padded, still, tilted, tube, wheel};
use super::parts::Parts;
use crate::enemies::studio::Surface::Lit;
use crate::enemies::studio::pattern::{noise, stripes};
use crate::enemies::studio::solid::{ball, boulder, egg, layer, limb, plate, ring, stencil};
use crate::enemies::studio::surface::{BONE, CLOTH, DARK, IRON, WOOD};
use crate::enemies::studio::{Piece, Place, Surface};
use crate::sprites::kit::fire::{FLAME, Tongue, flames, spark};
use crate::sprites::kit::material::{self, DRIFTWOOD, ROCK};
use crate::sprites::kit::shapes::oval;
use crate::sprites::kit::{Figure, SIDES};
use crate::themes::Entry;
use crate::toolkit::motion::{strip, wave};
use crate::toolkit::{Ramp, Random, Shape};

/// The pictures of this module.
pub const PICTURES: &[Entry] = &[
    ("sprites/cart.png", || still(cart, 18.0)),
    ("sprites/totem.png", || tilted(totem, 0.0, 0.0)),
    ("sprites/campfire.png", || strip(4, campfire)),
    ("sprites/grave.png", || still(grave, 14.0)),
    ("sprites/well.png", || still(well, 10.0)),
    ("sprites/hay.png", || still(hay, 20.0)),
    ("sprites/litter.png", || tilted(litter, 0.0, 24.0)),
    ("sprites/bundle.png", || still(bundle, 16.0)),
];

/// A two-wheeled cart with sacks aboard, resting on its shafts.
fn cart(it: &mut Piece) {
    let bed = Place::at([12.0, 21.0, 0.0]).rolled(-11.0);
    let mut plank = |min, max| {
        it.add(cuboid(min, max).placed(bed), WOOD.lighter(0.06))
            .mark(grain([14.0, 1.4, 3.0]), -0.1);
    };
    plank([-26.0, 0.0, -14.0], [26.0, 3.0, 14.0]);
    for z in [-14.0, 13.0] {
        plank([-60.0, -1.0, z - 1.0], [26.0, 2.5, z + 2.0]);
        for x in [-24.0, 21.0] {
            plank([x, 0.0, z - 1.5], [x + 3.0, 20.0, z + 3.0]);
        }
    }
    for y in [4.0, 11.0] {
        plank([-26.0, y, -14.0], [-24.0, y + 5.5, 14.0]);
        for z in [-14.0, 13.0] {
            plank([-26.0, y, z], [26.0, y + 5.5, z + 2.0]);
        }
    }
    for (x, y) in [(-11.0, 15.0), (10.0, 17.0)] {
        let neck = limb(&[[x - 2.0, y + 7.0, 2.0, 1.5], [x - 4.0, y + 12.0, 3.0, 2.8]]);
        let sack = egg([x, y, 0.0], [11.0, 8.0, 10.0]).rippled(0.8, |at| noise(at / 3.5));
        it.add(sack.blend(neck, 2.0).placed(bed), Lit(BURLAP));
    }
    for z in [-18.0, 19.0] {
        wheel(it, [12.0, 18.0, z], 18.0, 3.0, Lit(DRIFTWOOD.lighter(0.1)));
    }
}

/// A pole of painted faces, with spread wings and a horned skull on top.
fn totem(it: &mut Piece) {
    it.add(drum([0.0; 3], 7.0, 94.0), WOOD.lighter(-0.1)).mark(grain([1.3, 14.0, 1.3]), -0.1);
    for (y, paint) in [(6.0, Lit(TEAL)), (33.0, CLOTH), (60.0, Lit(YELLOW))] {
        it.add(padded([-9.5, y, -9.0], [9.5, y + 24.0, 9.0], 4.5), WOOD)
            .mark(grain([1.3, 14.0, 1.3]), -0.08)
            .paint(layer(y + 12.0, y + 20.0), paint)
            .paint(stencil(Shape::circle((4.5, y + 16.0), 2.9)).paired(), BONE.lighter(0.1))
            .paint(label(3.0, y + 15.0, 2.0, 2.0).paired(), DARK)
            .paint(label(-6.0, y + 3.0, 12.0, 5.0), DARK)
            .paint(label(1.0, y + 6.0, 1.0, 2.0).paired(), BONE)
            .paint(label(3.0, y + 4.0, 2.0, 4.0).paired(), BONE);
        it.add(limb(&[[0.0, y + 17.0, 9.0, 1.2], [0.0, y + 11.0, 11.0, 2.2]]), WOOD.lighter(0.1));
    }
    let wing = [
        (8.0, 80.0),
        (27.0, 86.0),
        (25.0, 78.0),
        (21.0, 77.0),
        (20.0, 72.0),
        (16.0, 72.0),
        (14.0, 67.0),
        (8.0, 67.0),
    ];
    it.add(plate(Shape::polygon(&wing), 3.0).paired(), Lit(TEAL))
        .paint(label(19.0, 60.0, 10.0, 30.0).paired(), CLOTH)
        .paint(label(16.0, 60.0, 3.0, 30.0).paired(), BONE);
    let skull = egg([0.0, 99.0, 5.0], [7.0, 6.0, 6.0])
        .blend(limb(&[[0.0, 97.0, 8.0, 4.0], [0.0, 87.0, 10.0, 2.6]]), 3.0);
    it.add(skull, BONE).paint(stencil(Shape::circle((3.6, 97.5), 1.9)).paired(), DARK);
    it.add(
        limb(&[[6.0, 102.0, 4.0, 2.2], [14.0, 103.0, 4.0, 1.9], [17.0, 112.0, 4.0, 0.5]]).paired(),
        BONE,
    );
}

/// Crossed logs burning in a ring of stones.
fn campfire(phase: f32) -> RgbaImage {
    let mut figure = Figure::new(44, 44, 46);
    for x in [-14.0, -6.0, 6.0, 14.0] {
        figure.ball((x, 35.0), (4.5, 3.2), ROCK.lighter(-0.1));
    }
    figure.fill(&oval((0.0, 38.0), (15.0, 3.0)), FLAME, 0.2 + 0.08 * wave(phase));
    let tongues = [(-6.0, 5.0, 19.0, 0.55), (6.0, 5.0, 22.0, 0.3), (0.0, 8.0, 31.0, 0.0)].map(
        |(x, radius, height, lag)| Tongue { foot: (x, 38.0), radius, height, phase: phase + lag },
    );
    flames(&mut figure, &tongues);
    for side in SIDES {
        figure.limb(
            &[(13.0 * side, 37.0, 2.4), (3.0 * side, 30.0, 1.8)],
            material::WOOD.lighter(-0.2),
        );
        figure.ball((3.5 * side, 30.5), (2.2, 2.0), RUBBER.lighter(-0.2));
        spark(&mut figure, (8.0 * side, 16.0), 13.0, phase + 0.25 * side);
    }
    for (x, y) in
        [(-17.0, 38.5), (17.0, 38.5), (-10.0, 40.0), (10.0, 40.0), (-3.0, 40.5), (3.5, 40.5)]
    {
        figure.ball((x, y), (3.9, 2.9), ROCK);
    }
    figure.finish()
}

/// A leaning wooden cross, tied with rope, on a mound edged with stones.
fn grave(it: &mut Piece) {
    const EARTH: Surface = Surface::matt(Ramp::new(0x20_1414, 0x78_583c, 0xd0_ac78), 0.54);
    let mound = egg([0.0, 0.0, 4.0], [18.0, 9.0, 20.0]).rippled(1.0, |at| noise(at / 3.0));
    it.add(mound.within(layer(0.0, 20.0)), EARTH);
    let lean = Place::at([0.0, 0.0, -8.0]).rolled(6.0);
    let wood = Lit(DRIFTWOOD.lighter(0.12));
    it.add(cuboid([-2.5, 2.0, -1.5], [2.5, 46.0, 1.5]).placed(lean), wood)
        .mark(grain([1.2, 12.0, 2.0]), -0.12);
    it.add(cuboid([-13.0, 31.0, 1.0], [13.0, 36.0, 3.0]).placed(lean), wood)
        .mark(grain([12.0, 1.2, 2.0]), -0.12);
    for side in SIDES {
        it.add(
            tube(&[[3.0 * side, 30.5, 3.2], [-3.0 * side, 36.5, 3.2]], 0.8).placed(lean),
            Lit(RUST),
        );
    }
    for ([x, z], seed) in
        [[-17.0, 8.0], [-12.0, 20.0], [-1.0, 24.0], [11.0, 20.0], [17.0, 8.0]].into_iter().zip(1..)
    {
        it.add(boulder([x, 2.5, z], [3.8, 2.8, 3.2], seed), Lit(ROCK));
    }
}

/// A stone well under a shingled roof, with a windlass and a bucket.
fn well(it: &mut Piece) {
    it.add(drum([0.0; 3], 19.0, 22.0), DARK);
    for (course, stone) in (0..4_u8).flat_map(|course| (0..12_u8).map(move |stone| (course, stone)))
    {
        let place = Place::ORIGIN.yawed(30.0 * f32::from(stone) + 15.0 * f32::from(course));
        let (y, mut random) = (6.5 * f32::from(course), Random::new((12 * course + stone).into()));
        it.add(
            padded([-5.4, y, 16.0], [5.4, y + 6.3, 23.0], 1.8).placed(place),
            Lit(ROCK.lighter(random.spread(0.09))),
        );
    }
    it.add(cuboid([19.0, 24.0, -2.0], [23.0, 70.0, 2.0]).paired(), WOOD);
    it.add(
        tube(&[[-22.0, 52.0, 0.0], [27.0, 52.0, 0.0], [27.0, 45.0, 3.0], [32.0, 45.0, 3.0]], 1.1),
        IRON,
    );
    it.add(padded([-17.0, 49.0, -3.0], [17.0, 55.0, 3.0], 2.8), WOOD)
        .paint(label(-6.0, 40.0, 12.0, 20.0), Lit(BURLAP))
        .mark(stripes(Vec3::X, 2.0).within(label(-6.0, 40.0, 12.0, 20.0)), -0.18);
    it.add(tube(&[[0.0, 50.0, 3.0], [0.0, 40.0, 3.0]], 0.7), Lit(BURLAP));
    it.add(drum([0.0, 31.0, 3.0], 4.6, 9.0), Lit(ZINC)).mark(stripes(Vec3::Y, 5.0), -0.18);
    for (row, tile) in (0..3_u8).flat_map(|row| (0..7_u8).map(move |tile| (row, tile))) {
        let (x, z) =
            (8.0 * f32::from(tile) - 29.0 + 2.0 * f32::from(row % 2), 7.0 * f32::from(row));
        let slope = Place::at([0.0, 80.0 - f32::from(row), 0.0]).pitched(36.0);
        let shade = Random::new((7 * row + tile).into()).spread(0.08);
        it.add(
            cuboid([x, -1.0, z], [x + 7.4, 1.0, z + 8.5]).placed(slope),
            Lit(RUST.lighter(shade)),
        );
    }
}

/// Three corded bales, with loose stalks.
fn hay(it: &mut Piece) {
    const STRAW: Surface = Surface::matt(Ramp::new(0x30_1c10, 0xb8_9440, 0xfc_ecac), 0.64);
    let mut random = Random::new(47);
    for [x, y, z] in [[-15.0, 0.0, 2.0], [15.0, 0.0, 0.0], [-1.0, 16.0, 0.0]] {
        let bale = padded([x - 14.5, y, z - 10.0], [x + 14.5, y + 16.5, z + 10.0], 3.0);
        it.add(bale.rippled(0.5, |at| noise(at / vec3(6.0, 1.5, 1.5))), STRAW)
            .mark(grain([6.0, 1.0, 1.0]), -0.12)
            .paint(cuboid([x - 8.0, -9.0, -20.0], [x - 6.5, 50.0, 20.0]), WOOD.lighter(-0.15))
            .paint(cuboid([x + 6.5, -9.0, -20.0], [x + 8.0, 50.0, 20.0]), WOOD.lighter(-0.15));
        for _ in 0..5 {
            let root = [x + random.spread(14.0), y + random.pick(&[1.0, 15.0]), z + 9.0];
            let tip = [root[0] + random.spread(7.0), root[1] + random.between(0.0, 4.0), z + 14.0];
            it.add(tube(&[root, tip], 0.55), STRAW.lighter(0.12));
        }
    }
}

/// Sheets of newspaper, crumpled paper, cans and a bottle.
fn litter(it: &mut Piece) {
    for (x, z, turn, paper) in [(-13.0, 0.0, 25.0, WHITE), (9.0, -5.0, -30.0, BURLAP)] {
        let sheet = cuboid([-7.0, 0.0, -5.5], [7.0, 1.0, 5.5])
            .placed(Place::at([x, 1.5, z]).pitched(12.0).yawed(turn));
        it.add(sheet, Lit(paper.lighter(-0.05))).mark(grain([3.0, 1.0, 1.2]), -0.2);
    }
    it.add(boulder([-2.0, 2.5, -6.0], [3.2, 3.0, 3.0], 3), Lit(WHITE));
    it.add(drum([19.0, 0.0, 2.0], 2.6, 7.0), Lit(ZINC)).paint(layer(1.5, 5.0), CLOTH);
    let can = disc([0.0; 3], 2.5, 7.0).placed(Place::at([-21.0, 2.5, 8.0]).yawed(55.0));
    it.add(can, Lit(RUST));
    it.add(
        limb(&[
            [0.0, 2.2, 9.0, 2.2],
            [6.0, 2.2, 8.0, 2.2],
            [8.0, 2.2, 7.6, 1.0],
            [12.0, 2.0, 7.0, 1.0],
        ]),
        Lit(TEAL),
    );
}

/// A roped heap under a tarpaulin. It stands for anything at all, so it gives no hint of what lies beneath.
fn bundle(it: &mut Piece) {
    const TARPAULIN: Surface = Surface::matt(Ramp::new(0x1c_1c20, 0x74_7460, 0xcc_c8a8), 0.6);
    let heap = padded([-19.0, 0.0, -12.0], [8.0, 32.0, 12.0], 5.0)
        .blend(padded([0.0, 0.0, -11.0], [21.0, 23.0, 13.0], 6.0), 7.0)
        .blend(egg([0.0; 3], [24.0, 4.0, 17.0]), 8.0);
    let draped = heap.rippled(1.1, |at| noise(at / vec3(3.5, 14.0, 3.5))).within(layer(0.0, 50.0));
    for x in [-10.0, 11.0] {
        let loop_of_rope = cuboid([x - 1.0, 0.0, -25.0], [x + 1.0, 45.0, 25.0]);
        it.add(loop_of_rope.within(draped.clone().shell(2.4)), Lit(BURLAP));
    }
    it.add(ring([0.0, 14.0, 0.5], [21.5, 14.0], 1.8), Lit(BURLAP));
    it.add(ball([-10.0, 14.0, 14.0], 2.0), Lit(BURLAP));
    it.add(draped, TARPAULIN).paint(label(-5.0, 18.0, 8.0, 7.0), Lit(OLIVE));
}
