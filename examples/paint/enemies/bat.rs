//! The bat: all wings, ears and fangs. It warns by shrieking, with its wings thrown wide and flushed with fire.

use glam::{Vec3, vec3};

use super::Action;
use super::effects::motes;
use super::studio::pattern::patches;
use super::studio::rig::turned;
use super::studio::solid::{ball, egg, joint, limb, stencil, web};
use super::studio::surface::{BONE, DARK, FIRE, GULLET};
use super::studio::{Model, Piece, Place, Surface};
use crate::sprites::kit::SIDES;
use crate::toolkit::motion::wave;
use crate::toolkit::{Ramp, Shape};

const FUR: Surface = Surface::matt(Ramp::new(0x14_0a20, 0x68_4874, 0xdc_b8c4), 0.64);
const SKIN: Surface = Surface::matt(Ramp::new(0x28_0a28, 0xb0_4458, 0xff_bc94), 0.66);
/// The height at which it flies.
const HEIGHT: f32 = 61.0;

#[derive(Clone, Copy)]
struct Pose {
    body: Place,
    /// How far the wings are raised at the shoulder, and again at the wrist, in degrees.
    flap: [f32; 2],
    /// How far the wings are swept back, in degrees.
    sweep: f32,
    /// Half the height of the mouth.
    gape: f32,
    eyes: Surface,
    wings: Surface,
}

/// The bat in one frame.
pub fn model(action: Action) -> Model {
    let at = |rise: f32, angles: [f32; 3]| turned(Vec3::Y * (HEIGHT + rise), angles);
    let hovering = Pose {
        body: at(0.0, [12.0, 0.0, 0.0]),
        flap: [12.0, -14.0],
        sweep: 30.0,
        gape: 1.5,
        eyes: FIRE,
        wings: SKIN,
    };
    let hurt = Pose {
        body: at(2.0, [-20.0, 15.0, 24.0]),
        flap: [35.0, -75.0],
        gape: 2.4,
        eyes: DARK,
        ..hovering
    };
    match action {
        Action::Watch => build(hovering),
        Action::Walk(phase) => {
            let flap = [4.0 + 42.0 * wave(phase + 0.25), 24.0 * wave(phase) - 10.0];
            build(Pose { body: at(-2.0 * wave(phase + 0.25), [22.0, 0.0, 0.0]), flap, ..hovering })
        }
        Action::WindUp => {
            let body = at(4.0, [-4.0, 0.0, 0.0]).scaled(1.12);
            let (eyes, wings) = (FIRE.lighter(0.3), FIRE.lighter(-0.12));
            build(Pose { body, flap: [30.0, 4.0], sweep: 30.0, gape: 3.0, eyes, wings })
        }
        Action::Strike => {
            let body = at(-2.0, [24.0, 0.0, 0.0]).moved([0.0, 4.0, 4.0]).scaled(1.15);
            build(Pose { body, flap: [18.0, 14.0], sweep: 48.0, gape: 3.2, ..hovering })
        }
        Action::Pain => build(hurt),
        Action::Die(time) => {
            // It tumbles, and lands on its side with one wing crumpled over it.
            let fall = (1.17 * time).min(1.0);
            let body =
                at((5.0 - HEIGHT) * fall * fall, [-20.0 + 12.0 * fall, 0.0, 30.0 + 245.0 * fall]);
            let flap = [55.0 - 115.0 * time * time, -60.0 + 20.0 * time];
            let mut model = build(Pose { body, flap, sweep: 0.0, ..hurt });
            if time < 0.6 {
                motes(&mut model, Vec3::Y * (HEIGHT - 12.0 * time), 16.0 + 24.0 * time, 10, FUR);
            }
            model
        }
    }
}

