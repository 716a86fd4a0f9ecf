//! The golem's parts.

use glam::Vec3;

use crate::enemies::studio::pattern::{above_tatters, cracks, folds, patches, stripes};
use crate::enemies::studio::rig::{Build, Limb, Skeleton};
use crate::enemies::studio::solid::{
    ball, block, boulder, egg, lathe, layer, limb, region, ring, stencil,
};
use crate::enemies::studio::surface::{BONE, BRASS, CLOTH, DARK, FIRE, IRON, STEEL, WOOD};
use crate::enemies::studio::{Model, Piece, Place, Solid, Surface};
use crate::sprites::kit::{SIDES, material};
use crate::toolkit::Shape;

/// What most of it is made of.
pub const STONE: Surface = Surface::Lit(material::ROCK);
/// Its proportions.
pub const BUILD: Build =
    Build { head: [0.0, 52.0, 14.0], shoulder: [31.0, 38.0, 0.0], hip: 13.0, arm: 22.0, leg: 17.5 };
const ARMOUR: Surface = IRON.lighter(-0.02);

/// The state of the furnace, which shows in the eyes, the mouth and the seams as well.
#[derive(Clone, Copy, PartialEq)]
pub enum Heat {
    /// Asleep or dead.
    Out,
    /// Awake.
    Burning,
    /// Hurt, with fire in every crack.
    Flickering,
    /// About to strike, with the hammer alight too.
    Blazing,
}

impl Heat {
    fn core(self) -> Surface {
        if self == Self::Out { DARK } else { self.fire().lighter(0.28) }
    }

    fn fire(self) -> Surface {
        match self {
            Self::Out => DARK,
            Self::Burning => FIRE.lighter(-0.08),
            Self::Flickering | Self::Blazing => FIRE.lighter(0.08),
        }
    }
}

/// The whole golem.
pub fn assemble(skeleton: &Skeleton, heat: Heat) -> Model {
    let mut model = Model::default();
    trunk(&mut model, skeleton.trunk, heat);
    belt(model.piece(skeleton.pelvis));
    head(model.piece(skeleton.head).landing([19.0, 16.0, 44.0], 24.0), heat);
    hammer(model.piece(skeleton.weapon).landing([-26.0, 38.0, 40.0], 14.0), heat);
    for (index, side) in SIDES.into_iter().enumerate() {
        pauldron(model.piece(skeleton.trunk.on(side).moved(BUILD.shoulder).rolled(14.0)));
        arm(&mut model, skeleton.arms[index], heat);
        leg(&mut model, skeleton.legs[index], side, heat);
    }
    model
}

/// Adds weathered stone. Some of its cracks reach the fire, and more of them the hotter that is.
fn rock(piece: &mut Piece, solid: Solid, heat: Heat) {
    let (cover, fire) = match heat {
        Heat::Out => (0.3, DARK),
        Heat::Burning => (0.3, FIRE.lighter(-0.16)),
        Heat::Flickering | Heat::Blazing => (-0.2, FIRE.lighter(-0.06)),
    };
    let net = cracks(&solid, 14.0, 0.95);
    piece
        .add(solid, STONE)
        .mark(patches([3.0, 2.5, 3.0], 0.42), -0.08)
        .mark(net.clone().within(patches([12.0; 3], 0.0)), -0.22)
        .paint(net.within(patches([12.0; 3], cover)), fire);
}

fn trunk(model: &mut Model, place: Place, heat: Heat) {
    rock(model.piece(place), boulder([0.0, 9.0, 0.0], [20.0, 12.0, 14.0], 1), heat);
    let back = model.piece(place);
    rock(back, boulder([0.0, 39.0, -7.0], [22.0, 14.0, 17.0], 2), heat);
    let flue = lathe(&[(4.0, 0.0), (3.6, 17.0), (5.0, 18.0), (5.0, 21.0)], 1.0);
    let lean = Place::at([10.0, 31.0, -23.0]).pitched(-16.0).rolled(8.0);
    back.add(flue.placed(lean).paired(), ARMOUR)
        .paint(layer(14.0, 16.0).placed(lean).paired(), BRASS);
    back.add(egg([0.0, 21.0, 0.0], [3.4, 2.5, 3.4]).placed(lean).paired(), heat.fire());

    let chest = model.piece(place).landing([-8.0, -10.0, 8.0], -12.0);
    rock(chest, boulder([0.0, 28.5, 0.0], [28.0, 18.0, 18.0], 3), heat);
    chest.add(block([0.0, 22.0, -17.0], [8.0, 7.0, 3.0], 1.5), ARMOUR).paint(
        stripes(0.6 * Vec3::Y, 2.4).within(block([0.0, 22.0, -19.0], [5.5, 5.0, 3.0], 0.0)),
        heat.fire(),
    );
    let door = Place::at([0.0, 24.0, 18.0]);
    chest
        .add(egg([0.0, 24.0, 16.5], [12.0, 12.0, 5.0]), heat.fire())
        .paint(ball([0.0, 22.0, 21.0], 6.0), heat.core());
    chest.add(ring([0.0; 3], [12.5, 12.5], 4.6).placed(door.pitched(90.0)), ARMOUR);
    for (x, reach) in [(0.0, 11.5), (5.5, 10.0)] {
        let bar = limb(&[[x, -reach, 1.0, 1.1], [x, 0.0, 4.4, 1.1], [x, reach, 1.0, 1.1]]);
        chest.add(bar.paired().placed(door), IRON.lighter(-0.1));
    }
    for turn in [30.0, 90.0, 150.0] {
        chest
            .add(ball(door.rolled(turn).point([0.0, 12.5, 2.0]), 1.5).paired(), BRASS.lighter(0.1));
    }
}

