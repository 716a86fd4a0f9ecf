//! Rock, and the things that shine in the dark of a cave.

use image::RgbaImage;

use super::kit::material::{MOSS, ROCK};
use super::kit::nature::stone;
use super::kit::shapes::{between, curve, hoop, line, oval};
use super::kit::{Figure, Joint, Material, Solid};
use crate::themes::Entry;
use crate::toolkit::{Point, Ramp, Shape, distance};

/// The pictures that this module paints.
pub const PICTURES: &[Entry] = &[
    ("sprites/stalagmite.png", stalagmite),
    ("sprites/boulder.png", boulder),
    ("sprites/mushroom.png", mushroom),
    ("sprites/crystal.png", crystal),
];

const DRIPSTONE: Material = Material::glossy(Ramp::new(0x1e_1420, 0x8e_7460, 0xf8_e8c0), 0.56, 0.3);
/// What shines has a saturated shadow instead of a black one, so even its outline seems lit.
const FOXFIRE: Material = Material::matt(Ramp::new(0x14_2468, 0x20_b0cc, 0xdc_fff0), 0.56);
const STALK: Material = Material::matt(Ramp::new(0x1c_2858, 0x84_b4c0, 0xf8_fff0), 0.7);
const AMETHYST: Material = Material::matt(Ramp::new(0x30_1468, 0xb4_54ec, 0xff_f0ff), 0.6);

fn stalagmite() -> RgbaImage {
    let mut figure = Figure::new(48, 88, 13);
    spire(&mut figure, (2.0, 2.0), 14.0);
    spire(&mut figure, (-13.0, 40.0), 8.0);
    spire(&mut figure, (14.0, 58.0), 7.0);
    spire(&mut figure, (-2.0, 72.0), 4.5);
    figure.finish()
}

/// A knobbly cone, hung with runs of stone as a candle is with wax.
fn spire(figure: &mut Figure, (x, top): Point, radius: f32) {
    let height = 87.0 - top;
    let joint = |step: u8| {
        let down = f32::from(step) / 8.0;
        let girth = 1.2 + (radius - 1.2) * down * (0.7 + 0.3 * down);
        let swell = figure.random.between(0.88, 1.14);
        (x + figure.random.spread(0.08 * radius), top + height * down, girth * swell)
    };
    let spine: Vec<Joint> = (0..=8).map(joint).collect();
    let cone = Solid::limb(&spine).within(&figure.above_ground());
    figure.add(&cone, DRIPSTONE.lighter(-0.04));
    figure.roughen(&cone.shape, (3.0, 9.0), 0.08);
    // From the bottom up, so that each run spills over the one below.
    for pair in spine[1..8].windows(2).rev().filter(|pair| pair[1].2 > 3.5) {
        let (upper, lower) = (pair[0], pair[1]);
        for across in [0.72, -0.8, -0.05] {
            let across = across + figure.random.spread(0.2);
            let end = lower.1 + figure.random.spread(0.06 * height);
            let run = Solid::limb(&[
                (upper.0 + across * upper.2, upper.1, 0.7),
                (lower.0 + across * lower.2, end, 0.9 + 0.13 * lower.2),
            ]);
            figure.mark(&run.shape.moved(0.8, 1.6), -0.14);
            figure.blend(&run, DRIPSTONE.lighter(0.02 - 0.18 * across));
        }
    }
}

fn boulder() -> RgbaImage {
    let mut figure = Figure::new(68, 46, 14);
    stone(&mut figure, (17.0, 30.0), (14.5, 16.0), ROCK);
    stone(&mut figure, (-5.0, 24.5), (25.0, 22.5), ROCK);
    let ledge = [(-27.0, 29.0), (-17.0, 21.0), (-6.0, 26.0), (-2.0, 45.0), (-24.0, 45.0)];
    figure.add(&Solid::faceted(&ledge, (-16.0, 35.0), 0.55), ROCK.lighter(0.02));
    figure.roughen(&figure.whole(), (6.0, 3.0), 0.06);
    figure.crack((6.0, 13.0), (2.0, 33.0));
    figure.crack((4.0, 25.0), (12.0, 32.0));
    figure.stain(&oval((-12.0, 6.0), (22.0, 14.0)), MOSS, (5.0, 3.0), 0.52);
    stone(&mut figure, (-25.0, 40.5), (7.0, 5.0), ROCK);
    stone(&mut figure, (14.0, 42.0), (5.5, 3.5), ROCK.lighter(0.04));
    figure.finish()
}

fn mushroom() -> RgbaImage {
    let mut figure = Figure::new(64, 72, 15);
    toadstool(&mut figure, (0.0, 27.5), 30.5, 2.0);
    toadstool(&mut figure, (-19.0, 55.0), 10.5, -14.0);
    toadstool(&mut figure, (20.0, 60.0), 8.0, 16.0);
    for spore in [(-26.0, 39.0), (17.0, 42.0), (27.0, 38.0), (-17.0, 39.0)] {
        figure.fill(&Shape::circle(spore, 0.9), FOXFIRE.ramp, 0.9);
    }
    figure.finish()
}

