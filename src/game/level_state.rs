//! Everything on one level that play can change.

use glam::DVec2;

use super::doors::Doors;
use super::motion::CollisionWorld;
use super::pathfinding::FlowField;
use super::{Actor, Missile, exploring};
use crate::world::{
    Grid, KeyColour, Level, Link, Lock, Obstacle, PLAYER_RADIUS, Pose, Spawn, Trigger, World,
    cell_of, centre_of,
};

/// In wall heights.
const CHEST_REACH: f64 = 1.2;
const LINK_REACH: f64 = 0.75;

/// An enemy loses the player who is a longer walk away than this, in wall heights.
const PURSUIT: f64 = 32.0;

/// Something in reach that the player could use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usable {
    /// A shut chest, by its index among the level's actors.
    Chest(usize),
    /// Stairs or a teleporter.
    Link(Link),
    /// Stairs or a ladder to another map, by its index among the level's triggers.
    Passage(usize),
    /// A sliding door.
    Door {
        /// Its index among the level's segments.
        segment: usize,
        /// Whether using it would shut it.
        is_open: bool,
        /// What still keeps it shut. A door that has been opened once has nothing.
        lock: Lock,
    },
}

impl Usable {
    /// The key that it needs, if any.
    pub fn key(self) -> Option<KeyColour> {
        if let Self::Door { lock: Lock::Key(colour), .. } = self { Some(colour) } else { None }
    }
}

/// The doors, actors and missiles of a level, and what the player has seen of it.
#[derive(Debug)]
pub struct LevelState {
    pub doors: Doors,
    /// In the order of the level's spawns, and then the items that enemies have dropped.
    pub actors: Vec<Actor>,
    pub missiles: Vec<Missile>,
    /// The cells seen so far; nothing if the player had the Map from the start.
    pub explored: Option<Grid<bool>>,
    /// From the player's cell.
    pub paths: FlowField,
    /// From the last noise.
    pub hearing: FlowField,
    /// What [`Self::gather_bodies`] found. Kept only to spare each move an allocation.
    pub bodies: Vec<Obstacle>,
}

impl LevelState {
    pub fn new(world: &World, index: usize, has_map: bool) -> Self {
        let level = &world.levels[index];
        // An enemy watches the way by which the player will come.
        let actor = |spawn: &Spawn| {
            let way = world.reach()[index].way_back(level, spawn.cell).take(6).last();
            let watched = way.map_or(world.start.position, centre_of);
            Actor::new(spawn.clone(), level, (watched - centre_of(spawn.cell)).to_angle())
        };
        Self {
            doors: Doors::new(level),
            actors: level.spawns.iter().map(actor).collect(),
            missiles: Vec::new(),
            explored: (!has_map).then(|| Grid::filled(level.tiles.size(), false)),
            paths: FlowField::default(),
            hearing: FlowField::default(),
            bodies: Vec::new(),
        }
    }

    /// Takes over what was seen and the secrets that were found in an `earlier` version of the level.
    pub fn carry_over(&mut self, level: &Level, earlier: &Self, earlier_level: &Level) {
        if self.explored.is_some() && level.tiles.size() == earlier_level.tiles.size() {
            self.explored = earlier.explored.clone().or(self.explored.take());
        }
        self.doors.carry_over(level, &earlier.doors, earlier_level);
        let found = earlier_level.secrets.iter().zip(earlier.doors.found_secrets());
        for (cells, _) in found.filter(|(_, is_found)| **is_found) {
            if let Some(secret) = level.secrets.iter().position(|now| now == cells) {
                self.doors.reveal(level, secret as u32);
            }
        }
    }

    /// The walls, and the doors as they stand.
    pub fn collision<'a>(&'a self, level: &'a Level) -> CollisionWorld<'a> {
        CollisionWorld { level, doors: self.doors.openness() }
    }

