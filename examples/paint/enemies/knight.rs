//! The knight: a great helm with embers for eyes, behind a shield nearly as tall as itself.
//!
//! It warns by raising its mace, which turns red-hot. After the blow the shield is flung aside, and the red surcoat
//! that this uncovers tells the player when to strike.

use glam::Vec3;

use super::Action;
use super::effects::{motes, splinters};
use super::studio::pattern::{above_tatters, folds, patches, spots, stripes};
use super::studio::rig::{Build, Limb, Skeleton, Stance};
use super::studio::solid::{ball, block, egg, lathe, layer, limb, plate, region, ring, stencil};
use super::studio::surface::{BRASS, CLOTH, DARK, FIRE, IRON, LEATHER, STEEL, WOOD};
use super::studio::{Model, Piece, Place, Surface};
use crate::sprites::kit::SIDES;
use crate::toolkit::{Ramp, Shape};

const PLATE: Surface = STEEL.lighter(-0.17);
const ENAMEL: Surface = Surface::glossy(Ramp::new(0x0a_1030, 0x24_5c9c, 0x9c_dcec), 0.52, 0.3);
const BUILD: Build =
    Build { head: [0.0, 35.0, 1.5], shoulder: [14.0, 22.0, 0.0], hip: 6.0, arm: 14.0, leg: 18.0 };

const GUARD: Stance = Stance {
    hips: [0.0, 38.0, 0.0],
    trunk: [3.0, 0.0, 0.0],
    head: [0.0; 3],
    hands: [[-23.0, 42.0, 8.0], [5.0, 42.0, 15.0]],
    feet: [[-9.0, 4.0, -4.0], [9.0, 4.0, 4.0]],
    weapon: [-0.2, 1.0, 0.3],
};
const RAISED: Stance = Stance {
    trunk: [-8.0, -16.0, 6.0],
    hands: [[-19.0, 84.0, -4.0], [5.0, 42.0, 16.0]],
    feet: [[-11.0, 4.0, -9.0], [10.0, 4.0, 8.0]],
    weapon: [0.35, 1.0, -0.55],
    ..GUARD
};
const OPEN: Stance = Stance {
    hips: [0.0, 34.0, 3.0],
    trunk: [17.0, 12.0, 0.0],
    head: [8.0, 0.0, 0.0],
    hands: [[-17.0, 37.0, 25.0], [36.0, 48.0, -2.0]],
    feet: [[-11.0, 4.0, 14.0], [11.0, 4.0, -12.0]],
    weapon: [-0.25, -0.85, 0.6],
};
const HURT: Stance = Stance {
    hips: [0.0, 37.0, -3.0],
    trunk: [-14.0, 0.0, -8.0],
    head: [-16.0, -14.0, -14.0],
    hands: [[-31.0, 54.0, 2.0], [19.0, 47.0, 12.0]],
    weapon: [-0.6, 1.0, -0.1],
    ..GUARD
};
const KNEELING: Stance = Stance {
    hips: [0.0, 22.0, 0.0],
    trunk: [16.0, 0.0, 6.0],
    head: [14.0, 0.0, 10.0],
    hands: [[-23.0, 20.0, 8.0], [22.0, 31.0, 12.0]],
    feet: [[-9.0, 4.0, -16.0], [9.0, 4.0, -16.0]],
    weapon: [-0.8, -0.4, 0.5],
};

/// The knight in one frame. It sinks to its knees, and the armour falls apart, empty.
pub fn model(action: Action) -> Model {
    // The shield's yaw and roll go with each stance.
    let (stance, shield_turn) = match action {
        Action::Watch => (GUARD, [6.0, 0.0]),
        Action::Walk(phase) => (GUARD.walking(phase, 8.0, [4.0, 1.0]), [6.0, 0.0]),
        Action::WindUp => (RAISED, [4.0, 5.0]),
        Action::Strike => (OPEN, [58.0, 12.0]),
        Action::Pain => (HURT, [32.0, 14.0]),
        Action::Die(time) => (HURT.towards(KNEELING, (2.4 * time).min(1.0)), [20.0, 12.0]),
    };
    let skeleton = stance.skeleton(&BUILD);
    let mut model = Model::default();
    body(&mut model, &skeleton);
    let eyes = if matches!(action, Action::Die(0.4..)) { DARK } else { FIRE.lighter(0.1) };
    helm(model.piece(skeleton.head).landing([-13.0, 9.0, 26.0], -34.0), eyes);
    mace(model.piece(skeleton.weapon), action == Action::WindUp);
    let tipped = if let Action::Die(time) = action { -42.0 * time * time } else { -3.0 };
    let grip = Place::at(skeleton.arms[1].end).yawed(shield_turn[0]).rolled(shield_turn[1]);
    shield(model.piece(grip.pitched(tipped)).landing([8.0, 9.0, 18.0], -108.0));
    let mace_head = skeleton.weapon.point([0.0, 23.0, 0.0]);
    match action {
        Action::WindUp => motes(&mut model, mace_head, 15.0, 9, FIRE),
        Action::Strike => splinters(&mut model, mace_head - Vec3::Y * 6.0, 18.0, 9, FIRE),
        Action::Die(time @ 0.4..) => return model.collapsed((time - 0.35) / 0.65, 6.0),
        _ => {}
    }
    model
}

