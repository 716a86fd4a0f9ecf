//! The enemies' voices. A [`Throat`] gives each kind its timbre, and each [`Cry`] has a contour
//! that all kinds share, so that any wind-up rises and any death falls.

use super::parts::{bubble, chimes, clang, knock, thud, whoosh};
use crate::sound::cue::Cry;
use crate::sound::layer::{Layer, buzz, grains, noise};
use crate::sound::recipe::Recipe;
use crate::world::ActorKind;

/// What a voice is like.
struct Throat {
    decibels: f32,
    /// The seconds that its waking cry takes.
    length: f32,
    /// In hertz.
    pitch: f32,
    /// Where its mouth resonates, in hertz.
    formant: f32,
    /// The rate and depth of its vibrato.
    tremor: (f32, f32),
    /// The gains of hiss and of rattle, beside 1 for the vocal cords.
    breath: f32,
    rattle: f32,
}

#[rustfmt::skip]
fn throat(kind: ActorKind) -> Throat {
    use ActorKind::*;
    let (decibels, length, pitch, formant, tremor, breath, rattle) = match kind {
        Hound    => (-20.0, 0.55,  230.0,  750.0, (31.0, 0.14), 0.4, 0.0),
        Archer   => (-22.0, 0.45,  310.0, 1250.0, (17.0, 0.05), 0.8, 2.5),
        Knight   => (-20.0, 0.50,  105.0,  430.0, ( 5.0, 0.01), 0.1, 0.0),
        Bat      => (-27.0, 0.22, 1500.0, 1900.0, (24.0, 0.13), 0.1, 0.0),
        Puffball => (-22.0, 0.40,  420.0,  520.0, (11.0, 0.22), 0.2, 0.0),
        Lizard   => (-19.0, 0.70,  150.0, 1200.0, (43.0, 0.20), 0.9, 0.3),
        Golem    => (-17.0, 1.10,   52.0,  240.0, (19.0, 0.12), 0.5, 0.7),
        // The lich. Chests and items have no cries, and never get here.
        _        => (-18.0, 1.00,  340.0,  950.0, ( 6.5, 0.05), 0.3, 0.0),
    };
    Throat { decibels, length, pitch, formant, tremor, breath, rattle }
}

impl Throat {
    /// One syllable. `from` and `to` scale its pitch and `length` its length, and it is loudest
    /// `peak` of the way through.
    fn say(&self, from: f32, to: f32, length: f32, peak: f32) -> [Layer; 4] {
        let length = length * self.length;
        // The mouth opens as the pitch rises.
        let (first, last) = (self.formant * from.sqrt(), self.formant * to.sqrt());
        let cords = buzz(self.pitch * from, self.pitch * to, length);
        let cords = cords.vibrato(self.tremor.0, self.tremor.1).q(3.5);
        let layers = [
            cords.band(first, last),
            cords.band(1.8 * first, 1.8 * last).gain(0.3),
            noise(1.3 * first, 1.3 * last, length).q(2.5).gain(self.breath),
            grains(70.0, first, length).band(first, last).q(9.0).gain(self.rattle),
        ];
        layers.map(|it| it.swell(peak))
    }
}

/// One cry of one kind of enemy.
pub fn cry(kind: ActorKind, cry: Cry) -> Recipe {
    let throat = throat(kind);
    let later = |share: f32| move |layer: Layer| layer.after(share * throat.length);
    let decibels = throat.decibels;
    match cry {
        Cry::Waking => Recipe::new(decibels, throat.say(0.8, 1.2, 0.45, 0.4))
            .with(throat.say(1.25, 0.9, 0.65, 0.2).map(later(0.35))),
        Cry::WindUp => {
            // It lasts until the blow, so the ear can time a dodge.
            let seconds = kind.traits().map_or(throat.length, |it| it.attacks[0].wind_up as f32);
            Recipe::new(decibels - 1.0, throat.say(0.7, 1.3, seconds / throat.length, 0.8))
        }
        Cry::Attack => {
            Recipe::new(decibels + 1.0, throat.say(1.3, 0.9, 0.35, 0.08)).with(weapon(kind))
        }
        Cry::Pain => Recipe::new(decibels, throat.say(1.7, 1.2, 0.4, 0.1)),
        Cry::Death => Recipe::new(decibels + 1.0, throat.say(1.4, 0.45, 1.5, 0.08))
            .with(fall(kind).into_iter().map(later(1.0))),
    }
}

/// What is heard of an attack, besides the voice.
fn weapon(kind: ActorKind) -> Vec<Layer> {
    use ActorKind::*;
    let (layers, gain) = match kind {
        Hound | Bat => (vec![knock(1300.0).after(0.06), whoosh(900.0, 500.0, 0.15).gain(0.3)], 1.5),
        Archer => (vec![buzz(240.0, 200.0, 0.3).band(1100.0, 400.0), knock(1500.0)], 6.0),
        Knight => (vec![whoosh(650.0, 220.0, 0.28)], 1.5),
        Puffball => (vec![thud(170.0, 0.4), noise(1200.0, 200.0, 0.6)], 5.0),
        Lizard => (vec![whoosh(1300.0, 350.0, 0.26)], 2.0),
        Golem => (vec![thud(95.0, 0.8), noise(420.0, 90.0, 0.7)], 3.5),
        _ => (chimes(&[30, 27, 24, 21], 0.04, 0.4).collect(), 1.0),
    };
    layers.into_iter().map(|it| it.gain(gain)).collect()
}

/// What is heard when an enemy drops.
fn fall(kind: ActorKind) -> Vec<Layer> {
    use ActorKind::*;
    match kind {
        Hound | Bat | Lizard => vec![thud(140.0, 0.25).gain(2.0), noise(500.0, 250.0, 0.15)],
        Archer => vec![grains(45.0, 900.0, 0.7).q(12.0).gain(4.0), knock(650.0).gain(4.0)],
        Knight => [clang(310.0, 0.5), clang(455.0, 0.4).map(|it| it.after(0.14))].concat(),
        Puffball => vec![bubble(180.0, 0.2), bubble(270.0, 0.15).after(0.1)],
        Golem => vec![thud(85.0, 1.0).gain(3.0), grains(60.0, 420.0, 1.4).gain(1.5)],
        _ => vec![grains(50.0, 2300.0, 1.3).q(40.0), grains(40.0, 1500.0, 1.3).q(40.0)],
    }
}
