//! A player made of code. It reads the game's state, but changes it only with keys and the mouse.

use std::collections::{HashMap, VecDeque};

use cub3d::internals::game::{EventKind, TICK, Totals, Usable};
use cub3d::internals::play::{Action, Session};

use cub3d::internals::world::{ActorState, LinkKind, Side, Spawn, Spot, World, cell_of, centre_of};
use glam::DVec2;

use crate::support::key;

/// The game time allowed for one target, in seconds.
const PATIENCE: f64 = 600.0;

/// The distance from which it fights, in wall heights: within the sword's reach, beyond an enemy's.
const GUARD: f64 = 1.2;

/// A chest or an enemy. Chests are counted from the nearest to the entrance, and enemies from the
/// lowest floor up.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    Chest(usize),
    Enemy(usize),
}

/// The level, and the index there, of each enemy or of each chest, in the order of [`Target`].
fn listed(world: &World, enemies: bool) -> Vec<(usize, usize)> {
    let levels = world.levels.iter().enumerate();
    let mut all: Vec<_> = levels
        .flat_map(|(level, it)| (0..it.spawns.len()).map(move |index| (level, index)))
        .collect();
    all.retain(|&(level, index)| world.levels[level].spawns[index].kind.is_enemy() == enemies);
    if !enemies {
        all.sort_by_key(|&(level, index)| {
            world.reach()[level].steps(world.levels[level].spawns[index].cell)
        });
    }
    all
}

/// What to do in a cell.
#[derive(Clone, Copy, Debug)]
enum Move {
    Towards(DVec2),
    TakeLink,
}

/// Plays a session.
pub struct Walker<'a> {
    session: &'a mut Session,
    route: HashMap<Spot, Move>,
    held: Vec<Action>,
    /// All that has happened.
    pub events: Vec<EventKind>,
}

impl<'a> Walker<'a> {
    pub fn new(session: &'a mut Session) -> Self {
        Self { session, route: HashMap::new(), held: Vec::new(), events: Vec::new() }
    }

    /// How often something has happened.
    pub fn count(&self, event: EventKind) -> usize {
        self.events.iter().filter(|&&other| other == event).count()
    }

    /// Opens every chest, nearest to the entrance first, and then beats every enemy.
    #[track_caller]
    pub fn clear_dungeon(&mut self) {
        let Totals { chests, enemies, .. } = self.session.game().totals();
        for target in
            (0..chests.total).map(Target::Chest).chain((0..enemies.total).map(Target::Enemy))
        {
            self.deal_with(target);
        }
    }

    /// Opens a chest or beats an enemy, and fights whatever comes close on the way.
    #[track_caller]
    pub fn deal_with(&mut self, target: Target) {
        let deadline = self.session.game().elapsed() + PATIENCE;
        self.route.clear();
        let (level, index) = match target {
            Target::Chest(nth) => listed(self.session.game().world(), false)[nth],
            Target::Enemy(nth) => listed(self.session.game().world(), true)[nth],
        };
        while !self.session.game().actors(level)[index].is_done() {
            let game = self.session.game();
            assert!(game.elapsed() < deadline, "stuck at {:?}, seeking {target:?}", game.pose());
            let goal = Spot { level, cell: cell_of(game.actors(level)[index].position) };
            let keys = match (self.threat(), game.usable()) {
                (Some((position, state)), _) => self.fight(position, state),
                (_, Some(Usable::Chest(near))) if (game.pose().level, near) == (level, index) => {
                    self.use_key()
                }
                _ => self.approach(goal),
            };
            self.hold(keys);
            self.session.advance(TICK);
            self.events.extend(self.session.game().events().iter().map(|event| event.kind));
        }
        self.hold(&[]);
    }

    /// An enemy that the sword could hit.
    fn threat(&self) -> Option<(DVec2, ActorState)> {
        let game = self.session.game();
        let (here, level) = (game.pose().position, game.level());
        let enemy = game.actors(game.pose().level).iter().find(|actor| {
            actor.is_awake()
                && actor.position.distance(here) < GUARD * level.scale
                && level.is_clear(here, actor.position, game.doors())
        })?;
        Some((enemy.position, enemy.state))
    }

    fn fight(&mut self, position: DVec2, state: ActorState) -> &'static [Action] {
        self.face(position);
        match state {
            ActorState::WindingUp => &[Action::Strike, Action::Back],
            _ => &[Action::Strike],
        }
    }

    fn approach(&mut self, goal: Spot) -> &'static [Action] {
        let here = self.session.game().pose().spot();
        if !self.route.contains_key(&here) {
            self.route = route(self.session.game().world(), here, goal);
        }
        match self.route.get(&here).copied().unwrap_or(Move::Towards(centre_of(goal.cell))) {
            Move::TakeLink => self.use_key(),
            Move::Towards(position) => {
                self.face(position);
                &[Action::Forward]
            }
        }
    }

    fn use_key(&mut self) -> &'static [Action] {
        self.session.tap_key(key(Action::Use));
        &[]
    }

    fn face(&mut self, position: DVec2) {
        let pose = self.session.game().pose();
        self.session.look((position - pose.position).to_angle() - pose.heading, 0.0);
    }

    /// Changes which keys are down.
    fn hold(&mut self, keys: &[Action]) {
        if self.held != keys {
            self.held.drain(..).for_each(|key| self.session.release(key));
            keys.iter().for_each(|&key| self.session.press(key));
            self.held.extend(keys);
        }
    }
}

/// The move to make at each spot of a shortest way, which goes around chests.
fn route(world: &World, start: Spot, goal: Spot) -> HashMap<Spot, Move> {
    let is_free = |spot: &Spot| {
        let level = &world.levels[spot.level];
        let blocks = |it: &Spawn| it.cell == spot.cell && !it.kind.is_enemy() && !it.is_passable;
        level.tiles.get(spot.cell).is_walkable()
            && (*spot == goal || !level.spawns.iter().any(blocks))
    };
    let link_at = |spot: Spot| world.levels[spot.level].links().find(|link| link.from == spot.cell);
    let step_onto = |spot: Spot| {
        let teleporter = link_at(spot).filter(|link| link.kind == LinkKind::Teleporter);
        (teleporter.map_or(spot, |link| link.to), Move::Towards(centre_of(spot.cell)))
    };

    let (mut came_by, mut queue) = (HashMap::from([(start, None)]), VecDeque::from([start]));
    while !came_by.contains_key(&goal) {
        let here = queue.pop_front().unwrap_or_else(|| panic!("no way from {start:?} to {goal:?}"));
        let sides = Side::ALL.map(|side| Spot { cell: here.cell + side.step(), ..here });
        let steps = sides.into_iter().filter(is_free).map(step_onto);
        for (next, how) in steps.chain(link_at(here).map(|link| (link.to, Move::TakeLink))) {
            came_by.entry(next).or_insert_with(|| {
                queue.push_back(next);
                Some((here, how))
            });
        }
    }
    std::iter::successors(came_by[&goal], |(spot, _)| came_by[spot]).collect()
}
