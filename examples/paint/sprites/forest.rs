//! Trees and undergrowth.

use image::RgbaImage;

use super::kit::material::{BONE, BRASS, CLOTH, LEAF, MOSS, WOOD};
use super::kit::nature::{grass, tree};
use super::kit::shapes::{between, curve, oval};
use super::kit::{Figure, Joint, Material, SIDES, Solid};
use crate::themes::Entry;
use crate::toolkit::{Point, Ramp, Shape, palette};

/// The pictures that this module paints.
pub const PICTURES: &[Entry] = &[
    ("sprites/oak.png", oak),
    ("sprites/pine.png", pine),
    ("sprites/snowy_pine.png", snowy_pine),
    ("sprites/bush.png", bush),
    ("sprites/stump.png", stump),
    ("sprites/tuft.png", tuft),
];

const BARK: Material = Material::matt(Ramp::new(0x18_0e16, 0x70_4e36, 0xdc_b47c), 0.56);
const NEEDLES: Material = Material::matt(Ramp::new(0x06_1824, 0x2a_7048, 0xc8_e880), 0.54);
const WINTER_NEEDLES: Material = Material::matt(Ramp::new(0x06_1424, 0x20_5850, 0x9c_d0b0), 0.54);
const SNOW: Material = Material::matt(palette::SNOW, 0.8);

/// A mass of leaves. Each leaf is one flat tone, taken from the ball it lies on, so the mass looks round from afar
/// and leafy from near.
fn foliage(figure: &mut Figure, centre: Point, radii: Point, leaves: Material) {
    let mass = Solid::ball(centre, radii);
    figure.mark(&mass.shape.moved(2.0, 5.0), -0.12);
    figure.blend(&mass, leaves.lighter(-0.14));
    let (columns, rows) = ((radii.0 / 4.0) as i8, (radii.1 / 3.0) as i8);
    // From the bottom up, so that leaves overlap like roof tiles.
    for row in (-rows..=rows).rev().map(f32::from) {
        for column in (-columns..=columns).map(f32::from) {
            let x = centre.0 + 4.4 * column + figure.random.spread(2.0);
            let y = centre.1 + 3.2 * row + figure.random.spread(1.4);
            if mass.shape.depth((x, y)) < -0.5 {
                continue;
            }
            let tilt = mass.tilt((x, y));
            let lean = 2.2 * tilt.0 + figure.random.spread(1.2);
            let leaf = Solid::limb(&[(x, y - 0.6, 2.0), (x + lean, y + 1.8, 0.7)]).shape;
            figure.mark(&leaf.moved(0.5, 1.2), -0.09);
            figure.fill(&leaf, leaves.ramp, leaves.shade(tilt) - 0.04 * tilt.1 + 0.02);
        }
    }
}

fn oak() -> RgbaImage {
    let mut figure = Figure::new(160, 208, 17);
    let trunk = [
        (0.0, 207.0, 15.0),
        (-2.0, 175.0, 12.0),
        (1.0, 145.0, 12.0),
        (3.0, 120.0, 8.0),
        (-2.0, 80.0, 5.0),
    ];
    let branches: [&[Joint]; 3] = [
        &[(-3.0, 152.0, 8.0), (-20.0, 132.0, 6.0), (-42.0, 122.0, 4.5), (-54.0, 100.0, 3.0)],
        &[(4.0, 146.0, 8.0), (24.0, 128.0, 6.0), (36.0, 106.0, 4.5), (54.0, 94.0, 3.0)],
        &[(-20.0, 132.0, 4.5), (-22.0, 110.0, 3.5), (-30.0, 90.0, 3.0)],
    ];
    tree(&mut figure, &trunk, &branches, BARK);
    figure.add(&Solid::ball((2.0, 163.0), (5.0, 7.0)), BARK.lighter(0.08));
    figure.fill(&oval((2.0, 163.5), (2.8, 4.6)), BARK.ramp, 0.06);
    figure.stain(&oval((-14.0, 200.0), (18.0, 30.0)), MOSS, (4.0, 7.0), 0.5);
    figure.mark(&oval((0.0, 100.0), (70.0, 38.0)), -0.1);
    let crown = [
        ((0.0, 68.0), (58.0, 40.0), -0.24),
        ((53.0, 104.0), (21.0, 15.0), -0.1),
        ((-54.0, 106.0), (21.0, 15.0), -0.02),
        ((18.0, 98.0), (21.0, 14.0), -0.1),
        ((53.0, 74.0), (22.0, 18.0), -0.06),
        ((-22.0, 92.0), (22.0, 15.0), -0.03),
        ((-53.0, 76.0), (22.0, 18.0), 0.04),
        ((39.0, 44.0), (25.0, 19.0), 0.0),
        ((22.0, 70.0), (24.0, 17.0), 0.0),
        ((-40.0, 47.0), (25.0, 19.0), 0.08),
        ((12.0, 23.0), (26.0, 17.0), 0.06),
        ((-12.0, 61.0), (24.0, 18.0), 0.07),
        ((-15.0, 30.0), (23.0, 17.0), 0.12),
    ];
    for (centre, radii, tone) in crown {
        foliage(&mut figure, centre, radii, LEAF.lighter(tone));
    }
    for x in [-22.0, 19.0] {
        grass(&mut figure, (x, 207.0), (8.0, 10.0), LEAF);
    }
    figure.finish()
}

