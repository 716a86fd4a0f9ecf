//! The hound: a gaunt wolf with a ridge of ice. It warns by crouching, with its jaws open and the ice alight.

use glam::{Vec3, vec3};

use super::Action;
use super::effects::splinters;
use super::studio::pattern::{patches, stripes};
use super::studio::rig::{Limb, footfall, turned};
use super::studio::solid::{ball, crystal, egg, joint, layer, limb, region, stencil};
use super::studio::surface::{BONE, CLOTH, DARK, FROST, GULLET, ICE};
use super::studio::{Model, Piece, Place, Solid, Surface};
use crate::sprites::kit::SIDES;
use crate::toolkit::motion::wave;
use crate::toolkit::{Ramp, Shape};

const COAT: Ramp = Ramp::new(0x0c_0e24, 0x4c_5c88, 0xe8_f4fc);
const FUR: Surface = Surface::matt(COAT, 0.5);
const RUFF: Surface = Surface::matt(COAT, 0.9);
const FANG: Surface = BONE.lighter(0.35);

#[derive(Clone, Copy)]
struct Pose {
    /// The middle of the trunk.
    body: Place,
    head: Place,
    /// How far the jaw is open, in degrees.
    gape: f32,
    /// The left and right fore paws, then the hind paws.
    paws: [Vec3; 4],
    /// How far the tail is raised, in degrees.
    tail: f32,
    /// The length of the ice on its back, as a share of the usual.
    hackles: f32,
    ice: Surface,
    eyes: Surface,
}

/// The hound in one frame.
pub fn model(action: Action) -> Model {
    let standing = Pose {
        body: Place::at([0.0, 29.0, -3.0]).pitched(-5.0),
        head: turned(vec3(0.0, 36.0, 21.0), [10.0, 0.0, 0.0]),
        gape: 20.0,
        paws: paws([10.5, 2.0, 11.0], [6.0, 2.0, -21.0]),
        tail: -25.0,
        hackles: 1.0,
        ice: ICE,
        eyes: FROST.lighter(0.18),
    };
    let hurt = Pose {
        body: turned(vec3(0.0, 31.0, -6.0), [-20.0, 0.0, 8.0]),
        head: turned(vec3(3.0, 45.0, 14.0), [-22.0, 28.0, 14.0]),
        gape: 36.0,
        paws: paws([11.0, 12.0, 16.0], [8.0, 2.0, -19.0]),
        tail: -50.0,
        eyes: DARK,
        ..standing
    };
    match action {
        Action::Watch => build(standing),
        Action::Walk(phase) => build(running(standing, phase)),
        Action::WindUp => build(Pose {
            body: Place::at([0.0, 25.0, -6.0]).pitched(14.0),
            head: turned(vec3(0.0, 29.0, 20.0), [0.0; 3]),
            gape: 46.0,
            paws: paws([17.0, 2.0, 17.0], [10.0, 2.0, -19.0]),
            tail: 35.0,
            hackles: 1.9,
            ice: FROST,
            ..standing
        }),
        Action::Strike => build(Pose {
            body: Place::at([0.0, 44.0, -3.0]).pitched(-13.0),
            head: turned(vec3(0.0, 55.0, 22.0), [-2.0, 0.0, 0.0]).scaled(1.1),
            gape: 58.0,
            paws: paws([24.0, 38.0, 32.0], [15.0, 24.0, -42.0]),
            tail: 15.0,
            hackles: 1.5,
            ice: FROST,
            ..standing
        }),
        Action::Pain => build(hurt),
        Action::Die(time) => dying(hurt, time),
    }
}

fn paws(fore: [f32; 3], hind: [f32; 3]) -> [Vec3; 4] {
    let mirror = vec3(-1.0, 1.0, 1.0);
    [mirror * Vec3::from(fore), fore.into(), mirror * Vec3::from(hind), hind.into()]
}

/// A gallop: the fore paws land nearly together, and then the hind.
fn running(standing: Pose, phase: f32) -> Pose {
    let lags = [0.0, 0.16, 0.62, 0.5];
    let rise = wave(phase + 0.15);
    Pose {
        body: Place::at([0.0, 28.0 + rise, -3.0]).pitched(-2.0 - 6.0 * rise),
        head: turned(vec3(0.0, 35.0 + 3.0 * rise, 23.0), [8.0, 0.0, 0.0]),
        gape: 28.0 + 6.0 * rise,
        paws: std::array::from_fn(|leg| standing.paws[leg] + footfall(phase + lags[leg], 13.0)),
        tail: -12.0 * rise,
        ..standing
    }
}