fn belt(hips: &mut Piece) {
    hips.add(boulder([0.0, -3.0, 0.0], [17.0, 7.0, 11.0], 4), STONE.lighter(-0.1));
    let cloth = lathe(&[(19.0, 0.0), (21.0, -22.0)], 0.75).rippled(0.9, folds).shell(1.5);
    hips.add(
        cloth.within(region(|at| at.x.abs() - 9.0 - 0.14 * at.y)).within(above_tatters(-17.0, 3.5)),
        CLOTH,
    );
    hips.add(lathe(&[(20.0, 4.5), (21.5, 3.0), (21.5, -2.0), (20.0, -3.5)], 0.76), ARMOUR);
    for turn in 0..14_u8 {
        let stud = Place::ORIGIN.stretched([1.0, 1.0, 0.76]).yawed(360.0 / 14.0 * f32::from(turn));
        hips.add(ball(stud.point([0.0, 0.5, 21.5]), 2.0), BRASS);
    }
}

fn head(head: &mut Piece, heat: Heat) {
    let eye = Shape::polygon(&[(2.2, 1.0), (9.4, 4.2), (9.0, -1.6), (2.6, -2.0)]);
    let gape = if matches!(heat, Heat::Blazing | Heat::Flickering) { 3.0 } else { 0.0 };
    let mouth =
        Shape::polygon(&[(-1.0, -6.0), (5.0, -6.0), (8.0, -11.0 - gape), (-1.0, -11.0 - gape)]);
    head.add(block([0.0, -1.0, 0.0], [11.5, 12.0, 10.5], 6.5), STONE.lighter(0.04))
        .paint(stencil(eye.plus(&mouth).grown(1.1)).paired(), DARK)
        .paint(stencil(eye.plus(&mouth)).paired(), heat.fire())
        .paint(stencil(Shape::circle((5.5, 0.0), 1.6)).paired(), heat.core());
    head.add(
        limb(&[
            [0.0, 2.8, 11.0, 1.7],
            [9.5, 7.0, 9.0, 2.1],
            [11.5, 5.5, 0.0, 1.7],
            [8.0, 4.0, -9.5, 1.7],
            [0.0, 4.0, -10.5, 1.7],
        ])
        .paired(),
        ARMOUR,
    );
    head.add(
        limb(&[
            [0.0, -2.5, 11.4, 1.6],
            [0.0, 8.0, 10.0, 2.0],
            [0.0, 12.0, 4.0, 2.2],
            [0.0, 11.5, -5.0, 2.0],
            [0.0, 4.0, -10.5, 1.6],
        ]),
        ARMOUR.lighter(0.05),
    );
    let jaw = block([0.0, -12.5 - gape, 4.5], [10.5, 3.0, 8.5], 2.2);
    head.add(
        jaw.blend(limb(&[[11.0, -4.0, 1.0, 2.2], [9.5, -11.0 - gape, 5.0, 2.4]]).paired(), 1.5),
        ARMOUR,
    );
    for (x, length) in [(7.0, 6.0), (2.4, 3.0)] {
        head.add(
            limb(&[[x, -10.5 - gape, 11.5, 1.6], [1.1 * x, length - 10.5 - gape, 12.4, 0.5]])
                .paired(),
            STEEL.lighter(0.15),
        );
    }
    let horn = limb(&[
        [11.0, 4.0, 0.0, 4.6],
        [18.0, 7.0, 1.0, 4.4],
        [22.5, 13.5, 3.0, 3.4],
        [22.5, 21.0, 6.0, 2.1],
        [18.5, 28.5, 9.0, 0.5],
    ]);
    head.add(horn.paired(), BONE.lighter(0.06))
        .mark(stripes(Vec3::new(0.5, 0.85, 0.0), 4.5).paired().within(layer(0.0, 17.0)), -0.13)
        .paint(region(|at| at.x.abs() + 0.3 * at.y - 15.6), BRASS);
}

