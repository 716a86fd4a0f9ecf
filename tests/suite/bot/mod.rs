//! A player made of code. It reads the game's state, but changes it only with keys and the mouse.

mod route;
mod tactics;

use cub3d::internals::game::{Actor, EventKind, Game, TICK, Usable};
use cub3d::internals::play::{Action, Session};
use cub3d::internals::world::{ActorKind, Item, Spot, World, cell_of, centre_of};
use glam::DVec2;

use self::route::{Move, Route};
use crate::support::key;

/// The game time allowed for one target, in seconds.
const PATIENCE: f64 = 600.0;

/// It decides what to do once in this many steps, which is twenty times a second.
const REACTION: usize = 6;

/// A chest or a boss. Chests are counted from the nearest to the entrance, and bosses from the
/// lowest floor up.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    Chest(usize),
    Boss(usize),
}

/// The level, and the index there, of each actor of some kinds, in the order of [`Target`].
fn listed(world: &World, is_listed: fn(ActorKind) -> bool) -> Vec<(usize, usize)> {
    let levels = world.levels.iter().enumerate();
    let mut all: Vec<_> = levels
        .flat_map(|(level, it)| (0..it.spawns.len()).map(move |index| (level, index)))
        .collect();
    all.retain(|&(level, index)| is_listed(world.levels[level].spawns[index].kind));
    all.sort_by_key(|&(level, index)| {
        let spawn = &world.levels[level].spawns[index];
        world.reach()[level].steps(spawn.cell).filter(|_| spawn.kind.is_chest())
    });
    all
}

/// Plays a session.
pub struct Bot<'a> {
    session: &'a mut Session,
    /// To where it is going, and to the enemy that it is fighting.
    routes: [Route; 2],
    held: Vec<Action>,
    /// All that has happened.
    pub events: Vec<EventKind>,
    /// The least health that it has had.
    pub least_health: u32,
}

impl<'a> Bot<'a> {
    pub fn new(session: &'a mut Session) -> Self {
        let least_health = session.game().player().health;
        Self {
            session,
            routes: Default::default(),
            held: Vec::new(),
            events: Vec::new(),
            least_health,
        }
    }

    /// How often something has happened.
    pub fn count(&self, event: EventKind) -> usize {
        self.events.iter().filter(|&&other| other == event).count()
    }

    /// Opens every chest, nearest to the entrance first, and then beats every boss.
    #[track_caller]
    pub fn clear_dungeon(&mut self) {
        let world = self.session.game().world();
        let [chests, bosses] =
            [ActorKind::is_chest, ActorKind::is_boss].map(|it| listed(world, it).len());
        for target in (0..chests).map(Target::Chest).chain((0..bosses).map(Target::Boss)) {
            self.deal_with(target);
        }
    }

    /// Opens a chest or beats a boss, and fights whatever comes close on the way.
    #[track_caller]
    pub fn deal_with(&mut self, target: Target) {
        let deadline = self.session.game().elapsed() + PATIENCE;
        let (level, index) = match target {
            Target::Chest(nth) => listed(self.session.game().world(), ActorKind::is_chest)[nth],
            Target::Boss(nth) => listed(self.session.game().world(), ActorKind::is_boss)[nth],
        };
        while !self.session.game().actors(level)[index].is_done() {
            let game = self.session.game();
            assert!(game.elapsed() < deadline, "seeking {target:?}, {}", self.plight());
            let goal = Spot { level, cell: cell_of(game.actors(level)[index].position) };
            if game.pose().level == level && game.usable() == Some(Usable::Chest(index)) {
                self.session.tap_key(key(Action::Use));
            }
            self.play(&[goal]);
        }
        self.hold(&[]);
    }

    /// Finds the keys, and walks out. If it `is_thorough`, it first takes every treasure that it can
    /// walk to, and goes through every secret door.
    #[track_caller]
    pub fn finish_level(&mut self, is_thorough: bool) {
        let deadline = self.session.game().elapsed() + 2.0 * PATIENCE;
        while !self.session.is_covered() {
            let game = self.session.game();
            assert!(game.elapsed() < deadline, "{}", self.plight());
            let exits = game.level().triggers.iter().filter(|it| it.exit().is_some());
            let exits = exits.flat_map(|exit| &exit.cells).map(|&cell| Spot { level: 0, cell });
            let (errands, exits) = (errands(game, is_thorough), Vec::from_iter(exits));
            let has_errand = self.routes[0].next(game, &errands).is_some();
            self.play(if has_errand { &errands } else { &exits });
        }
        self.hold(&[]);
    }

