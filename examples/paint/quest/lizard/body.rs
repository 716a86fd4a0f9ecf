//! The parts of the lizard warrior.

use crate::quest::rig::{Arm, Place, both_halves, joint};
use crate::sprites::kit::fire::FLAME;
use crate::sprites::kit::material::{BONE, BRASS, CLOTH, IRON, STEEL, WOOD};
use crate::sprites::kit::shapes::between;
use crate::sprites::kit::{Figure, Material, SIDES, Solid};
use crate::toolkit::{Point, Ramp, palette};

/// Green scales.
pub const HIDE: Material = Material::glossy(Ramp::new(0x06_1c20, 0x38_8c3c, 0xd4_f484), 0.54, 0.2);
/// The pale plates of the belly and jaw.
pub const BELLY: Material = Material::matt(Ramp::new(0x28_2418, 0xb4_ac58, 0xfc_f8c0), 0.62);
const FRILL: Material = Material::matt(Ramp::new(0x40_0c18, 0xe4_5420, 0xff_e070), 0.56);
const LEATHER: Material = Material::matt(palette::WALNUT, 0.46);

/// What the face shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    /// Eyes shut.
    Senseless,
    /// Eyes narrowed and teeth bared.
    Wary,
    /// Jaws wide.
    Snapping,
    /// Jaws wide and frill spread.
    Furious,
}

/// Adds a piece of the animal with a mottle that suggests scales.
fn scaly(figure: &mut Figure, solid: &Solid, shade: f32) {
    let solid = solid.within(&figure.above_ground());
    figure.add(&solid, HIDE.lighter(shade));
    figure.roughen(&solid.shape, (2.2, 2.2), 0.07);
}

/// A tail that curls up on the right, with its tip moved sideways by `swing`.
pub fn tail(figure: &mut Figure, ground: Place, swing: f32) {
    let tip = (35.0 + 2.0 * swing, -27.0, 0.7);
    let spine = [(2.0, -17.0, 7.0), (18.0, -8.0, 5.5), (29.0, -9.0, 4.0), (34.5, -17.0, 2.6), tip];
    scaly(figure, &ground.limb(&spine), -0.1);
}

/// A bowed leg from the hip to the clawed sole at `foot`.
pub fn leg(figure: &mut Figure, hip: Point, foot: Place) {
    let (knee, ankle) = (foot.point((4.0, -17.0)), foot.point((0.0, -5.0)));
    scaly(figure, &Solid::limb(&[joint(knee, 4.6), joint(ankle, 3.0)]), -0.08);
    scaly(figure, &Solid::limb(&[joint(hip, 7.0), joint(knee, 5.2)]), -0.02);
    for x in [-5.0, 6.0, 0.5] {
        figure.add(&foot.limb(&[(0.0, -5.0, 2.6), (x, -2.8, 2.0)]), HIDE);
        figure.add(&foot.limb(&[(x, -2.6, 1.4), (1.3 * x, -0.6, 0.6)]), BONE);
    }
}

/// The trunk. Its spiny hump rises behind the head, which is what makes the animal look hunched.
pub fn torso(figure: &mut Figure, chest: Place) {
    for (x, y) in both_halves(&[(5.0, -23.0), (12.0, -19.0)]) {
        figure.add(&chest.limb(&[(x, y, 3.0), (1.45 * x, y - 9.0, 0.5)]), FRILL.lighter(-0.1));
    }
    scaly(figure, &chest.ball((0.0, -9.0), (19.0, 17.0)), -0.12);
    scaly(figure, &chest.ball((0.0, 4.0), (14.5, 16.0)), -0.02);
    let belly = chest.ball((0.0, 5.0), (9.0, 14.0));
    figure.blend(&belly, BELLY);
    for y in [-1.0, 3.0, 7.0, 11.0] {
        let plate = chest.stroke(&[(-9.0, y - 1.0), (0.0, y + 0.5), (9.0, y - 1.0)], 1.05);
        figure.groove(&plate.within(&belly.shape), 0.2);
    }
    figure.add(&chest.limb(&[(14.0, -8.0, 1.8), (-11.0, 14.0, 1.8)]), LEATHER);
    let rag = [(-7.0, 16.0), (7.0, 16.0), (6.0, 26.0), (2.0, 24.0), (-1.0, 27.0), (-6.0, 25.0)];
    figure.add(&chest.plate(&rag, 2.0), CLOTH);
    figure.add(&chest.limb(&[(-11.0, 15.0, 2.2), (0.0, 17.0, 2.2), (11.0, 15.0, 2.2)]), LEATHER);
    figure.add(&chest.ball((0.0, 17.0), (3.2, 3.0)), BRASS);
}

/// Armour for the shoulder that has no weapon to guard it.
pub fn shoulder_plate(figure: &mut Figure, chest: Place) {
    figure.add(&chest.limb(&[(21.0, -14.0, 2.6), (28.0, -22.0, 0.5)]), BONE);
    let plate = [(11.0, -15.0), (19.0, -18.0), (26.0, -13.0), (28.0, -4.0), (15.0, -6.0)];
    figure.add(&chest.plate(&plate, 4.0), IRON.lighter(0.06));
    figure.add(&chest.limb(&[(15.0, -6.0, 1.1), (27.0, -4.0, 1.1)]), BRASS);
}

/// An arm as far as the wrist, with a leather guard.
pub fn arm(figure: &mut Figure, shoulder: Point, Arm { elbow, hand }: Arm) {
    scaly(figure, &Solid::limb(&[joint(shoulder, 6.2), joint(elbow, 4.2), joint(hand, 3.2)]), 0.0);
    let guard = [joint(between(elbow, hand, 0.5), 4.2), joint(between(elbow, hand, 0.7), 3.8)];
    figure.add(&Solid::limb(&guard), LEATHER);
}

