//! Animals. Those on four legs stand side on, which is the view that tells them apart from afar.

use image::RgbaImage;

use super::materials::{BURLAP, LEATHER, RUBBER, RUST, WHITE, YELLOW};
use super::parts::Parts;
use crate::sprites::kit::material::{BONE, BRASS, CLOTH, ROCK, WOOD};
use crate::sprites::kit::shapes::{curve, oval};
use crate::sprites::kit::{Figure, Joint, Material, SIDES, Solid};
use crate::themes::Entry;
use crate::toolkit::{Ramp, Shape};

/// The pictures of this module.
pub const PICTURES: &[Entry] = &[
    ("sprites/dog.png", dog),
    ("sprites/ox.png", ox),
    ("sprites/rat.png", rat),
    ("sprites/scorpion.png", scorpion),
];

/// Bare skin: ears, tails and muzzles.
const PINK: Material = Material::matt(Ramp::new(0x38_1820, 0xbc_7c74, 0xff_dcc8), 0.58);
const EYE: Material = RUBBER.lighter(-0.45);

/// A trunk on two pairs of legs. The far leg of each pair is darker and set off by `stride`, which gives depth.
fn quadruped(
    figure: &mut Figure,
    trunk: &[Joint],
    legs: [&[Joint]; 2],
    stride: f32,
    coat: Material,
) {
    for leg in legs {
        let far: Vec<Joint> = leg.iter().map(|&(x, y, radius)| (x + stride, y, radius)).collect();
        figure.limb(&far, coat.lighter(-0.18));
    }
    // One rounded outline round trunk and near legs together leaves no joins to make the animal look like a toy.
    let body =
        legs.iter().fold(Solid::limb(trunk).shape, |body, leg| body.plus(&Solid::limb(leg).shape));
    figure.add(&Solid::cushion(body, 0.7 * trunk[0].2).within(&figure.above_ground()), coat);
}

fn dog() -> RgbaImage {
    let mut figure = Figure::new(48, 34, 1);
    let coat = WOOD.lighter(0.12);
    figure.limb(&[(14.0, 15.0, 1.8), (19.5, 12.0, 2.0), (21.0, 6.0, 1.0)], coat);
    let fore = [(-7.0, 19.0, 3.2), (-7.0, 25.0, 1.8), (-7.5, 31.5, 1.4), (-9.5, 32.0, 1.4)];
    let hind = [
        (12.0, 18.0, 4.4),
        (12.0, 23.0, 2.6),
        (16.0, 27.0, 1.5),
        (15.5, 31.5, 1.4),
        (13.5, 32.0, 1.4),
    ];
    let trunk = [(-6.0, 17.5, 6.0), (2.0, 17.0, 5.0), (11.0, 16.5, 4.2)];
    quadruped(&mut figure, &trunk, [&fore, &hind], 3.8, coat);
    figure.stain(&oval((4.0, 12.0), (13.0, 7.0)), LEATHER.ramp, (4.0, 3.0), 1.0);
    figure.blend(&Solid::limb(&[(-8.0, 16.0, 4.6), (-12.5, 10.0, 3.8)]), coat);
    figure.tint(&oval((-11.5, 18.0), (2.6, 5.0)), BONE.ramp);
    figure.rod(&[(-13.5, 14.5), (-8.0, 11.0)], 1.1, CLOTH);
    figure.pad(&[(-17.0, 7.0), (-16.0, 0.8), (-13.0, 6.0)], 1.0, LEATHER);
    figure.limb(&[(-14.0, 8.5, 4.2), (-17.5, 10.0, 2.4), (-21.0, 10.5, 1.8)], coat);
    figure.pad(&[(-14.0, 6.0), (-11.0, 0.8), (-9.5, 7.5)], 1.0, LEATHER);
    figure.spot((-23.0, 9.0), (2.0, 2.0), EYE);
    figure.spot((-17.0, 7.0), (2.0, 1.0), EYE);
    figure.spot((-20.0, 12.0), (2.0, 2.0), PINK);
    figure.finish()
}