/// It rears, swings side-on and drops, and its ice shatters.
fn dying(hurt: Pose, time: f32) -> Model {
    let fall = (1.2 * time).min(1.0);
    let sink = fall * fall;
    let head = vec3(3.0, 45.0, 14.0).lerp(vec3(0.0, 10.0, 22.0), sink * time);
    let sprawl = paws([13.0, 2.0, 27.0], [13.0, 2.0, -34.0]);
    let pose = Pose {
        body: turned(vec3(0.0, 32.0 - 24.0 * sink, -5.0), [-26.0 * (1.0 - fall), 0.0, 25.0 * fall]),
        head: turned(head, [-35.0 + 28.0 * sink, 20.0 - 40.0 * fall, 20.0]),
        gape: 45.0 - 25.0 * time,
        paws: std::array::from_fn(|leg| hurt.paws[leg].lerp(sprawl[leg], sink)),
        tail: -40.0 + 35.0 * fall,
        hackles: 1.0 - 0.45 * time,
        ..hurt
    };
    let mut model = build(pose).placed(Place::ORIGIN.yawed(20.0 + 55.0 * fall.sqrt()));
    if time < 0.7 {
        splinters(&mut model, Vec3::Y * (38.0 - 40.0 * sink), 27.0 + 26.0 * time, 12, ICE);
    }
    model
}

fn build(pose: Pose) -> Model {
    let mut model = Model::default();
    trunk(model.piece(pose.body), pose);
    let neck = limb(&[
        joint(pose.body.point([0.0, 2.0, 12.0]), 8.0),
        joint(pose.head.point([0.0, -1.0, -4.0]), 6.5),
    ]);
    shaggy(model.piece(Place::ORIGIN), neck, FUR.lighter(0.1));
    head(model.piece(pose.head.scaled(1.15)), pose);
    let tail = limb(&[
        [0.0, 0.0, 0.0, 2.0],
        [0.0, -1.0, -8.0, 3.6],
        [1.0, 0.0, -14.0, 3.0],
        [2.0, 4.0, -21.0, 0.6],
    ]);
    let root = model.piece(pose.body.moved([0.0, 4.0, -20.0]).pitched(pose.tail));
    root.add(tail, FUR)
        .paint(region(|at| at.z + 13.0), RUFF)
        .mark(patches([1.5, 1.5, 5.0], 0.2), -0.12);
    for (index, paw) in pose.paws.into_iter().enumerate() {
        leg(&mut model, pose.body.on(SIDES[index % 2]), paw, index >= 2);
    }
    model
}

fn shaggy(piece: &mut Piece, solid: Solid, fur: Surface) {
    piece.add(solid, fur).mark(patches([1.6, 4.0, 2.2], 0.25), -0.11);
}

fn trunk(trunk: &mut Piece, pose: Pose) {
    let waist = limb(&[[0.0, 2.0, 0.0, 5.5], [0.0, 4.0, -9.0, 3.6], [0.0, 2.0, -16.0, 5.6]]);
    let flank = region(|at| (at.y - 4.0).max((at.z - 2.0).abs() - 7.5));
    trunk
        .add(egg([0.0, 0.0, 7.0], [10.0, 10.5, 12.5]).blend(waist, 4.0), FUR)
        .mark(layer(6.0, 20.0), -0.1)
        .mark(patches([2.0, 1.6, 4.0], 0.3), -0.1)
        .mark(flank.clone(), 0.12)
        .mark(stripes(vec3(0.0, -0.25, 1.0), 3.2).within(flank), -0.34);
    for (x, y, z) in [(0.0, -13.0, 17.0), (4.0, -10.0, 18.0), (8.0, -5.0, 17.0)] {
        trunk.add(
            limb(&[[0.6 * x, y + 10.0, z, 4.0], [x, y, z, 0.4]]).paired(),
            RUFF.lighter(-0.06),
        );
    }
    for (y, z, length) in [
        (8.0, 11.0, 15.0),
        (8.0, 4.0, 14.0),
        (6.0, -3.0, 11.0),
        (5.0, -10.0, 9.0),
        (5.0, -16.0, 8.0),
    ] {
        let (foot, length) = (vec3(0.0, y - 2.0, z), length * pose.hackles + 2.0);
        trunk.add(
            crystal(foot, foot + length * vec3(0.0, 0.95, -0.35), 1.2 + 1.4 * pose.hackles),
            pose.ice,
        );
    }
    for (foot, way) in [
        (vec3(4.0, 5.0, 10.0), vec3(0.45, 0.95, -0.25)),
        (vec3(7.0, 3.0, 11.0), vec3(0.8, 0.55, -0.25)),
    ] {
        trunk.add(
            crystal(foot, foot + 14.0 * pose.hackles * way, 2.0 * pose.hackles).paired(),
            pose.ice,
        );
    }
}

