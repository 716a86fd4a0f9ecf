//! Light and debris round a blow. They read the same from any side.

use glam::Vec3;

use super::studio::solid::{ball, crystal, joint, limb, scatter};
use super::studio::{Model, Place, Surface};
use crate::toolkit::Random;

/// A star of light with a white heart, whose longest rays have this length.
pub fn flare(model: &mut Model, centre: Vec3, reach: f32, light: Surface) {
    let star = model.billboard(centre);
    star.add(ball(Vec3::ZERO, 0.36 * reach), light.lighter(0.4));
    for (tilt, length) in [(0.0, 1.0), (45.0, 0.7), (90.0, 1.0), (135.0, 0.7)] {
        let tip = Place::ORIGIN.rolled(tilt).point([0.0, length * reach, 0.0]);
        let ray = limb(&[joint(tip, 0.5), joint(Vec3::ZERO, 0.19 * reach), joint(-tip, 0.5)]);
        star.add(ray, light).mark(ball(Vec3::ZERO, 0.55 * reach), 0.2);
    }
}

/// A fan of splinters that have flown up and out from a point, about this far.
pub fn splinters(model: &mut Model, centre: Vec3, reach: f32, count: u16, surface: Surface) {
    let mut random = Random::new(count.into());
    let fan = model.billboard(centre);
    for index in 0..count {
        let lean = 170.0 * ((f32::from(index) + random.between(0.2, 0.8)) / f32::from(count) - 0.5);
        let tip = Place::ORIGIN.rolled(lean).point([0.0, reach * random.between(0.7, 1.0), 0.0]);
        let tail = tip * random.between(0.66, 0.82);
        fan.add(crystal(tip, tail, random.between(1.2, 2.0)), surface);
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
