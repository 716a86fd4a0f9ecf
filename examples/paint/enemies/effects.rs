//! Light and debris round a blow. They spread in every direction, so they read the same from any side.

use glam::Vec3;

use super::studio::solid::{ball, crystal, joint, limb, scatter};
use super::studio::{Model, Place, Surface};
use crate::toolkit::Random;

/// A star of light with a white heart, whose longest rays have this length.
pub fn flare(model: &mut Model, centre: Vec3, reach: f32, light: Surface) {
    let star = model.piece(Place::at(centre));
    star.add(ball(Vec3::ZERO, 0.36 * reach), light.lighter(0.35));
    for turn in [0.0, 45.0, 90.0, 135.0] {
        for (tilt, length) in [(0.0, 1.0), (45.0, 0.65), (90.0, 1.0), (135.0, 0.65)] {
            let tip = Place::ORIGIN.yawed(turn).rolled(tilt).point([0.0, length * reach, 0.0]);
            star.add(
                limb(&[joint(tip, 0.5), joint(Vec3::ZERO, 0.17 * reach), joint(-tip, 0.5)]),
                light,
            );
        }
    }
}

/// Splinters that have flown up and out from a point, about this far.
pub fn splinters(model: &mut Model, centre: Vec3, reach: f32, count: u16, surface: Surface) {
    let mut random = Random::new(count.into());
    let spray = model.piece(Place::at(centre));
    for index in 0..count {
        // The golden angle spreads any number of them evenly.
        let way = Place::ORIGIN.yawed(137.5 * f32::from(index)).pitched(random.between(25.0, 85.0));
        let tip = way.point([0.0, reach * random.between(0.7, 1.0), 0.0]);
        spray
            .add(crystal(tip, tip * random.between(0.55, 0.75), random.between(1.1, 1.8)), surface);
    }
}

/// Specks that hang in the air within `reach` of a point.
pub fn motes(model: &mut Model, centre: Vec3, reach: f32, count: u16, surface: Surface) {
    let mut random = Random::new(count.into());
    let cloud = model.piece(Place::at(centre));
    for _ in 0..count {
        let at = scatter(&mut random, 1.0).normalize() * reach * random.between(0.7, 1.0);
        cloud.add(ball(at, random.between(0.8, 1.5)), surface);
    }
}