fn head(head: &mut Piece, pose: Pose) {
    for (y, x) in [(1.0, 12.0), (-4.0, 12.5), (-9.0, 9.0)] {
        head.add(limb(&[[4.0, 0.4 * y - 1.0, -1.0, 3.6], [x, y - 1.0, -5.0, 0.4]]).paired(), RUFF);
    }
    let muzzle = limb(&[[0.0, -0.5, 4.0, 4.4], [0.0, -1.5, 14.0, 2.9]]).within(layer(-3.6, 9.0));
    let eye = Shape::polygon(&[(1.9, 2.0), (6.0, 5.2), (6.0, 2.2), (4.0, 1.3)]);
    head.add(egg([0.0, 1.0, 0.0], [7.8, 6.6, 7.5]).blend(muzzle, 2.5), FUR.lighter(0.08))
        .paint(layer(-9.0, 0.2), RUFF)
        .paint(region(|at| 9.0 - at.z), RUFF.lighter(-0.12))
        .mark(region(|at| (at.x.abs() - 1.4).max(1.0 - at.y)), -0.16)
        .paint(stencil(eye.grown(0.9)).paired().within(region(|at| at.z - 8.0)), DARK)
        .paint(stencil(eye).paired().within(region(|at| at.z - 8.0)), pose.eyes);
    head.add(egg([0.0, 0.0, 16.0], [2.3, 1.6, 1.8]), DARK.lighter(0.1));
    let ear = limb(&[[4.8, 5.0, -2.0, 3.0], [7.4, 12.5, -3.5, 0.5]]);
    head.add(ear.paired(), FUR).paint(egg([6.0, 8.5, 0.0], [1.2, 2.8, 3.0]).paired(), GULLET);
    for (x, z, length) in [(2.3, 14.0, 4.4), (3.1, 10.0, 2.2), (3.6, 6.8, 2.0)] {
        head.add(limb(&[[x, -3.0, z, 1.0], [x, -3.0 - length, z, 0.45]]).paired(), FANG);
    }
    head.add(ball([0.0, -4.0, 2.0], 3.8), GULLET);
    let hinge = Place::at([0.0, -4.0, 1.0]).pitched(pose.gape);
    let jaw = limb(&[[0.0, -1.0, 0.0, 4.4], [0.0, -0.8, 12.5, 2.4]]).within(layer(-9.0, 0.0));
    head.add(jaw.placed(hinge), RUFF).paint(layer(-0.4, 1.0).placed(hinge), GULLET.lighter(0.1));
    head.add(egg([0.0, 0.2, 7.0], [1.6, 0.9, 5.0]).placed(hinge), CLOTH);
    for (x, z, length) in [(1.7, 12.8, 3.2), (2.6, 8.5, 2.0)] {
        head.add(limb(&[[x, 0.0, z, 0.9], [x, length, z, 0.45]]).paired().placed(hinge), FANG);
    }
}

/// A hind leg has a thick thigh and a long hock. Elbows bend backwards, and knees forwards.
fn leg(model: &mut Model, body: Place, paw: Vec3, is_hind: bool) {
    let (root, above_paw, bend, girth) = if is_hind {
        ([4.5, 1.0, -16.0], vec3(0.0, 8.0, -3.5), Vec3::Z, 5.2)
    } else {
        ([8.0, -1.0, 10.0], vec3(0.0, 4.0, -1.0), vec3(0.0, -0.4, -1.0), 5.0)
    };
    let Limb { upper, lower, end } = Limb::reaching(body.point(root), paw + above_paw, 12.5, bend);
    shaggy(model.piece(upper), limb(&[[0.0, 0.0, 0.0, girth], [0.0, -12.5, 0.0, 2.5]]), FUR);
    model.piece(lower).add(limb(&[[0.0, 0.0, 0.0, 2.5], [0.0, -12.5, 0.0, 1.7]]), FUR);
    let foot = model.piece(Place::at(end - above_paw));
    let pastern = limb(&[joint(above_paw, 1.9), joint(Vec3::ZERO, 1.8)]);
    foot.add(pastern.blend(egg([0.0, 0.0, 1.5], [3.2, 2.2, 3.8]), 1.5), RUFF.lighter(-0.1));
    for x in [-2.2, 0.0, 2.2] {
        foot.add(limb(&[[x, 0.0, 4.0, 0.9], [1.3 * x, -1.6, 7.0, 0.4]]), FUR.lighter(-0.25));
    }
}
