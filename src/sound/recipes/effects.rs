//! Doors, weapons, items and the player.

use super::parts::{bubble, chimes, clang, knock, note, thud, whoosh};
use crate::sound::cue::Effect;
use crate::sound::layer::{Layer, buzz, grains, noise, tone};
use crate::sound::recipe::Recipe;

/// The fanfare, as notes: semitones above middle C, the first beat, and the number of beats.
const FANFARE: [(i8, f32, f32); 10] = [
    (2, 0.0, 2.0),
    (9, 2.0, 1.0),
    (7, 3.0, 1.0),
    (12, 4.0, 2.0),
    (11, 6.0, 1.0),
    (14, 7.0, 7.0),
    // The harmony.
    (-10, 0.0, 4.0),
    (-8, 4.0, 3.0),
    (-10, 7.0, 7.0),
    (6, 7.0, 7.0),
];

/// The seconds in one of its beats.
const BEAT: f32 = 0.14;

/// The recipe of an effect.
pub fn of(effect: Effect) -> Recipe {
    use Effect::*;
    match effect {
        DoorOpening => {
            Recipe::new(-21.0, [knock(900.0).gain(2.0)]).with(sliding(170.0, 280.0, 0.6))
        }
        DoorShutting => Recipe::new(-21.0, sliding(270.0, 160.0, 0.5))
            .with([thud(130.0, 0.25), knock(520.0)].map(|it| it.after(0.42).gain(3.0))),
        Locked => Recipe::new(-22.0, [thud(150.0, 0.12), knock(1150.0), knock(950.0).after(0.09)])
            .with([thud(120.0, 0.16), knock(700.0)].map(|it| it.after(0.2))),
        Secret => Recipe::new(-20.0, sliding(95.0, 140.0, 1.1))
            .with(chimes(&[11, 18, 16, 23], 0.15, 0.9).map(|it| it.after(0.25))),
        Swing => {
            Recipe::new(-26.0, [whoosh(1500.0, 450.0, 0.2), whoosh(500.0, 250.0, 0.2).gain(0.5)])
        }
        Hit => Recipe::new(-20.0, [thud(210.0, 0.16), noise(1400.0, 500.0, 0.12).gain(0.7)]),
        Blocked => Recipe::new(-19.0, clang(640.0, 0.5)).with([knock(1900.0), thud(190.0, 0.09)]),
        Shot => Recipe::new(-20.0, [knock(1300.0), buzz(190.0, 140.0, 0.25).band(900.0, 300.0)])
            .with([whoosh(2000.0, 900.0, 0.2).gain(0.2)]),
        Empty => Recipe::new(-29.0, [knock(1700.0), knock(1100.0).after(0.05).gain(0.6)]),
        Crash => Recipe::new(-19.0, [thud(120.0, 0.4), noise(600.0, 150.0, 0.4)])
            .with([grains(80.0, 700.0, 0.7).gain(0.5)]),
        Shatter => Recipe::new(-27.0, [knock(1800.0), grains(110.0, 2500.0, 0.4).q(25.0)]),
        Thunk => Recipe::new(-23.0, [knock(760.0), thud(200.0, 0.12)])
            .with([grains(120.0, 1400.0, 0.25).gain(0.3)]),
        Blink => Recipe::new(-21.0, [tone(1500.0, 300.0, 0.3).vibrato(34.0, 0.1).swell(0.1)])
            .with([tone(400.0, 1700.0, 0.3).vibrato(27.0, 0.1).swell(0.7).after(0.2).gain(0.6)]),
        Key => Recipe::new(-20.0, chimes(&[14, 21, 26], 0.09, 0.7))
            .with(clang(1250.0, 0.15).map(|it| it.gain(0.3))),
        Potion => Recipe::new(-21.0, chimes(&[9, 16], 0.1, 0.6).map(|it| it.after(0.33).gain(0.5)))
            .with([0.0, 0.11, 0.22].map(|at| bubble(230.0 + 400.0 * at, 0.14).after(at))),
        Bolts => Recipe::new(-24.0, [0.0, 0.05, 0.12].map(|at| knock(800.0 + 4e3 * at).after(at))),
        Treasure => {
            let coins = grains(70.0, 2800.0, 0.35).q(25.0).gain(0.4);
            Recipe::new(-22.0, chimes(&[24, 21, 28, 26, 31], 0.045, 0.4)).with([coins])
        }
        Map => Recipe::new(-22.0, [grains(500.0, 1900.0, 0.3).swell(0.3).gain(0.4)])
            .with(chimes(&[7, 14], 0.13, 0.7).map(|it| it.after(0.2))),
        Hurt => Recipe::new(-17.0, [thud(150.0, 0.22).gain(1.5), noise(700.0, 300.0, 0.1)])
            .with(groan(165.0, 115.0, 0.22)),
        Dying => Recipe::new(-17.0, groan(170.0, 70.0, 0.9))
            .with([thud(110.0, 0.5), noise(400.0, 150.0, 0.3)].map(|it| it.after(0.7).gain(1.5)))
            .with(chimes(&[-3, -9], 0.4, 1.4).map(|it| it.after(0.5).gain(0.7))),
        Stairs => Recipe::new(-26.0, (0..4).flat_map(receding_step)),
        Teleporter => Recipe::new(-22.0, [whoosh(300.0, 2200.0, 0.7).gain(0.5)])
            .with([220.0, 330.0].map(|it| tone(it, 4.0 * it, 0.7).vibrato(13.0, 0.04).swell(0.3))),
        Fanfare => Recipe::new(-18.0, FANFARE.map(horn)),
    }
}

/// One of a run of footsteps, each later, duller and quieter than the last.
fn receding_step(nth: u8) -> [Layer; 2] {
    let nth = f32::from(nth);
    [thud(150.0, 0.1), noise(1000.0 - 120.0 * nth, 600.0, 0.09)]
        .map(|it| it.after(0.14 * nth).gain(1.0 - 0.2 * nth))
}

/// One note of the [`FANFARE`].
fn horn((semitones, first_beat, beats): (i8, f32, f32)) -> Layer {
    let (pitch, length) = (note(semitones), (beats + 0.4) * BEAT);
    let sound = buzz(pitch, pitch, length).band(2.5 * pitch, 1.5 * pitch).vibrato(5.5, 0.004);
    sound.swell(0.03 / length).after(first_beat * BEAT)
}

/// Something heavy being dragged.
fn sliding(from: f32, to: f32, length: f32) -> [Layer; 2] {
    let grit = grains(110.0, from, length).band(3.0 * from, 3.0 * to).gain(0.45);
    [noise(from, to, length).q(2.5), grit].map(|it| it.swell(0.25))
}

/// The player's voice.
fn groan(from: f32, to: f32, length: f32) -> [Layer; 2] {
    let cords = buzz(from, to, length).q(4.0).swell(0.1);
    [cords.band(620.0, 430.0), cords.band(1150.0, 900.0).gain(0.35)]
}
