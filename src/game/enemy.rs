//! How an enemy fights: it wakes, closes in, winds up, strikes, and rests.
//!
//! It stands still while it winds up, and the blow lands only on a player who is still close. So
//! every blow can be seen coming and stepped away from.

use glam::DVec2;

use super::motion::{CollisionWorld, walking_speed};
use super::pathfinding::FlowField;
use super::{Actor, EventKind, TICK};
use crate::world::{ActorState, Pose};

/// In wall heights: how far it sees, from where it strikes, and how far the blow carries.
const SIGHT: f64 = 6.0;
const STRIKES_FROM: f64 = 0.85;
const BLOW_REACH: f64 = 1.15;

/// How far a hit throws it back, in wall heights.
const KNOCKBACK: f64 = 0.1;

/// In seconds.
const RECOVERY: f64 = 0.9;
const FLINCH: f64 = 0.14;

/// Runs one step of an actor, if it is an enemy. Gives what it did to the player, if anything.
pub fn think(
    enemy: &mut Actor,
    player: Pose,
    collision: CollisionWorld<'_>,
    paths: &mut FlowField,
) -> Option<EventKind> {
    let melee = enemy.spawn.kind.info().melee?;
    (enemy.timer, enemy.flinch) = (enemy.timer - TICK, enemy.flinch - TICK);
    let position = enemy.position;
    let is_within = |reach: f64| collision.is_in_reach(position, player.position, reach);
    match enemy.state {
        ActorState::Idle if is_within(SIGHT) => {
            enemy.state = ActorState::Chasing;
            return Some(EventKind::Woke(enemy.spawn.kind));
        }
        ActorState::Chasing if is_within(STRIKES_FROM) => {
            (enemy.state, enemy.timer) = (ActorState::WindingUp, melee.wind_up_time);
        }
        ActorState::Chasing => match paths.waypoint(collision, position, player.position) {
            Some(waypoint) => {
                let direction = (waypoint - position).normalize_or_zero();
                let stride = direction * melee.speed * walking_speed(collision.level) * TICK;
                enemy.position = collision.slide(position, stride);
            }
            None if !is_within(SIGHT) => enemy.state = ActorState::Idle,
            None => {}
        },
        ActorState::WindingUp if enemy.timer <= 0.0 => {
            (enemy.state, enemy.timer) = (ActorState::Recovering, RECOVERY);
            return is_within(BLOW_REACH).then_some(EventKind::Hurt);
        }
        ActorState::Recovering if enemy.timer <= 0.0 => enemy.state = ActorState::Chasing,
        _ => {}
    }
    None
}

/// Wounds an enemy, and throws it back from the attacker at `from`.
pub fn take_hit(enemy: &mut Actor, from: DVec2, collision: CollisionWorld<'_>) -> EventKind {
    (enemy.health, enemy.flinch) = (enemy.health - 1, FLINCH);
    let away = (enemy.position - from).normalize_or_zero();
    enemy.position = collision.slide(enemy.position, away * KNOCKBACK * collision.level.scale);
    if enemy.health > 0 {
        return EventKind::Hit(enemy.spawn.kind);
    }
    enemy.state = ActorState::Done;
    EventKind::Defeated(enemy.spawn.kind)
}
