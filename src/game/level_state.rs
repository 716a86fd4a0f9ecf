//! Everything on one level that play can change.

use glam::DVec2;

use super::doors::Doors;
use super::motion::CollisionWorld;
use super::pathfinding::FlowField;
use super::{Actor, Missile, exploring};
use crate::world::{Grid, Level, Obstacle, PLAYER_RADIUS, Pose, Spawn, World, cell_of, centre_of};

/// An enemy loses the player who is a longer walk away than this, in wall heights.
const PURSUIT: f64 = 32.0;

/// An enemy on watch faces the end of this many cells of its way to the start, its own included.
const WATCHED_CELLS: usize = 6;

/// No actor that is farther off than this can be bumped into in one step, in wall heights.
const BUMPING_RANGE: f64 = 1.5;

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
            let way = world.reach()[index].way_back(level, spawn.cell).take(WATCHED_CELLS).last();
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
        if let (Some(explored), Some(before)) = (&mut self.explored, &earlier.explored)
            && explored.size() == before.size()
        {
            explored.clone_from(before);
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
    /// the actors, but for the one at `own_index`.
    pub fn gather_bodies(
        &mut self,
        level: &Level,
        position: DVec2,
        radius: f64,
        own_index: Option<usize>,
    ) {
        let near = (BUMPING_RANGE * level.scale).powi(2);
        let others = self.actors.iter().enumerate().filter(|&(index, actor)| {
            actor.position.distance_squared(position) < near && Some(index) != own_index
        });
        let bodies = others.filter_map(|(_, actor)| {
            let own = if actor.spawn.kind.is_chest() { PLAYER_RADIUS } else { radius };
            Some(Obstacle { point: actor.position, clearance: own + actor.radius(level)? })
        });
        self.bodies.clear();
        self.bodies.extend(bodies);
    }

    /// Brings the ways to the player up to date.
    pub fn update_paths(&mut self, level: &Level, player: DVec2) {
        let centre = level.flood_cell(player, self.doors.unlocked());
        if self.paths.centre() != Some(centre) {
            self.paths.flood(level, self.doors.unlocked(), centre, PURSUIT);
        }
    }

    /// The point that an enemy should walk towards, if the player can be reached.
    pub fn waypoint(&mut self, level: &Level, index: usize, player: DVec2) -> Option<DVec2> {
        self.update_paths(level, player);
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

    /// Marks what the player sees in one step of the game, unless they have had the Map all along.
    pub fn explore(&mut self, level: &Level, pose: Pose, step: u64) {
        if let Some(seen) = &mut self.explored {
            let collision = CollisionWorld { level, doors: self.doors.openness() };
            exploring::look_around(seen, collision, pose, step);
        }
    }
}