fn pauldron(shoulder: &mut Piece) {
    shoulder
        .add(boulder([1.0, -1.0, 0.0], [14.5, 13.0, 14.0], 6).within(layer(-3.0, 20.0)), ARMOUR)
        .mark(patches([2.0; 3], 0.6), 0.14);
    shoulder.add(ring([1.0, -3.0, 0.0], [14.2, 13.8], 3.4), BRASS);
    shoulder.add(limb(&[[4.0, 10.0, 0.0, 4.0], [8.0, 22.0, 0.0, 0.5]]), STEEL.lighter(-0.08));
    for turn in [-20.0, 20.0, 60.0, 100.0, 140.0, 180.0] {
        shoulder.add(ball(Place::at(Vec3::X).yawed(turn).point([0.0, 1.5, 14.2]), 1.3), STEEL);
    }
}

fn arm(model: &mut Model, Limb { upper, lower, .. }: Limb, heat: Heat) {
    rock(model.piece(upper), boulder([0.0, -10.0, 0.0], [8.5, 14.0, 8.5], 7), heat);
    let forearm = model.piece(lower);
    rock(forearm, boulder([0.0, -6.0, 0.0], [10.0, 10.5, 10.0], 8), heat);
    forearm.add(lathe(&[(9.0, -11.5), (10.0, -12.5), (10.0, -15.0), (8.0, -16.0)], 1.0), ARMOUR);
    let fist = model.piece(lower.moved([0.0, -23.0, 0.0]));
    fist.add(boulder([0.0, 1.0, 0.0], [8.5, 8.0, 8.0], 9), STONE.lighter(0.04));
    for x in [-6.0, -2.0, 2.0, 6.0] {
        let finger = limb(&[
            [x, -1.0, 6.0, 2.5],
            [x, -6.5, 4.0, 2.6],
            [x, -7.0, -3.0, 2.4],
            [x, -2.0, -6.5, 2.2],
        ]);
        fist.add(finger, STONE.lighter(0.06));
    }
}

fn leg(model: &mut Model, Limb { upper, lower, end }: Limb, side: f32, heat: Heat) {
    rock(model.piece(upper), boulder([0.0, -8.0, 0.0], [10.0, 12.0, 10.0], 10), heat);
    let shin = model.piece(lower);
    rock(shin, boulder([0.0, -10.0, 0.0], [9.5, 11.0, 9.5], 11), heat);
    shin.add(boulder([0.0, 0.0, 7.5], [6.5, 6.0, 4.5], 12), ARMOUR);
    shin.add(ball([0.0, 0.0, 11.5], 1.8), BRASS);
    let foot = model.piece(Place::at(end).yawed(12.0 * side));
    foot.add(boulder([0.0, -5.0, 1.0], [12.0, 6.5, 12.5], 13).within(layer(-8.0, 9.0)), ARMOUR);
    for x in [-7.5, 0.0, 7.5] {
        foot.add(block([x, -5.0, 12.0], [3.4, 3.0, 4.5], 1.8), ARMOUR.lighter(0.05));
    }
}

fn hammer(hammer: &mut Piece, heat: Heat) {
    let (iron, faces) = if heat == Heat::Blazing {
        (FIRE.lighter(-0.2), FIRE.lighter(0.3))
    } else {
        (ARMOUR, STEEL.lighter(-0.1))
    };
    // For a two-handed swing the haft slides through the first fist.
    let butt = if heat == Heat::Blazing { -62.0 } else { -15.0 };
    hammer
        .add(limb(&[[0.0, butt, 0.0, 2.7], [0.0, 30.0, 0.0, 2.7]]), WOOD)
        .mark(stripes(Vec3::new(0.4, 1.0, 0.0), 4.0), -0.15);
    hammer.add(ball([0.0, butt, 0.0], 4.0), BRASS);
    hammer.add(block([0.0, 33.0, 0.0], [14.0, 9.0, 9.0], 1.5), iron);
    hammer
        .add(block([15.0, 33.0, 0.0], [3.2, 11.0, 11.0], 2.2).paired(), faces)
        .mark(block([19.0, 33.0, 0.0], [2.0, 7.0, 7.0], 0.0).paired(), -0.18);
    let boss = block([0.0, 33.0, 0.0], [7.0, 7.0, 10.0], 0.0)
        .within(region(|at| 0.7 * (at.x.abs() + (at.y - 33.0).abs() - 6.5)));
    hammer.add(boss, BRASS).paint(region(|at| at.x.abs() + (at.y - 33.0).abs() - 4.2), heat.fire());
}
