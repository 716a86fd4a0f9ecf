//! The lizard's parts.

use glam::{Vec3, vec3};

use crate::enemies::studio::pattern::{above_tatters, folds, patches, spots, stripes};
use crate::enemies::studio::rig::{Build, Limb, Skeleton};
use crate::enemies::studio::solid::{
    ball, egg, joint, lathe, layer, limb, plate, region, ring, stencil, web,
};
use crate::enemies::studio::surface::{
    BONE, BRASS, CLOTH, DARK, FIRE, GULLET, IRON, LEATHER, WOOD,
};
use crate::enemies::studio::{Model, Piece, Place, Solid, Surface};
use crate::sprites::kit::{SIDES, material};
use crate::toolkit::{Ramp, Shape, palette};

/// Its scales.
pub const HIDE: Surface = Surface::glossy(Ramp::new(0x06_1c20, 0x38_8c3c, 0xd4_f484), 0.54, 0.2);
/// Its proportions.
pub const BUILD: Build =
    Build { head: [0.0, 43.0, 6.0], shoulder: [16.0, 27.0, 0.0], hip: 8.0, arm: 16.0, leg: 17.0 };
const BELLY: Surface = Surface::matt(Ramp::new(0x28_2418, 0xb4_ac58, 0xfc_f8c0), 0.66);
const FRILL: Surface = Surface::matt(Ramp::new(0x40_0c18, 0xe4_5420, 0xff_e070), 0.58);
const BLADE: Surface = Surface::matt(material::STEEL.ramp, 0.58);
const CLAW: Surface = BONE.lighter(0.25);

/// What shows in the eyes, the jaw and the frill.
#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    /// Asleep or dead.
    Senseless,
    /// Grinning, with the frill folded.
    Wary,
    /// Hissing, with the frill wide open.
    Furious,
    /// Biting, with the frill blown back.
    Snapping,
    /// Crying out, with its eyes shut.
    Wincing,
}

/// The whole lizard. `swish` swings the tail, from -1 to 1.
pub fn assemble(skeleton: &Skeleton, mood: Mood, swish: f32) -> Model {
    let mut model = Model::default();
    trunk(model.piece(skeleton.trunk));
    hips(model.piece(skeleton.pelvis), swish);
    let head_piece = model.piece(skeleton.head.scaled(1.15));
    head(head_piece, mood);
    frill(head_piece, mood);
    cleaver(model.piece(
        skeleton.weapon.yawed(if mood == Mood::Furious { 180.0 } else { 22.0 }).scaled(1.08),
    ));
    for (index, side) in SIDES.into_iter().enumerate() {
        arm(&mut model, skeleton.arms[index]);
        leg(&mut model, skeleton.legs[index], side);
    }
    model
}

fn scaly(piece: &mut Piece, solid: Solid) {
    piece.add(solid, HIDE).mark(spots(3.4, 1.3), -0.14);
}

fn trunk(trunk: &mut Piece) {
    let chest = egg([0.0, 22.0, 0.0], [15.5, 12.5, 11.5])
        .blend(egg([0.0, 7.0, 1.0], [10.5, 11.0, 9.0]), 4.0)
        .blend(limb(&[[0.0, 28.0, -1.0, 8.0], [0.0, 40.0, 1.0, 6.5]]), 3.0);
    let belly = stencil(Shape::polygon(&[
        (-5.0, 42.0),
        (5.0, 42.0),
        (9.5, 23.0),
        (6.0, 0.0),
        (-6.0, 0.0),
        (-9.5, 23.0),
    ]));
    let strap = region(|at| (0.75 * (at.y - 17.0) - 0.66 * at.x).abs() - 1.9);
    trunk
        .add(chest.clone(), HIDE)
        .mark(spots(3.4, 1.3), -0.14)
        .mark(stripes(0.4 * Vec3::Y, 2.6).within(region(|at| at.z + 3.0)), -0.12)
        .paint(belly.clone(), BELLY)
        .mark(stripes(Vec3::Y, 4.0).within(belly), -0.2);
    trunk.add(chest.shell(1.8).within(strap), LEATHER);
    for (y, z) in [(33.0, -8.0), (26.0, -11.0), (19.0, -11.0), (11.0, -8.5)] {
        trunk.add(limb(&[[0.0, y, z + 1.0, 2.6], [0.0, y + 3.0, z - 7.0, 0.4]]), FRILL);
    }
    let shoulder = Place::at(BUILD.shoulder).rolled(24.0);
    trunk.add(egg([0.0; 3], [9.0, 8.5, 9.0]).within(layer(0.0, 9.0)).placed(shoulder), IRON);
    trunk.add(ring([0.0; 3], [8.6, 8.6], 2.2).placed(shoulder), BRASS);
    trunk.add(
        limb(&[[1.0, 7.0, 0.0, 2.6], [3.0, 12.0, 0.0, 1.7], [2.0, 17.0, 0.0, 0.4]])
            .placed(shoulder),
        BONE,
    );
}