fn pine() -> RgbaImage {
    conifer(18, NEEDLES, |_, _| ()).finish()
}

fn snowy_pine() -> RgbaImage {
    let mut figure = conifer(23, WINTER_NEEDLES, snow_load);
    let ground = figure.above_ground();
    for (x, radii) in [(10.0, (16.0, 6.0)), (-9.0, (18.0, 8.0))] {
        figure.add(&Solid::ball((x, 224.0), radii).within(&ground), SNOW);
    }
    figure.finish()
}

/// Tiers of boughs, from the ground up. `dress` may add to each bough, given its path.
fn conifer(seed: u64, needles: Material, dress: fn(&mut Figure, &[Point])) -> Figure {
    let mut figure = Figure::new(112, 224, seed);
    tree(&mut figure, &[(0.0, 223.0, 8.5), (0.0, 190.0, 6.5), (0.0, 60.0, 3.0)], &[], BARK);
    figure.mark(&oval((4.0, 180.0), (14.0, 17.0)), -0.14);
    for tier in 0..8_u8 {
        let (reach, hem) = between((46.0, 184.0), (11.0, 28.0), f32::from(tier) / 7.0);
        let top = hem - 20.0 - 0.5 * reach;
        let skirt =
            Solid::turned(0.0, &[(0.5, top), (0.72 * reach, hem - 9.0), (0.2 * reach, hem - 2.0)]);
        figure.mark(&skirt.shape.moved(2.0, 10.0), -0.14);
        figure.blend(&skirt, needles.lighter(-0.26));
        for out in [1.0, -1.0, 0.7, -0.7, 0.38, -0.38, 0.0] {
            let out = out + figure.random.spread(0.05);
            let tip = (out * reach, hem - 7.0 * out * out + figure.random.spread(2.5));
            let sag = (0.45 * tip.0, top + 0.72 * (tip.1 - top));
            let path = curve(&[(0.0, top + 1.0), sag, tip]);
            bough(&mut figure, &path, needles.lighter(-0.13 * out));
            dress(&mut figure, &path);
        }
    }
    figure
}

/// Lumps of snow along the middle of a bough, which leave its tip green.
fn snow_load(figure: &mut Figure, path: &[Point]) {
    let (start, end) = (path[0], path[path.len() - 1]);
    let girth = 1.4 + (end.1 - start.1) / 16.0;
    let last = path.len() - figure.random.pick(&[2, 3, 3, 4]);
    let mut lump = |&(x, y): &Point| {
        let size =
            girth * figure.random.between(0.7, 1.1) * (0.4 + (y - start.1) / (end.1 - start.1));
        oval((x + figure.random.spread(1.5), y - 1.0), (1.15 * size, 0.8 * size))
    };
    let first = lump(&path[last]);
    let pillow = path[last - 4..last].iter().map(lump).fold(first, |all, one| all.plus(&one));
    figure.add(&Solid::cushion(pillow, 2.5), SNOW.lighter(-0.003 * end.0));
}

