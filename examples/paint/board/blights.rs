//! Cursed ground.

use image::RgbaImage;

use super::inks::MAGENTA;
use super::layers::{faded, glaze, stack};
use super::overlay::{finish, glow, mottle, square, wash};
use super::polar::{ORIGIN, polar, spokes, sweep, turned};
use crate::sprites::kit::material::BONE;
use crate::sprites::kit::shapes::{mirrored, oval, slab};
use crate::sprites::kit::{Figure, Material, SIDES, Solid};
use crate::themes::Entry;
use crate::toolkit::motion::wave;
use crate::toolkit::rock::scatter;
use crate::toolkit::{Point, Ramp, Shape, distance};

/// The pictures of this group.
pub const PICTURES: &[Entry] = &[
    ("terrain/bloodrock.png", bloodrock),
    ("terrain/haunted.png", haunted),
    ("terrain/death_zone.png", death_zone),
];

const BLOOD: Material = Material::glossy(Ramp::new(0x24_0410, 0xb0_1428, 0xff_8070), 0.5, 0.7);
const BLIGHT: Ramp = Ramp::new(0x06_020c, 0x3c_1868, 0xb0_78f0);

/// A vein that wanders off in this direction, thinning as it goes and forking while it is thick enough.
fn vein(figure: &mut Figure, (x, y): Point, angle: f32, radius: f32, material: Material) {
    let (dx, dy) = polar(angle, figure.random.between(5.0, 8.0));
    let (end, thinner) = ((x + dx, y + dy), 0.76 * radius);
    figure.blend(&Solid::limb(&[(x, y, radius), (end.0, end.1, thinner)]), material);
    if thinner > 0.8 {
        let bend = figure.random.spread(0.11);
        vein(figure, end, angle + bend, thinner, material);
        if figure.random.between(0.0, 1.0) < 0.4 {
            vein(figure, end, angle - 0.14 * bend.signum(), 0.7 * thinner, material);
        }
    }
}

/// Pools of blood that branch into veins.
fn bloodrock() -> RgbaImage {
    let mut figure = square(8);
    let shore = mottle(6, 9.0);
    for (centre, size) in [((-28.0, -30.0), 20.0), ((36.0, -4.0), 13.0), ((-12.0, 36.0), 16.0)] {
        for angle in spokes(6) {
            let (angle, out) = (angle + figure.random.spread(0.05), polar(angle, 0.6 * size));
            vein(&mut figure, (centre.0 + out.0, centre.1 + out.1), angle, 2.9, BLOOD);
        }
        figure.canvas.edit(&Shape::circle(centre, size + 6.0), |texel, at| {
            let depth = size + 5.0 * shore.at(at) - distance(centre, at);
            if depth > 0.0 {
                let faces_light = at.0 + at.1 < centre.0 + centre.1 - 8.0;
                let glint = if faces_light && (3.0..4.5).contains(&depth) { 0.35 } else { 0.0 };
                (texel.ramp, texel.tone) = (Some(BLOOD.ramp), 0.54 - 0.014 * depth + glint);
            }
        });
    }
    let stains = mottle(7, 22.0);
    stack(
        wash(|at| glaze(BLOOD.ramp, 0.3, (0.3 + stains.ragged(at)).clamp(0.1, 0.6))),
        finish(&figure),
    )
}

/// Streaming wisps in a thin mist.
fn haunted() -> RgbaImage {
    let mut figure = square(9);
    for (x, y) in scatter(&figure.canvas, &mut figure.random, (3, 4)) {
        glow(&mut figure, &Shape::circle((x, y), 1.8), MAGENTA);
    }
    for (x, y, angle) in
        [(-54.0, -46.0, 0.03), (10.0, -20.0, -0.05), (-36.0, 12.0, 0.02), (30.0, 46.0, -0.04)]
    {
        // Each wisp is three strands that taper at both ends, as drifting smoke does.
        for (start, length, girth) in
            [((18.0, -8.0), 34.0, 1.4), ((4.0, 9.0), 38.0, 1.8), (ORIGIN, 66.0, 3.4)]
        {
            let joint = |along: f32| {
                let run = start.0 + length * along;
                let (dx, dy) = turned((run, start.1 + 7.0 * wave(run / 52.0)), angle);
                (x + dx, y + dy, 0.6 + girth * wave(along / 2.0))
            };
            glow(&mut figure, &Solid::limb(&sweep().map(joint).collect::<Vec<_>>()).shape, MAGENTA);
        }
    }
    let mist = mottle(8, 30.0);
    let haze = wash(|(x, y)| glaze(MAGENTA, 0.35, 0.25 + 0.3 * mist.ragged((x, 2.0 * y))));
    stack(haze, faded(finish(&figure), |_| 0.9))
}

/// A skull on a ragged patch of rot.
fn death_zone() -> RgbaImage {
    let mut figure = square(10);
    for angle in spokes(11) {
        vein(&mut figure, polar(angle, 30.0), angle, 2.8, Material::matt(BLIGHT, 0.68));
    }
    skull(&mut figure);
    let rot = mottle(11, 11.0);
    let patch = wash(|at| {
        let depth = 57.0 + 8.0 * rot.ragged(at) - distance(ORIGIN, at);
        glaze(BLIGHT, (0.55 - depth / 25.0).max(0.08) + 0.12 * rot.at(at), (depth / 2.0).min(0.9))
    });
    stack(patch, finish(&figure))
}

/// A skull with outsize sockets, which are what still shows from afar.
fn skull(figure: &mut Figure) {
    let bone = BONE.lighter(0.12);
    figure.add(&Solid::cushion(Shape::rounded(-17.0, 10.0, (34.0, 26.0), 8.0), 4.0), bone);
    let cheeks = Shape::rounded(-26.0, -4.0, (52.0, 21.0), 8.0);
    let head = oval((0.0, -10.0), (29.0, 26.0)).plus(&cheeks).plus(&slab(10.0, 25.0, 15.0));
    figure.add(&Solid::cushion(head, 7.0), bone);
    for side in SIDES {
        figure.fill(&oval((side * 12.0, -2.0), (8.5, 8.0)), BLIGHT, 0.04);
        figure.fill(&Shape::circle((side * 11.0, -1.0), 2.0), BLIGHT, 0.9);
    }
    figure.fill(&mirrored(&[(0.5, 6.0), (4.5, 15.0)]), BLIGHT, 0.04);
    for x in [-10.0, -5.0, 0.0, 5.0, 10.0] {
        figure.mark(&Shape::rect(x - 1.0, 20.0, 1.0, 10.0), -0.55);
    }
    figure.mark(&slab(24.0, 26.0, 14.0), -0.5);
    figure.crack((9.0, -35.0), (5.0, -16.0));
}
