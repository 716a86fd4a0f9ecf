//! Which picture shows an actor or a missile, to someone who looks from a given place.
//!
//! An enemy's sheet has eight columns, from facing the viewer round by the viewer's right. Its rows
//! are standing, four steps, winding up, striking and pain. The last row is its death.

use std::f64::consts::{PI, TAU};

use glam::{DVec2, Vec3};

use super::{Actor, ActorState, Missile};
use crate::world::{EnemyTraits, Level, Materials, Role, Sprite};

const SIDES: usize = 8;

/// Rows of a sheet.
const STANDING: usize = 0;
const WALKING: usize = 1;
const WINDING_UP: usize = 5;
const STRIKING: usize = 6;
const PAIN: usize = 7;
const DYING: usize = 8;

/// The rows of the walk, and how many of them pass for each wall height walked.
const WALKING_ROWS: usize = 4;
const STEP_RATE: f64 = 4.0;

/// Frames a second, for a missile that tumbles.
const TUMBLE_RATE: f64 = 12.0;

/// How high a leap goes, in wall heights.
const LEAP_HEIGHT: f64 = 0.08;

/// The seconds that it takes to fall, or for an opened chest to settle.
pub(super) const FALL_TIME: f64 = 0.7;

/// The seconds for which a hit shows, and the light that shows it.
const FLINCH_TIME: f64 = 0.12;
const FLINCH_LIGHT: Vec3 = Vec3::new(1.9, 0.9, 0.75);

/// An opened chest settles to this height, well below the eye, so that it never hides the view.
const OPEN_CHEST_HEIGHT: f64 = 0.3;

/// How an actor looks from `eye`; nothing once it has been picked up.
pub fn actor_sprite(
    actor: &Actor,
    eye: DVec2,
    level: &Level,
    materials: &Materials,
) -> Option<Sprite> {
    let position = actor.position;
    let icon = || Sprite { position, ..actor.spawn.icon(materials) };
    Some(match actor.spawn.kind.info().role {
        Role::Chest { open, .. } if actor.is_done() => {
            let open = Sprite::sized_for(open, position, materials.find(open));
            let shrinkage = (1.0 - OPEN_CHEST_HEIGHT / open.height).max(0.0);
            let settled = (actor.time_in_state / FALL_TIME).min(1.0);
            open.scaled(1.0 - shrinkage * settled)
        }
        Role::Chest { .. } => icon(),
        Role::Enemy(traits) if actor.spawn.look.is_none() => {
            let sprite =
                Sprite::of_frame(traits.sheet, frame(actor, &traits, eye), position, materials);
            in_motion(sprite, actor, level)
        }
        _ if actor.is_done() => return None,
        Role::Enemy(_) => in_motion(icon(), actor, level),
        Role::Pickup => Sprite { light: Some(Vec3::ONE), ..icon() },
    })
}

/// How a missile looks from `eye`. It is never in the dark, so that it can be dodged.
pub fn missile_sprite(
    missile: &Missile,
    eye: DVec2,
    level: &Level,
    materials: &Materials,
) -> Sprite {
    let (sheet, position) = (missile.kind.sheet(), missile.position.truncate());
    let frame = match missile.kind.is_pointed() {
        true => side(missile.velocity.truncate().to_angle(), eye - position),
        false => (missile.age * TUMBLE_RATE) as usize % sheet.frames().len(),
    };
    let sprite = Sprite::of_frame(sheet, frame, position, materials);
    let lift = missile.position.z - sprite.height / 2.0 - level.floor_height(position);
    Sprite { lift, light: Some(Vec3::ONE), ..sprite }
}

/// The index in an enemy's sheet of the frame that shows it.
fn frame(enemy: &Actor, traits: &EnemyTraits, eye: DVec2) -> usize {
    let row = match enemy.state {
        ActorState::Done => {
            let fallen = (enemy.time_in_state / FALL_TIME * SIDES as f64) as usize;
            return DYING * SIDES + fallen.min(SIDES - 1);
        }
        ActorState::WindingUp(_) => WINDING_UP,
        ActorState::Leaping(_) => STRIKING,
        ActorState::Staggered => PAIN,
        _ if enemy.since_hit < FLINCH_TIME => PAIN,
        // The strike is held for half of the recovery. A shield-bearer holds it throughout, to show
        // that it can be hurt.
        ActorState::Recovering if traits.has_shield || enemy.timer > enemy.time_in_state => {
            STRIKING
        }
        ActorState::Idle | ActorState::Recovering => STANDING,
        ActorState::Chasing => WALKING + (enemy.walked * STEP_RATE) as usize % WALKING_ROWS,
    };
    row * SIDES + side(enemy.heading, eye - enemy.position)
}

/// The column for something with this heading, seen from the direction `to_eye`.
fn side(heading: f64, to_eye: DVec2) -> usize {
    ((to_eye.to_angle() - heading).rem_euclid(TAU) / TAU * SIDES as f64).round() as usize % SIDES
}

/// Lifts an enemy's sprite over stairs and in leaps, and lights it up when it winds up, is hit or falls.
fn in_motion(sprite: Sprite, enemy: &Actor, level: &Level) -> Sprite {
    let hop = match enemy.state {
        ActorState::Leaping(_) => {
            (PI * enemy.time_in_state / (enemy.time_in_state + enemy.timer)).sin()
        }
        _ => 0.0,
    };
    let light = match enemy.state {
        _ if enemy.since_hit < FLINCH_TIME => Some(FLINCH_LIGHT),
        ActorState::WindingUp(_) => Some(Vec3::splat(1.1)),
        ActorState::Done if enemy.time_in_state < FALL_TIME / 2.0 => Some(Vec3::ONE),
        _ => None,
    };
    let floor = level.floor_height(enemy.position);
    Sprite { lift: enemy.elevation - floor + LEAP_HEIGHT * hop, light, ..sprite }
}
