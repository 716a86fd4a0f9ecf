//! What stands in the streets of a dry town, and on the land around it.

use image::RgbaImage;

use super::kit::fire::FLAME;
use super::kit::material::{BONE, BRASS, CLOTH, DRIFTWOOD, IRON, ROCK, WOOD};
use super::kit::nature::{grass, stone, tree};
use super::kit::shapes::{curve, hoop, line, mirrored, oval, slab};
use super::kit::{Figure, Joint, Material, SIDES, Solid};
use crate::themes::Entry;
use crate::toolkit::{Point, Ramp, Shape};

/// The pictures that this module paints.
pub const PICTURES: &[Entry] = &[
    ("sprites/cactus.png", cactus),
    ("sprites/dead_tree.png", dead_tree),
    ("sprites/scrub.png", scrub),
    ("sprites/drum.png", drum),
    ("sprites/streetlamp.png", streetlamp),
    ("sprites/signpost.png", signpost),
];

const CACTUS: Material = Material::matt(Ramp::new(0x0c_2224, 0x4c_8c4c, 0xdc_f0a0), 0.58);
const STRAW: Material = Material::matt(Ramp::new(0x30_1c14, 0xa8_8c44, 0xfc_f0b0), 0.56);
const SAGE: Material = Material::matt(Ramp::new(0x1c_2420, 0x84_9460, 0xec_f0c0), 0.6);
const ENAMEL: Material = Material::glossy(Ramp::new(0x0c_1828, 0x38_7490, 0xcc_ecf0), 0.58, 0.5);
const RUST: Ramp = Ramp::new(0x24_1010, 0x94_4c28, 0xf0_b070);

fn cactus() -> RgbaImage {
    let mut figure = Figure::new(56, 104, 22);
    ribbed_stem(&mut figure, &[(-3.0, 66.0), (-20.0, 68.0), (-20.5, 52.0), (-20.0, 35.0)], 5.8);
    ribbed_stem(&mut figure, &[(3.0, 53.0), (20.0, 55.0), (20.5, 40.0), (20.0, 23.0)], 5.6);
    ribbed_stem(&mut figure, &[(0.0, 102.0), (0.0, 72.0), (0.0, 42.0), (0.0, 12.0)], 8.2);
    for (x, y) in [(-2.0, 5.0), (21.0, 17.5)] {
        for dx in [-2.2, 2.2, 0.0] {
            figure.add(
                &Solid::limb(&[(x, y + 0.5, 1.2), (x + dx, y - 1.8, 1.4)]),
                CLOTH.lighter(0.26),
            );
        }
        figure.fill(&Shape::circle((x, y - 1.0), 1.0), BRASS.ramp, 0.9);
    }
    stone(&mut figure, (10.0, 100.0), (6.0, 3.6), ROCK);
    grass(&mut figure, (-10.0, 103.0), (8.0, 9.0), STRAW);
    figure.finish()
}

/// A bent stem with grooves that follow it and pale spines on the ribs between.
fn ribbed_stem(figure: &mut Figure, spine: &[Point], radius: f32) {
    let spine = curve(spine);
    let stem = Solid::rod(&spine, radius).within(&figure.above_ground());
    figure.add(&stem, CACTUS);
    for share in [0.25, 0.7] {
        figure.mark(&Shape::stroke(&spine, 2.0 * share * radius + 1.0).border(1.0), -0.15);
    }
    let (min, max) = stem.shape.bounds();
    for _ in 0..(max.1 - min.1) as u16 {
        let at = (figure.random.between(min.0, max.0), figure.random.between(min.1, max.1));
        let at = (at.0.floor() + 0.5, (at.1 / 4.0).floor() * 4.0 + 0.5);
        if stem.shape.depth(at) > 0.0 && (at.0 + at.1 / 2.0).rem_euclid(4.0) < 1.0 {
            figure.fill(&Shape::circle(at, 0.5), STRAW.ramp, 0.9);
        }
    }
}

