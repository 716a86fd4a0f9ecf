//! The archer: a skeleton in a red hood, with a horn-tipped bow. It warns by drawing an arrow with a burning head.

use glam::Vec3;

use super::Action;
use super::effects::{flare, splinters};
use super::skull::{ribs, skull};
use super::studio::pattern::{above_tatters, folds, patches, stripes};
use super::studio::rig::{Build, Limb, Skeleton, Stance};
use super::studio::solid::{ball, block, egg, joint, lathe, layer, limb, region, ring};
use super::studio::surface::{BONE, BRASS, CLOTH, FIRE, LEATHER, STEEL, WOOD};
use super::studio::{Model, Place, Surface};

const HOOD: Surface = CLOTH.lighter(-0.04);
const BUILD: Build =
    Build { head: [0.0, 33.0, 3.0], shoulder: [10.5, 21.0, 0.0], hip: 4.5, arm: 14.0, leg: 19.5 };

/// The first hand draws the string and the second holds the bow, whose upper limb lies along `weapon`.
const READY: Stance = Stance {
    hips: [0.0, 40.0, 0.0],
    trunk: [5.0, 0.0, 0.0],
    head: [0.0; 3],
    hands: [[-16.0, 37.0, 5.0], [17.0, 45.0, 15.0]],
    feet: [[-7.0, 3.0, -3.0], [7.0, 3.0, 3.0]],
    weapon: [0.15, 1.0, 0.35],
};
const DRAWN: Stance = Stance {
    hips: [0.0, 38.0, 0.0],
    trunk: [0.0, -42.0, 0.0],
    head: [0.0, 0.0, -6.0],
    hands: [[-9.0, 61.0, 1.0], [10.0, 57.0, 30.0]],
    feet: [[-12.0, 3.0, -11.0], [10.0, 3.0, 11.0]],
    weapon: [0.75, 1.0, 0.0],
};
const LOOSED: Stance = Stance {
    hands: [[-23.0, 70.0, -12.0], [8.0, 56.0, 31.0]],
    weapon: [0.7, 1.0, 0.25],
    trunk: [-5.0, -36.0, 0.0],
    ..DRAWN
};
const HURT: Stance = Stance {
    hips: [0.0, 38.0, -3.0],
    trunk: [-17.0, 10.0, -7.0],
    head: [-18.0, 12.0, -16.0],
    hands: [[-26.0, 64.0, 6.0], [24.0, 54.0, 6.0]],
    feet: [[-8.0, 3.0, -6.0], [9.0, 7.0, 8.0]],
    weapon: [0.4, 1.0, -0.2],
};

/// The archer in one frame. It dies by falling to pieces.
pub fn model(action: Action) -> Model {
    let (stance, gape) = match action {
        Action::Watch => (READY, 0.0),
        Action::Walk(phase) => (READY.walking(phase, 10.0, [8.0, 3.0]), 0.0),
        Action::WindUp => (DRAWN, 0.0),
        Action::Strike => (LOOSED, 2.0),
        Action::Pain => (HURT, 3.0),
        Action::Die(_) => (Stance { head: [-5.0, 0.0, -5.0], ..HURT }, 3.0),
    };
    let skeleton = stance.skeleton(&BUILD);
    let mut model = Model::default();
    body(&mut model, &skeleton);
    let is_lit = !matches!(action, Action::Die(0.3..));
    head(&mut model, skeleton.head, is_lit, gape);
    let [string_hand, bow_hand] = skeleton.arms.map(|arm| arm.end);
    let is_aiming = matches!(action, Action::WindUp | Action::Strike);
    let facing = if is_aiming { [0.6, -0.3, 1.0] } else { [0.9, 0.0, 1.0] };
    let nock = (action == Action::WindUp).then_some(string_hand);
    bow(&mut model, Place::aimed(bow_hand, stance.weapon, facing), nock);
    if let Action::Die(time) = action {
        model = model.collapsed(time, 5.0);
        if time < 0.4 {
            splinters(&mut model, Vec3::Y * 46.0, 30.0 + 40.0 * time, 12, BONE);
        }
    }
    model
}

fn head(model: &mut Model, place: Place, is_lit: bool, gape: f32) {
    let head = model.piece(place).landing([5.0, 11.0, 24.0], 22.0);
    skull(head, BONE.lighter(0.1), is_lit.then_some(FIRE.lighter(0.1)), gape);
    let peak = limb(&[
        [0.0, 6.0, -2.0, 6.0],
        [0.0, 9.0, -9.0, 3.0],
        [0.0, 4.0, -15.0, 1.6],
        [0.0, -3.0, -16.0, 0.6],
    ]);
    let opening = egg([0.0, -2.5, 6.5], [7.6, 10.0, 9.0]);
    let hood = egg([0.0, 0.5, -1.0], [10.0, 11.0, 10.0])
        .blend(peak, 3.0)
        .blend(limb(&[[0.0, 9.5, 0.0, 2.6], [0.0, 8.0, 8.0, 1.2]]), 3.0)
        .rippled(0.35, folds)
        .minus(opening.clone());
    head.add(hood, HOOD).mark(opening.clone().shell(3.6), 0.14).mark(opening.shell(0.8), -0.42);
}