fn ox() -> RgbaImage {
    let mut figure = Figure::new(84, 60, 2);
    let coat = WOOD.lighter(-0.03);
    figure.rod(&curve(&[(32.0, 18.0), (39.0, 21.0), (38.5, 38.0)]), 1.1, coat);
    figure.ball((38.5, 41.0), (2.0, 4.2), RUBBER);
    let fore = [(-11.0, 33.0, 6.5), (-11.0, 46.0, 3.2), (-11.0, 53.0, 2.4), (-11.5, 58.0, 3.1)];
    let hind = [(26.0, 27.0, 9.5), (27.0, 39.0, 5.0), (31.0, 47.0, 2.8), (30.0, 58.0, 2.9)];
    let trunk = [(-9.0, 26.0, 15.0), (8.0, 29.0, 13.5), (25.0, 26.0, 11.0)];
    quadruped(&mut figure, &trunk, [&fore, &hind], -7.0, coat);
    let patch = oval((25.0, 24.0), (7.0, 6.0)).plus(&oval((21.0, 31.0), (4.0, 5.0)));
    figure.tint(&patch, BONE.ramp);
    figure.mark(&patch, 0.16);
    figure.roughen(&figure.whole(), (2.0, 5.0), 0.05);
    figure.tint(&Shape::rect(-30.0, 56.0, 70.0, 3.0), RUBBER.ramp);
    figure.pad(
        &[(-2.0, 13.0), (16.0, 14.5), (15.0, 32.0), (-2.0, 31.0)],
        2.5,
        CLOTH.lighter(-0.08),
    );
    figure.tint(&Shape::rect(-2.0, 27.0, 17.0, 2.0), YELLOW.ramp);
    figure.rod(&[(7.0, 15.0), (7.0, 41.0)], 1.0, LEATHER.lighter(-0.1));
    figure.rod(&[(1.0, 12.0), (13.0, 12.5)], 3.8, BURLAP);
    figure.blend(&Solid::limb(&[(-16.0, 27.0, 11.0), (-25.0, 24.0, 7.5)]), coat.lighter(-0.04));
    figure.ball((-21.0, 39.0), (2.6, 3.2), BRASS);
    // The head turns to the viewer, so that both horns show in the silhouette.
    for side in SIDES {
        let x = |out: f32| -27.0 + side * out;
        figure.ball((x(8.5), 21.0), (3.6, 1.9), coat.lighter(-0.1));
        figure.limb(
            &[(x(4.0), 16.5, 2.2), (x(10.0), 14.5, 1.9), (x(12.5), 10.0, 1.4), (x(11.5), 4.0, 0.6)],
            BONE,
        );
    }
    figure.limb(&[(-27.0, 21.0, 6.6), (-27.0, 31.0, 4.4)], coat.lighter(0.06));
    figure.tint(&oval((-27.0, 22.0), (2.0, 7.0)), BONE.ramp);
    figure.ball((-27.0, 33.0), (4.8, 3.4), PINK);
    for side in SIDES {
        figure.spot((-28.0 + 4.0 * side, 22.0), (2.0, 2.0), EYE);
        figure.spot((-27.5 + 2.5 * side, 32.0), (1.0, 2.0), EYE);
    }
    figure.finish()
}

fn rat() -> RgbaImage {
    let mut figure = Figure::new(36, 16, 3);
    let fur = ROCK.lighter(-0.1);
    figure.rod(&curve(&[(7.0, 11.0), (14.0, 14.0), (17.0, 8.0), (13.5, 3.0)]), 0.75, PINK);
    for x in [-6.0, 4.0] {
        figure.rod(&[(x, 11.0), (x, 14.3), (x - 2.5, 14.4)], 0.8, PINK);
    }
    figure.limb(&[(-6.0, 9.0, 3.4), (2.5, 8.0, 5.4)], fur);
    figure.roughen(&figure.whole(), (3.0, 1.3), 0.09);
    figure.limb(&[(-9.0, 8.0, 3.3), (-15.0, 10.0, 1.1)], fur.lighter(0.08));
    figure.ball((-7.5, 4.2), (1.9, 2.3), PINK);
    figure.spot((-12.0, 7.0), (1.0, 1.0), CLOTH.lighter(0.15));
    figure.spot((-17.0, 9.0), (2.0, 2.0), PINK);
    figure.spot((-14.0, 11.0), (1.0, 2.0), WHITE);
    figure.finish()
}

/// Head on, with claws and sting raised clear of the legs.
fn scorpion() -> RgbaImage {
    let mut figure = Figure::new(64, 36, 4);
    let shell = Material::glossy(RUST.ramp, 0.6, 0.7);
    for side in SIDES {
        for (knee, rise, foot) in [(25.0, 25.0, 30.0), (19.0, 27.0, 23.0), (13.0, 29.0, 16.0)] {
            let leg = [(6.0 * side, 26.0, 1.5), (knee * side, rise, 1.3), (foot * side, 34.5, 0.6)];
            figure.limb(&leg, shell.lighter(-0.14));
        }
    }
    for (x, y, radius) in
        [(2.0, 19.0, 4.6), (5.0, 14.5, 3.8), (6.5, 10.0, 3.4), (5.0, 5.8, 3.1), (1.0, 4.0, 2.9)]
    {
        figure.ball((x, y), (radius, radius), shell);
    }
    figure.limb(&[(-3.5, 5.5, 3.0), (-6.0, 9.0, 1.3), (-4.5, 13.0, 0.5)], YELLOW.lighter(0.1));
    for (y, wide) in [(22.5, 8.0), (25.5, 9.5), (29.0, 7.5)] {
        figure.ball((0.0, y), (wide, 4.2), shell);
    }
    for side in SIDES {
        let mirror = |joints: [Joint; 3]| joints.map(|(x, y, radius)| (side * x, y, radius));
        let claw = shell.lighter(0.12);
        figure.limb(&mirror([(6.0, 28.0, 1.8), (15.0, 26.0, 1.9), (21.0, 20.0, 2.0)]), shell);
        figure.limb(&mirror([(20.5, 16.0, 2.0), (17.5, 12.0, 1.5), (18.0, 7.5, 0.6)]), claw);
        figure.limb(&mirror([(25.0, 16.0, 3.0), (27.0, 10.0, 2.2), (23.5, 4.5, 0.6)]), claw);
        figure.blend(&Solid::ball((23.0 * side, 17.5), (4.4, 4.4)), claw);
        figure.spot((2.0 * side - 1.0, 28.0), (2.0, 2.0), EYE);
        figure.limb(&[(2.0 * side, 32.0, 1.1), (1.2 * side, 34.5, 0.6)], BONE);
    }
    figure.finish()
}
