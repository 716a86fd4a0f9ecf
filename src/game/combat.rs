//! One step of fighting: the player's weapons, then every enemy, then every missile.

use glam::DVec2;

use super::fight::Fight;
use super::missile::RANGE;
use super::{EventKind, Input, Missile, Weapon, enemy, wound};
use crate::world::{MissileKind, PLAYER_RADIUS};

/// In wall heights.
const SWORD_REACH: f64 = 1.25;

/// In hits of the sword.
const BOLT_DAMAGE: u32 = 2;

/// A shot that would miss an enemy by less than this angle, in radians, is aimed at it. The arrow
/// keys cannot aim more finely, and nobody should have to look up to hit an archer on a wall.
const AIM_ASSIST: f64 = 0.06;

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

fn shoot(fight: &mut Fight<'_>) {
    let (pose, scale, collision) = (fight.player.pose, fight.level.scale, fight.collision());
    let in_line = fight.state.actors.iter().filter(|actor| {
        let offset = actor.position - pose.position;
        let is_aimed_at = |radius: f64| {
            pose.forward().angle_to(offset).abs()
                < AIM_ASSIST + (radius * scale).atan2(offset.length())
        };
        actor.traits().is_some_and(|traits| is_aimed_at(traits.radius))
            && collision.is_in_sight(pose.position, actor.position, RANGE)
    });
    let distance = |position: DVec2| position.distance(pose.position);
    let nearest =
        in_line.map(|actor| actor.position).min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    let (from, ahead) = (fight.target(), (pose.forward() * scale).extend(fight.player.pitch));
    let aim = nearest.map_or(ahead, |position| collision.chest_at(position) - from);
    fight.player.inventory.bolts -= 1;
    fight.state.missiles.push(Missile::new(MissileKind::Bolt, from, aim, BOLT_DAMAGE, fight.level));
}

/// Hurts whoever a missile has reached, and returns whether there was anyone. Enemies' missiles
/// pass through other enemies.
fn hits(fight: &mut Fight<'_>, missile: &Missile) -> bool {
    let (level, collision) = (fight.level, fight.collision());
    let source = (missile.position - missile.velocity * 0.5).truncate();
    // A body may be wider than its distance from a door that is shut.
    let touches = |position: DVec2, radius: f64| {
        let chest = collision.chest_at(position);
        missile.touches(chest, (radius + 0.05) * level.scale)
            && level.is_clear_in_3d(missile.position, chest, collision.doors)
    };
    if missile.kind != MissileKind::Bolt {
        let is_hit = touches(fight.player.pose.position, PLAYER_RADIUS);
        if is_hit {
            fight.hurt_player(missile.damage, source);
        }
        return is_hit;
    }
    let mut actors = fight.state.actors.iter();
    let victim =
        actors.position(|it| it.traits().is_some_and(|traits| touches(it.position, traits.radius)));
    victim.map(|index| wound::hit(fight, index, missile.damage, source)).is_some()
}
