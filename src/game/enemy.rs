//! How an enemy thinks: it keeps watch, wakes, closes in, winds up, attacks and recovers.
//!
//! It stands still while it winds up, and no attack follows the player once it is released. So every
//! blow can be seen coming and stepped away from.

use glam::DVec2;

use super::fight::{Fight, STUCK};
use super::motion::walking_speed;
use super::{ActorState, EventKind, TICK, attack};
use crate::world::{AttackForm, EnemyTraits, cell_of, scatter};

/// How far it sees, in wall heights: ahead while on watch, behind it, and once it is awake.
const SIGHT: f64 = 10.0;
const SENSED_BEHIND: f64 = 2.0;
const PURSUIT_SIGHT: f64 = 18.0;

/// The cosine of half of its field of view.
const FIELD_OF_VIEW: f64 = -0.5;

/// It comes no nearer than this, in wall heights, so that the player can see what it is doing.
const ARMS_LENGTH: f64 = 0.85;

/// It circles at this share of its speed, so that a player with only keys can keep it in view.
const CIRCLING: f64 = 0.55;

/// How fast a zigzag goes through its cycle, in radians for each wall height walked.
const ZIGZAG_RATE: f64 = 2.5;

/// A leap is aimed this many seconds before it is made, or no side-step would be quick enough.
const COMMITTED: f64 = 0.2;

/// Runs one step of an actor, if it is an enemy.
pub fn think(fight: &mut Fight<'_>, index: usize) {
    let (to_player, enemy) = (fight.to_player(index), fight.actor(index));
    let Some(traits) = enemy.traits() else { return };
    match enemy.state {
        ActorState::Idle => keep_watch(fight, index),
        ActorState::Chasing => match attack::choose(fight, index, traits) {
            Some(attack) => attack::wind_up(fight, index, attack),
            None => chase(fight, index, traits),
        },
        ActorState::WindingUp(attack) if enemy.timer <= 0.0 => {
            attack::release(fight, index, attack)
        }
        ActorState::WindingUp(attack)
            if attack.form == AttackForm::Leap && enemy.timer < COMMITTED => {}
        ActorState::WindingUp(_) => enemy.turn_towards(to_player),
        ActorState::Leaping(attack) => attack::leap(fight, index, attack),
        ActorState::Recovering | ActorState::Staggered if enemy.timer <= 0.0 => {
            enemy.enter(ActorState::Chasing, 0.0);
        }
        _ => {}
    }
}

/// Wakes the enemies that hear this step's events. Sound goes round corners, but not through doors.
pub fn listen(fight: &mut Fight<'_>) {
    // The cries of those that wake are added past the end of this range, and so are not heard in their
    // turn. Otherwise one shout would rouse the whole level.
    for event in 0..fight.events.len() {
        let (level, state, event) = (fight.level, &mut *fight.state, &fight.events[event]);
        let Some(earshot) = event.kind.earshot() else { continue };
        let doors = state.doors.openness();
        state.hearing.flood(level, doors, level.flood_cell(event.position, doors), earshot);
        for index in 0..state.actors.len() {
            let actor = &fight.state.actors[index];
            let is_asleep = actor.state == ActorState::Idle && actor.spawn.kind.is_enemy();
            if is_asleep && fight.state.hearing.steps(cell_of(actor.position)).is_some() {
                wake(fight, index);
            }
        }
    }
}

fn keep_watch(fight: &mut Fight<'_>, index: usize) {
    let is_ahead = fight.state.actors[index].facing(fight.player.pose.position) > FIELD_OF_VIEW;
    if fight.sees_player(index, if is_ahead { SIGHT } else { SENSED_BEHIND }) {
        wake(fight, index);
    }
}

fn wake(fight: &mut Fight<'_>, index: usize) {
    let enemy = fight.actor(index);
    enemy.enter(ActorState::Chasing, 0.0);
    // A moment's surprise, which differs so that a group does not attack as one.
    enemy.rest = 0.3 + 0.7 * scatter(enemy.spawn.cell, 1);
    fight.tell(index, EventKind::Woke);
}

/// Takes a step: towards the player by the shortest way, or round them while it rests.
fn chase(fight: &mut Fight<'_>, index: usize, traits: &EnemyTraits) {
    let to_player = fight.to_player(index);
    let is_in_sight = fight.sees_player(index, PURSUIT_SIGHT);
    let distance = to_player.length() / fight.level.scale;
    let waypoint = fight.state.waypoint(fight.level, index, fight.player.pose.position);
    let is_near = fight.reaches_player(index, ARMS_LENGTH);
    let enemy = fight.actor(index);
    let direction = match waypoint {
        None if !is_in_sight => return enemy.enter(ActorState::Idle, 0.0),
        Some(_) if is_in_sight && enemy.rest > 0.0 && traits.keeps_away > 0.0 => {
            let inwards = to_player.normalize_or_zero();
            let around = inwards.perp() * enemy.handedness * CIRCLING;
            let closer = inwards * (distance - traits.keeps_away);
            (around + closer).clamp_length_max(1.0)
        }
        Some(waypoint) if !is_near => (waypoint - enemy.position).normalize_or_zero(),
        _ => return enemy.turn_towards(to_player),
    };
    let swerve = DVec2::from_angle(traits.zigzag * (ZIGZAG_RATE * enemy.walked).sin());
    walk(fight, index, traits, swerve.rotate(direction));
}

/// Walks one step, at full speed if `direction` is a unit long. It opens a door that is in its way,
/// and sidles round anything else.
fn walk(fight: &mut Fight<'_>, index: usize, traits: &EnemyTraits, direction: DVec2) {
    let (level, enemy) = (fight.level, &mut fight.state.actors[index]);
    let stride = direction * traits.speed * walking_speed(level) * TICK;
    enemy.turn_towards(direction);
    enemy.walked += stride.length() / level.scale;
    let (position, handedness) = (enemy.position, enemy.handedness);
    let is_waiting = fight.state.doors.open_ahead(level, position, direction, fight.events);
    let is_stuck = fight.move_enemy(index, stride) < STUCK && !is_waiting;
    if is_stuck && fight.move_enemy(index, stride.perp() * handedness) < STUCK {
        fight.actor(index).handedness = -handedness;
    }
}
