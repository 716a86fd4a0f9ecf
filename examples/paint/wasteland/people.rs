//! People. All share one body, so each is told apart by headgear, by colour and by what they carry.

use image::RgbaImage;

use super::materials::{
    BURLAP, DENIM, LEATHER, OLIVE, PANEL, PHOSPHOR, RUBBER, RUST, TEAL, WHITE, YELLOW, ZINC,
};
use super::parts::Parts;
use crate::sprites::kit::material::{BRASS, CLOTH, DRIFTWOOD, IRON, STEEL, WOOD};
use crate::sprites::kit::shapes::{mirrored, oval, slab};
use crate::sprites::kit::{Figure, Material, SIDES, Solid};
use crate::themes::Entry;
use crate::toolkit::{Point, Ramp, Shape};

/// The pictures of this module.
pub const PICTURES: &[Entry] = &[
    ("sprites/settler.png", settler),
    ("sprites/trader.png", trader),
    ("sprites/guard.png", guard),
    ("sprites/technician.png", technician),
];

/// Skin that has seen much sun.
pub const TANNED: Material = Material::matt(Ramp::new(0x34_141c, 0xbc_7c54, 0xff_dcb0), 0.64);
/// Dark skin.
pub const DARK: Material = Material::matt(Ramp::new(0x20_0c14, 0x84_5034, 0xe0_a878), 0.62);
/// Pale skin.
pub const PALE: Material = Material::matt(Ramp::new(0x40_1c28, 0xd0_9878, 0xff_ecd4), 0.68);

/// The elbow and the hand of an arm that hangs loose on the right of the picture.
pub const HANGING: [Point; 2] = [(11.5, 34.0), (11.5, 44.5)];

/// A frame with a pair of legs in boots.
pub fn legs(seed: u64, trousers: Material, boots: Material) -> Figure {
    let mut figure = Figure::new(36, 78, seed);
    for side in SIDES {
        figure.limb(
            &[(3.6 * side, 44.0, 4.2), (4.4 * side, 58.0, 3.4), (4.6 * side, 69.0, 2.8)],
            trousers,
        );
        figure.crease(&[(3.0 * side, 59.5), (6.0 * side, 58.5)]);
        figure.block((4.6 * side - 3.0, 67.0), (6.0, 8.0), boots);
        figure.limb(&[(4.6 * side, 75.0, 2.8), (6.2 * side, 76.0, 2.8)], boots);
    }
    figure
}

/// A shirt or a coat, from the shoulders down to `hem`. The longer it is, the more it flares.
pub fn torso(figure: &mut Figure, hem: f32, cloth: Material) {
    let flare = 7.5 + 0.16 * (hem - 44.0);
    let outline = mirrored(&[(3.0, 19.5), (9.0, 22.0), (8.0, 31.0), (6.6, 39.0), (flare, hem)]);
    figure.add(&Solid::cushion(outline, 5.0), cloth);
}

pub fn belt(figure: &mut Figure) {
    figure.block((-7.0, 40.0), (14.0, 3.0), LEATHER.lighter(-0.1));
    figure.spot((-1.0, 40.0), (2.0, 3.0), BRASS.lighter(0.15));
}

/// An arm, posed as if on the right of the picture and mirrored if `side` is negative.
pub fn arm(
    figure: &mut Figure,
    side: f32,
    [elbow, hand]: [Point; 2],
    sleeve: Material,
    skin: Material,
) {
    let (elbow_x, hand_x) = (side * elbow.0, side * hand.0);
    figure.limb(
        &[(side * 8.8, 24.5, 3.0), (elbow_x, elbow.1, 2.6), (hand_x, hand.1 - 1.0, 2.0)],
        sleeve,
    );
    figure.ball((hand_x, hand.1), (2.1, 2.4), skin);
}