fn helm(helm: &mut Piece, eyes: Surface) {
    let slit = Shape::polygon(&[(0.0, -1.4), (7.4, -0.4), (7.4, 3.8), (0.0, 2.0)]);
    let breaths =
        stripes(Vec3::X, 2.0).paired().within(stencil(Shape::rect(-5.2, -7.0, 10.4, 3.6)));
    let barrel = lathe(&[(8.6, -9.0), (7.8, -5.0), (8.2, 4.0), (6.6, 8.0), (2.5, 10.0)], 1.05);
    helm.add(barrel, PLATE.lighter(0.06))
        .paint(layer(4.0, 5.8), BRASS)
        .paint(breaths, DARK)
        .paint(stencil(slit).paired(), DARK)
        .paint(
            stencil(Shape::polygon(&[(2.0, -0.2), (5.4, 0.0), (5.4, 2.4), (2.0, 1.0)])).paired(),
            eyes,
        );
    helm.add(limb(&[[0.0, 5.0, 8.2, 1.1], [0.0, -2.0, 9.0, 1.1], [0.0, -8.5, 9.2, 0.9]]), BRASS);
    let wing = Shape::polygon(&[
        (7.0, 0.0),
        (12.0, 3.0),
        (15.0, 10.0),
        (12.5, 8.5),
        (14.0, 16.0),
        (10.0, 11.0),
        (7.0, 6.0),
    ]);
    helm.add(plate(wing, 2.0).placed(Place::at([1.0, 0.0, 4.0]).yawed(32.0)).paired(), BRASS);
    let plume = limb(&[
        [0.0, 10.0, 0.0, 1.6],
        [0.0, 15.0, -1.0, 3.4],
        [0.0, 15.0, -8.0, 3.8],
        [0.0, 8.0, -14.0, 3.0],
        [0.0, -3.0, -15.0, 0.6],
    ]);
    helm.add(plume, CLOTH.lighter(0.05)).mark(patches([1.2, 4.0, 4.0], 0.15), -0.14);
}

fn body(model: &mut Model, skeleton: &Skeleton) {
    let chest = model.piece(skeleton.trunk);
    let surcoat = region(|at| (at.x.abs() - 7.0).max(at.y - 22.0));
    chest
        .add(
            egg([0.0, 16.0, 0.5], [12.5, 11.5, 9.5])
                .blend(egg([0.0, 5.0, 0.0], [9.0, 7.0, 7.0]), 3.0),
            PLATE,
        )
        .paint(region(|at| (at.x.abs() - 8.2).max(at.y - 23.2)), BRASS)
        .paint(surcoat, CLOTH)
        .paint(region(|at| at.x.abs() + 0.8 * (at.y - 15.0).abs() - 3.6), BRASS.lighter(0.1));
    chest.add(ring([0.0, 26.0, 0.5], [6.5, 6.0], 4.0), IRON);

    let hips = model.piece(skeleton.pelvis);
    hips.add(lathe(&[(9.5, 3.0), (13.0, -10.0)], 0.75), IRON).mark(spots(2.0, 0.9), 0.2);
    let skirt = lathe(&[(10.0, 3.0), (15.0, -22.0)], 0.85).rippled(0.7, folds).shell(1.4);
    hips.add(
        skirt.within(region(|at| at.x.abs() - 6.5)).within(above_tatters(-17.0, 3.5)),
        CLOTH.lighter(-0.05),
    );
    hips.add(ring([0.0, 3.0, 0.0], [9.6, 8.0], 3.4), LEATHER);
    hips.add(block([0.0, 3.0, 9.6], [2.4, 2.2, 1.0], 0.8), BRASS);

    for (index, side) in SIDES.into_iter().enumerate() {
        let pauldron = model.piece(skeleton.trunk.on(side).moved(BUILD.shoulder).rolled(22.0));
        for (y, radius) in [(-4.0, 6.2), (-0.5, 7.8)] {
            let dome = egg([0.5, y, 0.0], [radius, 6.0, radius]).within(layer(y - 1.0, 20.0));
            pauldron.add(dome, PLATE).paint(layer(y - 2.0, y + 0.5), BRASS);
        }
        pauldron.add(limb(&[[1.0, 4.0, 0.0, 2.0], [2.0, 10.0, 0.0, 0.4]]), STEEL);
        let (arm, leg) = (skeleton.arms[index], skeleton.legs[index]);
        armoured(model, arm, BUILD.arm, 3.7);
        model
            .piece(arm.lower)
            .add(block([0.0, -14.0, 0.0], [3.6; 3], 2.0), IRON.lighter(0.1))
            .mark(stripes(Vec3::X, 2.4), -0.2);
        armoured(model, leg, BUILD.leg, 4.8);
        let sabaton =
            limb(&[[0.0, -1.0, -1.0, 4.2], [0.0, -2.0, 5.0, 3.6], [0.0, -3.0, 10.5, 1.0]])
                .within(layer(-4.0, 9.0));
        model
            .piece(Place::at(leg.end).yawed(side * 16.0))
            .add(sabaton, PLATE)
            .mark(stripes(Vec3::Z, 3.0), -0.2);
    }
}