/// A spotted cap whose rim is centred on (x, y), on a stalk that meets the ground at `root`.
fn toadstool(figure: &mut Figure, (x, y): Point, radius: f32, root: f32) {
    let gills = oval((x, y), (0.94 * radius, 0.24 * radius));
    figure.fill(&gills, FOXFIRE.ramp, 0.92);
    for step in -5..=5_i8 {
        let edge = (x + 0.22 * radius * f32::from(step), y + 0.26 * radius);
        figure.mark(&line(&[(x, y - 0.15 * radius), edge]).within(&gills), -0.008 * radius);
    }
    let girth = 0.16 * radius;
    let middle = (x - 0.1 * radius, (y + 71.0) / 2.0, girth);
    let stalk = Solid::limb(&[(x, y, girth), middle, (root, 70.0, 1.7 * girth)]);
    let stalk = stalk.within(&figure.above_ground());
    figure.add(&stalk, STALK);
    figure.roughen(&stalk.shape, (2.0, 12.0), 0.07);
    let collar = [(girth, y + 0.34 * radius), (1.7 * girth, y + 0.52 * radius)];
    figure.add(&Solid::turned(x - 0.06 * radius, &collar), STALK.lighter(0.1));
    figure.mark(&oval((x, y), (radius, 0.26 * radius)).within(&stalk.shape), -0.16);

    let dome = [(0.1, 0.85), (0.55, 0.8), (0.85, 0.4), (1.05, 0.05), (0.95, -0.1)];
    let cap = Solid::turned(x, &curve(&dome.map(|(dx, dy)| (dx * radius, y - dy * radius))));
    let underside = oval((x, y + 0.14 * radius), (0.92 * radius, 0.17 * radius));
    let cap = cap.within(&cap.shape.minus(&underside));
    figure.blend(&cap, FOXFIRE.lighter(-0.12));
    let spots = [
        (-0.55, 0.35, 0.13),
        (-0.15, 0.62, 0.12),
        (0.05, 0.26, 0.15),
        (0.42, 0.52, 0.1),
        (0.66, 0.22, 0.1),
        (-0.3, 0.16, 0.06),
    ];
    for (dx, dy, size) in spots {
        let spot = oval((x + dx * radius, y - dy * radius), (size * radius, 0.75 * size * radius));
        figure.mark(&spot.grown(0.04 * radius).within(&cap.shape), 0.14);
        figure.fill(&spot, FOXFIRE.ramp, 0.98);
    }
}

fn crystal() -> RgbaImage {
    let mut figure = Figure::new(48, 64, 16);
    prism(&mut figure, (3.0, 58.0), (16.0, 15.0), 5.0, -0.1);
    prism(&mut figure, (-4.0, 58.0), (-18.0, 21.0), 5.0, -0.04);
    prism(&mut figure, (0.0, 59.0), (-2.0, 1.0), 7.5, 0.04);
    prism(&mut figure, (7.0, 60.0), (22.5, 37.0), 4.0, 0.0);
    prism(&mut figure, (-7.0, 61.0), (-22.0, 44.0), 3.5, 0.04);
    prism(&mut figure, (1.0, 61.0), (6.0, 39.0), 4.0, 0.1);
    for (x, wide) in [(-13.0, 7.0), (13.0, 7.0), (-2.0, 6.5)] {
        stone(&mut figure, (x, 59.5), (wide, 4.0), ROCK.lighter(-0.1));
    }
    figure.tint(&hoop(52.0, 58.0, 20.0), AMETHYST.ramp);
    for (x, y) in [(-5.5, 12.5), (12.5, 23.5), (-16.5, 29.5)] {
        let glint = line(&[(x - 2.0, y), (x + 2.0, y)]).plus(&line(&[(x, y - 3.0), (x, y + 3.0)]));
        figure.fill(&glint, AMETHYST.ramp, 1.0);
    }
    figure.finish()
}

/// One pointed, six-sided crystal. It brightens towards the tip, as if light were gathering there.
fn prism(figure: &mut Figure, foot: Point, tip: Point, radius: f32, lighter: f32) {
    let length = distance(foot, tip);
    let across = ((foot.1 - tip.1) / length * radius, (tip.0 - foot.0) / length * radius);
    let shoulder = between(tip, foot, 1.6 * radius / length);
    let beside = |(x, y): Point, share: f32| (x + across.0 * share, y + across.1 * share);
    let outline =
        [beside(foot, -0.7), beside(shoulder, -1.0), tip, beside(shoulder, 1.0), beside(foot, 0.7)];
    figure.mark(&Shape::polygon(&outline).grown(1.0), -0.2);
    for (left, right, tone) in [(-1.0, -0.4, 0.12), (-0.4, 0.4, -0.04), (0.4, 1.0, -0.26)] {
        let (first, second) = (beside(shoulder, left), beside(shoulder, right));
        let face =
            Shape::polygon(&[beside(foot, 0.7 * left), first, second, beside(foot, 0.7 * right)]);
        let tone = AMETHYST.tone + lighter + tone;
        figure.fill(&face.grown(0.05), AMETHYST.ramp, tone);
        figure
            .canvas
            .edit(&face, |texel, at| texel.tone += 0.3 * (0.55 - distance(at, tip) / length));
        figure.fill(&Shape::polygon(&[first, tip, second]).grown(0.05), AMETHYST.ramp, tone + 0.24);
    }
    figure.mark(&line(&[beside(foot, -0.3), beside(shoulder, -0.4), tip]), 0.18);
}
