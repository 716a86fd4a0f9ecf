//! The parts of the golem. Stone is cut in flat facets and iron is rounded, so the two read apart in dim light.

use crate::quest::rig::{Arm, Place, both_halves, joint};
use crate::sprites::kit::fire::FLAME;
use crate::sprites::kit::material::{BONE, BRASS, CLOTH, IRON, ROCK, WOOD};
use crate::sprites::kit::shapes::between;
use crate::sprites::kit::{Figure, Material, SIDES, Solid};
use crate::toolkit::motion::wave;
use crate::toolkit::{Shape, distance};

/// What the golem is carved from: a warm grey, to stand out against blue dungeon walls.
pub const STONE: Material = ROCK.lighter(-0.04);

/// The state of the furnace, which also lights the eyes and seams.
#[derive(Clone, Copy, PartialEq)]
pub enum Fire {
    /// Cold and dark.
    Out,
    /// Alight, at this point in its flicker.
    Burning(f32),
    /// White-hot, just before a blow.
    Blazing,
}

impl Fire {
    /// Fills an opening with the light from inside, hottest in the middle.
    fn shine(self, figure: &mut Figure, opening: &Shape) {
        let heat = match self {
            Self::Out => return figure.fill(opening, IRON.ramp, 0.06),
            Self::Burning(phase) => 0.3 + 0.04 * wave(phase),
            Self::Blazing => {
                figure.tint(&opening.grown(1.4), CLOTH.ramp);
                0.62
            }
        };
        for (inset, hotter) in [(0.0, 0.0), (1.0, 0.14), (3.5, 0.28), (6.5, 0.48)] {
            figure.fill(&opening.grown(-inset), FLAME, heat + hotter);
        }
    }
}

/// A squat leg from the hip to the sole at `foot`.
pub fn leg(figure: &mut Figure, chest: Place, foot: Place) {
    let thigh = [joint(chest.point((12.0, 26.0)), 9.5), joint(foot.point((1.0, -22.0)), 8.5)];
    figure.add(&Solid::limb(&thigh), STONE.lighter(-0.16));
    figure.add(&foot.hewn(&[(-9.0, -23.0), (10.0, -23.0), (11.0, -6.0), (-9.0, -6.0)], 0.6), STONE);
    figure.add(&foot.hewn(&both_halves(&[(4.0, -29.0), (9.0, -24.0), (4.0, -17.0)]), 0.4), IRON);
    let boot = [(-8.0, -10.0), (9.0, -10.0), (14.0, -4.0), (14.0, 0.0), (-11.0, 0.0)];
    figure.add(&foot.plate(&boot, 3.0), IRON);
    for x in [-3.5, 5.5] {
        figure.groove(&foot.stroke(&[(x, -5.0), (x, 0.0)], 1.05), 0.3);
    }
}

/// The trunk, with its apron and furnace.
pub fn torso(figure: &mut Figure, chest: Place, fire: Fire) {
    let trunk = both_halves(&[(15.0, -28.0), (31.0, -18.0), (29.0, 3.0), (17.0, 25.0)]);
    let trunk = chest.hewn(&trunk, 0.72);
    figure.add(&trunk, STONE);
    figure.roughen(&trunk.shape, (5.0, 4.0), 0.07);
    for half in SIDES.map(|side| chest.on(side)) {
        let upper = [(12.0, -4.0), (18.0, -7.0), (21.0, -4.0), (27.0, -7.0)];
        let lower = [(12.0, 8.0), (17.0, 8.0), (19.0, 13.0), (22.0, 13.0)];
        for seam in [upper, lower] {
            fire.shine(figure, &half.stroke(&seam, 1.3));
        }
    }
    let apron = both_halves(&[(10.0, 24.0), (8.0, 36.0), (2.0, 40.0)]);
    figure.add(&chest.plate(&apron, 2.0), CLOTH.lighter(-0.1));
    figure.add(&chest.limb(&[(-17.0, 23.0, 3.8), (17.0, 23.0, 3.8)]), IRON);
    for x in [-15.0, -8.0, 0.0, 8.0, 15.0] {
        figure.add(&chest.ball((x, 23.0), (1.7, 1.7)), BRASS);
    }
    furnace(figure, chest, fire);
}

/// A round, barred fire door.
pub fn furnace(figure: &mut Figure, chest: Place, fire: Fire) {
    let rim = chest.oval((0.0, 2.0), (16.0, 15.5));
    figure.add(&Solid::cushion(rim.border(4.5), 2.2), IRON);
    let mouth = rim.grown(-4.0);
    fire.shine(figure, &mouth);
    for x in [-6.0, 0.0, 6.0] {
        let bar = chest.limb(&[(x, -12.0, 1.2), (x, 16.0, 1.2)]);
        figure.blend(&bar.within(&mouth), IRON.lighter(-0.14));
    }
    for rivet in both_halves(&[(9.7, -7.5), (13.8, 2.0), (9.7, 11.5)]) {
        figure.add(&chest.ball(rivet, (1.3, 1.3)), BRASS);
    }
}

