//! Footsteps: the heel, and a moment later the sole.

use super::parts::{bubble, clang, knock, thud};
use crate::sound::cue::Ground;
use crate::sound::layer::{grains, noise};
use crate::sound::recipe::Recipe;

/// A step on some ground.
pub fn on(ground: Ground) -> Recipe {
    match ground {
        Ground::Stone => Recipe::new(-32.0, [thud(140.0, 0.08), noise(1100.0, 800.0, 0.07)])
            .with([noise(1600.0, 1200.0, 0.08).after(0.05).gain(0.3)]),
        Ground::Wood => Recipe::new(-31.0, [thud(170.0, 0.14), noise(290.0, 260.0, 0.18).q(7.0)])
            .with([knock(620.0).gain(0.7), knock(480.0).after(0.06).gain(0.4)]),
        Ground::Earth => Recipe::new(-34.0, [thud(110.0, 0.11), noise(450.0, 300.0, 0.12)])
            .with([noise(1900.0, 1400.0, 0.17).swell(0.25).gain(0.16)]),
        Ground::Loose => Recipe::new(-34.0, [thud(100.0, 0.1).gain(0.8)]).with([
            grains(700.0, 950.0, 0.2).swell(0.2).gain(0.5),
            grains(400.0, 2000.0, 0.16).swell(0.5).gain(0.25),
        ]),
        Ground::Metal => Recipe::new(-32.0, [thud(150.0, 0.08).gain(1.5), knock(1500.0)])
            .with(clang(390.0, 0.26).map(|it| it.gain(0.6))),
        Ground::Water => Recipe::new(-31.0, [noise(600.0, 1900.0, 0.26).swell(0.15).gain(0.6)])
            .with([bubble(330.0, 0.11).after(0.03), bubble(620.0, 0.08).after(0.13).gain(0.6)]),
        Ground::Cloth => {
            Recipe::new(-38.0, [thud(105.0, 0.1), noise(240.0, 170.0, 0.12).swell(0.15)])
        }
    }
}
