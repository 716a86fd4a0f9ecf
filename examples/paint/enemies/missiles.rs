//! What flies between the player and the enemies. Each is centred in its frame.

use glam::{Vec3, vec3};
use image::RgbaImage;

use super::effects::motes;
use super::studio::pattern::{cracks, patches};
use super::studio::sheet::{Crop, front, in_flight, sides};
use super::studio::solid::{ball, boulder, crystal, limb, web};
use super::studio::surface::{BONE, BRASS, CLOTH, FIRE, FROST, ICE, STEEL, WOOD};
use super::studio::{Model, Piece, Place, Surface};
use crate::sprites::kit::material::ROCK;
use crate::themes::Entry;

/// The pictures that this module paints.
pub const PICTURES: &[Entry] = &[
    ("missiles/arrow.png", || strip(&sides(&in_flight(arrow())))),
    ("missiles/bolt.png", || strip(&sides(&in_flight(bolt())))),
    ("missiles/frost.png", || spinning(frost)),
    ("missiles/rock.png", || spinning(rock)),
];

fn strip(frames: &[RgbaImage]) -> RgbaImage {
    Crop::centred(frames).grid(frames)
}

fn spinning(model: fn(f32) -> Model) -> RgbaImage {
    strip(&[0.0, 0.25, 0.5, 0.75].map(|phase| front(&in_flight(model(phase)))))
}

/// Its head burns, so that it shows even when it comes straight at the player.
fn arrow() -> Model {
    let mut model = Model::default();
    let arrow = model.piece(Place::ORIGIN);
    shaft(arrow, 18.0, 6.5, CLOTH.lighter(0.15));
    arrow.add(limb(&[[0.0, 0.0, 13.0, 3.8], [0.0, 0.0, 2.0, 1.0]]), FIRE.lighter(0.2));
    arrow.add(crystal([0.0, 0.0, 10.0], [0.0, 0.0, 19.5], 2.6), FIRE.lighter(0.9));
    for turn in [0.0, 90.0, 180.0, 270.0] {
        let tongue = limb(&[[0.0, 1.5, 13.0, 1.9], [0.0, 6.6, 7.0, 0.6]]);
        arrow.add(tongue.placed(Place::ORIGIN.rolled(turn)), FIRE.lighter(0.2));
    }
    model
}

fn bolt() -> Model {
    let mut model = Model::default();
    let bolt = model.piece(Place::ORIGIN);
    shaft(bolt, 15.0, 5.5, BONE.lighter(0.25));
    bolt.add(ball([0.0, 0.0, -14.5], 1.7), BRASS.lighter(0.2));
    bolt.add(crystal([0.0, 0.0, 7.0], [0.0, 0.0, 18.0], 2.8), STEEL.lighter(0.2));
    model
}

/// A shaft along z with four feathers that stand out by `span`.
fn shaft(piece: &mut Piece, half_length: f32, span: f32, feathers: Surface) {
    piece.add(limb(&[[0.0, 0.0, -half_length, 1.0], [0.0, 0.0, 10.0, 1.0]]), WOOD.lighter(0.2));
    let tail = Vec3::Z * -half_length;
    let feather = web(tail + Vec3::Z * 2.0, tail + Vec3::Z * 11.0, tail + Vec3::Y * span);
    for turn in [45.0, 135.0, 225.0, 315.0] {
        piece.add(feather.clone().placed(Place::ORIGIN.rolled(turn)), feathers);
    }
}

/// A star of six shards round a white heart. A sixth of a turn closes the loop.
fn frost(phase: f32) -> Model {
    let mut model = Model::default();
    let star = model.piece(Place::ORIGIN.rolled(60.0 * phase));
    star.add(ball([0.0, 0.0, 2.0], 5.2), FROST.lighter(0.3));
    for index in 0..6_u8 {
        let spoke = Place::ORIGIN.rolled(60.0 * f32::from(index));
        star.add(crystal(Vec3::Y * 2.0, Vec3::Y * 14.0, 2.8).placed(spoke), ICE.lighter(0.14));
        star.add(
            crystal(vec3(0.0, 2.0, -3.0), vec3(0.0, 10.5, -3.0), 2.4).placed(spoke.rolled(30.0)),
            FROST.lighter(-0.1),
        );
    }
    model
}

fn rock(phase: f32) -> Model {
    let mut model = Model::default();
    let stone = boulder([0.0; 3], [14.0, 12.0, 12.5], 4);
    let tumbled = Place::ORIGIN.rolled(360.0 * phase + 20.0).pitched(25.0);
    model
        .piece(tumbled)
        .add(stone.clone(), Surface::Lit(ROCK).lighter(-0.1))
        .mark(patches([2.5; 3], 0.3), -0.08)
        .paint(cracks(&stone, 11.0, 1.9), FIRE.lighter(-0.36))
        .paint(cracks(&stone, 11.0, 0.9), FIRE.lighter(0.1));
    motes(&mut model, Vec3::ZERO, 17.0, 14 + (4.0 * phase) as u16, FIRE);
    model
}