    /// Makes one decision, and sees it through: to fight, or to go towards the nearest of some goals.
    fn play(&mut self, goals: &[Spot]) {
        let game = self.session.game();
        let (pose, [to_goal, to_enemy]) = (game.pose(), &mut self.routes);
        // An enemy that is a long way round is shot, or left to come.
        let fight = tactics::opponents(game).into_iter().find_map(|enemy| {
            let cell = cell_of(enemy.position);
            let direct = cell.manhattan_distance(pose.spot().cell) as usize;
            let chase = to_enemy
                .next(game, &[Spot { cell, ..pose.spot() }])
                .filter(|&(_, left)| left <= direct + 2);
            (chase.is_some() || tactics::is_worth_a_bolt(game, enemy)).then_some((enemy, chase))
        });
        let enemy = fight.map(|(enemy, _)| enemy);
        let step = fight.map_or_else(|| to_goal.next(game, goals), |(_, chase)| chase);
        let waypoint = match step.map(|(how, _)| how) {
            Some(Move::Towards(cell)) => Some(centre_of(cell)),
            Some(Move::TakeLink) => {
                self.session.tap_key(key(Action::Use));
                return self.wait(&[], 1);
            }
            None => None,
        };
        let facing = enemy
            .map(|enemy| enemy.position)
            .or(waypoint)
            .unwrap_or(pose.position + pose.forward());
        let heading = (facing - pose.position).to_angle();
        let mut keys =
            tactics::footwork(game, DVec2::from_angle(heading), waypoint, enemy).to_vec();
        keys.extend(enemy.and_then(|enemy| tactics::weapon(game, enemy)));
        let is_barred = waypoint.is_some_and(|to| {
            !game.level().is_clear(pose.position, to + (to - pose.position) * 0.1, game.doors())
        });
        if is_barred && matches!(game.usable(), Some(Usable::Door { is_open: false, .. })) {
            self.session.tap_key(key(Action::Use));
        }
        self.session.look(heading - pose.heading, 0.0);
        self.wait(&keys, REACTION);
    }

    fn plight(&self) -> String {
        let game = self.session.game();
        let near =
            Vec::from_iter(tactics::opponents(game).iter().map(|it| (it.spawn.kind, it.position)));
        let last = &self.events[self.events.len().saturating_sub(8)..];
        let deaths = self.count(EventKind::Lost);
        format!("stuck at {:?} after {deaths} deaths and {last:?}, facing {near:?}", game.pose())
    }

    fn wait(&mut self, keys: &[Action], steps: usize) {
        self.hold(keys);
        for _ in 0..steps {
            let before = self.session.game().elapsed();
            self.session.advance(TICK);
            let game = self.session.game();
            self.events
                .extend(game.events().iter().map(|it| it.kind).filter(|_| game.elapsed() > before));
            self.least_health = self.least_health.min(game.player().health);
        }
    }

    /// Changes which keys are down.
    fn hold(&mut self, keys: &[Action]) {
        for &action in self.held.iter().filter(|it| !keys.contains(it)) {
            self.session.key_up(key(action));
        }
        for &action in keys.iter().filter(|it| !self.held.contains(it)) {
            self.session.key_down(key(action));
        }
        self.held = keys.to_vec();
    }
}

/// Where there is something to fetch before leaving.
fn errands(game: &Game, is_thorough: bool) -> Vec<Spot> {
    let player = game.player();
    let is_wanted = |actor: &&Actor| match actor.spawn.item.filter(|_| !actor.is_done()) {
        Some(Item::Key(_)) => true,
        Some(Item::Treasure) => is_thorough,
        Some(Item::Potion) => player.health <= 60,
        Some(Item::Bolts) => player.inventory.bolts < 5 && is_thorough,
        _ => false,
    };
    let items = game.actors(0).iter().filter(is_wanted).map(|actor| cell_of(actor.position));
    let secrets = game.level().secrets.iter().zip(game.found_secrets(0));
    let secrets =
        secrets.filter(|(_, is_found)| is_thorough && !**is_found).map(|(cells, _)| cells[0]);
    items.chain(secrets).map(|cell| Spot { level: 0, cell }).collect()
}