/// A neck and a face, below hair that reaches down to `hair_end`.
pub fn head(figure: &mut Figure, skin: Material, hair: Material, hair_end: f32) {
    figure.limb(&[(0.0, 10.5, 5.9), (0.0, hair_end - 5.5, 5.8)], hair);
    figure.rod(&[(0.0, 17.0), (0.0, 20.5)], 2.2, skin.lighter(-0.1));
    figure.add(&Solid::cushion(oval((0.0, 13.4), (4.8, 5.8)), 2.6), skin);
    figure.blend(&Solid::ball((0.0, 10.0), (5.6, 5.0)).within(&slab(0.0, 9.0, 8.0)), hair);
    for x in [-3.0, 1.0] {
        figure.mark(&Shape::rect(x, 11.0, 2.0, 1.0), -0.2);
    }
    for (white, pupil) in [(-3.0, -2.0), (2.0, 1.0)] {
        figure.spot((white, 12.0), (1.0, 1.0), WHITE);
        figure.spot((pupil, 12.0), (1.0, 2.0), RUBBER.lighter(-0.35));
    }
    figure.mark(&Shape::rect(0.0, 14.0, 1.0, 1.0), -0.14);
    figure.mark(&slab(16.0, 17.0, 1.0), -0.26);
}

/// A farmer in a straw hat and dungarees, with a hoe.
fn settler() -> RgbaImage {
    let mut figure = legs(1, DENIM, LEATHER);
    let shirt = BURLAP.lighter(0.12);
    torso(&mut figure, 44.0, shirt);
    let bib = mirrored(&[(4.5, 28.0), (5.0, 36.0), (7.2, 38.0), (7.8, 46.0), (0.5, 48.0)]);
    figure.add(&Solid::cushion(bib, 3.0), DENIM);
    for side in SIDES {
        figure.rod(&[(5.0 * side, 21.5), (3.5 * side, 29.0)], 1.0, DENIM);
        figure.spot((3.5 * side - 0.5, 29.0), (1.0, 1.0), BRASS.lighter(0.3));
    }
    figure.groove(&slab(32.0, 37.0, 3.0).border(1.0), 0.14);
    figure.block((2.0, 54.0), (5.0, 5.0), BURLAP.lighter(-0.15));
    figure.rod(&[(-14.0, 16.0), (-14.0, 76.0)], 1.1, WOOD);
    figure.pad(
        &[(-16.5, 14.0), (-8.5, 14.0), (-8.0, 20.0), (-11.5, 17.5), (-16.5, 17.0)],
        1.2,
        ZINC,
    );
    arm(&mut figure, 1.0, HANGING, shirt, TANNED);
    arm(&mut figure, -1.0, [(10.5, 34.0), (14.0, 37.0)], shirt, TANNED);
    figure.pad(&[(-4.5, 19.5), (4.5, 19.5), (0.0, 26.5)], 1.5, CLOTH);
    head(&mut figure, TANNED, LEATHER, 16.0);
    figure.ball((0.0, 7.8), (11.0, 2.2), YELLOW);
    figure.add(&Solid::turned(0.0, &[(3.0, 1.5), (4.6, 3.0), (5.2, 7.0)]), YELLOW);
    figure.tint(&slab(5.0, 7.0, 5.0), LEATHER.ramp);
    figure.finish()
}

/// A pedlar in a long coat and a head cloth, under a pack that widens the silhouette.
fn trader() -> RgbaImage {
    let mut figure = legs(2, RUBBER, LEATHER);
    let coat = RUST.lighter(0.02);
    figure.block((-13.0, 15.0), (26.0, 25.0), BURLAP.lighter(-0.2));
    figure.rod(&[(-12.0, 13.0), (12.0, 13.0)], 4.0, OLIVE);
    for side in SIDES {
        figure.block((10.0 * side - 1.0, 9.0), (2.0, 9.0), LEATHER);
    }
    figure.rod(&[(14.5, 17.0), (14.5, 23.0)], 0.7, IRON);
    figure.ball((14.0, 26.0), (3.0, 3.8), BRASS);
    torso(&mut figure, 62.0, coat);
    figure.fill(&mirrored(&[(1.0, 43.0), (3.0, 62.0)]), RUBBER.ramp, 0.3);
    figure.pad(&[(-3.0, 21.0), (3.0, 21.0), (2.0, 41.0), (-2.0, 41.0)], 1.5, BURLAP);
    belt(&mut figure);
    figure.rod(&[(6.0, 22.0), (-6.0, 42.0)], 1.0, LEATHER.lighter(-0.15));
    for side in SIDES {
        figure.crease(&[(5.0 * side, 46.0), (7.0 * side, 60.0)]);
    }
    figure.block((-11.0, 43.0), (8.0, 8.0), DRIFTWOOD);
    figure.crease(&[(-10.0, 46.5), (-4.0, 46.5)]);
    arm(&mut figure, 1.0, HANGING, coat, DARK);
    arm(&mut figure, -1.0, [(12.5, 35.0), (6.0, 32.0)], coat, DARK);
    head(&mut figure, DARK, WHITE, 20.0);
    figure.pad(&[(-4.0, 17.0), (4.0, 17.0), (2.5, 21.0), (0.0, 23.0), (-2.5, 21.0)], 1.5, ZINC);
    figure.rod(&[(-4.5, 8.5), (4.5, 7.5)], 1.5, CLOTH);
    figure.finish()
}

