//! Everything on one level that play can change.

use glam::DVec2;

use super::doors::Doors;
use super::motion::CollisionWorld;
use super::pathfinding::FlowField;
use super::{Actor, Event, enemy, exploring};
use crate::world::{Grid, Level, Link, Pose, centre_of};

/// In wall heights. The sword reaches farther than an enemy does, which rewards keeping one's distance.
const SWORD_REACH: f64 = 1.25;
const CHEST_REACH: f64 = 1.2;
const LINK_REACH: f64 = 0.75;

/// Something in reach that the player could use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usable {
    /// A shut chest, by its index among the level's actors.
    Chest(usize),
    /// Stairs or a teleporter.
    Link(Link),
    /// A sliding door.
    Door {
        /// Its index among the level's segments.
        segment: usize,
        /// Whether using it would shut it.
        is_open: bool,
    },
}

/// The doors and actors of a level, and what the player has seen of it.
#[derive(Debug)]
pub struct LevelState {
    pub doors: Doors,
    pub actors: Vec<Actor>,
    /// The cells seen so far; nothing if the player had the Map from the start.
    pub explored: Option<Grid<bool>>,
    paths: FlowField,
}

impl LevelState {
    pub fn new(level: &Level, has_map: bool) -> Self {
        Self {
            doors: Doors::new(level),
            actors: level.spawns.iter().map(Actor::new).collect(),
            explored: (!has_map).then(|| Grid::filled(level.tiles.size(), false)),
            paths: FlowField::default(),
        }
    }

    /// What the player collides with.
    pub fn collision<'a>(&'a self, level: &'a Level) -> CollisionWorld<'a> {
        CollisionWorld { actors: &self.actors, ..without_actors(level, &self.doors) }
    }

    /// What the use key would act on: a chest before a link, and a link before a door.
    pub fn usable(&self, level: &Level, pose: Pose) -> Option<Usable> {
        let collision = self.collision(level);
        let chests = self.actors.iter().enumerate().filter(|(_, actor)| {
            !actor.spawn.kind.is_enemy()
                && !actor.is_done()
                && collision.is_in_front(pose, actor.position, CHEST_REACH)
        });
        let chests = chests.map(|(index, chest)| (Usable::Chest(index), chest.position));
        let links = level.links().map(|link| (Usable::Link(link), centre_of(link.from)));
        let links =
            links.filter(|&(_, point)| collision.is_in_reach(pose.position, point, LINK_REACH));
        nearest(chests, pose.position).or_else(|| nearest(links, pose.position)).or_else(|| {
            let segment = self.doors.in_reach(level, pose)?;
            Some(Usable::Door { segment, is_open: self.doors.is_opening(segment) })
        })
    }

    /// Lands the sword of a player at `pose` on every enemy in front of them.
    pub fn strike(&mut self, level: &Level, pose: Pose, events: &mut Vec<Event>) {
        let collision = without_actors(level, &self.doors);
        for actor in self.actors.iter_mut().filter(|it| it.spawn.kind.is_enemy() && !it.is_done()) {
            if collision.is_in_front(pose, actor.position, SWORD_REACH) {
                let outcome = enemy::take_hit(actor, pose.position, collision);
                events.push(actor.event(outcome));
            }
        }
    }

    pub fn tick_enemies(&mut self, level: &Level, player: Pose, events: &mut Vec<Event>) {
        let collision = without_actors(level, &self.doors);
        for actor in &mut self.actors {
            let deed = enemy::think(actor, player, collision, &mut self.paths);
            events.extend(deed.map(|kind| actor.event(kind)));
        }
    }

    pub fn tick_doors(&mut self, level: &Level, player: DVec2) {
        let were_moving = self.doors.are_moving();
        self.doors.tick(level, player);
        if were_moving && !self.doors.are_moving() {
            self.paths.clear();
        }
    }

    pub fn explore(&mut self, level: &Level, pose: Pose, step: u64) {
        if let Some(seen) = &mut self.explored {
            exploring::look_around(seen, without_actors(level, &self.doors), pose, step);
        }
    }

    /// Sends every enemy that still stands back to sleep where it began.
    pub fn respawn(&mut self) {
        for actor in self.actors.iter_mut().filter(|actor| !actor.is_done()) {
            *actor = Actor::new(&actor.spawn);
        }
    }
}

/// Walls and doors only. An enemy's path ignores actors, so its collision must too.
fn without_actors<'a>(level: &'a Level, doors: &'a Doors) -> CollisionWorld<'a> {
    CollisionWorld { level, doors: doors.openness(), actors: &[] }
}

fn nearest(candidates: impl Iterator<Item = (Usable, DVec2)>, to: DVec2) -> Option<Usable> {
    let best = candidates.min_by(|(_, a), (_, b)| a.distance(to).total_cmp(&b.distance(to)));
    best.map(|(usable, _)| usable)
}
