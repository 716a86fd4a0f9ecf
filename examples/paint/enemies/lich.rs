//! The lich: a crowned sorcerer of ice, who floats in ragged robes. It warns by raising its staff, which blazes.

use glam::{Vec3, vec3};

use super::Action;
use super::effects::{flare, motes, splinters};
use super::skull::{ribs, skull};
use super::studio::pattern::{above_tatters, folds, patches, stripes};
use super::studio::rig::{Build, Limb, Stance};
use super::studio::solid::{
    ball, crystal, egg, joint, lathe, layer, limb, region, ring, stencil, web,
};
use super::studio::surface::{BRASS, CLOTH, DARK, FROST, ICE, IRON};
use super::studio::{Model, Piece, Place, Surface};
use crate::sprites::kit::SIDES;
use crate::toolkit::motion::wave;
use crate::toolkit::{Ramp, Shape};

const ROBE: Surface = Surface::matt(Ramp::new(0x0c_0824, 0x48_3890, 0xb4_a8f0), 0.58);
const LINING: Surface = CLOTH.lighter(-0.14);
const OLD_BONE: Surface = Surface::matt(Ramp::new(0x1c_2040, 0xa0_b4c4, 0xfc_fffc), 0.76);
const BUILD: Build =
    Build { head: [0.0, 41.0, 4.0], shoulder: [15.0, 24.0, 0.0], hip: 0.0, arm: 16.0, leg: 20.0 };

/// It has no legs, so the feet are never drawn.
const HOVERING: Stance = Stance {
    hips: [0.0, 57.0, 0.0],
    trunk: [4.0, 0.0, 0.0],
    head: [3.0, 0.0, 0.0],
    hands: [[-31.0, 68.0, 19.0], [28.0, 66.0, 16.0]],
    feet: [[0.0; 3]; 2],
    weapon: [-0.06, 1.0, 0.12],
};
const SUMMONING: Stance = Stance {
    hips: [0.0, 61.0, 0.0],
    trunk: [-8.0, 0.0, 0.0],
    head: [-8.0, 0.0, 0.0],
    hands: [[-35.0, 100.0, 8.0], [38.0, 101.0, 10.0]],
    weapon: [0.12, 1.0, 0.1],
    ..HOVERING
};
const CASTING: Stance = Stance {
    hips: [0.0, 56.0, -2.0],
    trunk: [18.0, 14.0, 0.0],
    hands: [[-28.0, 64.0, 24.0], [38.0, 76.0, -6.0]],
    weapon: [0.1, 0.6, 0.8],
    ..HOVERING
};
const HURT: Stance = Stance {
    hips: [0.0, 59.0, -3.0],
    trunk: [-16.0, 0.0, 8.0],
    head: [-18.0, -16.0, 14.0],
    hands: [[-36.0, 74.0, 4.0], [24.0, 96.0, 14.0]],
    weapon: [-0.35, 1.0, -0.1],
    ..HOVERING
};

/// The lich in one frame. Its heart bursts, and the robes drop empty with the skull on top.
pub fn model(action: Action) -> Model {
    // The skirt trails by this pitch and roll.
    let (stance, trail, gape) = match action {
        Action::Watch => (HOVERING, [3.0, 0.0], 0.8),
        Action::Walk(phase) => {
            let (bob, sway) = (2.0 * wave(phase), wave(phase + 0.25));
            let hands = [[-31.0, 68.0 + bob, 23.0], [28.0, 66.0 - bob, 16.0 + 3.0 * sway]];
            let hips = [0.0, 56.0 + bob, 0.0];
            (
                Stance { hips, hands, trunk: [10.0, 0.0, 0.0], ..HOVERING },
                [15.0 + 2.0 * bob, 5.0 * sway],
                0.8,
            )
        }
        Action::WindUp => (SUMMONING, [-4.0, 0.0], 3.0),
        Action::Strike => (CASTING, [22.0, 0.0], 2.5),
        Action::Pain => (HURT, [-14.0, -8.0], 3.0),
        Action::Die(time) => {
            (HURT.towards(SUMMONING, (2.0 * time).min(0.85)), [0.0; 2], 4.0 - 3.0 * time)
        }
    };
    let skeleton = stance.skeleton(&BUILD);
    let fall = if let Action::Die(time) = action { ((time - 0.3) / 0.7).max(0.0) } else { 0.0 };
    let light = (fall < 0.5).then_some(FROST.lighter(0.15));
    let mut model = Model::default();
    trunk(&mut model, skeleton.trunk, light);
    head(model.piece(skeleton.head.scaled(1.35)).landing([4.0, 17.0, 34.0], 10.0), light, gape);
    staff(model.piece(skeleton.weapon).landing([-4.0, 8.0, 26.0], -72.0), light);
    for arm in skeleton.arms {
        sleeve(&mut model, arm);
    }
    let mut model = model.collapsed(fall, 6.0);
    let sunk = fall * fall;
    let waist = skeleton.pelvis.moved([0.0, -50.0 * sunk, 0.0]).pitched(trail[0]).rolled(trail[1]);
    skirt(model.piece(waist.stretched([1.0 + 0.5 * sunk, 1.0 - 0.75 * sunk, 1.0])));

    let (gem, palm) =
        (skeleton.weapon.point([0.0, 40.0, 0.0]), skeleton.arms[1].end + Vec3::Y * 9.0);
    match action {
        Action::Watch | Action::Walk(_) => {
            model
                .piece(Place::at(palm))
                .add(crystal(Vec3::Y * -4.0, Vec3::Y * 9.0, 3.0), FROST.lighter(0.1));
        }
        Action::WindUp => {
            flare(&mut model, gem, 21.0, FROST);
            flare(&mut model, palm, 12.0, FROST);
            motes(&mut model, Vec3::Y * 90.0, 52.0, 24, FROST);
        }
        Action::Strike => {
            flare(&mut model, gem, 15.0, FROST);
            splinters(&mut model, gem, 23.0, 10, ICE);
        }
        Action::Die(time @ ..0.8) => {
            let heart = Vec3::new(0.0, 78.0 - 60.0 * sunk, 14.0);
            flare(&mut model, heart, 34.0 - 70.0 * (time - 0.3).abs().min(0.42), FROST);
            splinters(&mut model, heart, 42.0 + 38.0 * time, 22, ICE);
        }
        Action::Pain | Action::Die(_) => {}
    }
    model
}