/// A clawed hand. It is apart from the arm so that it can close over the cleaver.
pub fn hand(figure: &mut Figure, arm: Arm) {
    let hand = Place::aimed(arm.hand, arm.elbow);
    figure.add(&hand.ball((0.0, 0.0), (4.4, 4.2)), HIDE.lighter(0.06));
    for x in [-3.0, 0.0, 3.0] {
        figure.add(&hand.limb(&[(x, 2.5, 1.2), (1.15 * x, 6.5, 0.5)]), BONE);
    }
}

/// A wedge of a head, thrust at the viewer.
pub fn head(figure: &mut Figure, head: Place, mood: Mood) {
    let halves = SIDES.map(|side| head.on(side));
    let (spread, gape) = match mood {
        Mood::Senseless => (0.6, 0.0),
        Mood::Wary => (0.68, 3.0),
        Mood::Snapping => (0.74, 8.0),
        Mood::Furious => (1.12, 10.0),
    };
    for half in halves {
        frill(figure, half.scaled(spread));
    }
    let jaw = both_halves(&[(10.5, 2.0), (8.0, 10.0 + gape), (4.0, 14.0 + gape)]);
    figure.add(&head.plate(&jaw, 2.5), BELLY);
    let mouth = both_halves(&[(9.0, 3.0), (6.5, 9.0 + gape), (3.0, 11.5 + gape)]);
    figure.fill(&head.polygon(&mouth), CLOTH.ramp, 0.12);
    if gape > 4.0 {
        figure.blend(&head.limb(&[(0.0, 12.0, 2.6), (1.0, 11.0 + gape, 1.6)]), CLOTH.lighter(0.1));
    }
    for (x, y) in both_halves(&[(7.5, 5.5), (5.0, 9.0), (2.0, 10.0)]) {
        let length = 2.0 + gape.min(6.0) / 2.5;
        figure.blend(&head.limb(&[(x, y, 1.4), (0.92 * x, y + length, 0.5)]), BONE.lighter(0.2));
    }
    let skull = both_halves(&[(5.0, -11.0), (11.0, -6.0), (11.5, 2.0), (7.0, 7.0), (4.0, 11.0)]);
    figure.add(&head.plate(&skull, 4.0), HIDE.lighter(0.06));
    figure.blend(&head.limb(&[(0.0, -3.0, 2.5), (0.0, 6.0, 4.6)]), HIDE.lighter(0.14));
    figure.add(&head.limb(&[(0.0, -8.0, 2.0), (0.0, -16.0, 0.5)]), FRILL);
    for half in halves {
        figure.fill(&half.oval((2.3, 7.0), (0.9, 1.1)), HIDE.ramp, 0.08);
        eye(figure, half, mood);
    }
}

/// One side of the frill: skin stretched between spines.
fn frill(figure: &mut Figure, half: Place) {
    let tips = [(8.0, -20.0), (20.0, -14.0), (25.0, -2.0), (22.0, 10.0), (12.0, 18.0)];
    for pair in tips.windows(2) {
        let slack = between((0.0, 0.0), between(pair[0], pair[1], 0.5), 0.84);
        let skin = half.polygon(&[(0.0, 0.0), pair[0], slack, pair[1]]);
        figure.fill(&skin, FRILL.ramp, 0.5);
        figure.mark(&skin.within(&half.oval((0.0, 0.0), (17.0, 15.0))), 0.32);
    }
    for tip in tips {
        figure.blend(&half.limb(&[(0.0, 0.0, 1.3), joint(tip, 0.8)]), FRILL.lighter(-0.24));
    }
}

fn eye(figure: &mut Figure, half: Place, mood: Mood) {
    if mood == Mood::Senseless {
        figure.groove(&half.stroke(&[(4.0, -2.5), (6.5, -1.0), (9.5, -2.5)], 1.3), 0.5);
        return;
    }
    let eye = half.oval((6.6, -2.4), (3.2, 2.7));
    figure.fill(&eye.grown(0.9), HIDE.ramp, 0.1);
    figure.fill(&eye, FLAME, 0.66);
    figure.fill(&half.stroke(&[(6.4, -4.0), (6.4, -0.8)], 1.2), HIDE.ramp, 0.0);
    figure.blend(&half.limb(&[(3.0, -3.6, 1.2), (10.0, -7.0, 1.8)]), HIDE.lighter(-0.1));
}

/// A chipped cleaver, placed by its grip, with its edge to the left.
pub fn cleaver(figure: &mut Figure, grip: Place) {
    figure.add(&grip.limb(&[(0.0, 7.0, 1.9), (0.0, -9.0, 1.7)]), WOOD);
    let outline = [(-11.0, -7.0), (-13.5, -22.0), (-13.0, -37.0), (3.0, -34.0), (2.5, -7.0)];
    let chip = grip.polygon(&[(-15.0, -26.0), (-10.0, -23.5), (-15.0, -21.5)]);
    let blade = grip.polygon(&outline).minus(&chip);
    figure.add(&Solid::cushion(blade.clone(), 1.5), STEEL.lighter(-0.08));
    figure.stain(&blade, palette::RUST, (4.0, 4.0), 0.36);
    figure.fill(&grip.stroke(&outline[..3], 6.0).within(&blade), STEEL.ramp, 0.9);
    figure.add(&grip.limb(&[(2.0, -8.0, 1.3), (2.5, -33.5, 1.3)]), IRON);
    figure.fill(&grip.oval((-3.0, -29.5), (1.8, 1.8)), IRON.ramp, 0.1);
}