/// Sprays of needles along a path, paler and fuller towards its end, where they reach the sun.
fn bough(figure: &mut Figure, path: &[Point], needles: Material) {
    let (start, end) = (path[0], path[path.len() - 1]);
    for &(x, y) in path.iter().rev() {
        let out = (y - start.1) / (end.1 - start.1);
        for fan in [-1.0, 1.0, 0.0] {
            let drift = fan * (1.0 + 3.0 * out) + 0.05 * x + figure.random.spread(0.8);
            let tip = (x + drift, y + figure.random.between(3.5, 6.5), 0.5);
            let spray = Solid::limb(&[(x, y, 0.9 + out), tip]).shape;
            let tone = needles.tone + 0.42 * (out - 0.55) - 0.07 * fan + figure.random.spread(0.05);
            figure.mark(&spray.moved(0.5, 1.5), -0.1);
            figure.fill(&spray, needles.ramp, tone);
        }
    }
}

fn bush() -> RgbaImage {
    let mut figure = Figure::new(68, 48, 19);
    for side in SIDES {
        figure.add(&Solid::limb(&[(side, 46.0, 2.0), (side * 9.0, 34.0, 1.2)]), BARK);
    }
    let masses = [
        ((0.0, 34.0), 20.0, -0.16),
        ((16.0, 34.0), 13.0, -0.04),
        ((-16.0, 34.0), 13.0, 0.04),
        ((9.0, 19.0), 15.0, 0.03),
        ((-8.0, 16.0), 14.0, 0.12),
        ((-1.0, 32.0), 12.0, 0.06),
    ];
    for (centre, radius, tone) in masses {
        foliage(&mut figure, centre, (radius, 11.0), LEAF.lighter(tone));
    }
    for berry in [
        (-20.0, 30.0),
        (-16.0, 33.0),
        (-7.0, 17.0),
        (11.0, 15.0),
        (15.0, 19.0),
        (3.0, 32.0),
        (21.0, 33.0),
    ] {
        figure.add(&Solid::ball(berry, (1.9, 1.9)), CLOTH.lighter(0.18));
    }
    figure.finish()
}

fn stump() -> RgbaImage {
    let mut figure = Figure::new(48, 32, 20);
    let profile = curve(&[(13.5, 6.0), (13.0, 22.0), (18.0, 31.0)]);
    figure.add(&Solid::turned(0.0, &profile), BARK);
    tree(&mut figure, &[(0.0, 31.0, 10.0), (0.0, 20.0, 10.0)], &[], BARK);
    figure.stain(&oval((-13.0, 25.0), (12.0, 13.0)), MOSS, (4.0, 4.0), 0.6);
    figure.fill(&oval((0.0, 6.0), (14.0, 5.0)), BARK.ramp, 0.5);
    for (radius, tone) in [(12.5, 0.92), (9.5, 0.68), (8.0, 0.88), (5.0, 0.66), (3.2, 0.84)] {
        figure.fill(&oval((0.0, 6.0), (radius, 0.33 * radius)), WOOD.ramp, tone);
    }
    figure.groove(&Shape::polygon(&[(0.5, 5.5), (7.0, 10.0), (5.0, 17.0), (4.0, 10.0)]), 0.3);
    for (x, y) in [(13.0, 20.0), (14.0, 14.0)] {
        figure.add(&Solid::ball((x, y), (4.2, 1.7)), BRASS.lighter(0.1));
    }
    figure.finish()
}

fn tuft() -> RgbaImage {
    let mut figure = Figure::new(36, 24, 21);
    grass(&mut figure, (-6.0, 23.0), (10.0, 17.0), LEAF);
    grass(&mut figure, (6.0, 23.0), (10.0, 15.0), LEAF);
    for ((x, y), petals) in [((-9.5, 7.5), BONE), ((1.5, 4.5), CLOTH), ((10.5, 9.5), BONE)] {
        figure.blend(&Solid::rod(&[(0.6 * x, 21.0), (x, y)], 0.6), LEAF);
        for (dx, dy) in [(0.0, -2.0), (-2.0, 0.0), (2.0, 0.0), (0.0, 2.0)] {
            let tone = petals.tone + 0.16 - 0.04 * (dx + dy);
            figure.fill(&Shape::circle((x + dx, y + dy), 1.3), petals.ramp, tone);
        }
        figure.fill(&Shape::circle((x, y), 1.1), BRASS.ramp, 0.72);
    }
    figure.finish()
}
