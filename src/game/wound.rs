//! What a hit does to an enemy.

use std::f64::consts::TAU;

use glam::DVec2;

use super::fight::Fight;
use super::{Actor, ActorState, EventKind};
use crate::world::{AttackForm, Spawn, cell_of, centre_of, scatter};

/// The cosine of how far to either side a shield covers.
const SHIELD_ARC: f64 = 0.4;

/// How far a hit throws a common enemy back, in wall heights, and the seconds for which it reels.
const KNOCKBACK: f64 = 0.15;
const STAGGER: f64 = 0.28;

/// The seconds from a hit to a burst: enough to step back.
const FUSE: f64 = 0.5;

/// How far from the player a blink ends, in wall heights, and how many places are tried.
const BLINK_DISTANCE: std::ops::Range<f64> = 4.0..7.0;
const BLINK_TRIES: u32 = 24;

/// The seconds after a blink before the enemy attacks.
const BLINK_REST: f64 = 0.6;

/// How far towards the player an item is dropped, in wall heights, so that the remains do not hide it.
const DROP_DISTANCE: f64 = 0.3;

/// A hit of the sword or a bolt, from the direction of `source`. A shield may stop it.
pub fn hit(fight: &mut Fight<'_>, index: usize, damage: u32, source: DVec2) {
    let enemy = fight.actor(index);
    let is_guarding = enemy.traits().is_some_and(|traits| traits.has_shield)
        && enemy.state != ActorState::Recovering;
    if is_guarding && enemy.facing(source) > SHIELD_ARC {
        rouse(enemy);
        return fight.tell(index, EventKind::Blocked);
    }
    wound(fight, index, damage, source);
}

/// Takes health from an actor, if it is an enemy that still stands.
pub fn wound(fight: &mut Fight<'_>, index: usize, damage: u32, source: DVec2) {
    let (scale, enemy) = (fight.level.scale, fight.actor(index));
    let Some(traits) = enemy.traits() else { return };
    enemy.since_hit = 0.0;
    // One that bursts loses no health. A hit lights its fuse, or shortens it.
    if let Some(burst) = traits.attacks.iter().find(|it| matches!(it.form, AttackForm::Burst(_))) {
        let is_lit = matches!(enemy.state, ActorState::WindingUp(_));
        let fuse = if is_lit { enemy.timer.min(FUSE) } else { FUSE };
        enemy.enter(ActorState::WindingUp(burst), fuse);
        return fight.tell(index, EventKind::Hit);
    }
    let before = enemy.health;
    enemy.health = before.saturating_sub(damage);
    let (health, away) = (enemy.health, (enemy.position - source).normalize_or_zero());
    if health == 0 {
        return defeat(fight, index);
    }
    rouse(enemy);
    // Reeling would end a shield-bearer's recovery, and so the player's chance.
    if !traits.is_boss && !traits.has_shield {
        enemy.enter(ActorState::Staggered, STAGGER);
        fight.move_enemy(index, away * KNOCKBACK * scale);
    }
    fight.tell(index, EventKind::Hit);
    if traits.blinks_after.is_some_and(|each| health.div_ceil(each) < before.div_ceil(each)) {
        blink(fight, index);
    }
}

/// Ends an enemy, which drops what it carries.
pub fn defeat(fight: &mut Fight<'_>, index: usize) {
    let (level, enemy) = (fight.level, fight.actor(index));
    enemy.enter(ActorState::Done, 0.0);
    let (item, position) = (enemy.spawn.item, enemy.position);
    fight.tell(index, EventKind::Defeated);
    if let Some(item) = item {
        let pickup = Actor::new(Spawn::pickup(item, cell_of(position)), level, 0.0);
        let nudge = fight.to_player(index).normalize_or_zero() * DROP_DISTANCE * level.scale;
        let position = fight.collision().slide(position, nudge, &[]);
        fight.state.actors.push(Actor { position, ..pickup });
    }
}

fn rouse(enemy: &mut Actor) {
    if enemy.state == ActorState::Idle {
        enemy.enter(ActorState::Chasing, 0.0);
    }
}

/// Moves an enemy to a place that the player can see and walk to, if it finds one.
fn blink(fight: &mut Fight<'_>, index: usize) {
    let (level, player) = (fight.level, fight.player.pose.position);
    // Its health differs at every blink, and so gives new places each time.
    let seed = fight.actor(index).health;
    fight.state.update_paths(level, player);
    let candidates = (0..BLINK_TRIES).map(|nth| {
        let [turn, share] =
            [0, 1].map(|axis| scatter(cell_of(player), (seed * 64 + nth) * 2 + axis));
        let distance = BLINK_DISTANCE.start + share * (BLINK_DISTANCE.end - BLINK_DISTANCE.start);
        cell_of(player + DVec2::from_angle(turn * TAU) * distance * level.scale)
    });
    let place = candidates
        .filter(|&cell| fight.state.paths.steps(cell).is_some())
        .filter(|&cell| fight.collision().is_in_sight(centre_of(cell), player, f64::INFINITY))
        .find_map(|cell| level.standing_room(cell));
    if let Some(position) = place {
        let enemy = fight.actor(index);
        (enemy.position, enemy.elevation) = (position, level.floor_height(position));
        enemy.enter(ActorState::Chasing, 0.0);
        enemy.rest = BLINK_REST;
        fight.tell(index, EventKind::Blinked);
    }
}
