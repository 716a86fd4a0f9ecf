//! Posing. A pose says where the hips, hands and feet are, and the elbows and knees follow (inverse kinematics).
//!
//! Pairs are listed as the viewer sees them from the front: left, then right.

use glam::{Vec3, vec3};

use super::Place;
use crate::sprites::kit::SIDES;
use crate::toolkit::motion::wave;

/// The two bones of an arm or a leg. Each has its origin at the joint nearer the body, and hangs along -y.
#[derive(Clone, Copy)]
pub struct Limb {
    /// The upper arm or the thigh.
    pub upper: Place,
    /// The forearm or the shin.
    pub lower: Place,
    /// The hand or the ankle.
    pub end: Vec3,
}

impl Limb {
    /// Reaches from `root` as near to `target` as two bones of this length can, with the joint bent towards `bend`,
    /// which is also the way that the bones' z axes face.
    pub fn reaching(root: Vec3, target: Vec3, bone: f32, bend: Vec3) -> Self {
        let reach = (target - root).clamp_length_max(1.99 * bone);
        let out = (bone * bone - reach.length_squared() / 4.0).sqrt();
        let middle = root + reach / 2.0 + out * bend.reject_from(reach).normalize();
        let hung = |from: Vec3, to: Vec3| {
            Place::aimed(from, from - to, bend.cross(reach).cross(from - to))
        };
        Self { upper: hung(root, middle), lower: hung(middle, root + reach), end: root + reach }
    }
}

/// The proportions of something with two arms and two legs.
pub struct Build {
    /// The head's origin, from the hips.
    pub head: [f32; 3],
    /// The shoulder with positive x, from the hips.
    pub shoulder: [f32; 3],
    /// Half the distance between the tops of the legs.
    pub hip: f32,
    /// The length of each bone of an arm.
    pub arm: f32,
    /// The length of each bone of a leg.
    pub leg: f32,
}

/// A pose of something with two arms and two legs.
#[derive(Clone, Copy)]
pub struct Stance {
    /// The point that the trunk turns about.
    pub hips: [f32; 3],
    /// The pitch, yaw and roll of the trunk.
    pub trunk: [f32; 3],
    /// The pitch, yaw and roll of the head, which does not turn with the trunk.
    pub head: [f32; 3],
    /// Where the hands reach for.
    pub hands: [[f32; 3]; 2],
    /// Where the ankles reach for.
    pub feet: [[f32; 3]; 2],
    /// The way that the weapon points from the hand.
    pub weapon: [f32; 3],
}

impl Stance {
    /// The same stance at some phase of a walk. Each foot goes `stride` ahead and behind, and each hand its `swing`.
    pub fn walking(mut self, phase: f32, stride: f32, swings: [f32; 2]) -> Self {
        let (ahead, passing) = (wave(phase), wave(phase + 0.25));
        let bob = -0.18 * stride * ahead.abs();
        let shift = vec3(-0.15 * stride * passing, bob, 0.0);
        self.hips = (Vec3::from(self.hips) + shift).into();
        self.trunk = (Vec3::from(self.trunk) + vec3(4.0, 7.0 * ahead, -2.0 * passing)).into();
        for (index, side) in SIDES.into_iter().enumerate() {
            let foot = Vec3::from(self.feet[index]) + footfall(phase + 0.25 * (1.0 - side), stride);
            let swing = -side * ahead * swings[index] * vec3(0.0, 0.3, 1.0);
            self.feet[index] = foot.into();
            self.hands[index] = (Vec3::from(self.hands[index]) + shift + swing).into();
        }
        self
    }

    /// The stance that is this share of the way to another.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let mix = |from: [f32; 3], to: [f32; 3]| Vec3::from(from).lerp(to.into(), share).to_array();
        Self {
            hips: mix(self.hips, other.hips),
            trunk: mix(self.trunk, other.trunk),
            head: mix(self.head, other.head),
            hands: [0, 1].map(|index| mix(self.hands[index], other.hands[index])),
            feet: [0, 1].map(|index| mix(self.feet[index], other.feet[index])),
            weapon: mix(self.weapon, other.weapon),
        }
    }

    /// Where the parts of a body go.
    pub fn skeleton(self, build: &Build) -> Skeleton {
        let trunk = turned(self.hips.into(), self.trunk);
        let pelvis = Place::at(self.hips).yawed(self.trunk[1] / 2.0);
        let arms = [0, 1].map(|index| {
            let (shoulder, elbow) =
                (trunk.on(SIDES[index]).point(build.shoulder), vec3(SIDES[index], -0.5, -0.7));
            Limb::reaching(shoulder, self.hands[index].into(), build.arm, elbow)
        });
        let legs = [0, 1].map(|index| {
            let (hip, knee) = (
                pelvis.point([SIDES[index] * build.hip, 0.0, 0.0]),
                vec3(0.45 * SIDES[index], 0.1, 1.0),
            );
            Limb::reaching(hip, self.feet[index].into(), build.leg, knee)
        });
        let weapon = Place::aimed(arms[0].end, self.weapon, [0.0, 0.05, 1.0]);
        Skeleton {
            pelvis,
            trunk,
            head: turned(trunk.point(build.head), self.head),
            arms,
            legs,
            weapon,
        }
    }
}

/// The places of a posed body's parts.
pub struct Skeleton {
    /// At the hips, and upright.
    pub pelvis: Place,
    /// At the hips, and leaning with the spine.
    pub trunk: Place,
    /// At the middle of the head.
    pub head: Place,
    /// The arms.
    pub arms: [Limb; 2],
    /// The legs.
    pub legs: [Limb; 2],
    /// In the first hand, with y along the weapon.
    pub weapon: Place,
}

/// How far a foot is from its resting place at some phase of a walk. It is in the air on its way forwards.
pub fn footfall(phase: f32, stride: f32) -> Vec3 {
    stride * vec3(0.0, 0.65 * wave(phase + 0.3).max(0.0), wave(phase))
}

/// A place with this pitch, yaw and roll.
pub fn turned(origin: Vec3, [pitch, yaw, roll]: [f32; 3]) -> Place {
    Place::at(origin).yawed(yaw).pitched(pitch).rolled(roll)
}