fn hips(hips: &mut Piece, swish: f32) {
    let path = [
        (0.0, -1.0, -3.0, 8.0),
        (3.0, -11.0, -15.0, 6.4),
        (12.0, -21.0, -26.0, 4.8),
        (24.0, -22.0, -33.0, 3.4),
        (32.0, -14.0, -37.0, 2.2),
        (33.0, -3.0, -38.0, 0.5),
    ];
    let tail = path.map(|(x, y, z, radius)| [swish * x, y, z, radius]);
    hips.add(limb(&tail), HIDE)
        .mark(spots(3.4, 1.3), -0.14)
        .mark(stripes(0.35 * Vec3::Z, 2.4), -0.12);
    for [x, y, z, radius] in &tail[1..4] {
        hips.add(
            limb(&[[*x, y + radius - 1.0, z - 1.5, 2.0], [*x, y + radius + 4.5, z - 4.0, 0.4]]),
            FRILL,
        );
    }
    let cloth = lathe(&[(11.0, 1.0), (13.5, -18.0)], 0.9).rippled(0.7, folds);
    hips.add(
        cloth
            .within(stencil(Shape::rect(-6.5, -20.0, 13.0, 22.0)))
            .within(above_tatters(-11.0, 4.0)),
        CLOTH,
    );
    hips.add(ring([0.0, 3.5, 1.0], [11.4, 9.8], 4.6), LEATHER);
    hips.add(egg([0.0, 3.0, 13.0], [3.8, 3.8, 2.0]), BRASS);
}

fn head(head: &mut Piece, mood: Mood) {
    let gape = match mood {
        Mood::Senseless => 4.0,
        Mood::Wary => 16.0,
        Mood::Wincing => 32.0,
        Mood::Furious | Mood::Snapping => 50.0,
    };
    let snout = egg([0.0, -2.0, 9.0], [7.4, 5.0, 11.5]).within(layer(-4.0, 9.0));
    head.add(egg([0.0, 1.5, 0.0], [11.0, 8.5, 10.0]).blend(snout, 3.0), HIDE.lighter(0.05))
        .mark(spots(3.4, 1.2).within(region(|at| at.z - 4.0)), -0.11)
        .paint(ball([2.2, 0.0, 18.6], 1.1).paired(), DARK)
        .mark(ball([6.4, 4.0, 6.4], 4.8).paired(), -0.3)
        .paint(region(|at| (at.y + 3.7).max(4.0 - at.z)), GULLET);
    let eyeball = ball([6.4, 4.0, 6.4], 3.6).paired();
    if matches!(mood, Mood::Senseless | Mood::Wincing) {
        head.add(eyeball, HIDE).paint(layer(2.8, 3.9), DARK);
    } else {
        let pupil = limb(&[[6.5, 1.5, 9.4, 0.8], [6.5, 6.0, 9.6, 0.8]])
            .blend(limb(&[[9.9, 1.5, 6.8, 0.7], [9.9, 6.0, 6.8, 0.7]]), 0.1);
        head.add(eyeball, FIRE.lighter(0.14)).paint(pupil.paired(), DARK);
    }
    head.add(
        limb(&[[2.4, 5.2, 10.0, 1.3], [6.5, 7.8, 8.6, 1.8], [10.5, 8.4, 4.0, 1.2]]).paired(),
        HIDE.lighter(-0.06),
    );
    for (y, z, length) in [(7.0, 6.0, 7.0), (9.0, 0.0, 9.0), (7.0, -6.0, 8.0)] {
        head.add(limb(&[[0.0, y, z, 2.2], [0.0, y + length, z - 3.5, 0.4]]), FRILL);
    }
    head.add(egg([0.0, -5.0, 3.0], [7.0, 4.0, 5.0]), GULLET);
    let hinge = Place::at([0.0, -4.5, 0.0]).pitched(gape);
    let jaw = egg([0.0, 0.0, 7.5], [8.2, 4.4, 12.0]).within(layer(-9.0, 0.0));
    head.add(jaw.placed(hinge), BELLY)
        .paint(egg([0.0, 0.6, 7.5], [7.0, 1.6, 10.8]).placed(hinge), GULLET);
    if gape > 20.0 {
        head.add(
            limb(&[[0.0, 0.0, 4.0, 2.2], [0.0, 1.6, 13.0, 1.9], [0.0, 1.0, 21.0, 0.7]])
                .placed(hinge),
            CLOTH.lighter(0.1),
        );
    }
    for (x, z, length) in [(1.4, 18.6, 1.8), (4.6, 16.0, 4.0), (6.6, 11.0, 2.6), (7.0, 7.0, 2.2)] {
        head.add(limb(&[[x, -3.6, z, 1.1], [x, -3.8 - length, z, 0.45]]).paired(), CLAW);
        let lower = limb(&[[x + 1.0, 0.0, z - 2.0, 0.9], [x + 1.0, 1.9, z - 2.0, 0.4]]);
        head.add(lower.paired().placed(hinge), CLAW);
    }
}

