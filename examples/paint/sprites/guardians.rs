//! The still figures that watch over a hall.

use image::RgbaImage;

use super::kit::material::{BRASS, CLOTH, IRON, MARBLE, MOSS, STEEL, WOOD};
use super::kit::shapes::{curve, line, mirrored, oval, slab};
use super::kit::{Figure, SIDES, Solid};
use crate::themes::Entry;
use crate::toolkit::Shape;

/// The pictures that this module paints.
pub const PICTURES: &[Entry] = &[("sprites/statue.png", statue), ("sprites/armour.png", armour)];

/// A hooded guardian whose hands rest on a sword.
fn statue() -> RgbaImage {
    let mut figure = Figure::new(56, 112, 8);
    plinth(&mut figure);
    let cloak = curve(&[(6.0, 19.0), (17.0, 24.0), (18.0, 55.0), (21.0, 89.0)]);
    figure.add(&Solid::turned(0.0, &cloak), MARBLE.lighter(-0.26));
    figure.add(
        &Solid::turned(0.0, &[(11.0, 25.0), (10.0, 50.0), (15.0, 90.0)]),
        MARBLE.lighter(-0.14),
    );
    for (x, hem) in [(13.5, 87.5), (-13.5, 87.5), (8.5, 88.0), (-8.5, 88.0)] {
        let fold = [(0.55 * x, 50.0, 1.0), (0.75 * x, 70.0, 2.0), (x, hem, 2.6)];
        figure.add(&Solid::limb(&fold), MARBLE.lighter(-0.004 * x));
    }
    for side in SIDES {
        let stone = MARBLE.lighter(-0.04 * side);
        figure.add(&Solid::limb(&[(side * 13.0, 28.0, 5.0), (side * 16.5, 42.0, 4.6)]), stone);
        let sleeve = [(20.5, 41.0), (6.0, 39.5), (6.5, 52.0), (12.0, 65.0), (18.5, 55.0)];
        let sleeve = Shape::polygon(&sleeve.map(|(x, y)| (side * x, y)));
        figure.add(&Solid::cushion(sleeve, 4.0), stone);
        figure.groove(&line(&[(side * 10.0, 44.0), (side * 12.0, 58.0)]), 0.18);
        figure.groove(&line(&[(side * 15.0, 45.0), (side * 15.5, 53.0)]), 0.14);
    }
    let mantle =
        Solid::turned(0.0, &curve(&[(6.0, 18.0), (17.0, 23.0), (19.5, 31.0), (19.5, 37.0)]));
    let mantle = mantle.within(&mirrored(&[(20.0, 17.0), (20.0, 30.0), (0.0, 36.0)]));
    figure.add(&mantle, MARBLE);
    figure.tint(&mantle.shape.minus(&mantle.shape.moved(0.0, -2.0)), BRASS.ramp);

    let blade = [(-3.0, 51.0), (3.0, 51.0), (3.0, 83.0), (0.0, 90.0), (-3.0, 83.0)];
    figure.mark(&Shape::polygon(&blade).grown(1.0), -0.14);
    figure.add(&Solid::faceted(&blade, (0.0, 80.0), 0.0), MARBLE.lighter(0.2));
    figure.add(&Solid::rod(&[(0.0, 38.0), (0.0, 50.0)], 1.6), BRASS);
    figure.add(&Solid::rod(&curve(&[(-8.0, 52.5), (0.0, 49.5), (8.0, 52.5)]), 1.6), BRASS);
    figure.add(&Solid::ball((0.0, 37.5), (2.6, 2.6)), BRASS);
    figure.add(&Solid::ball((2.4, 45.5), (4.2, 2.5)), MARBLE.lighter(0.1));
    figure.add(&Solid::ball((-2.4, 42.5), (4.2, 2.5)), MARBLE.lighter(0.14));
    hooded_head(&mut figure);

    figure.roughen(&figure.whole(), (5.0, 6.0), 0.035);
    figure.stain(&oval((-22.0, 106.0), (13.0, 20.0)), MOSS, (5.0, 4.0), 0.45);
    figure.crack((13.0, 94.0), (17.0, 107.0));
    figure.finish()
}

fn plinth(figure: &mut Figure) {
    let stone = MARBLE.lighter(-0.08);
    figure.add(&Solid::cushion(slab(93.0, 106.0, 22.0), 2.0), stone);
    figure.add(&Solid::cushion(slab(105.0, 111.0, 27.0), 2.0), stone);
    figure.add(&Solid::cushion(slab(89.0, 94.0, 25.0), 2.0), stone);
    figure.add(&Solid::cushion(slab(97.0, 103.0, 10.0), 1.2), BRASS);
    for (left, right) in [(-6.5, -3.5), (-1.5, 0.5), (2.5, 6.5)] {
        figure.mark(&line(&[(left, 99.5), (right, 99.5)]), -0.3);
    }
}

/// The hood hides the eyes, which is both solemn and easier to read than a face ten pixels high.
fn hooded_head(figure: &mut Figure) {
    let hood = curve(&[(0.5, 1.0), (7.0, 4.0), (10.0, 15.0), (9.5, 22.0), (3.0, 26.0)]);
    figure.add(&Solid::turned(0.0, &hood), MARBLE.lighter(0.06));
    let opening = mirrored(&curve(&[(0.0, 7.0), (5.5, 11.0), (7.0, 19.0), (0.0, 25.0)]));
    figure.mark(&opening.grown(1.2), 0.12);
    figure.fill(&opening, MARBLE.ramp, 0.1);
    let face = Solid::ball((0.0, 16.0), (4.2, 5.5));
    figure.blend(&face.within(&slab(15.0, 23.0, 5.0)), MARBLE.lighter(-0.08));
    figure.add(&Solid::turned(0.0, &[(4.0, 19.0), (3.6, 24.0), (0.6, 31.0)]), MARBLE.lighter(0.08));
    figure.add(&Solid::rod(&[(0.0, 14.0), (0.0, 16.5)], 1.0), MARBLE.lighter(0.08));
    figure.mark(&slab(20.0, 21.0, 2.0), -0.35);
}