    /// Fills `bodies` with what someone of `radius` cells could bump into in a step from `position`:
    /// the actors, but for the one at `own_index`, and the `player`.
    pub fn gather_bodies(
        &mut self,
        level: &Level,
        position: DVec2,
        radius: f64,
        own_index: Option<usize>,
        player: Option<Obstacle>,
    ) {
        let near = (1.5 * level.scale).powi(2);
        let others = self.actors.iter().enumerate().filter(|&(index, actor)| {
            actor.position.distance_squared(position) < near && Some(index) != own_index
        });
        let bodies = others.filter_map(|(_, actor)| {
            let own = if actor.spawn.kind.is_chest() { PLAYER_RADIUS } else { radius };
            Some(Obstacle { point: actor.position, clearance: own + actor.radius(level)? })
        });
        self.bodies.clear();
        self.bodies.extend(bodies.chain(player));
    }

    /// What the use key would act on: a chest, or else a link, a door or a passage.
    pub fn usable(&self, level: &Level, pose: Pose) -> Option<Usable> {
        let collision = self.collision(level);
        let chests = self.actors.iter().enumerate().filter(|(_, actor)| {
            actor.spawn.kind.is_chest()
                && !actor.is_done()
                && collision.is_in_front(pose, actor.position, CHEST_REACH)
        });
        let chests = chests.map(|(index, chest)| (Usable::Chest(index), chest.position));
        let links = level.links().map(|link| (Usable::Link(link), centre_of(link.from)));
        let links =
            links.filter(|&(_, point)| collision.is_in_reach(pose.position, point, LINK_REACH));
        let door = || {
            let segment = self.doors.in_reach(level, pose)?;
            let (is_open, lock) = (self.doors.is_opening(segment), self.doors.lock(level, segment));
            Some(Usable::Door { segment, is_open, lock })
        };
        let passage = || {
            let triggers = level.triggers.at(pose.spot().cell);
            let used =
                triggers.filter(|(_, it)| it.passage().is_some_and(|it| it.prompt.is_some()));
            // A passage may have thousands of cells, so its middle is found only if it has a rival.
            let distance = |it: &Trigger| {
                let sum: DVec2 = it.cells.iter().copied().map(centre_of).sum();
                pose.position.distance(sum / it.cells.len() as f64)
            };
            let (index, _) = used.min_by(|(_, a), (_, b)| distance(a).total_cmp(&distance(b)))?;
            Some(Usable::Passage(index))
        };
        let within_level = nearest(chests, pose.position).or_else(|| nearest(links, pose.position));
        within_level.or_else(door).or_else(passage)
    }

    /// Brings the ways to the player up to date.
    pub fn follow(&mut self, level: &Level, player: DVec2) {
        let centre = level.flood_cell(player, self.doors.unlocked());
        if self.paths.centre() != Some(centre) {
            self.paths.flood(level, self.doors.unlocked(), centre, PURSUIT);
        }
    }

    /// The point that an enemy should walk towards, if the player can be reached.
    pub fn waypoint(&mut self, level: &Level, index: usize, player: DVec2) -> Option<DVec2> {
        self.follow(level, player);
        let here = level.flood_cell(self.actors[index].position, self.doors.unlocked());
        if self.paths.steps(here)? <= 1 {
            return Some(player);
        }
        self.paths.next(level, self.doors.unlocked(), here).map(centre_of)
    }

    /// Whether an enemy's way to the player, when last worked out, had no detour.
    pub fn has_direct_way(&self, index: usize) -> bool {
        let here = cell_of(self.actors[index].position);
        let shortest = self.paths.centre().map(|player| player.manhattan_distance(here));
        shortest.is_some() && self.paths.steps(here).map(u32::from) == shortest
    }

    pub fn explore(&mut self, level: &Level, pose: Pose, step: u64) {
        if let Some(seen) = &mut self.explored {
            let collision = CollisionWorld { level, doors: self.doors.openness() };
            exploring::look_around(seen, collision, pose, step);
        }
    }
}

fn nearest(candidates: impl Iterator<Item = (Usable, DVec2)>, to: DVec2) -> Option<Usable> {
    let best = candidates.min_by(|(_, a), (_, b)| a.distance(to).total_cmp(&b.distance(to)));
    best.map(|(usable, _)| usable)
}
