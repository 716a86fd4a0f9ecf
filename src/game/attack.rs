//! What each form of an enemy's attack does.

use glam::DVec2;

use super::fight::{Fight, STUCK};
use super::{ActorState, EventKind, Missile, TICK, wound};
use crate::world::{Attack, AttackForm, EnemyTraits, MissileKind, PLAYER_RADIUS};

/// In wall heights a second.
const LEAP_SPEED: f64 = 6.5;

/// A leap hits a player whose body is this near to the leaper's, in wall heights.
const LEAP_REACH: f64 = 0.15;

/// The cosine of how far to either side a blow or a leap hits, and the same for a slam or a burst.
const ARC: f64 = 0.5;
const ALL_ROUND: f64 = f64::NEG_INFINITY;

/// The angle between the missiles of a volley, in radians.
const SPREAD: f64 = 0.3;

/// What a burst does to other enemies, in hits of the sword.
const BURST_DAMAGE: u32 = 4;

/// The first of an enemy's attacks that can reach the player, if it has rested.
pub fn choose(fight: &Fight<'_>, index: usize, traits: &EnemyTraits) -> Option<&'static Attack> {
    if fight.state.actors[index].rest > 0.0 {
        return None;
    }
    traits.attacks.iter().find(|attack| match attack.form {
        AttackForm::Volley(..) => fight.sees_player(index, attack.range),
        // It would leap at a fence or a ledge for ever.
        AttackForm::Leap => {
            fight.reaches_player(index, attack.range) && fight.state.has_direct_way(index)
        }
        _ => fight.reaches_player(index, attack.range),
    })
}

/// Begins an attack.
pub fn wind_up(fight: &mut Fight<'_>, index: usize, attack: &'static Attack) {
    let seconds = fight.duration(attack.wind_up);
    fight.actor(index).enter(ActorState::WindingUp(attack), seconds);
    fight.tell(index, EventKind::WoundUp);
}

/// Ends the wind-up, and makes the attack.
pub fn release(fight: &mut Fight<'_>, index: usize, attack: &'static Attack) {
    fight.tell(index, EventKind::Attacked);
    recover(fight, index, attack);
    match attack.form {
        AttackForm::Blow(reach) => _ = strike(fight, index, attack, reach, ARC),
        AttackForm::Slam(reach) => _ = strike(fight, index, attack, reach, ALL_ROUND),
        AttackForm::Burst(reach) => burst(fight, index, attack, reach),
        AttackForm::Volley(missile, count) => shoot(fight, index, attack, missile, count),
        AttackForm::Leap => {
            fight.actor(index).enter(ActorState::Leaping(attack), attack.range / LEAP_SPEED);
        }
    }
}

/// One step of a leap. It ends when it hits the player, is stopped, or has gone its length.
pub fn leap(fight: &mut Fight<'_>, index: usize, attack: &Attack) {
    let (scale, enemy) = (fight.level.scale, fight.actor(index));
    let (is_over, radius) = (enemy.timer <= 0.0, enemy.traits().map_or(0.0, |it| it.radius));
    let motion = DVec2::from_angle(enemy.heading) * LEAP_SPEED * scale * TICK;
    let is_stopped = fight.move_enemy(index, motion) < STUCK;
    let has_hit = strike(fight, index, attack, radius + PLAYER_RADIUS + LEAP_REACH, ARC);
    if has_hit || is_stopped || is_over {
        recover(fight, index, attack);
    }
}

fn recover(fight: &mut Fight<'_>, index: usize, attack: &Attack) {
    let [recovery, rest] = [attack.recovery, attack.rest].map(|it| fight.duration(it));
    let enemy = fight.actor(index);
    enemy.enter(ActorState::Recovering, recovery);
    enemy.rest = recovery + rest;
}

/// Hurts a player who is within `reach`, and faced to within the cosine `arc`. Returns whether they were.
fn strike(fight: &mut Fight<'_>, index: usize, attack: &Attack, reach: f64, arc: f64) -> bool {
    let enemy = &fight.state.actors[index];
    let lands =
        enemy.facing(fight.player.pose.position) > arc && fight.reaches_player(index, reach);
    if lands {
        fight.hurt_player(attack.damage, enemy.position);
    }
    lands
}

fn burst(fight: &mut Fight<'_>, index: usize, attack: &Attack, reach: f64) {
    strike(fight, index, attack, reach, ALL_ROUND);
    wound::defeat(fight, index);
    let centre = fight.actor(index).position;
    for other in 0..fight.state.actors.len() {
        if fight.collision().is_in_reach(centre, fight.state.actors[other].position, reach) {
            wound::wound(fight, other, BURST_DAMAGE, centre);
        }
    }
}

fn shoot(fight: &mut Fight<'_>, index: usize, attack: &Attack, kind: MissileKind, count: u32) {
    let from = fight.collision().torso_at(fight.state.actors[index].position);
    let aim = fight.player_torso() - from;
    for nth in 0..count {
        let angle = SPREAD * (f64::from(nth) - f64::from(count - 1) / 2.0);
        let missile = Missile::new(kind, from, aim.rotate_z(angle), attack.damage, fight.level);
        fight.state.missiles.push(missile);
    }
}
