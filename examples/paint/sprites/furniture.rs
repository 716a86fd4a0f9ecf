//! What a dungeon's keepers leave about: stores and a table.

use image::RgbaImage;

use super::kit::material::{BONE, BRASS, CLAY, CLOTH, IRON, WOOD};
use super::kit::shapes::{curve, hoop, line, mirrored, oval, slab};
use super::kit::{Figure, Material, SIDES, Solid};
use crate::themes::Entry;
use crate::toolkit::{Point, Ramp, Relief, Shape, fittings};

/// The pictures that this module paints.
pub const PICTURES: &[Entry] = &[
    ("sprites/barrel.png", barrel),
    ("sprites/crate.png", packing_crate),
    ("sprites/table.png", table),
    ("sprites/urn.png", urn),
];

const GLAZE: Material = Material::glossy(Ramp::new(0x0a_1830, 0x28_808c, 0xcc_f8e4), 0.56, 0.8);

fn barrel() -> RgbaImage {
    let mut figure = Figure::new(44, 54, 4);
    let profile = curve(&[(16.0, 4.5), (20.5, 18.0), (20.5, 39.0), (16.0, 53.0)]);
    let body = Solid::turned(0.0, &profile).within(&hoop(0.0, 53.0, 21.0));
    figure.add(&body, WOOD);
    figure.roughen(&body.shape, (2.0, 14.0), 0.06);
    for across in [-0.82, -0.52, -0.17, 0.2, 0.55, 0.84] {
        let seam: Vec<Point> = profile.iter().map(|&(radius, y)| (across * radius, y)).collect();
        figure.groove(&line(&seam), 0.2);
    }
    for top in [10.0, 19.0, 37.0, 46.0] {
        figure.add(&body.within(&hoop(top, top + 3.0, 21.0)), IRON.lighter(0.06));
        figure.mark(&hoop(top, top + 1.0, 21.0), 0.14);
    }
    figure.add(&Solid::ball((1.0, 29.0), (2.6, 2.6)), WOOD.lighter(0.16));
    let lid = oval((0.0, 4.6), (16.2, 3.7));
    figure.fill(&lid, WOOD.ramp, 0.78);
    figure.fill(&oval((0.0, 4.6), (13.8, 2.4)), WOOD.ramp, 0.3);
    figure.fill(&oval((0.8, 5.4), (12.0, 1.6)), WOOD.ramp, 0.56);
    figure.finish()
}

fn packing_crate() -> RgbaImage {
    let mut figure = Figure::new(48, 48, 5);
    let lid = mirrored(&[(18.0, 1.0), (23.0, 6.0)]);
    figure.blend(&Solid::plane(lid.clone(), (-0.2, -0.7)), WOOD.lighter(0.12));
    figure.mark(&mirrored(&[(14.5, 2.0), (16.5, 5.0)]), -0.14);
    figure.roughen(&lid, (14.0, 1.5), 0.06);
    let mut plank = |ends: [Point; 2], width: f32, tone: f32, height: f32| {
        let wood = Relief { ramp: WOOD.ramp, tone, height, bevel: 1.0 };
        fittings::beam(&mut figure.canvas, &mut figure.random, ends, width, wood);
    };
    for (x, tone) in [(-13.5, 0.48), (-4.5, 0.42), (4.5, 0.46), (13.5, 0.38)] {
        plank([(x, 8.0), (x, 45.0)], 9.0, tone, 1.0);
    }
    plank([(-19.0, 43.0), (19.0, 10.0)], 7.0, 0.6, 3.5);
    for side in SIDES {
        plank([(side * 20.0, 6.0), (side * 20.0, 47.0)], 6.0, 0.58 - 0.06 * side, 4.5);
        plank([(-17.0, 26.5 + side * 17.5), (17.0, 26.5 + side * 17.5)], 6.0, 0.6, 4.5);
    }
    for (side, end) in SIDES.into_iter().flat_map(|side| SIDES.map(|end| (side, end))) {
        let (x, y) = (side * 23.0, 26.5 + end * 20.5);
        let corner = [(0.0, 0.0), (10.0, 0.0), (10.0, 4.0), (4.0, 10.0), (0.0, 10.0)];
        let plate = Shape::polygon(&corner.map(|(dx, dy)| (x - side * dx, y - end * dy)));
        figure
            .canvas
            .raise(&plate, Relief { ramp: IRON.ramp, tone: 0.56, height: 5.5, bevel: 1.0 });
        fittings::rivet(&mut figure.canvas, (x - side * 4.0, y - end * 4.0), 1.3, IRON.ramp);
    }
    figure.finish()
}

