//! The whole state of play, and one step of it.

mod queries;
mod resuming;
mod using;

use std::sync::Arc;

use super::exploring::STEPS_PER_SWEEP;
use super::fight::Fight;
use super::level_state::LevelState;
use super::{Actor, Difficulty, Event, EventKind, Input, Player, TICK, Tally, combat};
use crate::world::{Daylight, PLAYER_RADIUS, Pose, Spawn, World};

/// The seconds from the player's death to the map's new beginning.
const RESTART_DELAY: f64 = 2.0;

/// The state of play in one world.
#[derive(Debug)]
pub struct Game {
    world: Arc<World>,
    player: Player,
    /// One for each of the world's levels.
    levels: Vec<LevelState>,
    ticks: u64,
    /// Minutes that the player has put the time of day forward by.
    skipped_minutes: i32,
    /// The seconds spent on the objectives, in this run and in saved ones.
    time_taken: f64,
    is_won: bool,
    has_enemies: bool,
    difficulty: Difficulty,
    /// Whether the maps show everything, no enemy stirs and no door is locked.
    is_inspecting: bool,
    /// What happened in the last step.
    events: Vec<Event>,
}

impl Game {
    /// A game at its start.
    pub fn new(world: Arc<World>) -> Self {
        let mut player = Player::new(world.start);
        world.starting_items.iter().for_each(|&item| player.take(item));
        let has_map = player.inventory.has_map;
        let mut game = Self {
            levels: (0..world.levels.len())
                .map(|it| LevelState::new(&world, it, has_map))
                .collect(),
            has_enemies: !world.is_peaceful(),
            difficulty: Difficulty::default(),
            world,
            player,
            ticks: 0,
            skipped_minutes: 0,
            time_taken: 0.0,
            is_won: false,
            is_inspecting: false,
            events: Vec::with_capacity(8),
        };
        game.place(game.world.start);
        game
    }

    /// Advances by one [`TICK`].
    pub fn tick(&mut self, input: &Input) {
        self.events.clear();
        let input = if self.player.health > 0 { input } else { &Input::default() };
        if let Some(pose) = input.warp {
            self.place(pose);
        }
        let before = self.pose().spot();
        self.move_player(input);
        self.take_teleporter(before);
        if input.act {
            self.use_what_is_in_reach();
        }
        self.pick_up_items();
        self.enter_triggers(before);
        self.fight(input);
        self.update_level();
        self.advance_clocks(input);
        self.decide_outcome();
    }

    fn move_player(&mut self, input: &Input) {
        let pose = self.pose();
        let (level, state) = (&self.world.levels[pose.level], &mut self.levels[pose.level]);
        state.gather_bodies(level, pose.position, PLAYER_RADIUS * level.scale, None);
        let bodies = if self.is_inspecting { &[] } else { &state.bodies[..] };
        if self.player.steer(input, state.collision(level), bodies) {
            self.tell(EventKind::Stepped);
        }
    }

    fn fight(&mut self, input: &Input) {
        if !self.is_armed() {
            return;
        }
        let (index, was_alive) = (self.pose().level, self.player.health > 0);
        let mut fight = Fight {
            level: &self.world.levels[index],
            state: &mut self.levels[index],
            player: &mut self.player,
            events: &mut self.events,
            difficulty: self.difficulty,
        };
        combat::use_weapons(&mut fight, input);
        combat::run_enemies(&mut fight);
        combat::fly_missiles(&mut fight);
        if was_alive && self.player.health == 0 {
            self.tell(EventKind::Lost);
        }
    }

    fn update_level(&mut self) {
        let pose = self.pose();
        let (level, state) = (&self.world.levels[pose.level], &mut self.levels[pose.level]);
        if !self.player.inventory.has_map {
            state.explore(level, pose, self.ticks);
        }
        state.actors.iter_mut().for_each(|actor| actor.age(level));
        let enemies = state.actors.iter().filter(|it| it.traits().is_some()).map(|it| it.position);
        state.doors.tick(level, enemies.chain([pose.position]), &mut self.events);
    }

    fn advance_clocks(&mut self, input: &Input) {
        self.ticks += 1;
        self.skipped_minutes = (self.skipped_minutes + input.skip_minutes) % Daylight::DAY;
        if !self.is_won {
            self.time_taken += TICK;
        }
    }

    fn decide_outcome(&mut self) {
        if self.player.health == 0 && self.player.since_hurt > RESTART_DELAY {
            self.begin_again();
            self.tell(EventKind::Restarted);
        }
        if !self.is_won && self.are_objectives_done() {
            self.is_won = true;
            self.tell(EventKind::Won);
        }
    }

    fn tell(&mut self, kind: EventKind) {
        self.events.push(kind.at(self.player.pose.position));
    }

    fn are_objectives_done(&self) -> bool {
        let Tally { done, total } = self.tally(|spawn| spawn.is_objective);
        total > 0 && done == total
    }

    fn tally(&self, counts: impl Fn(&Spawn) -> bool) -> Tally {
        self.all_actors().filter(|actor| counts(&actor.spawn)).map(Actor::is_done).collect()
    }

    fn all_actors(&self) -> impl Iterator<Item = &Actor> {
        self.levels.iter().flat_map(|state| &state.actors)
    }
}

/// Setting a game up, before it is played.
impl Game {
    /// Puts the player at `pose`, or as near as there is room. Returns whether there was any.
    pub fn place(&mut self, pose: Pose) -> bool {
        let Some(level) = self.world.levels.get(pose.level) else { return false };
        let state = &mut self.levels[pose.level];
        state.gather_bodies(level, pose.position, PLAYER_RADIUS, None);
        let Some(position) = state.collision(level).room_for(pose, &state.bodies) else {
            return false;
        };
        self.player.stand_at(Pose { position, ..pose });
        true
    }

    /// Makes the maps show everything and the enemies harmless, or stops doing so.
    pub fn set_inspecting(&mut self, is_inspecting: bool) {
        self.is_inspecting = is_inspecting;
    }

    /// Makes the enemies easier or harder from now on.
    pub fn set_difficulty(&mut self, difficulty: Difficulty) {
        self.difficulty = difficulty;
    }

    /// Marks everything in view as explored, as standing still for a moment would.
    pub fn look_around(&mut self) {
        let pose = self.pose();
        for step in 0..STEPS_PER_SWEEP {
            self.levels[pose.level].explore(&self.world.levels[pose.level], pose, step);
        }
    }
}