/// An empty suit of plate on a stand.
fn armour() -> RgbaImage {
    let mut figure = Figure::new(48, 96, 9);
    let cape = Solid::turned(0.0, &[(10.0, 33.0), (13.0, 60.0), (14.0, 82.0)]);
    figure.add(&cape, CLOTH.lighter(-0.14));
    figure.add(&Solid::cushion(slab(91.0, 95.0, 21.0), 1.5), WOOD);
    for side in SIDES {
        figure.add(&Solid::ball((side * 7.0, 89.0), (4.8, 2.6)), STEEL);
        figure.add(&Solid::limb(&[(side * 5.6, 77.0, 3.5), (side * 6.0, 85.5, 2.5)]), STEEL);
        figure.add(&Solid::limb(&[(side * 4.6, 61.0, 4.3), (side * 5.5, 71.0, 3.3)]), STEEL);
        figure.add(&Solid::ball((side * 5.6, 73.5), (3.7, 3.0)), STEEL.lighter(0.08));
    }
    for (radius, top) in [(10.5, 59.0), (9.5, 56.0), (8.3, 53.0)] {
        figure.add(&Solid::turned(0.0, &[(radius - 1.2, top), (radius, top + 4.0)]), STEEL);
    }
    let tabard = mirrored(&[(3.0, 53.0), (3.6, 66.0), (0.0, 69.0)]);
    figure.add(&Solid::cushion(tabard, 2.0), CLOTH);
    let breastplate = curve(&[(6.0, 33.0), (11.0, 37.0), (10.0, 46.0), (6.5, 53.0)]);
    figure.add(&Solid::turned(0.0, &breastplate), STEEL.lighter(0.04));
    figure.mark(&Shape::rect(0.0, 36.0, 1.0, 16.0), -0.12);
    figure.add(&Solid::rod(&[(-6.5, 53.0), (6.5, 53.0)], 1.3), BRASS);

    halberd(&mut figure, -17.0);
    for (side, hand) in [(-1.0, (-17.0, 52.0)), (1.0, (14.0, 60.0))] {
        let elbow = (side * 13.5, 48.0);
        figure.add(&Solid::rod(&[(side * 12.0, 38.0), elbow, hand], 2.7), STEEL.lighter(-0.08));
        figure.add(&Solid::ball(elbow, (3.2, 2.7)), STEEL);
        figure.add(&Solid::ball(hand, (3.1, 3.2)), STEEL.lighter(0.06));
        figure.add(&Solid::ball((side * 11.8, 39.0), (4.9, 3.8)), BRASS);
        figure.blend(&Solid::ball((side * 11.0, 37.0), (5.3, 4.2)), STEEL.lighter(0.06));
    }
    helmet(&mut figure);
    figure.finish()
}

fn helmet(figure: &mut Figure) {
    let plume = [
        (0.0, 18.0, 1.5),
        (1.5, 12.5, 3.0),
        (6.0, 10.5, 3.4),
        (10.5, 14.0, 2.6),
        (12.0, 21.0, 0.8),
    ];
    let plume = Solid::limb(&plume);
    figure.add(&plume, CLOTH.lighter(0.1));
    figure.roughen(&plume.shape, (2.0, 3.0), 0.08);
    figure.add(&Solid::ball((0.0, 33.5), (6.0, 2.6)), BRASS);
    let skull = curve(&[(1.0, 17.0), (6.0, 18.5), (6.8, 27.0), (6.0, 31.0), (2.0, 34.0)]);
    figure.add(&Solid::turned(0.0, &skull), STEEL.lighter(0.06));
    figure.tint(&slab(23.0, 24.0, 7.0).plus(&slab(17.0, 23.0, 1.0)), BRASS.ramp);
    figure.fill(&slab(24.0, 26.0, 5.0), IRON.ramp, 0.0);
    for x in [-4.0, -2.0, 1.0, 3.0] {
        figure.mark(&Shape::rect(x, 28.0, 1.0, 2.0), -0.45);
    }
}

fn halberd(figure: &mut Figure, x: f32) {
    figure.add(&Solid::rod(&[(x, 12.0), (x, 90.0)], 1.2), WOOD);
    let axe =
        Solid::ball((x + 1.0, 19.0), (7.0, 8.5)).within(&Shape::rect(x - 7.0, 9.0, 7.0, 20.0));
    let notches = Shape::circle((x - 0.5, 12.5), 3.0).plus(&Shape::circle((x - 0.5, 25.5), 3.0));
    figure.add(&axe.within(&axe.shape.minus(&notches)), STEEL.lighter(0.1));
    figure.add(&Solid::limb(&[(x, 18.5, 2.0), (x + 4.0, 18.5, 1.3), (x + 7.0, 21.0, 0.5)]), STEEL);
    figure.add(&Solid::turned(x, &[(0.5, 1.0), (2.3, 9.0), (1.0, 13.0)]), STEEL.lighter(0.1));
    figure.add(&Solid::rod(&[(x, 15.0), (x, 23.0)], 1.3), BRASS);
}
