//! Plain stone walls, and one hung with a banner.

use image::RgbaImage;

use super::Entry;
use crate::toolkit::masonry::{self, Stonework};
use crate::toolkit::palette::{BRASS, CRIMSON, GREY_STONE, IRON, WARM_STONE};
use crate::toolkit::{
    Canvas, Noise, Point, Ramp, Random, Relief, Shape, distance, fittings, light, wear,
};

/// The pictures of this theme.
pub const PICTURES: &[Entry] =
    &[("eagle.xpm", banner), ("greystone.xpm", greystone), ("purplestone.xpm", purplestone)];

const PURPLE_STONE: Ramp = Ramp::new(0x10_0a26, 0x62_3e86, 0xe0_b4dc);
const INDIGO_STONE: Ramp = Ramp::new(0x0e_0a26, 0x54_4084, 0xcc_b8e4);

fn greystone() -> RgbaImage {
    light::render(&grey_wall())
}

/// Rough blocks in courses of unequal height. The banner hangs on the same wall, so the two join without a seam.
fn grey_wall() -> Canvas {
    let mut canvas = Canvas::tile(GREY_STONE, 0.2);
    let mut random = Random::new(3);
    let courses: [(f32, f32, &[f32]); 6] = [
        (0.0, 24.0, &[10.0, 54.0, 84.0]),
        (24.0, 17.0, &[0.0, 32.0, 68.0, 102.0]),
        (41.0, 26.0, &[16.0, 46.0, 90.0, 112.0]),
        (67.0, 18.0, &[4.0, 36.0, 60.0, 100.0]),
        (85.0, 24.0, &[22.0, 72.0, 114.0]),
        (109.0, 19.0, &[2.0, 40.0, 64.0, 98.0]),
    ];
    let blocks: Vec<Shape> = courses
        .iter()
        .flat_map(|&(top, height, joints)| masonry::course(&canvas, top, height, joints))
        .collect();
    let ramps = &[GREY_STONE, GREY_STONE, WARM_STONE];
    Stonework { ramps, tone: 0.5, variety: 0.1, height: 3.2, bevel: 3.5, roughness: 1.0 }.lay(
        &mut canvas,
        &mut random,
        &blocks,
    );
    wear::crack(&mut canvas, &mut random, (62.0, 42.0), (72.0, 65.0));
    wear::crack(&mut canvas, &mut random, (102.0, 86.0), (96.0, 101.0));
    wear::pits(&mut canvas, &mut random, 90);
    canvas
}

fn purplestone() -> RgbaImage {
    let mut canvas = Canvas::tile(INDIGO_STONE, 0.16);
    let mut random = Random::new(14);
    let stones = masonry::rubble(&canvas, &mut random, 4, 6);
    let ramps = &[PURPLE_STONE, PURPLE_STONE, INDIGO_STONE];
    Stonework { ramps, tone: 0.5, variety: 0.1, height: 3.8, bevel: 4.0, roughness: 1.0 }.lay(
        &mut canvas,
        &mut random,
        &stones,
    );
    wear::crack(&mut canvas, &mut random, (44.0, 52.0), (52.0, 72.0));
    wear::crack(&mut canvas, &mut random, (100.0, 78.0), (93.0, 94.0));
    wear::pits(&mut canvas, &mut random, 70);
    light::render(&canvas)
}