fn table() -> RgbaImage {
    let mut figure = Figure::new(80, 56, 6);
    let leg = |foot: f32| {
        let bulb = [(3.0, 28.0), (3.0, 35.0), (1.6, 37.0), (4.0, 40.0), (2.2, 47.0)];
        [&bulb[..], &[(2.0, foot - 4.0), (3.4, foot - 2.0), (2.6, foot)]].concat()
    };
    for side in SIDES {
        figure.add(&Solid::turned(side * 22.0, &leg(52.0)), WOOD.lighter(-0.18));
    }
    figure.add(&Solid::rod(&[(-30.0, 47.0), (30.0, 47.0)], 1.5), WOOD.lighter(-0.08));
    figure.add(&Solid::cushion(slab(27.0, 34.0, 32.0), 1.0), WOOD.lighter(-0.1));
    for side in SIDES {
        figure.add(&Solid::turned(side * 31.0, &leg(55.0)), WOOD);
    }
    figure.add(&Solid::cushion(slab(25.0, 29.0, 39.0), 1.2), WOOD);
    figure.blend(
        &Solid::plane(mirrored(&[(32.0, 19.0), (39.0, 25.0)]), (0.0, -0.7)),
        WOOD.lighter(0.12),
    );
    figure.roughen(&slab(19.0, 34.0, 39.0), (18.0, 1.6), 0.07);

    let runner = mirrored(&[(7.0, 19.0), (9.0, 25.0), (9.0, 36.0), (0.0, 41.0)]).moved(-3.0, 0.0);
    figure.add(&Solid::cushion(runner.clone(), 1.0), CLOTH);
    figure.tint(&runner.border(1.4).within(&slab(20.5, 42.0, 20.0)), BRASS.ramp);
    figure.mark(&runner.within(&slab(19.0, 25.0, 20.0)), 0.14);
    figure.tint(&Shape::circle((-3.0, 32.0), 2.0), BRASS.ramp);
    jug(&mut figure, -21.0);
    open_book(&mut figure, 20.0);
    figure.finish()
}

fn jug(figure: &mut Figure, x: f32) {
    let handle = curve(&[(x + 3.0, 5.0), (x + 11.0, 4.0), (x + 11.0, 13.0), (x + 5.0, 17.0)]);
    figure.add(&Solid::rod(&handle, 1.2), GLAZE);
    let profile = curve(&[(4.6, 2.0), (2.0, 6.0), (7.5, 12.0), (7.0, 19.0), (4.0, 23.0)]);
    figure.add(&Solid::turned(x, &profile), GLAZE);
    figure.blend(&Solid::limb(&[(x - 2.0, 3.5, 1.5), (x - 6.0, 2.0, 0.8)]), GLAZE.lighter(0.15));
    figure.tint(&hoop(14.0, 16.0, 7.0).moved(x, 0.0), BONE.ramp);
}

/// A book propped open, because a closed one would be a mere brick from across the room.
fn open_book(figure: &mut Figure, x: f32) {
    let cover = mirrored(&[(0.0, 13.0), (12.0, 11.5), (14.0, 24.0)]).moved(x, 0.0);
    figure.add(&Solid::cushion(cover, 1.0), CLOTH.lighter(-0.1));
    for side in SIDES {
        let page = [(0.0, 12.0), (4.0, 9.5), (10.5, 10.0), (12.0, 22.0), (4.0, 21.0), (0.0, 23.0)];
        let page = Shape::polygon(&page.map(|(dx, y)| (x + side * dx, y)));
        figure.blend(&Solid::cushion(page, 1.6), BONE.lighter(0.1 - 0.04 * side));
        for y in [12.5, 14.5, 16.5, 18.5] {
            let length = figure.random.between(6.5, 9.5);
            figure.mark(&line(&[(x + side * 3.0, y), (x + side * length, y)]), -0.36);
        }
    }
}

fn urn() -> RgbaImage {
    let mut figure = Figure::new(36, 52, 7);
    for side in SIDES {
        let handle = [(6.0, 8.0), (16.0, 4.0), (16.5, 14.0), (11.0, 20.0)];
        figure.add(&Solid::rod(&curve(&handle.map(|(x, y)| (side * x, y))), 1.5), CLAY);
    }
    figure.add(&Solid::turned(0.0, &[(5.0, 45.0), (9.5, 49.0), (9.5, 51.0)]), CLAY);
    let profile = [(8.0, 4.0), (4.5, 9.0), (6.0, 14.0), (17.0, 19.0), (15.5, 34.0), (5.5, 47.0)];
    figure.add(&Solid::turned(0.0, &curve(&profile)), CLAY);
    figure.tint(&hoop(23.0, 33.0, 17.0), GLAZE.ramp);
    figure.mark(&hoop(23.0, 33.0, 17.0), -0.1);
    let zigzag = [-15.0, -12.5, -9.0, -4.5, 0.0, 4.5, 9.0, 12.5, 15.0].into_iter();
    let zigzag: Vec<Point> =
        zigzag.zip([25.5, 30.5].into_iter().cycle()).map(|(x, y)| (x, y - x * x / 136.0)).collect();
    for inlay in [Shape::stroke(&zigzag, 1.5), hoop(22.0, 23.0, 17.0), hoop(33.0, 34.0, 17.0)] {
        figure.tint(&inlay, BONE.ramp);
        figure.mark(&inlay, 0.25);
    }
    figure.mark(&hoop(38.0, 39.0, 13.0), -0.15);
    figure.add(&Solid::ball((0.0, 3.8), (9.5, 2.9)), CLAY.lighter(0.12));
    figure.fill(&oval((0.0, 3.3), (6.6, 1.2)), CLAY.ramp, 0.1);
    figure.finish()
}