fn head(head: &mut Piece, light: Option<Surface>, gape: f32) {
    skull(head, OLD_BONE, light, gape);
    head.add(lathe(&[(7.0, 4.4), (7.6, 7.2)], 1.05), BRASS);
    head.add(ball([0.0, 5.8, 7.6], 1.4), CLOTH.lighter(0.1));
    for (turn, length) in [(0.0, 14.0), (42.0, 10.0), (85.0, 12.0), (135.0, 9.0), (180.0, 11.0)] {
        let foot = Place::ORIGIN.yawed(turn).moved([0.0, 5.5, 6.2]).pitched(14.0);
        head.add(
            crystal(foot.origin(), foot.point([0.0, length, 0.0]), 1.8).paired(),
            ICE.lighter(0.05),
        );
    }
    for (x, length) in [(0.0, 6.0), (2.8, 4.0)] {
        let root = vec3(x, -10.0 - gape, 5.2);
        head.add(crystal(root, root - Vec3::Y * length, 1.3).paired(), ICE);
    }
}

/// The robe hangs open over the ribs and the frozen heart, beneath a tall collar.
fn trunk(model: &mut Model, place: Place, light: Option<Surface>) {
    let chest = model.piece(place);
    let opening =
        Shape::polygon(&[(-8.0, 30.0), (8.0, 30.0), (7.0, 14.0), (0.0, 1.0), (-7.0, 14.0)]);
    let robe =
        lathe(&[(5.0, 30.0), (15.0, 25.0), (13.0, 13.0), (10.0, 0.0)], 0.66).rippled(0.5, folds);
    chest
        .add(robe.minus(stencil(opening.clone())), ROBE)
        .paint(stencil(opening.grown(2.0)), BRASS)
        .paint(stencil(opening.grown(0.2)), DARK);
    ribs(chest, OLD_BONE.lighter(-0.06), 11.0);
    chest.add(crystal([0.0, 17.0, 7.5], [0.0, 7.0, 7.5], 3.0), light.unwrap_or(DARK));

    let collar = model.piece(place);
    let rim = [
        [13.0, 27.0, 4.0],
        [21.0, 45.0, -3.0],
        [14.0, 44.0, -8.0],
        [13.0, 55.0, -11.0],
        [6.0, 48.0, -12.0],
        [0.0, 54.0, -13.0],
    ];
    let nape = vec3(0.0, 24.0, -6.0);
    for pair in rim.map(Vec3::from).windows(2) {
        collar.add(web(nape, pair[0], pair[1]).paired(), LINING);
        collar.add(web(nape - Vec3::Z, pair[0] - Vec3::Z, pair[1] - Vec3::Z).paired(), ROBE);
        collar.add(limb(&[joint(pair[0], 0.9), joint(pair[1], 0.9)]).paired(), BRASS);
    }
    for side in SIDES {
        let shoulder = model.piece(place.on(side).moved(BUILD.shoulder).rolled(20.0));
        shoulder
            .add(egg([1.0, 0.0, 0.0], [9.0, 5.5, 8.0]).within(layer(-1.5, 9.0)), IRON.lighter(0.08))
            .paint(layer(-3.0, 0.2), BRASS);
        for tip in [[4.0, 17.0, -1.0], [13.0, 12.0, 2.0], [17.0, 5.0, -2.0], [6.0, 11.0, -8.0]] {
            shoulder.add(crystal([2.0, 1.0, 0.0], tip, 2.5), ICE);
        }
    }
}