fn dead_tree() -> RgbaImage {
    let mut figure = Figure::new(112, 160, 23);
    let trunk = [
        (0.0, 159.0, 11.0),
        (3.0, 130.0, 8.5),
        (-4.0, 104.0, 8.0),
        (-1.0, 80.0, 6.0),
        (8.0, 58.0, 4.5),
        (3.0, 34.0, 3.0),
        (9.0, 16.0, 1.8),
        (7.0, 2.0, 0.6),
    ];
    let branches: [&[Joint]; 12] = [
        &[(-33.0, 72.0, 2.4), (-46.0, 70.0, 1.7), (-54.0, 60.0, 0.6)],
        &[(-36.0, 52.0, 2.0), (-27.0, 40.0, 1.5), (-28.0, 27.0, 0.6)],
        &[
            (-4.0, 102.0, 6.0),
            (-20.0, 84.0, 4.6),
            (-33.0, 73.0, 3.6),
            (-36.0, 52.0, 2.6),
            (-46.0, 38.0, 1.6),
            (-45.0, 25.0, 0.6),
        ],
        &[(34.0, 63.0, 2.2), (46.0, 63.0, 1.5), (54.0, 54.0, 0.6)],
        &[(38.0, 44.0, 1.8), (30.0, 33.0, 1.3), (31.0, 22.0, 0.6)],
        &[
            (0.0, 84.0, 5.0),
            (20.0, 76.0, 3.8),
            (34.0, 63.0, 3.0),
            (38.0, 44.0, 2.2),
            (48.0, 31.0, 0.6),
        ],
        &[(-13.0, 33.0, 1.5), (-21.0, 20.0, 1.1), (-28.0, 15.0, 0.6)],
        &[(6.0, 58.0, 3.2), (-9.0, 47.0, 2.4), (-13.0, 33.0, 1.8), (-9.0, 14.0, 0.6)],
        &[(4.0, 36.0, 2.0), (17.0, 27.0, 1.4), (22.0, 11.0, 0.6)],
        &[(3.0, 122.0, 4.5), (16.0, 112.0, 3.2), (23.0, 103.0, 2.4)],
        &[(-20.0, 84.0, 2.0), (-33.0, 90.0, 1.4), (-42.0, 87.0, 0.6)],
        &[(19.0, 76.0, 1.8), (21.0, 60.0, 1.3), (18.0, 51.0, 0.6)],
    ];
    tree(&mut figure, &trunk, &branches, DRIFTWOOD);
    figure.mark(&oval((-2.5, 109.0), (4.2, 8.0)), 0.14);
    figure.fill(&oval((-2.5, 109.0), (2.6, 6.0)), DRIFTWOOD.ramp, 0.08);
    grass(&mut figure, (20.0, 159.0), (9.0, 11.0), STRAW);
    figure.finish()
}

fn scrub() -> RgbaImage {
    let mut figure = Figure::new(48, 32, 24);
    grass(&mut figure, (0.0, 31.0), (21.0, 29.0), STRAW.lighter(-0.12));
    for (x, y) in [(-12.0, 19.0), (12.0, 20.0), (-4.0, 15.0), (5.0, 18.0), (-3.0, 24.0)] {
        figure.add(&Solid::limb(&[(0.0, 29.5, 1.4), (x, y, 0.8)]), WOOD.lighter(-0.1));
        grass(&mut figure, (x, y + 2.0), (9.0, 11.0), SAGE.lighter(-0.08 - 0.006 * x));
    }
    for x in [-13.0, 13.0] {
        grass(&mut figure, (x, 31.0), (7.0, 6.0), STRAW);
    }
    figure.finish()
}

fn drum() -> RgbaImage {
    let mut figure = Figure::new(40, 50, 25);
    let cylinder = |radius: f32| Solid::turned(0.0, &[(radius, 4.0), (radius, 49.0)]);
    figure.add(&cylinder(18.0).within(&hoop(0.0, 49.0, 18.0)), ENAMEL);
    figure.tint(&hoop(21.0, 33.0, 18.0), BONE.ramp);
    figure.mark(&hoop(21.0, 33.0, 18.0), 0.12);
    let oil_drop = Solid::limb(&[(-1.0, 23.0, 0.5), (-1.0, 28.5, 3.0)]);
    figure.blend(&oil_drop, IRON.lighter(-0.3));
    for top in [18.0, 33.0, 46.0] {
        figure.add(&cylinder(19.0).within(&hoop(top, top + 3.0, 19.0)), ENAMEL);
        figure.mark(&hoop(top, top + 1.0, 19.0), 0.2);
    }
    figure.fill(&oval((0.0, 4.8), (19.0, 3.9)), ENAMEL.ramp, 0.82);
    figure.fill(&oval((0.0, 4.8), (16.5, 2.5)), ENAMEL.ramp, 0.44);
    figure.add(&Solid::ball((8.0, 4.2), (2.8, 1.5)), IRON.lighter(0.2));
    figure.stain(&slab(-4.0, 20.0, 24.0), RUST, (3.5, 11.0), 0.42);
    figure.stain(&slab(33.0, 54.0, 24.0), RUST, (7.0, 5.0), 0.5);
    figure.stain(&oval((14.0, 27.0), (9.0, 12.0)), RUST, (4.0, 6.0), 0.55);
    figure.finish()
}

