//! The puffball: a sulky fungus on two roots. It warns by swelling until its skin splits and the spores shine through.

use glam::{Vec3, vec3};

use super::Action;
use super::effects::{motes, splinters};
use super::studio::pattern::{above_tatters, cracks, folds, noise, patches, spots};
use super::studio::rig::{footfall, turned};
use super::studio::solid::{ball, egg, joint, lathe, layer, limb, ring, scatter, stencil};
use super::studio::surface::DARK;
use super::studio::{Model, Piece, Place, Surface};
use crate::sprites::kit::SIDES;
use crate::toolkit::motion::wave;
use crate::toolkit::{Ramp, Random, Shape};

const VENOM: Ramp = Ramp::new(0x14_3818, 0x94_d028, 0xfc_ffb8);
const FLESH: Surface = Surface::matt(Ramp::new(0x34_1c2c, 0xc0_9c6c, 0xff_f8d4), 0.68);
const CAP: Surface = Surface::glossy(Ramp::new(0x1c_0830, 0x8c_34a0, 0xfc_a8d8), 0.56, 0.35);
const SPORES: Surface = Surface::matt(VENOM, 0.64);
const GLOW: Surface = Surface::Glowing(VENOM, 0.8);

/// The puffball in one frame.
pub fn model(action: Action) -> Model {
    let upright = Place::at([0.0, 5.0, 0.0]);
    match action {
        Action::Watch => build(upright, None, Mood::Sulky),
        Action::Walk(phase) => {
            let squash = 0.05 * wave(phase).abs();
            let body = turned(Vec3::Y * 6.0, [5.0, 9.0 * wave(phase), -9.0 * wave(phase + 0.25)]);
            build(body.stretched([1.0 + squash, 1.0 - squash, 1.0]), Some(phase), Mood::Sulky)
        }
        Action::WindUp => swollen(1.3),
        Action::Strike => swollen(1.5),
        Action::Pain => build(
            upright.pitched(-14.0).rolled(10.0).stretched([1.14, 0.86, 1.1]),
            None,
            Mood::Wincing,
        ),
        Action::Die(0.0) => swollen(1.6),
        Action::Die(time) => burst(time),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Mood {
    Sulky,
    Wincing,
    Bursting,
}

fn swollen(size: f32) -> Model {
    let body = Place::at([0.0, 4.0, 0.0]).stretched([1.1 * size, size, 1.1 * size]);
    let mut model = build(body, None, Mood::Bursting);
    motes(&mut model, Vec3::Y * 27.0 * size, 27.0 * size, 22, GLOW);
    model
}

fn build(place: Place, phase: Option<f32>, mood: Mood) -> Model {
    let mut model = Model::default();
    body(model.piece(place), mood);
    cap(model.piece(place.moved([0.0, 28.0, -1.0]).pitched(-9.0).rolled(-6.0)), mood);
    for side in SIDES {
        let step = phase.map_or(Vec3::ZERO, |phase| footfall(phase + 0.25 * (1.0 - side), 6.0));
        let foot = model.piece(Place::at(vec3(side * 8.0, 0.0, 1.0) + step).on(side));
        foot.add(limb(&[[-1.5, 9.0, 0.0, 4.0], [0.0, 3.0, 0.0, 3.2]]), FLESH.lighter(-0.16));
        for (x, z) in [(-2.5, 6.5), (2.5, 7.0), (6.0, 2.0), (1.0, -5.0)] {
            foot.add(limb(&[[0.0, 3.0, 0.0, 2.6], [x, 1.0, z, 1.1]]), FLESH.lighter(-0.16));
        }
        let hand =
            if mood == Mood::Sulky { vec3(20.0, 8.0, 4.0 - step.z) } else { vec3(21.0, 20.0, 4.0) };
        let arm = limb(&[[13.0, 14.0, 1.0, 2.6], [18.5, 13.5, 2.0, 1.7], joint(hand, 2.0)]);
        model.piece(place.on(side)).add(arm, FLESH.lighter(-0.08));
    }
    model
}

fn body(body: &mut Piece, mood: Mood) {
    let is_bursting = mood == Mood::Bursting;
    let (flesh, gape) = if is_bursting { (CAP.lighter(-0.06), 5.0) } else { (FLESH, 0.0) };
    let gape = if mood == Mood::Wincing { 3.0 } else { gape };
    // Half of a jagged tear.
    let upper_lip = [(0.0, 12.4), (2.0, 14.6), (4.0, 11.8), (6.0, 13.6), (9.5, 9.0)];
    let lower_lip = [(6.0, 10.6), (4.0, 8.8), (2.0, 11.4), (0.0, 9.4)].map(|(x, y)| (x, y - gape));
    let mouth = Shape::polygon(&[&upper_lip[..], &lower_lip].concat()).grown(0.1);
    let socket = if mood == Mood::Wincing {
        Shape::stroke(&[(9.0, 22.5), (3.5, 20.0), (9.0, 18.5)], 1.8)
    } else {
        let scowl = Shape::polygon(&[(1.0, 20.5), (11.0, 25.0), (11.0, 15.0), (1.0, 15.0)]);
        Shape::circle((6.0, 20.5), 4.2).within(&scowl)
    };
    let belly = egg([0.0, 14.0, 0.0], [16.5, 14.0, 15.5])
        .blend(egg([0.0, 24.0, 0.0], [11.5, 8.0, 11.0]), 4.0);
    let (face, holes) = (stencil(Shape::circle((0.0, 16.0), 12.0)), socket.plus(&mouth));
    let splits = cracks(&belly, 8.0, 1.0).minus(face.clone());
    let skin = body.add(belly.rippled(0.35, folds), flesh);
    skin.mark(spots(4.5, 1.6).minus(face), -0.2)
        .paint(patches([4.0; 3], -0.1).within(layer(-1.0, 4.5)), SPORES.lighter(-0.2))
        .mark(stencil(holes.grown(1.1)).paired(), -0.18)
        .paint(stencil(holes).paired(), if is_bursting { GLOW.lighter(0.2) } else { DARK });
    if is_bursting {
        skin.paint(splits, GLOW);
    }
    if mood == Mood::Sulky {
        skin.paint(stencil(Shape::circle((5.6, 19.8), 1.9)).paired(), GLOW.lighter(0.1));
        body.add(
            limb(&[[1.8, 21.6, 14.0, 1.1], [6.0, 23.8, 12.4, 1.5], [10.0, 24.6, 9.0, 1.0]])
                .paired(),
            FLESH.lighter(-0.1),
        );
    }
    for (turn, y) in [(115.0, 12.0), (160.0, 18.0), (200.0, 9.0), (240.0, 16.0)] {
        body.add(ball(Place::ORIGIN.yawed(turn).point([0.0, y, 14.8]), 2.6), SPORES);
    }
}

/// A spotted cap with gills beneath, and chimneys for the spores.
fn cap(cap: &mut Piece, mood: Mood) {
    let warts = if mood == Mood::Bursting { GLOW } else { FLESH.lighter(0.14) };
    let dome = egg([0.0; 3], [19.5, 11.0, 18.5])
        .rippled(0.7, |at| noise(at / 5.0))
        .within(above_tatters(-1.0, 1.2));
    cap.add(dome, CAP).paint(spots(6.5, 2.5), warts).paint(layer(-9.0, 0.2), CAP.lighter(-0.22));
    for (x, z, lean, size) in
        [(1.0, 0.0, 6.0, 1.0), (-9.0, -4.0, -28.0, 0.75), (9.0, -7.0, 30.0, 0.65)]
    {
        let place = Place::at([x, 9.5 - 0.15 * f32::abs(x), z]).rolled(lean).scaled(size);
        cap.add(lathe(&[(4.4, 0.0), (2.8, 3.0), (3.4, 5.0)], 1.0).placed(place), CAP.lighter(0.08));
        cap.add(
            ring([0.0, 5.0, 0.0], [3.0, 3.0], 2.0)
                .blend(ball([0.0, 5.0, 0.0], 2.4), 0.5)
                .placed(place),
            GLOW.lighter(-0.15),
        );
    }
}

/// A cloud that billows out and thins away, leaving the torn husk in a puddle.
fn burst(time: f32) -> Model {
    let mut model = Model::default();
    let remains = model.piece(Place::ORIGIN);
    let puddle = egg([0.0; 3], [14.0 + 16.0 * time, 3.0, 18.0]).rippled(1.0, |at| noise(at / 4.0));
    remains.add(puddle, SPORES.lighter(-0.15)).mark(spots(4.0, 1.5), 0.25);
    let husk = lathe(&[(7.0, 0.0), (11.0, 4.0), (14.0, 14.0)], 1.0)
        .shell(1.6)
        .minus(above_tatters(7.0, 5.0));
    remains.add(husk, FLESH.lighter(-0.1));
    for (x, roll) in [(-19.0, -25.0), (17.0, 35.0)] {
        let shred = egg([0.0; 3], [7.0, 4.0, 5.0]).placed(Place::at([x, 2.0, 17.0]).rolled(roll));
        remains.add(shred, CAP).paint(spots(4.0, 1.6), FLESH);
    }
    if time == 1.0 {
        return model;
    }
    let (reach, mut random) = (16.0 + 50.0 * time.sqrt(), Random::new(3));
    let cloud = model.piece(Place::at([0.0, 26.0 + 14.0 * time, 0.0]));
    for _ in 0..46 {
        let out = random.between(0.05, 1.0).sqrt();
        // The hot middle of the cloud is kept in front.
        let centre = (scatter(&mut random, 1.0).with_z(0.0).normalize() * vec3(1.0, 0.8, 0.0)
            - Vec3::Z)
            * reach
            * out;
        let radius = random.between(10.0, 17.0) * (1.25 - 0.35 * out - 1.25 * time * time);
        let puff = ball(centre, radius).rippled(0.14 * radius.abs(), |at| noise(at / 4.5));
        if radius > 1.0 {
            cloud.add(
                puff,
                if time + out < 0.85 {
                    GLOW.lighter(0.3)
                } else {
                    SPORES.lighter(0.5 - 0.35 * (time + out))
                },
            );
        }
    }
    motes(&mut model, Vec3::Y * 40.0, reach + 8.0, 40, GLOW);
    if time < 0.6 {
        splinters(&mut model, Vec3::Y * 26.0, reach + 16.0, 14, CAP);
    }
    model
}
