//! How the bot fights: it keeps out of what it sees coming, and strikes what is open.

use cub3d::internals::game::{Actor, ActorState, Game};
use cub3d::internals::play::Action::{self, Back, Forward, Left, Right};
use cub3d::internals::world::{ActorKind, AttackForm, MissileKind, Pose};
use glam::DVec2;

/// The distance from which it fights, in wall heights.
const GUARD: f64 = 1.05;

/// The keys that it may hold, and where they take it: forwards, and to the right.
const STEPS: [(&[Action], [f64; 2]); 9] = [
    (&[], [0.0, 0.0]),
    (&[Forward], [1.0, 0.0]),
    (&[Back], [-1.0, 0.0]),
    (&[Right], [0.0, 1.0]),
    (&[Left], [0.0, -1.0]),
    (&[Forward, Right], [1.0, 1.0]),
    (&[Forward, Left], [1.0, -1.0]),
    (&[Back, Right], [-1.0, 1.0]),
    (&[Back, Left], [-1.0, -1.0]),
];

fn distance(game: &Game, actor: &Actor) -> f64 {
    actor.position.distance(game.pose().position) / game.level().scale
}

/// The enemies that are awake and in sight, from the nearest.
pub fn opponents(game: &Game) -> Vec<&Actor> {
    let chest = |position: DVec2| position.extend(game.level().floor_height(position) + 0.42);
    let is_seen = |actor: &&Actor| {
        actor.is_awake()
            && distance(game, actor) < 9.0
            && game.level().is_clear_in_3d(
                chest(game.pose().position),
                chest(actor.position),
                game.doors(),
            )
    };
    let mut seen = Vec::from_iter(game.actors(game.pose().level).iter().filter(is_seen));
    seen.sort_by(|a, b| distance(game, a).total_cmp(&distance(game, b)));
    seen
}

/// Whether it has a bolt, and an enemy is better shot than cut.
pub fn is_worth_a_bolt(game: &Game, enemy: &Actor) -> bool {
    let kinds = [ActorKind::Archer, ActorKind::Puffball, ActorKind::Lich];
    let is_unshot = game.missiles().iter().all(|missile| missile.kind != MissileKind::Bolt);
    game.inventory().bolts > 0
        && kinds.contains(&enemy.spawn.kind)
        && distance(game, enemy) > 2.0
        && is_unshot
}

pub fn weapon(game: &Game, enemy: &Actor) -> Option<Action> {
    let sword = (distance(game, enemy) < 1.4).then_some(Action::Strike);
    sword.or(is_worth_a_bolt(game, enemy).then_some(Action::Shoot))
}

/// The walking keys that do best for someone facing `forward`.
pub fn footwork(
    game: &Game,
    forward: DVec2,
    waypoint: Option<DVec2>,
    enemy: Option<&Actor>,
) -> &'static [Action] {
    let (pose, scale) = (game.pose(), game.level().scale);
    let is_engaged = enemy.is_some_and(|enemy| distance(game, enemy) < GUARD);
    let wanted = waypoint
        .filter(|_| !is_engaged)
        .map_or(DVec2::ZERO, |to| (to - pose.position).normalize_or_zero());
    let cost = |[ahead, aside]: [f64; 2]| {
        let direction = (forward * ahead + forward.perp() * aside).normalize_or_zero();
        let room =
            game.level().room_ahead(Pose { heading: direction.to_angle(), ..pose }, scale + 0.25)
                - 0.25;
        // A short step may do where a long one would lead into something else.
        let risk = |length: f64| {
            danger(game, pose.position + direction * (length * scale).min(room).max(0.0))
        };
        10.0 * (risk(0.35) + risk(0.9)).min(2.0 * risk(0.35) + 0.05) + direction.distance(wanted)
    };
    STEPS.into_iter().min_by(|a, b| cost(a.1).total_cmp(&cost(b.1))).unwrap().0
}

/// How far a place lies within the attacks that are coming.
fn danger(game: &Game, place: DVec2) -> f64 {
    let scale = game.level().scale;
    let near_line = |from: DVec2, direction: DVec2, length: f64, width: f64| {
        let offset = (place - from) / scale;
        let is_along = (-0.3..length).contains(&offset.dot(direction));
        if is_along { (width - direction.perp_dot(offset).abs()).max(0.0) } else { 0.0 }
    };
    let blows = game.actors(game.pose().level).iter().map(|enemy| {
        let (ActorState::WindingUp(attack) | ActorState::Leaping(attack)) = enemy.state else {
            return 0.0;
        };
        match attack.form {
            // A person needs a moment to see a wind-up for what it is.
            _ if enemy.state == ActorState::WindingUp(attack) && enemy.time_in_state < 0.2 => 0.0,
            AttackForm::Blow(reach) | AttackForm::Slam(reach) | AttackForm::Burst(reach) => {
                (reach + 0.6 - place.distance(enemy.position) / scale).max(0.0)
            }
            AttackForm::Leap => {
                near_line(enemy.position, DVec2::from_angle(enemy.heading), 3.5, 0.9)
            }
            AttackForm::Volley(..) => 0.0,
        }
    });
    let missiles = game.missiles().iter().filter(|it| it.kind != MissileKind::Bolt && it.age > 0.2);
    let missiles = missiles.map(|it| {
        near_line(it.position.truncate(), it.velocity.truncate().normalize_or_zero(), 3.0, 0.42)
    });
    blows.chain(missiles).sum()
}
