//! A player made of code. It reads the game's state, but changes it only with keys and the mouse.

use std::collections::{HashMap, VecDeque};

use cub3d::internals::game::{Event, Game, TICK, Usable};
use cub3d::internals::play::{Action, Session};
use cub3d::internals::world::quest::Stance;
use cub3d::internals::world::{LinkKind, Side, Spot, World, cell_of, centre_of};
use glam::DVec2;

/// The game time allowed for one target, in seconds.
const PATIENCE: f64 = 600.0;

/// The distance from which it fights, in wall heights: within the sword's reach, beyond a foe's.
const GUARD: f64 = 1.2;

/// A chest or a foe of the quest, by index.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    Chest(usize),
    Foe(usize),
}

impl Target {
    /// Where it is now, unless it has been dealt with.
    fn whereabouts(self, game: &Game) -> Option<Spot> {
        let (quest, adventure) = game.adventure().unwrap();
        // A level's sprites are its chests and then its foes, in the quest's order.
        let chests = quest.chests.iter().map(|chest| chest.spot.level);
        let levels = chests.chain(quest.foes.iter().map(|foe| foe.spot.level));
        let index = match self {
            Self::Chest(index) => index,
            Self::Foe(index) => quest.chests.len() + index,
        };
        let level = levels.clone().nth(index).unwrap();
        let earlier = levels.take(index).filter(|&other| other == level).count();
        let (sprite, remains) = adventure.sprites(quest, level).nth(earlier).unwrap();
        remains.then_some(Spot { level, cell: cell_of(sprite.position) })
    }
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
    pub events: Vec<Event>,
}

impl<'a> Walker<'a> {
    pub fn new(session: &'a mut Session) -> Self {
        Self { session, route: HashMap::new(), held: Vec::new(), events: Vec::new() }
    }

    /// How often something has happened.
    pub fn count(&self, event: Event) -> usize {
        self.events.iter().filter(|&&other| other == event).count()
    }

    /// Opens every chest, nearest to the entrance first, and then beats every foe.
    #[track_caller]
    pub fn clear_dungeon(&mut self) {
        let (quest, _) = self.session.game().adventure().unwrap();
        let (chests, foes) = (0..quest.chests.len(), 0..quest.foes.len());
        for target in chests.map(Target::Chest).chain(foes.map(Target::Foe)) {
            self.deal_with(target);
        }
    }

    /// Opens a chest or beats a foe, and fights whatever comes close on the way.
    #[track_caller]
    pub fn deal_with(&mut self, target: Target) {
        let deadline = self.session.game().seconds() + PATIENCE;
        self.route.clear();
        while let Some(goal) = target.whereabouts(self.session.game()) {
            let game = self.session.game();
            assert!(game.seconds() < deadline, "stuck at {:?}, seeking {target:?}", game.pose());
            let keys = match (self.threat(), target, game.usable()) {
                (Some((position, stance)), ..) => self.fight(position, stance),
                (_, Target::Chest(wanted), Some(Usable::Chest(near))) if wanted == near => {
                    self.use_key()
                }
                _ => self.approach(goal),
            };
            self.hold(keys);
            self.session.advance(TICK);
            self.events.extend(self.session.game().events());
        }
        self.hold(&[]);
    }

    /// A foe that the sword could hit.
    fn threat(&self) -> Option<(DVec2, Stance)> {
        let game = self.session.game();
        let ((quest, adventure), here) = (game.adventure()?, game.pose().position);
        let mut foes = adventure.opponents(quest, game.pose().level);
        let (position, stance, _) = foes.find(|&(position, ..)| {
            position.distance(here) < GUARD * game.level().scale
                && game.level().clear_fraction(here, position) >= 1.0
        })?;
        Some((position, stance))
    }

    fn fight(&mut self, position: DVec2, stance: Stance) -> &'static [Action] {
        self.face(position);
        match stance {
            Stance::WindingUp => &[Action::Strike, Action::Back],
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
        self.session.tap(Action::Use);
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
    let chests = &world.quest.as_ref().unwrap().chests;
    let is_free = |spot: &Spot| {
        world.levels[spot.level].tiles.get(spot.cell).is_walkable()
            && (*spot == goal || !chests.iter().any(|chest| chest.blocks && chest.spot == *spot))
    };
    let link_at = |spot: Spot| world.links.iter().find(|link| link.from == spot);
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