/// A swallow-tailed banner on an iron rod.
fn banner() -> RgbaImage {
    let mut canvas = grey_wall();
    let mut random = Random::new(2);
    let rod = Shape::stroke(&[(20.0, 10.0), (108.0, 10.0)], 4.0);
    canvas.raise(&rod, Relief { ramp: IRON, tone: 0.45, height: 7.0, bevel: 2.0 });
    for end in [(19.0, 10.0), (109.0, 10.0)] {
        canvas.raise(
            &Shape::circle(end, 4.0),
            Relief { ramp: BRASS, tone: 0.6, height: 9.0, bevel: 4.0 },
        );
    }
    let cloth = Shape::polygon(&[
        (27.0, 14.0),
        (101.0, 14.0),
        (101.0, 120.0),
        (64.0, 103.0),
        (27.0, 120.0),
    ]);
    let fabric = Relief { ramp: CRIMSON, tone: 0.42, height: 8.0, bevel: 1.0 };
    for left in [27.0, 48.0, 70.0, 91.0] {
        canvas.raise(&Shape::rect(left, 7.0, 10.0, 9.0), fabric);
    }
    canvas.raise(&cloth, fabric);
    canvas.paint(&cloth.grown(-3.0).border(2.0), BRASS, 0.58);
    bird(&mut canvas);
    let folds = Noise::new(&canvas, &mut random, (6.0, 90.0));
    canvas.edit(&cloth, |texel, at| texel.tone += 0.11 * folds.at(at) + (60.0 - at.1) / 900.0);
    light::render(&canvas)
}

/// A crested bird that rises on lifted wings, embroidered feather by feather.
fn bird(canvas: &mut Canvas) {
    let mut stitch = |piece: &Shape, tone: f32| {
        canvas.paint(&piece.grown(1.0), CRIMSON, 0.12);
        canvas.raise(piece, Relief { ramp: BRASS, tone, height: 8.7, bevel: 0.0 });
    };
    for side in [-1.0, 1.0] {
        let at = |dx: f32, y: f32| (64.0 + side * dx, y);
        stitch(&feather(at(0.0, 70.0), at(14.0, 94.0), 3.2), 0.52);
        for (root, tip) in [
            ((3.0, 63.0), (21.0, 74.0)),
            ((4.0, 61.0), (27.0, 64.0)),
            ((6.0, 59.0), (30.0, 52.0)),
            ((8.0, 57.0), (30.0, 39.0)),
            ((9.0, 56.0), (26.0, 24.0)),
        ] {
            stitch(&feather(at(root.0, root.1), at(tip.0, tip.1), 3.4), 0.58);
        }
        stitch(
            &Shape::polygon(&[
                at(2.0, 55.0),
                at(10.0, 51.0),
                at(17.0, 41.0),
                at(17.0, 54.0),
                at(12.0, 62.0),
                at(2.0, 67.0),
            ]),
            0.72,
        );
    }
    stitch(&feather((64.0, 70.0), (64.0, 98.0), 3.6), 0.62);
    for tip in [(54.0, 28.0), (60.0, 25.0)] {
        stitch(&feather((65.0, 39.0), tip, 2.0), 0.6);
    }
    let beak =
        Shape::polygon(&[(67.0, 36.0), (74.0, 37.5), (76.5, 43.0), (72.0, 41.0), (67.0, 43.0)]);
    let neck = Shape::stroke(&[(63.5, 41.0), (63.0, 48.0), (64.0, 54.0)], 7.0);
    let body = feather((64.0, 80.0), (64.0, 44.0), 7.0);
    stitch(&body.plus(&neck).plus(&Shape::circle((65.0, 39.0), 5.0)).plus(&beak), 0.72);
    canvas.paint(&Shape::rect(66.0, 37.0, 2.0, 2.0), CRIMSON, 0.05);
    for y in [55.0, 60.0, 65.0] {
        canvas.lighten(&Shape::stroke(&[(61.0, y), (64.0, y + 3.0), (67.0, y)], 1.0), -0.25);
    }
    fittings::rivet(canvas, (38.0, 101.0), 2.0, BRASS);
    fittings::rivet(canvas, (90.0, 101.0), 2.0, BRASS);
}

/// A blade that is pointed at both ends and widest towards its tip.
fn feather(root: Point, tip: Point, half_width: f32) -> Shape {
    let (dx, dy) = (tip.0 - root.0, tip.1 - root.1);
    let scale = half_width / distance(root, tip);
    let at = |along: f32, across: f32| {
        (root.0 + dx * along - dy * across * scale, root.1 + dy * along + dx * across * scale)
    };
    Shape::polygon(&[root, at(0.35, 0.85), at(0.7, 1.0), tip, at(0.7, -1.0), at(0.35, -0.85)])
}