/// An arm as far as the wrist, under a spiked shoulder plate.
pub fn arm(figure: &mut Figure, chest: Place, Arm { elbow, hand }: Arm) {
    let upper = [joint(chest.point((31.0, -14.0)), 9.0), joint(elbow, 7.5)];
    figure.add(&Solid::limb(&upper), STONE.lighter(-0.12));
    figure.add(&chest.limb(&[(36.0, -22.0, 4.0), (45.0, -32.0, 0.6)]), IRON.lighter(0.14));
    let plate = [(19.0, -23.0), (32.0, -27.0), (44.0, -20.0), (48.0, -7.0), (26.0, -10.0)];
    figure.add(&chest.plate(&plate, 6.0), IRON);
    figure.add(&chest.limb(&[(26.0, -10.0, 1.5), (47.0, -7.0, 1.5)]), BRASS.lighter(-0.08));

    let length = distance(elbow, hand);
    let forearm = both_halves(&[(7.0, -length), (9.5, -3.0), (5.0, 5.0)]);
    let forearm = Place::aimed(elbow, hand).hewn(&forearm, 0.55);
    figure.add(&forearm, STONE);
    figure.roughen(&forearm.shape, (4.0, 4.0), 0.07);
    let cuff = Place::aimed(between(elbow, hand, 0.55), hand);
    figure.add(&cuff.plate(&both_halves(&[(9.0, -3.0), (9.5, 2.0)]), 2.0), IRON);
}

/// A fist. It is apart from the arm so that it can close over the hammer.
pub fn fist(figure: &mut Figure, arm: Arm) {
    let hand = Place::at(arm.hand);
    let block = both_halves(&[(5.0, -8.0), (9.0, -4.0), (9.0, 5.0), (6.0, 8.0)]);
    figure.add(&hand.hewn(&block, 0.6), STONE.lighter(0.08));
    for x in [-4.5, -0.5, 3.5] {
        figure.groove(&hand.stroke(&[(x, 0.0), (x, 7.0)], 1.05), 0.3);
    }
}

/// A scowling head with a bull's horns and an iron jaw.
pub fn head(figure: &mut Figure, head: Place, fire: Fire) {
    let halves = SIDES.map(|side| head.on(side));
    for half in halves {
        let horn = [(10.0, -6.0, 4.8), (19.0, -9.0, 4.2), (23.5, -17.0, 2.8), (20.0, -27.0, 0.6)];
        figure.add(&half.limb(&horn), BONE);
        figure.add(&half.limb(&[(16.0, -12.0, 1.3), (14.0, -3.5, 1.3)]), BRASS);
    }
    let skull = both_halves(&[(7.0, -14.0), (13.0, -8.0), (13.0, 5.0), (8.0, 12.0)]);
    figure.add(&head.hewn(&skull, 0.65), STONE.lighter(0.06));
    fire.shine(figure, &head.polygon(&both_halves(&[(8.0, 5.0), (8.0, 10.0)])));
    let jaw = both_halves(&[(3.0, 9.0), (5.0, 5.0), (7.0, 9.0), (13.0, 2.0), (10.0, 14.0)]);
    figure.add(&head.plate(&jaw, 1.8), IRON.lighter(0.04));
    for half in halves {
        let eye = half.polygon(&[(2.0, -2.0), (10.5, -6.0), (9.5, 0.5), (3.0, 1.5)]);
        figure.fill(&eye.grown(1.1), IRON.ramp, 0.1);
        figure.add(&half.limb(&[(0.0, -4.0, 2.0), (12.0, -8.5, 2.2)]), IRON);
        fire.shine(figure, &eye);
    }
    figure.add(&head.hewn(&both_halves(&[(1.5, -17.0), (3.0, -7.0), (1.5, 2.0)]), 0.3), IRON);
}

/// The hammer, placed by the middle of its head. It glows like a forging when the fire blazes.
pub fn hammer(figure: &mut Figure, hammer: Place, haft: f32, fire: Fire) {
    let (block, faces) = match fire {
        Fire::Blazing => (Material::matt(FLAME, 0.42), Material::matt(FLAME, 0.8)),
        _ => (IRON.lighter(-0.04), IRON.lighter(0.16)),
    };
    figure.add(&hammer.limb(&[(0.0, 0.0, 3.0), (0.0, haft, 2.6)]), WOOD.lighter(-0.1));
    figure.add(&hammer.ball((0.0, haft), (3.8, 3.8)), BRASS);
    figure.add(&hammer.hewn(&both_halves(&[(13.0, -9.5), (13.0, 9.5)]), 0.75), block);
    for half in SIDES.map(|side| hammer.on(side)) {
        let face =
            [(10.0, -11.0), (15.0, -11.0), (17.0, -8.0), (17.0, 8.0), (15.0, 11.0), (10.0, 11.0)];
        figure.add(&half.plate(&face, 2.2), faces);
    }
    let inlay = hammer.polygon(&[(0.0, -6.0), (5.5, 0.0), (0.0, 6.0), (-5.5, 0.0)]);
    figure.add(&Solid::cushion(inlay.grown(1.3), 1.5), BRASS);
    fire.shine(figure, &inlay.grown(-0.6));
}
