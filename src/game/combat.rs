//! One step of fighting: the player's weapons, then every enemy, then every missile.

use glam::DVec2;

use super::fight::Fight;
use super::missile::RANGE;
use super::{Actor, EventKind, Input, Missile, Weapon, enemy, wound};
use crate::world::{MissileKind, PLAYER_RADIUS};

/// In wall heights.
const SWORD_REACH: f64 = 1.25;

/// In hits of the sword.
const BOLT_DAMAGE: u32 = 2;

/// A shot that would miss an enemy by less than this angle, in radians, is aimed at it. The arrow
/// keys cannot aim more finely, and nobody should have to look up to hit an archer on a wall.
const AIM_ASSIST: f64 = 0.06;

/// A missile hits a body that it passes this near to, in wall heights.
const MISSILE_RADIUS: f64 = 0.05;

/// Begins or continues the use of a weapon.
pub fn use_weapons(fight: &mut Fight<'_>, input: &Input) {
    let player = &mut *fight.player;
    let event = match player.hands.begin(input) {
        Some(Weapon::Sword) => Some(EventKind::Swung),
        Some(Weapon::Crossbow) if player.inventory.bolts == 0 => Some(EventKind::OutOfBolts),
        Some(Weapon::Crossbow) => Some(EventKind::Shot),
        None => None,
    };
    fight.events.extend(event.map(|kind| kind.at(player.pose.position)));
    if event == Some(EventKind::Shot) {
        shoot(fight);
    }
    if fight.player.hands.advance() {
        cut(fight);
    }
}

/// Lets every enemy see, hear and act.
pub fn run_enemies(fight: &mut Fight<'_>) {
    (0..fight.state.actors.len()).for_each(|index| enemy::think(fight, index));
    enemy::listen(fight);
}

/// Moves every missile, and takes away those that have hit something.
pub fn fly_missiles(fight: &mut Fight<'_>) {
    let mut missiles = std::mem::take(&mut fight.state.missiles);
    missiles.retain_mut(|missile| {
        let from = missile.position;
        let is_in_range = missile.advance();
        if !fight.level.is_clear_in_3d(from, missile.position, fight.state.doors.openness()) {
            fight.events.push(EventKind::MissileStopped(missile.kind).at(from.truncate()));
            return false;
        }
        is_in_range && !hits(fight, missile)
    });
    fight.state.missiles = missiles;
}

/// Lands the sword on every enemy in front of the player.
fn cut(fight: &mut Fight<'_>) {
    let pose = fight.player.pose;
    for index in 0..fight.state.actors.len() {
        let actor = &fight.state.actors[index];
        if actor.traits().is_some()
            && fight.collision().is_in_front(pose, actor.position, SWORD_REACH)
        {
            wound::hit(fight, index, 1, pose.position);
        }
    }
}

/// Shoots a bolt: at the enemy that is aimed at, or else straight ahead.
fn shoot(fight: &mut Fight<'_>) {
    let from = fight.player_torso();
    let aim = match enemy_aimed_at(fight) {
        Some(position) => fight.collision().torso_at(position) - from,
        None => (fight.player.pose.forward() * fight.level.scale).extend(fight.player.pitch),
    };
    fight.player.inventory.bolts -= 1;
    fight.state.missiles.push(Missile::new(MissileKind::Bolt, from, aim, BOLT_DAMAGE, fight.level));
}

/// Where the nearest enemy stands that is in sight, and within [`AIM_ASSIST`] of straight ahead.
fn enemy_aimed_at(fight: &Fight<'_>) -> Option<DVec2> {
    let pose = fight.player.pose;
    let is_aimed_at = |actor: &&Actor| {
        let Some(traits) = actor.traits() else { return false };
        let offset = actor.position - pose.position;
        let angular_radius = (traits.radius * fight.level.scale).atan2(offset.length());
        pose.forward().angle_to(offset).abs() < AIM_ASSIST + angular_radius
            && fight.collision().is_in_sight(pose.position, actor.position, RANGE)
    };
    let positions = fight.state.actors.iter().filter(is_aimed_at).map(|actor| actor.position);
    positions.min_by(|a, b| a.distance(pose.position).total_cmp(&b.distance(pose.position)))
}

/// Hurts whoever a missile has reached, and returns whether there was anyone. Enemies' missiles
/// pass through other enemies.
fn hits(fight: &mut Fight<'_>, missile: &Missile) -> bool {
    let (level, collision) = (fight.level, fight.collision());
    // A point back along its path, so that shields and shoves go by the way that it came.
    let source = (missile.position - missile.velocity * 0.5).truncate();
    // A body may be wider than its distance from a door that is shut.
    let touches = |position: DVec2, radius: f64| {
        let torso = collision.torso_at(position);
        missile.touches(torso, (radius + MISSILE_RADIUS) * level.scale)
            && level.is_clear_in_3d(missile.position, torso, collision.doors)
    };
    if missile.kind != MissileKind::Bolt {
        let is_hit = touches(fight.player.pose.position, PLAYER_RADIUS);
        if is_hit {
            fight.hurt_player(missile.damage, source);
        }
        return is_hit;
    }
    let is_victim =
        |it: &Actor| it.traits().is_some_and(|traits| touches(it.position, traits.radius));
    let Some(victim) = fight.state.actors.iter().position(is_victim) else { return false };
    wound::hit(fight, victim, missile.damage, source);
    true
}