fn build(pose: Pose) -> Model {
    let mut model = Model::default();
    let body = model.piece(pose.body);
    body.add(egg([0.0, -1.0, 0.0], [5.2, 7.5, 4.8]), FUR)
        .mark(egg([0.0, 0.0, 4.0], [3.4, 5.5, 3.0]), 0.2)
        .mark(patches([1.3, 3.0, 1.3], 0.25), -0.12);
    body.add(limb(&[[2.5, -6.0, 0.0, 1.6], [4.0, -10.5, 1.0, 0.9]]).paired(), FUR);
    for x in [2.8, 5.4] {
        body.add(limb(&[[4.0, -10.5, 1.0, 0.8], [x, -13.5, 2.5, 0.5]]).paired(), BONE);
    }
    // The head keeps looking ahead when the body leans into its flight.
    let up = pose.body.direction(Vec3::Y).normalize();
    head(
        model.piece(pose.body.moved([0.0, 6.5, 2.5]).pitched(-58.0 * up.z.max(0.0)).scaled(1.15)),
        pose,
    );
    for side in SIDES {
        wing(model.piece(pose.body.on(side)), pose);
    }
    model
}

fn head(head: &mut Piece, pose: Pose) {
    let eye = Shape::polygon(&[(1.2, 0.6), (5.0, 3.2), (4.8, 0.4), (3.0, -0.2)]);
    let mouth = egg([0.0, -2.4 - 0.5 * pose.gape, 5.0], [3.6, pose.gape, 4.0]);
    let jowls = egg([0.0, -2.0 - 0.4 * pose.gape, 2.0], [4.6, 2.6 + 0.7 * pose.gape, 4.0]);
    head.add(egg([0.0, 0.5, 0.0], [6.4, 5.2, 5.4]).blend(jowls, 1.5), FUR.lighter(0.06))
        .paint(stencil(eye.grown(0.8)).paired(), DARK)
        .paint(stencil(eye).paired(), pose.eyes.lighter(0.1))
        .paint(mouth, GULLET);
    head.add(egg([0.0, -0.6, 5.6], [1.6, 1.3, 1.5]), SKIN.lighter(0.1));
    head.add(limb(&[[2.3, -2.4, 5.8, 0.9], [2.3, -4.6, 6.0, 0.45]]).paired(), BONE.lighter(0.35));
    let ear = limb(&[[3.8, 3.5, -0.5, 2.2], [5.6, 7.5, -0.5, 2.6], [7.6, 13.5, -1.0, 0.4]]);
    let hollow = limb(&[[4.4, 4.8, 2.0, 1.4], [5.7, 7.6, 2.0, 1.8], [6.9, 11.0, 0.6, 0.8]]);
    head.add(ear.paired(), FUR).paint(hollow.paired(), SKIN.lighter(0.1));
}

/// Skin between an arm and three fingers, with a scallop cut from each span.
fn wing(wing: &mut Piece, pose: Pose) {
    let arm = Place::at([3.5, 2.0, -1.0]).yawed(pose.sweep).rolled(-pose.flap[0]);
    let hand = arm.moved([12.0, 5.0, 0.0]).yawed(-12.0).rolled(-pose.flap[1]);
    let (shoulder, wrist, hip) = (arm.origin(), hand.origin(), vec3(3.0, -8.0, -1.0));
    let tips =
        [[20.0, -2.0, 0.0], [13.5, -12.0, -3.0], [2.0, -16.0, -5.0]].map(|tip| hand.point(tip));
    wing.add(web(shoulder, wrist, hip), pose.wings.lighter(-0.08));
    for (from, to) in [(tips[0], tips[1]), (tips[1], tips[2]), (tips[2], hip)] {
        let (middle, span) = (from.midpoint(to), from.distance(to));
        let scallop = ball(middle + (middle - wrist).normalize() * 0.42 * span, 0.62 * span);
        wing.add(web(wrist, from, to).minus(scallop), pose.wings).mark(ball(wrist, 7.0), -0.1);
    }
    wing.add(
        limb(&[joint(shoulder, 2.0), joint(arm.point([6.0, 1.0, 0.0]), 1.3), joint(wrist, 1.4)]),
        FUR,
    );
    for tip in tips {
        wing.add(limb(&[joint(wrist, 1.1), joint(tip, 0.6)]), FUR.lighter(-0.05));
    }
    wing.add(limb(&[joint(wrist, 1.0), joint(hand.point([-0.5, 4.5, 1.5]), 0.4)]), BONE);
}