fn skirt(skirt: &mut Piece) {
    let bell =
        lathe(&[(10.0, 2.0), (14.0, -14.0), (19.0, -36.0), (22.0, -54.0)], 0.8).rippled(1.5, folds);
    let panel = |half: f32| {
        stencil(Shape::polygon(&[
            (-half, 0.0),
            (half, 0.0),
            (half + 3.0, -56.0),
            (-half - 3.0, -56.0),
        ]))
    };
    let sigils = region(|at| at.x.abs() + 0.7 * ((at.y + 1.0).rem_euclid(10.0) - 5.0).abs() - 2.3);
    skirt
        .add(bell.within(above_tatters(-39.0, 10.0)), ROBE)
        .paint(panel(4.8), BRASS)
        .paint(panel(3.2), ROBE.lighter(-0.28))
        .paint(sigils.within(panel(3.0)), FROST)
        .paint(layer(-60.0, -35.0), ICE.lighter(-0.12))
        .paint(
            patches([2.0, 8.0, 2.0], 0.0).within(layer(-35.0, -27.0)).minus(panel(4.8)),
            ICE.lighter(-0.28),
        );
    let cloak =
        lathe(&[(14.0, 24.0), (19.0, -4.0), (28.0, -44.0)], 0.8).rippled(1.6, folds).shell(1.4);
    skirt
        .add(
            cloak
                .within(region(|at| at.z + 5.0))
                .within(above_tatters(-32.0, 11.0))
                .within(layer(-50.0, 23.0)),
            ROBE.lighter(-0.08),
        )
        .paint(layer(-22.0, -20.0), BRASS)
        .paint(region(|at| (at.x.abs() + 0.6 * at.y.abs() - 6.0).abs() - 1.2), FROST.lighter(-0.1));
    skirt.add(ring([0.0, 1.0, 0.0], [10.4, 7.8], 3.4), BRASS);
    skirt.add(ball([0.0, 1.0, 9.0], 2.4), CLOTH.lighter(0.1));
}

fn sleeve(model: &mut Model, Limb { upper, lower, end }: Limb) {
    model.piece(upper).add(limb(&[[0.0, 0.0, 0.0, 4.6], [0.0, -16.0, 0.0, 4.0]]), ROBE);
    let forearm = model.piece(lower);
    forearm
        .add(lathe(&[(4.0, 0.0), (6.4, -11.0)], 1.0).rippled(0.5, folds), ROBE)
        .paint(layer(-12.0, -9.0), BRASS)
        .paint(ball([0.0, -13.0, 0.0], 5.0), DARK);
    forearm.add(limb(&[[0.0, -10.0, 0.0, 1.4], [0.0, -15.5, 0.0, 2.4]]), OLD_BONE);
    // The cuff hangs straight down, however the arm is held.
    let cuff = lower.point([0.0, -7.0, 0.0]);
    let drape = lathe(&[(5.4, 0.0), (4.0, -12.0), (2.0, -22.0)], 1.0).rippled(0.7, folds);
    model.piece(Place::at(cuff)).add(drape.within(above_tatters(-16.0, 6.0)), ROBE.lighter(-0.06));
    let hand = model.piece(Place::at(end));
    for turn in [-110.0, -35.0, 35.0, 110.0] {
        let finger = limb(&[[0.0, -1.0, 1.0, 1.0], [0.0, 0.5, 4.6, 0.9], [0.0, 5.0, 4.4, 0.5]]);
        hand.add(finger.placed(Place::ORIGIN.yawed(turn)), OLD_BONE);
    }
}

/// A black shaft, whose claw of brass holds a great crystal.
fn staff(staff: &mut Piece, light: Option<Surface>) {
    staff
        .add(limb(&[[0.0, -46.0, 0.0, 0.9], [0.0, -30.0, 0.0, 1.6], [0.0, 28.0, 0.0, 1.8]]), IRON)
        .paint(stripes(vec3(0.5, 0.5, 0.0), 3.5).within(layer(6.0, 26.0)), BRASS);
    staff.add(ball([0.0, 27.0, 0.0], 3.0), BRASS);
    for turn in [30.0, 150.0, 270.0] {
        let claw = limb(&[
            [0.0, 27.0, 0.0, 1.5],
            [0.0, 32.0, 6.5, 1.4],
            [0.0, 39.0, 8.0, 1.1],
            [0.0, 45.0, 5.5, 0.5],
        ]);
        staff.add(claw.placed(Place::ORIGIN.yawed(turn)), BRASS);
    }
    staff.add(crystal([0.0, 31.0, 0.0], [0.0, 53.0, 0.0], 4.2), light.unwrap_or(ICE.lighter(-0.2)));
}