fn body(model: &mut Model, skeleton: &Skeleton) {
    let chest = model.piece(skeleton.trunk);
    ribs(chest, BONE, 9.0);
    chest
        .add(limb(&[[0.0, 0.0, -1.0, 1.9], [0.0, 26.0, -2.0, 1.7]]), BONE)
        .mark(stripes(Vec3::Y, 2.5), -0.3);

    let mantle =
        lathe(&[(5.0, 27.0), (12.0, 24.0), (15.0, 19.0), (15.5, 12.0)], 0.62).rippled(0.6, folds);
    let parting = egg([0.0, 11.0, 9.0], [8.5, 11.0, 9.0]);
    let cape = model.piece(skeleton.trunk);
    cape.add(mantle.within(above_tatters(17.0, 4.0)).minus(parting), HOOD);
    cape.add(ball([0.0, 22.5, 7.5], 1.7), BRASS);
    let cloak =
        lathe(&[(11.0, 22.0), (12.5, 5.0), (15.0, -20.0)], 0.7).rippled(1.0, folds).shell(1.2);
    let cloak = cloak.within(region(|at| at.z + 3.5)).within(above_tatters(-11.0, 8.0));
    model
        .piece(skeleton.trunk)
        .add(cloak, HOOD.lighter(-0.1))
        .mark(patches([3.0, 6.0, 3.0], 0.5), -0.15);
    quiver(model, skeleton.trunk.moved([-1.0, 12.0, -11.0]).rolled(-32.0));

    let hips = model.piece(skeleton.pelvis);
    hips.add(egg([3.8, 2.0, 0.0], [3.8, 3.2, 3.4]).paired(), BONE);
    let kilt = lathe(&[(7.0, 0.0), (9.5, -16.0)], 0.7)
        .rippled(0.6, folds)
        .within(above_tatters(-9.0, 5.0));
    hips.add(kilt, LEATHER.lighter(-0.08));
    hips.add(ring([0.0; 3], [7.0, 4.8], 3.0), LEATHER.lighter(0.1));
    hips.add(block([0.0, 0.0, 6.0], [2.0, 2.0, 1.0], 0.8), BRASS);

    for arm in skeleton.arms {
        bones(model, arm, BUILD.arm, 1.4);
        let wrist = model.piece(arm.lower);
        wrist
            .add(lathe(&[(2.9, -5.0), (2.4, -11.0)], 1.0), LEATHER)
            .mark(stripes(Vec3::Y, 3.0), -0.15);
        wrist
            .add(block([0.0, -14.0, 0.0], [2.6, 2.8, 2.4], 1.4), BONE)
            .mark(stripes(Vec3::X, 2.0), -0.25);
    }
    for leg in skeleton.legs {
        bones(model, leg, BUILD.leg, 1.7);
        let foot = model.piece(Place::at(leg.end));
        for toe in [-2.4, 0.0, 2.4] {
            foot.add(
                limb(&[[0.0, -1.0, -1.5, 1.8], [0.7 * toe, -1.0, 4.0, 1.2], [toe, -2.0, 7.5, 0.9]]),
                BONE,
            );
        }
    }
}

/// Two long bones with knobbly ends.
fn bones(model: &mut Model, Limb { upper, lower, .. }: Limb, length: f32, radius: f32) {
    for place in [upper, lower] {
        let knobs = ball([0.6 * radius, 1.0 - length, 0.0], 1.15 * radius).paired();
        let shaft = limb(&[
            [0.0, -1.0, 0.0, 1.5 * radius],
            [0.0, -5.0, 0.0, radius],
            [0.0, 1.0 - length, 0.0, 0.9 * radius],
        ]);
        model.piece(place).add(shaft.blend(knobs, 1.5), BONE);
    }
}

fn quiver(model: &mut Model, place: Place) {
    let quiver = model.piece(place);
    quiver
        .add(lathe(&[(3.8, 12.0), (3.0, -12.0)], 1.0), LEATHER.lighter(0.08))
        .paint(layer(9.0, 12.5), BRASS)
        .paint(layer(-9.0, -7.0), BRASS);
    for (x, z, top) in [(-2.4, 0.0, 23.0), (0.4, -1.6, 26.0), (2.6, 1.0, 22.0)] {
        quiver.add(limb(&[[0.6 * x, 10.0, z, 0.7], [x, top, z, 0.7]]), WOOD);
        quiver.add(egg([x, top - 2.0, z], [1.5, 3.4, 1.5]), STEEL.lighter(0.2));
    }
}

/// The bow bends further if its string is drawn back to a `nock`.
fn bow(model: &mut Model, place: Place, nock: Option<Vec3>) {
    let (tip_y, tip_z) = if nock.is_some() { (25.0, -12.0) } else { (28.0, -8.0) };
    let to_bow = place.inverse();
    let middle = nock.map_or(Vec3::Z * tip_z, |hand| to_bow.point(hand));
    let bow = model.piece(place).landing([-3.0, 12.0, -14.0], -108.0);
    for end in [-1.0, 1.0] {
        let tip = Vec3::new(0.0, end * tip_y, tip_z);
        let stave = [
            [0.0, 0.0, 0.0, 1.6],
            [0.0, end * 8.0, 1.5, 1.9],
            [0.0, end * 17.0, 0.25 * tip_z, 1.6],
            joint(tip, 1.1),
        ];
        bow.add(limb(&stave), WOOD.lighter(0.05))
            .paint(layer(-6.0, 6.0), LEATHER)
            .paint(layer(6.0, 8.0), BRASS)
            .paint(layer(-8.0, -6.0), BRASS);
        bow.add(limb(&[joint(tip, 1.5), [0.0, end * (tip_y + 4.5), tip_z + 2.5, 0.5]]), BONE);
        bow.add(limb(&[joint(tip, 0.5), joint(middle, 0.5)]), BONE);
    }
    if let Some(hand) = nock {
        let point = place.origin() + (place.origin() - hand).normalize() * 7.0;
        model
            .piece(Place::ORIGIN)
            .add(limb(&[joint(hand, 0.8), joint(point, 0.8)]), WOOD.lighter(0.2));
        flare(model, point, 12.0, FIRE);
    }
}