/// Mail above, a plate below, and a cop over the joint.
fn armoured(model: &mut Model, Limb { upper, lower, .. }: Limb, length: f32, girth: f32) {
    let mail = limb(&[[0.0, 0.0, 0.0, girth], [0.0, -length, 0.0, 0.8 * girth]]);
    model.piece(upper).add(mail, IRON).mark(spots(2.0, 0.9), 0.2);
    let lower = model.piece(lower);
    let profile = [
        (0.8 * girth, -1.0),
        (girth, -0.35 * length),
        (0.72 * girth, 4.0 - length),
        (0.9 * girth, 2.0 - length),
    ];
    lower.add(lathe(&profile, 1.0), PLATE).paint(layer(-length, 3.6 - length), BRASS);
    lower.add(ball([0.0, 0.0, 1.2], 0.88 * girth), PLATE.lighter(0.08));
    lower.add(ball([0.0, 0.0, 1.0 + 0.88 * girth], 1.2), BRASS);
}

fn mace(mace: &mut Piece, is_hot: bool) {
    let (core, spikes) =
        if is_hot { (FIRE, FIRE.lighter(0.3)) } else { (IRON, STEEL.lighter(0.1)) };
    mace.add(limb(&[[0.0, -6.0, 0.0, 1.5], [0.0, 20.0, 0.0, 1.5]]), WOOD)
        .paint(layer(13.0, 17.0), BRASS);
    mace.add(ball([0.0, -6.5, 0.0], 2.2), BRASS);
    let head = Place::at([0.0, 23.0, 0.0]);
    mace.add(ball(head.origin(), 5.6), core);
    let spike = limb(&[[0.0, 4.5, 0.0, 2.0], [0.0, 10.0, 0.0, 0.4]]);
    for (count, tilt) in [(1, 0.0), (4, 48.0), (6, 90.0), (4, 132.0)] {
        for index in 0..count {
            let turn = 90.0 + 360.0 * index as f32 / count as f32;
            mace.add(spike.clone().placed(head.yawed(turn).pitched(tilt)), spikes);
        }
    }
}

/// A curved tower shield with a blazing sun, held at the origin. Its back is bare planks.
fn shield(shield: &mut Piece) {
    const CURVE: f32 = 24.0;
    let outline = Shape::polygon(&[
        (0.0, 22.0),
        (8.0, 19.0),
        (15.0, 20.0),
        (15.0, -14.0),
        (10.0, -27.0),
        (0.0, -35.0),
        (-10.0, -27.0),
        (-15.0, -14.0),
        (-15.0, 20.0),
        (-8.0, 19.0),
    ]);
    let bent = |z: f32| region(move |at| (at.with_y(0.0) + Vec3::Z * (CURVE - z)).length() - CURVE);
    let board = |shape: Shape, thickness: f32| {
        let cut = region(move |at| -shape.depth((at.x, at.y)));
        block([0.0, -6.5, 3.0], [16.0, 30.0, 6.0], 0.0)
            .within(cut)
            .within(bent(5.5).shell(thickness))
    };
    let rays: Vec<_> = (0..24_u8)
        .map(|index| {
            let tip = Place::ORIGIN.rolled(15.0 * f32::from(index)).point([
                0.0,
                [12.0, 5.5, 9.5, 5.5][usize::from(index % 4)],
                0.0,
            ]);
            (tip.x, 1.15 * tip.y + 1.0)
        })
        .collect();
    shield
        .add(board(outline.clone(), 2.2), ENAMEL)
        .mark(region(|at| -at.x), -0.06)
        .paint(stencil(Shape::polygon(&rays)), BRASS.lighter(0.08))
        .paint(
            stencil(Shape::stroke(&[(-13.0, -21.0), (0.0, -16.0), (13.0, -21.0)], 2.6)),
            STEEL.lighter(0.2),
        )
        .mark(
            stencil(
                Shape::stroke(&[(5.0, 17.0), (11.0, 9.0)], 1.0)
                    .plus(&Shape::stroke(&[(-11.0, -7.0), (-6.0, -13.0)], 1.0)),
            ),
            0.25,
        )
        .paint(bent(5.0), WOOD.lighter(-0.1))
        .mark(bent(5.0).within(stripes(Vec3::X, 5.0)), -0.2);
    shield.add(board(outline.border(2.4), 3.8), STEEL);
    shield.add(ball([0.0, 1.0, 5.6], 4.0), BRASS);
    for (x, y, z) in [(13.6, 17.0, 3.2), (13.6, 2.0, 3.2), (13.4, -13.0, 3.2), (8.6, -26.0, 5.6)] {
        shield.add(ball([x, y, z], 1.2).paired(), BRASS.lighter(0.15));
    }
}