/// A fan of spines with skin between them, which folds back along the neck.
fn frill(head: &mut Piece, mood: Mood) {
    let (radius, back, skin) = match mood {
        Mood::Furious => (28.0, 9.0, Surface::Glowing(FRILL.ramp(), 0.52)),
        Mood::Snapping | Mood::Wincing => (19.0, 14.0, FRILL),
        Mood::Wary | Mood::Senseless => (15.5, 11.0, FRILL),
    };
    let hub = vec3(0.0, 0.0, -1.0);
    let rim = |degrees: f32, share: f32| {
        hub + share * Place::ORIGIN.rolled(degrees).point([0.0, radius, -back])
    };
    for degrees in [16.0, 43.0, 70.0, 97.0, 124.0] {
        let notch = rim(degrees + 13.5, 0.8);
        for edge in [degrees, degrees + 27.0] {
            head.add(web(hub, rim(edge, 0.96), notch).paired(), skin)
                .mark(ball(hub, 0.76 * radius).minus(ball(hub, 0.5 * radius)), 0.3);
        }
    }
    for degrees in [16.0, 43.0, 70.0, 97.0, 124.0, 151.0] {
        head.add(
            limb(&[joint(hub, 1.6), joint(rim(degrees, 1.1), 0.5)]).paired(),
            FRILL.lighter(-0.14),
        );
    }
}

fn arm(model: &mut Model, Limb { upper, lower, .. }: Limb) {
    scaly(
        model.piece(upper),
        limb(&[[0.0, 0.0, 0.0, 6.0], [0.0, -7.0, 0.0, 5.4], [0.0, -16.0, 0.0, 3.6]]),
    );
    let forearm = model.piece(lower);
    scaly(
        forearm,
        limb(&[
            [0.0, 0.0, 0.0, 3.8],
            [0.0, -4.0, 0.0, 4.3],
            [0.0, -13.0, 0.0, 2.8],
            [0.0, -16.0, 0.0, 4.0],
        ]),
    );
    forearm.add(lathe(&[(4.9, -6.0), (4.0, -12.0)], 1.0), LEATHER).paint(layer(-7.2, -5.0), BRASS);
    for turn in [0.0, 90.0, 180.0, 270.0] {
        let talon = limb(&[[0.0, -18.0, 2.8, 1.3], [0.0, -21.0, 3.8, 0.9], [0.0, -24.0, 2.6, 0.4]]);
        forearm.add(talon.placed(Place::ORIGIN.yawed(turn)), CLAW);
    }
}

/// It stands on its toes, so the ankle is well off the ground.
fn leg(model: &mut Model, Limb { upper, lower, end }: Limb, side: f32) {
    scaly(
        model.piece(upper),
        limb(&[[0.0, 0.0, 0.0, 6.6], [0.0, -7.0, 0.0, 8.0], [0.0, -17.0, 0.0, 4.6]]),
    );
    scaly(
        model.piece(lower),
        limb(&[[0.0, 0.0, 0.0, 4.4], [0.0, -5.0, -1.0, 5.2], [0.0, -17.0, 0.0, 2.8]]),
    );
    let foot = model.piece(Place::at(end).yawed(14.0 * side));
    scaly(foot, limb(&[[0.0, 0.0, 0.0, 3.0], [0.0, -6.0, 4.0, 3.2]]));
    for x in [-5.0, 0.0, 5.0] {
        foot.add(limb(&[[0.0, -6.0, 4.0, 2.4], [x, -6.5, 9.5, 2.2]]), HIDE);
        foot.add(limb(&[[1.1 * x, -6.2, 11.0, 1.5], [1.4 * x, -8.5, 15.0, 0.4]]), CLAW);
    }
}

/// A notched, rusty slab with its edge towards -x.
fn cleaver(cleaver: &mut Piece) {
    cleaver
        .add(limb(&[[0.0, -7.0, 0.0, 1.9], [0.0, 9.0, 0.0, 1.7]]), WOOD)
        .paint(layer(5.0, 8.0), BRASS);
    let outline = [
        (2.5, 7.0),
        (2.5, 34.0),
        (-14.0, 37.0),
        (-14.0, 27.0),
        (-11.0, 25.0),
        (-14.0, 23.5),
        (-13.0, 8.0),
    ];
    let blade = Shape::polygon(&outline).minus(&Shape::circle((-2.0, 30.0), 1.8));
    cleaver
        .add(plate(blade, 2.6), BLADE)
        .paint(patches([2.6; 3], 0.42), Surface::matt(palette::RUST, 0.58))
        .mark(region(|at| -at.x), -0.12)
        .paint(region(|at| at.x + 10.4), BLADE.lighter(0.4));
}