/// A sentry in a helmet and home-made armour, with a rifle across the chest.
fn guard() -> RgbaImage {
    let mut figure = legs(3, OLIVE, RUBBER);
    torso(&mut figure, 47.0, OLIVE);
    let vest = mirrored(&[(6.5, 22.0), (7.0, 33.0), (5.5, 40.0)]);
    figure.add(&Solid::cushion(vest, 3.0), LEATHER);
    belt(&mut figure);
    for side in SIDES {
        figure.ball((4.5 * side, 58.0), (3.0, 3.2), ZINC.lighter(-0.1));
        figure.block((5.5 * side - 2.0, 41.0), (4.0, 6.0), BURLAP.lighter(-0.1));
    }
    arm(&mut figure, -1.0, [(12.5, 34.0), (6.0, 39.0)], OLIVE, TANNED);
    arm(&mut figure, 1.0, [(13.0, 35.0), (7.0, 30.0)], OLIVE, TANNED);
    for side in SIDES {
        figure.ball((9.8 * side, 23.5), (4.4, 3.2), ZINC);
    }
    figure.limb(&[(-12.0, 44.0, 2.4), (-5.0, 37.5, 1.5), (8.0, 27.0, 1.5)], WOOD);
    figure.limb(&[(-3.0, 35.0, 1.5), (2.0, 31.0, 1.2), (15.5, 19.0, 0.9)], IRON.lighter(-0.1));
    for hand in [(-5.0, 39.0), (6.5, 29.5)] {
        figure.ball(hand, (2.1, 2.1), TANNED);
    }
    head(&mut figure, TANNED, RUBBER, 16.0);
    figure.pad(&[(-5.0, 15.0), (5.0, 15.0), (4.0, 20.0), (0.0, 24.0), (-4.0, 20.0)], 2.0, CLOTH);
    figure.add(&Solid::ball((0.0, 9.5), (6.8, 6.5)).within(&slab(0.0, 10.0, 8.0)), OLIVE);
    figure.rod(&[(-7.0, 9.5), (7.0, 9.5)], 0.9, OLIVE.lighter(-0.1));
    figure.finish()
}

/// A bunker mechanic in a white coat, with goggles pushed up, a meter and a toolbox.
fn technician() -> RgbaImage {
    let mut figure = legs(4, TEAL.lighter(-0.12), RUBBER);
    let coat = PANEL.lighter(0.22);
    torso(&mut figure, 56.0, coat);
    figure.add(
        &Solid::cushion(mirrored(&[(3.5, 20.0), (1.2, 32.0), (1.2, 44.0), (2.5, 56.0)]), 1.0),
        TEAL,
    );
    for side in SIDES {
        figure.crease(&[(5.0 * side, 22.0), (3.0 * side, 31.0)]);
        figure.crease(&[(4.0 * side, 46.5), (7.0 * side, 46.5)]);
    }
    figure.spot((4.0, 27.0), (3.0, 2.0), YELLOW);
    figure.block((7.0, 49.0), (10.0, 8.0), CLOTH);
    figure.crease(&[(7.5, 51.5), (16.5, 51.5)]);
    figure.rod(&[(9.5, 49.0), (11.5, 46.0), (14.0, 49.0)], 0.7, STEEL);
    arm(&mut figure, 1.0, HANGING, coat, PALE);
    arm(&mut figure, -1.0, [(12.0, 35.0), (7.5, 38.0)], coat, PALE);
    figure.block((-9.0, 29.0), (7.0, 8.0), RUBBER);
    figure.fill(&Shape::rect(-8.0, 30.0, 5.0, 3.0), PHOSPHOR, 0.7);
    figure.ball((0.0, 4.0), (3.0, 2.8), RUST);
    head(&mut figure, PALE, RUST, 18.0);
    figure.rod(&[(-5.0, 8.0), (5.0, 8.0)], 0.9, RUBBER);
    for side in SIDES {
        figure.ball((2.5 * side, 7.5), (2.0, 1.8), TEAL.lighter(0.3));
    }
    figure.finish()
}