fn streetlamp() -> RgbaImage {
    let mut figure = Figure::new(40, 150, 26);
    let paint = Material::glossy(Ramp::new(0x08_1418, 0x38_6460, 0xc8_e8d4), 0.56, 0.7);
    figure.add(&Solid::turned(0.0, &[(2.0, 38.0), (3.2, 116.0)]), paint);
    let base = [
        (3.0, 112.0),
        (5.5, 118.0),
        (5.5, 137.0),
        (9.0, 142.0),
        (9.0, 145.0),
        (11.0, 146.0),
        (11.0, 149.0),
    ];
    figure.add(&Solid::turned(0.0, &base), paint);
    figure.stain(&oval((0.0, 146.0), (16.0, 26.0)), RUST, (3.0, 6.0), 0.42);
    figure.add(&Solid::rod(&[(-14.0, 52.0), (14.0, 52.0)], 1.2), paint);
    for side in SIDES {
        let scroll = [(2.0, 66.0), (4.0, 58.0), (11.0, 55.0), (11.0, 62.0), (7.5, 61.0)];
        figure.add(
            &Solid::rod(&curve(&scroll.map(|(x, y)| (side * x, y))), 0.85),
            paint.lighter(0.08),
        );
        figure.add(&Solid::ball((side * 15.0, 52.0), (2.2, 2.2)), BRASS);
    }
    for (y, radius) in [(45.0, 3.8), (69.0, 4.0), (112.0, 5.0), (136.0, 6.8)] {
        figure.add(&Solid::ball((0.0, y), (radius, 2.0)), BRASS);
    }

    let glass = mirrored(&[(13.0, 16.0), (8.0, 37.0)]);
    figure.fill(&glass, FLAME, 0.44);
    for (radius, tone) in [(9.5, 0.58), (6.5, 0.76), (3.8, 1.0)] {
        figure.fill(&oval((0.0, 27.0), (radius, 1.3 * radius)).within(&glass), FLAME, tone);
    }
    for x in [-13.0, -7.0, 7.0, 13.0] {
        figure.fill(&line(&[(x, 16.0), (0.62 * x, 37.0)]), paint.ramp, 0.36 - 0.012 * x);
    }
    figure
        .blend(&Solid::turned(0.0, &[(9.5, 36.0), (9.0, 38.5), (2.5, 42.0)]), paint.lighter(0.08));
    let roof = [(2.0, 5.0), (5.0, 9.0), (16.0, 15.0), (16.0, 17.0)];
    figure.blend(&Solid::turned(0.0, &roof), paint);
    figure.add(&Solid::ball((0.0, 3.6), (2.5, 2.6)), BRASS);
    figure.finish()
}

fn signpost() -> RgbaImage {
    let mut figure = Figure::new(48, 88, 27);
    let post = Solid::turned(0.0, &[(0.5, 1.0), (3.5, 4.0), (3.8, 87.0)]);
    figure.add(&post, DRIFTWOOD.lighter(-0.06));
    figure.roughen(&post.shape, (2.0, 14.0), 0.1);
    pointer(&mut figure, 1.0, 14.5, "MINE", WOOD);
    pointer(&mut figure, -1.0, 32.5, "WELL", CLOTH.lighter(-0.04));
    stone(&mut figure, (-6.0, 83.0), (6.5, 4.5), ROCK);
    stone(&mut figure, (4.0, 84.5), (5.0, 3.0), ROCK);
    grass(&mut figure, (12.0, 87.0), (7.0, 11.0), STRAW);
    figure.finish()
}

/// A lettered board that points to one side, with its middle on row `y`.
fn pointer(figure: &mut Figure, side: f32, y: f32, word: &str, board: Material) {
    let outline =
        [(-20.0, -6.5), (15.0, -6.5), (23.0, 0.0), (15.0, 6.5), (-20.0, 6.5), (-17.0, 0.5)];
    let outline = Shape::polygon(&outline.map(|(x, dy)| (side * x, y + dy)));
    figure.add(&Solid::cushion(outline.clone(), 1.5), board);
    figure.roughen(&outline, (16.0, 1.8), 0.07);
    for (left, letter) in [-12.5, -5.5, 1.5, 8.5].into_iter().zip(word.chars()) {
        let path: Vec<Point> =
            strokes(letter).iter().map(|&(dx, dy)| (left + dx, y - 3.0 + dy)).collect();
        figure.mark(&line(&path).moved(1.0, 1.0), -0.2);
        figure.fill(&line(&path), BONE.ramp, 0.95);
    }
}

/// A capital as one line through a box four pixels wide and six high. Only the signpost's letters are known.
fn strokes(letter: char) -> &'static [Point] {
    match letter {
        'E' => {
            &[(4.0, 0.0), (0.0, 0.0), (0.0, 3.0), (3.0, 3.0), (0.0, 3.0), (0.0, 6.0), (4.0, 6.0)]
        }
        'I' => &[(1.0, 0.0), (3.0, 0.0), (2.0, 0.0), (2.0, 6.0), (1.0, 6.0), (3.0, 6.0)],
        'L' => &[(0.0, 0.0), (0.0, 6.0), (4.0, 6.0)],
        'M' => &[(0.0, 6.0), (0.0, 0.0), (2.0, 2.0), (4.0, 0.0), (4.0, 6.0)],
        'N' => &[(0.0, 6.0), (0.0, 0.0), (0.0, 1.0), (4.0, 5.0), (4.0, 6.0), (4.0, 0.0)],
        'W' => &[(0.0, 0.0), (0.0, 6.0), (2.0, 4.0), (4.0, 6.0), (4.0, 0.0)],
        _ => panic!("the signpost has no strokes for `{letter}`"),
    }
}
